import pytest

from rules.core import Refusal
from rules.state.modifier import Boost, Modifier
from rules.table.aid import aid
from rules.table.clocks import end_session, make_camp, set_scene
from rules.table.events import Dealt, Rolled
from rules.table.foes import escalate
from rules.table.hit_points import change_hp
from rules.table.npc_harm import ignore_armor, stopped_hits
from tests.rules.table.scene import PLAYERS, Scene

ARMS = """
effects:
  - {name: Needle, kind: item, weapon: {damage: d4, tags: [hand, precise, piercing]}}
  - {name: Bow, kind: item, weapon: {damage: d8, tags: [ammo, close, near]}}
  - {name: Spear, kind: item, weapon: {damage: d6, tags: [near, thrown]}}
  - {name: Twins, kind: item, weapon: {damage: d6, tags: hand, paired: true}}
  - {name: Mail, kind: item, armor: 2, strength: 2}
"""


@pytest.mark.parametrize(
    ("damage", "piercing", "hp"),
    [
        (5, False, 5),
        (2, False, 7),
        (1, False, 7),
        (5, True, 3),
        ("5 piercing", False, 3),
        (99, False, 0),
    ],
)
def test_armor_comes_off_damage_but_never_below_one(scene, damage, piercing, hp):
    scene.edit("Ash", armor=2)
    scene.hurt("Ash", damage, piercing)
    assert scene["Ash"].hp == hp


def test_under_half_is_bloodied(scene):
    scene.hurt("Ash", 4)
    assert "Bloodied" not in scene.told
    scene.hurt("Ash", 1)
    assert "Bloodied" in scene.told


@pytest.mark.parametrize("amounts", [(None, None), ("1", "1"), ("-3", None), ("0", None)])
def test_an_unclear_change_of_hp_is_refused(scene, amounts):
    with pytest.raises(Refusal):
        scene.play(change_hp, "Ash", *amounts)


class TestFaceDeath:
    @pytest.fixture
    def scene(self):
        scene = Scene()
        scene.edit("Ash", max_hp=9)
        scene.play(aid, "Bryn", "Ash")
        scene.hurt("Ash", 12)
        assert scene.offered() == ["Face Death", "Blaze of Glory"]
        return scene

    def test_harm_while_helpless_kills(self, scene):
        scene.hurt("Ash", 1)
        assert scene["Ash"].dead

    def test_regaining_hp_locks_a_condition(self, scene):
        scene.play(change_hp, None, None, "2", False, "Ash", by=PLAYERS["Bryn"])
        scene.pick("Angry")
        assert (scene["Ash"].hp, scene.levels("Ash"), scene.choices("Ash")) == (2, {"angry": 3}, [])

    def test_a_10_regains_half_rounded_down_on_a_flat_roll(self, scene):
        scene.pick("Face Death", dice=[5, 5, 6])
        assert scene.event(Rolled).total == 10 and scene["Ash"].helpers
        assert (scene["Ash"].hp, scene.choices("Ash")) == (4, ["LockChoice"])

    def test_a_7_to_9_may_accept_a_loss(self, scene):
        scene.pick("Face Death")
        assert scene["Ash"].hp == 0
        scene.pick("Accept the loss (1 HP)")
        assert (scene["Ash"].hp, scene["Ash"].fate) == (1, "up")

    def test_a_7_to_9_cannot_be_gambled_again(self, scene):
        offer = scene.last
        scene.pick("Face Death")
        with pytest.raises(Refusal):
            scene.pick("Face Death", offer)
        with pytest.raises(Refusal, match="pick"):
            scene.roll("Ash", move="Face Death")

    def test_a_7_to_9_may_act_once_and_die(self, scene):
        scene.pick("Face Death")
        scene.pick("Refuse it: act, then die")
        assert scene.roll("Ash", "STR")
        with pytest.raises(Refusal, match="dying"):
            scene.roll("Ash", "STR")

    def test_a_miss_gives_no_xp_and_death_by_the_end_of_the_scene(self, scene):
        scene.pick("Face Death", dice=[3, 3])
        scene.play(set_scene, None, None, True)
        assert (scene["Ash"].dead, scene["Ash"].xp) == (True, 0)

    def test_a_blaze_of_glory_is_death_and_the_dead_do_nothing(self, scene):
        scene.pick("Blaze of Glory")
        scene.edit("Ash", xp=5)
        assert scene.choices("Ash") == ["FateChoice"]
        for attempt in (lambda: scene.roll("Ash", "STR"), lambda: scene.play(aid, "Ash", "Bryn")):
            with pytest.raises(Refusal, match="is dead"):
                attempt()
        assert scene.play(make_camp) and scene["Ash"].hp == 0

    def test_a_helpless_pc_is_stopped_before_a_roll(self, scene):
        assert scene.roll("Ash", "STR") is None
        assert scene.offered() == ["Face Death", "Blaze of Glory"]

    @pytest.mark.parametrize("end", [(set_scene, None, None, True), (make_camp,), (end_session,)])
    def test_helplessness_ends_with_the_scene(self, scene, end):
        scene.play(*end)
        assert scene["Ash"].fate == "up" and scene.roll("Ash", "STR") and not scene.levels("Ash")


