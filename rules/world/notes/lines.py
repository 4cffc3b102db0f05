"""Notes as plain lines. Of Markdown and tables, only how the lines nest is kept."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat

from rules.names import fold, tidy
from rules.world.notation import DESCRIBED, LISTS, WORDS, meanings_of
from rules.world.notes.punctuation import QUOTED, cut
from rules.world.notes.remarks import refusal
from rules.world.steading import Rank

MAX_LINES = 100_000
MAX_LINE_READ = 10_000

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
      | </?(?:b|i|u|em|strong|p|li|ul)> | [*_`\ufeff\u200b] | \|\| | \\$
      | \x1b\[[0-9;]*+m""",
    re.VERBOSE,
)
_SQUARE = re.compile(rf"{QUOTED}|[\[\]]|<br ?/?>")
_UNSQUARED = {"[": "(", "]": ")", "<br>": ",", "<br/>": ",", "<br />": ","}
_BRACKET_FIRST = re.compile(r"\([^()]*+\)(?! ?\w)")
_LABEL_END = re.compile(r"[:(,]| [-–—]")
_SCALE_LABEL = re.compile("size|type|prosperity|population|defen", re.IGNORECASE)
_COLUMN = re.compile(r"[^:]{0,24}")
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
    for number, raw in _untabled(_numbered(text)):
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
    _label_lists(lines)
    return [line for line in lines if line.text]


def _numbered(text: str) -> list[tuple[int, str]]:
    lines = list(enumerate(text.removeprefix("\ufeff").splitlines(), 1))
    if len(lines) > MAX_LINES:
        raise refusal(MAX_LINES + 1, f"notes can have at most {MAX_LINES:,} lines. Split them up.")
    for number, line in lines:
        if len(line) > MAX_LINE_READ:
            raise refusal(number, f"it has over {MAX_LINE_READ:,} characters. Break it up.")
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
    if line.depth != PLAIN or len(above.text) > MAX_LINE_READ:
        return False
    closes = ")" in line.text.partition("(")[0] and above.text.rfind("(") > above.text.rfind(")")
    return closes or (not line.gap and bool(_BRACKET_FIRST.match(line.text)))


def _label_lists(lines: list[Line]) -> None:
    """Gives each bullet under "Trade:" that label."""
    head, label = None, ""
    for line in lines:
        item = line.depth >= BULLET and not meanings_of(_LABEL_END.split(line.text)[0])
        if head and item and line.depth > head.depth:
            head.text, line.text = "", f"{label}: {line.text}"
            continue
        label = line.text.rstrip(": ")
        head = line if WORDS.get(fold(label)) in (*LISTS, *DESCRIBED, "Notes") else None


def _untabled(lines: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The lines, with each row of a table rewritten as labels and values."""
    mark, labels = "", list[str]()
    for number, raw in lines:
        if mark and _RULE.fullmatch(raw.replace(mark, "")):
            continue
        if heading := _table_heading(raw):
            mark, labels = heading
        elif mark and mark in raw:
            cells = zip(chain(labels, repeat("")), _cells(raw, mark), strict=False)
            named = sorted(cells, key=lambda cell: meanings_of(cell[0]) != ("Name",))
            yield number, "; ".join(f"{label or 'Tags'}: {cell}" for label, cell in named if cell)
        elif raw.startswith("|") and not raw.startswith("||") and not _RULE.fullmatch(raw):
            first, *rest = _cells(raw, "|")
            yield number, f"{first}: {'; '.join(rest)}"
        else:
            mark = ""
            yield number, raw


def _table_heading(raw: str) -> tuple[str, list[str]] | None:
    """The mark between a table's columns and their labels, if this is its first row."""
    for mark in "|\t;,":
        if mark not in raw or not _SCALE_LABEL.search(raw):
            continue
        labels = [plain(cell) for cell in _cells(raw, mark)]
        meanings = [WORDS.get(fold(label)) for label in labels]
        if (
            all(_COLUMN.fullmatch(label) for label in labels)
            and not any(isinstance(meaning, Rank) for meaning in meanings)
            and sum(isinstance(meaning, type) or meaning == "Name" for meaning in meanings) > 1
        ):
            return mark, labels if "Name" in meanings or meanings[0] else ["Name", *labels[1:]]
    return None


def _cells(raw: str, mark: str) -> list[str]:
    if mark == "|":
        return [cell for cell, _ in cut(plain(raw.replace("||", "| |")).strip("|"), _PIPE)]
    try:
        return [cell.strip() for cell in next(csv.reader([raw], delimiter=mark))]
    except csv.Error:
        return [raw]
