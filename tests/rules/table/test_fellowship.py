import pytest

from rules.core import Refusal
from rules.table import party
from rules.table.aid import aid
from rules.table.bonds import correct_depth
from rules.table.clocks import end_session, make_camp, set_scene
from rules.table.comfort import comfort
from rules.table.downtime import enjoy_downtime
from rules.table.effects import remove_effect
from rules.table.growth import reveal
from rules.table.hit_points import change_hp
from tests.rules.table.scene import FOUR, GM, NAMES, PLAYERS, Scene

BONDS = """
effects:
  - {name: Old Pals, kind: bond move, group: Pals, first: true}
  - {name: Inside Joke, kind: bond move, group: Pals}
  - {name: Sworn Foes, kind: bond move, group: Foes, first: true}
  - {name: Rope, kind: item, uses: 2}
"""


def test_nobody_aids_themselves_or_counts_twice(scene):
    scene.play(aid, "Bryn", "Ash")
    for helper in ("Ash", "Bryn"):
        with pytest.raises(Refusal):
            scene.play(aid, helper, "Ash")
    assert len(scene["Ash"].helpers) == 1


def test_the_helper_shares_the_consequences_unless_they_pick_one_other_cost(scene):
    scene.play(aid, "Cato", "Ash")
    assert "Lose 1 Depth" not in scene.offered() and not scene.choices("Cato", owed=True)
    scene.pick("Mark Angry")
    scene.play(correct_depth, "Bryn", "Ash", 2)
    offer = scene.play(aid, "Bryn", "Ash")
    scene.pick("Lose 1 Depth")
    with pytest.raises(Refusal):
        scene.pick("Mark Angry", offer)
    assert scene.levels("Cato") == {"angry": 1} and scene["Bryn"].depth == {scene["Ash"].id: 1}


def test_a_newcomer_does_not_inherit_the_cost_that_a_retired_helper_paid(scene):
    scene.play(aid, "Cato", "Ash")
    scene.pick("Mark Angry")
    scene.play(party.retire, "Cato")
    scene.play(party.create, "Dara", "", {}, None, by=PLAYERS["Cato"])
    scene.play(aid, "Dara", "Ash")
    scene.roll("Ash", "STR", dice=(1, 1, 1))
    assert "Dara shares the consequences" in scene.told


def test_for_each_yes_the_receiver_picks(scene):
    scene.mark("Ash", "angry", "insecure")
    scene.mark("Bryn", "exhausted", "frightened")
    outcome = scene.play(comfort, None, "Ash", 3, by=PLAYERS["Bryn"])
    assert outcome.waiting_for == {PLAYERS["Ash"].user}
    with pytest.raises(Refusal):
        scene.pick("Clear Angry", by=PLAYERS["Bryn"])
    scene.pick("Clear Angry", by=PLAYERS["Ash"])
    scene.pick("+1 Depth with Bryn", by=PLAYERS["Ash"])
    scene.pick("Bryn clears a Condition", by=PLAYERS["Ash"])
    scene.pick("Frightened", by=PLAYERS["Bryn"])
    assert (scene.levels("Ash"), scene.levels("Bryn")) == ({"insecure": 1}, {"exhausted": 1})
    assert (scene["Ash"].depth, scene["Bryn"].depth) == ({scene["Bryn"].id: 1}, {})


def test_comfort_is_once_a_session_for_each_giver_and_never_for_oneself(scene):
    scene.play(comfort, "Bryn", "Ash", 0)
    for giver, receiver in (("Bryn", "Cato"), ("Ash", "Ash")):
        with pytest.raises(Refusal):
            scene.play(comfort, giver, receiver, 1)
    scene.play(comfort, "Cato", "Ash", 0)
    scene.play(end_session)
    assert scene.play(comfort, "Bryn", "Cato", 0) and "Bryn comforts Cato" in scene.told


def test_comfort_clears_no_locked_condition(scene):
    scene.lock("Ash", "angry")
    scene.play(comfort, "Bryn", "Ash", 1)
    assert scene.levels("Ash") == {"angry": 3}


def test_four_pcs_can_clear_twelve(scene):
    scene.play(party.create, "Dara", "", {}, None, by=GM)
    names = [*NAMES, "Dara"]
    for name in names:
        scene.mark(name, *FOUR[:3])
    for giver, receiver in zip(names, names[1:] + names[:1], strict=True):
        scene.play(comfort, giver, receiver, 3)
        for condition in FOUR[:3]:
            scene.pick(f"Clear {condition.title()}")
    assert not any(scene.levels(name) for name in names)


def forge(scene):
    scene.play(correct_depth, "Ash", "Bryn", 3)
    assert "Forge a Bond" not in scene.told
    return scene.play(correct_depth, "Bryn", "Ash", 3, by=PLAYERS["Bryn"])


