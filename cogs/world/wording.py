"""The words for what happens on the map."""

from cogs.reply import Colour
from cogs.wording import Wording, word
from rules.engine.events import Ref
from rules.names import listed
from rules.world import events
from rules.world.news import in_rations, some

MAX_STOPS = 8


def _news(headline: str, detail: str = "") -> Wording:
    return Wording(headline, detail, Colour.WORLD)


def _subject(place: Ref) -> str:
    """A hidden place is "an unknown place", which needs a capital to start a sentence."""
    return place.name if place.id else place.name.capitalize()


def _road(ends: tuple[Ref, Ref]) -> str:
    return f"The road between {ends[0].name} and {ends[1].name}"


@word.register
def _(event: events.SteadingAttacked) -> Wording:
    return _news(
        f"{_subject(event.attacker)} attacks {event.defender.name}",
        f"It fights with its own defenses: {event.strength}. The next world tick counts the cost.",
    )


@word.register
def _(event: events.SiegeLaid) -> Wording:
    strength = f"Their strength is {event.strength}." if event.strength else ""
    return _news(f"{_subject(event.steading)} is besieged by {event.force}", strength)


@word.register
def _(event: events.PeaceMade) -> Wording:
    foes = dict.fromkeys([*event.forces, *(place.name for place in event.places)])
    return _news(f"{_subject(event.steading)} stops fighting {listed(foes)}")


@word.register
def _(event: events.RoadBlocked) -> Wording:
    trade = "Trade along it ends at the next tick." if event.traded else ""
    return _news(f"{_road(event.ends)} is blocked", trade)


@word.register
def _(event: events.RoadReopened) -> Wording:
    return _news(f"{_road(event.ends)} is open again")


@word.register
def _(event: events.RoadMeasured) -> Wording:
    near, far = event.ends
    return _news(f"{_subject(near)} is {in_rations(event.rations)} from {far.name}")


@word.register
def _(event: events.ResourceCaptured) -> Wording:
    taker = f" to {event.taker.name}" if event.taker else ""
    return _news(
        f"{_subject(event.steading)} loses its {event.good}{taker}",
        "The next world tick settles it.",
    )


@word.register
def _(event: events.PartyTravelled) -> Wording:
    if not event.start:
        return _news(f"The party is at {event.to.name}")
    headline = f"The party travels from {event.start.name} to {event.to.name}"
    lines = (
        [f"By way of {some((place.name for place in event.via), MAX_STOPS)}."] if event.via else []
    )
    if event.rations is None:
        lines.append("The distance is not known. The GM can give it with /world distance.")
    else:
        headline += f": {in_rations(event.rations)}"
    lines += [f"{_road(ends)} is blocked." for ends in event.blocked[:MAX_STOPS]]
    lines += [f"{_subject(place)} is under siege." for place in event.besieged[:MAX_STOPS]]
    return _news(headline, "\n".join(lines))


@word.register
def _(event: events.TickApplied) -> Wording:
    return _news(f"The world moves on: tick {event.number}")


@word.register
def _(event: events.SteadingAdded) -> Wording:
    return _news(f"{event.steading.name} is on the map")


@word.register
def _(event: events.SteadingEdited) -> Wording:
    name = event.steading.name
    if len(event.changes) == 1:
        return _news(f"{name} changes. {event.changes[0]}")
    return _news(f"{name} changes", "\n".join(event.changes))


@word.register
def _(event: events.SteadingRemoved) -> Wording:
    return _news(f"{event.steading.name} is off the map", "Links to it went with it.")


@word.register
def _(event: events.PlaceConfirmed) -> Wording:
    return _news(f"{event.name} is a place of its own", "Players can see the links to it.")


@word.register
def _(event: events.NotesImported) -> Wording:
    return _news(f"Steadings: {event.added} added, {event.updated} updated")


@word.register
def _(event: events.StandingWithdrawn) -> Wording:
    return _news(f"A standing answer about {event.steading} is withdrawn")
