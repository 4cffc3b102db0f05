"""NPCs in play: naming them, bringing them in, and their Conditions."""

from collections.abc import Iterable
from itertools import count

from rules.core import Frozen, Name, Refusal
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.names import find, fold
from rules.state.creature import Count, Damage, Tag
from rules.state.npc import MAX_NPCS, Npc
from rules.state.words import OneOrMany
from rules.table.boosts import boosts_of, remove_boosts
from rules.table.events import Escalated, EscalationDue, NpcChanged, NpcsMoved
from rules.table.npc_harm import tell_state


def creatures_known(play: Play) -> dict[str, int]:
    """The NPCs and PCs that the actor may know of, by name."""
    known = [npc for npc in play.campaign.npcs.values() if npc.in_play or play.actor.gm]
    known.sort(key=lambda npc: (not npc.in_play, npc.defeated))
    return {npc.name: npc.id for npc in known} | {
        name: pc.id for name, pc in play.campaign.party.items()
    }


def creature_named(play: Play, name: str) -> int:
    return find(name, creatures_known(play), "PC or NPC in play", "/party lists them.")


def target_named(play: Play, name: str) -> int:
    """An NPC that the GM aims a roll at is in play from then on."""
    if (id := creature_named(play, name)) in play.campaign.npcs:
        if play.campaign.npcs[id].defeated and play.campaign.npcs[id].in_play:
            raise Refusal(f"{play.campaign.npcs[id].name} is defeated. Pick another target.")
        set_in_play(play, [id], True)
    return id


def set_in_play(play: Play, ids: Iterable[int], in_play: bool) -> None:
    moved = [id for id in ids if play.campaign.npcs[id].in_play != in_play]
    for id in moved:
        play.change(id, in_play=in_play)
    if moved:
        play.tell(NpcsMoved(npcs=tuple(map(play.ref, moved)), in_play=in_play))


def escalate(play: Play, npc: int, place: int, marked: bool = True) -> None:
    """Mark one of its Conditions, by its place among them, or take that back."""
    was = play.campaign.npcs[npc]
    condition = was.conditions[place]
    if condition.marked == marked:
        state = "marked" if marked else "clear"
        raise Refusal(f"{was.name}'s {condition.name} is {state} already. Pick another.")
    conditions = (
        *was.conditions[:place],
        condition.but(marked=marked),
        *was.conditions[place + 1 :],
    )
    play.change(npc, conditions=conditions)
    ref = play.ref(npc)
    play.tell(Escalated(npc=ref, condition=condition.name, marked=marked, secret=not was.in_play))
    if marked and condition.escalation:
        play.tell(EscalationDue(npc=ref, escalation=condition.escalation, secret=True))
    tell_state(play, was)


def remove_npc(play: Play, npc: int) -> None:
    was: Npc = play.campaign.npcs[npc]
    play.tell(NpcChanged(npc=play.ref(npc), state="removed", secret=not was.in_play))
    remove_boosts(play, boosts_of(play, npc))
    play.update(npcs={id: each for id, each in play.campaign.npcs.items() if id != npc})


class Summoned(Frozen):
    name: Name
    hp: Count = 0
    armor: Count = 0
    damage: Damage = ""
    tags: OneOrMany[Tag] = ()


class Summon(Step):
    """A friendly NPC comes into play."""

    summon: Summoned

    def apply(self, scope: Scope) -> None:
        play, what = scope.play, self.summon
        if len(play.campaign.npcs) >= MAX_NPCS:
            raise Refusal("The campaign has no room for another NPC. Ask the GM to remove one.")
        # It is named after its summoner, so that its number gives away none of the GM's NPCs.
        owner = f"{scope.character.name[:24]}'s {what.name[:28]}"
        taken = {fold(npc.name) for npc in play.campaign.npcs.values()}
        names = (owner if n == 1 else f"{owner} {n}" for n in count(1))
        name = next(name for name in names if fold(name) not in taken)
        stats = what.model_dump(include={"armor", "damage", "tags"})
        play.put(Npc(id=play.new_id(), name=name, max_hp=what.hp, friendly=True, **stats))
        set_in_play(play, [play.campaign.serial], True)
