"""Short definitions: from WordNet where no better one was written, and from EDICT."""

import re
from collections import Counter
from pathlib import Path

REWRITTEN = Path(__file__).parents[2] / "wordlists/en/rewritten.txt"
WORDNET = Path("/usr/share/wordnet")
PARTS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
UNFIT = re.compile(r"offensive|obscene|vulgar|slang|slur|derogatory|sexual|intercourse|genital|penis|street name")
LONGEST = 110


def _from_wordnet() -> dict[str, str]:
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


def english() -> dict[str, str]:
    lines = (line for line in REWRITTEN.read_text("utf-8").splitlines() if not line.startswith("#"))
    return _from_wordnet() | dict(line.split("\t") for line in lines)


def from_edict(written: str, senses: str) -> str:
    """Return the word as it is written, and up to two glosses of its first sense."""
    first_sense = re.split(r"/(?:\([^/()]*\) )*\(2\)", senses)[0]
    while (shorter := re.sub(r"\([^()]*\)|\{[^{}]*\}", "", first_sense)) != first_sense:
        first_sense = shorter
    glosses = [gloss for gloss in (" ".join(one.split()) for one in first_sense.split("/")) if gloss]
    return f"{written}  {', '.join(glosses[: 2 if len(''.join(glosses[:2])) < 50 else 1])}"
