"""Invitation, race and reply in the app."""

import re

import pytest
from race_support import MISS, at, sent, tally
from support import answers, ask, on_day
from tui_support import click_on, in_loop, new_app, paste, press, screen, settle, text, toast, type_keys

from wordle_desk import qr
from wordle_desk.race import invitation

pytestmark = pytest.mark.usefixtures("ticking")


def beside(app):
    return app.game_screen.trackside.text.plain.split("\n")


@in_loop
async def test_invitation_race_and_reply_between_two_homes(copied):
    async with new_app("crane", "moist", "ultra").run_test() as pilot:
        await settle(pilot)
        await click_on(pilot, "Challenge")
        await press(pilot, *"[b]A", "enter")
        assert (screen(pilot.app), "Can you beat me?" in text(pilot.app)) == ("InvitationScreen", True)
        await press(pilot, "enter", "enter")
        assert copied[0] == copied[1]  # the name is asked for once
    with at("Ben"):
        async with new_app(game="sutom", settings={"marks": True}).run_test() as pilot:
            await press(pilot, "f4")
            await paste(pilot, copied[0].replace("\n", "\r"))
            await type_keys(pilot, "soare\n")
            assert "Race with [b]A" in text(pilot.app)
            assert beside(pilot.app)[:3] == ["[b]A          ", "-- {} {} -- --", "·  ·  ·  ·  · "]
            await type_keys(pilot, "ultra\n")
            for said in (
                "You beat [b]A!",
                "You 1 – 0 [b]A",
            ):
                assert said in text(pilot.app)
            assert all(word in re.sub("[^A-Z]", "", text(pilot.app)) for word in ("SOARECRANE", "ULTRAMOIST"))
            assert (text(pilot.app).count("Skill"), str(pilot.app.focused.label)) == (2, "Reply")
            await press(pilot, "enter", "enter", "right", "enter", "tab")
            assert all(said in text(pilot.app) for said in ("Review · Wordle 207 · [b]A", "▎M▊▎O▊▎I▊▎S▊{T}"))
            await press(pilot, "escape", "escape")
            assert (str(pilot.app.focused.label), "Compare" in text(pilot.app)) == ("Share", True)
    async with new_app(practice=True).run_test() as pilot:
        await settle(pilot)
        await paste(pilot, copied[2])
        await paste(pilot, sent("Cy", "crane soare moist *", challenge=copied[0]))
        assert all(said in text(pilot.app) for said in ("Ben wins this one.", "1. Ben 2/6 · 2. You 3/6 · 3. Cy 4/6"))
    assert tally() == {"Cy": (1, 0, 0), "Ben": (0, 0, 1)}


@pytest.mark.sampled(7)
@pytest.mark.parametrize("size", [(80, 24), (45, 20), (40, 14), (200, 56)], ids=str)
@pytest.mark.parametrize("game", ["wordle", "quarteto", "kotoba", "nerdle"])
@in_loop
async def test_the_rival_covers_nothing_and_the_comparison_has_both_games(game, size):
    miss = MISS.get(game, "crane")
    app = new_app(miss, challenge=sent("Ines", f"{miss} *", game=game))
    async with app.run_test(size=size) as pilot:
        await settle(pilot)
        where, region = app.game_screen.field.layout(app.size, False), app.game_screen.trackside.region
        assert app.screen.region.contains_region(region)
        assert [line for line in beside(app) if line.strip() not in text(app)] == []
        assert ("Ines" in beside(app)[0], "▆" in "".join(beside(app))) == (True, True)
        assert (region.overlaps(where.keyboard), region.overlaps(where.board)) == (False, False)
        for answer in answers(game=game):
            await type_keys(pilot, f"{answer}\n")
        assert all(said in text(app) for said in ("A draw with Ines.", "Reply"))
        assert all(name in app.screen.panel.text.plain for name in ("You ", "Ines "))


@in_loop
async def test_a_word_with_a_note_and_its_reply(copied):
    with at("Ana"):
        async with new_app().run_test() as pilot:
            await type_keys(pilot, ":challenge a friend\n")
            await press(pilot, "enter", *"zebra", "enter", *"Hi[/]", "enter")
    with at("Ben"):
        async with new_app(challenge=copied[0]).run_test() as pilot:
            await settle(pilot)
            assert "Ana: “Hi[/]”" in text(pilot.app)
            await type_keys(pilot, "zebra\n")
            await press(pilot, "enter")
            assert invitation.read(copied[1]).reply
    for name, keys in (("Ana", []), ("Ana’s laptop", ["right", "enter"])):
        with at(name):
            async with new_app(challenge=copied[1]).run_test() as pilot:
                await press(pilot, *keys)
                assert ("Ben found your word in 1." in text(pilot.app), "Reply" in text(pilot.app)) == (True, False)
            assert (tally(), ask("export", "-")["games"]) == ({}, [])


