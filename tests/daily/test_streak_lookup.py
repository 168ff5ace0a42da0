"""The streak on its own is found from the latest games only, and must equal the one in the statistics."""

from hypothesis import given, settings
from hypothesis import strategies as st
from support import MISSES, cases, made_game, on_day

from wordle_desk import Desk
from wordle_desk.core.variants import WORDLE
from wordle_desk.daily.baseline import Baseline

RUNS = st.lists(st.tuples(st.sampled_from([0, 1, 5, 19, 39, 70]), st.sampled_from("lua.")), max_size=5)


@settings(max_examples=cases(20, 60))
@given(RUNS, st.integers(-120, 2), st.none() | st.integers(-100, 5))
def test_it_is_the_current_streak(runs, clock_offset, imported_offset):
    days = "".join(other + "w" * wins for wins, other in runs)
    guesses, today = {"w": ["crane"], "a": ["crane"], "l": MISSES, "u": ["moist"]}, 950 + len(days) + clock_offset
    games = [
        made_game("crane", *guesses[day], number=number, when=on_day(number + (5 if day == "a" else 0)))
        for number, day in enumerate(days, 950)
        if day != "."
    ]
    desk = Desk.in_memory(lambda: on_day(today))
    desk.history.merge(games[::-1], lambda saved, game: game)
    if imported_offset is not None:
        desk.history.set_baseline(Baseline(9, 9, 9, 9, (9, 0, 0, 0, 0, 0), None, on_day(today + imported_offset)))
    assert desk.record.streak(WORDLE, "en") == desk.record.stats(WORDLE, "en").streaks.current
