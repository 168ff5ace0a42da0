"""A program written against release 1.0. What it prints is in program.txt."""

import io
from datetime import UTC, datetime
from pathlib import Path

from wordle_desk.core.game import DAILY, Game, Puzzle
from wordle_desk.core.stats import statistics
from wordle_desk.core.text import Refusal, Translator
from wordle_desk.core.variants import WORDLE
from wordle_desk.league import chats
from wordle_desk.play import Choice, Desk, Session, advice, finder, lists, puzzles, transfer, wording
from wordle_desk.play.leagues import LeagueDesk
from wordle_desk.storage import export, own_lists, paths, records, settings, wordlists
from wordle_desk.storage.history import History
from wordle_desk.storage.leagues import Leagues

now = datetime(2022, 1, 12, 12, tzinfo=UTC)
desk = Desk(print, lambda: now)
desk.settings = desk.settings._replace(ui_lang="auto")
session = desk.open(Choice("wordle", "en", 207))
try:
    session.guess("zzzzz")
except Refusal as refusal:
    print(refusal.code, refusal.template, refusal.fields, refusal.args, wordlists.translator("es").refusal(refusal))
session.guess("crane")
print(advice.take_hint(session, advice.advise_game(session.game, session.language))[-1].endswith("still fit."))
session.guess("ultra", True)
print(session.share_text(), wording.verdict(session), session.category, session.outdated, session.roll_over())
played, won, (current, longest, ended), distribution = session.stats()
print(played, won, current, longest, ended, distribution, wording.figures(session.stats(), Translator({})))
print(statistics(History(print).games(WORDLE, "en", DAILY), DAILY, 6, now) == desk.stats(WORDLE, "en"))
print(records.game_from(records.game_record(session.game)) == session.game, session.desk is desk)
print([(variant.name, streak) for variant, language, game, streak in desk.dailies() if game])
print([turn.guess for turn in advice.review_game(session.game, session.language).turns])
print(wording.remaining(1, session.say), wording.remaining(2, session.say), Translator({"a {b}": "{b}"})("a {b}", b=2))

own_game = Session(desk, Game("practice/1", Puzzle(WORDLE, "en", ("moist",), 6, "practice")), session.language)
own_game.guess("moist")
print(own_game.game.status, own_game.as_json()["boards"], desk.is_new_to(WORDLE))

Path("fruit.txt").write_text("apple bread kiwi")
own, skipped, report = lists.add("fruit", "fruit.txt", start=207)
fruit = wordlists.language("fruit")
print(own.answers, skipped, report, own_lists.saved("fruit") == own, wordlists.own_codes())
print(puzzles.daily(WORDLE, fruit, 208).answers, finder.find(fruit, "a....").words)
print(wordlists.folder("fruit") == paths.own_lists() / "fruit", paths.history() == desk.history.path)
print(puzzles.variant_and_language(Choice(lang="fruit"), settings.Settings())[1] == fruit)

settings.save({"theme": "light"}, print)
print(settings.load(print).light, settings.chosen(print), settings.read_value("lang", "FRUIT"))
print("fruit" in settings.CHOICES["lang"](), desk.translator("de")("Help"))

chat = chats.read(io.BytesIO(b"3/24/24, 8:10 AM - Ana: Wordle 200 4/6"))
print(chat, LeagueDesk(desk).add(chat, str).report(), Leagues(print).names())
print([(row.name, row.mean) for row in LeagueDesk(desk, "family").table().rows])

games, baseline, own_words, leagues, chosen = transfer.export_to(desk, Path("all.json"))
print(len(games), baseline, len(own_words), len(leagues), chosen, transfer.import_file(desk, "all.json"))
print(len(export.from_json(export.as_json(export.Export(games, None, [], [], {}))).games))
own_lists.remove("fruit")
print(wordlists.own_codes(), desk.notices)
