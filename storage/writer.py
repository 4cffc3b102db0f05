"""Writes changes durably. Those that arrive together share one sync."""

import asyncio
import sqlite3
from typing import NamedTuple

import aiosqlite

MAX_BATCH = 32


class Duplicate(Exception):
    """This interaction is in the journal already."""


class Write(NamedTuple):
    """A row of the `changes` view."""

    interaction: int
    guild: int
    campaign: int
    user: int
    undoes: int | None
    lines: str | None
    """None leaves no journal entry."""
    after: str
    writes: str | None
    """The parts to store, where they are more than `after`."""


# One statement serves every size of batch, as each compiled copy of the trigger is large.
_ROW = f"({', '.join('?' * len(Write._fields))})"
_INSERT = f"INSERT INTO changes SELECT * FROM (VALUES {', '.join([_ROW] * MAX_BATCH)}) LIMIT ?"
_Job = tuple[Write, asyncio.Future[None]]


class Writer:
    def __init__(self, db: aiosqlite.Connection) -> None:
        self._db = db
        self._waiting: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    def write(self, write: Write) -> asyncio.Future[None]:
        """Done once the change is on disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._commit(batch)

    async def _commit(self, batch: list[_Job]) -> None:
        values = [value for write, _ in batch for value in write]
        padding = [0] * (MAX_BATCH * len(Write._fields) - len(values))
        failure: Exception | None = None
        try:
            await self._db.execute_fetchall(_INSERT, [*values, *padding, len(batch)])
        except Exception as error:
            if len(batch) > 1:
                # None of it was stored. Alone, only the change at fault fails.
                for job in batch:
                    await self._commit([job])
                return
            repeated = isinstance(error, sqlite3.IntegrityError) and "journal.interaction" in str(
                error
            )
            failure = Duplicate() if repeated else error
        for _, done in batch:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)
