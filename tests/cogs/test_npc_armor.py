async def test_the_gm_rules_that_conditional_armor_did_not_count(table):
    await table.gm.slash("npc add", name="Knight", hp=20, damage="d4", in_play=True)
    form = await table.gm.press(await table.gm.slash("npc show", name="Knight"), "Edit numbers")
    await table.gm.submit(form, armor="3 vs arrows")
    roll = await table.ash.slash("roll", move="Trade Blows", rolling=[6, 6])
    blows = await table.ash.press(roll, "Deal maximum")
    assert not any(word in blows.public for word in ("arrows", "Armor", "GM"))
    assert (await table.export())["npcs"][0]["hp"] == 17

    panel = await table.gm.slash("npc list")
    ruling = await table.gm.submit(await table.gm.press(panel, "Ignore Armor"))
    assert "/20" not in ruling.public and "3 damage" not in ruling.public
    assert "14/20 HP" in ruling.text and "Ignore Armor" not in ruling.buttons
    await table.gm.slash("undo")
    assert (await table.export())["npcs"][0]["hp"] == 17
    assert "Ignore Armor" in (await table.gm.slash("npc list")).buttons
