"""Each guild's campaigns. The cache in memory changes only after the disk has."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

import orjson
from cachetools import LRUCache
from pydantic import ValidationError

from rules.core import Refusal
from rules.state.campaign import NEVER_UNDONE, Campaign
from rules.upgrades import FORMAT
from storage.database import DAY, Database
from storage.journal import (
    LOG_REACH,
    NO_ENTRY,
    UNDO_BYTES,
    UNDO_REACH,
    Journal,
    Record,
    Status,
    entry_write,
    made_final,
)
from storage.pacing import paced, prepare_book
from storage.parts import (
    BLANK,
    Change,
    changed,
    changes_to,
    check_collections,
    dump,
    field_of,
    load,
    split,
    with_parts,
)
from storage.writer import Statement, Write

log = logging.getLogger(__name__)

CACHED_GUILDS = 20_000
GRACE_DAYS = 30
UNSEEN_DAYS = 365
"""For a guild with no bot user, where a removal cannot be told from a long break."""
SCRUB_SECONDS = 60
ENTRIES_DROPPED_AT_ONCE = 500

_GUILD = """
    SELECT coalesce(first, unused), unused,
        (SELECT json_group_array(json_array(channel, campaign)) FROM bindings WHERE guild = :id),
        (SELECT json_group_array(json_array(number, format)) FROM campaigns WHERE guild = :id)
    FROM numbering LEFT JOIN guilds ON id = :id
"""
_PARTS = "SELECT key, CAST(data AS BLOB) FROM parts WHERE guild = ? AND campaign = ? ORDER BY rowid"
_CAMPAIGNS_WITH_PART = """
    SELECT campaigns.guild, number FROM campaigns CROSS JOIN parts
    ON (parts.guild, campaign, key) = (campaigns.guild, number, ?)
