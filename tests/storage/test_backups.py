"""Backing up, expiring and restoring."""

import asyncio
import os
import sqlite3
import time

import pytest
from click.testing import CliRunner

from bot.cli import main
from storage.backups import back_up, back_up_if_due, expire
from storage.claim import claim
from storage.database import DAY, Unusable
from storage.store import GRACE_DAYS, UNSEEN_DAYS
from tests.storage.disk import add_pc, backups, campaign, change, execute, party, value


def age(file, days):
    """As if it had been made then, under a name that no new backup can take."""
    then = time.time() - days * DAY
    stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime(then))
    file = file.rename(file.with_name(f"dw2bot-{stamp}{file.name[len(f'dw2bot-{stamp}') :]}"))
    os.utime(file, (then, then))
    return file


def zero_a_page(path):
    page = value(path, "SELECT rootpage FROM sqlite_master WHERE name = 'parts'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


DAMAGE = [zero_a_page, lambda path: path.write_bytes(b""), lambda path: path.unlink()]


async def command(*words, answer="y"):
    return await asyncio.to_thread(CliRunner().invoke, main, list(map(str, words)), answer)


async def test_a_backup_is_due_daily(store, path):
    back_up_if_due(path)
    first = age(backups(path)[0], 0.9)
    back_up_if_due(path)
    assert backups(path) == [first]
    age(first, 1.1).with_suffix(".41.partial").touch()
    back_up_if_due(path)
    assert len(backups(path)) == 3


async def test_old_backups_and_what_a_crash_left_of_one_expire(store, path):
    def made(name, days):
        (file := path.parent / "backups" / name).parent.mkdir(exist_ok=True)
        file.touch()
        os.utime(file, (then := time.time() - days * DAY, then))
        return file

    kept = [
        made("dw2bot-20260109-000000.db", 6.9),
        made("dw2bot-20260102-000000-before-2.db", 29.9),
        made("my-own-copy.db", 99),
        made("dw2bot-2-20260101-000000.db", 99),  # Of another database, dw2bot-2.db.
        back_up(path),
    ]
    for ending in (".db", ".replaced", ".41.partial", ".41.partial-journal"):
        made(f"dw2bot-20260101-000000{ending}", 7.1)
    made("dw2bot-20260101-000000-before-2.db", 30.1)
    expire(path)
    assert backups(path) == sorted(kept)


async def test_a_bad_copy_is_not_kept_and_the_last_sound_one_stays(store, path):
    await add_pc(store, 1, "Ash")
    await store.close()
    _, sound, unsound = (age(back_up(path), days) for days in (20, 10, 9))
    zero_a_page(unsound)
    age(unsound, 9)
    zero_a_page(path)
    with pytest.raises(sqlite3.DatabaseError):
        back_up_if_due(path)
    expire(path)
    assert backups(path) == [sound]


@pytest.mark.parametrize("harm", DAMAGE, ids=["zeroed", "emptied", "gone"])
async def test_a_damaged_database_stops_the_start_with_a_way_to_restore(store, path, reopen, harm):
    await add_pc(store, 1, "Ash")
    serial = (await campaign(store, 1)).serial
    backup = age(back_up(path), 10)
    await change(store, 1, serial=serial + 50)
    await store.close()
    harm(path)
    with pytest.raises(Unusable, match="dw2bot restore"):
        await reopen()
    assert backups(path) == [backup]

    result = await command("restore")
    assert result.exit_code == 0 and "erased or deleted since then comes back" in result.output
    restored = await reopen()
    assert await party(restored, 1) == ["Ash"]
    assert (await campaign(restored, 1)).serial >= serial + 50


async def test_the_backup_command_copies_a_live_database_and_it_restores(store, path, reopen):
    await add_pc(store, 1, "Ash")
    result = await command("backup")
    [backup] = backups(path)
    assert result.output == f"{backup}\n"
    await add_pc(store, 1, "Bryn")
    await add_pc(store, 1, "Wren", number=2)
    await change(store, 1, serial=500)
    await store.close()

    assert (await command("restore", backup, answer="n")).exit_code == 1
    assert backups(path) == [backup] and value(path, "SELECT count(*) FROM journal") == 4
    assert (await command("restore", backup, "--yes", answer="")).exit_code == 0
    assert {file.stat().st_mode & 0o777 for file in (path, *backups(path))} == {0o600}
    restored = await reopen()
    assert (await campaign(restored, 1)).serial == 500
    assert (await restored.guild(1)).new_number > 2
    await add_pc(restored, 1, "Cato")
    assert await party(restored, 1) == ["Ash", "Cato"]
    assert len(await restored.journal(1, 1).latest(9, 0, None)) == 2
    [replaced] = path.parent.glob("backups/*.replaced")
    assert value(replaced, "SELECT count(*) FROM journal") == 4


@pytest.mark.parametrize("fate", ["damaged", "deleted"])
async def test_one_campaign_is_restored_and_the_others_play_on(store, path, reopen, fate):
    for guild in (1, 2):
        await add_pc(store, guild, "Ash")
    back_up(path)
    for guild in (1, 2):
        await add_pc(store, guild, "Bryn")
    await change(store, 1, serial=500)
    if fate == "deleted":
        await store.delete(await store.load(1), 1)
    await store.close()
    execute(path, "UPDATE parts SET data = '{' WHERE guild = 1 AND key = 'settings'")

    asked = await command("restore", "--campaign", "the campaign")
    assert asked.exit_code == 1 and "--campaign 1 --server 2" in asked.output
    assert (await command("restore", "--campaign", 1, "--server", 1)).exit_code == 0
    restored = await reopen()
    assert (await party(restored, 1), await party(restored, 2)) == (["Ash"], ["Ash", "Bryn"])
    now = await campaign(restored, 1)
    assert now.serial >= 500 and not (await restored.guild(1)).damaged
    journal = restored.journal(1, 1)
    assert not (await journal.without(await journal.last(None), now)).characters


@pytest.mark.parametrize(("used_days_ago", "kept_days"), [(0, UNSEEN_DAYS - 1), (400, GRACE_DAYS)])
async def test_a_restore_does_not_hasten_the_deletion_of_a_guild_with_no_bot_user(
    store, path, reopen, used_days_ago, kept_days
):
    await add_pc(store, 1, "Ash")
    now = time.time()
    store.note_use(await store.guild(1), now - used_days_ago * DAY)
    await store.close()
    assert (await command("restore", back_up(path))).exit_code == 0
    restored = await reopen()
    for days in (0, kept_days):
        await restored.sweep(ours=bool, present=lambda guild: False, now=now + days * DAY)
    assert await party(restored, 1) == ["Ash"]


async def test_restore_refuses_a_running_bot_and_a_file_that_is_no_backup(store, path):
    assert "no sound backup" in (await command("restore")).output
    (notes := path.with_name("notes.txt")).write_text("notes " * 99)
    assert "Nothing was restored" in (await command("restore", notes)).output
    assert not backups(path)
    back_up(path)
    with claim(path, 2, [1]):
        assert "stop it first" in (await command("restore")).output


@pytest.mark.parametrize(("content", "advice"), [(None, "no database"), ("notes " * 99, "failed")])
async def test_a_backup_that_cannot_be_made_says_so_and_leaves_nothing(path, content, advice):
    if content:
        path.write_text(content)
    result = await command("backup")
    assert result.exit_code == 1 and advice in result.output
    assert not backups(path)
