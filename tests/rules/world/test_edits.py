"""Adding, editing, renaming, removing and importing steadings."""

import pytest

from rules.core import Refusal
from rules.state.campaign import Upload
from rules.state.steading import MAX_STEADINGS, MAX_TAGS, Tag
from rules.state.world import MAX_FOUNDINGS, MAX_REMEMBERED_NAMES
from rules.world import edits, happenings, unfinished
from rules.world.chronicle import history
from rules.world.imports import import_notes, plan_import
from rules.world.notation import write_notes
from rules.world.notes import read_notes
from rules.world.soundness import flaws
from tests.rules.world.region import Region

LINKED = (
    "Ash: Trade (pit), Oath (Pit), Enmity (Pit), Need (iron from Pit), Lost (salt to Pit), "
    "Distance (Pit: 2), Blocked (Pit), Attacking (Pit)"
)


def take_in(region, notes, keep_play=True):
    region.campaign = region.campaign.but(upload=Upload(token=1, text=notes))
    return region.do(import_notes, 1, region.world, plan_import(notes, region.world, keep_play))


def add(region, name, tags):
    return region.do(edits.add, edits.read_one(name, tags, None, region.world).steadings[0])


def test_a_rename_carries_every_link_along():
    region = Region(LINKED, "Pit: village, Rich")
    before = region["Ash"]
    region.edit("Pit", "Deep: village")
    assert region["Ash"] == before.replace("pit", "Deep").replace("Pit", "Deep")
    assert (list(region.world), region["Deep"]) == (["ash", "deep"], "Village, Rich")


def test_a_renamed_steading_keeps_its_history_and_its_place_on_the_map():
    region = Region("Pit: Dirt, Exodus").tick()
    region.do(edits.keep_chart, {"pit": (1, 2), "nowhere": (0, 0)})
    region.edit("Pit", "Deep: village")
    assert region.campaign.chart == {"deep": (1, 2)}
    assert history(region.campaign, region.world["deep"])[0][1].step == "collapse"


def test_a_rename_leaves_no_double_links_and_none_to_itself():
    region = Region("Ash: Trade (Pit, Deep)", "Pit: Trade (Deep)")
    region.edit("Pit", "Deep: town, Trade (Pit)")
    assert (region["Ash"], region["Deep"]) == ("Trade (Deep)", "")


def test_removing_a_steading_takes_its_links_but_not_the_needs_it_met():
    region = Region(LINKED, "Pit: town")
    region.do(edits.remove, "pit")
    assert (list(region.world), region["Ash"]) == (["ash"], "Need (iron), Lost (salt)")


def test_standing_answers_go_with_their_steading():
    region = Region("Pit: Need (wool)").tick("It is met this time", standing=True)
    region.do(edits.remove, "Pit")
    assert not region.campaign.standing


def test_a_place_links_up_when_it_is_added_however_it_was_spelt():
    region = Region("Ash: Need (iron), Trade (E\u0301LAN’S PIT)")
    add(region, "Élan's Pit", "village, Resource (Iron)")
    assert not region.tick().asked


@pytest.mark.parametrize(
    ("move", "advice"),
    [
        (lambda r: add(r, "ASH", "city"), "on the map already"),
        (lambda r: r.edit("Ash", "pit: town"), "on the map already"),
        (lambda r: r.edit("Ash", "Ash: town"), "changes nothing"),
        (lambda r: r.do(edits.edit, 1, "stale", r.world["ash"]), "changed while"),
        (lambda r: r.do(edits.remove, "Ashe"), "Did you mean Ash"),
        (lambda r: edits.new_name("Ash: village, Hidden"), "only the name"),
        (lambda r: r.do(edits.remove, "As"), "Did you mean Ash"),
        (lambda r: r.do(import_notes, 1, {}, plan_import("Tor: town", {})), "Import again"),
    ],
)
def test_edits_that_are_refused(move, advice):
    with pytest.raises(Refusal, match=advice):
        move(Region("Ash: town", "Pit: town"))


def test_importing_again_updates_and_reveals_nothing():
    region = Region("Ash: town", "Pit: Hidden")
    outcome = take_in(region, "ash: city\nPit: keep\nTor: town")
    assert (outcome.events[0].added, outcome.events[0].updated) == (1, 2)
    assert (len(region.world), region["Ash"], region["Pit"]) == (3, "City", "Keep, Hidden")


def test_importing_again_keeps_a_distance_unless_the_notes_give_it():
    region = Region("Ash: Distance (Pit: 2, Tor: 3)", "Pit: town", "Tor: town")
    take_in(region, "Ash: town\nTor: town, Distance (Ash: 5)")
    assert (region["Ash"], region["Tor"]) == ("Distance (Pit: 2)", "Distance (Ash: 5)")


