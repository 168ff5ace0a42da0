"""Random keys, clicks, pastes and resizes, starting from each screen. Nothing may crash or be lost."""

import random

import pytest
from race_support import sent
from support import SAMPLES, ask, cases
from textual import events
from tui_support import in_loop, new_app, screen, settle

from wordle_desk.core.variants import VARIANTS
from wordle_desk.desk import Desk
from wordle_desk.tui.commands import COMMANDS

ACTIONS = ["palette", *(one.action for one in COMMANDS if one.action != "quit")]
KEYS = [
    *"aeclptin1=ñと",
    "enter",
    "enter",
    "backspace",
    "space",
    "tab",
    "up",
    "down",
    "left",
    "right",
    "pageup",
    "end",
    "delete",
]
SHORTCUTS = ["escape", *(one.keys for one in COMMANDS if one.keys and one.action != "quit")]
PASTES = ["crane", "[/b]\x1b", "Wordle 5 3/6", "crane=-Y--G", "wordle --challenge 1", "🟩" * 5, "\r", "x" * 5000]
PASTES += [sent("[/b]", "crane *"), sent("Bo", "*", game="quarteto")]
SIZES = [(80, 24), (40, 14), (20, 5), (3, 2), (130, 50), (67, 21)]


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.sampled(5)
@in_loop
async def test_random_use(action, request):
    luck = random.Random(f"{action}{request.config.getoption('--random-use')}")
    ask("league", "add", SAMPLES / "chat-slack.json")
    game = "wordle" if action in ("review", "helper") else luck.choice(list(VARIANTS))
    app = new_app(game=game, practice=True, settings={"motion": luck.random() < 0.3})
    if action in ("review", "share"):
        app.session.guess(app.session.puzzle.answers[0])
        if not app.session.game.over:
            app.session.give_up()
    seen = {}
    async with app.run_test() as pilot:
        await pilot.pause()
        await app.run_action(action)
        for _ in range(cases(12, 45)):
            await pilot.pause(0)
            step = luck.random()
            if step < 0.55:
                key = luck.choice(KEYS)
                app.post_message(events.Key(key, key if len(key) == 1 else None))
            elif step < 0.62:
                app.post_message(events.Key(luck.choice(SHORTCUTS), None))
            elif step < 0.7:
                app.post_message(events.Paste(luck.choice(PASTES)))
            elif step < 0.78:
                await pilot.resize_terminal(*luck.choice(SIZES))
            elif step < 0.85:
                for key in [*app.session.words.guesses[luck.randrange(200)], "enter"]:
                    app.post_message(events.Key(key, key if len(key) == 1 else None))
            else:  # anywhere but the last line, which has Quit
                await pilot.click(offset=(luck.randrange(app.size.width), luck.randrange(app.size.height - 1)))
            now = app.session.game
            assert now.guesses[: len(seen.get(now.id, ()))] == seen.get(now.id, ())
            assert len(now.guesses) <= (now.puzzle.tries or 999)
            seen[now.id] = () if now.logged else now.guesses
        await settle(pilot)
        await pilot.press(*["escape"] * len(app.screen_stack))
        assert screen(app) == "GameScreen"
    history = Desk(print).history
    assert all(history.game(id).guesses[: len(guesses)] == guesses for id, guesses in seen.items() if guesses)
