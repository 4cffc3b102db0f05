"""Putting steadings on the map, changing them and taking them off."""

from collections.abc import Iterable

from rules.core import Refusal
from rules.engine.play import Play
from rules.names import checked_name, digest, find, fold
from rules.state.campaign import Campaign
from rules.state.steading import (
    MAX_NOTE,
    MAX_STEADINGS,
    MAX_TAGS,
    Chart,
    Size,
    Steading,
    World,
    world_of,
)
from rules.state.world import MAX_COORDINATE, MAX_REMEMBERED_NAMES, FormerName
from rules.world.events import PlaceConfirmed, SteadingAdded, SteadingEdited, SteadingRemoved, ref
from rules.world.news import differences
from rules.world.notation import SECRECY, meanings_of, write_line
from rules.world.notes import Reading, read_steading

MAX_LOGGED_CHANGES = 12
HOW_TO_START = "The GM starts the map with /world roll, /steading add or /steading import."


def with_article(typed: str, names: Iterable[str]) -> str:
    """The Ashen Horde is also looked up as Ashen Horde, unless another name begins like that."""
    keys, plain = list(map(fold, names)), fold(typed)
    starts = (each for each in (plain, f"the {plain}") if any(key.startswith(each) for key in keys))
    return typed if next(starts, plain) == plain else f"the {typed}"


def steading_named(world: World, name: str, exact: bool = False) -> Steading:
    if steading := world.get(fold(name)):
        return steading
    named = {s.name: s for s in world.values()}
    typed = name if exact else with_article(name, named)
    return find(typed, named, "steading", "/steading list shows them.", exact)


def version(steading: Steading) -> str:
    return digest(write_line(steading))


def steading_at(campaign: Campaign, id_: int, seen: str | None = None) -> Steading:
    """The target of a control. `seen` is the version that the control was made for."""
    if not (steading := campaign.steading(id_)):
        raise Refusal("That steading is no longer on the map. /steading list shows those that are.")
    if seen is not None and version(steading) != seen:
        raise Refusal(f"{steading.name} changed while the form was open, so nothing was saved.")
    return steading


def require_map(world: World) -> World:
    if not world:
        raise Refusal(f"The map is empty. {HOW_TO_START}")
    return world


def require_new(world: World, name: str) -> None:
    if known := world.get(fold(name)):
        raise Refusal(f"{known.name} is on the map already. /steading edit changes it.")


def new_name(text: str) -> str:
    name = checked_name(text)
    if "||" in name or ("(" in name and SECRECY.search(fold(name))):
        raise Refusal("To hide a place, give its plain name, and Hidden among its tags.")
    if meanings_of(name.partition(":")[2].partition(",")[0]):
        raise Refusal("Give only the name there. Its size, ranks and tags have their own field.")
    return name


def store(play: Play, steadings: Iterable[Steading]) -> None:
    """Put these on the map, in place of any with the same names. A new one gets its id here."""
    old, new = play.campaign.steadings, world_of(steadings)
    if len(old.keys() | new.keys()) > MAX_STEADINGS:
        raise Refusal(f"A campaign holds {MAX_STEADINGS} steadings. Remove some, or add fewer.")
    for key, s in new.items():
        if len(s.tags) > max(MAX_TAGS, len(old[key].tags) if key in old else 0):
            raise Refusal(f"{s.name} can have at most {MAX_TAGS} tags. Remove some first.")
    new |= {key: s.but(id=play.new_id()) for key, s in new.items() if not s.id}
    play.update(steadings=old | new)
    # A place whose distances the GM changes is laid out again. All others stay put.
    if moved := {k for k, s in new.items() if k in old and _roads(s) != _roads(old[k])}:
        play.update(chart={k: spot for k, spot in play.campaign.chart.items() if k not in moved})


def _roads(steading: Steading) -> set[tuple[str, int | None]]:
    return {(tag.place, tag.rations) for tag in steading.tagged("Distance")}


def keep_chart(play: Play, placed: Chart) -> None:
    chart = {
        key: spot
        for key, spot in (play.campaign.chart | dict(placed)).items()
        if key in play.campaign.steadings and all(abs(n) <= MAX_COORDINATE for n in spot)
    }
    if chart != play.campaign.chart:
        play.update(chart=chart)


def read_one(name: str, tags: str, size: Size | None, world: World) -> Reading:
    """With no preview, a line that was not understood whole must not be saved."""
    reading = read_steading(name, tags, size, world)
    if reading.unread:
        raise Refusal("\n".join([*(each.text for each in reading.unread), "Nothing was saved."]))
    return reading


