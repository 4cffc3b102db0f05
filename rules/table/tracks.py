"""Tracks, such as Guilt, and an item's uses."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from rules.core import Name
from rules.dice import has_dice, lowest
from rules.engine.actions import reach
from rules.engine.content import USES, Track
from rules.engine.scope import Scope, split_bounds
from rules.engine.steps import Step
from rules.state.modifier import Amount, naming
from rules.table.events import TrackMoved

TrackName = Annotated[Name, naming("track")]
TrackAmounts = Annotated[
    dict[TrackName, Amount],
    BeforeValidator(lambda value: {value: 1} if isinstance(value, str) else value),
]


def tracks_of(scope: Scope) -> list[tuple[int, Track]]:
    return [
        (key, track) for key, _, entry in scope.entries() for track in entry.track_keyed.values()
    ]


def track_name(scope: Scope, key: int, track: Track) -> str:
    return scope.character.held[key].name if track.name == USES else track.name


def _store(scope: Scope, key: int, tracks: dict[str, int]) -> None:
    held = scope.character.held
    if tracks != held[key].tracks:
        scope.play.change(scope.pc, held=held | {key: held[key].but(tracks=tracks)})


def set_track(scope: Scope, key: int, track: Track, value: int) -> None:
    was, most = scope.track_reading(key, track)
    value = max(track.min, min(value, most))
    _store(scope, key, scope.character.held[key].tracks | {track.key: value})
    _tell(scope, key, track)
    if value != was:
        reach(scope.within(0, ""), "track", only=key)


def reset_track(scope: Scope, key: int, track: Track) -> bool:
    """Put it back to its start, and say whether that changed it. Only a start in dice is stored."""
    was = scope.track_value(key, track)
    tracks = {k: n for k, n in scope.character.held[key].tracks.items() if k != track.key}
    if not scope.track(track.start) and has_dice(split_bounds(track.start)[0]):
        tracks[track.key] = scope.within(key, "").number(track.start)
    _store(scope, key, tracks)
    return scope.track_value(key, track) != was


def refill(scope: Scope, key: int, track: Track) -> None:
    if reset_track(scope, key, track):
        _tell(scope, key, track)


def _tell(scope: Scope, key: int, track: Track) -> None:
    if not track.hidden:
        value, most = scope.track_reading(key, track)
        name, pc, uses = track_name(scope, key, track), scope.play.ref(scope.pc), track.name == USES
        scope.play.tell(TrackMoved(pc=pc, name=name, value=value, most=most, uses=uses))


def moved_to(scope: Scope, name: str, by: int) -> tuple[int, Track, int] | None:
    """Where a track of the target's would stand, if they have it and it has room to move."""
    sheet = scope.aimed()
    if not (found := sheet.track(name)):
        return None
    was, most = sheet.track_reading(*found)
    value = max(found[1].min, min(was + by, most))
    return (*found, value) if value != was else None


def move_track(scope: Scope, name: str, by: int) -> None:
    if moved := moved_to(scope, name, by):
        set_track(scope.aimed(), *moved)


def lack_of_room(scope: Scope, name: str, by: int) -> str:
    sheet = scope.aimed()
    if not (found := sheet.track(name)):
        return f"they have no {name}"
    value, most = sheet.track_reading(*found)
    if found[1].min <= value + by <= most:
        return ""
    return "it has no uses left" if name == USES else f"{found[1].name} is at {value} of {most}"


def _counted(name: str, amount: Any) -> str:
    return f"{amount} {'use' if name == USES and str(amount) == '1' else name}"


class Add(Step):
    add: TrackAmounts

    def apply(self, scope: Scope) -> None:
        for name, amount in self.add.items():
            move_track(scope, name, scope.number(amount))

    def obstacle(self, scope: Scope) -> str:
        reasons = (lack_of_room(scope, n, scope.number(by, lowest)) for n, by in self.add.items())
        return next(filter(None, reasons), "")

    def price(self, scope: Scope) -> str:
        return ", ".join(f"+{scope.fixed(amount)} {name}" for name, amount in self.add.items())

    def useful(self, scope: Scope) -> bool:
        return any(moved_to(scope, n, scope.number(by, lowest)) for n, by in self.add.items())


class Spend(Step):
    spend: TrackAmounts

    def apply(self, scope: Scope) -> None:
        for name, amount in self.spend.items():
            move_track(scope, name, -scope.number(amount))

    def obstacle(self, scope: Scope) -> str:
        spent = self.spend.items()
        return next(
            filter(None, (lack_of_room(scope, n, -scope.number(by, lowest)) for n, by in spent)), ""
        )

    def price(self, scope: Scope) -> str:
        return ", ".join(_counted(name, scope.fixed(amount)) for name, amount in self.spend.items())

    def useful(self, scope: Scope) -> bool:
        return any(moved_to(scope, name, -1) for name in self.spend)


class Set(Step):
    set: TrackAmounts

    def apply(self, scope: Scope) -> None:
        for name, amount in self.set.items():
            move_track(scope, name, scope.number(amount) - scope.aimed().value(name))

    def useful(self, scope: Scope) -> bool:
        return any(
            not scope.fixed(amount).lstrip("-").isdecimal()
            or moved_to(scope, name, scope.number(amount, lowest) - scope.aimed().value(name))
            for name, amount in self.set.items()
        )
