import json
import pickle
import re
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.cli import main
from rules.core import Refusal
from rules.files import decode
from rules.names import fold
from rules.state.steading import MAX_NOTE, MAX_STEADINGS, MAX_TAGS, Size, world_of
from rules.world.notation import WORDS, write_notes, write_tags
from rules.world.notes import MAX_NOTES_BYTES, Reading, Remark, read_notes, read_steading

seeded = settings(derandomize=True, deadline=None, database=None)

LINES = """\
Ashford: town, Rich, Booming, Guard, Market, Resource (wool), Trade (Crow's Pit, Torsea), \
Personage (Ida, the ferrywoman)
Crow's Pit: village, Dirt, Shrinking, None, Resource (iron), Oath (Ashford), Sooty
"""
LABELLED = """\
Places along the river

Ashford (Town)
Prosperity: Rich
Population: Booming
Defences: Guard
Other Tags: market, resource(wool), Trade (Crow’s Pit and Torsea) Personage (Ida, the ferrywoman).


Crow's Pit (village)
Prosperity: dirt
Population: shrinking
Defenses: none
Other Tags: Resources (iron); Oaths (ashford); Sooty
"""
WIKI = """\
# The River

## Ashford
- **Town**
- **Rich** – the wool pays for everything.
- **Booming** – new streets each year.
- **Guard** – spears, militia, and a watch on the ford.
- **Market**
- **Resource** – wool
- **Trade** – [[Crow's Pit|the pit]], [Torsea](torsea.md)
- **Personage** – Ida, the ferrywoman

## Crow's Pit
*Village. Dirt, Shrinking, None, Resource (iron), Oath ([[Ashford]]), Sooty*
"""
TABLE = """\
| Name | Size | Prosperity | Population | Defenses | Tags | Trade | Personage |
| --- | --- | --- | --- | --- | --- | --- | --- |
| Ashford | Town | Rich | Booming | Guard | Market, Resource (wool) | Crow's Pit, Torsea \
| Ida, the ferrywoman |
| Crow's Pit | Village | Dirt | Shrinking | None | Resource (iron), Oath (Ashford), Sooty | | none |
"""
SPREADSHEET = """\
Name,Size,Prosperity,Population,Defenses,Tags,Trade,Personage
Ashford,Town,Rich,Booming,Guard,"Market, Resource (wool)","Crow's Pit, Torsea","Ida, the ferrywoman"
Crow's Pit,Village,Dirt,Shrinking,None,"Resource (iron), Oath (Ashford), Sooty",,
"""
OUTLINE = """\
- Ashford
  - Town / Rich / Booming / Guard
  - Market
  - Resource: wool
  - Trade:
    - Crow's Pit
    - Torsea
  - Personage (Ida, the ferrywoman)
- Crow's Pit
  - A dirt poor, shrinking village with no defenses
  - Resource: iron
  - Oath to Ashford
  - Sooty
"""
YAML = """\
steadings:
  - size: town
    name: Ashford
    ranks: {prosperity: rich, population: booming, defenses: guard}
    tags: [Market, Resource (wool)]
    trade:
      - Crow's Pit
      - Torsea
    personage: Ida, the ferrywoman
  - name: "Crow's Pit"
    tags: village, dirt, shrinking, none, Resource (iron), Oath (Ashford), Sooty
"""
JSON = """\
{"Ashford": {"type": "town", "tags": ["Rich", "Booming", "Guard", "Market"], "resources": ["wool"],
  "trade": ["Crow's Pit", "Torsea"], "personage": "Ida, the ferrywoman", "safe": "no"},
 "Crow's Pit": {"size": "village", "prosperity": "dirt", "population": "shrinking",
  "defenses": "none", "resource": "iron", "oath": "Ashford", "other_tags": ["Sooty"]}}
"""
STYLES = pytest.mark.parametrize(
    "notes",
    [LINES, LABELLED, WIKI, TABLE, SPREADSHEET, OUTLINE, YAML, JSON],
    ids=["lines", "labelled", "wiki", "table", "spreadsheet", "outline", "yaml", "json"],
)
PIT = "Pit: village, Poor, Steady, None"


def rewritten(notes):
    return write_notes(s.but(note="") for s in read_notes(notes).steadings)


def tags_of(reading):
    return ", ".join(write_tags(reading.steadings[0].tags))


@STYLES
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_style_gives_the_same_world_from_a_windows_file(notes, encoding):
    saved = decode(notes.replace("\n", "\r\n").encode(encoding))
    assert rewritten(saved) == LINES
    assert not read_notes(saved).unread


