"""`wordle log --from-league`."""

from argparse import Namespace

from ...core.text import Refusal, Translator, quoted
from ...league import own_days
from ...league.organiser import Organiser
from .. import counting
from ..output import Reply


def count_own_days(args: Namespace, leagues: Organiser, say: Translator) -> Reply:
    if not leagues.exists():
        raise Refusal("unknown_league", "There is no league {name}", name=quoted(leagues.name))
    user, league = leagues.user, leagues.league()
    own_days.require_me(league)
    if args.remove:
        return counting.removed(own_days.stop(user, leagues.store, league), say)
    plan = counting.agreed(own_days.plan(user, leagues.store, league, args.word, args.force), args, say)
    before = own_days.mistaken(user, leagues.store, league)
    reply = counting.counted(own_days.accept(user, leagues.store, league, plan), user, say)
    lines = [*map(say, before), reply.text, say(own_days.KEEPS_UP, name=league.me)]
    return reply._replace(text="\n".join(filter(None, lines)))
