"""For each kind of choice: what the player is asked, and what each answer does."""

from functools import partial
from typing import assert_never

from rules.events import Kind
from rules.play import Option, Play
from rules.table import body, conditions, effects, fellowship, rest, rolls
from rules.table.character import Ask, Attempt, Choice, Stat
from rules.table.conditions import pick, ways_to_clear, ways_to_mark
from rules.table.gauge import LOCK, WORSEN, shiftable
from rules.table.traits import floor

_COMFORT_QUESTIONS = (
    "Did you explore a Relationship or Bond?\n"
    "Did they open up to you?\n"
    "Did anything new come out about a Struggle?"
)


def question(play: Play, pc: int, choice: Choice) -> tuple[str, str]:
    """The heading and the hint that stand above the buttons."""
    character, gauge, about = play[pc], play.campaign.gauge, choice.about
    name = character.name
    other = play[choice.other].name if choice.other else ""
    alike = sum(c.kind is choice.kind and c.other == choice.other for c in character.choices)
    many = "a Condition" if alike == 1 else f"{alike} Conditions"
    match choice.kind:
        case Ask.MARK | Ask.LOCK | Ask.CLEAR:
            return f"{name}: {choice.kind} {many}", choice.why or about
        case Ask.UNLOCK:
            return f"{name}: clear a locked Condition", about
        case Ask.FLOOR:
            value, track = floor(play.campaign, character)
            return f"{name}: mark {many}", f"{track} keeps at least {value} active."
        case Ask.OUTBURST:
            ways = [
                f"{gauge.name(character, c)}: {gauge.outburst(c)}"
                for c in shiftable(character, WORSEN)
            ]
            hint = "\n".join([] if gauge.unnamed else ways)
            return f"{name}: pick the outburst. It locks, and the others ease", hint
        case Ask.COMFORT:
            return f"{name}: take comfort from {other}", f"Picks left: {alike}"
        case Ask.DEPTH:
            return f"{name}: gain Depth with whom?", ""
        case Ask.ACTION:
            return f"{name}: use an effect", ""
        case Ask.AID_COST:
            return (
                f"{name}: the cost of helping",
                "Share the consequences, or pay one of these instead.",
            )
        case Ask.BOND:
            return f"{name}: a reward for the Bond with {other}", ""
        case Ask.COST:
            return f"{name}: the price", "Mark a Condition, or pay another way."
        case Ask.DAMAGE:
            return f"{name}: deal damage", f"Their dice are {character.damage}."
        case Ask.DESCRIBE:
            return (
                f"{name}: what is the trouble with {choice.condition and choice.condition.stat}?",
                "",
            )
        case Ask.DOWNTIME:
            return f"{name}: spend Downtime", f"{character.treasure} Treasure"
        case Ask.FACE_DEATH:
            return f"{name}: wait for help, or gamble", "A flat 2d6. A 6− is death."
        case Ask.LEVEL:
            return f"{name} can level up", "Now, or whenever you like from /sheet."
        case Ask.LINK:
            return f"{other}: share {about} with {name}?", ""
        case Ask.OPENING:
            return f"Who acts first on {name}'s {about}?", ""
        case Ask.PASS:
            return f"{other}: take this mark for {name}?", about
        case Ask.REVEAL:
            return f"{name} may reveal a Struggle", "It clears a locked Condition."
        case Ask.STAT:
            return f"{name}: {choice.attempt and choice.attempt.move} with which stat?", ""
        case Ask.YESES:
            return f"{name} comforts {other}. How many are a yes?", _COMFORT_QUESTIONS
        case _:
            assert_never(choice.kind)


