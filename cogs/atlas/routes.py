"""The course of each line between two places, bent around whatever is in the way."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, product

from cogs.atlas.symbols import STEP

SQUARE = 24
BENDS = (0.06, -0.06, 0.16, -0.16, 0.28, -0.28, 0.42, -0.42, 0.6, -0.6)


@dataclass(frozen=True)
class Footprint:
    """The ground that a place covers: a round clearing, its shield, and its label's box below."""

    centre: complex
    radius: float
    rim: float
    label: complex
    half: complex

    @property
    def shield(self) -> complex:
        return self.centre + self.radius - 2 + 4j

    def covers(self, point: complex, margin: float = 0) -> bool:
        off = point - self.label
        outside_label = max(abs(off.real) - self.half.real, abs(off.imag) - self.half.imag)
        outside_clearing = abs(point - self.centre) - self.radius - self.rim
        return min(outside_label, outside_clearing, abs(point - self.shield) - 24) < margin


@dataclass(frozen=True)
class Route:
    start: Footprint
    end: Footprint
    bend: float

    def point(self, part: float) -> complex:
        span = self.end.centre - self.start.centre
        bow = min(1, 700 / abs(span)) * self.bend * 2j * part * (1 - part)
        return self.start.centre + span * (part + bow)

    def trace(self, spacing: float) -> list[complex]:
        count = int(abs(self.end.centre - self.start.centre) / spacing)
        return [self.point(step / count) for step in range(count + 1)]

    def path(self, aside: float = 0) -> list[complex]:
        """Points from the edge of one place to the edge of the other, in a lane to one side."""
        lane = [a + (b - a) / abs(b - a) * aside * 1j for a, b in pairwise(self.trace(STEP))]
        middle = len(lane) // 2
        first = max((i for i, p in enumerate(lane) if self.start.covers(p)), default=0)
        last = min((i for i, p in enumerate(lane) if self.end.covers(p)), default=len(lane))
        # However close the labels, there must be enough line to tell its kind.
        return lane[first:last] if last - first >= 10 else lane[middle - 5 : middle + 5]


class Ground:
    """What the places and the routes so far have taken, in small squares."""

    def __init__(self, footprints: Iterable[Footprint]) -> None:
        self.used: set[complex] = set()
        self.owners = {
            square: footprint
            for footprint in footprints
            for square in _squares_around(footprint.centre, 9)
            if footprint.covers((square + 0.5 + 0.5j) * SQUARE, 10)
        }

    def empty(self, point: complex) -> bool:
        return not any(s in self.owners or s in self.used for s in _squares_around(point, 2))

    def use(self, route: Route) -> None:
        self.used.update(map(_square, route.trace(SQUARE / 2)))

    def best_route(self, start: Footprint, end: Footprint, width: float) -> tuple[Route, bool]:
        """The straightest route that keeps off places and routes, and whether it misses places."""
        span = end.centre - start.centre
        edge = span / abs(span) * width / 2 * 1j
        options = []
        for bend in BENDS:
            trace = Route(start, end, bend).trace(SQUARE)
            points = [p for p in trace if not (start.covers(p) or end.covers(p))]
            owners = (self.owners.get(_square(p + side)) for p in points for side in (edge, -edge))
            hits = sum(bool(owner and owner is not start and owner is not end) for owner in owners)
            shared = sum(_square(point) in self.used for point in points)
            cramped = max(4 - len(points), 0)
            options.append((hits * 3 + shared * 0.5 + cramped * 2 + abs(bend) * 8, hits, bend))
            if not (hits or cramped or shared > 1):
                break
        _, hits, bend = min(options)
        return Route(start, end, bend), not hits


def _square(point: complex) -> complex:
    return complex(point.real // SQUARE, point.imag // SQUARE)


def _squares_around(point: complex, reach: int) -> list[complex]:
    return [_square(point) + complex(x, y) for x, y in product(range(-reach, reach + 1), repeat=2)]
