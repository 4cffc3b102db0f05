"""The format of the book, and of a GM's homebrew. docs/homebrew.md explains each key."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from rules.core import Frozen, Many, Name, Words
from rules.engine.steps import StepGroup, Steps
from rules.names import fold
from rules.state.character import Key
from rules.state.creature import Weapon
from rules.state.modifier import ALWAYS, Amount, Modifier, Sparse, When, naming
from rules.state.words import FIVE, AnyCase, Band, Clock, Condition, OneOrMany, Stat

ANY_CONDITION = "condition"
USES = "uses"
MAX_FLOOR = len(FIVE) - 1

Text = Annotated[str, Field(max_length=500)]
Label = Annotated[str, Field(min_length=1, max_length=80)]
EntryName = Annotated[Name, naming("entry")]
Moment = Annotated[
    Literal[
        "any", "roll", "dice", "pick", "damage", "hit", "mark", "aid", "helpless",
        "gained", "lost", "rolled", "marked", "limit", "track", "depth", "comfort", "dealt",
        "damaged", "bloodied", "death", "level", "fight", "scene end", "camp", "downtime",
        "session end", "session start",
    ],
    AnyCase,
]  # fmt: skip
Kind = Annotated[
    Literal[
        "effect", "starting move", "path move", "bond move", "struggle",
        "item", "magic item", "artifact", "tag",
    ],
    AnyCase,
]  # fmt: skip


def names_condition(word: str) -> bool:
    return fold(word) == ANY_CONDITION or Condition.named(word) in FIVE


def _not_a_condition(name: str) -> str:
    if names_condition(name):
        raise ValueError("a track cannot be named after a Condition or a stat")
    return name


class Track(Frozen):
    name: Annotated[Name, AfterValidator(_not_a_condition)]
    start: Amount = "0"
    min: Annotated[int, Field(ge=-20, le=0)] = 0
    max: Amount
    reset: Clock = "never"
    floor: bool = False
    instead: bool = False
    hidden: bool = False

    @cached_property
    def key(self) -> str:
        return fold(self.name)

    @model_validator(mode="after")
    def _can_be_kept(self) -> Self:
        if self.max.isdecimal() and not 0 < int(self.max) <= 99:
            raise ValueError("max is from 1 to 99")
        if self.start.isdecimal() and self.max.isdecimal() and int(self.start) > int(self.max):
            raise ValueError("start is above max")
        if self.floor and not (self.max.isdecimal() and int(self.max) <= MAX_FLOOR):
            raise ValueError(f"a floor above {MAX_FLOOR} would reach the limit for ever; lower max")
        return self


class PickList(Frozen):
    """Picks that stay on the sheet. With no options, it is one answer in the player's words."""

    name: Name
    options: Annotated[OneOrMany[Label], Field(max_length=25)] = ()
    count: Amount = "1"
    start: OneOrMany[Words] = ()
    again: Clock = "never"
    """When the player is offered a fresh pick."""

    @cached_property
    def key(self) -> str:
        return fold(self.name)


class Alternative(Sparse):
    """One of the things that a player picks among."""

    name: Label
    called: Name | None = None
    """What replies name as the source of its steps, if not the move or entry."""
    text: Text = ""
    when: When = ALWAYS
    cost: Steps = ()
    gain: Steps = ()

    @model_validator(mode="before")
    @classmethod
    def _may_be_only_a_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value


class Action(Alternative):
    """As an action it is offered at its moment. As a trigger it is taken by itself."""

    at: OneOrMany[Moment] = ("any",)
    whose: Annotated[Literal["self", "ally", "any pc", "partner"], AnyCase] = "self"
    per: Clock | None = None
    times: Amount = "1"
    per_session: Annotated[int, Field(ge=1, le=20)] | None = None

    @property
    def limit(self) -> tuple[Clock, str] | None:
        if self.per_session:
            return "session", str(self.per_session)
        return (self.per, self.times) if self.per else None

    @model_validator(mode="after")
    def _pays_no_adv(self) -> Self:
        if any((group.model_extra or {}).get("adv") not in (None, 0, "0") for group in self.cost):
            raise ValueError("adv is no cost; put it under gain")
        return self


class Picking(Sparse):
    count: Amount = "1"
    of: Annotated[OneOrMany[Alternative], Field(max_length=20)]
    by: Annotated[Literal["player", "gm"], AnyCase] = "player"
    repeat: bool = False
    then: Steps = ()


