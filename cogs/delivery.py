"""Sends replies to Discord, whatever has been said to that interaction already."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord
from discord import Interaction, InteractionResponseType

from cogs.reply import LABEL, Button, Form, Page, Reply, clip, pages

_ACTION_ROW, _BUTTON = 1, 2


def custom_id(action: str, campaign: int, args: Sequence[object]) -> str:
    return ":".join([action, str(campaign), *map(str, args)])


class _Buttons(discord.ui.View):
    """Buttons that discord.py only sends. Presses are routed by their ids, so it keeps nothing."""

    def __init__(self, rows: Sequence[Sequence[Button]], campaign: int) -> None:
        super().__init__(timeout=None)
        self.stop()
        self._rows, self._campaign = rows, campaign

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": _ACTION_ROW, "components": [self._payload(b) for b in row]}
            for row in self._rows
        ]

    def _payload(self, button: Button) -> dict[str, Any]:
        return {
            "type": _BUTTON,
            "style": button.style.value,
            "label": clip(button.label, LABEL),
            "custom_id": custom_id(button.action, self._campaign, button.args),
        }


def messages(reply: Reply, campaign: int) -> list[dict[str, Any]]:
    """The arguments for each message that the reply takes."""
    made = [_message(page, campaign) for page in pages(reply)]
    if reply.above:
        # An embed with nothing in it would be refused.
        made[0]["embeds"] = [*reply.above, *filter(len, made[0]["embeds"])]
    if reply.ping:
        made[0]["content"] = " ".join(f"<@{user}>" for user in reply.ping)
        made[0]["allowed_mentions"] = discord.AllowedMentions(
            users=[discord.Object(u) for u in reply.ping]
        )
    if attachment := reply.attachment:
        made[-1]["files"] = [
            discord.File(BytesIO(attachment.data), attachment.name, description=attachment.alt)
        ]
        if attachment.alt:
            made[-1]["embeds"][-1].set_image(url=f"attachment://{attachment.name}")
    return made


def _message(page: Page, campaign: int) -> dict[str, Any]:
    if page.rows:
        return {"embeds": [page.embed], "view": _Buttons(page.rows, campaign)}
    return {"embeds": [page.embed]}


def _as_edit(message: dict[str, Any]) -> dict[str, Any]:
    files = message.pop("files", [])
    return {"content": None, "view": None, "attachments": files} | message


class Delivery:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._thinking: bool | None = None
        """Whether the "thinking…" message is private, while there is one."""

    async def defer(self, private: bool) -> None:
        if not self._interaction.response.is_done():
            await self._interaction.response.defer(
                ephemeral=private, thinking=not self._interaction.message
            )
            if self._interaction.response.type is InteractionResponseType.deferred_channel_message:
                self._thinking = private

    async def send(self, reply: Reply, campaign: int) -> None:
        interaction, response = self._interaction, self._interaction.response
        pressed = interaction.message
        # An edit cannot change who sees a message.
        edit = reply.replaces and pressed is not None and pressed.flags.ephemeral == reply.private
        for message in messages(reply, campaign):
            if not response.is_done():
                if edit:
                    await response.edit_message(**_as_edit(message))
                else:
                    await response.send_message(**message, ephemeral=reply.private)
            elif edit or self._thinking == reply.private:
                await interaction.edit_original_response(**_as_edit(message))
            else:
                if self._thinking is not None:
                    # The first follow-up would take the place of "thinking…", and its privacy too.
                    await interaction.edit_original_response(content="…")
                await interaction.followup.send(**message, ephemeral=reply.private)
                if self._thinking is not None:
                    await interaction.delete_original_response()
            edit, self._thinking = False, None

    async def ask(self, form: Form, campaign: int) -> None:
        modal = discord.ui.Modal(
            title=clip(form.title, 45), custom_id=custom_id(form.action, campaign, form.args)
        )
        style = discord.TextStyle.paragraph if form.limit > 200 else discord.TextStyle.short
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id="text", style=style, default=form.text or None, max_length=form.limit
        )
        modal.add_item(discord.ui.Label(text=clip(form.label, 45), component=box))
        modal.stop()
        await self._interaction.response.send_modal(modal)
