"""/campaign: settings, export and import, and several campaigns in one server."""

import asyncio

import discord
import orjson
from discord.app_commands import Group, Transform

from cogs.archives import export_file, pack, unpack
from cogs.channels import PlayChannel, ReportChannel
from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.reply import Answer, Attachment, Button, Colour, Reply, Section, Style, escape
from cogs.table.options import Name
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.uploads import download, keep_upload
from cogs.wording import Wording, word
from cogs.worker import run_in_worker
from rules.core import Refusal
from rules.export import MAX_EXPORT_BYTES, Restored, restore
from rules.names import checked_name, find, fold
from rules.state.campaign import Campaign
from rules.upkeep import set_up
from storage.pacing import paced, prepare_book
from storage.parts import BLANK, load, with_parts


@word.register
def _(event: Restored) -> Wording:
    return Wording(f"{event.name} is restored from an export")


def _numbers(turn: Turn) -> dict[str, int]:
    """By name. An import or an undo can repeat one, and then its place tells them apart."""
    numbers: dict[str, int] = {}
    first = turn.guild.first
    for place, number in enumerate([first, *sorted(turn.guild.campaigns.keys() - {first})], 1):
        name = turn.guild.campaign(number).settings.name
        numbers[f"{name} ({place})" if fold(name) in map(fold, numbers) else name] = number
    return numbers


CampaignName = Transform[str, Completing(_numbers)]


def _settings(campaign: Campaign, *people: discord.abc.Snowflake | None) -> str:
    """In an embed, a mention of a user can show as a number. So a GM among `people` is named."""
    settings = campaign.settings
    who = f"<@&{settings.gm}>" if settings.gm_is_role else f"<@{settings.gm}>"
    for person in people:
        if isinstance(person, discord.Member) and person.id == settings.gm:
            who = escape(person.display_name)
    gm = f"{who}, and anyone" if settings.gm else "Anyone"
    rules = [
        rule
        for rule, on in (
            ("Condition Severity", settings.severity),
            ("Unnamed Conditions", settings.unnamed),
        )
        if on
    ]
    return (
        f"**GM:** {gm} with Manage Server\n"
        "**Reports:** "
        f"{f'<#{settings.reports}>' if settings.reports else 'wherever the tick is run'}\n"
        f"**Optional rules:** {', '.join(rules) or 'none'}"
    )


def _contents(campaign: Campaign) -> str:
    party = ", ".join(pc.name for pc in campaign.characters.values())
    brewed = sum(len(entries) for _, entries in campaign.homebrew)
    return (
        f"Session {campaign.session.number} · PCs: {escape(party) or 'none'}\n"
        f"Steadings: {len(campaign.steadings)} · Threats: {len(campaign.threats)} · Ticks: "
        f"{campaign.ticks}\nNPCs: {len(campaign.npcs)} · Homebrew: {brewed}"
    )


def _free_name(turn: Turn, text: str, number: int) -> str:
    name = checked_name(text)
    if any(fold(other) == fold(name) and n != number for other, n in _numbers(turn).items()):
        raise Refusal(f"This server has a campaign called {name} already. Pick another name.")
    return name


def _channel_or_here(turn: Turn, channel: int | None) -> int:
    return channel or turn.interaction.channel_id or 0


async def _exported(turn: Turn) -> Attachment | None:
    limit = turn.interaction.filesize_limit
    file = await run_in_worker(turn.guild.id, export_file, turn.campaign, limit)
    return Attachment(*file) if file else None


async def _unpacked(turn: Turn, packed: str) -> Campaign:
    rows = await run_in_worker(turn.guild.id, unpack, packed)
    parts = {key: load(key, orjson.loads(row)) async for key, row in paced(rows.items())}
    return with_parts(BLANK, parts)


_TOO_LARGE = (
    "The campaign is too large for a file that I could import again. Whoever hosts me has backups."
)
_DAMAGED = "Part of the campaign cannot be read, and is missing from the file."