Offer = Annotated[
    Literal[
        "mark", "adv", "retire", "damage", "max damage", "min damage",
        "take damage", "take max", "take min",
    ],
    AnyCase,
]  # fmt: skip
_DEAL, _TAKE = {"blows": "deal"}, {"blows": "take"}
# Each question that `offers` can bring on, by the answer that declines it.
_OFFERED: dict[str, dict[str, dict[str, Any]]] = {
    "Deal no damage": {
        "damage": {"name": "Roll damage", "gain": _DEAL},
        "max damage": {"name": "Deal maximum", "gain": {"this": {"deal": "max"}} | _DEAL},
        "min damage": {"name": "Deal minimum", "gain": {"this": {"deal": "min"}} | _DEAL},
    },
    "Take no damage": {
        "take damage": {"name": "Take damage", "gain": _TAKE},
        "take max": {"name": "Take maximum", "gain": {"this": {"take": "max"}} | _TAKE},
        "take min": {"name": "Take minimum", "gain": {"this": {"take": "min"}} | _TAKE},
    },
    "Another price": {"mark": {"name": "Mark a Condition", "gain": {"mark": ANY_CONDITION}}},
}


class Result(Frozen):
    """What comes of one band of a move."""

    text: Annotated[Text, Field(min_length=1)]
    gain: Steps = ()
    pick: Picking | None = None
    offers: OneOrMany[Offer] = ()
    heal: Amount = ""

    @model_validator(mode="before")
    @classmethod
    def _may_be_only_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @cached_property
    def steps(self) -> tuple[StepGroup, ...]:
        """Its gain, with the steps that `heal` and `offers` are short for."""
        short: list[dict[str, Any]] = [{"heal": self.heal}] if self.heal not in ("", "0") else []
        for decline, family in _OFFERED.items():
            if ways := [way for offer, way in family.items() if offer in self.offers]:
                short.append({"pick": {"of": [*ways, decline]}})
        if "adv" in self.offers:
            short.append({"opening": True})
        if "retire" in self.offers:
            short.append({"fate": "dead"})
        return (*map(StepGroup.model_validate, short), *self.gain)


class Named(Frozen):
    name: Name
    id: Key = ""
    """What sheets know it by. It is the name unless given, so give the old name to rename it."""
    text: Text = ""

    @cached_property
    def key(self) -> str:
        return fold(self.id or self.name)


def _stat_or_amount(stat: str, info: ValidationInfo) -> str:
    if fold(stat) in ("any", "casting", "weapon", "none"):
        return fold(stat)
    if info.context:
        info.context.amount(stat)
    return Stat.named(stat) or stat


class Move(Named):
    stat: Annotated[Name, AfterValidator(_stat_or_amount)] = "any"
    hint: Annotated[str, Field(max_length=100)] = ""
    command: Name | None = None
    """The slash command that makes it, if that is not /roll."""
    flat: bool = False
    helpless: bool = False
    xp: bool = True
    inverted: bool = False
    when: When = ALWAYS
    cost: Steps = ()
    questions: OneOrMany[Label] = ()
    ways: OneOrMany[Alternative] = ()
    gain: Steps = ()
    hit: Result | None = None
    mixed: Result | None = None
    miss: Result | None = None
    twelve: Result | None = None

    def result(self, band: Band) -> Result | None:
        return {"hit": self.hit, "mixed": self.mixed, "miss": self.miss}[band]

    @property
    def takes_stat(self) -> bool:
        return bool(self.hit) and self.stat != "none" and not self.flat

    @cached_property
    def deals_blows(self) -> bool:
        """Whether damage is dealt or taken somewhere in it."""

        def within(steps: object) -> bool:
            if isinstance(steps, dict):
                return "blows" in steps or "spell" in steps or any(map(within, steps.values()))
            return isinstance(steps, list | tuple) and any(map(within, steps))

        results = [r for r in (self.hit, self.mixed, self.miss, self.twelve) if r]
        parts = [part for r in results for part in (*r.steps, r.pick) if part]
        return within([part.model_dump() for part in (*parts, *self.gain)])

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        bands = {"hit": self.hit, "mixed": self.mixed, "miss": self.miss}
        missing = [band for band, result in bands.items() if not result]
        if missing and (len(missing) < len(bands) or not (self.gain or self.command)):
            raise ValueError(f"{missing[0]} is missing")
        if self.flat and self.stat not in ("any", "none"):
            raise ValueError("a flat move takes no stat")
        if not self.helpless and any(r and "retire" in r.offers for r in bands.values()):
            raise ValueError("retire is death, so the move needs helpless: true")
        return self


