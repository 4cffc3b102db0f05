import pytest

from rules.core import Refusal
from rules.engine.roll import Roll, odds
from rules.state.words import Stat
from rules.table import party, rolls
from rules.table.aid import aid
from rules.table.clocks import end_session, set_scene
from rules.table.declaring import declare
from rules.table.events import Dealt, Rolled
from rules.table.hit_points import roll_dice
from tests.rules.table.scene import FOUR, NAMES, PLAYERS, Scene

MAGIC = """
effects:
  - {name: Hedge Magic, casting: {stat: WIS, price: {name: Tire, gain: {hp: -1}}}}
  - {name: Pact, casting: {stat: 0, questions: ["Is it night?", "Is blood spilt?"]}}
"""


@pytest.mark.parametrize(("bonus", "band"), [(-2, "miss"), (-1, "mixed"), (1, "mixed"), (2, "hit")])
def test_the_bands(scene, bonus, band):
    assert scene.roll("Ash", bonus=bonus).band == band


def test_a_roll_adds_the_stat_and_the_bonus(scene):
    scene.play(party.edit, "Ash", {Stat.DEX: 2}, {})
    assert scene.roll("Ash", "DEX", dice=[1, 2], bonus=-1).total == 4


@pytest.mark.parametrize(
    ("edge", "counts"), [(0, (6, 15, 15)), (1, (77, 97, 42)), (-1, (11, 58, 147))]
)
def test_the_odds_are_exact(edge, counts):
    assert tuple(odds((6, 6, 6) if edge else (6, 6), edge, 0).values()) == tuple(
        count / sum(counts) for count in counts
    )


@pytest.mark.parametrize(
    ("condition", "stat"),
    [
        ("angry", "INT"),
        ("distracted", "WIS"),
        ("exhausted", "STR"),
        ("frightened", "DEX"),
        ("insecure", "CHA"),
    ],
)
@pytest.mark.parametrize("verb", ["mark", "lock"])
def test_an_active_condition_gives_dis_on_its_stat_only(scene, condition, stat, verb):
    getattr(scene, verb)("Ash", condition)
    totals = {s: scene.roll("Ash", s, dice=[6, 5, 1]).total for s in [*Stat, None]}
    assert totals.pop(stat) == 6 and set(totals.values()) == {11}


@pytest.mark.parametrize(("helpers", "total"), [((), 3), (("Bryn",), 7), (("Bryn", "Cato"), 8)])
def test_no_one_and_two_helpers_give_dis_a_plain_roll_and_adv(scene, helpers, total):
    scene.mark("Ash", "exhausted")
    for helper in helpers:
        scene.play(aid, helper, "Ash")
    assert scene.roll("Ash", "STR", dice=[1, 6, 2]).total == total


def test_adv_does_not_stack(scene):
    assert len(scene.roll("Ash", adv=3, dis=1).terms[0].faces) == 3


def test_aid_is_spent_by_the_next_move_roll_and_not_by_damage(scene):
    scene.play(aid, "Bryn", "Ash")
    scene.play(roll_dice, "Ash", None, True)
    assert scene.roll("Ash", "STR").adv == ("Bryn's Aid",)
    assert scene.roll("Ash", "STR").adv == ()


@pytest.mark.parametrize(("adv", "dis", "total"), [(1, 0, 8), (0, 1, 3), (1, 1, 3)])
def test_damage_with_adv_or_dis_rolls_twice_and_keeps_one(scene, adv, dis, total):
    scene.play(roll_dice, "Ash", "d8+1", True, adv, dis, dice=[2, 7])
    assert scene.event(Dealt).total == total


