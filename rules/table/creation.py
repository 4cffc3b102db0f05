"""A new PC's starting move and gear, and the picks that make them their player's own."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import get_args

from rules.core import MAX_NAME, MAX_WORDS, Refusal
from rules.engine.choices import choices_of, withdraw
from rules.engine.content import CharacterClass, Entry, PickList
from rules.engine.play import Play, on
from rules.engine.scope import Scope
from rules.names import checked_words, digest, signed
from rules.state.character import DEFAULT_DAMAGE, Origin, Stage
from rules.state.words import Stat
from rules.table.death import require_alive
from rules.table.events import Edited, Joined, PcEvent
from rules.table.holdings import deals_damage, gain, lose
from rules.table.lists import ListChoice, pick_afresh
from rules.table.party import DEFAULT_HP, act_for
from rules.table.rolls import weapons_of
from rules.table.wealth import STARTING_TREASURE
from rules.table.wounds import set_max_hp

STARTING_ITEMS = 2
MAX_SPREADS = 24
MAX_LISTS = 5
ORIGINS: tuple[Origin, ...] = get_args(Origin)
_STALE = "That is no longer on offer. Open the form again from /sheet."


class ClassChanged(PcEvent):
    calling: str
    stats: dict[Stat, int]
    hp: int
    max_hp: int


def class_of(scope: Scope) -> CharacterClass | None:
    return scope.book.character_class(scope.character.calling)


def starting_move(scope: Scope) -> Entry | None:
    return scope.book.starting_move(scope.character.calling)


def gain_held(play: Play, pc: int, entry: Entry) -> int:
    """Gain an entry, and return its key on the sheet."""
    gain(play, pc, entry)
    return max((key for key, held in play[pc].held.items() if held.entry == entry.key), default=0)


# What a class offers, each by a key that a menu can carry


def spread_text(stats: Mapping[Stat, int]) -> str:
    return " · ".join(f"{stat} {signed(stats.get(stat, 0))}" for stat in Stat)


def spread_key(stats: Mapping[Stat, int]) -> str:
    return ",".join(str(stats.get(stat, 0)) for stat in Stat)


def spreads_of(known: CharacterClass) -> dict[str, dict[Stat, int]]:
    """The legal ways to place a class's numbers, its own example first."""
    example = {stat: known.stats.get(stat, 0) for stat in Stat}
    ranked = sorted(Stat, key=lambda stat: -example[stat])
    best = known.best or [(stat,) for stat in ranked[:2]]
    spreads = [example] + [
        {stat: example[ranked[order.index(stat)]] for stat in Stat}
        for order in permutations(Stat)
        if all(stat in allowed for stat, allowed in zip(order, best, strict=False))
    ]
    return dict(list({spread_key(each): each for each in spreads}.items())[:MAX_SPREADS])


def open_spreads(scope: Scope) -> dict[str, dict[Stat, int]]:
    """With the stats that they have, which may have been typed. None, once one has been raised."""
    pc, known = scope.character, class_of(scope)
    if not known or any(each.box in ("stat", "great stat") for each in pc.advancements.values()):
        return {}
    return {spread_key(pc.stats): pc.stats} | spreads_of(known)


def _sets(scope: Scope, sets: Sequence[Sequence[str]]) -> dict[str, list[Entry]]:
    found = [list(filter(None, map(scope.book.entry, names))) for names in sets]
    return {digest("|".join(e.key for e in entries)): entries for entries in found[:25] if entries}


def weapon_sets(scope: Scope) -> dict[str, list[Entry]]:
    return _sets(scope, known.weapons if (known := class_of(scope)) else ())


def item_sets(scope: Scope) -> dict[str, list[Entry]]:
    return _sets(scope, [[name] for name in known.items] if (known := class_of(scope)) else ())


def kit_picks(scope: Scope) -> tuple[list[str], list[str]]:
    """The weapon set and the items that the PC has of those on offer."""
    pc = scope.character
    left = [pc.held[key].entry for key in pc.kit if key in pc.held]
    sets = weapon_sets(scope)
    whole = [key for key, entries in sets.items() if all(e.key in left for e in entries)]
    for entry in sets[whole[0]] if whole else ():
        left.remove(entry.key)
    items = [key for key, [entry] in item_sets(scope).items() if entry.key in left]
    return whole[:1], items[:STARTING_ITEMS]