class Casting(Frozen):
    """A source of magic."""

    stat: Amount
    questions: OneOrMany[Label] = ()
    """Each yes adds 1 to the stat."""
    when: When = ALWAYS
    cost: Steps = ()
    price: Alternative | None = None
    """Its own pick on a 7–9."""


class Entry(Named):
    """Anything that a PC can have on their sheet."""

    kind: Kind = "effect"
    group: Name | None = None
    """Its Path or Bond."""
    first: bool = False
    """It comes with its Path or Bond."""
    grants: OneOrMany[EntryName] = ()
    by_hand: Words = ""
    """What it changes that the bot does not apply."""
    tracks: Annotated[Many[Track], Field(max_length=8)] = ()
    lists: Annotated[Many[PickList], Field(max_length=8)] = ()
    modifiers: Annotated[Many[Modifier], Field(max_length=20)] = ()
    actions: Annotated[Many[Action], Field(max_length=16)] = ()
    triggers: Annotated[Many[Action], Field(max_length=16)] = ()
    moves: Annotated[Many[Move], Field(max_length=6)] = ()
    casting: Casting | None = None
    condition: Name | None = None
    extra_mark: OneOrMany[Condition] = ()
    pass_marks: bool = False
    weapon: Weapon | None = None
    armor: Annotated[int, Field(ge=0, le=20)] = 0
    """As worn armor, of which only the best counts."""
    strength: Annotated[int, Field(ge=0, le=9)] = 0
    """The STR that its armor needs."""
    uses: Amount = ""
    refill: Clock = "never"
    wealth: Annotated[int, Field(ge=0, le=4)] | None = None

    @property
    def is_gear(self) -> bool:
        return self.kind in ("item", "magic item", "artifact")

    @property
    def applies(self) -> bool:
        """Whether the bot does anything for it. Otherwise it is only a line on the sheet."""
        numbers = any(m.given.keys() - {"note", "when"} for m in self.modifiers)
        parts = (self.tracks, self.actions, self.triggers, self.moves, self.casting, self.grants)
        traits = (self.condition, self.extra_mark, self.pass_marks, self.weapon, self.armor)
        return numbers or any(parts) or any(traits) or bool(self.uses)

    @property
    def is_shared(self) -> bool:
        return self.pass_marks or self.kind == "bond move"

    @cached_property
    def track_keyed(self) -> dict[str, Track]:
        tracks = list(self.tracks)
        if self.uses:
            tracks.append(Track(name=USES, start=self.uses, max=self.uses, reset=self.refill))
        return {track.key: track for track in tracks}

    @cached_property
    def list_keyed(self) -> dict[str, PickList]:
        return {picks.key: picks for picks in self.lists}

    @cached_property
    def all_actions(self) -> tuple[Action, ...]:
        """An item with uses and no action of its own can simply be used."""
        if self.uses and not (self.actions or self.moves or self.casting):
            return (Action.model_validate({"name": self.name, "cost": {"spend": USES}}),)
        return self.actions

    @model_validator(mode="after")
    def _triggers_have_moments(self) -> Self:
        if any("any" in trigger.at for trigger in self.triggers):
            raise ValueError("each trigger needs an at, such as camp or damaged")
        return self


class CharacterClass(Named):
    hp: Annotated[int, Field(ge=1, le=99)]
    stats: dict[Stat, Annotated[int, Field(ge=-3, le=3)]]
    """One legal start. The same numbers can be placed otherwise."""
    best: OneOrMany[Annotated[OneOrMany[Stat], Field(min_length=1)]] = ()
    """The stats that may take the highest number, and those that may take the next."""
    move: EntryName | None = None
    paths: OneOrMany[Name] = ()
    weapons: OneOrMany[OneOrMany[EntryName]] = ()
    """The sets of which a PC starts with one."""
    items: OneOrMany[EntryName] = ()
    """Those of which a PC starts with two."""


class Pack(Frozen):
    """One file."""

    effects: Many[Entry] = ()
    moves: Many[Move] = ()
    classes: Many[CharacterClass] = ()
