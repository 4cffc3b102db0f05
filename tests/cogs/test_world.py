"""Steadings and the world tick, through the real bot."""

from importlib.resources import files

import discord
import pytest

REGION = files("bot.demo").joinpath("region.txt").read_text("utf-8")
WANT = "Oxmoor: town, Moderate, Steady, Watch, Need (salt)"


async def test_a_steading_is_added_shown_edited_listed_and_removed(server):
    gm = server.gm
    await gm.slash(
        "steading add", name="Irongate", size="keep", tags="Poor, Guard, Trade (Graybark)"
    )
    slip = await gm.slash("steading add", name="Graybark", tags="Welthy, Resource (timber)")
    assert slip.private and "Wealthy" in slip.text and "Nothing was saved" in slip.text
    assert (
        "town" in (await gm.slash("steading add", name="Graybark", tags="Resource (timber)")).public
    )
    assert "already" in (await gm.slash("steading add", name="GRAYBARK", tags="Poor")).text
    form = await gm.slash("steading edit", name="gray")
    assert form.form_text == "Graybark: town, Moderate, Steady, Watch, Resource (timber)"
    await server.restart()
    await gm.submit(form, "Greybark: village, Poor, Steady, Militia")
    shown = await server.ash.slash("steading show", name="irongate")
    assert "Trade (Greybark)" in shown.public and "paid force" in shown.public
    assert "Greybark" in (await server.ash.slash("steading list")).public
    await gm.slash("steading remove", name="Greybark")
    assert await server.notes() == "Irongate: keep, Poor, Shrinking, Guard\n"


async def test_a_refused_form_gives_back_what_was_typed(server):
    await server.map_out(WANT)
    first, second = [await server.gm.slash("steading edit", name="Oxmoor") for _ in range(2)]
    refused = await server.gm.submit(first, "Oxmoor: town, Poor, Rich, my long notes")
    assert refused.private and "my long notes" in refused.text
    await server.gm.slash("world distance", steading="Oxmoor", other="Oxmoor", rations=1)
    await server.gm.slash("worldtick", auto=True)
    assert "changed while the form was open" in (await server.gm.submit(second, WANT)).text


async def test_notes_are_previewed_and_importing_again_makes_no_duplicates(server):
    notes = "# My region\r\n\r\n## Oxmoor\r\n- Welthy\r\n- Need: salt\r\n\r\nPit: village, Poor\r\n"
    preview = await server.gm.slash("steading import", file=("n.md", notes.encode("utf-16")))
    assert preview.private and all(
        word in preview.text for word in ("Not understood", "Wealthy", "Assumed", "Pit")
    )
    assert "None yet" in (await server.gm.slash("steading list")).text
    await server.restart()
    await server.gm.press(preview, "Import")
    again = await server.gm.submit(await server.gm.slash("steading import"), "pit: Rich")
    assert "Prosperity: Poor → Rich" in again.text
    await server.gm.press(again, "Import")
    assert len((await server.notes()).splitlines()) == 2


@pytest.mark.parametrize(
    ("notes", "message"),
    [
        pytest.param(b"x" * 2_000_001, "limit of 2,000 kB", id="too big"),
        pytest.param("\n".join(f"P{n}: town" for n in range(501)).encode(), "500", id="too many"),
        (b"", "no steading"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "UTF-8"),
    ],
)
async def test_notes_that_cannot_be_taken_are_refused(server, notes, message):
    refused = await server.gm.slash("steading import", file=("n.txt", notes))
    assert refused.private and message in refused.text and not refused.buttons


async def test_a_steading_is_made_by_the_book(server):
    await server.map_out(WANT)
    step = await server.gm.slash("steading add", name="Newt")
    step = await server.gm.press(step, "Village")
    step = await server.gm.submit(await server.gm.press(step, "Another…"), "amber")
    await server.restart()
    for label in ("Oxmoor", "Plenty", "Back", "Sheltered", "Barren", "Add"):
        assert step.private
        step = await server.gm.press(step, label)
    assert (
        "Newt: village, Poor, Steady, None, Resource (amber), Oath (Oxmoor), Safe, Need (food)"
        in step.public
    )


async def test_an_unprepared_village_takes_one_press(server):
    rolled = await server.gm.press(
        await server.gm.slash("steading add", name="Newt"), "Roll it all"
    )
    assert "Newt: village" in rolled.public and "Resource" in await server.notes()


