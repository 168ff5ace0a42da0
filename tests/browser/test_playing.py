"""The page as a player meets it, by touch at 320 pixels wide."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect
from race_support import at, sent, tally
from support import CASES, MISSES, NOON, answers, ask, league_results, on_day, run

from wordle_desk.core import challenge
from wordle_desk.race import invitation
from wordle_desk.words import catalogues

pytestmark = pytest.mark.usefixtures("ticking")
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
SHARE_SHEET = "navigator.share = async ({text}) => { window.shared = text }"


def code(text):
    return challenge.packed("2" if "\n" in text else "1", text)


def test_the_daily_is_the_apps_and_a_league_counts_its_share_text(phone):
    mum = phone(script=SHARE_SHEET, color_scheme="dark").open()
    assert (mum.page.title(), mum.page.locator("h1").inner_text()) == ("<b>Ours</b>",) * 2
    mum.shows("No. 207 · Wed", "is in the right place.")
    mum.type("zzzzz")
    mum.shows("Not in word list")
    for _ in range(5):
        mum.tap("Delete")
    mum.play("crane", "ultra")
    mum.shows("Brilliant! Solved in 2.", "🔥 1", "Next puzzle in 12 h 00 min")
    mum.tap("Share")
    ask("guess", "crane", "ultra")
    assert mum.message() == mum.page.evaluate("shared") == ask("share")["text"]
    with at("league"):
        run("league", "add", "-", "--player", "Mum", stdin=mum.page.evaluate("shared"))
        assert league_results() == {"Mum": {"207": 2}}


def test_a_race_from_the_app_to_a_phone_and_back_and_on_to_another_phone(phone, host):
    ask("config", "name", "<i>Ana")
    ask("config", "page", host.address)
    ask("guess", "crane", "moist", "ultra")
    invited = ask("race")
    mum = phone()
    mum.page.goto(invited["link"])
    mum.shows("Race with <i>Ana")
    assert mum.rows(".rival") == []
    mum.play("soare")
    assert (mum.rows(".rival"), "MOIST" in mum.page.content()) == ([("", "-YY--")], False)
    mum.play("ultra")
    mum.shows("You beat <i>Ana!", "🔥 1")
    assert [word for word, _ in mum.rows(".board")] == ["SOARE", "ULTRA", "CRANE", "MOIST", "ULTRA"]
    expect(mum.page.get_by_role("button", name="Reply")).to_be_focused()
    mum.tap("Reply")
    mum.sign("Mum")
    reply = mum.message()
    assert reply.startswith("Here is my reply! I solved Wordle 207 in 2.\n")
    assert ask("guess", "--challenge", reply)["rivals"][0]["guesses"] == ["soare", "ultra"]
    assert tally() == {"Mum": (0, 0, 1)}

    dad = phone().open(reply)
    dad.play("crane", "ultra")
    dad.shows("A draw with Mum.")
    assert mum.open(reply).rows(".board") == mum.open().rows(".board")  # her own is no rival


def test_a_word_of_ones_own_from_phone_to_phone_and_to_the_app(phone):
    mum = phone().open()
    mum.tap("Friends")
    mum.tap("Set a word for a friend")
    for label, text in (("The word", "Zzzzzz"), ("A note", "<img src=x> hi"), ("Your name", "Mum")):
        mum.page.get_by_label(label).fill(text)
    mum.tap("Make the link")
    mum.shows("Not in word list")
    mum.page.get_by_label("The word").fill("Puzzle ")
    mum.tap("Make the link")
    invited = mum.message()
    dad = phone().open(invited)
    dad.shows("From Mum", "“<img src=x> hi”")
    dad.play("planet", "puzzle")
    dad.tap("Reply")
    dad.sign("Dad")
    mum.open(reply := dad.message()).shows("Dad found your word in 2.")
    assert (mum.page.locator(".keyboard").count(), "puzzle" in invited.split("#")[1].lower()) == (0, False)

    assert ask("guess", "puzzle", "--challenge", invited)["note"] == "<img src=x> hi"
    mum.tap("Friends")
    mum.tap("Open a friend’s message")
    mum.page.get_by_label("Paste the code").fill(ask("race", "--challenge", invited)["text"])
    mum.tap("Open")
    mum.shows("1. A friend 1/6 · 2. Dad 2/6")

    tablet = phone().open(reply)
    tablet.tap("Show the word")
    tablet.shows("Dad found your word in 2.")


@pytest.mark.parametrize(
    ("puzzle", "typed", "shown"),
    [
        ("entao,termo,pt", "entao", "ENTÃO"),
        ("pöytä,,suomi", "pöytä", "PÖYTÄ"),
        ("žezlo,,sl", "žezlo", "ŽEZLO"),
        ("information,,,0", "information", "INFORMATION"),
    ],
)
def test_each_language_and_length_fits_with_keys_for_thumbs(phone, puzzle, typed, shown):
    mum = phone().open(code(f"{puzzle}\nAna\n!"))
    boxes = mum.page.locator(".key, .tile").evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")
    assert [box for box in boxes if box["left"] < 0 or box["right"] > 320 or box["bottom"] > 568] == []
    keys = [key.bounding_box() for key in mum.page.locator(".key").all()]
    assert (min(key["width"] for key in keys) >= 26, min(key["height"] for key in keys) >= 40) == (True, True)
    mum.play(typed)
    assert mum.rows() == [(shown, "G" * len(typed))]


def test_a_real_keyboard_hard_mode_the_animations_and_a_screen_reader(phone):
    mum = phone(reduced_motion="no-preference").open()
    mum.tap("Settings")
    mum.page.get_by_label("Hard mode").check()
    mum.shows("· hard")
    mum.page.keyboard.press("Escape")
    mum.page.keyboard.type("CRANE\nmoist\n")  # the second while the first turns over
    expect(mum.page.locator("#toast")).to_have_text("Guess must contain R")
    expect(mum.page.locator("#spoken")).to_have_text(
        "C absent, R elsewhere, A elsewhere, N absent, E absent. Guess 2 of 6"
    )
    expect(mum.page.locator(".refused")).to_have_css("animation-name", "shake")
    expect(mum.page.get_by_role("button", name="R, elsewhere")).to_be_visible()
    for key in [*["Backspace"] * 5, *"ultra"]:
        mum.page.keyboard.press(key)
    turning = "dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'})), document.getAnimations()"
    assert mum.page.evaluate(f"({turning}).filter(one => one.animationName === 'turn').length") == 5
    mum.shows("Solved in 2.")
    mum.page.keyboard.press("Enter")
    assert mum.message().startswith("Wordle 207 2/6*")


@pytest.mark.parametrize(
    ("options", "look", "squares"),
    [
        ({"color_scheme": "light"}, "light", "⬜🟨🟨⬜⬜"),
        ({"color_scheme": "dark", "contrast": "more"}, "dark-high-contrast", "⬛🟦🟦⬛⬛"),
    ],
)
def test_it_follows_the_phones_look(phone, options, look, squares):
    mum = phone(**options).open()
    mum.play("crane", "ultra")
    mum.tap("Share")
    assert (mum.page.locator("html").get_attribute("data-look"), squares in mum.message()) == (look, True)


def test_it_speaks_the_phones_language_and_plays_another_daily(phone):
    oma = phone(locale="de-AT").open()
    oma.tap(catalogues.translator("de")("Settings"))
    oma.page.locator("#set-daily").select_option("wordle/de")
    oma.page.locator('[data-key="ü"]').wait_for()
    oma.page.keyboard.press("Escape")
    oma.play(*answers(lang="de"))
    oma.shows("Perfekt!")


def test_a_reload_and_a_second_tab_lose_nothing(phone):
    mum = phone().open()
    mum.play("crane")
    first, mum.page = mum.page, mum.context.new_page()
    mum.open().play("moist")
    expect(first.get_by_role("img", name="M absent, O absent")).to_be_visible()
    mum.page = first
    mum.play("soare")
    assert [word for word, _ in mum.open().rows()] == ["CRANE", "MOIST", "SOARE"]


def test_midnight_moves_it_on_and_a_begun_game_still_counts(phone):
    mum = phone().open()
    mum.context.clock.set_fixed_time(on_day(208))
    mum.shows("No. 208", "A new day")
    mum.play("soare")
    mum.context.clock.set_fixed_time(on_day(209))
    mum.open().tap("Finish it")
    mum.shows("No. 208")
    mum.play("lease")
    mum.tap("Play today’s puzzle")
    mum.shows("No. 209", "🔥 1")
    mum.play(*MISSES)
    mum.shows("The answer was POISE.")
    assert mum.page.locator("dd").all_inner_texts() == ["2", "50", "0", "1"]


def test_races_from_other_days_and_of_the_web_games_word(phone):
    mum = phone()
    mum.open(sent("Ana", "*", now=NOON + timedelta(days=1))).shows("Ana is a day ahead of you")
    mum.open(code("slosh\nBen\n!\n207w")).shows("This may be today’s word in the web game")
    mum.tap("Race now")
    mum.play("slosh")
    mum.open(sent("Cy", "*", number=5)).play("soare")
    mum.tap("Give up")
    mum.tap("Give up")
    mum.shows("Cy wins this one.")
    mum.tap("Reply")
    mum.sign("Mum")
    assert invitation.read(mum.message()).puzzle.number == 5
    assert (mum.open().rows(), "Race" in mum.text()) == ([], False)
    mum.context.clock.set_fixed_time(on_day(208))
    mum.shows("No. 208 · Race with Ana")


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (code("ultra\nAna\n!")[:-2], "mistyped or cut short"),
        ("%E0%A4%A", "mistyped or cut short"),
        (code("ultra\nAna\n!crane"), "could not have been played"),
        (code("ultra crane,dueto,,7"), "needs the desktop game"),
        (code("ultra,,fruit"), "no words in fruit"),
    ],
)
def test_a_code_that_cannot_be_played_gets_a_sentence_and_a_way_on(phone, link, said):
    mum = phone().open(link)
    mum.shows(said)
    assert mum.page.evaluate("localStorage.length") == 1
    mum.tap("Play today’s puzzle")
    mum.shows("No. 207")


@pytest.mark.parametrize("failure", [{"status": 503}, {"body": "<html>Hotel Wi-Fi"}])
def test_a_list_that_fails_to_load_is_tried_again(phone, failure):
    mum = phone()
    mum.page.route("**/5.txt", lambda route: route.fulfill(**failure), times=1)
    mum.open().shows("The words could not be loaded")
    mum.tap("Try again")
    mum.play("ultra")


def test_with_no_storage_and_no_clipboard_it_plays_and_shows_the_text(phone):
    mum = phone(is_plain=True, script=f"{NO_STORAGE}; document.execCommand = () => false").open()
    mum.shows("This browser won’t keep your game")
    mum.play("ultra")
    mum.tap("Share")
    mum.shows("This browser won’t copy it")
    assert mum.message() == "Wordle 207 1/6\n\n🟩🟩🟩🟩🟩\nwordle-desk’s own word"


def test_over_plain_http_it_still_copies(phone):
    mum = phone(is_plain=True).open()
    mum.play("ultra")
    mum.tap("Share")
    mum.shows("Copied.")
    assert mum.page.evaluate("[isSecureContext, !!navigator.clipboard]") == [False, False]


def test_after_one_visit_it_plays_with_the_host_gone(phone, host):
    mum = phone(service_workers="allow").open()
    kept = "async () => (await (await caches.open(location.href)).keys()).map(one => one.url)"
    for _ in range(200):  # the list is the last to be kept
        is_kept = any(url.endswith("/5.txt") for url in mum.page.evaluate(kept))
        if is_kept and mum.page.evaluate("!!navigator.serviceWorker.controller"):
            break
        mum.page.wait_for_timeout(100)
    host.shutdown()
    host.server_close()
    mum.context.new_cdp_session(mum.page).send("Network.clearBrowserCache")
    mum.open(sent("Ana", "crane *")).play("ultra")
    mum.shows("You beat Ana!")


def test_what_the_first_format_stored_opens_whole_and_damage_is_passed_over(phone):
    stored = json.loads((CASES / "page-storage-1.json").read_text("utf-8"))
    stored |= {"wordle-desk/1/game/wordle/en/100": "{", "wordle-desk/1/game/wordle/en/101": "7"}
    mum = phone(script=f"location.host && Object.assign(localStorage, {json.dumps(stored)})").open()
    mum.shows("You beat Ana!", "🔥 2")
    mum.tap("Reply")
    assert invitation.read(mum.message()).name == "Mum"
    mum.open(code("zebra\nDad\n!\nc")).shows("Dad found your word in 1.")
