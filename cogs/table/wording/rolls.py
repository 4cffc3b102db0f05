"""Rolls of moves and of loose dice, and the picks that follow."""

from collections.abc import Sequence

from cogs.reply import Colour, escape
from cogs.wording import Wording, word
from rules.dice import Term, total
from rules.engine.events import Asked
from rules.names import listed, signed
from rules.state.words import BAND_NAMES
from rules.table import events as e

_VERDICTS = {"hit": "Success", "mixed": "Mixed success", "miss": "Miss"}
_BAND_COLOURS = {"hit": Colour.GOOD, "mixed": Colour.MIXED, "miss": Colour.BAD}
EDGES = {1: " with ADV", 0: "", -1: " with DIS"}


def dice_sum(terms: Sequence[Term]) -> str:
    parts = []
    for term in terms:
        if term.faces:
            kept = [f"**{face}**" for n, face in enumerate(term.faces) if n not in term.dropped]
            dropped = [f"~~{term.faces[n]}~~" for n in sorted(term.dropped)]
            shown = ", ".join(kept) + (f"; dropped {', '.join(dropped)}" if dropped else "")
            shown = f"({shown})"
        else:
            shown = str(abs(term.value))
        parts.append(f"{'−' if term.value < 0 else '+'} {shown} {escape(term.name)}".rstrip())
    return " ".join(parts).removeprefix("+ ")


def _faces(terms: Sequence[Term]) -> str:
    return ", ".join([str(face) for term in terms for face in term.faces])


def dice_lines(terms: Sequence[Term], passed_over: Sequence[Term] = ()) -> list[str]:
    lines = [f"🎲 {dice_sum(terms)}"] if len(terms) > 1 or any(t.faces for t in terms) else []
    return [*lines, f"Not kept: {dice_sum(passed_over)}"] if passed_over else lines


@word.register
def _(event: Asked) -> Wording:
    about = f" for {event.about}" if event.about else ""
    return Wording(f"{event.pc.name if event.pc else 'The GM'} has a choice to make{about}")


def _verdict(event: e.Thrown) -> str:
    band = BAND_NAMES[event.band]
    verdict = band if event.inverted else f"{_VERDICTS[event.band]} ({band})"
    return f"{signed(event.total, plus='')} · {verdict}"


def _thrown(event: e.Thrown, headline: str, more: Sequence[str] = ()) -> Wording:
    band = BAND_NAMES[event.band]
    lines = [f"**{_verdict(event)}**", escape(event.text), f"🎲 {dice_sum(event.terms)}", *more]
    return Wording(
        headline,
        colour=Colour.PLAIN if event.inverted else _BAND_COLOURS[event.band],
        lines=[line for line in lines if line],
        result=f"{event.total}, a {band if event.inverted else _VERDICTS[event.band].lower()}",
        dice=_faces(event.terms),
        leads=True,
    )


@word.register
def _(event: e.Rolled) -> Wording:
    what = " ".join(filter(None, [event.move, event.stat and f"+{event.stat}"])) or "2d6"
    aim = [
        f"Mag {event.mag}" if event.mag is not None else "",
        event.target and f"Target: {event.target}",
    ]
    sources = {
        "ADV": event.adv,
        "DIS": event.dis,
        "Ignored": event.ignored,
        "Lifted by": event.lifted,
    }
    more = [escape(" · ".join(filter(None, aim)))]
    more += [f"{label}: {escape(', '.join(names))}" for label, names in sources.items() if names]
    more += ["ADV and DIS cancel one for one."] if event.adv and event.dis else []
    more += [f"*{escape(note)}*" for note in event.notes]
    names = BAND_NAMES.values() if event.inverted else ("success", "mixed", "miss")
    odds = " · ".join(
        f"{chance:.1%} {name}" for chance, name in zip(event.odds, names, strict=False)
    )
    headline = f"{event.pc.name} rolls {what}{EDGES[event.edge]}"
    return _thrown(event, headline, more)._replace(
        quote=event.note, footer=odds and f"Odds: {odds}"
    )


@word.register
def _(event: e.Amended) -> Wording:
    return _thrown(event, f"{event.pc.name}'s roll changes")


@word.register
def _(event: e.DiceRolled) -> Wording:
    who = f"{event.pc.name} rolls" if event.pc else "Rolled"
    result = total(event.terms)
    return Wording(
        f"{who} {event.dice}{EDGES[event.edge]}",
        quote=event.note,
        lines=[f"**{signed(result, plus='')}**", *dice_lines(event.terms, event.passed_over)],
        result=str(result),
        dice=_faces(event.terms),
        leads=True,
    )


@word.register
def _(event: e.Picked) -> Wording:
    if event.label[:1].islower():  # It goes on with the sentence: "to keep the 8".
        what = f" {event.label}"
    else:
        what = f" “{event.label}”" if ":" in event.label else f": {event.label}"
    return Wording(f"{event.pc.name} picks{what}", prompt=event.text)


@word.register
def _(event: e.MoveMade) -> Wording:
    return Wording(f"{event.pc.name}: {event.move}", prompt=event.text)


@word.register
def _(event: e.RitualChanged) -> Wording:
    if not event.left:
        return Wording(f"{event.pc.name}'s ritual is complete", colour=Colour.GOOD, major=True)
    return Wording(
        f"{event.pc.name}'s ritual needs {listed([each.lower() for each in event.left])}"
    )
