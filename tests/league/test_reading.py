import io
import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import GAMES, SAMPLES, ask, league_results, made_game, on_day, refusal, run

from wordle_desk.core.game import Game, Puzzle
from wordle_desk.core.share import share_text
from wordle_desk.core.text import Translator
from wordle_desk.core.variants import VARIANTS
from wordle_desk.daily.share_text import share_reader
from wordle_desk.daily.share_text.result import Result, grid_of
from wordle_desk.league import chats

EXPECTED = json.loads((SAMPLES / "chat-expected.json").read_text("utf-8"))
CHATS = sorted(path.name for path in SAMPLES.glob("chat-*") if "expected" not in path.name)
GRID = "\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"


def zipped(members):
    with zipfile.ZipFile("chat.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return "chat.zip"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", CHATS)
def test_each_sample_gives_the_expected_results_once(home, name, encoding):
    Path("chat").write_text((SAMPLES / name).read_text("utf-8"), encoding, newline="\r\n")
    assert (ask("league", "add", "chat")["new"], ask("league", "add", "chat")["new"]) == (6, 0)
    assert league_results() == EXPECTED
    assert [b"unfair" in path.read_bytes() for path in (home / "log").iterdir()] == [False, False]


def test_a_whatsapp_zip_with_media_and_attachments():
    chat = (SAMPLES / "chat-whatsapp-ios.txt").read_bytes()
    ask("league", "add", zipped({"_chat.txt": chat, "recipe.txt": "flour " * 5000, "photo.jpg": b"\xff\0" * 100}))
    assert league_results() == EXPECTED


def test_a_slack_zip_names_people_from_its_user_list():
    day = json.loads((SAMPLES / "chat-slack.json").read_text("utf-8"))
    users = [{"id": message["user"], "profile": message.pop("user_profile")} for message in day]
    other = [{"user": "UA", "ts": "1", "text": "Wordle 5 1/6"}]
    members = {"users.json": users, "words/2024-03-24.json": day, "random/2024-03-24.json": other}
    ask("league", "add", zipped({name: json.dumps(value) for name, value in members.items()}), "--chat", "#words")
    assert league_results() == EXPECTED


def test_a_whole_telegram_account_with_forwards_and_namesakes():
    chat = json.loads((SAMPLES / "chat-telegram.json").read_text("utf-8"))
    work = [
        {"from": "Sam", "from_id": "u1", "text": "Wordle 5 2/6"},
        {"from": "Sam", "from_id": "u2", "text": "Wordle 5 3/6"},
        {"from": "Sam", "from_id": "u2", "forwarded_from": "Kim", "text": "Wordle 6 1/6"},
    ]
    Path("result.json").write_text(json.dumps({"chats": {"list": [chat, {"name": "Work", "messages": work}]}}))
    ask("league", "add", "result.json")
    assert league_results() == EXPECTED | {"Sam": {"5": 2}, "Sam (2)": {"5": 3}}


@pytest.mark.parametrize(
    "stamp",
    [
        "24/03/2024, 08:10 - ",
        "3/24/24, 8:10\u202fAM - ",
        "24.03.24, 08:10 - ",
        "24/3/24, 8:10 a.\u00a0m. - ",
        "24/03/2024 à 08:10 - ",
        "2024-03-24 08:10 - ",
        "24.3.2024 klo 8.10 - ",
        "24. 03. 24, 08:10 – ",
        "2024/3/24 上午8:10 - ",
        "2024. 3. 24. 오전 8:10 - ",
        "2024년 3월 24일 오전 8:10 - ",
        "٢٤\u200f/٣\u200f/٢٠٢٤، ٨:١٠ ص - ",
        "2024-03-24, 8 h 10 - ",
        "[3/24/24, 8:10:07\u202fAM] ~\u202f",
        "\u200e[24 Mar 2024 at 08:10:07] ",
        "[08:10, 24/03/2024] ",
    ],
)
def test_any_locales_time_stamp(stamp):
    chat = chats.parse(f"{stamp}Ana: hello\nagain\n{stamp}Ben: Wordle 5 2/6")
    assert [message[:2] for message in chat.messages] == [("Ana", "hello\nagain\n"), ("Ben", "Wordle 5 2/6")]


