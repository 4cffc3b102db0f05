"""How much memory some JSON would take once it is read, found without reading it.

Its length does not say: `{},` is three bytes of a file and hundreds as a model.
"""

import re
import sys
from collections.abc import Iterator
from itertools import accumulate

from pydantic_core import to_json

MAX_EXPORT_MEMORY = 130 << 20
"""More than a campaign at its limits takes, and about what a 256 MB host has left to read one."""
MAX_HOMEBREW_MEMORY = 20 << 20
"""Some 25,000 steps and modifiers. Made into entries, they take four times as much."""

_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[{}\[:]|[^\s"{}\[\]:,]++', re.DOTALL)
_LONGEST_TOKEN = 2_000_000
_MANY_KEYS = 1000

# Bytes, as measured on CPython 3.11.
_VALUE = 88
_KEY = 24
_OBJECT = 540
_ERROR = 1200


def export_fits(data: bytes) -> bool:
    return _fits_in(data, MAX_EXPORT_MEMORY)


def homebrew_fits(homebrew: object) -> bool:
    return _fits_in(to_json(homebrew), MAX_HOMEBREW_MEMORY)


def _fits_in(data: bytes, memory: int) -> bool:
    return all(total <= memory for total in accumulate(_sizes(data), initial=len(data)))


def _sizes(data: bytes) -> Iterator[int]:
    keys = []  # How many each open object has so far.
    for found in _TOKEN.finditer(data):
        if found.end() - found.start() > _LONGEST_TOKEN:
            yield sys.maxsize
        elif (token := found[0]) == b"{":
            keys.append(0)
            yield _OBJECT
        elif token == b"}":
            del keys[-1:]
        elif token == b":" and keys:
            keys[-1] += 1
            # The key has been counted as a value. Validation reports each that it does not know.
            yield (_ERROR if keys[-1] > _MANY_KEYS else _KEY) - _VALUE
        elif token.isascii() and b"\\u" not in token:
            yield _VALUE + len(token)
        else:  # One emoji makes every character of a string take four bytes.
            yield _VALUE + 4 * len(token.decode(errors="replace"))
