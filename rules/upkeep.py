"""The campaign as a whole: its settings, its export, and putting back an earlier state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from rules.campaign import MAX_THREATS, Campaign
from rules.core import Refusal
from rules.dice import checked_dice
from rules.events import Event, Kind, Line
from rules.names import fold, tidy
from rules.play import Play
from rules.table.character import MAX_PARTY, Character, Condition
from rules.table.gauge import CLEAR, STATES
from rules.world.steading import MAX_STEADINGS

FORMAT = 1
MAX_EXPORT_BYTES = 10_000_000
_LEFT_BEHIND = {"draft", "founding", "upload", "board"}


def set_up(play: Play, changes: dict[str, Any]) -> None:
    was = play.campaign.settings
    settings = was.but(**{key: value for key, value in changes.items() if value is not None})
    if all(value is None for value in changes.values()):
        return
    play.update(settings=settings)
    for pc in play.campaign.characters.values():
        if (adopted := play.campaign.gauge.adopt(pc)) != pc:
            play.put(adopted)
    play.tell(Event(Kind.NOTE, "The campaign's settings change"))


def flaws(campaign: Campaign) -> Iterator[str]:
    """What is wrong between the parts of a campaign, each of which is sound alone."""
    party = campaign.characters
    names = Counter(fold(pc.name) for pc in party.values())
    active = Counter(pc.player for pc in party.values() if pc.active)
    for key, pc in party.items():
        others = {
            *pc.depth,
            *pc.helpers,
            *(c.other for c in pc.choices),
            *(h.partner for h in pc.effects.values()),
        }
        if key != pc.id or names[fold(pc.name)] > 1:
            yield f"there would be two PCs called {pc.name}"
        if active[pc.player] != 1:
            yield f"{pc.name}'s player would not have exactly one active PC"
        if others - {0} - party.keys() or pc.id in others or 0 in (*pc.depth, *pc.helpers):
            yield f"{pc.name} would be tied to a PC who is not there"
        if pc.effects.keys() - campaign.effects.keys():
            yield f"{pc.name} would have an effect that the campaign lacks"
        for effect, held in pc.effects.items():
            mirror = party[held.partner].effects.get(effect) if held.partner in party else None
            if held.partner and not (mirror and mirror.partner == pc.id):
                yield f"{pc.name} would have half of a link"
        if pc.hp > pc.max_hp or set(pc.levels.values()) - campaign.gauge.scale.suffix.keys():
            yield f"{pc.name}'s sheet would not fit the rules in use"
    if (
        len(party) > MAX_PARTY
        or len(campaign.threats) > MAX_THREATS
        or len(campaign.steadings) > MAX_STEADINGS
    ):
        yield "the campaign would be over its limits"
    for entries in (campaign.steadings, campaign.threats):
        if any(key != fold(tidy(entry.name)) for key, entry in entries.items()):
            yield "a steading or Threat would be filed under another name"


def take_back(play: Play, earlier: Campaign, lines: Sequence[Line]) -> None:
    """Put back the state from before the change that these lines tell of."""
    if flaw := next(flaws(earlier), None):
        raise Refusal(f"A later change rests on that one: {flaw}. Undo the later change first.")
    play.campaign = earlier
    first = next((line for line in lines if not line.secret), lines[0])
    kind = Kind.WORLD if first.kind == Kind.WORLD else Kind.NOTE
    others = [player for player in (first.player, *first.others) if player]
    play.tell(Event(kind, f"Undone: {first.text}", secret=first.secret, others=others))


def export(campaign: Campaign) -> bytes:
    document = campaign.model_dump(
        mode="json", exclude=_LEFT_BEHIND | {"characters", "steadings", "homebrew"}
    )
    characters = [
        pc.model_dump(mode="json")
        | {"conditions": {c: STATES[pc.levels.get(c, CLEAR)] for c in Condition}}
        for pc in campaign.characters.values()
    ]
    document |= campaign.model_dump(
        mode="json", include={"steadings", "homebrew"}, exclude_defaults=True
    )
    return to_json({"format": FORMAT, "characters": characters, **document})


def read_export(text: str) -> Campaign:
    advice = "Attach a file that /campaign export made, as it was made."
    try:
        document = from_json(text)
        if (found := document.pop("format")) != FORMAT:
            newer = isinstance(found, int) and found > FORMAT
            raise Refusal(
                "That export is from a newer dw2bot. Update this one first." if newer else advice
            )
        characters = [_character(entry) for entry in document.pop("characters")]
        campaign = Campaign.model_validate(
            document | {"characters": {pc.id: pc for pc in characters}}
        )
    except ValidationError as error:
        first = error.errors()[0]
        place = " › ".join(str(part)[:60] for part in first["loc"])
        raise Refusal(f"That export is damaged at {place}: {first['msg']}. {advice}") from None
    except (ValueError, TypeError, KeyError, AttributeError):
        raise Refusal(f"That is not a campaign export. {advice}") from None
    if (
        flaw := "two PCs share an id"
        if len(characters) > len(campaign.characters)
        else next(flaws(campaign), None)
    ):
        raise Refusal(f"That export cannot be right: {flaw}. {advice}")
    return campaign


def _character(entry: dict[str, Any]) -> Character:
    """`conditions` is what other programs read and write, so it outranks `levels`."""
    states = entry.pop("conditions")
    pc = Character.model_validate(entry)
    checked_dice(pc.damage)
    levels = {Condition(name): STATES.index(state) for name, state in states.items()}
    levels |= {c: level for c, level in pc.levels.items() if STATES[level] == states.get(c)}
    return pc.but(levels={c: level for c, level in levels.items() if level})


def restore(play: Play, token: int, campaign: Campaign) -> None:
    play.campaign.uploaded(token)
    play.campaign = campaign.but(draft=None, founding=None, upload=None, board=play.campaign.board)
    play.tell(Event(Kind.NOTE, f"{campaign.settings.name} is restored from an export"))
