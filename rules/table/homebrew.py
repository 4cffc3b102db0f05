"""Reads a YAML file of effects and moves, and says where a mistake in it is."""

import re
from functools import cache
from importlib.resources import files

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.core import Refusal
from rules.names import fold, nearest
from rules.table import book
from rules.table.book import Book

MAX_HOMEBREW_BYTES = 200_000
MAX_NESTING = 12

_MODELS = (
    Book,
    book.Effect,
    book.Modifier,
    book.When,
    book.Track,
    book.Action,
    book.Steps,
    book.Move,
    book.Band,
)
_KEYS = {key for model in _MODELS for key in model.model_fields}

Place = tuple[str | int, ...]


@cache
def core_book() -> Book:
    return _validated(files(__package__).joinpath("core.yaml").read_text("utf-8"))


def read_book(text: str) -> Book:
    # An example copied from a page brings its code fence and no-break spaces along.
    found = _validated(re.sub(r"(?m)^```.*", "", text.replace("\xa0", " ")))
    if not (found.effects or found.moves):
        raise Refusal("That file has no effects or moves. See /help topic:homebrew for an example.")
    return found


def _mistake(text: str) -> Refusal:
    return Refusal(f"{text}\nNothing was loaded. Fix the file and upload it again.")


def _validated(text: str) -> Book:
    lines: dict[Place, int] = {(): 1}
    try:
        _refuse_bombs(text)
        root = yaml.compose(text, yaml.CBaseLoader)
        return Book.model_validate(_plain(root, (), lines) if root else {})
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "Check the indentation, and put quotes round text that has a colon in it."
        raise _mistake(f"Line {line}: {error.problem}. {advice}") from None
    except yaml.YAMLError:
        raise _mistake("That is not a YAML text file.") from None
    except ValidationError as error:
        mistakes = dict(_explain(detail, lines) for detail in reversed(error.errors()))
        raise _mistake("\n".join(mistakes[line] for line in sorted(mistakes)[:5])) from None


def _refuse_bombs(text: str) -> None:
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent):
            raise _mistake(f"Line {line}: aliases (*name) are not allowed. Write the value out.")
        if depth > MAX_NESTING:
            raise _mistake(f"Line {line}: nested more than {MAX_NESTING} deep.")


def _plain(node: yaml.Node, place: Place, lines: dict[Place, int]) -> object:
    """The node as lists, dicts and strings. The models, not YAML, decide what a string means."""
    lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*place, i), lines) for i, item in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return " ".join(node.value.split())
    mapping = {}
    for key, value in node.value:
        name = fold(str(key.value))[:40]
        lines[*place, name] = line = key.start_mark.line + 1
        if name in mapping:
            raise _mistake(f"Line {line}: {name} is given twice.")
        mapping[name] = _plain(value, (*place, name), lines)
    return mapping


def _explain(detail: ErrorDetails, lines: dict[Place, int]) -> tuple[int, str]:
    place = detail["loc"]
    problem = detail["msg"].removeprefix("Value error, ")
    match detail["type"]:
        case "missing":
            problem = f"{place[-1]} is missing"
        case "extra_forbidden":
            guess = nearest(str(place[-1]), _KEYS - {str(place[-1])})
            problem = "no such key here" + (f" (did you mean {guess}?)" if guess else "")
        case "model_type":
            problem = "write keys and values here, such as “name: …”, or “effects:” at the top"
        case "int_parsing":
            problem = "write a whole number here"
        case "string_too_short":
            problem = "write something here"
        case "tuple_type":
            problem = "write a list here, each entry starting with “- ”"
    while place not in lines:
        place = place[:-1]
    path = " › ".join(f"#{part + 1}" if isinstance(part, int) else part for part in place)
    return lines[place], f"Line {lines[place]} ({path or 'top'}): {problem}."
