"""The one path of a command: find the campaign and who acts, make a move, store what changed."""

import copy
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from types import SimpleNamespace
from typing import Any, Concatenate, ParamSpec

import discord
from discord import Interaction

from cogs.delivery import Delivery
from rules.core import Dice, Refusal
from rules.engine.events import Event, Logged, Ref
from rules.engine.play import Actor, Play
from rules.export import Restored
from rules.outcome import Move, Outcome, resolve
from rules.state.campaign import Campaign
from rules.state.table import Settings
from rules.table.party import forget_player
from rules.upkeep import Undone, take_back
from storage.guild import Guild
from storage.journal import Blocked, Entry, Journal, Record
from storage.pacing import prepare_book
from storage.store import Store

P = ParamSpec("P")

MAX_CAMPAIGNS = 25
MAX_BINDINGS = 500


def _campaign_of(interaction: Interaction, guild: Guild) -> int:
    """Unless it is bound itself, a thread follows its channel, and a channel its category."""
    if guild.bindings:
        channel = interaction.channel
        parent = channel.parent if isinstance(channel, discord.Thread) else channel
        for place in (
            interaction.channel_id,
            getattr(channel, "parent_id", None),
            getattr(parent, "category_id", None),
        ):
            if place in guild.bindings:
                return guild.bindings[place]
    return guild.first


def _has_role(member: discord.Member, role: int) -> bool:
    """Needs no role cache, which is empty where the app is installed without its bot user."""
    stand_in: Any = copy.copy(member)
    # `get_role` checks the member's own ids, and then looks the role up in their guild.
    stand_in.guild = SimpleNamespace(get_role=discord.Object)
    return stand_in.get_role(role) is not None


