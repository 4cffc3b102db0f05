"""The commands and controls of /threat."""

from collections.abc import Mapping
from typing import Literal

import discord
from discord.app_commands import Group, Range, Transform

from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.refusals import refusal
from cogs.reply import Answer, Button, Reply, Section, escape
from cogs.table.options import Name, Words, as_typed
from cogs.table.previews import paste_form, preview
from cogs.table.rendering import render
from cogs.table.threats import views
from cogs.turn import Turn
from cogs.uploads import receive
from cogs.wording import word
from cogs.worker import run_in_worker
from rules.core import Refusal, given
from rules.outcome import Outcome
from rules.state.threats import MAX_DESCRIPTION, MAX_DEVELOPMENTS, MAX_THREATS, PARTS, Threat
from rules.table.blocks import MAX_BYTES, Reading
from rules.table.threats import importing, progress, writing
from rules.table.threats.lookup import threat_named, threat_with
from rules.world.developments import steading_with


def _names(turn: Turn) -> Mapping[str, str]:
    turn.require_gm()
    return {threat.name: views.progress_of(threat) for threat in turn.campaign.threats.values()}


ThreatName = Transform[str, Completing(_names)]
Description = Range[str, 1, MAX_DESCRIPTION]
Pace = Literal["each camp", "each tick", "by hand"]

_OPTIONS = {
    "goal": "What it wants",
    "description": "What it is, in a sentence",
    "pace": "When it advances. Each camp, unless you say otherwise",
}


def _pace(typed: Pace | None) -> str | None:
    return typed.split()[-1] if typed else None


def _sheet(outcome: Outcome, id_: int) -> Reply:
    """The Threat as it is now, under what just happened to it."""
    words = word(outcome.events[-1])
    reply = views.sheet(outcome.campaign.threats[id_], outcome.campaign.steadings)
    reply.line = f"{words.headline}. {words.prompt}".strip()
    return reply


async def _read(turn: Turn, text: str) -> Reading[Threat]:
    world = turn.campaign.steadings
    return await run_in_worker(turn.guild.id, importing.read_threats, text, world)


async def _preview(turn: Turn, text: str) -> Reply:
    reading = await _read(turn, text)
    threats, drafts, sections = turn.campaign.threats, reading.found, []
    if len(threats) + sum(not importing.replaced(threats, d) for d in drafts) > MAX_THREATS:
        raise Refusal(f"A campaign holds {MAX_THREATS} Threats. Import fewer, or remove some.")
    for draft in drafts:
        old = importing.replaced(threats, draft)
        threat = importing.merged(draft, old)
        parts = [f"**{p.name}**\n{p.text}" for p in views.parts(threat, turn.campaign.steadings)]
        heading = f"{threat.name} · {'replaces the one you have' if old else 'new'}"
        sections.append(Section(heading, "\n".join([views.summary(threat), *parts])))
    confirm = Button("Import", "import_threats", (importing.replaced_version(threats, drafts),))
    title = f"Threats to import: {len(drafts)}" if drafts else "I found no Threat to import"
    return await preview(
        turn, text, title, sections, reading.left_out, confirm if drafts else None, "paste_threats"
    )


