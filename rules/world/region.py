"""Rolling a whole region: where its steadings lie, and then each one by the book."""

from collections.abc import Iterable, Sequence
from itertools import combinations, cycle, islice
from typing import TypeVar

from rules.core import Dice, Refusal
from rules.names import fold
from rules.state.steading import Size, Steading, Tag
from rules.state.world import Founding
from rules.world.founding import Founder
from rules.world.goods import goods, goods_for
from rules.world.tick.fortune import collapsing

MIN_REGION, MAX_REGION = 2, 50

T = TypeVar("T")

_V, _T, _K, _C = Size.VILLAGE, Size.TOWN, Size.KEEP, Size.CITY
_SIZES = (_T, _V, _K, _V, _C, _V, _T, _V, _K, _V)
_STAPLES = ("grain", "fish")
_SPACING = 1.5
"""Rations between neighbouring squares of the grid that steadings are scattered over."""
_NEIGHBOURS = 3
_ROLLS = 5

_STARTS = (
    "Alder Amber Ashen Barrow Birch Bram Briar Cinder Cold Crow Dun Ember Fallow Fern Flint Gale "
    "Gorse Harrow Hazel Heron Holly Kestrel Lark Mallow Mist Nettle Oaken Otter Pike Quill Raven "
    "Reed Rowan Rush Sedge Sorrel Stag Tarn Teasel Thistle Thorn Umber Vetch Wether Whin Willow "
    "Wolf Wren Yarrow Yew"
)
_ENDS = {
    Size.VILLAGE: "brook combe croft dale fold hollow holt lea mere stead thorpe wick",
    Size.TOWN: "bridge bury cross ferry field ford ham march mill stow ton well",
    Size.KEEP: "bar crag fast gard gate guard helm hold spire tor wall watch",
    Size.CITY: "borough caster chester court crown haven holm minster mont mouth port reach",
}


def roll_region(dice: Dice, count: int, taken_names: Iterable[str] = ()) -> list[Steading]:
    """Steadings joined by roads, trade and oaths, two of which hate each other."""
    if not MIN_REGION <= count <= MAX_REGION:
        raise Refusal(f"A region has {MIN_REGION} to {MAX_REGION} steadings. Ask for that many.")
    sizes = list(islice(cycle(_SIZES), count))
    names = _names(dice, sizes, taken_names)
    spots = dict(zip(map(fold, names), _scatter(dice, count), strict=True))
    world: dict[str, Steading] = {}
    founders = [
        _RegionFounder(world, Founding(name=name, size=size), dice, spots)
        for name, size in zip(names, sizes, strict=True)
    ]
    world |= {founder.s.key: founder.s for founder in founders}
    # Villages go first, as their resources decide who supplies the rest.
    founders.sort(key=lambda founder: founder.s.size.number)
    for founder in founders:
        founder.take_defaults()
        world[founder.s.key] = founder.s
    _return_trade(world)
    _go_to_market(world, spots)
    _return_trade(world)
    _start_rivalry(world, spots)
    for founder in founders:
        for _ in range(_ROLLS):
            founder.s = world[founder.s.key]
            founder.take_features()
            if _makes_sense(founder.s):
                break
        world[founder.s.key] = founder.s
    _return_trade(world)
    _lay_roads(world, spots)
    return [_tidied(s) for s in world.values()]


def _pick(dice: Dice, among: Sequence[T]) -> T:
    return among[dice(len(among)) - 1]


def _names(dice: Dice, sizes: list[Size], taken_names: Iterable[str]) -> list[str]:
    """A start or an end is used again only when the others have run out."""
    taken = set(map(fold, taken_names))
    names: list[str] = []
    used: set[str] = set()
    for size in sizes:
        free = [
            (start, end)
            for start in _STARTS.split()
            for end in _ENDS[size].split()
            if start[-1] != end[0] and (start + end).lower() not in taken
        ]
        if not free:
            raise Refusal("I have run out of names for a region. Rename or remove some steadings.")
        new_start = [parts for parts in free if parts[0] not in used]
        parts = _pick(dice, [p for p in new_start if p[1] not in used] or new_start or free)
        names.append("".join(parts))
        used.update(parts)
        taken.add(fold(names[-1]))
    return names


def _scatter(dice: Dice, count: int) -> list[complex]:
    """Each lies somewhere in a square that borders an earlier one's."""
    squares = [0j]
    while len(squares) < count:
        beside = [square + step for square in squares for step in (1, 1j, -1, -1j)]
        squares.append(_pick(dice, [square for square in beside if square not in squares]))
    return [_SPACING * square + complex(dice(10), dice(10)) / 10 for square in squares]