@in_loop
async def test_a_word_that_may_be_the_web_games_is_warned_of_and_that_word_is_fetched_as_usual(web):
    with at("Ana"):
        ask("log", web.word)
        code = ask("race")["code"]
    async with new_app().run_test() as pilot:
        await paste(pilot, code)
        assert "today’s word in the web game" in text(pilot.app)
        await press(pilot, "right", "enter")
        assert (pilot.app.session.puzzle.number, pilot.app.stage.contest, web.requests) == (207, None, [])
    async with new_app(game="termo", settings={"word": "web"}).run_test() as pilot:
        await paste(pilot, code)
        assert (pilot.app.session.puzzle.number, "Race with Ana" in text(pilot.app), len(web.requests)) == (
            207,
            True,
            1,
        )


@in_loop
async def test_a_bad_code_is_refused_and_a_chat_with_a_code_in_it_still_goes_to_the_league():
    code = sent("Ana", "*")
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        await paste(pilot, f"wordle --challenge {code[:-3]}")
        assert (toast(pilot.app), screen(pilot.app)) == ("That challenge code is mistyped or cut short", "LeagueScreen")
        await paste(
            pilot, f"12/01/2022, 08:10 - Ana: Wordle 207 1/6\n12/01/2022, 08:11 - Ana: wordle --challenge {code}"
        )
        assert ("1 new" in toast(pilot.app), tally()) == (True, {})


@in_loop
async def test_rivals_are_listed_opened_renamed_and_removed():
    ask("guess", "ultra", "--challenge", sent("Ann", "crane *"))
    ask("guess", "--challenge", sent("Bob", "*", number=5))
    async with new_app().run_test() as pilot:
        await press(pilot, "f9")
        assert all(said in text(pilot.app) for said in ("You 1 – 0 Ann", "1/6 – 2/6", "not played yet"))
        await press(pilot, "end", "r", *"Mum", "enter")
        assert "You 1 – 0 Mum" in text(pilot.app)
        await press(pilot, "delete", "enter", "enter")
        assert (list(tally()), "This was the puzzle of" in text(pilot.app)) == (["Bob"], True)


@in_loop
async def test_an_invitation_offers_hello_wordl_or_with_a_page_its_link_as_a_qr_code(copied):
    async with new_app("ultra", settings={"name": "Ana"}).run_test() as pilot:
        await type_keys(pilot, ":challenge a friend\n")
        assert all(said in text(pilot.app) for said in ("wordle page --help", "someone else’s site"))
        await press(pilot, "right", "enter")
        assert copied[1] == "https://hellowordl.net/?challenge=dWx0cmE"
        await press(pilot, "f4", "end", "enter", *"a.org", "enter", "escape")
        await type_keys(pilot, ":challenge a friend\n")
        await press(pilot, "right", "enter")
        link = copied[2].split("\n")[2]
        assert link.startswith("https://a.org#2")
        assert [line for line in qr.lines(link) if line not in text(pilot.app)] == []
        await pilot.resize_terminal(40, 14)
        await settle(pilot)
        assert "Make the window at least" in text(pilot.app)


@in_loop
async def test_a_race_that_is_left_open_past_midnight_says_what_it_is():
    async with new_app(challenge=sent("Mum", "crane *")).run_test() as pilot:
        await settle(pilot)
        pilot.app.desk.clock.now = lambda: on_day(208)
        pilot.app.look_around()
        await settle(pilot)
        assert "This was the puzzle of Wed 12 Jan" in text(pilot.app)
        await press(pilot, "right", "enter")
        assert pilot.app.session.puzzle.number == 208


@in_loop
async def test_todays_word_is_shown_in_another_game_only_after_a_warning():
    code = ask("challenge", "ultra")["code"]
    ask("guess", "ultra", "--challenge", code)
    async with new_app().run_test() as pilot:
        for keys, is_shown in ((["enter"], False), (["right", "enter"], True)):
            await paste(pilot, code)
            await press(pilot, *keys)
            assert pilot.app.session.game.over == is_shown


@in_loop
async def test_a_transfer_is_shown_before_it_is_added_and_can_be_undone(copied):
    with at("Ana"):
        ask("config", "page", "https://example.org/")
        async with new_app("ultra").run_test(size=(100, 40)) as pilot:
            await type_keys(pilot, ":move your\n")
            await press(pilot, "right", "enter")
            assert "█" in text(pilot.app)
            await press(pilot, "escape")
            await type_keys(pilot, ":move your\n")
            await press(pilot, "enter")
    async with new_app().run_test() as pilot:
        await paste(pilot, copied[0])
        assert ("The games of Ana." in text(pilot.app), "ULTRA" in text(pilot.app), ask("stats")["played"]) == (
            True,
            False,
            0,
        )
        await press(pilot, "enter")
        assert ask("stats")["current_streak"] == 1
        await press(pilot, "ctrl+z")
        assert ask("stats")["played"] == 0
