"""`python -m bench.launch PORT floor|dw2bot` runs a bot against the loopback Discord.

This is the process that is measured, so it imports only what the bot would.
"""

import sys

HOST = "127.0.0.1"


def aim(port: int) -> None:
    """Send all of discord.py's traffic to the port, and refuse to connect anywhere else."""
    from aiohttp import TCPConnector
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    Route.BASE = f"http://{HOST}:{port}/api"  # Webhooks and interactions share this class.
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")
    resolve = TCPConnector._resolve_host

    # Every new connection passes here, on any event loop, before any DNS lookup.
    def confined(self: TCPConnector, host: str, to: int, traces: None = None) -> object:
        if (host, to) != (HOST, port):
            raise PermissionError(f"{host}:{to} is not the loopback Discord")
        return resolve(self, host, to, traces)

    TCPConnector._resolve_host = confined  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    match sys.argv[1:]:
        case [port, "floor"]:
            # discord.py uses orjson if it can, but `pip install discord.py` does not bring it.
            sys.modules["orjson"] = None  # type: ignore[assignment]
            aim(int(port))
            from bench import floor

            floor.main()
        case [port, "dw2bot"]:
            aim(int(port))
            from bot import cli

            cli.main(["run"])
        case _:
            sys.exit("usage: python -m bench.launch PORT floor|dw2bot")
