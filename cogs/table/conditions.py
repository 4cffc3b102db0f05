"""/mark, /lock and /clear."""

from typing import cast

from cachetools import LRUCache
from discord.app_commands import Transform

from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.host import Host
from cogs.refusals import refusal
from cogs.reply import Answer, Button, Reply, Style
from cogs.table.options import Pc, Words, acting
from cogs.table.rendering import respond
from cogs.turn import Turn
from rules.core import Refusal
from rules.names import digest
from rules.state.words import STAT_OF
from rules.table.conditions import Verb
from rules.table.declaring import Unavailable, condition_names, declare, declare_instead
from rules.table.levels import CLEAR, STATES


def _conditions(turn: Turn) -> dict[str, str]:
    scope = acting(turn)
    pc = scope.character
    hints = {
        c.value: f"{STAT_OF.get(c, 'every roll')}, {STATES[pc.levels.get(c, CLEAR)]}"
        for c in pc.conditions
    }
    names = condition_names(scope.play, pc.id)
    return {name: hints.get(key, "instead of a Condition") for name, key in names.items()}


ConditionName = Transform[str, Completing(_conditions)]
_WHICH = "Which one. Leave it out to get buttons"
_WHY = "What happened, in your own words"


class Conditions(Cog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._whys: LRUCache[int, str] = LRUCache(1024)
        """The words that came with a refused command, by its interaction."""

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
        return await self._declare(turn, pc, "mark", condition, why, forced)

    @command("Lock a Condition", condition=_WHICH, why=_WHY)
    async def lock(
        self,
        turn: Turn,
        condition: ConditionName | None = None,
        why: Words = "",
        pc: Pc | None = None,
    ) -> Answer:
        return await self._declare(turn, pc, "lock", condition, why)

    @command("Clear a Condition", condition=_WHICH, locked="An effect lets you clear a locked one")
    async def clear(
        self,
        turn: Turn,
        condition: ConditionName | None = None,
        locked: bool = False,
        pc: Pc | None = None,
    ) -> Answer:
        return await self._declare(turn, pc, "unlock" if locked else "clear", condition)

    @action()
    async def instead(
        self, turn: Turn, pc: int, state: str, verb: str, words: int, key: str
    ) -> Answer:
        if words and words not in self._whys:
            raise Refusal("I no longer have your words. Run the command again, with them.")
        why = self._whys.get(words, "")
        outcome = await turn.play(declare_instead, pc, state, cast(Verb, verb), key, why)
        return [Reply("Done", private=True, replaces=True), *respond(turn, outcome)]

    async def _declare(
        self,
        turn: Turn,
        pc: str | None,
        verb: Verb,
        condition: str | None,
        why: str = "",
        forced: bool = False,
    ) -> Answer:
        try:
            return respond(turn, await turn.play(declare, pc, verb, condition, why, forced))
        except Unavailable as refused:
            if words := turn.interaction.id if why else 0:
                self._whys[words] = why
            reply, args = refusal(refused, why), (refused.pc.id, refused.state, verb, words)
            reply.buttons = [
                Button(way.label, "instead", (*args, digest(way.command[1])), Style.OWED)
                for way in refused.ways
                if way.command
            ]
            return reply
