"""Notes as plain lines. Of Markdown and tables, only how the lines nest is kept."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from rules.names import fold
from rules.world.notation import DESCRIBED, LISTS, PRIVATE, WORDS, meanings_of
from rules.world.notes.crossings import BEFORE_NAME, SPOILER, STRUCK, uncrossed
from rules.world.notes.markup import RULE, front_matter_last, is_hashtags, plain, untabled
from rules.world.notes.remarks import Remarks, cite, refusal

MAX_LINES = 100_000
MAX_LINE_READ = 10_000

# Depths, after the six of Markdown's headings. A bullet adds its indent.
BOLD, PLAIN, BULLET = 7, 8, 9

_LEAD = re.compile(
    r"""(?:>\ ?)*+
        (?: (\#{1,6}+|={2,6}+)\ ?
          | ([-+*–—]\ |[-•·◦▪‣●○■□➤►]\ ?|\d{1,3}[.)]\ ) (?:\[(.?)\]\ )? )?""",
    re.VERBOSE,
)
_FIELD = re.compile(r"^([\w ]++):(?=:)")
_BOLD = re.compile(r"(\*\*|__)[^*_]++\1:?")
_BRACKET_FIRST = re.compile(r"\([^()]*+\)(?! ?\w)")
_LABEL_END = re.compile(r"[:(,]| [-–—]")


@dataclass
class Line:
    number: int
    text: str
    depth: int = PLAIN
    gap: int = 0
    """Blank lines above it."""
    spoiler: bool = False
    crossed: str = ""
    """Why it does not count, if it does not."""


def read_lines(text: str, remarks: Remarks) -> list[Line]:
    lines: list[Line] = []
    gap = 0
    for number, raw in uncrossed(untabled(front_matter_last(_numbered(text))), remarks):
        if RULE.fullmatch(raw):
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
    lines = list(_standing(lines, remarks))
    _lower_hashtags(lines)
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
    lead = _LEAD.match("" if is_hashtags(text) else text)
    assert lead
    text = text[lead.end() :]
    if lead[1]:
        depth, text = len(lead[1]), text.rstrip("#= ")
    elif lead[2]:
        depth = BULLET + len(raw) - len(raw.lstrip())
    else:
        depth = BOLD if _BOLD.fullmatch(text) else PLAIN
    line = Line(number, _FIELD.sub(r"\1", plain(text)), depth, gap)
    before = BEFORE_NAME.match(text)
    assert before
    line.spoiler = text.startswith(SPOILER, before.end())
    if text.startswith(STRUCK, before.end()):
        line.text, line.crossed = line.text.replace(STRUCK, ""), "is struck out"
    elif lead[3] in ("", " "):
        line.crossed = "is not ticked"
    return line


def _standing(lines: Iterable[Line], remarks: Remarks) -> Iterator[Line]:
    """What stands under a line that does not count goes with it."""
    crossed = None
    for line in lines:
        if not (crossed and _is_under(line, crossed, block=_tops_block(crossed))):
            crossed = line if line.crossed else None
        if crossed:
            why = line.crossed or f"is under line {crossed.number}"
            remarks.assume(line.number, f"Left out {cite(line.text)}, which {why}.")
        else:
            yield line


def _tops_block(line: Line) -> bool:
    """Whether it is a name with its ranks on the lines below, and not a whole steading or a tag."""
    label = meanings_of(_LABEL_END.split(line.text)[0])
    apart = line.gap > 0 or line.number == 1
    return ";" not in line.text and (
        label == ("Name",) or (apart and not label and not {*":,"} & {*line.text})
    )


def _is_under(line: Line, head: Line, block: bool) -> bool:
    """In a `block`, plain lines count too, up to a blank line or the next name."""
    if head.depth < BOLD or line.depth != PLAIN:
        return line.depth > head.depth
    named = meanings_of(_LABEL_END.split(line.text)[0]) == ("Name",)
    return block and head.depth <= PLAIN and not (line.gap or named)


def _lower_hashtags(lines: list[Line]) -> None:
    """Hashtags that touch the heading below them, and nothing above, are that heading's."""
    for at, (tags, heading) in enumerate(pairwise(lines.copy())):
        if is_hashtags(tags.text) and tags.gap and not heading.gap and heading.depth < BOLD:
            tags.gap, heading.gap = 0, tags.gap
            lines[at : at + 2] = heading, tags


def _was_wrapped(above: Line, line: Line) -> bool:
    if line.depth != PLAIN or len(above.text) > MAX_LINE_READ:
        return False
    closes = ")" in line.text.partition("(")[0] and above.text.rfind("(") > above.text.rfind(")")
    return closes or (not line.gap and bool(_BRACKET_FIRST.match(line.text)))


def _label_lists(lines: list[Line]) -> None:
    """Gives each bullet under "Trade:" that label, and all that is under "GM notes" theirs."""
    head, label = None, ""
    for line in lines:
        item = line.depth >= BULLET and not meanings_of(_LABEL_END.split(line.text)[0])
        # At the top, "GM notes" is only the title of the file.
        private = fold(label) in PRIVATE and head is not lines[0]
        if head and (item or private) and _is_under(line, head, block=private):
            head.text, line.text = "", f"{label}: {line.text}"
            continue
        label = line.text.rstrip(": ")
        head = line if WORDS.get(fold(label)) in (*LISTS, *DESCRIBED, "Notes") else None
