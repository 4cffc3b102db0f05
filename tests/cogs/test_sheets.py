import pytest

from cogs.reply import pages
from cogs.table.rule import explain, topics
from cogs.table.sheets import PAGES, sheet
from rules.engine.book import core_book
from rules.table import advancement, party
from tests.cogs.test_creation import CLASSES, create
from tests.rules.table.scene import Scene


@pytest.fixture
async def game(server):
    await server.gm.slash("effect upload", file=("classes.yaml", CLASSES))
    return server


async def page(person, name):
    return await person.press(await person.slash("sheet"), name)


async def test_each_page_uses_what_it_shows(game):
    ash = game.ash
    await create(ash)
    scene = await ash.slash("sheet")
    assert "Steam 2/3" in scene.text
    vented = await ash.press(scene, "Vent (1 Steam)")
    assert "Steam 1/3" in vented.text and "**Vent:** ADV on the next roll" in vented.text
    moves = await ash.press(scene, "Moves")
    assert "Wren rolls Crank It +INT with ADV" in (await ash.press(moves, "Roll Crank It")).text
    await ash.pick(await ash.press(moves, "Change Parts"), "Claw", "Plating")
    await ash.slash("effect add", name="Bolt thrower")
    gear = await ash.press(moves, "Gear")
    assert "**Spanner** · d4 damage (hand) · in hand" in gear.text
    assert "Wren fights with Bolt thrower" in (await ash.press(gear, "Wield Bolt thrower")).text
    stale = await page(ash, "Gear")
    used = await ash.press(gear, "Lid (1 use)")
    assert "**Lid** · 0/1 uses" in used.text and "Lid (1 use)" not in used.buttons
    assert (await ash.press(stale, "Lid (1 use)")).private
    assert "Armor 1 · Damage d8 (Bolt thrower)" in (await ash.press(gear, "Stats")).text


async def test_anyone_turns_the_pages_but_only_its_player_uses_them(game):
    await create(game.ash)
    moves = await game.bryn.press(await game.bryn.slash("sheet", pc="Wren"), "Moves")
    assert moves.title == "Wren's moves"
    assert "another player's PC" in (await game.bryn.press(moves, "Vent (1 Steam)")).text


async def test_one_question_is_asked_and_the_others_can_be_reached(table):
    ash = table.ash
    await ash.slash("pc edit", xp=5)
    await ash.slash("mark")
    sheet = await ash.slash("sheet")
    assert "Angry" in sheet.buttons and "Level up" not in sheet.buttons
    sheet = await ash.press(sheet, "Ash can level up")
    assert "Angry" not in sheet.buttons
    assert "reaches level 2" in (await ash.press(sheet, "Level up")).text


async def test_a_typed_level_is_caught_up_from_the_sheet(table):
    ash = table.ash
    await ash.slash("pc edit", level=3)
    seen = await ash.press(await ash.slash("sheet"), "Advancements (2)")
    for label in ("+1 to a stat, up to +2", "DEX +0 → +1", "Already on my sheet", "A Path move"):
        seen = await ash.press(seen, label)
    assert "+1 to a stat, up to +2: 1/2 · A Path move: 1/4" in (await page(ash, "Moves")).text
    sheet = await ash.slash("sheet")
    assert "DEX **+1**" in sheet.text and sheet.buttons == ["Moves", "Gear", "People"]


async def test_nothing_of_a_secret_roll_shows(table):
    homebrew = b"""
moves:
  - name: Skulk
    stat: DEX
    hit: Fine.
    mixed: Fine.
    miss: {text: Spotted., gain: [{boost: {armor: 2, until: scene}}, {mark: condition}]}
"""
    await table.gm.slash("effect upload", file=("moves.yaml", homebrew))
    before = (await table.bryn.slash("sheet", pc="Ash")).text
    await table.ash.slash("roll", move="Skulk", secret=True, rolling=[1, 1])
    assert (await table.bryn.slash("sheet", pc="Ash")).text == before
    own = await table.ash.slash("sheet")
    assert own.public == before and "Angry" in own.buttons


