"""What changed in a steading, as a line of story and then the change itself."""

from collections.abc import Iterable
from enum import IntEnum

from rules.core import Frozen, Many, Name
from rules.world.notation import write_tag
from rules.world.steading import Steading

SCALES = ("size", "prosperity", "population", "defenses")


class Weight(IntEnum):
    """How big the news is."""

    BOOKKEEPING = 0
    TRADE = 1
    HARDSHIP = 2
    WAR = 3
    FATE = 4


class Change(Frozen):
    step: str
    steading: Name
    story: str
    effects: Many[str] = ()
    weight: Weight
    secrets: Many[Name] = ()
    """The places in it that were hidden at the time. They stay out of this news for good."""

    @property
    def text(self) -> str:
        return f"{self.story} {'; '.join(self.effects)}".strip()

    def renamed(self, name: str) -> "Change":
        hidden = (name,) if self.steading in self.secrets else ()
        return self.but(steading=name, secrets=self.secrets + hidden)


def differences(old: Steading, new: Steading) -> tuple[str, ...]:
    ranks = [
        f"{scale.title()}: {was.title()} → {now.title()}"
        for scale in SCALES
        if (was := getattr(old, scale)) is not (now := getattr(new, scale))
    ]
    # Most tags are the very same objects, and keys are dear to work out for every option.
    shared = set(map(id, old.tags)).intersection(map(id, new.tags))
    had, has = (
        {(tag.key, tag.rations, tag.strength): tag for tag in s.tags if id(tag) not in shared}
        for s in (old, new)
    )
    lost = [f"Loses {write_tag(tag)}" for key, tag in had.items() if key not in has]
    gained = [f"Gains {write_tag(tag)}" for key, tag in has.items() if key not in had]
    return (*ranks, *lost, *gained)


def by_steading(changes: Iterable[Change]) -> list[tuple[str, list[Change]]]:
    """Steadings with the biggest news first. Each one's own news stays in the order it happened."""
    groups: dict[str, list[Change]] = {}
    for change in changes:
        groups.setdefault(change.steading, []).append(change)
    return sorted(
        groups.items(),
        key=lambda group: (-max(c.weight for c in group[1]), -len(group[1]), group[0]),
    )
