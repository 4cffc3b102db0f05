"""What happens to NPCs."""

from collections.abc import Sequence

from cogs.reply import Colour
from cogs.wording import Wording, word
from rules.engine.events import Ref
from rules.names import listed
from rules.table import events as e
from rules.table.npcs.writing import NpcsWritten

MAX_NAMED = 5


def _names(npcs: Sequence[Ref]) -> str:
    names = [npc.name for npc in npcs]
    if len(names) > MAX_NAMED:
        names[MAX_NAMED - 1 :] = [f"{len(names) - MAX_NAMED + 1} more"]
    return listed(names)


@word.register
def _(event: NpcsWritten) -> Wording:
    noun = "NPCs" if len(event.npcs) > 1 else "NPC"
    return Wording(f"{noun} {event.how}: {_names(event.npcs)}")


@word.register
def _(event: e.NpcChanged) -> Wording:
    states = {
        "hurt": "is hit",
        "healed": "is healed",
        "bloodied": "is Bloodied",
        "defeated": "is defeated",
        "removed": "is gone",
    }
    major = event.state in ("bloodied", "defeated")
    return Wording(f"{event.npc.name} {states[event.state]}", major=major)


@word.register
def _(event: e.NpcsMoved) -> Wording:
    verb = "is" if len(event.npcs) == 1 else "are"
    return Wording(f"{_names(event.npcs)} {verb} {'in' if event.in_play else 'out of'} play")


@word.register
def _(event: e.Escalated) -> Wording:
    state = "is" if event.marked else "is no longer"
    return Wording(f"{event.npc.name} {state} {event.condition}", colour=Colour.GRAVE, major=True)


@word.register
def _(event: e.EscalationDue) -> Wording:
    return Wording(f"{event.npc.name} escalates", f"Now: {event.escalation}", Colour.GRAVE)
