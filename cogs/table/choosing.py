"""Presses on the controls of a choice. The result joins the message that asked, if it can.

A message's *story* is its embed without the questions, which are fields.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from math import ceil

import discord
from cachetools import LRUCache

from cogs.cog import Cog, action
from cogs.components import controls_on
from cogs.host import Host
from cogs.refusals import refusal
from cogs.reply import (
    MENU_ITEMS,
    TOTAL,
    Answer,
    Colour,
    Control,
    Form,
    Json,
    MenuField,
    MenuItem,
    Reply,
    Section,
    TextField,
    pages,
    rows_of,
    size_of,
)
from cogs.table.questions import ACTIONS, FORM, ask, choices_on
from cogs.table.rendering import (
    PHONE_COLUMNS,
    buttons_for,
    event_lines,
    line_for,
    narrate,
    respond,
    side_replies,
    with_reminders,
)
from cogs.table.sheets import redrawn, sheet
from cogs.turn import Turn
from cogs.wording import worded
from rules.core import MAX_WORDS
from rules.engine.choices import Choice
from rules.engine.events import Event
from rules.engine.play import Play
from rules.engine.prompts import Closed, Prompt, choose, option_for, prompt_for, tick
from rules.outcome import Outcome
from rules.table.events import Rolled

IN_SIGHT = timedelta(minutes=5)
"""The bot cannot see the table's chat, so it takes an older message to have scrolled away."""
PHONE_LINES = 21
"""The text of an embed that a phone shows at once, above two rows of buttons."""
_STORY_KEYS = ("title", "description", "color", "footer")