async def relate(person, whom, *text, **fields):
    form = await person.press(await page(person, "People"), whom)
    return await person.submit(form, *text, **fields)


async def test_a_relationship_with_a_deity_is_written_renamed_and_erased(table):
    ash = table.ash
    seen = await relate(ash, "Someone else…", "She *never* answers", name="Ysh", depth="Depth 2")
    assert "**Ysh** · Depth 2/3\n*She \\*never\\* answers*" in seen.text
    assert "**Yshara** · Depth 2/3" in (await relate(ash, "Ysh", name="Yshara")).text
    assert "is erased" in (await relate(ash, "Yshara", "", depth="Depth 0")).text
    assert (await table.pc("Ash"))["ties"] == {}


@pytest.mark.parametrize("fields", [{}, {"name": "ash"}, {"name": "Odo", "who": "Bryn"}])
async def test_a_relationship_with_nobody_gives_the_words_back(table, fields):
    refused = await relate(table.ash, "Someone else…", "A long story", **fields)
    assert refused.private and "A long story" in refused.text


async def test_forging_a_bond_erases_the_pairs_words_and_no_others(table):
    await relate(table.ash, "Cato", "A rival")
    await relate(table.ash, "Bryn", "My rock", depth="Depth 3")
    forged = await relate(table.bryn, "Ash", "My storm", depth="Depth 3")
    assert "Forge a Bond" in forged.text
    assert list((await table.pc("Ash"))["relationships"].values()) == ["A rival"]
    assert (await table.pc("Bryn"))["relationships"] == {}


async def test_an_erased_pc_leaves_no_words_behind(table):
    await relate(table.ash, "Bryn", "Bryn is my rock", depth="Depth 1")
    await table.bryn.press(await table.bryn.slash("pc erase"), "Erase my data")
    assert b"Bryn" not in await table.export_file()
    assert "Bryn" not in (await table.gm.slash("log")).text


async def test_a_ruling_lasts_one_roll_or_until_it_is_removed(table):
    ash = table.ash
    await ash.slash("effect boost", bonus=1)
    await table.gm.slash("effect boost", bonus=-2, name="Cursed", until="cleared", pc="Ash")
    assert "**Cursed:** −2 to the total until removed" in (await ash.slash("sheet")).text
    assert "**7 ·" in (await ash.slash("roll")).text
    assert "**6 ·" in (await ash.slash("roll")).text
    await ash.slash("effect remove", name="Cursed")
    assert "**8 ·" in (await ash.slash("roll")).text
    assert (await ash.slash("effect boost")).private
    assert (await table.bryn.slash("effect boost", adv=1, pc="Ash")).private


@pytest.mark.parametrize("calling", [each.name for each in core_book().classes.values()])
def test_every_page_is_one_message_at_every_step_to_the_last_advancement(calling):
    scene = Scene()
    scene.play(party.create, "Dara", calling, {}, None)
    scene.edit("Dara", level=28)
    scene.play(advancement.catch_up, pc := scene["Dara"].id)
    while advancement.levels_owed(scene["Dara"]):
        prompts = [p for p in scene.open_prompts() if p.choice.kind == "AdvancementChoice"]
        assert len(pages(sheet(scene.view, pc, prompts))) == 1
        options = prompts[0].question.options
        scene.pick(options[options[0].key == "class"].label, prompts=prompts)
    assert len(sheet(scene.view, pc).body) < 900
    for name in PAGES:
        for number in range(6):
            assert len(pages(sheet(scene.view, pc, None, name, number))) == 1


