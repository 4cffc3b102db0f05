"""The game's content as one campaign has it: the core pack, and the GM's homebrew over that."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import TypeVar

import yaml

from rules.core import MAX_NAME, Refusal
from rules.dice import checked_dice, has_dice
from rules.engine.content import CharacterClass, Entry, Move, Named, Pack
from rules.names import fold
from rules.state.character import Held
from rules.state.table import Homebrew

N = TypeVar("N", bound=Named)


def _by_name(things: Iterable[N]) -> dict[str, N]:
    """By id and by name. The later of two with one name has it."""
    things = list(things)
    return {fold(thing.name): thing for thing in things} | {thing.key: thing for thing in things}


class Book:
    def __init__(self, *packs: Pack) -> None:
        """An entry takes the place of an earlier one with its id."""
        self.packs = packs
        self.entries = {entry.key: entry for pack in packs for entry in pack.effects}
        self.classes = {each.key: each for pack in packs for each in pack.classes}
        self.basic_moves = {move.key: move for pack in packs for move in pack.moves}
        """Those that every PC has."""
        own_moves = [move for entry in self.entries.values() for move in entry.moves]
        self._of_kind: dict[tuple[str, str | None], list[Entry]] = {}
        for entry in self.entries.values():
            for group in {None, entry.group}:
                self._of_kind.setdefault((entry.kind, group), []).append(entry)
        self.tags = [entry for entry in self.of_kind("tag") if entry.modifiers]
        """Their modifiers hold for everyone."""
        self._entries = _by_name(self.entries.values())
        self._classes = _by_name(self.classes.values())
        self._moves = _by_name([*own_moves, *self.basic_moves.values()])

    def entry(self, name: str) -> Entry | None:
        return self._entries.get(fold(name))

    def move(self, name: str) -> Move | None:
        return self._moves.get(fold(name))

    def is_move(self, name: str, among: Iterable[str]) -> bool:
        move = self.move(name)
        return bool(move) and any(self.move(each) is move for each in among)

    def character_class(self, name: str) -> CharacterClass | None:
        return self._classes.get(fold(name))

    def starting_move(self, calling: str) -> Entry | None:
        known = self.character_class(calling)
        return self.entry(known.move) if known and known.move else None

    def of_kind(self, kind: str, group: str | None = None) -> list[Entry]:
        return list(self._of_kind.get((kind, group), ()))

    def entry_of(self, held: Held) -> Entry:
        if held.line is not None:
            return made_up(held.name, held.line)
        return self.entries.get(held.entry) or _dropped(held.name)


@lru_cache(maxsize=256)
def _dropped(name: str) -> Entry:
    return Entry(name=name, text="This is no longer in the book, so it does nothing by itself.")


_NUMBERED = re.compile(r"(\d{1,2}) ?(uses?|armou?r)\b|\b(uses?|armou?r):? ?(\d{1,2})\b")
_ITEM_NUMBERS = "“armor 2” or “3 uses”. Armor goes up to 20, and uses up to 99."


@lru_cache(maxsize=1024)
def made_up(name: str, line: str) -> Entry:
    """An item from a line such as "d8 piercing", "armor 2" or "3 uses"."""
    text = fold(line)
    numbers = {(m[2] or m[3])[0]: int(m[1] or m[4]) for m in _NUMBERED.finditer(text)}
    words = _NUMBERED.sub("", text).replace(",", " ").replace("#", "")
    words = re.sub(r"\s*([-+−])\s*(?=\d|d\d)", r"\1", words).replace("two handed", "two-handed")
    dice = [word for word in words.split() if any(map(str.isdigit, word))]
    tags = [word for word in words.split() if word not in (*dice, "dmg", "damage")]
    too_many = len(dice) > 1 or len(tags) > 20 or any(len(tag) > MAX_NAME for tag in tags)
    if too_many or numbers.get("a", 0) > 20:
        raise Refusal(f"Describe an item like “d8 piercing”, {_ITEM_NUMBERS}")
    if dice and not (has_dice(checked_dice(dice[0])) or "dmg" in words or "damage" in words):
        raise Refusal(f"Say what that number is, like “1 damage”, {_ITEM_NUMBERS}")
    paired = bool({"paired", "pair", "dual", "adv"} & set(tags))
    return Entry.model_validate(
        {
            "name": name,
            "kind": "item",
            "text": "" if dice or numbers else line,
            "weapon": {"damage": dice[0], "tags": tags, "paired": paired} if dice else None,
            "armor": numbers.get("a", 0),
            "uses": numbers.get("u") or "",
        }
    )


def core_files() -> dict[str, str]:
    folder = files("rules.book")
    found = sorted((file for file in folder.iterdir() if file.name.endswith(".yaml")), key=str)
    return {file.name: file.read_text("utf-8") for file in found}


@cache
def core_book() -> Book:
    texts = core_files().values()
    return Book(*(Pack.model_validate(yaml.load(text, yaml.CBaseLoader)) for text in texts))


# Keyed by identity, as homebrew holds dicts. Keeping it here stops its id from being reused.
_BOOKS: dict[int, tuple[Homebrew, Book]] = {}
_MAX_BOOKS = 512


def book_of(homebrew: Homebrew) -> Book:
    if known := _BOOKS.get(id(homebrew)):
        return known[1]
    if not (homebrew.effects or homebrew.moves or homebrew.classes):
        return core_book()
    if len(_BOOKS) >= _MAX_BOOKS:
        _BOOKS.pop(list(_BOOKS)[0], None)  # noqa: RUF015 - another thread may be adding one.
    book = Book(*core_book().packs, Pack.model_validate(dict(homebrew)))
    _BOOKS[id(homebrew)] = homebrew, book
    return book
