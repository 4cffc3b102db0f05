"""What PCs and NPCs share: HP, Armor and a weapon."""

from typing import Annotated

from pydantic import AfterValidator, Field

from rules.core import Frozen, Id, Keyed, Name, Refusal
from rules.dice import checked_dice
from rules.names import fold
from rules.state.words import OneOrMany, Stat

MAX_AMOUNT = 999

Count = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]


def _readable(expression: str) -> str:
    try:
        return expression and checked_dice(expression)
    except Refusal as refusal:
        raise ValueError(str(refusal).rstrip(".")) from None


Damage = Annotated[str, AfterValidator(_readable)]
"""Dice, or nothing."""
Tag = Annotated[Name, AfterValidator(lambda tag: fold(tag).removeprefix("#"))]


class Weapon(Frozen):
    damage: Damage
    tags: OneOrMany[Tag] = ()
    paired: bool = False
    """Two at once, or otherwise with ADV on its damage."""
    stat: Stat | None = None
    """What it fights with, whatever its tags say."""


class Creature(Frozen):
    id: Id
    name: Name
    max_hp: Count
    wounds: Annotated[Keyed[Id, Count], Field(max_length=MAX_AMOUNT + 1)] = {}
    """The HP that each hit took. They are kept apart so that each can be undone by itself."""
    armor: Count = 0

    @property
    def hp(self) -> int:
        return max(0, self.max_hp - sum(self.wounds.values()))

    @property
    def bloodied(self) -> bool:
        return self.hp * 2 < self.max_hp