class TestTradeBlows:
    @pytest.fixture
    def scene(self):
        scene = Scene(ARMS)
        scene.edit("Ash", damage="d10+1", armor=1, max_hp=20)
        scene.foe(damage="d8", armor=2)
        return scene

    @pytest.mark.parametrize(
        ("dice", "label", "dealt", "taken"),
        [
            ([6, 6], "Deal maximum", 9, 3),
            ([6, 6], "Take minimum", 3, 1),
            ([6, 6], "An ally gets an opening", 3, 3),
            ([4, 4], "Mark Angry", 3, 3),
            ([1, 1], "Deal minimum", 1, 3),
            ([1, 1], "Take maximum", 3, 7),
        ],
    )
    def test_one_press_keeps_to_one_pick_and_deals_both_sides_damage(
        self, scene, dice, label, dealt, taken
    ):
        scene.roll("Ash", move="Trade Blows", dice=dice)
        rolled = scene.last
        scene.pick(label)
        assert (scene["Ogre"].hp, scene["Ash"].hp) == (20 - dealt, 20 - taken)
        with pytest.raises(Refusal):
            scene.pick(scene.offered(rolled)[-1], rolled)

    def test_a_helper_who_shares_the_risk_suffers_the_same_amount(self, scene):
        scene.play(aid, "Bryn", "Ash")
        scene.play(aid, "Cato", "Ash")
        scene.pick("Mark Angry")
        scene.roll("Ash", move="Trade Blows")
        scene.pick("The foe gets an opening")
        assert [scene[name].hp for name in ("Ash", "Bryn", "Cato")] == [17, 5, 8]

    @pytest.mark.parametrize(
        ("answer", "hp"), [("Shield (1 use)", [20, 8]), ("Take 3 damage", [17, 5])]
    )
    def test_a_shared_hit_waits_for_the_shield_and_shows_its_sum(self, scene, answer, hp):
        scene.gain("Ash", "Shield")
        scene.play(aid, "Bryn", "Ash")
        scene.roll("Ash", move="Trade Blows")
        scene.pick("The foe gets an opening")
        assert "3 damage is coming at Ash" in scene.told and "− 1 Armor" in scene.told
        scene.pick(answer)
        assert [scene[name].hp for name in ("Ash", "Bryn")] == hp

    @pytest.mark.parametrize("picked", [False, True])
    def test_damage_typed_beside_an_open_blow_is_that_blow(self, picked):
        scene = Scene()
        scene.roll("Ash", move="Trade Blows")
        rolled = scene.last
        if picked:
            scene.pick("The foe gets an opening")
        scene.hurt("Ash", 3)
        if not picked:
            scene.pick("The foe gets an opening", rolled)
        assert (scene["Ash"].hp, scene.choices("Ash")) == (5, [])

    def test_with_no_npc_the_foes_dice_are_asked_for_and_may_pierce(self):
        scene = Scene()
        scene.edit("Ash", armor=3)
        scene.roll("Ash", move="Trade Blows", dice=[1, 1])
        scene.pick("Take maximum")
        scene.pick("Other damage…", words="d6+1 piercing")
        assert scene["Ash"].hp == 1

    def test_a_foes_dice_are_asked_for_once(self):
        scene = Scene()
        scene.foe(damage="")
        for asked in (True, False):
            scene.roll("Ash", move="Trade Blows")
            scene.pick("The foe gets an opening", dice=[1, 1])
            if asked:
                scene.pick("d4", dice=[1])
        assert scene["Ash"].hp == 6

    def test_the_target_is_asked_for_once_and_then_is_the_last_one(self, scene):
        scene.foe("Imp", max_hp=3)
        scene.roll("Ash", move="Trade Blows")
        assert scene.offered() == ["Ogre", "Imp"]
        scene.pick("Imp")
        assert scene.roll("Ash", move="Trade Blows").target == "Imp"
        scene.pick("The foe gets an opening")
        assert "Imp is defeated" in scene.told
        assert scene.roll("Ash", move="Trade Blows").target == "Ogre"

    @pytest.mark.parametrize(
        ("weapon", "stat", "dealt"),
        [("Needle", "DEX", 2), ("Bow", "DEX", 1), ("Spear", "STR", 1), ("Twins", "STR", 3)],
    )
    def test_a_weapon_picks_the_stat_and_the_damage(self, scene, weapon, stat, dealt):
        scene.edit("Ash", STR=1)
        scene.gain("Ash", weapon)
        assert scene.roll("Ash", move="Trade Blows", weapon=weapon).stat == stat
        scene.pick("The foe gets an opening", dice=[2, 5])
        assert scene["Ogre"].hp == 20 - dealt

    def test_typed_damage_keeps_its_effect_when_a_weapon_is_gained(self, scene):
        scene.gain("Ash", "Needle")
        scene.roll("Ash", move="Trade Blows", dice=[6, 6])
        scene.pick("Deal maximum")
        assert scene.event(Dealt).total == 11

    @pytest.mark.parametrize(("strength", "hp"), [(1, 16), (2, 17)])
    def test_armor_needs_its_strength_and_only_the_best_counts(self, scene, strength, hp):
        scene.edit("Ash", STR=strength)
        scene.gain("Ash", "Mail")
        assert scene.hurt("Ash", 5) and scene["Ash"].hp == hp


