"""Dates and times as chat apps write them, in any locale."""

_DATE = r"\d{1,4}[^\w\n]{1,2}(?:\d{1,2}|[^\W\d]{3,10})[^\w\n]{1,2}\d{1,4}|\d{2,4}[年년] ?\d{1,2}[月월] ?\d{1,2}"
TIME = r"\d{1,2}(?:[:.]|\sh\s)\d{2}(?:[:.]\d{2})?"
_WORDS = r"[^\d\n\[\]]"  # AM, p. m., 오전, a comma
STAMP = rf"(?:{_DATE}){_WORDS}{{1,20}}{TIME}{_WORDS}{{0,20}}?|{TIME}{_WORDS}{{1,12}}(?:{_DATE})"
