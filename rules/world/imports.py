"""Laying a GM's notes over the map."""

from typing import NamedTuple

from rules.core import Refusal
from rules.engine.play import Play
from rules.names import digest, fold, nearest
from rules.state.steading import Steading, Tag, World, world_of
from rules.world.edits import store, version
from rules.world.events import NotesImported
from rules.world.notes import Reading, read_notes
from rules.world.secrets import NEAR_MISS

MAX_LINKS_CHECKED = 100
_ADDED_IN_PLAY = ("Attacking", "Besieged", "Blocked", "Lost")


class Import(NamedTuple):
    """What some notes would do to the map."""

    reading: Reading
    steadings: list[Steading]
    """As they would be afterwards."""
    changed: list[Steading]
    """Those of them that are new or changed."""
    kept: dict[str, list[Tag]]
    """The tags that play has added and the notes lack, by the steading's key."""
    doubtful_links: list[str]
    version: str
    """Of the steadings that it would replace."""


def plan_import(text: str, world: World, keep_play: bool = True) -> Import:
    """What the notes leave out is kept: a place's being hidden, its distances and its note."""
    reading = read_notes(text, world)
    if not reading.conflicts:
        require_steadings(reading)
    measured = {frozenset((s.key, far)) for s in reading.steadings for far in s.links("Distance")}
    steadings, kept = [], {}
    for s in reading.steadings:
        if old := world.get(s.key):
            if played := _added_in_play(old, s):
                kept[s.key] = played
            roads = [t for t in old.tagged("Distance") if {s.key, fold(t.place)} not in measured]
            s = s.gaining(*roads, *(played if keep_play else ()))
            s = s.but(id=old.id, hidden=s.hidden or old.hidden, note=s.note or old.note)
        steadings.append(s)
    before = {s.key: version(world[s.key]) for s in steadings if s.key in world}
    changed = [s for s in steadings if version(s) != before.get(s.key)]
    return Import(
        reading, steadings, changed, kept, doubtful_links(world, reading), digest(str(before))
    )


def _added_in_play(old: Steading, read: Steading) -> list[Tag]:
    # A steading has one attack, and a good one taker, so there the notes replace what play added.
    def subject(tag: Tag) -> tuple[str, ...]:
        return {"Attacking": tag.key[:1], "Lost": tag.key[:2]}.get(tag.kind, tag.key)

    written = set(map(subject, read.tags))
    played = [
        t for t in old.tags if t.kind in _ADDED_IN_PLAY or (t.from_tick and t.kind != "Distance")
    ]
    return [tag for tag in played if subject(tag) not in written]


def doubtful_links(world: World, reading: Reading) -> list[str]:
    """A link may name a place off the map, but one that is nearly a name on it may be a slip."""
    names = {key: s.name for key, s in {**world, **world_of(reading.steadings)}.items()}
    off_map = {
        t.place: None
        for s in reading.steadings
        for t in s.tags
        if t.place and fold(t.place) not in names
    }
    capitalised = not any(name.islower() for name in names.values())
    found = []
    for place in list(off_map)[:MAX_LINKS_CHECKED]:
        bare = fold(place).removeprefix("the ")
        guess = names.get(bare) or names.get(f"the {bare}")
        if guess := guess or nearest(place, names.values(), NEAR_MISS):
            found.append(f"{place} is not on the map. Did you mean {guess}?")
        elif capitalised and place.islower():
            found.append(f"Took “{place}” as a place off the map. Remove it if it is none.")
    return found


def require_steadings(reading: Reading) -> None:
    if not reading.steadings:
        why = "".join(f" Line {r.line}: {r.text}" for r in reading.unread[:3])
        raise Refusal(f"I found no steading there. Write one like “Graybark: village, Poor”.{why}")


def import_notes(play: Play, token: int, basis: World, plan: Import) -> None:
    """`basis` is the map that the plan was made for."""
    play.campaign.uploaded(token)
    if play.campaign.steadings != basis:
        raise Refusal("The map changed just now, so nothing was imported. Press again.")
    play.update(upload=None)
    store(play, plan.changed)
    added = sum(s.key not in basis for s in plan.changed)
    play.tell(NotesImported(added=added, updated=len(plan.changed) - added))
