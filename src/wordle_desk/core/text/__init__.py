"""What we say to the user, and how we read what they type."""

from .numbers import counted, ordinal, whole_number
from .phrases import Phrase, Translator
from .refusal import Refusal
from .safety import isolated, printable, quoted

__all__ = ["Phrase", "Refusal", "Translator", "counted", "isolated", "ordinal", "printable", "quoted", "whole_number"]
