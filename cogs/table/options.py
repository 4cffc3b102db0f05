"""The kinds of option that table commands share."""

from collections.abc import Iterable

from discord.app_commands import Range, Transform

from cogs.completion import Completing
from cogs.turn import Turn
from rules.core import MAX_NAME
from rules.table.character import MAX_AMOUNT, MAX_STAT, MAX_WHY


def acting_pc(turn: Turn) -> int:
    """The PC for whom the command being typed will act."""
    return turn.look().actor_pc(turn.interaction.namespace.pc or None)


def _playable(turn: Turn) -> Iterable[str]:
    actor = turn.actor
    return [name for name, pc in turn.campaign.party.items() if actor.plays(pc)]


Pc = Transform[str, Completing(_playable)]
Who = Transform[str, Completing(lambda turn: turn.campaign.party)]
Name = Range[str, 1, MAX_NAME]
Words = Range[str, 1, MAX_WHY]
Score = Range[int, -MAX_STAT, MAX_STAT]
Amount = Range[int, 0, MAX_AMOUNT]
Positive = Range[int, 1, MAX_AMOUNT]
Sources = Range[int, 0, 9]
