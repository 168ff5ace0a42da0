"""Scores that are kept in a spreadsheet, turned into the messages that its players would have posted."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from ....core.digests import digest
from ....core.text import Refusal, quoted
from ....core.variants import VARIANTS
from ....daily.share_text import other_games
from ..messages import NO_SENDER, PASTE, Chat, Message
from . import cells, checks
from .blocks import Block, blocks_of
from .days import Before
from .hints import NAME as NAMES
from .hints import NOTHING, SCORE, Doubt, Hints
from .reading import Reading

__all__ = ["NAME", "Doubt", "Hints", "Reading", "readings_of", "understood"]

NAME = "Spreadsheet"
SHEET = "sheet/"  # begins the key of the league's note of a reading
_MOST_TOLD = 12


def readings_of(chat: Chat, today: int, hints: Hints, known: Mapping[str, Any] = {}) -> Iterator[Reading]:
    """Yield a reading of each block. What is `known` of a sheet with the same headings holds, unless jobs are given."""
    before = Before()
    ruled_out = {mark for key, note in known.items() if key.startswith(SHEET) for mark in note["ruled_out"]}
    for name, rows in chat.tables:
        variant = next((one for one in VARIANTS.values() if name.casefold() == one.title.casefold()), hints.variant)
        own = hints if variant == hints.variant else replace(hints, variant=variant, lang=variant.lang)
        for block in blocks_of(name, rows, own.tries) if rows else ():
            jobs = {one: job for called, job in hints.jobs.items() for one in block.columns if one.is_called(called)}
            if note := known.get(key_of(block)):
                is_the_same = note["opening"] == _opening(block)
                before = Before(note["order"], note["first" if is_the_same else "last"], is_the_same)
                if not hints.jobs and not hints.columns:
                    jobs = {one: job for one, job in zip(block.columns, note["jobs"], strict=False) if job}
            elif not hints.columns:  # a new player makes new headings, but what was ruled out stays so
                jobs = {one: NOTHING for one in block.columns if _mark(one.heading) in ruled_out} | jobs
            reading = Reading(block, jobs, today, own, before)
            if chat.tables[1:] and (other_games.is_a_name(name) or cells.is_only_about(name, cells.POINTS)):
                reading.refusal = Refusal("no_results", "It is named after points, or after another game")
            last = max(filter(None, reading.days.numbers), default=before.near)
            before = Before(reading.days.order or before.order, last)
            yield reading


def key_of(block: Block) -> str:
    headings = "\n".join(one.heading for one in block.columns)
    return SHEET + _mark(headings) if headings.strip() else ""


def _mark(text: str) -> str:
    """A note has no names, since a player may be removed."""
    return digest(text.casefold().encode(errors="replace"), 16)


def _opening(block: Block) -> str:
    return _mark(ascii(next(block.rows)))


def _note(reading: Reading) -> dict[str, Any]:
    """A column that has no scores yet may be a player's next week, so it is given no job."""
    spare = {one: NOTHING for one in reading.left_out if not checks.holds_no_scores(one, 6)}
    numbers = [number for number in reading.days.numbers if number is not None]
    return {
        "jobs": [(spare | reading.jobs).get(one) for one in reading.block.columns],
        "ruled_out": [_mark(one.heading) for one in reading.ruled_out],
        "order": reading.days.order,
        "opening": _opening(reading.block),
        "first": min(numbers, default=None),
        "last": max(numbers, default=None),
    }


def is_in_doubt(reading: Reading, every: list[Reading]) -> bool:
    """Beside a block of results, one that has no days, or names nobody, is a summary, and is only left out."""
    if not isinstance(reading.refusal, Doubt):
        return False
    has_no_days = reading.refusal.option == "--number" and not reading.jobs
    names_nobody = (
        len(reading.having(SCORE)) == 1 and not reading.having(NAMES) and reading.refusal.option == "--name-column"
    )
    return not ((has_no_days or names_nobody) and any(not one.refusal for one in every))


def _with_senders(read: list[Reading]) -> list[Message]:
    """Sheets that name nobody, and have the same days, are each of the player that they are named after."""
    is_nameless = not any(message.sender for one in read for message in one.messages)
    days = [day for one in read for day in set(filter(None, one.days.numbers))]
    if is_nameless and len({one.block.sheet for one in read}) > 1 and 4 * len(set(days)) <= 3 * len(days):
        return [message._replace(sender=one.block.sheet) for one in read for message in one.messages]
    return [message for one in read for message in one.messages]


def understood(chat: Chat, every: list[Reading], hints: Hints) -> Chat:
    """Return the chat that the readings make, with remarks that account for all of it. Refuse if one is in doubt."""
    for called in (*hints.jobs, *hints.columns):
        columns = [column for one in every for column in one.block.columns]
        if not any(column.is_called(called) for column in columns):
            known = ", ".join(list(dict.fromkeys(column.label for column in columns))[:30])
            raise Refusal("bad_file", "It has no column {name}. It has: {known}", name=quoted(called), known=known)

    def about(reading: Reading) -> Refusal:
        assert reading.refusal
        where, refusal = (
            quoted(reading.block.sheet or f"From column {reading.block.columns[0].at + 1}"),
            reading.refusal,
        )
        return Refusal(refusal.code, "{path}: {reason}", path=where, reason=refusal.phrase) if every[1:] else refusal

    read, refused = [one for one in every if not one.refusal], [one for one in every if one.refusal]
    if (doubtful := [one for one in refused if is_in_doubt(one, every)]) or not read:
        raise about((doubtful or refused)[0]) if refused else Refusal("no_results", "That spreadsheet is empty")
    messages = _with_senders(read)
    scores = (
        one._replace(sender=one.sender.casefold())
        for one in messages
        if one.sender and not one.kind and "\n" not in one.text
    )
    if read[1:] and checks.clash(((one.sender, one.text.rpartition(" ")[0]), one.text) for one in scores):
        raise Doubt("Its sheets have different scores for the same players and days", "which to read", "--chat SHEET")
    ways: dict[str, dict[str, None]] = {}
    for one in read:
        ways.setdefault(one.told, {})[quoted(one.block.sheet) if chat.tables[1:] else ""] = None
    told = [" ".join(filter(None, ["Read", ", ".join(names), "as", how])) for how, names in ways.items()]
    told += dict.fromkeys(f"Left out {about(one)}." for one in refused)
    told[_MOST_TOLD:] = [f"Likewise for {len(told) - _MOST_TOLD:,} more."] if told[_MOST_TOLD:] else []
    found = chat._replace(remarks=[*chat.remarks, *told], tables=(), is_checked=not any(one.texts for one in read))
    found = found._replace(notes={key: _note(one) for one in read if (key := key_of(one.block))})
    found = found._replace(ruled_out=[column.heading for one in read for column in one.ruled_out])
    if any(message.sender for message in messages):
        spellings: dict[str, str] = {}  # people type their own names into a form, in any case
        alike = (one._replace(sender=spellings.setdefault(one.sender.casefold(), one.sender)) for one in messages)
        named = Chat.of(NAME, (one if one.sender or one.kind else one._replace(kind=NO_SENDER) for one in alike))
        return found._replace(source=NAME, messages=named.messages, others=named.others)
    own, others = [one for one in messages if not one.kind], [one for one in messages if one.kind]
    return found._replace(source=PASTE, messages=own, others=others)
