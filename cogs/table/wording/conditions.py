"""Marking and clearing Conditions, and reaching the limit."""

from cogs.reply import Colour
from cogs.wording import Wording, word
from rules.state.words import Condition
from rules.table import events as e
from rules.table.declaring import NO_WAY
from rules.table.levels import ANY_OUTBURST, OUTBURSTS

_QUESTIONS = {
    Condition.ANGRY: "What set you off? Who is first to notice?",
    Condition.DISTRACTED: "Where has your mind gone? What slips while it is there?",
    Condition.EXHAUSTED: "What did that take out of you? What would you give for a rest?",
    Condition.FRIGHTENED: "What do you think is coming? Whom do you keep close?",
    Condition.INSECURE: "What have you begun to doubt? Whose good word would help?",
}
_NOTHING_LEFT = NO_WAY | {
    "outburst": "has every Condition locked. What happens now is the GM's call",
    "comfort": "has nothing more to gain from the comfort",
    "blows": "lets the last exchange of blows lapse, with no damage either way",
    "worse": "must mark another Condition, as that one can get no worse",
}


@word.register
def _(event: e.Marked) -> Wording:
    return Wording(
        f"{event.pc.name} {'locks' if event.locked else 'marks'} {event.label}",
        event.burden and f"That is {event.burden}.",
        Colour.MIXED,
        quote=event.why,
        prompt="" if event.unnamed else _QUESTIONS.get(event.condition, ""),
    )


@word.register
def _(event: e.Cleared) -> Wording:
    verb = "eases to" if event.eased else "clears"
    return Wording(f"{event.pc.name} {verb} {event.label}", colour=Colour.GOOD)


@word.register
def _(event: e.Described) -> Wording:
    return Wording(f"{event.pc.name} names it {event.label}")


@word.register
def _(event: e.LimitReached) -> Wording:
    return Wording(f"{event.pc.name} reaches their limit", colour=Colour.GRAVE, major=True)


@word.register
def _(event: e.Outburst) -> Wording:
    cleared = f" Cleared: {', '.join(event.cleared)}." if event.cleared else ""
    return Wording(
        f"{event.pc.name} has an outburst: {event.label}",
        f"Still active: {', '.join(event.active)}.{cleared}",
        Colour.GRAVE,
        prompt=ANY_OUTBURST if event.unnamed else OUTBURSTS.get(event.condition, ANY_OUTBURST),
        major=True,
    )


@word.register
def _(event: e.Postponed) -> Wording:
    return Wording(f"{event.pc.name} will {event.verb} a Condition after the outburst")


@word.register
def _(event: e.MarkTaken) -> Wording:
    limit = ", and with it the limit" if event.limit else ""
    detail = f"It lifts that mark of {event.label} from {event.other.name}{limit}."
    return Wording(f"{event.pc.name} takes the mark for {event.other.name}", detail, Colour.GOOD)


@word.register
def _(event: e.NothingLeft) -> Wording:
    return Wording(f"{event.pc.name} {_NOTHING_LEFT[event.what]}")


@word.register
def _(event: e.Cancelled) -> Wording:
    return Wording(f"{event.pc.name} leaves their Conditions as they are")
