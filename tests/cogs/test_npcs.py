from pathlib import Path

SAMPLE = (Path(__file__).parents[1] / "samples/npcs.md").read_text()
BRINE = {"name": "Brine", "hp": 16, "armor": 2, "damage": "d10 close"}
CONDITIONS = "Affronted: rings the bell; Grieving: floods the nave"


async def hp(table):
    return {npc["name"]: npc["hp"] for npc in (await table.export())["npcs"]}


async def test_a_name_and_the_builder_make_a_kind_of_npc(table):
    sheet = await table.gm.slash("npc add", name="Eel", count=3)
    assert sheet.private and "one hit" in sheet.text
    form = await table.gm.press(sheet, "Builder")
    sheet = await table.gm.submit(form, defense="Hide", extras=["Deadly", "Attacks from far"])
    assert sheet.private and "d8 close far hand **HP** 6 **Armor** 1\n☐ Wary" in sheet.text
    form = await table.gm.press(sheet, "Edit words")
    sheet = await table.gm.submit(form, drive="please the abbess")
    assert "Eel 3" in (await table.gm.press(sheet, "Bring into play")).public
    assert "please the abbess" in (await table.gm.slash("npc show", name="eel 2")).text
    assert await hp(table) == {"Eel 1": 6, "Eel 2": 6, "Eel 3": 6}


async def test_the_panel_runs_a_fight(table):
    await table.gm.slash("npc add", **BRINE, conditions=CONDITIONS)
    await table.gm.slash("npc add", name="Eel", hp=3, count=2)
    panel = await table.gm.press(await table.gm.slash("scene", fight=True), "GM: foes")
    panel = await table.gm.pick(panel, "Brine", "Eel 1", menu="Bring into play")
    assert "Brine" in panel.public and "Eel 2" not in panel.public

    form = await table.gm.press(panel, "Harm or heal")
    panel = await table.gm.submit(form, who=["Brine", "Eel 1"], amount="d12+1", rolling=[10])
    assert "Bloodied" in panel.public and "defeated" in panel.public
    assert "Brine is Bloodied.** If it fits" in panel.text
    assert await hp(table) == {"Brine": 7, "Eel 1": 0, "Eel 2": 3}

    panel = await table.gm.pick(panel, "Brine: Grieving", menu="Escalate")
    assert "Grieving" in panel.public and "floods the nave" in panel.text
    panel = await table.gm.submit(await table.gm.press(panel, "Remove"))
    form = await table.gm.press(panel, "Harm or heal")
    panel = await table.gm.submit(form, how="Full recovery")
    assert "16/16 HP · Conditions 0 of 2" in panel.text
    assert await hp(table) == {"Brine": 16, "Eel 2": 3}


async def test_marking_every_condition_defeats_an_npc(table):
    await table.gm.slash("npc add", **BRINE, conditions=CONDITIONS, in_play=True)
    assert await table.gm.complete("npc mark", "condition", "g", name="Brine") == ["Grieving"]
    first = await table.gm.slash("npc mark", name="Brine")
    assert "Affronted" in first.public and "Grieving" not in first.public
    assert "defeated" in (await table.gm.press(first, "Mark Grieving")).public
    await table.gm.slash("npc mark", name="Brine", clear=True)
    sheet = await table.gm.slash("npc show", name="Brine")
    assert "☑ Affronted" in sheet.text and "☐ Grieving" in sheet.text


async def test_bad_input_is_given_back(table):
    refused = await table.gm.slash("npc add", name="Brine", damage="teeth", conditions=CONDITIONS)
    assert refused.private and "with its dice" in refused.text and "floods the nave" in refused.text
    assert "called Ash already" in (await table.gm.slash("npc add", name="Ash")).text
    await table.gm.slash("npc add", **BRINE)
    form = await table.gm.slash("npc edit", name="Brine")
    refused = await table.gm.submit(form, hp="lots", conditions="Sly: hides")
    assert "whole number" in refused.text and "Sly: hides" in refused.text
    assert await hp(table) == {"Brine": 16}


async def test_an_npc_keeps_its_place_through_a_rename(table):
    await table.map_out("Marrowgate: town, Poor")
    await table.gm.slash("npc add", name="Odo", place="marrow")
    form = await table.gm.slash("steading edit", name="Marrowgate")
    await table.gm.submit(form, name="Saltgate")
    assert "**Found in** Saltgate" in (await table.gm.slash("npc show", name="Odo")).text
    assert "Found in" not in (await table.gm.slash("npc edit", name="Odo", place="nowhere")).text


async def test_an_import_is_previewed_and_replaces_only_the_prep(table):
    await table.gm.slash("npc add", name="Eel Novice", hp=2, count=2, in_play=True)
    await table.gm.slash("hp", who="Eel Novice 1", damage="1")
    preview = await table.gm.submit(await table.gm.slash("npc import"), SAMPLE)
    assert preview.private and "Eel Novice · replaces what you have" in preview.text
    before = await hp(table)
    assert (await table.gm.press(preview, "Import")).private
    assert await hp(table) == {
        "Eel Novice 1": 2,
        "Eel Novice 2": 3,
        "Mother Brine": 16,
        "Odo the Ferryman": 0,
    }
    assert (await table.gm.slash("undo")).private
    assert await hp(table) == before == {"Eel Novice 1": 1, "Eel Novice 2": 2}


async def test_a_full_roster_is_paged_and_fits_discord(table):
    conditions = "".join(f"- {n} {'c' * 58} — {'e' * 300}\n" for n in range(10))
    text = "".join(f"# {'N' * 56} x{n:02}\nHP 999\nConditions\n{conditions}" for n in range(3))
    await table.gm.press(await table.gm.slash("npc import", file=("n.md", text.encode())), "Import")
    for name in ("Eel", "Pike"):
        await table.gm.slash("npc add", name=name, count=20, conditions="3", in_play=True)
    panel = await table.gm.slash("npc list")
    assert len(panel.messages) == 1 and "Page 1 of 2" in panel.text
    panel = await table.gm.press(panel, "Next ▶")
    sheet = await table.gm.pick(panel, f"{'N' * 56} x00", menu="Open")
    assert "conditions" in (await table.gm.press(sheet, "Edit numbers")).form


async def test_an_edit_by_the_gm_leaves_a_player_free_to_undo_their_hit(table):
    await table.gm.slash("npc add", **BRINE, in_play=True)
    form = await table.gm.slash("npc edit", name="Brine")
    await table.ash.slash("hp", who="Brine", damage="5")
    await table.bryn.slash("hp", who="Brine", damage="4")
    await table.gm.submit(form, hp="20")
    assert await hp(table) == {"Brine": 15}
    await table.ash.slash("undo")
    assert await hp(table) == {"Brine": 18}


async def test_removing_takes_a_whole_name_or_a_kind_and_can_be_undone(table):
    await table.gm.slash("npc add", **BRINE)
    await table.gm.slash("npc add", name="Eel", hp=3, count=2)
    assert (await table.gm.slash("npc remove", name="Bri")).private
    assert (await table.gm.slash("npc remove", name="Eel")).private
    assert await hp(table) == {"Brine": 16}
    await table.gm.slash("undo")
    assert await hp(table) == {"Brine": 16, "Eel 1": 3, "Eel 2": 3}


async def test_a_refused_command_is_given_back_whole_to_paste(table):
    refused = await table.gm.slash("npc add", name="Troll", damage="banana", count=2)
    assert refused.private and "/npc add name:Troll damage:banana count:2" in refused.text
