"""The commands that add, remove and use what is on a sheet."""

from collections import Counter

from rules.core import Refusal
from rules.engine.actions import Usable, actions_at
from rules.engine.choices import owe
from rules.engine.content import Entry, Track
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.names import find, fold, listed
from rules.table.boosts import end_boosts
from rules.table.death import require_alive
from rules.table.events import LinkOffered
from rules.table.holdings import LinkChoice, gain, has, lose
from rules.table.tracks import set_track, track_name, tracks_of


def entries_by_name(scope: Scope) -> dict[str, Entry]:
    return {entry.name: entry for entry in scope.book.entries.values() if entry.kind != "tag"}


def add_effect(play: Play, name: str | None, effect: str, who: str | None) -> None:
    entries = entries_by_name(Scope(play, 0))
    entry = find(effect, entries, "effect", "The GM can add more with /effect upload.")
    pc = play.actor_pc(name if entry.is_shared else name or who)
    other = play.named(who) if entry.is_shared and who else pc
    for one, partner in ((pc, other), (other, pc)):
        if has(play, one, entry, partner):
            raise Refusal(
                f"{play[one].name} has {entry.name} already. /effect remove takes it away."
            )
    if not entry.is_shared:
        gain(play, pc, entry)
    elif other == pc:
        raise Refusal(f"{entry.name} links two PCs. Name the other one in the who option.")
    else:
        play.tell(
            LinkOffered(pc=play.ref(pc), other=play.ref(other), name=entry.name, text=entry.text)
        )
        owe(play, LinkChoice(pc=other, other=pc, about=entry.name, entry=entry.key))


def removable(scope: Scope) -> dict[str, int]:
    """The held entries by name. A boost is 0."""
    names = {boost.name: 0 for boost in scope.boosts().values() if not boost.secret}
    return names | {held.name: key for key, held in scope.character.held.items()}


def remove_effect(play: Play, name: str | None, effect: str) -> None:
    scope = Scope(play, pc := play.actor_pc(name))
    names = {each: (each, key) for each, key in removable(scope).items()}
    found, key = find(
        effect, names, f"effect of {play[pc].name}'s", "/sheet lists them.", exact=True
    )
    if key:
        lose(play, pc, key)
    else:
        end_boosts(play, lambda boost: boost.holder in (0, pc) and boost.name == found)


def tracks_by_name(scope: Scope) -> dict[str, tuple[int, Track]]:
    return {track_name(scope, key, track): (key, track) for key, track in tracks_of(scope)}


def correct_track(play: Play, name: str | None, track: str, value: int) -> None:
    scope = Scope(play, pc := play.actor_pc(name))
    key, found = find(
        track, tracks_by_name(scope), f"track of {play[pc].name}'s", "/sheet lists them."
    )
    _, most = scope.track_reading(key, found)
    if not found.min <= value <= most:
        raise Refusal(f"{found.name} runs from {found.min} to {most}. Give a value in that range.")
    set_track(scope, key, found, value)


def actions_of(scope: Scope) -> dict[str, Usable]:
    """What can be used at any time, by name. Of two copies of an item, the one with uses left."""
    own = [each for each in actions_at(scope, "any") if each.scope.pc == scope.pc]
    entries = Counter(name for name, _ in {(fold(each.action.name), each.entry) for each in own})
    found: dict[str, Usable] = {}
    for each in own:
        name = each.action.name
        name = f"{name} ({each.scope.name})" if entries[fold(name)] > 1 else name
        if name not in found or found[name].obstacle:
            found[name] = each
    return found


def use_effect(play: Play, name: str | None, action: str) -> None:
    scope = Scope(play, pc := play.actor_pc(name))
    actions = actions_of(scope)
    counts = Counter(each.entry for each in actions.values())
    by_entry = {each.scope.name: each for each in actions.values() if counts[each.entry] == 1}
    advice = f"They have {listed(list(actions)[:8])}." if actions else "Gain one with /effect add."
    _use(find(action, by_entry | actions, f"action of {play[pc].name}'s", advice))


def _use(usable: Usable) -> None:
    require_alive(usable.scope.play, usable.scope.pc)
    if reason := usable.obstacle:
        raise Refusal(f"{usable.scope.character.name} cannot use {usable.action.name}: {reason}.")
    usable.take()