@pytest.mark.parametrize("heading", ["{}, [24.12.2021 08:01]", "{} — Today at 8:01 AM", "{} — 24/12/2021 08:01"])
def test_messages_copied_from_a_desktop_app(heading):
    run(
        "league",
        "add",
        "-",
        stdin=f"{heading.format('Ann')}\nWordle 5 2/6{GRID}\n\n{heading.format('Bob')}\nWordle 5 4/6",
    )
    assert league_results() == {"Ann": {"5": 2}, "Bob": {"5": 4}}


def read(text):
    return [one[3:5] if isinstance(one, Result) else one.reason for one in share_reader.read("Ana", text, 2000)]


@pytest.mark.parametrize(
    "number", ["1,234", "1.234", "1 234", "1\u202f234", "1\u00a0234", "1'234", "1’234", "1234", "#1234"]
)
def test_numbers(number):
    assert read(f"Wordle {number} 2/6{GRID}") == [(1234, 2)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wordle 5 x/6*", [(5, None)]),
        (f"phew Wordle 1,999 🎉 2/6 at last{GRID} wow", [(1999, 2)]),
        ("Phew! Wordle 2,000 6/6 close one", [(2000, 6)]),
        (f"🎉 1. Wordle 5 2/6{GRID}", [(5, 2)]),
        (f"Bible Wordle 5 2/6{GRID}", [share_reader.OTHER_GAME]),
        (f'I tried "crane"\nWordle 5 2/6{GRID}\n"lucky"', [(5, 2)]),
        ("*Wordle 5 2/6* ⬛🟨⬛⬛⬛ 🟩🟩🟩🟩🟩", [(5, 2)]),
        (f"Wordle 5 2/6{GRID}\n\nWordle 6 2/6{GRID}", [(5, 2), (6, 2)]),
        ("Wordle 5 2/6\n\nConnections\nPuzzle #5\n🟨🟨🟨🟨\n🟩🟩🟩🟩", [(5, 2), share_reader.OTHER_GAME]),
        (f"Wordle 5 2/6{GRID}\n\nI should try the archive some time", [(5, 2)]),
        ("did you really get Wordle 2,000 2/6", [share_reader.IN_PASSING]),
        ("Wordle 5 2/6? Never!", [share_reader.IN_PASSING]),
        (f"> Wordle 5 2/6{GRID}\nWordle 5 4/6", [share_reader.QUOTED, (5, 4)]),
        (f">>> look\nWordle 5 2/6{GRID}", [share_reader.QUOTED]),
        (f"Laughed at “phew\nWordle 2,000 2/6{GRID}”", [share_reader.QUOTED]),
        (f'\u200b❤️\u200b to "Wordle 2,000 2/6{GRID}"', [share_reader.QUOTED]),
        (f"A réagi avec ❤️ à « Wordle 2,000 2/6{GRID} »", [share_reader.QUOTED]),
        ("Liked “Wordle 2,000 2/6\n\n⬛🟨…", [share_reader.QUOTED]),
        (f"#Worldle #5 2/6{GRID}", [share_reader.OTHER_GAME]),
        (f"Taylordle 5 2/6{GRID}", [share_reader.OTHER_GAME]),
        (f"nailed it{GRID}", [share_reader.NO_HEADING]),
        (f"Wordle (ES) #5 2/6{GRID}", [share_reader.OTHER_GAME]),
        ("Wordle 5 2/8", [share_reader.OTHER_GAME]),
        (f"Wordle 5 2/6{GRID}\n💡 1\nArchive", [share_reader.ARCHIVE]),
        (f"Archive June 24, 2021\nWordle 5 2/6{GRID}", [share_reader.ARCHIVE]),
        (f"Wordle Archive 5 2/6{GRID}", [share_reader.ARCHIVE]),
        (f"Wordle 5 2/6{GRID}\nArchive\n\nWordle 6 2/6{GRID}", [share_reader.ARCHIVE, (6, 2)]),
        (f"Wordle 5 3/6{GRID}", [share_reader.CONTRADICTION]),
        (f"Wordle 5 X/6{GRID}", [share_reader.CONTRADICTION]),
        ("Wordle 5 1/6\n🟩🟩🟩🟩⬛", [share_reader.CONTRADICTION]),
        ("Wordle 5 2/6\n⬛🟨⬛⬛⬛\n🟩🟩phew", [(5, 2)]),
        ("Wordle 5 X/6" + "\n⬛🟨⬛⬛⬛" * 5 + "\n🟩🟩⬛🟩", [(5, None)]),
        ("Wordle 5 X/6" + "\n⬛🟨⬛⬛⬛" * 6 + "\n⬛ a black day", [(5, None)]),
        ("Wordle 5 2/6\n⬛🟨⬛⬛⬛\n🟩🟩⬛🟩", [share_reader.CONTRADICTION]),
        ("Wordle 5 3/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩", [share_reader.CONTRADICTION]),
        ("Wordle 5 7/6", [share_reader.CONTRADICTION]),
        ("Wordle 9,999 2/6", [share_reader.FUTURE]),
    ],
)
def test_what_counts(text, expected):
    assert read(text) == expected


