"""What a PC at 0 HP can do."""

from functools import partial
from typing import ClassVar

from rules.engine.actions import usable_at
from rules.engine.choices import Choice, Option, Question, choices_of, owe, withdraw
from rules.engine.play import Play, on
from rules.engine.roll import Roll
from rules.engine.scope import Scope
from rules.table.death import set_fate
from rules.table.events import FateChanged, Picked, Stopped
from rules.table.party import take_leave
from rules.table.picks import open_helpless_picks
from rules.table.rolls import begin

FACE_DEATH = "face death"


class FateChoice(Choice):
    awaited: ClassVar = True
    rank: ClassVar = 2

    def waits(self, play: Play) -> bool:
        return bool(open_helpless_picks(play, self.pc))

    def question(self, play: Play) -> Question:
        pc, name = self.pc, play[self.pc].name
        die = partial(set_fate, play, pc, "dead")
        if play[pc].dead:
            retire = Option("retire", "Retire", partial(take_leave, play, pc))
            return Question(f"{name} is dead", [retire], "Retire them once their story is told.")
        if play[pc].fate != "helpless":
            hint = "Say when. It is before this scene ends."
            return Question(f"{name} will die", [Option("die", "Die now", die)], hint)

        def gamble() -> None:
            owe(play, self)  # It stays unless the roll changes their fate.
            begin(play, pc, Roll(move=FACE_DEATH))

        def blaze() -> None:
            play.tell(Picked(pc=play.ref(pc), label="a Blaze of Glory", text="Tell one last deed."))
            die()

        def still_helpless(_: Scope) -> None:
            if play[pc].fate == "helpless":
                owe(play, self)

        options = [
            Option("gamble", "Face Death", gamble, "Gamble on a flat 2d6. A 6− is death."),
            Option("blaze", "Blaze of Glory", blaze, "One last deed that succeeds, and you die."),
            *(each.option(pc, still_helpless) for each in usable_at(Scope(play, pc), "helpless")),
        ]
        hint = "Or wait for help. Losing any more HP kills you."
        return Question(f"{name}: to act, you must Face Death", options, hint)


class DyingChoice(FateChoice):
    """It comes after all that their last roll has to ask."""

    rank: ClassVar = 9


@on(FateChanged)
def _ask(play: Play, event: FateChanged) -> None:
    withdraw(
        play, *choices_of(play, event.pc.id, FateChoice), *open_helpless_picks(play, event.pc.id)
    )
    if event.fate == "dying":
        owe(play, DyingChoice(pc=event.pc.id))
    elif event.fate != "up":
        owe(play, FateChoice(pc=event.pc.id))


@on(Stopped)
def _ask_again(play: Play, event: Stopped) -> None:
    owe(play, FateChoice(pc=event.pc.id))
