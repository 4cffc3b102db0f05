"""The sums of HP that PCs and NPCs share."""

from rules.engine.play import Play
from rules.engine.roll import Hit


def after_armor(rolled: int, armor: int, piercing: bool) -> int:
    """Armor never takes a hit below 1."""
    return max(0, rolled) if piercing or rolled < 1 else max(1, rolled - armor)


def set_hp(play: Play, id: int, hp: int) -> None:
    lost = play.creature(id).max_hp - hp
    play.change(id, wounds={play.new_id(): lost} if lost > 0 else {})


def set_max_hp(play: Play, pc: int, max_hp: int) -> None:
    """HP shifts by as much, but that neither fells a PC nor raises one who is at 0."""
    was = play[pc]
    hp = was.hp and max(1, was.hp + max_hp - was.max_hp)
    play.change(pc, max_hp=max_hp)
    if play[pc].hp != hp:
        set_hp(play, pc, hp)


def wound(play: Play, hit: Hit) -> tuple[int, int, int]:
    """Record a hit, and return the HP before, after and at most."""
    was = play.creature(hit.target)
    wounds = {id: n for id, n in (was.wounds | {hit.id: hit.amount}).items() if n}
    play.change(hit.target, wounds=wounds)
    return was.hp, play.creature(hit.target).hp, was.max_hp