async def test_what_happened_in_play_is_recorded(server):
    gm, pair = server.gm, {"steading": "Pit", "other": "Oxmoor"}
    await server.map_out(f"{WANT}\nPit: village, Poor, Steady, None, Resource (salt)")
    await gm.slash("world attack", attacker="Oxmoor", defender="Pit")
    await gm.slash("world attack", attacker="orcs", defender="Pit", strength="guard")
    await gm.slash("world block", **pair)
    await gm.slash("world distance", rations=2, **pair)
    assert await gm.complete("world capture", "resource", steading="Pit") == ["salt"]
    await gm.slash("world capture", steading="Pit", resource="salt", by="Oxmoor")
    at_war = ("Attacking (Pit)", "Besieged (orcs: guard)", "Blocked (Oxmoor)")
    notes = await server.notes()
    assert all(tag in notes for tag in (*at_war, "Distance (Oxmoor: 2)", "Lost (salt to Oxmoor)"))
    await gm.slash("world peace", steading="Pit")
    await gm.slash("world reopen", **pair)
    notes = await server.notes()
    assert not any(tag in notes for tag in at_war)


async def test_a_tick_goes_through_its_questions_to_a_posted_report(server):
    gm = server.gm
    await server.map_out(REGION)
    before = await server.export()
    question = await gm.slash("worldtick")
    assert (
        question.private
        and "★ suggested" in question.text
        and "Size: Village → Town" in question.text
    )
    question = await gm.press(await gm.press(question, "Stay a village"), "Back")
    question = await gm.press(question, "Grow into a town")
    await server.restart()
    assert (await gm.slash("worldtick")).title == question.title
    preview = await gm.press(question, "Take the remaining suggestions")
    assert preview.private and await server.export() == before
    report = await gm.press(preview, "Apply")
    assert "Prosperity: Moderate → Wealthy" in report.public and "map.png" in report.public
    assert report.public.index("ghost town") < report.public.index("Prosperity: Moderate → Wealthy")
    assert "Tick 1\n" in (await server.ash.slash("steading show", name="Marrowgate")).public
    assert "News of the world" in (await gm.slash("world report")).public
    await gm.slash("undo")
    assert await server.export() | {"chart": {}} == before


async def test_a_draft_notices_an_edit_and_applies_nothing_unseen(server):
    await server.map_out(WANT)
    preview = await server.gm.press(await server.gm.slash("worldtick"), "Lose population")
    await server.gm.slash("steading add", name="Pit", tags="village, Dirt, Exodus")
    preview = await server.gm.press(preview, "Apply")
    assert (
        "world was edited" in preview.text and "ghost town" in preview.text and not preview.public
    )
    assert "Steady → Shrinking" in (await server.gm.press(preview, "Apply")).public


async def test_a_draft_can_be_discarded_and_its_old_buttons_do_nothing(server):
    await server.map_out(WANT)
    first = await server.gm.press(await server.gm.slash("worldtick"), "Lose population")
    await server.gm.press(await server.gm.slash("worldtick"), "Discard")
    assert "over" in (await server.gm.press(first, "Apply")).text
    assert await server.notes() == WANT + "\n"


async def test_the_answers_come_back_with_an_undone_tick_but_not_with_the_next(server):
    gm = server.gm
    await server.map_out(WANT)
    await gm.press(await gm.press(await gm.slash("worldtick"), "Lose population"), "Apply")
    await gm.slash("undo")
    again = await gm.slash("worldtick")
    assert again.title == "Preview of tick 1" and "Steady → Shrinking" in again.text
    await gm.press(await gm.press(await gm.press(again, "Back"), "It is met this time"), "Apply")
    assert "Question 1" in (await gm.slash("worldtick")).text


async def test_auto_after_an_undo_takes_the_suggestions_and_not_the_undone_answers(server):
    gm = server.gm
    await server.map_out(WANT)
    await gm.press(await gm.press(await gm.slash("worldtick"), "It is met this time"), "Apply")
    await gm.slash("undo")
    await gm.slash("worldtick", auto=True)
    assert await server.notes() != WANT + "\n"


async def test_show_tells_of_a_siege_that_only_the_attackers_tags_hold(server):
    await server.map_out("Redcliff: keep, Attacking (Pit)\nPit: village")
    assert "**Besieged** · Redcliff" in (await server.ash.slash("steading show", name="Pit")).text


async def test_a_distance_typed_into_a_form_is_checked_and_remembered(server):
    await server.map_out("Redcliff: keep, Legion, Enmity (Pit)\nPit: village")
    question = await server.gm.slash("worldtick")
    assert (
        "whole number"
        in (await server.gm.submit(await server.gm.press(question, "Another…"), "far")).text
    )
    preview = await server.gm.submit(await server.gm.press(question, "Another…"), "4")
    assert "marches on Pit" in (await server.gm.press(preview, "Apply")).public
    assert "Distance (Pit: 4)" in await server.notes()


