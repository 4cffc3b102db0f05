"""Depth, and Forge a Bond."""

from functools import partial
from typing import ClassVar

from rules.core import Refusal
from rules.engine.actions import reach
from rules.engine.choices import Choice, Option, Question, owe
from rules.engine.content import Entry
from rules.engine.play import Play, on
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.names import digest
from rules.state.character import MAX_ALOOF_DEPTH, MAX_DEPTH, MAX_PARTY
from rules.state.modifier import Few
from rules.table.clearing import ways_to_clear
from rules.table.conditions import with_verb
from rules.table.events import BondForged, DepthChanged, Lost, Picked
from rules.table.growth import gain_xp
from rules.table.holdings import link, lose


def _store_depth(play: Play, pc: int, other: int, depth: int) -> None:
    play.change(pc, depth={k: n for k, n in (play[pc].depth | {other: depth}).items() if n})


def max_depth(play: Play, pc: int, other: int) -> int:
    """The Depth at which this pair Forges a Bond."""
    aloof = any(Scope(play, each).modifiers("aloof") for each in (pc, other))
    return MAX_ALOOF_DEPTH if aloof else MAX_DEPTH


def set_depth(play: Play, pc: int, other: int, depth: int) -> None:
    if depth > (most := max_depth(play, pc, other)):
        raise Refusal(f"Their Depth goes from 0 to {most}.")
    rose = depth > play[pc].depth.get(other, 0)
    _store_depth(play, pc, other, depth)
    play.tell(DepthChanged(pc=play.ref(pc), other=play.ref(other), depth=depth, rose=rose))
    if rose:
        reach(Scope(play, pc, other=other), "depth")
    _forge_if_due(play, pc, other)


@on(Lost)
def _lower_max_depth(play: Play, event: Lost) -> None:
    """An entry that is lost may have been what kept a Bond off."""
    pc = event.pc.id
    for other in play.campaign.characters.keys() - {pc}:
        for one, two in ((pc, other), (other, pc)):
            if play[one].depth.get(two, 0) > max_depth(play, one, two):
                _store_depth(play, one, two, MAX_DEPTH)
        _forge_if_due(play, pc, other)


def _forge_if_due(play: Play, pc: int, other: int) -> None:
    lower = min(play[pc].depth.get(other, 0), play[other].depth.get(pc, 0))
    if lower >= max_depth(play, pc, other):
        _store_depth(play, pc, other, 0)
        _store_depth(play, other, pc, 0)
        play.tell(BondForged(pc=play.ref(pc), other=play.ref(other)))
        owe(play, BondChoice(pc=pc, other=other))


def correct_depth(play: Play, name: str | None, who: str, depth: int) -> None:
    pc, other = play.actor_pc(name), play.named(who)
    if pc == other:
        raise Refusal("Depth is with someone else. Name another PC.")
    set_depth(play, pc, other, depth)


def ways_to_deepen(play: Play, pc: int, only: int = 0) -> list[Option]:
    return [
        Option(
            f"depth {other}",
            f"+1 Depth with {play[other].name}",
            partial(set_depth, play, pc, other, depth + 1),
        )
        for other in play.campaign.living
        if other != pc
        and only in (0, other)
        and (depth := play[pc].depth.get(other, 0)) < max_depth(play, pc, other)
    ]


class DepthChoice(Choice):
    owed: ClassVar = True
    kept: ClassVar = 10

    def question(self, play: Play) -> Question:
        return Question(
            f"{play[self.pc].name}: gain Depth with whom?", ways_to_deepen(play, self.pc)
        )


