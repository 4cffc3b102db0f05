"""Want, Trade, Capture, Profit and Surplus."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from rules.names import fold, listed
from rules.world.news import Weight
from rules.world.notation import write_tag
from rules.world.questions import Alternative
from rules.world.steading import Population, Size, Steading, Tag
from rules.world.tick.season import Fate, Season, goods, reduced, sheltered

MAX_SUPPLIERS = 24


def want(season: Season) -> None:
    gaining = {(fold(tag.place), fold(tag.text)) for s in season for tag in s.tagged("Lost")}
    for s in season:
        needs = [need for need in season.unmet_needs(s) if (s.key, fold(need.text)) not in gaining]
        while needs:
            needs = _want(season, season.now(s), needs)


def _want(season: Season, s: Steading, needs: list[Tag]) -> list[Tag]:
    """Ask once, and return the needs that are still open after the answer."""
    lacking = listed(need.text for need in needs)
    ranks = [
        Fate(
            "Lose prosperity",
            reduced(s, "prosperity"),
            f"Prices climb in {s.name} for want of {lacking}.",
        ),
        Fate(
            "Lose population",
            reduced(s, "population"),
            f"People leave {s.name} in search of {lacking}.",
        ),
    ]
    # Where the tags do not say what a craft or trade rests on, the GM does.
    sources = {fold(need.text) for need in needs} | {""}
    resting = [
        tag for tag in s.tags if tag.kind in ("Craft", "Trade") and fold(tag.source) in sources
    ]
    story = f"Without {lacking}, {s.name} cannot keep up its old business."
    tags = [Fate(f"Lose {write_tag(tag)}", sheltered(s, s.losing(tag)), story) for tag in resting]
    fates, ways = season.offer(s, ranks + tags)
    if not fates:
        return []
    partners = season.open_trade(s)
    supplies = [(need, partner) for need in needs for partner in partners]
    ways.append(Alternative("It is met this time", "No change"))
    ways += [
        Alternative(f"{partner} supplies {need.text}", "Met while that trade lasts")
        for need, partner in supplies
    ]
    if s.size is Size.KEEP and partners and sources == {"supplies", ""}:
        suggested = len(fates)
    else:
        populous = s.population.number > s.prosperity.number
        suggested = fates.index(ranks[1]) if populous and ranks[1] in fates else 0
    pick, _ = season.ask(s, f"{s.name} needs {lacking}, and no trade brings it.", ways, suggested)
    if pick < len(fates):
        season.tell(fates[pick].result, Weight.HARDSHIP, fates[pick].story)
        return []
    if pick == len(fates):
        season.met |= {(s.key, fold(need.text)) for need in needs}
        return []
    need, partner = supplies[pick - len(fates) - 1]
    supplied = s.losing(need).gaining(need.but(place=partner))
    season.tell(supplied, Weight.BOOKKEEPING, f"{s.name} gets its {need.text} from {partner}.")
    return [other for other in needs if other is not need]


def trade(season: Season) -> None:
    for s in season:
        for link in s.tagged("Trade"):
            if reason := season.cut_off(s, link.place):
                result = _pay_for_lost_trade(season, season.now(s), link.place, reason)
                season.tell(
                    result.losing(link), Weight.HARDSHIP, f"{s.name} loses its trade, as {reason}."
                )


def _pay_for_lost_trade(season: Season, s: Steading, place: str, reason: str) -> Steading:
    partner = season.world.get(fold(place))
    wares = (
        [t.text for t in partner.tags if t.kind in ("Resource", "Craft", "Exotic") and t.text]
        if partner
        else []
    )
    held = goods(s, "Need") | goods(s, "Resource")
    needs = [
        Fate(f"Need {w}", s.gaining(Tag(kind="Need", text=w))) for w in wares if fold(w) not in held
    ]
    fates, ways = season.offer(s, [*needs, Fate("Lose prosperity", reduced(s, "prosperity"))])
    if not wares and not any(fold(need.place) == fold(place) for need in s.tagged("Need")):
        ways.append(
            Alternative(
                "Need a good…", "You name what it traded for", form="The good that it now needs"
            )
        )
    if not ways:
        return s
    pick, words = season.ask(
        s, f"{s.name} can no longer trade with {place}: {reason}.", ways, repeats=False
    )
    return (
        fates[pick].result
        if pick < len(fates)
        else s.gaining(Tag(kind="Need", text=words or "trade goods"))
    )


def capture(season: Season) -> None:
    losses = [(s, lost) for s in season for lost in s.tagged("Lost")]
    buyers = defaultdict(list)
    for s in season if losses else ():
        for key in s.links("Trade"):
            buyers[key].append(s)
    # All are taken before any is handed over, so a chain of captures has no order.
    for s, lost in losses:
        now, good = season.now(s), fold(lost.text)
        result = now.losing(lost, Tag(kind="Resource", text=lost.text))
        if good not in goods(now, "Need") and _rested_on(season, s, lost.text, buyers[s.key]):
            result = result.gaining(Tag(kind="Need", text=lost.text))
        season.tell(
            result,
            Weight.WAR,
            f"{s.name} loses its {lost.text}{f' to {lost.place}' * bool(lost.place)}.",
        )
    for s, lost in losses:
        if taker := season.start.get(fold(lost.place)):
            now = season.now(taker)
            needs = [need for need in now.tagged("Need") if fold(need.text) == fold(lost.text)]
            result = now.losing(*needs).gaining(Tag(kind="Resource", text=lost.text))
            season.tell(result, Weight.WAR, f"{taker.name} now holds the {lost.text} of {s.name}.")


def _rested_on(season: Season, s: Steading, good: str, buyers: list[Steading]) -> bool:
    crafts = {fold(craft.source) for craft in s.tagged("Craft")}
    if fold(good) in crafts or any(fold(good) in goods(buyer, "Need") for buyer in buyers):
        return True
    if not ("" in crafts or buyers or s.has("Trade")):
        return False
    ways = [
        Alternative("Yes", f"Gains Need ({good})"),
        Alternative("No", "It only loses the resource"),
    ]
    situation = f"{s.name} has lost its {good}. Did a craft or trade of its rest on that?"
    return (
        season.ask(s, situation, ways, suggested=int(len(s.tagged("Resource")) > 1), repeats=False)[
            0
        ]
        == 0
    )


def profit(season: Season) -> None:
    for s in season:
        if (
            len(s.tagged("Trade")) > s.prosperity.number
            and (richer := s.stepped(prosperity=1)) != s
        ):
            season.tell(richer, Weight.TRADE, f"Busy roads fill the coffers of {s.name}.")


def surplus(season: Season) -> None:
    owners: dict[str, dict[str, Steading]] = defaultdict(dict)
    near: dict[str, dict[str, int]] = defaultdict(dict)
    barred = set()
    for s in season:
        for tag in s.tags:
            if tag.kind == "Resource":
                owners[fold(tag.text)][s.key] = s
            elif tag.kind in ("Enmity", "Blocked", "Attacking"):
                barred |= {(s.key, fold(tag.place)), (fold(tag.place), s.key)}
            elif tag.kind == "Distance" and (other := season.start.get(fold(tag.place))):
                near[s.key][other.key] = near[other.key][s.key] = season.distance(s, other) or 0

    def suppliers(buyer: Steading, good: str) -> Iterator[Steading]:
        known = near[buyer.key]
        nearest = [
            key for key in sorted(known, key=lambda key: (known[key], key)) if key in owners[good]
        ]
        for keys in (nearest, (key for key in owners[good] if key not in known)):
            yield from (owners[good][key] for key in keys if (buyer.key, key) not in barred)

    deals: dict[tuple[str, str], list[str]] = defaultdict(list)
    for buyer in season:
        for need in season.unmet_needs(buyer):
            if able := list(islice(suppliers(buyer, fold(need.text)), MAX_SUPPLIERS)):
                ways = [
                    Alternative(
                        f"Buy from {s.name}", "The Need becomes Trade, and the seller profits"
                    )
                    for s in able
                ]
                ways.append(Alternative("No deal", "Politics stand in the way, and the Need stays"))
                pick, _ = season.ask(
                    buyer, f"{buyer.name} needs {need.text}, and could trade for it.", ways
                )
                if pick < len(able):
                    deals[buyer.key, able[pick].key].append(need.text)
    for (buyer_key, seller_key), wares in deals.items():
        _deal(season, season.world[buyer_key], season.world[seller_key], wares)


def _deal(season: Season, buyer: Steading, seller: Steading, wares: list[str]) -> None:
    richer = seller.stepped(prosperity=1)
    rewards, ways = season.offer(
        richer,
        [
            Fate("More people", richer.stepped(population=1)),
            Fate("More defenses", richer.stepped(defenses=1)),
        ],
    )
    suggested = 0
    if seller.key not in buyer.links("Oath"):
        ways.append(Alternative("An oath", f"{buyer.name} gains Oath ({seller.name})"))
        if seller.population.number >= Population.STEADY.number:
            suggested = len(rewards)
    situation = (
        f"{seller.name} profits by selling {listed(wares)} to {buyer.name}. What else does it gain?"
    )
    pick = season.ask(seller, situation, ways, suggested, repeats=False)[0] if ways else -1

    needs = [need for need in buyer.tagged("Need") if fold(need.text) in map(fold, wares)]
    supplied = buyer.losing(*needs).gaining(Tag(kind="Trade", place=seller.name))
    story = f"Carts bring {listed(wares)} to {buyer.name} from {seller.name}"
    if pick == len(rewards):
        supplied = supplied.gaining(Tag(kind="Oath", place=seller.name))
        story += ", at the price of an oath"
    season.tell(supplied, Weight.TRADE, f"{story}.")
    result = rewards[pick].result if 0 <= pick < len(rewards) else richer
    season.tell(
        result,
        Weight.TRADE,
        f"{seller.name} finds a buyer for its {listed(wares)} in {buyer.name}.",
    )