@pytest.mark.parametrize(
    "notes", [LINES, LABELLED, WIKI, TABLE, SPREADSHEET, OUTLINE], ids=lambda t: t[:8]
)
@pytest.mark.parametrize(
    ("old", "new"),
    [(" ", "  "), (" ", "\xa0"), (", ", ","), (r" \(", "("), ("\n", " \t\n"), ("\n", "\n\n")],
)
def test_spacing_does_not_matter(notes, old, new):
    respaced = rewritten(re.sub(old, new, notes))
    assert respaced.replace("Ida,the", "Ida, the") == LINES


@STYLES
@pytest.mark.parametrize("recase", [str.upper, str.lower, str.title])
def test_case_does_not_matter(notes, recase):
    assert fold(rewritten(recase(notes))) == fold(LINES)


def test_titles_and_remarks_are_listed_with_their_lines():
    assumptions = read_notes(WIKI).assumptions
    assert [remark.line for remark in assumptions] == [1, 3, 5, 6, 7, 13, 14]
    assert assumptions[0].text == "Skipped “The River” as a title."
    assert "spears, militia, and a watch on the ford" in assumptions[4].text


def test_prose_is_kept_as_the_note_and_gives_no_ranks():
    prose = "Poor, hungry people live here, and the guard is lazy."
    reading = read_notes(f"## Pit\n{prose}\n\nVillage, Rich, Steady, None")
    assert write_notes(reading.steadings) == f"Pit: village, Rich, Steady, None // {prose}\n"
    assert reading.assumptions[1:] == (Remark(2, f"Kept “{prose[:-1]}” in the note on “Pit”."),)


@pytest.mark.parametrize(
    ("notes", "line", "said"),
    [
        ("Pit: Rich", "Pit: town, Rich, Steady, Watch", "Assumed Town, Steady and Watch."),
        ("Pit (keep)", "Pit: keep, Poor, Shrinking, Guard", "Assumed Poor, Shrinking and Guard."),
    ],
)
def test_missing_ranks_are_assumed_aloud(notes, line, said):
    reading = read_notes(notes)
    assert write_notes(reading.steadings).startswith(line)
    assert reading.assumptions[-1].text.endswith(said)


def test_labels_may_share_a_line():
    notes = "# Pit\n**Size:** Village **Prosperity:** Poor **Population:** Steady Defenses: None"
    assert rewritten(notes) == f"{PIT}\n"


