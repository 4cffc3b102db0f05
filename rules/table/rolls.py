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
from rules.table.gathering import (
    Way,
    for_roll,
    moves_of,
    things_to_ask,
    ways_to_roll,
)
from rules.table.throwing import BEYOND, check_move, throw_roll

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
        play.change(
            scope.pc, weapon=find(weapon, weapons_of(scope), "weapon", "/sheet lists them.")
        )
    if using:
        things = things_to_use(scope)
        names = {source: label for label, source in things.items()} | {
            label: label for label in things
        }
        typed = typed.but(
            using=(find(using, names, "such thing on the sheet", "Pick one from the list."),)
        )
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
    open_to_judge = ask and things_to_ask(scope, ways)
    if not (ways or open_to_judge):
        raise Refusal(BEYOND.format(name=play[pc].name))
    if len(ways) == 1 and not open_to_judge:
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
        by_key = {digest(label)[:8]: label for label in list(things)[:25]}
        name = f"{play[self.pc].name}: {self.about or 'the roll'}"
        options = [
            Option(digest(way.label)[:8], way.label, partial(throw_roll, play, self.pc, way))
            for way in ways
        ]
        # With one way to roll, saying what applies is the whole answer.
        at_once = len(ways) == 1 and not (
            scope.move and scope.move.stat == "casting" and roll.mag is None
        )

        def use(keys: Sequence[str]) -> None:
            using = tuple(by_key[key] for key in keys)
            if at_once:
                throw_roll(play, self.pc, ways[0]._replace(roll=ways[0].roll.but(using=using)))
            else:
                ask_again(play, self.but(roll=roll.but(using=using)))

        items = [
            ChecklistItem(key, label, things[label], label in roll.using)
            for key, label in by_key.items()
        ]
        if at_once:
            options = [
                options[0]._replace(label="None of these" if len(items) > 1 else "Just roll")
            ]
            if len(items) == 1:
                options.insert(
                    0, Option("use", items[0].label, partial(use, [items[0].key]), items[0].hint)
                )
                return Question(f"{name}. Does this apply?", options)
            return Question(
                f"{name}. What applies?",
                options,
                checklist=Checklist("Pick all that apply, and I roll", items, use)
                if items
                else None,
            )
        checklist = Checklist("First, if any of these apply", items, use) if items else None
        return Question(f"{name}, {_open_point(ways)}?", options, checklist=checklist)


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
