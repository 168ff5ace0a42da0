"""`settings.toml`: read forgivingly, key by key, and written with the user's comments kept."""

import re
import tomllib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ..core.decoding import MEGABYTE, decode, read_limited
from ..core.hard_mode import MODES
from ..core.text import Refusal, quoted
from ..core.variants import VARIANTS
from . import files, paths, wordlists

LARGEST = MEGABYTE
_SWITCH = dict.fromkeys(["true", "yes", "on", "1"], True) | dict.fromkeys(["false", "no", "off", "0"], False)
_LINE = re.compile(r"""["']?([\w-]+)["']?\s*[=:]\s*["'“”‘’]?([\w-]+)["'“”‘’]?\s*(#.*)?""")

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
    ui_lang: str = "auto"

    @property
    def light(self) -> bool:
        return self.theme == "light"


CHOICES: dict[str, Callable[[], Sequence[str]]] = {
    "theme": lambda: ("dark", "light"),
    "mode": lambda: MODES,
    "game": lambda: list(VARIANTS),
    "lang": lambda: [language.code for language in wordlists.languages("letters")],
    "ui_lang": lambda: ["auto", *wordlists.translated()],
}


def known_key(key: str) -> str:
    name = key.lower().replace("-", "_")
    if name not in Settings._fields:
        raise Refusal("bad_setting", f"{quoted(key)} is not a setting. There are: {', '.join(Settings._fields)}")
    return name


def read_value(key: str, value: object) -> Value:
    """Return the value for a known key, from TOML or as typed."""
    text = str(value).strip().lower()
    if key not in CHOICES:
        if text in _SWITCH:
            return _SWITCH[text]
    elif text == Settings._field_defaults[key] or text in CHOICES[key]():
        return text
    choices = CHOICES[key]() if key in CHOICES else ("true", "false")
    raise Refusal("bad_setting", f"{key} can't be {quoted(value)}. Choose from: {', '.join(choices)}")


def _text() -> str:
    if not paths.settings().exists():
        return ""
    with files.opened(paths.settings()) as file:
        return decode(read_limited(file, LARGEST))


def _toml(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        return None


def chosen(tell: Callable[[str], None]) -> dict[str, Value]:
    """Return what the file sets, telling the user of each line that is wrong."""
    try:
        lines = _text().split("\n")
    except (Refusal, OSError) as error:
        tell(f"{error}. Using the default settings.")
        return {}
    values: dict[str, Value] = {}
    problems = []
    for number, line in enumerate(map(str.strip, lines), 1):
        try:
            if (entries := _toml(line)) is None:
                if not (loose := _LINE.fullmatch(line[:200])):
                    raise Refusal("bad_setting", f"can't read {quoted(line)}")
                key = known_key(loose[1])
                values[key] = read_value(key, loose[2])
                problems.append(f"line {number} is not valid TOML, and was read as {key} = {loose[2]}.")
            for name, value in (entries or {}).items():
                values[known_key(name)] = read_value(known_key(name), value)
        except Refusal as refusal:
            problems.append(f"line {number} is ignored: {refusal}.")
    for problem in problems[:10]:
        tell(f"{paths.settings().name}, {problem}")
    return values


def load(tell: Callable[[str], None]) -> Settings:
    values: dict[str, Any] = chosen(tell)
    return Settings(**values)


def save(changes: dict[str, Value], tell: Callable[[str], None]) -> None:
    import tomlkit  # slow to import, and only writing needs it

    path = paths.settings()
    with files.writing(path):
        try:
            document = tomlkit.parse(_text())
        except (Refusal, ValueError, RecursionError, tomlkit.exceptions.TOMLKitError):
            document = tomlkit.document()
            document.update(chosen(lambda _: None))
            tell(f"{path.name} was damaged, and is written anew. The old one is kept as {files.set_aside(path)}.")
    for key in list(document):
        name = key.lower().replace("-", "_")
        if name in changes and name != key:  # another spelling would override the new value
            del document[key]
    document.update(changes)
    files.write_text(path, tomlkit.dumps(document))
