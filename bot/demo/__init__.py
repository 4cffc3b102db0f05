"""The real bot and a real, temporary database, in SimCord's simulated Discord."""

import asyncio
import os
import signal
import webbrowser
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import discord
import simcord

from bot.client import Bot
from bot.settings import Settings

PARTY = {"Ash": "Fighter", "Bryn": "Druid", "Cato": "Rogue", "Dara": "Wizard"}
WELCOME = """\
**Welcome to dw2bot.** A marsh hag and her eels bar the causeway at Marrowgate. \
Type `/` below, and a letter in an option for its suggestions. **Viewing as** picks who you are.
1. As **Ash**: `/roll` the move **Trade Blows**, and pick. Then `/mark` Exhausted, and roll again.
2. As **Bryn**: `/aid` Ash. As **Dara**: `/roll` **Cast a Spell**.
3. As **Cato**, who has four Conditions: `/mark` the last. Then `/camp`.
4. As **Edda**, who has no PC yet: `/pc create`.
5. As the **GM**: `/threat list` shows what the camp set off. `/worldtick` twice, and watch it \
spread.
6. As anyone: `/world map`, `/travel` to Graybark, and `/downtime`.

`/help` has the rest. Nothing here is kept."""
FOES = (
    {
        "name": "Marsh Hag",
        "place": "Marrowgate",
        "hp": 12,
        "armor": 1,
        "damage": "d6 close",
        "conditions": "Furious: she calls up the fog; Cornered: she offers a bargain; "
        "Desperate: she breaks the dyke",
    },
    {"name": "Eel", "hp": 3, "damage": "d4 hand", "count": 4},
)


def play(port: int | None, open_browser: bool) -> None:
    # asyncio.run turns SIGINT into an orderly stop.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        asyncio.run(_serve(Path(folder), port, open_browser))


async def _serve(folder: Path, port: int | None, open_browser: bool) -> None:
    settings = Settings.model_construct(database_path=folder / "demo.db")
    async with simcord.run(Bot(settings), check_errors=False) as env:
        table, viewers = await set_the_table(env)
        try:
            async with env.preview(table, viewers=viewers, layout="channel", port=port) as preview:
                click.echo(f"The demo is at {preview.url}\nPress Ctrl-C to stop.")
                if open_browser:
                    webbrowser.open(preview.url)
                await preview.wait_closed()
        except simcord.SetupError as error:
            if not isinstance(cause := error.__cause__, OSError):
                raise
            reason = os.strerror(cause.errno or 0).lower()
            raise click.ClickException(
                f"Cannot serve on port {port} ({reason}): give another with --port, or none."
            ) from None


async def set_the_table(
    env: simcord.Env,
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Everything is set up through the bot's own commands, in a channel out of sight."""
    env.backend.bot_user.name = "dw2bot"
    guild = env.create_guild("The Salt Coast")
    table, prep = guild.create_text_channel("the-table"), guild.create_text_channel("prep")
    role = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    gm = guild.add_member(env.create_user("GM"), roles=[role])
    players = [guild.add_member(env.create_user(name)) for name in PARTY]
    await gm.slash(prep, "campaign setup", name=guild.name)
    for player in players:
        await player.slash(prep, "pc create", name=player.name, **{"class": PARTY[player.name]})
    for condition in ("Angry", "Distracted", "Exhausted", "Insecure"):
        await players[2].slash(prep, "mark", condition=condition)
    region = files(__package__).joinpath("region.txt").read_bytes()
    preview = await gm.slash(prep, "steading import", file=("region.txt", region))
    assert preview.response
    await gm.click(preview.response, label="Import")
    await gm.slash(prep, "travel", to="Marrowgate")
    await gm.slash(prep, "scene", outdoors=True, fight=True)
    for foe in FOES:
        await gm.slash(prep, "npc add", in_play=True, **foe)
    await gm.slash(
        prep,
        "threat add",
        name="The Drowned Choir",
        goal="Sing the sea over the salt flats",
        developments="The dykes weep => Marrowgate: Lost (salt), Blight (floods); "
        "Bells are heard at low tide; The flats go under => Marrowgate: -2 Population",
    )
    await gm.send(table, WELCOME)
    return table, [*players, guild.add_member(env.create_user("Edda")), gm]
