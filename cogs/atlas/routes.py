"""The course of each line between two places, bent around whatever is in the way."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from cogs.atlas.symbols import STEP

BENDS = (0.06, -0.06, 0.16, -0.16, 0.28, -0.28, 0.42, -0.42, 0.6, -0.6)
CLEARING = 76
"""The radius that a place's icon and badges take up."""


@dataclass(frozen=True)
class Plot:
    """The ground that a place covers: a round clearing, and its label's box below."""

    centre: complex
    label: complex
    half: complex

    def covers(self, point: complex, margin: float = 0) -> bool:
        off = point - self.label
        return abs(point - self.centre) < CLEARING + margin or (
            abs(off.real) < self.half.real + margin and abs(off.imag) < self.half.imag + margin
        )


@dataclass(frozen=True)
class Route:
    start: Plot
    end: Plot
    bend: float

    def point(self, part: float) -> complex:
        span = self.end.centre - self.start.centre
        bow = min(1, 700 / abs(span)) * self.bend * 2j * part * (1 - part)
        return self.start.centre + span * (part + bow)

    def trace(self, spacing: float) -> list[complex]:
        count = int(abs(self.end.centre - self.start.centre) / spacing)
        return [self.point(step / count) for step in range(count + 1)]

    def path(self, aside: float = 0) -> list[complex]:
        """Points from the edge of one plot to the edge of the other, in a lane to one side."""
        lane = [a + (b - a) / abs(b - a) * aside * 1j for a, b in pairwise(self.trace(STEP))]
        middle = len(lane) // 2
        first = max((i for i, p in enumerate(lane) if self.start.covers(p, 3)), default=0)
        last = min((i for i, p in enumerate(lane) if self.end.covers(p, 3)), default=len(lane))
        # However close the labels, there must be enough line to tell its kind.
        return lane[first:last] if last - first >= 10 else lane[middle - 5 : middle + 5]


def best_route(
    start: Plot, end: Plot, plots: Iterable[Plot], width: float, used: set[complex]
) -> tuple[Route, bool]:
    """The straightest route that keeps off other plots and `used` ground, and whether it does."""
    reach = abs(end.centre - start.centre) * 1.2 + 300
    others = [
        plot
        for plot in plots
        if plot not in (start, end)
        and abs(plot.centre - start.centre) + abs(plot.centre - end.centre) < reach
    ]
    options = []
    for bend in BENDS:
        route = Route(start, end, bend)
        points = [p for p in route.trace(24) if not (start.covers(p) or end.covers(p))]
        hits = sum(plot.covers(p, width / 2 + 6) for plot in others for p in points)
        shared = sum(square(p) in used for p in points)
        cramped = max(4 - len(points), 0)
        options.append((hits * 4 + shared * 0.5 + cramped * 2 + abs(bend) * 8, hits, bend))
        if not (hits or cramped or shared > 1):
            break
    _, hits, bend = min(options)
    return Route(start, end, bend), not hits


def square(point: complex) -> complex:
    """The small square of ground that a point is in."""
    return complex(point.real // 24, point.imag // 24)