def move_lists(scope: Scope) -> dict[str, tuple[int, PickList]]:
    """The starting move's lists in which there is something to decide."""
    move = starting_move(scope)
    if not (move and (key := scope.holding(move.key))):
        return {}
    lists = [
        picks
        for picks in move.lists
        if not picks.options or 0 < scope.picks_allowed(key, picks) < len(picks.options)
    ]
    return {picks.name: (key, picks) for picks in lists[:MAX_LISTS]}


def stages_of(scope: Scope) -> tuple[Stage, ...]:
    stages: tuple[Stage, ...] = get_args(Stage)
    return tuple(stage for stage in stages if stage != "move" or move_lists(scope))


# Joining


@on(Joined)
def _join(play: Play, event: Joined) -> None:
    if class_of(scope := Scope(play, event.pc.id)):
        _outfit(scope)


def _outfit(scope: Scope) -> None:
    play, pc = scope.play, scope.pc
    play.change(pc, treasure=play[pc].treasure or STARTING_TREASURE)
    if move := starting_move(scope):
        gain(play, pc, move)
    sets = weapon_sets(scope).values()
    weapons = max(sets, key=lambda entries: any(e.weapon for e in entries), default=[])
    items = [entry for [entry] in item_sets(scope).values()]
    # Second copies, and armor that they lack the STR for, come last.
    items.sort(key=lambda e: e in weapons or 0 < e.strength > scope.stat(Stat.STR))
    _swap_kit(scope, [*weapons, *items[:STARTING_ITEMS]])
    # The forms ask for these.
    withdraw(play, *choices_of(play, pc, ListChoice))
    play.change(pc, unfinished=stages_of(scope))


def _swap_kit(scope: Scope, entries: Sequence[Entry]) -> None:
    """What they had already stays as it is, so that swapping gives back no uses."""
    play, was = scope.play, scope.character
    old = {key: was.held[key].entry for key in was.kit if key in was.held}
    kit = []
    for entry in entries:
        kit.append(next((k for k, e in old.items() if e == entry.key and k not in kit), 0))
    for key in old.keys() - kit:
        lose(play, was.id, key)
    kit = [key or gain_held(play, was.id, entry) for key, entry in zip(kit, entries, strict=True)]
    play.change(was.id, kit=tuple(kit))
    if was.weapon not in scope.character.held and was.damage == DEFAULT_DAMAGE:
        # A starting move that is a weapon comes before any of the gear.
        harmless = [k for k, _, e in scope.entries() if e.weapon and not deals_damage(e)]
        armed = [key for key in weapons_of(scope).values() if key and key not in harmless]
        armed.sort(key=lambda key: kit.index(key) if key in kit else -1)
        play.change(was.id, weapon=next(iter(armed), 0))


# The player's own picks


def finish(play: Play, pc: int, stage: Stage | None = None) -> None:
    """That stage is done, or else all are."""
    act_for(play, pc)
    left = tuple(each for each in play[pc].unfinished if stage not in (None, each))
    play.change(pc, unfinished=left, kit=play[pc].kit if left else ())


def require_unfinished(play: Play, pc: int) -> None:
    act_for(play, pc)
    if not play[pc].unfinished:
        raise Refusal(f"{play[pc].name} is finished. /pc edit changes stats, and /item gear.")


def pick_basics(
    play: Play, pc: int, spread: Sequence[str], weapon: Sequence[str], items: Sequence[str]
) -> None:
    require_unfinished(play, pc)
    scope, was = Scope(play, pc), play[pc].stats
    spreads, sets = open_spreads(scope), weapon_sets(scope) | item_sets(scope)
    if set(spread) - spreads.keys() or {*weapon, *items} - sets.keys():
        raise Refusal(_STALE)
    if spread and (stats := spreads[spread[0]]) != was:
        play.change(pc, stats=stats)
        changes = [(s, str(was.get(s, 0)), str(n)) for s, n in stats.items() if was.get(s, 0) != n]
        play.tell(Edited(pc=play.ref(pc), changes=tuple(changes)))
    _swap_kit(scope, [entry for key in (*weapon, *items) for entry in sets[key]])
    finish(play, pc, "basics")


