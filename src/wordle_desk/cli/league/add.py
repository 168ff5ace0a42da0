"""`wordle league add`."""

import shlex
import sys
from argparse import Namespace

from ... import terminal
from ...core.text import Refusal, printable
from ...core.variants import VARIANTS, WORDLE
from ...daily.share_text.result import Result
from ...league import chat_files, chats, origins, own_days
from ...league.chats import discord_app
from ...league.chats.spreadsheets.hints import DAY, NAME, Hints
from ...league.model import DESK, STRUCK
from ...league.organiser import Organiser
from .. import options, output
from ..output import Reply


def run(args: Namespace, leagues: Organiser) -> Reply:
    def player() -> str:
        if args.player:
            return str(args.player)
        if terminal.is_terminal(sys.stdin):
            output.note("Whose result is this? ", end="")
            if name := sys.stdin.readline().strip():
                return name
        what = "That sheet" if chat.is_checked else "Share text"
        raise Refusal("no_player", "{what} has no name in it: say whose it is with --player NAME", what=what)

    if args.values == ["-"] and terminal.is_terminal(sys.stdin):
        output.note("Paste the share text, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).")
    names = [name if name == "-" else options.path(name) for name in args.values]
    chat = leagues.understood(
        chat_files.read(names, args.chat, args.one_player, with_talk=False), _hints(args, leagues)
    )
    if chat.source == discord_app.NAME and args.number is None:
        output.note("That summary has no date, so it is taken for yesterday's. For another puzzle, give --number N.")
    elif chat.source == discord_app.NAME:
        chat = discord_app.about_puzzle(chat, max(0, min(args.number, leagues.clock.today + 2)))

    files = [origins.origin_of(options.path(name), args.chat) for name in args.values if name != "-"]
    origin = max(files, key=lambda one: one.written, default=None)
    if chat.source == chats.PASTE or args.one_player:  # the name may have to be asked for, which a bar would draw over
        added = leagues.add(chat, player, one_player=args.one_player, origin=origin, is_a_trial=args.dry_run)
    else:
        with output.progress("Reading") as progress:
            added = leagues.add(chat, player, progress, origin=origin, is_a_trial=args.dry_run)
    mends = [f"To change it: {mending(one.stands, one.other, leagues)}" for one in added.new_conflicts[:1]]
    mends += [f"To strike it: {mending(one, STRUCK, leagues)}" for one in added.out_of_date[:1]]
    pairs = filter(None, [added.namesake, *added.likely_pairs])
    mends += [f"To merge them: {command(leagues, 'merge', *pair)}" for pair in pairs]
    mends += [f"To remove them: {command(leagues, 'remove', name)}" for name in added.no_players]
    if added.of_another_word:
        mends.append(f"If the league plays our word: {command(leagues, 'plays', DESK)}")
    mends = ["That was a dry run: nothing is stored."] if args.dry_run else mends
    return Reply(
        "\n".join(
            map(printable, [*added.report(), *added.doubts(), *mends, *own_days.news(leagues.user, added.counted)])
        ),
        added.as_json(),
        True,
    )


def _hints(args: Namespace, leagues: Organiser) -> Hints:
    variant, day = VARIANTS[args.game or WORDLE.name], leagues.clock.now() if args.year is True else args.year
    dates = args.dates and args.dates.replace("-", " ")
    jobs = {column: job for column, job in ((args.name_column, NAME), (args.day_column, DAY)) if column}
    year, lang = day.year if day else None, args.lang or variant.lang
    return Hints(variant, lang, dates, year, args.number, args.column or (), jobs)


def mending(result: Result, score: int | str | None, leagues: Organiser) -> str:
    game = [] if (result.game, result.lang) == ("wordle", "en") else ["--game", result.game, "--lang", result.lang]
    return command(leagues, "set", result.player, str(result.number), str(score or "X"), *game)


def command(leagues: Organiser, *arguments: str) -> str:
    league = ["--name", leagues.name] if leagues.names and leagues.name != leagues.names[0] else []
    return shlex.join(["wordle", "league", *arguments, *league])
