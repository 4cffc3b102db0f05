"""Dice as players write them: 2d6+1, b[2d8], 3d6kh2."""

import re
from dataclasses import dataclass

from rules.core import Dice, Refusal

MAX_DICE = 100
MAX_SIDES = 1000
MAX_LENGTH = 60

_SIGNS = str.maketrans(dict.fromkeys("−–—‒‐‑﹣－", "-") | {"＋": "+"})
_TERM = re.compile(
    r"""(?P<signs>[-+\s]*)
    (?: (?:(?P<one>[bw])\s*\[\s*)?
        (?P<count>\d*)\s*d(?P<sides>\d+)
        (?(one)\s*\]|(?:\s*k(?P<end>[hl]?)(?P<keep>\d*))?)
      | (?P<number>\d{1,4})
    )\s*(?=[-+]|$)""",
    re.VERBOSE | re.ASCII,
)


@dataclass(frozen=True, slots=True)
class Term:
    """One part of a sum: some dice, or a plain number that may have a name."""

    value: int
    faces: tuple[int, ...] = ()
    dropped: frozenset[int] = frozenset()
    name: str = ""


def throw(dice: Dice, count: int, sides: int, keep: int, best: bool = True, sign: int = 1) -> Term:
    faces = tuple([dice(sides) for _ in range(count)])
    ranked = sorted(range(count), key=faces.__getitem__, reverse=best)
    return Term(sign * sum([faces[i] for i in ranked[:keep]]), faces, frozenset(ranked[keep:]))


def total(terms: tuple[Term, ...]) -> int:
    return sum([term.value for term in terms])


def roll_expression(expression: str, dice: Dice) -> tuple[Term, ...]:
    text = " ".join(expression.translate(_SIGNS).lower().split())
    if len(text) > MAX_LENGTH:
        raise Refusal(f"Write the dice in at most {MAX_LENGTH} characters.")
    terms: list[Term] = []
    at = thrown = 0
    while at < len(text) or not terms:
        if not (part := _TERM.match(text, at)):
            raise Refusal("I cannot read those dice. Write them like 2d6+1, b[2d8] or 3d6kh2.")
        at = part.end()
        sign = -1 if part["signs"].count("-") % 2 else 1
        if part["number"]:
            terms.append(Term(sign * int(part["number"])))
            continue
        count, sides = int(part["count"] or 1), int(part["sides"])
        thrown += count
        if not (count and thrown <= MAX_DICE and 0 < sides <= MAX_SIDES):
            raise Refusal(f"Roll 1 to {MAX_DICE} dice, with 1 to {MAX_SIDES:,} sides each.")
        keep = 1 if part["one"] else count if part["end"] is None else int(part["keep"] or 1)
        if not 0 < keep <= count:
            raise Refusal(f"Keep between 1 and {count} of those dice.")
        best = part["one"] != "w" and part["end"] != "l"
        terms.append(throw(dice, count, sides, keep, best, sign))
    return tuple(terms)


def highest(sides: int) -> int:
    return sides


def lowest(sides: int) -> int:
    return 1


def checked_dice(expression: str) -> str:
    roll_expression(expression, lowest)
    return " ".join(expression.split())
