"""/item."""

from discord.app_commands import Choice, Group, Range, Transform, choices

from cogs.cog import Cog, command
from cogs.completion import Completing
from cogs.reply import Answer
from cogs.table.options import Pc, Who, acting
from cogs.table.rendering import respond
from cogs.table.rule_text import gear_hint
from cogs.turn import Turn
from rules.engine.book import book_of
from rules.engine.content import USES
from rules.table import items
from rules.table.wealth import TIERS, change_treasure


def _in_the_book(turn: Turn) -> dict[str, str]:
    found = items.book_items(book_of(turn.campaign.homebrew))
    # Items with a price come first, as they are added most often.
    ordered = sorted(found.values(), key=lambda entry: entry.wealth is None)
    return {entry.name: gear_hint(entry) for entry in ordered}


def _carried(turn: Turn) -> dict[str, str]:
    scope, hints = acting(turn), {}
    for name, key in items.items_of(scope).items():
        entry = scope.entry(key)
        hints[name] = gear_hint(entry, entry.uses and str(scope.within(key, name).value(USES)))
    return hints


AnyItem = Transform[str, Completing(_in_the_book)]
OwnItem = Transform[str, Completing(_carried)]
PRICES = [Choice(name=f"{name} ({tier})", value=tier) for tier, name in enumerate(TIERS[:-1])]


class Items(Cog):
    item = Group(name="item", description="Weapons, armor, items and Treasure")

    @command(
        "Gain or buy an item",
        item,
        name="One of the book's, or your own: Gutter d8 piercing, Buckler armor 1, Bombs 3 uses",
        buy="Pay the book's price for it",
        price="Pay this price for it instead",
    )
    @choices(price=PRICES)
    async def add(
        self,
        turn: Turn,
        name: AnyItem,
        buy: bool = False,
        price: int | None = None,
        pc: Pc | None = None,
    ) -> Answer:
        return respond(turn, await turn.play(items.add_item, pc, name, buy, price))

    @command("Use an item, or take a weapon in hand", item, name="The item")
    async def use(self, turn: Turn, name: OwnItem, pc: Pc | None = None) -> Answer:
        return respond(turn, await turn.play(items.use_item, pc, name))

    @command("Hand an item to another PC", item, name="The item", who="Who gets it")
    async def give(self, turn: Turn, name: OwnItem, who: Who, pc: Pc | None = None) -> Answer:
        return respond(turn, await turn.play(items.give_item, pc, name, who))

    @command("Lose or sell an item", item, name="The item", sell="Sell it by the book's price")
    async def remove(
        self, turn: Turn, name: OwnItem, sell: bool = False, pc: Pc | None = None
    ) -> Answer:
        return respond(turn, await turn.play(items.remove_item, pc, name, sell))

    @command("Record Treasure", item, amount="Your share of a find, or below 0 for what you spend")
    async def treasure(
        self, turn: Turn, amount: Range[int, -99, 99], pc: Pc | None = None
    ) -> Answer:
        return respond(turn, await turn.play(change_treasure, pc, amount))
