"""/session end, and its recap."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from discord.app_commands import Group

from cogs.cog import Cog, command
from cogs.reply import Answer, escape
from cogs.table.fellowship import tick_offer
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.wording import word
from rules.engine.events import Event, Logged
from rules.table import events as e
from rules.table.clocks import end_session
from rules.world.events import PartyTravelled
from rules.world.news import some
from rules.world.secrets import known_events

MAX_MOMENTS = 8

_RESULTS = {
    "hit": ("success", "successes"),
    "mixed": ("mixed", "mixed"),
    "miss": ("miss", "misses"),
}
_TOPICS: dict[type[Event] | str, str] = {
    PartyTravelled: "Travels",
    e.NpcChanged: "Foes",
    e.FateChanged: "Close calls",
    **dict.fromkeys((e.Outburst, "outburst"), "Breaking points"),
    **dict.fromkeys((e.Comforted, "comfort"), "Comfort"),
    **dict.fromkeys((e.DepthChanged, "depth"), "Depth"),
    **dict.fromkeys((e.Levelled, e.BondForged, e.Revealed, "growth"), "Milestones"),
}


def _rolls(events: Iterable[Event], ids: dict[str, int]) -> Iterator[str]:
    rolls: defaultdict[int | str, Counter[str]] = defaultdict(Counter)
    names: dict[int | str, str] = {id: name for name, id in ids.items()}
    for event in events:
        if isinstance(event, e.Thrown):
            names.setdefault(event.pc.id, event.pc.name)
            rolls[event.pc.id][event.band] += 1
            if isinstance(event, e.Amended):
                rolls[event.pc.id][event.was] -= 1
        elif isinstance(event, Logged) and event.who and event.topic in _RESULTS:
            names.setdefault(who := ids.get(event.who, event.who), event.who)
            rolls[who][event.topic] += 1
    for who, bands in rolls.items():
        counts = [
            f"{bands[band]} {one if bands[band] == 1 else many}"
            for band, (one, many) in _RESULTS.items()
            if bands[band] > 0
        ]
        yield f"**{escape(names[who])}**: {', '.join(counts)}"


def _is_news(event: Event) -> bool:
    match event:
        case e.DepthChanged():
            return event.rose
        case e.NpcChanged():
            return event.state == "defeated"
        case e.FateChanged():
            return event.fate in ("helpless", "dead")
        case PartyTravelled():
            return event.start is not None
    return True


def _moments(events: Iterable[Event]) -> Iterator[str]:
    moments: dict[str, dict[object, str]] = {topic: {} for topic in _TOPICS.values()}
    for n, event in enumerate(events):
        if isinstance(event, e.BondForged):
            # It takes both back to Depth 0.
            moments["Depth"].pop((event.pc.id, event.other.id), None)
            moments["Depth"].pop((event.other.id, event.pc.id), None)
        topic = _TOPICS.get(event.topic if isinstance(event, Logged) else type(event))
        if topic and _is_news(event):
            # Only the last Depth of a pair is told.
            key = (event.pc.id, event.other.id) if isinstance(event, e.DepthChanged) else n
            moments[topic][key] = word(event).headline
    for topic, headlines in moments.items():
        if told := list(headlines.values()):
            more = f", and {len(told) - MAX_MOMENTS} more" if len(told) > MAX_MOMENTS else ""
            yield f"**{topic}:** {escape('. '.join(told[:MAX_MOMENTS]))}{more}."


def _gains(events: Iterable[Event]) -> Iterator[str]:
    """What a new PC gains before they first roll, camp or take Downtime is their starting kit."""
    new: set[int] = set()
    gains: defaultdict[str, list[str]] = defaultdict(list)
    for event in events:
        match event:
            case e.Joined():
                new.add(event.pc.id)
            case e.Thrown():
                new.discard(event.pc.id)
            case e.CampMade() | e.DowntimeEnjoyed():
                new.clear()
            case e.Gained() if event.pc.id not in new:
                gains[event.pc.name].append(event.name)
    if told := [f"{pc} gains {some(names, MAX_MOMENTS)}." for pc, names in gains.items()]:
        yield f"**Gains:** {escape(' '.join(told))}"


def recap(events: Iterable[Event], ids: dict[str, int]) -> list[str]:
    """`ids` are the PCs by name, for the lines of a format 1 log, which have only that."""
    public = [event for event in events if not event.secret]
    return [*_rolls(public, ids), *_moments(public), *_gains(public)]


class Session(Cog):
    session = Group(name="session", description="GM: the game session")

    @command(
        "End the session: a recap, XP, and once-per-session moves return", session, for_gm=True
    )
    async def end(self, turn: Turn) -> Answer:
        events = known_events(turn.campaign, await turn.journal.this_session())
        reply = render(await turn.play(end_session), *tick_offer(turn))
        lines = recap(events, {name: pc.id for name, pc in turn.campaign.party.items()})
        if not events:
            lines = ["The log has nothing to recap: `/undo` if it ended by mistake."]
        reply.body = "\n".join([reply.body, "", *lines]).strip()
        return reply
