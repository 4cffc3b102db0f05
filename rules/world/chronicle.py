"""Ticks as part of a campaign: applying one, looking ahead, and standing answers."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from rules.core import Refusal
from rules.engine.play import Play
from rules.names import fold
from rules.state.chronicle import (
    MAX_ANSWERS,
    MAX_CHANGES,
    MAX_NEWS_TEXT,
    MAX_STANDING,
    TICKS_KEPT,
    Change,
    Draft,
)
from rules.state.steading import Steading
from rules.state.world import WorldState
from rules.world.developments import Waiting, foreseen, settle, waiting
from rules.world.events import StandingWithdrawn, TickApplied
from rules.world.secrets import Secrets
from rules.world.tick import Progress, Result, tick, unattended
from rules.world.tick.hooks import Hook

T = TypeVar("T")

MAX_SITUATION = 1000


def within(items: Iterable[T], size: Callable[[T], int], budget: int) -> Iterator[T]:
    """The first item, and as many more as keep their sizes within the budget."""
    for n, item in enumerate(items):
        if (budget := budget - size(item)) < 0 and n:
            return
        yield item


def news_size(change: Change) -> int:
    return len(change.text) + sum(len(tag.words) for tag in change.quoted)


def _biggest_news(changes: Sequence[Change], first: Container[int] = ()) -> tuple[Change, ...]:
    """As much news as is kept of one tick, in its order. `first` has ids of places to favour."""
    ranks = [(change.steading_id not in first, -change.weight) for change in changes]
    ranked = sorted(range(len(changes)), key=ranks.__getitem__)[:MAX_CHANGES]
    kept = within(ranked, lambda n: news_size(changes[n]), MAX_NEWS_TEXT)
    return tuple(changes[n] for n in sorted(kept))


def run_tick(campaign: WorldState, draft: Draft) -> tuple[Progress, int]:
    """The next question or the result as it is to be stored, and how many changes that omits."""
    progress = tick(campaign.steadings, campaign.standing, draft, waiting(campaign.threats))
    if not isinstance(result := progress.next, Result):
        return progress, 0
    kept = recorded(campaign, result)
    return replace(progress, next=kept), len(result.changes) - len(kept.changes)


def recorded(campaign: WorldState, result: Result) -> Result:
    """The result with what later views and imports must know: ids, secrets, and the new tags."""
    before = campaign.steadings
    after = before | result.changed
    secrets = Secrets.of(campaign.but(steadings=after))

    def marked(s: Steading) -> Steading:
        had = {tag.key for tag in before[s.key].tags}
        return s.but(tags=tuple(t if t.key in had else t.but(from_tick=True) for t in s.tags))

    forces = {t.text: t for w in (before, after) for s in w.values() for t in s.tagged("Besieged")}
    changed = {fold(change.steading) for change in result.changes}
    veiled = {
        key: [t for t in (*before[key].tags, *after[key].tags) if secrets.stand_ins([t])]
        for key in changed
    }

    def noted(change: Change) -> Change:
        key, text = fold(change.steading), change.text
        quoted = [tag for force, tag in forces.items() if force and force in text]
        quoted += [t for t in veiled[key] if any(w and w in text for w in (t.text, t.place))]
        change = change.but(steading_id=before[key].id, quoted=tuple(dict.fromkeys(quoted)))
        return secrets.with_secrets_marked(change)

    return replace(
        result,
        changed={key: marked(s) for key, s in result.changed.items()},
        changes=_biggest_news(
            list(map(noted, result.changes)), {campaign.party_at, *campaign.visited}
        ),
    )


def _require_unchanged(now: WorldState, basis: WorldState) -> None:
    """A tick is worked out away from the table, so it holds only if nothing moved meanwhile."""
    parts = ("ticks", "draft", "standing", "steadings", "threats")
    if any(getattr(now, part) != getattr(basis, part) for part in parts):
        raise Refusal("The tick has moved on since that press. /worldtick shows where it stands.")


def keep_draft(play: Play, basis: WorldState, draft: Draft) -> None:
    _require_unchanged(play.campaign, basis)
    if len(draft.answers) > MAX_ANSWERS:
        raise Refusal(f"A tick keeps {MAX_ANSWERS} answers. Take the remaining suggestions.")
    play.update(draft=draft.but(later=draft.later[:MAX_ANSWERS]))


def discard_draft(play: Play, basis: WorldState) -> None:
    _require_unchanged(play.campaign, basis)
    play.update(draft=None)


def apply_tick(play: Play, basis: WorldState, result: Result) -> None:
    _require_unchanged(play.campaign, basis)
    number = basis.ticks + 1
    standing = {key: s for key, s in basis.standing.items() if key not in result.lapsed}
    for key, s in result.made_standing.items():
        standing[key] = s.but(situation=s.situation[:MAX_SITUATION])
    if len(standing) > max(MAX_STANDING, len(basis.standing)):
        raise Refusal(
            f"A campaign keeps {MAX_STANDING} standing answers. Withdraw some in /world standing."
        )
    recent = {n: changes for n, changes in basis.chronicle.items() if n > number - TICKS_KEPT}
    play.update(
        steadings=basis.steadings | result.changed,
        chronicle=recent | {number: result.changes},
        standing=standing,
        draft=basis.open_draft and basis.open_draft.but(became=number),
    )
    play.tell(TickApplied(number=number))
    settle(play, result.settled)


def withdraw_answer(play: Play, question: str) -> None:
    if not (held := play.campaign.standing.get(question)):
        raise Refusal("That answer is withdrawn already. /world standing lists the rest.")
    play.update(standing={key: s for key, s in play.campaign.standing.items() if key != question})
    play.tell(StandingWithdrawn(steading=held.steading))


class Outlook(NamedTuple):
    changes: list[Change]
    """The biggest first."""
    omitted: int
    hooks: tuple[Hook, ...]
    developments: Sequence[Waiting]


def forecast(campaign: WorldState, ticks: int) -> list[Outlook]:
    outlooks, due = [], foreseen(campaign.threats, ticks)
    results = unattended(campaign.steadings, campaign.standing, ticks, due)
    for (_, result), developments in zip(results, due, strict=True):
        changes = sorted(_biggest_news(result.changes), key=lambda change: -change.weight)
        omitted = len(result.changes) - len(changes)
        outlooks.append(Outlook(changes, omitted, result.hooks, developments))
    return outlooks


def history(campaign: WorldState, steading: Steading) -> list[tuple[int, Change]]:
    """What has happened at one steading, with each tick's number, the latest tick first."""
    ticks = sorted(campaign.chronicle.items(), reverse=True)
    return [(n, c) for n, changes in ticks for c in changes if c.steading_id == steading.id]
