"""A game session, through the real bot."""

from pathlib import Path

import pytest

HOMEBREW = Path(__file__).parents[1] / "rules" / "table" / "homebrew.yaml"
FOUR = ("angry", "distracted", "exhausted", "frightened")


async def test_one_helper_cancels_a_condition(table):
    await table.ash.slash("mark", condition="exhausted")
    await table.bryn.slash("aid", who="Ash")
    roll = await table.ash.slash("roll", stat="STR", rolling=[3, 4])
    assert roll.title == "Ash rolls +STR" and not roll.private
    assert "Exhausted" in roll.text and "Bryn" in roll.text


async def test_a_roll_shows_its_dice_band_sources_and_odds(table):
    await table.ash.slash("mark", condition="Exhausted")
    roll = await table.ash.slash("roll", stat="STR", note="the door", rolling=[2, 6, 3])
    assert roll.title == "Ash rolls +STR with DIS"
    for part in (
        "**2**, **3**; dropped ~~6~~",
        "5 · Miss (6−)",
        "DIS: Exhausted",
        "the door",
        "1 XP",
        "68.1% miss",
    ):
        assert part in roll.text


async def test_an_adv_and_a_forgotten_dis_cancel_and_both_are_named(table):
    await table.ash.slash("mark", condition="angry")
    roll = await table.ash.slash("roll", stat="INT", adv=1)
    assert roll.title == "Ash rolls +INT"
    assert "ADV: the situation" in roll.text and "DIS: Angry" in roll.text


async def test_defy_danger_with_its_price_is_one_command_and_two_presses(table):
    await table.ash.slash("mark", condition="exhausted")
    asked = await table.ash.slash("roll", move="Defy Danger")
    roll = await table.ash.press(asked, "STR +0 (DIS)", rolling=[4, 6, 4])
    assert roll.title == "Ash rolls Defy Danger +STR with DIS"
    paid = await table.ash.press(roll, "Mark Frightened")
    assert "Ash marks Frightened" in paid.text and not paid.buttons
    assert await table.active("Ash") == {"exhausted": "marked", "frightened": "marked"}


async def test_marking_by_button_through_to_the_outburst(table):
    for condition in FOUR[:3]:
        await table.ash.slash("mark", condition=condition)
    asked = await table.ash.slash("mark", why="the well")
    assert asked.buttons == ["Frightened", "Insecure", "Cancel"]
    assert "the well" in (await table.ash.press(asked, "Frightened")).text
    limit = await table.ash.slash("mark")
    assert "reaches their limit" in limit.text
    assert not (await table.ash.press(limit, "Angry")).buttons
    assert await table.active("Ash") == {"angry": "locked"}


async def test_a_refused_mark_offers_the_clear_ones_and_keeps_the_why(table):
    await table.ash.slash("mark", condition="angry")
    refused = await table.ash.slash("mark", condition="angry", why="a *second* insult")
    assert refused.private and "Angry" not in refused.buttons
    marked = await table.ash.press(refused, "Insecure")
    assert "Ash marks Insecure" in marked.public and r"a \*second\* insult" in marked.public


async def test_lock_clear_and_reveal(table):
    await table.ash.press(await table.ash.slash("lock"), "Angry")
    await table.ash.slash("mark", condition="insecure", forced=True)
    await table.ash.slash("mark", condition="insecure", forced=True)
    assert (await table.ash.slash("clear", condition="angry")).private
    await table.ash.slash("clear", condition="angry", locked=True)
    assert "clears Insecure" in (await table.ash.slash("reveal")).text
    assert await table.active("Ash") == {}


async def test_comfort_asks_its_questions_and_mentions_only_the_receiver(table):
    await table.ash.slash("mark", condition="angry")
    asked = await table.bryn.slash("comfort", who="ash")
    assert asked.text.count("?") >= 3 and not asked.pings
    given = await table.bryn.press(asked, "1 yes")
    assert given.pings == [table.ash.mention]
    assert "Ash's player" in (await table.bryn.press(given, "Clear Angry")).text
    await table.ash.press(given, "Clear Angry")
    assert await table.active("Ash") == {}
    assert (await table.bryn.slash("comfort", who="Cato", yeses=1)).private


async def test_at_camp_each_player_makes_their_own_choice(table):
    for player in (table.ash, table.bryn):
        for condition in FOUR[:2]:
            await player.slash("mark", condition=condition)
    camp = await table.cato.slash("camp")
    assert camp.pings == [table.ash.mention, table.bryn.mention]
    camp = await table.ash.press(camp, "Ash: Clear Angry")
    assert camp.buttons == ["Angry", "Distracted", "GM: Threats"]
    camp = await table.bryn.press(camp, "Distracted")
    assert "Ash clears Angry" in camp.text and "Bryn clears Distracted" in camp.text
    assert (await table.ash.slash("camp")).private


