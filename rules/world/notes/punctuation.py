"""Cutting text up, but never inside quotes or brackets."""

import re
from collections.abc import Iterator

# A quote that is never closed still matches, or each of many would be scanned to the end.
QUOTED = r'(?<![^\W_])"(?:[^"]|"")*+"?|“[^“”]*+”'
DASH = r" ?(?:[–—]|--++) ?| -(?: |$)|- "

_QUOTED = re.compile(QUOTED)
_LITERAL = re.compile(r'"((?:[^"]|"")*+)"|“([^“”]*+)”')
_OPENER = re.compile(r'[("“]')
_CLOSE = re.compile(r"\)")
_BRACKET = re.compile(r"[()]")


def cut(text: str, at: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """Each piece, with the mark that ends it."""
    start = 0
    for mark in at.finditer(_blanked(text)):
        yield text[start : mark.start()].strip(), mark[0].strip()
        start = mark.end()
    yield text[start:].strip(), ""


def split(text: str, at: re.Pattern[str]) -> list[str]:
    return [piece for piece, _ in cut(text, at) if piece]


def partition(text: str, at: re.Pattern[str]) -> tuple[str, str, str]:
    if mark := at.search(_blanked(text)):
        return text[: mark.start()].strip(), mark[0].strip(), text[mark.end() :].strip()
    return text, "", ""


def bracketed(text: str) -> tuple[str, str] | None:
    """For text that follows an opening bracket: what is inside, and what comes after."""
    inside, closed, after = partition(f"({text}", _CLOSE)
    return (inside[1:].strip(), after.lstrip(": ")) if closed else None


def is_dash(mark: str) -> bool:
    return mark.startswith(("-", "–", "—"))


def is_quoted(text: str) -> bool:
    return bool(_LITERAL.fullmatch(text))


def unquote(text: str) -> str:
    if literal := _LITERAL.fullmatch(text):
        return (literal[2] or (literal[1] or "").replace('""', '"')).strip()
    return text


def _blanked(text: str) -> str:
    """The same length, with nothing to find inside quotes or the outermost brackets."""
    if not _OPENER.search(text):
        return text
    text = _QUOTED.sub(lambda quote: "_" * len(quote[0]) if is_quoted(quote[0]) else quote[0], text)
    parts, depth, start = [], 0, 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "(":
            depth += 1
            if depth == 1:
                parts.append(text[start : bracket.end()])
                start = bracket.end()
        elif depth:
            depth -= 1
            if depth == 0:
                parts.append("_" * (bracket.start() - start))
                start = bracket.start()
    return "".join(parts) + ("_" * (len(text) - start) if depth else text[start:])
