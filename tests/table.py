"""People at a simulated table, and what they see."""

import json
import re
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
        """A reply of one sentence has no embed."""
        return self.embeds[0].title if self.embeds else self.line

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
        return [ping for m in self.messages for ping in re.findall(r"(?<!\\)<@\d+>", m.content)]

    @property
    def line(self):
        return self.messages[0].content

    @property
    def form(self):
        """The fields of the form that opened, by key."""
        boxes = [label["component"] for label in self.result.modal["components"]]
        return {box["custom_id"]: box for box in boxes}

    @property
    def form_text(self):
        return next(box for box in self.form.values() if "options" not in box).get("value")


def controls_of(message):
    return [control for row in message.components for control in row.children]


def labels_of(message):
    """Of buttons and of the items of menus."""
    return [
        each.label
        for control in controls_of(message)
        for each in getattr(control, "options", [control])
    ]


def text_of(message):
    """A line that only repeats the title is given once."""
    repeats = any(message.content == embed.title for embed in message.embeds)
    parts = [] if repeats else [message.content]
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
        """A button, or one item of a menu."""
        for message in seen.messages:
            if any(getattr(control, "label", None) == label for control in controls_of(message)):
                click = self.actor.click(message, label=label)
                return await self._act(click, where or self.table.channel, rolling)
        return await self.pick(seen, label, rolling=rolling, where=where)

    async def pick(self, seen, *labels, menu="", rolling=(), where=None):
        """From the first menu that has them all, and has `menu` in its placeholder."""
        for message in seen.messages:
            for control in controls_of(message):
                values = {item.label: item.value for item in getattr(control, "options", ())}
                if values and set(labels) <= set(values) and menu in (control.placeholder or ""):
                    picked = [values[label] for label in labels]
                    select = self.actor.select(message, picked, custom_id=control.custom_id)
                    return await self._act(select, where or self.table.channel, rolling)
        raise AssertionError(f"no {' and '.join(labels)} among {seen.buttons}")

    async def submit(self, seen, text=None, rolling=(), where=None, **fields):
        """`text` goes in the first text field. A menu takes a label or a list of them.

        A field that is left out keeps what the form came with.
        """
        if text is not None:
            typed = [key for key, box in seen.form.items() if "options" not in box]
            fields["text" if "text" in typed else typed[0]] = text
        values = {}
        for key, box in seen.form.items():
            if "options" in box:
                items = {item["label"]: item["value"] for item in box["options"]}
                labels = fields.pop(key, [i["label"] for i in box["options"] if i.get("default")])
                value = [items[each] for each in ([labels] if isinstance(labels, str) else labels)]
            else:
                value = fields.pop(key, box.get("value"))
            if value:
                values[key] = value
        assert not fields, f"the form has only {list(seen.form)}"
        submission = self.actor.submit_modal(seen.result, values)
        return await self._act(submission, where or self.table.channel, rolling)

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
