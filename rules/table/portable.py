"""PCs and NPCs as an export lists them, with the fields that other programs can rely on."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from rules.core import MAX_NAME, Keyed, Many
from rules.state.character import MAX_PARTY
from rules.state.npc import MAX_NPCS
from rules.state.table import TableState
from rules.table.levels import CLEAR, STATES


def write(table: TableState, document: dict[str, Any]) -> None:
    document["characters"] = [
        document["characters"][str(pc.id)]
        | {"hp": pc.hp, "conditions": {c: STATES[pc.levels.get(c, CLEAR)] for c in pc.conditions}}
        for pc in table.characters.values()
    ]
    document["npcs"] = [
        document["npcs"][str(npc.id)] | {"hp": npc.hp} for npc in table.npcs.values()
    ]


class _Creature(BaseModel, defer_build=True, extra="allow"):
    """`hp` is what other programs write, so it outranks `wounds`."""

    id: int
    max_hp: int = 0
    hp: int | None = None
    wounds: Keyed[str, int] = {}

    def stored(self) -> dict[str, Any]:
        fields = self.model_dump(exclude={"hp"})
        if self.hp is not None and self.hp != max(0, self.max_hp - sum(self.wounds.values())):
            if not 0 <= self.hp <= self.max_hp:
                name = str(fields.get("name"))[:MAX_NAME]
                raise ValueError(f"{name} has more HP than their maximum, or less than 0")
            fields["wounds"] = {"0": self.max_hp - self.hp} if self.hp < self.max_hp else {}
        return fields


class _Character(_Creature):
    """Likewise, `conditions` outranks `levels`."""

    conditions: Keyed[str, Literal["clear", "marked", "locked"]] = {}
    levels: Keyed[str, Annotated[int, Field(ge=1, le=3)]] = {}

    def stored(self) -> dict[str, Any]:
        fields = super().stored()
        if states := fields.pop("conditions"):
            levels = {condition: STATES.index(state) for condition, state in states.items()}
            levels |= {c: n for c, n in self.levels.items() if STATES[n] == states.get(c)}
            fields["levels"] = {condition: level for condition, level in levels.items() if level}
        return fields


class _Lists(BaseModel, defer_build=True):
    characters: Annotated[Many[_Character], Field(max_length=MAX_PARTY)] = ()
    npcs: Annotated[Many[_Creature], Field(max_length=MAX_NPCS)] = ()


def read(document: dict[str, Any]) -> None:
    for part, listed in _Lists.model_validate(document):
        document[part] = {str(each.id): each.stored() for each in listed}
        if len(document[part]) < len(listed):
            raise ValueError("two PCs or NPCs share an id")
