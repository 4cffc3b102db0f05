"""Picking some of a list: the picks of a move's band, and the step that asks for any others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rules.core import Many, Words
from rules.dice import lowest
from rules.engine.actions import is_open, priced, take_steps, usable_at
from rules.engine.choices import (
    Checklist,
    ChecklistItem,
    Choice,
    Option,
    Question,
    ask_again,
    choices_of,
    owe,
)
from rules.engine.content import Alternative, Picking
from rules.engine.play import Play
from rules.engine.roll import Roll
from rules.engine.scope import Scope, Source
from rules.engine.steps import Step
from rules.names import digest
from rules.state.creature import Count
from rules.state.modifier import ON_A_HIT, ON_DAMAGE
from rules.state.words import Clock
from rules.table.events import NothingLeft, Picked
from rules.table.gathering import casting_of


def _inline(scope: Scope, way: Alternative) -> list[Option] | None:
    """A pick that is only "mark a Condition" offers the Conditions, which saves a press."""
    if way.cost or len(way.gain) != 1 or way.gain[0].who != "self" or len(way.gain[0].steps) != 1:
        return None
    return way.gain[0].steps[0].ways(scope)


def take_way(scope: Scope, way: Alternative) -> None:
    play = scope.play
    play.tell(Picked(pc=play.ref(scope.pc), label=way.name, about=scope.name, text=way.text))
    name, scope.name = scope.name, way.called or scope.name
    take_steps(scope, way.cost, paying=True)
    take_steps(scope, way.gain)
    scope.name = name


class _Open(NamedTuple):
    """An answer that can be picked now."""

    key: str
    """Of the alternative that it belongs to, which one pick uses up."""
    option: Option
    scope: Scope
    """The scope that its steps change."""


class _Picks(Choice):
    rank: ClassVar = 3

    source: Source
    left: Count
    taken: Many[Words] = ()

    def picking(self, scope: Scope) -> Picking | None:
        raise NotImplementedError

    def further(self, scope: Scope) -> list[_Open]:
        """Picks from elsewhere on the sheet."""
        return []

    def before(self, scope: Scope) -> None:
        """What is done ahead of the first pick."""

    def finish(self, scope: Scope, picking: Picking) -> None:
        take_steps(scope, picking.then)

    def _ways(self, scope: Scope, picking: Picking) -> list[_Open]:
        found = []
        for way in picking.of:
            key = digest(way.name)[:8]
            if (inline := _inline(scope, way)) is not None and scope.holds(way.when):
                found += [_Open(key, option, scope) for option in inline]
            elif is_open(scope, way):
                option = Option(key, priced(scope, way), partial(take_way, scope, way), way.text)
                found.append(_Open(key, option, scope))
        found += self.further(scope)
        return [each for each in found if picking.repeat or each.key not in self.taken]

    def _pick(self, picking: Picking, key: str, answer: Callable[[], object], scope: Scope) -> None:
        play = scope.play
        if not self.taken:
            self.before(scope)
        answer()
        rest = self.but(
            source=self.source.but(roll=scope.roll), left=self.left - 1, taken=(*self.taken, key)
        )
        scope = Scope.of(play, self.pc, rest.source, self.other)
        if rest.left and rest._ways(scope, picking):
            owe(play, rest)
        else:
            self.finish(scope, picking)

    def question(self, play: Play) -> Question:
        scope = Scope.of(play, self.pc, self.source, self.other)
        if not (picking := self.picking(scope)):
            return Question("", [])
        options = [
            option._replace(make=partial(self._pick, picking, key, option.make, changed))
            for key, option, changed in self._ways(scope, picking)
        ]
        count = "one" if self.left == 1 else self.left
        picks = f"the GM picks {count}" if picking.by == "gm" else f"pick {count}"
        more = " more" if self.taken else ""
        return Question(f"{play[self.pc].name}: {picks}{more}", options)

    def start(self, scope: Scope, picking: Picking) -> None:
        """Ask, unless there is nothing to choose: no pick is open, or they get them all."""
        keys = {each.key for each in self._ways(scope, picking)}
        free = not any(way.cost for way in picking.of)
        gets_all = self.left >= len(picking.of) >= len(keys) and free and not picking.repeat
        if keys and self.left:
            if not gets_all:
                return owe(scope.play, self)
            for way in picking.of:
                if is_open(scope, way):
                    take_way(scope, way)
        self.finish(scope, picking)


class PickChoice(_Picks):
    owed: ClassVar = True
    kept: ClassVar = 10

    of: Picking

    def picking(self, scope: Scope) -> Picking:
        return self.of


class OfferedPickChoice(PickChoice):
    """One that a roll brought on, which the table may pass over."""

    owed: ClassVar = False
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")


class BandChoice(_Picks):
    """The picks of a roll's band. The move has them, so they are not stored."""

    # A roll that waited for its cost or for a change is resolved along with the next one.
    kept: ClassVar = 2
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    def picking(self, scope: Scope) -> Picking | None:
        result = (
            scope.move and scope.roll and scope.roll.band and scope.move.result(scope.roll.band)
        )
        return result.pick if result else None

    def further(self, scope: Scope) -> list[_Open]:
        found = [
            _Open(each.key, each.option(self.pc), each.scope) for each in usable_at(scope, "pick")
        ]
        roll = scope.roll
        held = scope.character.held.get(roll.source) if roll and roll.band == "mixed" else None
        casting = casting_of(scope)
        if roll and held and casting and (price := casting.price):
            own = scope.within(roll.source, held.name)
            if is_open(own, price):
                option = Option(
                    "price", priced(own, price), partial(take_way, own, price), price.text
                )
                found.append(_Open("price", option, own))
        return found

    def before(self, scope: Scope) -> None:
        for each in usable_at(scope, "damage"):
            if scope.roll and each.label in scope.roll.using and not each.obstacle:
                each.take_on_roll_of(scope)

    def open_exchange(self, play: Play) -> Roll | None:
        """Its roll, if that is an exchange of blows in which the foe's is yet to be taken."""
        roll, move = self.source.roll, Scope.of(play, self.pc, self.source).move
        return roll if roll and move and move.stat == "weapon" and not roll.blow_taken else None

    def lapse(self, play: Play) -> None:
        if self.open_exchange(play):
            play.tell(NothingLeft(pc=play.ref(self.pc), what="blows"))

    def question(self, play: Play) -> Question:
        question, scope = super().question(play), Scope.of(play, self.pc, self.source)
        roll, move = scope.roll, scope.move
        if roll and len(choices_of(play, self.pc, BandChoice)) > 1:
            heading = f"{question.heading} for the {roll.total} on {self.about}"
            question = question._replace(heading=heading)
        if not (roll and move and move.deals_blows and question.options) or self.taken:
            return question
        # What bears only on the damage is asked here, where it costs no press unless it applies.
        asked = scope.modifiers(*ON_DAMAGE, *ON_A_HIT, asked=True)
        labels = [
            m.modifier.ask for m in asked if m.modifier.ask and not _bears_on_dice(m.modifier.given)
        ]
        labels += [each.label for each in usable_at(scope, "damage") if each.scope.pc == self.pc]
        by_key = {digest(label)[:8]: label for label in labels[:25]}
        if not by_key:
            return question

        def use(keys: Sequence[str]) -> None:
            using = [label for label in roll.using if label not in labels] + [
                by_key[k] for k in keys
            ]
            ask_again(play, self.but(source=self.source.but(roll=roll.but(using=tuple(using)))))

        items = [
            ChecklistItem(key, label, ticked=label in roll.using) for key, label in by_key.items()
        ]
        return question._replace(checklist=Checklist("First, if any of these apply", items, use))


