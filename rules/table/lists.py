"""Picks that stay on the sheet, such as prepared Schools or a deity's name."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar

from rules.core import Id, Name, Refusal
from rules.engine.choices import (
    Checklist,
    ChecklistItem,
    Choice,
    Option,
    Question,
    choices_of,
    owe,
    withdraw,
)
from rules.engine.content import PickList
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.names import digest, fold, listed
from rules.state.character import Key
from rules.state.modifier import naming
from rules.state.words import OneOrMany
from rules.table.events import ListChanged

ListName = Annotated[Name, naming("list")]
ListOrOption = Annotated[Name, naming("list", "option")]


def set_picks(scope: Scope, key: int, picks: PickList, picked: Sequence[str]) -> None:
    held = scope.character.held
    changed = held[key].but(picks=held[key].picks | {picks.key: tuple(picked)})
    scope.play.change(scope.pc, held=held | {key: changed})
    scope.play.tell(ListChanged(pc=scope.play.ref(scope.pc), name=picks.name, picks=tuple(picked)))


def pick_afresh(scope: Scope, key: int, picks: PickList, picked: Sequence[str]) -> None:
    """Some room in a list is only for a certain option, so the count is checked afterwards."""
    before = {each.name for each in scope.modifiers("more")}
    set_picks(scope, key, picks, picked)
    gone = before - {each.name for each in scope.modifiers("more")}
    if gone and len(picked) > (most := scope.picks_allowed(key, picks)):
        raise Refusal(
            f"{listed(sorted(gone))} makes room only for its own pick. "
            f"Include that, or pick up to {most}."
        )


def ask_for_picks(scope: Scope, key: int, picks: PickList) -> None:
    earlier = choices_of(scope.play, scope.pc, ListChoice)
    same = [c for c in earlier if not c.owed and (c.held, c.list) == (key, picks.key)]
    withdraw(scope.play, *same)
    owe(scope.play, ListChoice(pc=scope.pc, held=key, list=picks.key))


class ListChoice(Choice):
    """The whole list, picked afresh."""

    rank: ClassVar = 6
    kept: ClassVar = 20

    held: Id
    list: Key

    def _list(self, scope: Scope) -> PickList | None:
        held = scope.character.held.get(self.held)
        return scope.book.entry_of(held).list_keyed.get(self.list) if held else None

    def question(self, play: Play) -> Question:
        scope, name = Scope(play, self.pc, self.held), play[self.pc].name
        if not (picks := self._list(scope)):
            return Question("", [])
        store = partial(pick_afresh, scope, self.held, picks)
        if not picks.options:

            def write() -> None:
                if not play.typed:
                    raise Refusal(f"Write something for {picks.name}.")
                store([play.typed])

            option = Option("write", f"Write {picks.name}…", write, form=picks.name)
            return Question(f"{name}: {picks.name}", [option])
        if not (most := scope.picks_allowed(self.held, picks)):
            return Question("", [])
        now, by_key = scope.picks(self.held, picks), {digest(o)[:8]: o for o in picks.options}
        items = [
            ChecklistItem(key, option, ticked=option in now[:most])
            for key, option in by_key.items()
        ]
        checklist = Checklist(
            picks.name, items, lambda keys: store([by_key[k] for k in keys]), 1, most
        )
        # Discord does not send a menu in which nothing has changed.
        same = [Option("same", "Keep these", partial(store, now))] if len(now) == most else []
        count = "" if most == 1 else f" (up to {most})"
        return Question(f"{name}: pick your {picks.name}{count}", same, checklist=checklist)


class OnePickChoice(ListChoice):
    """One more for the list, or one fewer."""

    owed: ClassVar = True
    rank: ClassVar = 4

    adding: bool

    def question(self, play: Play) -> Question:
        scope = Scope(play, self.pc, self.held)
        if not (picks := self._list(scope)):
            return Question("", [])
        options = [
            Option(
                digest(option)[:8],
                option,
                partial(_change, scope, self.held, picks, option, self.adding),
            )
            for option in _changeable(scope, self.held, picks, self.adding)
        ]
        verb = "add one to" if self.adding else "lose one of your"
        return Question(f"{play[self.pc].name}: {verb} {picks.name}", options)


def _changeable(scope: Scope, key: int, picks: PickList, adding: bool) -> list[str]:
    now = scope.picks(key, picks)
    if not adding:
        return list(now)
    room = len(now) < scope.picks_allowed(key, picks)
    return [option for option in picks.options if room and option not in now]


def _change(scope: Scope, key: int, picks: PickList, option: str, adding: bool) -> None:
    others = [each for each in scope.picks(key, picks) if each != option]
    set_picks(scope, key, picks, [*others, option] if adding else others)


class Choose(Step):
    """Offers a fresh pick of a whole list."""

    choose: ListName

    def apply(self, scope: Scope) -> None:
        if found := scope.aimed().pick_list(self.choose):
            ask_for_picks(scope.aimed(), *found)


class _OnePick(Step):
    """Given a list, the player picks which. Given one of its options, it is that one."""

    adding: ClassVar[bool]

    def _ways(self, scope: Scope) -> tuple[int, PickList, list[str]] | None:
        [name] = vars(self).values()
        if not (found := scope.aimed().pick_list(name)):
            return None
        key, picks = found
        if fold(name) == picks.key:
            return key, picks, _changeable(scope.aimed(), key, picks, self.adding)
        option = next(option for option in picks.options if fold(option) == fold(name))
        picked = option in scope.aimed().picks(key, picks)
        return key, picks, [] if picked == self.adding else [option]

    def apply(self, scope: Scope) -> None:
        if found := self._ways(scope):
            key, picks, ways = found
            if len(ways) == 1:
                _change(scope.aimed(), key, picks, ways[0], self.adding)
            elif ways:
                choice = OnePickChoice(
                    pc=scope.target, held=key, list=picks.key, adding=self.adding
                )
                owe(scope.play, choice)

    def useful(self, scope: Scope) -> bool:
        return bool((found := self._ways(scope)) and found[2])

    def obstacle(self, scope: Scope) -> str:
        return "" if self.useful(scope) else "there is no pick left to change"


class Take(_OnePick):
    adding: ClassVar = True

    take: ListOrOption


class Drop(_OnePick):
    adding: ClassVar = False

    drop: ListOrOption

    def price(self, scope: Scope) -> str:
        return f"lose one of {self.drop}"


class Keep(Step):
    """Sets lists outright."""

    keep: dict[ListName, OneOrMany[Name]]

    def apply(self, scope: Scope) -> None:
        for name, picked in self.keep.items():
            if found := scope.aimed().pick_list(name):
                set_picks(scope.aimed(), *found, picked)
