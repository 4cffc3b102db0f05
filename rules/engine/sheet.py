"""What one PC holds, sorted for the look-ups that every roll makes."""

from collections import defaultdict
from functools import cached_property

from rules.engine.book import book_of
from rules.engine.content import Action, Entry, Track
from rules.names import fold
from rules.state.character import Held
from rules.state.modifier import Modifier
from rules.state.table import Homebrew

Standing = tuple[int, str, Modifier, int]
"""A modifier, with the held entry that it is from, its name, and its boost."""


class Sheet:
    def __init__(self, homebrew: Homebrew, held: dict[int, Held]) -> None:
        self.homebrew, self.held = homebrew, held
        self.book = book = book_of(homebrew)
        self.entries = [(key, each, book.entry_of(each)) for key, each in held.items()]
        self.key_of = {each.entry: key for key, each in reversed(held.items())}
        """Where each entry is held, the first time."""
        self.tracks: dict[str, tuple[int, Track]] = {}
        self.actions: defaultdict[tuple[str, bool], list[tuple[int, Entry, Action]]]
        self.actions = defaultdict(list)
        """By their moment, and whether they are triggers."""
        for key, _, entry in self.entries:
            for name, track in entry.track_keyed.items():
                self.tracks.setdefault(name, (key, track))
            for is_trigger, actions in ((False, entry.all_actions), (True, entry.triggers)):
                for action in actions:
                    for moment in action.at:
                        self.actions[moment, is_trigger].append((key, entry, action))
        sources = [*((key, entry) for key, _, entry in self.entries), *((0, e) for e in book.tags)]
        self.modifiers: list[Standing] = [
            (key, entry.name, modifier, 0) for key, entry in sources for modifier in entry.modifiers
        ]
        self.changes = {key for _, _, modifier, _ in self.modifiers for key in modifier.given}
        """Every key that any of its modifiers has."""
        self._candidates: dict[tuple[tuple[str, ...], str], list[Standing]] = {}

    @cached_property
    def _picked(self) -> dict[str, dict[int, bool]]:
        """For each option of a list, whether each held entry that offers it has it picked."""
        found: dict[str, dict[int, bool]] = {}
        for key, held, entry in self.entries:
            for picks in entry.lists:
                chosen = set(map(fold, held.picks.get(picks.key, picks.start)))
                for option in map(fold, picks.options):
                    found.setdefault(option, {}).setdefault(key, option in chosen)
        return found

    def has_picked(self, held: int, options: tuple[str, ...]) -> bool:
        """In that entry's own list if it has the option, or else in any."""
        for option in options:
            by_entry = self._picked.get(fold(option), {})
            if by_entry[held] if held in by_entry else any(by_entry.values()):
                return True
        return False

    def candidates(self, keys: tuple[str, ...], move: str) -> list[Standing]:
        """The modifiers with any of these keys, less those that the picks or the move rule out."""
        if self.changes.isdisjoint(keys):
            return []
        if (found := self._candidates.get((keys, move))) is None:
            found = self._candidates[keys, move] = [
                (held, name, modifier, boost)
                for held, name, modifier, boost in self.modifiers
                if not modifier.given.keys().isdisjoint(keys)
                and (not modifier.when.picked or self.has_picked(held, modifier.when.picked))
                and (not modifier.when.move or self.book.is_move(move, modifier.when.move))
            ]
        return found


# Keyed by `id(held)`, as state is frozen. The Sheet holds the dict, so that id is not reused.
_SHEETS: dict[int, Sheet] = {}
_MAX_SHEETS = 2048


def sheet_of(homebrew: Homebrew, held: dict[int, Held]) -> Sheet:
    sheet = _SHEETS.get(id(held))
    if not sheet or sheet.homebrew is not homebrew:
        if len(_SHEETS) >= _MAX_SHEETS:
            _SHEETS.clear()
        sheet = _SHEETS[id(held)] = Sheet(homebrew, held)
    return sheet