"""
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
    """When `note_use` last wrote, in Unix time."""

    def campaign(self, number: int) -> Campaign:
        """A campaign needs no setting up: it is blank until its first change."""
        return self.campaigns.get(number, BLANK)

    @property
    def new_number(self) -> int:
        return max(self.unused - 1, self.first, *self.campaigns) + 1


class Store:
    """`load`, and all that is given a `Guild`, must be called with the guild's `lock` held."""

    def __init__(self, database: Database) -> None:
        self._db, self._writer = database
        self._guilds: LRUCache[int, Guild] = LRUCache(CACHED_GUILDS)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def close(self) -> None:
        # A connection that is left open hangs the process at exit.
        try:
            await self._db.close()
        finally:
            await self._writer.close()

    def lock(self, guild: int) -> asyncio.Lock:
        return self._locks.setdefault(guild, asyncio.Lock())

    def journal(self, guild: int, number: int) -> Journal:
        return Journal(self._db, guild, number)

    async def boards(self) -> list[tuple[int, int]]:
        """The guild and number of each campaign with a board, in other processes' shards too."""
        return await self._campaigns_with("board")

    async def _campaigns_with(self, key: str) -> list[tuple[int, int]]:
        return [
            (row[0], row[1])
            for row in await self._db.execute_fetchall(_CAMPAIGNS_WITH_PART, (key,))
        ]

    async def guild(self, guild: int) -> Guild:
        """The guild as of its last stored change."""
        if cached := self._guilds.get(guild):
            return cached
        async with self.lock(guild):
            return await self.load(guild)

    async def load(self, guild: int) -> Guild:
        if cached := self._guilds.get(guild):
            return cached
        [row] = await self._db.execute_fetchall(_GUILD, {"id": guild})
        first, unused, bindings, campaigns = row
        loaded = Guild(guild, first, unused, dict(orjson.loads(bindings)))
        for number, stored_format in orjson.loads(campaigns):
            await self._load_campaign(loaded, number, stored_format)
        self._guilds[guild] = loaded
        return loaded

    async def _load_campaign(self, guild: Guild, number: int, stored_format: int) -> None:
        parts, problems = {}, []
        if stored_format != FORMAT:
            problems.append(f"it is in format {stored_format}")
        async for key, data in paced(await self._db.execute_fetchall(_PARTS, (guild.id, number))):
            try:
                if stored_format == FORMAT or key in _IN_ANY_FORMAT:
                    parts[key] = load(key, orjson.loads(data))
            except ValueError as error:
                problems.append(f"{key}: {_reason(error)}")
        guild.campaigns[number] = with_parts(BLANK, parts)
        try:
            await prepare_book(guild.campaigns[number].homebrew)
        except ValueError as error:
            problems.append(f"homebrew: {_reason(error)}")
            guild.campaigns[number] = guild.campaigns[number].but(homebrew=BLANK.homebrew)
        if problems:
            guild.damaged.add(number)
            log.error("Campaign %d of server %d is damaged (%s)", number, guild.id, problems[0])

    async def commit(self, guild: Guild, number: int, campaign: Campaign, record: Record) -> None:
        """Store the parts that have changed, if they are valid, with the journal's entry."""
        before = guild.campaign(number)
        if campaign is before and not record.events:
            return
        write, changes = await self._part_writes(guild, number, before, campaign, record)
        if record.events:
            status = Status.UNDOING if record.undoes else Status.STANDING
            write |= entry_write(guild.id, number, record, status, changes)
        await self._write(guild.id, write)
        guild.campaigns[number] = campaign
        # Prune at once after a large change. For small ones, the hourly pruning is enough.
        if any(row[3] > UNDO_BYTES / UNDO_REACH for row in write.get(Statement.ADD_CHANGES, ())):
            try:
                await self._prune(guild.id, number)
            except Exception:
                log.exception("A change was stored, but the journal could not be pruned")

    async def replace(self, guild: Guild, number: int, campaign: Campaign, record: Record) -> None:
        """Store a whole campaign over a damaged one. Undo cannot reach back past that."""
        write, _ = await self._part_writes(guild, number, None, campaign, record)
        write[Statement.DROP_ALL_PARTS] = [(guild.id, number)]
        write |= made_final(await self.journal(guild.id, number).undoable())
        write |= entry_write(guild.id, number, record, Status.FINAL, ())
        await self._write(guild.id, write)
        guild.campaigns[number] = campaign
        guild.damaged.discard(number)

    async def _part_writes(
        self, guild: Guild, number: int, before: Campaign | None, after: Campaign, record: Record
    ) -> tuple[dict[Statement, Any], list[Change]]:
        write: dict[Statement, Any] = defaultdict(list)
        if before is None or number not in guild.campaigns:
            write |= _creation(guild, number)
        undoable = before is not None and record.events and not record.undoes
        changes: list[Change] = []
        try:
            check_collections(before or BLANK, after)
            async for key, was, now in paced(changed(before or BLANK, after)):
                if (data := dump(key, now)) is None:
                    write[Statement.DROP_PART].append((guild.id, number, key))
                else:
                    load(key, data)
                    write[Statement.PUT_PART].append((guild.id, number, key, _text(data)))
                if undoable and field_of(key) not in NEVER_UNDONE:
                    changes += changes_to(key, was, now, data)
        except ValidationError as error:
            log.warning("Refused to store campaign %d of %d: %s", number, guild.id, _reason(error))
            raise Refusal(
                "Nothing was changed, as that would go past what a campaign can hold "
                f"({error.errors()[0]['msg']}). Make room, or try less."
            ) from None
        return write, changes

    async def _write(self, guild: int, write: Write) -> None:
        try:
            await self._writer.write(write)
        except BaseException:
            # A failed or cancelled write may still have been stored, so reload from the disk.
            self._guilds.pop(guild, None)
            await self._writer.idle()
            raise

    async def bind(self, guild: Guild, number: int, channel: int) -> None:
        write = {} if number in guild.campaigns else _creation(guild, number)
        await self._write(guild.id, write | {Statement.BIND: [(guild.id, channel, number)]})
        guild.campaigns.setdefault(number, BLANK)
        guild.bindings[channel] = number

    async def delete(self, guild: Guild, number: int) -> None:
        """The data lingers on the disk until `scrub`, as does that of `erase`."""
        await self._drop_entries(guild.id, number, keeping=0)
        await self._write(guild.id, _deletion(guild, number))
        self._guilds.pop(guild.id, None)
        log.info("Deleted campaign %d of server %d", number, guild.id)

    async def renumber(self, guild: Guild, number: int) -> int:
        """Give a stored campaign a new number, which none of the buttons posted so far has."""
        new = guild.new_number
        move = [(new, guild.id, number)]
        write = _deletion(guild, number) | {
            Statement.ADD_CAMPAIGN: [(guild.id, new, FORMAT)],
            Statement.MOVE_BINDINGS: move,
            Statement.MOVE_PARTS: move,
            Statement.MOVE_ENTRIES: move,
            Statement.MOVE_CHANGES: move,
        }
        await self._write(guild.id, write)
        guild.campaigns[new] = guild.campaigns.pop(number)
        guild.bindings = {place: new if n == number else n for place, n in guild.bindings.items()}
        if guild.first == number:
            guild.first = new
        return new

    async def erase(self, guild: Guild, number: int, campaign: Campaign, user: int) -> None:
        """Store a campaign from which a user was removed, and remove them from its journal."""
        before = guild.campaign(number)
        write, _ = await self._part_writes(guild, number, before, campaign, NO_ENTRY)
        write |= await self.journal(guild.id, number).erasure(user, before, campaign)
        if number in guild.damaged:
            # A part that cannot be read may be their PC.
            rewritten = {key for _, _, key, _ in write[Statement.PUT_PART]}
            write[Statement.DROP_PART] += [
                (guild.id, number, key)
                for key, data in await self._db.execute_fetchall(_PARTS, (guild.id, number))
                if b"%d" % user in data and key not in rewritten
            ]
        await self._write(guild.id, write)
        guild.campaigns[number] = campaign

    async def scrub(self) -> None:
        """Give freed space back, and empty the write-ahead log, where what was deleted lingers.

        A backup in progress needs the log, so this waits for it, while other writes go on.
        """
        await self._writer.free_pages()
        for _ in range(SCRUB_SECONDS * 10):
            if await self._writer.empty_log():
                return
            await asyncio.sleep(0.1)
        log.warning("Another program is reading the database, so its log stays for another hour")

    async def _drop_entries(self, guild: int, number: int, keeping: int) -> None:
        """In small transactions, between which other tables are served."""
        rows = [(entry,) for entry in await self.journal(guild, number).older_than(keeping)]
        for at in range(0, len(rows), ENTRIES_DROPPED_AT_ONCE):
            await self._writer.write(
                {Statement.DROP_ENTRY: rows[at : at + ENTRIES_DROPPED_AT_ONCE]}
            )

    async def _prune(self, guild: int, number: int) -> None:
        if entries := await self.journal(guild, number).beyond_undo():
            await self._writer.write(made_final(entries))

    async def prune(self, ours: Callable[[int], bool]) -> None:
        """Drop the changes that undo cannot reach, and the entries that the log cannot."""
        for guild, number, entries in await self._db.execute_fetchall(
            "SELECT guild, campaign, count(*) FROM journal GROUP BY 1, 2 HAVING count(*) > ?",
            (UNDO_REACH,),
        ):
            if ours(guild):
                async with self.lock(guild):
                    await self._prune(guild, number)
                    if entries > LOG_REACH:
                        await self._drop_entries(guild, number, keeping=LOG_REACH)

    async def expire_uploads(self, ours: Callable[[int], bool], now: float) -> None:
        for guild_id, number in await self._campaigns_with("upload"):
            if ours(guild_id):
                async with self.lock(guild_id):
                    guild = await self.load(guild_id)
                    campaign = guild.campaign(number)
                    if campaign.upload and campaign.upload.expires < now:
                        await self.commit(guild, number, campaign.but(upload=None), NO_ENTRY)

    def note_use(self, guild: Guild, now: float) -> None:
        """A command came from a guild that the bot is not in, so put off the guild's deletion."""
        if now - guild.use_noted > 60:
            guild.use_noted = now if guild.campaigns else 0
            countdown_starts = now + (UNSEEN_DAYS - GRACE_DAYS) * DAY
            self._writer.write({Statement.NOTE_ABSENCE: [(countdown_starts, guild.id)]})

    async def sweep(
        self, ours: Callable[[int], bool], present: Callable[[int], bool], now: float
    ) -> None:
        """Note which of our guilds have removed the bot, and forget those that did so long ago."""
        rows = await self._db.execute_fetchall("SELECT id, left_at FROM guilds")
        async for guild, left_at in paced(row for row in rows if ours(row[0])):
            if present(guild) != (left_at is None):
                async with self.lock(guild):
                    noted = None if present(guild) else now
                    await self._write(guild, {Statement.NOTE_ABSENCE: [(noted, guild)]})
            elif left_at is not None and now - left_at > GRACE_DAYS * DAY:
                await self._forget(guild, now)

    async def _forget(self, guild_id: int, now: float) -> None:
        async with self.lock(guild_id):
            guild = await self.load(guild_id)
            if now - guild.use_noted < DAY:  # It has been used in this very moment.
                return
            for number in guild.campaigns:
                await self._drop_entries(guild_id, number, keeping=0)
            await self._write(
                guild_id,
                {
                    Statement.DROP_GUILD: [(guild_id,)],
                    Statement.SPEND_NUMBER: [(guild.new_number,)],
                },
            )
            self._guilds.pop(guild_id, None)
        log.warning("Deleted server %d, long without me or any use", guild_id)
        await self.scrub()


def _creation(guild: Guild, number: int) -> dict[Statement, Any]:
    """Blank parts are stored too, so that a later version's defaults do not become theirs."""
    return {
        Statement.ADD_GUILD: [(guild.id, guild.first)],
        Statement.ADD_CAMPAIGN: [(guild.id, number, FORMAT)],
        Statement.PUT_PART: [
            (guild.id, number, key, _text(dump(key, part))) for key, part in split(BLANK).items()
        ],
    }


def _deletion(guild: Guild, number: int) -> dict[Statement, Any]:
    return {
        Statement.DROP_CAMPAIGN: [(guild.id, number)],
        Statement.SPEND_NUMBER: [(number,)],
        Statement.SET_FIRST: [(guild.new_number, guild.id)] if number == guild.first else [],
    }


def _text(data: Any) -> str:
    return orjson.dumps(data).decode()


def _reason(error: ValueError) -> str:
    """Where the fault is and what it is, without the value, which may be a user's words."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
