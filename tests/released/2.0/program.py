"""A program written against release 2.0. What it prints is in program.txt."""

from datetime import UTC, datetime

import wordle_desk as wd


def noon():
    return datetime(2022, 1, 12, 12, tzinfo=UTC)


desk = wd.Desk(now=noon, home="ana")
game = desk.open()
for word in ("crane", "mummy", "fuzzy", "ultra"):
    game.guess(word)
print(game.share_text())
print([(one.number, one.score, one.word) for one in wd.read_results(game.share_text())])

drill = desk.open(wd.Choice(drill=True, number=207, turn=2)).as_json()
print(drill["category"], drill["given"], drill["guesses"], drill["drill"]["place"], game.stats().played)

league = desk.league("family")
for name, text in (("Cy", "Wordle 203 3/6"), ("Di", "Wordle 203 X/6")):
    league.add(text, player=name)
table = league.standings("last-week").as_json()
print(table["decided"], table["read_up_to"], [one["name"] for one in table["players"]])
