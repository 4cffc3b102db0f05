"""Notes as plain lines. Of Markdown and tables, only how the lines nest is kept."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from rules.names import fold, tidy
from rules.world.notation import WORDS
from rules.world.notes.punctuation import QUOTED, cut

# Depths, after the six of Markdown's headings. A bullet adds its indent.
BOLD, PLAIN, BULLET = 7, 8, 9

_LEAD = re.compile(r"(?:> ?)*+(?:(#{1,6}+) ?|([-+*–—] |[-•·◦▪‣] ?|\d{1,3}[.)] )(?:\[.\] )?)?")
_BOLD = re.compile(r"(\*\*|__)[^*_]++\1:?")
_RULE = re.compile(r"[-=_*~`|:+\s]*+|```\w++")
_MARKUP = re.compile(
    rf"""({QUOTED})
      | \\([^\w\s])
      | \[\[(?:([^\[\]|\#\\]++)[^\[\]]*+)\]\]
      | \[([^\[\]]*+)\]\([^()\s]*+\)
      | (?<=\w)(`)(?=\w)
      | (?<=[^\W_])(_++)(?=[^\W_])
      | </?(?:b|i|u|em|strong|p|li|ul)> | [*_`\ufeff\u200b] | \|\| | \\$""",
    re.VERBOSE,
)
_SQUARE = re.compile(rf"{QUOTED}|[\[\]]|<br ?/?>")
_UNSQUARED = {"[": "(", "]": ")", "<br>": ",", "<br/>": ",", "<br />": ","}
_PIPE = re.compile(r"\|")


@dataclass
class Line:
    number: int
    text: str
    depth: int = PLAIN
    gap: int = 0
    """Blank lines above it."""
    spoiler: bool = False


def plain(text: str) -> str:
    text = _MARKUP.sub(lambda found: found[found.lastindex] if found.lastindex else "", text)
    return tidy(_SQUARE.sub(lambda found: _UNSQUARED.get(found[0], found[0]), text))


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    gap = 0
    for number, raw in _untabled(text.removeprefix("\ufeff")):
        if _RULE.fullmatch(raw):
            if lines and not gap and raw.startswith("=="):
                lines[-1].depth = 1
            gap += 1
            continue
        line = _line(number, raw, gap)
        if lines and _was_wrapped(lines[-1], line):
            lines[-1].text += f" {line.text}"
        elif line.text:
            lines.append(line)
        gap = 0
    # In double-spaced notes, one blank line sets nothing apart.
    spacing = min((line.gap for line in lines[1:]), default=0)
    for line in lines:
        line.gap -= spacing
    return lines


def _line(number: int, raw: str, gap: int) -> Line:
    text = " ".join(raw.split())
    lead = _LEAD.match(text)
    assert lead
    text = text[lead.end() :]
    if lead[1]:
        depth, text = len(lead[1]), text.rstrip("# ")
    elif lead[2]:
        depth = BULLET + len(raw) - len(raw.lstrip())
    else:
        depth = BOLD if _BOLD.fullmatch(text) else PLAIN
    return Line(number, plain(text), depth, gap, spoiler=text.lstrip("*_").startswith("||"))


def _was_wrapped(above: Line, line: Line) -> bool:
    if line.depth != PLAIN or line.number > above.number + 10:
        return False
    closes = ")" in line.text.partition("(")[0]
    return (closes and above.text.rfind("(") > above.text.rfind(")")) or (
        line.text.startswith("(") and not line.gap
    )


def _untabled(text: str) -> Iterator[tuple[int, str]]:
    """The lines, with each row of a table rewritten as labels and values."""
    mark, labels = "", list[str]()
    for number, raw in enumerate(text.splitlines(), 1):
        if mark and _RULE.fullmatch(raw.replace(mark, "")):
            continue
        if heading := _table_heading(raw):
            mark, labels = heading
        elif mark and mark in raw:
            cells = zip_longest(labels, _cells(raw, mark), fillvalue="Tags")
            named = sorted(cells, key=lambda cell: WORDS.get(fold(cell[0])) != "Name")
            yield number, "; ".join(f"{label or 'Tags'}: {cell}" for label, cell in named if cell)
        elif raw.startswith("|") and not raw.startswith("||") and not _RULE.fullmatch(raw):
            first, *rest = _cells(raw, "|") or [""]
            yield number, f"{first}: {'; '.join(rest)}"
        else:
            mark = ""
            yield number, raw


def _table_heading(raw: str) -> tuple[str, list[str]] | None:
    if re.search("name|steading|place|settlement|prosperity", raw, re.IGNORECASE):
        for mark in "|\t;,":
            labels = [plain(cell) for cell in _cells(raw, mark)]
            meanings = [WORDS.get(fold(label)) for label in labels]
            if len(labels) > 1 and any(isinstance(meaning, type) for meaning in meanings):
                return mark, labels if "Name" in meanings else ["Name", *labels[1:]]
    return None


def _cells(raw: str, mark: str) -> list[str]:
    if mark == "|":
        return [cell for cell, _ in cut(plain(raw.replace("||", "| |")).strip("|"), _PIPE)]
    try:
        return [cell.strip() for cell in next(csv.reader([raw], delimiter=mark))]
    except csv.Error:
        return [raw]
