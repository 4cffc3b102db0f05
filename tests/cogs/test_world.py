"""Steadings and the world tick, through the real bot."""

import re
import sys
from importlib.resources import files
from random import Random
from unittest.mock import Mock

import discord
import pytest

from tests.table import text_of

REGION = files("bot.demo").joinpath("region.txt").read_text("utf-8")
WANT = "Oxmoor: town, Moderate, Steady, Watch, Need (salt)"


async def test_a_steading_is_added_shown_edited_listed_and_removed(server):
    gm = server.gm
    await gm.slash(
        "steading add", name="Irongate", size="keep", tags="Poor, Guard, Trade (Graybark)"
    )
    slip = await gm.slash("steading add", name="Graybark", tags="Welthy, Resource (timber)")
    assert slip.private and "Wealthy" in slip.text and "Nothing was saved" in slip.text
    assert "Welthy, Resource (timber)" in slip.text
    added = await gm.slash("steading add", name="Graybark", tags="Resource (timber)")
    assert added.private and "town" in added.text
    assert "timber" in (await gm.press(added, "Show the players")).public
    assert "already" in (await gm.slash("steading add", name="GRAYBARK", tags="Poor")).text
    form = await gm.slash("steading edit", name="gray")
    assert form.form["tags"]["value"] == "town, Moderate, Steady, Watch, Resource (timber)"
    await server.restart()
    await gm.submit(form, name="Greybark", tags="village, Poor, Steady, Militia")
    shown = await server.ash.slash("steading show", name="irongate")
    assert "Trade (Greybark)" in shown.public and "paid force" in shown.public
    assert "Greybark" in (await server.ash.slash("steading list")).public
    await gm.slash("steading remove", name="Greybark")
    assert await server.notes() == "Irongate: keep, Poor, Shrinking, Guard\n"


async def test_a_refused_form_gives_back_what_was_typed(server):
    await server.map_out(WANT)
    first, second = [await server.gm.slash("steading edit", name="Oxmoor") for _ in range(2)]
    refused = await server.gm.submit(first, tags="town, Poor, Rich", note="my long notes")
    assert refused.private and "my long notes" in refused.text
    await server.gm.slash("world distance", steading="Oxmoor", other="Oxmoor", rations=1)
    await server.gm.slash("worldtick", auto=True)
    ticked = await server.notes()
    stale = await server.gm.submit(second, tags="town, Foggy")
    assert "changed while the form was open" in stale.text and "town, Foggy" in stale.text
    assert stale.buttons == ["Edit it as it is now"]
    assert "changed while" in (await server.gm.press(refused, "Fix it")).text
    assert await server.notes() == ticked


async def test_notes_are_previewed_and_importing_again_makes_no_duplicates(server):
    notes = "## Oxmoor (town)\r\n- Welthy\r\n- Need: salt\r\n\r\nPit: village, Poor\r\n"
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
        "village, Poor, Steady, None, Resource (amber), Oath (Oxmoor), Safe, Need (food)"
        in step.text
    )


async def test_a_question_that_comes_twice_shows_the_first_answer(server):
    await server.map_out(WANT)
    first = await server.gm.slash("steading add", name="Newt", size="town")
    assert "So far" not in first.text
    second = await server.gm.press(first, "Oxmoor")
    assert "Trade (Oxmoor)\n\nWhom does it trade with?" in second.text


async def test_an_unprepared_village_takes_one_press(server):
    rolled = await server.gm.press(
        await server.gm.slash("steading add", name="Newt"), "Roll it all"
    )
    assert rolled.private and "village" in rolled.text and "Resource" in await server.notes()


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
    assert "Prosperity: Poor → Moderate" in report.public and "map.png" in report.public
    assert report.public.index("ghost town") < report.public.index("Prosperity: Poor → Moderate")
    assert "Tick 1\n" in (await server.ash.slash("steading show", name="Applecross")).public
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
    assert "Attacking Pit" in (await server.gm.press(preview, "Apply")).public
    assert "Distance (Pit: 4)" in await server.notes()


async def test_an_answer_stands_until_it_is_withdrawn(server):
    gm = server.gm
    await server.map_out(WANT)
    question = await gm.slash("worldtick")
    assert "A standing answer is reused at later ticks." in question.text
    question = await gm.press(question, "Make it standing")
    report = await gm.press(await gm.press(question, "It is met this time"), "Apply")
    assert "All is quiet" in report.public
    assert (await gm.slash("worldtick")).title == "Preview of tick 2"
    await gm.press(await gm.slash("world standing"), "1. Oxmoor")
    assert (await gm.slash("worldtick")).title == "Want: Oxmoor"


