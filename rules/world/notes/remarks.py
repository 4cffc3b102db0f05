"""What the reader tells the GM, so that nothing is dropped or guessed in silence."""

from typing import NamedTuple

from rules.core import Refusal

MAX_ROWS = 30_000
MAX_PHRASES = 120_000
_EXCERPT = 80


class Remark(NamedTuple):
    line: int
    text: str


class Remarks:
    def __init__(self) -> None:
        self.assumptions: dict[Remark, None] = {}
        self.unread: dict[Remark, None] = {}

    def assume(self, line: int, text: str) -> None:
        self.assumptions[Remark(line, text)] = None

    def reject(self, line: int, text: str) -> None:
        self.unread[Remark(line, text)] = None


def too_long(line: int) -> Refusal:
    return Refusal(f"Line {line}: these notes are too long or too deeply nested. Split them up.")


def cite(text: str) -> str:
    text = text.rstrip(".") or text
    return f"“{text[:_EXCERPT]}…”" if len(text) > _EXCERPT else f"“{text}”"