@pytest.mark.parametrize(
    ("notes", "world"),
    [
        (
            "Pit (Village)\n  First tags: Rich, Growing, None\n  Problem (rats): Need (cats)\n\n"
            "Ash (Keep)\n  First tags: Poor, Steady, Legion",
            "Pit: village, Rich, Growing, None, Need (cats)\nAsh: keep, Poor, Steady, Legion",
        ),
        (
            "Pit: keep, Poor, Steady, Guard, -Defenses, +Prosperity",
            "Pit: keep, Moderate, Steady, Watch",
        ),
        (
            "Keep: Pit\nTags: Rich, Steady, None\nProblem: Took in strays: +Population, Lawless",
            "Pit: keep, Rich, Growing, None, Lawless",
        ),
        (
            "# Pit\n## Key numbers\n| Stat | Then | Now |\n|-|-|-|\n| Size | Keep | Keep |\n"
            "| Defenses | +1 | +2 |\n## Resources\n- Tin (a little)\n- Trade: Ash\n"
            "## Gates\n- Keep garrison\n- A moat",
            "Pit: keep, Poor, Shrinking, Garrison, Resource (Tin), Trade (Ash)",
        ),
        (
            "**Pit** - Keep (3)\n*Rich (5)*, *Steady (3)*, *None (1)*",
            "Pit: keep, Rich, Steady, None",
        ),
        (
            "Pit\n\nRich – Gold paves it.\nNeed – Salt. The pans froze.\n"
            "Guild – +1 when you haggle.\nOaths – Two far forts, or more.",
            "Pit: town, Rich, Steady, Watch, Need (Salt), Guild",
        ),
        (
            "One More Dry Spot on the Way to the Sea: keep, Safe\nWell No. 4: village\n"
            "Pit, Upper: city",
            '"One More Dry Spot on the Way to the Sea": keep, Poor, Shrinking, Guard, Safe\n'
            '"Well No. 4": village, Poor, Steady, Militia\n'
            '"Pit, Upper": city, Moderate, Steady, Guard',
        ),
        (
            "Size: keep\nName: Pit\n\nSize: city\nName: Ash",
            "Pit: keep, Poor, Shrinking, Guard\nAsh: city, Moderate, Steady, Guard",
        ),
        (
            "Pit\nKeep\nAsh\nCity",
            "Pit: keep, Poor, Shrinking, Guard\nAsh: city, Moderate, Steady, Guard",
        ),
        (f"## {PIT}\n### People\n- Old Tom\n- Guard: Ida\n### Old mill\n- Resource (flour)", PIT),
        (f"## {PIT}\n### Nearby\n- Ash (town)", PIT),
        (f"{PIT}\nWeakness: Need (water)", PIT),
        (f"{PIT}\n\nAsh is a rich town\nMarket, Safe", PIT),
        (
            "Pit (village)\nDefenses: None\nThe truth: Blight (rats), Power (a cult)\nRuler: Ida",
            PIT,
        ),
        ("## Pit\n- Need: salt", "Pit: town, Moderate, Steady, Watch, Need (salt)"),
        ("# The Coast\n- Power (the duke)\n## Pit\nVillage, None", PIT),
        ("A wiki\n\nAll such places start out as Poor, Steady, Watch, and Safe.", ""),
        (f"{PIT}, Guild (cooks). The truth: Blight (rats)", f"{PIT}, Guild (cooks)"),
        ("# Pit\n\n*Jewel of the fens*\n\nVillage, None\nPoor", PIT),
        ("Pit:\n  size: village\n  tags:\n    - None\n    - Foggy", f"{PIT}, Foggy"),
        ("## The mill\n- Wheel: oak\n- Age: old\n- Market: on feast days\n- Stones: two", ""),
        ("- name: Pit # mine\n  tags: [village, None, Foggy]", f"{PIT}, Foggy"),
        ("Name,Size,Defenses\nPit,Village,None\n,City,Legion", PIT),
        ('{"name": "Pit", "system": {"size": "village", "defenses": "none"}}', PIT),
        ("Large Town: Population 2100", ""),
        ("# the size, prosperity, population\nsw, ne", ""),
        ("Ale (strong), 3 coins\n\nCity, Rich, Steady", ""),
        ("Some Game\n\nPit:\nVillage, None", PIT),
        ("Pit, a place\nDanger: Safe\nVillage, Poor", ""),
        ('{"name": "Pit", "tags": ["poor", "Wet", "village", "none"]}', f"{PIT}, Wet"),
        (f"\x1b[32m{PIT}\x1b[0m", PIT),
        ("Such a place is Poor, Steady, Watch, Safe", ""),
        ("Pit\nFirst tags: village, Poor, Steady, None", PIT),
        ("The place has a ferry: Trade (Ash), +Prosperity", ""),
        ('{"kind": "steading", "type": "keep", "tags": {"prosperity": "Rich"}}', ""),
        ("## Captain Ida\nShe keeps a market stall.\n\nOxmoor is a rich town", ""),
    ],
)
def test_a_steading_needs_evidence_and_lends_no_tags(notes, world):
    assert rewritten(notes).strip() == world


@pytest.mark.parametrize(
    "section",
    [
        "--- Hidden ---\n{}",
        "### For the GM\n{}",
        "### Secrets\n#### The plot\n{}",
        "> [!secret]\n> {}",
        "> [!info]- GM only\n> {}",
        "<details>\n<summary>More</summary>\n\n{}\n\n</details>",
        "<details><summary>Secret</summary>\n<details>\nx\n</details>\n{}\n</details>",
        '<section class="secret">\n{}\n</section>',
        "**GM only**\n{}",
        "Secrets:\n{}",
        "||\n{}\n||",
    ],
)
def test_a_private_section_keeps_its_tags_and_its_places_from_the_players(section):
    [pit] = read_notes(f"## {PIT}\n\n{section.format('Blight (rats)')}").steadings
    assert (pit.tags, pit.hidden) == ((), False)
    assert "Blight (rats)" in pit.note
    steadings = read_notes(f"{PIT}\n\n{section.format('Ash: keep, Rich, Safe')}").steadings
    assert [(s.name, s.hidden, len(s.tags)) for s in steadings] == [
        ("Pit", False, 0),
        ("Ash", True, 1),
    ]


def test_a_known_steading_keeps_the_ranks_that_are_left_out():
    reading = read_notes("Pit: Rich", world_of(read_notes(PIT).steadings))
    assert write_notes(reading.steadings) == "Pit: village, Rich, Steady, None\n"
    assert reading.assumptions[0].text.endswith("Kept Village, Steady and None.")
    assert tags_of(read_notes("Pit: Foggy", world_of(reading.steadings))) == "Foggy"


