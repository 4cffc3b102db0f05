"""Comfort or Support."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rules.core import Refusal
from rules.engine.actions import reach
from rules.engine.choices import Choice, Option, Question, choices_of, owe, withdraw
from rules.engine.play import Play
from rules.engine.roll import Roll
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.state.character import MAX_PARTY
from rules.state.creature import Count
from rules.state.modifier import Amount
from rules.state.words import Clock
from rules.table.aid import giver_and_receiver
from rules.table.bonds import ways_to_deepen
from rules.table.clearing import ClearChoice, ways_to_clear
from rules.table.conditions import at_limit, with_verb
from rules.table.events import Comforted, NothingLeft, Picked
from rules.table.levels import rules_for, shiftable

COMFORT = "Comfort or Support"
USED = "session/comfort or support"
SOME_NO = "Was any answer a no?"
"""Entries test for it with `using`."""
QUESTIONS = (
    "Did you explore a Relationship or Bond?",
    "Did they confide in you?",
    "Did anything new come out about a Struggle?",
)


def _scope(play: Play, pc: int, other: int) -> Scope:
    return Scope(play, pc, roll=Roll(move=COMFORT), other=other)


def _questions(play: Play, giver: int, receiver: int) -> list[str]:
    """Either PC's sheet may add one. A Bond's counts only between the two who share it."""
    added = [
        each.modifier.question
        for pc, other in ((giver, receiver), (receiver, giver))
        for each in _scope(play, pc, other).modifiers("question")
        if each.scope.partner in (0, other)
    ]
    return list(dict.fromkeys([*QUESTIONS, *added]))


def comfort(play: Play, name: str | None, who: str, yeses: int | None) -> None:
    giver, receiver = giver_and_receiver(play, name, who, "comfort")
    if USED in play[giver].used:
        raise Refusal(
            f"{play[giver].name} has given comfort this session already. "
            "Another PC can, and the move returns with /session end."
        )
    if yeses is None:
        owe(play, YesesChoice(pc=giver, other=receiver, about=COMFORT))
    elif yeses > (most := len(_questions(play, giver, receiver))):
        raise Refusal(f"They have {most} questions. Leave yeses out to see them.")
    else:
        _give(play, giver, receiver, yeses)


def _give(play: Play, giver: int, receiver: int, yeses: int) -> None:
    play.change(giver, used=play[giver].used | {USED: 1})
    withdraw(play, *choices_of(play, giver, YesesChoice))
    scope = _scope(play, giver, receiver)
    picks = max(0, yeses + sum(each.modifier.picks for each in scope.modifiers("picks")))
    play.tell(Comforted(pc=play.ref(giver), other=play.ref(receiver), yeses=yeses, picks=picks))
    if picks:
        owe(play, ComfortChoice(pc=receiver, other=giver, left=picks))
    using = (SOME_NO,) if yeses < len(_questions(play, giver, receiver)) else ()
    scope.roll = Roll(move=COMFORT, target=receiver, total=picks, using=using)
    reach(scope, "comfort")


class YesesChoice(Choice):
    rank: ClassVar = 3
    lapses: ClassVar[tuple[Clock, ...]] = ("session",)

    def question(self, play: Play) -> Question:
        questions = _questions(play, self.pc, self.other)
        options = [
            Option(
                str(n),
                "1 yes" if n == 1 else f"{n} yeses",
                partial(_give, play, self.pc, self.other, n),
            )
            for n in range(len(questions) + 1)
        ]
        heading = f"{play[self.pc].name} comforts {play[self.other].name}. How many are a yes?"
        return Question(heading, options, "\n".join(questions))


class ComfortChoice(Choice):
    """The picks of the one who is comforted. The other PC is the giver."""

    owed: ClassVar = True
    rank: ClassVar = 4
    kept: ClassVar = MAX_PARTY

    left: Count

    def waits(self, play: Play) -> bool:
        return at_limit(play, self.pc)

    def _pick(self, play: Play, pick: Callable[[], object]) -> None:
        pick()
        if self.left > 1:
            owe(play, self.but(left=self.left - 1))

    def _give_back(self, play: Play) -> None:
        play.tell(
            Picked(pc=play.ref(self.pc), label=f"that {play[self.other].name} clears a Condition")
        )
        owe(play, ClearChoice(pc=self.other, about=COMFORT))

    def _giver_has_room(self, play: Play) -> bool:
        """Whether they have more to clear than they owe already."""
        giver, rules = play[self.other], rules_for(play.campaign.settings)
        room = sum(1 if rules.gives_dis else giver.levels[c] for c in shiftable(giver, rules.clear))
        return room > sum(c.verb == "clear" for c in choices_of(play, giver.id, ClearChoice))

    def question(self, play: Play) -> Question:
        options = with_verb(ways_to_clear(play, self.pc), "Clear")
        heading = f"{play[self.pc].name}: take comfort"
        if self.other:
            heading += f" from {play[self.other].name}"
            options += ways_to_deepen(play, self.pc, self.other)
            if self._giver_has_room(play):
                options.append(
                    Option(
                        "giver",
                        f"{play[self.other].name} clears a Condition",
                        partial(self._give_back, play),
                    )
                )
        options = [
            option._replace(make=partial(self._pick, play, option.make)) for option in options
        ]
        return Question(
            heading, options, "1 pick left." if self.left == 1 else f"{self.left} picks left."
        )

    def lapse(self, play: Play) -> None:
        play.tell(NothingLeft(pc=play.ref(self.pc), what="comfort"))


class Comfort(Step):
    """The target gets that many of the move's picks."""

    comfort: Amount

    def apply(self, scope: Scope) -> None:
        giver = scope.pc if scope.target != scope.pc else scope.partner or scope.other
        if (picks := scope.number(self.comfort)) > 0:
            owe(scope.play, ComfortChoice(pc=scope.target, other=giver, left=picks))
