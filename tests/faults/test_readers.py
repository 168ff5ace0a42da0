"""Every reader gives a sound value or our own refusal. Each is fed sound input, which is then spoiled a little."""

import io
import json
import re
import zipfile
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import CASES, ROOT, SAMPLES, cases, made_game, refusal
from support import exported as exported_by

from wordle_desk import Desk, coach
from wordle_desk.coach.pattern import read_pattern
from wordle_desk.core import challenge, kana
from wordle_desk.core.clues import score
from wordle_desk.core.game import read_guess
from wordle_desk.core.language import LENGTHS, Words
from wordle_desk.core.share import share_text
from wordle_desk.core.text import Refusal, printable
from wordle_desk.core.typed_clues import check_turns
from wordle_desk.core.variants import VARIANTS, WORDLE
from wordle_desk.daily.records import game_from
from wordle_desk.daily.share_text import share_reader
from wordle_desk.daily.share_text.result import Result
from wordle_desk.decoding import DEEPEST, parse_json
from wordle_desk.league import chats, exported, reading
from wordle_desk.lists import word_file
from wordle_desk.store.home import users_home
from wordle_desk.sync import moving
from wordle_desk.words import folders, wordlists

ENGLISH, MATH, JAPANESE = map(folders.built_in, ("en", "math", "ja"))
WORDS = ["crane", "speed", "moist", "erase"]
COMMON = wordlists.answers(ENGLISH, 5)[::8]
EXPORT = ROOT / "tests/released/1.0/export.json"
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None), max_size=8)
json_values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)


def reads(inputs, examples=100, may_refuse=True):
    """Make a test of a check, which fails too unless a good share of the inputs reached the check's assertions."""

    def make_test(check):
        def test():
            outcomes = Counter()

            @settings(max_examples=cases(50, examples))
            @given(inputs)
            def run(value):
                try:
                    check(value)
                except Refusal:
                    outcomes["refused"] += 1
                else:
                    outcomes["checked"] += 1

            run()
            assert outcomes["checked"] >= outcomes.total() / 10, outcomes
            assert bool(outcomes["refused"]) == may_refuse, outcomes

        return test

    return make_test


@st.composite
def spoiled(draw, sound, signs):
    """A sound text, with up to two slips in it."""
    text = draw(sound)
    for _ in range(draw(st.integers(0, 2))):
        at, slip = draw(st.integers(0, len(text))), draw(st.sampled_from(["", *signs]) | st.characters(codec="utf-8"))
        text = text[:at] + slip + text[at + draw(st.integers(0, 1)) :]
    return text


@st.composite
def spoiled_bytes(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(st.binary(max_size=4)) + data[at + draw(st.integers(0, 4)) :]
    return data


@st.composite
def spoiled_json(draw, path):
    """The file with one value, anywhere in it, replaced, as often as not by one of its own kind."""
    value, slots = json.loads(path.read_text("utf-8")), []

    def collect(inner):
        for key in inner if isinstance(inner, dict) else range(len(inner)) if isinstance(inner, list) else ():
            slots.append((inner, key))
            collect(inner[key])

    collect(value)
    holder, key = slots[draw(st.integers(0, len(slots) - 1))]
    of_its_kind = {int: st.integers(0, 700), bool: st.booleans(), str: st.just(holder[key])}.get(type(holder[key]))
    holder[key] = draw(of_its_kind if of_its_kind is not None and draw(st.booleans()) else json_values)
    return json.dumps(value).encode()


def a_zip():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("a/2024-01-01.json"), '[{"ts": "1", "user": "a"}]', zipfile.ZIP_DEFLATED)
    return data.getvalue()


@st.composite
def share_texts(draw):
    variant = VARIANTS[draw(st.sampled_from(["wordle", "dueto", "kotoba", "sutom"]))]
    words = {"kotoba": ["ともだち", "どうぶつ", "おもちゃ"]}.get(variant.name, WORDS)
    guesses = [*draw(st.lists(st.sampled_from(words[variant.boards :]), max_size=4)), *words[: variant.boards]]
    answers = " ".join(words[: variant.boards])
    return share_text(made_game(answers, *guesses, number=1009, variant=variant, tries=variant.tries))


@reads(spoiled(share_texts(), "0127X/&*,\n 🟩🟨⬛"))
def test_share_text(text):
    results = [found for found in share_reader.read("Ana", text, 2000) if isinstance(found, Result)]
    if not results:
        raise Refusal("skipped", "This reader skips where others refuse")
    (result,) = results
    assert exported._result(result._asdict()) == result
    if result.grid and result.score:
        assert max(map(len, result.clues)) == result.score
        assert [set(board[-1]) for board in result.clues] == [{"G"}] * VARIANTS[result.game].boards


@reads(
    st.sampled_from(sorted(SAMPLES.glob("chat-[dst]*"))).flatmap(spoiled_json)
    | spoiled_bytes((SAMPLES / "chat-whatsapp-ios.txt").read_bytes())
    | st.sampled_from(sorted(CASES.glob("[dti]*-[ec]*"))).map(Path.read_bytes).flatmap(spoiled_bytes)
    | spoiled_json(CASES / "discord-app-summary.json")
    | spoiled_bytes(a_zip())
    | st.binary(),
    300,
)
def test_chats(data):
    chat = chats.read(io.BytesIO(data))
    found = list(reading.results_in(chat, 2000, lambda done, total: None))
    if not found:
        raise Refusal("no_results", "The league refuses such a chat")
    assert all(one.player for one in found if chat.source != chats.PASTE)
    for message in chat.messages:
        assert message.sender == printable(message.sender)
        assert isinstance(message.text, str)


