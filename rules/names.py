"""Names as people type them."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import blake2s
from typing import TypeVar

from rules.core import MAX_NAME, Refusal

T = TypeVar("T")

_APOSTROPHES = str.maketrans(dict.fromkeys("‘’ʼ`´", "'"))


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The same for any case, spacing, encoding of accents or kind of apostrophe."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).casefold().split())


def digest(text: str) -> str:
    """A short name for any text, small enough for a button to carry."""
    return blake2s(text.encode(), digest_size=8).hexdigest()


def tidy(text: str) -> str:
    """One line, without control characters."""
    printable = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join(unicodedata.normalize("NFC", printable).split())


def checked_name(text: str) -> str:
    name = tidy(text)
    if len(name) > MAX_NAME or all(unicodedata.category(c) in ("Cf", "Zs") for c in name):
        raise Refusal(f"Give a name of 1 to {MAX_NAME} characters.")
    return name


def checked_words(text: str, limit: int) -> str:
    if len(words := tidy(text)) > limit:
        raise Refusal(f"Say that in at most {limit} characters.")
    return words


def nearest(typed: str, names: Iterable[str], cutoff: int = 70) -> str | None:
    """The name that a near miss probably meant."""
    from rapidfuzz import fuzz, process  # 3 MB that only a typing mistake needs.

    match = process.extractOne(
        typed, list(names), scorer=fuzz.ratio, processor=fold, score_cutoff=cutoff
    )
    return match[0] if match else None


def find(typed: str, among: Mapping[str, T], noun: str, advice: str) -> T:
    """What a whole name, or the start of only one, stands for."""
    wanted = fold(typed)
    starts = []
    for name, thing in among.items():
        if (folded := fold(name)) == wanted:
            return thing
        if folded.startswith(wanted):
            starts.append(name)
    if len(starts) == 1 and wanted:
        return among[starts[0]]
    # What was typed is never echoed: it may be a name that this reader must not be shown.
    guesses = starts[:5] or list(filter(None, [nearest(typed, among, cutoff=65)]))
    hint = f"Did you mean {listed(guesses, 'or')}?" if guesses else advice
    raise Refusal(f"There is no {noun} by that name. {hint}")


def listed(words: Iterable[str], joint: str = "and") -> str:
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def signed(number: int, plus: str = "+") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"