class Campaigns(Cog):
    campaign = Group(name="campaign", description="GM: the campaign as a whole")

    @command(
        "See or change the GM, the report channel and the optional rules",
        campaign,
        for_gm=True,
        gm="A user or role who runs the game",
        reports="Where world tick reports go",
        severity="Conditions have levels from 1 to 3, and give a penalty instead of DIS",
        unnamed="Players pick a stat and name the trouble themselves",
        name="The campaign's name",
    )
    async def setup(
        self,
        turn: Turn,
        gm: discord.Member | discord.Role | None = None,
        reports: ReportChannel | None = None,
        severity: bool | None = None,
        unnamed: bool | None = None,
        name: Name | None = None,
    ) -> Answer:
        changes = {
            "gm": gm and gm.id,
            "gm_is_role": gm and isinstance(gm, discord.Role),
            "reports": reports,
            "severity": severity,
            "unnamed": unnamed,
            "name": name and _free_name(turn, name, turn.number),
        }
        outcome = await turn.play(set_up, changes)
        reply = render(outcome)
        reply.title, reply.colour = turn.campaign.settings.name, Colour.PLAIN
        reply.body = _settings(turn.campaign, gm, turn.interaction.user)
        return reply

    @command("Save the whole campaign as a file", campaign, for_gm=True)
    async def export(self, turn: Turn) -> Answer:
        turn.accept_damage()
        if not (file := await _exported(turn)):
            raise Refusal(_TOO_LARGE)
        notes = [_contents(turn.campaign), "It holds your secrets. `/campaign import` restores it."]
        if turn.damaged:
            notes.append(_DAMAGED)
        return Reply(turn.campaign.settings.name, "\n\n".join(notes), attachment=file, private=True)

    @command(
        "Restore an export, after a preview",
        campaign,
        for_gm=True,
        file="A file from /campaign export",
    )
    async def import_(self, turn: Turn, file: discord.Attachment) -> Answer:
        turn.accept_damage()
        # A thread will do, as zlib lets go of the GIL, and it makes no copies of the file.
        held = await asyncio.to_thread(
            pack, file.filename, await download(turn, file, MAX_EXPORT_BYTES)
        )
        found = await _unpacked(turn, held)
        settings = _settings(found, turn.interaction.user)
        sections = [
            Section(f"In the file: {found.settings.name}", f"{_contents(found)}\n{settings}"),
            Section(f"It replaces: {turn.campaign.settings.name}", _contents(turn.campaign)),
        ]
        users = [found.settings.gm, *(pc.player for pc in found.characters.values())]
        confirm = Button(
            "Restore", "restore", (await keep_upload(turn, held, users),), Style.DANGER
        )
        undo = "This cannot be undone." if turn.damaged else "`/undo` can take it back."
        return Reply(
            "Restore this export?",
            f"{undo} The log stays, but this session's recap starts afresh.",
            Colour.ASKING,
            sections,
            [confirm],
            private=True,
        )

    @action(for_gm=True)
    async def restore(self, turn: Turn, token: int) -> Answer:
        turn.accept_damage()
        found = await _unpacked(turn, turn.campaign.uploaded(token))
        now, guild = turn.campaign.settings, turn.interaction.guild
        settings = found.settings
        # A channel of another server must never be posted to, nor a named GM lock themselves out.
        if not (guild and guild.get_channel_or_thread(settings.reports)):
            settings = settings.but(reports=now.reports)
        if not turn.interaction.permissions.manage_guild:
            settings = settings.but(gm=now.gm, gm_is_role=now.gm_is_role)
        found = found.but(settings=settings)
        await prepare_book(found.homebrew)
        outcome = await turn.play(restore, token, found)
        return [
            Reply("Restored", _contents(turn.campaign), private=True, replaces=True),
            render(outcome),
        ]

    @command("Delete this campaign and its log for good", campaign, for_gm=True)
    async def delete(self, turn: Turn) -> Answer:
        turn.accept_damage()
        file = await _exported(turn)
        advice = "Keep the attached export if you are in any doubt." if file else _TOO_LARGE
        notes = [_contents(turn.campaign), f"This cannot be undone. {advice}"]
        if turn.damaged:
            notes.append(_DAMAGED)
        return Reply(
            f"Delete “{turn.campaign.settings.name}”?",
            "\n\n".join(notes),
            Colour.BAD,
            buttons=[Button("Delete for good", "delete_campaign", style=Style.DANGER)],
            attachment=file,
            private=True,
        )

    @action(for_gm=True)
    async def delete_campaign(self, turn: Turn) -> Answer:
        turn.accept_damage()
        name = turn.campaign.settings.name
        await turn.delete()
        text = "The next `/pc create` starts afresh."
        if turn.number != turn.guild.first:
            first = escape(turn.guild.campaign(turn.guild.first).settings.name)
            text = f"Its channels go back to “{first}”. `/campaign new` starts afresh in one."
        # A new message, so that the export on the old one stays within reach.
        return Reply(f"{name} is deleted", text, private=True)

    @command(
        "Start another campaign in this server (needs Manage Server)",
        campaign,
        for_gm=True,
        name="Its name",
        channel="The channel, thread or category that it is played in, if not here",
    )
    async def new(self, turn: Turn, name: Name, channel: PlayChannel | None = None) -> Answer:
        turn.require_manager()
        await turn.start_campaign(_free_name(turn, name, 0), _channel_or_here(turn, channel))
        return _overview(turn)

    @command(
        "Give a channel, thread or category to a campaign (needs Manage Server)",
        campaign,
        for_gm=True,
        name="The campaign",
        channel="The channel, thread or category, if not here",
    )
    async def bind(
        self, turn: Turn, name: CampaignName, channel: PlayChannel | None = None
    ) -> Answer:
        turn.require_manager()
        await turn.bind(
            find(name, _numbers(turn), "campaign", "/campaign list shows them.", exact=True),
            _channel_or_here(turn, channel),
        )
        return _overview(turn)

    @command("See which campaign is played where", campaign)
    async def list_(self, turn: Turn) -> Answer:
        return _overview(turn)


def _overview(turn: Turn) -> Reply:
    sections = []
    for name, number in _numbers(turn).items():
        places = [f"<#{channel}>" for channel, n in turn.guild.bindings.items() if n == number]
        if number == turn.guild.first:
            places.append("everywhere else" if turn.guild.bindings else "everywhere")
        sections.append(Section(name, ", ".join(places) or "nowhere: see `/campaign bind`"))
    advice = "`/campaign new` starts another, in a channel of its own."
    if turn.guild.bindings:
        advice = (
            "A thread or forum post follows its channel, unless it is listed here. "
            "`/campaign bind` gives a channel to another campaign."
        )
    line = f"Campaigns in this server: {len(sections)}"
    return Reply("Campaigns", advice, sections=sections, private=True, line=line)
