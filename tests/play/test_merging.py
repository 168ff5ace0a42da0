"""Which side stands when two computers differ, rule by rule."""

import pytest
from support import MISSES, made_game, on_day

from wordle_desk.daily.baseline import Baseline
from wordle_desk.daily.precedence import preferred
from wordle_desk.daily.share_text.result import Result
from wordle_desk.desk import Desk
from wordle_desk.league.model import League
from wordle_desk.lists.own_lists import OwnList
from wordle_desk.sync.export import Export
from wordle_desk.sync.merging import RULE, merge

NOTHING = Export([], None, [], [], {})
UNCHANGED = ["Everything in it is already here: nothing changed."]
STOOD = "This computer’s side stood: nothing changed."
WEB = Baseline(600, 592, 532, 532, (1, 30, 170, 230, 120, 41), None, on_day(207))


def game(guesses, begun=207.0, moved=None, **facts):
    """Return a game of puzzle 207, whose answer is crane. Its times are in days."""
    return made_game("crane", *guesses.split(), when=on_day(begun), **facts)._replace(
        moved=on_day(moved or begun) if guesses else None
    )


@pytest.fixture
def desk(tmp_path):
    return Desk(print, lambda: on_day(207), home=tmp_path / "desk")


RULES = {
    "a begun game beats one that was only opened": (game("moist", 300), game("", hints=(0, 0))),
    "a daily beats an archive game": (game("moist crane", 207.1), game("crane", 207, moved=209)),
    "even if it is unfinished": (game("moist", 207.1), game("crane", 207, moved=209)),
    "a finished game beats an unfinished one": (game("crane", 207.1), game("moist slate")),
    "even if it was lost": (game(" ".join(MISSES), 207.1), game("moist")),
    "the first begun stands, not the better": (game(" ".join(MISSES)), game("crane", 207.1)),
    "the first begun stands, not the longer": (game("slate"), game("slate moist", 207.1)),
    "the later state of a sitting": (game("moist slate", moved=207.1), game("moist")),
    "even if it was finished too late to count": (game("moist crane", moved=209), game("moist")),
    "a sitting that forked is no later state": (game("moist"), game("slate crane", moved=209)),
    "of a sitting that forked, the longer": (game("moist slate soare"), game("moist about")),
    "hints are not forgotten": (game("moist", hints=(1, 1)), game("moist", hints=(0,))),
}


@pytest.mark.parametrize("rule", RULES)
def test_which_game_stands(rule):
    winner, loser = RULES[rule]
    assert preferred(winner, loser) == preferred(loser, winner) == winner


def test_games_that_no_rule_tells_apart_are_still_decided_alike():
    one, other = game("moist"), game("slate")
    assert preferred(one, other) == preferred(other, one)


@pytest.mark.parametrize(
    ("ours", "theirs", "report", "backups"),
    [
        (None, game("crane"), ["1 game added."], 1),
        (game("crane"), game("crane"), UNCHANGED, 0),
        (game(""), game("crane"), ["1 game updated."], 2),
        (game("crane"), game(""), UNCHANGED, 0),
        (game("moist"), game("moist crane"), ["1 game updated."], 2),
        (game("moist crane"), game("moist"), UNCHANGED, 0),
        (game("crane"), game("moist", 207.1), ["Wordle 207 was played on both: kept this computer's 1/6."], 0),
        (
            game("slate", 207.1),
            game("moist"),
            ["1 game updated.", "Wordle 207 was played on both: kept the imported unfinished game."],
            2,
        ),
    ],
)
def test_what_is_said_of_a_game(desk, ours, theirs, report, backups):
    desk.history.merge(filter(None, [ours]), lambda saved, game: game)
    rule = [f"The rule: {RULE}."] if "on both" in report[-1] else []
    rule += [STOOD] if rule and not backups else []
    assert merge(desk.belongings(), NOTHING._replace(games=[theirs])) == report + rule
    assert desk.history.all_games() == [preferred(ours or theirs, theirs)]
    assert len(list(desk.home.backups.glob("*"))) == backups


