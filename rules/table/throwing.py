"""Paying for a roll, counting all that bears on it, and throwing its dice."""

from typing import ClassVar

from rules.core import Id, Refusal
from rules.dice import Term, edge, parse, total
from rules.engine.actions import obstacle_to, take_steps, usable_at
from rules.engine.choices import Choice, Question, choices_of, let_lapse, owe, withdraw
from rules.engine.content import Move
from rules.engine.play import Play
from rules.engine.roll import Extra, Roll, odds
from rules.engine.scope import Scope
from rules.state.modifier import ON_A_ROLL
from rules.state.words import BANDS, Clock
from rules.table.aid import AidChoice
from rules.table.amending import add_up, applying, lift_band, offer_amends, outcome_text
from rules.table.boosts import spend_boosts
from rules.table.conditions import ConditionChoice, OutburstChoice
from rules.table.death import require_able, set_fate
from rules.table.events import MoveMade, Rolled, Stopped
from rules.table.gathering import (
    Way,
    casting_of,
    conditions_on,
    for_roll,
    mag_margin,
    stat_name,
    stat_value,
    with_stat_of,
    yes_questions,
)
from rules.table.levels import rules_for
from rules.table.penalties import ignored_by
from rules.table.picks import PickChoice, open_helpless_picks, take_way


def beyond_casting_stat(scope: Scope) -> Refusal:
    return Refusal(
        f"That spell is beyond {scope.character.name}'s casting stat. "
        "Try a lesser one, or Perform a Ritual."
    )


def check_move(scope: Scope, roll: Roll, move: Move) -> None:
    character = scope.character
    if move.command:
        raise Refusal(f"{move.name} has no roll. Use {move.command}.")
    if move.flat and (roll.stat or roll.bonus or roll.adv or roll.dis):
        raise Refusal(f"{move.name} is a flat 2d6. Roll it with no stat, bonus, ADV or DIS.")
    if roll.stat and not move.takes_stat:
        raise Refusal(
            f"{move.name} takes no stat. Leave it out, and use bonus for what does count."
        )
    if move.helpless and character.fate != "helpless":
        raise Refusal(f"{move.name} is for a PC who is Helpless. /hp records damage.")
    if move.helpless and open_helpless_picks(scope.play, scope.pc):
        raise Refusal(f"{character.name} has rolled already, and must pick. /sheet has the picks.")
    if not scope.holds(move.when):
        raise Refusal(f"{move.name} does not apply just now. /rule says when it does.")
    if reason := obstacle_to(scope, move.cost):
        raise Refusal(f"{character.name} cannot make {move.name}: {reason}.")


def _pay(scope: Scope, way: Way) -> Roll:
    """Pay for the move and for all that the player uses on it."""
    move = scope.move
    for each in usable_at(scope, "roll") if way.roll.using else ():
        used = {each.label, each.action.name} & set(way.roll.using)
        if used and each.scope.pc == scope.pc and not each.obstacle:
            each.take_on_roll_of(scope)
    if casting := casting_of(scope):
        take_steps(scope.within(way.roll.source, scope.name), casting.cost, paying=True)
    if move:
        take_steps(scope, move.cost, paying=True)
    if way.alternative:
        take_way(scope, way.alternative)
    assert scope.roll
    return scope.roll


def _situational(count: int) -> list[str]:
    return [f"the situation ×{count}" if count > 1 else "the situation"] if count else []


def throw_roll(play: Play, pc: int, way: Way) -> None:
    scope = for_roll(Scope(play, pc), way.roll)
    move = scope.move
    if move:  # The sheet may have changed while a question was open.
        check_move(scope, way.roll if move.takes_stat else way.roll.but(stat=""), move)
    needs_to_be_up = not (move and move.helpless)
    if needs_to_be_up:
        require_able(play, pc)
    for choice in choices_of(play, pc, Choice):
        if "roll" in choice.lapses:
            let_lapse(play, choice)
    # A hit that waited for an answer has now landed.
    if needs_to_be_up and play[pc].fate == "helpless":
        return play.tell(Stopped(pc=play.ref(pc)))
    since = play.campaign.serial
    roll = _pay(scope, way)
    if move and not move.hit:
        play.tell(MoveMade(pc=play.ref(pc), move=move.name, text=move.text))
        return take_steps(scope, move.gain)
    # Another stat in place of the casting stat does not change what they can cast.
    margin = mag_margin(scope, roll) if move and move.stat == "casting" else None
    if margin is not None and margin < 0:
        raise beyond_casting_stat(scope)
    if play.campaign.serial != since and _owes_cost(play, pc, since):
        owe(play, UnpaidRollChoice(pc=pc, roll=roll, since=since, at_most_mag=margin == 0))
    else:
        _throw(scope, roll, at_most_mag=margin == 0)


def _owes_cost(play: Play, pc: int, since: int) -> bool:
    costs = (ConditionChoice, OutburstChoice, PickChoice)
    return any(
        choice.owed and choice.id > since and isinstance(choice, costs)
        for choice in choices_of(play, pc, Choice)
    )


