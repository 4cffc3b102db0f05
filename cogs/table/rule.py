"""/rule: what anything in the book does here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from discord.app_commands import Transform

from cogs.cog import Cog, action, command
from cogs.completion import Completing
from cogs.reply import Answer, Colour, Menu, MenuItem, Reply, Section, escape
from cogs.table import rule_text as words
from cogs.turn import Turn
from rules.core import Refusal
from rules.engine.book import Book, book_of
from rules.engine.content import CharacterClass, Entry, Move, Result
from rules.names import digest, find, fold, listed
from rules.state.words import Stat
from rules.table.creation import spread_text
from rules.table.wealth import TIERS

_STATS = {"any": "any stat", "weapon": "the weapon's stat", "casting": "the casting stat"}
_KINDS = {"path move": "Path move", "bond move": "Bond move"}


class Topic(NamedTuple):
    kind: str
    text: str
    sections: Callable[[], Iterable[Section]]
    related: tuple[str, ...] = ()


def _sentence(text: str) -> str:
    return escape(words.capitalized(text.strip()))


def _section(name: str, lines: Iterable[str]) -> list[Section]:
    text = "\n".join(filter(None, lines))
    return [Section(name, text)] if text else []


def _named(name: str, *parts: str) -> str:
    return f"**{escape(name)}:** {' '.join(_sentence(part) for part in parts if part)}"


def _band(label: str, result: Result) -> str:
    picking = words.picking_text(result.pick) if result.pick else ""
    steps = "; ".join(filter(None, [words.steps_text(result.steps), picking]))
    return _named(label, result.text, steps and f"{steps}.")


def _move(move: Move, heading: str = "How it goes") -> list[Section]:
    lines = [f"Use `{move.command}`."] if move.command else []
    if move.hit:
        stat = _STATS.get(move.stat, move.stat)
        lines.append(escape(f"Roll 2d6 + {stat}.") if move.takes_stat else "Roll 2d6.")
    facts = {
        "Only": "while Helpless" if move.helpless else words.when_text(move.when),
        "Cost": words.steps_text(move.cost),
        "+1 for each yes": " / ".join(move.questions),
        "First pick": " / ".join(map(words.way_text, move.ways)),
        "Always": words.steps_text(move.gain),
    }
    lines += [_named(label, text) for label, text in facts.items() if text]
    bands = {"12+": move.twelve, "10+": move.hit, "7–9": move.mixed, "6−": move.miss}
    lines += [_band(label, result) for label, result in bands.items() if result]
    lines += ["A miss gives 1 XP."] if move.miss and move.xp and not move.inverted else []
    return _section(heading, lines)


def _numbers(entry: Entry) -> Iterator[str]:
    yield from words.gear_facts(entry)
    if entry.uses and entry.refill != "never":
        yield f"uses come back at {words.clock_text(entry.refill)}"
    if entry.wealth is not None:
        yield f"price: {TIERS[entry.wealth]}"
    if entry.grants:
        yield f"comes with {listed(entry.grants)}"
    if entry.condition:
        yield f"a sixth Condition, {entry.condition}"
    if entry.extra_mark:
        yield f"marking {listed([c.title() for c in entry.extra_mark], 'or')} marks one more"
    if entry.pass_marks:
        yield "either of two PCs may take a mark for the other"
    if casting := entry.casting:
        more = f", +1 for each yes: {' / '.join(casting.questions)}" if casting.questions else ""
        cost = casting.cost and f"cost: {words.steps_text(casting.cost)}"
        price = casting.price and f"its own 7–9 pick: {casting.price.name}"
        parts = [f"cast with {casting.stat}{more}", words.when_text(casting.when), cost, price]
        yield "; ".join(str(part) for part in parts if part)
    for track in entry.tracks:
        most, start = words.amount_text(track.max), words.amount_text(track.start)
        parts = [f"{track.name} runs from {track.min} to {most}, and starts at {start}"]
        parts += [f"it resets at {words.clock_text(track.reset)}"] if track.reset != "never" else []
        parts += ["that many Conditions are always active"] if track.floor else []
        parts += ["it can be marked in place of a Condition"] if track.instead else []
        yield "; ".join(map(str, parts))
    for picks in entry.lists:
        among = f"pick {words.amount_text(picks.count)} of {', '.join(picks.options)}"
        among = among if picks.options else "in your own words"
        again = f"; again at {words.clock_text(picks.again)}" if picks.again != "never" else ""
        yield f"{picks.name}: {among}{again}"
    yield from map(words.modifier_text, entry.modifiers)


def _entry(entry: Entry) -> Iterator[Section]:
    yield from _section("What I apply", [f"- {_sentence(line)}" for line in _numbers(entry)])
    for heading, actions in (("What I offer", entry.actions), ("By itself", entry.triggers)):
        yield from _section(heading, [_named(a.name, words.action_text(a)) for a in actions])
    for move in entry.moves:
        yield from _move(move, move.name)
    if entry.by_hand:
        yield Section("Left to you", escape(entry.by_hand))


def _class(known: CharacterClass) -> list[Section]:
    ranks = zip(("highest", "next"), known.best, strict=False)
    facts = {
        "HP": str(known.hp),
        "Stats": spread_text({stat: known.stats.get(stat, 0) for stat in Stat}),
        "Placing them": "; ".join(f"the {rank} in {listed(best, 'or')}" for rank, best in ranks),
        "Starting move": known.move or "",
        "Paths": ", ".join(known.paths),
        "One of": " / ".join(listed(names) for names in known.weapons if names),
        "Two of": " / ".join(known.items),
    }
    return _section("At level 1", [_named(label, text) for label, text in facts.items() if text])


def _group(entries: list[Entry]) -> list[Section]:
    return [Section(f"{e.name} (first)" if e.first else e.name, escape(e.text)) for e in entries]


@lru_cache(maxsize=16)
def topics(book: Book) -> dict[str, list[Topic]]:
    """By name. Several things may share one, such as a tag and a move."""
    found: list[tuple[str, Topic]] = [
        (move.name, Topic("Move", move.text, partial(_move, move)))
        for move in book.basic_moves.values()
    ]
    groups: defaultdict[str, list[Entry]] = defaultdict(list)
    for known in book.classes.values():
        related = (*filter(None, [known.move]), *known.paths)
        found.append((known.name, Topic("Class", known.text, partial(_class, known), related)))
    for entry in book.entries.values():
        kind = _KINDS.get(entry.kind, entry.kind.capitalize())
        related = (*entry.grants, *filter(None, [entry.group]))
        kind = f"{kind} of {entry.group}" if entry.group else kind
        found.append((entry.name, Topic(kind, entry.text, partial(_entry, entry), related)))
        found += [
            (
                move.name,
                Topic(f"Move of {entry.name}", move.text, partial(_move, move), (entry.name,)),
            )
            for move in entry.moves
            if fold(move.name) != fold(entry.name)
        ]
        if entry.group:
            groups[entry.group].append(entry)
    for name, entries in groups.items():
        kind = "Bond" if entries[0].kind == "bond move" else "Path"
        found.append(
            (name, Topic(kind, "", partial(_group, entries), tuple(e.name for e in entries)))
        )
    spelt: dict[str, str] = {}
    by_name: dict[str, list[Topic]] = {}
    for name, topic in found:
        by_name.setdefault(spelt.setdefault(fold(name), name), []).append(topic)
    return by_name


def explain(book: Book, typed: str) -> Reply:
    known = topics(book)
    names = {name: name for name in known}
    name = find(typed.removeprefix("#"), names, "rule", "Pick one from the list as you type.")
    body = [escape(topic.text.strip()) for topic in known[name]]
    kinds = [topic.kind for topic in known[name]]
    if len(kinds) > 1:
        body = [f"*{escape(kind)}*\n{text}".strip() for kind, text in zip(kinds, body, strict=True)]
    related = dict.fromkeys(each for t in known[name] for each in t.related if each != name)
    items = [MenuItem(each, digest(each)) for each in related if each in known]
    return Reply(
        name,
        "\n\n".join(body),
        Colour.SHEET,
        [section for topic in known[name] for section in topic.sections()],
        [Menu("See also…", "see_rule", (), items)],
        "A reminder of how I play it. The book has the rule.",
        private=True,
        line=f"Rule: {', '.join(kinds)}",
    )


def _names(turn: Turn) -> dict[str, str]:
    known = topics(book_of(turn.campaign.homebrew))
    return {name: ", ".join(topic.kind for topic in alike) for name, alike in known.items()}


RuleName = Transform[str, Completing(_names)]


class Rule(Cog):
    @command("What any move, Path, item or tag does here", name="Its name")
    async def rule(self, turn: Turn, name: RuleName) -> Answer:
        return explain(book_of(turn.campaign.homebrew), name)

    @action()
    async def see_rule(self, turn: Turn) -> Answer:
        book = book_of(turn.campaign.homebrew)
        name = next((name for name in topics(book) if digest(name) == turn.picked[0]), None)
        if not name:
            raise Refusal("That is no longer in the book. /rule lists what is.")
        reply = explain(book, name)
        reply.replaces = True
        return reply
