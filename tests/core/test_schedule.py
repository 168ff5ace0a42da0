import sys
from datetime import datetime
from hashlib import sha256
from zoneinfo import ZoneInfo

import pytest
from support import ask, cases, english, on_day

from wordle_desk import Desk
from wordle_desk.core import digests, schedule
from wordle_desk.core.variants import VARIANTS
from wordle_desk.daily import puzzles
from wordle_desk.words import folders, wordlists

# Released schedules. If one of these changes, players no longer share a word: never update it.
# Each is puzzle 207, and a digest of the whole order.
PINNED = {
    ("wordle", "en"): ("ultra", "76ce0e88f1611c7b"),
    ("wordle", "de"): ("bluse", "1c62c8b3d8a8dc3f"),
    ("wordle", "es"): ("cocer", "b1c87781c6561f73"),
    ("wordle", "fr"): ("appui", "6851d119a2c095b2"),
    ("wordle", "it"): ("verso", "d43ebfabd9511049"),
    ("wordle", "pt"): ("taxar", "495f8fb8c8c95de4"),
    ("wordle", "sl"): ("bitka", "576c0e7818110072"),
    ("sutom", "en"): ("divine", "2e4f630d9dc7cdf8"),
    ("sutom", "de"): ("mutti", "ae920c1952376ea8"),
    ("sutom", "es"): ("hasta", "4bd3aa7881b5a9ea"),
    ("sutom", "fr"): ("naitre", "9a6d3efd4da636a7"),
    ("sutom", "it"): ("totem", "99faf810445f874b"),
    ("sutom", "pt"): ("cisne", "b8b9ca2f6f419567"),
    ("sutom", "sl"): ("cikel", "4440f97602d4a415"),
    ("termo", "en"): ("knave", "42830bd8548d0124"),
    ("termo", "de"): ("raute", "7fc660103dff2891"),
    ("termo", "es"): ("ancho", "ba8b31f15722765a"),
    ("termo", "fr"): ("hatif", "be3531b1d597a46f"),
    ("termo", "it"): ("galea", "a27d49e0ce7499c4"),
    ("termo", "pt"): ("cacau", "2a6147a1d26fe9ef"),
    ("termo", "sl"): ("namaz", "4332a471f8ca5022"),
    ("dueto", "en"): ("tense adult", "8cc6756c530d3bba"),
    ("dueto", "de"): ("jacht erdöl", "eb573a0bfa82d064"),
    ("dueto", "es"): ("costa sobre", "6456423d0807d79d"),
    ("dueto", "fr"): ("rumba epice", "35c7a039eddbb79d"),
    ("dueto", "it"): ("folla empio", "eba1e61cb43ed1f0"),
    ("dueto", "pt"): ("cacho tomar", "8daaf124e6023a6d"),
    ("dueto", "sl"): ("sesti važen", "cda95084c432f202"),
    ("quarteto", "en"): ("stile chair comfy where", "6bea108ea5286894"),
    ("quarteto", "de"): ("folge weite limit sache", "28e93fa4fc8398a0"),
    ("quarteto", "es"): ("tapia lento reina guion", "be7e6f4eaa199fec"),
    ("quarteto", "fr"): ("video vendu barbu arabe", "9079882399613f19"),
    ("quarteto", "it"): ("super bugia lilla costo", "4bfd56d6e911466e"),
    ("quarteto", "pt"): ("lerdo trama roupa dizer", "cea78065aa2730e3"),
    ("quarteto", "sl"): ("hrošč tolpa način vzhod", "5d83eb82ff77f68d"),
    ("kotoba", "ja"): ("えいえん", "ec543f44249bfdcb"),
    ("nerdle", "math"): ("93-21=72", "e03f02ef281192ce"),
    ("mini-nerdle", "math"): ("16/2=8", "dc88361dae57cf82"),
}


@pytest.mark.parametrize(
    ("time", "zone", "number"),
    [
        ("2022-01-12 12:00", "UTC", 207),
        ("2022-03-14 00:30", "America/New_York", 268),
        ("2022-01-12 23:00", "America/Chicago", 207),
        ("2024-03-15 00:00", "Pacific/Kiritimati", 1000),
    ],
)
def test_the_number_is_the_local_date(clock, time, zone, number):
    clock.move_to(datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(zone)))
    assert ask("guess")["number"] == number


