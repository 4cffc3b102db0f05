"""Names as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from hashlib import blake2s
from typing import TypeVar

from rules.core import MAX_NAME, Refusal

T = TypeVar("T")

BEFORE_HINT = " · "
"""What stands between a name and its hint in the label of a suggestion."""

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # Controls and surrogates.
_APOSTROPHES = str.maketrans(dict.fromkeys("‘’ʼ`´", "'"))
# Combining accents, and the Latin letters that Unicode does not take apart.
_ACCENTS = dict.fromkeys(range(0x300, 0x370), "") | str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The same for any case, spacing, encoding of accents or kind of apostrophe."""
    return " ".join(unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).casefold().split())


@lru_cache(maxsize=8192)
def _unaccented(name: str) -> str:
    return unicodedata.normalize("NFD", fold(name)).translate(_ACCENTS)


def digest(text: str) -> str:
    """A short name for any text, small enough for a button to carry."""
    return blake2s(text.encode(), digest_size=8).hexdigest()


def tidy(text: str) -> str:
    """One line, without control characters."""
    return " ".join(unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text)).split())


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


def without_hint(typed: str, names: Iterable[str]) -> str:
    """The name in a suggestion's label, which Discord sometimes submits in place of its value."""
    if BEFORE_HINT not in typed:
        return typed
    label = fold(typed) + BEFORE_HINT
    starts = [name for name in names if label.startswith(fold(name) + BEFORE_HINT)]
    return max(starts, key=len, default=typed)


def find(typed: str, among: Mapping[str, T], noun: str, advice: str, exact: bool = False) -> T:
    """What a name or its label stands for. Unless `exact`, the start of only one will do."""
    typed = without_hint(typed, among)
    if typed in among:
        return among[typed]
    wanted = _unaccented(typed)
    starts = [name for name in among if _unaccented(name).startswith(wanted)]
    whole = [name for name in starts if _unaccented(name) == wanted]
    for name in whole:
        if fold(name) == fold(typed):
            return among[name]
    fits = whole if whole or exact else starts
    if len(fits) == 1 and wanted:
        return among[fits[0]]
    # What was typed is never echoed: it may be a name that this reader must not be shown.
    guesses = starts[:5] or list(filter(None, [nearest(typed, among, cutoff=65)]))
    hint = f"Did you mean {listed(guesses, 'or')}?" if guesses else advice
    raise Refusal(f"There is no {noun} by that name. {hint}")


def suggest(typed: str, hints: Mapping[str, str]) -> list[str]:
    """The names that fit what has been typed so far, best first, and otherwise in their order."""
    typed = without_hint(typed, hints)
    if not (wanted := _unaccented(typed)):
        return list(hints)
    starts_word = re.compile(rf"(?<!\w){re.escape(wanted)}").search

    def fit(name: str) -> tuple[bool, ...]:
        plain, hint = _unaccented(name), _unaccented(hints[name])
        if wanted not in plain and wanted not in hint:
            return ()
        return (
            fold(name) == fold(typed),
            plain == wanted,
            wanted in hint.replace(BEFORE_HINT, ", ").split(", "),
            plain.startswith(wanted),
            bool(starts_word(plain)),
            wanted in plain,
            wanted not in plain and bool(starts_word(hint)),
        )

    fits = {name: fit(name) for name in hints}
    return sorted((name for name in hints if any(fits[name])), key=fits.__getitem__, reverse=True)


def listed(words: Iterable[str], joint: str = "and") -> str:
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def sentence(text: str) -> str:
    """Some names end in a stop of their own."""
    return text if text.endswith(tuple(".!?…")) else f"{text}."


def signed(number: int, plus: str = "+") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"