def read_edit(world: World, old: Steading, name: str, tags: str, note: str) -> Reading:
    """The three fields of the edit form. Ranks that are left out are kept."""
    others = {key: s for key, s in world.items() if key != old.key}
    name = old.name if name == old.name else new_name(name)
    require_new(others, name)
    blank = old.but(name=name, hidden=False, note="")
    reading = read_one(name, tags, None, others | {blank.key: blank})
    read = reading.steadings[0]
    lines = [line.strip() for line in f"{note}\n{read.note}".splitlines()]
    if len(note := "\n".join(filter(None, lines))) > MAX_NOTE:
        raise Refusal(f"A note can have at most {MAX_NOTE} characters. Shorten it.")
    return Reading((read.but(note=note),), reading.assumptions, ())


def add(play: Play, steading: Steading) -> None:
    require_new(play.campaign.steadings, steading.name)
    store(play, [steading.but(id=0)])
    play.tell(SteadingAdded(steading=ref(play.campaign.steadings[steading.key])))


def edit(play: Play, id_: int, seen: str, new: Steading) -> None:
    old = steading_at(play.campaign, id_, seen)
    from_tick = {tag.key for tag in old.tags if tag.from_tick}
    tags = [t.but(from_tick=t.key in from_tick) for t in new.tags if fold(t.place) != old.key]
    new = new.but(id=old.id, tags=tuple(tags))
    if not (changes := edited(old, new)):
        raise Refusal(f"That changes nothing, so {old.name} stays as it is.")
    if new.key != old.key:
        require_new(play.campaign.steadings, new.name)
    if new.name != old.name:
        _relink(play, old, new.name)
        play.update(steadings=play.campaign.steadings | {new.key: old})
    store(play, [new])
    if (more := len(changes) - MAX_LOGGED_CHANGES) > 1:
        changes = [*changes[:MAX_LOGGED_CHANGES], f"And {more} more changes"]
    play.tell(SteadingEdited(steading=ref(new), changes=tuple(changes)))


def edited(old: Steading, new: Steading) -> list[str]:
    """Every difference that the GM can make."""
    changes = [f"Renamed from {old.name}"] if new.name != old.name else []
    if new.hidden != old.hidden:
        changes.append("Hidden from the players" if new.hidden else "Revealed to the players")
    changes += differences(old.but(hidden=new.hidden), new)
    if new.note != old.note:
        changes.append("Its note changes" if old.note else "Gains a note")
    if not changes and write_line(old) != write_line(new):
        changes.append("Its tags are rewritten")
    return changes


def remove(play: Play, name: str) -> None:
    old = steading_named(play.campaign.steadings, name, exact=True)
    _relink(play, old, None)
    if play.campaign.party_at == old.id:
        play.update(party_at=0)
    play.tell(SteadingRemoved(steading=ref(old)))


def _relink(play: Play, old: Steading, name: str | None) -> None:
    """Take a steading off the map, and carry what points at it over to its new name or drop it."""
    campaign, gone = play.campaign, old.key

    def relinked(s: Steading) -> Steading:
        if not (links := [tag for tag in s.tags if tag.place and fold(tag.place) == gone]):
            return s
        if name:
            tags = (tag.but(place=name) if fold(tag.place) == gone else tag for tag in s.tags)
            return s.but(tags=()).gaining(*tags)
        # A Need or Lost tag stays, without the place.
        return s.losing(*links).gaining(*(tag.but(place="") for tag in links if tag.text))

    chart = {key: spot for key, spot in campaign.chart.items() if key != gone}
    if name and gone in campaign.chart:
        chart[fold(name)] = campaign.chart[gone]
    if name or old.hidden:
        last = FormerName(steading=old.id, name=old.name)
        former = [*(each for each in campaign.former_names if each != last), last]
    else:
        former = [each for each in campaign.former_names if each.steading != old.id]
    if len(former) > MAX_REMEMBERED_NAMES:
        # To forget a hidden place's name would unveil it, so a known place's goes first.
        known = {s.id for s in campaign.steadings.values() if not s.hidden}
        former.remove(next((each for each in former if each.steading in known), former[0]))
    play.update(
        steadings={key: relinked(s) for key, s in campaign.steadings.items() if key != gone},
        standing={key: s for key, s in campaign.standing.items() if fold(s.steading) != gone},
        former_names=tuple(former),
        chart=chart,
    )


def confirm_place(play: Play, id_: int, link: str) -> None:
    """A link that resembles a hidden name is to another place. `link` is a digest of its name."""
    places = {digest(tag.place): tag.place for tag in steading_at(play.campaign, id_).tags}
    if not (name := places.get(link)) or name in play.campaign.elsewhere:
        raise Refusal("That link is settled already. /steading show lists any that are not.")
    play.update(elsewhere=(*play.campaign.elsewhere, name)[-MAX_REMEMBERED_NAMES:])
    play.tell(PlaceConfirmed(name=name))