def _nearest(s: Steading, others: Iterable[Steading], spots: dict[str, complex]) -> list[Steading]:
    return sorted(
        (other for other in others if other.key != s.key),
        key=lambda other: abs(spots[other.key] - spots[s.key]),
    )


def _linked(a: Steading, b: Steading, *kinds: str) -> bool:
    return any(b.key in a.links(kind) or a.key in b.links(kind) for kind in kinds)


class _RegionFounder(Founder):
    """Takes its partners from the neighbours that suit, where a lone steading takes anyone."""

    def __init__(
        self, world: dict[str, Steading], founding: Founding, dice: Dice, spots: dict[str, complex]
    ) -> None:
        super().__init__(world, founding, dice)
        self._roll, self._spots = dice, spots

    def idea(self, kind: str, source: str = "") -> str:
        """The first village feeds the region."""
        if kind == "Resource" and not any(s.has("Resource") for s in self.world.values()):
            return _pick(self._roll, [good for good in _STAPLES if good not in goods(self.s, kind)])
        return super().idea(kind, source)

    def link(self, kind: str, good: str = "", by_chance: bool = True) -> str:
        s = self.s
        at_odds = ("Trade", "Oath") if kind == "Enmity" else ("Enmity",)
        free = [
            other
            for other in _nearest(s, self.world.values(), self._spots)
            if other.key not in s.links(kind) and not _linked(s, other, *at_odds)
        ]
        if not (free and by_chance):
            return ""
        if kind == "Oath":
            lords = [other for other in free if other.size is not Size.VILLAGE]
            partner = ([o for o in lords if o.size.number > s.size.number] or lords or free)[0]
        elif stocked := [o for o in free if goods(o, "Resource").intersection(goods_for(good))]:
            partner = stocked[0]
        else:
            partner = _pick(self._roll, free[:_NEIGHBOURS])
        self.s = s.gaining(Tag(kind=kind, place=partner.name))
        return partner.name


def _makes_sense(s: Steading) -> bool:
    """The tables can make a keep that falls at the first tick, or a barren village of grain."""
    held = goods(s, "Resource")
    own = [need for need in s.tagged("Need") if held.intersection(goods_for(need.text))]
    return not (own or collapsing(s))


def _go_to_market(world: dict[str, Steading], spots: dict[str, complex]) -> None:
    """Whoever has no trade yet takes it to the nearest town."""
    towns = [s for s in world.values() if s.size is Size.TOWN]
    for s in list(world.values()):
        if not s.has("Trade"):
            world[s.key] = s.gaining(Tag(kind="Trade", place=_nearest(s, towns, spots)[0].name))


def _return_trade(world: dict[str, Steading]) -> None:
    for s in list(world.values()):
        for key in s.links("Trade"):
            world[key] = world[key].gaining(Tag(kind="Trade", place=s.name))


def _start_rivalry(world: dict[str, Steading], spots: dict[str, complex]) -> None:
    """Between the nearest pair with no trade or oath, and as few villages as can be."""

    def unlikeliness(pair: tuple[Steading, Steading]) -> tuple[bool, int, float]:
        a, b = pair
        villages = sum(s.size is Size.VILLAGE for s in pair)
        return _linked(a, b, "Trade", "Oath"), villages, abs(spots[a.key] - spots[b.key])

    rivals = min(combinations(world.values(), 2), key=unlikeliness)
    for s, other in (rivals, rivals[::-1]):
        world[s.key] = s.gaining(Tag(kind="Enmity", place=other.name))


def _lay_roads(world: dict[str, Steading], spots: dict[str, complex]) -> None:
    """To the two nearest that came before it, which joins them all, and between enemies."""
    steadings = list(world.values())
    for n, s in enumerate(steadings):
        for rank, other in enumerate(_nearest(s, steadings[:n], spots)):
            if rank < 2 or _linked(s, other, "Enmity"):
                rations = max(1, round(abs(spots[s.key] - spots[other.key])))
                road = Tag(kind="Distance", place=other.name, rations=rations)
                world[s.key] = world[s.key].gaining(road)


def _tidied(s: Steading) -> Steading:
    """With the tags of a kind together, so that the notation writes each kind once."""
    kinds = [tag.kind for tag in s.tags]
    return s.but(tags=tuple(sorted(s.tags, key=lambda tag: kinds.index(tag.kind))))
