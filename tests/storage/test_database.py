"""Opening, migrating, backing up and restoring."""

import asyncio
import os
import shutil
import time
from contextlib import AsyncExitStack

import pytest
from click.testing import CliRunner

from bot.cli import main
from storage.database import (
    BACKUP_DAYS,
    DAY,
    Unusable,
    back_up,
    backup_due,
    migrations,
    open_database,
)
from storage.store import Store
from tests.storage.disk import add_pc, backups, party, value

VERSION = len(migrations())
LATER = ["CREATE TABLE later (a)", "ALTER TABLE later ADD b"]


@pytest.fixture
async def reopen():
    async with AsyncExitStack() as stack:

        async def opened(path):
            store = Store(await open_database(path))
            stack.push_async_callback(store.close)
            return store

        yield opened


@pytest.fixture
def upgrade(monkeypatch):
    known = migrations()
    return lambda *more: monkeypatch.setattr("storage.database.migrations", lambda: [*known, *more])


def age(file, days):
    os.utime(file, (then := time.time() - days * DAY, then))
    return file


async def test_every_commit_is_synced(path):
    # No kill can show this: the system's cache outlives the process.
    db = await open_database(path)
    [(level,)] = await db.execute_fetchall("PRAGMA synchronous")
    await db.close()
    assert level >= 2


async def test_a_database_that_is_new_or_current_is_not_backed_up(store, path, reopen):
    await reopen(path)
    assert value(path, "PRAGMA user_version") == VERSION
    assert not backups(path)


async def test_each_migration_has_a_backup_before_it(store, path, upgrade, reopen):
    await add_pc(store, 1, "Ash")
    upgrade(*LATER)
    assert await party(await reopen(path), 1) == ["Ash"]
    assert value(path, "PRAGMA user_version") == VERSION + 2
    assert value(path, "SELECT count(b) FROM later") == 0
    assert [value(b, "PRAGMA user_version") for b in backups(path)] == [VERSION, VERSION + 1]
    assert [value(b, "SELECT count(*) FROM journal") for b in backups(path)] == [1, 1]


@pytest.mark.parametrize("fault", ["migration", "backup"])
async def test_a_migration_that_fails_or_has_no_backup_changes_nothing(store, path, upgrade, fault):
    await add_pc(store, 1, "Ash")
    if fault == "backup":
        path.with_name("backups").touch()
    upgrade("DELETE FROM journal" + "; SELECT * FROM nowhere" * (fault == "migration"))
    with pytest.raises(Unusable):
        await open_database(path)
    assert value(path, "PRAGMA user_version") == VERSION
    assert value(path, "SELECT count(*) FROM journal") == 1


async def test_a_backup_is_due_daily(store, path):
    assert backup_due(path)
    backup = age(await back_up(path), 0.9)
    assert not backup_due(path)
    age(backup, 1.1).with_suffix(".41.partial").touch()
    assert backup_due(path)


async def test_rotation_drops_old_backups_and_what_a_crash_left_of_one(store, path):
    def made(name, days):
        (file := path.parent / "backups" / name).parent.mkdir(exist_ok=True)
        file.touch()
        return age(file, days)

    kept = [
        made("dw2bot-20260109-000000.db", BACKUP_DAYS - 0.1),
        made("my-own-copy.db", 99),
        made("dw2bot-2-20260101-000000.db", 99),  # Of another database, dw2bot-2.db.
    ]
    for ending in (".db", "-before-2.db", ".41.partial", ".41.partial-journal"):
        made(f"dw2bot-20260101-000000{ending}", BACKUP_DAYS + 0.1)
    kept.append(await back_up(path))
    assert backups(path) == sorted(kept)


async def test_the_backup_command_copies_a_live_database_and_it_restores(store, path, reopen):
    await add_pc(store, 1, "Ash")
    result = await asyncio.to_thread(CliRunner().invoke, main, ["backup"])
    [backup] = backups(path)
    assert result.output == f"{backup}\n"
    assert backup.stat().st_mode & 0o777 == 0o600
    await add_pc(store, 1, "Bryn")
    await store.close()

    shutil.copyfile(backup, path)
    restored = await reopen(path)
    await add_pc(restored, 1, "Cato")
    assert await party(restored, 1) == ["Ash", "Cato"]
    assert len(await restored.journal(1, 1).latest(9, 0, None)) == 2
    assert value(path, "PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize(("content", "advice"), [(None, "no database"), ("notes " * 99, "failed")])
def test_a_backup_that_cannot_be_made_says_so_and_leaves_nothing(path, content, advice):
    if content:
        path.write_text(content)
    result = CliRunner().invoke(main, ["backup"])
    assert result.exit_code == 1 and advice in result.output
    assert not backups(path)
