"""Clearing Conditions, marked or locked."""

from functools import partial
from typing import ClassVar

from rules.engine.choices import Option, choices_of
from rules.engine.play import Play
from rules.state.words import Condition
from rules.table.conditions import (
    ConditionChoice,
    MarkChoice,
    Verb,
    at_limit,
    condition_options,
    set_level,
)
from rules.table.events import Cleared
from rules.table.levels import Shift, rules_for


def _clear(play: Play, pc: int, shift: Shift, condition: Condition) -> None:
    rules, before = rules_for(play.campaign.settings), play[pc]
    set_level(play, pc, condition, shift[before.levels[condition]])
    eased = condition in play[pc].levels
    label = rules.status(play[pc] if eased else before, condition)
    play.tell(Cleared(pc=play.ref(pc), label=label, eased=eased))


def ways_to_clear(play: Play, pc: int, locked: bool = False) -> list[Option]:
    """Nothing clears while an outburst is owed."""
    if at_limit(play, pc):
        return []
    rules = rules_for(play.campaign.settings)
    verb, shift = ("unlock", rules.unlock) if locked else ("clear", rules.clear)
    return condition_options(play, pc, verb, shift, partial(_clear, play, pc, shift))


class ClearChoice(ConditionChoice):
    verb: ClassVar[Verb] = "clear"

    def waits(self, play: Play) -> bool:
        """The marks that pay for a clear come first."""
        marks = choices_of(play, self.pc, MarkChoice)
        paying = self.about and any(c.about == self.about and c.id < self.id for c in marks)
        return bool(paying) or super().waits(play)

    def ways(self, play: Play) -> list[Option]:
        options = ways_to_clear(play, self.pc, locked=self.verb == "unlock")
        return [option for option in options if self.condition in (None, option.key)]


class UnlockChoice(ClearChoice):
    verb: ClassVar[Verb] = "unlock"

    def heading(self, count: int) -> str:
        return "clear a locked Condition"
