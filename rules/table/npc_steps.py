"""The steps that act only on NPCs."""

from typing import ClassVar

from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.table.foes import escalate
from rules.table.npc_harm import tell_state


class _NpcStep(Step):
    on_npcs: ClassVar = True

    def useful(self, scope: Scope) -> bool:
        return False  # This is asked only of PCs.


class Defeat(_NpcStep):
    """Unlike damage to the amount of its HP, it tells the players no number."""

    defeat: bool

    def apply(self, scope: Scope) -> None:
        play = scope.play
        if not (npc := play.campaign.npcs.get(scope.target)) or npc.defeated:
            return
        if npc.conditions and not npc.max_hp:
            play.change(npc.id, conditions=tuple(c.but(marked=True) for c in npc.conditions))
        else:
            play.change(npc.id, wounds=npc.wounds | {play.new_id(): npc.hp or 1})
        tell_state(play, npc)


class Calm(_NpcStep):
    """Clears the last of its marked Conditions."""

    calm: bool

    def apply(self, scope: Scope) -> None:
        npc = scope.play.campaign.npcs.get(scope.target)
        if npc and (marked := [n for n, each in enumerate(npc.conditions) if each.marked]):
            escalate(scope.play, npc.id, marked[-1], marked=False)
