"""Choices as players meet them: one at a time, on one message, for whoever must answer."""

import pytest

from tests.cogs.test_table import FOUR, HOMEBREW
from tests.table import labels_of

FLOOR = b"effects: [{name: Grit, tracks: [{name: Scars, start: %d, max: 4, floor: true}]}]"


def rows(seen):
    [message] = seen.messages
    return len(message.components)


async def test_a_roll_asks_its_own_question_and_then_the_one_that_was_owed(table):
    for condition in FOUR[:2]:
        await table.ash.slash("mark", condition=condition)
    await table.ash.slash("camp")
    await table.gm.slash("npc add", name="Ogre", hp=9, damage="d4", in_play=True)
    blows = await table.ash.slash("roll", move="Trade Blows")
    assert len(blows.embeds) == 1 and "clear" not in blows.text and rows(blows) == 2
    blows = await table.ash.press(blows, "The foe gets an opening")
    assert len(blows.embeds) == 1 and blows.buttons == ["Angry", "Distracted"]


@pytest.mark.parametrize("size", [5, 8])
async def test_a_camp_of_many_is_one_message_on_which_each_finds_their_own_pick(table, size):
    players = [table.ash, table.bryn, table.cato, *(table.join(f"P{n}") for n in range(size - 3))]
    for player in players[3:]:
        await player.slash("pc create", name=player.name)
    for player in players:
        for condition in FOUR[:2]:
            await player.slash("mark", condition=condition)
    camp = await table.ash.slash("camp")
    assert rows(camp) <= 5 and len(set(camp.buttons)) == len(camp.buttons) == 2 * size + 1
    for player in players[:-1]:
        camp = await player.press(camp, f"{player.name}: Clear Angry")
    camp = await players[-1].press(camp, "Angry")
    assert camp.buttons == ["GM: Threats"] and camp.text.count("clears Angry.") == size


async def test_a_bond_forged_in_downtime_leaves_one_question_on_the_sheet(table):
    await table.ash.slash("pc edit", treasure=3)
    await table.ash.slash("pc depth", who="Bryn", depth=2)
    await table.bryn.slash("pc depth", who="Ash", depth=3)
    whom = await table.ash.press(
        await table.ash.slash("downtime"), "Carouse: +1 Depth (1 Treasure)"
    )
    bond = await table.ash.press(whom, "+1 Depth with Bryn")
    assert table.bryn.mention in bond.pings
    for player in (table.ash, table.bryn):
        sheet = await player.slash("sheet")
        assert "pick one together" in sheet.text and not any("Train" in b for b in sheet.buttons)


async def test_a_partner_is_mentioned_and_finds_the_offer_on_their_own_sheet(table):
    offer = await table.ash.slash("effect add", name="Tears of Annalise", who="Bryn")
    assert offer.pings == [table.bryn.mention]
    await table.bryn.press(await table.bryn.slash("sheet"), "Accept")
    assert (await table.ash.slash("mark", condition="angry")).pings == [table.bryn.mention]
    assert "Take the mark" in (await table.bryn.slash("sheet")).buttons


async def test_a_floor_that_an_upload_raises_is_put_to_the_player_in_public(table):
    await table.gm.slash("effect upload", file=("a.yaml", FLOOR % 0))
    await table.ash.slash("effect add", name="Grit")
    upload = await table.gm.slash("effect upload", file=("a.yaml", FLOOR % 1))
    assert "Ash: mark a Condition" in upload.public and upload.pings == [table.ash.mention]


async def test_the_sheet_shows_what_a_roll_would_get(table):
    await table.ash.slash("effect add", name="Eye in the Sky")
    await table.gm.slash("scene", outdoors=True)
    marked = await table.ash.slash("mark", condition="frightened")
    for seen in (marked, await table.ash.slash("sheet")):
        assert "ignored, thanks to Eye in the Sky" in seen.text and "DIS on DEX" not in seen.text
    await table.gm.slash("scene", time="night")
    night = (await table.ash.slash("sheet")).text
    assert "DIS on DEX" in night and "d6+1" in night


async def test_nothing_gives_away_the_band_of_a_secret_roll(table):
    async def in_public():
        return [
            (await table.bryn.slash(c, **o)).text
            for c, o in (("sheet", {"pc": "Ash"}), ("party", {}))
        ]

    before = await in_public()
    for dice in ([1, 1], [4, 4], [6, 6]):
        roll = await table.ash.slash("roll", move="Sneak Past", secret=True, rolling=dice)
        assert await in_public() == before
        assert set(roll.public.splitlines()) == {"Ash rolls in secret", "GM: look"}


