"""What can happen at the table. A `label` is a Condition as the table's rules named it then."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core import Frozen, Many
from rules.dice import Term
from rules.engine.events import Event, Ref, Unstored
from rules.state.modifier import Modifier
from rules.state.table import Scene
from rules.state.words import Band, Clock, Condition, Fate, Stat


class PcEvent(Event):
    pc: Ref


class PairEvent(PcEvent):
    other: Ref


# Conditions


class Marked(PcEvent):
    condition: Condition
    label: str
    locked: bool = False
    why: str = ""
    burden: Unstored = ""
    unnamed: bool = False


class Cleared(PcEvent):
    label: str
    eased: bool = False
    """It is still active, at a lower level."""


class Described(PcEvent):
    label: str


class LimitReached(PcEvent):
    pass


class Outburst(PcEvent):
    condition: Condition
    label: str
    unnamed: bool
    active: Many[str]
    cleared: Many[str]


class Postponed(PcEvent):
    """It waits for the outburst."""

    verb: Literal["mark", "lock", "clear"]


class MarkTaken(PairEvent):
    label: str
    limit: bool


class NothingLeft(PcEvent):
    """A choice had no answer, or was given none."""

    what: Literal["mark", "lock", "clear", "unlock", "outburst", "comfort", "worse", "blows"]


class Cancelled(PcEvent):
    pass


# Dice


class Thrown(PcEvent):
    terms: Many[Term]
    total: int
    band: Band
    inverted: bool = False
    text: Unstored = ""


class Rolled(Thrown):
    move: str = ""
    stat: str = ""
    edge: int = 0
    adv: Many[str] = ()
    dis: Many[str] = ()
    ignored: Many[str] = ()
    lifted: Many[str] = ()
    target: str = ""
    mag: int | None = None
    note: str = ""
    notes: Annotated[Many[str], Field(exclude=True)] = ()
    odds: Annotated[Many[float], Field(exclude=True)] = ()


class Amended(Thrown):
    was: Band


class DiceRolled(Event):
    pc: Ref | None
    dice: str
    terms: Many[Term]
    passed_over: Many[Term] = ()
    edge: int = 0
    note: str = ""


class Picked(PcEvent):
    label: str
    about: str = ""
    text: Unstored = ""


class MoveMade(PcEvent):
    """A move with no roll."""

    move: str
    text: Unstored = ""


class RitualChanged(PcEvent):
    left: Many[str]


# Harm


class Dealt(PcEvent):
    """The damage before Armor, which is all that players may know of it."""

    foe: Ref | None
    weapon: str
    terms: Many[Term]
    total: int
    passed_over: Many[Term] = ()
    edge: int = 0
    extreme: Literal["max", "min"] | None = None
    piercing: bool = False
    note: str = ""


class DamageSum(Frozen):
    """How the dice became the damage."""

    terms: Many[Term] = ()
    rolled: int = 0
    armor: int = 0
    armor_from: Many[Term] = ()
    """What effects added to the Armor."""
    changes: Many[Term] = ()
    """What effects did to the damage that came through."""
    piercing: bool = False


class Damaged(Event, DamageSum):
    target: Ref
    amount: int = 0
    hp: tuple[int, int, int] = (0, 0, 0)
    """Before, after and at most."""
    by: str = ""
    shared: bool = False


class Threatened(PcEvent, DamageSum):
    """A hit that has not landed, as they may yet do something about it."""

    amount: int
    fells: bool = True


class Softened(PcEvent):
    """A hit that has landed comes to less after all."""

    amount: int
    hp: tuple[int, int, int]


class Healed(Event):
    target: Ref
    hp: tuple[int, int, int]
    terms: Many[Term] = ()


class FateChanged(PcEvent):
    fate: Fate


class Stopped(PcEvent):
    """They tried to act while Helpless."""


class NpcChanged(Event):
    """What players can see of an NPC."""

    npc: Ref
    state: Literal["hurt", "healed", "bloodied", "defeated", "removed"]


class NpcsMoved(Event):
    npcs: Many[Ref]
    in_play: bool


class Escalated(Event):
    npc: Ref
    condition: str
    marked: bool = True


class EscalationDue(Event):
    npc: Ref
    escalation: str


# Each other


class Aided(PairEvent):
    pass


class Shared(PcEvent):
    """A helper shares the consequences of a roll."""


class Comforted(PairEvent):
    yeses: int
    picks: int


class DepthChanged(PairEvent):
    depth: int
    rose: bool


class BondForged(PairEvent):
    pass


class LinkOffered(PairEvent):
    name: str
    text: Unstored = ""


# The sheet


class XpChanged(PcEvent):
    amount: int
    xp: int
    held_back: bool = False


class TreasureChanged(PcEvent):
    amount: int
    treasure: int


class Levelled(PcEvent):
    level: int
    max_hp: int
    tougher: bool


class Revealed(PcEvent):
    pass


class Gained(PcEvent):
    name: str
    text: Unstored = ""
    tracks: Many[tuple[str, int, int]] = ()
    scene: Scene | None = None
    """Given if the entry depends on it."""


class Lost(PcEvent):
    name: str


class TrackMoved(PcEvent):
    name: str
    value: int
    most: int
    uses: bool = False
    """The name is an item's, and the track its uses."""


class ListChanged(PcEvent):
    name: str
    picks: Many[str]


class Boosted(Event):
    target: Ref | None
    name: str
    modifier: Modifier
    until: Clock


class BoostEnded(Event):
    target: Ref | None
    name: str


class Joined(PcEvent):
    calling: str
    hp: int
    stats: dict[Stat, int]
    instead_of: str = ""
    """The player's active PC until now."""


class Edited(PcEvent):
    changes: Many[tuple[str, str, str]]
    """Each field, as it was and as it is."""


class Switched(PcEvent):
    pass


class HandedOn(PcEvent):
    player: str


class Retired(PcEvent):
    pass


# The party


class SceneSet(Event):
    scene: Scene
    new: bool
    was_fight: bool = False


class CampMade(Event):
    pass


class DowntimeEnjoyed(Event):
    again: bool
    penniless: bool


class SessionEnded(Event):
    starts_session: ClassVar = True

    number: int


class SessionAnswered(Event):
    question: Literal["depth", "adventure", "discovery"]


class HomebrewLoaded(Event):
    names: Many[str]
