"""`settings.toml`: read forgivingly, key by key, and written with the user's comments kept."""

import re
import tomllib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .. import files
from ..core.game import OWN, SOURCES
from ..core.hard_mode import MODES
from ..core.names import checked_name
from ..core.text import Phrase, Refusal, quoted
from ..core.variants import VARIANTS
from ..words import catalogues
from ..words.folders import Languages
from .home import LARGEST_TEXT, Home

LARGEST = LARGEST_TEXT
LONGEST_ADDRESS = 200
_SWITCH = dict.fromkeys(["true", "yes", "on", "1"], True) | dict.fromkeys(["false", "no", "off", "0"], False)
# A line that is nearly TOML. It is slow to compile, and seldom used.
_LINE = r"""["']?([\w-]+)["']?\s*[=:]\s*["'“”‘’]?([\w:/.~ -]*[\w/-])["'“”‘’]?\s*(#.*)?"""

Value = str | bool


class Settings(NamedTuple):
    theme: str = "dark"
    high_contrast: bool = False
    marks: bool = False
    motion: bool = True
    mode: str = "normal"
    jarvis: bool = True
    speak: bool = False
    game: str = "wordle"
    lang: str = "en"
    ui_lang: str = "system"
    word: str = OWN
    tiles: str = "auto"
    name: str = ""
    page: str = ""

    @property
    def light(self) -> bool:
        return self.theme == "light"


# What each setting that is no switch can be.
CHOICES: dict[str, Callable[[Languages], Sequence[str]]] = {
    "theme": lambda languages: ("dark", "light"),
    "mode": lambda languages: MODES,
    "game": lambda languages: list(VARIANTS),
    "lang": lambda languages: [language.code for language in languages.all("letters")],
    "ui_lang": lambda languages: ["system", "auto", *catalogues.translated()],
    "word": lambda languages: SOURCES,
    "tiles": lambda languages: ("auto", "fine", "simple"),
}


def _address(text: str) -> str:
    """Return where a page is, as a link to it begins. It may be typed without https://, or be copied from a link."""
    address = text.strip().partition("#")[0]
    address = address if "://" in address or not address else f"https://{address}"
    if address and not (re.fullmatch(r"(?i:https?)://[^\s/?<>]+([/?][^\s<>]*)?", address) and address.isprintable()):
        raise Refusal("bad_setting", "{value} is not an address such as https://example.org/play/", value=quoted(text))
    if len(address) > LONGEST_ADDRESS:
        raise Refusal("bad_setting", "An address has at most {n} characters", n=LONGEST_ADDRESS)
    return address


# The settings that are free text, and how each is checked.
TEXTS: dict[str, Callable[[str], str]] = {"name": checked_name, "page": _address}


def shown(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def known_key(key: str) -> str:
    name = key.lower().replace("-", "_")
    if name not in Settings._fields:
        raise Refusal(
            "bad_setting",
            "{key} is not a setting. There are: {known}",
            key=quoted(key),
            known=", ".join(Settings._fields),
        )
    return name


def read_value(key: str, value: object, languages: Languages) -> Value:
    """Return the value for a known key, from TOML or as typed."""
    if key in TEXTS:
        return TEXTS[key](shown(value))
    text = str(value).strip().lower()
    if key not in CHOICES:
        if text in _SWITCH:
            return _SWITCH[text]
    elif text == Settings._field_defaults[key] or text in CHOICES[key](languages):
        return text
    choices = CHOICES[key](languages) if key in CHOICES else ("true", "false")
    raise Refusal(
        "bad_setting",
        "{key} can't be {value}. Choose from: {known}",
        key=key,
        value=quoted(value),
        known=", ".join(choices),
    )


def _toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def chosen(tell: Callable[[str], None], home: Home, languages: Languages) -> dict[str, Value]:
    """Return what the file sets, telling the user of each line that is wrong."""
    try:
        lines = home.read_settings().split("\n")
    except (Refusal, OSError) as error:
        tell(Phrase("{reason}. Using the default settings.", reason=getattr(error, "phrase", str(error))))
        return {}
    values: dict[str, Value] = {}
    problems = []
    for number, line in enumerate(map(str.strip, lines), 1):
        try:
            if (entries := _toml(line)) is None:
                if not (loose := re.fullmatch(_LINE, line[:200])):
                    raise Refusal("bad_setting", "can't read {line}", line=quoted(line))
                key = known_key(loose[1])
                values[key] = read_value(key, loose[2], languages)
                problems.append(
                    Phrase(
                        "line {n} is not valid TOML, and was read as {key} = {value}.",
                        n=number,
                        key=key,
                        value=loose[2],
                    )
                )
            for name, value in (entries or {}).items():
                values[known_key(name)] = read_value(known_key(name), value, languages)
        except Refusal as refusal:
            problems.append(Phrase("line {n} is ignored: {reason}.", n=number, reason=refusal.phrase))
    for problem in problems[:10]:
        tell(Phrase("{name}, {problem}", name=home.settings.name, problem=problem))
    return values


def load(tell: Callable[[str], None], home: Home, languages: Languages) -> Settings:
    values: dict[str, Any] = chosen(tell, home, languages)
    return Settings(**values)


def save(changes: dict[str, Value], tell: Callable[[str], None], home: Home, languages: Languages) -> None:
    import tomlkit  # slow to import, and only writing needs it

    path = home.settings
    with files.writing(path):
        try:
            document = tomlkit.parse(home.read_settings())
        except (Refusal, ValueError, RecursionError, tomlkit.exceptions.TOMLKitError):
            document = tomlkit.document()
            document.update(chosen(lambda _: None, home, languages))
            aside = files.set_aside(path)
            tell(
                Phrase(
                    "{name} was damaged, and is written anew. The old one is kept as {path}.",
                    name=path.name,
                    path=aside,
                )
            )
    for key in list(document):
        name = key.lower().replace("-", "_")
        if name in changes and name != key:  # another spelling would override the new value
            del document[key]
    document.update(changes)
    home.write_settings(tomlkit.dumps(document))
