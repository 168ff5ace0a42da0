"""Each app's export, and who is credited in it. The shapes follow the exporters' own source."""

import io
import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from support import CASES, ask, league_results, on_day, refusal, run

from wordle_desk import decoding
from wordle_desk.league import chats, reading
from wordle_desk.league.chats.stamps import Calendar

GRID = "\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
SUMMARY = "Your group is on a 4 day streak! 🔥 Here are yesterday's results:\n👑 3/6: @Ines @Otto van Berg\nX/6: @Pia"
IN_THE_SUMMARY = {"Ines": {"1486": 3}, "Otto van Berg": {"1486": 3}, "Pia": {"1486": None}}
BOTH = {"Otto": {"1486": 5}, "Ines": {"1486": 3}}
RULE = "=" * 62


@pytest.fixture(autouse=True)
def christmas(clock):
    clock.move_to(on_day(2015))


def add(text, *options):
    return run("league", "add", "-", *options, stdin=text)


@pytest.mark.parametrize(
    ("names", "expected", "said"),
    [
        ("discord-app-summary.json", {"Ines": {"1486": 3}, "Otto": {"1486": 3}, "Pia": {"1486": None}}, "Discord"),
        ("discord-export.txt", {"ines": {"1486": 3}, "otto": {"1486": 4}}, "Discord"),
        ("discord-export.csv", {"otto": {"1486": 5}, "ines": {"1486": 3}}, "Discord"),
        ("discord-export.html", BOTH, "Discord"),
        ("discord-export.html discord-export.csv", BOTH, "0 new"),
        ("telegram-export.html", BOTH, "Telegram"),
        ("imessage-export.txt", {"Otto": {"1486": 5}, "Me": {"1486": 3}}, "iMessage"),
        ("whatsapp-copied.txt", {"Ines": {"1486": 3}, "Otto": {"1486": 5, "1487": 2}}, "WhatsApp"),
        ("discord-copied-with-bot.txt", {"Otto": {"1487": 5}}, "Skipped 1: a bot’s post."),
        ("reaction-quotes-a-grid.txt", {"Ines": {"1486": 2}, "Otto": {"1486": 5}}, "Skipped 1: quoted"),
        ("another-sites-wordle.txt", {"Ines": {"412": 5}}, "another game's result (Latin Wordle 1)"),
        ("other-games.txt", {}, "Skipped 3: another game's result (SUTOM 2, nerdlegame 1)."),
        ("quote-in-a-name.txt", {"Tom 6'2\"": {"1009": 2}, "Pia": {"1009": 1}}, "2 players"),
        ("nickname-1.json nickname-2.json", {"Ines": {"1486": 3, "1487": 5}, "Otto": {"1486": 4}}, "1 new"),
        ("two-results.txt", {"Otto": {"1486": 1}, "Pia": {"1486": 3}}, "wordle league set Otto 1486 4"),
    ],
)
def test_each_case(names, expected, said):
    for name in names.split():
        ran = run("league", "add", CASES / name)
    assert (ran.code, said in ran.out, league_results()) == (0, True, expected)


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("joguei term.ooo #1290 3/6 🔥 2", "term.ooo"),
        ("La palabra del día #1290 4/6", "La palabra del día"),
        ("🙂 Daily Quordle 1267\n4️⃣5️⃣\n⬜⬜🟨⬜⬜ ⬜🟩⬜⬜⬜\n\n⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩", "Quordle"),
        ("Connections\nPuzzle #764\n🟨🟨🟨🟨\n🟪🟦🟦🟦", "Connections"),
        ("Wordle (ES) #1290 4/6", "Wordle (ES)"),
    ],
)
def test_other_games_are_counted_by_name(text, game):
    assert f"Skipped 1: another game's result ({game} 1)." in add(f"14/07/2025, 08:10 - Ines: {text}").out


@pytest.mark.parametrize(
    "stamp",
    [
        "14/07/2025, 08:10 -",
        "14.07.25, 08:10 -",
        "14.07.25 klo 8.10 -",
        "7/15/25, 8:10 AM -",
        "[13/07, 08:10]",
        "[7/14, 8:10 AM]",
    ],
)
def test_words_before_a_heading_count_only_near_its_day(stamp):
    add(f"{stamp} Ines: My Wordle 1,486 2/6\n{stamp} Otto: My Wordle 1,480 2/6{GRID}")
    assert league_results() == {"Ines": {"1486": 2}}


