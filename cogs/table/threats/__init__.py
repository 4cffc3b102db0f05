"""/threat. Every reply here is private."""

from cogs.table.threats.commands import Threats

__all__ = ["Threats"]
