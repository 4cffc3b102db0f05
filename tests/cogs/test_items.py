import pytest

from rules.state.character import MAX_HELD


async def carried(person):
    return await person.complete("item remove", "name")


@pytest.fixture
async def ash(table):
    await table.ash.slash("pc edit", treasure=4)
    return table.ash


async def test_a_made_up_weapon_is_fought_with_and_a_second_is_one_press_away(ash):
    added = await ash.slash("item add", name="Gutter d8 piercing")
    assert added.title == "Ash gains Gutter" and "d8 damage (piercing)" in added.public
    assert "8 piercing" in (await ash.slash("dice", damage=True, rolling=[8])).text
    second = await ash.slash("item add", name="dagger")
    assert "Ash fights with Dagger" in (await ash.press(second, "Fight with it")).text
    assert (await ash.slash("item use", name="gut")).title == "Ash fights with Gutter"


async def test_typed_damage_and_armor_keep_their_effect(ash):
    await ash.slash("pc edit", damage="d10", armor=2)
    assert "It deals d6 damage (close)" in (await ash.slash("item add", name="Club")).text
    assert "10 damage" in (await ash.slash("dice", damage=True, rolling=[10])).text
    heavy = await ash.slash("item add", name="Heavy armor")
    assert "Ash has Armor 2" in heavy.text and "nothing below STR +3" in heavy.text


async def test_a_shield_is_offered_after_the_damage_and_is_back_at_camp(table, ash):
    await ash.slash("item add", name="Shield")
    assert "whenever it applies" in (await ash.slash("item use", name="Shield")).text
    assert not (await ash.slash("hp", damage="1 piercing")).buttons
    await ash.press(await ash.slash("hp", damage="d6"), "Shield (1 use)")
    assert (await table.pc("Ash"))["hp"] == 7
    assert "no uses left" in (await ash.slash("item use", name="Shield")).text
    await ash.slash("camp")
    await ash.slash("hp", damage="12")
    await ash.slash("item use", name="Shield")
    assert (await table.pc("Ash"))["hp"] == 8


async def test_an_item_with_several_uses_asks_only_if_more_than_one_would_do(table, ash):
    for _ in range(2):
        await ash.slash("item add", name="Potion of healing")
    assert "just now" in (await ash.slash("item use", name="Potion of healing")).text
    await ash.slash("hp", damage="7")
    await ash.slash("item use", name="Potion of healing")
    await ash.slash("lock", condition="angry")
    asked = await ash.slash("item use", name="Potion of healing")
    assert asked.buttons == ["Drink to heal (1 use)", "Drink to clear a lock (1 use)"]
    assert (await table.bryn.press(asked, asked.buttons[1])).private
    await table.restart()
    await ash.press(asked, asked.buttons[1])
    assert (await table.pc("Ash"))["hp"] == 5 and not await table.active("Ash")


async def test_using_an_item_makes_its_move_or_casts_its_spell(ash):
    await ash.slash("pc edit", int=3)
    for name in ("Potion of poison", "Spell scroll (minor)"):
        await ash.slash("item add", name=name)
    assert "Drink the Poison" in (await ash.slash("item use", name="Pot", rolling=[6, 6])).title
    assert (await ash.slash("item use", name="Spell")).buttons == ["Mag 0", "Mag 1"]


async def test_a_gift_keeps_its_uses_and_is_logged_and_undone(table, ash):
    await ash.slash("item add", name="Smoke bombs 3 uses")
    await ash.slash("item use", name="smoke")
    given = await ash.slash("item give", name="Smoke bombs", who="Bryn")
    assert given.title == "Ash gives Smoke bombs to Bryn"
    assert (await carried(ash), await carried(table.bryn)) == ([], ["Smoke bombs"])
    assert "has 1 of 3 uses" in (await table.bryn.slash("item use", name="Smoke bombs")).text
    assert "Ash gives Smoke bombs to Bryn" in (await table.bryn.slash("log")).text
    await table.bryn.slash("undo")
    await ash.slash("undo")
    assert (await carried(ash), await carried(table.bryn)) == (["Smoke bombs"], [])
    assert "has 1 of 3 uses" in (await ash.slash("item use", name="Smoke bombs")).text