def test_a_chat_with_no_result_is_refused():
    assert "read 1 message, but found no result" in add("14/07/2025, 08:10 - Ines: hello").err


@pytest.mark.parametrize(
    "text",
    [
        f"{RULE}\nGuild: Porch\nChannel: Text / puzzles\n{RULE}\n\n[7/15/2025 7:00 AM] Wordle#2092\n{SUMMARY}\n",
        "AuthorID,Author,Date,Content,Attachments,Reactions\n"
        f'"99","Wordle#2092","2025-07-15T00:30:00+02:00","{SUMMARY}","",""',
        f"Wordle\nAPP\n — 15/07/2025 07:00\n{SUMMARY}",
    ],
    ids=["text", "csv", "copied"],
)
def test_the_discord_apps_summary_is_of_the_day_before(text):
    add(text)
    assert league_results() == IN_THE_SUMMARY


def test_a_summary_with_no_date_or_a_doubtful_one_says_so():
    assert "can be read in two ways" in add(f"Wordle\nAPP\n — 03/04/2025 07:00\n{SUMMARY}").out
    add(SUMMARY, "--number", 1486)
    assert league_results() == IN_THE_SUMMARY
    assert ("taken for yesterday's" in add(SUMMARY).err, list(league_results()["Pia"])) == (True, ["1486", "2014"])


@pytest.mark.parametrize(
    ("stamps", "days"),
    [(["3/4/25", "3/25/25"], [1354]), (["3/4/25", "4/4/25", "5/4/25"], [1384]), (["Yesterday at 8:10 AM"], [2014])],
)
def test_the_order_of_day_and_month_is_told_from_the_whole_chat(stamps, days):
    assert Calendar(stamps, 2015).days(stamps[0]) == days


def test_discords_text_and_copies_credit_no_forward_embed_or_reply():
    add(
        f"{RULE}\nGuild: Porch\nChannel: puzzles\n{RULE}\n\n[7/14/2025 8:10 AM] otto (pinned)\nlook\n\n"
        f"{{Forwarded Message}}\nWordle 1,486 2/6{GRID}\n\n{{Embed}}\nWordle 1,485 1/6\n\n"
        "[7/14/2025 8:11 AM] Tally#1234\nWordle 1,486 1/6\n\n[7/14/2025 8:12 AM] otto\nWordle 1,486 5/6\n"
    )
    add("Pia — 8:10 AM\nhi\n@otto\nWordle 1,486 5/6\nInes — 8:12 AM\nWordle 1,486 3/6")
    assert league_results() == {"otto": {"1486": 5}, "Ines": {"1486": 3}}


def discord_group(name, id, *contents, tag=""):
    """As the exporter minifies it, with no quotes round most attributes."""
    moment = (datetime(2025, 7, 4, 7, tzinfo=UTC) - datetime(2015, 1, 1, tzinfo=UTC)).total_seconds()
    header = f"<span class=chatlog__author title={name.lower()} data-user-id={id}>{name}</span>{tag}"
    header += "<span class=chatlog__timestamp><a href=#x>04/07/2025 09:00</a></span>"
    reply = "<div class=chatlog__reply><div class=chatlog__reply-content>Wordle 1,470 1/6</div></div>"
    messages = "".join(
        f"<div class=chatlog__message-container data-message-id={int(moment * 1000) << 22}>"
        f"{'' if at else reply + header}"
        f'<div class="chatlog__content chatlog__markdown"><span class=chatlog__markdown-preserve>{content}</span>'
        "<span class=chatlog__edited-timestamp>(edited)</span></div></div>"
        for at, content in enumerate(contents)
    )
    return f"<div class=chatlog__message-group>{messages}</div>"


