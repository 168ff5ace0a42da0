import pytest
from support import MISSES, made_game, on_day

from wordle_desk.core.share import share_text
from wordle_desk.core.text import Refusal, Translator
from wordle_desk.core.variants import VARIANTS


def test_the_grid_in_each_theme():
    game = made_game("favor", "begin", "rigor", "favor")
    assert (
        share_text(game, light=True) == "Wordle 207 3/6\n\n⬜⬜⬜⬜⬜\n⬜⬜⬜🟩🟩\n🟩🟩🟩🟩🟩\nwordle-desk’s own word"
    )
    game = made_game("favor", "roast", "favor")
    assert share_text(game) == "Wordle 207 2/6\n\n🟨🟨🟨⬛⬛\n🟩🟩🟩🟩🟩\nwordle-desk’s own word"
    assert share_text(game, high_contrast=True) == "Wordle 207 2/6\n\n🟦🟦🟦⬛⬛\n🟧🟧🟧🟧🟧\nwordle-desk’s own word"
    assert share_text(game, True, True) == "Wordle 207 2/6\n\n🟦🟦🟦⬜⬜\n🟧🟧🟧🟧🟧\nwordle-desk’s own word"


@pytest.mark.parametrize(
    ("game", "heading"),
    [
        (made_game("crane", *MISSES), "Wordle 207 X/6"),
        (made_game("crane", "crane", mode="hard"), "Wordle 207 1/6*"),
        (made_game("crane", "crane", mode="ultra", number=1000), "Wordle 1,000 1/6*"),
        (
            made_game("crane moist", *MISSES[:3], "crane", *MISSES[3:], variant=VARIANTS["dueto"], tries=7),
            "Dueto 207 4&X/7",
        ),
    ],
)
def test_headings(game, heading):
    assert share_text(game).partition("\n")[0] == heading


def test_hints_the_archive_and_the_summary_follow_the_grid():
    game = made_game("crane", "crane", hints=(0, 0), when=on_day(300))
    assert share_text(game).endswith("🟩\n💡 2\nArchive")
    assert share_text(game, say=Translator({})).endswith("🟩\nSolved on guess 1.\n💡 2\nArchive")


def test_boards_stay_side_by_side_after_one_stops():
    game = made_game("crane moist", "crane", "moist", variant=VARIANTS["dueto"], tries=7)
    assert share_text(game).split("\n")[2:] == ["🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛", "\u3000" * 5 + " 🟩🟩🟩🟩🟩"]


def test_an_unfinished_game_is_not_shared():
    with pytest.raises(Refusal, match="Finish"):
        share_text(made_game("crane", "moist"))


def test_a_game_given_up_before_any_guess_keeps_its_blank_line():
    assert share_text(made_game("crane")._replace(gave_up=True)) == "Wordle 207 X/6\n\nwordle-desk’s own word"
