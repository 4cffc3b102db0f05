"""The one filter between the GM's world and what players may see of it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import Self

from rules.engine.events import Event, Logged, Ref
from rules.names import fold, nearest
from rules.state.chronicle import Change, Weight
from rules.state.steading import Steading, Tag, World
from rules.state.world import WorldState
from rules.world.events import PeaceMade, ResourceCaptured, SiegeLaid, WorldEvent
from rules.world.mentions import NameFinder, name_finder

UNKNOWN = "an unknown place"
UNKNOWN_FORCE = "an unknown force"
UNKNOWN_GOODS = "rare goods"
NEAR_MISS = 80
"""How alike two names are, in per cent, when one is probably a slip for the other."""


def _replaced(text: str, start: int, end: int, instead: str) -> str:
    if start == 0 or text.endswith(". ", 0, start):
        instead = instead.capitalize()
    return text[:start] + instead + text[end:]


class Secrets:
    """It is slow on much text, so a whole map or tick is filtered in a worker."""

    def __init__(self, world: World, also: Iterable[str] = (), elsewhere: Iterable[str] = ()):
        self.world = world
        self.places = {key: s for key, s in world.items() if not s.hidden}
        """Those that players know of. Their tags and notes are not yet filtered."""
        self.hidden = [*(s.name for s in world.values() if s.hidden), *also]
        self._hidden_ids = {s.id for s in world.values() if s.hidden} - {0}
        self._elsewhere = set(map(fold, elsewhere))
        self._stand_ins_at: dict[str, dict[str, str]] = {}

    @classmethod
    def of(cls, campaign: WorldState) -> Self:
        known = {s.id: key for key, s in campaign.steadings.items() if not s.hidden}
        former = [each for each in campaign.former_names if each.steading not in known]
        taken = set(known.values())
        names = [each.name for each in former if fold(each.name) not in taken]
        secrets = cls(campaign.steadings, names, campaign.elsewhere)
        secrets._hidden_ids |= {each.steading for each in former}
        return secrets

    @cached_property
    def _finder(self) -> NameFinder:
        return name_finder(tuple(self.hidden), tuple(self.places))

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Each hidden name, by itself and by what is left without an opening "The"."""
        bare = {name[len("the ") :]: name for name in self.hidden if fold(name).startswith("the ")}
        return {name: name for name in self.hidden} | bare

    def named_in(self, text: str) -> tuple[str, ...]:
        found = self._finder.mentions(unicodedata.normalize("NFC", text)) if self.hidden else []
        return tuple(dict.fromkeys(mention.name for mention in found))

    def near_miss(self, place: str) -> str | None:
        """The hidden place that a link off the map may be a slip for."""
        key = fold(place)
        if not (key and self.hidden) or key in self.world or key in self._elsewhere:
            return None
        guess = nearest(place, [*self._spellings, *self.places], NEAR_MISS)
        return None if not guess or guess in self.places else self._spellings[guess]

    def veil(self, text: str) -> str:
        """With "an unknown place" for each hidden name."""
        if not self.hidden:
            return text
        text = unicodedata.normalize("NFC", text)
        for start, end, _ in reversed(self._finder.mentions(text)):
            if not re.search(r"\bthe $", text[max(start - 5, 0) : start], re.IGNORECASE):
                text = _replaced(text, start, end, UNKNOWN)
            elif re.match(" [a-z]", text[end : end + 2]):
                text = _replaced(text, start, end, "unknown")  # The Underhollow dwarves.
            else:
                text = _replaced(text, start - len("the "), end, UNKNOWN)
        return text

    def hides(self, tag: Tag) -> bool:
        return bool(self.named_in(tag.words) or self.near_miss(tag.place))

    @cached_property
    def _secretly_attacked(self) -> set[str]:
        attackers = (s for s in self.world.values() if s.hidden and not s.ghost)
        return {target for s in attackers for target in s.links("Attacking")}

    def known(self, steading: Steading) -> Steading:
        """A steading that is not hidden, as players know it."""
        tags, besieged = [], steading.key in self._secretly_attacked
        for tag in steading.tags:
            if not self.hides(tag):
                tags.append(tag)
            elif tag.kind == "Besieged":
                besieged = True
        if besieged:  # Anybody can see a siege, even if the besieger is a secret.
            tags.append(Tag(kind="Besieged", text=UNKNOWN_FORCE))
        return steading.but(tags=tuple(tags), note="")

    def known_world(self) -> World:
        return {key: self.known(s) for key, s in self.places.items()}

    def stand_ins(self, tags: Iterable[Tag]) -> dict[str, str]:
        """What to say for each phrase of these tags that would give a secret away."""
        found = {}
        for tag in tags:
            if self.named_in(tag.text):
                found[tag.text] = UNKNOWN_FORCE if tag.kind == "Besieged" else UNKNOWN_GOODS
            if self.near_miss(tag.place):
                found[tag.place] = UNKNOWN
        # A bare name stands for the place itself, wherever else it is used.
        return {text: words for text, words in found.items() if fold(text) not in self.world}

    def with_secrets_marked(self, change: Change) -> Change:
        """The news, marked with the hidden places in it, so that no later reveal uncovers it."""
        named = self.named_in(f"{change.steading}|{change.text}")
        new = tuple(name for name in named if name not in change.secrets)
        return change.but(secrets=change.secrets + new) if new else change

    def known_news(self, changes: Iterable[Change]) -> list[Change]:
        changes = [change for change in changes if change.weight > Weight.BOOKKEEPING]
        once_hidden = {name for change in changes for name in change.secrets} - set(self.hidden)
        then = self  # For news that named a place while it was hidden.
        if once_hidden:
            then = Secrets(self.world, [*self.hidden, *once_hidden], self._elsewhere)
        return [
            secrets._known_change(change)
            for change in changes
            if change.steading_id not in self._hidden_ids
            and not (secrets := then if change.secrets else self).named_in(change.steading)
        ]

    def _known_change(self, change: Change) -> Change:
        if (key := fold(change.steading)) not in self._stand_ins_at:
            tags = self.world[key].tags if key in self.world else ()
            self._stand_ins_at[key] = self.stand_ins(tags)
        stand_ins = self._stand_ins_at[key] | self.stand_ins(change.quoted)

        def veiled(text: str) -> str:
            for phrase in sorted(stand_ins, key=len, reverse=True):
                if phrase.lower() in text.lower():
                    found = re.finditer(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE)
                    for match in reversed(list(found)):
                        text = _replaced(text, *match.span(), stand_ins[phrase])
            return self.veil(text)

        effects = tuple(effect for effect in change.effects if veiled(effect) == effect)
        return change.but(story=veiled(change.story), effects=effects, secrets=(), quoted=())

    def known_place(self, place: Ref) -> Ref:
        if place.id:
            hidden = place.id in self._hidden_ids
        else:
            hidden = self.hides(Tag(kind="Trade", place=place.name))
        return Ref(0, UNKNOWN) if hidden else place

    def known_event(self, event: Event) -> Event:
        match event:
            case Logged(topic="world"):
                return event.but(text=self.veil(event.text))
            case SiegeLaid(force=force) if self.named_in(force):
                event = event.but(force=UNKNOWN_FORCE)
            case PeaceMade(forces=forces):
                veiled = [UNKNOWN_FORCE if self.named_in(force) else force for force in forces]
                event = event.but(forces=tuple(veiled))
            case ResourceCaptured(good=good) if self.named_in(good):
                event = event.but(good=UNKNOWN_GOODS)

        def known(value: object) -> object:
            if isinstance(value, Event):  # An undo holds the event that it took back.
                return self.known_event(value)
            if isinstance(value, Ref):
                return self.known_place(value) if isinstance(event, WorldEvent) else value
            return tuple(map(known, value)) if type(value) is tuple else value

        return event.but(**{field: known(value) for field, value in event})


def known_events(campaign: WorldState, events: Iterable[Event]) -> list[Event]:
    """The events with every place veiled that is hidden now. Secret events are not left out."""
    if not (campaign.former_names or any(s.hidden for s in campaign.steadings.values())):
        return list(events)
    return list(map(Secrets.of(campaign).known_event, events))
