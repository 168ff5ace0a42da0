"""A program written against release 1.2. What it prints is in program.txt."""

from datetime import UTC, datetime

import wordle_desk as wd


def noon():
    return datetime(2022, 1, 12, 12, tzinfo=UTC)


ana, ben = wd.Desk.in_memory(noon), wd.Desk(now=noon, home="ben")
ana.configure("name", "Ana")
hers = ana.open(wd.Choice(number=207))
for word in ("crane", "ultra"):
    hers.guess(word)
his = ben.open(wd.Choice(challenge=hers.race_code()))
his.guess("ultra")
stats = his.stats()
print(hers.race_code(), [(one["name"], one["guesses"]) for one in his.as_json()["rivals"]], ben.notices)
print(stats.played, stats.won, stats.distribution, stats.streaks.current, stats.streaks.longest)

print([(one.game, one.lang, one.number, one.score, one.hard) for one in wd.read_results(hers.share_text())])
league = ana.league("family")
for name, text in (("Cy", "Wordle 206 3/6"), ("Di", "Wordle 206 X/6"), ("Cy", "Wordle 206 4/6")):
    added = league.add(text, player=name).as_json()
    print(added["found"], added["new"], len(added["conflicts"]))
print([(one["name"], one["results"]) for one in league.standings("all").as_json()["players"]])
print("Cy" in league.recap("week"))