class Choosing(Cog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._stories: LRUCache[int, Json] = LRUCache(256)
        """By message. A press that crosses another player's edit carries the older embed."""

    @action()
    async def choose(self, turn: Turn, origin: str, id: int, key: str) -> Answer:
        if not key.startswith(FORM):
            words = turn.fields.get("text", "").strip() or "".join(turn.picks.get("picked", ()))
            return await self._answer(turn, origin, id, lambda play: choose(play, id, key, words))
        try:
            choice, option = option_for(turn.look(), id, key := key.removeprefix(FORM))
        except Closed as closed:
            return self._too_late(turn, origin, closed)
        title = f"{turn.campaign.characters[choice.pc].name}: {option.label}"
        items = [MenuItem(name, name, hint) for name, hint in option.suggestions[:MENU_ITEMS]]
        fields: list[TextField | MenuField] = [
            MenuField("picked", "Pick one here, or write below", items, fewest=0),
            TextField("text", option.form, MAX_WORDS, required=not items),
        ]
        return Form(title, "choose", (origin, id, key), fields)

    @action()
    async def choose_from(self, turn: Turn, origin: str) -> Answer:
        id, _, key = turn.picked[0].partition(":")
        return await self.choose(turn, origin, int(id), key)

    @action()
    async def choose_several(self, turn: Turn, origin: str, id: int) -> Answer:
        return await self._answer(turn, origin, id, lambda play: tick(play, id, turn.picked))

    async def _answer(
        self, turn: Turn, origin: str, id: int, move: Callable[[Play], None]
    ) -> Answer:
        choice = turn.campaign.choices.get(id)
        try:
            outcome = await turn.play(move)
        except Closed as closed:
            return self._too_late(turn, origin, closed)
        if not (message := turn.interaction.message):
            return respond(turn, outcome)
        if origin == "sheet" and choice and choice.pc in turn.campaign.characters:
            # A sheet with a result added below it would contradict that result.
            if not outcome.events and not outcome.secret:
                return replace(sheet(turn.look(), choice.pc, outcome.prompts), replaces=True)
            return redrawn(turn, outcome, choice.pc)
        if self._can_add_to(turn, message, origin, outcome):
            return self._add_to(turn, message, origin, outcome)
        return [self._tidied(turn, message, origin, outcome.prompts), *respond(turn, outcome)]

    def _too_late(self, turn: Turn, origin: str, closed: Closed) -> Answer:
        refused, message = refusal(closed, turn.fields), turn.interaction.message
        return [self._tidied(turn, message, origin), refused] if message else refused

    def _story(self, message: discord.Message, origin: str) -> Json:
        """Empty if the message only asks, or a moderator has removed its embed."""
        if message.id in self._stories:
            return self._stories[message.id]
        if origin == "ask" or not message.embeds:
            return {}
        return _story_in(message.embeds[-1].to_dict())

    def _in_sight(self, turn: Turn, message: discord.Message) -> bool:
        is_last = self.host.last_posted.get(turn.interaction.channel_id, 0) < message.id
        return is_last and turn.interaction.created_at - message.created_at <= IN_SIGHT

    def _can_add_to(
        self, turn: Turn, message: discord.Message, origin: str, outcome: Outcome
    ) -> bool:
        if outcome.secret != turn.in_private or not self._in_sight(turn, message):
            return False
        if not (story := self._story(message, origin)):
            return origin == "ask"
        if any(isinstance(event, Rolled) for event in outcome.shown):
            return False  # A roll has its own title, colour and odds.
        story = _continued(story, outcome.shown)
        if size_of([story]) > TOTAL // 2:
            return False
        own, _ = _own_and_others(turn.look(), outcome)
        return not (own and outcome.shown) or _fits_a_phone(story, ())

    def _add_to(
        self, turn: Turn, message: discord.Message, origin: str, outcome: Outcome
    ) -> list[Reply]:
        """The message with the result in it, and then any question that needs one of its own."""
        own, others = _own_and_others(turn.look(), outcome)
        still_open, buttons = _left_on(turn, message, outcome.prompts)
        actions = {button.action for button in buttons}
        buttons += [button for button in buttons_for(outcome) if button.action not in actions]
        below = side_replies(turn, outcome)
        if story := self._story(message, origin):
            story = self._stories[message.id] = _continued(story, outcome.shown)
            too_long = not still_open and not _fits_a_phone(story, own)
            if own and outcome.shown and (too_long or _has_ticks(own)):
                below.append(replace(narrate([], own), private=outcome.secret))
                own = []
            reply = _with_questions(story, own + still_open, buttons)
            reply.line, reply.keeps_line = line_for(worded(outcome.shown)), not outcome.shown
        else:
            reply = narrate(outcome.shown, own + still_open, buttons)
            if outcome.shown:
                self._stories[message.id] = _story_in(pages(reply)[0].embed)
        if others and not outcome.secret:
            # An edit notifies nobody.
            below.append(replace(narrate([], others), ping=sorted(outcome.waiting_for)))
        return [replace(reply, private=outcome.secret, replaces=True), *below]

    def _tidied(
        self, turn: Turn, message: discord.Message, origin: str, moved: Sequence[Prompt] = ()
    ) -> Reply:
        """The message as it was, less the choices that are made or are now asked elsewhere."""
        still_open, buttons = _left_on(turn, message, moved)
        if story := self._story(message, origin):
            reply = replace(_with_questions(story, still_open, buttons), keeps_line=True)
        elif still_open:
            reply = narrate([], still_open, buttons)
        else:
            reply = Reply("", "*This choice is closed.*", Colour.ASKING, buttons=buttons)
        return replace(reply, private=turn.in_private, replaces=True)


def _own_and_others(play: Play, outcome: Outcome) -> tuple[list[Prompt], list[Prompt]]:
    """The questions for whoever pressed, and those that other players must be told of."""
    asks_the_gm = any(not prompt.choice.pc for prompt in outcome.prompts)

    def is_for_others(choice: Choice) -> bool:
        if outcome.secret:
            return bool(choice.pc) and not choice.readers
        if choice.pc and asks_the_gm:
            return True
        return any(play[pc].player in outcome.waiting_for for pc in choice.deciders())

    others = [prompt for prompt in outcome.prompts if is_for_others(prompt.choice)]
    return with_reminders([prompt for prompt in outcome.prompts if prompt not in others]), others


def _has_ticks(prompts: Sequence[Prompt]) -> bool:
    """The demo shows a menu's ticks only in a new message, and an unseen tick would be lost."""
    checklists = filter(None, (prompt.question.checklist for prompt in prompts))
    return any(item.ticked for checklist in checklists for item in checklist.items)


def _story_in(embed: Mapping[str, object]) -> Json:
    return {key: value for key, value in embed.items() if key in _STORY_KEYS}


def _continued(story: Json, events: Sequence[Event]) -> Json:
    added = "\n".join(line for words in worded(events) for line in event_lines(words))
    return story | {"description": f"{story.get('description', '')}\n\n{added}".strip()}


def _fits_a_phone(story: Json, prompts: Sequence[Prompt]) -> bool:
    questions = [f"{section.name}\n{section.text}" for section in ask(prompts, "story")]
    lines = "\n".join([story["description"], *questions]).replace("*", "").splitlines()
    return sum(ceil(len(line) / PHONE_COLUMNS) for line in lines) <= PHONE_LINES


def _with_questions(story: Json, prompts: Sequence[Prompt], buttons: Sequence[Control]) -> Reply:
    """One embed: the story so far, and under it the questions."""
    asking = ask(prompts, "story", len(rows_of(buttons)))
    fields = pages(Reply("", sections=asking))[0].embed.get("fields", [])
    controls = [Section("", buttons=section.buttons) for section in asking]
    return Reply("", sections=controls, buttons=buttons, above=[story | {"fields": fields}])


def _left_on(
    turn: Turn, message: discord.Message, moved: Sequence[Prompt]
) -> tuple[list[Prompt], list[Control]]:
    """The questions on a message that still stand, and its other controls."""
    controls, play = controls_on(message), turn.look()
    asked_anew = {prompt.choice.pc for prompt in moved}
    choices = [play.campaign.choices.get(id) for id in choices_on(controls)]
    prompts = [
        prompt_for(play, c) for c in choices if isinstance(c, Choice) and c.pc not in asked_anew
    ]
    return [p for p in prompts if p], [c for c in controls if c.action not in ACTIONS]
