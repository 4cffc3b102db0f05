"""Armor, damage taken and healing."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar, Literal

from rules.dice import Term, lowest, total
from rules.engine.actions import Usable, reach, triggers_at, usable_at
from rules.engine.choices import Choice, Option, Question, owe
from rules.engine.play import Play
from rules.engine.roll import Hit, Roll
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.state.creature import MAX_AMOUNT
from rules.state.modifier import ON_A_HIT, Amount
from rules.state.npc import Npc
from rules.state.words import AnyCase, Clock
from rules.table.boosts import spend_boosts
from rules.table.events import Damaged, DamageSum, Healed, Softened, Threatened
from rules.table.npc_harm import hurt_npc, tell_state, wound_npc
from rules.table.wounds import after_armor, set_hp, set_max_hp, wound


def armor_of(scope: Scope) -> tuple[int, list[Term]]:
    """A PC's Armor in all, and what effects add to it. Only the best that is worn counts."""
    worn = [scope.character.armor]
    for _, _, entry in scope.entries():
        if entry.armor and (not entry.strength or scope.value("STR") >= entry.strength):
            worn.append(entry.armor)
    added = [Term(m.scope.number(m.modifier.armor), m.name) for m in scope.modifiers("armor")]
    base = 0 if scope.modifiers("no_armor") else max(worn)
    return max(0, base + total(added)), [term for term in added if term.value]


def hurt(
    play: Play,
    target: int,
    rolled: int,
    terms: Sequence[Term] = (),
    piercing: bool = False,
    by: int = 0,
    roll: Roll | None = None,
    maximum: bool = False,
) -> None:
    """Deal damage to a creature, through its Armor and effects."""
    rolled = min(max(rolled, 0), MAX_AMOUNT)
    hit = Hit(
        id=play.new_id(),
        target=target,
        amount=rolled,
        rolled=rolled,
        by=by,
        piercing=piercing,
        maximum=maximum,
    )
    if isinstance(npc := play.creature(target), Npc):
        return hurt_npc(play, npc, hit, terms)
    scope = Scope(play, target, roll=roll, hit=hit)
    applied = scope.modifiers(*ON_A_HIT)
    armor, added = armor_of(scope)
    changes: list[Term] = []
    if by not in play.campaign.characters:  # Nothing stops what a PC's own move does.
        piercing = piercing and not any(each.modifier.unpierced for each in applied)
    amount = after_armor(rolled, armor, piercing)
    for each in applied:
        was = amount
        amount = max(0, amount + each.scope.number(each.modifier.taken))
        amount = amount // 2 if each.modifier.halve else amount
        changes += [Term(amount - was, each.name)] if amount != was else []
    spend_boosts(play, applied, "hit")
    attacker = play.campaign.npcs.get(by)
    event = Damaged(
        target=play.ref(target),
        by=attacker.name if attacker else "",
        terms=tuple(terms) if any(term.faces for term in terms) else (),
        rolled=rolled,
        armor=armor,
        armor_from=tuple(added),
        changes=tuple(changes),
        piercing=piercing,
    )
    strike(play, hit.but(amount=min(amount, MAX_AMOUNT), piercing=piercing), roll, event)


def strike(play: Play, hit: Hit, roll: Roll | None = None, event: Damaged | None = None) -> None:
    """Land a hit on a PC, or hold it back if it is a `WaitingHitChoice`."""
    pc = play[hit.target]
    if pc.dead:
        return None
    roll = roll and Roll(
        move=roll.move, stat=roll.stat, target=roll.target, weapon=roll.weapon, helpers=roll.helpers
    )
    scope, fells = Scope(play, pc.id, roll=roll, hit=hit), hit.amount >= pc.hp
    can_soften = hit.amount > 0 and _ways_to_soften(scope, hit)
    if can_soften and (fells or _sharers(play, roll) or _sets_off_a_trigger(scope, hit)):
        damage = {key: getattr(event, key) for key in DamageSum.model_fields} if event else {}
        play.tell(Threatened(pc=play.ref(pc.id), amount=hit.amount, fells=fells, **damage))
        return owe(play, WaitingHitChoice(pc=pc.id, hit=hit, roll=roll))
    land(play, hit, roll, event)
    if can_soften and not play[pc.id].dead:
        owe(play, HitChoice(pc=pc.id, hit=hit, roll=roll))


