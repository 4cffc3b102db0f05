"""Trade, Capture and Profit."""

from collections import defaultdict

from rules.names import fold
from rules.state.chronicle import Weight
from rules.state.steading import Steading, Tag
from rules.world.goods import goods
from rules.world.questions import Alternative
from rules.world.tick import stories
from rules.world.tick.state import Option, TickState, reduced

MAX_WARES = 10
_SOME_GOODS = "trade goods"


def trade(state: TickState) -> None:
    for s in state:
        ended = [link for link in s.tagged("Trade") if state.cut_off(s, link.place)]
        gone = [link for link in ended if state.is_gone(link.place)]
        blocked = [link for link in ended if not state.is_gone(link.place)]
        for links, reason, story in (
            (gone, "nobody lives there now", stories.TRADE_GONE),
            (blocked, "the road is blocked", stories.TRADE_BLOCKED),
        ):
            if links:
                state.put(result := state.now(s).losing(*links))
                for link in links:
                    situation = f"{s.name} can no longer trade with {link.place}: {reason}."
                    result = _pay_for_lost_trade(state, result, fold(link.place), situation)
                state.tell(result, Weight.HARDSHIP, story, places=[link.place for link in links])


def _pay_for_lost_trade(state: TickState, s: Steading, key: str, situation: str) -> Steading:
    tags = state.world[key].tags if key in state.world else ()
    wares = {fold(t.text): t.text for t in tags if t.kind in ("Resource", "Craft", "Exotic")}
    held = goods(s, "Need") | goods(s, "Resource")
    lacking = [ware for good, ware in wares.items() if good not in held][:MAX_WARES]
    needs = [
        Option(f"Need {ware}", s.but(tags=(*s.tags, Tag(kind="Need", text=ware))))
        for ware in lacking
    ]
    options, answers = state.offer(s, [*needs, Option("Lose prosperity", reduced(s, "prosperity"))])
    # One with no prosperity to lose, and in need of those goods already, has paid all it can.
    wanting = key in s.links("Need") or goods(s, "Need") & {*wares, _SOME_GOODS}
    if not needs and (options or not wanting):
        form = "The good that it now needs"
        answers.append(Alternative("Need a good…", "You name what it traded for", form))
    if not answers:
        return s
    pick, words = state.ask(s, situation, answers, repeats=False)
    if pick < len(options):
        return options[pick].result
    return s.gaining(Tag(kind="Need", text=words or _SOME_GOODS))


def _losses(state: TickState) -> list[tuple[Steading, Tag]]:
    """A resource that changed hands in play has moved, even if its old home has emptied since."""
    return [(s, lost) for s in state.world.values() for lost in s.tagged("Lost")]


def incoming(state: TickState) -> set[tuple[str, str]]:
    """What Capture is about to hand over, by taker and good."""
    return {(fold(lost.place), fold(lost.text)) for _, lost in _losses(state)}


def capture(state: TickState) -> None:
    if not (losses := _losses(state)):
        return
    arriving = incoming(state)
    bought: dict[str, set[str]] = defaultdict(set)
    for s in state:
        needs = goods(s, "Need")
        for key in s.links("Trade"):
            bought[key] |= needs
    spoils = defaultdict(list)
    for s, lost in losses:
        good = lost.text
        state.put(result := state.now(s).losing(lost, Tag(kind="Resource", text=good)))
        settled = s.ghost or fold(good) in goods(result, "Need") or (s.key, fold(good)) in arriving
        story = stories.LOST_TO if lost.place else stories.LOST
        if not settled and _depended_on(state, s, good, bought.get(s.key)):
            result = result.gaining(Tag(kind="Need", text=good))
            story = stories.LIVING_LOST_TO if lost.place else stories.LIVING_LOST
        state.tell(result, Weight.WAR, story, goods=good, places=lost.place)
        if fold(lost.place) in state.start:
            spoils[fold(lost.place)].append((good, s.name))
    # All are taken before any is handed over, so a chain of captures has no order.
    for key, taken in spoils.items():
        s, won = state.world[key], {fold(good) for good, _ in taken}
        result = s.losing(*(need for need in s.tagged("Need") if fold(need.text) in won))
        result = result.gaining(*(Tag(kind="Resource", text=good) for good, _ in taken))
        what = [f"{good} from {loser}" for good, loser in taken]
        state.tell(result, Weight.WAR, stories.SEIZED, spoils=what)


def _depended_on(state: TickState, s: Steading, good: str, bought: set[str] | None) -> bool:
    """`bought` is what those who trade with it need, if anyone does trade with it."""
    crafts = {fold(craft.source) for craft in s.tagged("Craft")}
    if fold(good) in crafts or fold(good) in (bought or ()):
        return True
    if "" not in crafts and bought is None and not s.has("Trade"):
        return False
    answers = [
        Alternative("Yes", f"Gains Need ({good})"),
        Alternative("No", "It only loses the resource"),
    ]
    situation = f"{s.name} has lost its {good}. Did a craft or trade depend on it?"
    has_others = bool(goods(s, "Resource") - {fold(good)})
    return state.ask(s, situation, answers, suggested=int(has_others), repeats=False)[0] == 0


def profit(state: TickState) -> None:
    for s in state:
        partners = [link.place for link in s.tagged("Trade")]
        if len(partners) > s.prosperity.number and (richer := s.stepped(prosperity=1)) != s:
            state.tell(richer, Weight.TRADE, stories.PROFITED, places=partners)
