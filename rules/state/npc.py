"""An NPC. Players may know its name, its state and its marked Conditions, once it is in play."""

import re
from typing import Annotated

from pydantic import Field

from rules.core import Frozen, Id, Name, Words
from rules.state.creature import Count, Creature, Damage, Tag

MAX_NPCS = 200
MAX_NPC_CONDITIONS = 10
MAX_NPC_TEXT = 1000

_CONDITIONAL_ARMOR = re.compile(
    r"\barmou?r\b[^;]*\b(vs|versus|against|only|except|unless|if|when|while)\b", re.IGNORECASE
)

Text = Annotated[str, Field(max_length=MAX_NPC_TEXT)]


class NpcCondition(Frozen):
    name: Name
    escalation: Text = ""
    marked: bool = False


class Npc(Creature):
    max_hp: Count = 0
    """0 if it has no HP."""
    damage: Damage = ""
    tags: Annotated[tuple[Tag, ...], Field(max_length=20)] = ()
    description: Text = ""
    drive: Text = ""
    resources: Text = ""
    resists: Text = ""
    note: Words = ""
    """Such as when its Armor counts."""
    conditions: Annotated[tuple[NpcCondition, ...], Field(max_length=MAX_NPC_CONDITIONS)] = ()
    place: Id = 0
    """The steading where it is found."""
    in_play: bool = False
    friendly: bool = False
    """A roll is never aimed at it unless it is named."""

    @property
    def armor_is_conditional(self) -> bool:
        return bool(_CONDITIONAL_ARMOR.search(self.note))

    @property
    def defeated(self) -> bool:
        """With neither HP nor Conditions, one hit does it."""
        if self.conditions and all(condition.marked for condition in self.conditions):
            return True
        return self.hp == 0 if self.max_hp else bool(self.wounds) and not self.conditions
