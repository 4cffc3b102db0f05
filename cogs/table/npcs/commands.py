"""The commands and controls of /npc."""

from collections.abc import Mapping

import discord
from discord.app_commands import Group, Range, Transform

from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.refusals import refusal
from cogs.reply import Answer, Button, Reply, Section
from cogs.table.npcs import forms, views
from cogs.table.options import Amount, Name, Words, as_typed
from cogs.table.previews import paste_form, preview
from cogs.table.rendering import event_lines, line_for, render
from cogs.turn import Turn
from cogs.uploads import receive
from cogs.wording import word
from cogs.worker import run_in_worker
from rules.core import Refusal, given
from rules.engine.play import Play
from rules.outcome import Outcome
from rules.state.npc import MAX_NPC_TEXT, MAX_NPCS, Npc
from rules.table import npc_harm
from rules.table.blocks import MAX_BYTES, Reading
from rules.table.npcs import importing, running, writing
from rules.table.npcs.lookup import address_of, by_name, group_with, npc_with, npcs_named


def _names(turn: Turn) -> Mapping[str, str]:
    turn.require_gm()
    return {
        name: f"all {len(group)}" if len(group) > 1 else views.status(group[0])
        for name, group in by_name(turn.campaign.npcs).items()
    }


def _conditions(turn: Turn) -> Mapping[str, str]:
    turn.require_gm()
    npc = npcs_named(turn.campaign.npcs, turn.interaction.namespace.name or "")[0]
    return {each.name: "marked" if each.marked else each.escalation for each in npc.conditions}


def _places(turn: Turn) -> list[str]:
    turn.require_gm()
    return [*(steading.name for steading in turn.campaign.steadings.values()), "nowhere"]


NpcName = Transform[str, Completing(_names)]
ConditionName = Transform[str, Completing(_conditions)]
Place = Transform[str, Completing(_places)]
Text = Range[str, 1, MAX_NPC_TEXT]

_OPTIONS = {
    "hp": "Its maximum HP",
    "armor": "Its Armor",
    "damage": "Dice and tags, such as d8 close piercing",
    "conditions": "How many, or each with its Escalation: Angry: calls for help; Afraid: flees",
    "place": "The steading where it is found",
    "friendly": "Rolls are aimed at it only by name",
    "drive": "What it wants",
    "description": "Who it is",
}


def _typed(conditions: str | None, **options: str | int | None) -> dict[str, str]:
    """Options as the text that a form would hold."""
    options["conditions"] = conditions and conditions.replace(";", "\n")
    return {key: str(value) for key, value in given(options).items()}


def _with_news(outcome: Outcome, view: Reply) -> list[Reply]:
    """The GM's view under what only they may know of a move, and what the players see of it."""
    secrets = [word(event) for event in outcome.events if event.secret]
    view.line = line_for(secrets)
    news = [line for words in secrets if words.detail for line in event_lines(words)]
    view.body = "\n".join([*news, "", view.body]).strip()
    # Discord shows a command's options to all who can see its first reply.
    return [view] if outcome.secret else [view, render(outcome)]


def _with_sheet(outcome: Outcome, *ids: int) -> list[Reply]:
    campaign = outcome.campaign
    return _with_news(outcome, views.sheet(campaign, [campaign.npcs[id_] for id_ in ids]))


def _with_panel(outcome: Outcome, page: int) -> list[Reply]:
    return _with_news(outcome, views.panel(outcome.campaign, page))


def _about(outcome: Outcome) -> list[int]:
    """The NPCs that a move began by writing."""
    event = outcome.events[0]
    assert isinstance(event, writing.NpcsWritten)
    return [npc.id for npc in event.npcs]


async def _read(turn: Turn, text: str) -> Reading[Npc]:
    return await run_in_worker(turn.guild.id, importing.read_npcs, text)


async def _preview(turn: Turn, text: str) -> Reply:
    reading = await _read(turn, text)
    npcs, drafts = turn.campaign.npcs, reading.found
    replaced = importing.replaced(npcs, drafts)
    if len(npcs) + replaced.count([]) > MAX_NPCS:
        raise Refusal(f"A campaign holds {MAX_NPCS} NPCs. Import fewer, or remove some.")
    sections = [
        Section(f"{npc.name} · {'replaces what you have' if old else 'new'}", views.stat_block(npc))
        for npc, old in zip(drafts, replaced, strict=True)
    ]
    confirm = Button("Import", "import_npcs", (importing.replaced_version(npcs, drafts),))
    title = f"NPCs to import: {len(drafts)}" if drafts else "I found no NPC to import"
    return await preview(
        turn, text, title, sections, reading.left_out, confirm if drafts else None, "paste_npcs"
    )


