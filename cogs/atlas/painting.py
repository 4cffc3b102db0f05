"""The whole picture: parchment, title, lines, places and legend."""

import io
from dataclasses import dataclass
from itertools import product
from random import Random
from textwrap import shorten

from PIL import Image, ImageDraw, ImageOps

from cogs.atlas import legend, symbols
from cogs.atlas.layout import corners
from cogs.atlas.pen import CREAM, FADED, INK, PAPER, RED, VIOLET, Pen, Text, fitted
from cogs.atlas.routes import Footprint, Ground, Route
from cogs.atlas.view import MAX_LINKS, Link, Pair, Place, View
from rules.names import tidy

UNIT = 290
"""Pixels to one of the chart's units."""
LABEL = 228 + 108j
"""The most that a label's words may take up, if the place is to stay within its cell."""
MARGIN = 175
HEAD = 160
LANE = 27
MIN_WIDTH = 900
PHONE_WIDTH = 1350
"""On a wider picture the title and legend grow, to stay legible when it is shrunk to a phone."""
MAX_PIXELS = 4_000_000
MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Site:
    place: Place
    name: Text
    note: Text
    footprint: Footprint


@dataclass(frozen=True)
class Road:
    pair: Pair
    link: Link
    route: Route


def paint(view: View) -> bytes:
    sites = {key: site_of(place) for key, place in view.places.items()}
    footprints = [site.footprint for site in sites.values()]
    ground = Ground(footprints)
    roads = roads_of(view, sites, ground)
    bows = [road.route.point(0.5) for road in roads]
    low, high = corners(footprint.centre for footprint in footprints)
    low, high = corners([low - MARGIN - 100j, high + MARGIN + 195j, *bows])
    width = max((high - low).real * 1.03, MIN_WIDTH, (high - low).imag / 2.5)
    grow = max(width / PHONE_WIDTH, 1)
    kinds = {kind for road in roads for kind in _kinds_drawn(road.link)}
    kinds |= {"Distance" for road in roads if road.link.rations is not None}
    rows = legend.rows_of(view, kinds, width / grow - 110)
    foot = (len(rows) * legend.ROW + 62) * grow
    height = HEAD * grow + (high - low).imag + foot

    # Pillow draws jagged lines, so draw at twice the size and reduce.
    zoom = 2 * min((MAX_PIXELS / width / height) ** 0.5, 1)
    image = _parchment(round(width * zoom / 2) * 2, round(height * zoom / 2) * 2)
    pen = Pen(ImageDraw.Draw(image), scale=zoom)
    _border(pen.at(0, grow), view, complex(width, height) / grow, foot / grow)
    legend.write(pen.at(complex(width / 2, height - foot + 18 * grow), grow), rows)
    pen = pen.at(complex((width - (low + high).real) / 2, HEAD * grow - low.imag))
    spare = (width - (high - low).real) / 2 - 30 * (grow - 1)
    _scenery(pen, low - spare, high + spare, ground)
    _roads(pen, roads, footprints)
    for site in sites.values():
        _site(pen, site)

    return _png(image.reduce(2))


def site_of(place: Place) -> Site:
    note = f"besieged by {place.besiegers}" if place.besiegers else ""
    caption = fitted(shorten(note, 48, placeholder="…"), 22, LABEL.real, 50, italic=True)
    room = min(LABEL.imag - caption.height, 84)
    name = fitted(place.steading.name, 36, LABEL.real, room, italic=place.steading.ghost)
    size = complex(max(name.width, caption.width) + 24, name.height + caption.height + 10)
    centre = place.spot * UNIT
    radius = symbols.CLEARINGS[place.steading.size]
    label = centre + (radius - 6 + size.imag / 2) * 1j
    return Site(
        place, name, caption, Footprint(centre, radius, 14 * place.changed, label, size / 2)
    )


def roads_of(view: View, sites: dict[str, Site], ground: Ground) -> list[Road]:
    """A road for each link. Attacks are routed first, so they get the straightest lines."""
    roads = []
    ranked = sorted(view.links.items(), key=lambda item: _precedence(item[1]))
    for (a, b), link in ranked[:MAX_LINKS]:
        width = len(_kinds_drawn(link)) * LANE - 12
        route, clear = ground.best_route(sites[a].footprint, sites[b].footprint, width)
        # A bare distance is not worth a line through a third place.
        if clear or link.toward:
            roads.append(Road((a, b), link, route))
            ground.use(route)
    return roads


def _precedence(link: Link) -> tuple[bool, int]:
    return "Attacking" not in link.toward, -len(link.toward)


def _kinds_drawn(link: Link) -> list[str]:
    kinds = [kind for kind in legend.LINKS if kind in link.toward]
    return [kind for kind in kinds if kind != "Trade" or "Blocked" not in kinds] or ["Distance"]


