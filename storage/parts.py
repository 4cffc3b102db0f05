"""A campaign as rows of JSON, and the fields in which two versions of a row differ.

A dict field has a row for each key, such as `characters/2`. Any other field is one row.
"""

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple

import orjson
from pydantic import TypeAdapter, ValidationError

from rules.core import Frozen
from rules.state.campaign import Campaign

BLANK = Campaign()
COLLECTIONS = frozenset(field for field, value in vars(BLANK).items() if isinstance(value, dict))

Parts = dict[str, Any]
"""By their key. None stands for a part that is not there."""


class Change(NamedTuple):
    path: Sequence[str]
    """The key of a part, and then the keys that lead to a field in its JSON."""
    before: Sequence[Any]
    """The field's JSON in a list of one, or an empty list if there was no such field."""
    after: int
    """A checksum of the same, after the change. Undo need only know that it still holds."""


def field_of(key: str) -> str:
    return key.partition("/")[0]


@cache
def _adapter(field: str) -> TypeAdapter[Any]:
    info = Campaign.model_fields[field]
    annotation: Any = info.annotation
    return TypeAdapter(Annotated[annotation, *info.metadata] if info.metadata else annotation)


def split(campaign: Campaign) -> Parts:
    parts: Parts = {}
    for field, value in vars(campaign).items():
        if field in COLLECTIONS:
            parts |= {f"{field}/{key}": part for key, part in value.items()}
        elif value is not None:
            parts[field] = value
    return parts


def changed(before: Campaign, after: Campaign) -> Iterator[tuple[str, Any, Any]]:
    """The key of each part that differs, and the part before and after.

    State is frozen, so identity says what is untouched, and a roll never looks at the map.
    """
    fields_before = vars(before)
    for field, now in vars(after).items():
        if now is (was := fields_before[field]):
            continue
        if field not in COLLECTIONS:
            yield field, was, now
            continue
        for key in was | now:
            if was.get(key) is not now.get(key):
                yield f"{field}/{key}", was.get(key), now.get(key)


def dump(key: str, part: Any, only: set[str] | None = None) -> Any:
    """A part's JSON, with its defaults. Whether it is valid is for `load` to say."""
    field, _, name = key.partition("/")
    if part is None:
        return None
    adapter = _adapter(field)
    if field not in COLLECTIONS:
        return adapter.dump_python(part, mode="json", include=only, warnings=False)
    include = None if only is None else {name: only}
    return adapter.dump_python({name: part}, mode="json", include=include, warnings=False)[name]


def load(key: str, data: Any) -> Any:
    """The part's field, holding that part alone. Raises ValueError if it is not valid."""
    field, _, name = key.partition("/")
    if field not in Campaign.model_fields:
        raise ValueError(f"a campaign has no {field}")
    return _adapter(field).validate_python({name: data} if field in COLLECTIONS else data)


def reason(error: ValueError) -> str:
    """Where the fault is and what it is, without the value, which may be a user's words."""
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"


def check_collections(before: Campaign, after: Campaign) -> None:
    """Raises ValueError for what no one part shows, such as there being too many of them."""
    for field in COLLECTIONS:
        if (now := getattr(after, field)) is not getattr(before, field):
            _adapter(field).validate_python(now)


def with_parts(campaign: Campaign, loaded: Mapping[str, Any]) -> Campaign:
    """The campaign with these results of `load` in place of its own parts."""
    fields: dict[str, Any] = {}
    for key, part in loaded.items():
        field = field_of(key)
        if field not in COLLECTIONS:
            fields[field] = part
            continue
        if field not in fields:
            old = getattr(campaign, field)
            fields[field] = {
                k: v for k, v in old.items() if loaded.get(f"{field}/{k}", v) is not None
            }
        fields[field] |= part or {}
    for field in COLLECTIONS & fields.keys():
        # Sorted by id, so that what undo brings back is not listed last.
        if all(isinstance(key, int) for key in fields[field]):
            fields[field] = dict(sorted(fields[field].items()))
    return campaign.but(**fields)


def changes_to(key: str, was: Any, now: Any, data: Any) -> Iterator[Change]:
    """What undo needs to turn a part back into what it was. `data` is its JSON now."""
    edited = None
    if type(was) is type(now) and isinstance(now, Frozen):
        # Only the fields that were replaced need dumping and comparing.
        before = vars(was)
        edited = {field for field, value in vars(now).items() if value is not before.get(field)}
        data = {field: value for field, value in data.items() if field in edited}
    return differences(key, dump(key, was, edited), data)


def differences(key: str, before: Any, after: Any) -> Iterator[Change]:
    """Between two versions of a part's JSON. Objects are compared key by key, the rest whole."""
    return _differences(
        (key,), [] if before is None else [before], [] if after is None else [after]
    )


def _differences(path: tuple[str, ...], before: list[Any], after: list[Any]) -> Iterator[Change]:
    match before, after:
        case [dict() as was], [dict() as now]:
            for key in was | now:
                if was.get(key, ...) != now.get(key, ...):
                    yield from _differences((*path, key), _lookup(was, key), _lookup(now, key))
        case _ if before != after:
            yield Change(path, before, _checksum(after))


def _lookup(holder: dict[str, Any], key: str) -> list[Any]:
    return [holder[key]] if key in holder else []


def _checksum(held: list[Any]) -> int:
    return zlib.crc32(orjson.dumps(held, option=orjson.OPT_SORT_KEYS))


class Overwritten(Exception):
    """A field no longer holds what the change left in it."""


def reverted(key: str, data: Any, changes: Iterable[Change]) -> Any:
    """A part's JSON as it would be without these changes to it. `data` is used up."""
    root = {} if data is None else {key: data}
    for (*above, name), before, after in changes:
        holder: Any = root
        for step in above:
            holder = holder.get(step) if isinstance(holder, dict) else None
        if not isinstance(holder, dict) or _checksum(_lookup(holder, name)) != after:
            raise Overwritten
        if before:
            holder[name] = before[0]
        else:
            del holder[name]
    return root.get(key)
