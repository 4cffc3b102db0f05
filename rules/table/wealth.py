"""Wealth. A PC's Treasure is the number of boxes that are ticked on their track."""

from bisect import bisect_right
from typing import NamedTuple

from rules.core import Refusal
from rules.engine.play import Play, on
from rules.state.creature import MAX_AMOUNT
from rules.table.events import PcEvent, TreasureChanged
from rules.table.growth import gain_treasure

_BEGINS_AT = {
    "Broke": 0,
    "Poor": 4,
    "Modest": 10,
    "Comfortable": 18,
    "Rich": 28,
    "Aristocratic": 40,
}
TIERS = tuple(_BEGINS_AT)
STARTING_TREASURE = _BEGINS_AT["Poor"]


class Wealth(NamedTuple):
    tier: int
    """From 0 to 5. No price is above 4."""
    name: str


def wealth_of(treasure: int) -> Wealth:
    tier = bisect_right(list(_BEGINS_AT.values()), treasure) - 1
    return Wealth(tier, TIERS[tier])


class WealthChanged(PcEvent):
    tier: int


class Traded(PcEvent):
    name: str
    price: int
    tier: int
    """The PC's, before the trade."""
    sold: bool = False


@on(TreasureChanged)
def _change_tier(play: Play, event: TreasureChanged) -> None:
    tier = wealth_of(event.treasure).tier
    if tier != wealth_of(max(0, event.treasure - event.amount)).tier:
        play.tell(WealthChanged(pc=event.pc, tier=tier))


def change_treasure(play: Play, name: str | None, amount: int) -> None:
    pc = play[play.actor_pc(name)]
    if not amount:
        raise Refusal("Give what the find is worth, or a number below 0 for what is spent.")
    if not 0 <= pc.treasure + amount <= MAX_AMOUNT:
        raise Refusal(f"{pc.name} has {pc.treasure} Treasure, and it runs from 0 to {MAX_AMOUNT}.")
    gain_treasure(play, pc.id, amount)


def pays(treasure: int) -> bool:
    """An Aristocrat never does."""
    return wealth_of(treasure).name != TIERS[-1]


def pay(play: Play, pc: int) -> None:
    if pays(play[pc].treasure):
        gain_treasure(play, pc, -1)


def buy(play: Play, pc: int, name: str, price: int) -> None:
    """What is below a PC's Wealth is free, and what is level with it costs one box."""
    buyer, wealth = play[pc], wealth_of(play[pc].treasure)
    if price > wealth.tier or not buyer.treasure:
        raise Refusal(
            f"{buyer.name} is {wealth.name}, with {buyer.treasure} Treasure. Buying {name} takes "
            f"{max(1, _BEGINS_AT[TIERS[price]])} or more. "
            "If it is a gift, /item add it with no buy or price."
        )
    play.tell(Traded(pc=play.ref(pc), name=name, price=price, tier=wealth.tier))
    if price == wealth.tier:
        gain_treasure(play, pc, -1)


def sell(play: Play, pc: int, name: str, price: int) -> None:
    """Only what is above a PC's Wealth fetches anything."""
    tier = wealth_of(play[pc].treasure).tier
    play.tell(Traded(pc=play.ref(pc), name=name, price=price, tier=tier, sold=True))
    if price > tier:
        gain_treasure(play, pc, 1)
