"""Families and streaks over several days, and what a small screen or a bad connection does to the page."""

import json
import shutil

import pytest
from phones import Phone, hosting
from playwright.sync_api import expect
from race_support import sent
from support import MISSES, ROOT, answers, ask, made_game, on_day, run

from wordle_desk import Desk
from wordle_desk.lists.own_lists import OwnList
from wordle_desk.page import published, site
from wordle_desk.web import figures

pytestmark = pytest.mark.usefixtures("ticking")


def answer(day):
    return Desk.in_memory(lambda: on_day(day)).open().puzzle.answers[0]


def at_time(day, *phones):
    for one in phones:
        one.context.clock.set_fixed_time(on_day(day))


def message_of(one, label, name):
    one.tap(label)
    if one.page.locator("dialog input").count():
        one.sign(name)
    return one.message()


def places(text):
    """Return who has which place, with the reader's own name for "You"."""
    return next(line for line in text.splitlines() if line.startswith("1. "))


def streak(one):
    return int(one.open().page.locator(".caption [role=img]").inner_text().split()[1])


def test_a_family_of_three_over_three_days(phone, clock):
    """Mum is in Auckland, 13 hours ahead. Dad is in Los Angeles, 8 behind. Ana has the app, at UTC."""
    mum, dad = phone(timezone_id="Pacific/Auckland"), phone(timezone_id="America/Los_Angeles")
    ask("config", "name", "Ana")
    for day in (207, 208, 209):
        at_time(day - 0.25, mum, dad)  # 19:00 for Mum, and still the evening before for Dad
        mum.open().play(*MISSES[: day - 206], answer(day))
        invited = message_of(mum, "Challenge a friend", "Mum")
        dad.open(invited).shows("Mum is a day ahead")

        clock.move_to(on_day(day + 0.497))  # Ana begins at 23:55, and opens the link again after midnight
        ask("guess", "salet", "--challenge", invited)
        clock.move_to(on_day(day + 0.502))
        assert ask("guess", "reast", answer(day), "--challenge", invited)["score"] == 3
        anas = ask("race", "--challenge", invited)["link"]

        at_time(day + 0.83, mum, dad)  # 23:55 for Dad, who opens Ana's reply before Mum's invitation
        dad.open(anas).play("raile")
        at_time(day + 0.84, mum, dad)
        dad.open(invited).open(invited).play(*MISSES[: 209 - day], answer(day))
        dads = message_of(dad, "Reply", "Dad")

        mum.open(dads).open(anas).open(dads)
        seen = {"Mum": mum.text(), "Dad": dad.open(anas).text(), "Ana": run("guess", "--challenge", dads).out}
        results = {frozenset(places(text).replace("You", name).split(" · ")) for name, text in seen.items()}
        scores = {"Mum": day - 205, "Ana": 3, "Dad": 211 - day}
        place = {name: 1 + sum(other < score for other in scores.values()) for name, score in scores.items()}
        assert results == {frozenset(f"{place[name]}. {name} {score}/6" for name, score in scores.items())}
    assert [streak(mum), streak(dad), ask("stats")["current_streak"]] == [3, 3, 3]


def test_a_streak_of_400_goes_to_a_phone_and_another_and_comes_back_as_403(phone, host, clock):
    clock.move_to(on_day(600))
    Desk().history.merge(
        [made_game("crane", "moist", "crane", number=n) for n in range(201, 601)], lambda _, game: game
    )
    ask("config", "page", host.address)
    first, second = phone(now=on_day(600)), phone(now=on_day(603))
    first.open(ask("transfer")["link"]).shows("Wordle: 400 days, and a streak of 400.")
    assert "CRANE" not in first.text()
    first.tap("Add these games")
    first.tap("Undo")
    expect(first.page.locator(".caption [role=img]")).to_have_count(0)
    first.open(ask("transfer")["link"]).tap("Add these games")
    first.shows("400 games added. Your streak is 400.", "Send yourself a link")
    for day in (601, 602, 603):
        at_time(day, first)
        first.open().play("soare", "roate", answer(day))
    first.tap("Statistics")
    moved = message_of(first, "Move your streak", "")

    second.open().tap("Statistics")  # as on a home screen, where no link opens
    second.tap("Add games from elsewhere")
    second.page.locator("dialog textarea").fill(moved)
    second.tap("Open")
    second.tap("Add these games")
    second.open(moved).shows("Everything in it is already here")
    second.open().tap("Statistics")
    clock.move_to(on_day(603))
    assert "Your streak is 403." in run("import", "-", stdin=message_of(second, "Move your streak", "")).out
    assert (streak(second), ask("stats")["distribution"]["3"], ask("guess")["guesses"][0]) == (403, 3, "soare")


