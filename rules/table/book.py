"""Effects and rolled moves as data: the format of the core file and of a GM's own."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rules.core import Frozen, Many, Name
from rules.names import digest, fold
from rules.table.character import Condition, Stat

MAX_ENTRIES = 100
MAX_FLOOR = len(Condition) - 1
ANY_CONDITION = "condition"


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, str) else value


AnyCase = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
Text = Annotated[str, Field(max_length=500)]
Small = Annotated[int, Field(ge=-20, le=20)]
Bonus = Annotated[Small | Name, Field(union_mode="left_to_right")]
"""A number, or the name of a track."""
Sources = Annotated[int, Field(ge=0, le=5)]
Names = Annotated[tuple[Name, ...], BeforeValidator(_one_or_many), Field(max_length=5)]


def _distinct(*names: str) -> None:
    seen = set()
    for name in names:
        if fold(name) in seen:
            raise ValueError(f"the name {name} is used twice")
        seen.add(fold(name))


class When(Frozen):
    time: Annotated[Literal["day", "night"], AnyCase] | None = None
    outdoors: bool | None = None
    active: Condition | None = None
    stat: Stat | None = None
    move: Name | None = None


class Modifier(Frozen):
    ignore: Condition | None = None
    adv: Sources = 0
    dis: Sources = 0
    armor: Bonus = 0
    damage: Bonus = 0
    when: When = When()
    ask: Name | None = None
    """What only the table can know. The damage gets a button of its own with this label."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        others = self.ignore or self.adv or self.dis or self.armor
        if not (others or self.damage):
            raise ValueError("give one of ignore, adv, dis, armor or damage")
        if self.ask and others:
            raise ValueError("ask goes with damage only; make anything else an action")
        names = [bonus for bonus in (self.armor, self.damage) if isinstance(bonus, str)]
        if any(re.fullmatch(r"[-+ \dd]*\d", name) for name in names):
            raise ValueError("armor and damage take a number from -20 to 20, or a track's name")
        if self.armor and self.when.stat:
            raise ValueError("armor cannot depend on a stat; name a move instead")
        return self


class Track(Frozen):
    name: Name
    start: Annotated[int, Field(ge=0)] = 0
    max: Annotated[int, Field(ge=1, le=20)]
    floor: bool = False
    instead: bool = False

    @property
    def key(self) -> str:
        """Names it on a button, where it must be short and like no other answer."""
        return digest(fold(self.name))

    @model_validator(mode="after")
    def _can_be_kept(self) -> Self:
        if self.start > self.max:
            raise ValueError("start is above max")
        if self.floor and self.max > MAX_FLOOR:
            raise ValueError(f"a floor above {MAX_FLOOR} would reach the limit for ever; lower max")
        if names_condition(self.name):
            raise ValueError("a track cannot be named after a Condition or a stat")
        return self


def names_condition(word: str) -> bool:
    return fold(word) == ANY_CONDITION or Condition._missing_(fold(word)) is not None


class Steps(Frozen):
    """What an action costs or gains. A name is a track, a Condition, or "condition" for any."""

    mark: Names = ()
    lock: Names = ()
    clear: Names = ()
    unlock: Names = ()
    adv: Sources = 0
    hp: Small = 0
    xp: Small = 0


class Action(Frozen):
    name: Name
    text: Text = ""
    cost: Steps = Steps()
    gain: Steps = Steps()
    per_session: Annotated[int, Field(ge=1, le=20)] | None = None

    @model_validator(mode="after")
    def _pays_no_adv(self) -> Self:
        if self.cost.adv:
            raise ValueError("adv is no cost; put it under gain")
        return self


class Effect(Frozen):
    name: Name
    text: Text = ""
    modifiers: Annotated[Many[Modifier], Field(max_length=10)] = ()
    tracks: Annotated[tuple[Track, ...], Field(max_length=3)] = ()
    actions: Annotated[Many[Action], Field(max_length=5)] = ()
    extra_mark: Annotated[Many[Condition], BeforeValidator(_one_or_many)] = ()
    pass_marks: bool = False

    @property
    def key(self) -> str:
        return fold(self.name)

    def track(self, name: str) -> Track | None:
        return next((track for track in self.tracks if fold(track.name) == fold(name)), None)

    @model_validator(mode="after")
    def _names_its_own_tracks(self) -> Self:
        _distinct(*(track.name for track in self.tracks))
        _distinct(*(action.name for action in self.actions))
        steps = [s for action in self.actions for s in (action.cost, action.gain)]
        named = [v for m in self.modifiers for v in (m.armor, m.damage) if isinstance(v, str)]
        named += [name for s in steps for name in s.mark + s.clear if not names_condition(name)]
        for name in named:
            if not self.track(name):
                raise ValueError(f"{name} is not one of this effect's tracks")
        for name in (name for s in steps for name in s.lock + s.unlock):
            if not names_condition(name):
                raise ValueError(f"{name} is not a Condition, so it has no lock")
        return self


Offer = Annotated[
    Literal[
        "mark",
        "adv",
        "retire",
        "damage",
        "max damage",
        "min damage",
        "take damage",
        "take max",
        "take min",
    ],
    AnyCase,
]


class Band(Frozen):
    text: Annotated[Text, Field(min_length=1)]
    offers: Annotated[Many[Offer], BeforeValidator(_one_or_many)] = ()
    heal: Annotated[int, Field(ge=0, le=20)] | Literal["half"] = 0

    @model_validator(mode="before")
    @classmethod
    def _may_be_only_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value


class Move(Frozen):
    name: Name
    stat: Stat | Annotated[Literal["any", "casting", "none"], AnyCase] = "any"
    hint: Annotated[str, Field(max_length=100)] = ""
    flat: bool = False
    helpless: bool = False
    xp: bool = True
    hit: Band
    mixed: Band
    miss: Band

    @property
    def bands(self) -> tuple[Band, Band, Band]:
        return self.hit, self.mixed, self.miss

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if self.flat and self.stat not in ("any", "none"):
            raise ValueError("a flat move takes no stat")
        if not self.helpless and any("retire" in band.offers for band in self.bands):
            raise ValueError("retire is death, so the move needs helpless: true")
        return self


class Book(Frozen):
    effects: Annotated[Many[Effect], Field(max_length=MAX_ENTRIES)] = ()
    moves: Annotated[Many[Move], Field(max_length=MAX_ENTRIES)] = ()

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        _distinct(*(effect.name for effect in self.effects))
        _distinct(*(move.name for move in self.moves))
        return self

    @cached_property
    def effect_named(self) -> dict[str, Effect]:
        return {effect.key: effect for effect in self.effects}

    @cached_property
    def move_named(self) -> dict[str, Move]:
        return {fold(move.name): move for move in self.moves}
