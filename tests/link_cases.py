"""What a code opens, as data: a written table, and every crossing of the kinds of code with the player's games."""

import json
from itertools import product

from support import CASES

from wordle_desk.race.deciding import Known, Link, Played

TABLE = json.loads((CASES / "links.json").read_text("utf-8"))


def of_the_table(row):
    return Link(**row["link"]), Known(
        **row["known"] | {"games": [Played(**one) for one in row["known"].get("games", [])]}
    )


def crossed():
    """Today is 100. A sender in another time zone, or a late tap, makes the link's day 99 or 101."""
    senders = [{"bare": True}, {}, *({"guesses": ["frond"], "reply": reply} for reply in ("", "r", "c"))]
    links = [
        Link("frond", number, web, **sender)
        for number, web, sender in product([None, 50, 99, 100, 101, 102], [False, True], senders)
        if (number is None and not web) or (number is not None and "guesses" in sender)
    ]
    states = [("frond", False), ("frond", True), ("other", False), ("other", True), (None, True)]
    dailies = [None, *product([50, 99, 100, 101], states, [False, True])]
    others = [None, *product([False, True], [False, True], [60, 100])]
    for link, daily, other, todays, is_known in product(links, dailies, others, ["frond", "other"], [False, True]):
        games = []
        if daily:
            number, (answer, over), web = daily
            games.append(Played("daily", answer, number, web, ["frond"] * over, over, number))
            todays = todays if number != 100 else None if over else answer
        if other:
            challenge, over, moved = other
            raced = [link.number] if challenge and link.number == moved else []
            games.append(Played("other", "frond", None, False, ["frond"] * over, over, moved, challenge, raced))
        yield link, Known(100, games, todays, "frond", is_known, is_known)
