import random

import pytest

from rules.core import Refusal
from rules.engine.book import core_book
from rules.state.npc import NpcCondition
from rules.table.events import NpcChanged
from rules.table.items import add_item, book_items, give_item, items_of, remove_item, use_item
from rules.table.wealth import wealth_of
from rules.upkeep import flaws
from tests.rules.table.scene import Scene

WORDS = "Axe é ² d8 d0 9d999 + - 3 0 100 uses armor dmg # #x ( ) : , b[2d6] STR · \u200b \ufdfa"


def add(scene, typed, pc="Ash"):
    return scene.play(add_item, pc, typed, False, None)


@pytest.mark.parametrize(
    ("tier", "name", "fewest", "most"),
    [
        (0, "Broke", 0, 3),
        (1, "Poor", 4, 9),
        (2, "Modest", 10, 17),
        (3, "Comfortable", 18, 27),
        (4, "Rich", 28, 39),
        (5, "Aristocratic", 40, 999),
    ],
)
def test_wealth(tier, name, fewest, most):
    assert wealth_of(fewest) == wealth_of(most) == (tier, name)


@pytest.mark.parametrize(
    ("typed", "name", "damage", "tags", "armor", "uses"),
    [
        ("Gutter d8 piercing", "Gutter", "d8", ("piercing",), 0, ""),
        ("Gutter (1d8 + 1 dmg, #Piercing)", "Gutter", "1d8+1", ("piercing",), 0, ""),
        ("Gutter #precise D8", "Gutter", "d8", ("precise",), 0, ""),
        ("Dagger +1: d4+1", "Dagger +1", "d4+1", (), 0, ""),
        ("Twins b[2d6]", "Twins", "b[2d6]", (), 0, ""),
        ("Pin 1 damage", "Pin", "1", (), 0, ""),
        ("Longsword d10", "Longsword", "d10", (), 0, ""),
        ("Buckler armor 1", "Buckler", None, (), 1, ""),
        ("Buckler, 1 armour", "Buckler", None, (), 1, ""),
        ("Leather armor: armor 1", "Leather armor", None, (), 1, ""),
        ("Leather armor 1 armor", "Leather armor", None, (), 1, ""),
        ("Ghost armor 3 uses", "Ghost armor", None, (), 0, "3"),
        ("Ward armor 2 uses 3", "Ward", None, (), 2, "3"),
        ("Smoke bombs 3 uses", "Smoke bombs", None, (), 0, "3"),
        ("Bombs 2 uses d10 area", "Bombs", "d10", ("area",), 0, "2"),
        ("Rope, 50 feet", "Rope, 50 feet", None, (), 0, ""),
        ("Key #3", "Key #3", None, (), 0, ""),
        ("Sword", "Sword", None, (), 0, ""),
        ("Bag", "Bag", None, (), 0, ""),
        ("Light", "Light", None, (), 0, ""),
        ("  light  ARMOR", "Light armor", None, (), 1, ""),
    ],
)
def test_a_line_is_split_into_a_name_and_numbers(typed, name, damage, tags, armor, uses):
    scene = Scene()
    add(scene, typed)
    [(_, held, entry)] = scene.sheet("Ash").entries()
    weapon = (entry.weapon.damage, entry.weapon.tags) if entry.weapon else (None, ())
    assert (held.name, *weapon, entry.armor, entry.uses) == (name, damage, tags, armor, uses)


def test_an_item_never_passes_for_the_entry_whose_name_it_has():
    scene = Scene()
    add(scene, "Reformed")
    scene.gain("Ash", "Reformed")
    assert scene.sheet("Ash").value("Guilt") == 2


def test_any_line_is_refused_or_makes_a_sound_item():
    rng, scene = random.Random(1), Scene()
    start, made = scene.campaign, 0
    for _ in range(600):
        scene.campaign = start
        try:
            add(scene, rng.choice([" ", ""]).join(rng.choices(WORDS.split(), k=rng.randint(1, 6))))
        except Refusal:
            continue
        made += 1
        assert scene.told
        assert type(start).model_validate_json(scene.campaign.model_dump_json()) == scene.campaign
    assert made > 100


@pytest.mark.parametrize("name", [n for n, e in book_items(core_book()).items() if not e.is_shared])
def test_every_item_can_be_passed_on_and_used_and_leaves_the_giver_as_they_were(name):
    scene = Scene()
    add(scene, name)
    scene.play(give_item, "Ash", name, "Bryn")
    assert (scene["Ash"].held, scene["Ash"].weapon, scene["Ash"].max_hp) == ({}, 0, 8)
    assert name in items_of(scene.sheet("Bryn"))
    try:
        scene.play(use_item, "Bryn", name)
        assert scene.told or scene.offered()
    except Refusal as refusal:
        assert "just now" in str(refusal) or "casting stat" in str(refusal)
    assert not list(flaws(scene.campaign))


def test_max_hp_follows_the_item_that_gives_it():
    scene = Scene()
    scene.edit("Ash", STR=3)
    add(scene, "Berserker axe")
    scene.play(give_item, "Ash", "Berserker axe", "Bryn")
    assert (scene["Ash"].max_hp, scene["Bryn"].max_hp) == (8, 9)
    scene.play(remove_item, "Bryn", "Berserker axe", False)
    assert scene["Bryn"].max_hp == 8


def test_what_an_item_grants_goes_with_it():
    scene = Scene("effects: [{name: Star map, kind: magic item, grants: Eye in the Sky}]")
    add(scene, "Star map")
    scene.play(give_item, "Ash", "Star map", "Bryn")
    assert not scene["Ash"].held and scene.sheet("Bryn").holding("Eye in the Sky")


@pytest.mark.parametrize(
    "foe", [{"max_hp": 37}, {"max_hp": 0}, {"max_hp": 0, "conditions": (NpcCondition(name="Sly"),)}]
)
def test_defeat_ends_any_foe_and_tells_no_number(foe):
    scene = Scene(
        "effects: [{name: Doom, actions: [{name: Doom, gain: {who: foe, defeat: true}}]}]"
    )
    scene.foe(**foe)
    scene.gain("Ash", "Doom")
    scene.use("Ash", "Doom")
    assert scene["Ogre"].defeated and scene.event(NpcChanged).state == "defeated"
    assert "37" not in scene.told


def test_using_an_item_takes_the_action_that_needs_it():
    scene = Scene()
    scene.gain("Ash", "Weave the Arcane")
    add(scene, "Spellbook")
    scene.play(use_item, "Ash", "Spellbook")
    scene.pick("Illusion")
    assert scene.sheet("Ash").value("Schools") == 4
    with pytest.raises(Refusal, match="once a session"):
        scene.play(use_item, "Ash", "Spellbook")


def test_a_pick_that_the_giver_left_open_passes_to_the_new_owner():
    scene = Scene()
    add(scene, "Magic wand")
    scene.play(give_item, "Ash", "Magic wand", "Bryn")
    assert (scene.choices("Ash"), scene.choices("Bryn")) == ([], ["ListChoice"])


def test_an_item_that_does_nothing_says_so_and_names_the_books(scene):
    add(scene, "Healing potion")
    assert "only a line on the sheet. For the book's, add Potion of healing." in scene.told
    add(scene, "Rope")
    assert "only a line on the sheet" in scene.told and "For the book's" not in scene.told