def test_forging_a_bond_is_the_pairs_one_choice_and_an_honest_talk_rewards_each():
    scene = Scene(BONDS)
    scene.lock("Bryn", "angry")
    bond = forge(scene)
    assert scene["Ash"].depth == scene["Bryn"].depth == {}
    assert len(bond.prompts) == 1 and bond.waiting_for == {PLAYERS["Ash"].user}
    with pytest.raises(Refusal, match="Bryn's player, Ash's player or the GM"):
        scene.pick("Talk honestly (XP or a lock each)", by=PLAYERS["Cato"])
    scene.pick("Talk honestly (XP or a lock each)", by=PLAYERS["Ash"])
    scene.pick("Clear Angry (locked)")
    assert (scene["Ash"].xp, scene["Bryn"].xp, scene.levels("Bryn")) == (1, 0, {})


def test_a_new_bond_takes_the_place_of_the_old_for_an_xp_each_advanced_move():
    scene = Scene(BONDS)
    for label in ("Pals", "Reinforce: Inside Joke", "Foes"):
        forge(scene)
        scene.pick(label)
    for name in ("Ash", "Bryn"):
        assert (scene[name].xp, [h.name for h in scene[name].held.values()]) == (1, ["Sworn Foes"])


def test_a_typed_clear_is_the_pick_of_a_comfort(scene):
    scene.mark("Ash", "angry")
    scene.play(comfort, "Bryn", "Ash", 1)
    scene.clear("Ash", "angry")
    assert (scene.levels("Ash"), scene["Ash"].depth, scene.choices("Ash")) == ({}, {}, [])


def test_the_giver_is_offered_no_more_clears_than_they_can_use(scene):
    scene.mark("Ash", "angry")
    scene.mark("Bryn", "angry", "insecure")
    scene.play(comfort, "Bryn", "Ash", 3)
    for _ in range(2):
        scene.pick("Bryn clears a Condition", by=PLAYERS["Ash"])
    assert "Bryn clears a Condition" not in scene.offered() and "Clear Angry" in scene.offered()


@pytest.mark.parametrize("typed", ["angry", None])
def test_a_typed_mark_is_the_one_cost_of_aid(scene, typed):
    scene.play(aid, "Bryn", "Ash")
    scene.mark("Bryn", typed)
    if not typed:
        scene.pick("Mark Angry")
    scene.roll("Ash", "STR", dice=[1, 1, 1])
    assert scene.levels("Bryn") == {"angry": 1} and "shares" not in scene.told


def test_no_second_cost_can_be_paid_after_the_roll(scene):
    cost = scene.play(aid, "Bryn", "Ash")
    scene.roll("Ash", "STR", dice=[1, 1, 1])
    assert "Bryn shares the consequences" in scene.told
    with pytest.raises(Refusal, match="lapsed"):
        scene.pick("Mark Angry", cost)


def test_camp_heals_everyone_and_clears_one_marked_condition_each(scene):
    scene.play(change_hp, "Cato", "5", None, False)
    scene.mark("Ash", "angry", "insecure")
    scene.mark("Bryn", "angry")
    scene.lock("Cato", "angry")
    scene.play(make_camp)
    assert scene.offered() == ["Angry", "Insecure", "Reveal Your Struggle"]
    scene.pick("Angry")
    assert [scene.levels(name) for name in NAMES] == [{"insecure": 1}, {}, {"angry": 3}]
    assert scene["Cato"].hp == 8


def test_camp_is_once_a_session_for_the_whole_party(scene):
    scene.play(make_camp, by=PLAYERS["Ash"])
    with pytest.raises(Refusal, match="/session end"):
        scene.play(make_camp, by=PLAYERS["Bryn"])
    scene.play(end_session)
    assert scene.play(make_camp).campaign.session.camped


def test_each_downtime_activity_costs_a_treasure():
    scene = Scene(BONDS)
    scene.edit("Ash", treasure=6)
    scene.lock("Ash", "angry")
    scene.gain("Bryn", "Rope")
    scene.use("Bryn", "Rope")
    scene.play(enjoy_downtime)
    assert all(label.endswith("(1 Treasure)") for label in scene.offered()[:-1])
    for activity in ("Train: +1 XP", "Carouse: clear Angry (locked)", "Resupply Bryn"):
        scene.pick(f"{activity} (1 Treasure)")
    scene.pick("Shop (1 Treasure)", words="new boots")
    scene.pick("Carouse: +1 Depth (1 Treasure)")
    scene.pick("+1 Depth with Cato")
    ash = scene["Ash"]
    assert (ash.treasure, ash.xp, ash.levels, ash.depth) == (1, 1, {}, {scene["Cato"].id: 1})
    assert scene.sheet("Bryn").value("uses") == 2


