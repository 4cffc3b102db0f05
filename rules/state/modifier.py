"""When something applies, and what it changes while it does. docs/homebrew.md explains each key."""

import re
from functools import cache, cached_property
from typing import Annotated, Any, Literal, Protocol, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    model_serializer,
    model_validator,
)

from rules.core import Frozen, Id, Name, Words
from rules.state.creature import Tag, Weapon
from rules.state.words import STAT_OF, AnyCase, Band, Clock, Condition, OneOrMany, Stat, Time

MAX_BOOSTS = 20


class Checker(Protocol):
    """What a file's references are checked against as it is read. Stored data is not checked."""

    def name(self, name: str, kinds: tuple[str, ...]) -> None: ...
    def amount(self, amount: str) -> None: ...
    def modifier(self, modifier: "Modifier") -> None: ...


def naming(*kinds: str) -> AfterValidator:
    """The value must be the name of one of these kinds of thing."""

    def check(name: str, info: ValidationInfo) -> str:
        if info.context:
            info.context.name(name, kinds)
        return name

    return AfterValidator(check)


def _checked_amount(amount: str, info: ValidationInfo) -> str:
    if info.context:
        info.context.amount(amount)
    return amount


Amount = Annotated[
    str,
    Field(max_length=80),
    BeforeValidator(lambda value: str(value) if isinstance(value, int) else value),
    AfterValidator(_checked_amount),
]
"""A number, dice, a stat or a track, or a sum of those. It may end in "min 1" or "max 3"."""
Sources = Annotated[int, Field(ge=0, le=5)]
Few = Annotated[int, Field(ge=-5, le=5)]
Extreme = Annotated[Literal["max", "min"], AnyCase]
MoveName = Annotated[Name, naming("move")]
Counter = Annotated[Name, naming("track", "list")]


class Sparse(Frozen):
    """A model that is stored without its defaults, as most of its many keys go unused."""

    @model_serializer
    def _as_written(self) -> dict[str, Any]:
        values = vars(self)
        return {
            key: value
            for key, default in _defaults(type(self)).items()
            if (value := values[key]) is not default and value != default
        }


@cache
def _defaults(model: type[Sparse]) -> dict[str, Any]:
    fields = model.model_fields.items()
    return {key: field.get_default(call_default_factory=True) for key, field in fields}


class _Keys(Sparse):
    @cached_property
    def given(self) -> dict[str, Any]:
        """The keys that are in use, which are all that a roll has to look at."""
        return self._as_written()

    def but(self, **changes: Any) -> Self:
        copy = super().but(**changes)
        vars(copy).pop("given", None)
        return copy


class When(_Keys):
    time: Time | None = None
    outdoors: bool | None = None
    fight: bool | None = None
    active: Condition | None = None
    locked: bool | None = None
    bloodied: bool | None = None
    has: OneOrMany[Annotated[Name, naming("entry", "boost")]] = ()
    had: Annotated[Name, naming("entry")] | None = None
    picked: OneOrMany[Annotated[Name, naming("option")]] = ()
    at_least: dict[Amount, Amount] = Field(default_factory=dict)
    at_most: dict[Amount, Amount] = Field(default_factory=dict)
    move: OneOrMany[MoveName] = ()
    stat: OneOrMany[Stat] = ()
    band: OneOrMany[Band] = ()
    aided: bool | None = None
    using: OneOrMany[Words] = ()
    weapon: OneOrMany[Annotated[Name, naming("entry", "boost")]] = ()
    tag: OneOrMany[Tag] = ()
    foe: Annotated[Literal["any", "bloodied", "defeated"], AnyCase] | None = None
    target: Annotated[Literal["self", "partner"], AnyCase] | None = None
    piercing: bool | None = None
    maximum: bool | None = None
    marked: Condition | None = None
    unless: "When | None" = None
    either: OneOrMany["When"] = ()


ALWAYS = When()
ON_A_ROLL = frozenset({"ignore", "adv", "dis", "bonus", "dice", "lift", "mag"})
ON_DAMAGE = frozenset({"damage", "damage_adv", "damage_step", "piercing", "deal", "tags"})
ON_A_HIT = frozenset({"armor", "no_armor", "taken", "taken_adv", "take", "halve", "unpierced"})


class Modifier(_Keys):
    ignore: Condition | Annotated[Literal["all"], AnyCase] | None = None
    adv: Sources = 0
    dis: Sources = 0
    bonus: Amount = ""
    dice: Annotated[str, Field(max_length=12)] = ""
    stat: Amount = ""
    lift: OneOrMany[Band] = ()
    mag: Few = 0
    picks: Few = 0
    question: Words = ""
    note: Words = ""

    damage: Amount = ""
    damage_adv: Few = 0
    damage_step: Few = 0
    piercing: bool = False
    deal: Extreme | None = None
    tags: OneOrMany[Tag] = ()
    weapon: Weapon | None = None

    armor: Amount = ""
    no_armor: bool = False
    taken: Amount = ""
    taken_adv: Few = 0
    take: Extreme | None = None
    halve: bool = False
    unpierced: bool = False

    healing: Annotated[Literal["double", "half"], AnyCase] | None = None
    stats: dict[Stat, Amount] = Field(default_factory=dict)
    more: dict[Counter, Amount] = Field(default_factory=dict)
    aloof: bool = False

    when: When = ALWAYS
    ask: Name | None = None

    @model_validator(mode="after")
    def _can_apply(self, info: ValidationInfo) -> Self:
        if self.dice and not re.fullmatch(r"d([468]|1[02])\+d([468]|1[02])", self.dice):
            raise ValueError("write dice as two of d4 to d12, such as d8+d6")
        if not info.context:
            return self
        if not self.given.keys() - {"when", "ask"}:
            raise ValueError("say what it changes, such as ignore, adv, dis, armor or damage")
        stat = STAT_OF.get(self.ignore) if isinstance(self.ignore, Condition) else None
        if stat and self.when.stat and stat not in self.when.stat:
            raise ValueError(f"this can never apply, as {self.ignore} only weighs on {stat}")
        if self.when.band and (self.adv or self.dis or self.dice or self.ignore):
            raise ValueError("this can never apply, as the band is known only after the dice")
        info.context.modifier(self)
        return self


class Boost(Frozen):
    """A modifier that a creature has for a while."""

    holder: Id
    """0 is the whole party."""
    name: Words
    modifier: Modifier
    until: Clock = "roll"
    secret: bool = False
