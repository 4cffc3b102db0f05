"""A row of notes, with its markup gone and what is private or struck out set aside."""

import html
import re
from dataclasses import dataclass, field

from rules.names import tidy
from rules.world.notation import meanings_of
from rules.world.notes.punctuation import QUOTED

# Depths, after the six of headings. A bullet or an indent adds to PLAIN.
DIVIDER, BOLD, LABEL, PLAIN = 6.5, 7, 7.5, 8
MAX_NESTING = 40
STRUCK = "Struck out"
CUT = "\u200b"
"""Stands where text was cut out, so that its line is not taken for a blank one."""

_SPAN = re.compile(
    rf"""{QUOTED}
      | (?<!\S)//(?!\S) (?P<note>[^\n]*+)
      | (?:<!--|%%) (?P<comment>.*?) (?:-->|%%|\Z)
      | <details> (?P<details>(?:(?!</?details)[^\n])*+) </details>
      | (?:(?<!~)~~(?!~)|<(?:del|s|strike)>|\[\ \]) (?P<struck>[^\n]*?) (?:~~++|</\w++>|$)
        (?:[ ]?(?:->|→))?
      | (?:\\?\|){{2}} (?P<spoiler>(?:[^|\\]|\\(?!\|)|\|(?![|\s]))++) (?:\\?\|){{2}}
      | (?:\|\|(?=[^|\n]++$)|>!|\[spoiler\]) (?P<forum>.*?) (?:!<|\[/spoiler\]|(?=\n\n)|\Z)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_BEFORE_NAME = re.compile(r"(?:\A|\n)(?:[^\w\n]|[\d_])*+(?:name\W*+)?(?:the )?\Z", re.IGNORECASE)
_MARKUP = re.compile(
    rf"""(?P<quoted>{QUOTED})
      | \\(?P<escaped>[^\w\s])
      | !\[[^\[\]]*+\]\([^()]*+\) | !\[\[[^\[\]]*+\]\] | \[\^\w++\] | \[/?[biux]\]
      | \[\[(?:[^\[\]|/]++/)*+(?P<page>[^\[\]|\#\\]++)[^\[\]]*+\]\]
      | \[(?P<link>[^\[\]]*+)\]\([^()\s]*+\)
      | (?<=[^\W_])(?P<inner>`|_++)(?=[^\W_])
      | (?P<sign>[\[\]]|::|<br\ ?/?>|</summary>|&\#?\w++;)
      | </?(?:[abiup]|em|strong|span|div|li|[uo]l|h\d|summary|details|section)(?:\ [^<>]*+)?>
      | [*_`\ufeff\u200b] | '{{3}} | \\$ | \x1b\[[0-9;]*+m""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS = {"[": "(", "]": ")", "::": ":", "<b": ", ", "</": ": "}


@dataclass(eq=False, slots=True)
class Row:
    line: int
    text: str = ""
    depth: float = PLAIN
    gap: bool = False
    """Whether a blank line or a rule sets it apart from the row above."""
    comments: list[str] = field(default_factory=list)
    note: str = ""
    """What follows `//`, exactly."""
    private: int = 0
    """The first line of the spoiler or private block that it is in, if any."""


def rows_of(text: str, first: int) -> list[Row]:
    """One for each line. Their markup stays, as the structure is yet to be read from it."""
    rows = [Row(line) for line in range(first, first + text.count("\n") + 1)]
    at = counted = 0

    def set_aside(span: re.Match[str]) -> str:
        nonlocal at, counted
        if not (kind := span.lastgroup):
            return span[0]
        at, counted = at + text.count("\n", counted, span.start()), span.start()
        inside, row = span[kind], rows[at]
        # Round a name, the mark is about the whole steading.
        spoiler = kind in ("spoiler", "forum") and meanings_of(inside) != ("Hidden",)
        if spoiler and _BEFORE_NAME.search(text, max(counted - 20, 0), counted):
            for covered in rows[at : at + inside.count("\n") + 1]:
                covered.private = row.line
            return inside
        if kind == "note":
            row.note = inside.strip()
        elif text_inside := plain(inside):
            row.comments.append(f"{STRUCK} “{text_inside}”" if kind == "struck" else text_inside)
        return CUT + "\n" * inside.count("\n")

    for row, line in zip(rows, _SPAN.sub(set_aside, text).split("\n"), strict=True):
        row.text = line
        if line.lstrip().startswith("|"):  # The edge of a table is no part of a comment in it.
            row.note = row.note.removesuffix("|").rstrip()
    return rows


def plain(text: str) -> str:
    """Without the markup of Markdown, wikis and forums, except inside double quotes."""

    def unmarked(found: re.Match[str]) -> str:
        if found.lastgroup == "sign":
            return _SIGNS.get(found[0][:2].lower()) or html.unescape(found[0].lower())
        return found[found.lastgroup] if found.lastgroup else ""

    return tidy(_MARKUP.sub(unmarked, text))
