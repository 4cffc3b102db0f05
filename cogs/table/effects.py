"""/effect."""

from typing import Literal

import discord
from discord.app_commands import Group, Range, Transform

from cogs.cog import Cog, command
from cogs.completion import Completing
from cogs.reply import Answer
from cogs.table.options import Name, Pc, Who, acting
from cogs.table.rendering import respond
from cogs.turn import Turn
from cogs.uploads import receive
from cogs.worker import run_in_worker
from rules.engine.scope import Scope
from rules.state.words import Clock
from rules.table import effects
from rules.table.homebrew import MAX_HOMEBREW_BYTES, load_homebrew, read_homebrew
from rules.table.rulings import boost_rolls
from storage.pacing import prepare_book


def _entries(turn: Turn) -> dict[str, str]:
    return {name: e.text for name, e in effects.entries_by_name(Scope(turn.look(), 0)).items()}


def _actions(turn: Turn) -> dict[str, str]:
    return {name: each.action.text for name, each in effects.actions_of(acting(turn)).items()}


AnyEffect = Transform[str, Completing(_entries)]
HeldEffect = Transform[str, Completing(lambda turn: list(effects.removable(acting(turn))))]
ActionName = Transform[str, Completing(_actions)]
TrackName = Transform[str, Completing(lambda turn: list(effects.tracks_by_name(acting(turn))))]


class Effects(Cog):
    effect = Group(name="effect", description="Paths, items and Struggles that bend the rules")

    @command(
        "Gain an effect",
        effect,
        name="Any entry of the book",
        who="The other PC, for an effect that links two",
    )
    async def add(
        self, turn: Turn, name: AnyEffect, who: Who | None = None, pc: Pc | None = None
    ) -> Answer:
        return respond(turn, await turn.play(effects.add_effect, pc, name, who))

    @command("Lose an effect", effect, name="The effect")
    async def remove(self, turn: Turn, name: HeldEffect, pc: Pc | None = None) -> Answer:
        return respond(turn, await turn.play(effects.remove_effect, pc, name))

    @command("Use an action of one of your effects", effect, name="The action")
    async def use(self, turn: Turn, name: ActionName, pc: Pc | None = None) -> Answer:
        return respond(turn, await turn.play(effects.use_effect, pc, name))

    @command(
        "A bonus, ADV or DIS for one roll or for a while, as the GM rules",
        effect,
        name="What to call it. /effect remove ends it",
        bonus="Added to rolls, such as 1 or -1",
        adv="Sources of ADV",
        dis="Sources of DIS",
        until="When it ends, if not with the next roll",
    )
    async def boost(
        self,
        turn: Turn,
        bonus: Range[int, -20, 20] = 0,
        adv: Range[int, 0, 5] = 0,
        dis: Range[int, 0, 5] = 0,
        until: Literal["roll", "scene", "fight", "camp", "session", "cleared"] = "roll",
        name: Name = "GM's ruling",
        pc: Pc | None = None,
    ) -> Answer:
        clock: Clock = "never" if until == "cleared" else until
        return respond(turn, await turn.play(boost_rolls, pc, name, bonus, adv, dis, clock))

    @command("Set a track, such as Guilt", effect, name="The track", value="Its new value")
    async def track(
        self, turn: Turn, name: TrackName, value: Range[int, -20, 99], pc: Pc | None = None
    ) -> Answer:
        return respond(turn, await turn.play(effects.correct_track, pc, name, value))

    @command(
        "Load your own effects and moves",
        effect,
        for_gm=True,
        file="A YAML file. /help topic:homebrew shows the format",
        replace="Drop earlier uploads instead of adding to them",
    )
    async def upload(self, turn: Turn, file: discord.Attachment, replace: bool = False) -> Answer:
        text, earlier = await receive(turn, file, MAX_HOMEBREW_BYTES), turn.campaign.homebrew
        homebrew, names = await run_in_worker(turn.guild.id, read_homebrew, text, earlier, replace)
        await prepare_book(homebrew)
        return respond(turn, await turn.play(load_homebrew, earlier, homebrew, names))