@pytest.mark.parametrize(
    ("move", "stat", "price"),
    [
        ("Pull Strings", "CHA", False),
        ("Sense Motive", "WIS", False),
        ("Sneak Past", "DEX", True),
        ("Trade Blows", "STR", True),
        ("Unearth Secrets", "INT", True),
    ],
)
def test_a_move_picks_its_stat_and_offers_a_mark_where_that_is_a_price(scene, move, stat, price):
    outcomes = set()
    for dice in ([6, 6], [1, 1], [4, 4]):
        roll = scene.roll("Ash", move=move, dice=dice)
        outcomes.add(roll.text)
        assert (roll.move, roll.stat) == (move, stat)
        assert ("Mark Angry" in scene.offered()) == (price and roll.band == "mixed")
    assert len(outcomes) == 3 and scene["Ash"].xp == 1


def test_a_move_with_no_set_stat_asks_for_one_and_keeps_the_rest_of_the_request(scene):
    assert scene.roll("Ash", move="Defy Danger", bonus=-1, note="leap") is None
    [roll] = scene.pick("DEX +0").events
    assert (roll.total, roll.note) == (7, "leap") and "Mark Angry" in scene.offered()


class TestSpells:
    @pytest.fixture
    def scene(self):
        scene = Scene(MAGIC)
        scene.edit("Ash", WIS=2)
        scene.gain("Ash", "Hedge Magic")
        return scene

    def test_below_the_stat_is_plain_equal_is_dis_and_above_is_refused(self, scene):
        assert [scene.roll("Ash", move="Cast a Spell", mag=mag).edge for mag in (1, 2)] == [0, -1]
        with pytest.raises(Refusal, match="Perform a Ritual"):
            scene.roll("Ash", move="Cast a Spell", mag=3)

    def test_the_mag_is_asked_for_and_the_source_has_a_price_of_its_own(self, scene):
        scene.roll("Ash", move="Cast a Spell")
        assert scene.offered() == ["Mag 0", "Mag 1", "Mag 2 (DIS)"]
        scene.pick("Mag 1", dice=[3, 3])
        scene.pick("Tire")
        assert scene["Ash"].hp == 7

    def test_a_sources_questions_make_its_stat(self, scene):
        scene.gain("Bryn", "Pact")
        scene.roll("Bryn", move="Cast a Spell")
        scene.tick("Is it night?", "Is blood spilt?")
        assert scene.pick("Mag 1").events[0].total == 10

    @pytest.mark.parametrize(("mag", "hp"), [(0, 18), (1, 12), (2, 8), (3, 2)])
    def test_damage_goes_by_the_mag_and_pierces_from_mag_1(self, scene, mag, hp):
        scene.edit("Ash", WIS=4)
        scene.foe(armor=2)
        scene.roll("Ash", move="Cast a Spell", mag=mag)
        scene.pick(scene.offered()[0], dice=[12, 12])
        assert scene["Ogre"].hp == hp

    def test_several_foes_take_one_roll_each_less_their_own_armor(self, scene):
        for name, armor in (("Ogre", 2), ("Imp", 0), ("Rat", 0)):
            scene.foe(name, armor=armor)
        scene.roll("Ash", move="Cast a Spell", mag=0)
        scene.tick("Ogre", "Imp", dice=[3])
        assert [scene[name].hp for name in ("Ogre", "Imp", "Rat")] == [19, 17, 20]
        dealt = [(e.foe.name, e.total) for e in scene.last.events if e.kind == "Dealt"]
        assert dealt == [("Ogre", 3), ("Imp", 3)]

    @pytest.mark.parametrize("order", [("Ogre", "Imp"), ("Imp", "Ogre")])
    def test_what_holds_for_one_of_several_foes_counts_for_that_one(self, scene, order):
        scene.foe("Ogre", armor=2)
        scene.foe("Imp", armor=2, wounds={1: 17})
        scene.gain("Ash", "Red Nails")
        scene.gain("Ash", "Coward")
        scene.mark("Ash", "frightened")
        scene.roll("Ash", move="Cast a Spell", mag=0, using="Nothing", dice=[6, 6])
        scene.tick(*order, dice=[3])
        assert (scene["Ogre"].hp, scene["Imp"].hp) == (19, 0)
        assert "Brave Face" in scene.offered()

    def test_a_boost_to_damage_is_thrown_once_for_several_foes_and_spent(self, scene):
        scene.upload(
            "effects: [{name: Fire, actions: [{name: Stoke, "
            "gain: {boost: {damage: d6, until: damage}}}]}]"
        )
        scene.foe("Ogre")
        scene.foe("Imp")
        scene.gain("Ash", "Fire")
        scene.use("Ash", "Stoke")
        scene.roll("Ash", move="Cast a Spell", mag=0)
        scene.tick("Ogre", "Imp", dice=[3, 6, 1])
        assert (scene["Ogre"].hp, scene["Imp"].hp, scene.campaign.boosts) == (11, 11, {})

    def test_a_spell_that_the_next_one_settles_keeps_its_damage(self, scene):
        scene.upload(
            "effects: [{name: Luck, actions: [{name: Nudge, at: dice, gain: {this: {bonus: 9}}}]}]"
        )
        scene.foe()
        scene.gain("Ash", "Luck")
        scene.roll("Ash", move="Cast a Spell", mag=0, dice=[3, 3])
        scene.roll("Ash", move="Cast a Spell", mag=0, dice=[6, 6])
        scene.pick("The GM adds a twist")
        scene.pick("d4 damage to Ogre", dice=[1])
        scene.pick("d4 damage to Ogre", dice=[2])
        assert scene["Ogre"].hp == 17

    def test_a_spell_heals_another_players_pc(self, scene):
        scene.hurt("Bryn", 6)
        scene.roll("Ash", move="Cast a Spell", mag=1, by=PLAYERS["Ash"])
        scene.pick("d8 HP for Bryn", by=PLAYERS["Ash"])
        assert scene["Bryn"].hp == 6

    @pytest.mark.parametrize("calling", ["Bard", "Druid"])
    def test_a_class_is_no_source_of_magic(self, scene, calling):
        scene.edit("Bryn", calling=calling)
        assert scene.roll("Bryn", move="Cast a Spell", mag=0) is None
        assert len(scene.offered()) == len(Stat)