async def test_an_owed_choice_comes_back_on_the_sheet_and_the_next_reply(table):
    first = await table.ash.slash("mark")
    assert "Angry" in (await table.ash.slash("roll")).buttons
    await table.ash.press(await table.ash.slash("sheet"), "Angry")
    late = await table.ash.press(first, "Insecure")
    assert "has been made" in late.text and not late.buttons
    assert await table.active("Ash") == {"angry": "marked"}


async def test_a_button_works_after_a_restart_and_a_week(table):
    asked = await table.ash.slash("mark")
    await table.restart()
    table.env.backend.clock.elapsed += 7 * 24 * 3600
    assert (await table.bryn.press(asked, "Angry")).private
    marked = await table.ash.press(asked, "Angry")
    assert marked.messages[-1].id != asked.messages[0].id, "a late result is not hidden far above"
    assert not marked.buttons and await table.active("Ash") == {"angry": "marked"}


async def test_players_act_for_their_own_pcs_and_the_gm_for_anyone(table):
    assert (await table.bryn.slash("mark", condition="angry", pc="Ash")).private
    assert "/pc create" in (await table.gm.slash("roll")).text
    assert (await table.gm.slash("mark", pc="Ash")).pings == [table.ash.mention]
    assert await table.bryn.complete("mark", "pc") == ["Bryn"]
    assert await table.gm.complete("mark", "pc", "a") == ["Ash", "Cato"]


async def test_a_pc_is_made_edited_and_shown(server):
    await server.ash.slash("pc create", name="Ash", dex=3, **{"class": "fighter"})
    await server.ash.slash("pc edit", name="Ashe", str=-1, hp=14, armor=2, damage="b[2d8]", xp=5)
    sheet = await server.bryn.slash("sheet", pc="ashe")
    assert sheet.title == "Ashe, level 1 Fighter"
    for part in ("STR **−1**", "DEX **+3**", "HP 14/14", "Armor 2", r"b\[2d8\]", "○\xa0Angry"):
        assert part in sheet.text
    assert "level 2" in (await server.ash.press(sheet, "Level up")).text
    assert (await server.ash.slash("pc edit", damage="lots")).private


async def test_several_pcs_and_handing_on_the_pc_of_a_player_who_left(table):
    await table.ash.slash("pc create", name="Dara")
    assert (await table.ash.slash("roll")).title.startswith("Dara")
    await table.ash.slash("pc switch", pc="Ash")
    assert (await table.ash.slash("roll")).title.startswith("Ash")
    table.guild.remove_member(table.ash.actor)
    await table.env.settle()
    assert "Ash" in (await table.bryn.slash("party")).text
    await table.gm.slash("pc give", pc="Ash", player=table.bryn.actor)
    await table.gm.slash("pc retire", pc="Dara")
    assert not (await table.bryn.slash("roll", pc="Ash")).private
    assert [pc["name"] for pc in (await table.export())["characters"]] == ["Ash", "Bryn", "Cato"]


async def test_damage_helplessness_and_the_lock_on_recovery(table):
    await table.ash.slash("pc edit", armor=1)
    assert "HP 8 → 4" in (await table.ash.slash("hp", damage="d6+1")).text
    down = await table.ash.slash("hp", damage="4", piercing=True)
    back = await table.ash.press(down, "Face Death", rolling=[6, 6])
    await table.ash.press(back, "Frightened")
    await table.ash.slash("hp", heal="1")
    assert (await table.pc("Ash"))["hp"] == 5 and await table.active("Ash") == {
        "frightened": "locked"
    }


@pytest.mark.parametrize(
    ("dice", "shown"),
    [
        ("2d6−1", "**6**\n🎲 (**3**, **4**) − 1"),
        ("b[2d8]+2", "**6**\n🎲 (**4**; dropped ~~3~~) + 2"),
    ],
)
async def test_anyone_rolls_any_dice(server, dice, shown):
    assert shown in (await server.cato.slash("dice", dice=dice, rolling=[3, 4])).public
    refused = await server.cato.slash("dice", dice="9999999d999999999")
    assert refused.private and "100 dice" in refused.text


async def test_a_secret_roll_reaches_the_roller_and_the_gm_only(table):
    asked = await table.ash.slash("roll", move="Defy Danger", secret=True, note="pocket it")
    assert asked.private
    roll = await table.ash.press(asked, "DEX +0", rolling=[5, 6])
    assert "11" in roll.text and roll.public == "Ash rolls in secret\nGM: look"
    assert "pocket it" in (look := await table.gm.press(roll, "GM: look")).text and look.private
    assert "pocket it" not in (await table.bryn.press(roll, "GM: look")).text
    assert "Defy" not in (await table.bryn.slash("log")).text
    assert "pocket it" in (await table.ash.slash("log")).text
    assert (
        await table.ash.slash("undo")
    ).public == f"A secret roll is undone by {table.ash.mention}."
    assert "Defy" not in (await table.gm.slash("session end")).text


