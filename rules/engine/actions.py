"""Taking steps, and the actions and triggers that are made of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rules.core import Many, Words
from rules.dice import lowest
from rules.engine.choices import (
    Checklist,
    ChecklistItem,
    Choice,
    Option,
    Question,
    choices_of,
    owe,
    withdraw,
)
from rules.engine.content import Action, Alternative, Moment
from rules.engine.events import Used
from rules.engine.play import Play
from rules.engine.scope import Scope, Source
from rules.engine.sheet import sheet_of
from rules.engine.steps import StepGroup
from rules.names import digest, fold
from rules.state.words import Clock

_MAY_HAVE_NO_NPC = ("foe", "foes", "several")


def foes(play: Play) -> list[int]:
    npcs = play.campaign.npcs.values()
    return [npc.id for npc in npcs if npc.in_play and not (npc.defeated or npc.friendly)]


def _candidates(scope: Scope, group: StepGroup) -> tuple[list[int], bool]:
    """Whom the steps may act on, and whether the player is to pick one of them."""
    if group.who == "self":
        return [scope.pc], False
    campaign = scope.play.campaign
    living = campaign.living
    allies = [pc for pc in living if pc != scope.pc]
    match group.who:
        case "party":
            return living, False
        case "allies":
            return allies, False
        case "partner":
            return [pc for pc in living if pc == scope.partner], False
        case "them":
            return [pc for pc in campaign.characters if pc == scope.other], False
        case "helpers":
            return [pc for pc in allies if scope.roll and pc in scope.roll.helpers], False
        case "foes":
            return foes(scope.play), False
        case "ally":
            return allies, True
        case "any pc":
            return living, True
        case "foe":
            return ([scope.foe.id], False) if scope.foe else (foes(scope.play), True)
    return living + [npc.id for npc in campaign.npcs.values() if npc.in_play], True


def _aimed_at(scope: Scope, target: int) -> Scope:
    scope.target = target
    return scope


def _take_for(scope: Scope, group: StepGroup, target: int, paying: bool = False) -> None:
    for step in group.steps:
        if target in scope.play.campaign.characters or step.on_npcs:
            (step.pay if paying else step.apply)(_aimed_at(scope, target))
    scope.target = 0


def take_steps(scope: Scope, groups: Iterable[StepGroup], paying: bool = False) -> None:
    for group in groups:
        if not scope.holds(group.when):
            continue
        targets, picked = _candidates(scope, group)
        if picked and (len(targets) > 1 or group.who == "several"):
            choice = WhomChoice(pc=scope.pc, about=scope.name, source=scope.saved(), steps=group)
            owe(scope.play, choice.but(other=scope.other))
        else:
            _take_for_all(scope, group, targets, paying)


def _take_for_all(scope: Scope, group: StepGroup, targets: list[int], paying: bool = False) -> None:
    scope.thrown = {} if len(targets) > 1 else None
    # With no NPC set up, damage is still rolled, for the GM to apply.
    for target in targets or ([0] if group.who in _MAY_HAVE_NO_NPC else []):
        _take_for(scope, group, target, paying)
    scope.thrown = None


def _useful_for(scope: Scope, group: StepGroup, target: int) -> bool:
    is_pc = target in scope.play.campaign.characters
    useful = any(
        step.useful(_aimed_at(scope, target)) if is_pc else step.on_npcs for step in group.steps
    )
    scope.target = 0
    return useful


def would_help(scope: Scope, groups: Sequence[StepGroup]) -> bool:
    """Whether the steps would change anything. True if there are none, as it is all fiction."""
    return not groups or any(
        group.who in _MAY_HAVE_NO_NPC or _useful_for(scope, group, target)
        for group in groups
        if scope.holds(group.when)
        for target in _candidates(scope, group)[0] or [0]
    )


def obstacle_to(scope: Scope, cost: Iterable[StepGroup]) -> str:
    """Why the cost cannot be paid, if it cannot."""
    reason = ""
    for group in cost:
        for target in _candidates(scope, group)[0] if scope.holds(group.when) else ():
            if target in scope.play.campaign.characters:
                for step in group.steps:
                    reason = reason or step.obstacle(_aimed_at(scope, target))
    scope.target = 0
    return reason


def priced(scope: Scope, way: Alternative) -> str:
    """Its name and what it costs, for a control."""
    prices = [step.price(scope) for g in way.cost if scope.holds(g.when) for step in g.steps]
    return f"{way.name} ({', '.join(filter(None, prices))})" if any(prices) else way.name


def is_open(scope: Scope, way: Alternative) -> bool:
    return (
        scope.holds(way.when) and not obstacle_to(scope, way.cost) and would_help(scope, way.gain)
    )


class WhomChoice(Choice):
    owed: ClassVar = True
    rank: ClassVar = 3
    kept: ClassVar = 10

    source: Source
    steps: StepGroup

    def question(self, play: Play) -> Question:
        scope = Scope.of(play, self.pc, self.source, self.other)
        take = partial(_take_for_all, scope, self.steps)
        heading = f"{play[self.pc].name}: {self.about}, for whom?"
        names = {
            id: play.creature(id).name
            for id in _candidates(scope, self.steps)[0]
            if _useful_for(scope, self.steps, id)
        }
        if self.steps.who != "several":
            options = [Option(str(id), name, partial(take, [id])) for id, name in names.items()]
            return Question(heading, options)
        items = [ChecklistItem(str(id), name) for id, name in list(names.items())[-25:]]
        checklist = Checklist(
            "Pick all of them", items, lambda keys: take(list(map(int, keys))), fewest=1
        )
        nobody = Option("none", "None of these", partial(take, []))
        return Question(heading, [nobody], checklist=checklist if items else None)


class Usable(NamedTuple):
    """An action or a trigger, with the sheet that it is on."""

    scope: Scope
    action: Action
    entry: str

    @property
    def key(self) -> str:
        return digest(f"{self.scope.pc} {self.scope.held} {self.action.name}")

    @property
    def _used_key(self) -> str:
        """Its key in `Character.used`. Losing and regaining the entry brings no use back."""
        clock = self.action.limit[0] if self.action.limit else ""
        partner = f" {self.scope.partner}" if self.scope.partner else ""
        return f"{clock}/{self.entry}: {fold(self.action.name)}{partner}"

    @property
    def uses_left(self) -> int | None:
        if not self.action.limit:
            return None
        allowed = self.scope.number(self.action.limit[1], lowest)
        return max(0, allowed - self.scope.character.used.get(self._used_key, 0))

    @property
    def obstacle(self) -> str:
        if self.action.limit and not self.uses_left:
            clock = self.action.limit[0]
            return "it is spent" + ("" if clock == "never" else f" until the next {clock}")
        if not self.scope.holds(self.action.when):
            return "it does not apply just now"
        return obstacle_to(self.scope, self.action.cost)

    @property
    def label(self) -> str:
        label = priced(self.scope, self.action)
        if self.action.limit and label == self.action.name:
            return f"{label} ({self.uses_left} left)"
        return label

    def take(self, trigger: bool = False) -> None:
        scope, action = self.scope, self.action
        play = scope.play
        if action.limit:
            used, key = scope.character.used, self._used_key
            play.change(scope.pc, used=used | {key: used.get(key, 0) + 1})
        play.tell(Used(pc=play.ref(scope.pc), name=action.name, text=action.text, trigger=trigger))
        told, scope.name = len(play.events), action.name
        take_steps(scope, action.cost, paying=True)
        take_steps(scope, action.gain)
        if trigger and not action.text and len(play.events) == told:
            play.events.pop()  # It has nothing to show.

    def take_on_roll_of(self, scope: Scope) -> None:
        """Take it with that scope's roll in hand, and leave the changed roll there."""
        self.scope.roll = scope.roll
        self.take()
        scope.roll = self.scope.roll

    def option(self, asked: int, then: Callable[[Scope], object] | None = None) -> Option:
        """As an answer to a choice of that PC's. `then` is given what the steps left."""

        def answer() -> None:
            self.take()
            if then:
                then(self.scope)

        if self.scope.pc == asked:
            return Option(self.key, self.label, answer, self.action.text)
        label = f"{self.scope.character.name}: {self.label}"
        return Option(self.key, label, answer, self.action.text, decider=self.scope.pc)


