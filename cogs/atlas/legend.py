"""The key to the signs that one picture uses."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from cogs.atlas import symbols
from cogs.atlas.pen import Pen, Text
from cogs.atlas.view import View
from rules.state.steading import Defenses, Prosperity, Size

ROW = 56
GAP = 30
LINKS = {
    "Trade": "trade",
    "Blocked": "blocked",
    "Oath": "sworn to",
    "Enmity": "enmity for",
    "Attacking": "attacks",
    "Distance": "rations",
}


@dataclass(frozen=True)
class Entry:
    words: str
    sign: Callable[[Pen], None]
    room: float
    scale: float = 0.85

    @property
    def text(self) -> Text:
        return Text([self.words], 28, italic=True)

    @property
    def width(self) -> float:
        return self.room + 8 + self.text.width + GAP


def rows_of(view: View, kinds: Collection[str], width: float) -> list[list[Entry]]:
    """Entries in rows of that width. A group that will not fit on a row starts its own."""
    rows: list[list[Entry]] = [[]]
    for group in _groups(view, kinds):
        for index, entry in enumerate(group):
            if rows[-1] and _width(rows[-1] + ([entry] if index else group)) > width:
                rows.append([])
            rows[-1].append(entry)
    return rows


def write(pen: Pen, rows: list[list[Entry]]) -> None:
    """Centred below the pen's origin."""
    for number, row in enumerate(rows):
        left = complex(-_width(row) / 2, (number + 0.5) * ROW)
        for entry in row:
            entry.sign(pen.at(left + entry.room / 2, entry.scale))
            pen.write(left + entry.room + 8 + entry.text.width / 2, entry.text)
            left += entry.width


def _width(row: list[Entry]) -> float:
    return sum(entry.width for entry in row) - GAP


def _groups(view: View, kinds: Collection[str]) -> Iterator[list[Entry]]:
    places = view.places.values()
    steadings = [place.steading for place in places]
    living = [steading for steading in steadings if not steading.ghost]
    yield [
        Entry(size, partial(symbols.settlement, size=size), 54, 0.5)
        for size in Size
        if any(steading.size is size for steading in steadings)
    ]
    yield [
        Entry(rank, partial(symbols.coins, prosperity=rank), 17 * rank.number)
        for rank in Prosperity
        if any(steading.prosperity is rank for steading in living)
    ]
    yield [
        Entry(rank, partial(symbols.shield, defenses=rank), 32)
        for rank in Defenses
        if any(steading.defenses is rank for steading in living)
    ]
    yield [Entry(LINKS[kind], partial(_link, kind=kind), 70) for kind in LINKS if kind in kinds]
    marks = (
        (Entry("the party", symbols.banner, 36, 0.6), any(p.party for p in places)),
        (Entry("under siege", symbols.siege, 46, 0.3), any(p.surrounded for p in places)),
        (Entry("changed this tick", symbols.sunburst, 48, 0.26), any(p.changed for p in places)),
        (Entry("hidden", symbols.shut_eye, 36), any(s.hidden for s in steadings)),
    )
    yield [entry for entry, used in marks if used]


def _link(pen: Pen, kind: str) -> None:
    symbols.link_line(pen, kind, [complex(x) for x in range(-40, 41, symbols.STEP)], (False, True))
    if kind == "Blocked":
        symbols.barrier(pen)
    elif kind == "Distance":
        symbols.rations(pen, 2)
