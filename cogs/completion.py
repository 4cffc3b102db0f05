"""Options whose names complete as you type. Whatever is sent, the rules look it up again."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import cast

from discord import Interaction, app_commands

from cogs.host import Host
from cogs.reply import clip
from cogs.turn import Turn
from rules.core import Refusal
from rules.names import fold

MAX_CHOICES = 25
MAX_CHOICE = 100


class Completing(app_commands.Transformer):
    """`names` gives what the typist may see: names, or a mapping of names to their hints."""

    def __init__(self, names: Callable[[Turn], Iterable[str]]) -> None:
        self._names = names

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[app_commands.Choice[int | float | str]]:
        names: Iterable[str] = ()
        with suppress(Refusal):
            names = self._names(await cast(Host, interaction.client).turn(interaction))
        typed = fold(str(value))
        found = [name for name in names if typed in fold(name)]
        found.sort(key=lambda name: not fold(name).startswith(typed))
        hints = names if isinstance(names, Mapping) else {}
        return [
            app_commands.Choice(
                name=clip(f"{name} · {hints[name]}" if hints.get(name) else name, MAX_CHOICE),
                value=name[:MAX_CHOICE],
            )
            for name in found[:MAX_CHOICES]
        ]
