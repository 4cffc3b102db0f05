"""People at a simulated table, and what they see."""

import json
from itertools import chain, repeat

import discord

from bot import create_bot


class Seen:
    """Everything that one action made appear or change, as it is now."""

    def __init__(self, result, messages):
        self.result, self.messages = result, messages
        self.embeds = [embed for message in messages for embed in message.embeds]

    @property
    def title(self):
        return self.embeds[0].title

    @property
    def text(self):
        return "\n".join(map(text_of, self.messages))

    @property
    def public(self):
        return "\n".join(text_of(m) for m in self.messages if not m.flags.ephemeral)

    @property
    def private(self):
        return all(message.flags.ephemeral for message in self.messages)

    @property
    def buttons(self):
        return [label for message in self.messages for label in labels_of(message)]

    @property
    def pings(self):
        return " ".join(message.content for message in self.messages).split()

    @property
    def form_text(self):
        return self.result.modal["components"][0]["component"].get("value")


def labels_of(message):
    return [button.label for row in message.components for button in row.children]


def text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description]
        parts += chain.from_iterable((field.name, field.value) for field in embed.fields)
        parts.append(embed.footer.text)
    parts += [f"{file.filename} {file.description}" for file in message.attachments]
    return "\n".join(filter(None, [*parts, *labels_of(message)]))


class Person:
    def __init__(self, table, actor):
        self.table, self.actor = table, actor
        self.name, self.mention = actor.name, actor.mention

    async def _act(self, action, channel, rolling=()):
        """`rolling` are the next faces that the dice show. After them, every die is a 4."""
        faces = chain(rolling, repeat(4))
        self.table.env.bot.dice = lambda sides: min(next(faces), sides)
        before = {m.id: text_of(m) for m in channel.history(viewer=self.actor)}
        result = await action
        assert result.acknowledged, "every interaction gets an answer"
        now = channel.history(viewer=self.actor)
        answer = result.response and not result.followups and result.response.id
        return Seen(result, [m for m in now if m.id == answer or before.get(m.id) != text_of(m)])

    async def slash(self, command, /, rolling=(), where=None, **options):
        channel = where or self.table.channel
        return await self._act(self.actor.slash(channel, command, **options), channel, rolling)

    async def press(self, seen, label, rolling=(), where=None):
        message = next((m for m in seen.messages if label in labels_of(m)), None)
        assert message, f"no {label} among {seen.buttons}"
        click = self.actor.click(message, label=label)
        return await self._act(click, where or self.table.channel, rolling)

    async def submit(self, seen, text):
        return await self._act(
            self.actor.submit_modal(seen.result, {"text": text}), self.table.channel
        )

    async def complete(self, command, option, typed="", **filled):
        choices = await self.actor.autocomplete(
            self.table.channel, command, option, typed, **filled
        )
        return [choice["value"] for choice in choices]


class Table:
    def __init__(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        managers = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_guild=True)
        )
        self.gm = self.join("GM", managers)
        self.ash, self.bryn, self.cato = map(self.join, ("Ash", "Bryn", "Cato"))
        self.errors_expected = 0

    def join(self, name, *roles):
        return Person(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    async def restart(self):
        await self.env.restart_bot(create_bot())

    async def export_file(self):
        return await self.read(await self.gm.slash("campaign export"))

    async def read(self, seen):
        with self.env.time_context():
            return await seen.messages[-1].attachments[0].read()

    async def export(self):
        return json.loads(await self.export_file())

    async def pc(self, name):
        return next(pc for pc in (await self.export())["characters"] if pc["name"] == name)

    async def active(self, name):
        return {
            c: state for c, state in (await self.pc(name))["conditions"].items() if state != "clear"
        }

    async def notes(self):
        return (await self.read(await self.gm.slash("steading export"))).decode()

    async def map_out(self, notes):
        preview = await self.gm.slash("steading import", file=("notes.txt", notes.encode()))
        return await self.gm.press(preview, "Import")
