"""`dw2bot restore`: finds the backup and the campaign, says what will happen, and asks."""

import sqlite3
import time
from pathlib import Path

import click

from rules.names import fold
from storage.backups import latest_sound
from storage.claim import InUse, claim
from storage.restore import BackedUp, campaigns_in, restore_all, restore_one, working_copy


def restore(
    path: Path,
    backup: Path | None,
    campaign: str | None,
    server: int | None,
    as_is: bool,
    ask: bool,
) -> None:
    try:
        with claim(path, None, None):
            if not (backup := backup or latest_sound(path)):
                raise click.ClickException(
                    f"There is no sound backup in {path.parent / 'backups'}: check DATABASE_PATH, "
                    "or name a file."
                )
            with working_copy(backup, path, as_is) as source:
                one = _find(campaigns_in(source), campaign, server) if campaign else None
                made = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(backup.stat().st_mtime))
                click.echo(
                    f"This puts {_label(one) if one else 'every campaign'} back as in {backup}, "
                    f"of {made}.\nPlay since then is lost, and whatever was erased or deleted "
                    "since then comes back: those who erased data must be told to do so again."
                )
                if ask:
                    click.confirm("Restore?", abort=True)
                kept = restore_one(source, path, one) if one else restore_all(source, path, as_is)
    except InUse:
        raise click.ClickException("The bot is running: stop it first.") from None
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(
            f"Nothing was restored ({error}): try another backup, or check the disk."
        ) from None
    click.echo(
        f"Restored. The database as it was is kept for a week in {kept}." if kept else "Restored."
    )


def _label(campaign: BackedUp) -> str:
    return f"{campaign.name} (--campaign {campaign.number} --server {campaign.guild})"


def _find(among: list[BackedUp], campaign: str, server: int | None) -> BackedUp:
    among = [each for each in among if server in (None, each.guild)]
    found = [each for each in among if fold(campaign) in (str(each.number), fold(each.name))]
    if len(found) == 1:
        return found[0]
    problem = "Several campaigns fit" if found else "No such campaign is in that backup. It has"
    raise click.ClickException("\n".join([f"{problem}:", *map(_label, found or among)]))
