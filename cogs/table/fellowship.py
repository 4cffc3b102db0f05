"""/aid, /comfort, /camp, /downtime and /reveal."""

from discord.app_commands import Range

from cogs.host import Answer, Cog, command
from cogs.reply import Button
from cogs.table.options import Pc, Who
from cogs.table.telling import told
from cogs.turn import Turn
from rules.table.fellowship import aid, comfort
from rules.table.rest import enjoy_downtime, make_camp, reveal


def tick_offer(turn: Turn) -> list[Button]:
    return [Button("GM: world tick", "begin_tick")] if turn.campaign.steadings else []


class Fellowship(Cog):
    @command("Help another PC: ADV on their next roll")
    async def aid(self, turn: Turn, who: Who, pc: Pc | None = None) -> Answer:
        return told(await turn.play(aid, pc, who))

    @command(
        "Comfort or Support another PC, once a session",
        yeses="How many of the three questions are a yes. Leave it out to see them",
    )
    async def comfort(
        self, turn: Turn, who: Who, yeses: Range[int, 0, 3] | None = None, pc: Pc | None = None
    ) -> Answer:
        return told(await turn.play(comfort, pc, who, yeses))

    @command("Make Camp, once a session: everyone heals and clears a Condition")
    async def camp(self, turn: Turn) -> Answer:
        # The button is always there, or it would tell the players whether any Threat is live.
        return told(await turn.play(make_camp), Button("GM: Threats", "show_threats"))

    @command("Enjoy Downtime: spend Treasure on locked Conditions, Depth or XP")
    async def downtime(self, turn: Turn) -> Answer:
        return told(await turn.play(enjoy_downtime), *tick_offer(turn))

    @command("Reveal Your Struggle, and clear a locked Condition")
    async def reveal(self, turn: Turn, pc: Pc | None = None) -> Answer:
        return told(await turn.play(reveal, pc))
