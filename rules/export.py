"""A whole campaign as one JSON file."""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field, PositiveInt, ValidationError
from pydantic_core import from_json, to_json

from rules.core import Refusal
from rules.engine.events import Event
from rules.engine.play import Play
from rules.state.campaign import NEVER_UNDONE, Campaign
from rules.state.json_size import homebrew_fits
from rules.table import portable
from rules.upgrades import FORMAT, Upgrade
from rules.upgrades.exports import read_format_1
from rules.upkeep import flaws

MAX_EXPORT_BYTES = 30_000_000
MAX_SERIAL = 10**10
"""Far below the largest id: `serial` never goes down, so an import must leave ids to spare."""
AS_EXPORTED = "Attach a file as /campaign export made it."
_NOT_EXPORTED = set(NEVER_UNDONE - {"chart", "serial"})


class Restored(Event):
    name: str

    # The recap starts here, since what was played before has been replaced.
    starts_session: ClassVar[bool] = True


def export(campaign: Campaign) -> bytes:
    document = campaign.model_dump(mode="json", exclude=_NOT_EXPORTED)
    portable.write(campaign, document)
    return to_json({"format": FORMAT, **document})


def read_export(data: bytes | str) -> Campaign:
    try:
        document = _parsed(data)
        del data  # It may be 30 MB, and what comes next needs the room.
        campaign = _validated(_upgraded(document))
        problem = next(flaws(campaign), None)
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        place = " › ".join(str(part)[:60] for part in first["loc"])
        # Pydantic would name one of our classes.
        wrong = "Input should be an object" if first["type"] == "model_type" else first["msg"]
        problem = f"at {place or 'the top'}: {wrong}"
    except ValueError as error:
        problem = str(error)
    except (LookupError, TypeError, AttributeError):
        problem = "something in it is missing, or of the wrong type"
    if problem:
        raise Refusal(f"That export cannot be read: {problem}. {AS_EXPORTED}")
    return campaign


def _parsed(data: bytes | str) -> Any:
    try:
        return from_json(data)
    except ValueError as error:
        raise ValueError(f"its JSON is wrong ({error})") from None


def _validated(document: dict[str, Any]) -> Campaign:
    """The largest parts go one at a time, so that each one's JSON is freed as its model is made."""
    if not homebrew_fits(document.get("homebrew")):
        raise ValueError("it has more homebrew than a campaign holds")
    for field in ("steadings", "chronicle"):
        if isinstance(parts := document.get(field), dict):
            for key in parts:
                alone = Campaign.model_validate({field: {key: parts[key]}})
                [parts[key]] = getattr(alone, field).values()
    return Campaign.model_validate(document)


class _Header(BaseModel, defer_build=True):
    format: PositiveInt
    serial: Annotated[int, Field(le=MAX_SERIAL)] = 0


def _upgraded(document: Any) -> dict[str, Any]:
    stored_format = _Header.model_validate(document).format
    if stored_format > FORMAT:
        raise Refusal("That export is from a newer dw2bot. Update this one first.")
    campaign = {key: document[key] for key in document.keys() - _NOT_EXPORTED - {"format"}}
    if stored_format == 1:
        read_format_1(campaign)
        Upgrade(1, last_id=max(map(int, campaign["characters"]), default=0)).apply(campaign)
    else:
        portable.read(campaign)
    return campaign


def restore(play: Play, token: int, campaign: Campaign) -> None:
    now = play.campaign
    now.uploaded(token)
    play.campaign = campaign.but(board=now.board, serial=max(now.serial, campaign.serial))
    play.tell(Restored(name=campaign.settings.name))
