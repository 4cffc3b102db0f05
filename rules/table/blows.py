"""Dealing damage, and the exchange of blows."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, ClassVar, Literal

from rules.core import Refusal
from rules.dice import (
    Term,
    checked_dice,
    edge,
    has_dice,
    highest,
    lowest,
    read_typed,
    stepped,
    throw,
    throw_with,
    total,
)
from rules.engine.actions import reach
from rules.engine.choices import Choice, Option, Question, owe
from rules.engine.play import Play
from rules.engine.roll import Hit, Roll
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.names import fold
from rules.state.creature import MAX_AMOUNT, Weapon
from rules.state.modifier import ON_DAMAGE, Amount, Extreme
from rules.state.words import AnyCase, Clock, Stat
from rules.table.boosts import boosts_of, remove_boosts, spend_boosts
from rules.table.events import Dealt, Picked
from rules.table.harm import hurt

_FIXED = {"max": highest, "min": lowest}
_COMMON_DICE = ("d4", "d6", "d8", "d10")


def _extreme(asked: list[Extreme | None]) -> Extreme | None:
    """The maximum and the minimum cancel out."""
    wanted = set(asked) - {None}
    return wanted.pop() if len(wanted) == 1 else None


def _is_maximum(terms: tuple[Term, ...], dice: str) -> bool:
    return total(terms) == total(throw(dice, highest))


def stats_for(scope: Scope) -> list[Stat]:
    """The stats that the weapon in hand fights with."""
    if stat := scope.wielded()[1].stat:
        return [stat]
    tags = scope.tags()
    melee, ranged = tags & {"hand", "close"}, tags & {"near", "far"}
    if "precise" in tags:
        return [Stat.DEX]
    if "thrown" in tags:
        return [Stat.STR, Stat.DEX]
    return [Stat.DEX] if ranged and ("ammo" in tags or not melee) else [Stat.STR]


def damage_of(scope: Scope) -> str:
    """The dice and bonuses that the PC would deal now, for the sheet."""
    weapon, applied = scope.wielded()[1], scope.modifiers(*ON_DAMAGE)
    dice = stepped(weapon.damage, sum(each.modifier.damage_step for each in applied))
    bonuses = [each.scope.fixed(each.modifier.damage) for each in applied]
    dice += "".join(b if b.startswith("-") else f"+{b}" for b in bonuses if b not in ("", "0"))
    adv = weapon.paired + sum(each.modifier.damage_adv for each in applied)
    return f"{dice} with {'ADV' if adv > 0 else 'DIS'}" if adv else dice


def deal(
    scope: Scope, targets: Sequence[int], weapon: Weapon | None = None, adv: int = 0, note: str = ""
) -> None:
    """Roll a PC's damage once, with their weapon unless given another, and deal it to each target.

    A target of 0 is nobody.
    """
    play = scope.play
    name, scope = scope.name if weapon else scope.wielded()[0], scope.within(0, "")
    scope.dealing = weapon
    weapon = scope.wielded()[1]
    scope.hit = Hit(id=0, target=targets[0], amount=0)
    applied = scope.modifiers(*ON_DAMAGE)
    extreme = _extreme([each.modifier.deal for each in applied])
    adv += weapon.paired + sum(each.modifier.damage_adv for each in applied)
    dice = stepped(weapon.damage or "0", sum(each.modifier.damage_step for each in applied))
    way = 0 if extreme else edge(adv, 0)
    die = _FIXED[extreme] if extreme else play.dice
    rolled, other = throw_with(way, dice, die)
    maximum = _is_maximum(rolled, dice)
    against = []
    for target in targets:
        if (hit := Hit(id=0, target=target, amount=0, maximum=maximum)) != scope.hit:
            scope.hit = hit  # Some modifiers count only for the maximum, or against some foes.
            applied = scope.modifiers(*ON_DAMAGE)
        against.append((hit, applied))
    bonuses: dict[tuple[str, str], tuple[Term, ...]] = {}
    hits: list[Hit] = []
    for hit, applied in against:
        terms = rolled
        for each in applied:
            key = each.name, each.modifier.damage
            if not (hits and key in bonuses):  # Later targets share the first one's dice.
                bonuses[key] = each.scope.terms(each.modifier.damage, die)
            terms += tuple(t._replace(name=each.name) for t in bonuses[key] if t.value)
        spend_boosts(play, applied, "damage")
        tags = {*weapon.tags, *(tag for each in applied for tag in each.modifier.tags)}
        piercing = "piercing" in tags or any(each.modifier.piercing for each in applied)
        amount = min(max(0, total(terms)), MAX_AMOUNT)
        event = Dealt(
            pc=play.ref(scope.pc),
            foe=play.ref(hit.target) if hit.target else None,
            weapon=name,
            terms=terms,
            total=amount,
            passed_over=other,
            edge=way,
            extreme=extreme,
            piercing=piercing,
            note=note,
        )
        play.tell(event)
        if hit.target:
            hurt(play, hit.target, amount, piercing=piercing, by=scope.pc)
        hits.append(hit.but(amount=amount, piercing=piercing))
    # The moment comes once, and is about a foe who fell if any did.
    npcs = play.campaign.npcs
    scope.hit = max(hits, key=lambda hit: hit.target in npcs and npcs[hit.target].defeated)
    reach(scope, "dealt")


def take_blow(
    play: Play, pc: int, roll: Roll | None, dice: str, piercing: bool, by: int = 0
) -> None:
    """Roll damage against a PC."""
    hit = Hit(id=0, target=pc, amount=0, by=by, piercing=piercing)
    scope = Scope(play, pc, roll=roll, hit=hit)
    extreme = _extreme([each.modifier.take for each in scope.modifiers("take")])
    scope.hit = hit.but(maximum=extreme == "max")
    # Some armor turns the maximum back into a roll.
    applied = scope.modifiers("take", "taken_adv")
    extreme = _extreme([each.modifier.take for each in applied])
    adv = sum(each.modifier.taken_adv for each in applied)
    on_foe = boosts_of(play, by) if by else {}
    adv += sum(boost.modifier.damage_adv for boost in on_foe.values())
    remove_boosts(play, [id for id, boost in on_foe.items() if boost.until == "damage"])
    terms: tuple[Term, ...]
    terms, _ = throw_with(edge(adv, 0), dice, _FIXED[extreme] if extreme else play.dice)
    maximum = extreme == "max" or (has_dice(dice) and _is_maximum(terms, dice))
    hurt(play, pc, total(terms), terms, piercing, by, roll, maximum)


def read_blow(typed: str) -> tuple[str, bool]:
    """Dice such as "d8+1 piercing", and whether they pierce."""
    rolls, note = read_typed(typed)
    words = set(fold(note).replace("#", "").split()) - {"damage", "dmg"}
    piercing = bool(words & {"piercing", "pierce", "ap"})
    if len(rolls) > 1:
        raise Refusal("Give one amount: a number, or dice such as d8+1.")
    return checked_dice(rolls[0]), piercing


class BlowChoice(Choice):
    """The foe's damage, where the bot does not know it."""

    rank: ClassVar = 3
    kept: ClassVar = 2  # The picks of two rolls can be open at once.
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    roll: Roll | None = None

    def take(self, play: Play, dice: str, piercing: bool = False) -> None:
        foe = Scope(play, self.pc, roll=self.roll).foe
        # So that nobody types a foe's dice twice.
        if foe and not foe.damage:
            play.change(
                foe.id, damage=dice, tags=(*foe.tags[:19], "piercing") if piercing else foe.tags
            )
        take_blow(play, self.pc, self.roll, dice, piercing, foe.id if foe else 0)

    def question(self, play: Play) -> Question:
        none = partial(play.tell, Picked(pc=play.ref(self.pc), label="no damage"))
        options = [
            *(Option(dice, dice, partial(self.take, play, dice)) for dice in _COMMON_DICE),
            Option(
                "other",
                "Other damage…",
                lambda: self.take(play, *read_blow(play.typed)),
                form="The foe's damage, such as d8+1 piercing",
            ),
            Option("none", "No damage", none),
        ]
        return Question(
            f"{play[self.pc].name}: take the foe's damage", options, "I take off your Armor."
        )