@pytest.mark.parametrize(
    ("written", "tags"),
    [
        ("Trades with Ashford and Torsea. Needs food.", "Trade (Ashford, Torsea), Need (food)"),
        ("Trade: Ashford, Torsea, Market", "Trade (Ashford, Torsea), Market"),
        ("Exotic (ale, 12, watch)", "Exotic (ale, 12, watch)"),
        ("Safe and Foggy", "Safe, Foggy"),
        ("Market, market, Trade (Ashford, ASHFORD)", "Market, Trade (Ashford)"),
        ("Need (food and ale from Ashford)", "Need (food from Ashford, ale from Ashford)"),
        ("Besieged by orcs, Enmity: none, Hidden: no", "Besieged (orcs)"),
        ("Oath (to Ashford), Enmity with Torsea", "Oath (Ashford), Enmity (Torsea)"),
        ("Oath ([[Places/Ashford]]), Enmity: none yet", "Oath (Ashford)"),
        ("Trade: Ashford / Torsea / Market", "Trade (Ashford, Torsea), Market"),
        ("Resource (wood for ships)", "Resource (wood for ships)"),
        ("Safe\n- [x] Market\n●\tLawless\nGuild:: smiths", "Safe, Market, Lawless, Guild (smiths)"),
        ("Religion, Secret police, Guild (secret)", "Religion, Secret police, Guild (secret)"),
    ],
)
def test_tags_as_people_write_them(written, tags):
    reading = read_notes(f"{PIT}, {written}")
    assert tags_of(reading) == tags
    assert not reading.unread


@pytest.mark.parametrize(
    ("written", "tags", "left_out"),
    [
        ("Need – iron, since the flood", "Need (iron)", "since the flood"),
        ("Resource (iron, from the hills)", "Resource (iron)", "from the hills"),
        ("Trade (Ash, which sends ale, Torsea)", "Trade (Ash, Torsea)", "which sends ale"),
        ("Enmity – Ash, ever since the war", "Enmity (Ash)", "ever since the war"),
        ("- [x] Market\n- [ ] Hidden", "Market", "Hidden"),
        ("~~Safe~~, Market", "Market", "Safe"),
        ("Need (~~salt~~, ale)", "Need (ale)", "salt"),
        ("Personage (Odo ||a vampire||)", "Personage (Odo)", "a vampire"),
        ("Market\n||Blight (cult)||", "Market", "Blight (cult)"),
        ("Market\n- ||Cursed||", "Market", "Cursed"),
        ("Market // Odo lies", "Market", "Odo lies"),
        ("Market <!-- Blight (cult) -->", "Market", "Blight (cult)"),
        ("%%\nBlight (cult)\n%%\nMarket", "Market", "Blight (cult)"),
        ("Market\nGM notes: Odo lies, often", "Market", "Odo lies, often"),
        ("Market\nGM: Odo lies; Blight (rats)", "Market", "Odo lies; Blight (rats)"),
        ("Market\n### GM notes\n- Personage: Odo\n\nSafe", "Market", "Personage: Odo"),
        ("Market\nSecrets:\nBlight (rats)\nCult of Set\n\nSafe", "Market, Safe", "Cult of Set"),
        ("Personage: Odo ||secret: a vampire||", "Personage (Odo)", "secret: a vampire"),
        ("Market\n<!-- Ash: town, Hidden -->", "Market", "Ash: town, Hidden"),
        ("Market\nDM's secrets:\n- Odo lies", "Market", "Odo lies"),
    ],
)
def test_remarks_and_what_is_crossed_out_or_private_go_to_the_note(written, tags, left_out):
    notes = f"## {PIT}\n{written}"
    for reading in (read_notes(notes), read_steading("Pit", written, None, {})):
        assert (len(reading.steadings), tags_of(reading)) == (1, tags)
        assert left_out in reading.steadings[0].note
        assert not reading.steadings[0].hidden


@pytest.mark.parametrize("before", [f"{PIT}, Market, ", f"## {PIT}\n- Market\n- "])
@pytest.mark.parametrize(
    "tag",
    [
        "Blight (rats) (GM only)",
        "Blight (rats) (spoiler)",
        "Blight (rats) – GM only",
        "Blight (rats) (secret)",
        "Blight (rats) (the players don't know)",
        "Blight: rats (GM only)",
        "Blight (rats, GM only)",
        "Blight (secret: rats)",
        "Personage (Odo of the rats (secret))",
        "Trade (rats (GM only))",
        "(GM only) Blight (rats)",
        "Secret Blight (rats)",
        "Many rats (hidden)",
    ],
)
def test_a_tag_marked_secret_goes_to_the_note_and_does_not_hide_its_place(before, tag):
    reading = read_notes(f"{before}{tag}{', ' if before.endswith(', ') else chr(10) + '- '}Safe")
    [pit] = reading.steadings
    assert (tags_of(reading), pit.hidden, "rats" in pit.note) == ("Market, Safe", False, True)
    assert any("rats" in remark.text for remark in reading.assumptions)


@pytest.mark.parametrize("comment", ["// GM only", "<!-- hidden -->", "||secret||"])
def test_a_comment_on_a_line_of_tags_is_about_those_tags(comment):
    [pit] = read_notes(f"## {PIT}\n- Blight (rats) {comment}").steadings
    assert (pit.tags, pit.hidden, "rats" in pit.note) == ((), False, True)


