"""How each event at the table reads. Importing a module registers its wordings."""

from cogs.table.wording import (
    characters,
    conditions,
    effects,
    gear,
    harm,
    npcs,
    party,
    rolls,
    threats,
)

__all__ = [
    "characters",
    "conditions",
    "effects",
    "gear",
    "harm",
    "npcs",
    "party",
    "rolls",
    "threats",
]
