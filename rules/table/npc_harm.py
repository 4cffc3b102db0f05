"""Damage to NPCs. Its numbers are the GM's secret, so players are told only what they could see."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from rules.core import Refusal
from rules.dice import Term, throw, total
from rules.engine.choices import Choice, Question, owe, withdraw
from rules.engine.play import Play
from rules.engine.roll import Hit
from rules.state.campaign import Campaign
from rules.state.creature import MAX_AMOUNT
from rules.state.npc import Npc
from rules.state.words import Clock
from rules.table.boosts import boosts_of, remove_boosts
from rules.table.events import Damaged, NpcChanged
from rules.table.wounds import after_armor, wound


def hurt_npc(play: Play, npc: Npc, hit: Hit, terms: Sequence[Term]) -> None:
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
        owe(play, ArmorChoice(stopped=hit.but(amount=stopped)))


def wound_npc(play: Play, hit: Hit, event: Damaged | None = None) -> None:
    was = play.campaign.npcs[hit.target]
    # A hit on a defeated NPC is kept too, so that it stands if an earlier one is undone.
    hp = wound(play, hit if len(was.wounds) < MAX_AMOUNT else hit.but(amount=0))
    event = event or Damaged(target=play.ref(was.id), rolled=hit.amount)
    play.tell(event.but(amount=hit.amount, hp=hp, secret=True))
    tell_state(play, was, "" if hit.by else "hurt")


class ArmorChoice(Choice):
    """The GM may rule that Armor such as "2 vs. arrows" did not count against a hit.

    A question on the reply would give that Armor away, so only the GM's panel offers it.
    """

    kept: ClassVar = 25
    lapses: ClassVar[tuple[Clock, ...]] = ("scene",)

    stopped: Hit
    """The damage that the Armor kept from the NPC."""

    def question(self, play: Play) -> Question:
        return Question("", [])


def stopped_hits(campaign: Campaign) -> dict[int, Hit]:
    """What conditional Armor has kept from the NPCs that still fight, by the id of its choice."""
    fighting = {npc.id for npc in campaign.npcs.values() if npc.in_play and not npc.defeated}
    return {
        choice.id: choice.stopped
        for choice in campaign.choices.values()
        if isinstance(choice, ArmorChoice) and choice.stopped.target in fighting
    }


def ignore_armor(play: Play, choices: Sequence[int]) -> None:
    hits = stopped_hits(play.campaign)
    if not hits.keys() >= set(choices):
        raise Refusal("That hit is settled, or its foe is out of the fight. Press Refresh.")
    for id in choices:
        withdraw(play, play.campaign.choices[id])
        wound_npc(play, hits[id].but(id=play.new_id(), by=0))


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
