"""How often the league's order is the true one, in made-up groups, beside an order by edge."""

import random
from collections import Counter
from itertools import combinations

from wordle_desk.daily.share_text.result import Result
from wordle_desk.league.standings import Standing, standings

PLAYERS = 8


def season(luck: random.Random, days: int) -> tuple[dict[str, float], list[Standing]]:
    """Return each player's true strength, and the table. Some play each day and some seldom."""
    strengths = {str(at): luck.gauss(0, 0.35) for at in range(PLAYERS)}
    keenness = {name: luck.choice([0.1, 0.3, 0.6, 0.9, 0.9, 1]) for name in strengths}
    results = []
    for day in range(days):
        difficulty = luck.gauss(4, 0.55)
        for name in (name for name in strengths if luck.random() < keenness[name]):
            score = max(1, round(difficulty - strengths[name] + luck.gauss(0, 0.9)))
            results.append(Result(name, "wordle", "en", day, score if score <= 6 else None))
    return strengths, standings(results, 6, days)


def compared(days: int, groups: int) -> dict[str, dict[str, float]]:
    """Return, for each way to order, the share of pairs that it orders rightly and of groups whose best it finds."""
    luck, counts = random.Random(1), Counter[tuple[str, str]]()
    for _ in range(groups):
        strengths, rows = season(luck, days)
        orders = {
            "edge": sorted(rows, key=lambda row: (row.edge is None, -(row.edge or 0), row.mean)),
            "rating": sorted(rows, key=lambda row: -row.rating),
            "table": rows,
        }
        for way, order in orders.items():
            true = [strengths[row.name] for row in order]
            pairs = list(combinations(true, 2))
            counts[way, "pairs"] += sum(first > second for first, second in pairs) / len(pairs)
            counts[way, "best"] += true[0] == max(true)
    return {way: {measure: counts[way, measure] / groups for measure in ("pairs", "best")} for way in orders}


if __name__ == "__main__":
    for days in (7, 30, 365):
        for way, shares in compared(days, 2000).items():
            print(f"{days:>3} days, {way:<6}: {shares['pairs']:.1%} of pairs, the best in {shares['best']:.1%}")
