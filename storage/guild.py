"""One guild's campaigns, as they are read from the disk and held in memory."""

import logging
from dataclasses import dataclass, field

import aiosqlite
import orjson

from rules.state.campaign import Campaign
from rules.upgrades import FORMAT
from storage.pacing import paced, prepare_book
from storage.parts import BLANK, load, reason, with_parts

log = logging.getLogger(__name__)

_GUILD = """
    SELECT coalesce(first, unused), unused,
        (SELECT json_group_array(json_array(channel, campaign)) FROM bindings WHERE guild = :id),
        (SELECT json_group_array(json_array(number, format)) FROM campaigns WHERE guild = :id)
    FROM numbering LEFT JOIN guilds ON id = :id
"""
_PARTS = "SELECT key, CAST(data AS BLOB) FROM parts WHERE guild = ? AND campaign = ? ORDER BY rowid"
_IN_ANY_FORMAT = ("settings", "serial", "upload")
"""What a GM needs to restore or delete a campaign that could not be upgraded."""


@dataclass(slots=True)
class Guild:
    id: int
    first: int
    """The campaign of every channel that is not bound to another."""
    unused: int
    """Above the number of every deleted campaign, so that none is used again."""
    bindings: dict[int, int]
    campaigns: dict[int, Campaign] = field(default_factory=dict)
    damaged: set[int] = field(default_factory=set)
    """The campaigns of which `campaigns` has only the parts that could be read."""
    use_noted: float = 0
    """When `Store.note_use` last wrote, in Unix time."""

    def campaign(self, number: int) -> Campaign:
        """A campaign needs no setting up: it is blank until its first change."""
        return self.campaigns.get(number, BLANK)

    @property
    def new_number(self) -> int:
        return max(self.unused - 1, self.first, *self.campaigns) + 1


async def read_guild(db: aiosqlite.Connection, id: int) -> Guild:
    [(first, unused, bindings, campaigns)] = await db.execute_fetchall(_GUILD, {"id": id})
    guild = Guild(id, first, unused, dict(orjson.loads(bindings)))
    for number, stored_format in orjson.loads(campaigns):
        rows = await stored_parts(db, id, number)
        guild.campaigns[number], problems = await _readable(rows, stored_format)
        if problems:
            guild.damaged.add(number)
            log.error("Campaign %d of server %d is damaged (%s)", number, id, problems[0])
    return guild


async def stored_parts(db: aiosqlite.Connection, guild: int, number: int) -> dict[str, bytes]:
    """The JSON of each part of a campaign, by its key."""
    return {row[0]: row[1] for row in await db.execute_fetchall(_PARTS, (guild, number))}


async def _readable(rows: dict[str, bytes], stored_format: int) -> tuple[Campaign, list[str]]:
    """As much of a campaign as can be read, and what is wrong with the rest."""
    parts, problems = {}, []
    if stored_format != FORMAT:
        problems.append(f"it is in format {stored_format}")
    async for key, data in paced(rows.items()):
        try:
            if stored_format == FORMAT or key in _IN_ANY_FORMAT:
                parts[key] = load(key, orjson.loads(data))
        except ValueError as error:
            problems.append(f"{key}: {reason(error)}")
    campaign = with_parts(BLANK, parts)
    try:
        await prepare_book(campaign.homebrew)
    except ValueError as error:
        problems.append(f"homebrew: {reason(error)}")
        campaign = campaign.but(homebrew=BLANK.homebrew)
    return campaign, problems