def test_every_game_is_counted(desk):
    theirs = [made_game("crane", "crane", number=number) for number in (1, 2)]
    assert merge(desk.belongings(), NOTHING._replace(games=theirs)) == ["2 games added."]


FIGURES = {
    "more games": (WEB._replace(played=601, current_streak=1), WEB),
    "the longer streak": (WEB._replace(imported=on_day(206)), WEB._replace(current_streak=53, max_streak=580)),
    "a streak that is alive": (WEB._replace(current_streak=5), WEB._replace(imported=on_day(200))),
    "the longer record": (WEB._replace(max_streak=580, imported=on_day(206)), WEB),
    "the later import": (WEB._replace(won=591), WEB._replace(imported=on_day(206))),
}


@pytest.mark.parametrize("rule", FIGURES)
def test_which_web_figures_stand(desk, rule):
    winner, loser = FIGURES[rule]
    desk.history.set_baseline(loser)
    took = f"Took the web game's figures: {winner.played} games, streak {winner.current_streak}."
    taken, (kept, stood), *same = (
        merge(desk.belongings(), NOTHING._replace(baseline=one)) for one in (winner, loser, winner, None)
    )
    assert (taken, "kept this computer's" in kept, stood, same) == ([took], True, STOOD, [UNCHANGED] * 2)
    assert desk.history.baseline() == winner


def test_web_figures_are_judged_with_the_games_played_here(desk):
    desk.history.merge([made_game("crane", "crane", number=n) for n in (205, 206, 207)], lambda saved, game: game)
    desk.history.set_baseline(WEB)
    merge(desk.belongings(), NOTHING._replace(baseline=WEB._replace(imported=on_day(204))))
    assert desk.history.baseline().imported == on_day(204)


def test_our_settings_stand_and_the_others_are_taken(desk):
    desk.configure("theme", "dark")
    report = merge(desk.belongings(), NOTHING._replace(settings={"theme": "light", "marks": True, "motion": "purple"}))
    assert report == [
        "The setting theme differs: kept this computer's dark, not light.",
        "Took the setting marks.",
        "Left out a setting: motion can't be 'purple'. Choose from: true, false.",
    ]
    assert Desk(home=desk.home).settings[:4] == ("dark", False, True, True)


def test_our_list_stands(desk):
    ours, theirs = OwnList("fruit", ["apple"], []), OwnList("fruit", ["lemon"], [])
    assert [merge(desk.belongings(), NOTHING._replace(lists=[own])) for own in (ours, ours, theirs)] == [
        ["Added the list fruit."], UNCHANGED, ["The list fruit differs: kept this computer's.", STOOD],
    ]  # fmt: skip
    assert desk.lists.saved("fruit") == ours


def test_our_results_and_names_stand_and_the_others_are_taken(desk):
    def result(player, number, score):
        return Result(player, "wordle", "en", number, score)

    ours = League("work", "desk", names={"Ana": "Mum"}, results=[result("Ana", 1, 3)])
    theirs = League("work", me="B", names={"Ana": "A", "Ben": "B"}, results=[result("Ana", 1, 5), result("Ben", 1, 4)])
    reports = [
        merge(desk.belongings(), NOTHING._replace(leagues=[league]))
        for league in (ours, theirs, theirs._replace(me="A"))
    ]
    assert (reports[0], reports[2][-1]) == (["League work: 1 new result."], STOOD)
    assert reports[1] == [
        "League work: 1 new result.",
        "League work: plays is desk, as was decided here. In the import, plays is web.",
        "League work: me is B, as was decided later on the other computer.",
        "League work: Ana is shown as Mum, as was decided here. In the import, Ana is shown as A.",
        "League work: Ben is shown as B, as was decided later on the other computer.",
        "League work: Mum’s Wordle 1 differs: kept this computer's 3, not 5.",
    ]
    merged = desk.organiser("work").table().league
    assert (merged.plays, merged.me) == ("desk", "B")
    assert [(one.player, one.score) for one in merged.standing()] == [("Mum", 3), ("B", 4)]
