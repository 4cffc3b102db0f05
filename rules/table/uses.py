"""Spending and regaining the uses of items."""

from functools import partial
from typing import Annotated, ClassVar, Literal

from rules.engine.choices import Choice, Option, Question, owe
from rules.engine.content import USES, EntryName
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.state.words import AnyCase
from rules.table.tracks import move_track, refill


def spent_items(play: Play, pc: int, magic: bool = False) -> list[int]:
    scope, spent = Scope(play, pc), []
    for key, _, entry in scope.entries():
        if (uses := entry.track_keyed.get(USES)) and (magic or entry.kind == "item"):
            left, most = scope.track_reading(key, uses)
            spent += [key] if left < most else []
    return spent


def refill_item(play: Play, pc: int, key: int) -> None:
    scope = Scope(play, pc)
    refill(scope, key, scope.entry(key).track_keyed[USES])


class RefillChoice(Choice):
    """One use back, of an item of the player's choice."""

    owed: ClassVar = True
    kept: ClassVar = 10

    def question(self, play: Play) -> Question:
        def regain(key: int) -> None:
            move_track(Scope(play, self.pc, key), USES, 1)

        character = play[self.pc]
        options = [
            Option(str(key), character.held[key].name, partial(regain, key))
            for key in spent_items(play, self.pc)
        ]
        return Question(f"{character.name}: regain a use of which item?", options)


class Restock(Step):
    """One use back, of the named item or of `any`."""

    restock: Annotated[Literal["any"], AnyCase] | EntryName

    def _keys(self, scope: Scope) -> list[int]:
        sheet = scope.aimed()
        spent = spent_items(scope.play, sheet.pc, magic=self.restock != "any")
        return [key for key in spent if self.restock == "any" or key == sheet.holding(self.restock)]

    def apply(self, scope: Scope) -> None:
        if self.restock == "any":
            owe(scope.play, RefillChoice(pc=scope.target))
        else:
            for key in self._keys(scope):
                move_track(Scope(scope.play, scope.target, key), USES, 1)

    def useful(self, scope: Scope) -> bool:
        return bool(self._keys(scope))


class UseItem(Step):
    """Spends a use of the named item."""

    use: EntryName

    def _item_scope(self, scope: Scope) -> Scope | None:
        sheet, entry = scope.aimed(), scope.book.entry(self.use)
        for key, held in sheet.character.held.items():
            own = sheet.within(key, scope.name)
            if entry and held.entry == entry.key and entry.uses and own.value(USES):
                return own
        return None

    def apply(self, scope: Scope) -> None:
        if sheet := self._item_scope(scope):
            move_track(sheet, USES, -1)

    def obstacle(self, scope: Scope) -> str:
        return "" if self._item_scope(scope) else f"they have no use of {self.use} left"

    def price(self, scope: Scope) -> str:
        return f"1 use of {self.use}"
