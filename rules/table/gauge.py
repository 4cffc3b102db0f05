"""The one model of a Condition, under any mix of the optional rules.

A Condition is a level from 0 to 3, and each thing that can happen to it is a table from
the levels that it is allowed at to the levels that it leaves.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from textwrap import shorten

from rules.table.character import Ask, Character, Condition

Shift = Mapping[int, int]

CLEAR, MARKED, LOCKED = 0, 1, 3
STATES = ("clear", "marked", "marked", "locked")

ACTIVATE: Shift = {0: 1}
LOCK: Shift = {0: 3, 1: 3, 2: 3}
WORSEN: Shift = {1: 3, 2: 3}

_ALL = tuple(Condition)  # Walking an enum is slow.
_QUESTIONS = {
    Condition.ANGRY: "Where is the anger aimed? Do you hold it in, or let it out?",
    Condition.DISTRACTED: "Which thought keeps nagging at you? How can the others tell?",
    Condition.EXHAUSTED: "What has worn you down? How can the others tell?",
    Condition.FRIGHTENED: "Which dread or memory has hold of you? What is your gut urging?",
    Condition.INSECURE: "What shook your confidence? What do you do about it?",
}
_OUTBURSTS = {
    Condition.ANGRY: "Turn on your friends, or wreck something.",
    Condition.DISTRACTED: "Wander off, or miss something vital.",
    Condition.EXHAUSTED: "Drop where you stand, or give up.",
    Condition.FRIGHTENED: "Hide, or run.",
    Condition.INSECURE: "Overreach, or lash out.",
}


@dataclass(frozen=True, slots=True)
class Scale:
    mark: Shift
    clear: Shift
    unlock: Shift
    suffix: Mapping[int, str]
    """How each level that exists on this scale reads after the Condition's name."""
    dis: bool
    """Whether an active Condition gives DIS, rather than minus its level."""


PLAIN = Scale(ACTIVATE, {1: 0}, {3: 0}, {0: "", 1: "", 3: " (locked)"}, dis=True)
SEVERITY = Scale(
    mark={0: 1, 1: 2, 2: 3},
    clear={1: 0, 2: 1, 3: 2},
    unlock={1: 0, 2: 0, 3: 0},
    suffix={0: "", 1: " 1", 2: " 2", 3: " 3"},
    dis=False,
)


@dataclass(frozen=True, slots=True)
class Gauge:
    scale: Scale
    unnamed: bool

    def name(self, pc: Character, condition: Condition) -> str:
        if not self.unnamed:
            return condition.title()
        if words := pc.words.get(condition):
            short = shorten(words, 40, placeholder="")
            return f"{condition.stat}: {short or words[:40]}{'…' if short != words else ''}"
        return condition.stat.value

    def status(self, pc: Character, condition: Condition) -> str:
        suffix = self.scale.suffix[pc.levels.get(condition, CLEAR)]
        if self.unnamed and suffix[-1:].isdigit():
            suffix = f" (level{suffix})"  # A bare number would run into the player's words.
        return self.name(pc, condition) + suffix

    def burden(self, pc: Character, condition: Condition) -> str:
        cost = "DIS" if self.scale.dis else f"−{pc.levels[condition]}"
        return f"{cost} on {condition.stat}"

    def why(self, pc: Character, condition: Condition) -> str:
        """The player's words, unless the name already says them."""
        words = pc.words.get(condition, "")
        return "" if words in self.name(pc, condition) else words

    def needs_words(self, pc: Character, condition: Condition) -> bool:
        return self.unnamed and condition not in pc.words

    def questions(self, condition: Condition) -> str:
        return "" if self.unnamed else _QUESTIONS[condition]

    def outburst(self, condition: Condition) -> str:
        return "Show how it gets the better of you." if self.unnamed else _OUTBURSTS[condition]

    def adopt(self, pc: Character, unnaming: bool) -> Character:
        """The same PC under these rules, with all that still has a meaning."""
        levels = {
            c: level if level in self.scale.suffix else MARKED for c, level in pc.levels.items()
        }
        words = {c: c.title() for c in levels if unnaming and c not in pc.words}
        # A mark can be passed on only while the level that it was made at exists.
        choices = tuple(
            c
            for c in pc.choices
            if c.kind is not Ask.PASS or (levels == pc.levels and c.count in self.scale.suffix)
        )
        return pc.but(levels=levels, words=pc.words | words, choices=choices)


@cache
def gauge_for(severity: bool, unnamed: bool) -> Gauge:
    return Gauge(SEVERITY if severity else PLAIN, unnamed)


def shiftable(pc: Character, shift: Shift) -> list[Condition]:
    return [condition for condition in _ALL if pc.levels.get(condition, CLEAR) in shift]