async def test_a_secret_rolls_picks_wait_on_the_sheet_in_private(table):
    await table.ash.slash("roll", move="Sneak Past", secret=True)
    sheet = await table.ash.slash("sheet")
    assert "Time runs short" in sheet.buttons and "Time runs short" not in sheet.public
    assert (await table.ash.press(sheet, "Time runs short")).private


async def test_a_helper_who_shares_a_secret_roll_is_told(table):
    await table.bryn.slash("aid", who="Ash")
    roll = await table.ash.slash("roll", stat="STR", secret=True, rolling=[1, 1, 1])
    assert roll.pings == [table.bryn.mention]
    assert "Bryn shares the consequences" in (await table.bryn.press(roll, "Look")).text
    assert "for the roller and the GM" in (await table.cato.press(roll, "Look")).text


async def test_an_undone_yes_can_be_answered_again(table):
    await table.gm.press(await table.gm.slash("session end"), "Yes to 1")
    await table.gm.press(await table.gm.slash("undo"), "Yes to 1")
    assert (await table.pc("Ash"))["xp"] == 1


async def test_an_old_scene_button_leaves_the_rest_of_the_scene_alone(table):
    old = await table.gm.slash("scene")
    await table.gm.slash("scene", outdoors=True)
    assert "outdoors, by night" in (await table.gm.press(old, "GM: night")).text


async def test_a_rename_does_not_split_the_recap(table):
    await table.ash.slash("roll", stat="STR")
    await table.ash.slash("pc edit", name="Ashe")
    await table.ash.slash("roll", stat="STR")
    assert "**Ashe**: 2 mixed" in (await table.gm.slash("session end")).text


async def test_dice_take_a_stat_a_note_and_several_rolls(table):
    await table.ash.slash("pc edit", str=2)
    rolled = await table.ash.slash("dice", dice="2d6+str, d20 the gate", rolling=[1, 2, 17])
    assert "**5**" in rolled.text and "**17**" in rolled.text and "“the gate”" in rolled.text
    assert "one roll or several" in (await table.ash.slash("dice", dice="3 d8 +2")).text


async def test_an_action_is_used_from_the_sheet(table):
    await table.gm.slash("effect upload", file=("ours.yaml", HOMEBREW.read_bytes()))
    await table.ash.slash("mark", condition="angry")
    await table.ash.slash("effect add", name="Grit")
    sheet = await table.ash.slash("sheet")
    assert "Ash uses Dig Deep" in (await table.ash.press(sheet, "Dig Deep (mark a Condition)")).text


class TestFights:
    @pytest.fixture
    async def table(self, table):
        await table.gm.slash("npc add", name="Ogre", hp=7, armor=1, damage="d6", in_play=True)
        await table.gm.slash("scene", fight=True)
        return table

    async def ogre(self, table):
        return (await table.export())["npcs"][0]["hp"]

    async def test_an_exchange_is_one_command_one_press_and_one_message(self, table):
        blows = await table.ash.slash("roll", move="Trade Blows", rolling=[5, 5])
        done = await table.ash.press(blows, "Deal maximum", rolling=[2])
        assert [message.id for message in done.messages] == [blows.messages[0].id]
        for part in ("deals 6 damage to Ogre", "Ogre is Bloodied", "Ash takes 2 damage from Ogre"):
            assert part in done.text
        assert done.buttons == ["GM: escalate?"] and await self.ogre(table) == 2
        assert "**Ogre** · Bloodied" in (await table.bryn.slash("party")).text

    @pytest.mark.parametrize(("undoes", "hp"), [("ash", 2), ("bryn", 4)])
    async def test_two_hits_on_one_foe_both_count_and_each_is_undone_alone(self, table, undoes, hp):
        rolls = [await pc.slash("roll", move="Trade Blows") for pc in (table.ash, table.bryn)]
        await table.ash.press(rolls[0], "The foe gets an opening", rolling=[4])
        await table.bryn.press(rolls[1], "The foe gets an opening", rolling=[6])
        assert await self.ogre(table) == 0
        assert "Undone" in (await getattr(table, undoes).slash("undo")).public
        assert await self.ogre(table) == hp
        await (table.bryn if undoes == "ash" else table.ash).slash("undo")
        assert await self.ogre(table) == 7

    @pytest.mark.parametrize(("since", "messages"), [("help", 1), ("party", 2)])
    async def test_a_result_is_posted_anew_once_a_public_reply_has_come_since(
        self, table, since, messages
    ):
        blows = await table.ash.slash("roll", move="Trade Blows", rolling=[5, 5])
        await table.bryn.slash(since)
        done = await table.ash.press(blows, "Deal maximum")
        assert len(done.messages) == messages and "Deal maximum" not in done.buttons
        assert "Ash deals 6 damage" in done.messages[-1].content

    async def test_a_question_too_tall_to_go_under_an_exchange_has_its_own_message(self, table):
        for condition in FOUR:
            await table.ash.slash("mark", condition=condition)
        blows = await table.ash.slash("roll", move="Trade Blows")
        [last] = [label for label in blows.buttons if label.startswith("Mark ")]
        done = await table.ash.press(blows, last)
        exchange, question = done.messages
        assert exchange.id == blows.messages[0].id and not exchange.components
        assert "takes 4 damage" in exchange.embeds[0].description
        assert "pick the outburst" in question.content
        outburst = await table.ash.press(done, "Angry")
        assert [message.id for message in outburst.messages] == [question.id]
        assert outburst.title == "Ash has an outburst: Angry"

    async def test_the_gm_reads_a_foes_numbers_in_private(self, table):
        hit = await table.gm.slash("hp", who="Ogre", damage="3")
        assert "HP 7 → 5" in hit.text and not any(map(str.isdigit, hit.public))


