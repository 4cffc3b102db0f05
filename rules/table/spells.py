"""The damage or healing that a spell of each magnitude can do."""

from functools import partial
from typing import ClassVar

from rules.dice import throw, total
from rules.engine.actions import foes
from rules.engine.choices import Checklist, ChecklistItem, Choice, Option, Question, owe
from rules.engine.play import Play
from rules.engine.roll import Roll
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.state.creature import Weapon
from rules.state.words import Clock
from rules.table.blows import deal
from rules.table.harm import heal

DICE_BY_MAG = ("d4", "d8", "d12", "d12+d6", "d12+d10")
MAX_HEALING_MAG = 3


class SpellChoice(Choice):
    kept: ClassVar = 2  # The picks of two rolls can be open at once.
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    roll: Roll

    def question(self, play: Play) -> Question:
        mag, campaign = self.roll.mag or 0, play.campaign
        damage = DICE_BY_MAG[min(mag, len(DICE_BY_MAG) - 1)]
        healing = DICE_BY_MAG[min(mag, MAX_HEALING_MAG)]
        spell = Weapon(damage=damage, tags=("piercing",) if mag else ())
        scope = Scope(play, self.pc, name="the spell", roll=self.roll)

        def mend(target: int) -> None:
            terms = throw(healing, play.dice)
            heal(play, target, total(terms), terms)

        def harm_all(keys: list[str]) -> None:
            deal(scope, list(map(int, keys)), spell)

        npcs = [npc for npc in campaign.npcs.values() if npc.in_play]
        harmed = foes(play)
        healed = [pc for pc in campaign.living if play[pc].wounds]
        healed += [npc.id for npc in npcs if npc.friendly]
        if self.roll.target in [*campaign.living, *(npc.id for npc in npcs)]:
            harmed = healed = [self.roll.target]
        options, checklist = [], None
        if len(harmed) > 1:
            items = [ChecklistItem(str(id), play.creature(id).name) for id in harmed[-25:]]
            checklist = Checklist(f"{damage} damage to one foe or several", items, harm_all, 1)
        elif harmed:
            [id] = harmed
            label = f"{damage} damage to {play.creature(id).name}"
            options = [Option(f"harm {id}", label, partial(deal, scope, harmed, spell))]
        else:
            options = [Option("harm", f"Roll {damage} damage", partial(deal, scope, [0], spell))]
        options += [
            Option(f"heal {id}", f"{healing} HP for {play.creature(id).name}", partial(mend, id))
            for id in healed
        ]
        heading = f"{play[self.pc].name}: does the spell harm or heal?"
        return Question(heading, options, "If it does neither, just play on.", checklist)


class Spell(Step):
    """Offers the damage or healing of the roll's magnitude."""

    spell: bool

    def apply(self, scope: Scope) -> None:
        if scope.roll:
            owe(scope.play, SpellChoice(pc=scope.pc, roll=scope.roll))
