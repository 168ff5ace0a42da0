"""Every reader gives a value or our own refusal, whatever it is fed."""

import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CASES, ROOT, SAMPLES, refusal

from wordle_desk.core import challenge, kana
from wordle_desk.core.game import read_guess
from wordle_desk.core.language import Words
from wordle_desk.core.pattern import Pattern, check_turns, read_pattern
from wordle_desk.core.share import share_text
from wordle_desk.core.stats import Baseline, statistics
from wordle_desk.core.text import Refusal, printable
from wordle_desk.core.variants import VARIANTS, WORDLE
from wordle_desk.decoding import DEEPEST, parse_json
from wordle_desk.league import chats, reading, share_reader
from wordle_desk.league.model import Result
from wordle_desk.play import advice
from wordle_desk.play.desk import local_now
from wordle_desk.play.sync import transfer
from wordle_desk.storage import export, paths, word_file, wordlists
from wordle_desk.storage import settings as user_settings

ENGLISH, MATH, JAPANESE = map(wordlists.language, ("en", "math", "ja"))
EXPORT = ROOT / "tests/released/1.0/export.json"
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None), max_size=8)
json_values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def texts(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=25).map("".join)


@st.composite
def spoiled_bytes(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=4)) + data[at + draw(st.integers(0, 4)) :]
    return data


@st.composite
def spoiled_json(draw, path):
    """The file with one value, anywhere in it, replaced."""
    value, slots = json.loads(path.read_text("utf-8")), []

    def collect(inner):
        for key in inner if isinstance(inner, dict) else range(len(inner)) if isinstance(inner, list) else ():
            slots.append((inner, key))
            collect(inner[key])

    collect(value)
    holder, key = slots[draw(st.integers(0, len(slots) - 1))]
    holder[key] = draw(json_values)
    return json.dumps(value).encode()


def a_zip():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("a/2024-01-01.json"), '[{"ts": "1", "user": "a"}]', zipfile.ZIP_DEFLATED)
    return data.getvalue()


@given(
    texts(
        "Wordle ",
        "Dueto ",
        "Kotoba ",
        "ES ",
        "1,009 ",
        "5 ",
        "2/6",
        "X&3/7",
        "0/12",
        "\n",
        "🟩🟩🟩🟩🟩",
        "⬛🟨",
        "Archive",
        " ",
    )
)
def test_share_text(text):
    for found in share_reader.read("Ana", text, 2000):
        assert isinstance(found, share_reader.Skipped) or export._result(found._asdict()) == Result(*found)


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(SAMPLES.glob("chat-[dst]*"))).flatmap(spoiled_json)
    | spoiled_bytes((SAMPLES / "chat-whatsapp-ios.txt").read_bytes())
    | st.sampled_from(sorted(CASES.glob("[dti]*-[ec]*"))).map(Path.read_bytes).flatmap(spoiled_bytes)
    | spoiled_json(CASES / "discord-app-summary.json")
    | spoiled_bytes(a_zip())
    | st.binary()
)
def test_chats(data):
    with suppress(Refusal):
        chat = chats.read(io.BytesIO(data))
        assert all(one.player for one in reading.results_in(chat, 2000, print) if chat.source != chats.PASTE)
        for message in chat.messages:
            assert message.sender == printable(message.sender)
            assert isinstance(message.text, str)


@settings(max_examples=300)
@given(
    texts("apple", "Word", "\n", ",", ";", '"', " ", "[", "]", "1.", "#", "é", "\t").map(str.encode) | st.binary(),
    st.booleans(),
)
def test_word_lists(data, table):
    with suppress(Refusal):
        assert all(len(word) == 5 and word.isalpha() for word in word_file.parse(data, 5, table=table).words)


@settings(max_examples=300)
@given(spoiled_json(EXPORT) | spoiled_json(SAMPLES / "web-statistics.json") | st.binary())
def test_imports(data):
    try:
        found = transfer.read(data, local_now())
    except Refusal as refused:
        assert refused.code in ("bad_file", "newer_format")
        return
    games, baseline = ([], found) if isinstance(found, Baseline) else found[:2]
    assert statistics(games, "daily", 6, local_now(), baseline).played >= 0
    assert all(share_text(game) for game in games if game.over)


@given(texts('theme = "light"', "marks", "=", "\n", "[", '"', "true", "#", "{").map(str.encode) | st.binary())
def test_settings(data):
    paths.home().mkdir(exist_ok=True)
    paths.settings().write_bytes(data)
    assert user_settings.load(len).theme in ("dark", "light")
    user_settings.save({"speak": True}, len)
    assert user_settings.load(len).speak


@given(st.text() | st.text(challenge._DIGITS, min_size=10).map("1".__add__))
def test_challenge_codes(code):
    with pytest.raises(Refusal):
        challenge.decode(code)


@given(texts(*".[^]ab"), st.text(max_size=3))
def test_patterns(text, absent):
    with suppress(Refusal):
        pattern = read_pattern(text, absent, ENGLISH)
        assert isinstance(pattern, Pattern)
        assert pattern.matches("a" * len(pattern.fixed)) in (True, False)


@given(st.lists(texts("crane", "speed", "=", "G", "Y", "-", "🟩", "GY-", "--"), max_size=3))
def test_clues(typed):
    with suppress(Refusal):
        turns = advice.read_turns(typed, WORDLE, ENGLISH)
        check_turns(turns)
        assert all(len(guess) == len(clue) and not clue.strip("GY-") for guess, clue in turns)


@settings(max_examples=300)
@given(st.text("0129+-*/=", min_size=6, max_size=8) | st.text())
def test_equations(text):
    with suppress(Refusal):
        guess = read_guess(text, VARIANTS["nerdle"], MATH)
        VARIANTS["nerdle"].check(guess, Words(MATH, (), ()))
        assert guess.count("=") == 1


@given(texts(*"kystchnaiu-'とド"))
def test_romaji(text):
    done, pending = kana.compose(text)
    assert len(pending) <= 3
    assert kana.compose(pending) == ("", pending)
    assert len(done) <= len(kana.hiragana(text))


def test_nesting_has_a_limit():
    assert parse_json("[" * DEEPEST + "]" * DEEPEST)
    for depth in (DEEPEST + 1, 100_000):
        with pytest.raises(Refusal, match="nested"):
            parse_json("[" * depth + "]" * depth)


@pytest.mark.parametrize("command", [["import"], ["lang", "add", "big"], ["league", "add"], ["solve", "--against"]])
def test_size_has_a_limit(home, command):
    with Path("huge").open("wb") as file:
        file.truncate(chats.LARGEST + 1)  # the largest limit; on Windows it is not sparse
    assert refusal(*command, "huge")["code"] == "too_large"
    Path("huge").unlink()
    assert "No such file" in refusal(*command, "missing")["message"]
    assert not home.exists()


@pytest.mark.parametrize(
    "command", [["guess"], ["find"], ["hint"], ["review"], ["challenge"], ["guess", "--challenge"]]
)
def test_huge_arguments_get_a_short_refusal(command):
    assert len(refusal(*command, "a=" * 500_000)["message"]) < 200
