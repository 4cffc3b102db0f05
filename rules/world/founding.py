"""Making a steading by the book: its size's defaults, an asset and a problem."""

from collections.abc import Sequence

from rules.core import Dice, Refusal
from rules.names import checked_name, fold
from rules.state.steading import DEFAULT_RANKS, Population, Size, Steading, Tag, World
from rules.state.world import Founding
from rules.world.features import (
    ASSETS,
    DEFAULTS,
    EARNS_AN_ASSET,
    IDEAS,
    MADE_FROM,
    PROBLEMS,
    Features,
    Steps,
)
from rules.world.notation import write_profile
from rules.world.questions import Alternative, Interview, Question, Unanswered

_PARTNERS = {"Trade": "trade with", "Oath": "owe an oath to", "Enmity": "hate"}
HUB_PARTNERS = 3


def found(world: World, founding: Founding, dice: Dice | None = None) -> Question | Steading:
    """The next question or the finished steading. With dice, whatever is still open is rolled."""
    try:
        return Founder(world, founding, dice).build()
    except Unanswered as pause:
        return pause.question


def _summary(steps: Steps) -> str:
    words = {
        "hub": "Trade with all nearby",
        "supply ?": "Need, and Trade for it",
        "without supplies": "no Need (supplies)",
    }
    parts = []
    for step in steps:
        if not isinstance(step, str):
            parts.append("a choice")
            continue
        kind, _, text = step.partition(" ")
        detail = "" if text in ("", "?") else f" ({text})"
        parts.append(words.get(step) or kind.replace("-", "−") + detail)
    return ", ".join(parts)


class Founder:
    def __init__(self, world: World, founding: Founding, dice: Dice | None) -> None:
        self.world, self.name, self.dice = world, founding.name, dice
        self.interview = Interview(founding.draft, {})
        self.asked = 0
        sizes = list(DEFAULTS)
        size = (
            founding.size
            or sizes[self.ask("How large is it?", [Alternative(s.title()) for s in sizes], [0])[0]]
        )
        prosperity, population, defenses = DEFAULT_RANKS[size]
        self.s = Steading(
            name=self.name,
            size=size,
            prosperity=prosperity,
            population=population,
            defenses=defenses,
        )

    def ask(
        self, situation: str, ways: Sequence[Alternative], rollable: Sequence[int]
    ) -> tuple[int, str]:
        self.asked += 1
        so_far = write_profile(self.s) if self.asked > 1 else ""
        question = Question(
            f"{self.asked}", self.name, situation, ways, suggested=-1, repeats=False, so_far=so_far
        )
        try:
            return self.interview.ask(question)
        except Unanswered:
            if not self.dice:
                raise
            return rollable[self.dice(len(rollable)) - 1], ""

    def build(self) -> Steading:
        if self.s.size in DEFAULTS:
            self.take_defaults()
            self.take_features()
        return self.s

    def take_defaults(self) -> None:
        self.take(DEFAULTS[self.s.size])

    def take_features(self) -> None:
        size = self.s.size
        assets = {**ASSETS[size], "None": ()}
        rollable = range(len(assets) - 1) if self.earns_an_asset() else [len(assets) - 1]
        self.choose(f"If it {EARNS_AN_ASSET[size]}, it has an asset. Which?", assets, rollable)
        self.choose("What is its problem?", PROBLEMS[size])

    def earns_an_asset(self) -> bool:
        traded, sworn = (
            any(self.s.key in s.links(kind) for s in self.world.values() if not s.ghost)
            for kind in ("Trade", "Oath")
        )
        earned = {Size.VILLAGE: self.s.has("Oath"), Size.TOWN: traded, Size.KEEP: sworn}
        return earned.get(self.s.size, traded and sworn)

    def choose(self, situation: str, features: Features, rollable: Sequence[int] = ()) -> None:
        ways = [Alternative(name, _summary(steps)) for name, steps in features.items()]
        self.take(features[ways[self.ask(situation, ways, rollable or range(len(ways)))[0]].label])

    def take(self, steps: Steps) -> None:
        for step in steps:
            if not isinstance(step, str):
                self.choose("Which is it?", step)
            elif step[0] in "+-":
                self.s = self.s.stepped(**{step[1:]: int(f"{step[0]}1")})
            else:
                self.take_word(*step.partition(" ")[::2])

    def take_word(self, word: str, text: str) -> None:
        match word:
            case "booming":
                self.s = self.s.but(population=Population.BOOMING)
            case "without":
                self.s = self.s.losing(*(tag for tag in self.s.tagged("Need") if tag.text == text))
            case "supply":
                good = self.idea("Need") if text == "?" else text
                place = self.link("Trade", good)
                self.s = self.s.gaining(Tag(kind="Need", text=good, place=place))
            case "hub":
                while self.link("Trade", by_chance=len(self.s.links("Trade")) < HUB_PARTNERS):
                    pass
            case _ if word in _PARTNERS:
                self.link(word)
            case _:
                resources = self.s.tagged("Resource")
                source = resources[-1].text if word == "Craft" and resources else ""
                text = self.idea(word, source) if text == "?" else text
                self.s = self.s.gaining(Tag(kind=word, text=text, source=source))

    def idea(self, kind: str, source: str = "") -> str:
        held = {fold(tag.text) for tag in self.s.tags}
        fitting = [MADE_FROM[source]] if source in MADE_FROM else IDEAS[kind]
        ideas = [idea for idea in fitting if idea not in held]
        ways = [*map(Alternative, ideas), Alternative("Another…", form=kind)]
        pick, words = self.ask(f"What is its {kind}?", ways, range(len(ideas)))
        return words or ideas[min(pick, len(ideas) - 1)]

    def link(self, kind: str, good: str = "", by_chance: bool = True) -> str:
        """Pick a partner from the map, perhaps to supply a good. Return its name, if any."""
        verb = f"get {good} from" if good else _PARTNERS[kind]
        taken = self.s.links(kind)
        places = [s for key, s in sorted(self.world.items()) if not s.ghost and key not in taken]
        ways = [
            Alternative("Nobody"),
            Alternative("Type a name…", form="The place, on the map or not"),
        ]
        ways += [Alternative(s.name) for s in places]
        # The dice never pick a hidden place, or one that it has a link to already.
        linked = {fold(tag.place) for tag in self.s.tags}
        free = [n for n, s in enumerate(places, 2) if not s.hidden and s.key not in linked]
        pick, words = self.ask(f"Whom does it {verb}?", ways, free if free and by_chance else [0])
        if not pick:
            return ""
        place = checked_name(words) if pick == 1 else ways[pick].label
        if fold(place) == self.s.key:
            raise Refusal("A steading cannot be its own partner. Name another place.")
        place = self.world[fold(place)].name if fold(place) in self.world else place
        self.s = self.s.gaining(Tag(kind=kind, place=place))
        return place
