"""An export of format 1, made to look as a stored campaign did.

Upgrades take plain JSON on trust, and a file may have been edited. So these models check what the
upgrades read, and can say where a mistake is.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from pydantic.dataclasses import dataclass

from rules.core import Keyed, Many

_STATES = ("clear", "marked", "marked", "locked")
"""By level."""


class _Part(BaseModel, defer_build=True, extra="allow"):
    pass


class _Attempt(_Part):
    move: str = ""


class _Choice(_Part):
    kind: str
    other: int = 0
    about: str = ""
    count: Annotated[int, Field(ge=0)] = 0
    attempt: _Attempt | None = None


class _Character(_Part):
    id: Annotated[int, Field(ge=1, le=99_999)]
    player: int
    hp: int
    max_hp: int
    conditions: Keyed[str, Literal["clear", "marked", "locked"]]
    levels: Keyed[str, Annotated[int, Field(ge=1, le=3)]] = {}
    choices: Annotated[Many[_Choice], Field(max_length=1000)] = ()
    boosts: Annotated[Many[str], Field(max_length=1000)] = ()
    helpers: Many[int] = ()
    paid: Many[int] = ()
    used: Keyed[str, int] = {}
    effects: Annotated[Keyed[str, _Part], Field(max_length=12)] = {}


class _Threat(_Part):
    developments: Annotated[Many[str], Field(max_length=10)]
    reached: int = 0


@dataclass(slots=True)
class _Entry:
    name: str


@dataclass(slots=True)
class _Tag:
    kind: str


@dataclass(slots=True)
class _Steading:
    tags: Many[_Tag] = ()


@dataclass(slots=True)
class _Change:
    steading: str


class _Export(_Part):
    characters: Annotated[Many[_Character], Field(max_length=20)]
    session: _Part = Field(default_factory=_Part)
    scene: _Part = Field(default_factory=_Part)
    homebrew: Keyed[str, Many[_Entry]] = {}
    threats: Annotated[Keyed[str, _Threat], Field(max_length=20)] = {}
    steadings: Keyed[str, _Steading] = {}
    chronicle: Keyed[str, Many[_Change]] = {}
    chart: _Part = Field(default_factory=_Part)


def read_format_1(campaign: dict[str, Any]) -> None:
    """`conditions` is what other programs read and write, so it outranks `levels`."""
    checked = _Export.model_validate(campaign)
    party = {}
    for pc in checked.characters:
        if str(pc.id) in party:
            raise ValueError("two PCs share an id")
        levels = {c: _STATES.index(state) for c, state in pc.conditions.items()}
        levels |= {c: n for c, n in pc.levels.items() if _STATES[n] == pc.conditions.get(c)}
        active = {condition: level for condition, level in levels.items() if level}
        fields = pc.model_dump(exclude={"conditions"}, exclude_unset=True)
        party[str(pc.id)] = fields | {"levels": active}
    campaign["characters"] = party
    campaign["threats"] = {key: threat.model_dump() for key, threat in checked.threats.items()}
