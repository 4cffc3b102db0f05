"""Format 2. Its files were made by playing on 2.0.0, and are never made again.

`2-defaults.json` has the defaults of the classes that are stored without them, and with that the
name of every kind of event and choice.
"""

import json
import shutil
from pathlib import Path

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

import cogs.table.cogs
import cogs.world  # noqa: F401 - these two define the kinds of event, and their words.
from cogs.wording import word
from rules.core import Frozen, Tagged
from rules.engine.book import book_of
from rules.export import export, read_export
from rules.state.modifier import Sparse
from rules.upkeep import flaws
from storage.database import open_database
from storage.store import Store
from tests.formats.test_format_1 import facts, opened, strings, text_of
from tests.storage.disk import execute, value

HERE = Path(__file__).parent


def family(base):
    return [each for sub in base.__subclasses__() for each in (sub, *family(sub))]


def defaults():
    def plain(default):
        return {} if isinstance(default, BaseModel) else to_jsonable_python(default)

    return {
        model.__name__: {
            name: plain(field.get_default(call_default_factory=True))
            for name, field in model.model_fields.items()
            if not field.is_required()
        }
        for model in family(Frozen)
        if issubclass(model, Tagged | Sparse) or model.__module__ == "rules.engine.content"
        if not model.__module__.startswith("tests.")
    }


def test_what_format_2_leaves_out_still_means_what_it_did():
    now = defaults()
    for name, then in json.loads(text_of("2-defaults.json")).items():
        assert then.items() <= now[name].items(), name


def test_an_export_of_format_2_opens_whole():
    then = json.loads(text_of("2.json"))
    campaign = read_export(text_of("2.json"))
    now = json.loads(export(campaign))
    assert facts(now) == facts(then) and strings(then) <= strings(now)
    assert [npc["hp"] for npc in now["npcs"]] == [npc["hp"] for npc in then["npcs"]]
    assert book_of(campaign.homebrew).entry("Night Eyes").modifiers


async def test_a_database_of_format_2_opens_as_its_export_does(tmp_path):
    path = Path(shutil.copy(HERE / "2.db", tmp_path))
    id = value(path, "SELECT id FROM guilds")
    store = Store(await open_database(path))
    try:
        guild = await store.guild(id)
        journal, campaign = store.journal(id, guild.first), guild.campaign(guild.first)
        entries = await journal.latest(1000, 0, None)
        before = await journal.without(await journal.last(None), campaign)
    finally:
        await store.close()
    assert not guild.damaged and not list(flaws(campaign))
    assert export(campaign) == export(read_export(text_of("2.json")))
    log = [word(event).headline for entry in entries for event in entry.events]
    assert "Ash joins the party" in log and not any("cannot be read" in line for line in log)
    open_before, open_now = ({c.kind for c in each.choices.values()} for each in (before, campaign))
    assert (open_before - open_now, open_now - open_before) == ({"AidChoice"}, {"BandChoice"})


async def test_homebrew_that_no_longer_reads_stops_only_its_campaign(tmp_path):
    path = Path(shutil.copy(HERE / "2.db", tmp_path))
    execute(path, "UPDATE parts SET data = ? WHERE key = 'homebrew'", '{"effects": [{"x": 1}]}')
    guild = await opened(path)
    assert guild.damaged == {guild.first} and guild.campaign(guild.first).characters
