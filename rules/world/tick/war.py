"""Aid, Embattled, Opportunity and Clash."""

from collections import Counter, defaultdict
from typing import NamedTuple

from rules.core import Refusal
from rules.names import fold
from rules.state.chronicle import Weight
from rules.state.steading import MAX_RATIONS, Defenses, Population, Steading, Tag
from rules.world.news import effects, force, in_rations, some
from rules.world.notation import write_tag
from rules.world.questions import Alternative
from rules.world.tick import stories
from rules.world.tick.state import Option, TickState, has_room, lose, reduced

_BOOKKEEPING = ("Distance", "Blocked", "Lost", "Attacking", "Besieged")
_BURDENS = ("Need", "Enmity", "Blight", "Lawless")


class Foe(NamedTuple):
    name: str
    strength: Defenses | None
    holder: Steading
    """The steading that has the tag: the attacker, or else the besieged."""
    tag: Tag


def _home_defenses(s: Steading) -> Defenses:
    """What a steading can defend itself with: one less while its forces are away."""
    return s.defenses.step(-1) if s.has("Attacking") else s.defenses


def foes_by_target(state: TickState) -> dict[str, list[Foe]]:
    foes = defaultdict(list)
    for s in state:
        for tag in s.tags:
            if tag.kind == "Besieged":
                foes[s.key].append(Foe(force(tag), tag.strength, s, tag))
            elif tag.kind == "Attacking" and fold(tag.place) in state.start:
                foes[fold(tag.place)].append(Foe(s.name, s.defenses, s, tag))
    return dict(foes)


def aid(state: TickState) -> None:
    attacked = foes_by_target(state)
    helpers: dict[str, list[str]] = defaultdict(list)
    for s in state:
        lieges = []
        for key in s.links("Oath"):
            now = state.now(s)
            if key not in attacked or key in s.links("Attacking") or now.defenses is Defenses.NONE:
                continue
            if (liege := state.start[key]).defenses is Defenses.LEGION:
                continue
            weaker = now.stepped(defenses=-1)
            answers = [
                Alternative("Send troops", f"{effects(now, weaker)[0]}; {liege.name} gains a rank"),
                Alternative("Stay home", "No change"),
            ]
            situation = (
                f"{s.name} ({now.defenses}) is sworn to {liege.name}, which is under attack."
            )
            weak = now.defenses.number < Defenses.GUARD.number
            if state.ask(s, situation, answers, suggested=int(weak))[0] == 0:
                helpers[key].append(s.name)
                lieges.append(liege.name)
                state.put(weaker)
        if lieges:
            state.tell(state.now(s), Weight.WAR, stories.SENT_TROOPS, places=lieges)
    # Troops arrive after all have left, so none are passed along.
    for key, names in helpers.items():
        stronger = state.world[key].stepped(defenses=len(names))
        state.tell(stronger, Weight.WAR, stories.REINFORCED, places=names)


def embattled(state: TickState) -> None:
    broken = []
    for key, foes in sorted(foes_by_target(state).items()):
        s = state.start[key]
        met_in_the_field = s.links("Attacking")
        if foes := [foe for foe in foes if foe.holder.key not in met_in_the_field]:
            _suffer_siege(state, s, [foe.name for foe in foes])
            if beaten := [foe for foe in foes if _outclasses(state, state.now(s), foe)]:
                broken.append((s, beaten))
    for s, beaten in broken:
        free = state.now(s).losing(*(foe.tag for foe in beaten if foe.holder is s))
        state.tell(free, Weight.FATE, stories.BROKE_SIEGE, foes=[foe.name for foe in beaten])
        for foe in beaten:
            if foe.holder is not s:
                state.driven_off.add((foe.holder.key, s.key))
                home = state.now(foe.holder).losing(foe.tag)
                state.tell(home, Weight.FATE, stories.DRIVEN_BACK, places=s.name)


def _suffer_siege(state: TickState, s: Steading, foes: list[str]) -> None:
    fought = reduced(s, "defenses")
    if _home_defenses(fought).number <= Defenses.WATCH.number:
        fought = reduced(fought, "prosperity")
    waited = reduced(s, "population")
    dwindled = waited.population.number <= Population.SHRINKING.number
    at_risk, costs = state.offer(waited, _tags_at_risk(waited) if dwindled else [])
    tag = ["Loses a tag"] if len(costs) > 1 else [cost.consequence for cost in costs]
    fight, wait = "; ".join(effects(s, fought)), "; ".join([*effects(s, waited), *tag])
    answers = [Alternative("Fight", fight)] if fight else []
    if wait and wait != fight:
        answers.append(Alternative("Wait it out", wait))
    if not answers:
        return state.tell(s, Weight.WAR, stories.HELD_OUT, foes=foes)
    suggested = 0 if _home_defenses(s).number >= Defenses.GUARD.number else len(answers) - 1
    situation = f"{s.name} ({_home_defenses(s)}) is surrounded by {some(foes)}."
    if answers[state.ask(s, situation, answers, suggested)[0]].label == "Fight":
        return state.tell(fought, Weight.WAR, stories.FOUGHT, foes=foes)
    if at_risk:
        waited = at_risk[state.ask(s, f"What does the siege cost {s.name}?", costs)[0]].result
    state.tell(waited, Weight.WAR, stories.WAITED, foes=foes)


def _tags_at_risk(s: Steading) -> list[Option]:
    """The tags that a siege can take, with those that hurt to lose first."""
    good = [tag for tag in s.tags if tag.kind not in _BOOKKEEPING + _BURDENS]
    return [
        *(lose(s, tag) for tag in sorted(good, key=lambda tag: bool(tag.place))),
        *(
            Option(f"Lose {write_tag(tag)}", s.losing(tag))
            for tag in s.tags
            if tag.kind in _BURDENS
        ),
    ]


