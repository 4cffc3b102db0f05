"""/help. Each topic is a Markdown file whose first line is its title."""

from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from cogs.cog import Cog, action, command
from cogs.reply import Answer, Button, Reply
from cogs.turn import Turn

Topic = Literal["playing", "conditions", "gm", "world", "homebrew", "privacy"]
CREDIT = (
    "Unofficial. Dungeon World 2 is by Helena Real and Spencer Moore, Dungeon World by "
    "Sage LaTorra and Adam Koebel."
)


@cache
def page(topic: str) -> tuple[str, str]:
    title, _, body = (
        (files(__package__) / "topics" / f"{topic}.md").read_text("utf-8").partition("\n")
    )
    return title.removeprefix("# "), body.strip()


class Help(Cog):
    @command("Learn the bot in a minute", topic="What to read about")
    async def help(self, turn: Turn, topic: Topic = "playing") -> Answer:
        return await self.help_page(turn, topic)

    @action()
    async def help_page(self, turn: Turn, topic: str) -> Answer:
        others = [
            Button(page(other)[0], "help_page", (other,))
            for other in get_args(Topic)
            if other != topic
        ]
        footer = CREDIT if topic in ("playing", "world") else ""
        return Reply(
            *page(topic), buttons=others, footer=footer, private=True, replaces=True, line="Help"
        )