async def test_each_players_menu_keeps_its_row_while_others_press(table):
    def rows(seen):
        return [row.children[0].placeholder for row in seen.messages[-1].components]

    people = [table.ash, table.bryn, table.cato, *map(table.join, ("Dara", "Edda", "Finn"))]
    for person in people[3:]:
        await person.slash("pc create", name=person.name)
    for person in people:
        await person.slash("pc edit", treasure=4)
    seen = await table.gm.slash("downtime")
    before = rows(seen)
    assert before[0].startswith("Ash") and before[-1] == "Edda, Finn: pick yours"
    for person in (table.cato, people[-1], table.ash):
        seen = await person.press(seen, f"{person.name}: Train: +1 XP (1 Treasure)")
        assert rows(seen) == before


@pytest.mark.parametrize(("foes", "rows_of_buttons"), [(4, [4]), (5, [1])])
async def test_long_answers_that_would_be_a_wall_of_buttons_are_a_menu(
    server, foes, rows_of_buttons
):
    await server.ash.slash("pc create", name="Ash", **{"class": "Fighter"})
    await server.gm.slash("npc add", name="Salt marsh lamprey", hp=3, count=foes, in_play=True)
    asked = await server.ash.slash("roll", move="Trade Blows")
    assert [len(row.children) for row in asked.messages[0].components] == rows_of_buttons
    rolled = await server.ash.press(asked, "Salt marsh lamprey 4")
    assert "Target: Salt marsh lamprey 4" in rolled.text


async def test_at_camp_a_list_is_one_menu_and_keeping_it_is_a_button(table):
    await table.cato.slash("pc create", name="Dara", **{"class": "Wizard"})
    for condition in ("Angry", "Insecure"):
        await table.ash.slash("mark", condition=condition)
    camp = await table.ash.slash("camp")
    controls = [control for row in camp.messages[0].components for control in row.children]
    menus = [control.placeholder for control in controls if hasattr(control, "options")]
    assert menus == ["Ash: clear a Condition", "Dara: Schools"]
    kept = await table.cato.press(camp, "Dara: Keep these")
    assert "Angry" in kept.buttons and "Evocation" not in kept.buttons


async def test_players_who_are_asked_the_same_share_a_line_and_a_lone_answer_is_a_button(table):
    for player in (table.ash, table.cato):
        await player.slash("lock", condition="angry")
    [message] = (await table.bryn.slash("camp")).messages
    assert message.embeds[0].fields[0].value.startswith("Ash and Cato may reveal a Struggle.")
    labels = [button.label for button in message.components[0].children]
    assert labels == ["Ash: Reveal Your Struggle", "Cato: Reveal Your Struggle"]


async def test_the_recap_gives_no_depth_that_a_bond_has_reset(table):
    for player, other in ((table.ash, "Bryn"), (table.bryn, "Ash"), (table.cato, "Ash")):
        await player.slash("pc depth", who=other, depth=3)
    recap = (await table.gm.slash("session end")).text
    assert "Forge a Bond" in recap and "**Depth:** Cato is at Depth 3 with Ash.\n" in recap


async def test_levels_that_a_yes_brings_are_offered_below_the_gms_questions(table):
    for player in (table.ash, table.bryn):
        await player.slash("pc edit", xp=4)
    yes = await table.gm.press(await table.gm.slash("session end"), "Yes to 1")
    assert list(map(labels_of, yes.messages)) == [
        ["Yes to 2", "Yes to 3"],
        ["Ash: Level up", "Bryn: Level up"],
    ]
