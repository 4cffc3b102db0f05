"""XP, Treasure, levels and Struggles."""

from functools import partial
from typing import ClassVar

from rules.dice import lowest
from rules.engine.actions import reach
from rules.engine.book import book_of
from rules.engine.choices import Choice, Option, Question, choices_of, owe, withdraw
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.names import digest
from rules.state.creature import MAX_AMOUNT
from rules.state.modifier import Amount
from rules.state.words import Clock
from rules.table.clearing import UnlockChoice
from rules.table.death import require_alive
from rules.table.events import Levelled, Revealed, TreasureChanged, XpChanged
from rules.table.harm import heal
from rules.table.holdings import gain, lose
from rules.table.levels import LOCKED, rules_for, shiftable
from rules.table.wounds import set_hp

XP_PER_LEVEL = 5
LEVELS_WITH_HP = 10
REVEAL = "Reveal Your Struggle"


def gain_xp(play: Play, pc: int, amount: int = 1) -> None:
    was = play[pc]
    if held_back := bool(play.readers) and amount > 0:
        play.change(pc, secret_xp=min(was.secret_xp + amount, MAX_AMOUNT))
    else:
        play.change(pc, xp=min(max(was.xp + amount, 0), MAX_AMOUNT))
    play.tell(XpChanged(pc=play.ref(pc), amount=amount, xp=play[pc].xp, held_back=held_back))


def gain_treasure(play: Play, pc: int, amount: int) -> None:
    play.change(pc, treasure=min(max(play[pc].treasure + amount, 0), MAX_AMOUNT))
    play.tell(TreasureChanged(pc=play.ref(pc), amount=amount, treasure=play[pc].treasure))


def level_up(play: Play, pc: int) -> None:
    was = play[pc]
    tougher = was.level <= LEVELS_WITH_HP and was.max_hp < MAX_AMOUNT
    play.change(pc, level=min(was.level + 1, MAX_AMOUNT), max_hp=was.max_hp + tougher)
    if tougher and not was.hp:
        set_hp(play, pc, 0)
    now = play[pc]
    play.tell(Levelled(pc=play.ref(pc), level=now.level, max_hp=now.max_hp, tougher=tougher))
    if tougher and not was.hp:
        heal(play, pc, 1)
    owe(play, RevealChoice(pc=pc))
    reach(Scope(play, pc), "level")


class LevelChoice(Choice):
    """A PC has it for as long as they have the XP."""

    rank: ClassVar = 7

    def question(self, play: Play) -> Question:
        def spend() -> None:
            play.change(self.pc, xp=max(0, play[self.pc].xp - XP_PER_LEVEL))
            level_up(play, self.pc)

        return Question(f"{play[self.pc].name} can level up", [Option("up", "Level up", spend)])


def struggles_of(play: Play, pc: int) -> list[int]:
    return [key for key, _, entry in Scope(play, pc).entries() if entry.kind == "struggle"]


def reveal(play: Play, name: str | None) -> None:
    require_alive(play, pc := play.actor_pc(name))
    _reveal(play, pc)


def _reveal(play: Play, pc: int) -> None:
    withdraw(play, *choices_of(play, pc, RevealChoice))
    play.tell(Revealed(pc=play.ref(pc)))
    locked = shiftable(play[pc], rules_for(play.campaign.settings).unlock)
    if len(locked) > len(choices_of(play, pc, UnlockChoice)):
        owe(play, UnlockChoice(pc=pc, about=REVEAL))
    if not struggles_of(play, pc):
        owe(play, StruggleChoice(pc=pc))


class RevealChoice(Choice):
    rank: ClassVar = 8
    lapses: ClassVar[tuple[Clock, ...]] = ("session",)

    def question(self, play: Play) -> Question:
        option = Option("reveal", REVEAL, partial(_reveal, play, self.pc))
        heading = f"{play[self.pc].name} may reveal a Struggle"
        locked = LOCKED in play[self.pc].levels.values()
        return Question(heading, [option], "It clears a locked Condition." if locked else "")


class StruggleChoice(Choice):
    def question(self, play: Play) -> Question:
        held = {each.entry for each in play[self.pc].held.values()}
        options = [
            Option(
                digest(e.key), e.name, partial(gain, play, self.pc, e), e.text, "Pick a Struggle"
            )
            for e in book_of(play.campaign.homebrew).of_kind("struggle")
            if e.key not in held
        ]
        return Question(f"{play[self.pc].name}: which Struggle is it?", options)


def resolve_struggle(play: Play, pc: int, key: int) -> None:
    lose(play, pc, key)
    level_up(play, pc)


class _Counted(Step):
    """A number on the sheet, which a gain adds to and a cost takes from."""

    field: ClassVar[str]
    noun: ClassVar[str]

    def change(self, play: Play, pc: int, amount: int) -> None:
        raise NotImplementedError

    def apply(self, scope: Scope) -> None:
        if amount := scope.number(getattr(self, self.field)):
            self.change(scope.play, scope.target, amount)

    def pay(self, scope: Scope) -> None:
        if amount := scope.number(getattr(self, self.field)):
            self.change(scope.play, scope.target, -abs(amount))

    def obstacle(self, scope: Scope) -> str:
        cost = abs(scope.number(getattr(self, self.field), lowest))
        enough = getattr(scope.aimed().character, self.field) >= cost
        return "" if enough else f"it costs more {self.noun} than they have"

    def price(self, scope: Scope) -> str:
        return f"{scope.fixed(getattr(self, self.field)).lstrip('-')} {self.noun}"


class Xp(_Counted):
    field: ClassVar = "xp"
    noun: ClassVar = "XP"

    xp: Amount

    def change(self, play: Play, pc: int, amount: int) -> None:
        gain_xp(play, pc, amount)


class Treasure(_Counted):
    field: ClassVar = "treasure"
    noun: ClassVar = "Treasure"

    treasure: Amount

    def change(self, play: Play, pc: int, amount: int) -> None:
        gain_treasure(play, pc, amount)


class LevelUp(Step):
    """A level for no XP."""

    level_up: bool

    def apply(self, scope: Scope) -> None:
        level_up(scope.play, scope.target)


class Reveal(Step):
    """A further Struggle, whatever the PC has."""

    reveal: bool

    def apply(self, scope: Scope) -> None:
        owe(scope.play, StruggleChoice(pc=scope.target))