async def test_the_forecast_is_private_and_saves_nothing(server):
    await server.map_out("Pit: village, Dirt, Shrinking, Besieged (orcs: legion)")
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
    slip = "town, Rich, Need (salt, Market"
    refused = await server.gm.submit(
        await server.gm.slash("steading edit", name="Oxmoor"), tags=slip
    )
    assert refused.private and await server.notes() == WANT + "\n"
    form = await server.gm.press(refused, "Fix it")
    assert form.form["tags"]["value"] == slip
    assert "Moderate → Rich" in (await server.gm.submit(form, tags="town, Rich, Need (salt)")).text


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


async def test_removing_twice_does_not_remove_a_longer_name(server):
    await server.map_out("Mill: village\nMillhaven: town")
    await server.gm.slash("steading remove", name="Mill")
    assert "Did you mean Millhaven" in (await server.gm.slash("steading remove", name="Mill")).text
    assert (await server.notes()).startswith("Millhaven")


@pytest.mark.parametrize("then", ["Oakford", "Oak"])
async def test_an_old_fix_it_never_finds_another_steading(server, then):
    gm = server.gm
    await server.map_out("Oak: village")
    refused = await gm.submit(await gm.slash("steading edit", name="Oak"), tags="Poor, Rich")
    await gm.slash("steading remove", name="Oak")
    await gm.slash("steading add", name=then, tags="village")
    assert "no longer on the map" in (await gm.press(refused, "Fix it")).text


async def test_an_old_apply_does_not_apply_a_later_tick(server):
    gm = server.gm
    await server.map_out("Pit: town")
    first, second = [await gm.slash("worldtick") for _ in range(2)]
    await gm.press(second, "Apply")
    assert (await gm.slash("worldtick")).title == "Preview of tick 2"
    assert "That tick is over" in (await gm.press(first, "Apply")).text
    assert list((await server.export())["chronicle"]) == ["1"]


async def test_an_old_import_does_not_wipe_a_tick(server):
    gm = server.gm
    await server.map_out(WANT)
    preview = await gm.submit(await gm.slash("steading import"), f"{WANT}, Foggy")
    await gm.press(await gm.press(await gm.slash("worldtick"), "Lose population"), "Apply")
    again = await gm.press(preview, "Import")
    assert "nothing was imported" in again.text and "Shrinking → Steady" in again.text
    assert "Shrinking" in await server.notes()
    await gm.press(again, "Import")
    assert await server.notes() == f"{WANT}, Foggy\n"


async def test_the_preview_says_what_is_kept_from_play_and_can_drop_it(server):
    gm = server.gm
    await server.map_out("Ash: town\nPit: town")
    await gm.slash("world block", steading="Ash", other="Pit")
    preview = await gm.submit(await gm.slash("steading import"), "Ash: city")
    assert "Keeps from play: Blocked (Pit)" in preview.text
    await gm.press(preview, "Import, dropping what play added")
    assert "Blocked" not in await server.notes()


async def test_two_steadings_can_be_in_the_making_at_once(server):
    gm = server.gm
    first = await gm.press(await gm.slash("steading add", name="Newt"), "Keep")
    second = await gm.slash("steading add", name="Eft")
    assert (await gm.slash("steading add", name="newt")).text == first.text
    assert "keep" in (await gm.press(first, "Roll the rest")).text
    await gm.press(second, "Discard")
    assert [line.partition(":")[0] for line in (await server.notes()).splitlines()] == ["Newt"]


async def test_undo_is_promised_only_while_it_would_take_the_tick_back(server):
    gm = server.gm
    await server.map_out(WANT)
    assert "/undo" in (await gm.slash("worldtick", auto=True)).text
    assert "/undo" in (await gm.slash("world report")).text
    await gm.slash("steading add", name="Pit", tags="village")
    assert "/undo" not in (await gm.slash("world report")).text


async def test_a_huge_report_is_a_summary_and_a_file(server):
    goods = ", ".join(f"good {n}" for n in range(23))
    names = [f"Place {n:03}" for n in range(120)]
    await server.map_out(
        "\n".join(
            [f"Hub: city, Resource ({goods})", *(f"{n}: town, Need ({goods})" for n in names)]
        )
    )
    await server.gm.slash("travel", to="Place 099")
    seen = await server.gm.slash("worldtick", auto=True)
    summary, file = [m for m in seen.messages if not m.flags.ephemeral]
    assert summary.embeds[0].fields[0].name == "Place 099 · the party is here"
    with server.env.time_context():
        text = (await file.attachments[0].read()).decode()
    assert all(f"{name}\n" in text for name in names)


