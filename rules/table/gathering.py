"""Before the dice: the ways in which a roll could be made, and what only the table can say."""

from itertools import product
from typing import NamedTuple

from rules.core import Refusal
from rules.dice import lowest
from rules.engine.actions import foes, is_open, obstacle_to, priced, usable_at
from rules.engine.content import Alternative, Casting, Move
from rules.engine.roll import Roll
from rules.engine.scope import Applying, Scope
from rules.names import signed
from rules.state.modifier import ON_A_ROLL, Modifier
from rules.state.words import CONDITION_OF, FIVE, Condition, Stat
from rules.table.blows import stats_for
from rules.table.levels import rules_for
from rules.table.penalties import ignored_by

MAX_MAG = 4


class Way(NamedTuple):
    """One way to make a roll."""

    label: str
    roll: Roll
    alternative: Alternative | None = None


def moves_of(scope: Scope) -> dict[str, tuple[int, Move]]:
    """By name, with the held entry that gives each. The PC's own come first."""
    own = {move.name: (key, move) for key, _, entry in scope.entries() for move in entry.moves}
    return own | {m.name: (0, m) for m in scope.book.basic_moves.values() if m.name not in own}


def for_roll(scope: Scope, roll: Roll) -> Scope:
    """The scope of the entry that gives the roll's move."""
    aimed = Scope(scope.play, scope.pc, roll=roll)
    if move := aimed.move:
        aimed.name = move.name
        if move.key not in aimed.book.basic_moves:
            aimed.held = next((key for key, _, e in aimed.entries() if move in e.moves), 0)
    return aimed


def casting_of(scope: Scope) -> Casting | None:
    held = scope.character.held.get(scope.roll.source) if scope.roll else None
    is_spell = held and scope.move and scope.move.stat == "casting"
    return scope.book.entry_of(held).casting if held and is_spell else None


def stat_value(scope: Scope, roll: Roll) -> int:
    """With a source of magic's questions, which count towards the stat itself."""
    casting = casting_of(scope)
    yeses = sum(question in roll.using for question in casting.questions) if casting else 0
    return scope.within(roll.source or scope.held, "").number(roll.stat, lowest) + yeses


def stat_name(scope: Scope, roll: Roll) -> str:
    """A stat that is only a number goes by its source's name."""
    source = scope.character.held.get(roll.source)
    return source.name if source and roll.stat.lstrip("-").isdecimal() else roll.stat


def mag_margin(scope: Scope, roll: Roll) -> int:
    """How far the spell's magnitude is below the casting stat. At 0 it has DIS."""
    eased = sum(each.modifier.mag for each in scope.modifiers("mag"))
    return stat_value(scope, roll) - ((roll.mag or 0) + eased)


def _can_cast(scope: Scope, casting: Casting) -> bool:
    return scope.holds(casting.when) and not obstacle_to(scope, casting.cost)


def open_moves(scope: Scope) -> list[Move]:
    """The moves that the scope's entry allows now: its own, and a spell if it is a source."""
    entry = scope.entry(scope.held)
    moves = [
        move
        for move in entry.moves
        if not move.command and scope.holds(move.when) and not obstacle_to(scope, move.cost)
    ]
    if entry.casting and _can_cast(scope, entry.casting):
        moves += [move for move in scope.book.basic_moves.values() if move.stat == "casting"]
    return moves


def _sources(scope: Scope, roll: Roll) -> list[Way]:
    """A way for each source of magic that could cast the spell."""
    found = [
        Way(
            entry.name,
            roll.but(source=key, stat=roll.stat or Stat.named(casting.stat) or casting.stat),
        )
        for key, _, entry in scope.entries()
        if (casting := entry.casting) and _can_cast(scope.within(key, ""), casting)
    ]
    if roll.stat:
        fitting = [
            way
            for way in found
            if (c := casting_of(for_roll(scope, way.roll))) and c.stat == roll.stat
        ]
        return fitting or [Way("", roll)]
    unusable = [e.name for _, _, e in scope.entries() if e.casting and not e.is_gear]
    if unusable and not found:
        raise Refusal(
            f"{scope.character.name} cannot cast with {unusable[0]} just now. "
            "/rule says when they can. If the GM allows the spell anyway, give its stat."
        )
    # A PC who was never given their starting move still casts as it would have them.
    start = scope.book.starting_move(scope.character.calling)
    if not found and start and start.casting and not scope.holding(start.key):
        return [Way("", roll.but(stat=start.casting.stat))]
    return found or [Way("", roll.but(stat=stat)) for stat in Stat]


def _stats(scope: Scope, roll: Roll, move: Move | None) -> list[Way]:
    if move and move.stat == "casting":
        return _sources(scope, roll)
    if roll.stat or not move or not move.takes_stat:
        return [Way("", roll)]
    stats: list[str] = [move.stat]
    if move.stat == "any":
        stats = list(Stat)
    elif move.stat == "weapon":
        # Of two that will do, the one with no Condition on it, or else the higher.
        levels = scope.character.levels
        stats = [max(stats_for(scope), key=lambda s: scope.stat(s) - (CONDITION_OF[s] in levels))]
    rolls = {stat: roll.but(stat=stat) for stat in stats}
    for each in scope.modifiers("stat"):
        if not each.modifier.ask:
            other = with_stat_of(roll, each)
            rolls.setdefault(other.stat, other)
    return [Way("", each) for each in rolls.values()]


