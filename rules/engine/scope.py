"""One PC's sheet as an entry sees it: its names, its amounts and its modifiers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.core import Dice, Id, Words
from rules.dice import Term, has_dice, highest, lowest, parse, throw, total
from rules.engine.book import Book, book_of
from rules.engine.content import Entry, Move, PickList, Track
from rules.engine.play import Play
from rules.engine.roll import Hit, Roll
from rules.engine.sheet import Sheet, Standing, sheet_of
from rules.engine.when import TESTS
from rules.names import fold
from rules.state.character import Character, Held
from rules.state.creature import Weapon
from rules.state.modifier import Boost, Modifier, Sparse, When
from rules.state.npc import Npc
from rules.state.words import Condition, Stat

MAX_NESTING = 3
_STATS = {stat.value: stat for stat in Stat}

_BOUNDS = re.compile(r"(.*?)(?: min (-?\d+))?(?: max (\d+))?", re.IGNORECASE | re.DOTALL)


class Source(Sparse):
    """A scope as a choice stores it."""

    held: Id = 0
    name: Words = ""
    roll: Roll | None = None
    hit: Hit | None = None


class Applying(NamedTuple):
    """A modifier, and where it comes from."""

    scope: "Scope"
    modifier: Modifier
    boost: int = 0

    @property
    def name(self) -> str:
        return self.scope.name


@lru_cache(maxsize=1024)
def split_bounds(amount: str) -> tuple[str, int, int]:
    """The sum in an amount, and the least and the most that it may come to."""
    found = _BOUNDS.fullmatch(amount)
    assert found
    return found[1], int(found[2] or -999), int(found[3] or 999)


@dataclass(slots=True)
class Scope:
    play: Play
    pc: int
    held: int = 0
    """The entry on their sheet that is at work."""
    name: str = ""
    """What is at work, as a reply names it."""
    roll: Roll | None = None
    hit: Hit | None = None
    other: int = 0
    """The other PC in this moment."""
    marked: Condition | None = None
    target: int = 0
    """Whom the present step acts on."""
    nesting: int = 0
    thrown: dict[str, tuple[Term, ...]] | None = None
    """While one step acts on several creatures: its dice, which are thrown once for all."""
    dealing: Weapon | None = None
    """What the damage in hand is dealt with, if not the PC's weapon, such as a spell."""

    @classmethod
    def of(cls, play: Play, pc: int, source: Source, other: int = 0) -> "Scope":
        return cls(play, pc, source.held, source.name, source.roll, source.hit, other)

    def saved(self) -> Source:
        return Source(held=self.held, name=self.name, roll=self.roll, hit=self.hit)

    def within(self, held: int, name: str) -> "Scope":
        return Scope(
            self.play, self.pc, held, name, self.roll, self.hit, self.other, self.marked, 0,
            self.nesting, None, self.dealing,
        )  # fmt: skip

    def aimed(self) -> "Scope":
        """The sheet of the PC whom the present step acts on."""
        if self.target in (0, self.pc):
            return self
        return Scope(self.play, self.target, 0, self.name, other=self.pc, marked=self.marked)

    @property
    def character(self) -> Character:
        return self.play.campaign.characters[self.pc]

    @property
    def book(self) -> Book:
        return book_of(self.play.campaign.homebrew)

    @property
    def move(self) -> Move | None:
        return self.book.move(self.roll.move) if self.roll and self.roll.move else None

    @property
    def foe(self) -> Npc | None:
        npcs = self.play.campaign.npcs
        ids = (self.hit.by, self.hit.target) if self.hit else ()
        for id in (*ids, self.roll.target if self.roll else 0):
            if id in npcs and npcs[id].in_play:
                return npcs[id]
        return None

    @property
    def partner(self) -> int:
        held = self.character.held.get(self.held)
        return held.partner if held else 0

    @property
    def sheet(self) -> Sheet:
        campaign = self.play.campaign
        return sheet_of(campaign.homebrew, campaign.characters[self.pc].held)

    def entries(self) -> list[tuple[int, Held, Entry]]:
        return self.sheet.entries

    def entry(self, key: int) -> Entry:
        """What the PC holds under that key."""
        return self.book.entry_of(self.character.held[key])

    def holding(self, name: str) -> int:
        """The key under which the PC holds that entry, or 0."""
        sheet = self.sheet
        entry = sheet.book.entry(name)
        return sheet.key_of.get(entry.key, 0) if entry else 0

    def _own_first(self) -> Iterator[tuple[int, Entry]]:
        if held := self.character.held.get(self.held):
            yield self.held, self.book.entry_of(held)
        for key, _, entry in self.entries():
            yield key, entry

    # Tracks and lists

    def track(self, name: str) -> tuple[int, Track] | None:
        """This entry's own track of that name, or else any other on the sheet."""
        name, sheet = fold(name), self.sheet
        held = sheet.held.get(self.held)
        own = sheet.book.entry_of(held).track_keyed.get(name) if held else None
        return (self.held, own) if own else sheet.tracks.get(name)

    def track_reading(self, key: int, track: Track) -> tuple[int, int]:
        """Where the track stands, and its max."""
        own = self.within(key, self.name)
        most = max(track.min, own.number(track.max, highest) + self._more(track.key))
        value = self.character.held[key].tracks.get(track.key)
        if value is None:
            value = own.number(track.start, lowest)
        return max(track.min, min(value, most)), most

    def track_value(self, key: int, track: Track) -> int:
        return self.track_reading(key, track)[0]

    def pick_list(self, name: str) -> tuple[int, PickList] | None:
        """The list of that name, or the one that has that option."""
        name = fold(name)
        for key, entry in self._own_first():
            for picks in entry.lists:
                if name == picks.key or name in map(fold, picks.options):
                    return key, picks
        return None

    def picks(self, key: int, picks: PickList) -> tuple[str, ...]:
        return self.character.held[key].picks.get(picks.key, picks.start)

    def picks_allowed(self, key: int, picks: PickList) -> int:
        count = self.within(key, self.name).number(picks.count, lowest) + self._more(picks.key)
        return max(0, min(count, len(picks.options) or 1))

    def _more(self, key: str) -> int:
        more = 0
        for each in self.modifiers("more"):
            for name, amount in each.modifier.more.items():
                more += each.scope.number(amount, lowest) if fold(name) == key else 0
        return more

    # Amounts

    def stat(self, stat: Stat) -> int:
        value = self.character.stats.get(stat, 0)
        for each in self.modifiers("stats"):
            if stat in each.modifier.stats:
                value = max(value, each.scope.number(each.modifier.stats[stat], lowest))
        return value

    def value(self, name: str) -> int:
        """What a name in an amount stands for. One that is not on the sheet is 0."""
        if stat := Stat.named(name):
            return self.stat(stat)
        # An amount can rest on itself, as with a track whose max is that track.
        if self.nesting >= MAX_NESTING:
            return 0
        self.nesting += 1
        try:
            if track := self.track(name):
                return self.track_value(*track)
            if variable := VARIABLES.get(fold(name)):
                return variable(self)
            return len(self.picks(*found)) if (found := self.pick_list(name)) else 0
        finally:
            self.nesting -= 1

    def terms(self, amount: str, dice: Dice | None = None) -> tuple[Term, ...]:
        if not amount or amount.isdecimal():
            return (Term(int(amount or 0)),)
        # A track's name need not be one word.
        if self.track(amount):
            return (Term(self.value(amount), amount),)
        expression, least, most = split_bounds(amount)
        terms = throw(expression, dice or self.play.dice, self.value)
        if self.thrown is not None and not dice and has_dice(expression):
            terms = self.thrown.setdefault(expression, terms)
        return (
            terms if least <= total(terms) <= most else (Term(min(max(total(terms), least), most)),)
        )

    def number(self, amount: str, dice: Dice | None = None) -> int:
        if amount.isdecimal():
            return int(amount)
        stat = _STATS.get(amount)
        return self.stat(stat) if stat else total(self.terms(amount, dice))

    def fixed(self, amount: str) -> str:
        """The amount with its names worked out, and its dice not yet thrown."""
        if not amount or self.track(amount) or not has_dice(split_bounds(amount)[0]):
            return amount and str(self.number(amount))
        written = ""
        for part in parse(split_bounds(amount)[0]):
            count = self.value(part.name) if part.name else part.number
            if not part.sides:
                written += f"{part.times * count:+}"
            elif count > 0:
                keep = f"k{'h' if part.best else 'l'}{part.keep}" if part.keep else ""
                times = f"x{abs(part.times)}" if abs(part.times) != 1 else ""
                sign = "-" if part.times < 0 else "+"
                written += f"{sign}{count if count > 1 else ''}d{part.sides}{keep}{times}"
        return written.removeprefix("+") or "0"

    # Modifiers

    def boosts(self) -> dict[int, Boost]:
        """The PC's own, and the party's."""
        return {id: b for id, b in self.play.campaign.boosts.items() if b.holder in (0, self.pc)}

    def passing_modifiers(self) -> list[Standing]:
        """Those of boosts, and of the roll in hand."""
        found = [(0, b.name, b.modifier, id) for id, b in self.boosts().items()]
        if self.roll and self.roll.extras:
            found += [(0, extra.name, extra.modifier, 0) for extra in self.roll.extras]
        return found

    def modifiers(self, *keys: str, asked: bool = False) -> list[Applying]:
        """Those with any of these keys that apply now. `asked` adds those that the table judges."""
        roll = self.roll
        candidates = self.sheet.candidates(keys, roll.move if roll else "")
        if self.play.campaign.boosts or (roll and roll.extras):
            passing = self.passing_modifiers()
            candidates = candidates + [m for m in passing if not m[2].given.keys().isdisjoint(keys)]
        if not candidates or self.nesting >= MAX_NESTING:
            return []
        using = roll.using if roll else ()
        found = []
        for held, name, modifier, boost in candidates:
            if modifier.ask and modifier.ask not in using and not (asked and self._may_ask(boost)):
                continue
            scope = self.within(held, name)
            # A stat or a track's max that a modifier raises may be what its `when` reads.
            scope.nesting += bool(modifier.stats or modifier.more)
            if scope.holds(modifier.when):
                found.append(Applying(scope, modifier, boost))
        return found

    def _may_ask(self, boost: int) -> bool:
        """A public question about a secret boost would give away the roll that earned it."""
        secret = boost and self.play.campaign.boosts[boost].secret
        return not secret or bool(self.roll and self.roll.secret)

    def wielded(self) -> tuple[str, Weapon]:
        """The name and the dice of what the PC fights with. A form comes before any weapon."""
        if self.dealing:
            return "", self.dealing
        character = self.character
        key = self.roll.weapon if self.roll and self.roll.weapon else character.weapon
        scope = self.within(0, "")
        scope.nesting += 1
        forms = scope.modifiers("weapon")
        # A modifier of an entry is that entry's weapon, and that of a boost is a form.
        for form in reversed(forms):
            if form.modifier.weapon and form.scope.held in (0, key):
                return form.name, form.modifier.weapon
        if (held := character.held.get(key)) and (weapon := self.book.entry_of(held).weapon):
            return held.name, weapon
        return "", Weapon.model_construct(damage=character.damage)

    def tags(self) -> set[str]:
        scope = self.within(0, "")
        scope.nesting += 1
        added = [tag for each in scope.modifiers("tags") for tag in each.modifier.tags]
        weapon = self.wielded()[1]
        return {*weapon.tags, *added, *(["paired"] if weapon.paired else [])}

    def holds(self, when: When) -> bool:
        for key, wanted in when.given.items():  # noqa: SIM110 - all() is slower on every roll.
            if not TESTS[key](self, wanted):
                return False
        return True


def _subject(scope: Scope) -> Character | Npc:
    return scope.play.creature(scope.target or scope.pc)


def _depth(scope: Scope) -> int:
    other = scope.target if scope.target not in (0, scope.pc) else scope.partner or scope.other
    return scope.character.depth.get(other, 0)


VARIABLES: dict[str, Callable[[Scope], int]] = {
    "hp": lambda scope: _subject(scope).hp,
    "full": lambda scope: _subject(scope).max_hp,
    "half": lambda scope: _subject(scope).max_hp // 2,
    "half_lost": lambda scope: (_subject(scope).max_hp - _subject(scope).hp) // 2,
    "level": lambda scope: scope.character.level,
    "treasure": lambda scope: scope.character.treasure,
    "conditions": lambda scope: len(scope.character.levels),
    "unmarked": lambda scope: len(scope.character.conditions) - len(scope.character.levels),
    "depth": _depth,
    "total": lambda scope: scope.roll.total if scope.roll else 0,
    "mag": lambda scope: (scope.roll.mag or 0) if scope.roll else 0,
    "damage": lambda scope: scope.hit.amount if scope.hit else 0,
}
