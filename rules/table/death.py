"""Being Helpless, and dying."""

from rules.core import Refusal
from rules.engine.actions import reach
from rules.engine.choices import Choice, choices_of, owe, withdraw
from rules.engine.play import Play, on
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.state.modifier import Amount
from rules.state.words import Fate
from rules.table.conditions import LockChoice
from rules.table.events import Damaged, FateChanged, Healed
from rules.table.harm import heal
from rules.table.wounds import set_hp


def require_alive(play: Play, pc: int) -> None:
    if play[pc].dead:
        raise Refusal(
            f"{play[pc].name} is dead. /pc create makes another PC, and /hp heal brings them back."
        )


def require_able(play: Play, pc: int) -> None:
    require_alive(play, pc)
    if play[pc].fate == "dying":
        raise Refusal(f"{play[pc].name} is dying, and too hurt to act. /hp heal overrules that.")
    if play[pc].fate == "helpless":
        raise Refusal(f"{play[pc].name} is Helpless, and must Face Death to act. /sheet has that.")


def set_fate(play: Play, pc: int, fate: Fate) -> None:
    if play[pc].fate == fate:
        return
    play.change(pc, fate=fate)
    if fate == "dead":
        withdraw(play, *(c for c in choices_of(play, None, Choice) if pc in (c.pc, c.other)))
        for other in play.campaign.characters.values():
            if pc in other.helpers:
                play.change(other.id, helpers={k: v for k, v in other.helpers.items() if k != pc})
    play.tell(FateChanged(pc=play.ref(pc), fate=fate))
    if fate == "dead":
        reach(Scope(play, pc), "death")


@on(Damaged)
def _fall(play: Play, event: Damaged) -> None:
    if event.amount and (pc := play.campaign.characters.get(event.target.id)):
        if pc.fate != "up":
            set_fate(play, pc.id, "dead")
        elif not pc.hp:
            set_fate(play, pc.id, "helpless")


@on(Healed)
def _rise(play: Play, event: Healed) -> None:
    if (pc := play.campaign.characters.get(event.target.id)) and pc.fate != "up":
        set_fate(play, pc.id, "up")
        owe(play, LockChoice(pc=pc.id, about="coming back from Helpless"))


class SetFate(Step):
    fate: Fate

    def apply(self, scope: Scope) -> None:
        if self.fate != "up":
            set_hp(scope.play, scope.target, 0)
        set_fate(scope.play, scope.target, self.fate)


class Revive(Step):
    """Back up with that much HP, and no lock."""

    revive: Amount

    def apply(self, scope: Scope) -> None:
        set_fate(scope.play, scope.target, "up")
        heal(scope.play, scope.target, scope.number(self.revive))