def pick_lists(
    play: Play, pc: int, picked: Mapping[str, Sequence[str]], written: Mapping[str, str]
) -> None:
    """Each list is named by its name, and each option by its digest."""
    require_unfinished(play, pc)
    scope = Scope(play, pc)
    for field, (key, picks) in move_lists(scope).items():
        options = {digest(option): option for option in picks.options}
        keys = picked.get(field, ())
        if set(keys) - options.keys() or len(keys) > scope.picks_allowed(key, picks):
            raise Refusal(_STALE)
        words = checked_words(written.get(field, ""), MAX_WORDS)
        now = [words] if words else [options[each] for each in keys]
        if now and set(now) != set(scope.picks(key, picks)):
            pick_afresh(scope, key, picks, now)
    finish(play, pc, "move")


def describe(play: Play, pc: int, written: Mapping[str, str]) -> None:
    """Pronouns and Origins."""
    act_for(play, pc)
    was = play[pc]
    pronouns = checked_words(written.get("pronouns", ""), MAX_NAME)
    origins = {origin: checked_words(written.get(origin, ""), MAX_WORDS) for origin in ORIGINS}
    changes = [("Pronouns", was.pronouns, pronouns)]
    changes += [(each.title(), was.origins.get(each, ""), origins[each]) for each in ORIGINS]
    play.change(pc, pronouns=pronouns, origins={k: text for k, text in origins.items() if text})
    if changes := [change for change in changes if change[1] != change[2]]:
        play.tell(Edited(pc=play.ref(pc), changes=tuple(changes)))
    finish(play, pc, "identity")


# A class that came later


def is_blank(scope: Scope) -> bool:
    """They were made with a name alone, so a class can fill in the sheet and overwrite nothing."""
    pc = scope.character
    has_move = any(entry.kind == "starting move" for _, _, entry in scope.entries())
    return pc.level == 1 and not (any(pc.stats.values()) or has_move or pc.unfinished or pc.dead)


def start_as(play: Play, pc: int, class_digest: str) -> None:
    act_for(play, pc)
    scope, was = Scope(play, pc), play[pc]
    if not is_blank(scope):
        raise Refusal(f"{was.name}'s sheet is filled in by now. /pc edit changes their class.")
    if not (known := {digest(c.key): c for c in scope.book.classes.values()}.get(class_digest)):
        raise Refusal("That class is gone. /sheet has the others.")
    max_hp = known.hp if was.max_hp == DEFAULT_HP else was.max_hp
    stats = was.stats | known.stats
    become(play, pc, known, stats, max_hp)
    _outfit(scope)


def become(play: Play, pc: int, known: CharacterClass, stats: dict[Stat, int], max_hp: int) -> None:
    play.change(pc, calling=known.name, stats=stats)
    set_max_hp(play, pc, max_hp)
    hp = play[pc].hp
    play.tell(ClassChanged(pc=play.ref(pc), calling=known.name, stats=stats, hp=hp, max_hp=max_hp))


def missing_move(scope: Scope) -> Entry | None:
    move = starting_move(scope)
    return move if move and not (scope.holding(move.key) or scope.character.dead) else None


def former_moves(scope: Scope) -> list[int]:
    """The starting moves that the PC has by no Path, and that are not their class's."""
    own = starting_move(scope)
    return [
        key
        for key, held, entry in scope.entries()
        if entry.kind == "starting move" and not held.granted_by and entry is not own
    ]


def take_starting_move(play: Play, pc: int, move_digest: str) -> None:
    act_for(play, pc)
    require_alive(play, pc)
    scope = Scope(play, pc)
    if not (move := missing_move(scope)) or digest(move.key) != move_digest:
        raise Refusal(f"{play[pc].name} has that move, or another class, by now. See /sheet.")
    swap_starting_move(scope)


def swap_starting_move(scope: Scope) -> None:
    for key in former_moves(scope):
        lose(scope.play, scope.pc, key)
    if move := starting_move(scope):
        gain(scope.play, scope.pc, move)
