"""/effect and /scene."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

import discord
from discord.app_commands import Group, Range, Transform

from cogs.completion import Completing
from cogs.host import Answer, Cog, action, command
from cogs.reply import Button, Reply
from cogs.table.options import Pc, Who, acting_pc
from cogs.table.telling import told
from cogs.turn import Turn
from cogs.uploads import receive
from cogs.worker import aside
from rules.outcome import Outcome
from rules.table import effects
from rules.table.homebrew import MAX_HOMEBREW_BYTES, read_book
from rules.table.traits import effects_of, tracks_of


def _held(turn: Turn) -> Iterable[str]:
    return [
        effect.name
        for effect in effects_of(turn.campaign, turn.campaign.characters[acting_pc(turn)])
    ]


def _actions(turn: Turn) -> Iterable[str]:
    return {
        name: a.text for name, (_, a) in effects.actions_of(turn.look(), acting_pc(turn)).items()
    }


def _tracks(turn: Turn) -> Iterable[str]:
    return [
        track.name
        for _, track in tracks_of(turn.campaign, turn.campaign.characters[acting_pc(turn)])
    ]


AnyEffect = Transform[
    str, Completing(lambda turn: {e.name: e.text for e in turn.campaign.effects.values()})
]
HeldEffect = Transform[str, Completing(_held)]
ActionName = Transform[str, Completing(_actions)]
TrackName = Transform[str, Completing(_tracks)]


class Effects(Cog):
    effect = Group(name="effect", description="Paths, items and Struggles that bend the rules")

    @command(
        "Gain an effect",
        effect,
        name="The effect",
        who="The other PC, for an effect that links two",
    )
    async def add(
        self, turn: Turn, name: AnyEffect, who: Who | None = None, pc: Pc | None = None
    ) -> Answer:
        return told(await turn.play(effects.add_effect, pc, name, who))

    @command("Lose an effect", effect, name="The effect")
    async def remove(self, turn: Turn, name: HeldEffect, pc: Pc | None = None) -> Answer:
        return told(await turn.play(effects.remove_effect, pc, name))

    @command("Use an action of one of your effects", effect, name="The action")
    async def use(self, turn: Turn, name: ActionName, pc: Pc | None = None) -> Answer:
        return told(await turn.play(effects.use_effect, pc, name))

    @command("Set a track, such as Guilt", effect, name="The track", value="Its new value")
    async def track(
        self, turn: Turn, name: TrackName, value: Range[int, 0, 20], pc: Pc | None = None
    ) -> Answer:
        return told(await turn.play(effects.correct_track, pc, name, value))

    @command(
        "Load your own effects and moves",
        effect,
        for_gm=True,
        file="A YAML file. /help topic:homebrew shows the format",
        replace="Drop earlier uploads instead of adding to them",
    )
    async def upload(self, turn: Turn, file: discord.Attachment, replace: bool = False) -> Answer:
        book = await aside(read_book, await receive(turn, file, MAX_HOMEBREW_BYTES))
        reply = told(await turn.play(effects.load_homebrew, book, replace))
        reply.private = True
        return reply

    @command(
        "Say where and when the party is, for effects that care",
        for_gm=True,
        time="Day or night",
        outdoors="Under the open sky",
    )
    async def scene(
        self, turn: Turn, time: Literal["day", "night"] | None = None, outdoors: bool | None = None
    ) -> Answer:
        return _scene(turn, await turn.play(effects.set_scene, time, outdoors))

    @action(for_gm=True)
    async def shift_scene(self, turn: Turn, night: int, outdoors: int) -> Answer:
        outcome = await turn.play(effects.set_scene, "night" if night else "day", bool(outdoors))
        return replace(_scene(turn, outcome), replaces=True)


def _scene(turn: Turn, outcome: Outcome) -> Reply:
    night, outdoors = turn.campaign.scene.time == "night", turn.campaign.scene.outdoors
    return told(
        outcome,
        Button("GM: day" if night else "GM: night", "shift_scene", (int(not night), int(outdoors))),
        Button(
            "GM: indoors" if outdoors else "GM: outdoors",
            "shift_scene",
            (int(night), int(not outdoors)),
        ),
    )
