"""What is played: an evening at the table, and the GM's work on a world."""

from bench.campaigns import (
    ASH,
    BRYN,
    CATO,
    DARA,
    FOE,
    FORM_PARTY,
    FULL_SHEET,
    GM,
    PARTY,
    crowded_notes,
    homebrew,
    importing,
    notes,
    place,
)
from bench.payloads import File
from bench.replies import Interaction
from bench.steps import Step, Table, complete, press, slash, submit, untimed

STATS = ("STR", "DEX", "INT", "WIS", "CHA")
ROLLS = [slash(user, "roll", " rolls ", stat=stat) for stat in STATS for user in PARTY]
FLOOR_ROLL = [slash(ASH, "roll", " rolls ")]

EXPORT = slash(GM, "campaign export", "It holds your secrets")
DELETE = [
    slash(GM, "campaign delete", "cannot be undone"),
    press(GM, "Delete for good", "is deleted"),
]

_THREAT = {"name": "The Choir", "goal": "Drown the flats", "developments": "Bells; Leaks; Flood"}
_WRITTEN_THREAT = b"### The Rot\n**Goal** spread\n**Developments**\n1. Mould\n2. Famine\n"
_WRITTEN_NPC = b"#### Eel\n**Drive** feed\n**dmg** 1d4 **HP** 3 **Armor** 0\n"