def open_helpless_picks(play: Play, pc: int) -> list[BandChoice]:
    """The picks of a move that a Helpless PC has rolled, which they may not roll again instead."""
    picks = choices_of(play, pc, BandChoice)
    return [c for c in picks if (move := Scope.of(play, pc, c.source).move) and move.helpless]


def _bears_on_dice(keys: dict[str, object]) -> bool:
    return not keys.keys() <= {*ON_DAMAGE, *ON_A_HIT, "when", "ask"}


def ask_band(scope: Scope, picking: Picking) -> None:
    more = sum(each.modifier.picks for each in scope.modifiers("picks"))
    left = max(0, scope.number(picking.count, lowest) + more)
    BandChoice(pc=scope.pc, about=scope.name, source=scope.saved(), left=left).start(scope, picking)


class Pick(Step):
    pick: Picking

    def _ask(self, scope: Scope, kind: type[PickChoice]) -> None:
        left, sheet = max(0, scope.number(self.pick.count)), scope.aimed()
        choice = kind(
            pc=sheet.pc,
            other=sheet.other,
            about=scope.name,
            source=sheet.saved(),
            left=left,
            of=self.pick,
        )
        choice.start(sheet, self.pick)

    def apply(self, scope: Scope) -> None:
        self._ask(scope, OfferedPickChoice if scope.aimed().roll else PickChoice)

    def pay(self, scope: Scope) -> None:
        self._ask(scope, PickChoice)