def _ways_to_soften(scope: Scope, hit: Hit) -> list[Usable]:
    return [each for each in usable_at(scope, "hit") if each.key not in hit.softened_by]


def _sharers(play: Play, roll: Roll | None) -> list[int]:
    """The helpers who share the roll's consequences."""
    helpers = roll.helpers if roll else {}
    return [pc for pc, shares in helpers.items() if shares and pc in play.campaign.living]


def _sets_off_a_trigger(scope: Scope, hit: Hit) -> bool:
    pc = scope.character
    bloodies = not pc.bloodied and pc.but(wounds=pc.wounds | {hit.id: hit.amount}).bloodied
    return any(triggers_at(scope, "damaged")) or (bloodies and any(triggers_at(scope, "bloodied")))


def land(play: Play, hit: Hit, roll: Roll | None = None, event: Damaged | None = None) -> None:
    was = play[hit.target]
    event = event or Damaged(target=play.ref(hit.target))
    play.tell(event.but(amount=hit.amount, hp=wound(play, hit)))
    scope = Scope(play, hit.target, roll=roll, hit=hit)
    if hit.amount and not scope.character.dead:
        if scope.character.bloodied and not was.bloodied:
            reach(scope, "bloodied")
        reach(scope, "damaged")
    for helper in _sharers(play, roll) if hit.amount else ():
        shared = Hit(
            id=play.new_id(),
            target=helper,
            amount=hit.amount,
            rolled=hit.amount,
            by=hit.by,
            piercing=hit.piercing,
        )
        strike(play, shared, event=Damaged(target=play.ref(helper), shared=True))


def lose_hp(play: Play, target: int, amount: int) -> None:
    """HP that is paid or lost outright, which nothing softens."""
    if amount > 0:
        hit = Hit(id=play.new_id(), target=target, amount=min(amount, MAX_AMOUNT), piercing=True)
        if target in play.campaign.npcs:
            wound_npc(play, hit)
        elif not play[target].dead:
            land(play, hit)


def heal(
    play: Play, target: int, amount: int, terms: Sequence[Term] = (), roll: Roll | None = None
) -> None:
    was = play.creature(target)
    if amount > 0 and was.wounds and not isinstance(was, Npc):
        applied = Scope(play, target, roll=roll).modifiers("healing")
        for each in applied:
            change = amount if each.modifier.healing == "double" else amount // 2 - amount
            amount, terms = amount + change, (*terms, Term(change, each.name))
        spend_boosts(play, applied, "heal")
    hp = min(was.max_hp, was.hp + max(0, amount))
    if isinstance(was, Npc):
        set_hp(play, target, hp)
        play.tell(Healed(target=play.ref(target), hp=(was.hp, hp, was.max_hp), secret=True))
        tell_state(play, was, "healed")
    elif hp > was.hp:
        set_hp(play, target, hp)
        dice = tuple(terms) if any(term.faces for term in terms) else ()
        play.tell(Healed(target=play.ref(target), hp=(was.hp, hp, was.max_hp), terms=dice))


class HitChoice(Choice):
    """What may still be done about a hit that has landed, such as raising a shield."""

    rank: ClassVar = 3
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    hit: Hit
    roll: Roll | None = None

    def _changed(self, play: Play, hit: Hit) -> None:
        own = hit if hit.target == self.pc else self.hit.but(amount=0)
        play.tell(Softened(pc=play.ref(self.pc), amount=own.amount, hp=wound(play, own)))
        if own.amount:
            owe(play, self.but(hit=own))

    def _after(self, key: str, scope: Scope) -> None:
        play, hit = scope.play, scope.hit or self.hit
        self._changed(play, hit.but(softened_by=(*hit.softened_by, key)))
        if hit.target != self.pc:
            hurt(play, hit.target, hit.rolled, piercing=hit.piercing, by=hit.by)

    def actions(self, play: Play) -> list[Option]:
        scope = Scope(play, self.pc, roll=self.roll, hit=self.hit)
        ways = _ways_to_soften(scope, self.hit)
        return [each.option(self.pc, partial(self._after, each.key)) for each in ways]

    def question(self, play: Play) -> Question:
        character = play[self.pc]
        # It cannot be softened once it is healed, or the PC is down.
        open = self.hit.id in character.wounds and character.fate == "up"
        heading = f"{character.name}: soften that hit of {self.hit.amount}?"
        return Question(heading, self.actions(play) if open else [])


