import pytest
from support import NOON, made_game

from wordle_desk.core import equations, kana
from wordle_desk.core.game import read_guess
from wordle_desk.core.language import Words
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants import VARIANTS, WORDLE
from wordle_desk.core.variants.absurdle import dodge
from wordle_desk.words import folders, wordlists

KOTOBA, NERDLE, ABSURDLE = (VARIANTS[name] for name in ("kotoba", "nerdle", "absurdle"))
MATH = Words(folders.built_in("math"))


@pytest.mark.parametrize(
    ("lang", "typed", "letters"),
    [
        ("es", "ÁRBOL", "arbol"),
        ("es", "nin\u0303os", "niños"),
        ("fr", "Cœur", "coeur"),
        ("fr", "leçon", "lecon"),
        ("de", "Spaß", "spass"),
        ("de", "ÄRGER", "ärger"),
        ("sl", "ŽABČĆ", "žabčć"),
        ("en", "İrate", "irate"),
    ],
)
def test_folding(lang, typed, letters):
    assert read_guess(typed, WORDLE, folders.built_in(lang)) == letters


@pytest.mark.parametrize(
    ("guess", "answer", "clue"),
    [
        ("どうぶつ", "ともだち", "N--C"),
        ("ものおき", "ともだち", "YV-V"),
        ("おもちゃ", "ともだち", "VGY-"),
        ("ぱっんー", "ばづーあ", "NN-Y"),
        ("はんはあ", "ばはーい", "N-YC"),  # a near kana uses nothing up
    ],
)
def test_kotoba_clues(guess, answer, clue):
    assert KOTOBA.score(guess, answer) == clue


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("tomodachi", "ともだち"),
        ("TOMODATI", "ともだち"),
        ("gakkou", "がっこう"),
        ("kyanpu", "きゃんぷ"),
        ("ko-hi-", "こーひー"),
        ("shinbun", "しんぶん"),
        ("shimbunn", "しんぶん"),
        ("zen'in", "ぜんいん"),
        ("annnai", "あんない"),
        ("matcha", "まっちゃ"),
        ("コーヒー", "こーひー"),
        ("ｶﾞｯｺｳ", "がっこう"),
    ],
)
def test_romaji_and_both_kana(typed, letters):
    assert read_guess(typed, KOTOBA, folders.built_in("ja")) == letters


def test_romaji_waits_until_it_is_a_kana():
    assert [kana.compose(text) for text in ("ky", "kan", "kann", "kak", "kakk")] == [
        ("", "ky"), ("か", "n"), ("かん", ""), ("か", "k"), ("かっ", "k"),
    ]  # fmt: skip


@pytest.mark.parametrize(("length", "count"), [(6, 206), (8, 17_723)])
@pytest.mark.sampled(2)
def test_the_generator_yields_the_shipped_equations(length, count):
    made = sorted(equations.answers(length))
    assert len(made) == count
    assert made == sorted(wordlists.answers(MATH.language, length))
    assert length == 6 or {"3/2*8=12", "1-2+10=9"} <= set(made)


def nerdle(answer, guess):
    return made_game(answer, variant=NERDLE).play(guess, MATH, NOON)


@pytest.mark.parametrize("guess", ["-1+10=09", "0*123=00", "5*-2=-10", "5--2=007", "3x4+1=13"])
def test_a_guess_may_use_zeros_and_signs(guess):
    assert nerdle("12+35=47", guess).status == "playing"


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("12+35=48", "That doesn't compute"),
        ("10/3=003", "That doesn't compute"),
        ("12/0=000", "That divides by zero"),
        ("2**3=008", "Write a calculation"),
        ("1+2=2+01", "Write a calculation"),
        ("exit()=1", "Write a calculation"),
    ],
)
def test_a_refused_equation_says_why(guess, reason):
    with pytest.raises(Refusal, match=reason):
        nerdle("12+35=47", guess)


@pytest.mark.parametrize(
    ("answer", "guess", "wins"),
    [
        ("12+35=47", "35+12=47", True),
        ("9+8*2=25", "2*8+9=25", True),
        ("3/2*8=12", "8*3/2=12", True),
        ("12+35=47", "15+32=47", False),
        ("12-2-3=7", "12-3-2=7", False),
        ("24/2/3=4", "24/3/2=4", False),
    ],
)
def test_only_swapping_what_is_added_or_multiplied_wins(answer, guess, wins):
    game = nerdle(answer, guess)
    assert (game.status == "won", game.clues == [["GGGGGGGG"]]) == (wins, wins)


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["axxx", "ayyy", "xxxx"], "axxx"),  # the most candidates
        (["axxx", "bayy"], "bayy"),  # then the fewest greens
        (["bayy", "xaxx"], "xaxx"),  # then the fewest yellows
        (["xaxx", "xxxb"], "xxxb"),  # then the lowest clue
        (["abcd"], "abcd"),
    ],
)
def test_absurdle_concedes_the_least(words, kept):
    assert dodge("abcd", [], words) == kept


def test_absurdle_never_changes_an_earlier_clue():
    words, game, clues = (
        wordlists.words(folders.built_in("en"), 5),
        made_game("arson", variant=ABSURDLE, tries=None),
        [],
    )
    for guess in ("arson", "plied", "beech"):
        game = game.play(guess, words, NOON)
        clues.append(game.clues[0][-1])
    assert game.clues == [clues]
    assert clues[0] == "-----"
