"""The database file: opening it, migrating it and backing it up."""

import os
import re
import sqlite3
import time
from contextlib import AsyncExitStack
from importlib.resources import files
from pathlib import Path

import aiosqlite
from filelock import FileLock

DAY = 24 * 60 * 60
BACKUP_DAYS = 7
_PRAGMAS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -512;
"""


class Unusable(Exception):
    """The database cannot be used. The message is one sentence for whoever hosts the bot."""


def unwritable(path: Path, error: Exception) -> Unusable:
    reason = getattr(error, "strerror", None) or error
    return Unusable(
        f"Cannot use the database at {path} ({reason}): set DATABASE_PATH to a file that I "
        "may write."
    )


def gate(path: Path) -> FileLock:
    """Held while a process starts up, so that several take turns."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(f"{path}.lock", mode=0o600)


def migrations() -> list[str]:
    scripts = (files(__package__) / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda s: s.name)]


def _create_private(path: Path) -> None:
    # SQLite would open a read-only file without complaint, and make a new one readable by all.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))


async def open_database(path: Path) -> aiosqlite.Connection:
    """A connection in autocommit mode, so that no two tasks ever share a transaction."""
    try:
        async with AsyncExitStack() as on_failure:
            with gate(path):
                _create_private(path)
                version = await _version(path)
                db = await on_failure.enter_async_context(
                    aiosqlite.connect(path, isolation_level=None)
                )
                await _migrate(db, path, version)
            on_failure.pop_all()
            return db
    except (OSError, sqlite3.Error) as error:
        raise unwritable(path, error) from error


def _peek(path: Path) -> aiosqlite.Connection:
    # Closing a connection that may write would fold a crashed bot's log into its database.
    mode = "ro" if Path(f"{path.resolve()}-wal").exists() else "rw"
    return aiosqlite.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)


async def _version(path: Path) -> int:
    async with _peek(path) as db:
        [(version,)] = await db.execute_fetchall("PRAGMA user_version")
    if version > len(migrations()):
        raise Unusable(f"The database at {path} is from a newer dw2bot: update this one to use it.")
    return int(version)


async def _migrate(db: aiosqlite.Connection, path: Path, version: int) -> None:
    os.chmod(path, 0o600)  # noqa: PTH101
    await db.executescript(_PRAGMAS)
    for number, script in enumerate(migrations()[version:], version + 1):
        if version:
            await back_up(path, label=f"-before-{number}")
        await db.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


def _backups(path: Path) -> list[Path]:
    """This database's, with any that a crash left unfinished: those hold users' data too."""
    ours = re.compile(rf"{re.escape(path.stem)}-\d{{8}}-\d{{6}}\b")
    return [file for file in (path.parent / "backups").glob("*") if ours.match(file.name)]


def _age(file: Path) -> float:
    try:
        return time.time() - file.stat().st_mtime
    except FileNotFoundError:  # Another shard's process has just renamed or dropped it.
        return 0


def backup_due(path: Path) -> bool:
    return all(_age(backup) > DAY for backup in _backups(path) if backup.suffix == ".db")


async def back_up(path: Path, label: str = "") -> Path:
    """Copy the live database into `backups` beside it, then drop copies that are too old."""
    stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
    target = path.parent / "backups" / f"{path.stem}-{stamp}{label}.db"
    partial = target.with_suffix(f".{os.getpid()}.partial")
    target.parent.mkdir(mode=0o700, exist_ok=True)
    _create_private(partial)
    try:
        async with aiosqlite.connect(path) as source, aiosqlite.connect(partial) as copy:
            await source.backup(copy)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    for backup in _backups(path):
        if _age(backup) > BACKUP_DAYS * DAY:
            backup.unlink(missing_ok=True)
    return target
