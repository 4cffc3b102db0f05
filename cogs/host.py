"""Takes every command, press and form, gives it a turn, and sees that it is answered."""

import asyncio
import inspect
import logging
import random
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

import aiohttp
import discord
from discord import Interaction, InteractionType, app_commands
from discord.ext import commands

from cogs.delivery import Delivery
from cogs.reply import Colour, Form, Reply, Section, escape
from cogs.turn import Turn
from rules.core import Dice, Refusal
from storage.store import Store
from storage.writer import Duplicate

log = logging.getLogger(__name__)

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
Answer = Reply | Sequence[Reply] | Form
Handler = Callable[Concatenate[C, Turn, P], Awaitable[Answer]]

REMEMBERED = 2048
_ROUTED = (InteractionType.component, InteractionType.modal_submit)
_UNHEARD = ("socket_event_type", "app_command_completion")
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


def fair_die(sides: int) -> int:
    return random.randint(1, sides)


class Host(commands.AutoShardedBot):
    store: Store

    def __init__(self, **options: Any) -> None:
        super().__init__(command_prefix=(), help_command=None, **options)
        self.tree.error(self._on_unusable_command)
        self.dice: Dice = fair_die
        self.actions: dict[str, tuple[Callable[..., Awaitable[Answer]], list[type]]] = {}
        self.serving: set[asyncio.Task[Any] | None] = set()
        self._seen: OrderedDict[int, None] = OrderedDict()

    async def turn(self, interaction: Interaction, campaign: int | None = None) -> Turn:
        if not interaction.guild_id:
            raise Refusal("I only work in a server. Use this command there.")
        guild = await self.store.guild(interaction.guild_id)
        return Turn(interaction, self.store, self.dice, guild, campaign)

    async def serve(
        self,
        interaction: Interaction,
        handle: Callable[[Turn], Awaitable[Answer]],
        campaign: int | None = None,
        typed: str = "",
    ) -> None:
        # Discord may deliver an event twice. Over a restart, the journal catches it.
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        self.serving.add(task := asyncio.current_task())
        turn = None
        try:
            try:
                turn = await self.turn(interaction, campaign)
                turn.typed = typed
                await _deliver(turn, await handle(turn))
            except Duplicate:
                pass
            except Exception as error:
                apology = (
                    refusal(error, typed)
                    if isinstance(error, Refusal)
                    else _apology(error, turn, typed)
                )
                await (turn.delivery if turn else Delivery(interaction)).send(apology, 0)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.warning(
                "Discord did not take the answer to interaction %s: %s",
                interaction.id,
                _cause(error),
            )
        finally:
            self.serving.discard(task)

    async def _on_unusable_command(
        self, interaction: Interaction, error: app_commands.AppCommandError
    ) -> None:
        """The tree could not call the command, so nothing else will answer."""

        async def refuse(turn: Turn) -> Answer:
            if isinstance(error, app_commands.TransformerError):
                raise Refusal(
                    "I cannot find that member or channel in this server. Pick one from the list."
                )
            raise error

        await self.serve(interaction, refuse)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        # The tree has slash commands in hand, and a listener would cost each of them a task.
        if event not in _UNHEARD and (event != "interaction" or args[0].type in _ROUTED):
            super().dispatch(event, *args, **kwargs)

    async def on_interaction(self, interaction: Interaction) -> None:
        """Buttons and forms. Their ids say all there is to know, so they outlive a restart."""
        data = cast(dict[str, Any], interaction.data)
        action, campaign, rest = (*data["custom_id"].split(":", 2), "", "")[:3]
        typed = data["components"][0]["component"]["value"] if "components" in data else ""

        async def handle(turn: Turn) -> Answer:
            if action not in self.actions:
                raise Refusal("That button is too old to work. Run the command again.")
            method, types = self.actions[action]
            args = rest.split(":", len(types) - 1)
            return await method(turn, *(kind(arg) for kind, arg in zip(types, args, strict=False)))

        await self.serve(
            interaction, handle, int(campaign) if campaign.isdecimal() else None, typed
        )


async def _deliver(turn: Turn, answer: Answer) -> None:
    if isinstance(answer, Form):
        return await turn.delivery.ask(answer, turn.number)
    for reply in [answer] if isinstance(answer, Reply) else answer:
        await turn.delivery.send(reply, turn.number)


def _cause(error: Exception) -> str:
    """Transport errors can quote a URL, which holds the interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def _given_back(typed: str) -> list[Section]:
    return [Section("You wrote", escape(typed))] if typed else []


def refusal(error: Refusal, typed: str = "") -> Reply:
    return Reply("", escape(str(error)), Colour.MIXED, _given_back(typed), private=True)


def _apology(error: Exception, turn: Turn | None, typed: str) -> Reply:
    log.error("A command failed", exc_info=error)
    if turn and turn.stored:
        text = "Your change was saved, but I could not show it. /log has it, so do not repeat it."
    else:
        text = "Nothing was changed. Try again, and tell whoever hosts me if it keeps happening."
    return Reply("Sorry, something went wrong", text, Colour.BAD, _given_back(typed), private=True)


class Cog(commands.Cog):
    def __init__(self, host: Host) -> None:
        self.host = host
        for name, method in inspect.getmembers(type(self), lambda m: hasattr(m, "is_action")):
            parameters = list(inspect.signature(method).parameters.values())[2:]
            assert name not in host.actions, f"two cogs have an action called {name}"
            host.actions[name] = getattr(self, name), [p.annotation for p in parameters]


def action(*, for_gm: bool = False) -> Callable[[Handler[C, P]], Handler[C, P]]:
    """Lets buttons and forms call this method by its name. Its arguments are `int` or `str`."""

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
            await cog.host.serve(interaction, lambda turn: guarded(cog, turn, **values))

        names = list(inspect.signature(method).parameters)[2:]
        described = {name: (_SHARED_OPTIONS | options)[name] for name in names}
        app_commands.describe(**described)(callback)
        app_commands.rename(**{name: name[:-1] for name in names if name.endswith("_")})(callback)
        declare = group.command if group else app_commands.command
        name = method.__name__.removesuffix("_")
        return declare(
            name=name, description="GM: " * for_gm + description, extras={"for_gm": for_gm}
        )(callback)

    return decorate
