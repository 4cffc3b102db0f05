import io
import math
import pickle
import subprocess
import sys
import unicodedata
from itertools import combinations, permutations

import pytest
from PIL import Image

from cogs.atlas import draw, legend, painting
from cogs.atlas.layout import CELL, REACH, lay_out, pull_in_far_places
from cogs.atlas.pen import font
from cogs.atlas.routes import Ground
from cogs.atlas.view import NEARBY, Place, links_of, view_of
from rules.state.steading import Size, Steading, Tag, world_of
from rules.state.world import WorldState


def town(name, *tags, size="town", **links):
    tags += tuple(Tag(kind=kind, place=place) for kind, place in links.items())
    return Steading(
        name=name, size=size, prosperity="poor", population="steady", defenses="watch", tags=tags
    )


def distance(place, rations):
    return Tag(kind="Distance", place=place, rations=rations)


def realm(count):
    return world_of(town(f"P{n}", Trade=f"P{n + 1}", Oath=f"P{n // 4}") for n in range(count))


def laid(world, chart=()):
    return lay_out(world, links_of(world), dict(chart))


def seen(world, chart=(), changed=(), around=None):
    return view_of(world, links_of(world), laid(world, chart), "Coast", changed, around)


def test_a_map_says_when_it_leaves_links_out():
    trade = [Tag(kind="Trade", place=f"P{n}") for n in range(21)]
    world = world_of(town(f"P{n}", *trade) for n in range(21))
    assert seen(world).extent == "21 steadings, with 200 of their 210 links"


def closest(spots):
    gaps = (a - b for a, b in combinations(spots, 2))
    return min(max(abs(gap.real), abs(gap.imag)) for gap in gaps)


def test_a_lone_steading_makes_a_picture_that_a_worker_can_send_back():
    picture = pickle.loads(pickle.dumps(draw(world_of([town("Pit")]), {}, title="Coast")))
    assert Image.open(io.BytesIO(picture.png)).format == "PNG"
    assert (picture.shown, list(picture.chart)) == (1, ["pit"])
    assert picture.alt == "Map: Coast. 1 steading. Pit: town, poor, defenses watch."


@pytest.mark.parametrize(("near", "far"), [(1, 5), (5, 1)])
def test_where_two_ends_disagree_the_map_shows_the_distance_that_a_tick_counts(near, far):
    world = world_of([town("Ash", distance("Pit", near)), town("Pit", distance("Ash", far))])
    assert links_of(world)["ash", "pit"].rations == 1


def test_importing_the_atlas_loads_no_drawing_library():
    check = "import sys, cogs.atlas; sys.exit('PIL' in sys.modules or 'pygraphviz' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_the_same_world_gives_the_same_picture_in_any_order_and_from_its_chart():
    world = realm(6)
    first = draw(world, {}, title="Coast")
    assert draw(dict(reversed(world.items())), {}, title="Coast") == first
    assert draw(world, first.chart, title="Coast") == first


def test_places_stay_put_when_links_and_sizes_change():
    chart = laid(realm(8))
    later = realm(9) | {"p0": town("P0", distance("P7", 9), size="city", Attacking="P7")}
    assert laid(later, chart).items() > chart.items()


def test_a_map_that_grows_one_steading_at_a_time_neither_shifts_nor_overlaps():
    chart = {}
    for count in range(1, 16):
        before, chart = chart, laid(realm(count), chart)
        assert chart.items() > before.items()
    assert closest(chart.values()) >= CELL


@pytest.mark.parametrize("world", [realm(30), world_of(town(f"P{n}") for n in range(30))])
def test_places_do_not_overlap(world):
    assert closest(laid(world).values()) >= CELL


def test_two_places_charted_on_the_same_ground_are_parted():
    chart = laid(realm(2), {"p0": 0j, "p1": 0j})
    assert chart["p0"] == 0
    assert closest(chart.values()) >= CELL


def test_lengths_follow_distances():
    hub = town("Hub", distance("Near", 1), distance("Mid", 3), distance("Far", 8))
    chart = draw(world_of([hub, *map(town, ["Near", "Mid", "Far"])]), {}, title="Coast").chart
    near, mid, far = (math.dist(chart["hub"], chart[key]) for key in ("near", "mid", "far"))
    assert near * 1.5 < mid < far / 1.2


def test_unseen_places_in_the_chart_leave_no_trace():
    known = realm(4) | {"p0": town("P0", Trade="Lair")}
    chart = draw(known | {"lair": town("Lair").but(hidden=True)}, {}, title="Coast").chart
    knowing = draw(known, chart, title="Coast", changed=["lair"])
    innocent = draw(known, {key: chart[key] for key in known}, title="Coast")
    assert (knowing.png, knowing.alt) == (innocent.png, innocent.alt)
    assert knowing.chart == chart


def test_a_new_place_on_the_players_map_keeps_off_hidden_ground():
    chart = laid(realm(3))
    hidden = {"lair": laid(realm(4), chart)["p3"]}
    assert closest(laid(realm(4), chart | hidden).values()) >= CELL


