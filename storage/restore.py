"""Puts back a backup, or one campaign from it. The caller sees to it that no bot is running."""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from storage.backups import copy, create_private, damage, new_name, reading
from storage.database import PRAGMAS, migrate, prepare, version_of

LEAP = 1_000_000
"""How many ids to skip when the last one given out is not known."""


class BackedUp(NamedTuple):
    """A campaign in a backup."""

    guild: int
    number: int
    name: str


@contextmanager
def working_copy(backup: Path, path: Path, as_is: bool = False) -> Iterator[Path]:
    """A checked copy of a backup, on the database's disk. It is migrated unless `as_is`."""
    temporary = new_name(path).with_suffix(".restoring")
    temporary.unlink(missing_ok=True)
    try:
        copy(backup, temporary)
        version_of(temporary)
        if not as_is:
            migrate(temporary)
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


def campaigns_in(source: Path) -> list[BackedUp]:
    with reading(source) as db:
        rows = db.execute(
            "SELECT guild, campaign, iif(json_valid(data), json_extract(data, '$.name'), NULL) "
            "FROM parts WHERE key = 'settings' ORDER BY 1, 2"
        )
        return [BackedUp(guild, number, name or "The campaign") for guild, number, name in rows]


def restore_all(source: Path, path: Path, as_is: bool = False) -> Path | None:
    """`source` is a working copy. Returns where the database that it replaces is kept."""
    if not as_is:
        serials, unused = _counters(path)
        with closing(sqlite3.connect(source)) as db, db:
            for guild, number in db.execute("SELECT guild, number FROM campaigns").fetchall():
                _skip_used_ids(db, guild, number, serials.get((guild, number)))
            db.execute(
                "UPDATE numbering SET unused = coalesce(max(unused, ?), unused + ?)", (unused, LEAP)
            )
            # They may have played since, so a countdown that had begun starts afresh.
            db.execute("UPDATE guilds SET left_at = NULL WHERE left_at < ?", (time.time(),))
    kept = _set_aside(path)
    for ending in ("-wal", "-shm"):
        Path(f"{path.resolve()}{ending}").unlink(missing_ok=True)
    shutil.move(source, path.resolve())
    return kept


def restore_one(source: Path, path: Path, campaign: BackedUp) -> Path | None:
    prepare(path)
    kept = _set_aside(path)
    serials, _ = _counters(path)
    key = {"guild": campaign.guild, "number": campaign.number}
    with closing(sqlite3.connect(path)) as db:
        db.executescript(PRAGMAS)
        db.execute("ATTACH ? AS backup", (str(source),))
        with db:
            for statement in _COPY_CAMPAIGN:
                db.execute(statement, key)
            _skip_used_ids(db, campaign.guild, campaign.number, serials.get(campaign[:2]))
    return kept


_ITS = "guild = :guild AND campaign = :number"
_COPY_CAMPAIGN = (
    "INSERT OR IGNORE INTO main.guilds SELECT id, NULL, first FROM backup.guilds WHERE id = :guild",
    # If it was deleted and nothing has begun in its place, it has its place again.
    "UPDATE main.numbering SET unused = max(unused, "
    "(SELECT first + 1 FROM main.guilds WHERE id = :guild))",
    "UPDATE main.guilds SET first = :number WHERE id = :guild "
    "AND :number = (SELECT first FROM backup.guilds WHERE id = :guild) "
    "AND first NOT IN (SELECT number FROM main.campaigns WHERE guild = :guild)",
    "INSERT INTO main.campaigns SELECT * FROM backup.campaigns WHERE guild = :guild "
    "AND number = :number ON CONFLICT DO UPDATE SET format = excluded.format",
    f"INSERT OR IGNORE INTO main.bindings SELECT * FROM backup.bindings WHERE {_ITS}",
    f"DELETE FROM main.parts WHERE {_ITS}",
    f"DELETE FROM main.journal WHERE {_ITS}",
    f"INSERT INTO main.parts SELECT * FROM backup.parts WHERE {_ITS} ORDER BY rowid",
    "INSERT INTO main.journal SELECT NULL, interaction, guild, campaign, user, needs_gm, status, "
    f"starts_session, readers, events FROM backup.journal WHERE {_ITS} ORDER BY seq",
    f"INSERT INTO main.changes SELECT * FROM backup.changes WHERE {_ITS}",
)


def _counters(path: Path) -> tuple[dict[tuple[int, int], int], int | None]:
    """Each campaign's last id, and a campaign number never used, as far as they can be read."""
    with suppress(sqlite3.Error), reading(path) as db:
        [(unused,)] = db.execute(
            "SELECT max(unused, (SELECT coalesce(max(number), 0) + 1 FROM campaigns)) "
            "FROM numbering"
        )
        rows = db.execute("SELECT guild, campaign, data FROM parts WHERE key = 'serial'")
        return {(guild, n): int(data) for guild, n, data in rows if data.isdecimal()}, unused
    return {}, None


def _skip_used_ids(db: sqlite3.Connection, guild: int, number: int, last: int | None) -> None:
    """Buttons that were posted since the backup are still there, so their ids stay used."""
    db.execute(
        "UPDATE main.parts SET data = coalesce(max(CAST(data AS INTEGER), ?), data + ?) "
        "WHERE guild = ? AND campaign = ? AND key = 'serial'",
        (last, LEAP, guild, number),
    )


def _set_aside(path: Path) -> Path | None:
    """In the backups folder, so that it expires, but not named like a backup."""
    if not path.exists():
        return None
    kept = new_name(path).with_suffix(".replaced")
    kept.unlink(missing_ok=True)
    if damage(path):
        create_private(kept)
        shutil.copyfile(path, kept)
    else:
        copy(path, kept)
    return kept
