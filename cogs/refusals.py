"""The private reply to a command that was refused, or that failed."""

import logging
from collections.abc import Mapping

import aiohttp

from cogs.delivery import LINE
from cogs.reply import Colour, Reply, Section, escape, length
from cogs.turn import Turn
from rules.core import Refusal

log = logging.getLogger(__name__)


def _typed_sections(typed: str | Mapping[str, str]) -> list[Section]:
    fields = {"": typed} if isinstance(typed, str) else typed
    return [
        Section(f"You wrote ({key})" if len(fields) > 1 else "You wrote", escape(text))
        for key, text in fields.items()
        if text
    ]


def refusal(error: Refusal, typed: str | Mapping[str, str] = "") -> Reply:
    """`typed` is repeated, so that the user can copy it: one text, or `turn.fields`."""
    sections = _typed_sections(typed)
    if sections and length(str(error)) <= LINE:
        return Reply("", "", Colour.MIXED, sections, private=True, line=str(error))
    return Reply("", escape(str(error)), Colour.MIXED, sections, private=True)


def apology(error: Exception, turn: Turn | None, typed: Mapping[str, str]) -> Reply:
    if isinstance(error, aiohttp.ClientError):
        # Its text can quote a URL, which holds the interaction's token.
        log.error("A command failed: %s", type(error).__name__)
    else:
        log.error("A command failed", exc_info=error)
    if turn and turn.stored:
        text = "Your change was saved, but I could not show it. /log has it, so do not repeat it."
    else:
        text = "Nothing was changed. Try again, and tell whoever hosts me if it keeps happening."
    title = "Sorry, something went wrong"
    return Reply(
        title, text, Colour.BAD, _typed_sections(typed), private=True, line=f"Sorry. {text}"
    )
