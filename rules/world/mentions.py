"""Finds the names of hidden places in text, however carelessly they are written."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.names import fold
from rules.world.notation import meanings_of

# Spaces, quote marks, full stops and dashes are passed over. Any other sign ends a name.
_WORD = re.compile(r"""[^\W_ʼ]+|[^\s"“”'‘’ʼ`´._\-‐‑‒–—―]""")

_PREPOSITION = re.compile(r"\b(?:at|by|for|from|in|near|of|to|with) $", re.IGNORECASE)


class Mention(NamedTuple):
    start: int
    end: int
    name: str


@lru_cache(maxsize=4096)
def _letters(word: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFD", fold(word)) if not unicodedata.combining(c)
    )


def _spelling(name: str) -> str:
    """What is left of a name for someone who is careless with accents and punctuation."""
    return "".join(map(_letters, _WORD.findall(name)))


class NameFinder:
    """Known names are listed too, so that a hidden Pit does not swallow a known Pit Town."""

    def __init__(self, hidden: Collection[str], known: Iterable[str]) -> None:
        self._hidden = {_spelling(name): name for name in hidden}
        self._wordless = [name for name in hidden if not _WORD.search(name)]
        self._known = {fold(name) for name in known} - {fold(name) for name in hidden}
        # The Warren is also Warren, but The Market is not every Market.
        self._bare = {
            _spelling(rest): name
            for name in hidden
            if (rest := fold(name).removeprefix("the ")) != fold(name) and not meanings_of(rest)
        }
        self._spellings = {*self._hidden, *self._bare, *map(_spelling, self._known)}
        self._starts = {each[: n + 1] for each in self._spellings for n in range(len(each))}

    def mentions(self, text: str) -> list[Mention]:
        """In order, and never overlapping. The text must be in normal form C."""
        found = list(self._longest_matches(text))
        for name in self._wordless:
            found += [Mention(*at.span(), name) for at in re.finditer(re.escape(name), text)]
        apart, covered = [], 0
        for start, end, name in sorted(found):
            if name and end > covered:
                gap = len(text[covered:end]) - len(text[covered:end].lstrip())
                apart.append(Mention(max(start, covered + gap), end, name))
            covered = max(covered, end)
        return apart

    def _longest_matches(self, text: str) -> Iterator[Mention]:
        """The longest name that begins at each word. That of a known place is given as ""."""
        words = list(_WORD.finditer(text))
        letters = [_letters(word[0]) for word in words]
        for first, word in enumerate(words):
            spelling, fits = "", []
            for last in range(first, len(words)):
                if not letters[first] or (spelling := spelling + letters[last]) not in self._starts:
                    break
                if spelling in self._spellings:
                    fits.append((last, spelling))
            for last, spelling in reversed(fits):
                if mention := self._mention(text, word.start(), words[last].end(), spelling):
                    yield mention
                    break

    def _mention(self, text: str, start: int, end: int, spelling: str) -> Mention | None:
        written = text[start:end]
        if fold(written) in self._known:
            return Mention(start, end, "")
        if name := self._hidden.get(spelling):
            # The apostrophe of 'Tween goes with it.
            if start and not _WORD.match(name) and text[start - 1] == name[0]:
                start -= 1
            return Mention(start, end, name)
        # Beside a hidden The Mine, "a silver mine" is a plain noun, but "spy from mine" is not.
        before = text[max(start - 8, 0) : start]
        in_phrase = before[-2:].strip().isalnum() and not _PREPOSITION.search(before)
        if spelling in self._bare and not (in_phrase and written.isalnum() and written.islower()):
            return Mention(start, end, self._bare[spelling])
        return None


name_finder = lru_cache(maxsize=4)(NameFinder)
"""One page of the log asks for the same names once for each entry."""