class BondChoice(Choice):
    """The pair's one choice, which either of them may give."""

    owed: ClassVar = True
    kept: ClassVar = MAX_PARTY

    def deciders(self) -> tuple[int, ...]:
        return self.pc, self.other

    def _shared(self, play: Play) -> dict[int, Entry]:
        entries = Scope(play, self.pc).entries()
        return {
            k: e for k, held, e in entries if e.kind == "bond move" and held.partner == self.other
        }

    def _new_bond(self, play: Play, first: Entry) -> None:
        old, label = self._shared(play), f"the Bond of {first.group} with {play[self.other].name}"
        play.tell(Picked(pc=play.ref(self.pc), label=label))
        for key in old:
            lose(play, self.pc, key)
        link(play, self.pc, self.other, first)
        if advanced := sum(not entry.first for entry in old.values()):
            for pc in self.deciders():
                gain_xp(play, pc, advanced)

    def _talk(self, play: Play) -> None:
        text = "Ask each other what you think, feel or want."
        play.tell(
            Picked(
                pc=play.ref(self.pc),
                label=f"an honest talk with {play[self.other].name}",
                text=text,
            )
        )
        owe(play, HonestyChoice(pc=self.pc, other=self.other))
        owe(play, HonestyChoice(pc=self.other, other=self.pc))

    def question(self, play: Play) -> Question:
        shared = self._shared(play).values()
        bonds = {entry.group for entry in shared}
        moves = Scope(play, self.pc).book.of_kind("bond move")
        options = [
            Option(
                digest(e.key),
                f"Reinforce: {e.name}",
                partial(link, play, self.pc, self.other, e),
                e.text,
                "Reinforce your Bond",
            )
            for e in moves
            if e.group in bonds and e not in shared
        ]
        options += [
            Option(
                digest(e.key),
                e.group or e.name,
                partial(self._new_bond, play, e),
                e.text,
                "A new Bond",
            )
            for e in moves
            if e.first and e.group not in bonds
        ]
        options.append(
            Option("talk", "Talk honestly (XP or a lock each)", partial(self._talk, play))
        )
        heading = f"{play[self.pc].name} and {play[self.other].name}: pick one together"
        return Question(heading, options)


class HonestyChoice(Choice):
    owed: ClassVar = True
    kept: ClassVar = MAX_PARTY

    def question(self, play: Play) -> Question:
        unlock = with_verb(ways_to_clear(play, self.pc, locked=True), "Clear", "Clear a lock")
        options = [Option("xp", "+1 XP for the Bond", partial(gain_xp, play, self.pc)), *unlock]
        return Question(
            f"{play[self.pc].name}: what the talk with {play[self.other].name} gave you", options
        )


def _new_depth(scope: Scope, pc: int, other: int, by: int) -> int | None:
    """The Depth that it would come to, if that is a change."""
    if pc == other or not {pc, other} <= scope.play.campaign.characters.keys():
        return None
    # Depth past the most is lost, so none carries over a Bond that this move has forged.
    forged = (event for event in scope.play.events if isinstance(event, BondForged))
    if any({event.pc.id, event.other.id} == {pc, other} for event in forged):
        return None
    was = scope.play[pc].depth.get(other, 0)
    depth = min(max(was + by, 0), max_depth(scope.play, pc, other))
    return depth if depth != was else None


class Depth(Step):
    """The PC's Depth with the target, or else with their partner or the other PC of the moment."""

    depth: Few

    def _with(self, scope: Scope) -> int:
        return scope.target if scope.target not in (0, scope.pc) else scope.partner or scope.other

    def _move(self, scope: Scope, by: int) -> None:
        if (depth := _new_depth(scope, scope.pc, self._with(scope), by)) is not None:
            set_depth(scope.play, scope.pc, self._with(scope), depth)

    def apply(self, scope: Scope) -> None:
        self._move(scope, self.depth)

    def pay(self, scope: Scope) -> None:
        self._move(scope, -abs(self.depth))

    def obstacle(self, scope: Scope) -> str:
        enough = scope.character.depth.get(self._with(scope), 0) >= abs(self.depth)
        return "" if enough else "it costs more Depth than they have"

    def price(self, scope: Scope) -> str:
        return f"{abs(self.depth)} Depth"

    def useful(self, scope: Scope) -> bool:
        return _new_depth(scope, scope.pc, self._with(scope), self.depth) is not None


class TheirDepth(Step):
    """The target's Depth with the PC."""

    their_depth: Few

    def apply(self, scope: Scope) -> None:
        if (depth := _new_depth(scope, scope.target, scope.pc, self.their_depth)) is not None:
            set_depth(scope.play, scope.target, scope.pc, depth)

    def useful(self, scope: Scope) -> bool:
        return _new_depth(scope, scope.target, scope.pc, self.their_depth) is not None
