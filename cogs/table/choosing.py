"""Presses on the buttons of a choice. The result joins the message that asked, if it can."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

import discord
from cachetools import LRUCache

from cogs.host import Answer, Cog, Host, action, refusal
from cogs.reply import TOTAL, Button, Colour, Form, Json, Reply, Section, Style, pages, size_of
from cogs.table.rolling import with_notice
from cogs.table.sheets import sheet
from cogs.table.telling import asked, narrate, told
from cogs.turn import Turn
from rules.outcome import Outcome
from rules.table.character import MAX_WHY
from rules.table.deciding import Prompt, Settled, choose, option_for, prompts

IN_SIGHT = timedelta(minutes=5)
"""A result added to an older message would go unseen."""
MAX_EMBEDS = 6

_CHOICE_ACTIONS = ("choose", "describe")


def _buttons_on(message: discord.Message) -> list[Button]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    found = []
    for button in (child for row in rows for child in row.children):
        if isinstance(button, discord.Button) and button.custom_id:
            name, _, *args = button.custom_id.split(":")
            found.append(Button(button.label or "", name, tuple(args), Style(button.style.value)))
    return found


def _story_in(embeds: Iterable[Mapping[str, Any]]) -> list[Json]:
    """What the embeds tell, without what they ask."""
    return [
        {key: embed[key] for key in ("title", "description", "color", "footer") if key in embed}
        for embed in embeds
        if embed.get("color") != Colour.ASKING and ("title" in embed or "description" in embed)
    ]


class Choosing(Cog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        # Two players may press before either has seen the other's result.
        self._story_of: LRUCache[int, list[Json]] = LRUCache(256)

    @action()
    async def describe(self, turn: Turn, pc: int, serial: int, kind: str, key: str) -> Answer:
        try:
            _, option = option_for(turn.look(), pc, serial, kind, key)
        except Settled as settled:
            return self._too_late(turn, settled)
        return Form(
            turn.campaign.characters[pc].name,
            option.form,
            "choose",
            (pc, serial, kind, key),
            MAX_WHY,
        )

    @action()
    async def choose(self, turn: Turn, pc: int, serial: int, kind: str, key: str) -> Answer:
        try:
            outcome = await turn.play(choose, pc, serial, kind, key, turn.typed)
        except Settled as settled:
            return self._too_late(turn, settled)
        if not (message := turn.interaction.message):
            return told(outcome)
        if (
            message.embeds[0].colour == discord.Colour(Colour.SHEET)
            and pc in turn.campaign.characters
        ):
            # A sheet with a result added below it would contradict that result.
            redrawn = sheet(turn.look(), turn.campaign.characters[pc], outcome.prompts)
            return [replace(redrawn, replaces=True), told(outcome)]
        if not (joined := self._joined(turn, message, outcome)):
            tidied = self._tidied(turn, message, outcome.prompts)
            return with_notice(turn, outcome, tidied, told(outcome))
        if not outcome.waiting_for:
            return with_notice(turn, outcome, joined)
        # An edit mentions nobody, so whoever is now waited for is asked in a message of their own.
        asking = narrate([], outcome.prompts)
        asking.ping = sorted(outcome.waiting_for)
        return [joined, asking]

    def _too_late(self, turn: Turn, settled: Settled) -> Answer:
        message = turn.interaction.message
        return [self._tidied(turn, message), refusal(settled)] if message else refusal(settled)

    def _story(self, message: discord.Message) -> list[Json]:
        if message.id not in self._story_of:
            self._story_of[message.id] = _story_in(embed.to_dict() for embed in message.embeds)
        return self._story_of[message.id]

    def _joined(self, turn: Turn, message: discord.Message, outcome: Outcome) -> Reply | None:
        age = turn.interaction.created_at - message.created_at
        if outcome.secret != turn.in_private or age > IN_SIGHT:
            return None
        still_open, others = _left_on(turn, message, outcome.prompts)
        reply = narrate(
            outcome.shown, ([] if outcome.waiting_for else outcome.prompts) + still_open
        )
        reply.buttons, reply.private, reply.replaces = others, outcome.secret, True
        reply.above = story = self._story(message)
        page, *overflow = pages(reply)
        if overflow or len(story) >= MAX_EMBEDS or page.size + size_of(story) > TOTAL:
            return None
        if outcome.shown:
            self._story_of[message.id] = story + _story_in([page.embed])
        return reply

    def _tidied(self, turn: Turn, message: discord.Message, moved: Sequence[Prompt] = ()) -> Reply:
        """The message as it was, less the choices that are made or are now asked elsewhere."""
        still_open, others = _left_on(turn, message, moved)
        story = self._story(message)
        reply = (
            narrate([], still_open)
            if still_open
            else Reply("", "" if story else "*This choice has been made.*", Colour.ASKING)
        )
        if pages(reply)[0].size + size_of(story) > TOTAL:
            reply = Reply("", sections=[Section("", buttons=s.buttons) for s in asked(still_open)])
        return replace(reply, above=story, buttons=others, private=turn.in_private, replaces=True)


def _left_on(
    turn: Turn, message: discord.Message, moved: Sequence[Prompt]
) -> tuple[list[Prompt], list[Button]]:
    """The choices on a message that are still open, and its other buttons."""
    buttons = _buttons_on(message)
    shown = {b.args[:3] for b in buttons if b.action in _CHOICE_ACTIONS}
    taken = {(prompt.pc.id, prompt.choice.id) for prompt in moved}
    choices = [
        (pc.id, choice)
        for pc in turn.campaign.characters.values()
        for choice in pc.choices
        if (str(pc.id), str(choice.id), choice.kind) in shown and (pc.id, choice.id) not in taken
    ]
    return prompts(turn.look(), choices), [b for b in buttons if b.action not in _CHOICE_ACTIONS]