class Turn:
    """One interaction, at the table of one campaign."""

    def __init__(
        self, interaction: Interaction, store: Store, dice: Dice, guild: Guild, number: int | None
    ) -> None:
        self.interaction, self.store, self.dice = interaction, store, dice
        self.number = number or _campaign_of(interaction, guild)
        self.delivery = Delivery(interaction)
        self.picked: list[str] = []
        """The values picked in a menu."""
        self.fields: dict[str, str] = {}
        """What was typed into a form, by the key of each field."""
        self.picks: dict[str, list[str]] = {}
        """What was picked in a form's menus, by the key of each."""
        self.stored = False
        self._needs_gm = False
        self._damage_accepted = False
        self._use_guild(guild)

    def _use_guild(self, guild: Guild) -> None:
        if self.number != guild.first and self.number not in guild.campaigns:
            raise Refusal(
                "That is from before this campaign was deleted or restored. Run the command "
                "again. /sheet shows any choice that is open."
            )
        self.guild = guild
        self._campaign = guild.campaign(self.number)

    @property
    def damaged(self) -> bool:
        return self.number in self.guild.damaged

    @property
    def campaign(self) -> Campaign:
        if self.damaged and not self._damage_accepted:
            raise Refusal(
                "Part of this campaign cannot be read, so play has stopped. The GM can save the "
                "rest with /campaign export, restore an export with /campaign import, or use "
                "/campaign delete. Whoever hosts me can restore it from a backup."
            )
        return self._campaign

    def accept_damage(self) -> None:
        """Let `campaign` give the readable parts of a damaged campaign, and not refuse."""
        self._damage_accepted = True

    @property
    def actor(self) -> Actor:
        user, settings = self.interaction.user, self._campaign.settings
        if settings.gm_is_role:
            named = settings.gm == self.guild.id or (
                isinstance(user, discord.Member) and _has_role(user, settings.gm)
            )
        else:
            named = settings.gm == user.id
        return Actor(user.id, named or self.interaction.permissions.manage_guild)

    @property
    def journal(self) -> Journal:
        return self.store.journal(self.guild.id, self.number)

    @property
    def in_private(self) -> bool:
        """Whether this is a press on a message that only the presser can see."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    def require_gm(self) -> None:
        self._needs_gm = True
        if not self.actor.gm:
            raise Refusal("That is for the GM. Ask them, or see /help topic:gm if that is you.")

    def require_manager(self) -> None:
        if not self.interaction.permissions.manage_guild:
            raise Refusal("That takes the Manage Server permission. Ask someone who has it.")

    def look(self) -> Play:
        """The campaign for rules that only read it."""
        return Play(self.campaign, self.actor, self.dice)

    async def play(
        self, move: Callable[Concatenate[Play, P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Outcome:
        async with self._locked():
            return await self._commit_move(lambda play: move(play, *args, **kwargs))

    async def undo(self, user: int | None) -> tuple[Entry, Outcome]:
        """Take back the last change of that user, or of anyone."""
        async with self._locked():
            entry, move = await self._plan_undo(user)
            return entry, await self._commit_move(move, undoes=entry.interaction)

    async def would_undo(self) -> Sequence[Event]:
        """The events that a plain /undo by this user would take back. Empty if it would fail."""
        async with self._locked():
            try:
                entry, move = await self._plan_undo(None if self.actor.gm else self.actor.user)
                move(self.look())
            except (Refusal, Blocked):
                return ()
        return entry.events

    async def _plan_undo(self, user: int | None) -> tuple[Entry, Move]:
        campaign, actor = self.campaign, self.actor
        entry = await self.journal.last(user)
        if entry.needs_gm and not actor.gm:
            raise Refusal("You made your last change as the GM, so only the GM can undo it.")
        earlier = await self.journal.without(entry, campaign)
        if earlier.homebrew is not campaign.homebrew:
            await prepare_book(earlier.homebrew)
        if not actor.gm and (name := _given_away(entry, earlier)):
            raise Refusal(f"{name} is another player's PC now. Ask the GM to undo that.")
        return entry, lambda play: take_back(play, earlier, entry.events)

    async def start_campaign(self, name: str, channel: int) -> None:
        async with self._locked():
            if len({self.guild.first, *self.guild.campaigns}) >= MAX_CAMPAIGNS:
                raise Refusal(
                    f"A server holds {MAX_CAMPAIGNS} campaigns. Make room with /campaign delete."
                )
            self.number = self.guild.new_number
            await self._bind(self.number, channel)
            self._use_guild(self.guild)
            await self._commit_move(lambda play: play.update(settings=Settings(name=name)))

    async def bind(self, number: int, channel: int) -> None:
        async with self._locked():
            self.number = number
            self._use_guild(self.guild)
            await self._bind(number, channel)

    async def _bind(self, number: int, channel: int) -> None:
        if len({channel, *self.guild.bindings}) > MAX_BINDINGS:
            raise Refusal(
                f"A server can bind {MAX_BINDINGS} channels and threads. Make room with "
                "/campaign delete, and bind a category in place of its channels."
            )
        await self.store.bind(self.guild, number, channel)

    async def delete(self) -> None:
        async with self._locked():
            await self.store.delete(self.guild, self.number)
        self._update_board(self._campaign, self._campaign.but(board=None))
        await self.store.scrub()

    async def forget_me(self) -> None:
        user = self.interaction.user.id
        async with self._locked():
            for self.number, before in list(self.guild.campaigns.items()):  # noqa: B020
                after = resolve(before, Actor(user, gm=False), self.dice, forget_player).campaign
                if after.upload and user in after.upload.users:
                    after = after.but(upload=None)
                await self.store.erase(self.guild, self.number, after, user)
                self._update_board(before, after)
        await self.store.scrub()

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        """Take the guild's lock, and see the changes that others made while this turn waited."""
        async with self.store.lock(self.guild.id):
            self._use_guild(await self.store.load(self.guild.id))
            if self._needs_gm:
                self.require_gm()
            yield

    async def _commit_move(self, move: Move, undoes: int | None = None) -> Outcome:
        before, actor = self.campaign, self.actor
        outcome = resolve(before, actor, self.dice, move)
        events = outcome.record
        # Only a GM may undo a GM's change, unless it was to a PC of their own.
        needs_gm = actor.gm and (self._needs_gm or not _is_about(actor.user, events))
        record = Record(self.interaction.id, actor.user, events, needs_gm, undoes)
        # On a damaged campaign, only a restore has events. It replaces every row.
        store = self.store.replace if self.damaged and events else self.store.commit
        await store(self.guild, self.number, outcome.campaign, record)
        self._campaign = outcome.campaign
        self.stored |= bool(events)
        if any(isinstance(e.what if isinstance(e, Undone) else e, Restored) for e in events):
            # An export has its own ids, so a new number stops the buttons already posted.
            self.number = await self.store.renumber(self.guild, self.number)
        self._update_board(before, outcome.campaign)
        return outcome

    def _update_board(self, before: Campaign, after: Campaign) -> None:
        if before.board and after is not before:
            self.interaction.client.dispatch("campaign_change", self.guild.id, self.number)
            if after.board != before.board:
                self.interaction.client.dispatch("board_down", before.board)


def _is_about(user: int, events: Sequence[Event]) -> bool:
    return bool(events) and user in events[0].players and user not in events[0].readers


def _given_away(entry: Entry, campaign: Campaign) -> str | None:
    """The name of a PC whom the entry's author played then, and no longer does."""
    event = entry.events[0]
    ids = {v.id for v in vars(event).values() if isinstance(v, Ref) and v.player == entry.user}
    name = event.who if isinstance(event, Logged) and event.about[:1] == (entry.user,) else None
    for pc in campaign.characters.values():
        if (pc.id in ids or pc.name == name) and pc.player != entry.user:
            return pc.name
    return None
