"""The floor: the least that a discord.py bot with default settings can do for `/roll`."""

import os

import discord


class Floor(discord.Client):
    async def setup_hook(self) -> None:
        tree = discord.app_commands.CommandTree(self)
        tree.add_command(roll)
        await tree.sync()


@discord.app_commands.command(description="Roll 2d6")
async def roll(interaction: discord.Interaction) -> None:
    embed = discord.Embed(title="Ash rolls +STR", description="3 + 4 + 1 = **8**", colour=0xF1C40F)
    await interaction.response.send_message(embed=embed)


def main() -> None:
    Floor(intents=discord.Intents.default()).run(os.environ["DISCORD_TOKEN"])
