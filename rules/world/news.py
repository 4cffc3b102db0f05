"""What changed in a steading, and the order in which news is told."""

from collections.abc import Iterable

from rules.names import listed
from rules.state.chronicle import Change
from rules.state.steading import Steading, Tag
from rules.world.notation import write_tag

RANK_FIELDS = ("size", "prosperity", "population", "defenses")
MAX_LISTED = 4


def some(words: Iterable[str], most: int = MAX_LISTED) -> str:
    """The first few of a list, as in "iron, salt and others"."""
    distinct = list(dict.fromkeys(words))
    return listed(distinct if len(distinct) <= most else [*distinct[:most], "others"])


def in_rations(number: int) -> str:
    return "1 ration" if number == 1 else f"{number} rations"


def tag_changes(old: Steading, new: Steading) -> tuple[list[Tag], list[Tag]]:
    """The tags that were lost, and those that were gained."""
    if old.tags is new.tags:
        return [], []
    # Most tags are the very same objects, and keys are slow to work out for every option.
    shared = set(map(id, old.tags)).intersection(map(id, new.tags))
    had, has = (
        {(tag.key, tag.rations, tag.strength): tag for tag in s.tags if id(tag) not in shared}
        for s in (old, new)
    )
    return (
        [tag for key, tag in had.items() if key not in has],
        [tag for key, tag in has.items() if key not in had],
    )


def _rank_changes(old: Steading, new: Steading) -> list[str]:
    return [
        f"{scale.title()}: {was.title()} → {now.title()}"
        for scale in RANK_FIELDS
        if (was := getattr(old, scale)) is not (now := getattr(new, scale))
    ]


def differences(old: Steading, new: Steading) -> tuple[str, ...]:
    """Every change of a rank or tag, in the notation."""
    lost, gained = tag_changes(old, new)
    return (
        *_rank_changes(old, new),
        *(f"Loses {write_tag(tag)}" for tag in lost),
        *(f"Gains {write_tag(tag)}" for tag in gained),
    )


def effects(old: Steading, new: Steading) -> tuple[str, ...]:
    """The changes as news. Tags such as Attacking are put in plain words, and some are left out."""
    lost, gained = tag_changes(old, new)
    lines = [*_rank_changes(old, new), *map(_loss, lost), *map(_gain, gained)]
    return tuple(filter(None, lines))


def force(siege: Tag) -> str:
    """The besieger that a Besieged tag names."""
    return siege.text or "an enemy"


def _loss(tag: Tag) -> str:
    match tag.kind:
        case "Lost" | "Distance":
            return ""
        case "Attacking":
            return f"No longer attacking {tag.place}"
        case "Besieged":
            return f"No longer besieged by {force(tag)}"
        case "Blocked":
            return f"The road to {tag.place} is open"
    return f"Loses {write_tag(tag)}"


def _gain(tag: Tag) -> str:
    match tag.kind:
        case "Lost":
            return ""
        case "Distance":
            return f"{in_rations(tag.rations or 0)} from {tag.place}"
        case "Attacking":
            return f"Attacking {tag.place}"
        case "Besieged":
            return f"Besieged by {force(tag)}" + (f" ({tag.strength})" if tag.strength else "")
        case "Blocked":
            return f"The road to {tag.place} is blocked"
    return f"Gains {write_tag(tag)}"


def by_steading(changes: Iterable[Change]) -> list[tuple[str, list[Change]]]:
    """Steadings with the biggest news first. Each one's own news stays in the order it happened."""
    groups: dict[str, list[Change]] = {}
    for change in changes:
        groups.setdefault(change.steading, []).append(change)
    return sorted(
        groups.items(),
        key=lambda group: (-max(c.weight for c in group[1]), -len(group[1]), group[0]),
    )
