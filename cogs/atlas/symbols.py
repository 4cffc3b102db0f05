"""The map's signs, each drawn around its pen's origin. The legend uses the same ones."""

import cmath
import math

from cogs.atlas.pen import BLUE, CREAM, FADED, GOLD, GREEN, INK, PAPER, RED, VIOLET, Pen, Text
from rules.state.steading import Defenses, Prosperity, Size

CLEARINGS = {Size.VILLAGE: 54, Size.TOWN: 63, Size.KEEP: 68, Size.CITY: 74, Size.GHOST_TOWN: 52}
"""The radius of the ground that each size stands on."""
STONE = "#d3ccba"
THATCH = "#c79b4e"
TILE = "#bd5f3a"
SLATE = "#557593"
SCENERY = "#cbb88a"
STEP = 4
"""The spacing of the points along a path."""


def settlement(pen: Pen, size: Size) -> None:
    pen = pen.at((CLEARINGS[size] - 36) * 1j)
    match size:
        case Size.VILLAGE:
            _house(pen.at(13), 22, 17, 15, THATCH)
            _house(pen.at(-11), 28, 21, 20, THATCH)
        case Size.TOWN:
            _house(pen.at(2), 18, 46, 28, TILE)
            _house(pen.at(26), 26, 26, 17, TILE)
            _house(pen.at(-24), 30, 22, 19, TILE)
            _house(pen.at(3), 22, 17, 13, TILE)
        case Size.KEEP:
            pen.line([-58j, -84j])
            pen.shape([-84j, 21 - 78j, -71j], RED, width=2)
            _rampart(pen, 72, 28, 5)
            _rampart(pen, 38, 62, 3)
            pen.line([-45j, -33j], width=4)
            _gate(pen, 7)
        case Size.CITY:
            for x, height in (-20, 46), (21, 52), (0, 62):
                _house(pen.at(x), 20, height, 26, SLATE)
            _rampart(pen, 84, 30, 6)
            for x in -43, 43:
                _house(pen.at(x), 18, 40, 20, SLATE)
            _gate(pen, 8)
        case Size.GHOST_TOWN:
            gable = [-34, -34 - 28j, -21 - 46j, -15 - 33j, -9 - 35j, -7 - 17j, 1 - 12j, 1]
            stump = [9, 9 - 14j, 17 - 19j, 19 - 32j, 27 - 27j, 33 - 36j, 33]
            for ruin in gable, stump:
                pen.shape(ruin, "#e2d8c0", FADED)
            pen.line([-22 - 25j, -22 - 13j], FADED, 6)
            pen.line([-42, 42], FADED)


def _house(pen: Pen, width: float, height: float, roof: float, colour: str) -> None:
    half, eaves = width / 2, -height * 1j
    pen.shape([-half, -half + eaves, half + eaves, half], CREAM)
    pen.shape([eaves - half - 3, eaves - roof * 1j, eaves + half + 3], colour)
    pen.line([eaves + 6j, eaves + 14j], width=5)


def _rampart(pen: Pen, width: float, height: float, merlons: int) -> None:
    notches = merlons * 2 - 1
    top = [
        complex((notch + side) * width / notches - width / 2, notch % 2 * 7 - height)
        for notch in range(notches)
        for side in (0, 1)
    ]
    pen.shape([-width / 2, *top, width / 2], STONE)


def _gate(pen: Pen, half: float) -> None:
    arch = [cmath.rect(half, -step * math.pi / 6) - 10j for step in range(7)]
    pen.shape([half, *arch, -half], INK, width=1)


def coins(pen: Pen, prosperity: Prosperity) -> None:
    for coin in range(prosperity.number):
        pen.disc((coin - (prosperity.number - 1) / 2) * 20, 9.5, GOLD, INK)


def shield(pen: Pen, defenses: Defenses) -> None:
    side = [18 - 19j, 18 + 3j, 15 + 11j, 9 + 18j]
    outline = [-22j, *side, 24j, *(-point.conjugate() for point in reversed(side))]
    strong = defenses.number >= Defenses.GUARD.number
    pen.shape(outline, "#33475c" if strong else CREAM)
    pen.write(-1j, Text([str(defenses.number)], 30), CREAM if strong else INK)