@st.composite
def finished_games(draw):
    name, lang = draw(st.sampled_from([*GAMES, ("wordle", "class-3")]))
    variant, length = VARIANTS[name], 5 if lang == "en" else draw(st.integers(4, 11))
    word = st.text("ともどちあ" if name == "kotoba" else "abcd", min_size=length, max_size=length)
    answers = draw(st.lists(word, min_size=variant.boards, max_size=variant.boards, unique=True))
    kind = draw(st.sampled_from(["daily", "daily", "daily", "practice", "challenge"])) if variant.daily else "practice"
    number = draw(st.integers(0, 2000))
    when = on_day(number + draw(st.sampled_from([0, 0, 0, 5])))
    puzzle = Puzzle(
        variant._replace(solves=str.__eq__),
        lang,
        tuple(answers),
        variant.tries,
        kind,
        number if kind == "daily" else None,
    )
    game = Game(
        "",
        puzzle,
        draw(st.sampled_from(["normal", "hard"])),
        hints=(0,) * draw(st.integers(0, 2)),
        begun=when,
        moved=when,
    )
    while not game.over:
        game = game._replace(guesses=(*game.guesses, draw(word | st.sampled_from(answers))))
    return game


@given(finished_games(), st.booleans(), st.booleans(), st.sampled_from([None, Translator({})]))
def test_every_share_text_that_we_write_is_read_back(game, light, high_contrast, say):
    (found,) = share_reader.read("Ana", share_text(game, light, high_contrast, say), 2000)
    puzzle, score = game.puzzle, len(game.guesses) if game.status == "won" else None
    if game.category == "daily":
        assert found == (
            "Ana",
            puzzle.variant.name,
            puzzle.lang,
            puzzle.number,
            score,
            game.mode == "hard",
            grid_of(game.clues),
            "own" if puzzle.is_the_webs_game else None,
        )
    else:
        assert found.reason == (share_reader.ARCHIVE if game.category == "archive" else share_reader.NO_NUMBER)


def test_pasted_text_needs_a_player_and_a_contradiction_is_reported():
    text = share_text(made_game("crane", "crane")) + f"\nWordle 5 3/6{GRID}"
    assert "--player" in run("league", "add", "-", stdin=text).err
    assert "  Ana: Wordle 5 3/6" in run("league", "add", "-", "--player", "Ana", stdin=text).out
    assert league_results() == {"Ana": {"207": 1}}


@pytest.mark.parametrize(
    "data", [b"", b"dear diary", b'{"a": 1}', b"\x89PNG\0\0\0\0\x81", b"PK\x03\x04broken", b"[" * 100_000]
)
def test_what_is_no_chat_is_refused_and_changes_nothing(home, data):
    Path("chat").write_bytes(data)
    assert refusal("league", "add", "chat")["code"] == "bad_file"
    assert not home.exists()


def test_the_size_limit_counts_what_a_zip_unpacks_to_but_not_its_media(monkeypatch):
    monkeypatch.setattr(chats, "LARGEST", 1_000_000)
    chat, padding = (SAMPLES / "chat-whatsapp-android.txt").read_bytes(), b" " * 1_000_000
    Path("chat").write_bytes(chat + padding)
    assert refusal("league", "add", "chat")["code"] == "too_large"
    assert refusal("league", "add", zipped({"chat.txt": chat + padding}))["code"] == "too_large"
    assert (
        len(chats.read(io.BytesIO(Path(zipped({"chat.txt": chat, "film.mp4": padding * 2})).read_bytes())).messages)
        == 11
    )