def _roads(pen: Pen, roads: list[Road], footprints: list[Footprint]) -> None:
    lanes = []
    for road in roads:
        kinds = _kinds_drawn(road.link)
        paths = [
            road.route.path((lane - (len(kinds) - 1) / 2) * LANE) for lane in range(len(kinds))
        ]
        lanes.append((road.link, paths[0]))
        for kind, path in zip(kinds, paths, strict=True):
            start, end = (key in road.link.toward.get(kind, ()) for key in road.pair)
            symbols.link_line(pen, kind, path, (start, end))

    marked: list[complex] = []

    def mark(path: list[complex]) -> Pen:
        """A pen as near the middle of the path as other marks and places allow."""
        points = sorted(path, key=lambda point: abs(point - path[len(path) // 2]))
        free = (
            point
            for point in points
            if all(abs(point - other) > 44 for other in marked)
            and not any(footprint.covers(point, 12) for footprint in footprints)
        )
        marked.append(next(free, points[-1] if points[0] in marked else points[0]))
        return pen.at(marked[-1])

    for link, path in lanes:
        if "Blocked" in link.toward:
            symbols.barrier(mark(path))
        if link.rations is not None:
            symbols.rations(mark(path), link.rations)


def _site(pen: Pen, site: Site) -> None:
    place, footprint, steading = site.place, site.footprint, site.place.steading
    here = pen.at(footprint.centre)
    if place.changed:
        symbols.sunburst(here.at(0, footprint.radius / 70))
    paper = "#fde79c" if place.changed else PAPER if steading.ghost else CREAM
    here.disc(0, footprint.radius, paper, FADED)
    if place.surrounded:
        symbols.siege(here.at(0, footprint.radius / 70))
    pen.plate(footprint.label, footprint.half * 2, paper, RED if place.surrounded else FADED)
    symbols.settlement(here, steading.size)
    if not steading.ghost:
        symbols.coins(here.at((footprint.radius - 21) * 1j), steading.prosperity)
        symbols.shield(pen.at(footprint.shield), steading.defenses)
    if place.party:
        symbols.banner(here.at((footprint.radius - 8) * (-0.6 - 1j)))
    if steading.hidden:
        symbols.shut_eye(here.at(2 - footprint.radius + 4j))
    colour = VIOLET if steading.hidden else "#6b5d49" if steading.ghost else INK
    pen.write(footprint.label - site.note.height / 2 * 1j, site.name, colour)
    pen.write(footprint.label + site.name.height / 2 * 1j, site.note, RED)


def _png(image: Image.Image) -> bytes:
    image.save(png := io.BytesIO(), "PNG")
    if png.tell() > MAX_BYTES:
        image.quantize(method=Image.Quantize.FASTOCTREE).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def _parchment(width: int, height: int) -> Image.Image:
    stains = Image.frombytes("L", (24, 24), Random(0).randbytes(24 * 24))
    wear = Image.blend(Image.radial_gradient("L"), stains.resize((256, 256)), 0.12)
    paper = ImageOps.colorize(wear, PAPER, "#dcc38e", blackpoint=100)
    return paper.resize((width // 4, height // 4)).resize((width, height), Image.Resampling.NEAREST)


def _border(pen: Pen, view: View, size: complex, foot: float) -> None:
    for inset, thickness in (16, 5), (26, 1.5):
        left, right, top, bottom = inset, size.real - inset, inset * 1j, (size.imag - inset) * 1j
        ring = [left + top, right + top, right + bottom, left + bottom]
        pen.line(ring + ring[:2], INK, thickness)
    middle, room = size.real / 2, size.real - 120
    pen.write(middle + 74j, fitted(tidy(view.title), 56, room, 72))
    pen.write(middle + 126j, fitted(view.extent, 28, room, 40, italic=True), "#6b5d49")
    rule = complex(middle, size.imag - foot + 6)
    pen.line([rule - room / 2, rule + room / 2], FADED, 1.5)
    pen.shape([rule + corner for corner in (-12, -6j, 12, 6j)], INK, width=1)


def _scenery(pen: Pen, low: complex, high: complex, ground: Ground) -> None:
    """Faint woods and hills on empty ground, the same from tick to tick."""
    pitch = 120 * (1 + int(abs(high - low) // 6000))
    columns = range(int(low.real // pitch), int(high.real // pitch) + 1)
    for x, y in product(columns, range(int(low.imag // pitch), int(high.imag // pitch) + 1)):
        chance = Random(f"{x} {y}").random
        point = complex(x + chance() * 0.5, y + chance() * 0.5) * pitch
        if (
            chance() < 0.5
            and low.real + 100 < point.real < high.real - 100
            and low.imag + 40 < point.imag < high.imag - 40
            and ground.empty(point)
        ):
            wooded = Random(f"{x // 3} {y // 3}").random() < 0.55
            (symbols.trees if wooded else symbols.hills)(pen.at(point))
