"""A player character."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core import MAX_NAME, Frozen, Id, Keyed, Name, Snowflake, Words
from rules.state.creature import MAX_AMOUNT, Count, Creature, Damage
from rules.state.words import FIVE, SIX, Condition, Fate, Stat

MAX_PARTY = 20
MAX_DEPTH, MAX_ALOOF_DEPTH = 3, 4
MAX_STAT = 9
MAX_HELD = 120
MAX_TIES = 20
DEFAULT_DAMAGE = "d6"

Key = Annotated[str, Field(max_length=1200)]
"""A folded name. Folding can lengthen one."""
Origin = Literal["ancestry", "community", "background"]
Box = Literal[
    "stat", "great stat", "path", "move", "other path", "struggle", "magic item", "artifact",
    "class",
]  # fmt: skip
"""A kind of Advancement."""
Stage = Literal["basics", "move", "identity", "relationship"]
"""A part of making a PC."""


class Held(Frozen):
    """An entry of the book, as one PC has it."""

    entry: Key
    name: Name
    """What it was called when they gained it, in case the book drops it, or their name for it."""
    line: Words | None = None
    """An item that is in no book, such as "d8 piercing"."""
    tracks: Keyed[Key, Annotated[int, Field(ge=-20, le=999)]] = Field(
        default_factory=dict, max_length=60
    )
    picks: Keyed[Key, Annotated[tuple[Words, ...], Field(max_length=40)]] = Field(
        default_factory=dict, max_length=60
    )
    partner: Id = 0
    """The other PC in a link or a Bond."""
    granted_by: Id = 0
    """The held entry that it came with, and goes with."""


class Advancement(Frozen):
    box: Box
    held: Id = 0
    """The entry that it gave."""


class Tie(Frozen):
    """A Relationship with someone who is no PC, such as an NPC or a deity."""

    name: Name
    text: Words = ""
    depth: Annotated[int, Field(ge=0, le=MAX_DEPTH)] = 0


class Character(Creature):
    player: Snowflake
    active: bool = True
    calling: Words = ""
    """Their class."""
    pronouns: Annotated[str, Field(max_length=MAX_NAME)] = ""
    origins: dict[Origin, Words] = {}
    stats: dict[Stat, Annotated[int, Field(ge=-MAX_STAT, le=MAX_STAT)]] = {}
    max_hp: Annotated[int, Field(ge=1, le=MAX_AMOUNT)]
    fate: Fate = "up"
    damage: Damage = DEFAULT_DAMAGE
    """What they deal with no weapon in hand."""
    weapon: Id = 0
    """The held entry that they last fought with."""
    target: Id = 0
    """The NPC that they last fought."""
    level: Count = 1
    xp: Count = 0
    secret_xp: Count = 0
    """From secret rolls. It would give a miss away, so it waits for the end of the session."""
    treasure: Count = 0
    sixth: Annotated[str, Field(max_length=60)] = ""
    """The name of their sixth Condition, if they have one."""
    levels: dict[Condition, Annotated[int, Field(ge=1, le=3)]] = {}
    """How deep each active Condition runs: 1 is marked and 3 is locked."""
    words: dict[Condition, Words] = {}
    depth: Keyed[Id, Annotated[int, Field(ge=1, le=MAX_ALOOF_DEPTH)]] = {}
    relationships: Keyed[Id, Words] = {}
    """What each other PC is to them."""
    ties: Annotated[Keyed[Id, Tie], Field(max_length=MAX_TIES)] = {}
    helpers: Keyed[Id, bool] = {}
    """Who aids their next roll, and whether each shares its consequences."""
    held: Annotated[Keyed[Id, Held], Field(max_length=MAX_HELD)] = {}
    used: Annotated[Keyed[Key, Count], Field(max_length=2000)] = {}
    """How often each limited move has been made, by "clock/name"."""
    advancements: Keyed[Count, Advancement] = {}
    """By the level that earned each."""
    unfinished: Annotated[tuple[Stage, ...], Field(max_length=4)] = ()
    """What a new PC's player has yet to go through."""
    kit: Annotated[tuple[Id, ...], Field(max_length=MAX_HELD)] = ()
    """The held entries that a new PC started with, which they can still swap."""

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return SIX if self.sixth else FIVE

    @property
    def dead(self) -> bool:
        return self.fate == "dead"