def test_trade_blows_takes_dex_on_request(scene):
    assert scene.roll("Ash", "DEX", move="Trade Blows").stat == "DEX"


def test_a_miss_gives_xp_and_a_gm_move_but_not_against_a_pc_or_with_no_move_or_stat(scene):
    scene.roll("Ash", move="Sense Motive of a PC", dice=[1, 1])
    scene.roll("Ash", dice=[1, 1])
    assert scene["Ash"].xp == 0
    scene.roll("Ash", "STR", dice=[1, 1])
    assert "GM makes a move" in scene.roll("Ash", move="Pull Strings", dice=[1, 1]).text
    assert scene["Ash"].xp == 2


def test_spout_lore_asks_its_questions_and_gives_adv_to_the_first_to_act_on_it(scene):
    scene.mark("Ash", *FOUR)
    scene.roll("Ash", move="Spout Lore")
    roll = scene.tick("Do you have it in writing?", "Does it touch your Origins?").events[0]
    assert (roll.total, roll.dis) == (10, ())
    scene.roll("Bryn", "STR")
    assert scene.pick("Just roll").events[0].adv == ()
    scene.roll("Cato", "STR")
    assert scene.pick("Acting on Ash's Spout Lore").events[0].adv == ("Spout Lore",)
    assert scene.roll("Bryn", "STR").adv == ()


def test_a_typed_bonus_stands_for_spout_lores_answers(scene):
    assert scene.roll("Ash", move="Spout Lore", bonus=1).total == 9


def test_a_pc_who_is_read_asks_a_question_back_on_a_miss(scene):
    text = scene.roll("Ash", move="Sense Motive of a PC", dice=[1, 1]).text
    assert "ask you a question" in text and "GM" not in text