def test_discords_real_html():
    green = "<img loading=lazy class=chatlog__emoji alt=🟩 title=green_square src=https://x/1f7e9.svg>"
    quote = "<div class=chatlog__markdown-quote><div class=chatlog__markdown-quote-content>Wordle 1,471 2/6</div></div>"
    summary = "Here are yesterday&#39;s results:\n4/6: <span class=chatlog__markdown-mention title=sam2>@Sam</span>"
    groups = [
        discord_group("Sam", 1, f"{quote}wow", f"Wordle 1,476 1/6\n\n{green * 5}"),
        discord_group("Sam", 2, "Wordle 1,476 3/6").replace("title=sam", "title=sam2"),
        discord_group("Wordle", 9, summary, tag="<span class=chatlog__author-tag>BOT</span>"),
    ]
    add(f"<!DOCTYPE html><html lang=en><body><div class=chatlog>{''.join(groups)}</div>")
    assert league_results() == {"Sam": {"1476": 1}, "Sam (2)": {"1475": 4, "1476": 3}}
    assert "🟩🟩🟩🟩🟩" in run("league", "today", "--number", 1476).out


def telegram_page(*messages):
    def written(name, text, forwarded=False):
        head = f'<div class="from_name">\n{name}\n</div>' if name else ""
        words = f'<div class="text">\n{text}\n</div>'
        words = f'<div class="forwarded body"><div class="from_name">Kim</div>{words}</div>' if forwarded else words
        date = '<div class="pull_right date details" title="14.07.2025 08:11:00 UTC+00:00">08:11</div>'
        classes = "message default clearfix" + ("" if name else " joined")
        return f'<div class="{classes}"><div class="body">{date}{head}{words}</div></div>'

    return f'<!DOCTYPE html><div class="history">{"".join(written(*one) for one in messages)}</div>'


@pytest.mark.parametrize(
    "given", [["export"], ["export/messages.html", "export/messages2.html", "export/messages10.html"]]
)
def test_telegrams_pages_as_a_folder_or_one_by_one(given):
    pages = {
        "messages.html": [("Otto", "morning"), ("", "Wordle 1,486 5/6"), ("", "Wordle 1,485 1/6", True)],
        "messages2.html": [("Ines via @gif", "<blockquote>Wordle 1,484 1/6</blockquote>Wordle 1,486 3/6")],
        "messages10.html": [("Ines", "Wordle 1,486 6/6")],
    }
    Path("export").mkdir()
    for name, messages in pages.items():
        Path("export", name).write_text(telegram_page(*messages), "utf-8")
    found = ask("league", "add", *given)
    assert (league_results(), len(found["skipped"]), found["conflicts"][0]["other"]) == (BOTH, 2, 6)


def test_imessages_replies_and_reactions():
    add(
        "Jul 14, 2025  8:10:02 AM (Read by you after 1 hour, 49 seconds)\nOtto\nWordle 1,486 5/6\n"
        "Reactions:\nLoved by Me\n"
        "    Jul 14, 2025  8:31:40 AM\n    Ines\n    Wordle 1,486 3/6\n\n"
        "Jul 14, 2025  8:31:40 AM\nInes\nWordle 1,486 3/6\nThis message responded to an earlier message.\n\n"
    )
    assert league_results() == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Ines\nWordle 5 3/6\nOtto\nWordle 6 4/6",
        "<ines> Wordle 5 3/6\n<otto> Wordle 6 4/6",
        "ines:\nWordle 5 3/6\notto:\nWordle 6 4/6",
        "Wordle 5 3/6\nsent 8:10\nWordle 6 4/6",
        "Wordle 5 3/6\nWordle 5 4/6\nWordle 6 4/6",
    ],
)
def test_an_unknown_chat_is_never_taken_for_one_persons(home, text):
    ran = add(text, "--player", "Ana")
    assert (ran.code, "We read WhatsApp" in ran.err, home.exists()) == (1, True, False)
    add(text, "--player", "Ana", "--one-player")
    assert league_results() == {"Ana": {"5": 3, "6": 4}}


def test_one_persons_notes_are_still_read():
    add(f"Monday\nWordle 5 2/6{GRID}\nthat was easy\n\nTuesday\nWordle 6 4/6\nPhew\nWordle 7 6/6", "--player", "Ana")
    assert league_results() == {"Ana": {"5": 2, "6": 4, "7": 6}}


