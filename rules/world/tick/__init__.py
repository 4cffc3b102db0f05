"""The world tick: a pure function of the world and the GM's answers so far."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rules.names import digest
from rules.state.chronicle import Change, Draft, Standing
from rules.state.steading import Steading, World
from rules.world.developments import Waiting
from rules.world.questions import Interview, Question, Unanswered
from rules.world.secrets import Secrets
from rules.world.tick.commerce import capture, profit, trade
from rules.world.tick.fortune import collapse, growth
from rules.world.tick.hooks import Hook, hooks
from rules.world.tick.state import TickState
from rules.world.tick.surplus import surplus
from rules.world.tick.threats import develop
from rules.world.tick.want import want
from rules.world.tick.war import aid, clash, embattled, opportunity

STEPS = (
    growth,
    collapse,
    want,
    trade,
    capture,
    profit,
    surplus,
    aid,
    embattled,
    opportunity,
    clash,
)
SUGGESTED = Draft(rest=True)


@dataclass(frozen=True)
class Result:
    changed: dict[str, Steading]
    changes: tuple[Change, ...]
    made_standing: dict[str, Standing]
    lapsed: set[str]
    standing_used: int
    """How many questions a standing answer settled."""
    settled: dict[int, bool]
    """The Developments that no longer wait, by id: true if kept, false if dropped."""
    hooks: tuple[Hook, ...]


@dataclass(frozen=True)
class Progress:
    draft: Draft
    """The draft that was given, with its answers in the order that their questions came up."""
    next: Question | Result
    edited: bool
    """Whether the world has changed since those answers were given."""


def _run(world: World, interview: Interview, developments: Sequence[Waiting]) -> Result:
    state = TickState(world, interview)
    state.begin("development")
    settled = develop(state, developments)
    state.end()
    for step in STEPS:
        state.begin(step.__name__)
        step(state)
        state.end()
    state.begin("hooks")
    secrets = Secrets(state.world)
    return Result(
        changed={key: s for key, s in state.world.items() if s is not world[key]},
        changes=tuple(map(secrets.with_secrets_marked, state.changes)),
        made_standing=interview.made_standing,
        lapsed=interview.lapsed,
        standing_used=interview.standing_used,
        settled=settled,
        hooks=hooks(state),
    )


def tick(
    world: World,
    standing: Mapping[str, Standing],
    draft: Draft,
    developments: Sequence[Waiting] = (),
) -> Progress:
    steadings = [world[key].model_dump_json() for key in sorted(world)]
    version = digest("".join([*steadings, *sorted(standing), *map(repr, developments)]))
    edited = draft.world not in ("", version)
    draft = draft.but(world=version, rest=draft.rest and not edited)
    interview = Interview(draft, standing)
    reached: Question | Result
    try:
        reached, draft = _run(world, interview, developments), draft.but(later=())
    except Unanswered as pause:
        reached, draft = pause.question, draft.but(later=interview.unused)
    return Progress(draft.but(answers=tuple(interview.used.values())), reached, edited)


def unattended(
    world: World,
    standing: Mapping[str, Standing],
    ticks: int,
    developments: Sequence[Sequence[Waiting]] = (),
) -> Iterator[tuple[World, Result]]:
    """Each tick in turn if nobody steps in, with the world that it leaves.

    `developments` has those that fall due at each tick, from the first.
    """
    for n in range(ticks):
        due = developments[n] if n < len(developments) else ()
        result = _run(world, Interview(SUGGESTED, standing), due)
        world = {**world, **result.changed}
        yield world, result