def actions_at(scope: Scope, moment: Moment, triggers: bool = False) -> list[Usable]:
    """Everyone's actions or triggers for this moment of one PC's, whether usable or not."""
    campaign, found = scope.play.campaign, []
    homebrew, at = campaign.homebrew, (moment, triggers)
    for pc in campaign.characters.values():
        for key, entry, action in sheet_of(homebrew, pc.held).actions.get(at, ()):
            if not (own := pc.id == scope.pc) and pc.fate != "up":
                break
            for_partner = action.whose == "partner" and pc.held[key].partner == scope.pc
            if for_partner or action.whose in ("self" if own else "ally", "any pc"):
                theirs = scope.within(key, entry.name)
                if not own or (action.whose == "any pc" and not scope.other):
                    theirs.pc, theirs.other = pc.id, scope.pc
                found.append(Usable(theirs, action, entry.key))
    return found


def usable_at(scope: Scope, moment: Moment) -> list[Usable]:
    """The actions that could be taken now, and would do some good. Of two alike, the first."""
    found: dict[object, Usable] = {}
    for each in actions_at(scope, moment):
        if not each.obstacle and would_help(each.scope, each.action.gain):
            found.setdefault(
                (each.scope.pc, each.scope.partner, each.entry, each.action.name), each
            )
    return list(found.values())