class Npcs(Cog):
    npc = Group(name="npc", description="GM: foes and friends, secret until they are in play")

    @command(
        "Add an NPC. A name is enough, and the reply offers the builder",
        npc,
        for_gm=True,
        name="Its name",
        count="How many. They are numbered",
        in_play="Bring it into play now",
        **_OPTIONS,
    )
    async def add(
        self,
        turn: Turn,
        name: Name,
        hp: Amount | None = None,
        armor: Amount | None = None,
        damage: Words | None = None,
        conditions: Text | None = None,
        count: Range[int, 1, writing.MAX_COUNT] | None = None,
        place: Place | None = None,
        in_play: bool = False,
        friendly: bool | None = None,
        drive: Text | None = None,
        description: Text | None = None,
    ) -> Answer:
        typed = _typed(
            conditions, hp=hp, armor=armor, damage=damage, drive=drive, description=description
        )

        def move(play: Play) -> None:
            ids = writing.add_npcs(play, name, typed, count, place, friendly)
            if in_play:
                running.set_in_play(play, ids, True)

        try:
            outcome = await turn.play(move)
        except Refusal as error:
            return refusal(error, as_typed(turn))
        return _with_sheet(outcome, *_about(outcome))

    @command(
        "Change an NPC, or all of a kind. With only the name, opens a form",
        npc,
        for_gm=True,
        name="The NPC, or their kind",
        rename="Its new name",
        **_OPTIONS,
    )
    async def edit(
        self,
        turn: Turn,
        name: NpcName,
        rename: Name | None = None,
        hp: Amount | None = None,
        armor: Amount | None = None,
        damage: Words | None = None,
        conditions: Text | None = None,
        place: Place | None = None,
        friendly: bool | None = None,
        drive: Text | None = None,
        description: Text | None = None,
    ) -> Answer:
        prose = {"name": rename, "drive": drive, "description": description}
        typed = _typed(conditions, hp=hp, armor=armor, damage=damage, **prose)
        if not (typed or place or friendly is not None):
            return forms.numbers_form(npcs_named(turn.campaign.npcs, name))
        try:
            address = address_of(npcs_named(turn.campaign.npcs, name, exact=True))
            outcome = await turn.play(writing.edit_npcs, *address, typed, place, friendly)
        except Refusal as error:
            return refusal(error, as_typed(turn))
        return _with_sheet(outcome, *_about(outcome))

    @command("See an NPC's stat block", npc, for_gm=True, name="The NPC, or their kind")
    async def show(self, turn: Turn, name: NpcName) -> Answer:
        return views.sheet(turn.campaign, npcs_named(turn.campaign.npcs, name))

    @command("See every NPC, and bring them into play, harm or escalate them", npc, for_gm=True)
    async def list_(self, turn: Turn) -> Answer:
        return views.panel(turn.campaign)

    @command(
        "Mark an NPC's Condition, so that it escalates",
        npc,
        for_gm=True,
        name="The NPC",
        condition="Which, if not the next",
        clear="Clear it instead",
    )
    async def mark(
        self, turn: Turn, name: NpcName, condition: ConditionName | None = None, clear: bool = False
    ) -> Answer:
        outcome = await turn.play(running.mark_named, name, condition, not clear)
        return _with_sheet(outcome, npcs_named(outcome.campaign.npcs, name)[0].id)

    @command("Remove an NPC, or all of a kind", npc, for_gm=True, name="The NPC, or their kind")
    async def remove(self, turn: Turn, name: NpcName) -> Answer:
        return _with_panel(await turn.play(running.remove_named, name), 0)

    @command(
        "Read stat blocks as the book lays them out, after a preview",
        npc,
        for_gm=True,
        file="Text or Markdown. Leave it out to paste them",
    )
    async def import_(self, turn: Turn, file: discord.Attachment | None = None) -> Answer:
        if not file:
            return paste_form("NPCs", "preview_npcs")
        return await _preview(turn, await receive(turn, file, MAX_BYTES))

    @action(for_gm=True)
    async def paste_npcs(self, turn: Turn, token: int) -> Answer:
        return paste_form("NPCs", "preview_npcs", turn.campaign.uploaded(token))

    @action(for_gm=True)
    async def preview_npcs(self, turn: Turn) -> Answer:
        return await _preview(turn, turn.fields["text"])

    @action(for_gm=True)
    async def import_npcs(self, turn: Turn, token: int, version: str) -> Answer:
        reading = await _read(turn, turn.campaign.uploaded(token))
        return _with_panel(await turn.play(importing.import_npcs, token, version, reading.found), 0)

    @action(for_gm=True)
    async def npc_form(self, turn: Turn, npc: int, count: int, seen: str, form: str) -> Answer:
        return forms.SHEET_FORMS[form](group_with(turn.campaign.npcs, npc, count, seen))

    @action(for_gm=True)
    async def save_npc(self, turn: Turn, npc: int, count: int, seen: str) -> Answer:
        outcome = await turn.play(writing.save_form, npc, count, seen, turn.fields)
        return _with_sheet(outcome, *_about(outcome))

    @action(for_gm=True)
    async def build_npc(self, turn: Turn, npc: int, count: int, seen: str) -> Answer:
        answers = {question: list(map(int, picked)) for question, picked in turn.picks.items()}
        outcome = await turn.play(writing.build_npcs, npc, count, seen, answers)
        return _with_sheet(outcome, *_about(outcome))

    @action(for_gm=True)
    async def stage_npc(self, turn: Turn, npc: int, count: int, seen: str, in_play: int) -> Answer:
        ids = [each.id for each in group_with(turn.campaign.npcs, npc, count, seen)]
        return _with_sheet(await turn.play(running.set_in_play, ids, bool(in_play)), *ids)

    @action(for_gm=True)
    async def mark_npc(self, turn: Turn, npc: int) -> Answer:
        key, marked = turn.picked[0].split(":")
        return _with_sheet(await turn.play(running.mark_picked, npc, key, marked == "1"), npc)

    @action(for_gm=True)
    async def foes_panel(self, turn: Turn) -> Answer:
        return views.panel(turn.campaign)

    @action(for_gm=True)
    async def npc_page(self, turn: Turn, page: int) -> Answer:
        return views.panel(turn.campaign, page)

    @action(for_gm=True)
    async def open_npc(self, turn: Turn) -> Answer:
        return views.sheet(turn.campaign, [npc_with(turn.campaign.npcs, int(turn.picked[0]))])

    @action(for_gm=True)
    async def stage_npcs(self, turn: Turn, in_play: int) -> Answer:
        ids = list(map(int, turn.picked))
        # Those in play are on the first page.
        return _with_panel(await turn.play(running.set_in_play, ids, bool(in_play)), 0)

    @action(for_gm=True)
    async def escalate_npc(self, turn: Turn, page: int) -> Answer:
        npc, key = turn.picked[0].split(":")
        return _with_panel(await turn.play(running.mark_picked, int(npc), key, True), page)

    @action(for_gm=True)
    async def panel_form(self, turn: Turn, page: int, form: str) -> Answer:
        npcs = views.page_of(turn.campaign, page)[0]
        return forms.PANEL_FORMS[form](npcs, page) if npcs else views.panel(turn.campaign)

    @action(for_gm=True)
    async def change_npc_hp(self, turn: Turn, page: int) -> Answer:
        ids, how = list(map(int, turn.picks["who"])), turn.picks["how"][0]
        outcome = await turn.play(running.change_hp, ids, how, turn.fields.get("amount", ""))
        return _with_panel(outcome, page)

    @action(for_gm=True)
    async def armor_form(self, turn: Turn, page: int) -> Answer:
        view = forms.armor_form if npc_harm.stopped_hits(turn.campaign) else views.panel
        return view(turn.campaign, page)

    @action(for_gm=True)
    async def ignore_armor(self, turn: Turn, page: int) -> Answer:
        choices = list(map(int, turn.picks["hits"]))
        return _with_panel(await turn.play(npc_harm.ignore_armor, choices), page)

    @action(for_gm=True)
    async def remove_npcs(self, turn: Turn, page: int) -> Answer:
        return _with_panel(await turn.play(running.remove, list(map(int, turn.picks["who"]))), page)
