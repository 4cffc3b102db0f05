"""Threats on the map: reaching a Development, and the changes that then wait for a tick."""

from collections.abc import Collection, Iterable, Iterator
from typing import Literal, NamedTuple, get_args

from rules.engine.events import Event, Ref
from rules.engine.play import Play
from rules.state.steading import Size, Steading, Tag, World
from rules.state.threats import Cause, Development, LinkedTag, Scale, Shift, Threat, Threats

_LARGER = {Size.VILLAGE: Size.TOWN, Size.TOWN: Size.CITY, Size.KEEP: Size.CITY}
_SMALLER = {
    Size.CITY: Size.TOWN,
    Size.KEEP: Size.TOWN,
    Size.TOWN: Size.VILLAGE,
    Size.VILLAGE: Size.GHOST_TOWN,
}
_BOTH_WAYS = ("Blocked", "Distance")


class ThreatEvent(Event):
    secret: bool = True
    threat: Ref


class ThreatMoved(ThreatEvent):
    how: Literal["reached", "skipped", "reopened"]
    development: str
    reached: int
    length: int
    goal: str | None = None
    """Given if this move achieved it."""
    changes: Literal["wait", "stay"] | None = None
    """Whether changes to the map now wait for a tick, or stay though it was taken back."""


class Waiting(NamedTuple):
    """A Development whose changes a tick is to make. Its threat and text are the GM's secret."""

    id: int
    threat: str
    text: str
    shifts: tuple[Shift, ...]

    def steadings(self, world: World) -> list[Steading]:
        """Those that it would change, as they are now."""
        return [s for s in world.values() if self.apply(s, world) != s]

    def apply(self, steading: Steading, world: World) -> Steading:
        """The steading after the changes. `world` gives the places that they name by id."""
        for shift in self.shifts:
            if shift.steading == steading.id:
                steading = _shifted(steading, shift, world)
            # A road is written at either of its ends.
            for link in shift.losses:
                if link.place == steading.id and link.tag.kind in _BOTH_WAYS:
                    far = LinkedTag(tag=link.tag, place=shift.steading)
                    steading = _without(steading, current_tags([far], world))
        return steading


def steading_with(id_: int, world: World) -> Steading | None:
    return next((steading for steading in world.values() if steading.id == id_), None)


def current_tags(links: Iterable[LinkedTag], world: World) -> Iterator[Tag]:
    """Under today's names. If the place was removed, a link is dropped and a Need is kept."""
    for link in links:
        if not link.place:
            yield link.tag
        elif place := steading_with(link.place, world):
            yield link.tag.but(place=place.name)
        elif link.tag.text:
            yield link.tag.but(place="")


def _shifted(steading: Steading, shift: Shift, world: World) -> Steading:
    given = {field: getattr(shift, field) for field in (*get_args(Scale), "hidden")}
    steading = steading.but(**{field: to for field, to in given.items() if to is not None})
    for scale, by in shift.steps.items():
        steading = _resized(steading, by) if scale == "size" else steading.stepped(**{scale: by})
    steading = _without(steading, current_tags(shift.losses, world))
    return steading.gaining(*current_tags(shift.gains, world))


def _resized(steading: Steading, by: int) -> Steading:
    """Sizes follow each other as in Growth and Collapse."""
    size = steading.size
    for _ in range(abs(by)):
        size = (_LARGER if by > 0 else _SMALLER).get(size, size)
    return steading.but(size=size)


def _without(steading: Steading, patterns: Iterable[Tag]) -> Steading:
    """What a pattern leaves out matches anything, so `-Blight` ends every Blight."""
    keys = [pattern.key for pattern in patterns]

    def matches(tag: Tag, key: tuple[str, ...]) -> bool:
        return all(wanted in ("", held) for wanted, held in zip(key, tag.key, strict=True))

    return steading.losing(*(t for t in steading.tags if any(matches(t, key) for key in keys)))


def _waiting(threat: Threat, development: Development) -> Waiting:
    return Waiting(development.id, threat.name, development.text, development.shifts)


def waiting(threats: Threats) -> list[Waiting]:
    """What the next tick is to settle, in the order in which it was reached."""
    due = [(t, each) for t in threats.values() for each in t.developments if each.waiting]
    return [_waiting(*pair) for pair in sorted(due, key=lambda pair: pair[1].reached)]


def foreseen(threats: Threats, ticks: int) -> list[list[Waiting]]:
    """What falls due at each coming tick if the heroes do nothing but camp between ticks."""
    paced = [t for pace in ("tick", "camp") for t in threats.values() if t.pace == pace]
    later = [
        [_waiting(t, each) for t in paced for each in t.ahead[n : n + 1] if each.shifts]
        for n in range(ticks - 1)
    ]
    return [waiting(threats), *later][:ticks]


def at_work(threats: Threats, steading: Steading) -> list[Threat]:
    """The Threats that have changed this steading or mean to, unless all they do is over."""
    return [
        threat
        for threat in threats.values()
        if any(
            shift.steading == steading.id
            for each in threat.developments
            if not each.skipped and (threat.live or each.waiting)
            for shift in each.shifts
        )
    ]


def settle(play: Play, settled: Collection[int]) -> None:
    """A tick was applied. `settled` has the ids that it kept or dropped; the others wait on."""
    for threat in play.campaign.threats.values():
        for each in threat.developments:
            if each.waiting and each.id in settled:
                store(play, play.campaign.threats[threat.id].having(each.but(settled=True)))
    advance_paced(play, "tick")


def advance_paced(play: Play, cause: Literal["camp", "tick"]) -> None:
    """Each live Threat of this pace takes a step. A camp makes all earlier moves old news."""
    for threat in play.campaign.threats.values():
        if threat.live and threat.pace == cause:
            reach(play, threat, threat.ahead[0], cause)
        elif threat.moved and cause in ("camp", threat.moved):
            store(play, threat.but(moved=None))


def store(play: Play, threat: Threat) -> None:
    play.update(threats=play.campaign.threats | {threat.id: threat})


def reach(play: Play, threat: Threat, development: Development, cause: Cause) -> None:
    reached = development.but(reached=play.new_id(), skipped=False)
    _move(play, threat.but(moved=cause), reached, "reached", "wait" if reached.waiting else None)


def skip(play: Play, threat: Threat, development: Development) -> None:
    _move(play, threat, development.but(skipped=True), "skipped", None)


def reopen(play: Play, threat: Threat, development: Development) -> None:
    ahead = development.but(reached=0, skipped=False, settled=False)
    _move(play, threat.but(moved=None), ahead, "reopened", "stay" if development.settled else None)


def _move(
    play: Play,
    before: Threat,
    development: Development,
    how: Literal["reached", "skipped", "reopened"],
    changes: Literal["wait", "stay"] | None,
) -> None:
    store(play, threat := before.having(development))
    play.tell(
        ThreatMoved(
            threat=Ref(threat.id, threat.name),
            how=how,
            development=development.text,
            reached=len(threat.reached),
            length=threat.length,
            goal=threat.goal if threat.achieved and not before.achieved else None,
            changes=changes,
        )
    )