def triggers_at(scope: Scope, moment: Moment) -> Iterator[Usable]:
    """The triggers that would fire. Lazy, since each may change whether the next one does."""
    for each in actions_at(scope, moment, triggers=True):
        still_held = each.scope.held in each.scope.character.held
        if still_held and not each.obstacle and would_help(each.scope, each.action.gain):
            yield each


def reach(scope: Scope, moment: Moment, only: int = 0) -> None:
    """A moment comes: its triggers go off, and its actions are offered. `only` is a held entry."""
    play = scope.play
    if scope.pc not in play.campaign.characters:
        return
    for each in triggers_at(scope, moment):
        if only in (0, each.scope.held) and each.key not in play.running:
            play.running.append(each.key)
            each.take(trigger=True)
            play.running.pop()
    offered = [each.scope.pc for each in usable_at(scope, moment) if only in (0, each.scope.held)]
    for pc in dict.fromkeys(offered):
        withdraw(play, *(c for c in choices_of(play, pc, OfferChoice) if c.moment == moment))
        source = Source(roll=scope.roll, hit=scope.hit)
        other = scope.other if pc == scope.pc else scope.pc
        owe(play, OfferChoice(pc=pc, other=other, own=pc == scope.pc, moment=moment, source=source))


class OfferChoice(Choice):
    """The actions that a moment allows."""

    rank: ClassVar = 6
    kept: ClassVar = 6
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    moment: Moment
    source: Source
    own: bool = True
    """Whether the moment was this PC's, and not the other's."""
    taken: Many[Words] = ()

    def question(self, play: Play) -> Question:
        scope = Scope.of(play, self.pc, self.source, self.other)
        if not self.own:
            scope.pc, scope.other = self.other, 0

        def again(key: str, _: Scope) -> None:
            owe(play, self.but(taken=(*self.taken, key)))

        options = [
            each.option(self.pc, partial(again, each.key))
            for each in usable_at(scope, self.moment)
            if each.scope.pc == self.pc and each.key not in self.taken
        ]
        return Question(f"{play[self.pc].name}: use something?", options)
