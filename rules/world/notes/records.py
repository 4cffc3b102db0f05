"""Rows from JSON, YAML and tables: a name, with its fields under it."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest
from typing import Any

import yaml

from rules.core import Refusal
from rules.names import fold, tidy
from rules.state.steading import Rank
from rules.world.notation import WORDS, quote
from rules.world.notes.remarks import MAX_PHRASES, MAX_ROWS, too_long
from rules.world.notes.rows import DIVIDER, MAX_NESTING, PLAIN, Row, plain, rows_of
from rules.world.notes.words import is_private, says_hidden

_NAMES = ("name", "steading", "title")
_COMMENT = re.compile(r"^([:,]?) +# ")  # With no space after it, "#hidden" is a tag.
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


def json_rows(text: str) -> list[Row]:
    if text.count(",") + text.count("[") > MAX_PHRASES:
        raise too_long(1)
    try:
        data = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno}: this is not valid JSON. {error.msg}.") from None
    except RecursionError:
        raise too_long(1) from None
    if isinstance(data, tuple) and [key for key, _ in data[:2]] == ["steadings", "changes"]:
        data = data[0][1]  # The news of `dw2bot tick --json` is no part of the world.
    return _data_rows(data, text, 1, exact=True)


def yaml_rows(text: str, line: int) -> list[Row]:
    """No rows if it is not YAML, has aliases, or has comments, which the parser would drop."""
    # Built from events, since loading would expand aliases and keep one of two equal keys.
    stack: list[list[Any]] = [[]]
    for event in [] if "#" in text else _yaml_events(text, line):
        if isinstance(event, yaml.AliasEvent):
            return []
        if isinstance(event, yaml.ScalarEvent):
            stack[-1].append(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append([])
        elif isinstance(event, yaml.CollectionEndEvent):
            items = stack.pop()
            pairs = zip(map(str, items[::2]), items[1::2], strict=False)
            stack[-1].append(tuple(pairs) if isinstance(event, yaml.MappingEndEvent) else items)
    return _data_rows(stack[0], text, line, exact=False)


def yaml_as_list(text: str, line: int) -> str:
    """For YAML that `yaml_rows` cannot take: no quotes, and `//` for a comment after a value."""
    lines = text.split("\n")
    for event in reversed(_yaml_events(text, line)):
        start, end = event.start_mark, event.end_mark
        if start and end and start.line == end.line and start.column < end.column:
            old = lines[start.line]
            value = old[start.column : end.column]
            if isinstance(event, yaml.ScalarEvent) and event.style in ("'", '"'):
                value = tidy(event.value)
            rest = _COMMENT.sub(r"\1 // ", old[end.column :])
            lines[start.line] = old[: start.column] + value + rest
    return "\n".join(lines)


def _yaml_events(text: str, line: int) -> list[yaml.Event]:
    """Empty if it is not YAML."""
    events: list[yaml.Event] = []
    depth = 0
    try:
        for event in yaml.parse(text.replace("\xa0", " "), _LOADER):
            if len(events) > MAX_PHRASES or depth >= MAX_NESTING:
                raise too_long(line)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            events.append(event)
    except yaml.YAMLError:
        return []
    return events


def _data_rows(data: object, text: str, line: int, exact: bool) -> list[Row]:
    """A mapping is a tuple of pairs. If `exact`, names and notes are free of markup."""
    at = 0

    def walk(key: str, value: object, depth: float) -> Iterator[Row]:
        nonlocal line, at
        if depth > PLAIN + MAX_NESTING:
            raise too_long(line)
        # Neither parser gives lines with its values, so each key is looked for in the text.
        if (found := text.find(key, at, at + 2000)) >= 0:
            line, at = line + text.count("\n", at, found), found
        if isinstance(value, tuple | list):
            fields = list(value) if isinstance(value, tuple) else [("", item) for item in value]
            if named := _pop_name(fields):
                yield from walk(*named, depth)
            elif key:
                yield Row(line, f"{key.replace('_', ' ')}:", depth, gap=True)
            for label, item in fields:
                yield from walk(label, item, depth + 1)
        elif exact and key == "note" and value:
            yield Row(line, "", depth, note=str(value))
        elif value not in (None, ""):
            literal = exact and key == "name" and not says_hidden(str(value))
            yield _field(line, key, quote(str(value)) if literal else str(value), depth)

    return list(islice(walk("", data, PLAIN), MAX_ROWS + 1))


def csv_mark(line: str) -> str:
    """What divides the columns, if this is the top row of a spreadsheet of steadings."""
    marks = [mark for mark in "\t;," if mark in line and ":" not in line and line[:2] != "# "]
    return next((mark for mark in marks if _are_columns(line.replace('"', "").split(mark))), "")


def csv_rows(lines: list[str], first: int) -> list[Row]:
    reader = csv.reader(lines, delimiter=csv_mark(lines[0]), skipinitialspace=True)
    try:
        rows = table_rows((Row(first + reader.line_num - 1), cells) for cells in reader)
        return list(islice(rows, MAX_ROWS + 1))
    except csv.Error:
        raise too_long(first + reader.line_num - 1) from None


def table_rows(table: Iterable[tuple[Row, list[str]]]) -> Iterator[Row]:
    """A table has labels along its top, or else down its left side."""
    labels: list[str] = []
    for row, cells in table:
        if _are_columns(cells):
            labels = [plain(cell[:80]) for cell in cells[:MAX_NESTING]]
        elif len(filled := list(filter(None, cells))) == 1 and is_private(filled[0]):
            yield replace(row, text=plain(filled[0]).strip("-= "), depth=DIVIDER)
        elif labels and filled:
            fields = list(zip_longest(labels, cells, fillvalue=""))
            # With no such column, the first is a title, which the preview lists as a guess.
            name = _field(row.line, *_pop_name(fields) or ("Title", fields.pop(0)[1]), PLAIN + 1)
            name.text, name.comments = name.text or "Name:", name.comments + row.comments
            yield replace(name, note=row.note or name.note, private=name.private or row.private)
            for label, cell in fields:
                if cell.strip():
                    field = _field(row.line, label or "Notes", cell, PLAIN + 2)
                    yield replace(field, private=field.private or row.private)
        elif filled:
            text = f"{filled[0]}: {' – '.join(dict.fromkeys(filled[1:]))}".removesuffix(": ")
            yield replace(row, text=text, depth=PLAIN + 1)


def _are_columns(cells: list[str]) -> bool:
    meanings = [WORDS.get(fold(cell).strip("*_ ")) for cell in cells[:MAX_NESTING]]
    known = {each for each in meanings if isinstance(each, type) or each in ("Name", "Tags")}
    return len(known) > 1 and not any(isinstance(each, Rank) for each in meanings[1:])


def _pop_name(fields: list[tuple[str, Any]]) -> tuple[str, str] | None:
    names = (f for label in _NAMES for f in fields if fold(f[0]) == label and isinstance(f[1], str))
    if named := next(names, None):
        fields.remove(named)
    return named


def _field(line: int, label: str, value: str, depth: float) -> Row:
    [row] = rows_of(" ".join(value.split()), line)
    text = plain(row.text)
    text = f"{plain(label.replace('_', ' '))}: {text}" if label and text else text
    return replace(row, text=text, depth=depth)
