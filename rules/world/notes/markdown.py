"""Rows from Markdown, and from wiki pages and plain text, which are first made Markdown."""

import re
from itertools import groupby, pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from rules.world.notes.records import table_rows, yaml_as_list, yaml_rows
from rules.world.notes.remarks import MAX_PHRASES, too_long
from rules.world.notes.rows import BOLD, CUT, DIVIDER, MAX_NESTING, PLAIN, Row, plain, rows_of
from rules.world.notes.words import is_private

_PUBLIC_CALLOUTS = ("info", "infobox", "abstract", "summary", "metadata", "stats")
_PARSER = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING}).enable("table")
_PARSER.disable(["code", "fence", "blockquote", "html_block", "reference"])
_WIKI_HEADING = re.compile(r"(={2,6}+) ?([^=]++)=++")
_TEMPLATE = re.compile(r"^\{\{([^}]*+)\}\}$")
_DIVIDER = re.compile(r"(?:(?:[-–—─~] ?){2,}+|={7,}+ ?|[*_]{3,}+ )(\w[^─=*]*?)(?: ?[-–—─=*_~]){2,}")
_BULLET = re.compile(r"^(?:[•·◦▪‣●○■□➤►–—]|-(?!prosperity|population|defen)(?=[^\W\d])) ?", re.I)
_BLOCK = re.compile(r"^[> ]*+\[!([^\]]*+)\][-+]?|<(/?)(details|section|div)\b[^<>]*+>", re.I)
_BOLD = re.compile(r"(\*\*|__)[^*_]++\1:?")
_FRONT_MATTER = re.compile(r"\s*+--- *+\n(\s*+[\w -]++:.*?\n)--- *+$", re.DOTALL | re.MULTILINE)


class _Tokens(list[Token]):
    """Stops the parser, which would fill the memory or skip what is nested too deeply."""

    def append(self, token: Token) -> None:
        if len(self) > MAX_PHRASES or token.level > MAX_NESTING:
            raise too_long(next((done.map[0] + 1 for done in reversed(self) if done.map), 1))
        super().append(token)


def markdown_rows(text: str) -> list[Row]:
    if not (front := _FRONT_MATTER.match(text)):
        return _rows(text, 1)
    first = text.count("\n", 0, front.start(1)) + 1
    fields = yaml_rows(front[1], first) or _rows(yaml_as_list(front[1], first), first)
    rows = _rows(text[front.end() :], front[0].count("\n") + 1)
    # A page's properties stand above its title, but belong under it.
    return rows[:1] + fields + rows[1:] if rows and rows[0].depth == 1 else fields + rows


def _rows(text: str, first: int) -> list[Row]:
    rows, tokens = rows_of(text, first), _Tokens()
    _mark_private_blocks(rows)
    _PARSER.block.parse("\n".join(map(_as_markdown, rows)), _PARSER, {}, tokens)
    tabular = {token.map[0] + first for token in tokens if token.type == "tr_open" and token.map}
    for outer, opener, token in zip([*tokens[:1], *tokens], tokens, tokens[1:], strict=False):
        if token.type != "inline" or not token.map or opener.tag in ("th", "td"):
            continue
        texts, top = token.content.split("\n"), rows[token.map[0]]
        # A rule under a block of fields is not meant to make a heading of it.
        ruled = opener.markup in ("-", "=") and (len(texts) > 1 or {*":,"} & {*texts[0]})
        if opener.type == "heading_open" and not ruled:
            top.depth = int(opener.tag[1])
        elif outer.type == "list_item_open":
            top.depth += 0.5
        for row, content in zip(rows[token.map[0] : token.map[1]], texts, strict=False):
            row.depth = BOLD if row.depth == PLAIN and _BOLD.fullmatch(row.text) else row.depth
            row.text = content
    for row in rows:
        row.text = plain(row.text)
    rows = [row for row in rows if row.text.strip("-=+~:| ") or row.comments or row.note]
    # In double-spaced notes, one blank line sets nothing apart.
    spacing = min((row.line - above.line for above, row in pairwise(rows)), default=1)
    for above, row in pairwise(rows):
        row.gap = row.line - above.line > spacing
    found: list[Row] = []
    for is_table, group in groupby(rows, lambda row: row.line in tabular or row.text[:1] == "|"):
        run = list(group)
        cells = (re.split(r" ?\| ?", row.text.removeprefix("|").strip()) for row in run)
        found += table_rows(zip(run, cells, strict=True)) if is_table else run
    return found


def _mark_private_blocks(rows: list[Row]) -> None:
    """A callout lasts to the next blank line, and `<details>` to its end tag."""
    callout = block = depth = 0
    for row in rows:
        callout, block = callout if row.text.strip() else 0, block if depth else 0
        for found in _BLOCK.finditer(row.text):
            kind, closing, tag = found.groups("")
            if kind and (kind.lower() not in _PUBLIC_CALLOUTS or is_private(row.text)):
                callout = callout or row.line
            elif tag and (depth or tag.lower() == "details" or "secret" in found[0].lower()):
                depth, block = max(depth + (-1 if closing else 1), 0), block or row.line
        row.private = callout or block or row.private
        row.text = _BLOCK.sub(CUT, row.text)


def _as_markdown(row: Row) -> str:
    """Also gives the row the depth of its indent or its divider."""
    raw = (row.text.lstrip("> ") if row.text.lstrip()[:1] == ">" else row.text).expandtabs(4)
    indent = min(len(raw) - len(raw.lstrip()), MAX_NESTING)
    row.text, row.depth = _TEMPLATE.sub(r"\1", " ".join(raw.split())), PLAIN + indent
    if found := _WIKI_HEADING.fullmatch(row.text):
        row.text = f"{'#' * len(found[1])} {found[2]}"
    elif found := _DIVIDER.match(row.text):
        row.text, row.depth = found[1], DIVIDER
    return _BULLET.sub("- ", row.text)
