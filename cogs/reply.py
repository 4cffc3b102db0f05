"""What a command answers with, and how that is fitted into Discord's limits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Json = dict[str, Any]

TITLE, DESCRIPTION, FIELD, FIELDS, TOTAL, LABEL = 256, 4096, 1024, 25, 6000, 80
ROWS = PER_ROW = 5
SHORT_ROW = 2
_NOTHING = "\u200b"

# It opens with one class of characters, which the engine can skip ahead to.
_MARKUP = re.compile(
    r"""[\\*_~`|\[\]<:@\#>+.-] (?:
        (?<=[\\*_~`|\[\]<])
      | (?<=:) (?=//|\w+:)
      | (?<=@) (?=everyone|here)
      | (?<=^[\#>]) | (?<=[ ][\#>])(?=[ \#>])
      | (?<=^[-+]) (?=[ \#])
      | (?: (?<=^\d\.) | (?<=^\d\d\.) ) (?=[ ])
    )""",
    re.MULTILINE | re.VERBOSE,
)


def escape(text: str) -> str:
    """Text as it was typed: no Markdown, link, mention, timestamp or emoji comes of it."""
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", text)


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


class Colour(IntEnum):
    PLAIN = 0x8C96A3
    GOOD = 0x3BA55D
    MIXED = 0xE8A838
    BAD = 0xD8483F
    GRAVE = 0x8E4FC2
    ASKING = 0x5865F2
    SHEET = 0x4FA3A5
    WORLD = 0xB98B4E


class Style(IntEnum):
    OWED = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Button(NamedTuple):
    """It holds no state: pressing it calls the cog's `action` with `args`, however much later."""

    label: str
    action: str
    args: tuple[object, ...] = ()
    style: Style = Style.PLAIN


class Section(NamedTuple):
    name: str
    """Plain text."""
    text: str = ""
    """Markdown."""
    buttons: Sequence[Button] = ()


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None
    """Given for a picture, which is then shown in the embed."""


@dataclass(slots=True)
class Reply:
    title: str
    """Plain text."""
    body: str = ""
    """Markdown."""
    colour: Colour = Colour.PLAIN
    sections: Sequence[Section] = ()
    buttons: Sequence[Button] = ()
    footer: str = ""
    private: bool = False
    ping: Sequence[int] = ()
    attachment: Attachment | None = None
    replaces: bool = False
    """Take the place of the message whose button was pressed, if there is one."""
    above: Sequence[Json] = ()
    """What to keep of that message."""


class Form(NamedTuple):
    """Asks for text. Submitting it calls `action` with `args`, and the text in `turn.typed`."""

    title: str
    label: str
    action: str
    args: tuple[object, ...]
    limit: int
    text: str = ""


@dataclass(slots=True)
class Page:
    embed: Json
    size: int
    rows: list[Sequence[Button]] = field(default_factory=list)


def _pieces(text: str, limit: int) -> Iterator[str]:
    """Split between lines, or else between words, and never inside an escape."""
    while len(text) > limit:
        cut = text.rfind("\n", 1, limit)
        cut = cut if cut > 0 else text.rfind(" ", 1, limit)
        if cut <= 0:
            cut = limit - (limit - len(text[:limit].rstrip("\\"))) % 2
        yield text[:cut]
        text = text[cut:].lstrip()
    yield text


def _headed(heading: str, text: str) -> tuple[str, str]:
    """A heading too long to be one is given whole in the text."""
    escaped = escape(heading)
    if len(escaped) <= TITLE:
        return escaped, text
    return escape(clip(heading, 60)), f"{escaped}\n{text}"


def pages(reply: Reply) -> list[Page]:
    """One page for each message. Nothing is cut, and a section's buttons stay beside it."""
    title, body = _headed(reply.title, reply.body)
    room = TOTAL - len(reply.footer)
    made: list[Page] = []

    def turn_page(text: str = "") -> None:
        page = Page({"color": reply.colour}, len(text))
        if title and not made:
            page.embed["title"] = title
            page.size += len(title)
        if text := text.strip():
            page.embed["description"] = text
        made.append(page)

    def add_field(name: str, text: str, rows: int) -> None:
        page, size = made[-1], len(name) + len(text)
        crowded = page.rows and len(page.rows) + rows > ROWS
        if crowded or len(page.embed.get("fields", ())) == FIELDS or page.size + size > room:
            turn_page()
        made[-1].embed.setdefault("fields", []).append({"name": name, "value": text})
        made[-1].size += size

    def add_rows(buttons: Sequence[Button]) -> None:
        for at in range(0, len(buttons), PER_ROW):
            if len(made[-1].rows) == ROWS:
                turn_page("…")
            made[-1].rows.append(buttons[at : at + PER_ROW])

    for piece in _pieces(body, DESCRIPTION):
        turn_page(piece)
    for section in reply.sections:
        if section.name:
            name, text = _headed(section.name, section.text)
            for piece in _pieces(text, FIELD):
                add_field(name, piece.strip() or _NOTHING, -(-len(section.buttons) // PER_ROW))
                name = _NOTHING
        rows = made[-1].rows
        if rows and len(rows[-1]) + len(section.buttons) <= SHORT_ROW:
            rows[-1] = [*rows[-1], *section.buttons]
        else:
            add_rows(section.buttons)
    add_rows(reply.buttons)
    if reply.footer:
        made[-1].embed["footer"] = {"text": reply.footer}
        made[-1].size += len(reply.footer)
    return made


def size_of(embeds: Sequence[Json]) -> int:
    """What embeds without fields count towards a message's total."""
    return sum(
        len(e.get("title", "") + e.get("description", "") + e.get("footer", {}).get("text", ""))
        for e in embeds
    )


def leaf(
    items: Sequence[T], page: int, size: int, button: Button
) -> tuple[Sequence[T], str, list[Button]]:
    """One page of a long list, a footer that says which, and buttons to the pages beside it."""
    last = max(0, (len(items) - 1) // size)
    page = min(max(page, 0), last)
    turns = [
        button._replace(label=label, args=(to, *button.args))
        for label, to in (("◀ Previous", page - 1), ("Next ▶", page + 1))
        if 0 <= to <= last
    ]
    return (
        items[page * size : (page + 1) * size],
        f"Page {page + 1} of {last + 1}" * (last > 0),
        turns,
    )
