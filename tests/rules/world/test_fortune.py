"""Growth and Collapse."""

import pytest

from tests.rules.world.region import Region


def test_a_quiet_world_asks_nothing_and_has_no_news():
    region = Region("Ash: town, Trade (Pit), Foggy", "Pit: village").tick()
    assert (region.asked, region.result.changes, region.result.changed) == ([], (), {})


def test_a_booming_village_grows_into_a_market_town():
    region = Region("Ash: village, Wealthy, Booming").tick()
    assert region["Ash"] == "Booming, Militia, Market"


def test_a_town_grows_into_a_city_and_never_a_keep():
    region = Region("Ash: town, Rich, Booming").tick("Thieves")
    assert region["Ash"] == "City, Wealthy, Booming, Militia, Guild (thieves)"


def test_the_gm_names_the_new_guild_and_is_not_offered_the_old_one():
    region = Region("Ash: Wealthy, Booming, Guild (Merchants)").tick(("Another…", "chandlers"))
    assert region["Ash"].endswith("Guild (Merchants), Guild (chandlers)")
    assert "Merchants" not in region.offered("growth")[1]


def test_growth_may_be_declined():
    region = Region("Ash: village, Wealthy, Booming").tick("Stay a village")
    assert region["Ash"] == "Village, Wealthy, Booming"


@pytest.mark.parametrize(
    "ranks",
    ["Moderate, Booming", "Rich, Growing", "keep, Rich, Booming", "city, Rich, Booming"],
)
def test_who_cannot_grow(ranks):
    assert not Region(f"Ash: {ranks}").tick().asked


def test_safe_does_not_pay_for_growth_and_no_rank_falls_off_its_scale():
    region = Region("Ash: village, Wealthy, Booming, None, Safe, Market (fish)").tick()
    assert region["Ash"] == "Booming, None, Safe, Market (fish)"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("city, Poor, Exodus", ""),
        ("keep, Poor, Exodus, Guard", "Poor, Garrison"),
        ("keep, Dirt, Exodus, Legion", "Dirt, Legion"),
        ("town, Dirt, Exodus", "Village, Poor"),
        ("village, Poor, Exodus, Resource (fish)", "Ghost Town, Poor, Exodus, Resource (fish)"),
        ("village, Moderate, Exodus", "Village, Exodus"),
        ("village, Dirt, Shrinking", "Village, Dirt, Shrinking"),
        ("village, Poor, Exodus, Safe", "Village, Poor, Exodus"),
    ],
)
def test_collapse(before, after):
    region = Region(f"Ash: {before}").tick()
    assert (region["Ash"], region.asked) == (after, [])


def test_wars_end_with_a_ghost_town():
    region = Region(
        "Ash: village, Poor, Exodus, Attacking (Pit), Besieged (orcs: guard)",
        "Pit: town",
        "Tor: Attacking (Ash)",
    ).tick()
    assert (region["Ash"], region["Pit"], region["Tor"]) == ("Ghost Town, Poor, Exodus", "", "")


def test_a_ghost_town_takes_no_part_until_it_is_revived():
    region = Region(
        "Ash: ghost town, Poor, Legion, Need (salt), Resource (iron), Oath (Pit), Enmity (Pit), "
        "Trade (Xan, Yew, Zed)",
        "Pit: Need (iron), Enmity (Ash), Besieged (orcs: legion)",
    ).tick()
    assert region.result.changed.keys() == {"pit"}
    assert {question.step for question in region.asked} == {"want", "embattled"}
    region.edit("Ash", "Ash: village, Trade (Xan, Yew, Zed)")
    assert region.tick()["Ash"].startswith("Village, Legion")
