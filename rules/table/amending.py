"""After the dice: a roll may be amended, and then it is resolved."""

from typing import Annotated, ClassVar

from pydantic import Field

from rules.dice import Term, kept, total
from rules.engine.actions import Usable, reach, take_steps, usable_at
from rules.engine.choices import Choice, Option, Question, owe
from rules.engine.play import Play
from rules.engine.roll import Roll, band_of, lifted
from rules.engine.scope import Applying, Scope
from rules.engine.steps import Step
from rules.state.modifier import Modifier
from rules.state.words import Band, Clock
from rules.table.boosts import add_extra
from rules.table.events import Amended, Picked, Shared
from rules.table.gathering import for_roll, ignores_any
from rules.table.growth import gain_xp
from rules.table.picks import ask_band
from rules.table.tracks import TrackName, set_track


def applying(scope: Scope, *keys: str) -> list[Applying]:
    """Nothing touches a flat roll unless it names the move."""
    found = scope.modifiers(*keys)
    if found and scope.move and scope.move.flat:
        return [each for each in found if each.modifier.when.move]
    return found


def lift_band(lifting: list[Applying], band: Band) -> tuple[Band, tuple[str, ...]]:
    names = []
    for each in lifting:
        if band in each.modifier.lift and band != "hit":
            band = lifted(band)
            names.append(each.name)
    return band, tuple(names)


def add_up(scope: Scope) -> tuple[tuple[Term, ...], tuple[str, ...]]:
    """Work out the roll's total and band. Returns its terms, and what lifted the band."""
    roll = scope.roll
    assert roll
    terms = (kept(roll.faces, 2, best=roll.edge >= 0), *roll.bonuses)
    band, lifts = lift_band(applying(scope, "lift"), band_of(total(terms)))
    scope.roll = roll.but(total=total(terms), band=band)
    return terms, lifts


def outcome_text(scope: Scope) -> str:
    move, roll = scope.move, scope.roll
    if not (move and roll and roll.band and (result := move.result(roll.band))):
        return ""
    if roll.band == "miss" and move.xp:
        return f"{result.text} The GM makes a move."
    return f"{result.text} {move.twelve.text}" if move.twelve and roll.total >= 12 else result.text


def _amends(scope: Scope) -> list[Usable]:
    """None for the best band. Only the roller's own actions can amend a secret roll."""
    roll, move = scope.roll, scope.move
    if not roll or roll.band == ("miss" if move and move.inverted else "hit"):
        return []
    return [
        each for each in usable_at(scope, "dice") if each.scope.pc == scope.pc or not roll.secret
    ]


def offer_amends(scope: Scope) -> None:
    if scope.roll and _amends(scope):
        owe(scope.play, AmendChoice(pc=scope.pc, about=scope.name, roll=scope.roll))
    else:
        _resolve(scope)


class AmendChoice(Choice):
    """After the dice. XP and consequences wait for it, so that nothing has to be taken back."""

    owed: ClassVar = True
    rank: ClassVar = 1
    lapses: ClassVar[tuple[Clock, ...]] = ("roll", "scene")

    roll: Roll

    def _amended(self, changed: Scope) -> None:
        play = changed.play
        assert changed.roll and self.roll.band
        scope = for_roll(Scope(play, self.pc), changed.roll)
        terms, _ = add_up(scope)
        assert scope.roll and scope.roll.band
        event = Amended(
            pc=play.ref(self.pc),
            terms=terms,
            total=scope.roll.total,
            band=scope.roll.band,
            was=self.roll.band,
            inverted=bool(scope.move and scope.move.inverted),
            text=outcome_text(scope),
        )
        play.tell(event)
        offer_amends(scope)

    def question(self, play: Play) -> Question:
        scope = for_roll(Scope(play, self.pc), self.roll)

        def keep() -> None:
            play.tell(Picked(pc=play.ref(self.pc), label=f"to keep the {self.roll.total}"))
            _resolve(scope)

        options = [each.option(self.pc, self._amended) for each in _amends(scope)]
        options.append(Option("keep", f"Keep the {self.roll.total}", keep))
        return Question(f"{play[self.pc].name}: change the roll?", options)

    def lapse(self, play: Play) -> None:
        _resolve(for_roll(Scope(play, self.pc), self.roll))


def _resolve(scope: Scope) -> None:
    play, roll, move = scope.play, scope.roll, scope.move
    assert roll and roll.band
    for helper, shares in roll.helpers.items():
        if shares and roll.band != "hit" and helper in play.campaign.living:
            play.tell(Shared(pc=play.ref(helper)))
    if roll.band == "miss" and (move.xp if move else roll.stat):
        gain_xp(play, scope.pc)
    results = [move.twelve if roll.total >= 12 else None, move.result(roll.band)] if move else []
    for result in filter(None, results):
        take_steps(scope, result.steps)
        if result.pick:
            ask_band(scope, result.pick)
    reach(scope, "rolled")


class This(Step):
    """A modifier for the roll in hand, and for its damage."""

    this: Modifier

    def apply(self, scope: Scope) -> None:
        add_extra(scope, self.this)
        if scope.roll and scope.roll.faces and self.this.bonus:
            terms = [term._replace(name=scope.name) for term in scope.terms(self.this.bonus)]
            scope.roll = scope.roll.but(bonuses=(*scope.roll.bonuses, *terms))

    def useful(self, scope: Scope) -> bool:
        roll, only = scope.roll, self.this.given.keys()
        if roll and only == {"ignore"}:
            return ignores_any(scope, roll, self.this)
        return not (roll and roll.band and only == {"lift"} and roll.band not in self.this.lift)


def _worst_kept(roll: Roll) -> list[int]:
    """The places of the dice that count, the lowest first."""
    dropped = kept(roll.faces, 2, best=roll.edge >= 0).dropped
    return sorted(
        (n for n in range(len(roll.faces)) if n not in dropped), key=roll.faces.__getitem__
    )


def _with_face(roll: Roll, place: int, face: int) -> Roll:
    return roll.but(faces=(*roll.faces[:place], face, *roll.faces[place + 1 :]))


class Reroll(Step):
    """Throws the lowest die again, or both."""

    reroll: Annotated[int, Field(ge=1, le=2)]

    def apply(self, scope: Scope) -> None:
        for place in _worst_kept(scope.roll)[: self.reroll] if scope.roll else ():
            assert scope.roll
            scope.roll = _with_face(scope.roll, place, scope.play.dice(scope.roll.sides[place]))


class Swap(Step):
    """The lowest die and a track change places."""

    swap: TrackName

    def apply(self, scope: Scope) -> None:
        if (roll := scope.roll) and roll.faces and (found := scope.track(self.swap)):
            place = _worst_kept(roll)[0]
            scope.roll = _with_face(roll, place, min(max(scope.track_value(*found), 1), 20))
            set_track(scope, *found, roll.faces[place])

    def useful(self, scope: Scope) -> bool:
        roll = scope.roll
        return bool(
            roll and roll.faces and scope.value(self.swap) > roll.faces[_worst_kept(roll)[0]]
        )
