"""Replies as a player reads them: nothing misleads, and nothing sends them to the book."""

import pytest

from tests.table import controls_of

EARLIER = "Still open from earlier"


async def test_an_old_question_does_not_pass_for_the_price_of_a_new_roll(table):
    ash = table.ash
    assert EARLIER not in (await ash.slash("mark")).text
    miss = await ash.slash("roll", rolling=[1, 1])
    assert f"Ash: mark a Condition\n{EARLIER}" in miss.text
    cancelled = await ash.press(miss, "Cancel")
    assert cancelled.line == "Ash leaves their Conditions as they are"


async def test_whoever_picks_a_condition_is_told_its_stat(table):
    asked = await table.ash.slash("mark")
    assert "**Angry:** INT · **Distracted:** WIS" in asked.line.replace("\xa0", " ")
    aid = await table.bryn.slash("aid", who="Ash")
    menu = controls_of(aid.messages[0])[0]
    assert {item.label: item.description for item in menu.options}["Mark Frightened"] == "DEX"


async def test_a_roll_that_follows_a_press_has_its_own_title_and_odds(table):
    ash = table.ash
    pace = await ash.slash("roll", move="Undertake a Perilous Journey")
    cost = await ash.press(pace, "Steady (+1, you mark)")
    roll = (await ash.press(cost, "Angry")).embeds[-1]
    assert roll.title == "Ash rolls Undertake a Perilous Journey" and "Odds" in roll.footer.text


async def test_depth_that_rises_twice_at_once_is_told_once(table):
    comfort = await table.ash.slash("comfort", who="Bryn", yeses=2)
    assert "Bryn is at Depth 2 with Ash" in comfort.text and "Depth 1" not in comfort.text


async def test_ticked_menus_at_camp_say_whose_they_are(server):
    for player in (server.ash, server.bryn):
        await player.slash("pc create", name=player.name, **{"class": "Wizard"})
    camp = await server.ash.slash("camp")
    assert "Ash and Bryn: pick your Schools (up to 3)" in camp.text
    assert [b for b in camp.buttons if "Keep" in b] == ["Ash: Keep these", "Bryn: Keep these"]
    assert "Bryn's Schools: Illusion" in (await server.bryn.pick(camp, "Bryn: Illusion")).text


async def test_a_spell_need_neither_harm_nor_heal(server):
    await server.ash.slash("pc create", name="Ash", **{"class": "Wizard"})
    cast = await server.ash.slash("roll", move="Cast a Spell", mag=1, rolling=[6, 6])
    assert "If it does neither, just play on." in cast.text


async def test_a_hint_that_only_repeats_its_button_is_left_out(table):
    asked = await table.ash.slash("roll", move="Spout Lore")
    await table.ash.press(asked, "None of these", rolling=[6, 6])
    asked = await table.bryn.slash("roll", move="Sneak Past")
    assert asked.line == "**Bryn: Sneak Past. Does this apply?**"


@pytest.mark.parametrize("name", ["Piercing", "Precise", "Spellbook", "Try to Keep Up"])
async def test_a_rule_that_is_applied_from_elsewhere_is_not_left_to_the_players(table, name):
    rule = await table.ash.slash("rule", name=name)
    assert rule.title == name and "Left to you" not in rule.text


async def test_the_line_above_a_look_up_does_not_repeat_its_title(table):
    gm = table.gm
    await gm.slash("threat add", name="Flood", goal="Drown it", developments="Rain; Flood; Sea")
    await gm.slash("npc add", name="Eel")
    looks = [
        await gm.slash("help"),
        await gm.slash("log"),
        await gm.slash("rule", name="Piercing"),
        await gm.slash("threat list"),
        await gm.slash("npc list"),
    ]
    assert [look.line for look in looks] == [
        "Help",
        "Page 1, the latest first",
        "Rule: Tag",
        "1 of 1 still advancing",
        "0 of 1 in play",
    ]


async def test_the_line_of_a_long_exchange_keeps_to_its_results(table):
    ash = table.ash
    await table.gm.slash("npc add", name="Eel", hp=20, damage="d4", in_play=True)
    mixed = await ash.slash("roll", move="Trade Blows", target="Eel", rolling=[4, 4])
    await table.bryn.slash("roll")
    blows = await ash.press(mixed, "The foe gets an opening")
    assert blows.messages[-1].content == "Ash deals 4 damage to Eel. Ash takes 4 damage from Eel"