def with_stat_of(roll: Roll, applying: Applying) -> Roll:
    stat = applying.modifier.stat
    return roll.but(stat=Stat.named(stat) or stat, source=roll.source or applying.scope.held)


def _labelled(scope: Scope, ways: list[Way]) -> list[Way]:
    if len(ways) == 1:
        return [ways[0]._replace(label="")]
    labelled, gives_dis = [], rules_for(scope.play.campaign.settings).gives_dis
    for way in ways:
        in_roll = for_roll(scope, way.roll)
        words = [way.label, stat_name(scope, way.roll), signed(stat_value(in_roll, way.roll))]
        if any(c in FIVE and not ignored_by(in_roll, c) for c in conditions_on(in_roll, way.roll)):
            words.append("(DIS)" if gives_dis else "(penalty)")
        labelled.append(way._replace(label=" ".join(dict.fromkeys(words)).strip()))
    return labelled


def _mags(scope: Scope, way: Way) -> list[Way]:
    """A way for each magnitude that they can cast, unless one was given."""
    if way.roll.mag is not None:
        return [way]
    found = []
    for mag in range(MAX_MAG + 1):
        roll = way.roll.but(mag=mag)
        in_roll = for_roll(scope, roll)
        casting, margin = casting_of(in_roll), mag_margin(in_roll, roll)
        if margin >= 0 and (not casting or _can_cast(in_roll.within(roll.source, ""), casting)):
            label = f"{way.label}, mag {mag}" if way.label else f"Mag {mag}"
            found.append(Way(label if margin else f"{label} (DIS)", roll))
    return found


def _targets(scope: Scope, roll: Roll, move: Move | None) -> list[int]:
    """The only foe, or the last one. Failing that, any of them."""
    if roll.target or not (move and move.deals_blows) or move.stat == "casting":
        return [roll.target]
    standing = foes(scope.play)
    return [scope.character.target] if scope.character.target in standing else standing or [0]


def ways_to_roll(scope: Scope, roll: Roll) -> list[Way]:
    move = scope.move
    ways = _labelled(scope, _stats(scope, roll, move))
    if not move:
        return ways
    if move.stat == "casting":
        ways = [each for way in ways for each in _mags(scope, way)]
        able = [way for way in ways if mag_margin(for_roll(scope, way.roll), way.roll) >= 0]
        ways = able or ways[:1]
    targets = _targets(scope, roll, move)
    alternatives: list[Alternative | None] = [way for way in move.ways if is_open(scope, way)]
    if move.ways and not alternatives:
        raise Refusal(f"{scope.character.name} has no way to make {move.name} just now.")
    found = []
    for way, target, alternative in product(ways, targets, alternatives or [None]):
        name = scope.play.creature(target).name if len(targets) > 1 else ""
        words = [priced(scope, alternative) if alternative else "", name, way.label]
        found.append(Way(", ".join(filter(None, words)), way.roll.but(target=target), alternative))
    return found


def yes_questions(scope: Scope, roll: Roll) -> list[str]:
    """Those that each add 1 to the roll."""
    added = [each.modifier.question for each in scope.modifiers("question")]
    return [*(scope.move.questions if scope.move else ()), *added]


def things_to_ask(scope: Scope, ways: list[Way]) -> dict[str, str]:
    """What could bear on the dice if the table says so, and where each comes from."""
    found: dict[str, str] = {}
    if scope.move and scope.move.flat:
        return found
    assert scope.roll
    rolls = {(way.roll.stat, way.roll.source): way.roll for way in ways}
    for roll in rolls.values() or [scope.roll]:
        in_roll = for_roll(scope, roll)
        # A bonus that was typed is taken for the answers to the move's questions.
        if not roll.bonus:
            found |= dict.fromkeys(yes_questions(in_roll, roll), "+1")
        if casting := casting_of(in_roll):
            found |= dict.fromkeys(casting.questions, "+1")
        for each in in_roll.modifiers(*ON_A_ROLL, "stat", asked=True):
            modifier = each.modifier
            only_ignores = modifier.given.keys() <= {"ignore", "ask", "when"}
            if modifier.ask and (not only_ignores or ignores_any(in_roll, roll, modifier)):
                found.setdefault(modifier.ask, each.name)
        for usable in usable_at(in_roll, "roll"):
            if usable.scope.pc == scope.pc:
                found.setdefault(usable.label, usable.action.text)
    return found


def conditions_on(scope: Scope, roll: Roll) -> list[Condition]:
    """The active Conditions that bear on a roll."""
    stat = Stat.named(roll.stat) if roll.stat else None
    conditions = (CONDITION_OF[stat], Condition.SIXTH) if stat else (Condition.SIXTH,)
    return [condition for condition in conditions if condition in scope.character.levels]


def ignores_any(scope: Scope, roll: Roll, modifier: Modifier) -> bool:
    """Whether the modifier would spare the roll one of those Conditions."""
    return any(modifier.ignore in ("all", condition) for condition in conditions_on(scope, roll))
