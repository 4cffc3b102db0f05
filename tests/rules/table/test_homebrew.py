"""Reading the format, and what its documented examples do."""

import re
from pathlib import Path

import pytest

from rules.core import Refusal
from rules.engine import book
from rules.engine.content import Pack
from rules.state.table import Homebrew
from rules.table.clocks import make_camp, set_scene
from rules.table.events import Amended
from rules.table.homebrew import read_homebrew
from tests.rules.table.scene import Scene
from tests.rules.table.test_effects import HOMEBREW

MANUAL = (Path(__file__).parents[3] / "docs" / "homebrew.md").read_text("utf-8")


def read(text):
    return Pack.model_validate(dict(read_homebrew(text, Homebrew(), False)[0]))


@pytest.fixture
def scene():
    scene = Scene()
    for example in re.findall(r"```yaml\n(.*?)```", MANUAL, re.S):
        scene.upload(example)
    return scene


def test_three_uses_back_at_camp_each_for_one_more_after_a_roll(scene):
    scene.gain("Ash", "Lucky Coin")
    assert scene.roll("Ash", "STR", dice=[3, 3]).band == "miss" and scene["Ash"].xp == 0
    scene.pick("Flip it (1 use)")
    assert (scene.event(Amended).total, scene.event(Amended).band) == (7, "mixed")
    scene.pick("Keep the 7")
    assert (scene["Ash"].xp, scene.sheet("Ash").value("uses")) == (0, 2)
    scene.play(make_camp)
    assert scene.sheet("Ash").value("uses") == 3


def test_a_roll_that_is_left_open_counts_as_it_stands_at_the_next(scene):
    scene.gain("Ash", "Lucky Coin")
    scene.roll("Ash", "STR", dice=[1, 1])
    scene.roll("Ash", "STR", dice=[6, 6])
    assert scene["Ash"].xp == 1 and not scene.choices("Ash")


def test_once_a_scene_mark_a_condition_to_halve_damage(scene):
    scene.gain("Ash", "Roll With It")
    scene.hurt("Ash", 5)
    scene.pick("Halve it (mark a Condition)")
    scene.pick("Angry")
    assert (scene["Ash"].hp, scene.levels("Ash")) == (6, {"angry": 1})
    assert not scene.hurt("Ash", 2).prompts
    scene.play(set_scene, None, None, True)
    scene.hurt("Ash", 6)
    assert scene["Ash"].hp == 4, "a hit that would fell them waits"
    scene.pick("Halve it (mark a Condition)")
    assert (scene["Ash"].hp, scene["Ash"].fate) == (1, "up")


def test_two_picks_of_three_of_which_one_lets_an_ally_clear(scene):
    for name in ("Bryn", "Cato"):
        scene.mark(name, "angry")
    scene.roll("Ash", move="Rally", dice=[5, 5])
    scene.pick("An ally clears a Condition")
    scene.pick("Bryn")
    assert scene.offered() == ["You have ADV next", "The foe hesitates"]
    scene.pick("You have ADV next")
    assert (scene.levels("Bryn"), scene.levels("Cato"), scene.offered()) == ({}, {"angry": 1}, [])
    assert scene.roll("Ash", "STR").edge == 1


def test_other_dice_when_the_table_says_so_with_exact_odds(scene):
    scene.gain("Ash", "Old Sailor")
    assert scene.roll("Ash", "DEX") is None and scene.offered() == ["Aboard a ship", "Just roll"]
    [roll] = scene.pick("Aboard a ship", dice=[8, 6]).events
    assert (roll.total, roll.odds) == (14, (15 / 48, 18 / 48, 15 / 48))
    assert scene.roll("Ash", "DEX", using="old sailor", dice=[8, 6]).total == 14
    assert scene.roll("Ash", "DEX", using="Nothing", dice=[8, 6]).total == 12


def test_tracks_lists_and_triggers(scene):
    scene.edit("Ash", WIS=1)
    scene.foe(armor=3)
    scene.gain("Ash", "Storm Caller")
    scene.hurt("Ash", 3)
    scene.use("Ash", "Bolt")
    assert (scene["Ash"].hp, scene["Ogre"].hp, scene.sheet("Ash").value("Charge")) == (6, 15, 0)
    scene.play(make_camp)
    scene.tick("South")
    assert scene.hurt("Ash", 3) and scene["Ash"].hp == 5


def test_triggers_that_set_each_other_off_come_to_an_end():
    loop = "{name: Ouch, at: damaged, gain: {harm: 1}}"
    scene = Scene(f"effects: [{{name: A, triggers: [{loop}]}}, {{name: B, triggers: [{loop}]}}]")
    scene.gain("Ash", "A")
    scene.gain("Ash", "B")
    scene.hurt("Ash", 1)
    assert scene["Ash"].hp == 3


def test_a_modifier_may_name_a_move_of_an_earlier_upload():
    scene = Scene("moves: [{name: Luck, stat: none, hit: a, mixed: b, miss: c}]")
    scene.upload("effects: [{name: A, modifiers: [{adv: 1, when: {move: Luck}}]}]")
    scene.gain("Ash", "A")
    assert scene.roll("Ash", move="Luck").adv == ("A",)


