"""Nothing that players see names a Hidden steading."""

import pytest

from rules.engine.events import Logged
from rules.names import digest
from rules.state.steading import Defenses
from rules.upkeep import Undone
from rules.world import edits, happenings, mentions
from rules.world.secrets import UNKNOWN, Secrets, known_events
from tests.rules.world.region import Region, described


def known(region):
    return {s.name: described(s) for s in Secrets.of(region.campaign).known_world().values()}


def news(region, tick=1):
    return [c.text for c in Secrets.of(region.campaign).known_news(region.campaign.chronicle[tick])]


def test_a_hidden_place_and_every_tag_that_names_it_are_left_out():
    region = Region(
        "Ash: Market, Trade (den, Far), Distance (Den: 1), Need (iron from Den), Den Touched, "
        "Personage (Den's spy), Craft (swords from Den steel), Resource (garden herbs)",
        "Den: Hidden",
    )
    assert known(region) == {"Ash": "Market, Trade (Far), Resource (garden herbs)"}


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Ōkami", "O\u0304KAMI"),
        ("Ōkami", "Okami"),
        ("Okami", "Ōkami"),
        ("Fen's End", "fen’s   end"),
        ("Fen’s End", "Fenʼs End"),
        ('The "Deep" Den', 'The ""Deep"" Den'),
        ("The “Deep” Den", "The Deep Den"),
        ("Straße", "STRASSE"),
        ("Логово", "ЛОГОВО"),
        ("St. Den (Old)", "st. den (old)"),
        ("Fen's End", "Fens End"),
        ("Fens End", "Fen’s-End"),
        ("St. Den", "St Den"),
        ("Blackwater", "Black Water"),
        ("Black–Water", "blackwater"),
        ("Old Den", "old_den"),
        ("'Tween", "'tween"),
        ("...", "..."),
        ("The Warren", "Warren"),
        ("The Sunken Den", "sunken den"),
    ],
)
def test_a_name_is_veiled_however_it_is_written(name, written):
    secrets = Secrets({}, also=[name])
    assert secrets.veil(f"Riders from {written}, at dusk") == (
        "Riders from an unknown place, at dusk"
    )


@pytest.mark.parametrize(
    ("hidden", "public", "text", "veiled"),
    [
        ("Pit", "Pit Town", "Pit Town fears Pit", "Pit Town fears ?"),
        ("Pit Town", "Pit", "Pit fears Pit Town", "Pit fears ?"),
        ("Town End", "Pit Town", "Pit Town End", "Pit Town ?"),
        ("Ōkami", "Okami", "Okami fears Ōkami", "Okami fears ?"),
        ("Pit", "Ash", "a pitiful spit", "a pitiful spit"),
        ("Kings", "King's", "King's fears Kings.", "King's fears ?."),
        ("The Warren", "Warren", "Warren fears the Warren", "Warren fears ?"),
        ("The Warren", "Ash", "Trade (warren)", "Trade (?)"),
        ("The Warren", "Ash", "a spy from warren", "a spy from ?"),
        ("The Mine", "Ash", "a silver mine", "a silver mine"),
        ("The Market", "Ash", "Gains Market", "Gains Market"),
    ],
)
def test_names_that_overlap(hidden, public, text, veiled):
    secrets = Secrets(Region(f"{hidden}: Hidden", f"{public}: town").world)
    assert secrets.veil(text) == veiled.replace("?", UNKNOWN)


@pytest.mark.parametrize(
    ("ash", "den"), [("town", "Attacking (Ash)"), ("Besieged (Den raiders: guard)", "town")]
)
def test_players_see_a_siege_but_not_whose_it_is(ash, den):
    region = Region(f"Ash: {ash}", f"Den: Hidden, {den}")
    assert known(region) == {"Ash": "Besieged (an unknown force)"}


@pytest.fixture
def supplied():
    return Region("Ash: Need (iron)", "Den: Hidden, Resource (iron)").tick("More people")


def test_the_news_tells_what_players_would_notice(supplied):
    want, deal = news(supplied)
    assert "Moderate → Poor" in want and UNKNOWN in deal and "Loses Need (iron)" in deal
    assert "Den" not in deal and "Trade" not in deal


@pytest.mark.parametrize("line", ["Den: town", "Lair: town, Hidden", "Lair: town", None])
def test_old_news_stays_veiled_after_a_reveal_rename_or_removal(supplied, line):
    before = news(supplied)
    outcome = supplied.edit("Den", line) if line else supplied.do(edits.remove, "Den")
    assert outcome.secret
    assert news(supplied) == before


