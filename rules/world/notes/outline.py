"""Notes as nodes, each of which knows the labels that it is under."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rules.core import Refusal
from rules.world.notes.markdown import markdown_rows
from rules.world.notes.nodes import Node
from rules.world.notes.phrases import BREAK
from rules.world.notes.records import csv_mark, csv_rows, json_rows, yaml_as_list, yaml_rows
from rules.world.notes.remarks import MAX_PHRASES, MAX_ROWS, too_long
from rules.world.notes.rows import DIVIDER, LABEL, PLAIN, Row
from rules.world.notes.words import is_private, roles_of, says_hidden

MAX_NOTES_BYTES = 2_000_000
MAX_LINES = 100_000
MAX_MARKS = 400_000
MAX_LINE_READ = 10_000

_DATA = re.compile(r'(?P<json>\A\s*+(?:\[\s*+)?\{\s*+")|(?:^[ -]++|\{ ?)name: ', re.I | re.M)


def check_size(size: int) -> None:
    if size > MAX_NOTES_BYTES:
        raise Refusal(f"Notes can be at most {MAX_NOTES_BYTES / 1e6:g} MB. Split them up.")


def read_outline(text: str) -> list[Node]:
    check_size(len(text.encode(errors="replace")))
    rows, count = _rows(text), 0
    for at, row in enumerate(rows):
        count += 1 + len(BREAK.findall(row.text)) + row.text.count(":")
        if at == MAX_ROWS or count > MAX_PHRASES or len(row.text) > MAX_LINE_READ:
            raise too_long(row.line)
    nodes = list(_names_first([Node(row) for row in rows]))
    for above, node, below in zip([None, *nodes], nodes, nodes[1:], strict=False):
        spaced = not above or (above.one_line and node.line > above.line + 1)
        _lift_label(node, below, apart=node.gap or spaced)
    stack: list[Node] = []
    for index, node in enumerate(nodes):
        node.index = index
        # A label in plain text heads only one paragraph.
        ends = node.gap and node.depth == PLAIN and stack and stack[-1].depth != LABEL
        while stack and stack[-1].depth >= (LABEL if ends else node.depth):
            stack.pop()
        for above in stack[-1:]:
            node.section = above if above.label else above.section
            node.notes_label = above if above.label == "Notes" else above.notes_label
            # At the top, "GM notes" is only the title of the file.
            hides = says_hidden if above is nodes[0] else is_private
            node.hidden_label = above if above.label and hides(above.title) else above.hidden_label
        stack.append(node)
    return nodes


def _rows(text: str) -> list[Row]:
    lines = text.removeprefix("\ufeff").splitlines()
    if len(lines) > MAX_LINES or sum(map(text.count, '()[]"“|~<\\/')) > MAX_MARKS:
        raise too_long(1)
    lines = ["" if line[:3] == "```" and " " not in line.strip() else line for line in lines]
    if (data := _DATA.search(text := "\n".join(lines))) and data["json"]:
        return json_rows(text)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_READ:
            raise Refusal(f"Line {number} has over {MAX_LINE_READ:,} characters. Break it up.")
    if data:
        if rows := yaml_rows(text, 1):
            return rows
        lines = yaml_as_list(text, 1).split("\n")
    top = next((at for at, line in enumerate(lines) if csv_mark(line)), len(lines))
    sheet = csv_rows([f"{line}\n" for line in lines[top:]], top + 1) if lines[top:] else []
    return markdown_rows("\n".join(lines[:top])) + sheet


def _names_first(nodes: list[Node]) -> Iterator[Node]:
    """In a paragraph of labelled fields, the name may come anywhere."""
    starts = [at for at, node in enumerate(nodes) if not at or node.gap]
    for start, end in pairwise([*starts, len(nodes)]):
        block = nodes[start:end]
        names = [node for node in block if node.text[:5].lower() == "name:"]
        if len(names) == 1 and names[0].depth == block[0].depth and block[0].is_tags:
            block[0].gap, names[0].gap = False, block[0].gap
            block.sort(key=lambda node: node is not names[0])
        yield from block


def _lift_label(node: Node, below: Node, apart: bool) -> None:
    """Makes a label or a divider the parent of the rows after it. To Markdown they are peers."""
    roles = roles_of(node.title)
    heads = (apart and (below.ranks or not below.gap)) or node.text[-1:] == ":"
    secret = len(roles) < 5 and not (node.name or "," in node.title) and says_hidden(node.title)
    if node.depth == PLAIN and secret and (heads or "Places" in roles) and not node.private:
        node.label, node.depth = "Notes", DIVIDER if below.ranks or below.is_title else LABEL
    elif node.depth == PLAIN == below.depth and node.label:
        node.depth = LABEL
    if node.depth == DIVIDER > below.depth:
        node.depth = below.depth - 0.5
