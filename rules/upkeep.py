"""The campaign as a whole: its settings, its soundness, and putting back an earlier state."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.core import Refusal, given
from rules.engine.events import AnyEvent, Event
from rules.engine.play import Play
from rules.state.campaign import Campaign
from rules.table import soundness
from rules.table.conditions import adopt_rules
from rules.table.events import Rolled
from rules.world import soundness as world_soundness
from rules.world.secrets import known_events


class SettingsChanged(Event):
    pass


def set_up(play: Play, changes: dict[str, Any]) -> None:
    if not (changes := given(changes)):
        return
    was = play.campaign.settings
    play.update(settings=was.but(**changes))
    adopt_rules(play, unnaming=play.campaign.settings.unnamed and not was.unnamed)
    play.tell(SettingsChanged())


def flaws(campaign: Campaign) -> Iterator[str]:
    """What is inconsistent between the parts of a campaign, each of which is valid alone."""
    yield from soundness.flaws(campaign)
    yield from world_soundness.flaws(campaign)


class Undone(Event):
    what: AnyEvent
    """The event that told of the change."""

    @property
    def players(self) -> set[int]:
        return self.what.players


def take_back(play: Play, earlier: Campaign, events: Sequence[Event]) -> None:
    """Put back the state from before the change that these events tell of."""
    # A flaw that is there already, as an old format may have left, does not stand in the way.
    if new_flaws := [flaw for flaw in flaws(earlier) if flaw not in flaws(play.campaign)]:
        raise Refusal(
            f"A later change rests on that one: {new_flaws[0]}. Undo the later change first."
        )
    play.campaign = earlier
    public = [event for event in events if not event.secret] or events[:1]
    # What paid for a roll comes before it, but the roll is what the table remembers.
    what = next((event for event in public if isinstance(event, Rolled)), public[0])
    if not what.secret:
        [what] = known_events(earlier, [what])
    play.tell(Undone(what=what, secret=what.secret, readers=what.readers))
