"""Declares slash commands, and the actions that buttons, menus and forms call."""

import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from discord import Interaction, app_commands
from discord.ext import commands

from cogs.completion import Submitted
from cogs.host import Host
from cogs.reply import Answer
from cogs.turn import Turn

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
Handler = Callable[Concatenate[C, Turn, P], Awaitable[Answer]]

_SHARED_OPTIONS = {
    "pc": "Who acts, if not your own active PC",
    "who": "The other PC",
    "steading": "A steading on the map",
    "other": "The place at the other end",
    "note": "What you are trying",
    "secret": "Only you and the GM see it",
    **{
        name: f"{name[:3].upper()}, such as 2 or -1"
        for name in ("str_", "dex", "int_", "wis", "cha")
    },
}


class Cog(commands.Cog):
    def __init__(self, host: Host) -> None:
        self.host = host
        for name, method in inspect.getmembers(type(self), lambda m: hasattr(m, "is_action")):
            parameters = list(inspect.signature(method).parameters.values())[2:]
            assert name not in host.actions, f"two cogs have an action called {name}"
            host.actions[name] = getattr(self, name), [p.annotation for p in parameters]


def action(*, for_gm: bool = False) -> Callable[[Handler[C, P]], Handler[C, P]]:
    """Lets controls and forms call this method by its name.

    Its arguments are `int` or `str`, and only the last may hold a colon.
    """

    def decorate(method: Handler[C, P]) -> Handler[C, P]:
        guarded = _for_gm(method) if for_gm else method
        guarded.is_action = True  # type: ignore[attr-defined]
        return guarded

    return decorate


def _for_gm(method: Handler[C, P]) -> Handler[C, P]:
    @wraps(method)
    def guarded(cog: C, turn: Turn, /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[Answer]:
        turn.require_gm()
        return method(cog, turn, *args, **kwargs)

    return guarded


def command(
    description: str,
    group: app_commands.Group | None = None,
    /,
    *,
    for_gm: bool = False,
    **options: str,
) -> Callable[[Handler[C, P]], app_commands.Command[Any, ..., None]]:
    """Makes a slash command of a method. `options` describe its parameters.

    A trailing underscore is dropped from the name of the method, or of a parameter.
    """

    def decorate(method: Handler[C, P]) -> app_commands.Command[Any, ..., None]:
        guarded: Any = _for_gm(method) if for_gm else method

        @wraps(method)
        async def callback(cog: C, interaction: Interaction, /, **values: Any) -> None:
            def handle(turn: Turn) -> Any:
                meant = {
                    name: value.meant(turn) if isinstance(value, Submitted) else value
                    for name, value in values.items()
                }
                return guarded(cog, turn, **meant)

            await cog.host.serve(interaction, handle)

        names = list(inspect.signature(method).parameters)[2:]
        described = {name: (_SHARED_OPTIONS | options)[name] for name in names}
        app_commands.describe(**described)(callback)
        app_commands.rename(**{name: name[:-1] for name in names if name.endswith("_")})(callback)
        declare = group.command if group else app_commands.command
        name = method.__name__.removesuffix("_")
        shown = f"GM: {description}" if for_gm else description
        return declare(name=name, description=shown, extras={"for_gm": for_gm})(callback)

    return decorate
