"""How Threats look to the GM: the list, one in full with its controls, and the forms."""

from collections.abc import Iterator, Sequence

from cogs.components import FORM_TEXT
from cogs.reply import (
    MENU_ITEMS,
    Button,
    Colour,
    Form,
    Menu,
    MenuField,
    MenuItem,
    Reply,
    Section,
    Style,
    TextField,
    escape,
    length,
)
from rules.core import MAX_NAME, MAX_WORDS, Refusal
from rules.state.campaign import Campaign
from rules.state.steading import World
from rules.state.threats import MAX_DESCRIPTION, PARTS, Development, Part, Threat
from rules.table.threats.shifts import cautions, write_shifts
from rules.table.threats.writing import write_boxes, write_developments

PACES = {"camp": "each camp", "tick": "each world tick", "hand": "by hand"}
_CAUSES = {"camp": "at the last camp", "tick": "at the last tick", "struggle": "by a Struggle"}
_COMMON_CHANGES = {
    "-Prosperity": "It gets poorer",
    "-Population": "People leave",
    "-Defenses": "Its defenses weaken",
    "-Size": "It dwindles",
    "Ghost Town": "Nobody is left",
    "+Prosperity": "It gets richer",
    "+Population": "People come",
    "+Defenses": "Its defenses grow",
    "+Size": "It grows",
    "Lawless": "Order breaks down",
    "-Safe": "Trouble can reach it",
    "-Market": "Its market closes",
    "-Trade": "All its trade ends",
    "-Oath": "All its oaths end",
    "-Resource": "All its resources are lost",
    "-Hidden": "The players learn of it",
}


def progress_of(threat: Threat) -> str:
    steps = f"{len(threat.reached)} of {threat.length}"
    return f"{steps}, goal reached" if threat.achieved else steps


def _development(n: int, development: Development, world: World) -> str:
    mark = "●" if development.reached else "○"
    line = f"{mark} {n}. {escape(development.text)}"
    if development.skipped:
        return f"{line} *(skipped)*"
    if changes := write_shifts(development.shifts, world):
        line += f"\n\u2003⇒ {escape(changes)}"
        if development.reached:
            line += " *(waits for the tick)*" if development.waiting else " *(settled)*"
    return line


def _developments(threat: Threat, world: World) -> str:
    return "\n".join(_development(n, d, world) for n, d in enumerate(threat.developments, 1))


def _news(threat: Threat) -> str:
    if threat.moved not in _CAUSES or not threat.reached:
        return ""
    name, when = escape(threat.name), _CAUSES[threat.moved]
    if threat.achieved:
        return f"**{name} reached its goal {when}:** {escape(threat.goal)}"
    return f"**{name}** moved {when}: {escape(threat.reached[-1].text)}"


def listing(campaign: Campaign, lead: str = "") -> Reply:
    threats = sorted(campaign.threats.values(), key=lambda t: (not _news(t), not t.live, t.id))
    if not threats:
        body = "None yet. `/threat add` or `/threat import` makes one, and each camp advances it."
        return Reply("Threats", body, Colour.GRAVE, private=True, replaces=True)
    sections = [
        Section(
            f"{t.name} · {progress_of(t)}",
            f"Goal: {escape(t.goal)}\n{_developments(t, campaign.steadings)}",
        )
        for t in threats
    ]
    items = [MenuItem(t.name, str(t.id), f"{progress_of(t)} · {PACES[t.pace]}") for t in threats]
    take_backs = [
        Button(f"Take back: {t.name}", "take_threat_back", (t.id, t.reached[-1].reached))
        for t in threats
        if t.reached
    ]
    return Reply(
        "Threats",
        "\n".join(filter(None, [lead, *map(_news, threats)])),
        Colour.GRAVE,
        sections,
        [*take_backs, Menu("Open a Threat", "open_threat", (), items)],
        private=True,
        replaces=True,
        line=f"{sum(t.live for t in threats)} of {len(threats)} still advancing",
    )


def summary(threat: Threat) -> str:
    lines = [f"*{escape(threat.description)}*"] if threat.description else []
    return "\n".join([*lines, f"**Goal** {escape(threat.goal)}", f"**Pace** {PACES[threat.pace]}"])


def parts(threat: Threat, world: World) -> list[Section]:
    sections = [Section("Developments", _developments(threat, world))]
    for part in PARTS:
        lines = [f"{'☑' if box.ticked else '☐'} {escape(box.text)}" for box in threat.boxes(part)]
        if lines:
            sections.append(Section(part.title(), "\n".join(lines)))
    if doubts := cautions(threat, world):
        sections.append(Section("Check", escape("\n".join(doubts))))
    return sections


