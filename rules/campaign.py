"""Everything that one campaign remembers."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core import Frozen, Keyed, Many, Name, Refusal, Snowflake
from rules.table.book import Book, Effect, Move
from rules.table.character import MAX_PARTY, Character, Why
from rules.table.gauge import Gauge, gauge_for
from rules.table.homebrew import core_book
from rules.world.news import Change
from rules.world.questions import Draft, Standing
from rules.world.steading import MAX_STEADINGS, Size, Steading

MAX_THREATS = 20
MAX_DEVELOPMENTS = 10

Time = Literal["day", "night"]
Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]


class Settings(Frozen):
    name: Name = "The campaign"
    gm: Snowflake = 0
    """A user or a role."""
    gm_is_role: bool = False
    reports: Snowflake = 0
    severity: bool = False
    unnamed: bool = False


class Session(Frozen):
    number: Annotated[int, Field(ge=1, le=99_999)] = 1
    camped: bool = False
    questions: Many[Literal["depth", "adventure", "discovery"]] = ()
    """What has yet to be answered about the session before."""


class Scene(Frozen):
    time: Time = "day"
    outdoors: bool = False

    def __str__(self) -> str:
        return f"{'outdoors' if self.outdoors else 'indoors'}, by {self.time}"


class Threat(Frozen):
    name: Name
    goal: Why
    developments: Annotated[tuple[Why, ...], Field(min_length=2, max_length=MAX_DEVELOPMENTS)]
    reached: Annotated[int, Field(ge=0, le=MAX_DEVELOPMENTS)] = 0

    @property
    def live(self) -> bool:
        return self.reached < len(self.developments)


class Founding(Frozen):
    name: Name
    size: Size | None
    draft: Draft = Draft()


class Upload(Frozen):
    """A file that has been previewed and waits for a yes."""

    token: int
    text: str


class Campaign(Frozen):
    settings: Settings = Settings()
    session: Session = Session()
    scene: Scene = Scene()
    homebrew: Book = Book()
    characters: Annotated[Keyed[int, Character], Field(max_length=MAX_PARTY)] = {}
    threats: Annotated[Keyed[str, Threat], Field(max_length=MAX_THREATS)] = {}
    steadings: Annotated[Keyed[str, Steading], Field(max_length=MAX_STEADINGS)] = {}
    chronicle: Keyed[int, Many[Change]] = {}
    """The changes of the latest ticks, by tick number."""
    standing: Keyed[str, Standing] = {}

    # The GM's desk: kept over a restart, but no part of the story, so undo leaves it alone.
    chart: dict[str, tuple[Coordinate, Coordinate]] = {}
    draft: Draft | None = None
    founding: Founding | None = None
    upload: Upload | None = None
    board: tuple[int, int] | None = None
    """The channel and message of the live party board."""

    @property
    def gauge(self) -> Gauge:
        return gauge_for(self.settings.severity, self.settings.unnamed)

    @property
    def ticks(self) -> int:
        return max(self.chronicle, default=0)

    @property
    def open_draft(self) -> Draft | None:
        return self.draft if self.draft and self.draft.became in (0, self.ticks + 1) else None

    @property
    def effects(self) -> dict[str, Effect]:
        return core_book().effect_named | self.homebrew.effect_named

    @property
    def moves(self) -> dict[str, Move]:
        return core_book().move_named | self.homebrew.move_named

    def uploaded(self, token: int) -> str:
        if not self.upload or self.upload.token != token:
            raise Refusal("That preview is used up, or a newer one took its place. Import again.")
        return self.upload.text

    @property
    def party(self) -> dict[str, Character]:
        return {pc.name: pc for pc in self.characters.values()}


DESK = frozenset({"chart", "draft", "founding", "upload", "board"})
