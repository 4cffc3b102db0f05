"""Takes every command, press and form, gives it a turn, and sees that it is answered."""

import asyncio
import logging
import random
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, cast

import discord
from cachetools import LRUCache, TTLCache
from discord import Interaction, InteractionType, app_commands
from discord.ext import commands

from cogs.components import Address, Entered, entered
from cogs.delivery import UNDELIVERED, Delivery
from cogs.refusals import apology, refusal
from cogs.reply import Answer, Button, Form, Json, Reply, Style, escape
from cogs.turn import Turn
from rules.core import Dice, Refusal
from storage.store import Store
from storage.writer import Duplicate

log = logging.getLogger(__name__)

MAX_SEEN = 2048
MAX_WAITING_FORMS, FORM_WAIT_SECONDS = 256, 900
_OPEN_FORM = "open_form"
_NOTHING_ENTERED = Entered([], {}, {})


def fair_die(sides: int) -> int:
    return random.randint(1, sides)


class Host(commands.AutoShardedBot):
    store: Store

    def __init__(self, **options: Any) -> None:
        super().__init__(command_prefix=(), help_command=None, **options)
        self.tree.error(self._on_unusable_command)
        self.dice: Dice = fair_die
        self.actions: dict[str, tuple[Callable[..., Awaitable[Answer]], list[type]]] = {}
        self.serving: set[asyncio.Task[Any] | None] = set()
        self.notices: dict[tuple[int, int], Reply] = {}
        """By guild and campaign, what the table is to be told after its next public reply."""
        self.last_posted: LRUCache[int | None, int] = LRUCache(4096)
        """By channel, the interaction that last added a public message to it."""
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._forms: TTLCache[str, Form] = TTLCache(MAX_WAITING_FORMS, FORM_WAIT_SECONDS)
        """Forms that were too late to open, and wait behind a button."""

    async def turn(self, interaction: Interaction, campaign: int | None = None) -> Turn:
        if not interaction.guild_id:
            raise Refusal("I only work in a server. Use this command there.")
        guild = await self.store.guild(interaction.guild_id)
        if not self.get_guild(guild.id):
            self.store.note_use(guild, time.time())
        return Turn(interaction, self.store, self.dice, guild, campaign)

    async def serve(
        self,
        interaction: Interaction,
        handle: Callable[[Turn], Awaitable[Answer]],
        campaign: int | None = None,
        values: Entered = _NOTHING_ENTERED,
    ) -> None:
        turn = None
        async with self._answering(interaction) as delivery:
            if not delivery:
                return
            try:
                turn = await self.turn(interaction, campaign)
                turn.delivery = delivery
                turn.picked, turn.fields, turn.picks = values
                await self._deliver(turn, await handle(turn))
            except Duplicate:
                pass
            except Refusal as error:
                await delivery.send(refusal(error, values.fields), 0)
            except Exception as error:
                await delivery.send(apology(error, turn, values.fields), 0)

    @asynccontextmanager
    async def _answering(self, interaction: Interaction) -> AsyncIterator[Delivery | None]:
        """A delivery that acknowledges in time, or None if the interaction has had one."""
        # Discord may deliver an event twice. Over a restart, the journal catches it.
        if interaction.id in self._seen:
            yield None
            return
        self._seen[interaction.id] = None
        if len(self._seen) > MAX_SEEN:
            self._seen.popitem(last=False)
        self.serving.add(task := asyncio.current_task())
        try:
            async with Delivery(interaction) as delivery:
                yield delivery
        except UNDELIVERED as error:
            cause = error if isinstance(error, discord.HTTPException) else type(error).__name__
            log.warning(
                "Discord did not take the answer to interaction %s: %s", interaction.id, cause
            )
        finally:
            self.serving.discard(task)

    async def _deliver(self, turn: Turn, answer: Answer) -> None:
        delivery = turn.delivery
        if isinstance(answer, Form):
            if delivery.can_open_form:
                return await delivery.open_form(answer, turn.number)
            self._forms[key := str(turn.interaction.id)] = answer
            button = Button("Open the form", _OPEN_FORM, (key,), Style.OWED)
            answer = Reply("", escape(answer.title), buttons=[button], private=True)
        replies = [answer] if isinstance(answer, Reply) else answer
        # Only the first response can edit the message that was pressed.
        for reply in sorted(replies, key=delivery.edits, reverse=True):
            if not (reply.private or delivery.edits(reply)):
                self.last_posted[turn.interaction.channel_id] = turn.interaction.id
            await delivery.send(reply, turn.number)
        public = not all(reply.private for reply in replies)
        if public and (notice := self.notices.pop((turn.guild.id, turn.number), None)):
            await delivery.send(notice, turn.number)

    async def _on_unusable_command(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        """The tree could not call the command, so nothing else will answer."""

        async def refuse(turn: Turn) -> Answer:
            if isinstance(error, app_commands.TransformerError):
                raise Refusal(
                    "I cannot find that member or channel in this server. Pick one from the list."
                )
            raise error

        await self.serve(interaction, refuse)

    async def on_interaction(self, interaction: Interaction) -> None:
        """Routes buttons, menus and forms by their custom id, so they work after a restart.

        A `DynamicItem` could not take forms, and drops a press on a control that has just gone.
        """
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        address = Address.parse(cast(Json, interaction.data)["custom_id"])
        if address and address.action == _OPEN_FORM:
            await self._open_form(interaction, address)
            return

        async def handle(turn: Turn) -> Answer:
            if not (address and address.action in self.actions):
                raise Refusal(
                    "That is from an older version of me. /sheet shows any choice that is still "
                    "open. For anything else, run the command again."
                )
            method, types = self.actions[address.action]
            args = ":".join(address.args).split(":", len(types) - 1) if address.args else []
            return await method(turn, *(kind(arg) for kind, arg in zip(types, args, strict=False)))

        campaign = address.campaign if address else None
        await self.serve(interaction, handle, campaign, entered(interaction))

    async def _open_form(self, interaction: Interaction, address: Address) -> None:
        """Loads no campaign: a wait for the disk could make it too late to open a form."""
        async with self._answering(interaction) as delivery:
            if delivery and (form := self._forms.get(address.args[0])):
                await delivery.open_form(form, address.campaign)
            elif delivery:
                expired = Refusal("That form has expired. Run the command again.")
                await delivery.send(refusal(expired), 0)