def _outclasses(state: TickState, s: Steading, foe: Foe) -> bool:
    lead = _home_defenses(s).number - foe.strength.number if foe.strength else 0
    if lead < -1:
        return False  # Too far below for the GM to be asked.
    strength = foe.strength or "strength unknown"
    situation = f"Does {s.name} ({_home_defenses(s)}) outclass {foe.name} ({strength})?"
    answers = [Alternative("Yes", "The siege is broken"), Alternative("No", "The siege goes on")]
    return state.ask(s, situation, answers, suggested=int(lead < 1))[0] == 0


def opportunity(state: TickState) -> None:
    attackers = defaultdict(list)
    for s in state:
        if has_room(s) and not s.has("Attacking") and (target := _target(state, s)):
            marching = state.now(s).gaining(Tag(kind="Attacking", place=target.name))
            state.tell(marching, Weight.FATE, stories.MARCHED, places=target.name)
            if s.key not in target.links("Attacking"):
                attackers[target.key].append(s.name)
    for key, names in attackers.items():
        state.tell(state.world[key], Weight.FATE, stories.SURROUNDED, places=names)


def _target(state: TickState, s: Steading) -> Steading | None:
    margins: Counter[str] = Counter()
    for key in s.links("Enmity"):
        foe = state.start.get(key)
        if (
            not foe
            or _home_defenses(foe).number >= s.defenses.number
            or (s.key, key) in state.driven_off
        ):
            continue
        if (rations := _distance(state, s, foe)) is not None:
            walls = _home_defenses(foe).number + max(0, foe.size.number - s.size.number)
            margin = s.defenses.number - rations - walls
            margins[key] = min(margin, 0) if foe.has("Safe") else margin
    ranked = [state.start[key] for key, _ in margins.most_common()]
    certain = [foe for foe in ranked if margins[foe.key] > 0]
    if not (foes := certain or ranked):
        return None
    answers = [
        Alternative(
            f"Attack {foe.name}", f"{foe.name} is surrounded, and {s.name} is weaker at home"
        )
        for foe in foes
    ]
    weaker = some(f"{foe.name} ({_home_defenses(foe)})" for foe in foes)
    if certain:
        return foes[
            state.ask(s, f"{s.name} ({s.defenses}) will attack, and hates {weaker}.", answers)[0]
        ]
    situation = f"{s.name} ({s.defenses}) hates {weaker}. Has anything provoked it to attack?"
    pick, _ = state.ask(s, situation, [Alternative("No attack", "No change"), *answers])
    return foes[pick - 1] if pick else None


def _distance(state: TickState, s: Steading, foe: Steading) -> int | None:
    if (known := state.roads.length(s.key, foe.key)) is not None:
        return known
    answers = [Alternative("Not known", "No attack")]
    answers += [Alternative(in_rations(n)) for n in (1, 2, 3)]
    answers.append(Alternative("Another…", form="Distance in rations"))
    if route := state.nearby(s).get(foe.key):
        stops = some(state.world[key].name for key in route.stops[1:-1])
        answers.append(
            Alternative(
                f"{in_rations(route.rations)} by known roads",
                f"By way of {stops}. No new road is written down",
            )
        )
    promise = "" if route else " I will remember it."
    situation = f"{s.name} might attack {foe.name}. How far apart are they?{promise}"
    pick, words = state.ask(s, situation, answers, suggested=len(answers) - 1 if route else 0)
    if not pick:
        return None
    # As a Distance tag it would be a road of its own, and lead travellers past any blockage.
    if route and pick == len(answers) - 1:
        return route.rations
    if answers[pick].form and not (words.isdecimal() and int(words) <= MAX_RATIONS):
        raise Refusal(f"Give the distance as a whole number of rations, from 0 to {MAX_RATIONS}.")
    rations = int(words) if answers[pick].form else pick
    measured = state.now(s).gaining(Tag(kind="Distance", place=foe.name, rations=rations))
    # The last free tag is kept for the attack.
    if has_room(measured):
        state.tell(measured, Weight.BOOKKEEPING, stories.MEASURED, places=foe.name)
    return rations


def clash(state: TickState) -> None:
    for a in state:
        for key in a.links("Attacking"):
            if a.key < key and (b := state.start.get(key)) and a.key in b.links("Attacking"):
                _clash(state, a, b)


def _clash(state: TickState, a: Steading, b: Steading) -> None:
    if b.defenses.number > a.defenses.number:
        a, b = b, a
    results = [(None, False), (a, False), (a, True), (b, False), (b, True)]
    answers = [Alternative("Evenly matched", "Both take −defenses and go home")]
    for winner, loser in ((a, b), (b, a)):
        cost = f"{winner.name} takes −1 defenses and {loser.name} −2"
        answers.append(Alternative(f"{winner.name} wins", f"{cost}. Both go home"))
        answers.append(Alternative(f"{winner.name} presses on", f"{cost}. A siege begins"))
    situation = (
        f"The forces of {a.name} ({a.defenses}) and {b.name} ({b.defenses}) meet in the field."
    )
    pick, _ = state.ask(
        a, situation, answers, suggested=int(a.defenses is not b.defenses), repeats=False
    )
    victor, presses_on = results[pick]
    for side, enemy in ((a, b), (b, a)):
        result = reduced(state.now(side), *["defenses"] * (2 if victor is enemy else 1))
        if victor is side and presses_on:
            story: stories.Wordings = stories.PRESSED_ON
        else:
            result = result.losing(Tag(kind="Attacking", place=enemy.name))
            story = (
                stories.DREW if not victor else stories.WON if victor is side else stories.BEATEN
            )
        state.tell(result, Weight.FATE, story, places=enemy.name)
