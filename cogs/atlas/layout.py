"""Where new places go. Points are complex numbers, and 1 is the room that a place needs."""

import cmath
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations, count, product

import pygraphviz

from cogs.atlas.view import MAX_SHOWN, NEARBY, Link, Pair, View
from rules.state.steading import World

CELL = 0.9
"""The side of the square that holds any steading with any name, so that growth never moves it."""
CLEARANCE = 0.5
"""How far a line should stay from a place that it only passes."""
REACH = 150
"""A spot further out than this came from an edited export, and would shrink the rest to nothing."""
MAX_RETRIES = 300
"""How many times the new places are moved to a better spot, in all."""


def lay_out(
    world: World, links: Mapping[Pair, Link], chart: Mapping[str, complex]
) -> dict[str, complex]:
    """`chart`, and a spot for each steading that has none."""
    chart = {key: spot for key, spot in chart.items() if abs(spot) <= REACH}
    # Two maps drawn at once can give the same spot to different places.
    charted = sorted(world.keys() & chart.keys())
    overlapping = {b for a, b in combinations(charted, 2) if _crowded(chart[a] - chart[b])}
    chart = {key: spot for key, spot in chart.items() if key not in overlapping}
    new = [key for key in sorted(world) if key not in chart]
    if not new:
        return chart
    links = _main_links(links)
    placer = _Placer(world, links, chart)
    new.sort(key=lambda key: -len(placer.partners[key]))
    rough = _rough_layout(world, links, chart)
    if len(new) == len(world):
        rough = _upright(rough, placer.frame)
    for key in new:
        placer.place(key, rough[key])
    for key in new * min(8, MAX_RETRIES // len(new)):
        placer.place(key, placer.spots[key])
    return placer.spots


def pull_in_far_places(view: View) -> View:
    """Moves far partners to the edge, in their true direction, so that the rest stays large."""
    if view.around is None:
        return view
    centre = view.places[view.around].spot
    places = {key: p for key, p in view.places.items() if abs(p.spot - centre) <= NEARBY}
    for key, place in view.places.items():
        if key not in places:
            rim = centre + cmath.rect(NEARBY, cmath.phase(place.spot - centre))
            places[key] = replace(
                place, spot=next(_free_spots(rim, [p.spot for p in places.values()]))
            )
    return replace(view, places=places)


def corners(points: Iterable[complex]) -> tuple[complex, complex]:
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def _main_links(links: Mapping[Pair, Link]) -> dict[Pair, Link]:
    """A few links for each place, known distances first. More would only cost time."""
    guides, degree = {}, Counter[str]()
    for pair in sorted(links, key=lambda pair: (links[pair].rations is None, _length(links[pair]))):
        if min(degree[key] for key in pair) < 4:
            guides[pair] = links[pair]
            degree.update(pair)
    return guides


def _length(link: Link) -> float:
    """Longer for more rations, but not in proportion: one far place would shrink all the rest."""
    return 1.25 if link.rations is None else 1 + math.log2(max(link.rations, 1)) / 2


def _rough_layout(
    world: World, links: Mapping[Pair, Link], chart: Mapping[str, complex]
) -> dict[str, complex]:
    """Graphviz's layout, in which places may overlap."""
    graph = pygraphviz.AGraph(mode="sgd", start=1, notranslate=True)
    graph.node_attr.update(shape="point", label="")
    # Numbers stand in for names, which Graphviz would read as markup.
    numbers = {key: number for number, key in enumerate(sorted(world))}
    for key, number in numbers.items():
        pin = {"pos": f"{chart[key].real},{chart[key].imag}!"} if key in chart else {}
        graph.add_node(number, **pin)
    degree = Counter(key for pair in links for key in pair)
    groups = {key: {key} for key in numbers}
    for (a, b), link in links.items():
        # Where the distance is unknown, busy places stand further apart.
        spread = 0.75 * math.sqrt(min(degree[a] + degree[b], 12))
        graph.add_edge(
            numbers[a], numbers[b], len=spread if link.rations is None else _length(link)
        )
        if groups[a] is not groups[b]:
            groups |= dict.fromkeys(joined := groups[a] | groups[b], joined)
    # Graphviz would shift unconnected groups, pinned or not, so all are linked to one extra node.
    for key, group in groups.items():
        if key == min(group):
            graph.add_edge("hub", numbers[key], len=math.sqrt(len(world)) / 2)
    graph.layout("neato")
    spots = {key: graph.get_node(number).attr["pos"].split(",") for key, number in numbers.items()}
    return {key: complex(float(x), float(y)) / 72 for key, (x, y) in spots.items()}


def _upright(rough: Mapping[str, complex], frame: complex) -> dict[str, complex]:
    """Turned so that its long side runs down a phone's screen, and squeezed into the frame."""
    middle = sum(rough.values()) / len(rough)
    axis = cmath.phase(sum((spot - middle) ** 2 for spot in rough.values())) / 2
    turn = cmath.rect(1, (math.pi / 2 if len(rough) > 4 else 0.4) - axis)
    low, high = corners(spot * turn for spot in rough.values())
    half = (high - low) / 2
    across, down = frame.real / max(half.real, frame.real), frame.imag / max(half.imag, frame.imag)
    centred = {key: spot * turn - low - half for key, spot in rough.items()}
    return {key: complex(spot.real * across, spot.imag * down) for key, spot in centred.items()}


class _Placer:
    """The spots so far, and the frame that the map should stay within."""

    def __init__(self, world: World, links: Mapping[Pair, Link], chart: Mapping[str, complex]):
        self.spots = dict(chart)
        self.partners: dict[str, dict[str, Link]] = {key: {} for key in sorted(world)}
        for (a, b), link in links.items():
            self.partners[a][b] = self.partners[b][a] = link
        self.middle = sum(corners([chart[key] for key in world if key in chart] or [0j])) / 2
        self.frame: complex = complex(0.38, 0.45) * max(len(world), 8) ** 0.62
        if len(world) > MAX_SHOWN:
            self.frame *= 2  # It is only ever seen in part, so it can sprawl.

    def place(self, key: str, target: complex) -> None:
        """Put a place on the best free spot near `target`."""
        self.spots.pop(key, None)
        spots = self.spots
        pulls = [
            (spots[other], link) for other, link in self.partners[key].items() if other in spots
        ]
        # Places that this viewer cannot see keep their spots, and count for nothing else.
        taken = sorted(spots.values(), key=lambda spot: abs(spot - target))
        near = {k: spots[k] for k in self.partners if k in spots and abs(spots[k] - target) < 2.5}
        lines = [
            (near[a], spots[b])
            for a in near
            for b, link in self.partners[a].items()
            if link.toward and b in spots and (a < b or b not in near)
        ][:40]

        def distance_cost(spot: complex) -> float:
            off = spot - self.middle
            outside = max(abs(off.real) - self.frame.real, 0) * 2
            outside += max(abs(off.imag) - self.frame.imag, 0)
            stretch = sum(
                (abs(spot - end) / _length(link) - 1) ** 2 * (0.6 if link.rations is None else 12)
                for end, link in pulls
            )
            return (
                stretch + outside**2 + abs(off / self.frame.imag) * 0.1 + abs(spot - target) * 0.02
            )

        def clutter_cost(spot: complex) -> float:
            own = [(spot, end) for end, link in pulls if link.toward][:6]
            passes = [*product([spot], lines), *product(near.values(), own)]
            crossings = sum(_cross(*one, *other) for one, other in product(own, lines))
            return 4 * sum(_intrusion(point, *line) for point, line in passes) + 0.5 * crossings

        best = math.inf
        for cost, spot in sorted(
            ((distance_cost(s), s) for s in _free_spots(target, taken)), key=lambda c: c[0]
        ):
            if cost >= best:
                break
            if (cost := cost + clutter_cost(spot)) < best:
                best, spots[key] = cost, spot


def _free_spots(target: complex, taken: list[complex]) -> Iterator[complex]:
    """Some spots with room for a place, on a spiral out from `target`."""
    pitch, wanted = (0.06, 40) if len(taken) < 100 else (0.2, 4)
    for seed in count():
        spot = target + cmath.rect(pitch * seed**0.7, seed * 2.39996)
        spot = complex(round(spot.real, 3), round(spot.imag, 3))
        for index, other in enumerate(taken):
            if _crowded(spot - other):
                taken.insert(0, taken.pop(index))  # It may well be in the way again.
                break
        else:
            yield spot
            if not (wanted := wanted - 1):
                return


def _crowded(gap: complex) -> bool:
    return abs(gap) < 1 or (abs(gap.real) < CELL and abs(gap.imag) < CELL)


def _cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether the line from a to b crosses the line from c to d."""
    ab, cd = (b - a).conjugate(), (d - c).conjugate()
    return (ab * (c - a)).imag * (ab * (d - a)).imag < -1e-9 and (cd * (a - c)).imag * (
        cd * (b - c)
    ).imag < -1e-9


def _intrusion(point: complex, start: complex, end: complex) -> float:
    """How far a line cuts into the clearance of a point that it passes."""
    along = (point - start) / (end - start)
    return max(CLEARANCE - abs(along.imag * (end - start)), 0) if 0.01 < along.real < 0.99 else 0
