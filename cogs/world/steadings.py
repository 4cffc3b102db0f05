"""/steading."""

from itertools import groupby
from typing import Literal

import discord
from discord.app_commands import Group, Range

from cogs.cog import Cog, action, command
from cogs.refusals import refusal
from cogs.reply import Answer, Attachment, Button, Colour, Reply, Section, escape, paginate
from cogs.table.options import Name, as_typed
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.uploads import receive
from cogs.worker import run_in_worker
from cogs.world import founding
from cogs.world.editing import edit_buttons, edit_form, near_misses, saved
from cogs.world.importing import notes_form, preview
from cogs.world.options import Place
from cogs.world.views import Audience, abridged, bullets, ranks_line, story, summary
from rules.core import Refusal
from rules.names import listed
from rules.state.campaign import Campaign
from rules.state.steading import MAX_LINE, Size, Steading
from rules.world import edits
from rules.world.chronicle import history, news_size, within
from rules.world.developments import at_work
from rules.world.notation import write_notes, write_tags
from rules.world.notes import MAX_NOTES_BYTES
from rules.world.visitors import besiegers, sights

PER_PAGE = 10
MAX_HISTORY = 2500
"""About how many characters of a steading's latest news are shown."""
SizeName = Literal["village", "town", "keep", "city"]


def _prep(campaign: Campaign, s: Steading) -> list[Section]:
    """What only the GM knows of a place."""
    threats = [
        f"{threat.name} ({len(threat.reached)} of {threat.length} Developments)"
        for threat in at_work(campaign.threats, s)
    ]
    note = [Section("Your note", escape(s.note))] if s.note else []
    npcs = [
        f"{npc.name} (defeated)" if npc.defeated else npc.name
        for npc in campaign.npcs.values()
        if npc.place == s.id
    ]
    return [*note, *bullets("Threats at work here", threats), *bullets("NPCs here", npcs)]


def _history(campaign: Campaign, s: Steading, audience: Audience) -> list[Section]:
    latest = within(history(campaign, s), lambda item: news_size(item[1]), MAX_HISTORY)
    ticks = {
        n: audience.news(change for _, change in own)
        for n, own in groupby(latest, key=lambda item: item[0])
    }
    return [Section(f"Tick {n}", story(news)) for n, news in ticks.items() if news]


def _shown(turn: Turn, steading: Steading, public: bool = False) -> Reply:
    campaign = turn.campaign
    prep = _prep(campaign, steading)
    audience = Audience(turn, public, has_prep=bool(prep))
    audience.require_known(steading)
    s = audience.steading(abridged(steading))
    lines = [f"**{rank.title()}** · {meaning}" for rank, meaning in sights(s)]
    if foes := besiegers(audience.places).get(s.key):
        lines.append(f"**Besieged** · {escape(listed(foe.name for foe in foes))}")
    if campaign.party_at == s.id:
        lines.append("The party is here.")
    body = "\n\n".join(["\n".join(lines), escape(", ".join(write_tags(s.tags)))]).strip()
    sections = _history(campaign, s, audience)
    title = f"{s.name}, a {'hidden ' if s.hidden else ''}{s.size}"
    reply = Reply(title, body, Colour.WORLD, sections, line=ranks_line(s))
    if audience.gm_only:
        reply.sections = [*prep, *sections, *near_misses(audience.secrets, s)]
        reply.buttons = edit_buttons(s)
    return audience.finish(reply, None if s.hidden else Button("", "show_steading", (1, s.id)))


class Steadings(Cog):
    steading = Group(name="steading", description="The places on the campaign map")

    @command(
        "Put a steading on the map. Without tags, make it by the book",
        steading,
        for_gm=True,
        name="Its name",
        size="Its size",
        tags="Such as: Poor, Steady, Militia, Resource (timber), Oath (Irongate)",
    )
    async def add(
        self,
        turn: Turn,
        name: Name,
        size: SizeName | None = None,
        tags: Range[str, 1, MAX_LINE] = "",
    ) -> Answer:
        rank = Size(size) if size else None
        if not tags:
            return await founding.begin(turn, edits.new_name(name), rank)
        try:
            reading = edits.read_one(edits.new_name(name), tags, rank, turn.campaign.steadings)
            new = reading.steadings[0]
            return saved(await turn.play(edits.add, new), new.name, reading)
        except Refusal as refused:
            return refusal(refused, as_typed(turn))

    @command(
        "Change a steading's name, ranks, tags or note", steading, for_gm=True, name="The steading"
    )
    async def edit(self, turn: Turn, name: Place) -> Answer:
        return edit_form(edits.steading_named(turn.campaign.steadings, name))

    @command(
        "Take a mistake off the map, with all links to it",
        steading,
        for_gm=True,
        name="The steading's whole name",
    )
    async def remove(self, turn: Turn, name: Place) -> Answer:
        return render(await turn.play(edits.remove, name))

    @command(
        "Read your notes, after a preview",
        steading,
        for_gm=True,
        file="Text, Markdown, CSV, JSON or YAML. Leave it out to paste",
    )
    async def import_(self, turn: Turn, file: discord.Attachment | None = None) -> Answer:
        if not file:
            return notes_form()
        return await preview(turn, await receive(turn, file, MAX_NOTES_BYTES))

    @command("Save every steading as notes", steading, for_gm=True)
    async def export(self, turn: Turn) -> Answer:
        world = edits.require_map(turn.campaign.steadings)
        steadings = [world[key] for key in sorted(world)]
        notes = (await run_in_worker(turn.guild.id, write_notes, steadings)).encode()
        how = f", in parts of {MAX_NOTES_BYTES / 1e6:g} MB" if len(notes) > MAX_NOTES_BYTES else ""
        text = f"It has hidden places and your notes too. `/steading import` reads it back{how}."
        file = Attachment("steadings.txt", notes)
        return Reply("Your notes", text, Colour.WORLD, attachment=file, private=True)

    @command("See a steading, and what has happened there", steading, name="The steading")
    async def show(self, turn: Turn, name: Place) -> Answer:
        return _shown(turn, edits.steading_named(Audience(turn).places, name))

    @action(for_gm=True)
    async def show_steading(self, turn: Turn, public: int, id_: int) -> Answer:
        return _shown(turn, edits.steading_at(turn.campaign, id_), bool(public))

    @command("See every steading", steading)
    async def list_(self, turn: Turn) -> Answer:
        return await self.list_steadings(turn, 0, 0)

    @action()
    async def list_steadings(self, turn: Turn, page: int, public: int) -> Answer:
        audience = Audience(turn, bool(public))
        places = audience.places
        pager = Button("", "list_steadings", (0,))
        keys, footer, turns = paginate(sorted(places), page, PER_PAGE, pager)
        sections = [summary(places[key], audience) for key in keys]
        body = "" if places else f"None yet. {edits.HOW_TO_START}"
        reply = Reply("Steadings", body, Colour.WORLD, sections, turns, footer, replaces=True)
        reply.line = f"Steadings on the map: {len(places)}"
        return audience.finish(reply, Button("", "list_steadings", (page, 1)))