@pytest.mark.parametrize(
    ("pace", "total", "marking"),
    [
        ("Fast (−1, everyone marks)", 1, NAMES),
        ("Steady (+1, you mark)", 3, ("Ash",)),
        ("Slow (+2, you are late)", 4, ()),
    ],
)
def test_a_journeys_pace_sets_its_roll_and_a_miss_gives_everyone_xp(scene, pace, total, marking):
    scene.roll("Ash", move="Undertake a Perilous Journey")
    scene.pick(pace, dice=[1, 1])
    assert tuple(name for name in NAMES if "MarkChoice" in scene.choices(name)) == marking
    if marking:
        scene.play(declare, "Ash", "mark", "angry", dice=[1, 1])
    assert scene.event(Rolled).total == total and [scene[name].xp for name in NAMES] == [1, 1, 1]


def test_a_secret_roll_is_still_secret_once_its_cost_is_paid(scene):
    scene.gain("Ash", "Horn of blasting")
    scene.roll("Ash", move="Blow the Horn", secret=True, by=PLAYERS["Ash"])
    assert scene.last.secret and not scene.event(Rolled)
    scene.pick("Insecure", by=PLAYERS["Ash"])
    assert scene.last.secret and scene.event(Rolled).dis == ("Insecure",)


def test_a_roll_that_waits_for_its_cost_is_thrown_when_the_scene_ends(scene):
    scene.gain("Ash", "Horn of blasting")
    scene.roll("Ash", move="Blow the Horn")
    scene.play(set_scene, None, None, True, dice=[3, 5])
    assert (scene.event(Rolled).move, scene.event(Rolled).total) == ("Blow the Horn", 8)
    assert scene.choices("Ash") == ["MarkChoice", "BandChoice"]


def test_a_roll_that_waits_for_its_cost_is_thrown_once_and_before_the_next(scene):
    scene.gain("Ash", "Horn of blasting")
    scene.foe()
    scene.roll("Ash", move="Blow the Horn")
    scene.roll("Ash", move="Trade Blows", dice=[1, 1])
    thrown = [event.move for event in scene.last.events if isinstance(event, Rolled)]
    assert thrown == ["Blow the Horn", "Trade Blows"]
    scene.mark("Ash", "angry")
    assert not scene.event(Rolled) and "BandChoice" in scene.choices("Ash")


def test_a_roll_that_was_paid_for_is_thrown_though_the_pc_has_fallen_since(scene):
    scene.gain("Ash", "Horn of blasting")
    asked = scene.play(rolls.roll, "Ash", Roll(move="Blow the Horn"))
    scene.hurt("Ash", 8)
    scene.pick("Angry", asked)
    assert scene.event(Rolled).move == "Blow the Horn"


def test_what_a_rolls_cost_allows_is_still_offered_after_its_dice(scene):
    scene.upload("effects: [{name: Grit, actions: [{name: Grin, at: marked, gain: {xp: 1}}]}]")
    scene.gain("Ash", "Grit")
    scene.roll("Ash", move="Undertake a Perilous Journey")
    scene.pick("Steady (+1, you mark)")
    scene.pick("Angry", dice=[6, 6])
    assert scene.event(Rolled) and "Grin" in scene.offered()


def test_a_journeys_bonus_is_named_after_its_pace(scene):
    scene.roll("Ash", move="Undertake a Perilous Journey")
    scene.pick("Slow (+2, you are late)")
    assert scene.event(Rolled).terms[-1][:2] == (2, "Slow pace")


def test_a_ritual_has_up_to_its_mag_in_requirements_which_the_gm_sets(scene):
    scene.roll("Ash", move="Perform a Ritual", mag=2, by=PLAYERS["Ash"])
    with pytest.raises(Refusal, match="for the GM"):
        scene.tick("A risk", by=PLAYERS["Ash"])
    with pytest.raises(Refusal, match="1 to 2"):
        scene.tick("A risk", "A long time", "An ingredient")
    scene.tick("A risk", "A long time")
    scene.pick("Met: A risk", by=PLAYERS["Ash"])
    scene.pick("Met: A long time", by=PLAYERS["Ash"])
    assert "ritual is complete" in scene.told