class WaitingHitChoice(HitChoice):
    """A hit that could be softened, and would fell the PC, set off a trigger or be shared.

    It waits, since those could not be taken back.
    """

    owed: ClassVar = True
    rank: ClassVar = 0
    kept: ClassVar = 5

    def _changed(self, play: Play, hit: Hit) -> None:
        if hit.target == self.pc and hit.amount:
            strike(play, hit, self.roll)
        else:
            hp = play[self.pc].hp
            play.tell(Softened(pc=play.ref(self.pc), amount=0, hp=(hp, hp, play[self.pc].max_hp)))

    def question(self, play: Play) -> Question:
        take = Option("take", f"Take {self.hit.amount} damage", partial(self.lapse, play))
        heading = f"{play[self.pc].name}: {self.hit.amount} damage is coming"
        return Question(heading, [*self.actions(play), take])

    def lapse(self, play: Play) -> None:
        if not play[self.pc].dead:
            land(play, self.hit, self.roll)


class Heal(Step):
    on_npcs: ClassVar = True

    heal: Amount

    def apply(self, scope: Scope) -> None:
        if scope.target in (*scope.play.campaign.living, *scope.play.campaign.npcs):
            terms = scope.terms(self.heal)
            heal(scope.play, scope.target, total(terms), terms)

    def useful(self, scope: Scope) -> bool:
        return bool(scope.aimed().character.wounds)


class Hp(Step):
    """HP that a PC gains. As a cost, or below 0, it is lost outright, by an NPC too."""

    on_npcs: ClassVar = True

    hp: Amount

    def apply(self, scope: Scope) -> None:
        if not scope.target:
            return
        if (amount := scope.number(self.hp)) < 0:
            lose_hp(scope.play, scope.target, -amount)
        elif scope.target in scope.play.campaign.living:
            heal(scope.play, scope.target, amount)

    def pay(self, scope: Scope) -> None:
        if scope.target:
            lose_hp(scope.play, scope.target, abs(scope.number(self.hp)))

    def obstacle(self, scope: Scope) -> str:
        enough = scope.aimed().character.hp >= abs(scope.number(self.hp, lowest))
        return "" if enough else "it costs more HP than they have"

    def price(self, scope: Scope) -> str:
        return f"{scope.fixed(self.hp).lstrip('-')} HP"


class MaxHp(Step):
    max_hp: Amount

    def apply(self, scope: Scope) -> None:
        was = scope.aimed().character
        most = min(max(was.max_hp + scope.number(self.max_hp), 1), MAX_AMOUNT)
        set_max_hp(scope.play, was.id, most)


class Soften(Step):
    """Changes the hit that is being taken."""

    soften: Annotated[Literal["all", "half", "half dealt", "take over"], AnyCase] | Amount

    def apply(self, scope: Scope) -> None:
        if not (hit := scope.hit):
            return
        if self.soften == "take over":
            scope.hit = hit.but(target=scope.pc)
        elif self.soften == "half dealt":
            # Armor has come off already, and never takes a hit below 1.
            dealt = hit.rolled // 2
            scope.hit = hit.but(amount=max(min(1, dealt), hit.amount - (hit.rolled - dealt)))
        elif self.soften in ("all", "half"):
            scope.hit = hit.but(amount=0 if self.soften == "all" else hit.amount // 2)
        else:
            scope.hit = hit.but(
                amount=min(hit.amount, max(0, hit.amount - scope.number(self.soften)))
            )

    def useful(self, scope: Scope) -> bool:
        return bool(scope.hit and scope.hit.amount)
