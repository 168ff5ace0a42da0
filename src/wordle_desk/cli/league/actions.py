"""What `wordle league` can do, and the help for each action, which shows only the options that it uses."""

from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence
from typing import NamedTuple

_GAME = "--game --lang"
_PERIOD = f"--since --until --week --last-week --month --last-month --week-of --month-of --year {_GAME}"
_SHEET = "--dates --column --name-column --day-column --number --year"
_HIDDEN = "The results are hidden and not erased: they stay in your log, and an export leaves them out."


class Action(NamedTuple):
    values: str  # the words that follow it
    summary: str
    example: str = ""  # what follows it there
    options: str = ""  # besides --name
    more: str = ""


ACTIONS = {
    "add": Action(
        "FILE…",
        "read a chat export, a spreadsheet, or pasted share text",
        "chat.txt",
        f"--player --one-player --chat --dry-run {_SHEET} {_GAME}",
        "FILE may also be an export's folder, or - for standard input. Results that the league has change nothing.\n"
        "A usual file needs no option. If a spreadsheet is in doubt, the message names the one that settles it.",
    ),
    "grid": Action("", "show players by days, by default for this week", "--last-week", f"{_PERIOD} --csv"),
    "recap": Action("", "write a message for the chat, by default about last week", "--copy", f"{_PERIOD} --copy"),
    "today": Action("", "show the day's grids, and who has yet to post", "", f"--number {_GAME}"),
    "champions": Action("", "show who won past weeks and months, and the records", "", _PERIOD),
    "form": Action("", "show how each player has done over time", "", _PERIOD),
    "player": Action("NAME", "show one player's figures", "Ana", _PERIOD),
    "versus": Action("A B", "compare two players on the days that both played", "Ana Ben", _PERIOD),
    "rules": Action(
        "", "show or change the house rules", "--rank-by total --miss 7", "--week-starts --rank-by --loss --miss --game"
    ),
    "conflicts": Action("", "list the puzzles for which someone posted two scores"),
    "set": Action(
        "NAME N SCORE",
        "correct a player's result for puzzle N",
        "Ana 1010 4",
        _GAME,
        "SCORE is 1 to 6, X for a loss, or none to strike the result.",
    ),
    "rename": Action("OLD NEW", "rename a player", "'Ben K.' Ben"),
    "merge": Action("OLD INTO", "make two players into one", "Benny Ben"),
    "remove": Action("NAME", "take a player out, and ignore their new results", "Ben", "", _HIDDEN),
    "readmit": Action("NAME", "bring a removed player back", "Ben"),
    "me": Action("NAME", "say which player is you", "Ana"),
    "plays": Action("web|desk", "say whose word the league plays: the web game's, or ours", "desk"),
    "mine": Action("on|off", "count your games with our word in a league of the web game", "on"),
    "list": Action("", "list your leagues"),
    "delete": Action("", "delete the league that --name names", "--name work", "", _HIDDEN),
}
_WHEN_ADDING = {  # two options that mean something else there
    "number": "the first puzzle of a sheet that has no dates",
    "year": "the year of a sheet's first row, if its dates have none",
}
_TABLE = f"{_PERIOD} --csv"  # the options with no action


def narrow_help(parser: ArgumentParser, arguments: Sequence[str]) -> None:
    """One parser takes every action's options, so its help is cut down to the action among these arguments."""
    name = next((argument for argument in arguments if argument in ACTIONS), None)
    if name:
        action = ACTIONS[name]
        parser.usage = " ".join(filter(None, (parser.prog, name, action.values, "[options]")))
        parser.description = f"{action.summary[0].upper()}{action.summary[1:]}.\n{action.more}"
        parser.epilog = f"example:\n  {parser.prog} {name} {action.example}".rstrip()
        own_options = action.options
    else:
        listed = "".join(f"\n  {f'{name} {one.values}':<18}{one.summary}" for name, one in ACTIONS.items())
        parser.description = (
            f"{parser.description}\n\nactions:{listed}\n\nEach has its own help: wordle help league add"
        )
        own_options = _TABLE
    shown = {"--help", "--json", "--name", *own_options.split()}
    for option in parser._actions:
        if name == "add":
            option.help = _WHEN_ADDING.get(option.dest, option.help)
        option.help = option.help if shown.intersection(option.option_strings) else SUPPRESS
