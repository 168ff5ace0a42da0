"""Everything that the app can do, as the palette and the help list it."""

from typing import NamedTuple

from ..core.text import Phrase


class Command(NamedTuple):
    action: str
    name: Phrase
    keys: str = ""
    also: str = ""  # other words that find it

    @property
    def key(self) -> str:
        return self.keys.split(",")[0].title()


COMMANDS = (
    Command("today", Phrase("Today’s puzzles"), "f3", "games daily"),
    Command("stats", Phrase("Statistics and archive"), "f2", "stats streak calendar history past yesterday missed"),
    Command("share", Phrase("Share"), "ctrl+s", "copy grid clipboard send result"),
    Command("share(True)", Phrase("Copy in words"), "", "share screen reader mastodon accessible alt text"),
    Command("hint", Phrase("Hint (shows when shared)"), "f5", "jarvis stuck"),
    Command("review", Phrase("Review"), "f6", "skill luck bot analysis"),
    Command("drill", Phrase("Drill your mistakes"), "", "practise practice train learn habit trap"),
    Command("another", Phrase("Play another"), "ctrl+n", "again next"),
    Command("new_game", Phrase("Practice and challenges"), "", "new game practise random unlimited friend"),
    Command("invite", Phrase("Challenge a friend"), "", "race invite invitation reply versus"),
    Command("rivals", Phrase("Rivals"), "f9", "races friends running score head to head"),
    Command("league", Phrase("League"), "f8", "chat standings leaderboard family whatsapp"),
    Command(
        "log",
        Phrase("Log a game played in the web game"),
        "",
        "phone paste grid score weekend record yesterday missed holiday nyt correct remove",
    ),
    Command("helper", Phrase("Helper for a game elsewhere"), "f7", "solver"),
    Command("undo", Phrase("Undo a pasted result"), "ctrl+z", "take back"),
    Command("settings", Phrase("Settings"), "f4", "options preferences"),
    Command("help", Phrase("How to play"), "f1", "help rules keys instructions"),
    Command("give_up", Phrase("Give up"), "ctrl+g", "resign answer"),
    Command("web_figures", Phrase("Bring your statistics from the web game"), "", "import streak"),
    Command("transfer", Phrase("Move your streak to a phone"), "", "transfer qr code link computer backup"),
    Command("quit", Phrase("Quit"), "ctrl+q,ctrl+c", "exit close"),
)