class Threats(Cog):
    threat = Group(name="threat", description="GM: the dangers that grow while the party rests")

    @command(
        "Add a Threat, which only you will see",
        threat,
        for_gm=True,
        name="Its name",
        developments="2 to 10 steps, with semicolons between. One may end: => Irongate: -Defenses",
        **_OPTIONS,
    )
    async def add(
        self,
        turn: Turn,
        name: Name,
        goal: Words,
        developments: Range[str, 1, writing.MAX_WRITTEN],
        description: Description | None = None,
        pace: Pace | None = None,
    ) -> Answer:
        more = {"description": description, "pace": _pace(pace)}
        try:
            outcome = await turn.play(writing.add_threat, name, goal, developments, **more)
        except Refusal as error:
            return refusal(error, as_typed(turn))
        return _sheet(outcome, max(outcome.campaign.threats))

    @command(
        "Move a Threat on, or back",
        threat,
        for_gm=True,
        name="The Threat",
        steps="How far. Below 0 takes it back",
    )
    async def advance(
        self,
        turn: Turn,
        name: ThreatName,
        steps: Range[int, -MAX_DEVELOPMENTS, MAX_DEVELOPMENTS] = 1,
    ) -> Answer:
        return render(await turn.play(progress.advance_threat, name, steps))

    @command(
        "Change a Threat. With only its name, opens a form",
        threat,
        for_gm=True,
        name="The Threat",
        rename="Its new name",
        **_OPTIONS,
    )
    async def edit(
        self,
        turn: Turn,
        name: ThreatName,
        rename: Name | None = None,
        goal: Words | None = None,
        description: Description | None = None,
        pace: Pace | None = None,
    ) -> Answer:
        typed = given(
            {"name": rename, "goal": goal, "description": description, "pace": _pace(pace)}
        )
        threat = threat_named(turn.campaign.threats, name, exact=bool(typed))
        if not typed:
            return views.outline_form(threat, turn.campaign.steadings)
        try:
            return _sheet(await turn.play(writing.edit_threat, threat.id, None, typed), threat.id)
        except Refusal as error:
            return refusal(error, as_typed(turn))

    @command("See a Threat in full, and tick off its parts", threat, for_gm=True, name="The Threat")
    async def show(self, turn: Turn, name: ThreatName) -> Answer:
        return views.sheet(threat_named(turn.campaign.threats, name), turn.campaign.steadings)

    @command("See every Threat", threat, for_gm=True)
    async def list_(self, turn: Turn) -> Answer:
        return views.listing(turn.campaign)

    @command("Remove a Threat", threat, for_gm=True, name="The Threat")
    async def remove(self, turn: Turn, name: ThreatName) -> Answer:
        return render(await turn.play(writing.remove_threat, name))

    @command(
        "Read Threats as the book lays them out, after a preview",
        threat,
        for_gm=True,
        file="Text or Markdown. Leave it out to paste them",
    )
    async def import_(self, turn: Turn, file: discord.Attachment | None = None) -> Answer:
        if not file:
            return paste_form("Threats", "preview_threats")
        return await _preview(turn, await receive(turn, file, MAX_BYTES))

    @action(for_gm=True)
    async def paste_threats(self, turn: Turn, token: int) -> Answer:
        return paste_form("Threats", "preview_threats", turn.campaign.uploaded(token))

    @action(for_gm=True)
    async def preview_threats(self, turn: Turn) -> Answer:
        return await _preview(turn, turn.fields["text"])

    @action(for_gm=True)
    async def import_threats(self, turn: Turn, token: int, version: str) -> Answer:
        reading = await _read(turn, turn.campaign.uploaded(token))
        await turn.play(importing.import_threats, token, version, reading.found)
        names = ", ".join(threat.name for threat in reading.found)
        return views.listing(turn.campaign, f"Imported: {escape(names)}.")

    @action(for_gm=True)
    async def show_threats(self, turn: Turn) -> Answer:
        return views.listing(turn.campaign)

    @action(for_gm=True)
    async def open_threat(self, turn: Turn) -> Answer:
        threat = threat_with(turn.campaign.threats, int(turn.picked[0]))
        return views.sheet(threat, turn.campaign.steadings)

    @action(for_gm=True)
    async def take_threat_back(self, turn: Turn, threat: int, reached: int) -> Answer:
        words = word((await turn.play(progress.take_back, threat, reached)).events[0])
        return views.listing(turn.campaign, escape(f"{words.headline}. {words.prompt}".strip()))

    @action(for_gm=True)
    async def reach_development(self, turn: Turn, threat: int, version: str, id_: int) -> Answer:
        outcome = await turn.play(progress.move_development, threat, version, "reach", id_)
        return _sheet(outcome, threat)

    @action(for_gm=True)
    async def move_threat(self, turn: Turn, threat: int, version: str) -> Answer:
        how, id_ = turn.picked[0].split(":")
        outcome = await turn.play(progress.move_development, threat, version, how, int(id_))
        return _sheet(outcome, threat)

    @action(for_gm=True)
    async def tick_threat(self, turn: Turn, threat: int, version: str) -> Answer:
        part, at = map(int, turn.picked[0].split(":"))
        return _sheet(
            await turn.play(progress.toggle_box, threat, version, PARTS[part], at), threat
        )

    @action(for_gm=True)
    async def threat_form(self, turn: Turn, threat: int, form: str) -> Answer:
        campaign = turn.campaign
        return views.FORMS[form](threat_with(campaign.threats, threat), campaign.steadings)

    @action(for_gm=True)
    async def save_threat(self, turn: Turn, threat: int, version: str) -> Answer:
        typed = turn.fields | {key: picked[0] for key, picked in turn.picks.items()}
        return _sheet(await turn.play(writing.edit_threat, threat, version, typed), threat)

    @action(for_gm=True)
    async def save_threat_changes(self, turn: Turn, threat: int) -> Answer:
        name = turn.fields.get("steading", "")
        for id_ in turn.picks.get("steading", ()):
            if not (steading := steading_with(int(id_), turn.campaign.steadings)):
                raise Refusal("That steading has left the map. Pick another.")
            name = steading.name
        changes = ", ".join([*turn.picks.get("common", ()), turn.fields.get("tags", "")])
        development = int(turn.picks["development"][0])
        outcome = await turn.play(writing.add_changes, threat, development, f"{name}: {changes}")
        return _sheet(outcome, threat)
