import pytest

from tests.rules.book.script import play_case

ONE_USE = [
    "Barb of the Black Gate",
    "Dust of disappearance",
    "Elemental gem",
    "Forget-me-naught",
    "Oil of slipperiness",
    "Philter of love",
    "Potion of animal friendship",
    "Potion of clairvoyance",
    "Potion of climbing",
    "Potion of flying",
    "Potion of gaseous form",
    "Potion of invisibility",
    "Potion of water breathing",
    "Universal solvent",
]
# Dice show 4, so a bead of force's d4+4 is 8.
USES = dict.fromkeys(ONE_USE, 1) | {
    "Arrows of Acheron": 3,
    "Earworm wax": 3,
    "Bead of force": 8,
    "Marvelous pigments": 4,
    "Sovereign glue": 5,
}
DUST = "Dust of sneezing and choking"
BLOW = "roll Trade Blows; pick The foe gets an opening"
TWELVE = "dice 6 6; roll Trade Blows"
WORST = "foe damage=d10; dice 1 1; roll Trade Blows; dice 1 3 6; pick Take maximum"

CASES = [
    *((name, f"is uses={n}; use {name}; is uses={n - 1}") for name, n in USES.items()),
    ("Earworm wax", "edit treasure=1; use Earworm wax; downtime; never offers Resupply"),
    ("Adamantine armor (medium)", f"edit STR=2; {WORST}; is hp=4"),
    ("Adamantine armor (heavy)", f"edit STR=3; {WORST}; is hp=5"),
    ("Mithral armor (medium)", "edit STR=-1; is armor=2"),
    ("Mithral armor (heavy)", "edit STR=-1; is armor=3"),
    ("Animated shield", "hurt 5; pick Animated shield; is hp=8 uses=0; camp; is uses=1"),
    (
        "Armor of vulnerability",
        "foe; roll Trade Blows; tick Damage of another; dice 4 3; pick The foe; is hp=2",
    ),
    ("Armor of vulnerability", "foe; roll Trade Blows; tick Damage of the; pick The foe; is hp=6"),
    (
        "Arrow of slaying",
        "gain Shortbow; foe armor=3; roll Trade Blows; tick Arrow of; pick The foe; is foe=16",
    ),
    (
        "Arrow of slaying",
        f"gain Shortbow; foe; {TWELVE}; tick Arrow of; pick Take minimum; is foe=0;"
        "says loses Arrow of slaying",
    ),
    ("Berserker axe", "edit STR=2; is max_hp=10 hp=10 damage=d8+1"),
    ("Berserker axe", f"is max_hp=9; foe; {BLOW}; pick Bryn; is foe=15; Bryn: is hp=3"),
    ("Dancing sword", "use Fight beside; is damage=d6+d6; scene new; is damage=d6"),
    ("Dancing sword", "foe armor=1; use The sword strikes; is foe=17"),
    ("Dust of dryness", "is uses=8; foe armor=2; use Dust a; says DEX; pick The foe; is foe=16"),
    ("Dust of dryness", "foe; dice 5 5; use Dust a; pick Deal maximum; is foe=8 uses=7"),
    ("Dust of dryness", "foe; dice 6 6; use Dust a; is foe=0"),
    (DUST, "edit armor=1; foe; dice 5 5; roll Throw the; tick Ash | Ogre; is hp=4 foe=16"),
    (DUST, "roll Throw the; dice 3 3; tick Ash | Bryn; is hp=2 uses=0; Bryn: is hp=2"),
    (DUST, "Bryn: hurt 2; dice 1 1; roll Throw the; tick Ash | Bryn; is hp=1 xp=1; Bryn: is hp=1"),
    ("Helm of comprehending languages", "use Understand; pick Angry; is angry=1"),
    (
        "Horn of blasting",
        "foe armor=2; Bryn: mark angry; roll Blow the Horn; dice 5 5; pick Angry; tick Ogre;"
        "is foe=16 angry=1; Bryn: is angry=0",
    ),
    ("Horn of blasting", "roll Blow the Horn; pick Insecure; says with DIS"),
    (
        "Horn of blasting",
        "mark angry distracted exhausted frightened; roll Blow the Horn; never says 7–9;"
        "pick Angry; says 7–9; never says with DIS",
    ),
    ("Magic wand", "edit INT=2; roll Cast a Spell, mag=1; pick Mark Angry; says with DIS"),
    ("Horn of blasting", "foe; roll Blow the; pick Angry; pick Hurt and; tick Ogre; is foe=16"),
    (
        "Horn of blasting",
        "foe; roll Blow the Horn; dice 1 1; pick Angry; says loses Horn; dice 5 1; tick Ash | Ogre;"
        "is foe=15 hp=3 xp=1",
    ),
    (
        "Magic wand",
        "edit INT=2; roll Cast a Spell, mag=1; pick Drain; says INT; is uses=0; camp; is uses=1",
    ),
    ("Magic wand", "edit INT=2; dice 6 6; roll Cast a Spell, mag=1; pick Mark Angry; is uses=1"),
    (
        "Phylactery",
        "edit INT=2; roll Cast a Spell, mag=2, stat=INT; pick Pure Necromancy; never says DIS",
    ),
    (
        "Potion of diminution",
        "use Potion; scene new; roll Sneak Past; says ADV; camp; roll Sneak Past; never says ADV",
    ),
    ("Potion of growth", "use Potion; is damage=d6+d4; camp; is damage=d6"),
    ("Potion of healing (magic)", "hurt 7; use Drink to heal; is hp=4"),
    ("Potion of healing (magic)", "lock angry; use Drink to clear; is angry=0"),
    (
        "Potion of heroism",
        "use Potion; foe; roll Trade Blows; says 12; pick Take minimum; is foe=12 damage=d6;"
        "hurt 9; pick Face Death; says with ADV",
    ),
    ("Potion of poison", "dice 5 5; roll Drink the Poison; is hp=4"),
    ("Potion of poison", "dice 4 4 3 3; roll Drink the Poison; is hp=2; camp; roll INT; says DIS"),
    ("Potion of poison", "dice 1 1; roll Drink the Poison; is fate=helpless xp=1"),
    (
        "Potion of resistance",
        "use Potion; foe; roll Trade Blows; tick Damage of; dice 4 6 1; pick The foe; is hp=7",
    ),
    ("Double speed", "is armor=1; scene new; is armor=0 exhausted=1"),
    (DUST, "foe armor=2; dice 1 1; roll Throw the Choking; tick Ash | Ogre; is foe=1 hp=1"),
    (
        "Potion of speed",
        "use Potion; is armor=1; roll DEX; says ADV; roll STR; never says ADV; scene new;"
        "is armor=0 exhausted=1; scene new; is exhausted=1",
    ),
    ("Restorative ointment", "is uses=5; hurt 7; dice 6; use Restorative; is hp=7 uses=4"),
    ("Spell scroll (minor)", "edit INT=2; roll Cast a Spell, mag=1; says INT; is uses=0"),
    ("Staff of the adder", "use Wake the snake; says Ash's snake"),
    ("Staff of the adder", "foe; dice 6; use The snake; is foe=16"),
    (
        "Sword of life stealing",
        f"edit max_hp=20; hurt 10; foe; {TWELVE}; tick Steal life; pick Take minimum;"
        "is foe=12 hp=17",
    ),
    ("Sword of life stealing", "dice 6 5; roll Trade Blows; never offers Steal life"),
    (
        "Tears of Annalise",
        "mark angry; pick Take the mark; Bryn: pick Insecure; Bryn: is insecure=1; is angry=0",
    ),
    ("Trident of fish command", "edit WIS=2; roll Command a Water; says wholly yours; is uses=2"),
    ("Hawk-o'-nine-claws", "is damage=d4; roll Trade Blows; says DEX"),
    ("Many-feathered mantle", "use Become; is conditions=0; scene new; pick Angry; is angry=1"),
    ("Many-feathered mantle", "use Become; use Land; pick Angry; scene new; never offers Insecure"),
    (
        "Ur-sprig of the Green",
        "edit WIS=2; use Call the spirits; pick WIS; says 10; is conditions=0;"
        "use Call them again; pick WIS; says 10; pick Angry; is angry=1",
    ),
    ("Vicious weapon", f"foe; {TWELVE}; pick Deal maximum; is foe=8"),
    ("Vicious weapon", "foe; dice 6 5; roll Trade Blows; pick Deal maximum; is foe=14"),
]


@pytest.mark.parametrize(("entry", "script"), CASES)
def test_entry(entry, script):
    play_case(entry, script)