def test_an_npc_with_no_hp_falls_to_one_hit_or_to_its_last_condition(scene):
    scene.foe("Rat", max_hp=0)
    scene.foe("Ghost", max_hp=0, conditions=[{"name": "Fading"}])
    for name in ("Rat", "Ghost"):
        scene.play(change_hp, None, "1", None, False, name)
    assert (scene["Rat"].defeated, scene["Ghost"].defeated) == (True, False)
    scene.play(escalate, scene["Ghost"].id, 0)
    assert "Ghost is defeated" in scene.told


def test_the_end_of_a_fight_takes_its_foes_out_of_play(scene):
    scene.foe()
    scene.foe("Guide", friendly=True)
    scene.play(set_scene, None, None, True, True)
    assert scene["Ogre"].in_play
    scene.play(make_camp)
    assert (scene["Ogre"].in_play, scene["Guide"].in_play) == (False, True)
    assert not scene.campaign.scene.fight


def test_a_hit_on_a_defeated_foe_is_kept_for_when_the_first_is_undone(scene):
    scene.foe("Rat", max_hp=2)
    for _ in range(2):
        scene.play(change_hp, None, "6", None, False, "Rat")
    assert list(scene["Rat"].wounds.values()) == [6, 6]


def test_a_waiting_hit_that_fells_a_pc_stops_their_roll(scene):
    scene.gain("Ash", "Shield")
    scene.hurt("Ash", 9)
    assert scene.roll("Ash", "STR") is None and scene["Ash"].fate == "helpless"


def test_trade_blows_aimed_at_a_pc_hurts_them(scene):
    scene.roll("Ash", move="Trade Blows", target="Bryn", dice=(6, 6))
    scene.pick("Deal maximum")
    assert scene["Bryn"].hp == 2


def test_an_exchange_that_lapses_says_so(scene):
    scene.roll("Ash", move="Trade Blows", dice=(1, 1))
    scene.roll("Ash", "WIS")
    assert "lapse, with no damage" in scene.told


def test_a_foe_who_was_fought_leaves_at_camp_though_no_fight_was_declared(scene):
    scene.foe("Wolf")
    scene.foe("Innkeeper")
    scene.roll("Ash", move="Trade Blows", target="Wolf")
    scene.play(make_camp)
    assert not scene["Wolf"].in_play and scene["Innkeeper"].in_play
    scene.play(set_scene, None, None, False, False)
    assert not scene["Innkeeper"].in_play


@pytest.mark.parametrize(
    ("note", "asked"),
    [
        ("Armor vs. arrows", True),
        ("Armor (thick fur)", False),
        ("Armor (fur); flees if hurt", False),
    ],
)
def test_the_gm_is_asked_only_about_armor_that_counts_sometimes(scene, note, asked):
    scene.foe(armor=2, note=note)
    scene.roll("Ash", move="Trade Blows")
    scene.pick("The foe gets an opening", by=PLAYERS["Ash"])
    assert scene["Ogre"].hp == 18 and bool(stopped_hits(scene.campaign)) == asked
    assert not scene.offered(), "the reply gives nothing away"


def test_what_conditional_armor_stopped_is_let_through_once(scene):
    scene.foe(armor=5, note="Armor vs. arrows")
    scene.roll("Ash", move="Trade Blows")
    scene.pick("The foe gets an opening", by=PLAYERS["Ash"])
    hits = list(stopped_hits(scene.campaign))
    scene.play(ignore_armor, hits)
    with pytest.raises(Refusal, match="is settled"):
        scene.play(ignore_armor, hits)
    assert scene["Ogre"].hp == 16
    assert [event.kind for event in scene.last.shown] == ["NpcChanged"]


def test_armor_that_is_ruled_out_lets_through_no_more_than_a_ward_would(scene):
    scene.foe(armor=2, note="Armor vs. arrows")
    ward = Boost(holder=scene["Ogre"].id, name="Ward", modifier=Modifier(taken="-3"), until="scene")
    scene.play(lambda play: play.update(boosts={play.new_id(): ward}))
    scene.roll("Ash", move="Trade Blows")
    scene.pick("The foe gets an opening", by=PLAYERS["Ash"])
    scene.play(ignore_armor, list(stopped_hits(scene.campaign)))
    assert scene["Ogre"].hp == 20 - (4 - 3)


def test_the_picks_of_a_last_act_come_before_the_question_of_when_to_die():
    scene = Scene()
    scene.hurt("Ash", 8)
    scene.pick("Face Death")
    scene.pick("Refuse it: act, then die")
    scene.roll("Ash", move="Unearth Secrets")
    scene.pick("It is only a clue")
    assert scene.offered() == ["Die now"]
