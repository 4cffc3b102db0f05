"""Each guild's campaigns. The cache in memory changes only after the disk has."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from rules.state.campaign import Campaign
from rules.upgrades import FORMAT
from storage.database import DAY, Database
from storage.guild import Guild, read_guild, stored_parts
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
from storage.pacing import paced
from storage.parts import BLANK
from storage.rows import creation, deletion, part_writes
from storage.writer import Statement, Write

log = logging.getLogger(__name__)

CACHED_GUILDS = 20_000
GRACE_DAYS = 30
UNSEEN_DAYS = 365
"""For a guild with no bot user, where a removal cannot be told from a long break.

Such a guild's `left_at` is set in the future, so that its grace ends after this long.
"""
SCRUB_SECONDS = 60
ENTRIES_DROPPED_AT_ONCE = 500

_CAMPAIGNS_WITH_PART = """
    SELECT campaigns.guild, number FROM campaigns CROSS JOIN parts
    ON (parts.guild, campaign, key) = (campaigns.guild, number, ?)
"""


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
        rows = await self._db.execute_fetchall(_CAMPAIGNS_WITH_PART, (key,))
        return [(guild, number) for guild, number in rows]

    async def guild(self, guild: int) -> Guild:
        """The guild as of its last stored change."""
        if cached := self._guilds.get(guild):
            return cached
        async with self.lock(guild):
            return await self.load(guild)

    async def load(self, guild: int) -> Guild:
        if cached := self._guilds.get(guild):
            return cached
        self._guilds[guild] = loaded = await read_guild(self._db, guild)
        return loaded

    async def commit(self, guild: Guild, number: int, campaign: Campaign, record: Record) -> None:
        """Store the parts that have changed, if they are valid, with the journal's entry."""
        before = guild.campaign(number)
        if campaign is before and not record.events:
            return
        undoable = bool(record.events) and not record.undoes
        write, changes = await part_writes(guild, number, before, campaign, undoable)
        if record.events:
            status = Status.UNDOING if record.undoes else Status.STANDING
            write |= entry_write(guild.id, number, record, status, changes)
        await self._write(guild.id, write)
        guild.campaigns[number] = campaign
        # Prune at once after a large change. For small ones, the hourly pruning is enough.
        rows = write.get(Statement.ADD_CHANGES, ())
        if any(size > UNDO_BYTES / UNDO_REACH for _, _, _, size, _ in rows):
            try:
                await self._prune(guild.id, number)
            except Exception:
                log.exception("A change was stored, but the journal could not be pruned")

    async def replace(self, guild: Guild, number: int, campaign: Campaign, record: Record) -> None:
        """Store a whole campaign over a damaged one. Undo cannot reach back past that."""
        write, _ = await part_writes(guild, number, None, campaign)
        write[Statement.DROP_ALL_PARTS] = [(guild.id, number)]
        write |= made_final(await self.journal(guild.id, number).undoable())
        write |= entry_write(guild.id, number, record, Status.FINAL, ())
        await self._write(guild.id, write)
        guild.campaigns[number] = campaign
        guild.damaged.discard(number)

    async def _write(self, guild: int, write: Write) -> None:
        try:
            await self._writer.write(write)
        except BaseException:
            # A failed or cancelled write may still have been stored, so reload from the disk.
            self._guilds.pop(guild, None)
            await self._writer.idle()
            raise

    async def bind(self, guild: Guild, number: int, channel: int) -> None:
        write = {} if number in guild.campaigns else creation(guild, number)
        await self._write(guild.id, write | {Statement.BIND: [(guild.id, channel, number)]})
        guild.campaigns.setdefault(number, BLANK)
        guild.bindings[channel] = number

    async def delete(self, guild: Guild, number: int) -> None:
        """The data lingers on the disk until `scrub`, as does that of `erase`."""
        await self._drop_entries(guild.id, number, keeping=0)
        await self._write(guild.id, deletion(guild, number))
        self._guilds.pop(guild.id, None)
        log.info("Deleted campaign %d of server %d", number, guild.id)

    async def renumber(self, guild: Guild, number: int) -> int:
        """Give a stored campaign a new number, which none of the buttons posted so far has."""
        new = guild.new_number
        move = [(new, guild.id, number)]
        write = deletion(guild, number) | {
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
        write, _ = await part_writes(guild, number, before, campaign)
        write |= await self.journal(guild.id, number).erasure(user, before, campaign)
        if number in guild.damaged:
            # A part that cannot be read may be their PC.
            rewritten = {key for _, _, key, _ in write[Statement.PUT_PART]}
            write[Statement.DROP_PART] += [
                (guild.id, number, key)
                for key, data in (await stored_parts(self._db, guild.id, number)).items()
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
            # With no campaign yet, the guild has no row to note it in.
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
            if now - guild.use_noted < DAY:  # A command came while the sweep ran.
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
