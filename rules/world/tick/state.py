"""One tick in progress: the world as it changes, the news so far, and the GM's answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from rules.names import fold
from rules.state.chronicle import Change, Weight
from rules.state.steading import MAX_TAGS, Steading, Tag, World
from rules.world.news import effects
from rules.world.notation import write_tag
from rules.world.questions import Alternative, Interview, Question
from rules.world.routes import Roads, Route
from rules.world.tick.narrator import Field, Narrator
from rules.world.tick.stories import Wordings

MAX_NEARBY = 50
MAX_STORIES = 3
MAX_EFFECTS = 12


class Option(NamedTuple):
    """One way that things can go for a steading."""

    label: str
    result: Steading


@dataclass
class _News:
    """What one step has to tell of one steading."""

    was: Steading
    weight: Weight = Weight.BOOKKEEPING
    stories: list[str] = field(default_factory=list)


def unless_safe(steading: Steading, after_loss: Steading) -> Steading:
    """Safe is lost in place of the first real loss."""
    safe = steading.tagged("Safe")
    return steading.losing(*safe) if safe and after_loss != steading else after_loss


def reduced(steading: Steading, *scales: str) -> Steading:
    for scale in scales:
        steading = unless_safe(steading, steading.stepped(**{scale: -1}))
    return steading


def lose(steading: Steading, tag: Tag) -> Option:
    """The loss of one of its good tags."""
    without = steading.but(tags=tuple(held for held in steading.tags if held is not tag))
    return Option(f"Lose {write_tag(tag)}", unless_safe(steading, without))


def has_room(steading: Steading) -> bool:
    return len(steading.tags) < MAX_TAGS


def summary(was: Steading, now: Steading) -> tuple[str, ...]:
    lines = effects(was, now)
    return lines if len(lines) <= MAX_EFFECTS else (*lines[: MAX_EFFECTS - 1], "And more")


class TickState:
    def __init__(self, world: World, interview: Interview) -> None:
        self.world = dict(sorted(world.items()))
        self.interview = interview
        self.narrator = Narrator(self.world)
        self.changes: list[Change] = []
        self.step = ""
        self.start: World = {}
        """The living steadings as this step began. It alone decides whom the step applies to."""
        self.met: set[tuple[str, str]] = set()
        """Needs that the GM has called met for this tick, by steading and good."""
        self.in_want: set[str] = set()
        self.driven_off: set[tuple[str, str]] = set()
        self.overfull: set[str] = set()
        """Steadings that had no room for a tag."""
        self._news: dict[str, _News] = {}
        self._nearby: dict[str, dict[str, Route]] = {}

    def begin(self, step: str) -> None:
        self.step, self._news = step, {}
        self.start = {key: s for key, s in self.world.items() if not s.ghost}

    def end(self) -> None:
        """A step has one piece of news for each steading, however much happened there."""
        for key, news in self._news.items():
            self.changes.append(
                Change(
                    step=self.step,
                    steading=news.was.name,
                    story=" ".join(news.stories[:MAX_STORIES]),
                    effects=summary(news.was, self.world[key]),
                    weight=news.weight,
                )
            )

    def __iter__(self) -> Iterator[Steading]:
        return iter(self.start.values())

    def now(self, steading: Steading) -> Steading:
        return self.world[steading.key]

    @cached_property
    def roads(self) -> Roads:
        """Only Developments open or close a road, and they are over before this is read."""
        return Roads(self.world)

    def nearby(self, steading: Steading) -> dict[str, Route]:
        """The way to each of its nearest neighbours, the nearest first and then by name."""
        if steading.key not in self._nearby:
            routes = islice(self.roads.outward(steading.key), 1, MAX_NEARBY + 1)
            ranked = sorted(routes, key=lambda route: (route.rations, route.stops[-1]))
            self._nearby[steading.key] = {route.stops[-1]: route for route in ranked}
        return self._nearby[steading.key]

    def is_gone(self, place: str) -> bool:
        """A place off the map is not gone."""
        return fold(place) in self.world and self.world[fold(place)].ghost

    def cut_off(self, steading: Steading, place: str) -> bool:
        return self.is_gone(place) or self.roads.blocked(steading.key, fold(place))

    def open_trade(self, steading: Steading) -> list[str]:
        return [
            tag.place for tag in steading.tagged("Trade") if not self.cut_off(steading, tag.place)
        ]

    def ask(
        self,
        steading: Steading,
        situation: str,
        answers: Sequence[Alternative],
        suggested: int = 0,
        repeats: bool = True,
    ) -> tuple[int, str]:
        return self.interview.ask(
            Question(self.step, steading.name, situation, answers, suggested, repeats)
        )

    def offer(
        self, steading: Steading, options: Sequence[Option]
    ) -> tuple[list[Option], list[Alternative]]:
        """The options that change something, each one once, and how to put them to the GM."""
        distinct: dict[tuple[str, ...], Option] = {}
        safe = steading.has("Safe")
        for option in options:
            if lines := effects(steading, option.result):
                spared = safe and len(lines) == 1 and not option.result.has("Safe")
                distinct.setdefault(lines, option._replace(label="Lose Safe") if spared else option)
        return list(distinct.values()), [
            Alternative(option.label, "; ".join(lines)) for lines, option in distinct.items()
        ]

    def put(self, result: Steading) -> None:
        """Store a change, for `tell` to make news of later. Tags past the limit are dropped."""
        was = self.now(result)
        if len(result.tags) > (room := max(MAX_TAGS, len(was.tags))):
            result = result.but(tags=result.tags[:room])
            self.overfull.add(result.key)
        self._news.setdefault(result.key, _News(was))
        self.world[result.key] = result

    def tell(self, result: Steading, weight: Weight, wordings: Wordings, **fields: Field) -> None:
        was = self.now(result)
        self.put(result)
        news = self._news[result.key]
        news.weight = max(news.weight, weight)
        news.stories.append(self.narrator.story(wordings, was, self.now(result), **fields))