@pytest.mark.parametrize(
    ("revised", "name", "guilt"),
    [
        ([{"name": "Reformed", "tracks": [{"name": "Guilt", "max": 1}]}], "Reformed", 1),
        (
            [{"name": "Penitent", "id": "Reformed", "tracks": [{"name": "Guilt", "max": 5}]}],
            "Penitent",
            3,
        ),
        ([], "Reformed", 0),
    ],
    ids=["revised", "renamed", "dropped"],
)
def test_a_stored_pc_survives_a_change_to_the_book(monkeypatch, revised, name, guilt):
    scene = Scene()
    scene.gain("Ash", "Reformed")
    scene.use("Ash", "Haunted")
    moves = tuple(book.core_book().basic_moves.values())
    changed = book.Book(Pack.model_validate({"effects": revised, "moves": moves}))
    monkeypatch.setattr(book, "core_book", lambda: changed)
    scene.campaign = scene.campaign.model_copy(deep=True)  # As loaded by the new version.
    assert scene.roll("Ash", "STR", dice=[1, 1, 1]).total == 2
    [(_, _, entry)] = scene.sheet("Ash").entries()
    assert (entry.name, scene.sheet("Ash").value("Guilt")) == (name, guilt)
    assert "FloorChoice" not in scene.choices("Ash")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("effects:\n  - name: A\n    modifers: []", r"Line 3 .*did you mean modifiers"),
        ("effects:\n  - name: A\n    modifiers:\n      - ignore: sleepy", r"Line 4 .*'angry'"),
        ("effects:\n  - name: A\n  - text: B", r"Line 3 .*name is missing"),
        ("effects:\n  - name: A\n    name: B", r"Line 3: name is given twice"),
        ("effects:\n  - name: A\n  - name: a", r"Line 3: the name a is used twice"),
        ("effects:\n  - name: A\n    text: a: b", r"Line 3: .*quotes"),
        ("effects:\n\t- name: A", r"Line 2: .*indentation"),
        ("effects:\n  - name: A\n    modifiers: [{damage: Rgae}]", r"Line 3 .*called Rgae"),
        (
            "effects:\n  - name: A\n    tracks: [{name: Heat, max: 3}]\n    actions:\n"
            "      - name: B\n        cost:\n          mark: Haet",
            r"Line 7 .*did you mean Heat",
        ),
        (
            "effects:\n  - name: A\n    modifiers:\n      - adv: 1\n"
            "        when:\n          move: Trade Blwos",
            r"Line 6 .*did you mean Trade Blows",
        ),
        (
            "effects:\n  - name: A\n    actions:\n      - name: B\n"
            "        gain:\n          hael: 2",
            r"Line 6 .*did you mean heal",
        ),
        (
            "effects:\n  - name: A\n    modifiers:\n      - {ignore: angry, when: {stat: STR}}",
            r"Line 4 .*never apply",
        ),
        (
            "effects:\n  - name: A\n    modifiers:\n      - {adv: 1, when: {move: Make Camp}}",
            r"Line 4 .*never apply",
        ),
        (
            "effects:\n  - name: A\n    modifiers:\n      - {damage: 1, when: {move: Sneak Past}}",
            r"Line 4 .*never apply",
        ),
        (
            "effects:\n  - name: A\n    modifiers:\n"
            "      - {adv: 1, when: {move: Spout Lore, stat: INT}}",
            r"Line 4 .*never apply",
        ),
        (
            "effects:\n  - name: A\n    modifiers:\n      - {when: {time: day}}",
            r"Line 4 .*what it changes",
        ),
        (
            "moves:\n  - name: A\n    stat: WSI\n    hit: a\n    mixed: b\n    miss: c",
            r"Line 3 .*WSI",
        ),
        (
            "effects:\n  - name: A\n    tracks: [{name: T, max: 5, floor: yes}]",
            r"Line 3 .*for ever",
        ),
        ("effects:\n  - name: A\n    modifiers: [{adv: true}]", r"Line 3 .*a whole number"),
        ("effects: [{name: A, actions: [{name: B, cost: {adv: 1}}]}]", r"under gain"),
        ("moves: [{name: A, hit: a, mixed: b, miss: }]", r"Line 1 .*miss.*write something"),
        ("moves: [{name: A, flat: true, stat: WIS, hit: a, mixed: b, miss: c}]", r"no stat"),
        ("moves: [{name: A, hit: a, mixed: b, miss: {text: c, offers: retire}}]", r"helpless"),
        ("effects: &a [*a]", r"Line 1: aliases"),
        ("[" * 40 + "]" * 40, r"nested more than"),
        pytest.param("[" * 100_000, r"Line 1: .*nest", id="very deep"),
        ("- name: A", r"Line 1 .*effects:"),
        ("# nothing", r"no effects or moves"),
    ],
)
def test_a_mistake_in_a_file_is_reported_with_its_place(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


def test_case_and_windows_line_ends_make_no_difference():
    shouted = (
        HOMEBREW.replace("time: night", "Time: Night")
        .replace("exhausted", "Exhausted")
        .replace("WIS", "wis")
    )
    assert read(shouted.replace("\n", "\r\n")).effects == read(HOMEBREW).effects


def test_an_example_copied_from_a_page_is_read():
    copied = f"```yaml\n{HOMEBREW}```".replace(": ", ":\xa0")
    assert read(copied) == read(HOMEBREW)


def test_a_renamed_entry_goes_by_its_new_name_on_every_sheet(scene):
    scene.upload("effects: [{name: Old Coin, kind: item}]")
    scene.gain("Ash", "Old Coin")
    scene.upload("effects: [{name: New Coin, id: Old Coin, kind: item}]")
    assert [held.name for held in scene["Ash"].held.values()] == ["New Coin"]


def test_homebrew_that_an_import_would_refuse_cannot_be_uploaded():
    actions = [{"name": f"Act {n}", "gain": [{"adv": 1}] * 20} for n in range(12)]
    earlier = Homebrew(effects=[{"name": f"E{n}", "actions": actions} for n in range(130)])
    with pytest.raises(Refusal, match="25,000 steps"):
        read_homebrew("effects: [{name: One more}]", earlier, False)
