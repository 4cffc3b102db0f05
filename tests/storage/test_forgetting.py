"""Data is kept for as long as is promised, and is then gone from the files."""

import asyncio
import sqlite3
from contextlib import closing

from storage.database import DAY
from storage.store import GRACE_DAYS, UNSEEN_DAYS
from tests.storage.disk import add_pc, on_disk, party, value


async def sweep(store, day, present, ours=(1, 2)):
    await store.sweep(ours.__contains__, present.__contains__, now=day * DAY)


async def test_a_guild_is_kept_for_thirty_days_from_when_it_was_found_gone(store, path, caplog):
    await add_pc(store, 1, "Zebulon")
    await add_pc(store, 2, "Bryn")
    # However long the bot was down, the count starts now.
    for day in (500, 510, 500 + GRACE_DAYS):
        await sweep(store, day, present=[2])
    assert await party(store, 1) == ["Zebulon"]

    await sweep(store, 501 + GRACE_DAYS, present=[2])
    assert (await party(store, 1), await party(store, 2)) == ([], ["Bryn"])
    assert not on_disk(path, "Zebulon") and on_disk(path, "Bryn")
    assert "Deleted server 1" in caplog.text
    assert (await store.guild(1)).first != 1, "its old buttons would fit a new campaign"


async def test_coming_back_starts_the_count_again(store):
    await add_pc(store, 1, "Ash")
    for day, present in ((1, []), (99, [1]), (100, []), (100 + GRACE_DAYS, [])):
        await sweep(store, day, present)
    assert await party(store, 1) == ["Ash"]


async def test_the_guilds_of_other_shards_are_left_alone(store, path):
    await add_pc(store, 3, "Ash")
    for day in (1, 99):
        await sweep(store, day, present=[])
    assert value(path, "SELECT count(*) FROM guilds WHERE left_at IS NULL") == 1


async def test_a_guild_with_no_bot_user_is_kept_for_a_year_from_its_last_use(reopen):
    store = await reopen()
    await add_pc(store, 1, "Ash")
    for day in (1, 60, 400):
        await sweep(store, day, present=[])
        store.note_use(await store.guild(1), day * DAY)
        await store.close()
        store = await reopen()
    await sweep(store, 400 + UNSEEN_DAYS, present=[])
    assert await party(store, 1) == ["Ash"]
    await sweep(store, 401 + UNSEEN_DAYS, present=[])
    assert await party(store, 1) == []


async def test_deleting_during_a_backup_holds_up_nobody_and_ends_with_the_text_gone(store, path):
    await add_pc(store, 1, "Zebulon")
    with closing(sqlite3.connect(path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM parts").fetchall()
        await store.delete(await store.load(1), 1)
        scrubbing = asyncio.create_task(store.scrub())
        for name in ("Ash", "Bryn", "Cato"):
            await asyncio.sleep(0.05)
            await add_pc(store, 2, name)
        assert not scrubbing.done() and on_disk(path, "Zebulon")
        backup.execute("COMMIT")
        await scrubbing
        assert not on_disk(path, "Zebulon")
