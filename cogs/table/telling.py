"""How an outcome reads: what happened first, then why, then who has a choice to make."""

from collections.abc import Sequence

from cogs.reply import Button, Colour, Reply, Section, Style, escape
from rules.dice import Term
from rules.events import BAND_NAMES, Event, Kind, Rolled
from rules.outcome import Outcome
from rules.table.character import OWED
from rules.table.deciding import Prompt

_COLOURS = {
    Kind.HARM: Colour.MIXED,
    Kind.RELIEF: Colour.GOOD,
    Kind.COMFORT: Colour.GOOD,
    Kind.DEPTH: Colour.GOOD,
    Kind.GROWTH: Colour.GOOD,
    Kind.LIMIT: Colour.GRAVE,
    Kind.OUTBURST: Colour.GRAVE,
    Kind.HIT: Colour.GOOD,
    Kind.MIXED: Colour.MIXED,
    Kind.MISS: Colour.BAD,
    Kind.WORLD: Colour.WORLD,
}
_VERDICTS = {Kind.HIT: "Success", Kind.MIXED: "Mixed success", Kind.MISS: "Miss"}


def told(outcome: Outcome, *buttons: Button) -> Reply:
    """What is secret is left out, unless all of it is. Then the reply is private."""
    events = [event for event in outcome.events if outcome.secret or not event.secret]
    reply = narrate(events, outcome.prompts)
    reply.private, reply.ping, reply.buttons = outcome.secret, sorted(outcome.waiting_for), buttons
    return reply


def narrate(events: Sequence[Event], prompts: Sequence[Prompt]) -> Reply:
    sections = asked(prompts)
    if not events:
        first, *others = sections or [Section("Done")]
        return Reply(
            first.name, first.text, Colour.ASKING, [Section("", buttons=first.buttons), *others]
        )
    lead, *rest = events
    lines, colour = _details(lead), _COLOURS.get(lead.kind, Colour.PLAIN)
    for event in rest:
        if event.kind is Kind.LIMIT:
            colour = Colour.GRAVE
        text = escape(event.text)
        heading = (
            f"**{text}.**" if event.kind in (Kind.LIMIT, Kind.OUTBURST, Kind.GROWTH) else f"{text}."
        )
        details = _details(event)
        inline = (
            details[:1] if (event.detail and not event.quote) or isinstance(event, Rolled) else []
        )
        lines += [" ".join([heading, *inline]), *details[len(inline) :]]
    footer = _odds(lead.odds) if isinstance(lead, Rolled) and lead.odds else ""
    return Reply(lead.text, "\n".join(lines), colour, sections, footer=footer)


def _details(event: Event) -> list[str]:
    lines = [f"“{escape(event.quote)}”"] if event.quote else []
    if isinstance(event, Rolled):
        lines += _roll(event)
    elif event.detail:
        lines.append(escape(event.detail))
    if event.aside:
        lines += [f"*{escape(line)}*" for line in event.aside.splitlines()]
    return lines


def _roll(roll: Rolled) -> list[str]:
    verdict = f" · {_VERDICTS[roll.kind]} ({BAND_NAMES[roll.kind]})" if roll.odds else ""
    lines = [f"**{signed(roll.total, plus='')}{verdict}**"]
    if roll.detail:
        lines.append(escape(roll.detail))
    lines.append(f"🎲 {_sum(roll.terms)}")
    if roll.passed_over:
        lines.append(f"Not kept: {_sum(roll.passed_over)}")
    for label, sources in (("ADV", roll.adv), ("DIS", roll.dis), ("Ignored", roll.ignored)):
        if sources:
            lines.append(f"{label}: {escape(', '.join(sources))}")
    if roll.adv and roll.dis:
        lines.append("ADV and DIS cancel one for one.")
    return lines


def signed(number: int, plus: str = "+") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"


def _sum(terms: Sequence[Term]) -> str:
    parts = []
    for term in terms:
        if term.faces:
            faces = [
                f"~~{face}~~" if n in term.dropped else f"**{face}**"
                for n, face in enumerate(term.faces)
            ]
            shown = f"({', '.join(faces)})"
        else:
            shown = f"{abs(term.value)} {escape(term.name)}".rstrip()
        parts.append(f"{'−' if term.value < 0 else '+'} {shown}")
    return " ".join(parts).removeprefix("+ ")


def _odds(odds: Sequence[float]) -> str:
    hit, mixed, miss = odds
    return f"Odds: {hit:.1%} success · {mixed:.1%} mixed · {miss:.1%} miss"


def asked(prompts: Sequence[Prompt]) -> list[Section]:
    """Buttons gather under the embed, so where several PCs choose, each says whose it is."""
    several = len({prompt.pc.id for prompt in prompts}) > 1
    return [
        Section(
            prompt.heading,
            escape(prompt.hint or "Pick below."),
            [
                Button(
                    f"{prompt.pc.name[:24]}: " * several + option.label,
                    "describe" if option.needs_words else "choose",
                    (prompt.pc.id, prompt.choice.id, prompt.choice.kind, option.key),
                    Style.OWED if prompt.choice.kind in OWED else Style.PLAIN,
                )
                for option in prompt.options
            ],
        )
        for prompt in prompts
    ]
