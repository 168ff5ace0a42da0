import pytest
from support import GAMES, cases, english

from wordle_desk import coach
from wordle_desk.core import kana
from wordle_desk.core.clues import score
from wordle_desk.core.language import OFFENSIVE
from wordle_desk.core.variants import VARIANTS
from wordle_desk.daily.entry import Entry
from wordle_desk.words import folders, wordlists

BUILT_IN = sorted(path.parent.name for path in folders.built_in_lists().glob("*/language.toml"))
LISTS = [(code, length) for code in BUILT_IN for length in folders.built_in(code).lengths]


@pytest.mark.parametrize(("lang", "length"), LISTS)
@pytest.mark.sampled(3)
def test_every_answer_is_a_valid_guess_and_can_be_entered_from_its_keyboard(lang, length):
    language = folders.built_in(lang)
    variant = next(VARIANTS[game] for game, code in GAMES if code == lang)
    words, keys = wordlists.words(language, length), language.alphabet
    assert len(words.answers) == len(wordlists.listed(language, "answers", length)) > 200
    assert lang == "math" or set(map(words.spelled, words.answers)) <= set(
        wordlists.listed(language, "guesses", length)
    )
    assert set(map(len, words.guesses)) == {length}
    assert keys.issuperset("".join(words.guesses))
    for answer in words.answers:
        variant.check(answer, words)
    for answer in words.answers[:: len(words.answers) // cases(30, 200)]:
        entry = Entry(variant, language, length, answer[: variant.gives_first_letter])
        assert all(map(entry.type, answer))
        assert entry.text == answer


def test_every_kana_has_romaji():
    assert folders.built_in("ja").alphabet <= set(kana.ROMAJI.values())


@pytest.mark.parametrize("lang", ["en", "es", "fr", "pt", "de", "it", "sl", "ja"])
def test_a_language_has_enough_words_its_licences_and_none_that_were_struck(lang):
    language, folder = folders.built_in(lang), folders.folder(lang)
    words = wordlists.words(language, language.length)
    assert len(words.answers) >= (2000 if lang == "en" else 730)
    assert len(words.guesses) >= (11_000 if lang == "en" else 4000)
    assert "===== Debian package" in (folder / "LICENSE").read_text("utf-8")
    lines = [
        line for name in ("struck", "offensive") for line in (folder / f"{name}.txt").read_text("utf-8").split("\n")
    ]
    struck = {word for line in lines for word in line.partition("#")[0].split()}
    assert [word for n in language.lengths for word in wordlists.listed(language, "answers", n) if word in struck] == []


def test_english_accepts_openers_and_newer_words_and_spoils_no_morning():
    words = english()
    assert all(word in words for word in ["soare", "roate", "tarse", "salet", "adieu", "admin", "emoji", "vaped"])
    assert not {"lynch", "slave", "cakes", "baked"} & set(words.answers)


def test_everyday_words_are_accepted():
    assert all(word in english() for word in ["flowy", "judgy", "spork", "wagyu"])
    assert all(word in wordlists.words(folders.built_in("fr"), 7) for word in ["jukebox", "showbiz"])


@pytest.mark.parametrize(("lang", "length"), [pair for pair in LISTS if pair[0] != "math"])
def test_the_answers_are_the_schedule_with_its_replacements(lang, length):
    language = folders.built_in(lang)
    words, scheduled = wordlists.words(language, length), wordlists.scheduled(language, length)
    stated = {one.old: one.new for one in wordlists.replacements(language) if len(one.old) == length}
    assert sorted(stated.get(word, word) for word in scheduled) == sorted(words.answers)
    assert stated.keys() <= set(scheduled) <= set(words.guesses)
    assert not set(stated.values()) & set(scheduled)


@pytest.mark.parametrize(("lang", "length"), [pair for pair in LISTS if pair[0] in ("en", "ja")])
def test_every_answer_has_a_whole_definition(lang, length):
    language = folders.built_in(lang)
    name = "definitions.txt" if length == language.length else f"definitions-{length}.txt"
    found = dict(line.split("\t") for line in (folders.folder(lang) / name).read_text("utf-8").splitlines())
    assert found.keys() == {*wordlists.answers(language, length), *wordlists.scheduled(language, length)}
    assert [word for word, text in found.items() if text.endswith(("…", " ")) or not 5 < len(text) < 120] == []


@pytest.mark.parametrize(
    ("lang", "word", "part"),
    [
        ("en", "chess", "board game"),
        ("en", "tiger", "cat"),
        ("en", "snafu", "mix-up"),
        ("ja", "えいえん", "永遠  eternity"),
    ],
)
def test_a_definition_is_the_everyday_sense(lang, word, part):
    assert part in wordlists.definition(folders.built_in(lang), word)


def test_the_solver_suggests_no_offensive_word_while_another_fits():
    solver, _ = coach.solver_for(folders.built_in("en"), 5)
    offensive = set(solver.named(solver.words.all[solver.tiers == OFFENSIVE]))
    for word in sorted(offensive)[::10]:
        position = solver.after(solver.start(), [("about", score("about", word))])
        assert not offensive & {one.word for one in solver.suggest(position)}
