"""Modifiers that last a while: for one roll, or until a clock runs out."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, ClassVar

from pydantic import model_validator

from rules.core import Frozen, Name
from rules.engine.play import Play
from rules.engine.roll import Extra
from rules.engine.scope import Applying, Scope
from rules.engine.steps import Step
from rules.names import fold
from rules.state.modifier import MAX_BOOSTS, Boost, Modifier, Sources, naming
from rules.state.words import Clock
from rules.table.events import Boosted, BoostEnded

_AMOUNTS = ("bonus", "damage", "armor", "taken")


def boosts_of(play: Play, holder: int) -> dict[int, Boost]:
    return {id: boost for id, boost in play.campaign.boosts.items() if boost.holder == holder}


def remove_boosts(play: Play, ids: Iterable[int]) -> None:
    if gone := set(ids):
        play.update(boosts={id: b for id, b in play.campaign.boosts.items() if id not in gone})


def end_boosts(play: Play, which: Callable[[Boost], bool]) -> None:
    _end(play, [id for id, boost in play.campaign.boosts.items() if which(boost)])


def _end(play: Play, ids: list[int]) -> None:
    ending = [play.campaign.boosts[id] for id in ids]
    remove_boosts(play, ids)
    for holder, name in dict.fromkeys((b.holder, b.name) for b in ending if not b.secret):
        npc = play.campaign.npcs.get(holder)
        target = play.ref(holder) if holder else None
        play.tell(BoostEnded(target=target, name=name, secret=bool(npc and not npc.in_play)))


def spend_boosts(play: Play, applied: Iterable[Applying], clock: Clock) -> list[Applying]:
    """Those that last for one roll, damage or hit go once they have counted."""
    boosts = play.campaign.boosts
    spent = [each for each in applied if each.boost in boosts and boosts[each.boost].until == clock]
    remove_boosts(play, [each.boost for each in spent])
    return spent


def give_boost(play: Play, holder: int, name: str, modifier: Modifier, until: Clock) -> None:
    boost = Boost(
        holder=holder, name=name, modifier=modifier, until=until, secret=bool(play.readers)
    )
    held = boosts_of(play, holder)
    # What lasts is renewed by a second dose. What is used up stacks.
    renewed = [
        id
        for id, old in held.items()
        if old == boost and until not in ("roll", "damage", "hit", "heal")
    ]
    remove_boosts(play, renewed)
    if not renewed and len(held) >= MAX_BOOSTS:
        _end(play, [min(held)])
    id = play.new_id()
    play.update(boosts=play.campaign.boosts | {id: boost})
    target = play.ref(holder) if holder else None
    play.tell(Boosted(target=target, name=name, modifier=modifier, until=until))


def as_of_now(scope: Scope, modifier: Modifier) -> Modifier:
    """With its amounts worked out, as it may outlast them or pass to someone else."""
    amounts: dict[str, Any] = {
        key: scope.fixed(modifier.given[key]) for key in _AMOUNTS if key in modifier.given
    }
    if modifier.stats:
        amounts["stats"] = {stat: scope.fixed(amount) for stat, amount in modifier.stats.items()}
    return modifier.but(**amounts)


def add_extra(scope: Scope, modifier: Modifier) -> None:
    if scope.roll:
        extra = Extra(name=scope.name, modifier=as_of_now(scope, modifier))
        scope.roll = scope.roll.but(extras=(*scope.roll.extras, extra))


class Lasting(Frozen):
    name: Name | None = None
    until: Clock = "roll"
    shared: bool = False
    """It is the party's, and the first to use it spends it."""
    modifier: Modifier

    @model_validator(mode="before")
    @classmethod
    def _keys_of_the_modifier_stand_beside_its_own(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        own = {key: each for key, each in value.items() if key in ("name", "until", "shared")}
        return own | {"modifier": {key: each for key, each in value.items() if key not in own}}


class GiveBoost(Step):
    on_npcs: ClassVar = True

    boost: Lasting

    def apply(self, scope: Scope) -> None:
        lasting = self.boost
        if scope.target:
            holder, name = 0 if lasting.shared else scope.target, lasting.name or scope.name
            give_boost(scope.play, holder, name, as_of_now(scope, lasting.modifier), lasting.until)


class EndBoost(Step):
    end: Annotated[Name, naming("boost")]

    def _names(self, scope: Scope, boost: Boost) -> bool:
        return boost.holder in (0, scope.target) and fold(boost.name) == fold(self.end)

    def apply(self, scope: Scope) -> None:
        end_boosts(scope.play, lambda boost: self._names(scope, boost))

    def useful(self, scope: Scope) -> bool:
        return any(self._names(scope, boost) for boost in scope.play.campaign.boosts.values())


class Adv(Step):
    adv: Sources

    def apply(self, scope: Scope) -> None:
        if self.adv:
            give_boost(scope.play, scope.target, scope.name, Modifier(adv=self.adv), "roll")


class Opening(Step):
    """ADV for whoever first acts on what was learned."""

    opening: bool

    def apply(self, scope: Scope) -> None:
        label = f"Acting on {scope.character.name[:20]}'s {scope.name[:25]}"
        holder = scope.pc if scope.play.readers else 0
        give_boost(scope.play, holder, scope.name, Modifier(adv=1, ask=label), "roll")