@pytest.mark.parametrize(("mark", "hidden"), [("(GM only)", False), ("(secret)", True)])
def test_a_mark_at_the_end_of_a_line_hides_the_tag_and_in_doubt_the_place(mark, hidden):
    [pit] = read_notes(f"{PIT}, Blight (rats) {mark}").steadings
    assert (pit.tags, pit.hidden, "rats" in pit.note) == ((), hidden, True)


def test_a_tag_that_reads_like_a_mark_is_written_so_that_it_reads_back():
    notes = f'{PIT}, Guild ("spies, secret"), Need (salt, "private"), "Spoiler"\n'
    assert rewritten(notes) == notes


@pytest.mark.parametrize(
    "struck",
    [
        "~~Ash: town, Safe~~",
        "## ~~Ash~~\n- Town, Safe",
        "Name: ~~Ash~~\nSafe",
        "~~Ash (town)~~\nSafe",
    ],
)
def test_a_steading_that_is_struck_out_is_left_out_aloud(struck):
    reading = read_notes(f"{PIT}\n\n{struck}")
    assert rewritten(f"{PIT}\n\n{struck}") == f"{PIT}\n"
    assert any(r.line == 3 and "Struck out “Ash" in r.text for r in reading.assumptions)


@pytest.mark.parametrize(
    ("notes", "name"),
    [
        ("Random Place\n\nTown\n\nShare", "Random Place"),
        ("YOU ARE HERE — Pit — village\nProsperity: Poor\nDefenses: None", None),
        ("CURRENT AREA — Pit — village\nProsperity: Poor\nDefenses: None", "CURRENT AREA"),
        ("Next stop – Pit, village, Poor", "Next stop"),
        ("Odo – City Watch", "Odo"),
        ("Scale: village", "Scale"),
        ("Made by:\nGnomes\nPoor\nSteady", "Gnomes"),
        ("# Coast\nPit\nVillage, None", "Coast"),
        ("---\ntitle: Session 3\n---\nVillage, Poor", "Session 3"),
        ("d6,Prosperity,Defenses\n1,Poor,Watch", "1"),
    ],
)
def test_a_name_that_rests_on_a_guess_is_listed_or_not_taken(notes, name):
    reading = read_notes(notes)
    assert [steading.name for steading in reading.steadings] == ([name] if name else [])
    guess = f"Took “{name}” as the name of a steading."
    assert guess in [remark.text for remark in reading.assumptions] if name else reading.unread


@pytest.mark.parametrize("top", ["Name: Pit\nVillage", "## Pit (village)", "Pit: village, Poor"])
def test_a_name_that_is_plain_is_no_assumption(top):
    assert read_notes(f"{top}\nPoor, Steady, None").assumptions == ()


def test_a_tag_of_your_own_is_listed_when_it_is_not_beside_the_name():
    reading = read_notes(f"## {PIT}, Sooty\n- Safe, Market, Foggy\n- Share")
    assert tags_of(reading) == "Sooty, Safe, Market, Foggy, Share"
    assert reading.assumptions == (
        Remark(2, "Took “Foggy” for your own tags."),
        Remark(3, "Took “Share” for your own tags."),
    )


@pytest.mark.parametrize(
    "notes",
    [
        '---\ntitle: Pit\nsize: "village"\ntags: [market]\n---\n# Pit\nPoor, Steady, None',
        "# Pit\nSize:: Village\nProsperity:: Poor\nSteady, None\n#market",
        "== Pit ==\n* '''Village'''\n* None\n* Market",
        "Pit (village)\n●\tDefenses: None\n○\tMarket",
        "#Pit\nVillage, None, Market",
        f"---\n{PIT}, Market\n---\n# More to come",
        "Name,Size,Defenses,Tags,GM notes\nPit,Village,None,Market,Odo is undead",
        'Name,Size,GM notes,Defenses,Tags\nPit,Village,"Odo; Blight (rats)",None,Market',
        "| Name | Size | Defenses | Tags |\n| ~~Ash~~ | Town | Guard | Safe |\n"
        "| Pit | Village | None | Market, ||Safe|| |",
        "# GM notes\n## Pit\n- Village, Market\n- ~~Militia~~ -> None",
    ],
)
def test_pages_from_wikis_and_word_processors(notes):
    assert rewritten(notes) == f"{PIT}, Market\n"


def test_a_link_with_and_in_it_is_one_place_if_there_is_such_a_steading():
    notes, other = f"{PIT}, Trade (salt and iron)\n", "Salt and Iron: town"
    known = world_of(read_notes(other).steadings)
    assert tags_of(read_notes(notes + other)) == 'Trade ("Salt and Iron")'
    assert tags_of(read_notes(notes, known)) == 'Trade ("Salt and Iron")'
    assert tags_of(read_notes(notes)) == "Trade (salt, iron)"