async def test_an_answer_stands_until_it_is_withdrawn(server):
    gm = server.gm
    await server.map_out(WANT)
    question = await gm.press(await gm.slash("worldtick"), "Make it standing")
    report = await gm.press(await gm.press(question, "It is met this time"), "Apply")
    assert "All is quiet" in report.public
    assert (await gm.slash("worldtick")).title == "Preview of tick 2"
    await gm.press(await gm.slash("world standing"), "Withdraw 1")
    assert (await gm.slash("worldtick")).title == "Want: Oxmoor"


async def test_the_forecast_is_private_and_saves_nothing(server):
    await server.map_out("Pit: village, Dirt, Shrinking, Need (salt)")
    before = await server.export()
    forecast = await server.gm.slash("world forecast")
    assert forecast.private and forecast.text.index("In 2 ticks") < forecast.text.index(
        "ghost town"
    )
    assert await server.export() == before


async def test_the_report_goes_to_the_report_channel(server):
    news = server.guild.create_text_channel("news")
    await server.gm.slash("campaign setup", reports=news)
    await server.map_out(WANT)
    assert (await server.gm.slash("worldtick", auto=True)).private
    assert news.last_message.embeds[0].fields[0].name == "Oxmoor"


async def test_a_missing_permission_is_named_and_the_report_is_not_lost(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    await server.gm.slash(
        "campaign setup", reports=server.guild.create_text_channel("news", overwrites=denied)
    )
    await server.map_out(WANT)
    told = await server.gm.slash("worldtick", auto=True)
    assert told.private and "I need Embed Links in" in told.text
    assert "Prosperity: Moderate → Poor" in (await server.gm.press(told, "Post it here")).public


async def test_long_reports_are_split_and_long_menus_paged(server):
    names = [f"{n:02} {'Longname' * 7}" for n in range(30)]
    await server.map_out("\n".join(f'"{name}": town, Need (salt, iron, wool)' for name in names))
    report = await server.gm.slash("worldtick", auto=True)
    assert len(report.messages) > 2 and all(f"\n{name}\n" in report.public for name in names)
    assert len(await server.ash.complete("steading show", "name", "long")) == 25
    for page, person in (
        (await server.ash.slash("steading list"), server.bryn),
        (await server.gm.slash("steading add", name="Newt", size="town"), server.gm),
    ):
        text = page.text
        while "Next ▶" in page.buttons:
            page = await person.press(page, "Next ▶")
            text += page.text
        assert all(name in text for name in names)


async def test_places_stay_put_on_the_map_from_tick_to_tick(server):
    await server.map_out(REGION)
    [picture] = (await server.ash.slash("world map")).messages[0].attachments
    assert "Marrowgate" in picture.description
    chart = (await server.export())["chart"]
    await server.gm.slash("worldtick", auto=True)
    assert (await server.ash.slash("world map", around="Torsea")).title == "Around Torsea"
    assert (await server.export())["chart"] == chart != {}


async def test_a_slip_in_the_edit_form_saves_nothing_and_can_be_fixed(server):
    await server.map_out(WANT)
    slip = "Oxmoor: town, Rich, Need (salt, Market"
    refused = await server.gm.submit(await server.gm.slash("steading edit", name="Oxmoor"), slip)
    assert refused.private and await server.notes() == WANT + "\n"
    form = await server.gm.press(refused, "Fix it")
    assert form.form_text == slip
    assert (
        "Moderate → Rich"
        in (await server.gm.submit(form, "Oxmoor: town, Rich, Need (salt)")).public
    )


async def test_the_preview_doubts_a_misspelt_link_and_the_notes_can_be_edited(server):
    await server.map_out(WANT)
    preview = await server.gm.submit(await server.gm.slash("steading import"), "Pit: Trade (Oxmor)")
    assert "Did you mean Oxmoor?" in preview.text
    assert (await server.gm.press(preview, "Edit the notes")).form_text == "Pit: Trade (Oxmor)"


async def test_a_standing_answer_lapses_when_its_question_gets_other_options(server):
    gm = server.gm
    await server.map_out(f"{WANT}, Safe")
    question = await gm.press(await gm.slash("worldtick"), "Make it standing")
    await gm.press(await gm.press(question, "Lose Safe"), "Apply")
    await gm.slash("worldtick", auto=True)
    assert not (await gm.slash("world standing")).buttons