TABLE = [
    slash(ASH, "pc create", "Ash joins", name="Ash", **{"class": "Fighter"}),
    *untimed(
        *(
            slash(user, "pc create", "joins", name=name, **{"class": calling})
            for user, (name, calling, _) in list(PARTY.items())[1:]
        ),
        slash(DARA, "pc create", "joins", name="Edda"),
    ),
    slash(DARA, "pc switch", "steps forward", pc="Dara"),
    slash(DARA, "pc give", "now played by", player=CATO, pc="Edda"),
    slash(CATO, "pc retire", "leaves the party", pc="Edda"),
    slash(ASH, "pc edit", "Ash changes", xp=5, treasure=2),
    press(ASH, "Level up", "reaches level 2"),
    press(ASH, "", r"\[Back", menu="Advancement").called("Press to pick an Advancement"),
    slash(ASH, "pc depth", "Depth 1", who="Bryn", depth=1),
    slash(GM, "scene", "outdoors, by night", time="night", outdoors=True),
    press(GM, "GM: day", "outdoors, by day"),
    *untimed(slash(GM, "threat add", "New Threat", **_THREAT)),
    # Conditions
    slash(ASH, "mark", "marks Exhausted", condition="Exhausted", why="the long march"),
    slash(ASH, "mark", "Ash: mark"),
    press(ASH, "Angry", "marks Angry").called("Press for a Condition"),
    slash(ASH, "lock", "locks Angry", condition="Angry"),
    *untimed(slash(ASH, "mark", "is marked", condition="Exhausted")),
    press(ASH, "Insecure", "marks Insecure").called("Press for another Condition instead"),
    slash(ASH, "clear", "clears Insecure", condition="Insecure"),
    slash(ASH, "reveal", "reveals their Struggle"),
    *untimed(
        *(slash(CATO, "mark", "marks", condition=c) for c in ("Angry", "Distracted", "Exhausted")),
        slash(CATO, "mark", "marks", condition="Insecure"),
    ),
    slash(CATO, "mark", "their limit", condition="Frightened").called("/mark to the limit"),
    press(CATO, "Angry", "has an outburst").called("Press for an outburst"),
    # Effects
    slash(BRYN, "effect add", "gains Eye", name="Eye in the Sky"),
    *untimed(slash(DARA, "effect add", "gains Reformed", name="Reformed")),
    slash(DARA, "effect track", "Guilt is at 0", name="Guilt", value=0),
    slash(DARA, "effect use", "uses Haunted", name="Haunted"),
    complete(GM, "roll", "Ash", pc="a"),
    complete(ASH, "aid", "Bryn", who="b"),
    complete(ASH, "roll", "Sense Motive", move="s"),
    complete(ASH, "mark", "Angry", condition=""),
    complete(ASH, "pc create", "Bard", **{"class": "ba"}),
    complete(ASH, "effect add", "Reformed", name="re"),
    complete(DARA, "effect remove", "Reformed", name=""),
    complete(DARA, "effect use", "Haunted", name=""),
    complete(DARA, "effect track", "Guilt", name=""),
    complete(GM, "threat advance", "The Choir", name=""),
    complete(GM, "campaign bind", "The campaign", name=""),
    slash(DARA, "effect remove", "loses Reformed", name="Reformed"),
    # Gear
    slash(ASH, "item add", "Ash .*Provisions", name="Provisions"),
    complete(ASH, "item add", "Longsword", name="long"),
    complete(ASH, "item use", "Provisions", name=""),
    *untimed(slash(ASH, "item add", "Ash .*Dagger", name="Dagger")),
    slash(ASH, "item use", "Ash .*Dagger", name="Dagger"),
    slash(ASH, "item give", "gives Provisions to Bryn", name="Provisions", who="Bryn"),
    slash(BRYN, "item remove", "Bryn .*Provisions", name="Provisions"),
    slash(ASH, "item treasure", "Ash .*Treasure", amount=1),
    # Dice
    slash(GM, "effect boost", "Ash has", bonus=1, pc="Ash"),
    slash(BRYN, "aid", "Bryn aids Ash", who="Ash"),
    press(BRYN, "Share the consequences", "to share the consequences"),
    *untimed(slash(ASH, "roll", "which stat", move="Defy Danger")),
    press(ASH, "DEX", "Ash rolls Defy Danger").called("Press for a stat"),
    slash(BRYN, "roll", "rolls in secret", stat="WIS", secret=True),
    press(GM, "GM: look", "Bryn rolls"),
    slash(ASH, "dice", "rolls 2d6", dice="2d6+1"),
    slash(ASH, "hp", "Ash takes", damage="d4+1"),
    slash(ASH, "hp", "regains 1 HP", heal="1"),
    slash(ASH, "undo", "Undone"),
    # Looking
    slash(ASH, "sheet", "Ash, level 2"),
    slash(ASH, "party", "The party"),
    slash(ASH, "log", "The log"),
    press(ASH, "Earlier", "The log"),
    slash(ASH, "help", "Unofficial"),
    press(ASH, "Privacy", "What is stored").called("Press for a help topic"),
    slash(ASH, "rule", "See also", name="Fighter"),
    press(ASH, "", "A reminder", menu="See also").called("Press for another rule"),
    complete(ASH, "rule", "Trade Blows", name="tra"),
    slash(ASH, "campaign list", "everywhere"),
    # Rest
    slash(BRYN, "comfort", "How many are a yes", who="Ash"),
    press(BRYN, "2 yes", "take comfort from Bryn"),
    press(ASH, r"\+1 Depth", "Depth 2").called("Press to take comfort"),
    *untimed(*(slash(user, "mark", "marks", condition="Frightened") for user in PARTY)),
    slash(ASH, "camp", "The party makes camp"),
    press(GM, "GM: Threats", "The Choir"),
    slash(ASH, "downtime", "spend Downtime"),
    press(ASH, ".*Train", "1 XP", menu="Ash").called("Press to spend Downtime"),
    slash(GM, "session end", "Session 1 ends"),
    press(GM, "Yes to 1", "gains 1 XP"),
    slash(GM, "campaign setup", "Unnamed Conditions", unnamed=True),
    *untimed(slash(BRYN, "mark", "Bryn: mark")),
    press(BRYN, ".*STR", "Bryn").called("Press that opens a form"),
    submit("for a Condition", {"What is the trouble?": "A bad knee"}, "marks .*A bad knee"),
    press(ASH, "Keep this current", "Live", on="/party"),
]