@pytest.mark.parametrize(("treasure", "left"), [(10, 9), (18, 18), (40, 40)])
def test_shopping_in_downtime_goes_by_wealth(scene, treasure, left):
    scene.edit("Ash", treasure=treasure)
    scene.play(enjoy_downtime)
    scene.pick(f"Shop ({'free' if treasure == 40 else '1 Treasure'})", words="light armor")
    assert scene["Ash"].treasure == left and scene.sheet("Ash").holding("Light armor")


@pytest.mark.parametrize("item", ["Heavy armor", "Tears of Annalise"])
def test_downtime_sells_nothing_that_is_beyond_wealth_or_has_no_price(scene, item):
    scene.edit("Ash", treasure=4)
    scene.play(enjoy_downtime)
    with pytest.raises(Refusal, match=item):
        scene.pick("Shop (1 Treasure)", words=item)


def test_an_aristocrat_pays_nothing_for_downtime(scene):
    scene.edit("Ash", treasure=40)
    scene.play(enjoy_downtime)
    scene.pick("Train: +1 XP (free)")
    assert (scene["Ash"].treasure, scene["Ash"].xp) == (40, 1)


def test_xp_is_sold_once_in_a_downtime_however_often_it_is_called(scene):
    scene.edit("Ash", treasure=3)
    scene.play(enjoy_downtime)
    scene.pick("Train: +1 XP (1 Treasure)")
    scene.pick("Done")
    scene.play(enjoy_downtime)
    assert "Train: +1 XP (1 Treasure)" not in scene.offered()
    scene.play(set_scene, None, None, True)
    scene.play(enjoy_downtime)
    assert "Train: +1 XP (1 Treasure)" in scene.offered()


def test_revealing_a_struggle_clears_one_locked_condition_at_any_moment(scene):
    scene.lock("Ash", "angry", "insecure")
    scene.mark("Ash", "exhausted")
    scene.play(reveal, "Ash")
    assert scene.offered() == ["Angry (locked)", "Insecure (locked)"]
    scene.pick("Angry (locked)")
    assert scene.levels("Ash") == {"insecure": 3, "exhausted": 1}


def test_each_yes_at_the_end_of_a_session_is_one_xp_for_everyone_and_conditions_stay(scene):
    scene.mark("Ash", "angry")
    scene.play(end_session)
    questions = scene.last
    for label in ("Yes to 1", "Yes to 3"):
        scene.pick(label)
    with pytest.raises(Refusal):
        scene.pick("Yes to 1", questions)
    assert [scene[name].xp for name in NAMES] == [2, 2, 2] and scene.levels("Ash") == {"angry": 1}


def test_downtime_ends_with_the_session(scene):
    scene.edit("Ash", treasure=1)
    downtime = scene.play(enjoy_downtime)
    scene.play(end_session)
    with pytest.raises(Refusal):
        scene.pick("Train: +1 XP (1 Treasure)", downtime)


def test_camp_says_that_a_clear_waits_for_the_outburst(scene):
    scene.mark("Ash", *FOUR, "insecure")
    scene.play(make_camp)
    assert "Ash will clear a Condition after the outburst" in scene.told


def test_asking_to_reveal_again_and_again_stores_no_more(scene):
    scene.lock("Ash", "angry", "insecure")
    for _ in range(30):
        scene.play(reveal, "Ash")
    assert len(scene.campaign.choices) == 3


def test_a_pair_whom_a_loner_kept_from_a_bond_forge_it_when_that_struggle_goes(scene):
    scene.gain("Ash", "Loner")
    scene.play(correct_depth, "Ash", "Bryn", 4)
    scene.play(correct_depth, "Bryn", "Ash", 3)
    scene.play(correct_depth, "Cato", "Ash", 4)
    scene.play(remove_effect, "Ash", "Loner")
    assert "Ash and Bryn Forge a Bond" in scene.told
    assert scene["Cato"].depth == {scene["Ash"].id: 3}
    with pytest.raises(Refusal, match="from 0 to 3"):
        scene.play(correct_depth, "Cato", "Ash", 4)


def test_a_depth_of_4_that_outlasts_its_cause_still_forges_a_bond(scene):
    scene.upload("effects: [{name: Cold, modifiers: [{aloof: true}]}]")
    scene.gain("Ash", "Cold")
    scene.play(correct_depth, "Bryn", "Ash", 4)
    scene.upload("effects: [{name: Cold}]")
    scene.play(correct_depth, "Ash", "Bryn", 3)
    assert "Ash and Bryn Forge a Bond" in scene.told
