import pytest

from rules.core import Refusal
from rules.table.clocks import make_camp
from tests.rules.book.script import play_case
from tests.rules.table.scene import Scene

WIZARD = "edit INT=2; gain Weave the Arcane"
CAST = "roll Cast a Spell, mag=1"
TWO_MARKS = "pick Angry; pick Insecure"
CLOAK = f"foe; use Evoke a cloak; pick Strength 2; {TWO_MARKS}"
OPENING = "roll Trade Blows; pick The foe gets an opening"
ZAP = "roll Trade Blows, stat=INT; pick The foe gets an opening"

CASES = [
    ("Skull cap", "edit STR=1; gain Light armor; is armor=2"),
    ("Razor dagger", f"foe armor=3; {OPENING}; is foe=16"),
    (
        "Weave the Arcane",
        f"edit INT=2; foe armor=2; is Schools=3; {CAST}; says INT; dice 8; pick d8 damage; "
        "is foe=12",
    ),
    (
        "Weave the Arcane",
        f"edit INT=2; dice 3 3; {CAST}; pick Forget a School; pick Evocation; is Schools=2; "
        "offers d8 damage; camp; tick Illusion | Evocation | Necromancy; is Schools=3",
    ),
    ("Weave the Arcane", "gain Spellbook; use Study your spellbook; pick Illusion; is Schools=4"),
    (
        "Evocation Magic",
        f"edit INT=2; is Schools=1; dice 3 3; {CAST}; pick Forget; is Schools=0; "
        "use Mental Reserves; pick Angry; is Schools=1 angry=1",
    ),
    (
        "Evocation Magic",
        f"edit INT=2; gain Illusion Magic; is Schools=2; dice 3 3; {CAST}; pick Forget; "
        "pick Illusion; camp; is Schools=2; never offers Abjuration",
    ),
    (
        "Weave the Arcane",
        "gain Evocation Magic; use Mental Reserves; pick Angry; pick Illusion; is Schools=4; "
        "use Mental Reserves; is Schools=4 conditions=1",
    ),
    (
        "Weave the Arcane",
        "gain Illusion Magic; is Schools=4; camp; "
        "tick Illusion | Evocation | Necromancy | Enchantment; is Schools=4",
    ),
    (
        "Contingency",
        f"use Ready a contingency; pick Roll at +2; {TWO_MARKS}; roll STR; says 8; "
        "use Set it off; roll Pull Strings; pick This is the; says 10; never says DIS; "
        "is Readied=0",
    ),
    (
        "Contingency",
        f"{WIZARD}; use Ready a contingency; pick Roll at +1; pick Angry; use Set it off; "
        "roll Cast a Spell, mag=2; pick This is the; says 9; never says DIS",
    ),
    ("Elemental Cloak", f"{CLOAK}; pick Flame; hurt 1; pick Burn; is foe=12 Cloak_uses=1"),
    (
        "Elemental Cloak",
        f"{CLOAK}; pick Ice; hurt 1; pick Chill; roll Trade Blows; dice 4 6 2; "
        "pick The foe gets; is hp=5",
    ),
    ("Elemental Cloak", f"{CLOAK}; pick Rock; is armor=2; hurt 3; hurt 3; is hp=6 armor=0"),
    ("Elemental Cloak", f"{CLOAK}; pick Wind; use Ride the wind; is Cloak_uses=1 armor=0"),
    (
        "Instant Fireball!",
        f"foe armor=3; use Instant Fireball!; pick 2d6; {TWO_MARKS}; dice 1 2; tick Ogre | Bryn; "
        "is foe=17 conditions=2; Bryn: is hp=5",
    ),
    (
        "Power Weapon",
        "edit max_hp=20; foe armor=2; roll Power Weapon; pick Roll at +2; "
        "pick Exhausted; pick Insecure; says 10; is Weapon_uses=3; roll Trade Blows; says INT; "
        f"pick The foe gets; is foe=16 Weapon_uses=2; {ZAP}; {ZAP}; is foe=8; {OPENING}; "
        "is foe=6",
    ),
    (
        "Power Weapon",
        f"foe armor=2; roll Power Weapon; pick Roll at +1; pick Insecure; pick Close; {ZAP}; "
        "is foe=18 Weapon_uses=2; use Dismiss the weapon; is Weapon_uses=0",
    ),
    ("Illusion Magic", "is Schools=1; mark angry; use Trickster; is angry=0"),
    ("Alter Perception", "use Alter the unwilling; pick Angry; is angry=1"),
    (
        "Fool Me Once…",
        "edit INT=2; use You fooled someone; roll Pull Strings; tick Someone fooled (INT); "
        "says with ADV; says 10; roll Pull Strings; never offers fooled",
    ),
    (
        "Fool Me Once…",
        "use Allies were in on it; tick Bryn; Bryn: roll Pull Strings; "
        "offers Someone fooled (INT); Bryn: tick Someone fooled; says with ADV; "
        "Bryn: roll Pull Strings; never offers fooled",
    ),
    (
        "Shed this Mortal Coil",
        f"{WIZARD}; roll Cast a Spell, mag=2; pick Pure Necromancy; says 10; never says DIS",
    ),
    ("Mirror Image", "hurt 9; pick Mirror Image; pick Angry; is hp=8 angry=1"),
    ("The Mirror Stares Back", "use Overcharge a double; pick Angry; is angry=1"),
    ("Necromantic Magic", "is Schools=1; camp; never offers Abjuration"),
    ("Necromantic Magic", "use Raise a servant; use Raise a servant; says Ash's servant 2"),
    ("A Ghost at the Feast", "use Raise body and spirit; pick Angry; is angry=1"),
    (
        "Lifeforce Is a Resource",
        f"{WIZARD}; gain Skull cap; dice 3 3; {CAST}; pick Spend your life; is hp=7 Schools=3; "
        "offers d8",
    ),
]


def test_a_paths_extra_school_can_only_be_its_own():
    scene = Scene()
    scene.gain("Ash", "Weave the Arcane")
    scene.gain("Ash", "Illusion Magic")
    scene.play(make_camp)
    three = ("Abjuration", "Evocation", "Necromancy")
    with pytest.raises(Refusal, match="Illusion Magic makes room only for its own"):
        scene.tick(*three, "Conjuration")
    scene.tick(*three)
    assert scene.sheet("Ash").value("Schools") == 3


def test_the_undead_have_the_numbers_of_the_book():
    scene = Scene()
    scene.gain("Ash", "A Ghost at the Feast")
    scene.use("Ash", "Raise body and spirit")
    undead = [(n.hp, n.damage, "piercing" in n.tags) for n in scene.campaign.npcs.values()]
    assert undead == [(2, "1", False), (1, "2", True)]


@pytest.mark.parametrize(("entry", "script"), CASES)
def test_entry(entry, script):
    play_case(entry, script)
