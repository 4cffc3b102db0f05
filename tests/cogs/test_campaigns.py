"""Real servers: GMs, several campaigns, exports and erasure."""

import gzip
import json
import sqlite3
from contextlib import closing

import discord
import pytest
from simcord import ChannelHandle

from tests.storage.disk import execute, on_disk
from tests.table import Table


def thread_in(table, parent):
    thread = table.env.backend.create_thread(parent.id, "thread", table.gm.actor.id)
    return ChannelHandle(table.env, table.guild, thread)


async def test_guilds_never_see_each_others_state(table):
    other = Table(table.env)
    await table.map_out("Pit: village, Poor")
    assert "Ash" not in (await other.gm.slash("party")).text + (await other.gm.slash("log")).text
    assert await other.gm.complete("steading show", "name") == []
    assert "nothing to undo" in (await other.gm.slash("undo")).text


async def test_the_gm_is_a_manager_or_a_named_user_or_role_and_can_be_replaced(table):
    assert (await table.ash.slash("campaign setup", gm=table.ash.actor)).private
    await table.gm.slash("campaign setup", gm=table.ash.actor)
    assert not (await table.ash.slash("scene", time="night")).private
    table.guild.remove_member(table.ash.actor)
    role = table.guild.create_role("Keepers")
    keeper = table.join("Dara", role)
    await table.gm.slash("campaign setup", gm=role)
    assert not (await keeper.slash("scene", time="day")).private
    assert (await table.bryn.slash("scene", time="day")).private


async def test_every_gm_command_refuses_a_player(table):
    values = {
        discord.AppCommandOptionType.integer: 1,
        discord.AppCommandOptionType.attachment: ("a", b"a"),
    }
    commands = [c for c in table.env.bot.tree.walk_commands() if c.extras.get("for_gm")]
    for command in commands:
        options = {
            p.display_name: values.get(p.type, "x") for p in command.parameters if p.required
        }
        refused = await table.ash.slash(command.qualified_name, **options)
        assert refused.private and "for the GM" in refused.text, command.qualified_name
    assert len(commands) > 25


async def test_one_campaign_serves_every_channel_thread_and_forum_post(table):
    await table.ash.slash("mark", condition="angry")
    for parent in (
        table.guild.create_text_channel("side"),
        table.guild.create_forum_channel("posts"),
    ):
        roll = await table.ash.slash("roll", stat="INT", where=thread_in(table, parent))
        assert roll.title.endswith("with DIS")


async def test_several_campaigns_follow_channels_categories_and_their_threads(table):
    category = table.guild.create_category("west")
    west = table.guild.create_text_channel("marches", category=category)
    forum, lent = (
        table.guild.create_forum_channel("posts"),
        table.guild.create_text_channel("lent", category=category),
    )
    await table.gm.slash("campaign new", name="West", channel=category)
    await table.gm.slash("campaign bind", name="west", channel=forum)
    await table.gm.slash("campaign bind", name="The campaign", where=lent)
    await table.ash.slash("pc create", name="Wren", where=west)
    await table.restart()
    for where, pc in (
        (thread_in(table, west), "Wren"),
        (thread_in(table, forum), "Wren"),
        (lent, "Ash"),
        (None, "Ash"),
    ):
        assert (await table.ash.slash("roll", where=where)).title.startswith(pc)
    assert f"<#{category.id}>" in (await table.ash.slash("campaign list")).text
    assert "already" in (await table.gm.slash("campaign new", name="WEST")).text


async def test_a_thread_can_have_a_campaign_of_its_own(table):
    thread, sibling = (thread_in(table, table.channel) for _ in range(2))
    await table.gm.slash("campaign new", name="By post", where=thread)
    await table.ash.slash("pc create", name="Wren", where=thread)
    await table.restart()
    for where, pc in ((thread, "Wren"), (sibling, "Ash"), (None, "Ash")):
        assert (await table.ash.slash("roll", where=where)).title.startswith(pc)