async def test_downtime_and_depth(table):
    await table.ash.slash("pc edit", treasure=1)
    await table.ash.slash("pc depth", who="Bryn", depth=2)
    await table.bryn.slash("pc depth", who="Ash", depth=3)
    await table.map_out("Pit: village, Poor")
    downtime = await table.bryn.slash("downtime")
    assert "GM: world tick" in downtime.buttons
    whom = await table.ash.press(downtime, "Carouse: +1 Depth (1 Treasure)")
    bond = await table.ash.press(whom, "+1 Depth with Bryn")
    assert "Ash and Bryn Forge a Bond" in bond.text


async def test_threats_are_the_gms_secret(table):
    added = await table.gm.slash(
        "threat add", name="Choir", goal="Flood", developments="bells; dykes; sea"
    )
    camp = await table.ash.slash("camp")
    seen = [camp, await table.ash.slash("log"), await table.ash.slash("threat list")]
    seen += [
        await table.ash.press(camp, "GM: Threats"),
        await table.ash.slash("undo"),
        await table.ash.slash("camp"),
    ]
    assert not any("Choir" in reply.text or "bells" in reply.text for reply in seen)
    assert await table.ash.complete("threat advance", "name") == []
    listing = await table.gm.press(camp, "GM: Threats")
    assert added.private and listing.private and "Choir · 1 of 3" in listing.text
    assert "0 of 3" in (await table.gm.press(listing, "Take back: Choir")).text
    assert (
        "reaches its goal" in (await table.gm.slash("threat advance", name="choir", steps=3)).text
    )
    assert (await table.gm.slash("threat remove", name="Choir")).private
    assert "None yet" in (await table.gm.slash("threat list")).text


async def test_the_session_ends_with_a_recap_three_questions_and_the_offer_of_a_tick(table):
    await table.map_out("Pit: village, Poor")
    await table.ash.slash("roll", stat="STR", rolling=[6, 6])
    for condition in (*FOUR, "insecure"):
        limit = await table.cato.slash("mark", condition=condition)
    await table.cato.press(limit, "Angry")
    await table.bryn.slash("comfort", who="Cato", yeses=0)
    assert (await table.ash.slash("session end")).private
    recap = await table.gm.slash("session end")
    for part in ("**Ash**: 1 success", "Cato has an outburst", "Bryn comforts Cato"):
        assert part in recap.text
    assert (await table.ash.press(recap, "Yes to 2")).private
    recap = await table.gm.press(recap, "Yes to 2")
    assert recap.buttons == ["Yes to 1", "Yes to 3", "GM: world tick"] and "outburst" in recap.text
    assert (await table.pc("Bryn"))["xp"] == 1
    assert (await table.gm.press(recap, "GM: world tick")).title == "Preview of tick 1"
    assert "outburst" not in (await table.gm.slash("session end")).text


async def test_the_live_board_gathers_edits_and_survives_being_deleted(table):
    board = await table.ash.press(await table.ash.slash("party"), "Keep this current")
    [message] = board.messages
    assert (board.line, board.title) == ("Everyone's HP and Conditions", "The party")
    for condition in FOUR:
        await table.ash.slash("mark", condition=condition)
    await table.env.advance_time(10)
    edits = [request for request in table.env.http_requests if request.method == "PATCH"]
    assert 1 <= len(edits) <= 3 and "Frightened" in edits[-1].json["embeds"][0]["description"]
    await table.env.advance_time(10)
    table.env.backend.delete_message(message.channel.id, message.id)
    for player in (table.bryn, table.cato):
        assert not (await player.slash("mark", condition="angry")).private
        await table.env.advance_time(10)
    assert len([r for r in table.env.http_requests if r.method == "PATCH"]) == len(edits) + 1


async def test_a_board_that_is_replaced_or_whose_campaign_is_deleted_says_so(table):
    for _ in range(2):
        hung = await table.ash.press(await table.ash.slash("party"), "Keep this current")
    assert hung.text.count("no longer kept current") == hung.text.count("Live") == 1
    deleted = await table.gm.press(await table.gm.slash("campaign delete"), "Delete for good")
    assert "no longer kept current" in deleted.public


