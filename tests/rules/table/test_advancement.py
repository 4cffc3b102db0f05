import random
from pathlib import Path

import pytest

from rules.core import Refusal
from rules.engine.book import core_book
from rules.state.campaign import Campaign
from rules.state.words import Stat
from rules.table import advancement, creation, party
from rules.table.sheet_controls import sheet_options, take_option
from rules.upkeep import flaws
from tests.rules.table.scene import Scene

CLASSES = (Path(__file__).parents[2] / "cogs/homebrew_classes.yaml").read_text()
STAT, GREAT_STAT = "+1 to a stat, up to +2", "+1 to a stat, up to +3"
ALWAYS = ["Another class", "Already on my sheet"]


@pytest.fixture
def scene():
    scene = Scene(CLASSES)
    scene.play(party.create, "Dara", "Tinker", {}, None)
    return scene


def level_up(scene):
    scene.edit("Dara", xp=5)
    scene.pick("Level up", prompts=scene.open_prompts())


def reach(scene, level):
    scene.edit("Dara", level=level)
    scene.play(advancement.catch_up, scene["Dara"].id)


def take(scene, *labels):
    for label in labels:
        scene.pick(label)


def held(scene):
    return [each.name for each in scene["Dara"].held.values()]


def test_level_2_offers_only_its_own_boxes_and_no_move_without_a_path(scene):
    level_up(scene)
    assert scene.offered() == [STAT, "A Path of your class", "A Struggle", *ALWAYS]
    scene.pick(STAT)
    assert scene.offered() == ["STR +0 → +1", "WIS +0 → +1", "CHA −1 → +0", "Back"]
    take(scene, "Back", "A Path of your class", "Sapper")
    assert "Big Bang" in held(scene) and "AdvancementChoice" not in scene.choices("Dara")
    level_up(scene)
    assert scene.offered() == [STAT, "A Path move", "A Struggle", *ALWAYS]
    scene.pick("A Path move")
    assert scene.offered() == ["Short Fuse (Sapper)", "Back"]


def test_several_are_owed_and_each_has_the_boxes_of_its_own_level(scene):
    for _ in range(4):
        level_up(scene)
    assert scene.choices("Dara").count("AdvancementChoice") == 1
    take(scene, STAT, "STR +0 → +1", STAT, "STR +1 → +2")
    assert STAT not in scene.offered() and "A Path of another class" not in scene.offered()
    take(scene, "A Path of your class", "Sapper")
    assert {STAT, "A Path of your class", "A Path of another class"} <= set(scene.offered())
    take(scene, "A Path of another class", "Anchorite (Hermit)")
    assert held(scene)[-2:] == ["Walled In", "Old Stick"] and scene["Dara"].stats[Stat.STR] == 2
    with pytest.raises(Refusal, match="taken every Advancement"):
        scene.play(advancement.catch_up, scene["Dara"].id)


def test_the_boxes_are_the_books(scene):
    def counts(level):
        return {box: most for box, (_, most) in advancement.boxes_at(scene["Dara"], level).items()}

    assert counts(1) == {}
    assert counts(4) == {"stat": 2, "path": 1, "move": 4, "struggle": 1}
    assert [sum(counts(level).values()) for level in (5, 9, 10, 99)] == [20, 20, 27, 27]
    scene.edit("Dara", level=999)
    assert len(advancement.levels_owed(scene["Dara"])) == 27


def test_only_the_level_10_box_takes_a_stat_to_3(scene):
    reach(scene, 10)
    for _ in range(8):
        assert GREAT_STAT not in scene.offered()
        scene.pick("Already on my sheet")
        scene.pick(next(label for label in scene.offered() if label != GREAT_STAT))
    assert len(held(scene)) == 5, "ticking a box gives nothing"
    take(scene, GREAT_STAT, "INT +2 → +3")
    assert scene["Dara"].stats[Stat.INT] == 3


