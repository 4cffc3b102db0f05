"""/sheet and /party, and the board that keeps itself current."""

import asyncio
import logging
from collections.abc import Sequence

import discord

from cogs.host import Answer, Cog, Host, action, command
from cogs.reply import Button, Colour, Json, Reply, escape, pages
from cogs.table.options import Who
from cogs.table.telling import asked, signed
from cogs.turn import Turn
from rules.campaign import Campaign
from rules.core import Refusal
from rules.play import Play
from rules.table.body import XP_PER_LEVEL
from rules.table.character import OWED, Ask, Character, Condition, Stat
from rules.table.deciding import Prompt, prompts
from rules.table.gauge import CLEAR
from rules.table.traits import armor, effects_of, track_value
from storage.store import Record

log = logging.getLogger(__name__)

BOARD_SECONDS = 6
_GLYPHS = ("○", "◐", "◐", "●")
_FLEETING = (
    Ask.COST,
    Ask.WOUND,
    Ask.AID_COST,
    Ask.DAMAGE,
    Ask.STAT,
    Ask.YESES,
    Ask.OPENING,
    Ask.REVEAL,
)


def _health(pc: Character) -> str:
    state = (
        " (dead)"
        if pc.dead
        else " (Helpless)"
        if pc.helpless
        else " (Bloodied)"
        if pc.bloodied
        else ""
    )
    return f"HP {pc.hp}/{pc.max_hp}{state}"


def _condition(campaign: Campaign, pc: Character, condition: Condition) -> str:
    gauge, level = campaign.gauge, pc.levels.get(condition, CLEAR)
    name = escape(gauge.status(pc, condition))
    if not level:
        return f"{_GLYPHS[level]} {name}"
    why = escape(gauge.why(pc, condition))
    return f"{_GLYPHS[level]} **{name}** · {gauge.burden(pc, condition)}{why and f' · *{why}*'}"


def sheet(play: Play, pc: Character, asked_elsewhere: Sequence[Prompt] = ()) -> Reply:
    campaign = play.campaign
    lines = [
        " · ".join(f"{stat} **{signed(pc.stats.get(stat, 0))}**" for stat in Stat),
        f"{_health(pc)} · Armor {armor(campaign, pc)[0]} · Damage {escape(pc.damage)}",
        f"XP {pc.xp}/{XP_PER_LEVEL} · Treasure {pc.treasure}",
        "",
        *(_condition(campaign, pc, condition) for condition in Condition),
        "",
    ]
    if pc.depth:
        lines.append(
            "**Depth:** " + escape(", ".join(f"{play[k].name} {n}" for k, n in pc.depth.items()))
        )
    if waiting := [f"{play[helper].name}'s Aid" for helper in pc.helpers] + list(pc.boosts):
        lines.append(f"**ADV on the next roll:** {escape(', '.join(waiting))}")
    for effect in effects_of(campaign, pc):
        facts = [
            f"{track.name} {track_value(pc, effect, track)}/{track.max}" for track in effect.tracks
        ]
        if partner := pc.effects[effect.key].partner:
            facts.append(f"with {play[partner].name}")
        lines.append(
            " · ".join(
                [f"**{escape(effect.name)}**", *map(escape, filter(None, [*facts, effect.text]))]
            )
        )
    choices = pc.due()[:1] + [
        c for c in pc.choices if c.kind not in _FLEETING and c.kind not in OWED
    ]
    taken = {prompt.choice.id for prompt in asked_elsewhere if prompt.pc.id == pc.id}
    title = f"{pc.name}, level {pc.level} {pc.calling}".strip()
    footer = f"Scene: {campaign.scene}" if pc.effects else ""
    return Reply(
        title,
        "\n".join(lines).strip(),
        Colour.SHEET,
        asked(prompts(play, [(pc.id, c) for c in choices if c.id not in taken])),
        footer=footer,
    )


def party(campaign: Campaign) -> Reply:
    lines = []
    for pc in campaign.characters.values():
        active = [
            f"{_GLYPHS[level]}\xa0{campaign.gauge.status(pc, c)}"
            for c in Condition
            if (level := pc.levels.get(c))
        ]
        waiting = " · *has a choice to make*" if pc.choices and pc.due() else ""
        lines.append(
            f"**{escape(pc.name)}** · "
            f"{_health(pc)}{waiting}\n{escape('  '.join(active)) or 'All clear'}"
        )
    camp = "camp made" if campaign.session.camped else "no camp yet"
    footer = f"Session {campaign.session.number} · {camp} · {campaign.scene}"
    return Reply(
        "The party", "\n\n".join(lines) or "Nobody yet. `/pc create` makes a PC.", footer=footer
    )


def _board(campaign: Campaign) -> Json:
    """One message has to do, so it says if there is more."""
    first, *more = pages(reply := party(campaign))
    footer = "/party shows the rest" if more else f"Live · {reply.footer}"
    return first.embed | {
        "footer": {"text": footer},
        "timestamp": discord.utils.utcnow().isoformat(),
    }


def _hang_board(play: Play, channel: int, message: int) -> None:
    if not play.actor.gm:
        play.actor_pc(None)
    play.acting.clear()
    play.update(board=(channel, message))


class Sheets(Cog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._stale: dict[tuple[int, int], bool] = {}
        """Boards that were edited just now, and whether they have fallen behind since."""

    @command("Show a character sheet, with any choices still open", pc="Whose, if not your own")
    async def sheet(self, turn: Turn, pc: Who | None = None) -> Answer:
        play = turn.look()
        return sheet(play, play[play.named(pc) if pc else play.actor_pc(None)])

    @command("Show everyone's HP and Conditions")
    async def party(self, turn: Turn) -> Answer:
        reply = party(turn.campaign)
        reply.buttons = (
            [Button("Keep this current", "hang_board")] if turn.campaign.characters else []
        )
        return reply

    @action()
    async def hang_board(self, turn: Turn) -> Answer:
        message = turn.interaction.message
        if not (message and turn.interaction.app_permissions.view_channel):
            raise Refusal("I need the View Channel permission here to keep a message current.")
        await turn.play(_hang_board, message.channel.id, message.id)
        return Reply("", above=[_board(turn.campaign)], replaces=True)

    @Cog.listener()
    async def on_campaign_change(self, guild: int, number: int) -> None:
        """Edit at once, then gather whatever follows into one edit every few seconds."""
        resting = (guild, number) in self._stale
        self._stale[guild, number] = True
        if resting:
            return
        try:
            while self._stale[guild, number]:
                self._stale[guild, number] = False
                await self._refresh(guild, number)
                await asyncio.sleep(BOARD_SECONDS)
        finally:
            del self._stale[guild, number]

    async def _refresh(self, guild: int, number: int) -> None:
        store = self.host.store
        campaign = (await store.guild(guild)).campaign(number)
        if not (board := campaign.board):
            return
        try:
            message = self.host.get_partial_messageable(board[0]).get_partial_message(board[1])
            await message.edit(embed=discord.Embed.from_dict(_board(campaign)))
        except discord.NotFound:
            async with store.lock(guild):
                state = await store.load(guild)
                if (campaign := state.campaign(number)).board == board:
                    await store.commit(state, number, campaign.but(board=None), Record(0, 0))
        except discord.HTTPException as error:
            log.warning("Could not edit a party board: %s", error)
