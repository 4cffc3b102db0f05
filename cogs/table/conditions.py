"""/mark, /lock and /clear."""

from discord.app_commands import Transform

from cogs.completion import Completing
from cogs.host import Answer, Cog, action, command, refusal
from cogs.reply import Button, Reply, Style
from cogs.table.options import Pc, Words, acting_pc
from cogs.table.telling import told
from cogs.turn import Turn
from rules.table.character import Ask, Condition
from rules.table.deciding import Unavailable, condition_names, declare, declare_once
from rules.table.gauge import CLEAR, STATES

_WORDS = "Your words: "


def _conditions(turn: Turn) -> dict[str, str]:
    play, pc = turn.look(), acting_pc(turn)
    hints = {c.value: f"{c.stat}, {STATES[play[pc].levels.get(c, CLEAR)]}" for c in Condition}
    return {
        name: hints.get(key, "instead of a Condition")
        for name, key in condition_names(play, pc).items()
    }


ConditionName = Transform[str, Completing(_conditions)]
_WHICH = "Which one. Leave it out to get buttons"
_WHY = "What happened, in your own words"


class Conditions(Cog):
    @command(
        "Mark a Condition",
        condition=_WHICH,
        why=_WHY,
        forced="An item or spell names it, so it locks if it is marked already",
    )
    async def mark(
        self,
        turn: Turn,
        condition: ConditionName | None = None,
        why: Words = "",
        forced: bool = False,
        pc: Pc | None = None,
    ) -> Answer:
        return await _declare(turn, pc, Ask.MARK, condition, why, forced)

    @command("Lock a Condition", condition=_WHICH, why=_WHY)
    async def lock(
        self,
        turn: Turn,
        condition: ConditionName | None = None,
        why: Words = "",
        pc: Pc | None = None,
    ) -> Answer:
        return await _declare(turn, pc, Ask.LOCK, condition, why)

    @command("Clear a Condition", condition=_WHICH, locked="An effect lets you clear a locked one")
    async def clear(
        self,
        turn: Turn,
        condition: ConditionName | None = None,
        locked: bool = False,
        pc: Pc | None = None,
    ) -> Answer:
        return await _declare(turn, pc, Ask.UNLOCK if locked else Ask.CLEAR, condition)

    @action()
    async def instead(self, turn: Turn, pc: int, state: str, kind: str, key: str) -> Answer:
        message = turn.interaction.message
        why = ((message and message.embeds[0].footer.text) or "").removeprefix(_WORDS)
        outcome = await turn.play(declare_once, pc, state, Ask(kind), key, why)
        return [Reply("Done", private=True, replaces=True), told(outcome)]


async def _declare(
    turn: Turn,
    pc: str | None,
    kind: Ask,
    condition: str | None,
    why: str = "",
    forced: bool = False,
) -> Reply:
    try:
        return told(await turn.play(declare, pc, kind, condition, why, forced))
    except Unavailable as refused:
        reply = refusal(refused)
        reply.footer = why and _WORDS + why
        reply.buttons = [
            Button(
                way.label,
                "instead",
                (refused.pc.id, refused.state, kind, way.key),
                Style.OWED,
            )
            for way in refused.ways
        ]
        return reply
