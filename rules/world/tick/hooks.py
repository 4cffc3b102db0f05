"""What the party could do something about, once a tick is over. For the GM alone."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from rules.names import fold
from rules.state.steading import MAX_TAGS, Size, Steading
from rules.world.news import some
from rules.world.tick.fortune import collapsing
from rules.world.tick.state import TickState
from rules.world.tick.supply import Supply
from rules.world.tick.war import Foe, foes_by_target

MAX_HOOKS = 5


class Hook(NamedTuple):
    steading: str
    text: str


class _Urgency(IntEnum):
    OVERFULL = auto()
    SIEGE = auto()
    COLLAPSE = auto()
    NEED = auto()
    ROAD = auto()
    BLIGHT = auto()
    FEUD = auto()


def hooks(state: TickState) -> tuple[Hook, ...]:
    """The worst trouble of each steading. Of two that are as bad, the larger place's is first."""
    state.met.clear()  # A need that was let pass this time is still there.
    supply, foes = Supply(state), foes_by_target(state)
    ranked = [
        (worst[0], -s.size.number, Hook(s.name, worst[1]))
        for s in state
        if (worst := next(_troubles(state, supply, s, foes.get(s.key, [])), None))
    ]
    return tuple(hook for *_, hook in sorted(ranked)[:MAX_HOOKS])


def _troubles(
    state: TickState, supply: Supply, s: Steading, foes: list[Foe]
) -> Iterator[tuple[_Urgency, str]]:
    if s.key in state.overfull:
        advice = "Remove some with /steading edit."
        yield _Urgency.OVERFULL, f"{s.name} had no room for more than {MAX_TAGS} tags. {advice}"
    future = "will be a ghost town" if s.size is Size.VILLAGE else "will shrink"
    doom = f" It {future} at the next tick." if collapsing(s) else ""
    if foes:
        names = some(foe.name for foe in foes)
        yield _Urgency.SIEGE, f"{s.name} is under attack by {names}, and needs relief.{doom}"
    if doom:
        yield _Urgency.COLLAPSE, f"{s.name} needs a reason for its people to stay.{doom}"
    blights = [tag.text for tag in s.tagged("Blight") if tag.text]
    plague = f" It is plagued by {some(blights)}." if blights else ""
    if needs := supply.lacking(s):
        if rare := [need.text for need in needs if not supply.exists(s, need)]:
            text = f"{s.name} needs {some(rare)}, which no steading can supply."
        else:
            text = f"{s.name} needs {some(n.text for n in needs)}, and has no deal for it."
        yield _Urgency.NEED, text + plague
    if closed := [tag.place for tag in s.tagged("Blocked") if not state.is_gone(tag.place)]:
        yield _Urgency.ROAD, f"The way from {s.name} to {some(closed)} is blocked."
    if blights:
        yield _Urgency.BLIGHT, f"{s.name} is plagued by {some(blights)}."
    # Two that hate each other make one hook.
    enemies = [
        foe.name
        for tag in s.tagged("Enmity")
        if (foe := state.start.get(fold(tag.place)))
        and foe.key not in s.links("Attacking")
        and (s.key < foe.key or s.key not in foe.links("Enmity"))
    ]
    if enemies:
        yield _Urgency.FEUD, f"{s.name} has a feud with {some(enemies)} that could come to war."
