"""Whatever a player meets in a game can be translated, and is."""

import ast
import pickle
import re
from string import Formatter

import pytest
from babel import Locale
from messages import LANGUAGES, catalogue, templates, to_translate
from support import MISSES, run

from wordle_desk.core.text import Phrase, Refusal, Translator, dates
from wordle_desk.tui.widgets import calendar
from wordle_desk.words import catalogues


def test_no_message_is_put_together_before_it_is_translated():
    built = (ast.JoinedStr, ast.BinOp)
    assert [f"{file}:{text.lineno}" for file, text in templates() if isinstance(text, built)] == []


def fields(template):
    return {{"nth": "n"}.get(name, name) for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_catalogue_has_every_message_with_its_fields(lang):
    texts = catalogue(lang)
    assert set(texts) == to_translate()
    assert {english: fields(text) for english, text in texts.items()} == {one: fields(one) for one in texts}
    names = dates.MONTHS, dates.SHORT_MONTHS, dates.SHORT_WEEKDAYS, calendar.WEEKDAYS
    assert [len(texts[name].split()) for name in names] == [12, 12, 7, 7]


@pytest.mark.parametrize("lang", ["en", *LANGUAGES])
def test_plurals_follow_the_unicode_rules(lang):
    locale, say = Locale(lang), catalogues.translator(lang)
    counts = range(250)
    forms = [form for form in ("one", "two", "few", "other") if form in set(map(locale.plural_form, counts))]
    assert [forms[say.plural_form(count)] for count in counts] == list(map(locale.plural_form, counts))
    specs = (spec for text in map(say, to_translate()) for _, _, spec, _ in Formatter().parse(text) if spec)
    assert {spec.count("|") + 1 for spec in specs if "|" in spec} <= {len(forms)}


def test_a_phrase_is_english_text_that_a_translator_says_again():
    inner = Phrase("{n:,} {n:game|games}", n=2000)
    phrase = pickle.loads(pickle.dumps(Phrase("Took {what} from {name}", what=inner, name="{n}")))
    german = {"1,000.5": "1.000,5", inner.template: "{n:,} {n:Spiel|Spiele}", phrase.template: "{what} von {name}"}
    assert (phrase, Translator(german)(phrase)) == ("Took 2,000 games from {n}", "2.000 Spiele von {n}")
    assert Translator(german).refusal(Refusal("code", phrase)) == "2.000 Spiele von {n}"
    assert [Phrase("{n} {n:try|tries}", n=n) for n in (0, 1, "∞")] == ["0 tries", "1 try", "∞ tries"]


def test_a_refusal_is_in_the_language_of_the_messages():
    run("config", "ui_lang", "auto")
    assert run("share", "--lang", "de").err == catalogues.translator("de")("Finish the game first") + "\n"
    run("config", "ui_lang", "es")
    assert run("share").err == "Termina primero la partida\n"
    assert run("share", "--json").json["error"] == {"code": "not_finished", "message": "Termina primero la partida"}


GAME = "--challenge 13SVBYS3TYC2ZKM5"
COMMANDS = f"""share; review; guess a; guess zzzzz; guess --give-up; guess --number 9999999; guess --number -1
    guess --game absurdle --number 1; guess --game kotoba --lang es; guess --length 4 --lang es; guess --challenge 1
    guess --game quarteto --tries 2; guess --game dueto --hard; challenge crane moist; challenge zzzzz
    guess crane --hard {GAME}; guess moist {GAME}; guess --ultra {GAME}; hint --all {GAME}; guess --give-up {GAME}
    review {GAME}; share {GAME}; stats; stats --practice; today; hint crane=-Y--G; hint crane=GGGGY; hint crane=GG
    hint crane; hint crane=zzzzz; hint qqqqq=GGGGG; review crane crane crane; review crane abc; hint --game kotoba
    config speak on; guess {MISSES[0]}; play; config theme 1"""
# Names, what is typed, and anything of five letters, which may be a guess.
NOT_PROSE = re.compile(
    r"Wordle( \w+)?| EN\b|Jarvis|Sutom|Termo|Dueto|Quarteto|Kotoba|(Mini )?Nerdle|Absurdle|Español"
    r"|[\w-]+ = \w+|--\w+( \w{16})?|/\w+|'\w+'|: adj\. .*|[GY-]{5}|\b\w{5}\b|wordle( log| race)?|dark",
)


def test_no_english_is_left_in_a_game_played_in_japanese(home):
    run("config", "ui_lang", "ja")
    for command in re.split("[;\n]", COMMANDS):
        ran = run(*command.split(), stdin="/help\n/keys\n/hint\n/board\n")
        said = NOT_PROSE.sub("", ran.out + ran.err)
        assert ran.code < 2
        assert re.findall("[A-Za-z]{2,}", said) == [], command
