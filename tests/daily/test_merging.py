"""Which side stands when two computers differ, rule by rule."""

from itertools import permutations

import pytest
from support import MISSES, made_game, on_day

from wordle_desk.daily.baseline import Baseline
from wordle_desk.desk import Desk

WEB = Baseline(600, 592, 532, 532, (1, 30, 170, 230, 120, 41), None, on_day(207))


def game(guesses, begun=207.0, moved=None, **facts):
    """Return a game of puzzle 207, whose answer is crane. Its times are in days."""
    return made_game("crane", *guesses.split(), when=on_day(begun), **facts)._replace(
        moved=on_day(moved or begun) if guesses else None
    )


def merged(*deeds):
    """Return a desk for each order in which it may meet computers that each did one of these things."""
    logs = []
    for deed in deeds:
        deed(desk := Desk.in_memory(lambda: on_day(207)))
        logs.append(desk.store.events("", "~"))
    for order in permutations(logs):
        desk = Desk.in_memory(lambda: on_day(900))
        for log in order:
            desk.store.append(log)
        yield desk


def playing(*games):
    return lambda desk: desk.history.merge(games, lambda saved, game: game)


def bringing(figures):
    return lambda desk: desk.history.set_baseline(figures)


RULES = {
    "a begun game beats one that was only opened": (game("moist", 300), game("", hints=(0, 0))),
    "a daily beats an archive game": (game("moist crane", 207.1), game("crane", 207, moved=209)),
    "even if it is unfinished": (game("moist", 207.1), game("crane", 209)),
    "a finished game beats an unfinished one": (game("crane", 207.1), game("moist slate")),
    "even if it was lost": (game(" ".join(MISSES), 207.1), game("moist")),
    "the first begun stands, not the better": (game(" ".join(MISSES)), game("crane", 207.1)),
    "the first begun stands, not the longer": (game("slate"), game("slate moist", 207.1)),
    "the later state of a sitting": (game("moist slate", moved=207.1), game("moist")),
    "even if it was finished too late to count": (game("moist crane", moved=209), game("moist")),
    "a late finish beats a game that it is too late for": (game("slate crane", 207.1, moved=209), game("moist")),
    "of a sitting that forked, the longer": (game("moist slate soare"), game("moist about")),
    "hints are not forgotten": (game("moist", hints=(1, 1)), game("moist", hints=(0,))),
}


@pytest.mark.parametrize("rule", RULES)
def test_which_game_stands(rule):
    winner, loser = RULES[rule]
    assert [desk.history.all_games() for desk in merged(playing(winner), playing(loser))] == [[winner]] * 2


def test_games_that_no_rule_tells_apart_are_still_decided_alike():
    one, other = merged(playing(game("moist")), playing(game("slate")))
    assert one.history.all_games() == other.history.all_games()


FIGURES = {
    "more games": (WEB._replace(played=601, current_streak=1), WEB),
    "the longer streak": (WEB._replace(imported=on_day(206)), WEB._replace(current_streak=53, max_streak=580)),
    "a streak that is alive": (WEB._replace(current_streak=5), WEB._replace(imported=on_day(200))),
    "the longer record": (WEB._replace(max_streak=580, imported=on_day(206)), WEB),
    "the later import": (WEB._replace(won=591), WEB._replace(imported=on_day(206))),
}


@pytest.mark.parametrize("rule", FIGURES)
def test_which_web_figures_stand(rule):
    winner, loser = FIGURES[rule]
    assert [desk.record.figures() for desk in merged(bringing(winner), bringing(loser))] == [winner] * 2


def test_web_figures_are_judged_with_the_games_played_here():
    wins, earlier = (made_game("crane", "crane", number=n) for n in (205, 206, 207)), WEB._replace(imported=on_day(204))
    assert {desk.record.figures() for desk in merged(playing(*wins), bringing(WEB), bringing(earlier))} == {earlier}
