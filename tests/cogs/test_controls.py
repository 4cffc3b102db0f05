"""Menus, forms and slow answers, through a cog that exists only to show them."""

import asyncio
import copy
from types import SimpleNamespace

import aiohttp
import pytest

from cogs import completion, delivery
from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.components import controls_on
from cogs.host import Host
from cogs.reply import Button, Form, Menu, MenuField, MenuItem, Reply, Section, Style, TextField
from rules.core import Refusal

GEAR = [MenuItem("Rope", "1", "Fifty feet"), MenuItem("Torch", "2"), MenuItem("Bow", "3")]
CONTROLS = [
    Button("Go", "echo", ("7", "a:b"), Style.GO),
    Button("Go on", "echo", ("7", "a:b")),
    Menu("Take two", "echo", ("8", "gear"), GEAR, 1, 2),
    Button("Fill in", "fill_in"),
    Button("Read back", "read_back"),
]
FORM = Form(
    "A new PC",
    "filled",
    (9,),
    [
        TextField("name", "Name", 60, "Ash"),
        TextField("look", "Look", 500, required=False, hint="In a sentence"),
        MenuField("gear", "Gear", GEAR, 0, 2),
    ],
)


class Probe(Cog):
    pause = 0
    answer = Reply("Pick", buttons=CONTROLS, line="Ash has a *choice*")

    @command("Show the answer")
    async def probe(self, turn):
        await asyncio.sleep(self.pause)
        return self.answer

    @action()
    async def echo(self, turn, number: int, word: str):
        await asyncio.sleep(self.pause)
        return Reply(f"{number + 1} {word} {' '.join(turn.picked)}".strip(), replaces=True)

    @action()
    async def fill_in(self, turn):
        await asyncio.sleep(self.pause)
        return FORM

    @action()
    async def filled(self, turn, number: int):
        if turn.fields["name"] == "Again":
            return FORM
        if turn.fields["name"] == "Nobody":
            raise Refusal("Give another name.")
        self.got = number, turn.fields, turn.picks
        return Reply("Made")

    @action()
    async def read_back(self, turn):
        self.got = controls_on(turn.interaction.message)
        return [Reply("News"), Reply("Redrawn", replaces=True)]


@pytest.fixture
async def probe(server):
    bot = server.env.bot
    with server.env.time_context():
        await bot.add_cog(cog := Probe(bot))
        await bot.tree.sync()
    return cog


@pytest.fixture
def slow(probe, monkeypatch):
    monkeypatch.setattr(delivery, "DEFER_SECONDS", 0.01)
    probe.pause = 0.1
    return probe


async def test_a_reply_is_one_request_with_a_line_above_its_embed(server, probe):
    before = len(server.env.http_requests)
    shown = await server.ash.slash("probe")
    assert len(server.env.http_requests) == before + 1
    assert shown.line == r"Ash has a \*choice\*" and shown.title == "Pick"
    edited = await server.ash.press(shown, "Go on")
    assert edited.messages[0].id == shown.messages[0].id
    assert edited.line == edited.title == "8 a:b" and not edited.buttons


@pytest.mark.parametrize(
    ("reply", "line", "embeds"),
    [
        (Reply("", "No such *PC*."), "No such *PC*.", 0),
        (Reply("", "No.\nReally.", sections=[Section("You wrote", "x")]), "No.", 1),
        (Reply("", sections=[Section("Ash", "x")]), "Ash", 1),
        (Reply("", "word " * 500), "word " * 59 + "word…", 1),
    ],
)
async def test_a_reply_with_no_title_is_not_blank_without_embeds(
    server, probe, reply, line, embeds
):
    probe.answer = reply
    shown = await server.ash.slash("probe")
    assert (shown.line, len(shown.embeds)) == (line, embeds)


async def test_a_menu_gives_the_values_that_were_picked(server, probe):
    picked = await server.ash.pick(await server.ash.slash("probe"), "Rope", "Bow")
    assert picked.title == "9 gear 1 3"


async def test_a_long_menu_is_split_and_an_empty_one_left_out(server, probe):
    items = [MenuItem(f"Item {n}", str(n), "🎲" * 80) for n in range(130)]
    menus = [Menu("None", "echo", (0, "x"), []), Menu("Many", "echo", (0, "x"), items)]
    probe.answer = Reply("Pick", buttons=menus)
    shown = await server.ash.slash("probe")
    assert shown.buttons == [item.label for item in items] and len(shown.messages) == 2
    assert (await server.ash.press(shown, "Item 77")).title == "1 x 77"