async def test_the_forecast_has_all_that_the_tick_would_do_with_the_biggest_first(server):
    gm = server.gm
    await server.map_out("Ash: town, Trade (Pit)\nPit: town, Resource (iron)\nTor: town")
    await gm.slash("world block", steading="Ash", other="Pit")
    await gm.slash("world capture", steading="Pit", resource="iron", by="Tor")
    forecast = (await gm.slash("world forecast", ticks=1)).text
    await gm.slash("worldtick", auto=True)
    changes = (await server.export())["chronicle"]["1"]
    assert {change["steading"] for change in changes} == {"Ash", "Pit", "Tor"}
    changes.sort(key=lambda change: forecast.index(change["story"]))
    # Without a blank line, Markdown can run a story into the quote above it.
    assert all(f"\n\n{change['story']}" in forecast for change in changes[1:])
    assert changes == sorted(changes, key=lambda change: -change["weight"])


async def test_hooks_are_for_the_gm_alone(server):
    await server.map_out("Pit: village, Need (adventurers)")
    for seen in (
        await server.gm.slash("world forecast"),
        await server.gm.slash("worldtick", auto=True),
    ):
        assert "no steading can supply" in seen.text and "can supply" not in seen.public


async def test_a_near_miss_for_a_hidden_name_is_private_until_the_gm_says_otherwise(server):
    await server.map_out("Underhollow: village, Hidden")
    added = await server.gm.slash("steading add", name="Pit", tags="village, Trade (Underholow)")
    assert added.private and "Did you mean Underhollow?" in added.text
    for command, options in ("steading show", {"name": "Pit"}), ("steading list", {}), ("log", {}):
        assert "Underh" not in (await server.ash.slash(command, **options)).text
    await server.gm.press(added, "Underholow is another place")
    assert "Underholow" in (await server.ash.slash("steading show", name="Pit")).public


async def test_a_place_that_is_hidden_and_renamed_stays_out_of_the_log_and_the_news(server):
    gm = server.gm
    await server.map_out("Zzyzx: village, Resource (iron)\nTorsea: city, Need (iron)")
    await gm.slash("world distance", steading="Torsea", other="Zzyzx", rations=2)
    await gm.slash("worldtick", auto=True)
    await gm.submit(await gm.slash("steading edit", name="Zzyzx"), tags="village, Hidden")
    await gm.submit(await gm.slash("steading edit", name="Zzyzx"), name="Qqq")
    for seen in (
        (await server.ash.slash("log")).text,
        (await server.ash.slash("steading show", name="Torsea")).text,
        (await gm.slash("world report")).public,
    ):
        assert "an unknown place" in seen and "Zzyzx" not in seen and "Qqq" not in seen


async def test_a_note_is_for_the_gm_alone(server):
    gm = server.gm
    await server.map_out(WANT)
    await gm.submit(await gm.slash("steading edit", name="Oxmoor"), note="Odo is\na vampire")
    shown = await gm.slash("steading show", name="Oxmoor")
    assert shown.private and "Odo is\na vampire" in shown.text
    assert await server.notes() == f"{WANT} // Odo is // a vampire\n"
    for seen in (
        (await gm.press(shown, "Post the players' view")).public,
        (await server.ash.slash("steading show", name="Oxmoor")).text,
        (await gm.slash("steading list")).public,
    ):
        assert "Oxmoor" in seen and "vampire" not in seen


async def test_only_a_block_that_ends_trade_says_so_and_besiegers_are_suggested(server):
    gm = server.gm
    await server.map_out("Ash: town, Trade (Pit)\nPit: town, Besieged (the Horde)\nTor: town")
    assert "Trade" in (await gm.slash("world block", steading="Pit", other="Ash")).public
    assert "Trade" not in (await gm.slash("world block", steading="Pit", other="Tor")).public
    assert await gm.complete("world peace", "other", steading="Pit") == ["the Horde"]
    assert await gm.complete("world attack", "attacker", "hor") == ["the Horde"]


