"""What a command answers with, and how that is fitted into Discord's limits."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Json = dict[str, Any]

TITLE, DESCRIPTION, FIELD, FIELDS, TOTAL, CONTENT = 256, 4096, 1024, 25, 6000, 2000
ROWS = PER_ROW = 5
MENU_ITEMS = 25
SHORT_ROW = 2
_ZERO_WIDTH_SPACE = "\u200b"

# The character class comes first and the tests look behind it, which `re` searches faster.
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


def length(text: str) -> int:
    """In UTF-16 units. Discord counts those or code points, which are never more."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def head(text: str, limit: int) -> str:
    """The longest start of the text that is within the limit."""
    text = text[:limit]
    while (excess := length(text) - limit) > 0:
        text = text[: -((excess + 1) // 2)]
    return text


def clip(text: str, limit: int) -> str:
    return text if length(text) <= limit else f"{head(text, limit - 1)}…"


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


class MenuItem(NamedTuple):
    label: str
    value: str
    hint: str = ""
    selected: bool = False


class Menu(NamedTuple):
    """Picking calls `action` with `args`, and the items' values in `turn.picked`.

    One with no items is left out, and one with more than 25 is shown as several.
    """

    placeholder: str
    action: str
    args: tuple[object, ...]
    items: Sequence[MenuItem]
    fewest: int = 1
    most: int = 1


Control = Button | Menu


class Section(NamedTuple):
    name: str
    """Plain text."""
    text: str = ""
    """Markdown."""
    buttons: Sequence[Control] = ()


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
    buttons: Sequence[Control] = ()
    footer: str = ""
    private: bool = False
    ping: Sequence[int] = ()
    attachment: Attachment | None = None
    replaces: bool = False
    """Take the place of the message that was pressed, if there is one. An edit pings nobody."""
    above: Sequence[Json] = ()
    """Embeds to show before this reply's own, such as those of the message that it replaces."""
    line: str = ""
    """Plain text above the embed, for notifications and screen readers. The title if empty."""
    keeps_line: bool = False
    """If it replaces a message, the text above that message's embed stays."""


class TextField(NamedTuple):
    key: str
    label: str
    limit: int
    text: str = ""
    required: bool = True
    hint: str = ""


class MenuField(NamedTuple):
    key: str
    label: str
    items: Sequence[MenuItem]
    """At most 25."""
    fewest: int = 1
    most: int = 1


class Form(NamedTuple):
    """Up to five fields. Submitting calls `action` with `args`, `turn.fields` and `turn.picks`."""

    title: str
    action: str
    args: tuple[object, ...]
    fields: Sequence[TextField | MenuField]


Answer = Reply | Sequence[Reply] | Form


@dataclass(slots=True)
class Page:
    embed: Json
    size: int
    rows: list[list[Control]] = field(default_factory=list)


def rows_of(controls: Sequence[Control]) -> list[list[Control]]:
    """The rows that controls take, in order. A message holds `ROWS` of them."""
    rows: list[list[Control]] = []
    for control in controls:
        if isinstance(control, Menu):
            rows += [[part] for part in _split_menu(control)]
        elif rows and isinstance(rows[-1][0], Button) and len(rows[-1]) < PER_ROW:
            rows[-1].append(control)
        else:
            rows.append([control])
    return rows


def _split_menu(menu: Menu) -> Iterator[Menu]:
    count = len(menu.items)
    for at in range(0, count, MENU_ITEMS):
        items = menu.items[at : at + MENU_ITEMS]
        which = f" ({at + 1}–{at + len(items)} of {count})" if count > MENU_ITEMS else ""
        yield menu._replace(placeholder=menu.placeholder + which, items=items)


def _split_text(text: str, limit: int) -> Iterator[str]:
    """Split between lines, or else between words, and never inside an escape."""
    while (fits := head(text, limit)) != text:
        cut = fits.rfind("\n", 1)
        cut = cut if cut > 0 else fits.rfind(" ", 1)
        if cut <= 0:
            cut = len(fits) - (len(fits) - len(fits.rstrip("\\"))) % 2
        yield text[:cut]
        text = text[cut:].lstrip()
    yield text


def _headed(heading: str, text: str) -> tuple[str, str]:
    """A heading too long to be one is given whole in the text."""
    escaped = escape(heading)
    if length(escaped) <= TITLE:
        return escaped, text
    return escape(clip(heading, 60)), f"{escaped}\n{text}"


def pages(reply: Reply) -> list[Page]:
    """One page for each message. Nothing is cut, and a section's buttons stay beside it."""
    title, body = _headed(reply.title, reply.body)
    room = TOTAL - length(reply.footer)
    made: list[Page] = []

    def new_page(text: str = "") -> None:
        page = Page({"color": reply.colour}, length(text))
        if title and not made:
            page.embed["title"] = title
            page.size += length(title)
        if text := text.strip():
            page.embed["description"] = text
        made.append(page)

    def add_field(name: str, text: str, rows: int) -> None:
        page, size = made[-1], length(name) + length(text)
        crowded = page.rows and len(page.rows) + rows > ROWS
        if crowded or len(page.embed.get("fields", ())) == FIELDS or page.size + size > room:
            new_page()
        made[-1].embed.setdefault("fields", []).append({"name": name, "value": text})
        made[-1].size += size

    def add_rows(rows: list[list[Control]]) -> None:
        for row in rows:
            if len(made[-1].rows) == ROWS:
                new_page("…")
            made[-1].rows.append(row)

    for piece in _split_text(body, DESCRIPTION):
        new_page(piece)
    for section in reply.sections:
        rows = rows_of(section.buttons)
        if section.name:
            name, text = _headed(section.name, section.text)
            for piece in _split_text(text, FIELD):
                add_field(name, piece.strip() or _ZERO_WIDTH_SPACE, len(rows))
                name = _ZERO_WIDTH_SPACE
        above = made[-1].rows
        if above and rows and _can_share(above[-1], rows[0]):
            above[-1] += rows.pop(0)
        add_rows(rows)
    add_rows(rows_of(reply.buttons))
    if reply.footer:
        made[-1].embed["footer"] = {"text": reply.footer}
        made[-1].size += length(reply.footer)
    return made


def _can_share(row: list[Control], other: list[Control]) -> bool:
    both = row + other
    return len(both) <= SHORT_ROW and all(isinstance(control, Button) for control in both)


def size_of(embeds: Sequence[Json]) -> int:
    """What embeds without fields count towards a message's total."""
    return sum(
        length(e.get("title", "") + e.get("description", "") + e.get("footer", {}).get("text", ""))
        for e in embeds
    )


def paginate(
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
    footer = f"Page {page + 1} of {last + 1}" if last else ""
    return items[page * size : (page + 1) * size], footer, turns
