"""What happens to a Threat, in words."""

from cogs.reply import Colour
from cogs.wording import Wording, word
from rules.table.threats.progress import ThreatTicked
from rules.table.threats.writing import ThreatWritten
from rules.world.developments import ThreatMoved

_CHANGES = {
    "wait": "Its changes to the map wait for the next world tick.",
    "stay": "What a tick has done to the map stays. /steading edit changes that.",
    None: "",
}


@word.register
def _(event: ThreatWritten) -> Wording:
    name = event.threat.name
    headlines = {
        "added": f"New Threat: {name}",
        "edited": f"{name} is rewritten",
        "removed": f"{name} is a Threat no more",
    }
    return Wording(headlines[event.how], colour=Colour.GRAVE)


@word.register
def _(event: ThreatMoved) -> Wording:
    verb = {"reached": "advances to", "skipped": "skips ahead, at", "reopened": "goes back to"}
    headline = f"{event.threat.name} {verb[event.how]} {event.reached} of {event.length}"
    detail = event.development
    if event.how != "reached":
        detail = f"{event.how.title()}: {detail}"
    if event.goal is not None:
        headline += " and reaches its goal"
        detail += f"\nGoal: {event.goal}"
    return Wording(
        headline, detail, Colour.GRAVE, prompt=_CHANGES[event.changes], major=event.goal is not None
    )


@word.register
def _(event: ThreatTicked) -> Wording:
    state = "ticked off" if event.ticked else "no longer ticked"
    kind = event.part.title().removesuffix("s")
    return Wording(f"{event.threat.name}: {kind} {state}", event.text, Colour.GRAVE)