async def test_a_named_gm_cannot_take_channels_from_other_campaigns(table):
    await table.gm.slash("campaign setup", gm=table.ash.actor)
    assert "Manage Server" in (await table.ash.slash("campaign new", name="Mine")).text


async def test_a_button_stays_with_its_campaign_when_its_channel_is_given_away(table):
    asked = await table.ash.slash("mark")
    await table.gm.slash("campaign new", name="West")
    assert "Ash marks Angry" in (await table.ash.press(asked, "Angry")).text
    assert (await table.export())["characters"] == []


async def test_an_export_is_restored_whole_after_a_preview_and_that_can_be_undone(table):
    await table.gm.slash("campaign setup", severity=True)
    await table.ash.slash("effect add", name="Reformed")
    await table.ash.slash("lock", condition="angry")
    await table.gm.slash("threat add", name="Choir", goal="Flood", developments="a; b")
    await table.map_out("Pit: village, Wealthy, Booming, Hidden\nTorsea: city, Trade (Pit)")
    await table.gm.slash("worldtick", auto=True)
    file = await table.export_file()
    document = json.loads(file)
    assert document["format"] == 2
    assert document["characters"][0]["conditions"] == {
        "angry": "locked",
        **dict.fromkeys(("distracted", "exhausted", "frightened", "insecure"), "clear"),
    }

    other = Table(table.env)
    preview = await other.gm.slash("campaign import", file=("c.json", b"\xef\xbb\xbf" + file))
    assert preview.private and "Ash, Bryn, Cato" in preview.text
    assert (await other.export())["characters"] == []
    await table.restart()
    await other.gm.press(preview, "Restore")
    await table.restart()
    assert await other.export() == document
    await other.gm.slash("undo")
    assert (await other.export())["characters"] == []


async def test_an_import_never_sends_reports_to_another_server(table):
    await table.gm.slash("campaign setup", reports=table.channel)
    other = Table(table.env)
    await other.gm.press(
        await other.gm.slash("campaign import", file=("c.json", await table.export_file())),
        "Restore",
    )
    assert (await other.export())["settings"]["reports"] == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format":2', '"format":3', "newer dw2bot"),
        ('"format":2', '"format"', "line 1 column"),
        ('"max_hp":8', '"max_hp":-8', "max"),
        ('"serial":', '"serial":99999999999', "serial"),
        ('"name":"Bryn"', '"name":"\\ud800"', "its JSON is wrong"),
        ('"angry":"clear"', '"angry":"cross"', "'clear', 'marked' or 'locked'"),
        ('"gm":0', f'"gm":{10**20}', "settings › gm"),
        ('"name":"Bryn"', '"name":"ash"', "two PCs called"),
    ],
)
async def test_a_damaged_export_is_refused_with_the_cause(table, old, new, message):
    file = (await table.export_file()).replace(old.encode(), new.encode())
    refused = await table.gm.slash("campaign import", file=("c.json", file))
    assert message in refused.text and not refused.buttons


async def test_deleting_takes_a_confirmation_that_is_good_only_once(table):
    asked = await table.gm.slash("campaign delete")
    assert json.loads(await table.read(asked))["characters"]
    assert "is deleted" in (await table.gm.press(asked, "Delete for good")).text
    assert "Nothing has happened" in (await table.gm.slash("log")).text
    await table.ash.slash("pc create", name="Wren")
    await table.gm.press(asked, "Delete for good")
    assert [pc["name"] for pc in (await table.export())["characters"]] == ["Wren"]


async def test_a_deleted_campaign_says_where_its_channels_go_and_its_buttons_fit_no_other(table):
    async def end_a_session_of(name):
        await table.gm.slash("campaign new", name=name)
        await table.ash.slash("pc create", name="Wren")
        return await table.gm.slash("session end")

    ended = await end_a_session_of("West")
    deleted = await table.gm.press(await table.gm.slash("campaign delete"), "Delete for good")
    assert "go back to “The campaign”" in deleted.text
    await end_a_session_of("East")
    assert "was deleted" in (await table.gm.press(ended, "Yes to 1")).text


