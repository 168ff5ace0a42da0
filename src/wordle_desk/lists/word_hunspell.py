"""A Hunspell dictionary: a count, and then a stem on each line, with its flags after a slash."""

import re
from contextlib import suppress
from pathlib import Path

NOTE = "Read as a Hunspell dictionary: its stems were taken, without the forms that its affixes make."
_ENTRY = re.compile(r"([^\t/]+?)(?:/(\S*))?(?:\t.*| +\w\w:.*)? *")
_NO_WORDS = ("FORBIDDENWORD", "ONLYINCOMPOUND")  # not NEEDAFFIX, since French gives that to most of its words


def affixes_beside(name: str) -> bytes:
    """Return the file that says a dictionary's encoding and what its flags mean, if it is there."""
    with suppress(OSError, ValueError):
        if (path := Path(name)).suffix.lower() == ".dic":
            with path.with_suffix(".aff").open("rb") as file:
                return file.read(1_000_000)
    return b""


def encoding_in(affixes: bytes) -> str | None:
    found = re.search(rb"^\W{0,3}SET\s+(?:microsoft-)?([\w-]+)", affixes, re.M)
    return found[1].decode() if found else None


def matches(text: str) -> bool:
    lines = text[:100_000].split("\n")
    return bool(re.fullmatch(r"\d+(\s.*)?", lines[0])) and any(re.match(r"[^\s/,;]+/\S", line) for line in lines[1:])


def stems(text: str, affixes: str) -> list[str]:
    """Return the stems that are words by themselves."""
    said = dict(re.findall(rf"^(FLAG|{'|'.join(_NO_WORDS)})[ \t]+(\S+)", affixes, re.M))
    one_flag = {"long": "..", "num": r"\d+"}.get(said.pop("FLAG", ""), ".")
    aliases = {str(at): flags for at, flags in enumerate(re.findall(r"^AF[ \t]+(\S+)", affixes, re.M))}  # from 1
    entries = filter(None, (_ENTRY.fullmatch(line) for line in text.split("\n")[1:] if not line.startswith(("#", " "))))
    banned = set(said.values())
    return [one[1] for one in entries if banned.isdisjoint(re.findall(one_flag, aliases.get(one[2]) or one[2] or ""))]