# These defer, and then wait for a worker or for the write-ahead log to be emptied.
UPKEEP = [
    *untimed(slash(ASH, "pc create", "joins", name="Ash")),
    homebrew(10),
    EXPORT,
    slash(ASH, "pc erase", "Erase your data"),
    press(ASH, "Erase my data", "is erased"),
    *DELETE,
]

MAP = slash(GM, "world map", "The map")
AUTO_TICK = slash(GM, "worldtick", r"Tick \d+ is applied\n", auto=True)
UNDO = slash(GM, "undo", "Undone")


TRADE_BLOWS = [
    slash(ASH, "roll", "Ash rolls", move="Trade Blows").called("Trade Blows, with a full sheet"),
    # Every band offers something that leads straight to the blows.
    press(ASH, "(?!Mark)", r"deals \d+").called("The press after Trade Blows"),
]
FIGHT = [
    *untimed(*FORM_PARTY, *FULL_SHEET, *FOE),
    *TRADE_BLOWS,
    slash(ASH, "roll", "Ash rolls", stat="DEX").called("/roll stat:, with a full sheet"),
    slash(ASH, "sheet", r"\[Roll or use").called("/sheet, when it is full"),
    press(ASH, "Push", "uses Push").called("Press to use something from the sheet"),
    slash(BRYN, "hp", "Ogre", damage="3", who="Ogre"),
    complete(ASH, "roll", "Ogre", target=""),
    *untimed(
        slash(DARA, "effect add", "gains Reformed", name="Reformed"),
        slash(DARA, "effect track", "Guilt is at 1", name="Guilt", value=1),
        slash(DARA, "roll", "Dara rolls", move="Trade Blows"),
    ),
    press(DARA, "Retribution", "✓ Retribution").called("Press to tick what applies to a roll"),
]

NEW_PC = [
    *untimed(slash(BRYN, "pc create", "joins", name="Bryn"), FORM_PARTY[0]),
    press(ASH, "Make your picks", "stats and gear"),
    submit("of stats and gear", {}, "✓ Stats and gear"),
    *untimed(press(ASH, ".*Starting move", r"\w")),
    submit("of a starting move", {}, "✓ Starting move"),
    press(ASH, "Keep the rest", "Ash, level 1"),
    press(ASH, "Gear", "Ash's gear").called("Press to turn the sheet"),
    *untimed(press(ASH, "People", "Ash's people")),
    press(ASH, "Pronouns", "Who is Ash"),
    submit("of pronouns and Origins", {"Pronouns": "they/them"}, "they/them"),
    *untimed(slash(ASH, "sheet", "People"), press(ASH, "People", "Ash's people")),
    press(ASH, "Bryn", "Ash and Bryn").called("Press to write a Relationship"),
    submit("of a Relationship", {"What are they to you?": "My compass"}, "My compass"),
    *untimed(
        slash(BRYN, "pc edit", "Bryn changes", level=3, **{"class": "Bard"}),
        slash(BRYN, "sheet", "Advancements"),
    ),
    press(BRYN, "Gain", "Bryn gains").called("Press for a missing starting move"),
    press(BRYN, "Advancements", "an Advancement", on="/sheet"),
    *untimed(slash(BRYN, "mark", "Bryn: mark"), slash(BRYN, "sheet", "Other choices")),
    press(BRYN, "", "Bryn, level 3", menu="Other").called("Press for another open choice"),
    *untimed(slash(DARA, "pc create", "joins", name="Wren")),
    press(DARA, "Bard", "becomes a Bard").called("Press to pick a class"),
]

