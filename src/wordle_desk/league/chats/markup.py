"""Just enough of HTML's tree to read an exported chat, one message at a time."""

from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from .entries import Text, pieces_of

_EMPTY = {"img", "br", "hr", "meta", "link", "source", "input", "wbr"}
_DEEPEST = 60


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: list["Element | str"]

    def has(self, name: str) -> bool:
        return name in self.attributes.get("class", "").split()

    def all(self, *names: str) -> Iterator["Element"]:
        """Yield the outermost elements inside this one that have one of these classes."""
        for child in self.children:
            if isinstance(child, Element):
                yield from [child] if any(map(child.has, names)) else child.all(*names)

    def first(self, *names: str) -> "Element":
        return next(self.all(*names), NOTHING)

    @property
    def text(self) -> str:
        """The words, with a > before each quoted line as in other formats."""
        if self.tag in ("br", "img"):
            return "\n" if self.tag == "br" else self.attributes.get("alt", "")
        text = "".join(child if isinstance(child, str) else child.text for child in self.children)
        if self.tag == "blockquote" or self.has("chatlog__markdown-quote"):
            return "\n" + quoted_lines(text) + "\n"
        return text


NOTHING = Element("", {}, [])


def quoted_lines(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.split("\n"))


class _Collector(HTMLParser):
    def __init__(self, names: tuple[str, ...]) -> None:
        super().__init__()
        self.names, self.open, self.closed = names, list[Element](), list[Element]()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs}, [])
        if self.open:
            self.open[-1].children.append(element)
        if tag not in _EMPTY and len(self.open) < _DEEPEST and (self.open or any(map(element.has, self.names))):
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        """This also closes whatever was left open inside it."""
        at = next((at for at in reversed(range(len(self.open))) if self.open[at].tag == tag), None)
        if at is not None:
            self.closed += self.open[:1] if at == 0 else []
            del self.open[at:]

    def handle_data(self, data: str) -> None:
        if self.open:
            self.open[-1].children.append(data)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        return i + 3  # the standard one fails an assertion on a stray <![


def elements(html: Text, *names: str) -> Iterator[Element]:
    """Yield each outermost element that has one of these classes."""
    collector = _Collector(names)
    for piece in pieces_of(html):
        collector.feed(piece)
        yield from collector.closed
        collector.closed.clear()
    yield from collector.open[:1]  # the file was cut short
