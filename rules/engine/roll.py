"""A roll and a hit, as they are stored between one press and the next."""

from collections import Counter
from functools import cache
from itertools import product
from typing import Annotated

from pydantic import Field

from rules.core import Frozen, Id, Many, Words
from rules.dice import Term
from rules.state.character import Key
from rules.state.creature import Count
from rules.state.modifier import Modifier, Sparse
from rules.state.words import BANDS, Band

Signed = Annotated[int, Field(ge=-9999, le=9999)]


class Extra(Frozen):
    """A modifier for one roll alone."""

    name: Words
    modifier: Modifier


class Roll(Sparse):
    """It is gathered, thrown, amended and resolved. Each stage fills in more."""

    move: Key = ""
    stat: Annotated[str, Field(max_length=80)] = ""
    """A stat, or any other amount."""
    bonus: Signed = 0
    adv: Count = 0
    dis: Count = 0
    note: Words = ""
    secret: bool = False
    target: Id = 0
    weapon: Id = 0
    mag: Count | None = None
    source: Id = 0
    """The held entry that the magic comes from."""
    using: Many[Words] = ()
    """The labels of what the table says applies."""
    extras: Many[Extra] = ()

    sides: Many[Annotated[int, Field(ge=1, le=12)]] = ()
    faces: Many[Annotated[int, Field(ge=1, le=20)]] = ()
    edge: Annotated[int, Field(ge=-1, le=1)] = 0
    bonuses: Many[Term] = ()
    helpers: dict[Id, bool] = Field(default_factory=dict)
    total: Signed = 0
    band: Band | None = None
    blow_taken: bool = False
    """The foe's damage was recorded with /hp before the pick."""


class Hit(Frozen):
    id: Id
    """The key of its wound."""
    target: Id
    amount: Count
    """After Armor."""
    rolled: Count = 0
    by: Id = 0
    piercing: bool = False
    maximum: bool = False
    softened_by: Many[Words] = ()
    """The keys of the actions that have been used on it, as each counts once."""


def band_of(total: int) -> Band:
    return "hit" if total >= 10 else "mixed" if total >= 7 else "miss"


def lifted(band: Band) -> Band:
    return BANDS[max(0, BANDS.index(band) - 1)]


@cache
def odds(sides: tuple[int, ...], edge: int, modifier: int) -> dict[Band, float]:
    """The chance of each band, keeping two of these dice."""
    throws = list(product(*(range(1, die + 1) for die in sides)))
    bands = Counter(band_of(sum(sorted(t, reverse=edge > 0)[:2]) + modifier) for t in throws)
    return {band: bands[band] / len(throws) for band in BANDS}
