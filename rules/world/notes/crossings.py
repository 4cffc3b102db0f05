"""What the GM struck out, or wrote for their own eyes. None of it may become a tag."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from rules.names import fold, tidy
from rules.world.notation import SECRECY
from rules.world.notes.punctuation import QUOTED
from rules.world.notes.remarks import Remarks, cite

STRUCK, SPOILER = "~~", "||"

_SPAN = re.compile(
    rf"""{QUOTED}
      | (?P<opener> (?P<twin>~~|\|\||%%) | (?P<html><!--) | (?<!\S)//(?=[ ]) )
        (?P<inside>.*?) (?: (?P<closer>(?(twin)(?P=twin)|(?(html)-->|$))) | $ )""",
    re.VERBOSE,
)
_NAME_END = re.compile(r"[*_\s]*+(?:[:(–—-]|$)")
_WIKI_PLUMBING = re.compile(r"\s*+(?:\{\{|\}\}|\[\[category:)", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")


def uncrossed(lines: Iterable[tuple[int, str]], remarks: Remarks) -> Iterator[tuple[int, str]]:
    """A strike or spoiler that opens a line stays, as it may be about a whole steading."""
    unclosed = ""

    def cross(number: int, gone: list[str], span: re.Match[str]) -> str:
        nonlocal unclosed
        opener, inside = span["opener"], tidy(span["inside"] or "")
        if not opener or (opener == STRUCK and span["closer"] is None):
            return span[0]
        unclosed = opener if span["closer"] is None else ""
        if not any(map(str.isalnum, inside)):
            return ""
        whole = opener == SPOILER or (opener == STRUCK and _NAME_END.match(span.string, span.end()))
        if whole and not _LETTER.search(span.string, 0, span.start()):
            return span[0]
        why = "is struck out" if opener == STRUCK else "is not for players"
        remarks.assume(number, f"Left out {cite(inside)}, which {why}.")
        gone += [inside] * (opener != STRUCK)
        return ""

    for number, raw in lines:
        if _WIKI_PLUMBING.match(raw):
            remarks.assume(number, f"Skipped {cite(tidy(raw))} as wiki markup.")
            continue
        gone: list[str] = []
        text = _SPAN.sub(partial(cross, number, gone), unclosed + raw)
        if any(SECRECY.search(fold(inside)) for inside in gone):
            remarks.assume(number, "Took that to mean that the place is Hidden.")
            text = f"{text.rstrip()} #hidden"
        if text.strip() or not raw.strip():
            yield number, text