def test_a_full_map_takes_a_rename_but_no_more_steadings():
    region = Region(*(f"Farm{n}: village" for n in range(MAX_STEADINGS)))
    region.edit("Farm1", "Ash: village")
    with pytest.raises(Refusal, match="500"):
        region.do(edits.add, region.world["ash"].but(name="Pit"))


def test_a_steading_that_is_past_its_limits_reads_back_but_gains_no_more():
    region = Region("Ash: town", "Pit: town")
    goods = tuple(Tag(kind="Exotic", text=f"{n:038}") for n in range(MAX_TAGS + 2))
    grown = region.world | {"ash": region.world["ash"].but(tags=goods)}
    region.campaign = region.campaign.but(steadings=grown)
    with pytest.raises(Refusal, match="at most 100 tags"):
        region.do(happenings.block, "Ash", "Pit")
    assert read_notes(write_notes(grown.values()), grown).steadings[0].tags == goods


@pytest.mark.parametrize("name", ["Pt. Royal", "Fort No. 9", "Graybark, Upper"])
def test_a_new_name_is_taken_as_it_is_typed(name):
    region = Region("Pit: keep, Market", "Ash: Trade (Pit)")
    region.edit("Pit", f"{name}: keep, Market")
    assert (region[name], region.world["ash"].tags[0].place) == ("Keep, Market", name)


def test_an_id_outlasts_a_rename_and_an_import_and_is_never_used_again():
    region = Region("Ash: town", "Pit: town")
    region.edit("Pit", "Deep: town")
    take_in(region, "Deep: city")
    assert region.world["deep"].id == 2
    region.do(edits.remove, "Deep")
    add(region, "Deep", "town")
    assert region.world["deep"].id == 3 and not list(flaws(region.campaign))


def test_unsound_worlds_are_found():
    campaign = Region("Ash: town", "Pit: town").campaign
    ash, pit = campaign.steadings.values()
    for changes in (
        {"steadings": {"tor": ash}},
        {"steadings": {"ash": ash, "pit": pit.but(id=ash.id)}},
        {"serial": 1},
        {"party_at": 9},
    ):
        assert len(list(flaws(campaign.but(**changes)))) == 1


def test_importing_again_keeps_what_play_has_added_unless_the_gm_drops_it():
    notes = "Ash: town, Need (iron), Foggy\nPit: town, Resource (iron)\nTor: town"
    region = Region(*notes.splitlines()).tick("More people")
    region.do(happenings.attack, "Ash", "Tor", None)
    region.do(happenings.block, "Ash", "Tor")
    played = region.campaign
    take_in(region, "Ash: town, Market")
    assert region["Ash"].endswith("Market, Trade (Pit), Attacking (Tor), Blocked (Tor)")
    take_in(region, "Ash: town, Attacking (Pit)")
    assert region["Ash"].endswith("Attacking (Pit), Trade (Pit), Blocked (Tor)")
    region.campaign = played
    take_in(region, "Ash: town, Market", keep_play=False)
    assert [tag.kind for tag in region.world["ash"].tags] == ["Market"]


def test_an_import_that_is_silent_keeps_the_note():
    region = Region("Ash: town")
    region.do(edits.store, [region.world["ash"].but(note="The mayor lies")])
    take_in(region, "Ash: city")
    assert region.world["ash"].note == "The mayor lies"


def test_only_positions_that_can_be_stored_are_kept():
    region = Region("Ash: town", "Pit: town", "Tor: town")
    region.do(edits.keep_chart, {"ash": (1e6 + 1, 0), "pit": (float("nan"), 0), "tor": (1, 1)})
    assert region.campaign.chart == {"tor": (1, 1)}


def test_former_names_and_unfinished_steadings_are_bounded():
    region = Region("P0: town", "Lair: town, Hidden")
    region.do(edits.remove, "Lair")
    for n in range(MAX_REMEMBERED_NAMES + 1):
        old = region.world[f"p{n}"]
        region.do(edits.edit, old.id, edits.version(old), old.but(name=f"P{n + 1}"))
    assert len(region.campaign.former_names) == MAX_REMEMBERED_NAMES
    assert region.campaign.former_names[0].name == "Lair", "a hidden name is the last to go"
    for n in range(MAX_FOUNDINGS):
        region.do(unfinished.begin, n, f"New {n}", None)
    with pytest.raises(Refusal, match="finish or discard New 0"):
        region.do(unfinished.begin, 99, "One more", None)
    region.do(unfinished.begin, 99, "new 3", None)
    assert region.campaign.foundings[-1].name == "New 3"
