"""A player character, and the choices that their player has yet to make."""

from enum import StrEnum, auto
from typing import Annotated, Self

from pydantic import Field

from rules.core import Frozen, Keyed, Many, Name, Snowflake

MAX_PARTY = 20
MAX_WHY = 200
MAX_DEPTH = 3
MAX_AMOUNT = 999
MAX_STAT = 9
MAX_EFFECTS = 12

Why = Annotated[str, Field(max_length=MAX_WHY)]
Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]


_STATS_IN_FULL = ("STRENGTH", "DEXTERITY", "INTELLIGENCE", "WISDOM", "CHARISMA")


class Stat(StrEnum):
    STR = "STR"
    DEX = "DEX"
    INT = "INT"
    WIS = "WIS"
    CHA = "CHA"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        word = str(value).upper()
        return cls.__members__.get(word[:3] if word in _STATS_IN_FULL else word)


class Condition(StrEnum):
    ANGRY = auto()
    DISTRACTED = auto()
    EXHAUSTED = auto()
    FRIGHTENED = auto()
    INSECURE = auto()

    @property
    def stat(self) -> Stat:
        return _STAT_OF[self]

    @classmethod
    def _missing_(cls, value: object) -> "Condition | None":
        stat = Stat._missing_(value)
        return CONDITION_OF[stat] if stat else cls.__members__.get(str(value).upper())


CONDITION_OF = {
    Stat.INT: Condition.ANGRY,
    Stat.WIS: Condition.DISTRACTED,
    Stat.STR: Condition.EXHAUSTED,
    Stat.DEX: Condition.FRIGHTENED,
    Stat.CHA: Condition.INSECURE,
}
_STAT_OF = {condition: stat for stat, condition in CONDITION_OF.items()}


class Attempt(Frozen):
    """What a player asks to roll."""

    stat: Stat | None = None
    move: Why = ""
    bonus: Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)] = 0
    adv: Amount = 0
    dis: Amount = 0
    note: Why = ""
    secret: bool = False


class Ask(StrEnum):
    """The kinds of choice."""

    MARK = auto()
    FLOOR = auto()
    LOCK = auto()
    CLEAR = auto()
    UNLOCK = auto()
    OUTBURST = auto()
    COMFORT = auto()
    DEPTH = auto()

    ACTION = auto()
    AID_COST = auto()
    BOND = auto()
    COST = auto()
    DAMAGE = auto()
    DESCRIBE = auto()
    DOWNTIME = auto()
    FACE_DEATH = auto()
    LEVEL = auto()
    LINK = auto()
    OPENING = auto()
    PASS = auto()
    RETIRE = auto()
    REVEAL = auto()
    STAT = auto()
    WOUND = auto()
    YESES = auto()


OWED = frozenset(
    {Ask.MARK, Ask.FLOOR, Ask.LOCK, Ask.CLEAR, Ask.UNLOCK, Ask.OUTBURST, Ask.COMFORT, Ask.DEPTH}
)
"""These must be made. The other kinds are offers, which a player may ignore."""


class Choice(Frozen):
    kind: Ask
    id: Annotated[int, Field(ge=0, lt=2**40)] = 0
    about: Why = ""
    """The move or effect that brought it on."""
    why: Why = ""
    other: int = 0
    """The other PC in it."""
    condition: Condition | None = None
    count: Amount = 0
    attempt: Attempt | None = None
    passable: bool = True
    chains: bool = True


class Held(Frozen):
    """An effect as one PC has it."""

    tracks: dict[str, Amount] = {}
    partner: int = 0


class Character(Frozen):
    id: Annotated[int, Field(ge=1, le=99_999)]
    name: Name
    player: Snowflake
    active: bool = True
    calling: Why = ""
    """Their class."""
    stats: dict[Stat, Annotated[int, Field(ge=-MAX_STAT, le=MAX_STAT)]] = {}
    hp: Amount
    max_hp: Annotated[int, Field(ge=1, le=MAX_AMOUNT)]
    armor: Amount = 0
    damage: Why = "d6"
    level: Amount = 1
    xp: Amount = 0
    treasure: Amount = 0
    levels: dict[Condition, Annotated[int, Field(ge=1, le=3)]] = {}
    """How deep each active Condition runs: 1 is marked and 3 is locked."""
    words: dict[Condition, Why] = {}
    depth: dict[int, Annotated[int, Field(ge=1, le=MAX_DEPTH)]] = {}
    helpers: Many[int] = ()
    paid: Many[Snowflake] = ()
    """The helpers who picked another cost than sharing the consequences."""
    boosts: Many[Why] = ()
    """Other sources of ADV that wait for the next roll."""
    effects: Annotated[Keyed[str, Held], Field(max_length=MAX_EFFECTS)] = {}
    used: dict[str, Amount] = {}
    """How often each limited move has been made this session."""
    choices: Many[Choice] = ()
    serial: Annotated[int, Field(ge=0)] = 0

    @property
    def at_limit(self) -> bool:
        return self.owes(Ask.OUTBURST) is not None

    @property
    def helpless(self) -> bool:
        return self.hp == 0

    @property
    def dead(self) -> bool:
        return self.helpless and self.owes(Ask.RETIRE) is not None

    @property
    def bloodied(self) -> bool:
        return self.hp * 2 < self.max_hp

    def owes(self, kind: Ask) -> Choice | None:
        for choice in self.choices:
            if choice.kind is kind:
                return choice
        return None

    def can_answer(self, choice: Choice) -> bool:
        return choice.kind not in OWED or choice.kind is Ask.OUTBURST or not self.at_limit

    def due(self) -> list[Choice]:
        """What is owed and can be chosen now. Everything waits for an outburst."""
        owed = [choice for choice in self.choices if choice.kind in OWED]
        return owed and ([choice for choice in owed if choice.kind is Ask.OUTBURST] or owed)
