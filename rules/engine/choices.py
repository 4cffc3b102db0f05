"""A choice that someone has yet to make. It is stored, so its controls work at any later time."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from rules.engine.play import Play
from rules.state.table import StoredChoice
from rules.state.words import Clock

C = TypeVar("C", bound="Choice")


class Option(NamedTuple):
    """One answer."""

    key: str
    """Short, and the same for as long as the answer is."""
    label: str
    make: Callable[[], object]
    hint: str = ""
    menu: str = ""
    """Answers that give the same words here are gathered in a menu under them."""
    form: str = ""
    """What the player is to type first. The words arrive in `play.typed`."""
    command: tuple[str, str] | None = None
    """The typed command that gives this answer, such as ("mark", "angry")."""
    decider: int = 0
    """The PC whose answer it is, if not the one who has the choice."""
    declines: bool = False
    """Such as Cancel. It is not counted when `settle` looks for a single answer."""
    suggestions: Sequence[tuple[str, str]] = ()
    """Words that the form offers to pick instead of typing, each with a hint."""


class ChecklistItem(NamedTuple):
    key: str
    label: str
    hint: str = ""
    ticked: bool = False


class Checklist(NamedTuple):
    """An answer that is several items of a list."""

    heading: str
    items: Sequence[ChecklistItem]
    make: Callable[[list[str]], object]
    fewest: int = 0
    most: int = 25


class Question(NamedTuple):
    heading: str
    options: Sequence[Option]
    hint: str = ""
    checklist: Checklist | None = None


class Choice(StoredChoice):
    owed: ClassVar[bool] = False
    """It must be made, so its player is reminded of it. Any other is an offer."""
    awaited: ClassVar[bool] = False
    """Its player is mentioned, although it is only an offer."""
    rank: ClassVar[int] = 5
    """A player is asked one question at a time, the lowest rank first."""
    kept: ClassVar[int] = 1
    """How many of its kind a PC can have. A further one makes the oldest lapse."""
    lapses: ClassVar[tuple[Clock, ...]] = ()

    def question(self, play: Play) -> Question:
        """The question as things stand. One with no answers is not asked."""
        raise NotImplementedError

    def deciders(self) -> tuple[int, ...]:
        """The PCs whose players may answer. The GM always may."""
        return (self.pc,) if self.pc else ()

    def waits(self, play: Play) -> bool:
        """Whether another choice must be made first."""
        return False

    def lapse(self, play: Play) -> None:
        """What happens if it is never answered, or is owed and has no answer."""


def choices_of(play: Play, pc: int | None, kind: type[C]) -> list[C]:
    """That PC's, or anyone's, the oldest first."""
    found = [
        choice
        for choice in play.campaign.choices.values()
        if (pc is None or choice.pc == pc) and isinstance(choice, kind)
    ]
    return sorted(found, key=lambda choice: choice.id)


def keep(play: Play, choice: Choice) -> None:
    """Store a choice under the id that it has, so that its controls go on working."""
    play.update(choices=play.campaign.choices | {choice.id: choice})


def ask_again(play: Play, choice: Choice) -> None:
    keep(play, choice.but(seen=False))


def owe(play: Play, choice: Choice) -> None:
    alike = [c for c in choices_of(play, choice.pc, type(choice)) if type(c) is type(choice)]
    for old in alike[: max(0, len(alike) + 1 - choice.kept)]:
        let_lapse(play, old)
    # What a secret move asks of another player cannot be kept from them.
    readers = play.readers if choice.pc in play.acting else ()
    keep(play, choice.but(id=play.new_id(), seen=False, readers=readers))


def withdraw(play: Play, *choices: StoredChoice) -> None:
    if gone := {choice.id for choice in choices} & play.campaign.choices.keys():
        play.update(choices={k: c for k, c in play.campaign.choices.items() if k not in gone})


def let_lapse(play: Play, choice: Choice) -> None:
    if choice.id in play.campaign.choices:
        withdraw(play, choice)
        make(play, choice, lambda: choice.lapse(play))


def make(play: Play, choice: Choice, answer: Callable[[], object]) -> None:
    """Give an answer. What follows from a secret choice is secret too."""
    withdraw(play, choice)
    readers, acting = play.readers, play.acting
    if choice.readers:
        play.readers, play.acting = choice.readers, [*acting, choice.pc]
    answer()
    play.readers, play.acting = readers, acting