@pytest.mark.parametrize(
    ("written", "advice"),
    [
        ("Welthy", "Did you mean Wealthy?"),
        ("Resorce (iron)", "Did you mean Resource?"),
        ("Population: 3,000", "Population is exodus, shrinking"),
        ("Trade", "like Trade (Torsea)"),
        ("Distance (Ashford)", "like Distance (Torsea: 2)"),
        ("Distance (Ashford: 100)", "like Distance (Torsea: 2)"),
        ("Distance (Ashford 3)", "like Distance (Torsea: 2)"),
        ("Trade (Ash for ale)", "like Trade (Torsea)"),
        ("Besieged (guard)", "like Besieged (orcs: garrison)"),
        ("Oath (pit)", "cannot name itself"),
        ("Resource (iron", "Close its bracket"),
    ],
)
def test_a_slip_gives_advice_and_no_tag(written, advice):
    reading = read_notes(f"\n{PIT}, {written}")
    (remark,) = reading.unread
    assert (remark.line, tags_of(reading)) == (2, "")
    assert advice in remark.text


@pytest.mark.parametrize(
    "notes",
    [
        "Pit: village, secret",
        "Pit: a hidden village",
        "Pit: village, Hiden",
        "Pit: village #hidden",
        "Pit: village – the players don't know about this yet",
        "Pit: village, Foggy (hidden)",
        "Pit [secret]: village",
        "(Hidden) Pit: village",
        "Pit (GM only)\nVillage, Poor",
        "||Pit||: village",
        "## Pit (Hidden)\n- Village\n# Others",
        "## Pit (Hidden)\nNobody goes there.\n\nVillage\n## Torsea\nCity",
        "Torsea: city\n\n--- Hidden ---\n\nPit: village\n--- Known ---",
        "## Torsea\nCity\n\n--- Hidden ---\n\n## Pit\nVillage\n# Others",
        "Torsea: city\n\nHidden:\n\nPit: village\n# Others",
        "## Pit – secret\n- Village\n# Others",
        "## Pit\n- Village\n\nThis place is hidden from the players.",
        "Pit (village)\nHidden: yes",
        "## Pit\nVillage\n#hidden\n\n## Torsea\nCity",
        "## Pit\nVillage\n\n#place #hidden\n\n## Torsea\nCity",
        "## Torsea\nCity\n\n#hidden\n## Pit\nVillage\n# Others",
        "Torsea: city\n\n<!-- Hidden places -->\nPit: village\n# Others",
        "Torsea: city\n// hidden places\nPit: village\n# Others",
        "Torsea: city\n\n%% GM only %%\nPit: village\n# Others",
        "Torsea: city\n\n#hidden\nPit: village\n# Others",
        "Name: Torsea\nSize: city\n\nName: ||Pit||\nSize: village",
        "| Name | Size |\n| Torsea | City |\n| Hidden | |\n| Pit | Village |\n# Others",
        "Torsea: city\n\nGM ONLY\n\nPit: village\n\n# Others",
        "Torsea: city\n~~~ Hidden ~~~\nPit: village\n- - - Known - - -",
        "Pit: village, Blight (rats) (secret)",
        "Name,Size\nTorsea,City\n||Pit||,Village",
        "| Name | Size |\n| ||Pit|| | Village |",
        "== Pit ==\n{{Secret}}\nVillage",
        "== Pit ==\nVillage\n[[Category:Hidden]]",
        "---\nhidden: true\n---\n# Pit\nVillage",
        "---\ntags:\n  - hidden\n---\n# Pit\nVillage",
        "Pit: village // hidden",
        "Pit: village, ||Hidden||",
        "## Pit %%GM only%%\nVillage",
        "Pit (village)\n<!-- the players don't know about this -->",
        "||\nPit: village\n||",
        "Name,Size,Visibility\nPit,Village,Private\nTorsea,City,Public",
        "Pit (village)\nStatus: secret",
        "Pit (village)\nKnown to players: no",
        "Pit (village)\nNotes: GM only",
        "## Secret places\n- Pit: village\n## Others",
        "## Hidden\n### Pit\nVillage\n## Others",
        "# The Deep (hidden)\n## Pit\nVillage\n# The Coast",
        "Pit: village\nTorsea: city\n\nHidden: Pit",
    ],
)
def test_a_place_marked_secret_is_hidden_and_no_other(notes):
    steadings = read_notes(f"{notes}\n\nHidden Valley: town, History (secret wars)").steadings
    assert steadings[-1].name == "Hidden Valley"
    assert [steading.name for steading in steadings if steading.hidden] == ["Pit"]


