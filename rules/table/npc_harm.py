"""Damage to NPCs. Its numbers are the GM's secret, so players are told only what they could see."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from rules.core import Many
from rules.dice import Term, throw, total
from rules.engine.choices import Choice, Option, Question, choices_of, owe, withdraw
from rules.engine.play import Play
from rules.engine.roll import Hit
from rules.state.creature import MAX_AMOUNT
from rules.state.npc import Npc
from rules.state.words import Clock
from rules.table.boosts import boosts_of, remove_boosts
from rules.table.events import Damaged, NpcChanged
from rules.table.wounds import after_armor, wound


def hurt_npc(play: Play, npc: Npc, hit: Hit, terms: Sequence[Term]) -> int:
    boosts = boosts_of(play, npc.id)

    def worth(amount: str) -> int:
        """Its names were worked out when the boost was given, so it needs no sheet."""
        return total(throw(amount or "0", play.dice))

    added = sum(worth(boost.modifier.armor) for boost in boosts.values())
    taken = sum(worth(boost.modifier.taken) for boost in boosts.values())

    def through(armor: int) -> int:
        return min(MAX_AMOUNT, max(0, after_armor(hit.amount, armor, hit.piercing) + taken))

    armor = max(0, npc.armor + added)
    amount = through(armor)
    remove_boosts(play, [id for id, boost in boosts.items() if boost.until == "hit"])
    event = Damaged(
        target=play.ref(npc.id),
        terms=tuple(terms),
        rolled=hit.amount,
        armor=armor,
        piercing=hit.piercing,
    )
    wound_npc(play, hit.but(amount=amount), event)
    stopped = through(max(0, added)) - amount
    # The GM's own damage has its own way round Armor, which is `piercing`.
    if stopped and npc.armor_is_conditional and (hit.by or not play.actor.gm):
        _ask_if_armor_counts(play, hit.but(amount=stopped))
    return amount


def wound_npc(play: Play, hit: Hit, event: Damaged | None = None) -> None:
    was = play.campaign.npcs[hit.target]
    # A hit on a defeated NPC is kept too, so that it stands if an earlier one is undone.
    hp = wound(play, hit if len(was.wounds) < MAX_AMOUNT else hit.but(amount=0))
    event = event or Damaged(target=play.ref(was.id), rolled=hit.amount)
    play.tell(event.but(amount=hit.amount, hp=hp, secret=True))
    tell_state(play, was, "" if hit.by else "hurt")


def _ask_if_armor_counts(play: Play, stopped: Hit) -> None:
    """One attack on several foes is one question."""
    same_attack = [choice for choice in choices_of(play, 0, ArmorChoice) if not choice.seen]
    withdraw(play, *same_attack)
    owe(play, ArmorChoice(stopped=(*(hit for c in same_attack for hit in c.stopped), stopped)))


class ArmorChoice(Choice):
    """The GM may rule that Armor such as "2 vs. arrows" did not count against a hit."""

    kept: ClassVar = 10
    lapses: ClassVar[tuple[Clock, ...]] = ("scene",)

    stopped: Many[Hit]
    """The damage that the Armor kept from each NPC."""

    def question(self, play: Play) -> Question:
        npcs = play.campaign.npcs
        hits = [
            h for h in self.stopped if (n := npcs.get(h.target)) and n.in_play and not n.defeated
        ]

        def let_through() -> None:
            for hit in hits:
                wound_npc(play, hit.but(id=play.new_id(), by=0))

        # Players read this, so it does not mention Armor.
        option = Option("no", "GM: it does not apply", let_through)
        heading = "GM: does your note on the foe apply to that hit?"
        return Question(heading, [option] if hits else [], "It counts unless you say not.")


def tell_state(play: Play, was: Npc, otherwise: Literal["hurt", "healed", ""] = "") -> None:
    """Tell players what they can see of a change to an NPC."""
    now = play.campaign.npcs[was.id]
    if now.in_play:
        if now.defeated and not was.defeated:
            play.tell(NpcChanged(npc=play.ref(was.id), state="defeated"))
        elif now.bloodied and not was.bloodied:
            play.tell(NpcChanged(npc=play.ref(was.id), state="bloodied"))
        elif otherwise:
            play.tell(NpcChanged(npc=play.ref(was.id), state=otherwise))
