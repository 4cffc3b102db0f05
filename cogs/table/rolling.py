"""/roll, /dice and /hp."""

from discord.app_commands import Range, Transform

from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.reply import Answer, Reply, escape
from cogs.table.options import Anyone, Pc, Sources, Words, acting
from cogs.table.rendering import respond
from cogs.turn import Turn
from cogs.wording import word
from rules.core import MAX_WORDS, Refusal
from rules.engine.book import book_of
from rules.engine.roll import Roll
from rules.names import checked_words
from rules.state.words import Stat
from rules.table.gathering import moves_of
from rules.table.hit_points import change_hp, roll_dice
from rules.table.rolls import roll, things_to_use, weapons_of


def _moves(turn: Turn) -> dict[str, str]:
    try:
        moves = [move for _, move in moves_of(acting(turn)).values()]
    except Refusal:
        moves = list(book_of(turn.campaign.homebrew).basic_moves.values())
    return {move.name: move.hint for move in moves if not move.command}


MoveName = Transform[str, Completing(_moves)]
WeaponName = Transform[str, Completing(lambda turn: list(weapons_of(acting(turn))))]
Using = Transform[str, Completing(lambda turn: things_to_use(acting(turn)))]


class Rolling(Cog):
    @command(
        "Roll 2d6, with your Conditions, Aid and effects counted for you",
        stat="The stat to add",
        move="A move: it picks the stat and tells the outcome",
        bonus="Any other modifier",
        adv="How many further sources of ADV",
        dis="How many further sources of DIS",
        target="Whom it is aimed at, if not the only foe or your last one",
        weapon="What you fight with, from now on",
        mag="The magnitude of a spell or a ritual",
        using="Something on your sheet that applies. Leave it out, and I ask",
    )
    async def roll(
        self,
        turn: Turn,
        stat: Stat | None = None,
        move: MoveName | None = None,
        bonus: Range[int, -20, 20] = 0,
        adv: Sources = 0,
        dis: Sources = 0,
        note: Words = "",
        secret: bool = False,
        pc: Pc | None = None,
        target: Anyone | None = None,
        weapon: WeaponName | None = None,
        mag: Range[int, 0, 9] | None = None,
        using: Using | None = None,
    ) -> Answer:
        typed = Roll(
            stat=stat.value if stat else "",
            move=(move or "")[:MAX_WORDS],
            bonus=bonus,
            adv=adv,
            dis=dis,
            note=checked_words(note, MAX_WORDS),
            secret=secret,
            mag=mag,
        )
        return respond(turn, await turn.play(roll, pc, typed, target, weapon, using))

    @action()
    async def roll_move(self, turn: Turn, move: str) -> Answer:
        return respond(turn, await turn.play(roll, None, Roll(move=move)))

    @command(
        "Roll damage, or any dice",
        dice="Such as 2d6+1, 4d6dl1 or d20, d8. Leave it out to roll your damage",
        damage="Add the damage bonuses of your effects",
        adv="Sources of ADV: roll twice and keep the better",
        dis="Sources of DIS: roll twice and keep the worse",
    )
    async def dice(
        self,
        turn: Turn,
        dice: Words | None = None,
        damage: bool = False,
        adv: Sources = 0,
        dis: Sources = 0,
        note: Words = "",
        secret: bool = False,
        pc: Pc | None = None,
    ) -> Answer:
        return respond(turn, await turn.play(roll_dice, pc, dice, damage, adv, dis, note, secret))

    @command(
        "Take damage, less your Armor, or regain HP",
        damage="Damage before Armor: a number, or dice such as d8+1",
        heal="HP regained: a number, or dice",
        piercing="The damage ignores Armor",
        who="Another PC or an NPC, to harm or heal them",
    )
    async def hp(
        self,
        turn: Turn,
        damage: Words | None = None,
        heal: Words | None = None,
        piercing: bool = False,
        pc: Pc | None = None,
        who: Anyone | None = None,
    ) -> Answer:
        return respond(turn, await turn.play(change_hp, pc, damage, heal, piercing, who))

    @action()
    async def peek(self, turn: Turn, interaction: int) -> Answer:
        if not (entry := await turn.journal.entry(interaction)):
            raise Refusal("That roll is no longer in the log.")
        if not (events := [event for event in entry.events if event.is_for(*turn.actor)]):
            raise Refusal("That roll is for the roller and the GM. Ask them how it went.")
        lines = "\n".join(escape(word(event).summary) for event in events)
        return Reply(
            "A secret roll, undone" if entry.undone else "A secret roll", lines, private=True
        )
