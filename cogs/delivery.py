"""Sends replies to Discord, whatever has been said to that interaction already.

Messages go to discord.py's HTTP layer as JSON, and so keep its retries and rate limits. Its
Embed, View and Message objects cost a fifth of a roll, and the bot needs nothing from them.
"""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
import orjson
from discord import Interaction
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

from cogs.reply import LABEL, Attachment, Button, Form, Json, Reply, clip, pages

_ACTION_ROW, _BUTTON, _TEXT_INPUT, _LABEL = 1, 2, 4, 18
_REPLY, _DEFER, _DEFER_EDIT, _EDIT, _FORM = 4, 5, 6, 7, 9
_PRIVATE = {"flags": 64}
_BLANK: Json = {"content": "", "components": [], "attachments": []}
_FOLLOW_UP = "/webhooks/{webhook_id}/{webhook_token}"
_ORIGINAL = f"{_FOLLOW_UP}/messages/@original"


class Message(NamedTuple):
    body: Json
    attachment: Attachment | None = None

    def encoded(self, **more: Any) -> MultipartParameters:
        if not (attached := self.attachment):
            return MultipartParameters(self.body | more, None, None)
        file = discord.File(BytesIO(attached.data), attached.name, description=attached.alt)
        body = self.body | more | {"attachments": [file.to_dict(0)]}
        parts: list[Json] = [
            {"name": "payload_json", "value": orjson.dumps(body).decode()},
            {"name": "files[0]", "value": file.fp, "filename": file.filename},
        ]
        return MultipartParameters(None, parts, [file])


def _custom_id(action: str, campaign: int, args: Sequence[object]) -> str:
    return ":".join([action, str(campaign), *map(str, args)])


def _row(buttons: Sequence[Button], campaign: int) -> Json:
    components = [
        {
            "type": _BUTTON,
            "style": style,
            "label": clip(label, LABEL),
            "custom_id": _custom_id(action, campaign, args),
        }
        for label, action, args, style in buttons
    ]
    return {"type": _ACTION_ROW, "components": components}


def messages(reply: Reply, campaign: int) -> list[Message]:
    """The one or more messages that a reply takes. Only the players it names can be pinged."""
    bodies: list[Json] = [
        {
            "embeds": [page.embed] if page.size or reply.attachment else [],
            "components": [_row(row, campaign) for row in page.rows],
            "allowed_mentions": {"parse": []},
        }
        for page in pages(reply)
    ]
    first, last = bodies[0], bodies[-1]
    if reply.above:
        first["embeds"][:0] = reply.above
    if reply.ping:
        first["content"] = " ".join([f"<@{user}>" for user in reply.ping])
        first["allowed_mentions"]["users"] = list(map(str, reply.ping))
    if reply.attachment and reply.attachment.alt:
        last["embeds"][-1]["image"] = {"url": f"attachment://{reply.attachment.name}"}
    return [Message(body, reply.attachment if body is last else None) for body in bodies]


class Delivery:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._acknowledged = False
        self._thinking: bool | None = None
        """Whether the "thinking…" message is private, while there is one."""

    async def defer(self, private: bool) -> None:
        if self._acknowledged:
            return
        if self._interaction.message:
            await self._acknowledge(_DEFER_EDIT, {})
        else:
            await self._acknowledge(_DEFER, _PRIVATE if private else {})
            self._thinking = private

    async def send(self, reply: Reply, campaign: int) -> None:
        pressed = self._interaction.message
        # An edit cannot change who sees a message.
        edit = reply.replaces and pressed is not None and pressed.flags.ephemeral == reply.private
        privacy = _PRIVATE if reply.private else {}
        if reply.attachment:
            await self.defer(reply.private)
        for body, attachment in messages(reply, campaign):
            if not self._acknowledged:
                await (
                    self._acknowledge(_EDIT, _BLANK | body)
                    if edit
                    else self._acknowledge(_REPLY, body | privacy)
                )
            elif edit or self._thinking == reply.private:
                await self._follow("PATCH", _ORIGINAL, Message(_BLANK | body, attachment))
            elif self._thinking is None:
                await self._follow("POST", _FOLLOW_UP, Message(body | privacy, attachment))
            else:
                # The first follow-up would take the place of "thinking…", and its privacy too.
                await self._follow("PATCH", _ORIGINAL, Message({"content": "…"}))
                await self._follow("POST", _FOLLOW_UP, Message(body | privacy, attachment))
                await self._follow("DELETE", _ORIGINAL)
            edit, self._thinking = False, None

    async def ask(self, form: Form, campaign: int) -> None:
        box = {
            "type": _TEXT_INPUT,
            "custom_id": "text",
            "style": 2 if form.limit > 200 else 1,
            "max_length": form.limit,
        }
        field = {
            "type": _LABEL,
            "label": clip(form.label, 45),
            "component": box | ({"value": form.text} if form.text else {}),
        }
        form_id = _custom_id(form.action, campaign, form.args)
        await self._acknowledge(
            _FORM, {"title": clip(form.title, 45), "custom_id": form_id, "components": [field]}
        )

    async def _acknowledge(self, kind: int, data: Json) -> None:
        interaction = self._interaction
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        payload = {"type": kind, "data": data} if data else {"type": kind}
        await async_context.get().request(route, interaction._session, payload=payload)
        self._acknowledged = True

    async def _follow(self, method: str, path: str, message: Message | None = None) -> None:
        interaction = self._interaction
        route = Route(
            method, path, webhook_id=interaction.application_id, webhook_token=interaction.token
        )
        payload, multipart, files = message.encoded() if message else (None, None, None)
        await async_context.get().request(
            route, interaction._session, payload=payload, multipart=multipart, files=files
        )
