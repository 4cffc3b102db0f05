"""Weapons, armor, items and Treasure."""

from cogs.reply import Colour
from cogs.table.rule_text import weapon_text
from cogs.wording import Wording, word
from rules.table import events as e
from rules.table import items
from rules.table.sheet_controls import Wielded
from rules.table.wealth import TIERS, Traded, WealthChanged


@word.register
def _(event: items.Armed) -> Wording:
    if not event.in_hand:  # They have just gained it, which has been told.
        return Wording(f"It deals {weapon_text(event.weapon)}")
    return Wording(f"{event.pc.name} fights with {event.name}", f"{weapon_text(event.weapon)}.")


@word.register
def _(event: items.Armored) -> Wording:
    detail = f"It gives nothing below STR +{event.lacks}." if event.lacks else ""
    return Wording(f"{event.pc.name} has Armor {event.armor}", detail)


@word.register
def _(event: items.Given) -> Wording:
    return Wording(f"{event.pc.name} gives {event.name} to {event.other.name}", colour=Colour.GOOD)


@word.register
def _(event: Traded) -> Wording:
    place = "below" if event.price < event.tier else "above" if event.price > event.tier else "at"
    detail = f"Its price, {TIERS[event.price]}, is {place} their Wealth"
    if event.sold:
        detail += "." if place == "above" else ", so it fetches nothing."
    else:
        detail += "." if place == "at" else ", so it is free."
    verb = "sells" if event.sold else "buys"
    return Wording(f"{event.pc.name} {verb} {event.name}", detail, major=True)


@word.register
def _(event: WealthChanged) -> Wording:
    return Wording(f"{event.pc.name}'s Wealth is now {TIERS[event.tier]}", major=True)


@word.register
def _(event: Wielded) -> Wording:
    return Wording(f"{event.pc.name} wields {event.name}")


@word.register
def _(event: e.TreasureChanged) -> Wording:
    verb = "gains" if event.amount > 0 else "spends"
    return Wording(f"{event.pc.name} {verb} {abs(event.amount)} Treasure (now {event.treasure})")
