"""What the reader tells the GM, so that nothing is dropped or guessed in silence."""

from dataclasses import dataclass, field

from rules.core import Refusal

MAX_REMARKS = 20_000
_EXCERPT = 80


@dataclass(frozen=True)
class Remark:
    line: int
    text: str


@dataclass
class Remarks:
    assumptions: list[Remark] = field(default_factory=list)
    unread: list[Remark] = field(default_factory=list)

    def assume(self, line: int, text: str) -> None:
        self._add(self.assumptions, Remark(line, text))

    def miss(self, line: int, text: str) -> None:
        self._add(self.unread, Remark(line, text))

    def _add(self, remarks: list[Remark], remark: Remark) -> None:
        if len(remarks) == MAX_REMARKS:
            raise refusal(remark.line, "too much of this is not about steadings. Cut it down.")
        remarks.append(remark)


def refusal(line: int, text: str) -> Refusal:
    return Refusal(f"Line {line}: {text}")


def cite(text: str) -> str:
    text = text.rstrip(".") or text
    return f"“{text[:_EXCERPT]}…”" if len(text) > _EXCERPT else f"“{text}”"