@pytest.mark.parametrize("fate", ["deleted", "restored"])
async def test_a_button_of_the_first_campaign_does_not_act_on_what_takes_its_place(server, fate):
    async def ask_wren(table):
        await table.ash.slash("pc create", name="Wren")
        return await table.ash.slash("mark")

    asked = await ask_wren(server)
    if fate == "deleted":
        await server.gm.press(await server.gm.slash("campaign delete"), "Delete for good")
        await ask_wren(server)
    else:
        await ask_wren(other := Table(server.env))
        preview = await server.gm.slash(
            "campaign import", file=("c.json", await other.export_file())
        )
        await server.gm.press(preview, "Restore")
    for _ in range(2):
        assert "deleted or restored" in (await server.gm.press(asked, "Angry")).text
        await server.restart()
    assert await server.active("Wren") == {}


@pytest.mark.parametrize("row", ["{", '{"name": 5}'])
@pytest.mark.parametrize("way_out", ["import", "delete"])
async def test_one_bad_row_stops_one_campaign_and_the_gm_has_a_way_out(
    table, tmp_path, caplog, row, way_out
):
    await table.gm.slash("campaign setup", gm=table.ash.actor)
    west = table.guild.create_text_channel("west")
    await table.gm.slash("campaign new", name="West", channel=west)
    execute(
        tmp_path / "dw2bot.db",
        "INSERT INTO parts VALUES (?, 1, 'steadings/pit', ?)",
        table.guild.id,
        row,
    )
    await table.restart()
    table.errors_expected = 1

    assert "cannot be read" in (await table.bryn.slash("roll")).text
    assert f"Campaign 1 of server {table.guild.id} is damaged (steadings/pit" in caplog.text
    assert "joins" in (await table.bryn.slash("pc create", name="Wren", where=west)).public
    assert "for the GM" in (await table.bryn.slash("campaign delete")).text
    if way_out == "import":
        saved = await table.ash.slash("campaign export")
        assert "missing from the file" in saved.text
        preview = await table.ash.slash("campaign import", file=("c.json", await table.read(saved)))
        await table.ash.press(preview, "Restore")
    else:
        await table.ash.press(await table.ash.slash("campaign delete"), "Delete for good")
        await table.bryn.slash("pc create", name="Bryn")
    await table.restart()
    assert (await table.bryn.slash("roll")).title.startswith("Bryn rolls")


async def test_an_export_too_large_for_discord_is_compressed_and_imports(table, monkeypatch):
    await table.map_out("\n".join(f"Place {n}: village, Poor, Need (salt)" for n in range(50)))
    document = await table.export()
    monkeypatch.setattr(
        discord.Interaction, "filesize_limit", property(lambda _: 5000, lambda *_: None)
    )
    saved = await table.gm.slash("campaign export")
    name, data = saved.messages[0].attachments[0].filename, await table.read(saved)
    assert name == "campaign.json.gz" and json.loads(gzip.decompress(data)) == document
    assert "Steadings: 50" in (await table.gm.slash("campaign import", file=(name, data))).text

    monkeypatch.setattr(
        discord.Interaction, "filesize_limit", property(lambda _: 50, lambda *_: None)
    )
    asked = await table.gm.slash("campaign delete")
    assert "too large" in asked.text
    assert "is deleted" in (await table.gm.press(asked, "Delete for good")).text


async def test_a_compressed_file_that_is_broken_or_unpacks_past_the_limit_is_refused(table):
    for data, advice in ((b"{}", "cannot unpack"), (gzip.compress(bytes(40_000_000)), "the limit")):
        assert advice in (await table.gm.slash("campaign import", file=("c.json.gz", data))).text


