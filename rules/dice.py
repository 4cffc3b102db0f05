"""Dice as players write them: 2d6+1, b[2d8], 4d6dl1, 2d6x100, 2d6+STR."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.core import Dice, Refusal

MAX_DICE = 100
MAX_SIDES = 1000
MAX_LENGTH = 60
MAX_ROLLS = 10
LADDER = ("d4", "d6", "d8", "d10", "d12", "d12+d4", "d12+d6", "d12+d8", "d12+d10")

_SIGNS = str.maketrans(dict.fromkeys("−–—‒‐‑﹣－", "-") | {"＋": "+", "×": "*", "х": "x"})
_PART = re.compile(
    r"""(?P<signs>[-+\s]*)
    (?: (?:(?P<one>[bw])\s*\[\s*)?
        (?:(?P<count>[0-9]{1,9})|\((?P<counted>[^\W\d]+)\))?[dwдк](?P<sides>[0-9]{1,12}|%)
        (?(one)\s*\]|(?:
            \s*k(?P<keep>[hl]?)(?P<kept>[0-9]{0,3})\b
          | (?:\s*d(?=[hl])|d(?=[0-9])|\s*-\s*(?=[hl]\b))(?P<drop>[hl]?)(?P<dropped>[0-9]{0,3})\b
        )?)
      | (?P<number>[0-9]{1,4})
      | (?P<name>[^\W\d]+)
    )
    (?:\s*[x*]\s*(?P<times>[0-9]{1,4}))?
    (?=[-+\s,;]|$)""",
    re.VERBOSE | re.IGNORECASE,
)
_REPEAT = re.compile(r"([0-9]{1,9})\s*#\s*")
_UNREADABLE = "I cannot read those dice. Write them like 2d6+1, b[2d8], 4d6dl1 or 2d6x100."


class Part(NamedTuple):
    """One part of a sum, before it is rolled: dice, a number, or a name such as STR."""

    times: int
    """What it is multiplied by, with its sign."""
    number: int = 1
    """How many dice, or with no sides, the number itself."""
    sides: int = 0
    keep: int = 0
    """0 keeps them all."""
    best: bool = True
    name: str = ""
    """A stat or a track, whose value takes the place of `number`."""


class Term(NamedTuple):
    """One part of a sum, once it is rolled."""

    value: int
    name: str = ""
    faces: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    """The indexes of the faces that do not count."""


class Typed(NamedTuple):
    rolls: list[str]
    note: str


def _part(match: re.Match[str]) -> Part:
    times = int(match["times"] or 1) * (-1 if match["signs"].count("-") % 2 else 1)
    if not match["sides"]:
        return Part(times, int(match["number"] or 0), name=match["name"] or "")
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    if not (0 < count <= MAX_DICE and 0 < sides <= MAX_SIDES):
        raise Refusal(f"Roll 1 to {MAX_DICE} dice, with 1 to {MAX_SIDES:,} sides each.")
    if match["one"]:
        keep, best = 1, match["one"].lower() == "b"
    elif match["keep"] is not None:
        keep, best = int(match["kept"] or 1), match["keep"].lower() != "l"
    elif match["drop"] is not None:
        keep, best = count - int(match["dropped"] or 1), match["drop"].lower() != "h"
    else:
        return Part(times, count, sides, name=match["counted"] or "")
    if not 0 < keep <= count:
        raise Refusal(f"Keep between 1 and {count} of those dice.")
    return Part(times, count, sides, keep, best)


def _sum_at(text: str, at: int) -> tuple[list[Part], int]:
    """The longest sum that starts there, and where it ends."""
    parts: list[Part] = []
    while (match := _PART.match(text, at)) and (match["signs"].strip() or not parts):
        parts.append(_part(match))
        at = match.end()
    if not parts:
        raise Refusal(_UNREADABLE)
    if sum(part.number for part in parts if part.sides) > MAX_DICE:
        raise Refusal(f"Roll 1 to {MAX_DICE} dice, with 1 to {MAX_SIDES:,} sides each.")
    return parts, at


@lru_cache(maxsize=1024)
def parse(expression: str) -> tuple[Part, ...]:
    text = " ".join(expression.translate(_SIGNS).split())
    if len(text) > MAX_LENGTH:
        raise Refusal(f"Write the dice in at most {MAX_LENGTH} characters.")
    # Stored sheets may have "1 d8".
    parts, end = _sum_at(text := re.sub(r"(?i)(?<=\b\d) (?=d\d)", "", text), 0)
    if end < len(text):
        raise Refusal(_UNREADABLE)
    return tuple(parts)


def read_typed(typed: str) -> Typed:
    """What a player typed: one or more rolls, and the words after them."""
    words = " ".join(typed.split())
    text, at = words.translate(_SIGNS), 0
    rolls: list[str] = []
    while True:
        repeat = _REPEAT.match(text, at)
        start = repeat.end() if repeat else at
        parts, end = _sum_at(text, start)
        rolls += [words[start:end].strip()] * min(int(repeat[1]) if repeat else 1, MAX_ROLLS + 1)
        at = len(text) - len(text[end:].lstrip(" ,;"))
        following = _PART.match(text, at)
        if not (_REPEAT.match(text, at) or (following and not following["name"])):
            break
        separated = text[end:at].strip()
        if not separated and (not parts[-1].sides and len(parts) == 1):
            raise Refusal(
                "That could be one roll or several. Write 3d8+2 for one sum, or 3#d8+2 for three."
            )
        if not separated and following and not following["sides"]:
            raise Refusal("Put + or − before that number, or a comma if it is another roll.")
    if not 0 < len(rolls) <= MAX_ROLLS:
        raise Refusal(f"Make 1 to {MAX_ROLLS} rolls at once.")
    if at < len(text) and not (text[at].isalpha() or text[at] in "#(\"“'"):
        raise Refusal(_UNREADABLE)
    # "x 100" or "r1" is more likely dice that I cannot read than a note.
    if re.match(r"[^\W\d]{1,2} ?\d", text[at:]):
        raise Refusal(_UNREADABLE)
    return Typed(rolls, words[at:].lstrip("# "))


def no_names(name: str) -> int:
    raise Refusal(_UNREADABLE)


def kept(faces: Sequence[int], keep: int, best: bool, times: int = 1, name: str = "") -> Term:
    ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=best)
    value = times * sum([faces[place] for place in ranked[:keep]])
    return Term(value, name, tuple(faces), tuple(ranked[keep:]))


def throw(
    expression: str, dice: Dice, value_of: Callable[[str], int] = no_names
) -> tuple[Term, ...]:
    terms = []
    for part in parse(expression):
        count = value_of(part.name) if part.name else part.number
        if part.sides:
            faces = [dice(part.sides) for _ in range(min(count, MAX_DICE))]
            name = f"× {abs(part.times)}" if abs(part.times) != 1 else ""
            terms.append(kept(faces, part.keep or count, part.best, part.times, name))
        else:
            terms.append(Term(part.times * count, part.name))
    return tuple(terms)


def total(terms: Iterable[Term]) -> int:
    return sum([term.value for term in terms])


def edge(adv: int, dis: int) -> int:
    """1 for ADV and -1 for DIS. They cancel one for one, and what is left does not stack."""
    return (adv > dis) - (adv < dis)


def throw_with(
    edge: int, expression: str, dice: Dice, value_of: Callable[[str], int] = no_names
) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """With ADV or DIS the dice are thrown twice. Returns the throw that counts, and the other."""
    throws = [throw(expression, dice, value_of) for _ in range(2 if edge else 1)]
    first, *other = sorted(throws, key=total, reverse=edge > 0)
    return first, other[0] if other else ()


def highest(sides: int) -> int:
    return sides


def lowest(sides: int) -> int:
    return 1


def has_dice(expression: str) -> bool:
    return any(part.sides for part in parse(expression))


@lru_cache(maxsize=1024)
def checked_dice(expression: str) -> str:
    throw(expression, lowest)
    return " ".join(expression.split())


def stepped(expression: str, steps: int) -> str:
    """The same damage, that many rungs up the ladder of dice. Other dice stay as they are."""
    found = re.fullmatch(r"1?(d\d+(?:\+1?d\d+)?)([-+]\d+)?", expression.replace(" ", "").lower())
    rung = found[1].replace("+1d", "+d") if found else ""
    if not (found and steps and rung in LADDER):
        return expression
    return LADDER[min(max(LADDER.index(rung) + steps, 0), len(LADDER) - 1)] + (found[2] or "")
