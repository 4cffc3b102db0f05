"""/npc, and the GM's panel of NPCs."""

from cogs.table.npcs.commands import Npcs

__all__ = ["Npcs"]
