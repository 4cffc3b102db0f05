"""Drawing shapes and text. Points are complex numbers, with y running down the page."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from textwrap import wrap

from PIL import ImageDraw, ImageFont

PAPER = "#efdfb7"
CREAM = "#fcf6e3"
INK = "#35261a"
FADED = "#8a7a62"
RED = "#a8231b"
GOLD = "#f3b929"
BLUE = "#24548c"
GREEN = "#1e7a46"
VIOLET = "#693a94"
LEADING = 1.12


@lru_cache(maxsize=64)
def font(size: float, italic: bool = False) -> ImageFont.FreeTypeFont:
    name = "NotoSerif-Italic[wdth,wght].ttf" if italic else "NotoSerif[wdth,wght].ttf"
    face = ImageFont.truetype(str(files("fontpkg_noto_serif") / "files" / name), size)
    face.set_variation_by_axes([520 if italic else 680, 85])
    return face


@dataclass(frozen=True)
class Text:
    lines: list[str]
    size: int
    italic: bool = False

    @property
    def width(self) -> float:
        return max(map(font(self.size, self.italic).getlength, self.lines), default=0)

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


def fitted(text: str, size: int, width: float, height: float, italic: bool = False) -> Text:
    """The text in the largest letters, up to `size`, at which it wraps into the box."""
    for smaller in range(size, 4, -2):
        for count in range(1, int(height / smaller / LEADING) + 1):
            # The fewest columns that give this many lines make the lines even.
            for columns in range(max(len(text) // count, 1), len(text) + 2):
                lines = wrap(text, columns, break_long_words=smaller < size * 0.65)
                if len(lines) <= count:
                    break
            if (lettering := Text(lines, smaller, italic)).width <= width:
                return lettering
    return lettering


@dataclass(frozen=True)
class Pen:
    canvas: ImageDraw.ImageDraw
    origin: complex = 0j
    scale: float = 1

    def at(self, point: complex, scale: float = 1) -> "Pen":
        return Pen(self.canvas, self.origin + point * self.scale, self.scale * scale)

    def line(self, points: Iterable[complex], colour: str = INK, width: float = 3) -> None:
        pixels = self._pixels(*points)
        self.canvas.line(pixels, colour, self._thick(width))
        # Pillow's own joints leave hairline cracks along a gentle curve.
        for joint in pixels[1:-1]:
            self.canvas.circle(joint, (self._thick(width) - 1) / 2, colour)

    def shape(self, points: list[complex], fill: str, edge: str = INK, width: float = 2.5) -> None:
        self.canvas.polygon(self._pixels(*points), fill)
        self.line([*points, *points[:2]], edge, width)

    def disc(self, centre: complex, radius: float, fill: str, edge: str | None = None) -> None:
        reach = complex(radius, radius)
        self.canvas.ellipse(
            self._pixels(centre - reach, centre + reach), fill, edge, self._thick(2)
        )

    def plate(self, centre: complex, size: complex, fill: str, edge: str) -> None:
        box = self._pixels(centre - size / 2, centre + size / 2)
        self.canvas.rounded_rectangle(box, 10 * self.scale, fill, edge, self._thick(2.5))

    def write(self, centre: complex, text: Text, colour: str = INK) -> None:
        face = font(text.size * self.scale, text.italic)
        for row, line in enumerate(text.lines):
            drop = (row + 0.5) * text.size * LEADING - text.height / 2 + text.size * 0.35
            [xy] = self._pixels(centre + drop * 1j)
            self.canvas.text(xy, line, colour, face, "ms")

    def _pixels(self, *points: complex) -> list[tuple[float, float]]:
        return [(p.real, p.imag) for p in (self.origin + point * self.scale for point in points)]

    def _thick(self, width: float) -> int:
        return max(round(width * self.scale), 1)