async def test_a_region_is_rolled_previewed_with_its_map_and_put_on_the_map(server):
    gm, chance = server.gm, Random(1)
    faces = [chance.randint(1, 6) for _ in range(2000)]
    preview = await gm.slash("world roll", steadings=6, rolling=faces)
    assert preview.private and "map.png" in preview.text
    assert "None yet" in (await gm.slash("steading list")).text
    preview = await gm.press(preview, "Roll again", rolling=faces[::-1])
    assert "Resource (" in preview.text and "Distance (" not in preview.text
    done = await gm.press(preview, "Put it on the map")
    assert done.title == "Steadings: 6 added, 0 updated" and "/travel" in done.text
    names = [line.partition(":")[0] for line in (await server.notes()).splitlines()]
    assert sorted(field.name for field in preview.embeds[0].fields) == sorted(names)
    await gm.slash("travel", to=names[0])
    assert "ration" in (await gm.slash("travel", to=names[5])).title


async def test_the_party_travels_and_the_map_and_the_report_follow_it(server):
    ash = server.ash
    await server.map_out(
        "Ash: town, Distance (Pit: 1), Need (salt)\nPit: town, Distance (Tor: 2), Need (salt)\n"
        "Tor: town\nRuin: village, Dirt, Exodus"
    )
    assert (await ash.slash("travel", to="Ash")).title == "The party is at Ash"
    trip = await ash.slash("travel", to="tor")
    assert "3 rations" in trip.title and "By way of Pit" in trip.public and not trip.buttons
    report = await server.gm.slash("worldtick", auto=True)
    [news] = [m.embeds[0] for m in report.messages if not m.flags.ephemeral]
    assert "quiet at Tor" in news.description and "The party is at Tor." in report.public
    assert [field.name.split()[0] for field in news.fields] == ["Pit", "Ash", "Ruin"]
    await server.gm.slash("world block", steading="Ash", other="Pit")
    trip = await ash.slash("travel", to="Ash")
    assert "Pit and Ash is blocked" in trip.public and trip.buttons == ["Perilous Journey"]


async def test_without_graphviz_only_the_map_is_missing(server, monkeypatch):
    async def in_this_process(guild, work, *args):
        return work(*args)

    monkeypatch.setattr("cogs.world.maps.run_in_worker", in_this_process)
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    monkeypatch.delitem(sys.modules, "cogs.atlas.layout", raising=False)
    preview = await server.gm.slash("world roll", steadings=4)
    assert "Distance (" in preview.text
    await server.gm.press(preview, "Put it on the map")
    assert "pygraphviz" in (await server.ash.slash("world map")).text
    report = await server.gm.slash("worldtick", auto=True)
    assert "News of the world" in report.public and "map.png" not in report.text + preview.text


async def choir(server):
    await server.map_out("Marrowgate: town\nIrongate: keep")
    developments = "bells => Marrowgate: -Prosperity; dykes => Irongate: Blight (the sea)"
    await server.gm.slash("threat add", name="Choir", goal="Flood", developments=developments)
    await server.gm.slash("threat advance", name="Choir")


async def test_a_threats_change_is_foreseen_put_off_and_then_kept(server):
    gm = server.gm
    await choir(server)
    forecast = (await gm.slash("world forecast", ticks=2)).text
    assert forecast.index("Moderate → Poor") < forecast.index("In 2") < forecast.index("the sea")
    assert "**Choir:** bells\n\n" in forecast and "In 2 ticks\n**Choir:** dykes" in forecast
    shown = await gm.slash("steading show", name="Marrowgate")
    assert shown.private and "Choir" in shown.text
    await gm.press(await gm.press(await gm.slash("worldtick"), "Put it off"), "Apply")
    assert "Marrowgate: town, Moderate" in await server.notes()
    report = await gm.press(await gm.press(await gm.slash("worldtick"), "Keep it"), "Apply")
    assert "Moderate → Poor" in report.public
    assert (await gm.slash("worldtick")).title == "Preview of tick 3"
    await gm.press(shown, "Post the players' view")
    await server.ash.slash("log")
    assert not any("Choir" in text_of(m) for m in server.channel.history(viewer=server.ash.actor))


async def test_a_dropped_change_is_gone_until_its_tick_is_undone(server):
    gm = server.gm
    await choir(server)
    await gm.press(await gm.press(await gm.slash("worldtick"), "Drop it"), "Apply")
    assert "Poor" not in (await gm.slash("world forecast", ticks=1)).text
    await gm.slash("undo")
    assert "Moderate → Poor" in (await gm.slash("world forecast", ticks=1)).text


