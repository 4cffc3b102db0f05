"""Gaining, using and losing entries of the book."""

from cogs.reply import Colour
from cogs.table.rule_text import boost_text, capitalized
from cogs.wording import Wording, word
from rules.engine.events import Used
from rules.table import events as e


@word.register
def _(event: Used) -> Wording:
    verb = (
        f"{event.pc.name}'s {event.name} takes effect"
        if event.trigger
        else f"{event.pc.name} uses {event.name}"
    )
    return Wording(verb, prompt=event.text)


@word.register
def _(event: e.Gained) -> Wording:
    notes = [
        f"{name.capitalize() if name.islower() else name}: {value} of {most}."
        for name, value, most in event.tracks
    ]
    notes += [f"It follows the GM's /scene, now {event.scene}."] if event.scene else []
    return Wording(
        f"{event.pc.name} gains {event.name}", " ".join(notes), Colour.GOOD, prompt=event.text
    )


@word.register
def _(event: e.Lost) -> Wording:
    return Wording(f"{event.pc.name} loses {event.name}")


@word.register
def _(event: e.TrackMoved) -> Wording:
    what, count = f"{event.pc.name}'s {event.name}", f"{event.value} of {event.most}"
    headline = f"{what} has {count} uses" if event.uses else f"{what} is at {count}"
    return Wording(headline, group="Now", item=f"{what} {count}")


@word.register
def _(event: e.ListChanged) -> Wording:
    return Wording(f"{event.pc.name}'s {event.name}: {', '.join(event.picks) or 'none'}")


@word.register
def _(event: e.Boosted) -> Wording:
    detail = boost_text(event.modifier, event.until)
    unasked = event.secret and event.modifier.ask
    return Wording(
        f"{event.target.name if event.target else 'The party'} has {event.name}",
        f"{capitalized(detail)}.",
        prompt="To use it on a public roll, pick it in /roll's using option." if unasked else "",
    )


@word.register
def _(event: e.BoostEnded) -> Wording:
    whom = event.target.name if event.target else "the party"
    return Wording(f"{event.name} ends for {whom}", group="Over", item=f"{whom}'s {event.name}")
