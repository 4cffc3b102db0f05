"""The one model of a Condition, under any mix of the optional rules.

A Condition is a level from 0 to 3, and each thing that can happen to it is a table from
the levels that it is allowed at to the levels that it leaves.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from textwrap import shorten

from rules.state.character import Character
from rules.state.table import Settings
from rules.state.words import STAT_OF, Condition

Shift = Mapping[int, int]

CLEAR, LOCKED = 0, 3
STATES = ("clear", "marked", "marked", "locked")

ACTIVATE: Shift = {0: 1}
LOCK: Shift = {0: 3, 1: 3, 2: 3}
WORSEN: Shift = {1: 3, 2: 3}

OUTBURSTS = {
    Condition.ANGRY: "Turn on your friends, or wreck something.",
    Condition.DISTRACTED: "Wander off, or miss something vital.",
    Condition.EXHAUSTED: "Drop where you stand, or give up.",
    Condition.FRIGHTENED: "Hide, or run.",
    Condition.INSECURE: "Overreach, or lash out.",
}
ANY_OUTBURST = "Show how it gets the better of you."


@dataclass(frozen=True, slots=True)
class ConditionRules:
    mark: Shift
    clear: Shift
    unlock: Shift
    suffix: Mapping[int, str]
    """How each level that exists under these rules reads after the Condition's name."""
    gives_dis: bool
    """Whether an active Condition gives DIS, rather than minus its level."""
    unnamed: bool = False

    def name(self, pc: Character, condition: Condition) -> str:
        if condition is Condition.SIXTH:
            return pc.sixth
        if not self.unnamed:
            return condition.title()
        if words := pc.words.get(condition):
            short = shorten(words, 40, placeholder="")
            return f"{STAT_OF[condition]}: {short or words[:40]}{'…' if short != words else ''}"
        return STAT_OF[condition].value

    def status(self, pc: Character, condition: Condition) -> str:
        suffix = self.suffix[pc.levels.get(condition, CLEAR)]
        if self.unnamed and suffix[-1:].isdigit():
            suffix = f" (level{suffix})"  # A bare number would run into the player's words.
        return self.name(pc, condition) + suffix

    def why(self, pc: Character, condition: Condition) -> str:
        """The player's words, unless the name already says them."""
        words = pc.words.get(condition, "")
        return "" if words in self.name(pc, condition) else words

    def needs_words(self, pc: Character, condition: Condition) -> bool:
        return self.unnamed and condition is not Condition.SIXTH and condition not in pc.words


_STANDARD = ConditionRules(
    mark=ACTIVATE,
    clear={1: 0},
    unlock={3: 0},
    suffix={0: "", 1: "", 3: " (locked)"},
    gives_dis=True,
)
_SEVERITY = ConditionRules(
    mark={0: 1, 1: 2, 2: 3},
    clear={1: 0, 2: 1, 3: 2},
    unlock={1: 0, 2: 0, 3: 0},
    suffix={0: "", 1: " 1", 2: " 2", 3: " 3"},
    gives_dis=False,
)
_RULES = {
    (severity, unnamed): replace(_SEVERITY if severity else _STANDARD, unnamed=unnamed)
    for severity in (False, True)
    for unnamed in (False, True)
}


def rules_for(settings: Settings) -> ConditionRules:
    return _RULES[settings.severity, settings.unnamed]


def shiftable(pc: Character, shift: Shift) -> list[Condition]:
    return [condition for condition in pc.conditions if pc.levels.get(condition, CLEAR) in shift]
