"""/travel, and what the party finds where it stays."""

from cogs.cog import Cog, command
from cogs.reply import Answer, Button, Section, escape
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.world.options import Place
from cogs.world.views import abridged, bullets
from rules.state.steading import Steading
from rules.world.events import PartyTravelled
from rules.world.news import force, some
from rules.world.notation import write_tag
from rules.world.secrets import Secrets
from rules.world.travel import travel, whereabouts
from rules.world.visitors import besiegers, sights

MAX_LISTED = 8
_JOURNEY = Button("Perilous Journey", "roll_move", ("Undertake a Perilous Journey",))


def _texts(s: Steading, *kinds: str) -> list[str]:
    return [tag.text for tag in s.tags if tag.kind in kinds and tag.text]


def downtime_sections(turn: Turn) -> list[Section]:
    """They are public, so there are none unless the party is at a place that players know."""
    here, _ = whereabouts(turn.campaign)
    if not here:
        return []
    secrets = Secrets.of(turn.campaign)
    s = secrets.known(abridged(here))
    _, sight = sights(s)[0]
    if s.ghost:
        return [Section(s.name, sight)]
    sections = []
    foes = [foe.name for foe in besiegers(secrets.places).get(s.key, [])]
    if foes := [*map(force, s.tagged("Besieged")), *foes]:
        warning = f"It is surrounded by {escape(some(foes))}. Downtime takes days in safety."
        sections.append(Section(f"{s.name} is under siege", warning))
    sale = [sight]
    if s.has("Market"):
        sale.append("It has a market, which draws wares from all around.")
    if goods := _texts(s, "Resource", "Craft", "Exotic"):
        sale.append(f"It is known for {some(goods, MAX_LISTED)}.")
    if needs := [need.text for need in s.tagged("Need") if not need.place]:
        sale.append(f"It has need of {some(needs, MAX_LISTED)}.")
    sections.append(Section(f"For sale in {s.name}", escape(" ".join(sale))))
    kinds = ("Guild", "Religion", "Power", "Arcane", "Divine", "Dwarven", "Elven")
    # An NPC who is not in play is still the GM's prep.
    npcs = [npc for npc in turn.campaign.npcs.values() if npc.place == s.id and npc.in_play]
    people = [npc.name for npc in npcs if not npc.defeated]
    people += [name for name in _texts(s, "Personage") if name not in people]
    people += [write_tag(tag) for tag in s.tags if tag.kind in kinds]
    return [*sections, *bullets("Who is here", people[:MAX_LISTED])]


class Travel(Cog):
    @command("The party goes to a place on the map", to="The steading")
    async def travel(self, turn: Turn, to: Place) -> Answer:
        outcome = await turn.play(travel, to)
        journeys = [event for event in outcome.events if isinstance(event, PartyTravelled)]
        perilous = any(journey.blocked or journey.besieged for journey in journeys)
        return render(outcome, _JOURNEY) if perilous else render(outcome)
