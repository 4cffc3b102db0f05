"""How the world reads, and who gets to read which of it."""

from collections.abc import Iterable

from cogs.reply import Button, Reply, Section, escape
from cogs.turn import Turn
from rules.core import Refusal
from rules.state.chronicle import Change
from rules.state.steading import MAX_LINE, Steading
from rules.world.chronicle import within
from rules.world.notation import write_profile
from rules.world.secrets import Secrets
from rules.world.tick.hooks import Hook

BRIEF = 350
"""About how many characters of a steading's tags a list shows."""


class Audience:
    """Whom one reply is for: the GM in private, who sees the world whole, or anybody."""

    def __init__(self, turn: Turn, public: bool = False, has_prep: bool = False) -> None:
        """`has_prep` says that the GM's view has more to it, even if no place is hidden."""
        self.secrets = Secrets.of(turn.campaign)
        privately = bool(self.secrets.hidden) or has_prep
        if turn.interaction.message:
            privately = turn.in_private
        self.gm_only = privately and turn.actor.gm and not public
        self.places = turn.campaign.steadings if self.gm_only else self.secrets.places
        """To look names up in. Only `steading` gives what may be shown of one."""

    def steading(self, steading: Steading) -> Steading:
        return steading if self.gm_only else self.secrets.known(steading)

    def require_known(self, steading: Steading) -> None:
        """A button can outlast the players' knowledge of its place."""
        if steading.key not in self.places:
            raise Refusal("That steading is hidden now. /steading show can reveal it.")

    def news(self, changes: Iterable[Change]) -> list[Change]:
        return list(changes) if self.gm_only else self.secrets.known_news(changes)

    def finish(self, reply: Reply, share: Button | None) -> Reply:
        """Makes the GM's view private. `share` posts the players' view, where they have one."""
        if self.gm_only:
            reply.private = True
            if share:
                reply.buttons = [*reply.buttons, share._replace(label="Post the players' view")]
        return reply


def abridged(steading: Steading, budget: int = 2 * MAX_LINE) -> Steading:
    """With only its first tags, as filtering and writing many long ones would hold up the bot."""
    return steading.but(tags=tuple(within(steading.tags, lambda tag: len(tag.words), budget)))


def summary(steading: Steading, audience: Audience | None = None) -> Section:
    """Its ranks and first tags. Without an audience, it is for the GM alone."""
    brief = abridged(steading, BRIEF)
    more = ", …" if len(brief.tags) < len(steading.tags) else ""
    shown = audience.steading(brief) if audience else brief
    name = f"{steading.name} (hidden)" if steading.hidden else steading.name
    return Section(name, escape(write_profile(shown)) + more)


def ranks_line(steading: Steading) -> str:
    return f"{steading.name}: {write_profile(steading.but(tags=()))}"


def story(changes: Iterable[Change]) -> str:
    return "\n\n".join(
        "\n".join([escape(change.story), *(f"> {escape(effect)}" for effect in change.effects)])
        for change in changes
    )


def bullets(heading: str, lines: Iterable[str]) -> list[Section]:
    """A section that lists plain text, or none if there is nothing to list."""
    text = "\n".join(f"- {escape(line)}" for line in lines)
    return [Section(heading, text)] if text else []


def hook_sections(hooks: Iterable[Hook]) -> list[Section]:
    return bullets("What the party could do something about", (hook.text for hook in hooks))
