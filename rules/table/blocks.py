"""The book's layout for an NPC or a Threat: a name, a description, labelled lines and tick lists.

It reads the same with its Markdown and without, as copying often loses it.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, Protocol, TypeVar

from rules.core import MAX_NAME, Refusal
from rules.names import fold, tidy
from rules.table.lines import Item, Line, read_lines

MAX_BYTES = 100_000


class Label(NamedTuple):
    pattern: str
    is_list: bool = False
    advice: str = ""
    """How a line under the label begins that only says how the list is used."""


@dataclass
class Block:
    title: Line
    intro: list[Line] = field(default_factory=list)
    parts: dict[str, list[Line]] = field(default_factory=dict)
    """What comes after each label, in the order of the text."""

    @property
    def description(self) -> str:
        return " ".join([*(line.text for line in self.intro), self.words("description")]).strip()

    def words(self, label: str) -> str:
        return ", ".join(line.text for line in self.parts.get(label, ()))

    def items(self, label: str) -> list[Item]:
        return [line.item for line in self.parts.get(label, ())]


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


@dataclass(frozen=True)
class Reading(Generic[T]):
    found: list[T]
    left_out: list[str]
    """Each says which line, and why."""


def bounded(text: str, limit: int, what: str) -> str:
    if len(words := tidy(text)) > limit:
        raise Refusal(f"Keep {what} to {limit:,} characters. “{words[:30]}…” has {len(words):,}.")
    return words


def _labelled(line: Line, labels: Mapping[str, Label]) -> tuple[str, str] | None:
    """The label that a line opens with, and the rest of it."""
    for key, label in labels.items():
        pattern = rf"(?:{label.pattern})(?:\s*(:)|\s+([—–-])\s|\s|$)(.*)"
        if not (found := re.fullmatch(pattern, line.text, re.IGNORECASE)):
            continue
        rest, plain = found[3].strip(), not (found[1] or found[2])
        if label.is_list and rest.startswith("(") and rest.endswith(")"):
            rest = ""
        # "Secrets are sold" in a list, or a heading "Armor Golem", only happens to begin alike.
        may_be_coincidence = line.listed or label.is_list or line.heading
        if not (rest and plain and may_be_coincidence) or (line.bold and not line.heading):
            return key, rest
    return None


def _looks_like_a_name(line: Line) -> bool:
    name = line.text.partition("(")[0]
    return (
        len(name) <= MAX_NAME
        and not (line.listed or name[:1].islower())
        and not re.search(r"[.?”\"]$|[—–]|=>|->| - ", name)
        and all(not word[0].islower() for word in name.split() if len(word) > 3)
    )


def _next_title_at(lines: Sequence[Line], is_list: bool) -> int:
    """Where, at the end of a part, the next block's name and description would begin."""
    first = 0 if is_list else 1  # The first line of any other part is its value.
    start = len(lines)
    while start > first and not lines[start - 1].listed:
        start -= 1
    if is_list and not start and lines:  # A list with no bullets does not show where it ends.
        tail = range(max(len(lines) - 3, 0), len(lines))
        names = [at for at in tail if _looks_like_a_name(lines[at])]
        spaced = [at for at in names if lines[at].spaced]
        return (spaced or names[-1:] or [max(len(lines) - 2, 0)])[0]
    loose = range(start, len(lines))
    spaced = [at for at in loose if lines[at].spaced]
    capitalised = [at for at in loose if not lines[at].text[0].islower()]
    return (spaced or capitalised or [start])[0]


