"""Random play by PCs with random entries of the book, under all four settings."""

import random
from itertools import product

import pytest

from cogs.table.rendering import render
from cogs.table.sheets import sheet
from rules.core import Refusal
from rules.engine.prompts import choose, tick
from rules.engine.roll import Roll
from rules.export import export, read_export
from rules.state.campaign import Campaign
from rules.state.words import FIVE, Stat
from rules.table import clocks, effects, party, rolls
from rules.table.aid import aid
from rules.table.bonds import correct_depth
from rules.table.comfort import comfort
from rules.table.conditions import floor
from rules.table.declaring import declare
from rules.table.downtime import enjoy_downtime
from rules.table.gathering import moves_of
from rules.table.growth import reveal
from rules.table.hit_points import change_hp, roll_dice
from rules.upkeep import flaws, set_up, take_back
from storage import parts
from tests.rules.table.scene import GM, NAMES, PLAYERS, Scene
from tests.rules.table.test_effects import HOMEBREW

STEPS = 200


def any_answer(chance, scene):
    choice, question, _ = chance.choice(scene.open_prompts())
    if (checklist := question.checklist) and (not question.options or chance.random() < 0.4):
        most = min(checklist.most, len(checklist.items))
        items = chance.sample(checklist.items, chance.randint(min(checklist.fewest, most), most))
        return tick, choice.id, [item.key for item in items]
    return choose, choice.id, chance.choice(question.options).key, chance.choice(["d6", "a burn"])


def any_move(chance, scene, pc):
    pick = chance.choice
    if scene.open_prompts() and chance.random() < 0.5:
        return any_answer(chance, scene)
    if pc not in scene.campaign.party:
        return party.create, pc, pick(["", *party.classes_by_name(scene.view)]), {}, 20
    if scene[pc].dead and chance.random() < 0.5:
        return change_hp, pc, None, "9"
    own, other, condition = scene.sheet(pc), pick(NAMES), pick([*FIVE, "Heat", None])
    move = pick(["", "Trade Blows", "Trade Blows", "Cast a Spell", *moves_of(own)])
    roll = Roll(move=move, stat="" if move else pick(list(Stat)), secret=chance.random() < 0.1)
    return pick(
        [
            *[(declare, pc, "mark", condition, pick(["", "why"]), chance.random() < 0.3)] * 3,
            (declare, pc, pick(["lock", "clear", "clear", "unlock"]), condition),
            *[(rolls.roll, pc, roll)] * 6,
            (effects.add_effect, pc, pick(list(effects.entries_by_name(own))), other),
            (effects.remove_effect, pc, pick([*effects.removable(own), "x"])),
            *[(effects.use_effect, pc, pick([*effects.actions_of(own), "x"]))] * 4,
            (clocks.set_scene, pick(["day", "night"]), *(chance.random() < 0.5 for _ in range(3))),
            (aid, pc, other),
            (comfort, pc, other, pick([None, 1, 3])),
            (change_hp, pc, *pick([("d8", None), (None, "2d6")])),
            (roll_dice, pc, None),
            (party.edit, pc, {}, {"treasure": pick([0, 3]), "xp": pick([None, 6])}),
            (correct_depth, pc, other, 3),
            pick([(clocks.make_camp,), (enjoy_downtime,), (clocks.end_session,), (reveal, pc)]),
            pick(
                [
                    (party.retire, pc),
                    *[(set_up, {pick(["severity", "unnamed"]): pick([True, False])})] * 3,
                ]
            ),
        ]
    )


def assert_legal(scene):
    campaign = scene.campaign
    assert Campaign.model_validate_json(campaign.model_dump_json()) == campaign
    assert not list(flaws(campaign))
    for name, pc in campaign.party.items():
        choices = scene.choices(name)
        short = 0 if pc.dead else floor(scene.sheet(name))[0] - len(pc.levels)
        assert choices.count("FloorChoice") == max(0, short), "a floor holds or is owed"
        assert pc.words.keys() <= pc.levels.keys()
        assert choices.count("OutburstChoice") <= (len(pc.levels) == len(pc.conditions))
        assert any(kind in choices for kind in ("FateChoice", "DyingChoice")) == (pc.fate != "up")


def without_change(before, after):
    """What undo puts back: each field that differs, by way of its stored JSON."""
    loaded = {}
    for key, was, now in parts.changed(before, after):
        if key != "serial":
            changes = list(parts.changes_to(key, was, now, parts.dump(key, now)))
            data = parts.reverted(key, parts.dump(key, now), changes)
            loaded[key] = None if data is None else parts.load(key, data)
    return parts.with_parts(after, loaded)


def play_at_random(seed, steps=STEPS, undo=without_change, save=export, **optional_rules):
    chance = random.Random(seed)
    scene = Scene(HOMEBREW, **optional_rules)
    entries = list(scene.sheet("Ash").book.entries.values())
    for name in NAMES:
        scene.edit(name, max_hp=20, **{stat: chance.randint(-1, 3) for stat in Stat})
        for entry in chance.sample([e for e in entries if not e.is_shared and e.kind != "tag"], 8):
            if not scene.sheet(name).holding(entry.key):
                scene.gain(name, entry.name)
    made = 0
    for step in range(steps):
        if not any(npc.in_play and not npc.defeated for npc in scene.campaign.npcs.values()):
            scene.foe(f"Foe {step}", armor=1, damage=chance.choice(["d6", ""]))
        before, pc = scene.campaign, chance.choice(NAMES)
        move = any_move(chance, scene, pc)
        by = GM if move[0] in (choose, tick) or chance.random() < 0.3 else PLAYERS[pc]
        try:
            outcome = scene.play(*move, by=by, dice=[chance.randint(1, 8) for _ in range(6)])
        except Refusal as refusal:
            assert "too many effects" not in str(refusal), "nothing loops"
            continue
        after = scene.campaign
        assert_legal(scene)
        reply = render(outcome)
        assert reply.title or reply.body
        assert len({prompt.choice.pc for prompt in outcome.prompts}) == len(outcome.prompts)
        if step % 10 == 0:
            assert read_export(save(after).decode()) == after, "an export loses nothing"
            assert all(sheet(scene.view, id).title for id in after.characters)
        if outcome.record:
            made += 1
            undone = scene.play(take_back, undo(before, after), outcome.record).campaign
            assert undone == before.but(serial=after.serial), "undo is exact"
            scene.campaign = after
    assert made > steps / 3


@pytest.mark.parametrize(("severity", "unnamed"), list(product([False, True], repeat=2)))
@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_moves_reaches_an_illegal_state(severity, unnamed, seed):
    play_at_random(f"{seed}{severity}{unnamed}", severity=severity, unnamed=unnamed)


def test_it_notices_an_undo_that_forgets_the_choices():
    def forgetful(before, after):
        return without_change(before, after).but(choices=after.choices)

    with pytest.raises((AssertionError, Refusal), match=r"undo is exact|rests on"):
        play_at_random(0, undo=forgetful)


def test_it_notices_an_export_that_forgets_the_scene():
    with pytest.raises(AssertionError, match="an export loses nothing"):
        play_at_random(0, save=lambda campaign: export(campaign.but(scene=Campaign().scene)))