def test_an_old_control_does_not_spend_the_next_level(scene):
    reach(scene, 3)
    asked = scene.pick(STAT)
    scene.pick("STR +0 → +1")
    with pytest.raises(Refusal, match="has been made"):
        scene.pick("STR +0 → +1", asked)


def test_resolving_a_struggle_is_a_free_level_and_frees_its_box(scene):
    scene.lock("Dara", "angry")
    level_up(scene)
    take(scene, "A Struggle", "Reformed")
    assert "angry" not in scene.levels("Dara") and "RevealChoice" not in scene.choices("Dara")
    assert advancement.boxes_at(scene["Dara"], 2)["struggle"] == (1, 1)
    scene.edit("Dara", xp=3)
    [option] = [d for d in sheet_options(scene.sheet("Dara")) if d.label == "Resolve Reformed"]
    scene.play(take_option, scene["Dara"].id, option.key)
    assert (scene["Dara"].level, scene["Dara"].xp) == (3, 3) and "Reformed" not in held(scene)
    assert "A Struggle" in scene.offered() and advancement.levels_owed(scene["Dara"]) == [3]


@pytest.mark.parametrize(("damage", "hp"), [(0, 9), (3, 6), (11, 1), (13, 0)])
def test_a_change_of_class(scene, damage, hp):
    for picks in (
        (STAT, "STR +0 → +1"),
        ("A Path of your class", "Sapper"),
        ("A Path move", "Short Fuse (Sapper)"),
    ):
        level_up(scene)
        take(scene, *picks)
    level_up(scene)
    asked = scene.last
    if damage:
        scene.hurt("Dara", damage)
    scene.edit("Dara", xp=2)
    scene.pick("Another class", asked)
    for label in ("Hermit", "STR +1 · DEX +0 · INT +1 · WIS +2 · CHA −1"):
        scene.pick(label, prompts=scene.open_prompts())
    dara = scene["Dara"]
    assert (dara.calling, dara.level, dara.xp, dara.treasure) == ("Hermit", 5, 2, 4)
    assert (dara.hp, dara.max_hp, list(dara.stats.values())) == (hp, 9, [1, 0, 1, 2, -1])
    assert held(scene) == ["Spanner", "Lid", "Oil", "Fuses", "Old Stick"]
    assert advancement.levels_owed(dara) == [2, 3, 4]
    for label in ("A Path of another class", "Sapper (Tinker)"):
        scene.pick(label, prompts=scene.open_prompts())
    assert "Big Bang" in held(scene)


def test_the_stats_cannot_be_placed_again_once_one_is_raised(scene):
    assert len(creation.open_spreads(scene.sheet("Dara"))) == 6
    level_up(scene)
    take(scene, STAT, "STR +0 → +1")
    with pytest.raises(Refusal, match="no longer on offer"):
        scene.play(creation.pick_basics, scene["Dara"].id, ["0,2,2,0,-1"], [], [])


@pytest.mark.parametrize("calling", [each.name for each in core_book().classes.values()])
def test_any_run_of_advancements_keeps_to_the_boxes(calling):
    scene, chance = Scene(), random.Random(calling)
    scene.play(party.create, "Dara", calling, {}, None)
    reach(scene, 14)
    for _ in range(300):
        if not advancement.levels_owed(scene["Dara"]):
            break
        prompts = [p for p in scene.open_prompts() if p.choice.kind == "AdvancementChoice"]
        labels = [option.label for option in prompts[0].question.options]
        weights = [0.1 if label in ALWAYS else 1 for label in labels]
        scene.pick(chance.choices(labels, weights)[0], prompts=prompts)
    dara = scene["Dara"]
    assert len(dara.advancements) >= 13 and max(dara.stats.values()) <= 3
    assert all(taken <= most for taken, most in advancement.boxes_at(dara, dara.level).values())
    assert Campaign.model_validate_json(scene.campaign.model_dump_json()) == scene.campaign
    assert not list(flaws(scene.campaign))