def test_hiding_a_place_later_veils_its_old_news_even_under_a_new_name():
    region = Region("Ash: Need (iron)", "Den: Resource (iron)").tick()
    assert "Den" in str(news(region))
    region.edit("Den", "Den: town, Hidden")
    veiled = news(region)
    region.edit("Den", "Lair: town, Hidden")
    assert "Den" not in str(veiled) and news(region) == veiled


def test_renaming_a_hidden_place_uncovers_no_misspelt_link_to_it():
    region = Region(
        "Ash: Trade (Fens End, Fen's End Docks)", "Fen's End: Hidden", "Fen's End Docks: Hidden"
    )
    region.edit("Fen's End", "Lair: town, Hidden")
    assert known(region) == {"Ash": ""}


def test_a_story_that_reads_like_a_known_name_is_still_a_secret():
    region = Region("Den: Hidden, Legion, Enmity (Ash)", "Ash: town", "Den Marches: town")
    region.tick("1 ration").edit("Den", "Den: town")
    [story] = news(region)
    assert UNKNOWN in story and "Den" not in story


def test_the_gms_own_commands_are_private_when_they_name_a_secret():
    region = Region("Ash: town", "Pit: town", "Den: Hidden")
    assert region.do(happenings.block, "Ash", "Den").secret
    assert region.do(happenings.attack, "the Den dwarves", "Ash", Defenses.GUARD).secret
    assert not region.do(happenings.block, "Ash", "Pit").secret


@pytest.mark.parametrize(
    "lines",
    [
        ["Den: town, Hidden"],
        ["Den: town, Hidden", "Lair: town, Hidden"],
        ["Lair: town, Hidden"],
        ["Lair: town", "Lair: town, Hidden"],
        ["Den: town, Hidden", None],
    ],
)
def test_a_place_that_is_hidden_later_is_veiled_under_every_name_that_it_had(lines):
    region = Region("Ash: Need (iron), History (founded from Den)", "Den: Resource (iron)").tick()
    [blocked] = region.do(happenings.block, "Ash", "Den").events
    events = [blocked, Undone(what=blocked), Logged(topic="world", text="Den attacks Ash")]
    assert "Den" in str(news(region)) and known_events(region.campaign, events) == events
    for line in lines:
        name = region.campaign.steading(2).name
        region.edit(name, line) if line else region.do(edits.remove, name)
    veiled = known_events(region.campaign, events)
    seen = str([veiled, news(region), known(region)])
    assert "Den" not in seen and "Lair" not in seen
    assert veiled[2].text == "An unknown place attacks Ash"


def test_a_near_miss_is_kept_back_until_the_gm_says_that_it_is_another_place():
    region = Region("Ash: Trade (Underholow, Torse)", "Underhollow: Hidden", "Torsea: city")
    assert known(region)["Ash"] == "Trade (Torse)"
    assert region.do(happenings.block, "Ash", "Underholow").secret
    assert "Underh" not in str(news(region.tick())) and UNKNOWN in str(news(region))
    region.do(edits.confirm_place, 1, digest("Underholow"))
    assert "Blocked (Underholow)" in known(region)["Ash"]


@pytest.mark.parametrize("force", ["the Underhollow dwarves", "Underhollow dwarves"])
def test_a_force_that_is_named_after_a_hidden_place_is_veiled_whole(force):
    region = Region(f"Ash: Legion, Besieged ({force}: militia)", "Underhollow: Hidden").tick()
    assert "Besieged" not in region["Ash"]
    seen = " ".join(news(region))
    assert "an unknown force" in seen and "dwarves" not in seen and UNKNOWN not in seen


def test_a_name_after_an_article_is_veiled_grammatically():
    veil = Secrets({}, also=["Den"]).veil
    assert veil("The Den dwarves come from the Den.") == f"The unknown dwarves come from {UNKNOWN}."


def test_players_get_no_note():
    region = Region("Ash: town")
    world = {"ash": region.world["ash"].but(note="The mayor lies")}
    assert Secrets(world).known_world() == region.world


def test_punctuation_makes_no_work(monkeypatch):
    looked_at = []
    secrets = Secrets({}, also=["Den"])
    assert secrets.named_in("D.e-n") == ("Den",)
    monkeypatch.setattr(mentions, "_letters", lambda word: looked_at.append(word) or word)
    assert not secrets.named_in(".-'_—" * 800) and not looked_at


def test_a_near_miss_is_kept_back_without_the_opening_the():
    region = Region("Ash: Trade (Waren, Far)", "The Warren: Hidden")
    assert known(region) == {"Ash": "Trade (Far)"}
    assert Secrets(region.world).near_miss("Waren") == "The Warren"
