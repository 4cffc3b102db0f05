"""The steps that mark, lock and clear."""

from typing import Annotated, ClassVar

from rules.core import Name
from rules.engine.choices import Option, owe
from rules.engine.content import ANY_CONDITION
from rules.engine.scope import Scope
from rules.engine.steps import Step
from rules.names import fold
from rules.state.modifier import naming
from rules.state.words import Condition, OneOrMany
from rules.table.clearing import ClearChoice, UnlockChoice, ways_to_clear
from rules.table.conditions import (
    ConditionChoice,
    LockChoice,
    MarkChoice,
    Verb,
    at_limit,
    ways_to_mark,
    with_verb,
)
from rules.table.levels import CLEAR, LOCK, Shift, rules_for, shiftable
from rules.table.tracks import lack_of_room, move_track, moved_to

Conditions = OneOrMany[Annotated[Name, naming("condition")]]
ConditionsOrTracks = OneOrMany[Annotated[Name, naming("condition", "track")]]

CHOICE_FOR: dict[Verb, type[ConditionChoice]] = {
    kind.verb: kind for kind in (MarkChoice, LockChoice, ClearChoice, UnlockChoice)
}


class _Shifting(Step):
    """Each of its words is a Condition, a track, or "condition" for the player's pick."""

    verb: ClassVar[Verb]
    by: ClassVar[int] = 0
    """How far it moves a track."""

    def _split(self, scope: Scope) -> tuple[list[Condition | None], list[str]]:
        """Its Conditions, with None for each that the player picks, and its tracks."""
        conditions: list[Condition | None] = []
        tracks = []
        for word in getattr(self, self.verb):
            if self.by and scope.aimed().track(word):
                tracks.append(word)
            elif (named := Condition.named(word)) or fold(word) == ANY_CONDITION:
                conditions.append(named)
        return conditions, tracks

    def _shift(self, scope: Scope) -> Shift:
        rules = rules_for(scope.play.campaign.settings)
        return {"mark": rules.mark, "lock": LOCK, "clear": rules.clear, "unlock": rules.unlock}[
            self.verb
        ]

    def apply(self, scope: Scope) -> None:
        conditions, tracks = self._split(scope)
        for track in tracks:
            move_track(scope, track, self.by)
        for condition in conditions:
            # Among a party, those with nothing to clear are passed over in silence.
            if self.verb in ("mark", "lock") or self._helps(scope, condition):
                choice = CHOICE_FOR[self.verb](
                    pc=scope.target, about=scope.name, condition=condition
                )
                chained = isinstance(choice, MarkChoice) and scope.marked
                owe(scope.play, choice.but(chains=False) if chained else choice)

    def _helps(self, scope: Scope, condition: Condition | None) -> bool:
        able = shiftable(scope.aimed().character, self._shift(scope))
        return condition in able if condition and self.verb != "mark" else bool(able)

    def useful(self, scope: Scope) -> bool:
        conditions, tracks = self._split(scope)
        return any(moved_to(scope, track, self.by) for track in tracks) or any(
            self._helps(scope, condition) for condition in conditions
        )

    def obstacle(self, scope: Scope) -> str:
        conditions, tracks = self._split(scope)
        for track in tracks:
            if reason := lack_of_room(scope, track, self.by * tracks.count(track)):
                return reason
        pc = scope.aimed().character
        if conditions and at_limit(scope.play, pc.id):
            return "the outburst comes first"
        shift = self._shift(scope)
        for named in sorted(conditions, key=lambda condition: condition is None):
            able = shiftable(pc, shift)
            # A named mark always lands somewhere, so any room at all will pay for it.
            if not able or (self.verb != "mark" and named not in (None, *able)):
                return f"there is no Condition to {self.verb} for it"
            # What pays for one of these cannot pay for the next as well.
            paying = named if named and named in able else able[0]
            pc = pc.but(levels=pc.levels | {paying: shift[pc.levels.get(paying, CLEAR)]})
        return ""

    def price(self, scope: Scope) -> str:
        conditions, tracks = self._split(scope)
        rules = rules_for(scope.play.campaign.settings)
        picks = conditions.count(None)
        words = [rules.name(scope.character, c) for c in conditions if c] + tracks
        words += ["a Condition" if picks == 1 else f"{picks} Conditions"] if picks else []
        return f"{self.verb} {', '.join(words)}" if words else ""


class Mark(_Shifting):
    verb: ClassVar[Verb] = "mark"
    by: ClassVar = 1

    mark: ConditionsOrTracks

    def ways(self, scope: Scope) -> list[Option] | None:
        if list(map(fold, self.mark)) != [ANY_CONDITION]:
            return None
        choice = MarkChoice(pc=scope.pc, about=scope.name)
        return with_verb(ways_to_mark(scope.play, choice), "Mark")


class Clear(_Shifting):
    verb: ClassVar[Verb] = "clear"
    by: ClassVar = -1

    clear: ConditionsOrTracks

    def ways(self, scope: Scope) -> list[Option] | None:
        if list(map(fold, self.clear)) != [ANY_CONDITION] or at_limit(scope.play, scope.pc):
            return None
        return with_verb(ways_to_clear(scope.play, scope.pc), "Clear")


class Lock(_Shifting):
    verb: ClassVar[Verb] = "lock"

    lock: Conditions


class Unlock(_Shifting):
    verb: ClassVar[Verb] = "unlock"

    unlock: Conditions
