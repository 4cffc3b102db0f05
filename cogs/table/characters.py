"""/pc: making, changing and handing on characters."""

import discord
from discord.app_commands import Group, Range, Transform

from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.reply import Answer, Button, Colour, Reply, Style
from cogs.table.characters_creation import welcome
from cogs.table.options import Amount, Name, Pc, Positive, Score, Who
from cogs.table.rendering import respond
from cogs.table.sheets import class_offer
from cogs.turn import Turn
from rules.core import Refusal
from rules.state.character import MAX_ALOOF_DEPTH
from rules.state.words import Stat
from rules.table import party
from rules.table.bonds import correct_depth


def _classes(turn: Turn) -> dict[str, str]:
    classes = party.classes_by_name(turn.look())
    return {name: f"{each.hp} HP. {each.text}" for name, each in classes.items()}


Class = Transform[str, Completing(_classes)]


class Characters(Cog):
    pc = Group(name="pc", description="Your characters")

    @command(
        "Make a PC. A name is enough",
        pc,
        name="Their name",
        hp="Max HP",
        class_="Fills in HP, stats, the starting move and gear",
    )
    async def create(
        self,
        turn: Turn,
        name: Name,
        class_: Class | None = None,
        str_: Score | None = None,
        dex: Score | None = None,
        int_: Score | None = None,
        wis: Score | None = None,
        cha: Score | None = None,
        hp: Positive | None = None,
    ) -> Answer:
        stats = dict(zip(Stat, (str_, dex, int_, wis, cha), strict=True))
        return welcome(turn, await turn.play(party.create, name, class_ or "", stats, hp))

    @command(
        "Change a PC's sheet",
        pc,
        name="A new name",
        hp="Max HP",
        armor="Armor, without that of effects",
        damage="Damage dice, such as d8+1",
        xp="XP",
        level="Level",
        treasure="Treasure",
        class_="Class. Stats stay as they are",
    )
    async def edit(
        self,
        turn: Turn,
        name: Name | None = None,
        class_: Class | None = None,
        str_: Score | None = None,
        dex: Score | None = None,
        int_: Score | None = None,
        wis: Score | None = None,
        cha: Score | None = None,
        hp: Positive | None = None,
        armor: Amount | None = None,
        damage: Name | None = None,
        xp: Amount | None = None,
        level: Positive | None = None,
        treasure: Amount | None = None,
        pc: Pc | None = None,
    ) -> Answer:
        stats = dict(zip(Stat, (str_, dex, int_, wis, cha), strict=True))
        fields = {"name": name, "calling": class_, "max_hp": hp, "armor": armor, "damage": damage}
        fields |= {"xp": xp, "level": level, "treasure": treasure}
        outcome = await turn.play(party.edit, pc, stats, fields)
        if not class_:
            return respond(turn, outcome)
        play = turn.look()
        return respond(turn, outcome, *class_offer(play, play.actor_pc(pc and (name or pc))))

    @command("Set your Depth with another PC", pc, depth="From 0 to 3, or 4 with a Loner")
    async def depth(
        self, turn: Turn, who: Who, depth: Range[int, 0, MAX_ALOOF_DEPTH], pc: Pc | None = None
    ) -> Answer:
        return respond(turn, await turn.play(correct_depth, pc, who, depth))

    @command("Play another of your PCs", pc, pc="The PC that your commands will act for")
    async def switch(self, turn: Turn, pc: Pc) -> Answer:
        return respond(turn, await turn.play(party.switch, pc))

    @command("Hand a PC to another player", pc, player="Their new player")
    async def give(self, turn: Turn, player: discord.Member, pc: Pc | None = None) -> Answer:
        if player.bot:
            raise Refusal("A bot cannot play a PC. Name a person.")
        return respond(turn, await turn.play(party.give, pc, player.id, player.display_name))

    @command("Take a PC out of the party", pc, pc="The PC who leaves")
    async def retire(self, turn: Turn, pc: Pc) -> Answer:
        return respond(turn, await turn.play(party.retire, pc))

    @command("Erase all that I store about you in this server", pc)
    async def erase(self, turn: Turn) -> Answer:
        text = (
            "This deletes your PCs in every campaign here, and every log entry by you or about "
            "them. It cannot be undone. To keep a PC in the story, `/pc give` it away first."
        )
        confirm = Button("Erase my data", "erase_me", style=Style.DANGER)
        return Reply("Erase your data?", text, Colour.BAD, buttons=[confirm], private=True)

    @action()
    async def erase_me(self, turn: Turn) -> Answer:
        await turn.forget_me()
        return Reply(
            "Your data is erased",
            "Daily backups that hold it expire within eight days. "
            "`/help topic:privacy` has the exceptions.",
            private=True,
            replaces=True,
        )
