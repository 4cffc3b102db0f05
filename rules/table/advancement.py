"""The Advancement that each level brings, and the boxes that limit them."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar, NamedTuple

from rules.core import Refusal
from rules.engine.choices import Choice, Option, Question, ask_again, choices_of, owe, withdraw
from rules.engine.content import CharacterClass, Entry
from rules.engine.play import Play, on
from rules.engine.scope import Scope
from rules.names import digest, fold, signed
from rules.state.character import Advancement, Box, Character, Key
from rules.state.words import Stat
from rules.table.creation import (
    become,
    class_of,
    gain_held,
    spread_text,
    spreads_of,
    swap_starting_move,
)
from rules.table.death import require_alive
from rules.table.events import Levelled, PcEvent
from rules.table.growth import LEVELS_WITH_HP, StruggleChoice, reveal, struggles_of
from rules.table.holdings import lose
from rules.table.party import act_for


class Boxes(NamedTuple):
    label: str
    from_level: dict[int, int]
    """How many open at each level."""


BOXES: dict[Box, Boxes] = {
    "stat": Boxes("+1 to a stat, up to +2", {2: 2, 5: 1}),
    "great stat": Boxes("+1 to a stat, up to +3", {10: 1}),
    "path": Boxes("A Path of your class", {2: 1, 5: 1}),
    "move": Boxes("A Path move", {2: 4, 5: 8, 10: 4}),
    "other path": Boxes("A Path of another class", {5: 1, 10: 1}),
    "struggle": Boxes("A Struggle", {2: 1}),
    "magic item": Boxes("A magic item", {5: 1}),
    "artifact": Boxes("An Artifact", {10: 1}),
}
_STAT_CAPS = {"stat": 2, "great stat": 3}
_CHANGE = "Another class"
_NOTED = "Already on my sheet"
_CHANGE_HINT = "You swap your stats, max HP and starting move, and pick your Advancements anew."
_UNLISTED = f"For one that is not listed, use /item add, and then “{_NOTED}”."
_HINTS: dict[Box | None, str] = {
    "other path": "If it is another PC's, or their class's, ask their player first.",
    "magic item": _UNLISTED,
    "artifact": _UNLISTED,
    "class": _CHANGE_HINT,
}


class Advanced(PcEvent):
    level: int
    what: str


def ticked(pc: Character) -> dict[int, Advancement]:
    """The Advancements that fill a box. A Struggle frees its box when it is gone."""
    return {
        level: each
        for level, each in pc.advancements.items()
        if each.box != "class" and (each.box != "struggle" or each.held in pc.held)
    }


def boxes_at(pc: Character, level: int) -> dict[Box, tuple[int, int]]:
    """How many of each kind are ticked, and how many there are."""
    taken = [each.box for each in ticked(pc).values()]
    counts = {
        box: sum(count for opens, count in boxes.from_level.items() if opens <= level)
        for box, boxes in BOXES.items()
    }
    return {box: (taken.count(box), count) for box, count in counts.items() if count}


def levels_owed(pc: Character) -> list[int]:
    """The levels whose Advancement is yet to be taken, for as long as there are boxes."""
    owed = [level for level in range(2, pc.level + 1) if level not in pc.advancements]
    if not owed or pc.dead:
        return []
    return owed[: sum(max(0, most - taken) for taken, most in boxes_at(pc, pc.level).values())]


def _open_boxes(pc: Character, level: int) -> dict[Box, int]:
    """How many of each are left. After a change of class, those of the change's level are open."""
    changed = [at for at, each in pc.advancements.items() if each.box == "class"]
    boxes = boxes_at(pc, max([level, *changed]))
    return {box: most - taken for box, (taken, most) in boxes.items() if most > taken}


@on(Levelled)
def _offer(play: Play, event: Levelled) -> None:
    _ask(play, event.pc.id)


def _ask(play: Play, pc: int) -> None:
    withdraw(play, *choices_of(play, pc, AdvancementChoice))
    if levels_owed(play[pc]):
        owe(play, AdvancementChoice(pc=pc, about="an Advancement"))


def catch_up(play: Play, pc: int) -> None:
    """For levels that were typed, or were reached before the bot kept Advancements."""
    act_for(play, pc)
    require_alive(play, pc)
    if not levels_owed(play[pc]):
        raise Refusal(f"{play[pc].name} has taken every Advancement so far.")
    _ask(play, pc)


def _entries_for(scope: Scope, box: Box) -> list[Entry]:
    book, held = scope.book, [entry for _, _, entry in scope.entries()]
    keys = {entry.key for entry in held}
    paths = {entry.group for entry in held if entry.kind == "path move"}
    known = class_of(scope)
    own = set(map(fold, known.paths if known else ()))
    match box:
        case "move":
            return [e for e in book.of_kind("path move") if e.group in paths and e.key not in keys]
        case "path" | "other path":
            firsts = [e for e in book.of_kind("path move") if e.first and e.group not in paths]
            return [e for e in firsts if (fold(e.group or "") in own) == (box == "path")]
        case "struggle" if struggles_of(scope.play, scope.pc):
            return []
    # An item that links two PCs needs the other's consent, which /effect add asks for.
    return [e for e in book.of_kind(box) if not e.is_shared]


def _label(scope: Scope, box: Box, entry: Entry) -> str:
    if box == "move":
        return f"{entry.name} ({entry.group})"
    group = entry.group or entry.name
    if box == "other path":
        classes = scope.book.classes.values()
        whose = [each.name for each in classes if fold(group) in map(fold, each.paths)]
        return f"{group} ({whose[0]})" if whose else group
    return group if box == "path" else entry.name


