"""/scene."""

from dataclasses import replace
from typing import Literal

from cogs.cog import Cog, action, command
from cogs.reply import Answer, Button, Reply
from cogs.table.rendering import FOES_PANEL, respond
from cogs.turn import Turn
from rules.outcome import Outcome
from rules.table.clocks import set_scene


class Scenes(Cog):
    @command(
        "Begin a scene or a fight, or say where and when the party is",
        for_gm=True,
        time="Day or night",
        outdoors="Under the open sky",
        new="End the scene before, and all that lasts a scene",
        fight="Start or end a fight",
    )
    async def scene(
        self,
        turn: Turn,
        time: Literal["day", "night"] | None = None,
        outdoors: bool | None = None,
        new: bool = False,
        fight: bool | None = None,
    ) -> Answer:
        return _with_scene_buttons(turn, await turn.play(set_scene, time, outdoors, new, fight))

    @action(for_gm=True)
    async def shift_scene(self, turn: Turn, to: str) -> Answer:
        """Each button sets one thing, so that an old one leaves the rest as it is."""
        outcome = await turn.play(
            set_scene,
            "day" if to == "day" else "night" if to == "night" else None,
            {"outdoors": True, "indoors": False}.get(to),
            False,
            {"start a fight": True, "end the fight": False}.get(to),
        )
        replies = _with_scene_buttons(turn, outcome)
        return [replace(reply, replaces=not (reply.ping or reply.private)) for reply in replies]


def _with_scene_buttons(turn: Turn, outcome: Outcome) -> list[Reply]:
    scene = turn.campaign.scene
    switches = (
        "day" if scene.time == "night" else "night",
        "indoors" if scene.outdoors else "outdoors",
        "end the fight" if scene.fight else "start a fight",
    )
    buttons = [Button(f"GM: {to}", "shift_scene", (to,)) for to in switches]
    return respond(turn, outcome, *buttons, *([FOES_PANEL] if scene.fight else []))
