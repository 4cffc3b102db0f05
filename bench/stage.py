"""A running bot, with a loopback Discord and a database of its own."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from bench.campaigns import ASH, seed
from bench.load import Load, load
from bench.loopback import Discord
from bench.process import ROOT, Bot, start
from bench.steps import Step, Table, slash

GUILDS = 100
FLOOR_ROLL = [slash(ASH, "roll", " rolls ")]


class Stage(NamedTuple):
    bot: Bot
    tables: list[Table]
    started: float

    async def play(self, steps: Sequence[Step], guilds: int = GUILDS, **limits: Any) -> Load:
        """Go round the guilds, each of which takes the steps in turn from a start of its own."""
        return await load(
            lambda n: self.tables[n % guilds].take(steps[sum(divmod(n, guilds)) % len(steps)]),
            **limits,
        )


@asynccontextmanager
async def floor(guilds: int = GUILDS) -> AsyncIterator[Stage]:
    async with Discord(guilds) as discord, _running(discord, "floor") as stage:
        yield stage


@asynccontextmanager
async def dw2bot(guilds: int = GUILDS, seeded: int = GUILDS, **size: int) -> AsyncIterator[Stage]:
    # The system's temporary folder may be in memory, where a sync costs nothing.
    (data := ROOT / "data").mkdir(mode=0o700, exist_ok=True)
    with TemporaryDirectory(dir=data) as folder:
        async with Discord(guilds) as discord:
            await seed(path := Path(folder, "bench.db"), discord.guilds[:seeded], **size)
            async with _running(discord, "dw2bot", DATABASE_PATH=str(path)) as stage:
                yield stage


@asynccontextmanager
async def _running(discord: Discord, name: Any, **environment: str) -> AsyncIterator[Stage]:
    started = perf_counter()
    async with start(discord, name, **environment) as bot:
        await bot.ready()
        yield Stage(bot, [Table(discord, guild) for guild in discord.guilds], started)