async def test_the_line_of_several_rolls_gives_each_total_or_says_that_there_are_more(table):
    two = await table.ash.slash("dice", dice="2#d8", rolling=[3, 7])
    assert two.line == "Ash rolls d8: 3. Ash rolls d8: 7"
    assert (await table.ash.slash("dice", dice="5#d8")).line.endswith("4. And more below")


async def test_dice_that_begin_a_sentence_keep_their_small_d(server):
    await server.ash.slash("pc create", name="Ash", **{"class": "Druid"})
    asked = await server.ash.slash("roll", move="Shapeshift")
    changed = await server.ash.press(asked, "Fast: d6, precise", rolling=[6, 6])
    assert "Beast form. d6 damage" in changed.text
    assert "Ash picks “Fast: d6, precise”." in changed.text


async def test_a_new_level_asks_for_its_advancement_before_an_older_downtime(table):
    ash = table.ash
    await ash.slash("pc edit", xp=5, treasure=5)
    await ash.press(await ash.slash("downtime"), "Carouse: +1 Depth (1 Treasure)")
    sheet = await ash.press(await ash.slash("sheet"), "Ash can level up")
    [asked] = (await ash.press(sheet, "Level up")).embeds[-1].fields
    assert asked.name == "Ash: an Advancement for level 2"


async def test_the_shop_lists_what_the_pc_can_afford_and_takes_anything_else_typed(table):
    ash = table.ash
    await ash.slash("pc edit", treasure=7)
    downtime = await ash.slash("downtime")
    form = await ash.press(downtime, "Shop (1 Treasure)")
    offered = {item["label"]: item["description"] for item in form.form["picked"]["options"]}
    assert offered["Pious supplies"] == "1 Treasure" and "Longsword" not in offered
    assert offered["Quarterstaff"].startswith("Free")
    assert "Say what you buy" in (await ash.submit(form)).text

    form = await ash.press(downtime, "Shop (1 Treasure)")
    bought = await ash.submit(form, picked="Pious supplies")
    assert bought.line == "Ash buys Pious supplies" and "(now 6)" in bought.text
    form = await ash.press(bought, "Shop (1 Treasure)")
    assert "to shop for a mule" in (await ash.submit(form, "a mule")).text


async def test_a_new_pc_is_not_pointed_back_to_a_dead_one(table):
    assert "goes back to Bryn" in (await table.bryn.slash("pc create", name="Gil")).text
    for _ in range(2):
        fate = await table.ash.slash("hp", damage="9")
    assert "Ash dies" in fate.text
    assert "goes back" not in (await table.ash.slash("pc create", name="Finn")).text


async def test_ticking_what_applies_leaves_the_result_in_the_line(table):
    await table.ash.slash("effect add", name="Reformed")
    await table.ash.slash("effect track", name="Guilt", value=1)
    roll = await table.ash.slash("roll", move="Trade Blows", rolling=[4, 4])
    [label] = [each for each in roll.buttons if each.startswith("Retribution")]
    assert "success" in roll.line
    assert (await table.ash.pick(roll, label)).line == roll.line


async def test_the_shortest_result_is_an_embed_too(table):
    await table.ash.slash("mark", condition="Angry")
    cleared = await table.ash.slash("clear", condition="Angry")
    assert [embed.title for embed in cleared.embeds] == ["Ash clears Angry"]


@pytest.mark.parametrize(
    ("command", "options", "title"),
    [
        ("session end", {}, "Session 1 ends"),
        ("camp", {}, "The party makes camp"),
        ("scene", {"new": True}, "A new scene: indoors, by day"),
    ],
)
async def test_a_roll_that_a_command_sets_off_does_not_take_its_title(
    table, command, options, title
):
    await table.ash.slash("effect add", name="Indebted")
    downtime = await table.ash.slash("downtime")
    assert downtime.text.endswith("For this scene. They call when Downtime ends.")
    seen = await table.gm.slash(command, **options)
    assert seen.title == title and "Ash rolls Collectors" in seen.line


async def test_shopping_for_what_is_in_no_book_says_how_to_carry_it(table):
    await table.ash.slash("item treasure", amount=2)
    form = await table.ash.pick(await table.ash.slash("downtime"), "Shop (1 Treasure)")
    assert "/item add puts it on the sheet" in (await table.ash.submit(form, text="Rope")).text


async def test_damage_that_was_not_rolled_shows_no_die(table):
    await table.gm.slash("npc add", name="Ogre", hp=20, armor=1, in_play=True)
    assert "\n12 − 1 Armor" in (await table.gm.slash("hp", damage="12", who="Ogre")).text