async def test_controls_are_read_back_and_the_pressed_message_is_the_one_replaced(server, probe):
    shown = await server.ash.slash("probe")
    after = await server.ash.press(shown, "Read back")
    assert probe.got[2:] == CONTROLS[2:]
    assert probe.got[0] == Button("Go", "echo", ("7", "a", "b"), Style.GO)
    assert [m.content for m in after.messages] == ["Redrawn", "News"]
    assert after.messages[0].id == shown.messages[0].id


async def test_a_form_gives_each_field_and_has_an_id_of_its_own(server, probe):
    shown = await server.ash.slash("probe")
    first, second = [await server.ash.press(shown, "Fill in") for _ in range(2)]
    assert first.result.modal["custom_id"] != second.result.modal["custom_id"]
    await server.ash.submit(first, look="Tall", gear=["Torch", "Bow"])
    assert probe.got == (9, {"name": "Ash", "look": "Tall"}, {"gear": ["2", "3"]})
    await server.ash.submit(second, "Bryn")
    assert probe.got == (9, {"name": "Bryn", "look": ""}, {"gear": []})


async def test_a_refused_form_gives_back_all_that_was_typed(server, probe):
    form = await server.ash.press(await server.ash.slash("probe"), "Fill in")
    refused = await server.ash.submit(form, name="Nobody", look="Tall, and *grim*")
    assert refused.private and refused.line == "Give another name."
    assert "Nobody" in refused.text and r"Tall, and \*grim\*" in refused.text


async def test_a_form_that_answers_a_form_is_offered_by_a_button(server, probe):
    form = await server.ash.press(await server.ash.slash("probe"), "Fill in")
    offer = await server.ash.submit(form, "Again")
    assert offer.private and (await server.ash.press(offer, "Open the form")).form_text == "Ash"
    await server.restart()
    assert "expired" in (await server.ash.press(offer, "Open the form")).text


async def test_a_form_that_comes_late_is_offered_by_a_button(server, slow):
    slow.answer = FORM
    offer = await server.ash.slash("probe")
    assert offer.private and not offer.result.modal
    form = await server.ash.press(offer, "Open the form")
    assert (await server.ash.submit(form)).title == "Made"


@pytest.mark.parametrize("private", [False, True])
async def test_a_slow_reply_is_deferred_in_private_and_ends_as_private_as_it_is(
    server, slow, private
):
    slow.answer = Reply("Late", "word " * 1000, private=private)
    shown = await server.ash.slash("probe")
    [defer] = [r.json for r in server.env.http_requests if r.path.endswith("/callback")]
    assert defer == {"type": 5, "data": {"flags": 64}}
    assert [m.content for m in shown.messages] == ["Late", "(continued)"]
    assert len(server.channel.history(viewer=server.bryn.actor)) == (0 if private else 2)


async def test_a_slow_press_still_edits_its_message(server, slow):
    shown = await server.ash.slash("probe")
    edited = await server.ash.press(shown, "Go")
    assert edited.result.deferred and edited.title == "8 a:b"
    assert [m.id for m in edited.messages] == [shown.messages[0].id]


async def test_a_network_error_is_logged_without_its_url(server, probe, monkeypatch, caplog):
    async def fail(self, turn, answer):
        raise aiohttp.ServerTimeoutError("Connection timeout to host /webhooks/1/hush")

    monkeypatch.setattr(Host, "_deliver", fail)
    server.errors_expected = 1
    assert "Sorry" in (await server.ash.slash("probe")).text
    assert "ServerTimeoutError" in caplog.text and "hush" not in caplog.text


async def test_a_completion_is_answered_while_its_campaign_goes_on_loading(monkeypatch):
    disk, loaded = asyncio.Event(), asyncio.Event()

    async def turn(interaction):
        await disk.wait()
        loaded.set()

    monkeypatch.setattr(completion, "DEFER_SECONDS", 0.01)
    option = Completing(lambda turn: ["Rope"])
    interaction = SimpleNamespace(client=SimpleNamespace(turn=turn))
    assert await asyncio.wait_for(option.autocomplete(interaction, ""), 10) == []
    disk.set()
    await asyncio.wait_for(loaded.wait(), 10)


@pytest.mark.parametrize("custom_id", ["choose:1:4:2:mark:angry", "echo:1:7:x", "gone:#1"])
async def test_a_button_of_an_older_version_points_to_the_sheet(server, probe, custom_id):
    shown = await server.ash.slash("probe")
    stored = server.env.backend.get_message(server.channel.id, shown.messages[0].id)
    stored.components = copy.deepcopy(stored.components)
    stored.components[0]["components"][0]["custom_id"] = custom_id
    answer = await server.ash.press(shown, "Go")
    assert answer.private and "/sheet" in answer.text
