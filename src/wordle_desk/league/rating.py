"""Each score is the puzzle's difficulty, less the player's strength, plus chance. This fits the strengths."""

from collections import defaultdict
from collections.abc import Mapping

# Everyone starts with this many average games, so that a few lucky ones say little. It is about how much more one
# player's scores vary (by 0.9 guesses) than players do (by 0.35), squared.
AVERAGE_GAMES = 7
_PRECISION, _MOST_ROUNDS = 1e-4, 300


def ratings(costs: Mapping[str, Mapping[int, int]]) -> dict[str, float]:
    """Return the guesses that each player saves on a puzzle against an average one, by least squares.

    Difficulties and strengths are each set to their best given the other, until neither moves. A puzzle that only one
    played says nothing, and is best left out.
    """
    players: dict[int, list[str]] = defaultdict(list)
    totals: dict[int, int] = defaultdict(int)
    for name, days in costs.items():
        for number, cost in days.items():
            players[number].append(name)
            totals[number] += cost
    own_totals = {name: sum(days.values()) for name, days in costs.items()}
    strength = dict.fromkeys(costs, 0.0)
    playing = [name for name in costs if costs[name]]
    for _ in range(_MOST_ROUNDS if playing else 0):
        difficulty = {
            number: (totals[number] + sum(map(strength.__getitem__, names))) / len(names)
            for number, names in players.items()
        }
        fitted = {
            name: (sum(map(difficulty.__getitem__, costs[name])) - own_totals[name])
            / (len(costs[name]) + AVERAGE_GAMES)
            for name in playing
        }
        centre = sum(fitted.values()) / len(fitted)  # it is 0 in the end, and would take long to drift there
        moved = max(abs(fitted[name] - centre - strength[name]) for name in playing)
        strength |= {name: value - centre for name, value in fitted.items()}
        if moved < _PRECISION:
            break
    return strength
