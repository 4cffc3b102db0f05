"""The journal: who did what, and the fields that undo would put back."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import aiosqlite
import orjson
from pydantic import ConfigDict, TypeAdapter, ValidationError

from rules.core import Refusal
from rules.engine.events import AnyEvent, Event, Logged
from rules.state.campaign import Campaign
from rules.state.world import WorldState
from storage.pacing import paced
from storage.parts import (
    Change,
    Overwritten,
    check_collections,
    dump,
    field_of,
    load,
    reverted,
    split,
    with_parts,
)
from storage.writer import Statement, Write

log = logging.getLogger(__name__)

UNDO_REACH = 1000
UNDO_BYTES = 20_000_000
RECAP_REACH = 5000
LOG_REACH = 100_000

_EVENTS = TypeAdapter(list[AnyEvent], config=ConfigDict(defer_build=True))
_OF_CAMPAIGN = "guild = :guild AND campaign = :campaign"
_ENTRY = "SELECT interaction, user, needs_gm, status, events FROM journal"
_UNREADABLE = Logged(topic="note", text="An entry that cannot be read", secret=True)
_SESSION_ENDS = Logged(topic="session", text="A session ends")


class Status(IntEnum):
    STANDING = 0
    FINAL = 1
    """In effect, and cannot be undone: its changes have been dropped."""
    UNDONE = 2
    UNDOING = 3
    """The entry of an undo."""


class Record(NamedTuple):
    """The journal's side of a change. Without events it leaves no entry."""

    interaction: int
    user: int
    events: Sequence[Event] = ()
    needs_gm: bool = False
    undoes: int | None = None


NO_ENTRY = Record(interaction=0, user=0)
"""For a change that the journal does not list."""


class Entry(NamedTuple):
    interaction: int
    user: int
    needs_gm: bool
    status: Status
    events: Sequence[Event]

    @property
    def undone(self) -> bool:
        return self.status is Status.UNDONE


class Blocked(Exception):
    """Undoing an entry would overwrite a later change."""

    def __init__(self, entry: Entry, later: Entry | None) -> None:
        self.entry = entry
        self.later = later
        """None if the journal does not have it."""


def _checked_json(event: Event) -> str:
    """Raises ValidationError if it could not be read back."""
    text = event.model_dump_json(exclude_defaults=True)
    event.model_validate_json(text, extra="ignore")  # The extra key is its kind.
    return text


def entry_write(
    guild: int, campaign: int, record: Record, status: Status, changes: Sequence[Change]
) -> Write:
    events = record.events
    text = f"[{','.join(map(_checked_json, events))}]"
    starts_session = any(
        event.starts_session or (isinstance(event, Logged) and event.topic == "session")
        for event in events
    )
    readers = None
    if all(event.secret for event in events):
        readers = str([reader for event in events for reader in event.readers])
    key = (record.interaction, guild, campaign)
    row = (*key, record.user, record.needs_gm, status, starts_session, readers, text)
    write: dict[Statement, list[Any]] = {Statement.ADD_ENTRY: [row]}
    if changes:
        fields = orjson.dumps(list(map(tuple, changes)))
        write[Statement.ADD_CHANGES] = [(*key, len(fields), fields.decode())]
    if record.undoes:
        write[Statement.SET_STATUS] = [(Status.UNDONE, record.undoes)]
        write[Statement.DROP_CHANGES] = [(record.undoes,)]
    return write


def made_final(interactions: Sequence[int]) -> Write:
    return {
        Statement.SET_STATUS: [(Status.FINAL, interaction) for interaction in interactions],
        Statement.DROP_CHANGES: [(interaction,) for interaction in interactions],
    }


def _entry(row: Sequence[Any]) -> Entry:
    interaction, user, needs_gm, status, text = row
    try:
        events = _EVENTS.validate_json(text)
    except ValueError:
        log.warning("The journal entry of interaction %d cannot be read", interaction)
        events = [_UNREADABLE]
    return Entry(interaction, user, bool(needs_gm), Status(status), events)


