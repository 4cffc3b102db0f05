"""The rows that create, change or delete a campaign."""

import logging
from collections import defaultdict
from typing import Any

import orjson
from pydantic import ValidationError

from rules.core import Refusal
from rules.state.campaign import NEVER_UNDONE, Campaign
from rules.upgrades import FORMAT
from storage.guild import Guild
from storage.pacing import paced
from storage.parts import (
    BLANK,
    Change,
    changed,
    changes_to,
    check_collections,
    dump,
    field_of,
    load,
    reason,
    split,
)
from storage.writer import Statement

log = logging.getLogger(__name__)


async def part_writes(
    guild: Guild, number: int, before: Campaign | None, after: Campaign, undoable: bool = False
) -> tuple[dict[Statement, Any], list[Change]]:
    """The parts that differ, and what undo would need. With no `before`, every part is written."""
    write: dict[Statement, Any] = defaultdict(list)
    if before is None or number not in guild.campaigns:
        write |= creation(guild, number)
    changes: list[Change] = []
    try:
        check_collections(before or BLANK, after)
        async for key, was, now in paced(changed(before or BLANK, after)):
            if (data := dump(key, now)) is None:
                write[Statement.DROP_PART].append((guild.id, number, key))
            else:
                load(key, data)  # What could not be read back is never written.
                write[Statement.PUT_PART].append((guild.id, number, key, _text(data)))
            if undoable and field_of(key) not in NEVER_UNDONE:
                changes += changes_to(key, was, now, data)
    except ValidationError as error:
        log.warning("Refused to store campaign %d of %d: %s", number, guild.id, reason(error))
        raise Refusal(
            "Nothing was changed, as that would go past what a campaign can hold "
            f"({error.errors()[0]['msg']}). Make room, or try less."
        ) from None
    return write, changes


def creation(guild: Guild, number: int) -> dict[Statement, Any]:
    """Blank parts are stored too, so that a later version's defaults do not become theirs."""
    return {
        Statement.ADD_GUILD: [(guild.id, guild.first)],
        Statement.ADD_CAMPAIGN: [(guild.id, number, FORMAT)],
        Statement.PUT_PART: [
            (guild.id, number, key, _text(dump(key, part))) for key, part in split(BLANK).items()
        ],
    }


def deletion(guild: Guild, number: int) -> dict[Statement, Any]:
    return {
        Statement.DROP_CAMPAIGN: [(guild.id, number)],
        Statement.SPEND_NUMBER: [(number,)],
        Statement.SET_FIRST: [(guild.new_number, guild.id)] if number == guild.first else [],
    }


def _text(data: Any) -> str:
    return orjson.dumps(data).decode()
