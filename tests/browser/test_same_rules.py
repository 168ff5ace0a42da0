"""Thousands of cases, made by the rules in Python, give the same results in the page's script."""

import json
import random
from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from link_cases import TABLE, crossed, of_the_table
from support import english, made_game, on_day
from transfer_cases import any_history, spoiled

from wordle_desk.core import challenge, hard_mode
from wordle_desk.core.clues import score
from wordle_desk.core.game import Game, Puzzle
from wordle_desk.core.language import upper
from wordle_desk.core.names import one_line
from wordle_desk.core.schedule import number_on
from wordle_desk.core.share import share_text
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants import TERMO, WORDLE
from wordle_desk.daily import puzzles
from wordle_desk.daily.streak.stats import statistics
from wordle_desk.page import data
from wordle_desk.race import invitation
from wordle_desk.race.deciding import decide
from wordle_desk.race.invitation import Invitation
from wordle_desk.transfer import code as transfer_code
from wordle_desk.transfer import sending
from wordle_desk.words import catalogues, folders, wordlists

MODULES = ["rules/clues", "rules/codes", "rules/days", "rules/deciding", "rules/share", "rules/transfer", "say", "site"]


@pytest.fixture
def in_the_page(phone):
    """Return a function that maps a function of the script over cases. A refusal gives its English text."""

    def results(function, cases, **options):
        return (
            phone(**options)
            .open()
            .page.evaluate(
                f"""async ([names, cases]) => {{
                const js = Object.assign({{}}, ...await Promise.all(names.map(name => import(`./${{name}}.js`))));
                const results = [];
                for (const one of JSON.parse(cases)) {{
                    try {{ results.push(await ({function})(...one)) }}
                    catch (error) {{ if (!error.fields) throw error; results.push(js.reason(error)) }}
                }}
                return results;
            }}""",
                [MODULES, json.dumps(cases)],
            )
        )

    return results


def word(luck, length, letters="abcñ𐐨"):
    return "".join(luck.choices(letters, k=length))


def refusal_of(call, *arguments):
    try:
        call(*arguments)
    except Refusal as refusal:
        return str(refusal)


def test_clues(in_the_page):
    luck = random.Random(1)
    pairs = [[word(luck, length), word(luck, length)] for length in luck.choices(range(4, 12), k=4000)]
    assert in_the_page("js.score", pairs) == [score(*pair) for pair in pairs]


def test_hard_mode(in_the_page):
    luck, cases = random.Random(2), []
    for length in luck.choices([4, 5, 5, 11], k=3000):
        answer, *earlier = (word(luck, length, "abcdef") for _ in range(luck.randint(2, 4)))
        guess = "".join(luck.choice([letter, letter, letter, "a", "z"]) for letter in answer)
        cases.append([guess, [(one, score(one, answer)) for one in earlier]])
    expected = [refusal_of(hard_mode.check, *case, "hard") for case in cases]
    found = in_the_page(
        "(...all) => { const no = js.brokenRule(...all, x => x.toUpperCase()); if (no) throw no }", cases
    )
    assert found == expected
    assert all(any(kind in str(one) for one in expected) for kind in ("None", "must be", "contain", "times"))


