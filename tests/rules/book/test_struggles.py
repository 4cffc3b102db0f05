import pytest

from tests.rules.book.script import play_case

FOUR = "mark angry distracted exhausted frightened"

CASES = [
    ("Amnesia", "mark angry distracted exhausted; mark; never offers Flashback"),
    (
        "Amnesia",
        f"{FOUR}; mark; pick Flashback; is Memories=1 xp=1 conditions=4; mark; is conditions=5",
    ),
    ("Amnesia", f"track Memories 4; {FOUR}; mark; pick Flashback; pick Remember; is level=2 xp=1"),
    (
        "Betrayed",
        "edit armor=2; mark angry; dice 3; use Driven; is hp=5; roll INT; never says with DIS;"
        "roll INT; says with DIS",
    ),
    ("Betrayed", "Bryn: comfort Ash; pick 4 yeses; pick Angry; is depth=3 angry=1"),
    ("Caretaker", "use Worry; pick Angry; is angry=1; session; pick My dependent; is xp=1"),
    ("Caretaker", "comfort Bryn; offers 4 yeses; use Fail; pick Angry; is angry=1"),
    (
        "Coward",
        "mark angry; is conditions=1; mark frightened; pick Insecure; is conditions=3;"
        "never offers Exhausted; clear angry; clear insecure; mark angry; pick Insecure;"
        "is conditions=3; use Claim; is frightened=0",
    ),
    (
        "Coward",
        "roll STR; is xp=0; lock frightened; roll STR; pick Fleeing; says with ADV; is xp=1",
    ),
    (
        "Coward",
        "foe max_hp=4; mark frightened; pick Angry; roll Trade Blows; pick The foe gets;"
        "pick Brave Face; is frightened=0",
    ),
    (
        "Dark Whisperer",
        "use Heed; use Heed; use Defy; says You do as it says; never says with ADV;"
        "is Whispers=0 xp=1; roll STR; says with ADV",
    ),
    ("Dark Whisperer", "use Defy; pick Angry; pick Insecure; is conditions=2 xp=0"),
    ("Dark Whisperer", "dice 3 3; use Defy; is xp=1; never says GM makes a move"),
    (
        "Disillusioned",
        "comfort Bryn 2; Bryn: is depth=1; Bryn: comfort Ash 2; is depth=2;"
        "roll Defy Danger, stat=WIS; pick Against a deception; says with ADV;"
        "dice 1 1; roll Sense Motive; says one more question",
    ),
    (
        "Doomed",
        "session; pick No nearer; pick Angry; is Doom=1 angry=1;"
        "session; pick Nearer; is Doom=0 angry=0 xp=1",
    ),
    (
        "Doomed",
        "track Doom 4; hurt 8; pick Invoke; says one session left;"
        "is Doom=5 hp=1 fate=up conditions=0;"
        "hurt 1; never offers Invoke",
    ),
    (
        "Emotionally Scarred",
        "hurt 1; pick Flee; hurt 1; never offers Freeze; use Go against; pick Angry; is angry=1;"
        "scene new; use Witness; offers Freeze",
    ),
    (
        "Emotionally Scarred",
        "roll Pull Strings; pick Heading off; says with ADV; use Keep; roll STR; says with ADV",
    ),
    (
        "Folk Hero",
        "foe; Bryn: mark angry; dice 5 5; roll Trade Blows; pick Folk Hero;"
        "Bryn: is angry=0; is foe=16; roll Trade Blows; never offers Folk Hero",
    ),
    ("Folk Hero", "use Turn commoners; pick Angry; is angry=1"),
    (
        "Forbidden Romance",
        "mark angry distracted exhausted; depth Bryn 2; use The Power; pick Bryn; pick Angry;"
        "pick Exhausted; is conditions=1; session; mark angry; use The Power; pick Cato;"
        "pick Angry; is conditions=1",
    ),
    ("Forbidden Romance", "use Leave; pick Angry; pick Insecure; is conditions=2"),
    (
        "Hunted",
        "mark Heat Heat; is Heat=2 conditions=0; mark Heat; says They are upon you; is Heat=0 xp=0",
    ),
    ("Hunted", "mark Heat; dice 2 3; camp; says only just miss; is Heat=0 xp=1"),
    ("Loner", "comfort Bryn 4; never offers +1 XP"),
    (
        "Loner",
        "depth Bryn 3; Bryn: depth Ash 3; never says Forge; comfort Bryn 1; never says Forge; "
        "Bryn: comfort Ash 1; says Forge a Bond; is depth=0",
    ),
    ("Hunted", "camp; never says Reckoning"),
    ("Hunted", "edit treasure=4; mark Heat Heat; downtime; pick Erase; is Heat=0 treasure=3"),
    (
        "Indebted",
        "edit treasure=4; use Borrow; use Buy; is Debt=2 treasure=5; downtime; scene new;"
        "says demand a great deal; is Debt=2; scene new; never says Collectors;"
        "use Please; is Debt=0",
    ),
    ("Indebted", "downtime; scene new; pick Refuse; pick Angry; is angry=1"),
    ("Indebted", "downtime; dice 3 3; scene new; is xp=1"),
    (
        "Innocent",
        "mark angry distracted exhausted; Bryn: comfort Cato 2; pick Wide-Eyed; pick Clear Angry;"
        "pick Clear Exhausted; is conditions=1; never offers Clear Distracted",
    ),
    ("Innocent", "Bryn: comfort Ash 1; never offers Wide-Eyed; use Reject; pick Angry; is angry=1"),
    (
        "Loner",
        "Cato: comfort Bryn 0; never offers +1 XP; Bryn: comfort Ash 0; pick I let nobody in;"
        "comfort Cato; offers 4 yeses; pick 0 yeses; pick I kept; is xp=2",
    ),
    (
        "Lost Heritage",
        "roll Sneak Past; pick On my people's; says with ADV; use Study; is xp=1;"
        "use Open Wound; pick Angry; is angry=1",
    ),
    (
        "Ominous Dreams",
        "edit WIS=2; hurt 5; camp; is Wyrd=2 hp=5; session; camp; is Wyrd=3;"
        "dice 1 1; Bryn: roll STR; dice 6 6; pick Ash: Reroll both; says 12; is Wyrd=1;"
        "dice 1 5; Bryn: roll STR; dice 5; pick Ash: Reroll one; says 10; Bryn: is xp=0",
    ),
    ("Ominous Dreams", "edit WIS=-1; track Wyrd 1; camp; is Wyrd=1; dice 1 1; roll STR; is xp=1"),
    (
        "Pariah",
        "roll Pull Strings; pick Just roll; says with DIS; roll Pull Strings; pick They fear me;"
        "says with ADV; roll Defy Danger, stat=DEX; pick None; never says with DIS;"
        "roll Defy Danger, stat=DEX; tick Against an NPC; says with DIS",
    ),
    ("Reformed", "pick Angry; pick Insecure; use Haunted; is Guilt=3; roll STR; says with ADV"),
    (
        "Reformed",
        "foe; roll Trade Blows; tick Retribution; pick The foe gets an opening; is foe=14 hp=4",
    ),
    (
        "Renowned",
        "session; pick I lived; is Fame=2; roll STR; pick +Fame; says Success; is Fame=2;"
        "roll STR; dice 3 4; pick +Fame; is Fame=1",
    ),
    ("Renowned", "track Fame 0; session; pick I fell short; pick Angry; is Fame=-1 angry=1"),
    (
        "Renowned",
        "edit INT=1; track Fame 3; roll Cast a Spell, mag=1, stat=INT; pick +Fame; says with DIS",
    ),
    ("Renowned", "track Fame 3; session; pick I kept; is Fame=3 conditions=0"),
    ("Renowned", "edit STR=2; roll STR; says Success; mark exhausted; roll STR; offers +Fame"),
    (
        "Secret Identity",
        "use Scion; pick Old lore; is Birthrights=4; use Go by; is Birthrights=5;"
        "use Unmasked; offers A Threat advances",
    ),
    (
        "Treasure Obsession",
        "track Leads 3; roll Unearth Secrets; pick It is only; pick On the Trail; is Leads=4;"
        "roll Unearth Secrets; never offers On the Trail; session; dice 6 6; roll Unearth Secrets;"
        "pick On the Trail; says where the treasure lies",
    ),
    (
        "Vengeful",
        "foe; roll Trade Blows; tick Against my; dice 1 6 1; pick The foe gets; is foe=14",
    ),
    (
        "Vengeful",
        "hurt 8; pick Unwavering; is hp=1 fate=up conditions=0; hurt 1; never offers Unwavering",
    ),
    ("Ominous Dreams", "edit max_hp=11; hurt 7; camp; is hp=7; heal 4; is hp=11"),
]


@pytest.mark.parametrize(("entry", "script"), CASES)
def test_entry(entry, script):
    play_case(entry, script)
