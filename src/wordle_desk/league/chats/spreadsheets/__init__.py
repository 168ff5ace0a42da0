"""Scores that are kept in a spreadsheet, turned into the messages that its players would have posted."""

from dataclasses import replace

from ....core.text import Refusal, quoted
from ....core.variants import VARIANTS
from ....daily.share_text import other_games
from ..messages import PASTE, Chat, Message
from . import layouts
from .hints import Hints

__all__ = ["NAME", "Hints", "understood"]

NAME = "Spreadsheet"
_MOST_TOLD = 8


def understood(chat: Chat, today: int, hints: Hints) -> Chat:
    """Return a spreadsheet with its messages, and with remarks on how they were found. Any other chat has them."""
    if not chat.tables:
        return chat
    messages, ways, refusals = list[Message](), dict[str, list[str]](), list[Refusal]()
    is_alone = len(chat.tables) == 1
    for name, rows in chat.tables:
        try:
            found, how = layouts.read(rows, today, _for_a_sheet(name, hints, is_alone)) if rows else ([], "")
        except Refusal as refusal:
            said = (
                refusal
                if is_alone
                else Refusal(refusal.code, "{path}: {reason}", path=quoted(name), reason=refusal.phrase)
            )
            if refusal.code == "unclear_dates":
                raise said from None
            refusals.append(said)
            continue
        messages += found
        ways.setdefault(how, []).append(quoted(name))
    if not messages:
        raise next(iter(refusals), Refusal("no_results", "That spreadsheet is empty"))
    told = [f"Read {'' if is_alone else ', '.join(ways[how]) + ' '}as {how}" for how in ways if how][:_MOST_TOLD]
    remarks = [*chat.remarks, *told, *(f"Left out {refusal}." for refusal in refusals[:_MOST_TOLD])]
    if not any(message.sender for message in messages):
        return Chat(PASTE, [one for one in messages if not one.kind], [one for one in messages if one.kind], remarks)
    spellings: dict[str, str] = {}  # people type their own names into a form, in any case
    alike = (one._replace(sender=spellings.setdefault(one.sender.casefold(), one.sender)) for one in messages)
    return Chat.of(NAME, alike)._replace(remarks=remarks)


def _for_a_sheet(name: str, hints: Hints, is_alone: bool) -> Hints:
    """A workbook may have a sheet for each game."""
    for variant in VARIANTS.values():
        if name.casefold() == variant.title.casefold() != hints.variant.title.casefold():
            return replace(hints, variant=variant, lang=variant.lang)
    if not is_alone and other_games.is_a_name(name):
        raise Refusal("no_results", "It is named after another game")
    return hints
