"""/roll, and the one question before the dice. `throwing` and `amending` have the later stages."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar

from rules.core import Name, Refusal
from rules.engine.choices import (
    Checklist,
    ChecklistItem,
    Choice,
    Option,
    Question,
    ask_again,
    owe,
)
from rules.engine.play import Play
from rules.engine.roll import Roll
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.names import digest, find
from rules.state.modifier import naming
from rules.state.words import Clock
from rules.table.death import require_able
from rules.table.events import Stopped
from rules.table.foes import target_named
from rules.table.gathering import Way, for_roll, moves_of, things_to_ask, ways_to_roll
from rules.table.throwing import beyond_casting_stat, check_move, throw_roll

NOTHING = "Nothing"
"""What `using` takes to roll with no question asked."""


def weapons_of(scope: Scope) -> dict[str, int]:
    armed = {
        held.name: key
        for key, held, entry in scope.entries()
        if entry.weapon or any(modifier.weapon for modifier in entry.modifiers)
    }
    return armed | {f"Own damage ({scope.character.damage})": 0}


def things_to_use(scope: Scope) -> dict[str, str]:
    """Everything on the sheet that applies only when the fiction says so, and where it is from."""
    modifiers = scope.sheet.modifiers + scope.passing_modifiers()
    asks = {modifier.ask: name for _, name, modifier, _ in modifiers if modifier.ask}
    actions = [(a.name, e.name) for _, _, e in scope.entries() for a in e.actions if "roll" in a.at]
    return asks | dict(actions) | {NOTHING: "roll with no question"}


def roll(
    play: Play,
    name: str | None,
    typed: Roll,
    target: str | None = None,
    weapon: str | None = None,
    using: str | None = None,
) -> None:
    scope = Scope(play, play.actor_pc(name))
    if typed.move:
        advice = "Pick one from the list, or leave move out."
        typed = typed.but(move=find(typed.move, moves_of(scope), "move", advice)[1].key)
    if target:
        typed = typed.but(target=target_named(play, target))
        # Such as Sense Motive, which goes differently between PCs.
        if typed.move and typed.target in play.campaign.characters:
            of_a_pc = scope.book.move(f"{for_roll(scope, typed).name} of a PC")
            typed = typed.but(move=of_a_pc.key) if of_a_pc else typed
    if weapon:
        key = find(weapon, weapons_of(scope), "weapon", "/sheet lists them.")
        play.change(scope.pc, weapon=key)
    if using:
        things = things_to_use(scope)
        # The name of the entry that it is from will do as well.
        labels = {entry: label for label, entry in things.items()} | {each: each for each in things}
        label = find(using, labels, "such thing on the sheet", "Pick one from the list.")
        typed = typed.but(using=(label,))
    begin(play, scope.pc, typed, ask=not using)


def begin(play: Play, pc: int, roll: Roll, ask: bool = True) -> None:
    """Throw the dice at once if there is nothing to ask."""
    scope = for_roll(Scope(play, pc), roll)
    move = scope.move
    if not (move and move.helpless):
        if play[pc].fate == "helpless":
            return play.tell(Stopped(pc=play.ref(pc)))
        require_able(play, pc)
    if move:
        check_move(scope, roll, move)
    if roll.secret:
        play.readers = (play.actor.user,)
    ways = ways_to_roll(scope, roll)
    may_apply = ask and things_to_ask(scope, ways)
    if not (ways or may_apply):
        raise beyond_casting_stat(scope)
    if len(ways) == 1 and not may_apply:
        throw_roll(play, pc, ways[0])
    else:
        owe(play, RollChoice(pc=pc, about=scope.name, roll=roll, asks=ask))


class RollChoice(Choice):
    """The one question before the dice."""

    rank: ClassVar = 2
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    roll: Roll
    asks: bool = True

    def question(self, play: Play) -> Question:
        scope, roll = for_roll(Scope(play, self.pc), self.roll), self.roll
        if roll.move and not scope.move:
            return Question("", [])
        try:
            ways = ways_to_roll(scope, roll)
        except Refusal:  # The sheet has changed since it was asked.
            return Question("", [])
        things = things_to_ask(scope, ways) if self.asks else {}
        items = [
            ChecklistItem(digest(label)[:8], label, hint, label in roll.using)
            for label, hint in list(things.items())[:25]
        ]
        title = f"{play[self.pc].name}: {self.about or 'the roll'}"
        needs_mag = scope.move and scope.move.stat == "casting" and roll.mag is None
        if len(ways) == 1 and not needs_mag:
            return self._what_applies(play, title, ways[0], items)

        def use(keys: Sequence[str]) -> None:
            ask_again(play, self.but(roll=_using(roll, items, keys)))

        options = [self._option(play, way, way.label) for way in ways]
        checklist = Checklist("First, if any of these apply", items, use) if items else None
        hint = "The GM says which magnitude." if len({way.roll.mag for way in ways}) > 1 else ""
        return Question(f"{title}, {_open_point(ways)}?", options, hint, checklist)

    def _what_applies(
        self, play: Play, title: str, way: Way, items: list[ChecklistItem]
    ) -> Question:
        """With one way to roll, saying what applies is the whole answer."""

        def use(keys: Sequence[str]) -> None:
            throw_roll(play, self.pc, way._replace(roll=_using(way.roll, items, keys)))

        plain = self._option(play, way, "None of these" if len(items) > 1 else "Just roll")
        if len(items) == 1:
            [item] = items
            yes = Option("use", item.label, partial(use, [item.key]), item.hint)
            return Question(f"{title}. Does this apply?", [yes, plain])
        checklist = Checklist("Pick all that apply, and I roll", items, use) if items else None
        return Question(f"{title}. What applies?", [plain], checklist=checklist)

    def _option(self, play: Play, way: Way, label: str) -> Option:
        return Option(digest(way.label)[:8], label, partial(throw_roll, play, self.pc, way))


def _using(roll: Roll, items: Sequence[ChecklistItem], keys: Sequence[str]) -> Roll:
    labels = {item.key: item.label for item in items}
    return roll.but(using=tuple(labels[key] for key in keys))


def _open_point(ways: Sequence[Way]) -> str:
    if any(way.alternative for way in ways):
        return "which way"
    if len({way.roll.target for way in ways}) > 1:
        return "against whom"
    if len({way.roll.stat for way in ways}) == 1:
        return "at what magnitude"
    several_mags = len({way.roll.mag for way in ways}) > 1
    return "with which stat and magnitude" if several_mags else "with which stat"


class MakeMove(Step):
    roll: Annotated[Name, naming("move")]

    def apply(self, scope: Scope) -> None:
        move = scope.book.move(self.roll)
        if move and scope.aimed().character.fate == "up" and move.key not in scope.play.running:
            scope.play.running.append(move.key)
            begin(scope.play, scope.target, Roll(move=move.key))
            scope.play.running.pop()
