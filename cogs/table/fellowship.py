"""/aid, /comfort, /camp, /downtime and /reveal."""

from discord.app_commands import Range

from cogs.cog import Cog, command
from cogs.reply import Answer, Button, escape
from cogs.table.options import Pc, Who
from cogs.table.rendering import render, respond
from cogs.turn import Turn
from cogs.world.party import downtime_sections
from rules.table.aid import aid
from rules.table.clocks import make_camp
from rules.table.comfort import comfort
from rules.table.downtime import enjoy_downtime
from rules.table.growth import reveal


def tick_offer(turn: Turn) -> list[Button]:
    return [Button("GM: world tick", "begin_tick")] if turn.campaign.steadings else []


class Fellowship(Cog):
    @command("Help another PC: ADV on their next roll")
    async def aid(self, turn: Turn, who: Who, pc: Pc | None = None) -> Answer:
        return respond(turn, await turn.play(aid, pc, who))

    @command(
        "Comfort or Support another PC, once a session",
        yeses="How many of its questions are a yes. Leave it out to see them",
    )
    async def comfort(
        self, turn: Turn, who: Who, yeses: Range[int, 0, 9] | None = None, pc: Pc | None = None
    ) -> Answer:
        return respond(turn, await turn.play(comfort, pc, who, yeses))

    @command("Make Camp, once a session: everyone heals and clears a Condition")
    async def camp(self, turn: Turn) -> Answer:
        # The button is always there, or it would tell the players whether any Threat is live.
        return render(await turn.play(make_camp), Button("GM: Threats", "show_threats"))

    @command("Enjoy Downtime: spend Treasure to carouse, resupply, shop or train")
    async def downtime(self, turn: Turn) -> Answer:
        reply = render(await turn.play(enjoy_downtime), *tick_offer(turn))
        for name, text, _ in downtime_sections(turn):
            reply.body += f"\n\n**{escape(name)}**\n{text}"
        return reply

    @command("Reveal Your Struggle, and clear a locked Condition")
    async def reveal(self, turn: Turn, pc: Pc | None = None) -> Answer:
        return respond(turn, await turn.play(reveal, pc))