def options(play: Play, pc: int, choice: Choice, words: str = "") -> list[Option]:
    """The answers that are open now. `words` are what the player says about a Condition."""
    why, other = words or choice.why, choice.other
    match choice.kind:
        case Ask.MARK | Ask.FLOOR:
            return ways_to_mark(play, pc, choice, why)
        case Ask.LOCK:
            return _only_named(
                choice, pick(play, pc, LOCK, partial(conditions.lock, play, pc), why)
            )
        case Ask.CLEAR | Ask.UNLOCK:
            return _only_named(choice, ways_to_clear(play, pc, locked=choice.kind is Ask.UNLOCK))
        case Ask.OUTBURST:
            return pick(play, pc, WORSEN, partial(conditions.outburst, play, pc))
        case Ask.COMFORT:
            return fellowship.ways_to_take_comfort(play, pc, other)
        case Ask.DEPTH:
            return fellowship.ways_to_deepen(play, pc)
        case Ask.ACTION:
            return effects.ways_to_act(play, pc)
        case Ask.AID_COST:
            return fellowship.ways_to_pay_for_aid(play, pc, choice, why)
        case Ask.BOND:
            return [
                *ways_to_clear(play, pc, locked=True, verb="Clear "),
                Option("xp", "+1 XP", partial(body.gain_xp, play, pc)),
                Option(
                    "other",
                    "Another reward",
                    partial(play.say, Kind.NOTE, pc, "takes another reward"),
                ),
            ]
        case Ask.COST:
            pay = partial(play.say, Kind.NOTE, pc, "pays another price")
            return [*ways_to_mark(play, pc, choice, why), Option("other", "Another price", pay)]
        case Ask.DAMAGE:
            return rolls.ways_to_deal_damage(play, pc, choice)
        case Ask.DESCRIBE:
            return [
                Option(
                    "say", "Say what it is", partial(conditions.describe, play, pc, c, words), True
                )
                for c in play[pc].levels
                if c is choice.condition and play.campaign.gauge.needs_words(play[pc], c)
            ]
        case Ask.DOWNTIME:
            return rest.ways_to_spend_downtime(play, pc, choice)
        case Ask.FACE_DEATH:
            return [
                Option(
                    "roll",
                    "Face Death",
                    partial(rolls.roll_for, play, pc, Attempt(move="Face Death")),
                )
            ]
        case Ask.LEVEL:
            return [Option("up", "Level up", partial(body.level_up, play, pc))]
        case Ask.LINK:
            return effects.ways_to_link(play, pc, other, choice.about)
        case Ask.OPENING:
            return [
                Option(
                    str(one.id),
                    f"ADV for {one.name}",
                    partial(_take_opening, play, one.id, choice.about),
                )
                for one in play.campaign.characters.values()
            ]
        case Ask.PASS:
            take = Option("take", "Take the mark", partial(conditions.take_mark, play, pc, choice))
            return [take] if choice.condition and ways_to_mark(play, other, choice, "") else []
        case Ask.REVEAL:
            return [Option("reveal", "Reveal Your Struggle", partial(rest.reveal_for, play, pc))]
        case Ask.STAT:
            attempt = choice.attempt or Attempt()
            return [
                Option(
                    stat.value,
                    f"{stat} {play[pc].stats.get(stat, 0):+}".replace("-", "−"),
                    partial(rolls.roll_for, play, pc, attempt.but(stat=stat)),
                )
                for stat in Stat
            ]
        case Ask.YESES:
            give = partial(fellowship.give_comfort, play, pc, other)
            return [Option(str(n), f"{n} yes", partial(give, n)) for n in range(4)]
        case _:
            assert_never(choice.kind)


def decider(pc: int, choice: Choice, key: str) -> int:
    """The PC whose player gives this answer."""
    if choice.kind is Ask.OPENING:
        return int(key)
    return choice.other if choice.kind in (Ask.LINK, Ask.PASS) else pc


def _only_named(choice: Choice, ways: list[Option]) -> list[Option]:
    return [way for way in ways if choice.condition in (None, way.key)]


def _take_opening(play: Play, pc: int, move: str) -> None:
    play.change(pc, boosts=(*play[pc].boosts, move))
    play.say(Kind.RELIEF, pc, f"has ADV on their next roll, from {move}")
