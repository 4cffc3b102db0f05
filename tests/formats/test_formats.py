"""A database and an export of each released format. They are never made again."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rules.export import export, read_export
from rules.upkeep import flaws
from storage.database import open_database
from storage.store import Store

HERE = Path(__file__).parent


def assert_holds(now, then):
    """Later versions may add fields, but must keep every value."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == then


def assert_is_format_1(campaign):
    stored = json.loads((HERE / "1.json").read_bytes())
    del stored["format"]
    assert_holds(json.loads(export(campaign)), stored)


def test_an_export_of_format_1_opens_whole():
    assert_is_format_1(read_export((HERE / "1.json").read_text("utf-8")))


@pytest.fixture
async def store(tmp_path):
    store = Store(await open_database(Path(shutil.copy(HERE / "1.db", tmp_path))))
    yield store
    await store.close()


async def test_a_database_of_format_1_opens_whole_with_its_drafts_and_journal(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "1.db")) as db:
        [(guild_id,)] = db.execute("SELECT id FROM guilds")
    guild = await store.guild(guild_id)
    campaign = guild.campaign(1)
    assert_is_format_1(campaign)
    assert campaign.draft and campaign.founding.name == "Newt" and not list(flaws(campaign))
    assert list(guild.bindings.values()) == [2] and guild.campaign(2).settings.name == "West"

    journal = store.journal(guild_id, 1)
    assert [entry.undone for entry in await journal.latest(100, 0, None)].count(True) == 1
    entry, earlier = await journal.rewind(campaign, None)
    assert entry.lines[0].text == "Ash takes 3 damage" and earlier.party["Ash"].hp == 8
