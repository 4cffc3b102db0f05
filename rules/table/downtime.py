"""Enjoy Downtime."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rules.core import Refusal
from rules.engine.choices import Choice, Option, Question, owe
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.state.words import Clock
from rules.table.bonds import DepthChoice, ways_to_deepen
from rules.table.clearing import ways_to_clear
from rules.table.clocks import end_scene, reach_all, require_party, run_out
from rules.table.conditions import with_verb
from rules.table.events import DowntimeEnjoyed, Picked
from rules.table.growth import gain_xp
from rules.table.holdings import gain
from rules.table.items import book_items, item_meant
from rules.table.uses import refill_item, spent_items
from rules.table.wealth import buy, pay, pays, wealth_of

TRAINED = "downtime/train"


def enjoy_downtime(play: Play) -> None:
    """It lasts until the scene ends, so a second /downtime only shows the same one again."""
    require_party(play)
    funded = [pc for pc in play.campaign.living if play[pc].treasure]
    again = play.campaign.scene.downtime
    play.tell(DowntimeEnjoyed(again=again, penniless=not funded))
    if not again:
        end_scene(play)
        run_out(play, "downtime")
        play.update(scene=play.campaign.scene.but(downtime=True))
        reach_all(play, "downtime")
    for pc in funded:
        if not play[pc].dead:
            owe(play, DowntimeChoice(pc=pc))


class DowntimeChoice(Choice):
    awaited: ClassVar = True
    rank: ClassVar = 7
    lapses: ClassVar[tuple[Clock, ...]] = ("scene",)

    def _spend(self, play: Play, activity: Callable[[], object]) -> None:
        activity()
        pay(play, self.pc)
        self._go_on(play)

    def _go_on(self, play: Play) -> None:
        if play[self.pc].treasure:
            owe(play, self)

    def _train(self, play: Play) -> None:
        play.change(self.pc, used=play[self.pc].used | {TRAINED: 1})
        gain_xp(play, self.pc)

    def _shop(self, play: Play) -> None:
        if not play.typed:
            raise Refusal("Say what you buy or have mended.")
        book = Scope(play, self.pc).book
        entry = book.entry(play.typed)
        if not (entry and entry.is_gear):
            if meant := item_meant(play.typed, book, cutoff=80):
                raise Refusal(f"Did you mean {meant}? Type that, or say more of what you buy.")
            advice = "If that is a thing to carry, /item add puts it on the sheet."
            bought = Picked(pc=play.ref(self.pc), label=f"to shop for {play.typed}", text=advice)
            return self._spend(play, partial(play.tell, bought))
        if entry.wealth is None:
            raise Refusal(f"{entry.name} has no price. If the GM names one, use /item add price.")
        buy(play, self.pc, entry.name, entry.wealth)
        gain(play, self.pc, entry)
        self._go_on(play)

    def _affordable(self, play: Play) -> list[tuple[str, str]]:
        """The book's items that the PC can buy and what each costs them, the dearest first."""
        tier = wealth_of(play[self.pc].treasure).tier
        items = book_items(Scope(play, self.pc).book).values()
        return [
            (item.name, "1 Treasure" if price == tier else "Free, as it is below your Wealth")
            for price in range(tier, -1, -1)
            for item in items
            if item.wealth == price
        ]

    def question(self, play: Play) -> Question:
        pc, character = self.pc, play[self.pc]

        def resupply(owner: int) -> None:
            for key in spent_items(play, owner):
                refill_item(play, owner, key)

        ways = with_verb(ways_to_clear(play, pc, locked=True), "Carouse: clear")
        if ways_to_deepen(play, pc):
            ways.append(
                Option("depth", "Carouse: +1 Depth", partial(owe, play, DepthChoice(pc=pc)))
            )
        ways += [
            Option(f"resupply {owner}", f"Resupply {play[owner].name}", partial(resupply, owner))
            for owner in play.campaign.living
            if spent_items(play, owner)
        ]
        if TRAINED not in character.used:
            ways.append(Option("xp", "Train: +1 XP", partial(self._train, play)))
        ways = [way._replace(make=partial(self._spend, play, way.make)) for way in ways]
        shop = Option(
            "shop", "Shop", partial(self._shop, play), form="An item, a repair or a service"
        )
        ways.append(shop._replace(suggestions=self._affordable(play)))
        cost = "1 Treasure" if pays(character.treasure) else "free"
        options = [
            way._replace(label=f"{way.label} ({cost})", menu=f"Pick an activity ({cost})")
            for way in ways
        ]
        done = partial(play.tell, Picked(pc=play.ref(pc), label="to keep the rest"))
        options.append(Option("done", "Done", done))
        hint = f"{character.treasure} Treasure."
        return Question(
            f"{character.name}: spend Downtime", options if character.treasure else [], hint
        )