def test_the_xp_of_a_secret_miss_waits_for_the_end_of_the_session(scene):
    scene.roll("Ash", "STR", dice=[1, 1], secret=True, by=PLAYERS["Ash"])
    assert scene.last.secret and scene["Ash"].xp == 0
    scene.play(end_session)
    assert scene["Ash"].xp == 1


def test_a_price_picked_at_the_limit_waits_for_the_outburst(scene):
    limit = scene.mark("Ash", *FOUR, "insecure")
    scene.roll("Ash", move="Sneak Past")
    scene.pick("Mark a Condition, after the outburst")
    scene.pick("Angry", limit)
    assert scene.offered() == ["Distracted", "Exhausted", "Frightened", "Insecure"]


def test_a_near_miss_for_a_move_gets_a_suggestion(scene):
    with pytest.raises(Refusal, match="Did you mean Defy Danger"):
        scene.roll("Ash", move="Defie Danger")


@pytest.mark.parametrize(
    "attempt",
    [{"move": "Face Death"}, {"move": "Make Camp"}, {"move": "Spout Lore", "stat": "INT"}],
)
def test_a_move_is_refused_where_it_does_not_apply(scene, attempt):
    with pytest.raises(Refusal):
        scene.roll("Ash", **attempt)


@pytest.mark.parametrize("typed", ["angry", None])
def test_a_typed_mark_pays_the_price_of_the_last_roll(scene, typed):
    scene.roll("Ash", move="Sneak Past")
    price = scene.last
    scene.mark("Ash", typed)
    if not typed:
        scene.pick("Mark Angry")
    with pytest.raises(Refusal):
        scene.pick("Mark Insecure", price)


def test_the_picks_of_an_earlier_roll_lapse_and_say_so(scene):
    rolled = [scene.roll("Ash", move="Sneak Past") and scene.last for _ in range(2)]
    with pytest.raises(Refusal, match="lapsed with a later roll"):
        scene.pick("Time runs short", rolled[0])
    scene.pick("Someone grows suspicious", rolled[1])
    assert scene.roll("Ash", move="Sneak Past").dis == ("Suspicion",)


def test_helpers_who_paid_no_other_cost_share_a_result_below_ten(scene):
    scene.play(aid, "Bryn", "Ash")
    scene.play(aid, "Cato", "Ash")
    scene.pick("Mark Angry")
    scene.roll("Ash", "STR")
    assert "Bryn shares" in scene.told and "Cato shares" not in scene.told


def test_sense_motive_aimed_at_a_pc_is_the_move_between_pcs(scene):
    rolled = scene.roll("Ash", move="Sense Motive", target="Bryn", dice=(1, 1))
    assert "read you instead" in rolled.text and scene["Ash"].xp == 0


def test_a_public_roll_does_not_ask_about_what_a_secret_one_earned(scene):
    scene.roll("Ash", move="Spout Lore", secret=True, using="Nothing", dice=(6, 6))
    assert scene.roll("Ash", "STR").edge == 0
    assert scene.roll("Ash", "STR", using="Acting on").edge == 1


def test_a_stat_that_a_condition_hinders_says_so_on_its_button(scene):
    scene.mark("Ash", "angry")
    scene.roll("Ash", move="Defy Danger")
    assert scene.offered() == ["STR +0", "DEX +0", "INT +0 (DIS)", "WIS +0", "CHA +0"]


def test_each_of_two_open_exchanges_asks_for_the_foes_damage(scene):
    scene.upload(
        "effects: [{name: Luck, actions: [{name: Nudge, at: dice, gain: {this: {bonus: 9}}}]}]"
    )
    scene.gain("Ash", "Luck")
    scene.roll("Ash", move="Trade Blows")
    scene.roll("Ash", move="Trade Blows", dice=[6, 6])
    first, second = scene.open_prompts()
    scene.pick("The foe gets an opening", prompts=[first, second])
    scene.pick("An ally gets an opening", prompts=[first, second])
    scene.pick("d4", dice=[1])
    scene.pick("d4", dice=[2], prompts=scene.open_prompts())
    assert scene["Ash"].hp == 5