class AdvancementChoice(Choice):
    """The kind first, and then which one. A PC has one of these, however many levels are owed."""

    rank: ClassVar = 7

    box: Box | None = None
    calling: Key = ""
    """The class that they are changing to."""
    noting: bool = False
    """They have it already, and only the box is to be ticked."""

    def question(self, play: Play) -> Question:
        scope, pc = Scope(play, self.pc), play[self.pc]
        if not (owed := levels_owed(pc)):
            return Question("", [])
        level, boxes = owed[0], _open_boxes(pc, owed[0])
        fresh = self.but(box=None, calling="", noting=False)
        if self.noting:
            heading, options = "which box does it fill?", self._notes(scope, level, boxes)
        elif known := scope.book.classes.get(self.calling):
            heading, options = f"stats as a {known.name}", self._spreads(play, level, known)
        elif self.box == "class":
            heading, options = "which class?", self._callings(scope)
        elif self.box and self.box in boxes:
            heading, options = BOXES[self.box].label, self._answers(scope, level, self.box)
        else:
            more = f" {len(owed) - 1} more to come." if owed[1:] else ""
            return Question(
                f"{pc.name}: an Advancement for level {level}",
                fresh._kinds(scope, level, boxes),
                f"Now, or whenever you like from /sheet.{more}",
            )
        back = Option("back", "Back", partial(ask_again, play, fresh), declines=True)
        return Question(f"{pc.name}: {heading}", [*options, back], _HINTS.get(self.box, ""))

    def _kinds(self, scope: Scope, level: int, boxes: dict[Box, int]) -> list[Option]:
        kinds = [
            (box, BOXES[box].label, self.but(box=box), f"Boxes left: {left}")
            for box, left in boxes.items()
            if self._answers(scope, level, box)
        ]
        return [
            Option(key, label, partial(ask_again, scope.play, then), hint, "Pick an Advancement")
            for key, label, then, hint in [
                *kinds,
                ("class", _CHANGE, self.but(box="class"), _CHANGE_HINT),
                ("noted", _NOTED, self.but(noting=True), "Tick a box, and change nothing else"),
            ]
        ]

    def _answers(self, scope: Scope, level: int, box: Box) -> list[Option]:
        play, stats = scope.play, scope.character.stats
        if box in _STAT_CAPS:
            return [
                Option(
                    f"{box} {stat}",
                    f"{stat} {signed(now)} → {signed(now + 1)}",
                    partial(self._raise, play, level, box, stat),
                )
                for stat in Stat
                if (now := stats.get(stat, 0)) < _STAT_CAPS[box]
            ]
        return [
            Option(
                digest(entry.key),
                _label(scope, box, entry),
                partial(self._gain, play, level, box, entry),
                entry.text,
                BOXES[box].label,
            )
            for entry in _entries_for(scope, box)
        ]

    def _notes(self, scope: Scope, level: int, boxes: Iterable[Box]) -> list[Option]:
        struggle = next(iter(struggles_of(scope.play, self.pc)), 0)
        return [
            Option(
                f"noted {box}",
                BOXES[box].label,
                partial(
                    self._tick,
                    scope.play,
                    level,
                    box,
                    f"{BOXES[box].label} (already on the sheet)",
                    struggle if box == "struggle" else 0,
                ),
                menu="Tick a box",
            )
            for box in boxes
            if struggle or box != "struggle"
        ]

    def _callings(self, scope: Scope) -> list[Option]:
        return [
            Option(
                digest(f"class {key}"),
                known.name,
                partial(ask_again, scope.play, self.but(calling=key)),
                known.text,
                "Pick a class",
            )
            for key, known in scope.book.classes.items()
            if known is not class_of(scope)
        ]

    def _spreads(self, play: Play, level: int, known: CharacterClass) -> list[Option]:
        return [
            Option(
                digest(f"{known.key} {key}"),
                spread_text(stats),
                partial(_change_class, play, self.pc, level, known, stats),
                menu=f"Become a {known.name} with…",
            )
            for key, stats in spreads_of(known).items()
        ]

    def _tick(self, play: Play, level: int, box: Box, what: str, held: int = 0) -> None:
        play.tell(Advanced(pc=play.ref(self.pc), level=level, what=what))
        _record(play, self.pc, level, Advancement(box=box, held=held))
        _ask(play, self.pc)

    def _raise(self, play: Play, level: int, box: Box, stat: Stat) -> None:
        stats = play[self.pc].stats | {stat: play[self.pc].stats.get(stat, 0) + 1}
        play.change(self.pc, stats=stats)
        self._tick(play, level, box, f"{stat} is now {signed(stats[stat])}")

    def _gain(self, play: Play, level: int, box: Box, entry: Entry) -> None:
        self._tick(play, level, box, f"the {entry.group} Path" if entry.first else entry.name)
        _record(play, self.pc, level, Advancement(box=box, held=gain_held(play, self.pc, entry)))
        if box == "struggle":
            withdraw(play, *choices_of(play, self.pc, StruggleChoice))
            reveal(play, play[self.pc].name)


def _record(play: Play, pc: int, level: int, advancement: Advancement) -> None:
    play.change(pc, advancements=play[pc].advancements | {level: advancement})


def _change_class(
    play: Play, pc: int, level: int, known: CharacterClass, stats: dict[Stat, int]
) -> None:
    scope, was = Scope(play, pc), play[pc]
    anew = ticked(was)
    kept = {at: each for at, each in was.advancements.items() if at not in anew}
    play.change(pc, advancements=kept, unfinished=(), kit=())
    _record(play, pc, level, Advancement(box="class"))
    become(play, pc, known, stats, known.hp + min(was.level - 1, LEVELS_WITH_HP))
    for each in reversed(anew.values()):
        lose(play, pc, each.held)
    swap_starting_move(scope)
    _ask(play, pc)
