"""Who has which resource as a step begins, and so whose needs are met."""

from collections import defaultdict

from rules.names import fold
from rules.state.steading import Size, Steading, Tag
from rules.world.goods import goods_for
from rules.world.tick.state import TickState


class Supply:
    def __init__(self, state: TickState) -> None:
        self._state = state
        self.owners: dict[str, dict[str, Steading]] = defaultdict(dict)
        """The living steadings that have each good."""
        for s in state:
            for tag in s.tagged("Resource"):
                self.owners[fold(tag.text)][s.key] = s

    def _reach(self, s: Steading) -> list[str]:
        return [s.key, *map(fold, self._state.open_trade(s))]

    def unmet(self, s: Steading) -> list[Tag]:
        """The needs that neither its tags nor the GM have called met, one for each good."""
        if not (needs := s.tagged("Need")):
            return []
        reach = set(self._reach(s))
        promised = {
            fold(need.text)
            for need in needs
            if fold(need.place) in reach - {s.key} and self.could_send(s, need.place, need)
        }
        return [
            need
            for good, need in {fold(need.text): need for need in needs}.items()
            if good not in promised
            and self.owners[good].keys().isdisjoint(reach)
            and (s.key, good) not in self._state.met
        ]

    def could_send(self, s: Steading, partner: str, need: Tag) -> bool:
        """Any partner could, but for one that needs the good itself and has no other source."""
        good = fold(need.text)
        if not (other := self._state.world.get(fold(partner))):
            return True
        if not (own := [tag for tag in other.tagged("Need") if fold(tag.text) == good]):
            return True
        reach = set(self._reach(other)) - {s.key}
        return any(fold(tag.place) in reach for tag in own) or any(
            key in self.owners[good] for key in reach
        )

    def feeds_keep(self, s: Steading, need: Tag) -> bool:
        """Any open trade is likely to bring a keep its supplies."""
        wants_supplies = s.size is Size.KEEP and fold(need.text) == "supplies"
        return wants_supplies and bool(self._state.open_trade(s))

    def stand_in(self, s: Steading, need: Tag) -> str:
        """What it could make do with, such as "grain from Graybark", if anything."""
        for good in goods_for(need.text)[1:]:
            for key in self._reach(s) if self.owners[good] else ():
                if owner := self.owners[good].get(key):
                    return f"its own {good}" if key == s.key else f"{good} from {owner.name}"
        return ""

    def likely_met(self, s: Steading, need: Tag) -> bool:
        return self.feeds_keep(s, need) or bool(self.stand_in(s, need))

    def lacking(self, s: Steading) -> list[Tag]:
        """The unmet needs for which it has nothing that would do."""
        return [need for need in self.unmet(s) if not self.likely_met(s, need)]

    def exists(self, s: Steading, need: Tag) -> bool:
        """Whether any steading could meet it, ignoring enmity and blocked roads."""
        source = fold(need.place)
        blockaded = self._state.roads.blocked(s.key, source) and not self._state.is_gone(source)
        return blockaded or any(self.owners[good] for good in goods_for(need.text))
