"""The one error that is meant for users."""

from typing import Any

from .phrases import Phrase


class Refusal(Exception):
    """Something that we won't or can't do: a stable code for programs and a reason for people."""

    def __init__(self, code: str, template: str, **fields: object) -> None:
        self.phrase = template if isinstance(template, Phrase) and not fields else Phrase(template, **fields)
        self.code, self.template, self.fields = code, self.phrase.template, self.phrase.fields
        super().__init__(str(self.phrase))

    def __reduce__(self) -> tuple[Any, ...]:
        # An exception is usually rebuilt by calling its class with its text, which is not what ours take.
        return Exception.__new__, (type(self), *self.args), self.__dict__