async def test_a_report_that_a_private_thread_refuses_gets_the_advice_for_that(server, monkeypatch):
    async def refuse(*args, **kwargs):
        raise discord.Forbidden(Mock(status=403), {"code": 50001, "message": "Missing Access"})

    await server.map_out(WANT)
    news = server.guild.create_text_channel("news")
    await server.gm.slash("campaign setup", reports=news)
    monkeypatch.setattr(server.env.bot, "get_channel", lambda channel: None)
    monkeypatch.setattr(discord.PartialMessageable, "send", refuse)
    told = await server.gm.slash("worldtick", auto=True)
    assert "private thread" in told.text and "Embed Links" not in told.text


@pytest.mark.parametrize("others", [0, 1, 200])
async def test_a_conflict_leaves_the_rest_importable_and_its_text_to_mend(server, others):
    gm = server.gm
    notes = "".join(f"Farm {n}: village, Poor, Steady, Militia\n" for n in range(others))
    notes += "Pit: town, Poor, Rich, Market // The mayor lies"
    seen = await gm.slash("steading import", file=("n.txt", notes.encode()))
    assert "Left out for a conflict: 1" in seen.text and ("Import" in seen.buttons) == bool(others)
    if others:
        form = await gm.press(await gm.press(seen, "Import"), "Mend what was left out")
    else:
        form = await gm.press(seen, "Edit the notes")
    preview = await gm.submit(form, re.sub("(?i)poor[,;] ", "", form.form_text))
    assert "Private note: The mayor lies" in preview.text
    await gm.press(preview, "Import")
    lines = (await server.notes()).splitlines()
    assert lines[others:] == ["Pit: town, Rich, Steady, Watch, Market // The mayor lies"]


async def test_conflicts_that_fit_no_form_come_back_as_a_file(server):
    notes = "".join(f"Farm {n}: village, Poor, Rich\n" for n in range(200))
    seen = await server.gm.slash("steading import", file=("n.txt", notes.encode()))
    assert seen.private and (await server.read(seen)).decode().count("Farm") == 200


async def test_the_gm_sees_a_places_npcs_and_downtime_names_those_in_play(table):
    gm = table.gm
    await table.map_out("Pit: town, Market, Besieged (orcs)\nTor: town")
    await gm.slash("npc add", name="Odo", place="Pit", in_play=True)
    await gm.slash("npc add", name="Spy", place="Pit")
    await gm.slash("npc add", name="Una", place="Tor")
    shown = await gm.slash("steading show", name="Pit")
    assert shown.private and "- Odo\n- Spy" in shown.text and "Una" not in shown.text
    assert "Spy" not in (await gm.press(shown, "Post the players' view")).public
    await table.ash.slash("travel", to="Pit")
    downtime = (await gm.slash("downtime")).public
    assert all(words in downtime for words in ("Odo", "market", "under siege"))
    assert "Spy" not in downtime


async def test_a_perilous_way_leads_to_the_journeys_roll(table):
    await table.map_out("Pit: town, Blocked (Tor)\nTor: town")
    await table.ash.slash("travel", to="Pit")
    trip = await table.ash.slash("travel", to="Tor")
    assert "Perilous Journey" in (await table.ash.press(trip, "Perilous Journey")).public


async def test_downtime_ends_when_the_party_travels_on(table):
    await table.map_out("Oak: village, Distance (Elm: 1)\nElm: village")
    await table.ash.slash("travel", to="Oak")
    await table.ash.slash("downtime")
    await table.ash.slash("travel", to="Elm")
    assert (await table.ash.slash("downtime")).title == "The party enjoys Downtime"


async def test_one_press_reveals_a_hidden_place_but_not_its_secret_tags(server):
    await server.map_out("Lair: keep, Hidden, Blight (rats) (GM only), Market\nPit: village")
    assert "Lair (hidden)" in (await server.gm.slash("steading list")).text
    shown = await server.gm.slash("steading show", name="Lair")
    revealed = await server.gm.press(shown, "Reveal it")
    assert revealed.private and "Show the players" in revealed.buttons
    seen = await server.ash.slash("steading show", name="Lair")
    assert "Market" in seen.public and "rats" not in seen.text and not seen.buttons


async def test_the_line_above_a_view_carries_its_result_and_no_secret(server):
    await server.map_out("Lair: keep, Hidden, Need (salt)\nPit: village, Need (iron)")
    await server.gm.slash("travel", to="Lair")
    assert (await server.ash.slash("steading show", name="Pit")).line == (
        "Pit: village, Poor, Steady, Militia"
    )
    assert (await server.ash.slash("steading list")).line == "Steadings on the map: 1"
    assert "The party is at Lair" in (await server.gm.slash("world map")).line
    assert "Lair" not in (await server.ash.slash("world map")).text
