"""Answers an interaction in time: by a response, an edit or a follow-up."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple, Self

import aiohttp
import discord
from discord import Interaction, InteractionType

from cogs.components import modal_of, view_of
from cogs.reply import CONTENT, Attachment, Form, Page, Reply, clip, escape, length, pages

DEFER_SECONDS = 1.5
"""Seconds after which an interaction is acknowledged without its answer. Discord allows 3."""
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
QUICK_UPLOAD = 50_000
"""Bytes. A larger file may take longer to send than Discord waits, so it follows a defer."""
LINE = 300
_ALREADY_ACKNOWLEDGED = 40060


class Message(NamedTuple):
    content: str
    embeds: list[discord.Embed]
    view: discord.ui.View | None
    ping: list[discord.Object]
    attachment: Attachment | None

    def to_send(self) -> dict[str, Any]:
        """The arguments of any of discord.py's ways to send it."""
        options: dict[str, Any] = {"content": self.content, "embeds": self.embeds}
        if self.view:
            options["view"] = self.view
        if self.attachment:
            name, data, alt = self.attachment
            options["files"] = [discord.File(BytesIO(data), name, description=alt)]
        if self.ping:
            options["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=self.ping
            )
        return options

    def to_edit(self) -> dict[str, Any]:
        """The arguments of an edit that leaves nothing of the old message."""
        options = self.to_send()
        return options | {"view": self.view, "attachments": options.pop("files", [])}


def compose(reply: Reply, campaign: int) -> list[Message]:
    """The one or more messages that a reply takes. Only the players it names can be pinged."""
    made = pages(reply)
    if reply.attachment and reply.attachment.alt:
        made[-1].embed["image"] = {"url": f"attachment://{reply.attachment.name}"}
    composed = []
    for page in made:
        embeds = [page.embed] if page.size or "image" in page.embed else []
        content, ping = "(continued)", []
        if page is made[0]:
            mentions = "".join(f" <@{user}>" for user in reply.ping)
            if _is_body_alone(reply, page) and length(reply.body + mentions) <= CONTENT:
                content, embeds = reply.body + mentions, []
            else:
                content, embeds = _line(reply) + mentions, [*reply.above, *embeds]
            ping = [discord.Object(user) for user in reply.ping]
        composed.append(
            Message(
                content.strip(),
                [discord.Embed.from_dict(embed) for embed in embeds],
                view_of(page.rows, campaign) if page.rows else None,
                ping,
                reply.attachment if page is made[-1] else None,
            )
        )
    return composed


def _is_body_alone(reply: Reply, page: Page) -> bool:
    """A body alone, such as a refusal, needs no embed: its line would only say it again."""
    return not (reply.line or reply.above) and page.embed.keys() == {"color", "description"}


def _line(reply: Reply) -> str:
    if words := reply.line or reply.title:
        return escape(clip(words, LINE))
    starts = [
        reply.body.strip().partition("\n")[0],
        *(escape(section.name) for section in reply.sections),
        *(embed.get("title", "") for embed in reply.above),
    ]
    return clip(next(filter(None, starts), ""), LINE)


class Delivery:
    """As a context manager, it defers the interaction if the answer is slow."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._acknowledged = False
        self._deferring: asyncio.Task[None] | None = None
        self._thinking: bool | None = None
        """Whether the "thinking…" message is private, while there is one."""
        self._original_is_pressed = True

    async def __aenter__(self) -> Self:
        # Privately, since a public "thinking…" shows everyone the command and its options.
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_SECONDS, self._start_deferring, True
        )
        return self

    async def __aexit__(self, *error: object) -> None:
        self._timer.cancel()
        if self._deferring:
            with suppress(*UNDELIVERED):
                await self._deferring

    @property
    def can_open_form(self) -> bool:
        """A form can only be the first response, and not to another form."""
        late = self._acknowledged or self._deferring
        return not late and self._interaction.type is not InteractionType.modal_submit

    def edits(self, reply: Reply) -> bool:
        """Whether the reply will take the place of the message that was pressed."""
        if not (reply.replaces and (pressed := self._interaction.message)):
            return False
        # An edit cannot change who sees a message, and shows no embed where they are suppressed.
        fits = pressed.flags.ephemeral == reply.private and not pressed.flags.suppress_embeds
        return fits and self._original_is_pressed

    async def defer(self, private: bool) -> None:
        """Acknowledge now, for a reply that is known to be slow."""
        self._start_deferring(private)
        if self._deferring:
            await self._deferring

    async def open_form(self, form: Form, campaign: int) -> None:
        await self._respond(self._interaction.response.send_modal(modal_of(form, campaign)))

    async def send(self, reply: Reply, campaign: int) -> None:
        composed = compose(reply, campaign)
        if self._deferring or (reply.attachment and len(reply.attachment.data) > QUICK_UPLOAD):
            await self.defer(reply.private)
        edit = self.edits(reply)
        if edit and reply.keeps_line and (pressed := self._interaction.message):
            composed[0] = composed[0]._replace(content=pressed.content)
        for message in composed:
            await (self._edit(message) if edit else self._add(message, reply.private))
            edit = False

    async def _edit(self, message: Message) -> None:
        if self._acknowledged:
            await self._interaction.edit_original_response(**message.to_edit())
        else:
            await self._respond(self._interaction.response.edit_message(**message.to_edit()))

    async def _add(self, message: Message, private: bool) -> None:
        interaction = self._interaction
        if not self._acknowledged:
            send = interaction.response.send_message
            await self._respond(send(**message.to_send(), ephemeral=private))
            self._original_is_pressed = False
        elif self._thinking is None:
            await interaction.followup.send(**message.to_send(), ephemeral=private)
        elif self._thinking == private:
            await interaction.edit_original_response(**message.to_edit())
        else:
            # The first follow-up would take the place of "thinking…", and its privacy too.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**message.to_send(), ephemeral=private)
            with suppress(*UNDELIVERED):
                await interaction.delete_original_response()
        self._thinking = None

    def _start_deferring(self, private: bool) -> None:
        if not (self._acknowledged or self._deferring):
            self._deferring = asyncio.create_task(self._defer(private))

    async def _defer(self, private: bool) -> None:
        thinking = self._interaction.message is None
        await self._respond(self._interaction.response.defer(ephemeral=private, thinking=thinking))
        self._thinking = private if thinking else None

    async def _respond(self, response: Awaitable[object]) -> None:
        # Set first, so that the timer does not answer as well while this is on its way.
        self._acknowledged = True
        try:
            await response
        except UNDELIVERED as error:
            # discord.py retries after a server error, though Discord may have taken the first try.
            if getattr(error, "code", None) != _ALREADY_ACKNOWLEDGED:
                self._acknowledged = False
                raise
