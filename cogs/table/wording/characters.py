"""Making, advancing and changing a PC."""

from cogs.reply import Colour
from cogs.wording import Wording, word
from rules.names import signed
from rules.table import events as e
from rules.table.advancement import Advanced
from rules.table.creation import ClassChanged, spread_text
from rules.table.growth import XP_PER_LEVEL
from rules.table.relationships import RelationshipChanged


@word.register
def _(event: e.Joined) -> Wording:
    back = f"Your commands now act for {event.pc.name}. /pc switch goes back to {event.instead_of}."
    return Wording(
        f"{event.pc.name} joins the party",
        f"{event.calling or 'No class yet'} · {event.hp} HP · {spread_text(event.stats)}",
        Colour.GOOD,
        prompt=back if event.instead_of else "/pc edit changes any of this.",
    )


@word.register
def _(event: e.Edited) -> Wording:
    changes = ", ".join(f"{label} {old or 'none'} → {new}" for label, old, new in event.changes)
    return Wording(f"{event.pc.name} changes: {changes}")


@word.register
def _(event: e.Switched) -> Wording:
    return Wording(f"{event.pc.name} steps forward", "Their player's commands now act for them.")


@word.register
def _(event: e.HandedOn) -> Wording:
    return Wording(f"{event.pc.name} is now played by {event.player}")


@word.register
def _(event: e.Retired) -> Wording:
    return Wording(f"{event.pc.name} leaves the party", "/undo brings them back.")


@word.register
def _(event: e.XpChanged) -> Wording:
    if event.held_back:
        return Wording(
            f"{event.pc.name} gains {event.amount} XP", "It shows when the session ends."
        )
    verb = "gains" if event.amount > 0 else "spends"
    now = f"{event.xp}/{XP_PER_LEVEL}"
    due = ", a level is due" if event.xp >= XP_PER_LEVEL else ""
    return Wording(
        f"{event.pc.name} {verb} {abs(event.amount)} XP ({now}{due})",
        group=f"{signed(event.amount)} XP each",
        item=f"{event.pc.name} ({now})",
    )


@word.register
def _(event: e.Levelled) -> Wording:
    detail = f"Max HP {event.max_hp - 1} → {event.max_hp}." if event.tougher else ""
    return Wording(f"{event.pc.name} reaches level {event.level}", detail, Colour.GOOD, major=True)


@word.register
def _(event: e.Revealed) -> Wording:
    prompt = "What do the others learn about you?"
    return Wording(
        f"{event.pc.name} reveals their Struggle", colour=Colour.GOOD, prompt=prompt, major=True
    )


@word.register
def _(event: Advanced) -> Wording:
    headline = f"{event.pc.name}'s level {event.level} Advancement: {event.what}"
    return Wording(headline, colour=Colour.GOOD, major=True)


@word.register
def _(event: ClassChanged) -> Wording:
    detail = f"HP {event.hp}/{event.max_hp} · {spread_text(event.stats)}"
    return Wording(f"{event.pc.name} becomes a {event.calling}", detail, Colour.GOOD, major=True)


@word.register
def _(event: RelationshipChanged) -> Wording:
    headline = f"{event.pc.name}'s Relationship with {event.other.name}"
    if not (event.text or event.depth):
        return Wording(f"{headline} {'is erased' if event.depth == 0 else 'is left blank'}")
    depth = "" if event.depth is None else f" is at Depth {event.depth}"
    return Wording(headline + depth, quote=event.text)