def as_in_the_page(game):
    puzzle = game.puzzle
    times = {
        name: {"day": number_on(time), "offset": time.utcoffset() // timedelta(minutes=1)}
        for name, time in (("begun", game.begun), ("moved", game.moved))
        if time
    }
    facts = {"game": puzzle.variant.name, "lang": puzzle.lang, "answer": puzzle.answers[0], "tries": puzzle.tries}
    facts |= {"number": puzzle.number, "web": puzzle.word == "web"}
    played = {"mode": game.mode, "guesses": list(game.guesses), "hints": len(game.hints), "gaveUp": game.gave_up}
    return {"puzzle": facts, **played, **times}


def finished_game(luck):
    variant, lang, length = luck.choice([WORDLE, TERMO]), luck.choice(["en", "pt", "my-list"]), luck.randint(4, 11)
    words, number = [word(luck, length) for _ in range(4)], luck.choice([None, luck.randrange(3000)])
    tries = 6 if number is not None else luck.choice([None, 1, 6, 30])
    puzzle = Puzzle(variant, lang, (words[0],), tries, "challenge" if number is None else "daily", number)
    game = Game("", puzzle.with_web_word(words[0]) if puzzle.is_the_webs_game and luck.random() < 0.5 else puzzle)
    game = game._replace(mode=luck.choice(hard_mode.MODES))
    while not game.over:
        guess = luck.choice(words)
        if not refusal_of(hard_mode.check, guess, game.boards[0], game.mode):
            game = (
                game._replace(gave_up=True) if luck.random() < 0.05 else game._replace(guesses=(*game.guesses, guess))
            )
    return game


def test_codes_both_ways(in_the_page):
    luck, every = random.Random(3), []
    for _ in range(1500):
        game = finished_game(luck)._replace(hints=(0,) * luck.choice([0, 0, 3]))
        name, note = (one_line(word(luck, luck.randrange(most), "aZ é,!🌻א<")) for most in (12, luck.choice([1, 100])))
        every.append(Invitation(game.puzzle, name, note, luck.choice([game, game, None]), luck.choice(["", "r", "c"])))
    every += [Invitation(challenge.puzzle_in(one)) for one in english().answers[::10]]
    expected = [
        vars(sent)
        | {"puzzle": as_in_the_page(Game("", sent.puzzle))["puzzle"], "game": sent.game and as_in_the_page(sent.game)}
        for sent in every
    ]
    messages = [
        [f"> Race me!\n> https://example.org/#{one.code[:30]}\n> {one.code[30:].lower()}. Bye"] for one in every
    ]
    assert in_the_page("text => js.decode(text, js.site.games)", messages) == expected
    assert in_the_page("js.encode", [[one] for one in expected]) == [sent.code for sent in every]


def test_the_same_codes_are_refused(in_the_page):
    luck, codes = random.Random(4), []
    for _ in range(1500):
        text = invitation.to_race(finished_game(luck), "Ana")._text()
        at = luck.randrange(text.index("Ana"), len(text) + 1)
        code = challenge.packed(
            "2", text[:at] + luck.choice([*"!ghur\n7", "", "abca", "abcab"]) + text[at + luck.randrange(2) :]
        )
        codes.append(code if luck.random() < 0.9 else code[: luck.randrange(len(code))])
    guesses = [refusal_of(invitation.read, code) or invitation.read(code).game for code in codes]
    # The app refuses what is not made of letters a step later, once it knows the language.
    expected = [not isinstance(one, str) and (not one or "".join(one.guesses or "a").isalpha()) for one in guesses]
    found = in_the_page("code => js.decode(code, js.site.games)", [[code] for code in codes])
    assert [not isinstance(one, str) for one in found] == expected
    assert 200 < sum(expected) < 1300


def test_dailies(in_the_page, publisher):
    luck, cases, expected = random.Random(5), [], []
    for language in publisher.languages.all("letters"):
        for game in data.dailies(language):
            for number in [0, 204, 2025, 2026, *luck.sample(range(2026, 9000), 250)]:
                cases.append([language.code, game.name, number])
                expected.append(puzzles.daily(game, language, number).answers[0])
    found = in_the_page("async (lang, game, n) => js.answerOn(n, await js.json(`words/${lang}/${game}`))", cases)
    assert found == expected
    assert {one.new for one in wordlists.replacements(folders.built_in("fr"))} & set(found)


@pytest.mark.parametrize("zone", ["America/New_York", "Pacific/Kiritimati", "Asia/Kathmandu"])
def test_the_number_is_the_local_dates(in_the_page, zone):
    times = [datetime(2022, 3, 1, tzinfo=UTC) + timedelta(minutes=397 * step) for step in range(1000)]
    cases = [[time.timestamp() * 1000] for time in times]
    found = in_the_page("time => js.momentAt(new Date(time), js.site.firstDay).day", cases, timezone_id=zone)
    assert found == [number_on(time.astimezone(ZoneInfo(zone))) for time in times]


def test_share_texts(in_the_page):
    luck, cases, expected = random.Random(6), [], []
    for _ in range(1500):
        game, is_light, is_strong = finished_game(luck), luck.random() < 0.5, luck.random() < 0.5
        begun = on_day((game.puzzle.number or 0) + luck.choice([0, 0, 1]))
        game = game._replace(begun=begun, moved=begun + timedelta(days=luck.choice([0, 1, 2])))
        cases.append([as_in_the_page(game), ("light" if is_light else "dark") + "-high-contrast" * is_strong])
        expected.append(share_text(game, is_light, is_strong))
    assert in_the_page("(game, look) => js.shareText(game, js.site.games, js.site.squares[look])", cases) == expected


def test_streaks(in_the_page):
    """Where a game was left unfinished, the page's record is a run of wins, and the app's may have counted past it."""
    luck, cases, expected = random.Random(7), [], []
    guesses = {"w": ["moist", "crane"], "l": ["moist"] * 6, "u": ["moist"]}
    for _ in range(1500):
        days, zones = luck.choices("wwwwwwlu..", k=luck.randrange(12)), luck.choices([0] * 9 + [-8, 11], k=13)
        times = [on_day(200 + at).replace(tzinfo=timezone(timedelta(hours=zone))) for at, zone in enumerate(zones)]
        games = [
            made_game("crane", *guesses[day], number=200 + at, when=times[at])
            for at, day in enumerate(days)
            if day in "wlu"
        ]
        now = times[max(0, len(days) + luck.choice([-1, 0, 1]))]
        stats = statistics(games, "daily", 6, now)
        cases.append([list(map(as_in_the_page, games)), as_in_the_page(made_game("a", "a", when=now))["begun"]])
        expected.append(
            [stats.played, stats.won, stats.streaks.current, None if "u" in days else stats.streaks.longest]
        )
    found = in_the_page("js.statistics", cases)
    figures = [[one["played"], one["won"], one["current"], one["longest"]] for one in found]
    assert [[*one[:3], want[3] and one[3]] for one, want in zip(figures, expected, strict=True)] == expected


def test_every_list_is_whole_and_folds_alike(in_the_page, publisher):
    cases, expected = [], []
    for language in publisher.languages.all("letters"):
        for length in language.lengths:
            words = wordlists.words(language, length)
            some = [*words.answers[::20], *words.guesses[::200]]
            cases.append([language.code, length, [upper(words.spelled(one)) for one in some]])
            expected.append([len(words.guesses), some, cases[-1][2]])
    function = """async (lang, length, typed) => {
        const words = await js.Words.load(lang, () => length), folded = typed.map(words.fold);
        return [words.spellings.size, folded, folded.map(words.shown)];
    }"""
    assert in_the_page(function, cases) == expected


@pytest.mark.parametrize("lang", ["sl", "fr", "ja"])
def test_messages_and_their_plurals(in_the_page, lang):
    template, say = WORDLE.rules[0].template, catalogues.translator(lang)
    cases = [[template, {"tries": tries}] for tries in [*range(1, 305), "∞"]]
    assert in_the_page("js.say", cases, locale=lang) == [say(template, **fields) for _, fields in cases]


def test_what_a_code_opens(in_the_page):
    cases = [*map(of_the_table, TABLE), *crossed()]
    as_json = [
        [link._asdict(), known._asdict() | {"games": [one._asdict() for one in known.games]}] for link, known in cases
    ]
    found = in_the_page("(...given) => Object.values(js.decide(...given)).join('/')", as_json)
    assert found == ["/".join(decide(*case)) for case in cases]


def test_a_transfer_gives_the_apps_figures_and_comes_back_the_same(in_the_page):
    luck = random.Random(8)
    desks = [any_history(luck, luck.choice([4, 12, 40]), 300) for _ in range(300)]
    codes = [transfer_code.write(sending.of(desk.player)) for desk in desks]
    function = """(code, now) => {
        const transfer = js.read(code, now);
        return [js.statistics(transfer.games, now, transfer.figures), js.write(transfer, now)];
    }"""
    found = in_the_page(function, [[code, {"day": 300, "offset": 0}] for code in codes])
    for desk, code, (figures, back) in zip(desks, codes, found, strict=True):
        played, won, (current, longest, _), wins, is_a_lower_bound = desk.record.stats(WORDLE, "en")
        assert figures == {
            "played": played,
            "won": won,
            "wins": [*wins.values()],
            "isALowerBound": is_a_lower_bound,
            "current": current,
            "longest": longest,
        }, code
        assert transfer_code.read(back) == transfer_code.read(code)


def test_no_spoiled_transfer_does_more_than_be_refused_or_read(in_the_page):
    luck = random.Random(9)
    whole = transfer_code.write(sending.of(any_history(luck, 9, 207).player))
    cases = [[spoiled(luck, whole), {"day": 207, "offset": 0}] for _ in range(2000)]
    found = in_the_page("(code, now) => js.write(js.read(code, now), now)", cases)
    read = [one for one in found if one.startswith("games-")]
    assert (len(read) > 100, all("transfer" in one for one in set(found) - set(read))) == (True, True)
    for code in read:
        transfer_code.read(code)