def test_a_streak_that_came_alone_claims_no_other_figure(phone):
    figures.import_typed(Desk().record, figures.Typed(104), 206)
    mum = phone().open(ask("transfer")["code"])
    mum.shows("From the web game: a streak of 104.")
    mum.tap("Add these games")
    mum.open().tap("Statistics")
    assert mum.page.locator("dialog dd").all_inner_texts() == ["104+", "–", "104", "104+"]


def test_what_2_0_stored_and_sent_opens_whole(phone):
    stored, transfers = (
        json.loads((ROOT / "tests/released/2.0" / name).read_text("utf-8"))
        for name in ("page-storage.json", "transfers.json")
    )
    mum = phone(now=on_day(1010), script=f"location.host && Object.assign(localStorage, {json.dumps(stored)})")
    assert streak(mum) == 539
    for code, stats in transfers.items():
        new = phone(now=on_day(1010))
        new.open(code).tap("Add these games")
        assert streak(new) == stats["current_streak"]


def test_a_result_outlasts_midnight_and_past_days_can_be_shared(phone):
    mum = phone().open()
    mum.play("soare")
    at_time(208, mum)
    mum.play(answer(207))
    mum.page.wait_for_timeout(1300)
    mum.shows("Solved in 2.", "ULTRA adj.")
    mum.tap("Play today’s puzzle")
    mum.shows("No. 208")
    mum.play("soare")
    at_time(211, mum)
    mum.shows("No. 211")
    mum.tap("Statistics")
    mum.tap("Past days")
    mum.page.locator(".days button").tap()
    mum.tap("Share")
    assert mum.message().startswith("Wordle 207 2/6\n")


def test_a_race_link_left_open_past_midnight_says_what_it_is(phone):
    mum = phone().open(sent("Ana", "crane *"))
    at_time(208, mum)
    mum.shows("This was the puzzle of Wed", "Play today’s puzzle")
    assert "A new day" not in mum.text()


def test_a_link_carries_only_its_code_and_a_name_is_never_blank(phone, host):
    mum = phone()
    mum.page.goto(f"{host.address}?fbclid=abc#_=_")
    mum.shows("No. 207")
    mum.page.goto(f"{host.address}?fbclid=abc#{ask('challenge', 'zebra')['code']}")
    mum.shows("A challenge")
    mum.play("zebra")
    mum.tap("Share")
    shared = mum.message()
    mum.tap("Reply")
    mum.sign(" ")
    mum.shows("Type your name")
    mum.sign("Mum")
    reply = mum.message()
    assert [text.splitlines()[-1].partition("#")[0] for text in (shared, reply)] == [host.address] * 2
    assert ask("guess", "--challenge", reply)["status"] == "watching"
    dad = phone().open(reply)
    dad.shows("That shows the word.")
    dad.page.keyboard.press("Enter")
    assert "ZEBRA" not in dad.text().replace("\n", "")


def test_todays_word_is_shown_in_another_game_only_after_a_warning(phone):
    mum, word = phone(now=on_day(187)), ask("challenge", *answers())["code"]
    mum.open(word).play(*answers())
    at_time(207, mum)
    assert mum.open(sent("Ana", "crane *")).rows() == []
    mum.open(word).shows("could give away a daily word")
    mum.tap("Show the word")
    mum.shows("Solved in 1.")


def test_a_first_visit_names_the_words_language_and_leaves_the_row_in_view(phone):
    oma = phone(locale="de-DE", size=(568, 320)).open()
    oma.shows("Das Wort ist auf English.")
    row, rules = (oma.page.locator(one).first.bounding_box() for one in (".mine .row", "#first-time"))
    assert row["y"] + row["height"] <= rules["y"]
    oma.tap("Auf Deutsch spielen")
    expect(oma.page.locator('[data-key="ü"]')).to_be_visible()
    oma.tap("Schließen")
    oma.play(*answers(lang="de"))
    expect(oma.page.locator(".result .main")).to_be_in_viewport()


