"""One tick in progress: the world as it changes, the news so far, and the GM's answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.names import fold
from rules.world.news import Change, Weight, differences
from rules.world.questions import Alternative, Interview, Question
from rules.world.steading import Steading, Tag, World

SAFE = Tag(kind="Safe")


class Fate(NamedTuple):
    """One way that things can go for a steading."""

    label: str
    result: Steading
    story: str = ""


def sheltered(steading: Steading, after_loss: Steading) -> Steading:
    """Safe is lost in place of the first real loss."""
    return steading.losing(SAFE) if steading.has("Safe") and after_loss != steading else after_loss


def reduced(steading: Steading, *scales: str) -> Steading:
    for scale in scales:
        steading = sheltered(steading, steading.stepped(**{scale: -1}))
    return steading


def goods(steading: Steading, kind: str) -> set[str]:
    return {fold(tag.text) for tag in steading.tagged(kind)}


class Season:
    def __init__(self, world: World, interview: Interview) -> None:
        self.world = dict(sorted(world.items()))
        self.interview = interview
        self.changes: list[Change] = []
        self.step = ""
        self.start: World = {}
        """The living steadings as this step began. It alone decides whom the step applies to."""
        self.met: set[tuple[str, str]] = set()
        """Needs that the GM has called met for this tick, by steading and good."""
        self.driven_off: set[tuple[str, str]] = set()

    def begin(self, step: str) -> None:
        self.step = step
        self.start = {key: s for key, s in self.world.items() if not s.ghost}

    def __iter__(self) -> Iterator[Steading]:
        return iter(self.start.values())

    def now(self, steading: Steading) -> Steading:
        return self.world[steading.key]

    def between(self, a: Steading, b: Steading, kind: str) -> list[Tag]:
        """The tags of this kind by which either names the other."""
        pairs = ((a, b.key), (b, a.key))
        return [
            tag
            for s, other in pairs
            for tag in s.tags
            if tag.kind == kind and fold(tag.place) == other
        ]

    def distance(self, a: Steading, b: Steading) -> int | None:
        known = [tag.rations for tag in self.between(a, b, "Distance") if tag.rations is not None]
        return min(known, default=None)

    def cut_off(self, steading: Steading, place: str) -> str:
        """Why trade with that place has stopped, if it has. A place off the map is not gone."""
        partner = self.world.get(fold(place))
        if partner and partner.ghost:
            return f"{partner.name} is a ghost town"
        if fold(place) in steading.links("Blocked") or (
            partner and steading.key in partner.links("Blocked")
        ):
            return f"the road to {place} is blocked"
        return ""

    def open_trade(self, steading: Steading) -> list[str]:
        return [
            tag.place for tag in steading.tagged("Trade") if not self.cut_off(steading, tag.place)
        ]

    def unmet_needs(self, steading: Steading) -> list[Tag]:
        if not (needs := steading.tagged("Need")):
            return []
        partners = {fold(place) for place in self.open_trade(steading)}
        sources = [steading, *(self.start[key] for key in partners if key in self.start)]
        at_hand = {good for source in sources for good in goods(source, "Resource")}
        at_hand |= {fold(need.text) for need in needs if fold(need.place) in partners}
        unmet = {fold(need.text): need for need in needs}
        return [
            need
            for good, need in unmet.items()
            if good not in at_hand and (steading.key, good) not in self.met
        ]

    def ask(
        self,
        steading: Steading,
        situation: str,
        ways: Sequence[Alternative],
        suggested: int = 0,
        repeats: bool = True,
    ) -> tuple[int, str]:
        return self.interview.ask(
            Question(self.step, steading.name, situation, ways, suggested, repeats)
        )

    def offer(
        self, steading: Steading, fates: Sequence[Fate]
    ) -> tuple[list[Fate], list[Alternative]]:
        """The fates that change something, each one once, and how to put them to the GM."""
        distinct: dict[tuple[str, ...], Fate] = {}
        for fate in fates:
            if effects := differences(steading, fate.result):
                distinct.setdefault(
                    effects,
                    fate._replace(label="Lose Safe") if effects == ("Loses Safe",) else fate,
                )
        return list(distinct.values()), [
            Alternative(f.label, "; ".join(e)) for e, f in distinct.items()
        ]

    def decide(self, steading: Steading, situation: str, fates: Sequence[Fate]) -> Fate | None:
        """Put the fates to the GM. The first that changes anything is the suggestion."""
        real, ways = self.offer(steading, fates)
        return real[self.ask(steading, situation, ways)[0]] if real else None

    def tell(self, result: Steading, weight: Weight, story: str) -> None:
        was = self.now(result)
        if was.has("Safe") and not result.has("Safe"):
            story += " Its shelter takes the blow, and is gone."
        self.world[result.key] = result
        effects = differences(was, result)
        self.changes.append(
            Change(
                step=self.step, steading=result.name, story=story, effects=effects, weight=weight
            )
        )
