"""/sheet: its four pages, and their controls."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cogs.cog import Cog, action, command
from cogs.reply import (
    MENU_ITEMS,
    ROWS,
    Answer,
    Button,
    Colour,
    Control,
    Menu,
    MenuItem,
    Reply,
    Section,
    Style,
    paginate,
    rows_of,
)
from cogs.table import sheets_pages as pages
from cogs.table.options import Who
from cogs.table.party import active_conditions, health
from cogs.table.questions import ask
from cogs.table.rendering import narrate, respond
from cogs.turn import Turn
from rules.engine.choices import Choice, choices_of
from rules.engine.play import Play
from rules.engine.prompts import Prompt, prompt_for
from rules.engine.scope import Scope
from rules.names import digest
from rules.outcome import Outcome
from rules.state.character import Character
from rules.table import creation
from rules.table.advancement import AdvancementChoice, catch_up, levels_owed
from rules.table.party import present
from rules.table.relationships import people_of
from rules.table.sheet_controls import SheetOption, sheet_options, take_option

PAGES = {"scene": "Stats", "moves": "Moves", "gear": "Gear", "people": "People"}
"""The label of each page's button."""
PER_PAGE = {"moves": 3, "gear": 8, "people": 8}
_NONE_YET = {
    "moves": "Only the basic moves so far. `/roll move:` makes those, and `/effect add` adds more.",
    "gear": "Nothing yet. `/item add` adds to it.",
    "people": "No Relationships yet.",
}


def finish_button(pc: Character) -> list[Button]:
    button = Button("Make your picks", "open_stage", (pc.id, ""), Style.GO)
    return [button] if pc.unfinished and not pc.dead else []


def class_offer(play: Play, pc: int) -> list[Control]:
    """A whole class for a blank sheet, or else the starting move that the PC lacks."""
    if creation.is_blank(scope := Scope(play, pc)):
        if known := creation.class_of(scope):
            args = (pc, digest(known.key))
            return [Button(f"Fill in the {known.name}'s sheet", "start_as", args, Style.GO)]
        if not play[pc].calling:
            classes = list(scope.book.classes.values())[:MENU_ITEMS]
            items = [MenuItem(c.name, digest(c.key), f"{c.hp} HP. {c.text}") for c in classes]
            return [Menu("Pick a class, to fill in the sheet", "start_as", (pc, ""), items)]
    if not (move := creation.missing_move(scope)):
        return []
    former = ", ".join(scope.entry(key).name for key in creation.former_moves(scope))
    label = f"Swap {former} for {move.name}" if former else f"Gain {move.name}"
    return [Button(label, "take_starting_move", (pc, digest(move.key)), Style.GO)]


def _offers(play: Play, pc: int) -> list[Control]:
    """What the sheet lacks, which nothing changes unasked."""
    controls = [*finish_button(play[pc]), *class_offer(play, pc)]
    if (owed := len(levels_owed(play[pc]))) and not choices_of(play, pc, AdvancementChoice):
        controls.append(Button(f"Advancements ({owed})", "catch_up", (pc,), Style.GO))
    return controls


def open_questions(play: Play, pc: int, secret: bool = False) -> list[Prompt]:
    """A PC's public choices, or the secret ones that the actor may see, the most pressing first."""
    choices = [
        choice
        for choice in choices_of(play, None, Choice)
        if pc in (choice.pc, *choice.deciders())
        and bool(choice.readers) == secret
        and (not secret or play.actor.gm or play.actor.user in choice.readers)
    ]
    choices.sort(key=lambda choice: (not choice.owed, choice.rank))
    return [prompt for choice in choices if (prompt := prompt_for(play, choice))]


def _tabs(pc: int, page: str) -> list[Button]:
    return [Button(label, "turn_sheet", (0, pc, to)) for to, label in PAGES.items() if to != page]


def _options_menu(
    heading: str, args: tuple[object, ...], options: Iterable[SheetOption], rows: int
) -> Menu:
    items = {option.key: MenuItem(option.label, option.key, option.hint) for option in options}
    return Menu(heading, "do_from_sheet", args, list(items.values())[: rows * MENU_ITEMS])


def _gist(prompt: Prompt) -> tuple[str, str]:
    """Its heading and its answers. Two that are alike in both are listed once."""
    return prompt.question.heading, ", ".join(each.label for each in prompt.question.options)


def _scene(scope: Scope, prompts: Sequence[Prompt] | None, below: Sequence[Prompt]) -> Reply:
    play, pc = scope.play, scope.pc
    waiting = open_questions(play, pc)
    if prompts is None:
        prompts = [] if below else waiting[:1]
    asked = set(map(_gist, [*prompts, *below]))
    others = {_gist(each): each.choice.id for each in reversed(waiting) if _gist(each) not in asked}
    items = [MenuItem(heading, str(id), hint) for (heading, hint), id in reversed(others.items())]
    sections = ask(prompts, "sheet", other_rows=1)
    options = [option for option in sheet_options(scope) if option.in_scene]
    offers = _offers(play, pc)
    controls: list[Control] = [
        _options_menu("Roll or use…", (0, pc, "scene"), options, 1),
        Menu(f"Other choices ({len(items)})…", "ask_on_sheet", (pc,), items[:MENU_ITEMS]),
        *(offer for offer in offers if isinstance(offer, Menu)),
        *_tabs(pc, "scene"),
        *(offer for offer in offers if isinstance(offer, Button)),
    ]
    # A long question has the rows first. What it displaces is on the other pages, or comes back.
    room = ROWS - sum(len(rows_of(section.buttons)) for section in sections)
    while controls and len(rows_of(controls)) > room:
        del controls[0]
    footer = f"Scene: {play.campaign.scene}" if scope.character.held else ""
    return Reply("", pages.scene_text(scope), Colour.SHEET, sections, controls, footer)


