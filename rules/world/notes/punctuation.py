"""Cutting text up, but never inside quotes or brackets."""

import re
from collections.abc import Iterator

QUOTED = r'(?<![^\W_])"(?:[^"\n]|"")*+"|“[^“”\n]*+”'
DASH = r" ?(?:[–—]|--++) ?| -(?: |$)|- "

_NESTING = re.compile(rf"{QUOTED}|[()]")


def cut(text: str, at: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each piece, with the mark that ends it."""
    start = 0
    for mark in at.finditer(_masked(text)):
        yield text[start : mark.start()].strip(), mark[0].strip()
        start = mark.end()
    yield text[start:].strip(), ""


def split(text: str, at: re.Pattern[str]) -> list[str]:
    return [piece for piece, _ in cut(text, at) if piece]


def partition(text: str, at: re.Pattern[str]) -> tuple[str, str, str]:
    if mark := at.search(_masked(text)):
        return text[: mark.start()].strip(), mark[0].strip(), text[mark.end() :].strip()
    return text, "", ""


def is_quoted(text: str) -> bool:
    return len(text) > 1 and bool(_NESTING.fullmatch(text))


def unquote(text: str) -> str:
    return text[1:-1].replace('""', '"').strip() if is_quoted(text) else text


def _masked(text: str) -> str:
    """The same length, with nothing to find inside quotes or the outermost brackets."""
    parts, depth, start = [], 0, 0
    for found in _NESTING.finditer(text):
        mark = found[0]
        if not depth:
            parts += [text[start : found.start()], mark if len(mark) == 1 else "_" * len(mark)]
            start = found.end()
        elif mark == ")" and depth == 1:
            parts.append("_" * (found.start() - start))
            start = found.start()
        depth = max(depth + (mark == "(") - (mark == ")"), 0)
    return "".join(parts) + ("_" * (len(text) - start) if depth else text[start:])
