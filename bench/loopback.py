"""A Discord on 127.0.0.1, and what its users can do to the bot that connects to it."""

from collections import defaultdict
from typing import Any, Self

from aiohttp import web

from bench import payloads
from bench.gateway import Gateway
from bench.launch import HOST
from bench.payloads import File, Guild, Json, User
from bench.replies import Interaction, Message
from bench.rest import Error, Rest, Route

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
CHANNEL_OPTION, ROLE_OPTION, MENTIONABLE_OPTION = 7, 8, 9


class Discord:
    """Each action is sent without waiting, and returns an `Interaction` to await for the answer."""

    def __init__(self, guilds: int = 1, shards: int = 1) -> None:
        self.guilds = [Guild.numbered(number) for number in range(guilds)]
        self.gateway = Gateway(self.guilds, shards)
        self.rest = Rest(self.guilds, shards)

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=10 << 20)
        app.add_routes([*self.rest.routes(), web.get("/gateway", self.gateway.connect)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port: int = self._runner.addresses[0][1]
        self.rest.origin = f"http://{HOST}:{self.port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self.gateway.drop()
        await self._runner.cleanup()

    def slash(self, guild: Guild, user: User, command: str, /, **options: Any) -> Interaction:
        """An option takes a plain value, a choice's name, a User, a File, a role or channel id."""
        uploads = [value for value in options.values() if isinstance(value, File)]
        return self._send(COMMAND, guild, user, self._invocation(command, options), None, uploads)

    def complete(self, guild: Guild, user: User, command: str, /, **options: Any) -> Interaction:
        """The last option is the one being typed."""
        data = self._invocation(command, options, focused=list(options)[-1])
        return self._send(AUTOCOMPLETE, guild, user, data)

    def press(self, message: Message, user: User, label: str) -> Interaction:
        buttons = {control.get("label"): control for control in payloads.controls(message.data)}
        if label not in buttons:
            raise LookupError(f"no button {label!r} among {list(buttons)}")
        data = {"component_type": 2, "custom_id": buttons[label]["custom_id"]}
        return self._send(COMPONENT, message.guild, user, data, message)

    def select(self, message: Message, user: User, *labels: str) -> Interaction:
        """Choose from the first menu that offers all of the labels."""
        for menu in payloads.controls(message.data):
            offered = {option["label"]: option["value"] for option in menu.get("options", ())}
            if offered and offered.keys() >= set(labels):
                values = [offered[label] for label in labels]
                data = {"component_type": 3, "custom_id": menu["custom_id"], "values": values}
                return self._send(COMPONENT, message.guild, user, data, message)
        raise LookupError(f"no menu offers {labels}")

    def submit(self, opener: Interaction, by_label: dict[str, str | list[str]]) -> Interaction:
        """Fill in the modal with which the bot answered `opener`."""
        assert opener.callback
        modal = opener.callback["data"]
        ids = {control["label"]: control["custom_id"] for control in payloads.controls(modal)}
        values = {ids[label]: value for label, value in by_label.items()}
        rows = [payloads.filled_in(row, values) for row in modal["components"]]
        data = {"custom_id": modal["custom_id"], "components": rows}
        return self._send(MODAL_SUBMIT, opener.guild, opener.user, data, opener.source)

    def deliver(self, interaction: Interaction) -> None:
        """Every action does this once. Call it again for a duplicate."""
        self.gateway.dispatch(interaction.guild, "INTERACTION_CREATE", interaction.payload)

    def remove_bot(self, guild: Guild) -> None:
        self.guilds.remove(guild)
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)})

    def add_bot(self, guild: Guild) -> None:
        self.guilds.append(guild)
        joined = payloads.guild(guild)
        del joined["unavailable"]  # With it, this would be the end of an outage.
        self.gateway.dispatch(guild, "GUILD_CREATE", joined)

    def fail(self, route: Route, error: Error, times: int = 1) -> None:
        """Answer the route's next requests with the error."""
        self.rest.faults[route] += [error] * times

    def _send(
        self,
        type: int,
        guild: Guild,
        user: User,
        data: Json,
        source: Message | None = None,
        uploads: list[File] | None = None,
    ) -> Interaction:
        payload = payloads.interaction(payloads.snowflake(), type, guild, user, data)
        if source:
            payload["message"] = source.data
        interaction = Interaction(guild, user, payload, uploads or [], source)
        self.rest.expect(interaction)
        self.deliver(interaction)
        return interaction

    def _invocation(self, command: str, values: Json, focused: str | None = None) -> Json:
        """Nest and type the options by the command tree that the bot synced."""
        name, *subcommands = command.split()
        spec = self.rest.commands[name]
        data = level = {"id": spec["id"], "name": name, "type": 1}
        for name in subcommands:
            spec = _option(spec, name)
            level["options"] = [{"name": name, "type": spec["type"]}]
            level = level["options"][0]
        resolved: defaultdict[str, Json] = defaultdict(dict)
        level["options"] = []
        for name, value in values.items():
            option = _option(spec, name)
            given = {"value": self._resolve(option, value, resolved)}
            if name == focused:
                given = {"value": str(value), "focused": True}
            level["options"].append({"name": name, "type": option["type"]} | given)
        return data | {"resolved": resolved} if resolved else data

    def _resolve(self, option: Json, value: Any, resolved: dict[str, Json]) -> Any:
        """Discord sends an id for anything but a plain value, and the object beside the options."""
        if isinstance(value, User):
            found = {"users": payloads.user(value), "members": payloads.member(value)}
        elif isinstance(value, File):
            found = {"attachments": self.rest.host(value)}
        elif option["type"] == CHANNEL_OPTION:
            found = {"channels": payloads.channel(value)}
        elif option["type"] in (ROLE_OPTION, MENTIONABLE_OPTION):
            found = {"roles": payloads.role(value)}
        else:
            choices = option.get("choices", ())
            return next((choice["value"] for choice in choices if choice["name"] == value), value)
        id = str(getattr(value, "id", value))
        for kind, entity in found.items():
            resolved[kind][id] = entity
        return id


def _option(parent: Json, name: str) -> Json:
    options: list[Json] = parent.get("options", [])
    for option in options:
        if option["name"] == name:
            return option
    raise LookupError(f"{parent['name']} has no {name!r}")