@pytest.mark.parametrize(
    "name", ["W" * 60, "Щ ж" * 20, "The Free City of Saint Aldebrand " + "i" * 27]
)
def test_a_long_name_is_whole_and_within_its_cell(name):
    steading = town(name, Tag(kind="Besieged", text="the dread host " * 13), size="city")
    site = painting.site_of(Place(steading, 0j, changed=False, surrounded=True))
    assert "".join(site.name.lines).replace(" ", "") == name.replace(" ", "")
    footprint = site.footprint
    assert (
        max(footprint.half.real * 2, footprint.radius + (footprint.label + footprint.half).imag)
        <= CELL * painting.UNIT
    )


def test_names_are_not_markup():
    names = ["Bob\\", "<b>", '"', "\\N", "hub", "0"]
    picture = draw(world_of(town(name, Trade="<b>") for name in names), {}, title="<i>\n")
    assert picture.shown == len(picture.chart) == len(names)
    assert all(f"{name}: town" in picture.alt for name in names)


@pytest.mark.parametrize("italic", [False, True])
def test_the_font_spells_latin_greek_and_cyrillic(italic):
    face = font(12, italic)
    missing = bytes(face.getmask("\U0010fffd"))
    letters = [
        letter
        for letter in map(chr, range(0x2000))
        if letter.isalpha() and unicodedata.name(letter, "").startswith(("LATIN", "GREEK", "CYRIL"))
    ]
    assert len(letters) > 1500
    assert [letter for letter in letters if bytes(face.getmask(letter)) == missing] == []


def test_every_sign_changes_the_picture():
    kinds = ["Trade", "Oath", "Enmity", "Attacking", "Blocked"]
    worlds = [[town("A", **{kind: "B"}), town("B")] for kind in kinds]
    worlds += [[town("A"), town("B", Oath="A")], [town("A", Trade="B", Oath="B"), town("B")]]
    worlds += [[town("A", tag), town("B")] for tag in (distance("B", 2), Tag(kind="Besieged"))]
    worlds += [[town("A").but(hidden=True), town("B")]]
    worlds += [[town("A", size=size), town("B")] for size in Size]
    chart = {"a": (0, 0), "b": (1.5, 0)}
    pictures = {draw(world_of(world), chart, title="Coast").png for world in worlds}
    pictures.add(draw(world_of(worlds[0]), chart, title="Coast", changed=["a"]).png)
    assert len(pictures) == len(worlds) + 1


def test_a_road_bends_around_a_place_in_its_way():
    world = world_of([town("A", Trade="C"), town("B"), town("C")])
    view = seen(world, {"a": 0j, "b": 1.3 + 0j, "c": 2.6 + 0j})
    sites = {key: painting.site_of(place) for key, place in view.places.items()}
    [road] = painting.roads_of(view, sites, Ground(site.footprint for site in sites.values()))
    assert not any(map(sites["b"].footprint.covers, road.route.path()))


def test_two_that_attack_each_other_are_not_surrounded():
    clash = [town(a, Attacking=b) for a, b in permutations("AB")]
    view = seen(world_of([*clash, town("C", Attacking="D"), town("D")]))
    assert [key for key, place in view.places.items() if place.surrounded] == ["d"]


def test_the_legend_has_only_what_is_in_the_picture():
    view = seen(world_of([town("A", Trade="B"), town("B")]), changed=["a"])
    words = [entry.words for row in legend.rows_of(view, {"Trade"}, 900) for entry in row]
    assert words == ["town", "poor", "watch", "trade", "changed this tick"]


def test_alt_text_keeps_the_war_when_it_must_be_cut():
    view = seen(realm(40) | {"p9": town("P9", Attacking="P8")})
    assert 900 < len(view.alt) <= 1024
    assert "P9 attacks P8." in view.alt


def test_a_large_world_is_shown_around_a_changed_steading():
    picture = draw(realm(120), {}, title="Coast", changed=["p77"])
    assert f"Part of the map, around P77: {picture.shown} of 120 steadings" in picture.alt
    assert 3 < picture.shown <= 50
    assert len(picture.chart) == 120


def test_a_view_draws_in_a_far_partner_and_leaves_out_a_far_stranger():
    world = world_of([town("A", Trade="B"), town("B"), town("C")])
    view = pull_in_far_places(seen(world, {"a": 0j, "b": 30j, "c": 30 + 0j}, around="a"))
    assert {key: place.spot for key, place in view.places.items()} == {"a": 0, "b": NEARBY * 1j}


def test_the_party_is_marked_and_a_large_map_centres_on_it():
    world = realm(3)
    plain, marked = (draw(world, {}, title="Coast", party=party) for party in (None, "p1"))
    assert "The party is at P1." in marked.alt and marked.png != plain.png
    large = realm(60)
    assert view_of(large, links_of(large), laid(large), "Coast", (), None, "p41").around == "p41"


@pytest.mark.parametrize("far", [1_000_000, REACH])
def test_positions_from_an_edited_export_give_a_map_that_can_be_stored(far):
    world = realm(4)
    picture = draw(world, {"p0": (far, 0), "p1": (0, -far)}, title="Coast")
    assert WorldState(steadings=world, chart=picture.chart).chart.keys() == world.keys()
