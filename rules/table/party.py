"""Who is in the party, who plays them, and what their sheets say."""

from collections.abc import Callable
from typing import Any

from rules.core import Refusal, given
from rules.dice import checked_dice
from rules.engine.book import book_of
from rules.engine.choices import Choice, choices_of, keep, withdraw
from rules.engine.content import CharacterClass
from rules.engine.play import Play
from rules.names import checked_name, find, fold, nearest, tidy
from rules.state.character import MAX_PARTY, Character
from rules.state.words import Stat
from rules.table.boosts import boosts_of, remove_boosts
from rules.table.events import Edited, HandedOn, Joined, Retired, Switched
from rules.table.holdings import lose
from rules.table.wounds import set_hp

DEFAULT_HP = 8
_LABELS = {"calling": "Class", "max_hp": "Max HP", "xp": "XP"}


def _free_name(play: Play, text: str, pc: int = 0) -> str:
    name = checked_name(text)
    others = (other for other in play.campaign.characters.values() if other.id != pc)
    if any(fold(other.name) == fold(name) for other in others):
        raise Refusal(f"{name} is in the party already. Pick another name.")
    return name


def present(play: Play, pc: int) -> Character:
    """The PC that a control names."""
    if pc not in play.campaign.characters:
        raise Refusal("That PC has left the party. /party lists who is in it.")
    return play[pc]


def act_for(play: Play, pc: int) -> None:
    play.actor_pc(present(play, pc).name, exact=True)


def classes_by_name(play: Play) -> dict[str, CharacterClass]:
    return {each.name: each for each in book_of(play.campaign.homebrew).classes.values()}


def _calling(play: Play, text: str) -> str:
    """A class from the book, if that is what was meant, or else the table's own."""
    classes = classes_by_name(play)
    try:
        return text and find(text, classes, "class", "").name
    except Refusal:
        if sum(fold(name).startswith(fold(text)) for name in classes) > 1:
            raise
        return nearest(text, classes, cutoff=85) or checked_name(text)


def create(
    play: Play, name: str, calling: str, stats: dict[Stat, int | None], hp: int | None
) -> None:
    if len(play.campaign.characters) >= MAX_PARTY:
        raise Refusal(f"A campaign holds {MAX_PARTY} PCs. Make room with /pc retire.")
    known = classes_by_name(play).get(calling := _calling(play, calling))
    playing = [
        pc.name
        for pc in play.campaign.characters.values()
        if pc.active and pc.player == play.actor.user and not pc.dead
    ]
    pc = Character(
        name=_free_name(play, name),
        id=play.new_id(),
        player=play.actor.user,
        calling=calling,
        stats=dict.fromkeys(Stat, 0) | (known.stats if known else {}) | given(stats),
        max_hp=hp or (known.hp if known else DEFAULT_HP),
    )
    play.put(pc)
    play.acting.append(pc.id)
    _activate(play, pc.id)
    play.tell(
        Joined(
            pc=play.ref(pc.id),
            calling=calling,
            hp=pc.hp,
            stats=pc.stats,
            instead_of="".join(playing),
        )
    )


def edit(
    play: Play, name: str | None, stats: dict[Stat, int | None], fields: dict[str, Any]
) -> None:
    pc = play.actor_pc(name)
    was, fields, scores = play[pc], given(fields), given(stats)
    checks: dict[str, Callable[[str], str]] = {
        "name": lambda text: _free_name(play, text, pc),
        "calling": lambda text: _calling(play, text),
        "damage": checked_dice,
    }
    fields |= {key: check(fields[key]) for key, check in checks.items() if key in fields}
    changes = [
        (_LABELS.get(key, key.title()), getattr(was, key), new) for key, new in fields.items()
    ]
    changes += [(stat, was.stats.get(stat, 0), new) for stat, new in scores.items()]
    changes = [(label, str(old), str(new)) for label, old, new in changes if old != new]
    # Damage that is typed is what they deal, until they name a weapon again.
    if "damage" in fields and was.weapon:
        changes.append(("Weapon", was.held[was.weapon].name, fields["damage"]))
        fields["weapon"] = 0
    if not changes:
        raise Refusal("Nothing would change. Pick what to change from the options of /pc edit.")
    play.change(pc, stats=was.stats | scores, **fields)
    if was.wounds and play[pc].max_hp != was.max_hp:
        set_hp(play, pc, min(was.hp, play[pc].max_hp))
    play.tell(Edited(pc=play.ref(pc), changes=tuple(changes)))


def _activate(play: Play, pc: int) -> None:
    for other in play.campaign.characters.values():
        if other.player == play[pc].player and other.active != (other.id == pc):
            play.change(other.id, active=other.id == pc)


def _fall_back(play: Play, player: int) -> None:
    """A player who has any PC has an active one."""
    theirs = [pc for pc in play.campaign.characters.values() if pc.player == player]
    if theirs and not any(pc.active for pc in theirs):
        _activate(play, theirs[-1].id)
        play.tell(Switched(pc=play.ref(theirs[-1].id)))


def switch(play: Play, name: str) -> None:
    pc = play.named(name)
    if play[pc].player != play.actor.user:
        raise Refusal(
            f"{play[pc].name} is another player's PC. They, or the GM, can /pc give it to you."
        )
    _activate(play, pc)
    play.tell(Switched(pc=play.ref(pc)))


def give(play: Play, name: str | None, player: int, player_name: str) -> None:
    pc = play.actor_pc(name, exact=True)
    if (was := play[pc].player) == player:
        raise Refusal(f"{play[pc].name} is theirs already. Name another player.")
    play.change(pc, player=player, active=False)
    for choice in choices_of(play, pc, Choice):
        if choice.readers:
            keep(play, choice.but(readers=(player,)))
    play.tell(HandedOn(pc=play.ref(pc), player=tidy(player_name)))
    _fall_back(play, was)
    _fall_back(play, player)


def retire(play: Play, name: str) -> None:
    take_leave(play, play.actor_pc(name, exact=True))


def take_leave(play: Play, pc: int) -> None:
    play.tell(Retired(pc=play.ref(pc)))
    _remove(play, pc)


def _remove(play: Play, pc: int) -> None:
    leaving = play[pc]
    for key, held in leaving.held.items():
        if held.partner:
            lose(play, pc, key)
    play.update(characters={id: each for id, each in play.campaign.characters.items() if id != pc})
    play.acting = [each for each in play.acting if each != pc]
    remove_boosts(play, boosts_of(play, pc))
    withdraw(play, *(c for c in choices_of(play, None, Choice) if pc in (c.pc, c.other)))
    for other in play.campaign.characters.values():
        for field in ("depth", "relationships", "helpers"):
            if pc in (by_pc := getattr(other, field)):
                play.change(other.id, **{field: {id: v for id, v in by_pc.items() if id != pc}})
    _fall_back(play, leaving.player)


def forget_player(play: Play) -> None:
    user = play.actor.user
    for pc in list(play.campaign.characters.values()):
        if pc.player == user:
            _remove(play, pc.id)
    withdraw(play, *(choice for choice in choices_of(play, None, Choice) if user in choice.readers))
    if play.campaign.settings.gm == user:
        play.update(settings=play.campaign.settings.but(gm=0))