async def test_items_survive_an_export(table, ash):
    await ash.slash("item add", name="Bombs 3 uses")
    await ash.slash("item add", name="Gutter d8 piercing")
    await ash.slash("item use", name="Bombs")
    exported = await table.export_file()
    for name in ("Bombs", "Gutter"):
        await ash.slash("item remove", name=name)
    asked = await table.gm.slash("campaign import", file=("export.json", exported))
    await table.gm.press(asked, asked.buttons[0])
    assert "has 1 of 3 uses" in (await ash.slash("item use", name="Bombs")).text
    assert "8 piercing" in (await ash.slash("dice", damage=True, rolling=[8])).text


async def test_removing_takes_a_whole_name_and_one_copy(ash):
    for _ in range(2):
        await ash.slash("item add", name="Provisions")
    refused = await ash.slash("item remove", name="Prov")
    assert refused.private and "Did you mean Provisions" in refused.text
    assert await carried(ash) == ["Provisions", "Provisions (2)"]
    await ash.slash("item remove", name="provisions (2)")
    assert await carried(ash) == ["Provisions"]


async def test_buying_finding_and_selling(table, ash):
    async def treasure():
        return (await table.pc("Ash"))["treasure"]

    assert "so it is free" in (await ash.slash("item add", name="Club", buy=True)).text
    refused = await ash.slash("item add", name="Shield", buy=True)
    assert refused.private and "takes 10 or more" in refused.text
    assert (await treasure(), await carried(ash)) == (4, ["Club"])
    assert "Wealth is now Modest" in (await ash.slash("item treasure", amount=6)).line
    assert "Wealth is now Poor" in (await ash.slash("item add", name="Shield", buy=True)).text
    await ash.slash("item add", name="Mule", price=1)
    assert await treasure() == 8
    await ash.slash("undo")
    assert (await treasure(), await carried(ash)) == (9, ["Club", "Shield"])
    assert "fetches nothing" in (await ash.slash("item remove", name="Club", sell=True)).text
    await ash.slash("item remove", name="Shield", sell=True)
    assert await treasure() == 10
    await ash.slash("item treasure", amount=30)
    await ash.slash("item add", name="Heavy armor", buy=True)
    assert await treasure() == 40
    await ash.slash("item treasure", amount=-40)
    assert "takes 1 or more" in (await ash.slash("item add", name="Club", buy=True)).text


@pytest.mark.parametrize(
    ("command", "options", "advice"),
    [
        ("add", {"name": "d8 piercing"}, "Start with a name"),
        ("add", {"name": "x" * 61}, "1 to 60 characters"),
        ("add", {"name": "Axe d8 " + "x" * 200}, "at most 200"),
        ("add", {"name": "Axe d8 d6"}, "Describe an item like"),
        ("add", {"name": "Axe d0"}, "sides each"),
        ("add", {"name": "Wall armor 21"}, "Describe an item like"),
        ("add", {"name": "Rice 100 uses"}, "3 uses"),
        ("add", {"name": "Mule", "buy": True}, "Give the GM's in price"),
        ("add", {"name": "Tears of Annalise"}, "/effect add"),
        ("add", {"name": "Club", "pc": "Bryn"}, "another player's PC"),
        ("use", {"name": "Shield"}, "no item of Ash's"),
        ("give", {"name": "Rope", "who": "Ash"}, "Name another PC"),
        ("give", {"name": "Rope", "who": "Nobody"}, "no PC by that name"),
        ("remove", {"name": "Rope", "sell": True}, "/item treasure"),
        ("treasure", {"amount": 0}, "what the find is worth"),
        ("treasure", {"amount": -5}, "has 4 Treasure"),
    ],
)
async def test_bad_input_is_refused_and_changes_nothing(table, ash, command, options, advice):
    await ash.slash("item add", name="Rope")
    before = await table.pc("Ash")
    refused = await ash.slash(f"item {command}", **options)
    assert refused.private and advice in refused.text
    assert await table.pc("Ash") == before


async def test_a_gift_to_a_full_sheet_stays_with_the_giver(table, ash):
    for n in range(MAX_HELD):
        await table.bryn.slash("item add", name=f"Stone {n}")
    await ash.slash("item add", name="Rope")
    assert "the most allowed" in (await ash.slash("item give", name="Rope", who="Bryn")).text
    assert await carried(ash) == ["Rope"]


async def test_completion_and_a_near_miss_lead_to_the_book(ash):
    assert await ash.complete("item add", "name", "longs") == ["Longspear", "Longsword"]
    assert "add Light armor" in (await ash.slash("item add", name="Light armour")).text


async def test_a_made_up_name_stays_text(ash):
    await ash.slash("item add", name="Club")
    added = await ash.slash("item add", name="**x** <@1> d6 ||y||")
    assert not added.pings and "||y||" not in added.text
