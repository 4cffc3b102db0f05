"""Makes a move: frozen state in, and out come new state, events and the questions to put."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from rules.core import Dice
from rules.engine.choices import Choice, choices_of, keep
from rules.engine.events import Asked, Event
from rules.engine.play import Actor, Play
from rules.engine.prompts import Prompt, first_prompt
from rules.state.campaign import Campaign
from rules.table.settling import settle

Move = Callable[[Play], object]


@dataclass(frozen=True, slots=True)
class Outcome:
    campaign: Campaign
    events: list[Event]
    prompts: list[Prompt]
    """One question for each PC who has any, and one for the GM."""
    waiting_for: set[int]
    """The other players who now have a choice to make."""
    secret: bool
    """All of it is secret, so the reply is private."""
    actor: Actor
    record: list[Event]
    """What the journal keeps of the move."""

    @property
    def shown(self) -> list[Event]:
        if self.secret:
            return [event for event in self.events if event.is_for(*self.actor)]
        return [event for event in self.events if not event.secret]


def resolve(campaign: Campaign, actor: Actor, dice: Dice, move: Move) -> Outcome:
    play = Play(campaign, actor, dice)
    move(play)
    settle(play, campaign)
    events = record = play.events
    changed = [c for c in choices_of(play, None, Choice) if c is not campaign.choices.get(c.id)]
    secret = all(each.secret for each in events) if events else any(c.readers for c in changed)
    prompts = _prompts(play, changed, secret) if play.campaign.choices else []
    waiting_for = set()
    for choice in [prompt.choice for prompt in prompts if not prompt.choice.seen]:
        if choice.owed or choice.awaited:
            waiting_for |= {play[pc].player for pc in choice.deciders()} - {actor.user}
        # An undo must restore the exact state, so what it brings back is left unseen.
        if play.acting or choice.id > campaign.serial or not choice.pc:
            keep(play, choice.but(seen=True))
    if not events and prompts and play.campaign.choices != campaign.choices:
        first = prompts[0].choice
        pc = play.ref(first.pc) if first.pc else None
        record = [Asked(pc=pc, about=first.about, secret=secret, readers=first.readers)]
    return Outcome(play.campaign, events, prompts, waiting_for, secret, actor, record)


def _prompts(play: Play, changed: list[Choice], secret: bool) -> list[Prompt]:
    """One question for each PC in this move: a new one if any, or else one that is still owed."""
    # An undo has no acting PC, and shows again the choices that it brings back.
    new = {choice.id: choice.pc for choice in changed if not (choice.seen and play.acting)}
    involved = {*play.acting, *new.values()}

    def is_old(choice: Choice) -> bool:
        return choice.seen and choice.id not in new

    def order(choice: Choice) -> tuple[bool, int, bool]:
        return is_old(choice), choice.rank, choice.id not in new

    def belongs(choice: Choice) -> bool:
        if choice.readers and not (secret and (play.actor.gm or play.actor.user in choice.readers)):
            return False
        return not involved.isdisjoint((choice.pc, *choice.deciders()))

    by_pc = defaultdict(list)
    for choice in choices_of(play, None, Choice):
        if (choice.owed or not is_old(choice)) and belongs(choice):
            by_pc[choice.pc].append(choice)
    queues = (sorted(each, key=order) for each in by_pc.values())
    return [prompt for queue in queues if (prompt := first_prompt(play, queue))]
