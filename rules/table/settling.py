"""After each move: the choices that follow from the sheet, and those with only one answer."""

from rules.engine.choices import Choice, choices_of, let_lapse, owe, withdraw
from rules.engine.play import Play
from rules.engine.prompts import answer
from rules.engine.scope import Scope
from rules.state.campaign import Campaign
from rules.state.words import Condition
from rules.table.conditions import FloorChoice, OutburstChoice, check_limit, floor, set_level
from rules.table.growth import XP_PER_LEVEL, LevelChoice


def settle(play: Play, before: Campaign) -> None:
    """Repeats until nothing changes, as one answer can force another."""
    readers, play.readers = play.readers, ()
    while play.campaign is not before:
        now = play.campaign
        for pc in _touched(before, now):
            _owe_what_the_sheet_demands(play, pc)
        # An answer can rest on the scene or on another PC's sheet, so all are looked at.
        for choice in choices_of(play, None, Choice):
            if choice.owed:
                _make_if_forced(play, choice)
        before = now
    play.readers = readers


def _touched(before: Campaign, now: Campaign) -> set[int]:
    """The PCs whose sheets or choices differ."""
    if now.settings is not before.settings or now.homebrew is not before.homebrew:
        return set(now.characters)
    touched = {id for id, pc in now.characters.items() if pc is not before.characters.get(id)}
    if now.choices is not before.choices:
        for id, choice in (before.choices | now.choices).items():
            if before.choices.get(id) is not now.choices.get(id):
                touched.add(choice.pc)
    return touched & now.characters.keys()


def _make_if_forced(play: Play, choice: Choice) -> None:
    if play.campaign.choices.get(choice.id) is not choice or choice.waits(play):
        return
    question = choice.question(play)
    answers = [option for option in question.options if not option.declines]
    if not (answers or question.checklist):
        let_lapse(play, choice)
    elif len(answers) == 1 and not question.checklist:
        answer(play, choice, answers[0])


def _owe_what_the_sheet_demands(play: Play, pc: int) -> None:
    character, marks = play[pc], 0
    if character.held or character.sixth:
        scope = Scope(play, pc)
        _update_sixth_condition(scope)
        marks = max(0, floor(scope)[0] - len(play[pc].levels))
    alive = not character.dead
    _keep_count(play, FloorChoice, pc, marks if alive else 0)
    _keep_count(play, LevelChoice, pc, alive and character.xp >= XP_PER_LEVEL)


def _update_sixth_condition(scope: Scope) -> None:
    """An entry can give the PC a sixth Condition, which comes and goes with it."""
    play, pc = scope.play, scope.pc
    sixth = next((entry.condition for _, _, entry in scope.entries() if entry.condition), "")
    if sixth == play[pc].sixth:
        return
    had = bool(play[pc].sixth)
    play.change(pc, sixth=sixth)
    if not sixth:
        set_level(play, pc, Condition.SIXTH, 0)
        check_limit(play, pc)
    elif not had:
        withdraw(play, *choices_of(play, pc, OutburstChoice))


def _keep_count(play: Play, kind: type[Choice], pc: int, count: int) -> None:
    """See that the PC has just that many choices of the kind."""
    present = choices_of(play, pc, kind)
    withdraw(play, *present[count:])
    for _ in range(count - len(present)):
        owe(play, kind(pc=pc))
