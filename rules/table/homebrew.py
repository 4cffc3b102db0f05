"""Reads a YAML file of the book's format, and says on which line a mistake in it is."""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.core import Refusal
from rules.engine import content
from rules.engine.book import Book, book_of
from rules.engine.checking import Checker
from rules.engine.content import Pack
from rules.engine.play import Play
from rules.engine.steps import STEPS
from rules.names import fold, listed, nearest
from rules.state.json_size import homebrew_fits
from rules.state.modifier import Modifier, When
from rules.state.table import MAX_HOMEBREW, Homebrew
from rules.table.events import HomebrewLoaded

MAX_HOMEBREW_BYTES = 200_000
MAX_STORED_BYTES = 2_000_000
MAX_NESTING = 24
PARTS = ("effects", "moves", "classes")

Place = tuple[str | int, ...]

_PROBLEMS = {
    "model_type": "write keys and values here, such as “name: …”, or “effects:” at the top",
    "int_parsing": "write a whole number here",
    "string_too_short": "write something here",
    "tuple_type": "write a list here, each entry starting with “- ”",
}
# The keys of these are names, which keep their case.
_KEYED_BY_NAME = {"add", "spend", "set", "keep", "more", "at_least", "at_most", "stats"}


def read_homebrew(text: str, earlier: Homebrew, replace: bool) -> tuple[Homebrew, list[str]]:
    """The campaign's homebrew with this file in it, and the names that the file gives."""
    # An example copied from a page brings its code fence and no-break spaces along.
    text = re.sub(r"(?m)^```.*", "", text.replace("\xa0", " "))
    earlier = Homebrew() if replace else earlier
    written = read_pack(text, book_of(earlier))
    if not any(written.values()):
        raise Refusal("That file has no effects or moves. See /help topic:homebrew for an example.")
    merged = {}
    for part in PARTS:
        by_id = {_key(each): each for each in (*getattr(earlier, part), *written.get(part, ()))}
        merged[part] = tuple(by_id.values())
    if (
        max(map(len, merged.values())) > MAX_HOMEBREW
        or len(str(merged)) > MAX_STORED_BYTES
        or not homebrew_fits(merged)
    ):
        raise Refusal(
            f"A campaign holds {MAX_HOMEBREW} effects and {MAX_HOMEBREW} moves of its own, "
            "in 2 MB and about 25,000 steps. Upload the ones that you use, with replace:True."
        )
    names = [each["name"] for part in PARTS for each in written.get(part, ())]
    return Homebrew.model_validate(merged), names


def _key(written: dict[str, Any]) -> str:
    return fold(written.get("id") or written["name"])


def load_homebrew(play: Play, earlier: Homebrew, homebrew: Homebrew, names: list[str]) -> None:
    if play.campaign.homebrew != earlier:
        raise Refusal("The homebrew changed while I read that file. Upload it again.")
    was, book = book_of(earlier), book_of(homebrew)
    for pc in play.campaign.characters.values():
        held = [
            each for each in pc.held.values() if each.line is None and each.entry in was.entries
        ]
        if missing := sorted({each.name for each in held if each.entry not in book.entries}):
            raise Refusal(
                f"{pc.name} has {listed(missing)}, which this file lacks. /effect remove it first."
            )
        renamed = {k: h.but(name=book.entry_of(h).name) for k, h in pc.held.items()}
        if renamed != pc.held:
            play.change(pc.id, held=renamed)
    play.update(homebrew=homebrew)
    play.tell(HomebrewLoaded(names=tuple(names), secret=True))


def read_pack(text: str, book: Book) -> dict[str, Any]:
    """A file as plain data, once it is found sound and all that it names is known."""
    lines: dict[Place, int] = {(): 1}
    try:
        _refuse_bombs(text)
        root = yaml.compose(text, yaml.CBaseLoader)
        written: Any = _plain(root, (), lines) if root else {}
        Pack.model_validate(written)
        _take_ids(written, book)
        checker = Checker(Book(*book.packs, Pack.model_validate(written)))
        Pack.model_validate(written, context=checker)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "Check the indentation (spaces, not tabs), and put quotes round text with a colon."
        raise _mistake(f"Line {line}: {error.problem}. {advice}") from None
    except yaml.YAMLError:
        raise _mistake("That is not a YAML text file.") from None
    except ValidationError as error:
        mistakes = dict(_explain(detail, lines) for detail in reversed(error.errors()))
        raise _mistake("\n".join(mistakes[line] for line in sorted(mistakes)[:5])) from None
    for place, name in _repeated(written, ()):
        raise _mistake(f"Line {lines[place]}: the name {name} is used twice.")
    return dict(written)


def _take_ids(written: dict[str, Any], book: Book) -> None:
    """An entry with a name that is in use takes the place of that one, so it takes its id."""
    for part, lookup in zip(PARTS, (book.entry, book.move, book.character_class), strict=True):
        for each in written.get(part, ()):
            if "id" not in each and (old := lookup(each["name"])) and old.key != _key(each):
                each["id"] = old.key


def _repeated(written: object, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(written, dict):
        for key, value in written.items():
            yield from _repeated(value, (*place, key))
    elif isinstance(written, list):
        seen = set()
        for n, item in enumerate(written):
            if isinstance(item, dict) and isinstance(name := item.get("name"), str):
                if fold(name) in seen and place[-1] != "triggers":
                    yield (*place, n, "name"), name
                seen.add(fold(name))
            yield from _repeated(item, (*place, n))


def _mistake(text: str) -> Refusal:
    return Refusal(f"{text}\nNothing was loaded. Fix the file and upload it again.")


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
        name = " ".join(str(key.value).split())[:80]
        name = name if place and place[-1] in _KEYED_BY_NAME else fold(name)
        lines[*place, name] = line = key.start_mark.line + 1
        if name in mapping:
            raise _mistake(f"Line {line}: {name} is given twice.")
        mapping[name] = _plain(value, (*place, name), lines)
    return mapping


def _known_keys() -> set[str]:
    models = [m for m in vars(content).values() if isinstance(m, type) and issubclass(m, BaseModel)]
    models += [Modifier, When]
    return {*STEPS, *(key for model in models for key in model.model_fields)}


def _explain(detail: ErrorDetails, lines: dict[Place, int]) -> tuple[int, str]:
    last = str(detail["loc"][-1]) if detail["loc"] else ""
    problem = _PROBLEMS.get(detail["type"], detail["msg"].removeprefix("Value error, "))
    if detail["type"] == "missing":
        problem = f"{last} is missing"
    elif detail["type"] == "extra_forbidden":
        guess = nearest(last, _known_keys() - {last})
        problem = "no such key here" + (f" (did you mean {guess}?)" if guess else "")
    # The models have parts that the file has not, such as a list round a single item.
    place: Place = ()
    for part in detail["loc"]:
        place = (*place, part) if (*place, part) in lines else place
    path = " › ".join(f"#{part + 1}" if isinstance(part, int) else part for part in place)
    return lines[place], f"Line {lines[place]} ({path or 'top'}): {problem}."
