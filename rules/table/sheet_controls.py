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


class SheetOption(NamedTuple):
    key: str
    label: str
    hint: str
    do: Callable[[], object]
    held: int
    """The entry that it comes from."""
    in_scene: bool = False
    """It is part of play, and not of keeping the sheet."""


def _roll(scope: Scope, move: Move, held: int = 0) -> SheetOption:
    own = move.key not in scope.book.basic_moves
    label = f"Roll {move.name}" if own and move.hit else move.name
    hint = move.hint or (move.text if own else "")
    do = partial(begin, scope.play, scope.pc, Roll(move=move.key))
    return SheetOption(f"roll {digest(move.key)}", label, hint, do, held, True)


def sheet_options(scope: Scope, only: str = "") -> list[SheetOption]:
    """What could be done now. With `only`, those with that key, which two entries may share."""
    play, pc = scope.play, scope.pc
    if scope.character.dead:
        return []
    in_a_fight = scope.book.basic_moves.values() if play.campaign.scene.fight else ()
    options = [_roll(scope, move) for move in in_a_fight if move.stat == "weapon"]
    for key, _, entry in scope.entries():
        if entry.moves or entry.casting:
            options += [
                _roll(scope, move, key) for move in open_moves(scope.within(key, entry.name))
            ]
    options += [
        SheetOption(each.key, each.label, each.action.text, each.take, each.scope.held, True)
        for each in actions_of(scope).values()
        if only in ("", each.key) and not each.obstacle
    ]
    options += [
        SheetOption(
            f"wield {key}", f"Wield {name}", "", partial(wield, scope.within(key, name)), key
        )
        for name, key in weapons_of(scope).items()
        if key not in (0, scope.character.weapon)
    ]
    for key, _, entry in scope.entries():
        for picks in entry.lists:
            if scope.picks_allowed(key, picks):
                now, do = scope.picks(key, picks), partial(ask_for_picks, scope, key, picks)
                label = f"{'Change' if now else 'Choose'} {picks.name}"
                options.append(
                    SheetOption(f"pick {key} {digest(picks.key)}", label, ", ".join(now), do, key)
                )
        if entry.kind == "struggle":
            label, hint = f"Resolve {entry.name}", "You lose it, and level up for no XP"
            do = partial(resolve_struggle, play, pc, key)
            options.append(SheetOption(f"resolve {key}", label, hint, do, key))
    return [option for option in options if only in ("", option.key)]


def take_option(play: Play, pc: int, key: str) -> None:
    act_for(play, pc)
    require_alive(play, pc)
    if not (options := sheet_options(Scope(play, pc), only=key)):
        raise Refusal("That is spent, gone, or does not apply just now. /sheet shows what does.")
    options[0].do()
