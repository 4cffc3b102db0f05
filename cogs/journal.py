"""/undo and /log."""

from collections.abc import Sequence
from itertools import groupby

import discord

from cogs.cog import Cog, action, command
from cogs.reply import Answer, Button, Colour, Reply, escape
from cogs.table.rendering import render
from cogs.turn import Turn
from cogs.wording import Wording, word, worded
from rules.engine.events import Event
from rules.state.campaign import Campaign
from rules.upkeep import SettingsChanged, Undone
from rules.world.secrets import known_events
from storage.journal import Blocked, Entry

PAGE = 10


@word.register
def _(event: Undone) -> Wording:
    return Wording(f"Undone: {word(event.what).summary}")


@word.register
def _(event: SettingsChanged) -> Wording:
    return Wording("The campaign's settings change")


def _visible(turn: Turn, entry: Entry) -> Sequence[Event]:
    actor = turn.actor
    if actor.gm:
        return entry.events
    return known_events(turn.campaign, [e for e in entry.events if e.is_for(actor.user, gm=False)])


def _author(campaign: Campaign, entry: Entry) -> str:
    """In an embed, Discord shows a mention as a bare id unless it has that user cached."""
    theirs = [pc for pc in campaign.characters.values() if pc.player == entry.user]
    if entry.needs_gm:
        return "the GM"
    if not theirs:
        return "someone with no PC"
    return escape(max(theirs, key=lambda pc: pc.active).name)


def _row(turn: Turn, entry: Entry) -> str:
    summaries = [
        f"{words.summary} (secret)" if secret else words.summary
        for secret, events in groupby(_visible(turn, entry), lambda event: event.secret)
        for words in worded(events)
    ]
    text = escape(". ".join(summaries))
    when = int(discord.utils.snowflake_time(entry.interaction).timestamp())
    row = f"<t:{when}:R> {f'~~{text}~~ (undone)' if entry.undone else text}"
    is_their_own = entry.user in entry.events[0].players and not entry.needs_gm
    return row if is_their_own or not entry.user else f"{row} · by {_author(turn.campaign, entry)}"


def _blocked(turn: Turn, blocked: Blocked) -> Reply:
    def quoted(entry: Entry) -> str:
        events = _visible(turn, entry)
        return f"“{escape(word(events[0]).headline)}”" if events else "something secret"

    text = f"Undoing {quoted(blocked.entry)} would overwrite a later change"
    if not (later := blocked.later):
        text += ", which is not in the log. Put it right by hand, such as with /hp or /pc edit."
    else:
        text += f": {quoted(later)}, by <@{later.user}>. They, or the GM, must undo that first."
    return Reply("", text, Colour.MIXED, private=True)


class Journal(Cog):
    @command(
        "Take back your last change. The GM takes back anyone's",
        player="GM: whose last change, if not the very last",
    )
    async def undo(self, turn: Turn, player: discord.User | None = None) -> Answer:
        actor = turn.actor
        whose = player.id if player else None if actor.gm else actor.user
        if whose != actor.user:
            turn.require_gm()
        try:
            entry, outcome = await turn.undo(whose)
        except Blocked as blocked:
            return _blocked(turn, blocked)
        # A player's secret roll was announced, and so is its undoing. The GM's own was not.
        if outcome.secret and not entry.needs_gm:
            return [render(outcome), Reply("", f"A secret roll is undone by <@{actor.user}>.")]
        return render(outcome)

    @command("See what has happened, the latest first")
    async def log(self, turn: Turn) -> Answer:
        return await self.log_page(turn, 0)

    @action()
    async def log_page(self, turn: Turn, page: int) -> Answer:
        actor = turn.actor
        entries = await turn.journal.latest(PAGE + 1, page * PAGE, None if actor.gm else actor.user)
        buttons = [Button("◀ Later", "log_page", (page - 1,))] if page else []
        if len(entries) > PAGE:
            buttons.append(Button("Earlier ▶", "log_page", (page + 1,)))
        return Reply(
            "The log",
            "\n".join(_row(turn, entry) for entry in entries[:PAGE]) or "Nothing has happened yet.",
            buttons=buttons,
            private=True,
            replaces=True,
            line=f"Page {page + 1}, the latest first",
        )
