import pytest

from tests.rules.book.script import play_case

CASES = [
    ("Oaths of Conviction", "dice 1 1; roll Defy Danger, stat=STR; is xp=0; offers Draw attention"),
    (
        "Oaths of Conviction",
        "edit WIS=2; is Mercy=4; hurt 4; is hp=5; use Healing touch; is hp=6 Mercy=3; camp; "
        "is Mercy=4",
    ),
    ("Oaths of Conviction", "edit WIS=-1; is Mercy=1 armor=1"),
    (
        "Oaths of Conviction",
        "use Cure a disease; pick Angry; use Sense evil; pick Insecure; is angry=1 insecure=1",
    ),
    (
        "Oaths of Conviction",
        "foe armor=3; Bryn: hurt 2; never offers Retribution; use Declare evil intent; "
        "Bryn: hurt 2; pick Retribution; is foe=16",
    ),
    (
        "Oaths of Conviction",
        "mark insecure; use Break an oath; pick Protection; pick Angry; "
        "is armor=0 angry=3 Oaths=4; use Atone; is armor=1 insecure=0 angry=3",
    ),
    ("Warhammer", "is damage=d8"),
    ("Oaths of a Path", "gain Oaths of Conviction; is Mercy=0"),
    (
        "Beware My Power",
        "is Oaths=0 armor=0 Mercy=0; foe; roll Trade Blows; tick Castigate; pick The foe gets; "
        "is foe=12",
    ),
    (
        "Beware My Power",
        "use Break an oath; pick Angry; is angry=3; roll Trade Blows; never offers Castigate; "
        "use Atone; is Oaths=0; roll Trade Blows; offers Castigate",
    ),
    ("Beware My Power", "foe; dice 6 6; roll Trade Blows; pick Smite; offers Banish; is foe=16"),
    (
        "Oaths of Conviction",
        "gain Beware My Power; is Oaths=5 armor=1; roll Trade Blows; offers Castigate",
    ),
    ("Safeguard the Helpless", "is Oaths=1 armor=1; hurt 3 piercing; is hp=5"),
    ("Oaths of Conviction", "gain Safeguard the Helpless; is Oaths=5; hurt 3 piercing; is hp=6"),
    (
        "Beware My Power",
        "gain Safeguard the Helpless; is Oaths=1 armor=1; hurt 3 piercing; is hp=5",
    ),
    (
        "Safeguard the Helpless",
        "edit CHA=1; roll Hold the Line; Bryn: hurt 5; pick Ash: Halve; Bryn: is hp=6; "
        "Bryn: hurt 2; never offers Halve",
    ),
    (
        "Safeguard the Helpless",
        "edit CHA=1 armor=3 max_hp=20; roll Hold the Line; hurt 8; pick Halve; is hp=19",
    ),
    (
        "For the Honor of…",
        "edit CHA=1 armor=3 max_hp=20; use Take heroic; pick Half; hurt 13; pick Evil deals half; "
        "is hp=15; never offers Evil deals half",
    ),
    (
        "Safeguard the Helpless",
        "edit armor=2 max_hp=20; gain Betrayed; use Driven; says takes 4 damage",
    ),
    (
        "By the Power Invested in Me…",
        "dice 6 6; roll By the Power; says STR; roll CHA; pick Against the NPC; says with ADV",
    ),
    (
        "Mystical Imprisonment",
        "dice 6 6; roll Mystical; says STR; pick It lasts; pick They are held; "
        "never offers No speech",
    ),
    (
        "Nomosmancy",
        "edit STR=1; roll Cast a Spell, mag=1; says with DIS; pick Take a stain; is Stain=1; "
        "camp; is Stain=0",
    ),
    (
        "Public Condemnation",
        "edit STR=1; roll Public; pick Impress; never offers They join; roll Pull Strings; "
        "pick On the one; says with ADV",
    ),
    (
        "A Shot at Redemption",
        "edit CHA=2; roll A Shot; says They truly try; dice 1 1; roll A Shot; is xp=1",
    ),
    (
        "For the Honor of…",
        "edit CHA=2 STR=0; use Take heroic; pick STR; pick Half; never offers The foes all; "
        "is STR=3; hurt 5; pick Evil deals; is hp=6; hurt 20; pick Take 20; is STR=0",
    ),
    (
        "For the Honor of…",
        "edit CHA=1 STR=0; use Take heroic; pick STR; mark angry; mark insecure; mark exhausted; "
        "mark frightened; is STR=3; mark distracted; is STR=0",
    ),
    (
        "Inspiring Presence",
        "mark angry; Bryn: mark angry; dice 6 6; roll Inspiring; is angry=1; Bryn: is angry=0",
    ),
    (
        "Inspiring Presence",
        "edit CHA=1; Bryn: mark angry; roll Inspiring; pick Rally; pick Insecure; pick An ally; "
        "is insecure=1; Bryn: is angry=0; never offers An ally",
    ),
    (
        "You Will Not Break Me",
        "edit CHA=2; mark angry; mark insecure; mark exhausted; mark frightened; "
        "mark distracted; pick Angry; use Stand unbroken; pick Mark Insecure; "
        "pick Mark Exhausted; pick Depth with; pick Bryn; is conditions=3 angry=3 depth=1; "
        "never offers Mark",
    ),
    (
        "On a Mission",
        "edit WIS=2; pick Write Quest = Find the cup; tick Golden | Seventh; is Blessings=2; "
        "session; pick The quest moved; is xp=1; hurt 5; lock angry; use Finish; "
        "is xp=3 hp=8 angry=0 Blessings=0 Quest=0",
    ),
    (
        "On a Mission",
        "pick Write Quest = Find the cup; use Swap; pick Angry; is angry=1; offers Write Quest",
    ),
    (
        "I Dub Thee…",
        "hurt 8; pick Name an heir; pick Bryn; is fate=dead; Bryn: pick Become; "
        "says On a Mission; Bryn: is Quest=0",
    ),
    (
        "Throw Down the Gauntlet",
        "edit WIS=2; mark angry; mark insecure; mark exhausted; use Begin the duel; "
        "pick Clear Angry; pick Clear Insecure; is conditions=1; never offers Clear",
    ),
    (
        "Trusted Squire",
        "pick Write Squire = Pip; foe; use Your squire strikes; is foe=16; "
        "use Your squire is hurt; pick Angry; is angry=1",
    ),
    (
        "Trusted Squire",
        "pick Write Squire = Pip; track Squire's XP 4; use Teach; pick WIS; is Squire's_XP=5; "
        "use Sponsor; is level=2 Squire=0 Squire's_XP=0",
    ),
    (
        "Trusted Squire",
        "pick Write Squire = Pip; use Teach; dice 1 1; pick WIS; roll Defy Danger, stat=WIS; "
        "is Squire's_XP=0",
    ),
    (
        "Public Condemnation",
        "edit STR=1; roll Public; pick Impress; session; roll Pull Strings; pick On the one; "
        "says with ADV; roll Pull Strings; never offers On the one",
    ),
]


@pytest.mark.parametrize(("entry", "script"), CASES)
def test_entry(entry, script):
    play_case(entry, script)
