"""Short lines that stand beside results, and are nobody's name."""

import re

_EXCLAMATION = re.compile(
    r"(phew|whew|ouch|oof|wow|yay+|yes+|no+|oops|ugh+|argh+|meh|lol|(ha)+|boom|nice|lucky|close|easy|hard|tough|tricky"
    r"|blimey|crikey|damn|yikes|finally|hooray|woo+hoo+|gr+|uff?|ouf|puh|genius|magnificent|impressive|splendid|great)",
    re.I,
)
_DATE = re.compile(
    r"(mon|tues|wednes|thurs|fri|satur|sun|to|yester)day\b.*|\d{1,4}[ ./-]+\w+.*"
    r"|(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]* \d\d?\b.*",
    re.I,
)


def is_an_exclamation(word: str) -> bool:
    return bool(_EXCLAMATION.fullmatch(word))


def is_a_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))
