"""What the map has to tell: which places, what links them, and the same in words."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from textwrap import shorten

from rules.names import fold, listed
from rules.state.steading import Steading, World
from rules.world.visitors import besieged

MAX_SHOWN = 50
MAX_LINKS = 200
"""More lines than this could not be followed, and would only be slow to draw."""
MAX_ALT = 1024
NEIGHBOURS = 12
NEARBY = 3.2
"""A view around one steading has its partners, and others this near, up to NEIGHBOURS."""
VERBS = {
    "Attacking": "attacks",
    "Blocked": "is cut off from",
    "Enmity": "has enmity for",
    "Oath": "is sworn to",
    "Trade": "trades with",
}

Pair = tuple[str, str]


@dataclass
class Link:
    """Every tag between two places. `toward` has the keys that each kind of tag names."""

    toward: dict[str, set[str]] = field(default_factory=dict)
    rations: int | None = None


@dataclass(frozen=True)
class Place:
    steading: Steading
    spot: complex
    changed: bool
    surrounded: bool
    party: bool = False

    @property
    def besiegers(self) -> str:
        """The besiegers that are no steading, and so have no arrow."""
        forces = [tag.text or "a foe" for tag in self.steading.tagged("Besieged")]
        return listed(forces) if forces and self.surrounded else ""


@dataclass(frozen=True)
class View:
    title: str
    extent: str
    around: str | None
    places: dict[str, Place]
    links: dict[Pair, Link]

    @property
    def alt(self) -> str:
        return shorten(" ".join(self._facts()), MAX_ALT, placeholder=" …")

    def _facts(self) -> Iterator[str]:
        """The most pressing first, since the end may be cut."""
        places = self.places.values()
        yield f"Map: {self.title}. {self.extent}."
        yield from (f"The party is at {p.steading.name}." for p in places if p.party)
        yield from self._sentences("Attacking")
        yield from (
            f"{p.steading.name} is besieged by {p.besiegers}." for p in places if p.besiegers
        )
        if changed := [place.steading.name for place in places if place.changed]:
            yield f"Changed this tick: {listed(changed)}."
        yield from self._sentences("Blocked")
        for steading in (place.steading for place in places):
            ranks = (
                "" if steading.ghost else f", {steading.prosperity}, defenses {steading.defenses}"
            )
            size = f"hidden {steading.size}" if steading.hidden else steading.size
            yield f"{steading.name}: {size}{ranks}."
        yield from self._sentences("Enmity", "Oath", "Trade")

    def _sentences(self, *kinds: str) -> Iterator[str]:
        for kind in kinds:
            for pair, link in self.links.items():
                for source, target in pair, pair[::-1]:
                    if target in link.toward.get(kind, ()):
                        names = (self.places[key].steading.name for key in (source, target))
                        yield f" {VERBS[kind]} ".join(names) + "."


def links_of(world: World) -> dict[Pair, Link]:
    links: dict[Pair, Link] = {}
    for key, steading in sorted(world.items()):
        # A ghost town keeps its tags, but only the roads to it still matter.
        kinds = ("Distance", "Blocked") if steading.ghost else ("Distance", *VERBS)
        for tag in steading.tags:
            if tag.kind in kinds and (other := fold(tag.place)) in world and other != key:
                link = links.setdefault((min(key, other), max(key, other)), Link())
                if tag.kind == "Distance":
                    # Where the two ends disagree, a tick counts the shorter.
                    known = [n for n in (link.rations, tag.rations) if n is not None]
                    link.rations = min(known, default=None)
                else:
                    link.toward.setdefault(tag.kind, set()).add(other)
    return links


def view_of(
    world: World,
    links: Mapping[Pair, Link],
    spots: Mapping[str, complex],
    title: str,
    changed: Collection[str],
    around: str | None,
    party: str | None = None,
) -> View:
    keys = sorted(world)
    extent = "1 steading" if len(keys) == 1 else f"{len(keys)} steadings"
    if around is None and len(keys) > MAX_SHOWN:
        degree = Counter(key for pair in links for key in pair)
        around = max(keys, key=lambda key: (key == party, key in changed, degree[key]))
    if around is not None:
        partners = {key for pair in links if around in pair for key in pair}
        away = {key: abs(spots[key] - spots[around]) for key in keys}
        near = [key for key in keys if key in partners or away[key] <= NEARBY]
        keys = sorted(near, key=lambda key: (key != around, key not in partners, away[key]))
        keys = keys[: min(max(len(partners), NEIGHBOURS), MAX_SHOWN)]
        if len(keys) < len(world):
            extent = f"Part of the map, around {world[around].name}: {len(keys)} of {extent}"

    surrounded = besieged(world)
    places = {
        key: Place(world[key], spots[key], key in changed, key in surrounded, key == party)
        for key in keys
    }
    inside = {(a, b): link for (a, b), link in links.items() if a in places and b in places}
    if len(inside) > MAX_LINKS:
        extent += f", with {MAX_LINKS} of their {len(inside)} links"
    return View(title, extent, around if len(keys) < len(world) else None, places, inside)