def siege(pen: Pen) -> None:
    """A ring of stakes that point inward, sized like the sunburst for a clearing of 70."""
    for stake in range(18):
        turn = cmath.rect(1, stake * math.tau / 18)
        pen.shape([point * turn for point in (69 - 8j, 56, 69 + 8j)], RED, RED, 1)
    pen.line([cmath.rect(69, step * math.tau / 48) for step in range(49)], RED, 5)


def sunburst(pen: Pen) -> None:
    rays = [cmath.rect(88 - 17 * (ray % 2), ray * math.tau / 36) for ray in range(36)]
    pen.shape(rays, "#fbd04f", "#b97f10", 2.5)


def shut_eye(pen: Pen) -> None:
    pen.disc(0, 20, VIOLET)
    pen.shape([-14, -6 - 7j, 6 - 7j, 14, 6 + 7j, -6 + 7j], CREAM, CREAM, 1)
    pen.disc(0, 5, VIOLET)
    pen.line([-13 + 13j, 13 - 13j], VIOLET, 7)
    pen.line([-12 + 12j, 12 - 12j], CREAM, 3)


def banner(pen: Pen) -> None:
    """The party's flag, on a pole that stands just below the origin."""
    flag = [-16 - 34j, 30 - 34j, 19 - 19j, 30 - 4j, -16 - 4j]
    pen.shape(flag, CREAM, CREAM, 10)
    pen.line([-16 + 30j, -16 - 38j], CREAM, 11)
    pen.shape(flag, GREEN)
    pen.line([-16 + 30j, -16 - 38j], INK, 5)
    pen.disc(3 - 19j, 6, GOLD)


def rations(pen: Pen, count: int) -> None:
    pen.disc(0, 19, CREAM, INK)
    pen.write(0, Text([str(count)], 26, italic=True))


def barrier(pen: Pen) -> None:
    for colour, width, reach in (PAPER, 14, 17), (INK, 8, 15):
        for arm in 1 + 1j, 1 - 1j:
            pen.line([-arm * reach, arm * reach], colour, width)


def link_line(pen: Pen, kind: str, path: list[complex], heads: tuple[bool, bool]) -> None:
    """One kind of link along a path, with an arrowhead at either end that has a head."""
    body = path[4 * heads[0] : len(path) - 4 * heads[1]]
    match kind:
        case "Trade":
            pen.line(path, "#6e4b26", 10)
            pen.line(path, "#dfb56b", 5)
        case "Blocked":
            pen.line(path, INK, 10)
            pen.line(path, PAPER, 6)
        case "Distance":
            for point in path[::3]:
                pen.disc(point, 2.5, FADED)
        case "Oath":
            for start in range(0, len(body) - 1, 6):
                pen.line(body[start : start + 5], BLUE, 5)
            _arrowheads(pen, path, heads, 12, CREAM, BLUE)
        case "Enmity":
            teeth = [
                body[i] + (body[i + 1] - body[i]) / STEP * (6j if i % 4 else -6j)
                for i in range(2, len(body) - 2, 2)
            ]
            pen.line([*body[:1], *teeth, *body[-1:]], RED, 3.5)
            _arrowheads(pen, path, heads, 10, RED, RED)
        case "Attacking":
            pen.line(body, RED, 15)
            _arrowheads(pen, path, heads, 19, RED, INK)


def _arrowheads(
    pen: Pen, path: list[complex], heads: tuple[bool, bool], size: float, fill: str, edge: str
) -> None:
    for head, (tip, behind) in zip(heads, (path[:2], path[:-3:-1]), strict=True):
        if head:
            back = (behind - tip) / abs(behind - tip) * size
            pen.shape([tip, tip + back * (1.7 + 1j), tip + back * (1.7 - 1j)], fill, edge, 3)


def trees(pen: Pen) -> None:
    for foot in 0j, -20 + 12j, 17 + 17j:
        pen.line([foot, foot + 8j], SCENERY)
        pen.shape([foot - 11, foot - 28j, foot + 11], "#dbd5a4", SCENERY)


def hills(pen: Pen) -> None:
    for foot in -14, 16 + 13j:
        slope = [foot + complex(x, -9 - 9 * math.cos(x / 9)) for x in range(-28, 29, 4)]
        pen.line(slope, SCENERY)
        pen.line([foot + 4 - 10j, foot + 11 - 1j], SCENERY, 2)
