"""The text of each page of a sheet."""

from cogs.reply import clip, escape
from cogs.table.party import GLYPHS, health
from cogs.table.rule_text import boost_text, gear_facts
from rules.engine.content import USES, Entry
from rules.engine.scope import Scope
from rules.names import signed
from rules.state.character import MAX_DEPTH, Character
from rules.state.words import Stat
from rules.table.advancement import BOXES, boxes_at
from rules.table.blows import damage_of
from rules.table.bonds import max_depth
from rules.table.conditions import floor
from rules.table.creation import ORIGINS
from rules.table.growth import XP_PER_LEVEL
from rules.table.harm import armor_of
from rules.table.levels import CLEAR, rules_for
from rules.table.penalties import burden
from rules.table.tracks import tracks_of
from rules.table.wealth import wealth_of

MAX_BOOSTS_SHOWN = 8
LINE = 300


def _conditions(scope: Scope) -> list[str]:
    """A line for each that is active, and one for all the rest."""
    pc, rules = scope.character, rules_for(scope.play.campaign.settings)
    lines, clear = [], []
    for condition in pc.conditions:
        name = escape(rules.status(pc, condition))
        if level := pc.levels.get(condition):
            why = rules.why(pc, condition)
            line = f"{GLYPHS[level]} **{name}** · {escape(burden(scope.play, pc.id, condition))}"
            lines.append(f"{line} · *{escape(why)}*" if why else line)
        else:
            # A phone would otherwise end a line on the mark, and start the next with its name.
            clear.append(f"{GLYPHS[CLEAR]}\N{NO-BREAK SPACE}{name}")
    lines += ["  ".join(clear)] if clear else []
    least, track = floor(scope)
    return [*lines, f"{escape(track)} keeps at least {least} active."] if least > 0 else lines


def _out_of(value: int, most: int) -> str:
    return f"{value}/{most}"


def _tracks(scope: Scope, only: int = 0) -> str:
    tracks = [
        f"{track.name} {_out_of(*scope.track_reading(key, track))}"
        for key, track in tracks_of(scope)
        if track.name != USES and not track.hidden and only in (0, key)
    ]
    return escape(clip(" · ".join(tracks), LINE))


def _boosts(scope: Scope) -> list[str]:
    play = scope.play
    boosts = list(scope.boosts().values())
    lines = [
        f"**{escape(clip(b.name, 60))}:** {escape(clip(boost_text(b.modifier, b.until), 120))}"
        for b in boosts[-MAX_BOOSTS_SHOWN:]
    ]
    if earlier := boosts[:-MAX_BOOSTS_SHOWN]:
        lines.append(escape(clip(f"Also: {', '.join(b.name for b in earlier)}", LINE)))
    if helpers := [f"{play[helper].name}'s Aid" for helper in scope.character.helpers]:
        lines.append(f"**ADV on the next roll:** {escape(clip(', '.join(helpers), LINE))}")
    return lines


def treasure_text(pc: Character) -> str:
    return f"Treasure {pc.treasure} ({wealth_of(pc.treasure).name})"


def scene_text(scope: Scope) -> str:
    pc, weapon = scope.character, scope.wielded()[0]
    damage = escape(f"{damage_of(scope)} ({weapon})" if weapon else damage_of(scope))
    numbers = [
        " · ".join(f"{stat} **{signed(scope.stat(stat))}**" for stat in Stat),
        f"{health(pc)} · Armor {armor_of(scope)[0]} · Damage {damage}",
        f"XP {pc.xp}/{XP_PER_LEVEL} · {treasure_text(pc)}",
    ]
    parts = [numbers, _conditions(scope), [_tracks(scope), *_boosts(scope)]]
    return "\n\n".join(filter(None, ("\n".join(filter(None, part)) for part in parts)))


def picks_lines(scope: Scope, key: int, entry: Entry) -> list[str]:
    picked = [(picks.name, scope.picks(key, picks)) for picks in entry.lists]
    text = " · ".join(f"{name}: {', '.join(now)}" for name, now in picked if now)
    return [f"*{escape(clip(text, LINE))}*"] if text else []


def _heading(scope: Scope, key: int, facts: list[str]) -> str:
    held = scope.character.held[key]
    entry = scope.book.entry_of(held)
    if uses := entry.track_keyed.get(USES):
        facts = [*facts, f"{_out_of(*scope.track_reading(key, uses))} uses"]
    facts = [*facts, f"with {scope.play[held.partner].name}"] if held.partner else facts
    parts = [
        f"**{escape(entry.name)}**",
        escape(clip(" · ".join(facts), LINE)),
        _tracks(scope, key),
    ]
    return " · ".join(filter(None, parts))


def gear_line(scope: Scope, key: int, entry: Entry) -> str:
    facts = gear_facts(entry, uses="")
    return _heading(scope, key, [*facts, "in hand"] if key == scope.character.weapon else facts)


def entry_text(scope: Scope, key: int, entry: Entry) -> str:
    kind = entry.group or {"struggle": "Struggle"}.get(entry.kind, "")
    heading = (
        gear_line(scope, key, entry)
        if entry.is_gear
        else _heading(scope, key, [kind] if kind else [])
    )
    lines = [heading, escape(clip(entry.text.strip(), LINE)), *picks_lines(scope, key, entry)]
    return "\n".join(filter(None, lines))


def boxes_text(pc: Character) -> str:
    """The Advancement boxes that have any tick."""
    boxes = boxes_at(pc, pc.level).items()
    return " · ".join(f"{BOXES[box].label}: {n}/{most}" for box, (n, most) in boxes if n)


def identity_lines(pc: Character) -> list[str]:
    about = [("Pronouns", pc.pronouns), *((o.title(), pc.origins.get(o, "")) for o in ORIGINS)]
    return [f"**{label}:** {escape(text)}" for label, text in about if text]


def _person(name: str, depth: int, most: int, text: str, *facts: str) -> str:
    line = " · ".join([f"**{escape(name)}**", f"Depth {depth}/{most}", *map(escape, facts)])
    return f"{line}\n*{escape(text)}*" if text else line


def people_lines(scope: Scope) -> list[str]:
    pc, lines = scope.character, []
    bonds = {
        held.partner: f"Bond: {entry.group or entry.name}"
        for _, held, entry in scope.entries()
        if entry.kind == "bond move"
    }
    for id, other in scope.play.campaign.characters.items():
        depth, text = pc.depth.get(id, 0), pc.relationships.get(id, "")
        facts = [f"theirs {other.depth[pc.id]}"] if pc.id in other.depth else []
        facts += [bonds[id]] if id in bonds else []
        if depth or text or facts:
            lines.append(_person(other.name, depth, max_depth(scope.play, pc.id, id), text, *facts))
    return lines + [_person(tie.name, tie.depth, MAX_DEPTH, tie.text) for tie in pc.ties.values()]