def post(*messages):
    messages = [{"from": name, "from_id": id, "text": text} for name, id, text in messages]
    Path("chat.json").write_text(json.dumps({"type": "group", "messages": messages}))
    return ask("league", "add", "chat.json")


def test_two_people_of_one_name_never_swap_not_even_between_computers(monkeypatch, tmp_path):
    post(("Sam", "u1", "Wordle 1 2/6"), ("Sam", "u2", "Wordle 1 5/6"))
    post(("Sam", "u2", "Wordle 2 5/6"), ("Sammy", "u1", "Wordle 2 2/6"))
    assert league_results() == {"Sam": {"1": 2, "2": 2}, "Sam (2)": {"1": 5, "2": 5}}
    ask("export", "first.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    post(("Sam", "u2", "Wordle 3 5/6"))
    ask("import", "first.json")
    post(("Sam", "u1", "Wordle 3 2/6"))
    assert sorted(set(scores.values()) for scores in league_results().values()) in ([{2}, {5}], [{5}, {2}])
    assert list(map(len, league_results().values())) == [3, 3]


def test_players_from_before_accounts_were_kept_are_known_by_their_results():
    for name, score in (("Sam", 2), ("Sam (2)", 5)):
        add(f"Wordle 1 {score}/6", "--player", name)
    post(("Sam", "u2", "Wordle 1 5/6\nWordle 2 5/6"), ("Sam", "u1", "Wordle 1 2/6"))
    assert league_results() == {"Sam": {"1": 2}, "Sam (2)": {"1": 5, "2": 5}}


@pytest.mark.parametrize(("score", "stands"), [("4", {"1486": 4}), ("x", {"1486": None}), ("none", None)])
def test_a_correction_holds_when_the_chat_is_read_again_and_travels(monkeypatch, tmp_path, score, stands):
    conflict = {"player": "Otto", "game": "wordle", "lang": "en", "number": 1486, "stands": 1, "other": 4}
    assert ask("league", "add", CASES / "two-results.txt")["conflicts"] == [conflict]
    assert "Otto’s result" in run("league", "set", "ot", "1,486", score).err
    ask("league", "rename", "Otto", "Dad")
    assert (ask("league", "add", CASES / "two-results.txt")["conflicts"], league_results().get("Dad")) == ([], stands)
    assert [refusal("league", "set", "Pia", *wrong)["code"] for wrong in ((1, 7), (9999, 3))] == [
        "bad_score",
        "future_puzzle",
    ]
    ask("export", "all.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "other"))
    ask("league", "add", CASES / "two-results.txt")
    assert (
        f"Otto’s Wordle 1,486 is {score}".lower() in run("import", "all.json").out.lower(),
        league_results().get("Dad"),
    ) == (True, stands)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("mac-messages-copied.txt", {"Ines": {"2015": 3, "2016": 4}, "Joss Hale": {"2015": 5}}),
        ("messenger.json", {"Ines": {"2016": 3}, "Joss": {"2016": 4}}),
        ("whatsapp-old-header.txt", {"Ines": {"2015": 3}, "Joss": {"2015": 4}}),
        ("clipped-grid.txt", {"Ines": {"2015": 3}, "Joss": {"2015": 4}}),
        ("own-results-with-remarks.txt", {"Me": {"2001": 4, "2002": 6, "2003": 5, "2004": 3}}),
    ],
)
def test_more_cases(name, expected):
    assert (ask("league", "add", CASES / name, "--player", "Me")["skipped"], league_results()) == ([], expected)
    assert all(one["grid"].endswith("GGGGG") for one in ask("export", "-")["leagues"][0]["results"])


def test_a_macs_copy_may_have_remarks_and_begin_with_no_name():
    out = add("\tWordle 2,013 2/6\n\nInes:\n\ttricky\n\tWordle 2,014 3/6\n\n+44 7700:\n\tyes\nWordle 2,015 4/6").out
    assert (league_results(), "Skipped 1: its sender has no name" in out) == (
        {"Ines": {"2014": 3}, "+44 7700": {"2015": 4}},
        True,
    )


