"""Surplus."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from rules.names import fold
from rules.state.chronicle import Weight
from rules.state.steading import Population, Steading, Tag
from rules.world.goods import goods_for
from rules.world.news import some
from rules.world.questions import Alternative
from rules.world.tick import stories
from rules.world.tick.state import Option, TickState, has_room
from rules.world.tick.supply import Supply

MAX_SUPPLIERS = 24


class Offer(NamedTuple):
    seller: Steading
    ware: str
    need: Tag


def surplus(state: TickState) -> None:
    supply = Supply(state)
    hostile: dict[str, set[str]] = defaultdict(set)
    for s in state:
        for key in s.links("Enmity") + s.links("Blocked") + s.links("Attacking"):
            hostile[s.key].add(key)
            hostile[key].add(s.key)
    deals: dict[tuple[str, str], list[Offer]] = defaultdict(list)
    for buyer in state:
        # Had it or a partner anything that would do, Want would have found the need met.
        barred = {buyer.key, *buyer.links("Trade"), *hostile[buyer.key]}
        for need in supply.unmet(buyer):
            offers = list(islice(_offers(state, supply, buyer, need, barred), MAX_SUPPLIERS))
            if offers and (offer := _pick(state, buyer, offers)):
                deals[buyer.key, offer.seller.key].append(offer)

    sales = Counter(seller for _, seller in deals)
    for (buyer_key, key), offers in deals.items():
        _deal(state, state.world[buyer_key], state.world[key], offers, sole=sales[key] == 1)
    _tell_deals(state, deals)


def _offers(
    state: TickState, supply: Supply, buyer: Steading, need: Tag, barred: set[str]
) -> Iterator[Offer]:
    """Those with the very thing come before those with a stand-in, and the nearest first."""
    seen = set(barred)
    exact, *stand_ins = goods_for(need.text)
    for wares in ([exact], stand_ins):
        stocks = [(good, supply.owners[good]) for good in wares if supply.owners[good]]
        if not stocks:
            continue
        for key in chain(state.nearby(buyer), *(owners for _, owners in stocks)):
            for good, owners in stocks:
                if key in owners and key not in seen:
                    seen.add(key)
                    yield Offer(owners[key], need.text if good == exact else good, need)


def _pick(state: TickState, buyer: Steading, offers: list[Offer]) -> Offer | None:
    need, terms = offers[0].need.text, "The Need becomes Trade, and the seller profits"
    answers = [
        Alternative(
            f"Buy from {seller.name}", terms if ware == need else f"Its {ware} will do. {terms}"
        )
        for seller, ware, _ in offers
    ]
    answers.append(Alternative("No deal", "Politics stand in the way, and the Need stays"))
    pick, _ = state.ask(buyer, f"{buyer.name} needs {need}, and could trade for it.", answers)
    return offers[pick] if pick < len(offers) else None


def _deal(
    state: TickState, buyer: Steading, seller: Steading, offers: list[Offer], sole: bool
) -> None:
    met = {fold(offer.need.text) for offer in offers}
    needs = [need for need in buyer.tagged("Need") if fold(need.text) in met]
    supplied = buyer.losing(*needs).gaining(Tag(kind="Trade", place=seller.name))
    richer = seller.stepped(prosperity=1)
    rewards, answers = state.offer(
        richer,
        [
            Option("More people", richer.stepped(population=1)),
            Option("More defenses", richer.stepped(defenses=1)),
        ],
    )
    suggested = 0
    if seller.key not in buyer.links("Oath") and has_room(supplied):
        answers.append(Alternative("An oath", f"{buyer.name} gains Oath ({seller.name})"))
        # Several buyers all swear, or else their order would decide which of them do.
        if not sole or seller.population.number >= Population.STEADY.number:
            suggested = len(rewards)
    wares = some(offer.ware for offer in offers)
    situation = f"{seller.name} profits by selling {wares} to {buyer.name}. What else does it gain?"
    pick = state.ask(seller, situation, answers, suggested, repeats=False)[0] if answers else -1
    if pick == len(rewards):
        supplied = supplied.gaining(Tag(kind="Oath", place=seller.name))
    state.put(supplied)
    state.put(rewards[pick].result if 0 <= pick < len(rewards) else richer)


def _tell_deals(state: TickState, deals: dict[tuple[str, str], list[Offer]]) -> None:
    """One sentence for all that a steading bought, and one for all that it sold."""
    bought: dict[str, list[Offer]] = defaultdict(list)
    sold: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for (buyer, seller), offers in deals.items():
        bought[buyer] += offers
        sold[seller] += [(offer.ware, state.world[buyer].name) for offer in offers]
    for key, offers in bought.items():
        s = state.world[key]
        sworn = s.links("Oath") != state.start[key].links("Oath")
        state.tell(
            s,
            Weight.TRADE,
            stories.RELIEVED if key in state.in_want else stories.BOUGHT,
            goods=[offer.ware for offer in offers],
            places=[offer.seller.name for offer in offers],
            price=", at the price of an oath" if sworn else "",
        )
    for key, sales in sold.items():
        s = state.world[key]
        # Only its ranks are a seller's gain. Its tags changed if it was a buyer too.
        state.put(state.start[key].but(tags=s.tags))
        wares, buyers = map(list, zip(*sales, strict=True))
        state.tell(s, Weight.TRADE, stories.SOLD, goods=wares, places=buyers)