class _Splitter:
    """Sorts lines into blocks, one line at a time. `labels` are in the book's order."""

    def __init__(self, labels: Mapping[str, Label]) -> None:
        self.labels = labels
        self.blocks: list[Block] = []
        self.stray: list[Line] = []
        self.part = self.stray
        """Where the next plain line goes."""
        self.label = ""
        """The last label of the present block."""

    def add(self, line: Line) -> None:
        block = self.blocks[-1] if self.blocks else None
        if found := _labelled(line, self.labels):
            self._start_part(line, *found)
        elif not block or (line.heading and not _is_within(line, block)):
            self.blocks.append(Block(line))
            self.part, self.label = self.blocks[-1].intro, ""
        elif line.heading and block.parts:
            self._set_aside(line)
        elif self.part or not (self.label and _is_advice(line, self.labels[self.label])):
            self.part.append(line)

    def _set_aside(self, line: Line) -> None:
        """The plain lines after it go with it."""
        self.part = self.stray
        self.part.append(line)

    def _starts_block(self, label: str) -> bool:
        """A label that repeats does. With no headings, so does one out of turn or after a name."""
        if not self.label or self.part is self.stray:
            return False
        block, order = self.blocks[-1], list(self.labels)
        early = order.index(label) < order.index(self.label) and not self.labels[label].is_list
        named = not self.labels[self.label].is_list and any(map(_looks_like_a_name, self.part[1:]))
        return label in block.parts or (not block.title.heading and (early or named))

    def _start_part(self, line: Line, label: str, rest: str) -> None:
        if self._starts_block(label):
            at = _next_title_at(self.part, self.labels[self.label].is_list)
            if title := self.part[at:]:
                del self.part[at:]
                self.blocks.append(Block(title[0], title[1:]))
        if not self.blocks or label in self.blocks[-1].parts:
            return self._set_aside(line)
        pieces = rest.split(";") if self.labels[label].is_list and "=>" not in rest else [rest]
        self.part = [Line(line.number, Item(tidy(piece))) for piece in pieces if piece.strip()]
        self.blocks[-1].parts[label], self.label = self.part, label


def _blocks(text: str, labels: Mapping[str, Label]) -> tuple[list[Block], list[Line]]:
    """The blocks that have a label, and the lines that belong to none."""
    splitter = _Splitter(labels)
    for line in read_lines(text):
        splitter.add(line)
    blocks, stray = splitter.blocks, splitter.stray
    for block in blocks:
        if not block.parts:
            stray += [block.title, *block.intro]
        elif not block.title.heading:
            stray += _lines_above_name(block)
        for key, lines in block.parts.items():
            block.parts[key] = _unwrapped(lines, labels[key].is_list, stray)
    return [block for block in blocks if block.parts], sorted(stray, key=lambda line: line.number)


def _lines_above_name(block: Block) -> list[Line]:
    """Take off what was copied along with the name, such as the title of the page."""
    lines = [block.title, *block.intro]
    # The last line is more likely a description, whatever its capitals.
    at = max((at for at, line in enumerate(lines[:-1]) if _looks_like_a_name(line)), default=0)
    block.title, block.intro = lines[at], lines[at + 1 :]
    return lines[:at]


def _is_advice(line: Line, label: Label) -> bool:
    return bool(label.advice) and not line.listed and fold(line.text).startswith(label.advice)


def _is_within(heading: Line, block: Block) -> bool:
    """Whether a heading is a part of the block, and not the name of the next."""
    return bool(block.parts) and 0 < block.title.heading < heading.heading


def _unwrapped(lines: Sequence[Line], is_list: bool, stray: list[Line]) -> list[Line]:
    """Join lines that were wrapped, and set aside prose that is no part of the value or list."""
    bulleted = any(line.listed for line in lines)
    kept: list[Line] = []
    for line in lines:
        if line.listed or (not bulleted and (is_list or not kept)):
            kept.append(line)
        elif kept and not line.spaced and not line.text[0].isupper():
            joined = kept[-1].item._replace(text=f"{kept[-1].text} {line.text}")
            kept[-1] = kept[-1]._replace(item=joined)
        else:
            stray.append(line)
    return kept


def read_each(text: str, labels: Mapping[str, Label], read: Callable[[Block], T]) -> Reading[T]:
    """A block that `read` refuses is left out, and the others are still found."""
    blocks, stray = _blocks(text, labels)
    found: dict[str, T] = {}
    refused = []
    for block in blocks:
        try:
            thing = read(block)
            if found.setdefault(fold(thing.name), thing) is not thing:
                raise Refusal("An earlier one has that name.")
        except Refusal as refusal:
            refused.append(f"{_cited(block.title)}, all of it. {refusal}")
    return Reading(list(found.values()), [*refused, *map(_cited, stray)])


def _cited(line: Line) -> str:
    return f"Line {line.number}, “{line.text[:MAX_NAME]}{'…' if line.text[MAX_NAME:] else ''}”"