async def test_erasing_reaches_a_waiting_import_and_what_others_could_undo(table, tmp_path):
    await table.ash.slash("mark", condition="angry", why="my private grief")
    await table.gm.slash("downtime")
    await table.cato.slash("hp", damage="2")
    preview = await table.gm.slash("campaign import", file=("c.json", await table.export_file()))
    await table.ash.press(await table.ash.slash("pc erase"), "Erase my data")
    for trace in (str(table.ash.actor.id), "my private grief"):
        assert not on_disk(tmp_path / "dw2bot.db", trace)
    assert "Import again" in (await table.gm.press(preview, "Restore")).text
    assert [pc["name"] for pc in (await table.export())["characters"]] == ["Bryn", "Cato"]
    assert "Undone: Cato takes 2" in (await table.cato.slash("undo")).public


async def test_a_preview_expires(table, monkeypatch):
    monkeypatch.setattr("cogs.uploads.PREVIEW_SECONDS", -1)
    preview = await table.gm.slash("campaign import", file=("c.json", await table.export_file()))
    await table.restart()
    assert "expired" in (await table.gm.press(preview, "Restore")).text


async def test_a_recap_leaves_out_play_that_a_restore_threw_away(table):
    file = await table.export_file()
    await table.ash.slash("comfort", who="Bryn", yeses=0)
    preview = await table.gm.slash("campaign import", file=("c.json", file))
    assert "recap starts afresh" in preview.text
    await table.gm.press(preview, "Restore")
    assert "comforts" not in (await table.gm.slash("session end")).text


async def test_a_player_erases_their_own_data_journal_included(table, tmp_path):
    await table.gm.slash("campaign setup", gm=table.ash.actor)
    await table.ash.slash("mark", condition="angry", why="my secret")
    await table.gm.slash("roll", pc="Ash")
    await table.bryn.slash("comfort", who="Ash", yeses=0)
    await table.bryn.slash("pc depth", who="Ash", depth=1)
    await table.ash.slash("aid", who="Bryn")
    await table.ash.slash("roll")
    await table.gm.slash("undo")
    await table.cato.slash("roll")
    await table.ash.press(await table.ash.slash("pc erase"), "Erase my data")
    with closing(sqlite3.connect(tmp_path / "dw2bot.db")) as db:
        stored = "\n".join(db.iterdump())
    assert not [trace for trace in (str(table.ash.actor.id), "Ash", "my secret") if trace in stored]
    assert "Cato rolls" in (await table.gm.slash("log")).text
    assert (await table.pc("Bryn"))["depth"] == {}


async def test_a_blank_first_campaign_and_one_with_the_same_name_can_be_bound(server):
    blank = await server.export_file()
    await server.gm.slash("campaign new", name="West")
    assert "nothing to undo" in (await server.gm.slash("undo")).text
    await server.gm.press(
        await server.gm.slash("campaign import", file=("c.json", blank)), "Restore"
    )
    assert await server.gm.complete("campaign bind", "name") == ["The campaign", "The campaign (2)"]
    bound = await server.gm.slash("campaign bind", name="The campaign")
    assert f"The campaign\n{server.channel.mention}" in bound.text


async def test_a_named_gm_stays_the_gm_through_a_restore(table):
    file = await table.export_file()
    await table.gm.slash("campaign setup", gm=table.ash.actor)
    await table.ash.press(
        await table.ash.slash("campaign import", file=("c.json", file)), "Restore"
    )
    assert (await table.ash.slash("threat list")).title == "Threats"


async def test_an_option_that_cannot_be_resolved_still_gets_an_answer(table):
    refused = await table.ash.slash("pc give", player=table.env.create_user("stranger"))
    assert refused.private and "cannot find" in refused.text
    table.errors_expected = 1


async def test_erasing_keeps_the_end_of_a_session(table):
    await table.bryn.slash("roll", stat="STR")
    await table.ash.slash("comfort", who="Bryn", yeses=0)
    await table.gm.slash("session end")
    await table.ash.press(await table.ash.slash("pc erase"), "Erase my data")
    assert "Rolls" not in (await table.gm.slash("session end")).text


async def test_the_settings_give_the_gm_by_name(table):
    named = await table.gm.slash("campaign setup", gm=table.ash.actor)
    for reply in (named, await table.ash.slash("campaign setup")):
        assert "**GM:** Ash, and anyone" in reply.text
