import pytest

from rules.engine.book import core_book
from tests.rules.book.script import play_case

# Name, damage, the stat that it fights with, and price.
WEAPONS = [
    ("Brass knuckles", "d4", "STR", 0),
    ("Club", "d6", "STR", 0),
    ("Dagger", "d4", "DEX", 0),
    ("Greataxe", "d8", "STR", 3),
    ("Greatsword", "d8", "STR", 3),
    ("Halberd", "d6", "STR", 2),
    ("Longspear", "d6", "STR", 2),
    ("Longsword", "d6", "STR", 2),
    ("Mace", "d6", "STR", 2),
    ("Quarterstaff", "d6", "STR", 0),
    ("Scimitar", "d6", "DEX", 2),
    ("Shortspear", "d6", "STR", 1),
    ("Shortsword", "d6", "DEX", 2),
    ("Sword cane", "d6", "DEX", 3),
    ("Whip", "d4", "DEX", 1),
    ("Arbalest", "d8", "DEX", 4),
    ("Crossbow", "d8", "DEX", 3),
    ("Hand crossbow", "d4", "DEX", 4),
    ("Javelin", "d4", "STR", 1),
    ("Longbow", "d6", "DEX", 3),
    ("Shortbow", "d6", "DEX", 2),
    ("Sling", "d4", "DEX", 0),
    ("Slingshot", "d6", "DEX", 1),
]
PRICES = {name: price for name, _, _, price in WEAPONS} | {
    name: price
    for price, names in enumerate(
        [
            "Unarmed",
            "Adventuring gear, Fishing rod, Holy water, Medicine, Net, Pious supplies, "
            "Provisions, Thieves' tools, Trap kit",
            "Light armor, Shield",
            "Medium armor, Alchemical vials, Artistic samples, Bag of books, Spellbook",
            "Heavy armor, Hearty feast, Poisoner's kit, Potion of healing",
        ]
    )
    for name in names.split(", ")
}
BLOW = "roll Trade Blows; pick The foe gets an opening"

CASES = [
    *(
        (name, f"edit STR=1 DEX=1; is damage={dice}; roll Trade Blows; says {stat}")
        for name, dice, stat, _ in WEAPONS
    ),
    ("Arbalest", f"foe armor=3; {BLOW}; is foe=16"),
    ("Crossbow", f"foe armor=3; {BLOW}; is foe=19"),
    ("Hand crossbow", f"foe armor=3; {BLOW}; is foe=16"),
    ("Javelin", "edit DEX=1; roll Trade Blows; says DEX"),
    ("Unarmed", "is damage=d4-1; roll Trade Blows; offers STR; offers DEX"),
    ("Whip", "dice 6 6; roll Trade Blows; offers Disarm; roll Trade Blows; never offers Disarm"),
    ("Net", "is damage=d6; gain Dagger; is damage=d4; use Net; is uses=0"),
    ("Net", "foe; roll Trade Blows, weapon=Net; pick The foe gets; is foe=20"),
    ("Provisions", "Bryn: mark angry; comfort Bryn 3; never offers Share provisions"),
    (
        "Medicine",
        "gain Restorative ointment; hurt 7; use Double; pick Ash; dice 3; use Restorative; "
        "says (3) + 3 Medicated; is hp=7",
    ),
    ("Provisions", "gain Loner; comfort Bryn 3; offers Share provisions"),
    ("Light armor", "is armor=0; edit STR=1; is armor=1"),
    ("Medium armor", "edit STR=1; is armor=0; edit STR=2; is armor=2; hurt 2; is hp=7"),
    ("Heavy armor", "edit STR=2; is armor=0; edit STR=3; gain Light armor; is armor=3"),
    ("Shield", "hurt 5; pick Shield; is hp=8; hurt 2; never offers Shield; camp; is uses=1"),
    ("Shield", "hurt 5 piercing; never offers Shield; is hp=3"),
    ("Shield", "hurt 20; pick Shield; is hp=8 fate=up"),
    *(
        (name, f"use {name}; is uses=2")
        for name in ("Adventuring gear", "Alchemical vials", "Holy water", "Pious supplies")
    ),
    ("Adventuring gear", "edit treasure=1; use Adventuring; downtime; pick Resupply; is uses=3"),
    ("Artistic samples", "roll Sense Motive; pick Show your art; says with ADV; is uses=1"),
    ("Bag of books", "roll Spout Lore; tick Look it up; says 9; is uses=2"),
    ("Bag of books", "roll Spout Lore; tick Look it up | Do you have it; says 9; is uses=3"),
    (
        "Fishing rod",
        "edit WIS=2 treasure=0; use Go fishing; dice 5 5; roll Pull Strings, stat=WIS;"
        "is treasure=1; roll Sense Motive; pick CHA; is treasure=1",
    ),
    ("Hearty feast", "edit max_hp=9; hurt 6; Bryn: hurt 5; use Hearty; is hp=7; Bryn: is hp=7"),
    (
        "Medicine",
        "Bryn: hurt 7; use Double; pick Bryn; is uses=1; Bryn: heal 2; Bryn: is hp=5;"
        "Bryn: heal 2; Bryn: is hp=7; use Cure; is uses=0",
    ),
    (
        "Medicine",
        "Bryn: gain Potion of poison; dice 4 4 1 1; Bryn: roll Drink the Poison; use Cure;"
        "Bryn: roll STR; never says DIS",
    ),
    ("Poisoner's kit", "use Mix; is uses=2; pick Keep the use; pick It works by touch; is uses=3"),
    ("Potion of healing", "edit max_hp=11; hurt 9; use Drink to heal; is hp=7 uses=0"),
    ("Potion of healing", "lock angry; use Drink to clear; is angry=0 uses=0"),
    (
        "Provisions",
        "Bryn: mark angry; comfort Bryn 0; pick Share provisions; is uses=2;"
        "Bryn: pick Clear Angry; Bryn: is angry=0; never offers Share provisions",
    ),
    (
        "Thieves' tools",
        "gain Tricks of the Trade; roll Defy Danger, stat=DEX; pick Just roll;"
        "never offers Use your; roll Defy Danger, stat=DEX; pick With a Roguish;"
        "pick Use your tools; is uses=2",
    ),
    ("Trap kit", "foe; use Set a trap; is uses=1; use Spring; is foe=16"),
]


@pytest.mark.parametrize(("entry", "script"), CASES)
def test_entry(entry, script):
    play_case(entry, script)


def test_prices():
    assert {name: core_book().entry(name).wealth for name in PRICES} == PRICES