@pytest.mark.parametrize(
    ("notes", "line", "reason"),
    [
        ("\nPit: village, Poor, Rich", 2, "both Poor and Rich"),
        ("## Pit\n- Poor\n- Rich", 3, "both Poor and Rich"),
        ("Pit: village\nPIT: town", 2, "also on line 1"),
        ("Pit: town, Distance (Torsea: 1, Torsea: 2)", 1, "two of Distance “Torsea”"),
        (f"{'P' * 61}: town", 1, "at most 60 characters"),
        (f"Pit: town, Trade ({'P' * 61})", 1, "at most 60 characters"),
        (f"Pit: town, Guild ({'x' * 201})", 1, "a tag 200"),
        ("Pit: town" + "".join(f", Need ({n}x)" for n in range(MAX_TAGS + 1)), 1, "more than 100"),
        ("Pit: town" + "".join(f", Guild ({n:0190})" for n in range(21)), 1, "over 4,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_conflict_leaves_out_one_steading_and_says_where_and_why(notes, line, reason):
    reading = read_notes(f"{notes}\n\nAsh: city")
    assert [steading.name for steading in reading.steadings] == ["Ash"]
    assert [(remark.line, reason in remark.text) for remark in reading.unread] == [(line, True)]
    assert reason in read_notes(reading.conflicts).unread[0].text


def test_the_text_of_a_conflict_can_be_mended_and_keeps_its_secrets():
    notes = "# Hidden\n## Pit\n- Keep, Poor, Rich\n- Trade: Ash, Torsea\n### GM\nBlight (rats)"
    assert write_notes(read_notes(read_notes(notes).conflicts.replace("poor; ", "")).steadings) == (
        "Pit: keep, Rich, Shrinking, Guard, Trade (Ash, Torsea), Hidden // GM // Blight (rats)\n"
    )
    with pytest.raises(Refusal, match="both Poor and Rich"):
        read_steading("Pit", "Poor, Rich", None, {})


@pytest.mark.parametrize(
    ("notes", "reason"),
    [
        ("".join(f"Pit {n}: town\n" for n in range(MAX_STEADINGS + 1)), "the 500 steadings"),
        ("é" * (MAX_NOTES_BYTES // 2 + 1), "at most 2 MB"),
        ("(" * MAX_NOTES_BYTES, "too long"),
        ("a" * MAX_NOTES_BYTES, "Line 1 .* Break it up"),
        ('{"name": "Pit",\n"size": keep}', "Line 2: this is not valid JSON"),
        ('{"a":' * 100_000, "too deeply nested"),
        ("- name: Pit\n  a: " + "[" * 100, "too deeply nested"),
        ("\n" + "- " * 100 + "Pit: town", "Line 2: .* too deeply nested"),
        ("Pit: town\n" + "Safe\n" * 30_000, "Line 30001: .* too long"),
        (("a," * 4000 + "\n") * 40, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_says_where_and_why(notes, reason):
    with pytest.raises(Refusal, match=reason):
        read_notes(notes)


def test_a_steading_that_is_repeated_is_read_once():
    assert rewritten(f"{PIT}, Safe, Market\n{PIT}, Market, Safe") == f"{PIT}, Safe, Market\n"


@pytest.mark.parametrize(
    "note",
    ["Odo lies", "a\n\nb", 'Blight (rats), "Safe', "<!-- ||x|| ~~y~~ *z*", "Ash: town\n# Secrets"],
)
def test_a_note_reads_back_exactly(note):
    [pit] = read_notes(PIT).steadings
    noted = pit.but(note=note), pit.but(name="Lair", hidden=True, note=note)
    assert read_notes(write_notes(noted)) == Reading(noted, (), ())
    assert (
        read_notes(json.dumps({"name": "Pit", "size": "keep", "note": note})).steadings[0].note
        == note
    )


@pytest.mark.parametrize(
    "rest", ["--- Hidden ---\nAsh: keep", "### GM\n||The well is hidden.||", "||It is hidden.||"]
)
def test_a_note_does_not_hide_its_place_when_it_is_read_back(rest):
    steadings = read_notes(f"## {PIT}\n\n{rest}").steadings
    assert not steadings[0].hidden
    assert read_notes(write_notes(steadings)).steadings == steadings


@pytest.mark.parametrize("name", ["The Other", "Place", "High Status", "Real Trouble"])
def test_a_name_that_looks_like_a_label_reads_back(name):
    notes = f"{PIT}\n{PIT.replace('Pit', name)}\n"
    assert rewritten(notes) == notes


@pytest.mark.parametrize("label", ["**GM notes**", "Secrets:", "### For the GM", "--- GM ---"])
@pytest.mark.parametrize("top", [PIT, f"- {PIT}", f"    {PIT}", "**Pit**\nVillage", "Pit\nVillage"])
def test_a_private_label_holds_however_the_name_is_written(top, label):
    [pit] = read_notes(f"{top}\n\n{label}\nBlight (rats)\n- Power (a cult)").steadings
    assert pit.tags == ()


def test_a_note_that_is_too_long_is_cut_aloud():
    reading = read_notes(f"## {PIT}\n{'It rains. ' * 399}\nIt pours. The end.")
    assert MAX_NOTE - 1 <= len(reading.steadings[0].note) <= MAX_NOTE
    assert "Left out “The end”" in reading.unread[0].text


def test_the_json_of_a_tick_reads_back(tmp_path):
    notes = f'{LINES}"*Watch*: East": keep, Rich, Steady, None, "Welthy", Hidden // a // ||b||\n'
    (tmp_path / "notes.txt").write_text(notes, "utf-8")
    ran = CliRunner().invoke(main, ["tick", str(tmp_path / "notes.txt"), "--ticks", "0", "--json"])
    assert read_notes(ran.stdout) == read_notes(notes)


def test_the_players_json_has_no_note(tmp_path):
    (tmp_path / "notes.txt").write_text(f"{PIT} // Odo lies", "utf-8")
    command = ["tick", str(tmp_path / "notes.txt"), "--ticks", "0", "--json"]
    for flags, note in [([], "Odo lies"), (["--players"], None)]:
        [pit] = json.loads(CliRunner().invoke(main, command + flags).stdout)["steadings"]
        assert pit.get("note") == note


def test_every_example_in_the_manual_is_understood():
    page = (Path(__file__).parents[3] / "docs/notes.md").read_text("utf-8")
    examples = re.findall(r"```text\n(.*?)```", page, re.S)
    assert len(examples) > 3
    assert all(r.steadings and not r.unread for r in map(read_notes, examples))


def test_one_steading_has_its_name_taken_literally():
    reading = read_steading("*Watch*: East", "rich, trade with Pit\nFoggy", Size.KEEP, {})
    assert write_notes(reading.steadings) == (
        '"*Watch*: East": keep, Rich, Shrinking, Guard, Trade (Pit), Foggy\n'
    )


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\x00\x00\x81\x8d", b"PK\x03\x04" + bytes(4)])
def test_a_file_that_is_not_text_is_refused(data):
    with pytest.raises(Refusal, match="UTF-8"):
        decode(data)


@seeded
@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Cf"])))
@example("**ŌkamiŌkami")
def test_utf_8_is_never_misread(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "unit", ["(", "[[", ' "a', "tags:", "tags (", "poor=", "safe and ", "- ", "~~;", "%%", "<!--"]
)
def test_nesting_does_not_run_away(unit):
    assert read_notes(f"{PIT}, Market; {unit * (9000 // len(unit))}!").steadings[0].has("Market")


MARKS = [*'\n\n\n"*_\\()[]|#:;,.-–= \t', "\n## ", "\n- ", " and ", " from ", "Pit", "Ash: ", "2"]
MARKS += ["~~", "||", "%%", "// ", "<!--", "-->", "---", "\n- [ ] ", "{{", " for ", "to "]


@settings(seeded, max_examples=300)
@given(st.text() | st.lists(st.sampled_from(MARKS) | st.sampled_from(list(WORDS))).map(" ".join))
def test_any_text_gives_a_world_or_a_refusal(text):
    for read in (read_notes, lambda tags: read_steading("Pit", tags, None, {})):
        with suppress(Refusal):
            reading = read(text)
            assert pickle.loads(pickle.dumps(reading)) == reading
            assert all(len(remark.text) <= 300 for remark in reading.assumptions + reading.unread)
            assert read_notes(write_notes(reading.steadings)).steadings == reading.steadings


@pytest.mark.parametrize("fence", ["", "---\n"], ids=["file", "front matter"])
@pytest.mark.parametrize(
    "tags", ["\n  - 'Trade (Tórsea)'\n  - \"Hidden\"", "['Trade (Tórsea)', 'Hidden']"]
)
def test_a_comment_in_yaml_changes_no_value(fence, tags):
    fields = "  name: 'Crow''s Pit' # or Pitt\n  size: village # for now\n  prosperity: 'rich'\n"
    notes = f"{fence}{fields}  tags: {tags} # checked\n{fence}"
    assert (
        rewritten(notes) == "Crow's Pit: village, Rich, Steady, Militia, Trade (Tórsea), Hidden\n"
    )
    assert read_notes(notes).steadings[0].note == "or Pitt\nfor now\nchecked"


def test_yaml_may_have_the_no_break_spaces_of_a_web_page():
    notes = "- name: Pit\n  size:\xa0village\n  tags:\n    - 'Trade (Torsea)'\n"
    assert tags_of(read_notes(notes)) == "Trade (Torsea)"
