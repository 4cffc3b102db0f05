"""Growth and Collapse."""

from rules.names import fold
from rules.state.chronicle import Weight
from rules.state.steading import Population, Prosperity, Size, Steading, Tag
from rules.world.features import IDEAS
from rules.world.news import effects
from rules.world.questions import Alternative
from rules.world.tick import stories
from rules.world.tick.state import TickState, unless_safe
from rules.world.tick.supply import Supply
from rules.world.tick.war import foes_by_target

_GROWS_INTO = {Size.VILLAGE: Size.TOWN, Size.TOWN: Size.CITY}


def growth(state: TickState) -> None:
    for s in state:
        size = _GROWS_INTO.get(s.size)
        if (
            size
            and s.population is Population.BOOMING
            and s.prosperity.number > Prosperity.MODERATE.number
        ):
            grown = s.stepped(prosperity=-1, defenses=-1).but(size=size)
            if size is Size.TOWN and not grown.has("Market"):
                grown = grown.gaining(Tag(kind="Market"))
            guild = ["Gains a Guild"] if size is Size.CITY else []
            answers = [
                Alternative(f"Grow into a {size}", "; ".join([*effects(s, grown), *guild])),
                Alternative(f"Stay a {s.size}", "No change"),
            ]
            situation = f"{s.name} is booming and {s.prosperity}, and could grow."
            if state.ask(s, situation, answers)[0] == 0:
                if size is Size.CITY:
                    grown = grown.gaining(Tag(kind="Guild", text=_guild(state, s)))
                state.tell(grown, Weight.FATE, stories.GREW, size=size)


def _guild(state: TickState, s: Steading) -> str:
    held = {fold(tag.text) for tag in s.tagged("Guild")}
    trades = [trade for trade in IDEAS["Guild"] if trade not in held]
    answers = [Alternative(trade.title(), f"Gains Guild ({trade})") for trade in trades]
    answers.append(Alternative("Another…", "You name it", form="The guild's trade"))
    pick, words = state.ask(
        s, f"Which guild takes root in the new city of {s.name}?", answers, repeats=False
    )
    return trades[pick] if pick < len(trades) else words or "artisans"


def collapsing(s: Steading) -> bool:
    return s.population is Population.EXODUS and s.prosperity.number <= Prosperity.POOR.number


def collapse(state: TickState) -> None:
    supply, besieged = Supply(state), foes_by_target(state)
    for s in filter(collapsing, state):
        if s.key in besieged:
            cause = state.narrator.say(stories.UNDER_SIEGE)
        elif needs := supply.lacking(s):
            cause = state.narrator.say(stories.IN_WANT, goods=[need.text for need in needs])
        else:
            cause = state.narrator.say(stories.IN_EXODUS)
        fallen = unless_safe(s, _shrunk(s))
        if fallen.size is s.size:
            story: stories.Wordings = stories.NEARLY_EMPTIED
        else:
            story = stories.EMPTIED if fallen.ghost else stories.DWINDLED
        state.tell(fallen, Weight.FATE, story, cause=cause, size=fallen.size)
    _end_wars_with_ghosts(state)


def _shrunk(s: Steading) -> Steading:
    match s.size:
        case Size.VILLAGE:
            return s.but(size=Size.GHOST_TOWN)
        case Size.KEEP:
            return s.stepped(defenses=1).but(size=Size.TOWN, population=Population.STEADY)
        case _:
            smaller = Size.TOWN if s.size is Size.CITY else Size.VILLAGE
            return s.stepped(prosperity=1).but(size=smaller, population=Population.STEADY)


def _end_wars_with_ghosts(state: TickState) -> None:
    for s in list(state.world.values()):
        if s.ghost:
            if over := s.tagged("Attacking") + s.tagged("Besieged"):
                state.tell(s.losing(*over), Weight.WAR, stories.NO_ONE_TO_FIGHT)
        elif over := [tag for tag in s.tagged("Attacking") if state.is_gone(tag.place)]:
            places = [tag.place for tag in over]
            state.tell(s.losing(*over), Weight.WAR, stories.FOUND_EMPTY, places=places)
