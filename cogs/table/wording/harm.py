"""Damage, healing and death."""

from collections.abc import Sequence

from cogs.reply import Colour, escape
from cogs.table.wording.rolls import EDGES, dice_lines
from cogs.wording import Wording, word
from rules.dice import Term
from rules.names import signed
from rules.table import events as e


def _hp(hp: tuple[int, int, int]) -> str:
    was, now, most = hp
    bloodied = ", Bloodied" if 0 < now * 2 < most else ""
    return f"HP {was} → {now} of {most}{bloodied}." if most and was != now else ""


@word.register
def _(event: e.Dealt) -> Wording:
    damage = f"{event.total} {'piercing ' if event.piercing else ''}damage"
    to = f" to {event.foe.name}" if event.foe else ""
    named = any(term.name == event.weapon for term in event.terms)
    how = ["" if named else event.weapon, event.extreme and f"{event.extreme}imum"]
    lines = dice_lines(event.terms, event.passed_over)
    if lines and any(how):
        lines[0] += f" · {escape(', '.join(filter(None, how)))}"
    headline = f"{event.pc.name} deals {damage}{to}{EDGES[event.edge]}"
    return Wording(headline, quote=event.note, lines=lines, major=True)


def _through_armor(event: e.DamageSum) -> list[str]:
    """The sum that leads from the dice to the damage."""
    if not (event.armor or event.changes):
        return dice_lines(event.terms)
    text = next(iter(dice_lines(event.terms)), str(event.rolled))
    if event.armor:
        text += f", piercing {event.armor} Armor" if event.piercing else f" − {event.armor} Armor"
        if event.armor_from:
            text += f" ({_sources(event.armor_from)})"
        if not event.piercing and 0 < event.rolled <= event.armor:
            text += ", but at least 1"
    return [f"{text}, {_sources(event.changes)}" if event.changes else text]


def _sources(terms: Sequence[Term]) -> str:
    return ", ".join(f"{signed(term.value)} from {escape(term.name)}" for term in terms)


@word.register
def _(event: e.Damaged) -> Wording:
    source = f" from {event.by}" if event.by else ""
    verb = "shares the" if event.shared else "takes"
    headline = f"{event.target.name} {verb} {event.amount} damage{source}"
    return Wording(headline, _hp(event.hp), Colour.MIXED, lines=_through_armor(event), major=True)


@word.register
def _(event: e.Threatened) -> Wording:
    name = event.pc.name
    threat = f"would bring {name} down" if event.fells else f"is coming at {name}"
    headline = f"{event.amount} damage {threat}"
    return Wording(headline, colour=Colour.MIXED, lines=_through_armor(event), major=True)


@word.register
def _(event: e.Softened) -> Wording:
    return Wording(
        f"{event.pc.name} takes {event.amount or 'no'} damage after all", _hp(event.hp), Colour.GOOD
    )


@word.register
def _(event: e.Healed) -> Wording:
    name, (was, now, _) = event.target.name, event.hp
    return Wording(
        f"{name} regains {now - was} HP",
        _hp(event.hp),
        Colour.GOOD,
        lines=dice_lines(event.terms),
        group="" if event.terms else "HP",
        item=f"{name} {was} → {now}",
    )


@word.register
def _(event: e.FateChanged) -> Wording:
    if event.fate == "up":
        return Wording(f"{event.pc.name} is no longer Helpless", colour=Colour.GOOD)
    states = {
        "helpless": "is Helpless",
        "last act": "can act once more",
        "dying": "is dying",
        "dead": "dies",
    }
    return Wording(f"{event.pc.name} {states[event.fate]}", colour=Colour.GRAVE, major=True)


@word.register
def _(event: e.Stopped) -> Wording:
    return Wording(f"{event.pc.name} is Helpless, and cannot roll yet", colour=Colour.GRAVE)
