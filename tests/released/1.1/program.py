"""A program written against release 1.1. What it prints is in program.txt."""

import pickle
from datetime import UTC, datetime

import wordle_desk as wd

print(wd.score("speed", "erase"))
for desk in (wd.Desk.in_memory(lambda: datetime(2022, 1, 12, 12, tzinfo=UTC)), wd.Desk(home="ana")):
    desk.configure("theme", "light")
    game = desk.open(wd.Choice(game="wordle", lang="en", number=207, mode="hard"))
    game.guess("crane")
    try:
        game.guess("moist")
    except wd.Refusal as refusal:
        print(pickle.loads(pickle.dumps(refusal)).code)
    game.guess("ultra")
    stats = game.stats()
    print(isinstance(game, wd.Session), game.as_json()["boards"], game.share_text(), desk.notices)
    print(stats.played, stats.won, stats.distribution, stats.streaks.current, stats.streaks.longest)

practice = desk.open(wd.Choice(practice=True, length=7, tries=0))
practice.give_up()
print([practice.as_json()[field] for field in ("status", "length", "tries")])
print(desk.open(wd.Choice(challenge="11B3BR3YTS6YPMXH")).as_json()["category"])
print("horse" in wd.hint(["crane=-Y--G"], lang="en", game="wordle", mode="normal").as_json()["candidates"])
print([turn["clue"] for turn in wd.review(["crane", "moist"], answer="slosh", mode="hard").as_json()["turns"]])
