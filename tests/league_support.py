"""Ways to fill a league and to read it, shared by the tests."""

import json
from pathlib import Path

from support import ask

FAMILY_RULES = ("--week-starts", "sun", "--rank-by", "total", "--loss", 10, "--miss", 10)


def chat_of(scores):
    """Return an export in which each player posts these scores, by puzzle."""
    messages = [
        {"from": name, "text": f"Wordle {number} {score}/6"}
        for name, days in scores.items()
        for number, score in (days.items() if isinstance(days, dict) else days)
    ]
    return json.dumps({"type": "group", "messages": messages})


def post(scores, *options):
    Path("chat.json").write_text(chat_of(scores))
    return ask("league", "add", "chat.json", *options)


def from_day(first, scores):
    """Return scores by puzzle, from such as "3X.4", in which a dot is a day off."""
    return {first + at: score for at, score in enumerate(scores) if score != "."}


def table(*options):
    return {player.pop("name"): player for player in ask("league", *options)["players"]}
