"""Gaining and losing entries of the book. Nothing here knows any entry by name."""

from functools import partial
from typing import ClassVar

from rules.core import Refusal
from rules.engine.actions import reach
from rules.engine.choices import Choice, Option, Question, choices_of, withdraw
from rules.engine.content import Entry, EntryName
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.state.character import DEFAULT_DAMAGE, MAX_HELD, Held, Key
from rules.state.words import OneOrMany
from rules.table.conditions import pass_offers
from rules.table.events import Gained, Lost, Picked
from rules.table.lists import ListChoice, ask_for_picks
from rules.table.tracks import reset_track


def has(play: Play, pc: int, entry: Entry, partner: int = 0) -> bool:
    """Gear can be had twice, and a Bond once with each partner."""
    return (entry.is_shared or not entry.is_gear) and any(
        held.entry == entry.key and (entry.kind != "bond move" or held.partner == partner)
        for held in play[pc].held.values()
    )


def deals_damage(entry: Entry) -> bool:
    """A weapon that deals none is never taken in hand unasked."""
    return entry.weapon is not None and entry.weapon.damage not in ("", "0")


def hold(play: Play, pc: int, held: Held) -> int:
    """Put it on the sheet, with no event and no triggers. Returns its key there."""
    character, key = play[pc], play.new_id()
    if len(character.held) >= MAX_HELD:
        raise Refusal(
            f"{character.name} has {MAX_HELD} things, the most allowed. Remove one first."
        )
    play.change(pc, held=character.held | {key: held})
    armed = character.weapon or character.damage != DEFAULT_DAMAGE
    if not armed and deals_damage(Scope(play, pc).entry(key)):
        play.change(pc, weapon=key)
    return key


def gain(
    play: Play,
    pc: int,
    entry: Entry,
    partner: int = 0,
    granted_by: int = 0,
    line: str | None = None,
) -> None:
    if has(play, pc, entry, partner):
        return
    held = Held(entry=entry.key, name=entry.name, partner=partner, granted_by=granted_by, line=line)
    key = hold(play, pc, held)
    scope = Scope(play, pc, key, entry.name)
    for track in entry.track_keyed.values():
        reset_track(scope, key, track)
    follows_scene = any(m.when.time or m.when.outdoors is not None for m in entry.modifiers)
    event = Gained(
        pc=play.ref(pc),
        name=entry.name,
        text=entry.text,
        tracks=tuple(
            (track.name, *scope.track_reading(key, track)) for track in entry.track_keyed.values()
        ),
        scene=play.campaign.scene if follows_scene else None,
    )
    play.tell(event)
    follow_gain(play, pc, key)


def follow_gain(play: Play, pc: int, key: int) -> None:
    """What an entry brings to a sheet: those that it grants, its picks and its triggers."""
    scope, held = Scope(play, pc), play[pc].held[key]
    entry = scope.entry(key)
    for granted in filter(None, map(scope.book.entry, entry.grants)):
        gain(play, pc, granted, granted_by=key)
    for picks in entry.lists:
        if not (picks.start or picks.key in held.picks):
            ask_for_picks(scope, key, picks)
    reach(scope, "gained", only=key)


def lose(play: Play, pc: int, key: int) -> None:
    """What came with it goes too, and so does the partner's half of it."""
    if key not in play[pc].held or (pc, key) in play.running:
        return
    held = play[pc].held[key]
    play.running.append((pc, key))
    reach(Scope(play, pc), "lost", only=key)
    play.running.pop()
    release(play, pc, key)
    play.tell(Lost(pc=play.ref(pc), name=held.name))
    for other, each in play[pc].held.items():
        if each.granted_by == key:
            lose(play, pc, other)
    if held.partner:
        withdraw(play, *(offer for offer in pass_offers(play, held.partner) if offer.pc == pc))
        for other, each in play[held.partner].held.items():
            if (each.entry, each.partner) == (held.entry, pc):
                lose(play, held.partner, other)


def release(play: Play, pc: int, key: int) -> None:
    """Take it off the sheet, with no event and no triggers."""
    play.change(pc, held={k: held for k, held in play[pc].held.items() if k != key})
    withdraw(play, *(choice for choice in choices_of(play, pc, ListChoice) if choice.held == key))
    if play[pc].weapon == key:
        weapons = [k for k, _, entry in Scope(play, pc).entries() if deals_damage(entry)]
        play.change(pc, weapon=weapons[0] if weapons else 0)


def link(play: Play, pc: int, other: int, entry: Entry) -> None:
    gain(play, pc, entry, other)
    gain(play, other, entry, pc)


class LinkChoice(Choice):
    """The other PC offers to share an entry."""

    awaited: ClassVar = True
    kept: ClassVar = 3

    entry: Key

    def question(self, play: Play) -> Question:
        entry = Scope(play, self.pc).book.entries.get(self.entry)
        if (
            not entry
            or has(play, self.pc, entry, self.other)
            or has(play, self.other, entry, self.pc)
        ):
            return Question("", [])
        decline = partial(
            play.tell, Picked(pc=play.ref(self.pc), label=f"not to share {entry.name}")
        )
        return Question(
            f"{play[self.pc].name}: share {entry.name} with {play[self.other].name}?",
            [
                Option("yes", "Accept", partial(link, play, self.other, self.pc, entry)),
                Option("no", "Decline", decline),
            ],
        )


class Grant(Step):
    grant: OneOrMany[EntryName]

    def apply(self, scope: Scope) -> None:
        for entry in filter(None, map(scope.book.entry, self.grant)):
            gain(scope.play, scope.target, entry)


class Lose(Step):
    lose: OneOrMany[EntryName]

    def apply(self, scope: Scope) -> None:
        own = scope.character.held.get(scope.held) if scope.target == scope.pc else None
        for name in self.lose:
            entry = scope.book.entry(name)
            is_own = own and entry and own.entry == entry.key
            lose(scope.play, scope.target, scope.held if is_own else scope.aimed().holding(name))

    def price(self, scope: Scope) -> str:
        return f"lose {', '.join(self.lose)}"