word_lists = st.builds(str.join, st.sampled_from(["\n", ", ", ";", "\t", " "]), st.permutations([*WORDS, "crème"]))


@reads(st.tuples(spoiled(word_lists, '"[]1.#,\n').map(str.encode) | st.binary(), st.booleans()), 300)
def test_word_lists(data_and_layout):
    data, is_a_table = data_and_layout
    if not (words := word_file.parse(data, 5, table=is_a_table).words):
        raise Refusal("bad_file", "`word_file.read` refuses such a list")
    assert [word for word in words if len(word) != 5 or not word.isalpha() or word != word.lower()] == []
    assert len(set(words)) == len(words)


def importing(data):
    """Return the export of a desk that has imported these bytes."""
    desk = Desk.in_memory()
    Path("in.json").write_bytes(data)
    moving.import_file(desk.belongings(), "in.json")
    return exported_by(desk)


EXPORTS = [EXPORT, CASES / "export-10.json"]


@reads(
    st.sampled_from([*EXPORTS, SAMPLES / "web-statistics.json"]).flatmap(spoiled_json)
    | st.sampled_from(EXPORTS).map(Path.read_bytes).flatmap(spoiled_bytes),
    300,
)
def test_imports(data):
    try:
        found = importing(data)
    except Refusal as refused:
        assert refused.code in ("bad_file", "newer_format")
        raise
    for game in map(game_from, found["games"]):
        assert game.puzzle.is_sound() and not game._replace(guesses=game.guesses[:-1], gave_up=False, posted=None).over
    assert importing(json.dumps(found).encode()) == found


SETTINGS = st.permutations(['theme = "light"', "marks = true", "# clé", "motion = false"]).map("\n".join)


@reads(spoiled(SETTINGS, '=\n["#{').map(str.encode) | st.binary(), may_refuse=False)
def test_settings(data):
    users_home().folder.mkdir(exist_ok=True)
    users_home().settings.write_bytes(data)
    before = Desk().settings
    if b'theme = "light"' in data.split(b"\n") and b"\0" not in data:
        assert before.theme == "light"
    Desk().configure("speak", True)
    assert Desk().settings.speak


codes = st.sampled_from(WORDS).map(lambda word: challenge.encode(made_game(word).puzzle))


@reads(spoiled(codes, challenge.DIGITS) | spoiled(codes.map(str.lower), " -\n"))
def test_challenge_codes(code):
    assert challenge.decode(code).answers[0] in WORDS


places = st.sampled_from([".", ".", "a", "e", "[^a]", "[^ec]"])


@reads(st.tuples(spoiled(st.lists(places, min_size=5, max_size=5).map("".join), ".[^]ab"), st.text("sno1", max_size=2)))
def test_patterns(text_and_absent):
    pattern = read_pattern(*text_and_absent, ENGLISH)
    assert len(pattern.fixed) == len(pattern.not_here) in LENGTHS
    assert ENGLISH.alphabet.issuperset("".join([*pattern.fixed, *pattern.not_here, pattern.absent]))
    shape = "".join(fixed or f"[^{others or '#'}]" for fixed, others in zip(*pattern[:2], strict=True))
    present = set("".join(pattern.not_here))
    if not set(pattern.absent) & {*pattern.fixed, *present} and len(pattern.fixed) == 5:
        fitting = [word for word in COMMON if re.fullmatch(shape, word) and present <= set(word)]
        assert list(filter(pattern.matches, COMMON)) == [
            word for word in fitting if not set(word) & set(pattern.absent)
        ]


clues = st.sampled_from(WORDS).map(lambda guess: f"{guess}={score(guess, 'erase')}")


@reads(st.lists(spoiled(clues, "=GY-🟩"), min_size=1, max_size=2))
def test_clues(typed):
    turns = coach.read_turns(typed, WORDLE, ENGLISH)
    check_turns(turns)
    assert len(turns) == len(typed)
    for guess, clue in turns:
        assert (len(guess), ENGLISH.alphabet.issuperset(guess), clue.strip("GY-")) == (len(clue), True, "")


@reads(spoiled(st.sampled_from(wordlists.answers(MATH, 8)[::200]), "0129+-*/="), 300)
def test_equations(text):
    guess = read_guess(text, VARIANTS["nerdle"], MATH)
    VARIANTS["nerdle"].check(guess, Words(MATH))
    left, right = (
        eval(re.sub("[0-9]+", r"Fraction('\g<0>')", side), {"Fraction": Fraction}) for side in guess.split("=")
    )
    assert left == right


@reads(
    spoiled(st.sampled_from(["tomodachi", "shinbun", "kitte", "an'nai", "ドーナツ"]), "kystchnaiu-'"), may_refuse=False
)
def test_romaji(text):
    done, pending = kana.compose(text)
    assert len(pending) <= 3
    assert kana.compose(pending) == ("", pending)
    assert len(done) <= len(kana.hiragana(text))


@given(st.binary() | st.text().map(lambda text: text.encode(errors="replace")))
def test_noise_is_no_export_and_no_code(data):
    for read in (lambda: importing(data), lambda: challenge.decode(data.decode("latin-1"))):
        with pytest.raises(Refusal):
            read()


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
