"""/party, and the board that keeps itself current."""

import asyncio
import logging
from dataclasses import replace

import discord

from cogs.cog import Cog, action, command
from cogs.delivery import UNDELIVERED
from cogs.host import Host
from cogs.posting import ARCHIVED, advice
from cogs.reply import Answer, Button, Json, Reply, pages
from cogs.table.party import party
from cogs.turn import Turn
from rules.core import Refusal
from rules.state.campaign import Campaign
from storage.journal import NO_ENTRY

log = logging.getLogger(__name__)

Spot = tuple[int, int]
"""A board's channel and message."""

BOARD_SECONDS = 6
MAX_RETRY_SECONDS = 300
CATCH_UP_SECONDS = 0.05  # Discord takes 50 requests a second, and play needs some.
_STOPPED = {"description": "This board is no longer kept current. `/party` can hang another."}


def _board_embed(campaign: Campaign) -> Json:
    """The first page only. Its footer says if there is more."""
    reply = party(campaign)
    # A page leaves room for the footer that it is made with.
    rest = "Live · /party shows the rest"
    footer = f"Live · {reply.footer}" if reply.footer else "Live"
    first, *more = pages(replace(reply, buttons=(), footer=max(footer, rest, key=len)))
    return first.embed | {
        "footer": {"text": rest if more else footer},
        "timestamp": discord.utils.utcnow().isoformat(),
    }


def _is_temporary(error: Exception) -> bool:
    return not isinstance(error, discord.HTTPException) or error.status >= 429


class Board(Cog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._stale: dict[tuple[int, int], bool] = {}
        """By guild and campaign, the boards that are throttled, and whether each needs an edit."""
        self._stuck: dict[Spot, str] = {}
        """What to tell the table of each board that Discord does not let me edit."""

    @command("Show everyone's HP and Conditions")
    async def party(self, turn: Turn) -> Answer:
        reply = party(turn.campaign)
        if turn.campaign.characters:
            reply.buttons = [*reply.buttons, Button("Keep this current", "hang_board")]
        if turn.campaign.board in self._stuck:
            self.host.notices.pop((turn.guild.id, turn.number), None)
            return [reply, Reply("", self._stuck[turn.campaign.board])]
        return reply

    @action()
    async def hang_board(self, turn: Turn) -> Answer:
        message, actor = turn.interaction.message, turn.actor
        if not any(actor.gm or pc.player == actor.user for pc in turn.campaign.characters.values()):
            raise Refusal("The GM or a player can hang a board. /pc create makes you a PC.")
        if not message or message.flags.suppress_embeds:
            raise Refusal("That message's embeds were removed. Use /party again.")
        spot = message.channel.id, message.id
        try:
            # A reply needs no permissions, so only an edit that changes nothing can tell.
            await self._message(spot).edit(content=message.content)
        except UNDELIVERED as error:
            why = advice(error, self.host, turn.guild.id, spot[0], turn.interaction.channel)
            return Reply("", f"I cannot keep that message current. {why}", private=True)
        await turn.play(lambda play: play.update(board=spot))
        self.host.notices.pop((turn.guild.id, turn.number), None)
        line = "Everyone's HP and Conditions"
        return Reply("", above=[_board_embed(turn.campaign)], replaces=True, line=line)

    @Cog.listener()
    async def on_ready(self) -> None:
        """The bot may have stopped between a change and its edit."""
        for guild, number in await self.host.store.boards():
            if self.host.get_guild(guild):
                self.host.dispatch("campaign_change", guild, number)
                await asyncio.sleep(CATCH_UP_SECONDS)

    @Cog.listener()
    async def on_campaign_change(self, guild: int, number: int) -> None:
        """Edit at once, then gather whatever follows into one edit every few seconds."""
        throttled = (guild, number) in self._stale
        self._stale[guild, number] = True
        if throttled:
            return
        try:
            pause = BOARD_SECONDS
            while self._stale[guild, number]:
                self._stale[guild, number] = False
                again = await self._refresh(guild, number)
                self._stale[guild, number] |= again
                await asyncio.sleep(pause if again else BOARD_SECONDS)
                pause = min(2 * pause, MAX_RETRY_SECONDS) if again else BOARD_SECONDS
        finally:
            del self._stale[guild, number]

    @Cog.listener()
    async def on_board_down(self, spot: Spot) -> None:
        """Says on the old board that it has stopped, since it may be pinned."""
        self._stuck.pop(spot, None)
        pause = BOARD_SECONDS
        while pause < MAX_RETRY_SECONDS:
            try:
                return await self._edit(spot, _STOPPED)
            except UNDELIVERED as error:
                if not _is_temporary(error):
                    return None
            await asyncio.sleep(pause)
            pause *= 2

    def _message(self, spot: Spot) -> discord.PartialMessage:
        return self.host.get_partial_messageable(spot[0]).get_partial_message(spot[1])

    async def _edit(self, spot: Spot, content: Json) -> None:
        message, embed = self._message(spot), discord.Embed.from_dict(content)
        try:
            await message.edit(embed=embed)
        except discord.HTTPException as error:
            if error.code != ARCHIVED:
                raise
            # A post opens an archived thread, unless it is locked.
            await message.channel.send(
                "Opening this thread to update the party board.", silent=True
            )
            await message.edit(embed=embed)

    async def _refresh(self, guild: int, number: int) -> bool:
        """Returns whether to try again."""
        state = await self.host.store.guild(guild)
        campaign = state.campaign(number)
        if not (spot := campaign.board) or number in state.damaged:
            return False
        try:
            await self._edit(spot, _board_embed(campaign))
        except discord.NotFound:
            await self._forget(guild, number, spot)
        except UNDELIVERED as error:
            log.warning("Could not edit the party board of server %d: %s", guild, error)
            if _is_temporary(error):
                return True
            why = advice(error, self.host, guild, spot[0])
            notice = f"The party board has stopped. {why} After that, the next change updates it."
            if spot not in self._stuck:
                self.host.notices[guild, number] = Reply("", notice)
            self._stuck[spot] = notice
            return False
        else:
            if (await self.host.store.guild(guild)).campaign(number).board != spot:
                await self.on_board_down(spot)  # This edit may have overwritten its notice.
        self._stuck.pop(spot, None)
        self.host.notices.pop((guild, number), None)
        return False

    async def _forget(self, guild: int, number: int, spot: Spot) -> None:
        store = self.host.store
        async with store.lock(guild):
            state = await store.load(guild)
            if (campaign := state.campaign(number)).board == spot:
                await store.commit(state, number, campaign.but(board=None), NO_ENTRY)