def test_messengers_encrypted_chats_and_its_files_newest_first():
    def post(text, time, name="Zoë"):
        return {"sender_name": name.encode().decode("latin-1"), "content": text, "timestamp_ms": 1798200000000 + time}

    files = [[post("Wordle 2,015 5/6", 9000)], [post("Wordle 2,015 4/6", 5000), post("Wordle 2,015 3/6", 1000)]]
    files[0].append(post("Wordle 2,015 1/6", 0, "Facebook user"))
    for at, messages in enumerate(files, 1):
        Path(f"message_{at}.json").write_text(json.dumps({"messages": messages}))
    ask("league", "add", "message_1.json", "message_2.json")
    add(
        json.dumps(
            {"threadName": "Us", "messages": [{"senderName": "Zoë", "text": "Wordle 2,014 2/6", "timestamp": 1}]}
        )
    )
    assert league_results() == {"Zoë": {"2014": 2, "2015": 3}}


def test_slacks_enterprise_export_names_people_from_the_organisations_list():
    Path("export/teams/porch/words").mkdir(parents=True)
    Path("export/org_users.json").write_text(json.dumps([{"id": "W1", "profile": {"real_name": "Ines"}}]))
    Path("export/teams/porch/users.json").write_text(json.dumps([{"id": "W1"}]))
    day = [{"user": "W1", "ts": "1798200000.1", "text": "Wordle 2,015 3/6"}]
    Path("export/teams/porch/words/2026-12-25.json").write_text(json.dumps(day))
    ask("league", "add", "export", "--chat", "words")
    assert league_results() == {"Ines": {"2015": 3}}


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Phew\nWordle 5 3/6\nOuch\nWordle 6 4/6", ["5", "6"]),
        ("Wordle 5 3/6\nGood Start\n\nWordle 6 4/6\nBad Luck\n\nWordle 7 4/6", ["5", "6", "7"]),
        ("Rotten Wordle 5 3/6\n\nWordle 6 4/6\n\nLatin Wordle 90 4/6", ["5", "6"]),
        ("Monday:\n\tWordle 5 3/6\nTuesday:\n\tWordle 6 4/6", ["5", "6"]),
        ("Tough one, Wordle 2,015 3/6\nWordle 6 4/6", ["6", "2015"]),
        ("Ines:\nso hard\nWordle 5 3/6\n\nOtto:\nnot at all\nWordle 6 4/6", None),
        ("Ines\n\nWordle 5 3/6\n\nOtto\n\nWordle 6 4/6", None),
        ("Ines\nWordle 5 3/6\n\nOtto\nnot bad at all\nWordle 6 4/6", None),
    ],
)
def test_notes_may_have_remarks_but_a_chat_is_not_one_persons(text, numbers):
    add(text, "--player", "Ana")
    assert (list(league_results().get("Ana", ())) or None) == numbers


def test_a_result_that_is_months_from_its_day_counts_and_is_pointed_out_once():
    out = run("league", "add", CASES / "another-sites-number.txt").out
    assert ("Joss posted Wordle 37 2/6 months" in out, out.endswith("wordle league set Joss 37 none\n")) == (True, True)
    assert (league_results()["Joss"]["37"], out.count("months")) == (2, 1)
    assert "months" not in run("league", "add", CASES / "another-sites-number.txt").out


@pytest.mark.parametrize(
    "name",
    [
        "discord-export.txt",
        "imessage-export.txt",
        "discord-copied-with-bot.txt",
        "clipped-grid.txt",
        "mac-messages-copied.txt",
    ],
)
def test_a_chat_that_is_read_in_pieces_is_the_same_chat(monkeypatch, name):
    monkeypatch.setattr(decoding, "_PIECE", 700)
    text = (CASES / name).read_text("utf-8") * 30
    assert chats.read(io.BytesIO(text.encode())).messages == chats.parse(text).messages != []


def test_running_out_of_memory_is_a_clear_error(monkeypatch, home):
    def too_much(*arguments):
        raise MemoryError

    for owner, name in ((reading, "results_in"), (chats, "read")):
        monkeypatch.setattr(owner, name, too_much)
        assert "not enough memory" in refusal("league", "add", CASES / "clipped-grid.txt")["message"]