def fingerprint(game, lang):
    variant, language = VARIANTS[game], folders.built_in(lang)
    order = schedule.order(game, language, puzzles._answers(variant, language, is_daily=True))
    return " ".join(puzzles.daily(variant, language, 207).answers), sha256(" ".join(order).encode()).hexdigest()[:16]


def test_every_playable_schedule_is_pinned():
    playable = [
        (variant.name, language.code)
        for variant in VARIANTS.values()
        if variant.daily
        for language in Desk.in_memory().languages.all(variant.script)
    ]
    assert {pair: fingerprint(*pair) for pair in playable} == PINNED


@pytest.mark.parametrize(("game", "lang"), PINNED)
@pytest.mark.sampled(3)
def test_every_day_is_as_released_but_for_the_stated_replacements(monkeypatch, game, lang):
    variant, language = VARIANTS[game], folders.built_in(lang)
    released = schedule.order(game, language, puzzles._answers(variant, language, is_daily=True))  # as pinned above
    replacements = wordlists.replacements(language)
    stated = {one.old: one.new for one in replacements}
    assert {one.first for one in replacements} <= {2026}
    # Each day would otherwise read and sort the list anew.
    monkeypatch.setattr(puzzles, "_answers", lambda *_, is_daily: released)
    monkeypatch.setattr(schedule, "order", lambda game, language, answers: answers)
    monkeypatch.setattr(wordlists, "replacements", lambda language: replacements)
    numbers = range(2026 + min(len(released), 5000))
    for number in [*numbers[:: cases(23, 1)], 2025, 2026]:
        before = [released[(number * variant.boards + board) % len(released)] for board in range(variant.boards)]
        expected = before if number <= 2025 else [stated.get(word, word) for word in before]
        assert list(puzzles.daily(variant, language, number).answers) == expected


def test_a_replaced_answer_is_played_until_its_day_with_hints_that_dont_give_it_away(clock):
    variant, language = VARIANTS["wordle"], folders.built_in("en")
    number = schedule.order("wordle", language, wordlists.scheduled(language, 5)).index("spook")
    assert [puzzles.daily(variant, language, day).answers for day in (number, number + 2261)] == [
        ("spook",),
        ("gouda",),
    ]
    clock.move_to(on_day(number))
    ask("guess", "spoon")
    hint = ask("hint")
    assert ("spook" in hint["candidates"], "of our answers" in hint["messages"][-1]) == (True, True)
    assert ("spook" in english().answers, ask("guess", "spook")["status"]) == (False, "won")


def test_no_answer_repeats_until_all_have_had_their_turn():
    words, language = english().answers[:50], folders.built_in("en")
    days = [
        schedule.in_turn(number, 1, language, schedule.order("wordle", language, words))[0] for number in range(100)
    ]
    assert sorted(days[:50]) == sorted(words) != days[:50]
    assert days[50:] == days[:50]
    assert schedule.order("wordle", language, words[::-1]) == days[:50]


def test_sutom_varies_its_length_by_day():
    variant, language = VARIANTS["sutom"], folders.built_in("fr")
    assert {puzzles.daily(variant, language, number).length for number in range(15)} == {6, 7, 8, 9}


def test_a_list_in_order_starts_on_its_day_and_goes_round():
    language, words = folders.built_in("en")._replace(start=100), ["apple", "bread", "grape"]
    days = [
        schedule.in_turn(number, 1, language, schedule.order("wordle", language, words))[0] for number in range(99, 104)
    ]
    assert days == ["grape", "apple", "bread", "grape", "apple"]
    assert str(schedule.day_of(207)) == "2022-01-12"


def test_the_order_is_the_same_on_a_python_with_only_hashlib(monkeypatch):
    language, words = folders.built_in("en"), english().answers
    usual = schedule.order("wordle", language, words)
    monkeypatch.setattr(digests, "_sha256", digests._sha256.__wrapped__)
    for name in ("_sha256", "_sha2"):
        monkeypatch.setitem(sys.modules, name, None)
    assert (digests._sha256(), schedule.order("wordle", language, words)) == (sha256, usual)