class UnpaidRollChoice(Choice):
    """A roll that waits for its cost, since a Condition marked for it can hinder it.

    It has no answers and is never shown. It lapses once the cost is paid, or with the next roll or
    scene, and the dice are thrown then.
    """

    owed: ClassVar = True
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    roll: Roll
    since: Id
    """The choices with later ids are its cost."""
    at_most_mag: bool = False

    def waits(self, play: Play) -> bool:
        return _owes_cost(play, self.pc, self.since)

    def question(self, play: Play) -> Question:
        return Question("", [])

    def lapse(self, play: Play) -> None:
        _throw(for_roll(Scope(play, self.pc), self.roll), self.roll, self.at_most_mag)


def _throw(scope: Scope, roll: Roll, at_most_mag: bool) -> None:
    """Throw a roll that is paid for. `at_most_mag` is a spell at the limit of their stat."""
    play, pc, move = scope.play, scope.pc, scope.move
    for each in scope.modifiers("stat"):
        if each.modifier.ask:
            roll = with_stat_of(roll, each)
    if roll.target in play.campaign.npcs and roll.target != play[pc].target:
        play.change(pc, target=roll.target)
    if not (move and move.flat):
        roll = _take_aid(play, pc, roll)
    scope.roll = roll
    play.tell(_count_and_throw(scope, roll, move, at_most_mag))
    if move:
        take_steps(scope, move.gain)
    if play[pc].fate == "last act":
        set_fate(play, pc, "dying")
    offer_amends(scope)


def _take_aid(play: Play, pc: int, roll: Roll) -> Roll:
    """A helper who has picked no cost by now shares the consequences."""
    if not (helpers := play[pc].helpers):
        return roll
    play.change(pc, helpers={})
    withdraw(play, *(choice for choice in choices_of(play, None, AidChoice) if choice.other == pc))
    if play.readers and not play.actor.gm:
        play.readers += tuple(play[helper].player for helper, shares in helpers.items() if shares)
    return roll.but(helpers=helpers)


def _count_and_throw(scope: Scope, roll: Roll, move: Move | None, at_most_mag: bool) -> Rolled:
    """Count every source of ADV, DIS and bonus, spend what waited for this roll, and throw."""
    play, character = scope.play, scope.character
    rules, applied = rules_for(play.campaign.settings), applying(scope, *ON_A_ROLL, "stat")
    adv = [each.name for each in applied for _ in range(each.modifier.adv)]
    adv += [f"{play[helper].name}'s Aid" for helper in roll.helpers]
    dis = [each.name for each in applied for _ in range(each.modifier.dis)]
    stat = stat_name(scope, roll)
    bonuses = [Term(stat_value(scope, roll), stat)] if stat else []
    ignored = []
    for condition in [] if move and move.flat else conditions_on(scope, roll):
        trouble = rules.name(character, condition)
        if sparing := ignored_by(scope, condition):
            ignored.append(f"{trouble}, thanks to {sparing}")
        elif rules.gives_dis:
            dis.append(trouble)
        else:
            bonuses.append(Term(-character.levels[condition], trouble))
    if at_most_mag:
        dis.append(f"mag {roll.mag}, the most that they can cast")
    if roll.using and (yeses := sum(q in roll.using for q in yes_questions(scope, roll))):
        bonuses.append(Term(yeses, "yes" if yeses == 1 else "yeses"))
    for each in applied:
        if each.modifier.bonus:
            bonuses += [t._replace(name=each.name) for t in each.scope.terms(each.modifier.bonus)]
    if roll.bonus:
        bonuses.append(Term(roll.bonus, "bonus"))
    spent = spend_boosts(play, applied, "roll")

    net_edge = edge(len(adv) + roll.adv, len(dis) + roll.dis)
    pairs = {tuple(p.sides for p in parse(m.modifier.dice)): m for m in applied if m.modifier.dice}
    pair = max(pairs, key=sum, default=(6, 6))
    sides = pair + ((6,) if net_edge else ())
    notes = [f"{pairs[pair].name}: {pairs[pair].modifier.dice}"] if pairs else []
    scope.roll = roll.but(
        sides=sides,
        faces=tuple([play.dice(die) for die in sides]),
        edge=net_edge,
        bonuses=tuple(bonuses),
        # What was spent still counts if the roll is amended, and for its damage.
        extras=(*roll.extras, *(Extra(name=each.name, modifier=each.modifier) for each in spent)),
    )
    terms, lifts = add_up(scope)
    thrown = scope.roll
    assert thrown.band
    chances, lifting = dict.fromkeys(BANDS, 0.0), applying(scope, "lift")
    for band, chance in odds(sides, net_edge, total(bonuses)).items():
        chances[lift_band(lifting, band)[0]] += chance
    target = play.campaign.npcs.get(roll.target) or play.campaign.characters.get(roll.target)
    return Rolled(
        pc=play.ref(scope.pc),
        move=move.name if move else "",
        stat=stat,
        terms=terms,
        total=thrown.total,
        band=thrown.band,
        edge=net_edge,
        adv=(*adv, *_situational(roll.adv)),
        dis=(*dis, *_situational(roll.dis)),
        ignored=tuple(ignored),
        lifted=lifts,
        target=target.name if target else "",
        mag=roll.mag if move and move.stat == "casting" else None,
        note=roll.note,
        notes=(*notes, *(f"{m.name}: {m.modifier.note}" for m in scope.modifiers("note"))),
        odds=tuple(chances.values()),
        inverted=bool(move and move.inverted),
        text=outcome_text(scope),
    )
