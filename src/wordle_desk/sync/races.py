"""Merge another computer's races: all of both, and the later of each decision about a friend."""

from ..core.share import heading
from ..core.text import Phrase
from ..race import kept
from ..race.contest import A_FRIEND
from ..race.races import Race, Races
from .belongings import Belongings
from .report import Report


def set_aside(side: Races, merged: Races) -> list[Race]:
    """Return one side's games in whose place stands another, which that friend had sent first."""
    codes = {race.key: race.code for race in merged.received}
    return [race for race in side.received if race.sent.game and codes.get(race.key, race.code) != race.code]


def merge_races(mine: Belongings, theirs: Races, report: Report) -> None:
    if theirs == Races():
        return
    ours = kept.read(mine.player.history)
    after = ours.merged(theirs)
    if after != ours and kept.change(mine.player.history, lambda saved: saved.merged(theirs)):
        mine.player.history.back_up()
        report.has_changes = True
    had, has = ({race.key for race in side.received} for side in (ours, after))
    if new := has - had:
        report.took(Phrase("{n:,} {n:race|races} added.", n=len(new)))
    if after.chosen != ours.chosen:
        report.took(Phrase("Took the words that you set for friends on the other computer."))
    for side, tell in ((ours, report.took), (theirs, report.kept)):
        for race in set_aside(side, after):
            name, puzzle = after.name(race) or A_FRIEND, heading(race.sent.puzzle)
            tell(Phrase("{name} sent two games for {puzzle}: the first stands.", name=name, puzzle=puzzle))
        for name in dict.fromkeys(side.name(race) or A_FRIEND for race in side.received if race.key not in has):
            tell(Phrase("The races with {name} are left out, since you removed that friend.", name=name))
    renamed = ((ours.name(race), after.name(race)) for race in ours.received if race.key in has)
    for old, name in dict.fromkeys(pair for pair in renamed if pair[0] != pair[1]):
        report.took(Phrase("{old} is now {new}.", old=old or A_FRIEND, new=name))
