"""Short English definitions, from WordNet."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import simplemma

WORDNET = Path("/usr/share/wordnet")
PARTS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
UNFIT = re.compile(r"offensive|obscene|vulgar|slang|slur|derogatory|sexual|intercourse|genital|penis|street name")
LONGEST = 110


@cache
def _definitions() -> dict[str, str]:
    """Return each word's first fit sense, in the part of speech that it is most often used as."""
    uses: Counter[tuple[str, str]] = Counter()
    for line in (WORDNET / "cntlist.rev").read_text().splitlines():
        key, _, count = line.split()
        word, _, kind = key.partition("%")
        uses[word, ["noun", "verb", "adj", "adv", "adj"][int(kind[0]) - 1]] += int(count)

    best: dict[str, tuple[int, str]] = {}
    for part, label in PARTS.items():
        synsets = {line[:8]: line for line in (WORDNET / f"data.{part}").read_text().splitlines()}
        for line in (WORDNET / f"index.{part}").read_text().splitlines():
            if line.startswith(" "):  # the licence
                continue
            word, _, senses, *fields = line.split()
            for offset in fields[-int(senses) :]:
                members, _, gloss = synsets[offset].partition(" | ")
                # A sense that is written with a capital is a name.
                if word in re.sub(r"\(\w+\)", "", members).split() and not UNFIT.search(gloss):
                    # The counts are small, and in doubt a player thinks of the noun.
                    weight = uses[word, part] + 3 * (part == "noun")
                    if weight > best.get(word, (-1, ""))[0]:
                        best[word] = weight, f"{label} {_shortened(gloss)}"
                    break
    return {word: text for word, (_, text) in best.items()}


def _shortened(gloss: str) -> str:
    text = re.split(r'; |: "', gloss)[0].strip().replace("`", "'")
    if len(text) > LONGEST:
        text = re.sub(r" ?\([^)]*\)", "", text).strip()
    return text if len(text) <= LONGEST else text[:LONGEST].rpartition(" ")[0] + "…"


def lines(words: list[str]) -> list[str]:
    """Return "word, tab, definition" for each word that WordNet knows, itself or by its base form."""
    known, found = _definitions(), []
    for word in words:
        if word in known:
            found.append(f"{word}\t{known[word]}")
        elif (base := simplemma.lemmatize(word, lang="en")) in known and len(base) > 2:
            found.append(f"{word}\tfrom {base}, {known[base]}")
    return found
