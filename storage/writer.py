"""The one connection that writes. Changes that arrive together share a transaction and a sync."""

import asyncio
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from enum import StrEnum
from typing import Any

import aiosqlite

MAX_BATCH = 64
BUSY_SECONDS = 10
PAGES_FREED_AT_ONCE = 256


class Statement(StrEnum):
    """What a change is made of, in the order in which it must run."""

    ADD_GUILD = "INSERT OR IGNORE INTO guilds (id, first) VALUES (?, ?)"
    ADD_CAMPAIGN = (
        "INSERT INTO campaigns VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET format = excluded.format"
    )
    MOVE_BINDINGS = "UPDATE bindings SET campaign = ? WHERE guild = ? AND campaign = ?"
    MOVE_PARTS = "UPDATE parts SET campaign = ? WHERE guild = ? AND campaign = ?"
    MOVE_ENTRIES = "UPDATE journal SET campaign = ? WHERE guild = ? AND campaign = ?"
    MOVE_CHANGES = "UPDATE changes SET campaign = ? WHERE guild = ? AND campaign = ?"
    BIND = "INSERT OR REPLACE INTO bindings VALUES (?, ?, ?)"
    DROP_ALL_PARTS = "DELETE FROM parts WHERE guild = ? AND campaign = ?"
    DROP_PART = "DELETE FROM parts WHERE guild = ? AND campaign = ? AND key = ?"
    PUT_PART = (
        "INSERT INTO parts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data"
    )
    ADD_ENTRY = "INSERT INTO journal VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    SET_STATUS = "UPDATE journal SET status = ? WHERE interaction = ?"
    REDACT_ENTRY = "UPDATE journal SET user = 0, readers = NULL, events = ? WHERE interaction = ?"
    DROP_ENTRY = "DELETE FROM journal WHERE interaction = ?"
    ADD_CHANGES = "INSERT INTO changes VALUES (?, ?, ?, ?, ?)"
    DROP_CHANGES = "DELETE FROM changes WHERE interaction = ?"
    DROP_CAMPAIGN = "DELETE FROM campaigns WHERE guild = ? AND number = ?"
    DROP_GUILD = "DELETE FROM guilds WHERE id = ?"
    SPEND_NUMBER = "UPDATE numbering SET unused = max(unused, ? + 1)"
    SET_FIRST = "UPDATE guilds SET first = ? WHERE id = ?"
    NOTE_ABSENCE = "UPDATE guilds SET left_at = ? WHERE id = ?"


Write = Mapping[Statement, Sequence[Sequence[Any]]]
"""The values with which to run each statement. All of it is stored, or none."""
_Job = tuple[Write, asyncio.Future[None]]
_ORDER = tuple(Statement)


class Duplicate(Exception):
    """This interaction is in the journal already."""


def _is_duplicate(error: Exception) -> bool:
    return isinstance(error, sqlite3.IntegrityError) and "journal.interaction" in str(error)


class Writer:
    def __init__(
        self, db: aiosqlite.Connection, process_lock: AbstractAsyncContextManager[Any]
    ) -> None:
        self._db = db
        self._task_lock = asyncio.Lock()
        self._process_lock = process_lock
        self._waiting: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    async def close(self) -> None:
        await self.idle()
        await self._db.close()

    async def idle(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    def write(self, write: Write) -> asyncio.Future[None]:
        """Done once the change is on disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def free_pages(self) -> None:
        """Give the space of deleted rows back to the system, a little at a time."""
        while True:
            async with self._locked():
                [(free,)] = await self._db.execute_fetchall("PRAGMA freelist_count")
                await self._db.executescript(f"PRAGMA incremental_vacuum({PAGES_FREED_AT_ONCE})")
            if free <= PAGES_FREED_AT_ONCE:
                return

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, unless a reader such as a backup still needs it."""
        async with self._locked():
            # Waiting for the reader would hold up every other write.
            await self._db.execute_fetchall("PRAGMA busy_timeout = 10")
            try:
                [(busy, _, _)] = await self._db.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._db.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        return not busy

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        async with self._task_lock, self._process_lock:
            yield

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._write_batch(batch)

    async def _write_batch(self, batch: list[_Job]) -> None:
        failure: Exception | None = None
        try:
            await self._transact([write for write, _ in batch])
        except Exception as error:
            if len(batch) > 1:
                # The batch was rolled back. Retry one by one, so only the faulty write fails.
                for job in batch:
                    await self._write_batch([job])
                return
            failure = Duplicate() if _is_duplicate(error) else error
        for _, done in batch:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    async def _transact(self, writes: list[Write]) -> None:
        """Each call to the connection is a hop to its thread, so like statements go together."""
        values: dict[Statement, list[Sequence[Any]]] = defaultdict(list)
        for write in writes:
            for statement, rows in write.items():
                values[statement] += rows
        async with self._locked():
            try:
                for statement in sorted(values, key=_ORDER.index):
                    if values[statement]:
                        await self._db.executemany(statement, values[statement])
                await self._db.commit()
            except BaseException:
                await self._db.rollback()
                raise
