"""/hp and /dice: damage, healing and dice that a player types."""

from rules.core import MAX_WORDS, Refusal
from rules.dice import edge, has_dice, lowest, read_typed, throw, throw_with, total
from rules.engine.choices import choices_of, keep, make
from rules.engine.play import Play
from rules.engine.scope import Scope
from rules.names import checked_words
from rules.state.creature import Weapon
from rules.state.words import Stat
from rules.table.blows import BlowChoice, deal, read_blow, take_blow
from rules.table.events import DiceRolled
from rules.table.foes import creature_named
from rules.table.harm import heal, hurt
from rules.table.picks import BandChoice


def change_hp(
    play: Play,
    name: str | None,
    damage: str | None,
    healing: str | None,
    piercing: bool = False,
    who: str | None = None,
) -> None:
    if (damage is None) == (healing is None):
        raise Refusal("Give either damage or heal, as a number or as dice such as d8+1.")
    # Only the GM can harm or heal someone without acting as a PC.
    pc = 0 if who and play.actor.gm and not name else play.actor_pc(name)
    target = creature_named(play, who) if who else pc
    dice, pierces = read_blow(damage or healing or "")
    if not has_dice(dice) and total(throw(dice, play.dice)) < 1:
        raise Refusal("Give an amount of 1 or more: damage takes HP away, and heal brings it back.")
    if healing is not None:
        _heal(play, target, dice)
    elif target in play.campaign.npcs:
        terms = throw(dice, play.dice)
        hurt(play, target, max(1, total(terms)), terms, piercing or pierces)
    else:
        _hurt(play, target, dice, piercing or pierces)


def _heal(play: Play, target: int, dice: str) -> None:
    pc = play.campaign.characters.get(target)
    if pc and pc.hp == pc.max_hp:
        raise Refusal(f"{pc.name} is at full HP already. /pc edit changes the maximum.")
    terms = throw(dice, play.dice)
    heal(play, target, max(1, total(terms)), terms)


def _hurt(play: Play, pc: int, dice: str, piercing: bool) -> None:
    """Damage that is typed while a foe's blow is open is that blow."""
    if play[pc].dead:
        raise Refusal(f"{play[pc].name} is dead already. /hp heal brings them back.")
    if blows := choices_of(play, pc, BlowChoice):
        return make(play, blows[0], lambda: blows[0].take(play, dice, piercing))
    for band in choices_of(play, pc, BandChoice):
        if roll := band.open_exchange(play):
            keep(play, band.but(source=band.source.but(roll=roll.but(blow_taken=True))))
            return take_blow(play, pc, roll, dice, piercing)
    take_blow(play, pc, None, dice, piercing)


def roll_dice(
    play: Play,
    name: str | None,
    typed: str | None,
    damage: bool = False,
    adv: int = 0,
    dis: int = 0,
    note: str = "",
    secret: bool = False,
) -> None:
    """Any dice for anyone. Damage is a PC's, and takes the bonuses of their effects."""
    play.readers = (play.actor.user,) if secret else ()
    rolls, words = read_typed(typed) if typed else ([""], "")
    note = checked_words(note or words, MAX_WORDS)
    if Stat.named(words):
        raise Refusal(f"To add a stat, write it like 2d6+{Stat.named(words)}.")
    has_pc = any(
        pc.active and pc.player == play.actor.user for pc in play.campaign.characters.values()
    )
    pc = play.actor_pc(name) if name or has_pc or damage or not typed else 0

    def stat(word: str) -> int:
        if not (named := Stat.named(word)):
            raise Refusal("I cannot read those dice. Write them like 2d6+1, 2d6+STR or 4d6dl1.")
        return Scope(play, pc or play.actor_pc(name)).stat(named)

    for dice in rolls:
        if damage or not dice:
            weapon = None
            if dice:
                throw(dice, lowest, stat)  # It refuses any name that is no stat.
                weapon = Weapon(damage=Scope(play, pc).fixed(dice))
            deal(Scope(play, pc), [0], weapon, adv - dis, note)
            continue
        way = edge(adv, dis)
        terms, other = throw_with(way, dice, play.dice, stat)
        terms = tuple(t._replace(name=t.name.upper()) for t in terms)
        who = play.ref(pc) if pc else None
        play.tell(
            DiceRolled(pc=who, dice=dice, terms=terms, passed_over=other, edge=way, note=note)
        )
