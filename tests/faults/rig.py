"""Real bot processes on one database, and ways to look behind their backs."""

import sqlite3
from contextlib import asynccontextmanager, closing
from functools import partial

from bench.campaigns import ASH, seed
from bench.process import start

GUILDS = 8


class Rig:
    def __init__(self, discord, path, stack):
        self.discord, self.path, self._stack = discord, path, stack
        self.guilds = list(discord.guilds)
        self.bots = []
        self.slash = partial(discord.slash, self.guilds[0])
        self.seed = partial(seed, path, self.guilds)

    @property
    def bot(self):
        return self.bots[-1]

    async def launch(self, **environment):
        process = start(self.discord, "dw2bot", **{"DATABASE_PATH": str(self.path)} | environment)
        self.bots.append(await self._stack.enter_async_context(process))
        return self.bot

    async def start(self, shards=None, **environment):
        await (await self.launch(**environment)).ready(shards)
        return self.bot

    async def crash_and_restart(self):
        await self.bot.kill()
        for record in self.path.parent.glob("*.starts-*"):
            record.unlink()  # Or the back-off would have us wait.
        await self.start()

    async def refusal(self, **environment):
        """The one sentence with which the bot declines to start."""
        bot = await self.launch(**environment)
        assert await bot.exited() == 1
        [sentence] = [line for line in bot.output.splitlines() if "INFO" not in line]
        assert sentence.startswith("Error: ") and sentence.endswith(".")
        return sentence

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None, timeout=30)) as db:
            return db.execute(statement, values).fetchall()

    def stored(self, *interactions):
        """How many of these are in the journal."""
        journal = {id for (id,) in self.sql("SELECT interaction FROM journal")}
        return sum(int(each.payload["id"]) in journal for each in interactions)

    async def sheet(self, guild):
        return (await self.discord.slash(guild, ASH, "sheet")).text

    @asynccontextmanager
    async def stalled_disk(self):
        """No commit ends until the bot has read all that is sent in the block."""
        for guild in self.guilds:
            await self.sheet(guild)  # A guild that is not cached would wait for the disk too.
        with closing(sqlite3.connect(self.path, isolation_level=None, timeout=30)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield
            await self.slash(ASH, "help")
