"""Adding, using, giving and removing items."""

import re
from functools import partial
from itertools import count
from typing import ClassVar

from rules.core import MAX_NAME, MAX_WORDS, Id, Refusal
from rules.engine.actions import Usable, reach
from rules.engine.book import Book, made_up
from rules.engine.choices import Choice, Option, Question, choices_of, owe
from rules.engine.content import USES, Entry
from rules.engine.events import Used
from rules.engine.play import Play
from rules.engine.prompts import choose, prompt_for
from rules.engine.roll import Roll
from rules.engine.scope import Scope
from rules.names import checked_name, checked_words, digest, find, fold, nearest
from rules.state.creature import Weapon
from rules.state.words import Clock
from rules.table import wealth
from rules.table.death import require_alive
from rules.table.events import PairEvent, PcEvent
from rules.table.gathering import open_moves
from rules.table.harm import armor_of
from rules.table.holdings import follow_gain, gain, hold, lose, release
from rules.table.rolls import begin

_WHERE_NUMBERS_START = re.compile(
    r"""(?<![^\s:,(])(?:
        (?:[bw]\[)?\d*d\d
      | \d+\s?(?:uses?|armou?r|damage|dmg)\b
        # In "Ghost armor 3 uses", the number is not the armor's.
      | (?:uses?|armou?r):?\s?\d+\b(?!\s?(?:uses?|armou?r)\b(?!:?\s?\d))
      | \#[^\W\d]
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class Armed(PcEvent):
    name: str
    weapon: Weapon
    in_hand: bool


class Armored(PcEvent):
    armor: int
    """The PC's total, with the new armor."""
    lacks: int = 0
    """The STR that the new armor needs, if they have less."""


class Given(PairEvent):
    name: str


def book_items(book: Book) -> dict[str, Entry]:
    return {entry.name: entry for entry in book.entries.values() if entry.is_gear}


def item_meant(typed: str, book: Book, cutoff: int) -> str | None:
    """The book's item for a near miss, whatever the order of its words."""

    def in_order(name: str) -> str:
        return " ".join(sorted(fold(name).split()))

    names = {in_order(name): name for name in book_items(book)}
    reordered = nearest(in_order(typed), names, cutoff)
    return names[reordered] if reordered else nearest(typed, names.values(), cutoff)


def items_of(scope: Scope) -> dict[str, int]:
    """The PC's items by name. Further copies are numbered."""
    found: dict[str, int] = {}
    for key, held, entry in scope.entries():
        if entry.is_gear:
            names = (held.name if n == 1 else f"{held.name} ({n})" for n in count(1))
            found[next(name for name in names if name not in found)] = key
    return found


def _own_item(scope: Scope, typed: str, exact: bool = False) -> int:
    noun = f"item of {scope.character.name}'s"
    return find(typed, items_of(scope), noun, "/sheet lists them.", exact=exact)


def _custom_item(typed: str, book: Book) -> tuple[Entry, str]:
    """An item that is in no book, and the line that describes it."""
    numbers = _WHERE_NUMBERS_START.search(typed)
    name, line = (typed[: numbers.start()], typed[numbers.start() :]) if numbers else (typed, "")
    name = name.rstrip(" :,(-–—")
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(
            f"Start with a name of 1 to {MAX_NAME} characters, as in “Gutter d8 piercing”, "
            "“Buckler armor 1” or “Smoke bombs 3 uses”."
        )
    line = line.rstrip(").")
    # An id of its own, so that it never passes for an entry of the book with the same name.
    written = made_up(checked_name(name), line).model_dump() | {"id": f"made up: {name}"}
    if not line:
        meant = item_meant(name, book, cutoff=85)
        advice = f" For the book's, add {meant}." if meant else ""
        written["text"] = f"It is only a line on the sheet.{advice}"
    return Entry.model_validate(written), line


def add_item(play: Play, name: str | None, typed: str, buy: bool, price: int | None) -> None:
    """A book item needs its whole name, since a prefix may be meant as a custom item."""
    scope = Scope(play, pc := play.actor_pc(name))
    typed = checked_words(typed, MAX_WORDS)
    entry, line = scope.book.entry(typed), None
    if not (entry and entry.is_gear):
        entry, line = _custom_item(typed, scope.book)
    if entry.is_shared:
        raise Refusal(f"{entry.name} links two PCs. Use /effect add, and name the other in who.")
    if buy or price is not None:
        if (price := entry.wealth if price is None else price) is None:
            raise Refusal(f"The book has no price for {entry.name}. Give the GM's in price.")
        wealth.buy(play, pc, entry.name, price)
    had = play[pc].held
    gain(play, pc, entry, line=line)
    if added := play[pc].held.keys() - had.keys():
        _tell_armor_and_weapon(Scope(play, pc, min(added)))


def _tell_armor_and_weapon(scope: Scope) -> None:
    """Say what a new item does to the PC's damage and Armor."""
    play, entry = scope.play, scope.entry(scope.held)
    if entry.armor:
        lacks = entry.strength if scope.value("STR") < entry.strength else 0
        play.tell(Armored(pc=play.ref(scope.pc), armor=armor_of(scope)[0], lacks=lacks))
    if entry.weapon:
        _tell_weapon(scope, entry.weapon)
        if scope.character.weapon != scope.held:
            owe(play, ItemChoice(pc=scope.pc, held=scope.held))


def _tell_weapon(scope: Scope, weapon: Weapon) -> None:
    pc, play = scope.character, scope.play
    name, in_hand = pc.held[scope.held].name, pc.weapon == scope.held
    play.tell(Armed(pc=play.ref(pc.id), name=name, weapon=weapon, in_hand=in_hand))


def wield(scope: Scope) -> None:
    scope.play.change(scope.pc, weapon=scope.held)
    _tell_weapon(scope, scope.entry(scope.held).weapon or scope.wielded()[1])


def _actions(scope: Scope) -> list[Usable]:
    """The item's own, and any other on the sheet that needs it."""
    item = scope.entry(scope.held)
    return [
        Usable(scope.within(key, entry.name), action, entry.key)
        for key, _, entry in scope.entries()
        for action in entry.all_actions
        if key == scope.held or any(scope.book.entry(name) is item for name in action.when.has)
    ]


def _options(scope: Scope) -> list[Option]:
    """All that the item can do at any time, as things stand."""
    play, pc, entry = scope.play, scope.pc, scope.entry(scope.held)
    ways = [a.option(pc) for a in _actions(scope) if "any" in a.action.at and not a.obstacle]
    for move in open_moves(scope):
        stat = entry.casting.stat if entry.casting and move not in entry.moves else ""
        make = partial(begin, play, pc, Roll(move=move.key, stat=stat))
        ways.append(Option(digest(move.key), move.name, make))
    if entry.weapon and scope.character.weapon != scope.held:
        ways.append(Option("wield", "Fight with it", partial(wield, scope)))
    return ways


class ItemChoice(Choice):
    """What to do with an item."""

    rank: ClassVar = 4
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    held: Id

    def question(self, play: Play) -> Question:
        pc = play[self.pc]
        if self.held not in pc.held:
            return Question("", [])
        ways = _options(Scope(play, pc.id, self.held))
        return Question(f"{pc.name}: use {pc.held[self.held].name}?", ways)


def _answer_with(scope: Scope) -> bool:
    """Take the item's action if an open choice offers it, as a hit does a shield."""
    keys = {each.key for each in _actions(scope) if "any" not in each.action.at}
    for choice in reversed(choices_of(scope.play, None, Choice)) if keys else ():
        prompt = prompt_for(scope.play, choice)
        for option in prompt.question.options if prompt else ():
            if option.key in keys:
                choose(scope.play, choice.id, option.key)
                return True
    return False


def use_item(play: Play, name: str | None, typed: str) -> None:
    require_alive(play, pc := play.actor_pc(name))
    held = play[pc].held
    key = _own_item(Scope(play, pc), typed)
    # If this copy is spent, another will do.
    copies = [key, *(k for k in held if k != key and fold(held[k].name) == fold(held[key].name))]
    for scope in (Scope(play, pc, copy) for copy in copies):
        if _answer_with(scope):
            return None
        if len(ways := _options(scope)) == 1:
            ways[0].make()
            return None
        if ways:
            return owe(play, ItemChoice(pc=pc, held=scope.held, about=held[key].name))
    _use_in_the_fiction(Scope(play, pc, key))


def _use_in_the_fiction(scope: Scope) -> None:
    """For an item that has no action to take now."""
    play, entry = scope.play, scope.entry(scope.held)
    cannot = f"{scope.character.name} cannot use {entry.name}"
    if entry.uses and not scope.value(USES):
        raise Refusal(f"{cannot}: it has no uses left. /effect track corrects that.")
    if entry.weapon:
        return _tell_weapon(scope, entry.weapon)
    if any("any" in each.action.at for each in _actions(scope)) or entry.moves or entry.casting:
        raise Refusal(f"{cannot} just now. /rule says when they can. {entry.text}")
    if entry.actions:
        raise Refusal(f"{cannot} just now. I offer it whenever it applies. {entry.text}")
    play.tell(Used(pc=play.ref(scope.pc), name=entry.name, text=entry.text))


def give_item(play: Play, name: str | None, typed: str, who: str) -> None:
    """It keeps its uses, tracks and picks."""
    pc, other = play.actor_pc(name), play.named(who)
    scope = Scope(play, pc, _own_item(Scope(play, pc), typed))
    held = play[pc].held[scope.held]
    if other == pc:
        raise Refusal(f"{play[pc].name} has {held.name} already. Name another PC in who.")
    if held.partner or held.granted_by:
        raise Refusal(f"{held.name} is bound to {play[pc].name}. /item remove takes it away.")
    require_alive(play, other)
    play.tell(Given(pc=play.ref(pc), other=play.ref(other), name=held.name))
    reach(Scope(play, pc), "lost", only=scope.held)
    for key, each in play[pc].held.items():
        if each.granted_by == scope.held:
            lose(play, pc, key)
    release(play, pc, scope.held)
    key = hold(play, other, held)
    _tell_armor_and_weapon(Scope(play, other, key))
    follow_gain(play, other, key)


def remove_item(play: Play, name: str | None, typed: str, sell: bool) -> None:
    pc = play.actor_pc(name)
    scope = Scope(play, pc, _own_item(Scope(play, pc), typed, exact=True))
    if sell:
        if (entry := scope.entry(scope.held)).wealth is None:
            raise Refusal(
                f"The book has no price for {entry.name}. "
                "Remove it, and record what it fetched with /item treasure."
            )
        wealth.sell(play, pc, entry.name, entry.wealth)
    lose(play, pc, scope.held)
