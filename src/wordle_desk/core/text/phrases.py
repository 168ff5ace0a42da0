"""A fact travels as an English template and its fields, and a face puts it into the player's language.

Templates are `str.format`'s, with one addition: `{n:word|words}` takes the form that suits the count.
"""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, Protocol, Self

from .safety import printable

# Each catalogue translates these two as well: which form a count takes, written as for gettext, and a number.
PLURAL_RULE = "n != 1"
THOUSAND = "1,000.5"


class Phrase(str):
    """English text that remembers how it was made. Without fields, it marks a template to be said later."""

    template: str
    fields: dict[str, object]

    def __new__(cls, template: str, /, **fields: object) -> Self:
        phrase = super().__new__(cls, ENGLISH(template, **fields))
        phrase.template, phrase.fields = template, fields
        return phrase

    def with_fields(self, **fields: object) -> "Phrase":
        return type(self)(self.template, **fields)

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, object]]:
        return (self.template,), self.fields


class HasAPhrase(Protocol):
    phrase: Phrase


class Word:
    """A field that is one word of a phrase, such as a month from the list of them."""

    def __init__(self, words: Phrase, at: int) -> None:
        self.words, self.at = words, at


class Capitals(str):
    """A game's letters in capitals, of which a language may have its own."""

    def as_in(self, capitals: Mapping[str, str]) -> str:
        return "".join(capitals.get(letter.lower(), letter) for letter in self) if capitals else self


class Translator:
    """Looks an English message up in one language's catalogue, and fills in its fields."""

    def __init__(self, catalogue: Mapping[str, Any], capitals: Mapping[str, str] = {}) -> None:
        self._catalogue, self.capitals = catalogue, capitals
        self._with_capitals: dict[object, Translator] = {}  # the app redraws when it is given another translator

    def with_capitals(self, capitals: Mapping[str, str]) -> "Translator":
        """Return the same, for messages about a game whose language has these."""
        made = self._with_capitals.setdefault(tuple(capitals.items()), Translator(self._catalogue, capitals))
        return made if capitals else self

    def __call__(self, template: str, **fields: object) -> str:
        if isinstance(template, Phrase):
            fields, template = template.fields | fields, template.template
        text: str = self._catalogue.get(template, template)
        return text.format_map({name: _Field(value, self) for name, value in fields.items()}) if fields else text

    def refusal(self, refusal: "HasAPhrase") -> str:
        return printable(self(refusal.phrase))

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        if PLURAL_RULE not in self._catalogue:
            return lambda count: count != 1
        from gettext import c2py

        return c2py(self(PLURAL_RULE))


class _Field(NamedTuple):
    value: object
    say: Translator

    def __format__(self, spec: str) -> str:
        if "|" in spec:  # what is no whole number, such as ∞, takes the last form
            return spec.split("|")[self.say.plural_form(self.value) if isinstance(self.value, int) else -1]
        if isinstance(self.value, Phrase):
            return format(self.say(self.value), spec)
        if isinstance(self.value, Capitals):
            return format(self.value.as_in(self.say.capitals), spec)
        if isinstance(self.value, Word):
            return self.say(self.value.words).split()[self.value.at]
        if spec.endswith((",", "f")):
            sample = self.say(THOUSAND)
            return format(self.value, spec).translate({ord(","): sample[1:-5], ord("."): sample[-2]})
        return format(self.value, spec)


ENGLISH = Translator({})
