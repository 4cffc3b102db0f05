import pytest

from rules.engine.book import core_book
from tests.rules.book.script import play_case

TEACHER = "gain Words of Wisdom with Bryn; pick Teacher; Bryn: pick Student"
RIVALS = "gain Always a Competition with Bryn"
AHEAD = "use Pull off a feat; pick My rival agrees"

CASES = [
    (
        "One Vision",
        "session; pick We served; is xp=1; Bryn: pick We served; Bryn: is xp=1;"
        "never offers We served; session; pick We served; is xp=2",
    ),
    (
        "You Cannot Kill an Idea",
        "hurt 8; pick Blaze for the Cause; is fate=helpless; session; heal 1; hurt 1;"
        "offers Face Death; never offers Blaze for the Cause",
    ),
    (
        "United We Stand",
        "foe; aid Bryn; pick Free; Bryn: roll Trade Blows; says with ADV; Bryn: pick The foe gets;"
        "is hp=8; aid Bryn; never offers Free",
    ),
    ("United We Stand", "aid Cato; never offers Free; roll Sense Motive; says share your Cause"),
    ("Back to Back", "edit armor=2; aid Bryn; pick Back to Back; is hp=7"),
    (
        "Back to Back",
        "foe armor=1; Bryn: aid Ash; dice 6 6; roll Trade Blows; dice 6 6; pick Lent damage;"
        "never says with ADV; tick My comrade's d8; pick Deal maximum; is foe=7",
    ),
    ("Back to Back", "foe; Cato: aid Ash; roll Trade Blows; says with ADV; never offers comrade"),
    (
        "Killer Combo",
        "foe; Bryn: aid Ash; dice 6 6 1; roll Trade Blows; pick Deal maximum; pick Take minimum;"
        "is foe=14 hp=7",
    ),
    (
        "Killer Combo",
        "foe; Bryn: aid Ash; dice 6 5 1; roll Trade Blows; pick Deal maximum; is foe=14 hp=4",
    ),
    (
        "Killer Combo",
        "foe; Cato: aid Ash; dice 6 6 1; roll Trade Blows; pick Deal maximum; is foe=14 hp=4",
    ),
    ("Let It All Out", "comfort Cato 0; never offers We fought"),
    ("Let It All Out", "comfort Bryn 0; pick We fought; Bryn: pick +1 XP; Bryn: is xp=1"),
    (
        "Let It All Out",
        "comfort Bryn 0; pick We fought; Bryn: pick One more; Bryn: is depth=1 xp=0",
    ),
    (
        "Training Exercise",
        "camp; pick Train together; pick Exhausted; never offers Train together;"
        "mark exhausted; roll STR; never says with DIS;"
        "Bryn: lock exhausted; Bryn: roll STR; never says with DIS;"
        "session; camp; Bryn: roll STR; says with DIS",
    ),
    (
        "Joy of Discovery",
        "mark angry; use Make a discovery; is angry=0; use Share the discovery; is depth=1",
    ),
    ("Great Minds", "dice 6 6; roll Spout Lore, bonus=1; says bondmate may give the answer"),
    ("Paired Project", "use Finish the project; is depth=1; Bryn: is depth=1"),
    (
        "Paired Project",
        "depth Bryn 3; Bryn: depth Ash 2; use Finish; is depth=0; Bryn: is depth=0; offers Rivals",
    ),
    (
        "Paired Project",
        "gain Loner; depth Bryn 3; Bryn: depth Ash 4; use Finish; is depth=0; Bryn: is depth=0",
    ),
    (
        "Paired Project",
        "depth Bryn 2; Bryn: depth Ash 3; use Finish; is depth=0; Bryn: is depth=0; offers Rivals",
    ),
    (
        "Specialists",
        "mark angry; roll Defy Danger, stat=INT; pick It is about; says thanks to Specialists;"
        "never says with DIS",
    ),
    (
        "Words of Wisdom",
        "pick Teacher; Bryn: pick Student; mark angry; use Give advice; Bryn: pick Accept;"
        "Bryn: roll STR; Bryn: pick Following; says with ADV;"
        "Bryn: use Achieve; Bryn: is xp=1 Advice=0; is angry=0",
    ),
    (
        "Words of Wisdom",
        "pick Teacher; Bryn: pick Student; Bryn: mark angry; use Give advice; Bryn: pick Reject;"
        "pick Insecure; is insecure=1; Bryn: is angry=0 Advice=1",
    ),
    (
        "Heroic Sacrifice",
        f"{TEACHER}; mark angry; Bryn: hurt 8; pick Ash: Take the Student's place;"
        "is hp=0 fate=helpless angry=0; Bryn: is hp=1 fate=up conditions=0;"
        "pick Blaze of Glory; session; Bryn: pick I heeded; Bryn: is xp=1",
    ),
    ("Heroic Sacrifice", f"{TEACHER}; hurt 8; never offers Student's place"),
    ("Final Guidance", "session; pick I heeded; is xp=1; use Meet; session; never offers I heeded"),
    (
        "Just Like We Practiced",
        "aid Bryn; pick Free; Bryn: roll STR; says with ADV; aid Bryn; never offers Free;"
        "Bryn: aid Ash; offers Free",
    ),
    (
        "The Sincerest Form of Flattery",
        f"{TEACHER}; roll Sense Motive; says ask your Student; Bryn: use Imitate; Bryn: pick Angry;"
        "Bryn: is angry=1",
    ),
    (
        "Always a Competition",
        f"{AHEAD}; is Upper_Hand=1; Bryn: depth Ash 1; Bryn: use Pull off;"
        "Bryn: pick They do not: seize; Bryn: is Upper_Hand=1 depth=0; is Upper_Hand=0;"
        "session; is xp=0; Bryn: is xp=1 Upper_Hand=0",
    ),
    ("Always a Competition", "use Pull off; pick They do not: ADV; roll STR; says with ADV"),
    ("Always a Competition", f"mark angry; {AHEAD}; never offers Taunt"),
    (
        "I Can Do That",
        f"{RIVALS}; aid Bryn; Bryn: roll STR; Bryn: pick My rival rolls; never says with ADV;"
        "use My roll was higher; is Upper_Hand=1",
    ),
    ("Still Counts as One", "use Admit; Bryn: is depth=1"),
    (
        "Try to Keep Up",
        f"{RIVALS}; mark angry; {AHEAD}; pick Taunt; is angry=0; Bryn: roll STR; says with ADV",
    ),
    (
        "Always on My Mind",
        "use Always; roll STR; says with ADV; is Daydreams=1; session; is Daydreams=0",
    ),
    (
        "Handfasting",
        "gain Always on My Mind with Bryn; use Always; says 1 of 1; depth Bryn 3; use Always;"
        "use Always; says 3 of 3; is Daydreams=3",
    ),
    (
        "Let Me Tell You All About Them",
        "depth Bryn 2; mark insecure; roll Pull Strings; pick Gushing; says They do as you ask;"
        "never says with DIS",
    ),
    (
        "Together Forever",
        "Bryn: hurt 8; Bryn: hurt 1; session; never offers Join; session; pick Join;is fate=dead",
    ),
    (
        "Together Forever",
        "Bryn: hurt 8; Bryn: hurt 1; session; use My lover lives; session; never offers Join",
    ),
    ("Look Out For Each Other", "Bryn: hurt 3; pick Ash: Take the hit; is hp=5; Bryn: is hp=8"),
    (
        "Look Out For Each Other",
        "Bryn: mark angry; pick Take the mark; pick Insecure; is insecure=1; Bryn: is angry=0",
    ),
    ("Push Your Buttons", "use Refuse; pick Angry; is angry=1; use Give in; is angry=0"),
    ("Shared Past", "roll STR; says Mixed success"),
    ("Shared Past", "comfort Cato; never offers 4 yeses; Bryn: comfort Ash; offers 4 yeses"),
    (
        "Together Forever",
        "Bryn: hurt 8; Bryn: hurt 1; pick Retire; session; session; pick Join; is fate=dead",
    ),
    ("Lover's Vigil", "session; is Vigil=1; session; roll STR; use Join; is fate=dead"),
    (
        "Look Out For Each Other",
        "edit armor=2; Bryn: edit armor=1; Bryn: hurt 5; pick Ash: Take the hit; is hp=5",
    ),
]


@pytest.mark.parametrize(("entry", "script"), CASES)
def test_entry(entry, script):
    play_case(entry, script)


def test_each_of_seven_bonds_has_a_first_move_and_three_more():
    bonds = {}
    for move in core_book().of_kind("bond move"):
        bonds.setdefault(move.group, []).append(move.first)
    assert list(bonds.values()) == [[True, False, False, False]] * 7
