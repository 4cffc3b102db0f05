"""The one place where an event becomes words. Each half of the game registers its own."""

from collections.abc import Iterable, Sequence
from functools import singledispatch
from itertools import groupby
from typing import NamedTuple

from cogs.reply import Colour
from rules.engine.events import Event, Logged


class Wording(NamedTuple):
    """All of it is plain text but `lines`."""

    headline: str
    """Who did what, with no full stop. It is a reply's title, and the line in the log."""
    detail: str = ""
    colour: Colour = Colour.PLAIN
    quote: str = ""
    """The player's own words."""
    prompt: str = ""
    """A prompt for roleplay, or a hint."""
    lines: Sequence[str] = ()
    """Markdown, in which users' text is escaped already."""
    result: str = ""
    """What the log and a notification add to the headline, such as a roll's total."""
    dice: str = ""
    """The faces, for the log."""
    footer: str = ""
    major: bool = False
    """Whether it stands out when it follows another event."""
    leads: bool = False
    """The first of these gives a reply its title, even if what paid for it came before."""
    group: str = ""
    item: str = ""
    """Several in a row with one `group` read as a single line: "group: item, item".

    With no `item`, the last of them stands for all.
    """

    @property
    def summary(self) -> str:
        text = f"{self.headline}: {self.result}" if self.result else self.headline
        text = f"{text} (dice {self.dice})" if self.dice else text
        return f"{text} (“{self.quote}”)" if self.quote else text


@singledispatch
def word(event: Event) -> Wording:
    raise NotImplementedError(f"{event.kind} has no wording")


@word.register
def _(event: Logged) -> Wording:
    return Wording(event.text)


def worded(events: Iterable[Event]) -> list[Wording]:
    told: list[Wording] = []
    for group, run in groupby(map(word, events), lambda words: words.group):
        alike = list(run)
        if group and not alike[0].item:
            alike = alike[-1:]
        elif group and len(alike) > 1:
            items = ", ".join(words.item for words in alike)
            alike = [Wording(f"{group}: {items}", colour=alike[0].colour)]
        told += alike
    prompts = set()
    for n, words in enumerate(told):
        if words.prompt in prompts:  # Such as the text of a Bond move, which both PCs gain.
            told[n] = words._replace(prompt="")
        if words.prompt:
            prompts.add(words.prompt)
    return told