def _moves(threat: Threat) -> Iterator[MenuItem]:
    for n, each in enumerate(threat.developments, 1):
        for how in ("reach", "skip") if each.ahead else ("reopen",):
            yield MenuItem(f"{how.title()} {n}", f"{how}:{each.id}", each.text)


def _ticks(threat: Threat, which: Sequence[Part]) -> list[Menu]:
    items = [
        MenuItem(
            f"{'Untick' if box.ticked else 'Tick'} {part.title().removesuffix('s')} {at + 1}",
            f"{PARTS.index(part)}:{at}",
            box.text,
        )
        for part in which
        for at, box in enumerate(threat.boxes(part))
    ]
    label = f"Tick off {' or '.join(part.title() for part in which if threat.boxes(part))}"
    return [Menu(label, "tick_threat", (threat.id, threat.version), items)] if items else []


def sheet(threat: Threat, world: World) -> Reply:
    seen = (threat.id, threat.version)
    buttons = [
        Button("Edit", "threat_form", (threat.id, "outline")),
        Button("Edit the lists", "threat_form", (threat.id, "lists")),
    ]
    if world:
        buttons.append(Button("Change the map", "threat_form", (threat.id, "map")))
    if threat.live:
        advance = Button("Advance", "reach_development", (*seen, threat.ahead[0].id), Style.OWED)
        buttons.insert(0, advance)
    return Reply(
        f"{threat.name} · {progress_of(threat)}",
        "\n".join(filter(None, [_news(threat), summary(threat)])),
        Colour.GRAVE,
        parts(threat, world),
        [
            *buttons,
            Menu("Reach, skip or reopen a Development", "move_threat", seen, list(_moves(threat))),
            *_ticks(threat, PARTS[:2]),
            *_ticks(threat, PARTS[2:]),
        ],
        private=True,
        replaces=True,
    )


def outline_form(threat: Threat, world: World) -> Form:
    paces = [
        MenuItem(label.capitalize(), pace, selected=pace == threat.pace)
        for pace, label in PACES.items()
    ]
    fields: list[TextField | MenuField] = [
        TextField("name", "Name", MAX_NAME, threat.name),
        TextField("description", "Description", MAX_DESCRIPTION, threat.description, False),
        TextField("goal", "Goal", MAX_WORDS, threat.goal),
    ]
    # Longer names for steadings can take the text past what a form holds.
    if length(written := write_developments(threat.developments, world)) <= FORM_TEXT:
        hint = "One to a line. [x] is reached, [-] skipped. End with => Irongate: -Prosperity"
        fields.append(TextField("developments", "Developments", FORM_TEXT, written, hint=hint))
    fields.append(MenuField("pace", "It advances", paces))
    return Form(threat.name, "save_threat", (threat.id, threat.version), fields)


def lists_form(threat: Threat, world: World) -> Form:
    hint = "One to a line. [x] is ticked off"
    fields = [
        TextField(part, part.title(), FORM_TEXT, write_boxes(threat.boxes(part)), False, hint)
        for part in PARTS
    ]
    return Form(threat.name, "save_threat", (threat.id, threat.version), fields)


def map_form(threat: Threat, world: World) -> Form:
    developments = [
        MenuItem(f"{n}. {each.text}", str(each.id))
        for n, each in enumerate(threat.developments, 1)
        if not each.settled
    ]
    if not (world and developments):
        raise Refusal("That takes a steading, and a Development that no tick has settled.")
    place: TextField | MenuField = TextField("steading", "Steading", MAX_NAME)
    if len(world) <= MENU_ITEMS:
        places = [MenuItem(s.name, str(s.id)) for _, s in sorted(world.items())]
        place = MenuField("steading", "Steading", places)
    common = [MenuItem(change, change, hint) for change, hint in _COMMON_CHANGES.items()]
    hint = "Blight (rats), Need (grain), -Trade (Graybark)"
    fields: list[TextField | MenuField] = [
        MenuField("development", "When this is reached", developments),
        place,
        MenuField("common", "What happens there", common, 0, len(common)),
        TextField("tags", "Other tags to add or take away", 1000, required=False, hint=hint),
    ]
    return Form(threat.name, "save_threat_changes", (threat.id,), fields)


FORMS = {"outline": outline_form, "lists": lists_form, "map": map_form}
