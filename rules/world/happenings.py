"""What happened in play, written into the tags for the next tick to settle."""

from rules.core import Refusal
from rules.engine.events import Ref
from rules.engine.play import Play
from rules.names import checked_name, find, fold, listed
from rules.state.steading import Defenses, Steading, Tag, World
from rules.world import news
from rules.world.edits import steading_named, store, with_article
from rules.world.events import (
    PeaceMade,
    ResourceCaptured,
    RoadBlocked,
    RoadMeasured,
    RoadReopened,
    SiegeLaid,
    SteadingAttacked,
    WorldEvent,
    ref,
)
from rules.world.secrets import Secrets


def announce(play: Play, event: WorldEvent) -> None:
    """News that would have to be veiled is for the GM alone."""
    play.tell(event.but(secret=Secrets.of(play.campaign).known_event(event) != event))


def _living(steading: Steading) -> Steading:
    if steading.ghost:
        raise Refusal(
            f"{steading.name} is a ghost town. Give it a size in /steading edit to revive it."
        )
    return steading


def _place(world: World, name: str) -> Ref:
    return ref(world[key]) if (key := fold(name)) in world else Ref(0, name)


def far_ends(world: World, steading: Steading) -> dict[str, Ref]:
    """Every other steading, and the places off the map that this one names."""
    names = [*(tag.place for tag in steading.tags if tag.place), *(s.name for s in world.values())]
    places = (_place(world, name) for name in names if fold(name) != steading.key)
    return {place.name: place for place in places}


def _road(play: Play, name: str, other: str) -> tuple[Steading, Ref]:
    world = play.campaign.steadings
    s = steading_named(world, name)
    places = far_ends(world, s) | {s.name: ref(s)}
    far = find(with_article(other, places), places, "steading", "Pick one from the list.")
    _require_apart(ref(s), far)
    return s, far


def _require_apart(a: Ref, b: Ref) -> None:
    if a == b:
        raise Refusal("Name two different places.")


def _linked_ends(play: Play, a: str, b: str, kind: str) -> list[tuple[Steading, str]]:
    """Each of two places that has a tag of this kind for the other, with that other."""
    ends = [(play.campaign.steadings.get(fold(near)), far) for near, far in ((a, b), (b, a))]
    return [(s, far) for s, far in ends if s and fold(far) in s.links(kind)]


def _unlink(play: Play, a: str, b: str, kind: str) -> None:
    ends = _linked_ends(play, a, b, kind)
    store(play, [s.losing(Tag(kind=kind, place=far)) for s, far in ends])


def attackers(world: World) -> dict[str, Steading | Tag]:
    """Whatever is known that could attack: each steading, and each force that besieges one."""
    forces = {tag.text: tag for s in world.values() for tag in s.tagged("Besieged") if tag.text}
    return {**forces, **{s.name: s for s in world.values()}}


def attack(play: Play, attacker: str, defender: str, strength: Defenses | None) -> None:
    target = _living(steading_named(play.campaign.steadings, defender))
    known = attackers(play.campaign.steadings)
    attacker = with_article(attacker, known)
    if strength and not any(fold(name).startswith(fold(attacker)) for name in known):
        return _besiege(play, target, checked_name(attacker), strength)
    advice = "Pick one from the list or, for a new force, give its strength."
    s = find(attacker, known, "steading or force", advice)
    if isinstance(s, Tag):
        return _besiege(play, target, s.text, strength or s.strength)
    _require_apart(ref(_living(s)), ref(target))
    if s.has("Attacking"):
        busy = listed(tag.place for tag in s.tagged("Attacking"))
        raise Refusal(f"{s.name} is attacking {busy} already. End that with /world peace first.")
    store(play, [s.gaining(Tag(kind="Attacking", place=target.name))])
    announce(play, SteadingAttacked(attacker=ref(s), defender=ref(target), strength=s.defenses))


def _besiege(play: Play, target: Steading, force: str, strength: Defenses | None) -> None:
    store(play, [target.gaining(Tag(kind="Besieged", text=force, strength=strength))])
    announce(play, SiegeLaid(steading=ref(target), force=force, strength=strength))


def foes(world: World, steading: Steading) -> dict[str, Ref | Tag]:
    """The forces that besiege it, and the places that it attacks or is attacked by."""
    forces = {news.force(tag): tag for tag in steading.tagged("Besieged")}
    places = [_place(world, tag.place) for tag in steading.tagged("Attacking")]
    places += [ref(s) for s in world.values() if steading.key in s.links("Attacking")]
    return {**forces, **{place.name: place for place in places}}


def peace(play: Play, name: str, other: str | None) -> None:
    s = steading_named(play.campaign.steadings, name)
    if not (ended := foes(play.campaign.steadings, s)):
        raise Refusal(f"{s.name} is at peace already. To end an Enmity, use /steading edit.")
    if other is not None:
        advice = f"{s.name} is fighting {listed(ended)}. Name one, or leave other out."
        each = {name: {name: foe} for name, foe in ended.items()}
        ended = find(with_article(other, each), each, "foe", advice)
    forces = {name: foe for name, foe in ended.items() if isinstance(foe, Tag)}
    places = tuple(foe for foe in ended.values() if isinstance(foe, Ref))
    # A steading may have a force's name too, so every siege is looked at again.
    store(play, [s.losing(*(t for t in s.tagged("Besieged") if news.force(t) in ended))])
    for place in places:
        _unlink(play, s.name, place.name, "Attacking")
    announce(play, PeaceMade(steading=ref(s), places=places, forces=tuple(forces)))


def block(play: Play, name: str, other: str) -> None:
    s, far = _road(play, name, other)
    if _linked_ends(play, s.name, far.name, "Blocked"):
        raise Refusal("That route is blocked already. /world reopen opens it.")
    traded = any(not end.ghost for end, _ in _linked_ends(play, s.name, far.name, "Trade"))
    store(play, [s.gaining(Tag(kind="Blocked", place=far.name))])
    announce(play, RoadBlocked(ends=(ref(s), far), traded=traded))


def reopen(play: Play, name: str, other: str) -> None:
    s, far = _road(play, name, other)
    if not _linked_ends(play, s.name, far.name, "Blocked"):
        raise Refusal("That route is open. /world block closes it.")
    _unlink(play, s.name, far.name, "Blocked")
    announce(play, RoadReopened(ends=(ref(s), far)))


def distance(play: Play, name: str, other: str, rations: int) -> None:
    s, far = _road(play, name, other)
    _unlink(play, s.name, far.name, "Distance")
    road = Tag(kind="Distance", place=far.name, rations=rations)
    store(play, [play.campaign.steadings[s.key].gaining(road)])
    announce(play, RoadMeasured(ends=(ref(s), far), rations=rations))


def capture(play: Play, name: str, resource: str, by: str | None) -> None:
    s = _living(steading_named(play.campaign.steadings, name))
    held = {tag.text: tag.text for tag in s.tagged("Resource")}
    advice = f"Pick {listed(held, 'or')}." if held else "Add one with /steading edit."
    good = find(resource, held, f"Resource of {s.name}", advice)
    taker = ref(_living(steading_named(play.campaign.steadings, by))) if by else None
    if taker:
        _require_apart(ref(s), taker)
    earlier = [tag for tag in s.tagged("Lost") if fold(tag.text) == fold(good)]
    lost = Tag(kind="Lost", text=good, place=taker.name if taker else "")
    store(play, [s.losing(*earlier).gaining(lost)])
    announce(play, ResourceCaptured(steading=ref(s), good=good, taker=taker))