class Blows(Step):
    """The PC deals their damage, takes the foe's, or both."""

    blows: Annotated[Literal["both", "deal", "take"], AnyCase]

    def apply(self, scope: Scope) -> None:
        play, foe, roll = scope.play, scope.foe, scope.roll
        if self.blows != "take":
            target = roll.target if roll else 0
            is_other_pc = target != scope.pc and target in play.campaign.living
            deal(scope, [foe.id if foe else (target if is_other_pc else 0)])
        if self.blows != "deal" and not (roll and roll.blow_taken) and not scope.character.dead:
            if foe and foe.damage:
                take_blow(play, scope.pc, roll, foe.damage, "piercing" in foe.tags, foe.id)
            else:
                owe(play, BlowChoice(pc=scope.pc, roll=roll))


class Harm(Step):
    """Damage to anyone, which Armor lessens."""

    on_npcs: ClassVar = True

    harm: Amount

    def apply(self, scope: Scope) -> None:
        _harm(scope, self.harm, piercing=False)

    def price(self, scope: Scope) -> str:
        return f"{scope.fixed(self.harm)} damage"


class Pierce(Step):
    """Piercing damage to anyone."""

    on_npcs: ClassVar = True

    pierce: Amount

    def apply(self, scope: Scope) -> None:
        _harm(scope, self.pierce, piercing=True)

    def price(self, scope: Scope) -> str:
        return f"{scope.fixed(self.pierce)} piercing damage"


def _harm(scope: Scope, amount: str, piercing: bool) -> None:
    play, target, terms = scope.play, scope.target, scope.terms(amount)
    if target in play.campaign.characters:
        hurt(play, target, total(terms), terms, piercing, by=scope.pc)
        return
    foe = play.ref(target) if target else None
    dealt = max(0, total(terms))
    play.tell(
        Dealt(
            pc=play.ref(scope.pc),
            foe=foe,
            weapon=scope.name,
            terms=terms,
            total=dealt,
            piercing=piercing,
        )
    )
    if target:
        hurt(play, target, dealt, piercing=piercing, by=scope.pc)