async def test_rule_tells_what_the_data_does_and_what_is_left(game):
    ash = game.ash
    rule = await ash.slash("rule", name="contrap")
    assert rule.private and rule.title == "Contraption"
    for part in (
        "Steam runs from 0 to 3, and starts at 2",
        "Parts: pick 2 of Claw, Wheels, Plating",
        "+1 Armor (with Plating)",
        "**Vent:** From the sheet → cost: spend 1 Steam → ADV on the next roll",
        "**7–9:** It coughs.",
    ):
        assert part in rule.text
    path = await ash.press(await ash.slash("rule", name="Tinker"), "Sapper")
    assert "Big Bang (first)" in path.text
    assert "Halve the wall's HP yourself." in (await ash.press(path, "Short Fuse")).text
    assert "Deal maximum / Take minimum" in (await ash.slash("rule", name="Trade Blows")).text
    assert "Crank It" in await ash.complete("rule", "name", "crank")
    assert "Did you mean Tinker?" in (await ash.slash("rule", name="Tinkre")).text


def test_every_rule_of_the_book_reads_as_words_in_one_message():
    book = core_book()
    assert {entry.name for entry in book.entries.values()} <= topics(book).keys()
    for name in topics(book):
        reply = explain(book, name)
        text = " ".join(section.text for section in reply.sections)
        assert len(pages(reply)) == 1 and not set(text) & set("{}=<"), name
        assert {"True", "False"}.isdisjoint(text.split()), name


async def test_a_question_asked_below_the_sheet_is_not_listed_on_it_too(server):
    ash = server.ash
    await create(ash, "Druid")
    sheet = await ash.slash("sheet")
    asked = await ash.press(sheet, "Roll Shapeshift")
    assert "Wren: Shapeshift, which way?" in asked.text
    assert "Wren: Shapeshift, which way?" not in asked.buttons


async def test_in_a_fight_the_sheet_trades_blows(server):
    ash = server.ash
    await create(ash, "Fighter")
    assert "Trade Blows" not in (await ash.slash("sheet")).buttons
    await server.gm.slash("npc add", name="Ogre", hp=20, damage="d6", in_play=True)
    await server.gm.slash("scene", fight=True)
    rolled = await ash.press(await ash.slash("sheet"), "Trade Blows")
    assert "to Ogre" in (await ash.press(rolled, "Deal maximum")).text


async def test_a_run_of_advancements_never_outgrows_a_phone(server):
    ash = server.ash
    await create(ash, "Paladin")
    await ash.slash("pc edit", level=7)
    seen = await ash.press(await ash.slash("sheet"), "Advancements (6)")
    for kind in ["A Path of your class", *["A Path move"] * 2] * 2:
        seen = await ash.press(seen, kind)
        menu = seen.messages[-1].components[0].children[0]
        seen = await ash.press(seen, menu.options[0].label)
        assert len(seen.embeds[-1].description) < 750
    assert "level 7 Advancement" in seen.text


async def test_picks_that_a_path_adds_to_come_ticked(server):
    ash = server.ash
    await create(ash, "Ranger")
    seen = await ash.slash("pc edit", xp=5)
    for label in ("Level up", "A Path of your class", "Beastmaster", "Sniffer"):
        seen = await ash.press(seen, label)
    menu = seen.messages[-1].components[0].children[0]
    assert [item.label for item in menu.options if item.default] == ["Fast", "Strong", "Tracker"]


async def test_the_boost_that_makes_room_for_another_is_named(table):
    for number in range(20):
        seen = await table.ash.slash(
            "effect boost", bonus=1, until="cleared", name=f"Gift {number}"
        )
    assert "ends" not in seen.text
    seen = await table.ash.slash("effect boost", bonus=1, until="cleared", name="Luck")
    assert "Gift 0 ends for Ash" in seen.text and "Ash has Luck" in seen.text


async def test_the_people_page_takes_a_depth_of_4_with_a_loner(table):
    await table.bryn.slash("effect add", name="Loner")
    assert "**Bryn** · Depth 4/4" in (await relate(table.ash, "Bryn", "", depth="Depth 4")).text