THREATS = [
    slash(GM, "threat add", "New Threat", **_THREAT),
    press(GM, "Advance", "1 of 3"),
    press(GM, "Reopen 1", "0 of 3").called("Press to reopen a Development"),
    press(GM, "Edit the lists", "The Choir"),
    submit("of a Threat's lists", {"Assets": "A sunken bell"}, "☐ A sunken bell"),
    press(GM, "Tick Asset", "☑ A sunken bell"),
    slash(GM, "threat edit", "Flood the fens", name="The Choir", goal="Flood the fens"),
    slash(GM, "threat advance", "advances to 1", name="The Choir"),
    slash(GM, "threat list", "1 of 3"),
    press(GM, "Take back", "0 of 3"),
    press(GM, "The Choir", r"\[Advance").called("Press to open a Threat"),
    *untimed(slash(GM, "steading add", "Pit", name="Pit", tags="village, Poor")),
    slash(GM, "threat show", "Change the map", name="The Choir"),
    *untimed(press(GM, "Change the map", "The Choir")),
    submit(
        "of a Threat's changes to the map",
        {
            "When this is reached": ["1. Bells"],
            "Steading": ["Pit"],
            "What happens there": ["Lawless"],
        },
        "Pit: Lawless",
    ),
    slash(GM, "threat import", "to import: 1", file=File("threats.md", _WRITTEN_THREAT)),
    press(GM, "Edit the text", "Import Threats").called("Press to edit imported Threats"),
    submit("of Threats to import", {}, "to import: 1"),
    press(GM, "Import", "Imported: The Rot").called("Press to import Threats"),
    slash(GM, "threat remove", "no more", name="The Choir"),
]

NPCS = [
    slash(GM, "npc add", "Ogre", name="Ogre", hp=12, damage="d8", conditions="Angry; Afraid"),
    press(GM, "Edit numbers", "Ogre"),
    submit("of an NPC's numbers", {"HP": "20"}, "20/20 HP"),
    press(GM, "Mark Angry", "☑ Angry").called("Press to mark an NPC's Condition"),
    press(GM, "Bring into play", "Take out of play"),
    slash(GM, "npc mark", "☐ Angry", name="Ogre", condition="Angry", clear=True),
    slash(GM, "npc edit", "Armor 2", name="Ogre", armor=2),
    *untimed(slash(GM, "npc add", "Imp", name="Imp"), press(GM, "Builder", "Imp")),
    submit("of the NPC builder", {}, r"\d HP"),
    slash(GM, "npc show", "Ogre", name="Ogre"),
    press(GM, "All NPCs", "Harm or heal"),
    press(GM, "Refresh", "Harm or heal"),
    press(GM, "Harm or heal", "Harm or heal"),
    submit("to harm an NPC", {"How much": "5"}, "17/20 HP"),
    slash(GM, "npc list", "Escalate"),
    press(GM, "Ogre: Angry", "Conditions 1 of 2").called("Press to escalate"),
    press(GM, "Imp", r"(?s)In play.*Imp", on="/npc list").called("Press to bring NPCs into play"),
    press(GM, "Imp", "Edit numbers", on="/npc list", menu="Open").called("Press to open an NPC"),
    *untimed(slash(GM, "npc list", "Remove"), press(GM, "Remove", "Remove NPCs")),
    submit("to remove NPCs", {"Who goes for good": ["Imp"]}, "Imp"),
    complete(GM, "npc show", "Ogre", name=""),
    slash(GM, "npc import", "to import: 1", file=File("npcs.md", _WRITTEN_NPC)),
    press(GM, "Edit the text", "Import NPCs").called("Press to edit imported NPCs"),
    submit("of NPCs to import", {}, "to import: 1"),
    press(GM, "Import", "Harm or heal").called("Press to import NPCs"),
    *untimed(
        FORM_PARTY[0],
        slash(GM, "npc show", "Ogre", name="Ogre"),
        press(GM, "Edit numbers", "Ogre"),
        submit("of conditional Armor", {"Armor": "2 vs. arrows"}, "arrows"),
        slash(ASH, "hp", "Ogre", damage="5", who="Ogre"),
        slash(GM, "npc list", "Ignore Armor"),
    ),
    press(GM, "Ignore Armor", "Ignore Armor"),
    submit("to ignore Armor", {}, "12/20 HP"),
    slash(GM, "npc remove", "Ogre", name="Ogre"),
]

