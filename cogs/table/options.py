"""The kinds of option that table commands share."""

from collections.abc import Iterable

from discord.app_commands import Range, Transform

from cogs.completion import Completing
from cogs.turn import Turn
from rules.core import MAX_NAME, MAX_WORDS
from rules.engine.scope import Scope
from rules.state.character import MAX_STAT
from rules.state.creature import MAX_AMOUNT
from rules.table.foes import creatures_known


def acting(turn: Turn) -> Scope:
    """The sheet of the PC for whom the command being typed will act."""
    play = turn.look()
    return Scope(play, play.actor_pc(turn.interaction.namespace.pc or None))


def as_typed(turn: Turn) -> str:
    """The command with its options, in the form that Discord takes when it is pasted."""
    command, options = turn.interaction.command, turn.interaction.namespace
    assert command
    return " ".join([f"/{command.qualified_name}", *(f"{name}:{value}" for name, value in options)])


def _playable(turn: Turn) -> Iterable[str]:
    actor = turn.actor
    return [name for name, pc in turn.campaign.party.items() if actor.plays(pc)]


Pc = Transform[str, Completing(_playable)]
Who = Transform[str, Completing(lambda turn: list(turn.campaign.party))]
Anyone = Transform[str, Completing(lambda turn: list(creatures_known(turn.look())))]
Name = Range[str, 1, MAX_NAME]
Words = Range[str, 1, MAX_WORDS]
Score = Range[int, -MAX_STAT, MAX_STAT]
Amount = Range[int, 0, MAX_AMOUNT]
Positive = Range[int, 1, MAX_AMOUNT]
Sources = Range[int, 0, 9]