def _with_ancestors(paths: Iterable[Sequence[str]]) -> set[tuple[str, ...]]:
    return {tuple(path[:depth]) for path in paths for depth in range(1, len(path) + 1)}


class Journal:
    """Reads one campaign's entries."""

    def __init__(self, db: aiosqlite.Connection, guild: int, campaign: int) -> None:
        self._db = db
        self._key = {"guild": guild, "campaign": campaign}

    async def _rows(self, query: str, **values: Any) -> list[Any]:
        return list(await self._db.execute_fetchall(query, self._key | values))

    async def _entries(self, clause: str, **values: Any) -> list[Entry]:
        rows = await self._rows(f"{_ENTRY} WHERE {_OF_CAMPAIGN} {clause}", **values)
        return [_entry(row) async for row in paced(rows)]

    async def latest(self, count: int, skip: int, reader: int | None) -> list[Entry]:
        """The latest first. With a reader, only entries in which something is public or theirs."""
        return await self._entries(
            "AND (:reader IS NULL OR readers IS NULL "
            "OR :reader IN (SELECT value FROM json_each(readers))) "
            "ORDER BY seq DESC LIMIT :count OFFSET :skip",
            count=count,
            skip=skip,
            reader=reader,
        )

    async def entry(self, interaction: int) -> Entry | None:
        return next(iter(await self._entries("AND interaction = :id", id=interaction)), None)

    async def this_session(self) -> list[Event]:
        """What has happened, and was not undone, since the entry that began the session."""
        entries = await self._entries(
            f"AND status < {Status.UNDONE} AND seq > coalesce((SELECT seq FROM journal "
            f"WHERE {_OF_CAMPAIGN} AND starts_session AND status < {Status.UNDONE} "
            "ORDER BY seq DESC LIMIT 1), 0) ORDER BY seq DESC LIMIT :reach",
            reach=RECAP_REACH,
        )
        return [event for entry in reversed(entries) for event in entry.events]

    async def last(self, user: int | None) -> Entry:
        """The entry that is next to be undone, of that user or of anyone."""
        for entry in await self._entries(
            f"AND seq = (SELECT seq FROM (SELECT seq, user, status FROM journal "
            f"WHERE {_OF_CAMPAIGN} ORDER BY seq DESC LIMIT :reach) "
            f"WHERE status < {Status.UNDONE} AND user = coalesce(:user, user) LIMIT 1)",
            user=user,
            reach=UNDO_REACH,
        ):
            return entry
        raise Refusal("There is nothing to undo. /log shows what has happened.")

    async def without(self, entry: Entry, campaign: Campaign) -> Campaign:
        """The campaign with the fields that this entry changed as they were before it."""
        if entry.status is Status.FINAL:
            raise Refusal(
                "The last change can no longer be undone: it is too far back, or data that it "
                "touched has been erased or restored. Put it right by hand."
            )
        rows = await self._rows(
            "SELECT fields FROM changes WHERE interaction = :id", id=entry.interaction
        )
        by_part = defaultdict(list)
        async for change in paced(orjson.loads(rows[0][0]) if rows else []):
            by_part[change[0][0]].append(Change(*change))
        if not by_part:
            return campaign
        paths = {tuple(change.path) for changes in by_part.values() for change in changes}
        if later := await self._later_change(entry, paths):
            raise Blocked(entry, later)
        parts, earlier = split(campaign), {}
        try:
            async for key, changes in paced(by_part.items()):
                data = reverted(key, dump(key, parts.get(key)), changes)
                earlier[key] = None if data is None else load(key, data)
            rewound = with_parts(campaign, earlier)
            check_collections(campaign, rewound)
        except Overwritten:
            raise Blocked(entry, None) from None
        except ValidationError as error:
            raise Refusal(
                f"A later change leaves no room to undo that ({error.errors()[0]['msg']}). "
                "Undo the later change first."
            ) from None
        return rewound

    async def _later_change(self, entry: Entry, paths: set[tuple[str, ...]]) -> Entry | None:
        """The latest entry since then that changed one of these fields, or all or part of one."""
        around = _with_ancestors(paths)
        async for interaction, theirs in paced(await self._paths(since=entry.interaction)):
            later = [tuple(path) for path in orjson.loads(theirs)]
            if not (around.isdisjoint(later) and paths.isdisjoint(_with_ancestors(later))):
                return await self.entry(interaction)
        return None

    async def _paths(self, since: int = 0) -> list[tuple[int, str]]:
        """For each entry that can be undone, the latest first, the fields that it changed."""
        return await self._rows(
            "SELECT interaction, "
            "(SELECT json_group_array(json_extract(value, '$[0]')) FROM json_each(fields)) "
            "FROM changes CROSS JOIN journal USING (interaction, guild, campaign) "
            f"WHERE {_OF_CAMPAIGN} "
            "AND seq > coalesce((SELECT seq FROM journal WHERE interaction = :since), 0) "
            "ORDER BY seq DESC",
            since=since,
        )

    async def undoable(self) -> list[int]:
        rows = await self._rows(f"SELECT interaction FROM changes WHERE {_OF_CAMPAIGN}")
        return [interaction for (interaction,) in rows]

    async def beyond_undo(self) -> list[int]:
        """The entries whose changes are still kept, though too many or too large came since."""
        rows = await self._rows(
            "SELECT interaction FROM (SELECT interaction, seq, "
            "sum(size) OVER (ORDER BY seq DESC) - size AS since "
            "FROM changes CROSS JOIN journal USING (interaction, guild, campaign) "
            f"WHERE {_OF_CAMPAIGN}) WHERE since > :bytes OR seq <= (SELECT seq FROM journal "
            f"WHERE {_OF_CAMPAIGN} ORDER BY seq DESC LIMIT 1 OFFSET :reach)",
            bytes=UNDO_BYTES,
            reach=UNDO_REACH,
        )
        return [interaction for (interaction,) in rows]

    async def older_than(self, count: int) -> list[int]:
        """All but the latest so many entries, the oldest first."""
        rows = await self._rows(
            f"SELECT interaction FROM journal WHERE {_OF_CAMPAIGN} "
            "ORDER BY seq DESC LIMIT -1 OFFSET :count",
            count=count,
        )
        return [interaction for (interaction,) in reversed(rows)]

    async def erasure(self, user: int, before: Campaign, after: Campaign) -> Write:
        """Removes every entry that the user made, or that holds their id, as one on their PC does.

        `before` is the campaign with their PCs, and `after` without.
        """
        theirs = await self._rows(
            "SELECT interaction, starts_session FROM journal "
            f"LEFT JOIN changes USING (interaction, guild, campaign) WHERE {_OF_CAMPAIGN} "
            "AND (user = :user OR instr(events, :user) OR instr(fields, :user))",
            user=user,
        )
        if not theirs and after.characters == before.characters:
            return {}
        # What someone else changed on their sheet, or in their choices, may hold their words too.
        others = {f"characters/{pc}" for pc in after.characters}
        impersonal = {*WorldState.model_fields, "settings", "session", "scene", "homebrew"}
        erased = {interaction for interaction, _ in theirs}
        unsafe = [
            interaction
            async for interaction, paths in paced(await self._paths())
            if interaction in erased
            or any(
                key not in others and field_of(key) not in impersonal
                for key, *_ in orjson.loads(paths)
            )
        ]
        # The recap needs the ends of sessions, so those stay, without the user's data.
        bare = _EVENTS.dump_json([_SESSION_ENDS]).decode()
        return {
            **made_final(unsafe),
            Statement.REDACT_ENTRY: [(bare, entry) for entry, is_shared in theirs if is_shared],
            Statement.DROP_ENTRY: [(entry,) for entry, is_shared in theirs if not is_shared],
        }