JOURNEY = [
    *untimed(
        FORM_PARTY[0],
        slash(GM, "steading add", "Pit", name="Pit", tags="village, Besieged (orcs: militia)"),
        slash(GM, "steading add", "Mill", name="Mill", tags="village, Distance (Pit: 2)"),
        slash(ASH, "travel", "Mill", to="Mill"),
    ),
    slash(ASH, "travel", "Perilous Journey", to="Pit"),
    press(ASH, "Perilous Journey", "Ash.*Perilous Journey"),
]

# Each begins with a blank campaign.
AT_THE_TABLE = (TABLE, NEW_PC, FIGHT, THREATS, NPCS, JOURNEY, UPKEEP)

# Each can be repeated for ever.
MOVES = {
    "a roll": [ROLLS[0]],
    "a Condition": [
        slash(ASH, "mark", "marks", condition="Angry", why="the baron's sneer"),
        slash(ASH, "clear", "clears", condition="Angry"),
    ],
    "HP": [
        slash(ASH, "hp", "takes", damage="3", piercing=True),
        slash(ASH, "hp", "regains", heal="3"),
    ],
    "Trade Blows": TRADE_BLOWS,
}

FORECAST = slash(GM, "world forecast", "The forecast")
FIRST_MAP = MAP.called("/world map, the first time")
COLD = {"/steading import file:", FIRST_MAP.name, FORECAST.name, AUTO_TICK.name}


def _import_the_export(at: Table) -> Interaction:
    [file] = at.done[EXPORT.name].message.files
    return at.discord.slash(at.guild, GM, "campaign import", file=file)


def largest_world() -> list[Step]:
    return [
        *importing(crowded_notes()),
        slash(ASH, "steading list", "Page 1"),
        complete(ASH, "steading show", place(0), name="amb"),
        MAP,
        FORECAST,
        AUTO_TICK,
        slash(ASH, "log", "The log"),
        UNDO,
        EXPORT,
        Step("/campaign import file:", _import_the_export, "Restore this export"),
        press(GM, "Restore", "Restored"),
        *DELETE,
    ]


def world(size: int) -> list[Step]:
    here, there = place(0), place(20)
    return [
        *importing(notes(size)),
        FIRST_MAP,
        MAP,
        slash(GM, "world map", "Around", around=here),
        FORECAST,
        slash(GM, "worldtick", "Question 1"),
        *(press(GM, "", f"Question {n}").called("Press for a tick question") for n in (2, 3, 4)),
        press(GM, "Take the remaining", "Preview of tick 1"),
        press(GM, "Apply", "Tick 1 is applied\n"),
        AUTO_TICK,
        slash(GM, "world report", "is applied\n"),
        UNDO.called("/undo of a tick"),
        slash(ASH, "log", "The log"),
        slash(ASH, "steading list", "Page 1"),
        slash(ASH, "steading show", f"{here}, a ", name=here),
        complete(ASH, "steading show", here, name="amb"),
        complete(GM, "world capture", r"\w", steading=here, resource=""),
        slash(GM, "world distance", "7 rations", steading=here, other=there, rations=7),
        slash(GM, "world attack", f"^{there} .*{here}", attacker=there, defender=here),
        slash(GM, "world peace", here, steading=here),
        slash(GM, "world block", there, steading=here, other=there),
        slash(GM, "world reopen", there, steading=here, other=there),
        slash(ASH, "travel", here, to=here),
        slash(GM, "steading remove", there, name=there),
        slash(GM, "steading add", "Newhaven", name="Newhaven", tags=f"village, Trade ({here})"),
        slash(GM, "steading export", "Your notes"),
        slash(GM, "campaign export", f"Steadings: {size}"),
    ]