def _holdings(scope: Scope, page: str, number: int) -> Reply:
    pc = scope.character
    held = {key: entry for key, _, entry in scope.entries() if entry.is_gear == (page == "gear")}
    turn = Button("", "turn_sheet", (pc.id, page))
    keys, footer, turns = paginate(list(held), number, PER_PAGE[page], turn)
    blocks = [pages.entry_text(scope, key, held[key]) for key in keys] or [_NONE_YET[page]]
    sections = []
    if page == "gear":
        blocks.insert(0, pages.treasure_text(pc))
    elif keys[-1:] == list(held)[-1:] and (boxes := pages.boxes_text(pc)):
        sections.append(Section("Advancements", boxes))
    options = [option for option in sheet_options(scope) if option.held in keys]
    heading = "Use or wield…" if page == "gear" else "Roll, use or change…"
    menu = _options_menu(heading, (number, pc.id, page), options, ROWS - 1)
    controls: list[Control] = [menu, *turns, *_tabs(pc.id, page)]
    return Reply("", "\n\n".join(blocks), Colour.SHEET, sections, controls, footer)


def _people(scope: Scope, number: int) -> Reply:
    pc = scope.character
    turn = Button("", "turn_sheet", (pc.id, "people"))
    people, footer, turns = paginate(pages.people_lines(scope), number, PER_PAGE["people"], turn)
    blocks = ["\n".join(pages.identity_lines(pc)), *(people or [_NONE_YET["people"]])]
    names = people_of(scope.play, pc.id)
    items = [MenuItem(name, str(id)) for id, name in names.items() if id != pc.id]
    items.append(MenuItem("Someone else…", "0", "An NPC or a deity"))
    controls: list[Control] = [
        Menu("Write a Relationship with…", "open_relationship", (pc.id,), items),
        *turns,
        *_tabs(pc.id, "people"),
        Button("Pronouns and Origins", "open_identity", (pc.id,)),
    ]
    return Reply("", "\n\n".join(filter(None, blocks)), Colour.SHEET, (), controls, footer)


def sheet(
    play: Play,
    pc: int,
    prompts: Sequence[Prompt] | None = None,
    page: str = "scene",
    number: int = 0,
    below: Sequence[Prompt] = (),
) -> Reply:
    """The scene page asks `prompts`, or else its most pressing one if none is asked `below`."""
    character = present(play, pc)
    # A boost from a secret roll would give its band away, even as part of a sum.
    public = {id: boost for id, boost in play.campaign.boosts.items() if not boost.secret}
    scope = Scope(Play(play.campaign.but(boosts=public), play.actor, play.dice), pc)
    if page == "scene":
        title = f"{character.name}, level {character.level} {character.calling}".strip()
        state = " ".join([health(character), *active_conditions(play.campaign, character)])
        return replace(
            _scene(scope, prompts, below), title=title, line=f"{character.name}: {state}"
        )
    reply = _people(scope, number) if page == "people" else _holdings(scope, page, number)
    return replace(reply, title=f"{character.name}'s {page}")


def redrawn(turn: Turn, outcome: Outcome, pc: int, page: str = "scene", number: int = 0) -> Answer:
    """The sheet as it now is, and below it what happened."""
    if pc not in turn.campaign.characters:
        return respond(turn, outcome)
    now = sheet(turn.look(), pc, None, page, number, outcome.prompts)
    return [replace(now, replaces=True), *respond(turn, outcome)]


class Sheets(Cog):
    @command("Show a character sheet, with any choices still open", pc="Whose, if not your own")
    async def sheet(self, turn: Turn, pc: Who | None = None) -> Answer:
        play = turn.look()
        id = play.named(pc) if pc else play.actor_pc(None)
        if secret := open_questions(play, id, secret=True):
            return [sheet(play, id), replace(narrate([], secret[:1]), private=True)]
        return sheet(play, id)

    @action()
    async def turn_sheet(self, turn: Turn, number: int, pc: int, page: str) -> Answer:
        return replace(sheet(turn.look(), pc, None, page, number), replaces=True)

    @action()
    async def ask_on_sheet(self, turn: Turn, pc: int) -> Answer:
        play = turn.look()
        prompts = [p for p in open_questions(play, pc) if str(p.choice.id) in turn.picked]
        return replace(sheet(play, pc, prompts or None), replaces=True)

    @action()
    async def do_from_sheet(self, turn: Turn, number: int, pc: int, page: str) -> Answer:
        return redrawn(turn, await turn.play(take_option, pc, turn.picked[0]), pc, page, number)

    @action()
    async def catch_up(self, turn: Turn, pc: int) -> Answer:
        outcome = await turn.play(catch_up, pc)
        return replace(sheet(turn.look(), pc, outcome.prompts), replaces=True)

    @action()
    async def take_starting_move(self, turn: Turn, pc: int, move: str) -> Answer:
        return redrawn(turn, await turn.play(creation.take_starting_move, pc, move), pc)
