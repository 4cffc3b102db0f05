"""Aid a PC."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rules.core import Refusal
from rules.engine.actions import usable_at
from rules.engine.choices import Choice, Option, Question, owe
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.state.character import MAX_PARTY
from rules.table.bonds import set_depth
from rules.table.conditions import MarkChoice, ways_to_mark, with_verb
from rules.table.death import require_able, require_alive
from rules.table.events import Aided, Picked


def giver_and_receiver(play: Play, name: str | None, who: str, verb: str) -> tuple[int, int]:
    pc, other = play.actor_pc(name), play.named(who)
    if pc == other:
        raise Refusal(f"Nobody can {verb} themselves. Name another PC.")
    require_able(play, pc)
    require_alive(play, other)
    return pc, other


def aid(play: Play, name: str | None, who: str) -> None:
    helper, pc = giver_and_receiver(play, name, who, "aid")
    if helper in play[pc].helpers:
        raise Refusal(
            f"{play[helper].name} is aiding {play[pc].name} already. Another PC can still help."
        )
    play.change(pc, helpers=play[pc].helpers | {helper: True})
    play.tell(Aided(pc=play.ref(helper), other=play.ref(pc)))
    owe(play, AidChoice(pc=helper, other=pc, about="Aid"))


class AidChoice(Choice):
    """The cost of helping. It goes with the roll, and then the helper shares the consequences."""

    rank: ClassVar = 3
    kept: ClassVar = MAX_PARTY

    def _pay(self, play: Play, cost: Callable[[], object]) -> None:
        play.change(self.other, helpers=play[self.other].helpers | {self.pc: False})
        cost()

    def question(self, play: Play) -> Question:
        pc, aided = self.pc, self.other
        scope = Scope(play, pc, other=aided)
        costs = with_verb(
            ways_to_mark(play, MarkChoice(pc=pc, about=self.about, why=self.why)), "Mark"
        )
        if depth := play[pc].depth.get(aided):
            costs.append(
                Option("depth", "Lose 1 Depth", partial(set_depth, play, pc, aided, depth - 1))
            )
        costs += [
            each.option(pc)
            for each in usable_at(scope, "aid")
            if each.scope.pc == pc and each.scope.partner in (0, aided)
        ]
        share = partial(play.tell, Picked(pc=play.ref(pc), label="to share the consequences"))
        options = [cost._replace(make=partial(self._pay, play, cost.make)) for cost in costs]
        return Question(
            f"{play[pc].name}: the cost of helping {play[aided].name}",
            [Option("share", "Share the consequences", share), *options],
            "You share the consequences unless you pay another way before they roll.",
        )
