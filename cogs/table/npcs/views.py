"""How NPCs look to the GM: the stat block with its controls, and the panel of them all."""

from collections.abc import Sequence

from cogs.reply import (
    MENU_ITEMS,
    Button,
    Colour,
    Control,
    Menu,
    MenuItem,
    Reply,
    Section,
    Style,
    escape,
    paginate,
)
from rules.names import fold
from rules.state.campaign import Campaign
from rules.state.npc import Npc
from rules.table.npc_harm import stopped_hits
from rules.table.npcs.lookup import address_of, kind_of, name_of, number_of
from rules.table.npcs.notation import write_attack
from rules.table.npcs.running import condition_key
from rules.world.developments import steading_with


def status(npc: Npc) -> str:
    """Its HP and Conditions as they stand, in plain text."""
    parts = [f"{npc.hp}/{npc.max_hp} HP"] if npc.max_hp else []
    if npc.conditions:
        marked = sum(condition.marked for condition in npc.conditions)
        parts.append(f"Conditions {marked} of {len(npc.conditions)}")
    if npc.defeated or npc.bloodied:
        parts.append("defeated" if npc.defeated else "Bloodied")
    return " · ".join(parts)


def _numbers(npc: Npc) -> str:
    stats = {"dmg": write_attack(npc), "HP": npc.max_hp, "Armor": npc.armor}
    return " ".join(f"**{label}** {escape(str(stat))}" for label, stat in stats.items() if stat)


def stat_block(npc: Npc) -> str:
    labelled = {"Drive": npc.drive, "Resources": npc.resources, "Resists": npc.resists}
    lines = [f"*{escape(npc.description)}*"] if npc.description else []
    lines += [f"**{label}** {escape(text)}" for label, text in labelled.items() if text]
    lines += [_numbers(npc), escape(npc.note)]
    for each in npc.conditions:
        escalation = f" — **{escape(each.escalation)}**" if each.escalation else ""
        lines.append(f"{'☑' if each.marked else '☐'} {escape(each.name)}{escalation}")
    return "\n".join(filter(None, lines))


def _marks(npc: Npc) -> list[MenuItem]:
    return [
        MenuItem(
            f"{'Clear' if each.marked else 'Mark'} {each.name}",
            f"{condition_key(each)}:{int(not each.marked)}",
            each.escalation,
        )
        for each in npc.conditions
    ]


def sheet(campaign: Campaign, group: Sequence[Npc]) -> Reply:
    """Several of a kind are shown by the first of them."""
    first, address = group[0], address_of(group)
    body = stat_block(first) or "It has no HP or Conditions, so one hit defeats it."
    if place := first.place and steading_with(first.place, campaign.steadings):
        body += f"\n**Found in** {escape(place.name)}"
    if first.friendly:
        body += "\nFriendly: a roll is aimed at it only by name."
    waiting = not all(npc.in_play for npc in group)
    controls: list[Control] = [
        Button("Bring into play", "stage_npc", (*address, 1), Style.OWED)
        if waiting
        else Button("Take out of play", "stage_npc", (*address, 0)),
        Button("Edit numbers", "npc_form", (*address, "numbers")),
        Button("Edit words", "npc_form", (*address, "words")),
        Button("Builder", "npc_form", (*address, "builder")),
        Button("All NPCs", "foes_panel"),
    ]
    if len(group) == 1:
        controls.append(Menu("Mark or clear a Condition", "mark_npc", (first.id,), _marks(first)))
    title = f"{name_of(group)} ×{len(group)}" if len(group) > 1 else first.name
    return Reply(title, body, Colour.SHEET, _rosters(group), controls, private=True, replaces=True)


def _rosters(npcs: Sequence[Npc]) -> list[Section]:
    def line(npc: Npc) -> str:
        facts = [f"**{escape(npc.name)}**", status(npc)]
        facts += [f"Armor {npc.armor}" if npc.armor else "", escape(npc.damage)]
        return " · ".join(filter(None, facts))

    return [
        Section(heading, "\n".join(lines))
        for heading, in_play in (("In play", True), ("Not in play, so secret", False))
        if (lines := [line(npc) for npc in npcs if npc.in_play == in_play])
    ]


def items_of(npcs: Sequence[Npc]) -> list[MenuItem]:
    return [MenuItem(npc.name, str(npc.id), status(npc)) for npc in npcs]


def page_of(campaign: Campaign, page: int) -> tuple[Sequence[Npc], str, list[Button]]:
    npcs = sorted(
        campaign.npcs.values(), key=lambda n: (not n.in_play, fold(kind_of(n)), number_of(n))
    )
    return paginate(npcs, page, MENU_ITEMS, Button("", "npc_page"))


def _escalations(npcs: Sequence[Npc]) -> list[MenuItem]:
    """Each Condition that is left, or if a menu cannot hold them all, each NPC's next."""
    left = [
        [
            MenuItem(f"{npc.name}: {c.name}", f"{npc.id}:{condition_key(c)}", c.escalation)
            for c in npc.conditions
            if not c.marked
        ]
        for npc in npcs
        if not npc.defeated
    ]
    each = None if sum(map(len, left)) <= MENU_ITEMS else 1
    return [item for items in left for item in items[:each]]


def _prompt(npc: Npc) -> str:
    """For a foe that is Bloodied and has yet to escalate."""
    if (
        not (npc.bloodied and npc.conditions)
        or npc.defeated
        or any(c.marked for c in npc.conditions)
    ):
        return ""
    return f"**{escape(npc.name)} is Bloodied.** If it fits, pick from Escalate below."


def panel(campaign: Campaign, page: int = 0) -> Reply:
    npcs, footer, turns = page_of(campaign, page)
    if not npcs:
        body = "None yet. `/npc add` makes one from a name alone, and `/npc import` reads several."
        return Reply("NPCs", body, Colour.SHEET, private=True, replaces=True)
    playing = [npc for npc in npcs if npc.in_play]
    waiting = [npc for npc in npcs if not npc.in_play]
    controls: list[Control] = [
        Button("Harm or heal", "panel_form", (page, "hp"), Style.OWED),
        *([Button("Ignore Armor", "armor_form", (page,))] if stopped_hits(campaign) else []),
        Button("Remove", "panel_form", (page, "remove")),
        Button("Refresh", "npc_page", (page,)),
        *turns,
        Menu("Bring into play", "stage_npcs", (1,), items_of(waiting), most=len(waiting)),
        Menu("Escalate", "escalate_npc", (page,), _escalations(playing)),
        Menu("Take out of play", "stage_npcs", (0,), items_of(playing), most=len(playing)),
        Menu("Open a stat block", "open_npc", (), items_of(npcs)),
    ]
    body, sections = "\n".join(filter(None, map(_prompt, playing))), _rosters(npcs)
    line = f"{sum(npc.in_play for npc in campaign.npcs.values())} of {len(campaign.npcs)} in play"
    return Reply(
        "NPCs",
        body,
        Colour.SHEET,
        sections,
        controls,
        footer,
        private=True,
        replaces=True,
        line=line,
    )
