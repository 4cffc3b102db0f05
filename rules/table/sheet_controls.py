"""What can be done with the things on a sheet, each under a key that a menu can carry."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rules.core import Refusal
from rules.engine.content import Move
from rules.engine.play import Play
from rules.engine.roll import Roll
from rules.engine.scope import Scope
from rules.names import digest
from rules.table.death import require_alive
from rules.table.effects import actions_of
from rules.table.events import PcEvent
from rules.table.gathering import open_moves
from rules.table.growth import resolve_struggle
from rules.table.items import wield
from rules.table.lists import ask_for_picks
from rules.table.party import act_for
from rules.table.rolls import begin, weapons_of


class Wielded(PcEvent):
    """Only older logs have it. `Armed` records this now."""

    name: str


class Deed(NamedTuple):
    key: str
    label: str
    hint: str
    do: Callable[[], object]
    held: int
    """The entry that it comes from."""
    in_scene: bool = False
    """It is part of play, and not of keeping the sheet."""


def _roll(scope: Scope, move: Move, held: int = 0) -> Deed:
    own = move.key not in scope.book.basic_moves
    label = f"Roll {move.name}" if own and move.hit else move.name
    hint = move.hint or (move.text if own else "")
    do = partial(begin, scope.play, scope.pc, Roll(move=move.key))
    return Deed(f"roll {digest(move.key)}", label, hint, do, held, True)


def deeds_of(scope: Scope, only: str = "") -> list[Deed]:
    """What could be done now, or `only` that with one key. Two entries may give the same deed."""
    play, pc = scope.play, scope.pc
    if scope.character.dead:
        return []
    in_a_fight = scope.book.basic_moves.values() if play.campaign.scene.fight else ()
    deeds = [_roll(scope, move) for move in in_a_fight if move.stat == "weapon"]
    for key, _, entry in scope.entries():
        if entry.moves or entry.casting:
            deeds += [_roll(scope, move, key) for move in open_moves(scope.within(key, entry.name))]
    deeds += [
        Deed(each.key, each.label, each.action.text, each.take, each.scope.held, True)
        for each in actions_of(scope).values()
        if only in ("", each.key) and not each.obstacle
    ]
    deeds += [
        Deed(f"wield {key}", f"Wield {name}", "", partial(wield, scope.within(key, name)), key)
        for name, key in weapons_of(scope).items()
        if key not in (0, scope.character.weapon)
    ]
    for key, _, entry in scope.entries():
        for picks in entry.lists:
            if scope.picks_allowed(key, picks):
                now, do = scope.picks(key, picks), partial(ask_for_picks, scope, key, picks)
                label = f"{'Change' if now else 'Choose'} {picks.name}"
                deeds.append(
                    Deed(f"pick {key} {digest(picks.key)}", label, ", ".join(now), do, key)
                )
        if entry.kind == "struggle":
            label, hint = f"Resolve {entry.name}", "You lose it, and level up for no XP"
            do = partial(resolve_struggle, play, pc, key)
            deeds.append(Deed(f"resolve {key}", label, hint, do, key))
    return [deed for deed in deeds if only in ("", deed.key)]


def do_deed(play: Play, pc: int, key: str) -> None:
    act_for(play, pc)
    require_alive(play, pc)
    if not (deeds := deeds_of(Scope(play, pc), only=key)):
        raise Refusal("That is spent, gone, or does not apply just now. /sheet shows what does.")
    deeds[0].do()
