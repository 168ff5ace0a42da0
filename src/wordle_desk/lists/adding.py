"""The languages that there are, and turning a user's word files into one."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.orthography import NO_ACCENTS
from ..core.text import Phrase, Refusal
from ..words import wordlists
from ..words.folders import Languages
from . import own_lists, word_file
from .kept import OwnLists
from .own_lists import OwnList


class Listed(NamedTuple):
    code: str
    name: str
    answers: int
    lengths: Sequence[int]
    own: bool


def listing(languages: Languages) -> list[Listed]:
    return [
        Listed(one.code, one.name, len(wordlists.listed(one, "answers", one.length)), one.lengths, bool(one.own))
        for one in languages.all()
    ]


def add(
    lists: OwnLists,
    languages: Languages,
    name: str,
    answers_file: str,
    guesses_file: str | None = None,
    *,
    length: int = 5,
    start: int | None = None,
    default_start: int | None = None,
    also: str | None = None,
    capitalised: bool = False,
    encoding: str | None = None,
    replace: bool = False,
    column: str | None = None,
    ignore_accents: bool = False,
) -> tuple[OwnList, int, list[str]]:
    """Save the list, and return it with how many entries were skipped and a report in words."""
    own_lists.check_name(name)
    sources = [word_file.read(answers_file, length, encoding, column, [NO_ACCENTS] if ignore_accents else [])]
    spelling = sources[0].spelling
    sources += [word_file.read(guesses_file, length, encoding, spelling=spelling)] if guesses_file else []
    only_guesses = set() if capitalised else sources[0].capitalised
    answers = [word for word in sources[0].words if word not in only_guesses]
    if not answers:
        raise Refusal(
            "bad_file", "Every word of {length} letters is capitalised: allow them with --capitalised", length=length
        )
    accepted = {word for source in sources for word in source.words}
    if also:
        accepted.update(wordlists.words(languages.get(also), length).guesses)
    before = lists.saved(name)
    if start is None and default_start is not None:  # a corrected list keeps its place, and its group in step
        start = default_start if not before or before.start is None else before.start
    own = OwnList(name, answers, sorted(accepted - set(answers)), start, spelling)
    if not replace and name in lists.codes() and before != own:
        raise Refusal("name_taken", "You already have another list named {name}: use --replace to change it", name=name)
    try:
        lists.save(own)
    except Refusal as refusal:  # a note on its script may be the cause
        notes = " ".join(sources[0].notes)
        raise (
            Refusal(refusal.code, "{reason}. {notes}", reason=refusal.phrase, notes=notes) if notes else refusal
        ) from None

    report = [
        Phrase("Took {n:,} {n:word|words} of {length} letters.", n=len(sources[0].words), length=length),
        *sources[0].report(),
    ]
    if only_guesses:
        report.append(
            Phrase(
                "{n:,} capitalised {n:word|words} can be guessed but won't be answers; --capitalised changes that.",
                n=len(only_guesses),
            )
        )
    for source in sources[1:]:
        report += [Phrase("Guesses: took {n:,} {n:word|words}.", n=len(source.words)), *source.report()]
    report = list(dict.fromkeys(report))
    return own, sum(len(entries) for source in sources for entries in source.skipped.values()), report
