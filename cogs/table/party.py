"""The party at a glance, with the NPCs that are in play."""

from cogs.reply import Reply, Section, escape
from rules.engine.choices import Choice
from rules.state.campaign import Campaign
from rules.state.character import Character
from rules.state.npc import Npc
from rules.table.levels import rules_for

GLYPHS = ("○", "◐", "◐", "●")
_FATES = {"helpless": "Helpless", "last act": "dying", "dying": "dying", "dead": "dead"}


def health(pc: Character) -> str:
    state = _FATES.get(pc.fate) or ("Bloodied" if pc.bloodied else "")
    return f"HP {pc.hp}/{pc.max_hp} ({state})" if state else f"HP {pc.hp}/{pc.max_hp}"


def _as_players_see(npc: Npc) -> str:
    state = "defeated" if npc.defeated else "Bloodied" if npc.bloodied else ""
    shown = [state, *(condition.name for condition in npc.conditions if condition.marked)]
    return " · ".join([f"**{escape(npc.name)}**", *map(escape, filter(None, shown))])


def active_conditions(campaign: Campaign, pc: Character) -> list[str]:
    rules = rules_for(campaign.settings)
    return [
        f"{GLYPHS[level]}\N{NO-BREAK SPACE}{rules.status(pc, condition)}"
        for condition in pc.conditions
        if (level := pc.levels.get(condition))
    ]


def party(campaign: Campaign) -> Reply:
    pcs, choices, lines = campaign.characters.values(), campaign.choices.values(), []
    owing = {c.pc for c in choices if isinstance(c, Choice) and c.owed and not c.readers}
    for pc in pcs:
        waiting = " · *has a choice to make*" if pc.id in owing else ""
        active = escape("  ".join(active_conditions(campaign, pc)))
        line = f"**{escape(pc.name)}** · {health(pc)}"
        lines.append(f"{line}{waiting}\n{active}" if active else f"{line} · All clear{waiting}")
    npcs = [_as_players_see(npc) for npc in campaign.npcs.values() if npc.in_play]
    camp = "camp made" if campaign.session.camped else "no camp yet"
    hurt = ", ".join(f"{pc.name} {pc.hp}/{pc.max_hp}" for pc in pcs if pc.hp < pc.max_hp)
    return Reply(
        "The party",
        "\n".join(lines) or "Nobody yet. `/pc create` makes a PC.",
        sections=[Section("In play", "\n".join(npcs))] if npcs else [],
        footer=f"Session {campaign.session.number} · {camp} · {campaign.scene}",
        line=f"Hurt: {hurt}" if hurt else "Nobody in the party is hurt",
    )