async def test_the_core_effects(table):
    await table.gm.slash("scene", time="night", outdoors=True)
    await table.ash.slash("effect add", name="eye in the sky")
    await table.ash.slash("mark", condition="insecure")
    assert (
        "Ignored: Insecure, thanks to Eye in the Sky"
        in (await table.ash.slash("roll", stat="CHA")).text
    )
    assert "+ 1 Eye in the Sky" in (await table.ash.slash("dice")).text

    offer = await table.ash.slash("effect add", name="Tears of Annalise", who="Bryn")
    await table.bryn.press(offer, "Accept")
    taken = await table.bryn.press(
        await table.ash.slash("mark", condition="angry"), "Take the mark"
    )
    await table.bryn.press(taken, "Exhausted")
    assert await table.active("Bryn") == {"exhausted": "marked"}
    assert "Bryn loses" in (await table.ash.slash("effect remove", name="Tears of Annalise")).text

    await table.cato.slash("effect add", name="Reformed")
    await table.cato.slash("effect track", name="Guilt", value=0)
    assert await table.cato.complete("effect use", "name") == ["Haunted", "Reparation"]
    assert (
        "Guilt is at 1 of 3"
        in (await table.cato.press(await table.cato.slash("sheet"), "Haunted (mark Guilt)")).text
    )
    assert (await table.cato.slash("roll")).title.endswith("with ADV")


async def test_each_trait_works_from_an_uploaded_file(table):
    ash = table.ash
    upload = await table.gm.slash("effect upload", file=("ours.yaml", HOMEBREW.read_bytes()))
    assert "Read the Wind" in upload.text
    await table.restart()
    for name in ("Tireless", "Fury", "Burning Blood", "Haunting", "Grit"):
        await ash.slash("effect add", name=name)
    assert "Scars keeps at least 1 active" in (await ash.slash("sheet")).text
    await ash.slash("mark", condition="exhausted")
    await table.gm.slash("scene", outdoors=True)
    assert (await ash.slash("roll", stat="STR")).title == "Ash rolls +STR"
    await ash.press(await ash.slash("effect use", name="Dig Deep"), "Angry")
    assert (await ash.slash("roll", move="Read the Wind")).title.endswith("+WIS with ADV")
    assert "+ 1 Fury" in (await ash.slash("dice", dice="d8", damage=True)).text
    extra = await ash.slash("mark", condition="frightened")
    assert "Heat is at 1 of 3" in (await ash.press(extra, "Heat")).text
    await table.bryn.press(await ash.slash("effect add", name="Twin Rings", who="Bryn"), "Accept")
    assert "Take the mark" in (await table.bryn.slash("mark", condition="angry")).buttons


async def test_a_file_with_a_mistake_loads_nothing(table):
    text = b"effects:\n  - name: Good\n  - name: Bad\n    modifiers: [{adv: lots}]"
    refused = await table.gm.slash("effect upload", file=("ours.yaml", text))
    assert refused.private and "Line 4" in refused.text
    assert "Good" not in await table.ash.complete("effect add", "name")


@pytest.mark.parametrize("severity", [False, True])
async def test_unnamed_conditions_ask_for_words_in_a_form_even_over_a_restart(table, severity):
    await table.gm.slash("campaign setup", unnamed=True, severity=severity)
    form = await table.ash.press(await table.ash.slash("mark"), "CHA")
    await table.restart()
    seen = [await table.ash.submit(form, "fresh burn")]
    seen += [await table.ash.slash(command) for command in ("sheet", "party", "log")]
    seen.append(await table.ash.slash("roll", stat="CHA"))
    assert all("CHA: fresh burn" in reply.text and "Insecure" not in reply.text for reply in seen)
    assert "CHA: fresh burn" in await table.ash.complete("clear", "condition")
    await table.ash.slash("clear", condition="CHA: fresh burn")
    assert await table.active("Ash") == {}


async def test_a_press_on_the_sheet_redraws_it(table):
    await table.ash.slash("mark")
    pressed = await table.ash.press(await table.ash.slash("sheet"), "Angry")
    redrawn, result = pressed.embeds
    assert "◐ **Angry**" in redrawn.description and result.title == "Ash marks Angry"


async def test_the_dead_stay_dead_at_camp_until_their_player_retires_them(table):
    down = await table.ash.slash("hp", damage="8")
    assert down.line.endswith("Ash takes 8 damage. Ash is Helpless")
    death = await table.ash.press(down, "Face Death", rolling=[1, 1])
    assert "Ash dies" in (camp := await table.bryn.slash("camp")).text and "is dying" in death.text
    assert "HP 0/8 (dead)" in (await table.bryn.slash("party")).text
    assert "Ash leaves the party" in (await table.ash.press(camp, "Retire")).text


async def test_the_gm_shifts_the_scene_by_button(table):
    scene = await table.gm.press(await table.gm.slash("scene"), "GM: outdoors")
    assert (await table.gm.press(scene, "GM: night")).title == "The scene is outdoors, by night"


async def test_a_secret_roll_is_read_by_who_rolled_it_whatever_the_pc(table):
    await table.gm.slash("roll", pc="Ash", secret=True, note="the vampire")
    await table.ash.slash("dice", dice="d20", secret=True)
    log = await table.ash.slash("log")
    assert "d20" in log.text and "vampire" not in log.text
