"""The forms in which a player makes their PC's picks."""

from collections.abc import Sequence

from cogs.reply import Form, MenuField, MenuItem, TextField
from cogs.table.rule_text import gear_facts, gear_hint
from rules.core import MAX_NAME, MAX_WORDS
from rules.engine.content import Entry
from rules.engine.scope import Scope
from rules.names import digest, listed
from rules.state.character import MAX_DEPTH
from rules.table import creation
from rules.table.bonds import max_depth

_ORIGIN_HINTS = {
    "ancestry": "What people are they of?",
    "community": "Who raised them?",
    "background": "What did they do before this?",
}
_DEPTH_HINTS = ("A new one starts here", "Past adventures, or a shared childhood", "Both", "")


def _gear_items(sets: dict[str, list[Entry]], picked: Sequence[str]) -> list[MenuItem]:
    return [
        MenuItem(
            listed([entry.name for entry in entries]),
            key,
            " · ".join(gear_facts(entries[0])) if entries[1:] else gear_hint(entries[0]),
            key in picked,
        )
        for key, entries in sets.items()
    ]


def basics_form(scope: Scope) -> Form:
    now = creation.spread_key(scope.character.stats)
    spreads = [
        MenuItem(creation.spread_text(stats), key, selected=key == now)
        for key, stats in creation.open_spreads(scope).items()
    ]
    weapon, items = creation.kit_picks(scope)
    count = creation.STARTING_ITEMS
    fields = [
        MenuField("stats", "Stats", spreads),
        MenuField("weapon", "Weapon", _gear_items(creation.weapon_sets(scope), weapon)),
        MenuField(
            "items", "Two items", _gear_items(creation.item_sets(scope), items), count, count
        ),
    ]
    return Form(f"{scope.character.name}: stats and gear", "pick_basics", (scope.pc,), fields)


def move_form(scope: Scope) -> Form:
    fields: list[TextField | MenuField] = []
    for field, (key, picks) in creation.move_lists(scope).items():
        now = scope.picks(key, picks)
        if picks.options:
            most = scope.picks_allowed(key, picks)
            items = [MenuItem(o, digest(o), selected=o in now[:most]) for o in picks.options]
            label = f"{picks.name}: pick {most}" if most > 1 else picks.name
            fields.append(MenuField(field, label, items, most if len(now) >= most else 0, most))
        else:
            fields.append(TextField(field, picks.name, MAX_WORDS, "".join(now[:1]), required=False))
    move = creation.starting_move(scope)
    return Form(move.name if move else "Starting move", "pick_lists", (scope.pc,), fields)


def identity_form(scope: Scope, origin: str) -> Form:
    pc = scope.character
    fields = [TextField("pronouns", "Pronouns", MAX_NAME, pc.pronouns, required=False)]
    fields += [
        TextField(o, o.title(), MAX_WORDS, pc.origins.get(o, ""), False, _ORIGIN_HINTS[o])
        for o in creation.ORIGINS
    ]
    return Form(f"Who is {pc.name}?", "describe_pc", (origin, pc.id), fields)


def relationship_form(scope: Scope, origin: str, other: int = 0) -> Form:
    """For the PC or the tie of that id, or else for a new one."""
    pc, party = scope.character, scope.play.campaign.characters
    fields: list[TextField | MenuField] = []
    if tie := pc.ties.get(other):
        name, text, depth = tie.name, tie.text, tie.depth
        fields.append(TextField("name", "With", MAX_NAME, name))
    elif other in party:
        name, text = party[other].name, pc.relationships.get(other, "")
        depth = pc.depth.get(other, 0)
    else:
        name, text, depth, other = "", "", -1, 0
        pcs = [MenuItem(each.name, str(id)) for id, each in party.items() if id != pc.id]
        label = "Or with an NPC or a deity" if pcs else "With an NPC or a deity"
        fields.append(MenuField("who", "With a PC", pcs, fewest=0))
        fields.append(TextField("name", label, MAX_NAME, required=False, hint="Their name"))
    hint = "Empty, at Depth 0, erases it" if other else "A belief, a memory, a goal or a feeling"
    most = max_depth(scope.play, pc.id, other) if other in party else MAX_DEPTH
    depths = [
        MenuItem(f"Depth {n}", str(n), "" if other else _DEPTH_HINTS[n], n == depth)
        for n in range(most + 1)
    ]
    fields.append(TextField("text", "What are they to you?", MAX_WORDS, text, False, hint))
    fields.append(MenuField("depth", "Depth", depths, fewest=0))
    title = f"{pc.name} and {name}" if name else f"{pc.name}: a Relationship"
    return Form(title, "relate", (origin, pc.id, other), fields)
