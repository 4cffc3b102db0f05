"""The GM's answers: drafts, standing answers, and ticks that are applied or only foreseen."""

import pytest

from rules.core import Refusal
from rules.state.chronicle import Draft
from rules.world.chronicle import apply_tick, forecast, history, keep_draft, withdraw_answer
from rules.world.news import by_steading
from rules.world.tick import SUGGESTED, Result, tick
from tests.rules.world.region import Region, answer

MET = "It is met this time"


@pytest.fixture
def region():
    return Region("Ash: town", "Pit: Need (salt)", "Tor: Need (iron)")


def go(region, draft, *answers):
    progress = tick(region.world, region.campaign.standing, draft)
    for said in answers:
        progress = go(region, progress.draft.answering(answer(progress.next, said)))
    return progress


def test_back_asks_the_last_question_again(region):
    second = go(region, Draft(), MET)
    assert second.next.steading == "Tor"
    assert go(region, second.draft.back()).next.steading == "Pit"


def test_a_second_press_does_not_change_an_answer(region):
    first, second = go(region, Draft()), go(region, Draft(), MET)
    assert second.draft.answering(answer(first.next, "Lose population")) == second.draft


def test_taking_the_rest_keeps_the_answers_so_far_and_can_be_taken_back(region):
    done = go(region, go(region, Draft(), MET).draft.but(rest=True))
    assert done.next.changed.keys() == {"tor"}
    assert go(region, done.draft.back()).next.steading == "Tor"


def test_back_works_past_a_question_that_came_up_twice():
    region = Region("Ash: Craft (swords), Lost (iron to Pit, iron to Tor)")
    done = go(region, Draft(), "No")
    assert go(region, done.draft.back()).next.step == "capture"


def test_a_draft_is_kept_as_text_and_changes_nothing(region):
    before, second = region.world, go(region, Draft(), "Lose population")
    region.do(keep_draft, region.campaign, second.draft)
    assert go(region, Draft.model_validate_json(region.campaign.draft.model_dump_json())) == second
    assert region.world == before


def test_an_edit_is_noticed_once_and_drops_the_answers_that_no_longer_fit(region):
    draft = go(region, Draft(), MET, MET).draft
    region.edit("Tor", "Tor: town, Need (wool)")
    progress = go(region, draft)
    assert progress.edited and "wool" in progress.next.situation
    assert not go(region, progress.draft).edited


def test_answers_outlive_an_edit_that_adds_an_earlier_question(region):
    draft = go(region, Draft(), MET, "Lose population").draft
    region.edit("Ash", "Ash: town, Need (wool)")
    done = go(region, draft, MET)
    assert done.next.changed["tor"].population == "shrinking"
    assert go(region, done.draft.back()).next.steading == "Tor"


def test_an_edit_calls_off_taking_the_rest(region):
    draft = go(region, SUGGESTED).draft
    region.edit("Ash", "Ash: town, Market")
    assert not isinstance(go(region, draft).next, Result)


def test_a_preview_cannot_be_applied_twice_or_to_an_edited_world(region):
    basis, result = region.campaign, go(region, SUGGESTED).next
    for move_on in (region.tick, lambda: region.edit("Ash", "Ash: city")):
        region.campaign = basis
        move_on()
        with pytest.raises(Refusal, match="moved on"):
            region.do(apply_tick, basis, result)


def test_a_standing_answer_is_used_until_it_is_withdrawn():
    region = Region("Ash: Need (salt)").tick(MET, standing=True).tick()
    assert (region.asked, region.result.standing_used, region["Ash"]) == ([], 1, "Need (salt)")
    (question,) = region.campaign.standing
    assert region.do(withdraw_answer, question).secret
    assert region.tick().asked
    with pytest.raises(Refusal, match="withdrawn already"):
        region.do(withdraw_answer, question)


def test_a_standing_answer_gives_way_when_the_question_changes():
    region = Region("Ash: Guard, Enmity (Pit), Distance (Pit: 5)", "Pit: town")
    assert not region.tick("No attack", standing=True).tick().asked
    region.edit("Pit", "Pit: town, Militia")
    assert region.tick().asked


def test_a_standing_loss_stops_at_the_end_of_its_scale():
    region = Region("Ash: Need (salt)").tick("Lose prosperity", standing=True)
    assert not region.tick().asked
    assert region.tick().offered("want") == [["Lose population", MET]]


def test_the_forecast_is_what_the_suggestions_and_standing_answers_then_bring():
    region = Region(
        "Ash: village, Poor, Need (salt)", "Pit: Need (iron), Resource (salt), Enmity (Ash)"
    )
    region.tick("Lose prosperity", MET, standing=True)
    ahead = forecast(region.campaign, 4)
    assert [len(outlook.changes) for outlook in ahead] == [1, 1, 1, 0]
    assert list(region.tick().tick().tick().result.changes) == ahead[2].changes


def test_the_forecast_tells_of_growth_and_war():
    region = Region("Ash: Rich, Booming", "Pit: Legion, Enmity (Ash), Distance (Ash: 1)")
    (outlook,) = forecast(region.campaign, 1)
    assert {change.step for change in outlook.changes} == {"growth", "opportunity"}


def test_history_holds_the_last_six_ticks_the_latest_first():
    region = Region("Ash: Rich, Growing, Need (salt)", "Pit: Need (iron)")
    for _ in range(7):
        region.tick()
    told = history(region.campaign, region.world["ash"])
    assert list(region.campaign.chronicle) == [2, 3, 4, 5, 6, 7]
    assert [n for n, _ in told] == sorted({n for n, _ in told}, reverse=True) != []
    assert {change.steading for _, change in told} == {"Ash"}


def test_the_biggest_news_comes_first():
    region = Region("Ash: Dirt, Trade (Xan, Yew)", "Pit: Need (salt)", "Tor: Dirt, Exodus").tick()
    assert [name for name, _ in by_steading(region.result.changes)] == ["Tor", "Pit", "Ash"]
