"""The way through a new PC's picks: one message, with a form for each stage."""

from dataclasses import replace

from cogs.cog import Cog, action
from cogs.reply import Answer, Button, Colour, MenuField, Reply, Style, escape
from cogs.table import characters_forms as forms
from cogs.table.rendering import narrate, respond
from cogs.table.sheets import class_offer, finish_button, sheet
from cogs.table.sheets_pages import gear_line, identity_lines, people_lines, picks_lines
from cogs.turn import Turn
from cogs.wording import word
from rules.core import Refusal
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.outcome import Outcome
from rules.state.character import Stage
from rules.table import creation
from rules.table.events import BondForged, Joined
from rules.table.party import act_for
from rules.table.relationships import relate

_STAGES: dict[Stage, str] = {
    "basics": "Stats and gear",
    "move": "Starting move",
    "identity": "Pronouns and Origins",
    "relationship": "A Relationship",
}


def _outfit(scope: Scope, explained: bool) -> list[str]:
    lines = []
    if (move := creation.starting_move(scope)) and (key := scope.holding(move.key)):
        text = [escape(move.text)] if explained else []
        lines += [f"**{escape(move.name)}**", *text, *picks_lines(scope, key, move)]
    kit = scope.character.kit
    gear = [gear_line(scope, key, entry) for key, _, entry in scope.entries() if key in kit]
    return [*lines, "", *gear] if lines else gear


def welcome(turn: Turn, outcome: Outcome) -> Reply:
    """It asks nothing. Whatever the starting move would ask waits on the sheet."""
    joined = next(event for event in outcome.events if isinstance(event, Joined))
    scope = Scope(turn.look(), joined.pc.id)
    if not scope.character.unfinished:
        return narrate([joined], buttons=class_offer(scope.play, scope.pc))
    return _outfitted(scope, joined, word(joined).prompt if joined.instead_of else "")


def _outfitted(scope: Scope, event: Joined | creation.ClassChanged, advice: str = "") -> Reply:
    advice = advice or "You can roll now, or first change these picks."
    lines = [escape(word(event).detail), "", *_outfit(scope, True), "", f"*{escape(advice)}*"]
    return replace(narrate([event]), body="\n".join(lines), buttons=finish_button(scope.character))


def _progress(play: Play, pc: int) -> Reply:
    scope, character = Scope(play, pc), play[pc]
    if not character.unfinished:
        return replace(sheet(play, pc), replaces=True)
    stages = creation.stages_of(scope)
    upcoming = next((stage for stage in stages if stage in character.unfinished), None)
    buttons = [
        Button(f"Next: {_STAGES[stage]}", "open_stage", (pc, stage), Style.OWED)
        if stage == upcoming
        else Button(
            _STAGES[stage] if stage in character.unfinished else f"✓ {_STAGES[stage]}",
            "open_stage",
            (pc, stage),
        )
        for stage in sorted(stages, key=lambda stage: stage != upcoming)
    ]
    about = [*identity_lines(character), *people_lines(scope)[:3]]
    lines = [creation.spread_text(character.stats), "", *_outfit(scope, False), "", *about]
    return Reply(
        f"{character.name}, {character.calling}",
        "\n".join(lines).strip(),
        Colour.SHEET,
        buttons=[*buttons, Button("Keep the rest as is", "finish_pc", (pc,))],
        footer="Ready to play. You can stop here, and go on later from /sheet.",
        replaces=True,
    )


def _after(turn: Turn, outcome: Outcome, pc: int, origin: str = "creation") -> Answer:
    """The message shows the PC as they now are. What concerns others is told below it."""
    play = turn.look()
    shown = _progress(play, pc) if origin == "creation" else sheet(play, pc, page="people")
    told = origin != "creation" or any(isinstance(e, BondForged) for e in outcome.events)
    news = respond(turn, outcome) if told and outcome.events else []
    return [replace(shown, replaces=True), *news]


class Creation(Cog):
    @action()
    async def start_as(self, turn: Turn, pc: int, calling: str) -> Answer:
        outcome = await turn.play(creation.start_as, pc, calling or turn.picked[0])
        event = next(each for each in outcome.events if isinstance(each, creation.ClassChanged))
        return replace(_outfitted(Scope(turn.look(), pc), event), replaces=True)

    @action()
    async def open_stage(self, turn: Turn, pc: int, stage: str) -> Answer:
        """With no stage, it is the first form for a PC who has had none, or else the progress."""
        creation.require_unfinished(play := turn.look(), pc)
        scope = Scope(play, pc)
        if not stage and play[pc].unfinished != creation.stages_of(scope):
            return _progress(play, pc)
        if stage == "relationship":
            return forms.relationship_form(scope, "creation")
        if stage == "identity":
            return forms.identity_form(scope, "creation")
        form = forms.move_form(scope) if stage == "move" else forms.basics_form(scope)
        if all(isinstance(field, MenuField) and not field.items for field in form.fields):
            raise Refusal(f"{play[pc].name}'s class has nothing to pick there. Go on to the next.")
        return form

    @action()
    async def pick_basics(self, turn: Turn, pc: int) -> Answer:
        picks = [turn.picks.get(field, []) for field in ("stats", "weapon", "items")]
        return _after(turn, await turn.play(creation.pick_basics, pc, *picks), pc)

    @action()
    async def pick_lists(self, turn: Turn, pc: int) -> Answer:
        return _after(turn, await turn.play(creation.pick_lists, pc, turn.picks, turn.fields), pc)

    @action()
    async def finish_pc(self, turn: Turn, pc: int) -> Answer:
        return _after(turn, await turn.play(creation.finish, pc), pc)

    @action()
    async def open_identity(self, turn: Turn, pc: int) -> Answer:
        act_for(play := turn.look(), pc)
        return forms.identity_form(Scope(play, pc), "sheet")

    @action()
    async def describe_pc(self, turn: Turn, origin: str, pc: int) -> Answer:
        return _after(turn, await turn.play(creation.describe, pc, turn.fields), pc, origin)

    @action()
    async def open_relationship(self, turn: Turn, pc: int) -> Answer:
        act_for(play := turn.look(), pc)
        return forms.relationship_form(Scope(play, pc), "sheet", int(turn.picked[0]))

    @action()
    async def relate(self, turn: Turn, origin: str, pc: int, other: int) -> Answer:
        who, depth = (next(map(int, turn.picks.get(key, ())), None) for key in ("who", "depth"))
        name, text = (turn.fields.get(key, "") for key in ("name", "text"))
        outcome = await turn.play(relate, pc, who or other, name, text, depth)
        return _after(turn, outcome, pc, origin)