def test_keys_after_help_and_a_double_tap_and_what_a_screen_reader_hears(phone):
    mum = phone().open()
    mum.page.keyboard.type("soare")
    mum.page.locator("#help").focus()
    mum.page.keyboard.press("Enter")
    expect(mum.page.get_by_label("Example")).to_have_count(2)
    mum.page.keyboard.press("Escape")
    expect(mum.page.locator("#help")).not_to_be_focused()
    mum.page.keyboard.press("Enter")
    mum.page.keyboard.press("Enter")
    expect(mum.page.locator("#spoken")).to_contain_text("Guess 2 of 6")
    assert (mum.page.locator("#toast").inner_text(), mum.page.get_by_label("Your game, 5 letters").count()) == ("", 1)
    mum.open(ask("challenge", "zebra")["code"]).play("soare")
    mum.tap("Give up")
    mum.tap("Give up")
    expect(mum.page.locator("#spoken")).to_contain_text("The answer was ZEBRA.")


def test_a_chat_apps_browser_is_told_apart(phone):
    phone(user_agent="Mozilla/5.0 (iPhone) Instagram 300").open().shows("open the link in your usual browser")


def write_site(folder, *codes, title=None, words=()):
    desk = Desk.in_memory()
    if words:
        desk.lists.save(OwnList("ours", list(words), [], 207))
    published.write(folder, site.build(site.languages(desk.languages, "en", codes), title))


@pytest.fixture
def own_host(tmp_path, chromium):
    """A host that a test may change, and a phone that visits it with a service worker."""
    with hosting(tmp_path / "host") as server:
        visitor = Phone(chromium, server.address, service_workers="allow")
        yield tmp_path / "host/family/play", visitor
        visitor.context.close()


def test_a_player_keeps_their_daily_and_two_sites_keep_their_own_lists_apart(own_host):
    folder, mum = own_host
    write_site(folder, "ours", "en", words=["apple"])
    write_site(folder.with_name("other"), "en", "ours", words=["lemon"])
    mum.open().play("apple")
    mum.page.evaluate("localStorage.setItem('wordle-desk/1/settings', JSON.stringify({daily: 'wordle/ours'}))")
    mum.address = mum.address.replace("play", "other")
    assert mum.open().rows() == []
    mum.page.evaluate("localStorage.removeItem('wordle-desk/1/settings')")
    mum.open().play(answer(207))
    write_site(folder.with_name("other"), "es", "en", title="New")
    mum.open().shows("New", "Solved in 1.")
    assert "no longer has es" in run("page", folder.with_name("other"), "--lang", "en").err


def test_an_upgrade_is_whole_or_not_at_all_and_an_error_page_is_never_kept(own_host):
    folder, mum = own_host
    write_site(folder, "en", title="Old")
    mum.open().page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    update = "navigator.serviceWorker.ready.then((one) => one.update().catch(() => null)).then(() => null)"
    write_site(folder, "en", title="New")
    whole = (folder / "ui/boards.js").read_bytes()
    (folder / "ui/boards.js").write_text("<h1>Back soon</h1>")
    mum.open().page.evaluate(update)
    mum.page.wait_for_timeout(1000)
    mum.open().shows("Old")
    (folder / "ui/boards.js").write_bytes(whole)
    mum.page.evaluate(update)
    mum.shows("New")
    for path in folder.rglob("*.*"):
        path.write_text("<h1>Back soon</h1>")
    mum.open().play("soare")
    shutil.rmtree(folder)
    mum.context.set_offline(True)
    mum.open().play(answer(207))
    mum.shows("New", "Solved in 2.")


def test_what_1_2_stored_of_a_sites_own_list_opens_whole(own_host):
    folder, mum = own_host
    write_site(folder, "ours", words=["apple"])
    moment = {"day": 206, "offset": 0}
    puzzle = {"game": "wordle", "lang": "ours", "answer": "apple", "tries": 6, "number": 206, "web": False}
    game = {"puzzle": puzzle, "mode": "normal", "guesses": ["apple"], "hints": 0, "gaveUp": False}
    stored = json.dumps(game | {"begun": moment, "moved": moment})
    mum.open().page.evaluate("(game) => localStorage.setItem('wordle-desk/1/game/wordle/ours/206', game)", stored)
    assert streak(mum) == 1
