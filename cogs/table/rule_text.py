"""The book's data in plain words. docs/homebrew.md says what each key means."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rules.engine.content import ANY_CONDITION, Action, Alternative, Entry, Picking
from rules.engine.steps import StepGroup
from rules.names import fold, listed, signed
from rules.state.creature import Weapon
from rules.state.modifier import Modifier, When
from rules.state.words import BAND_NAMES, Band, Clock, Condition
from rules.table.wealth import TIERS

Phrases = Mapping[str, str | tuple[str, str] | Callable[[Any], str]]
"""By key: a template, a pair for true and false, or a function of the value."""

_CLOCKS = {
    "heal": "the next healing",
    "scene": "the scene's end",
    "fight": "the fight's end",
    "camp": "camp",
    "session": "the session's end",
    "downtime": "Downtime",
    "never": "it is removed",
}


def clock_text(clock: Clock) -> str:
    return _CLOCKS.get(clock, f"the next {clock}")


def amount_text(amount: str) -> str:
    bounded = re.sub(r" min (-?\d+)", r" (at least \1)", amount)
    return re.sub(r" max (\d+)$", r" (at most \1)", bounded).replace("_", " ").replace("*", "×")


def _plus(amount: object) -> str:
    text = amount_text(str(amount))
    return text.replace("-", "−", 1) if text.startswith("-") else f"+{text}"


def _plain(value: object) -> str:
    if isinstance(value, tuple):
        return listed(map(_plain, value), "or") if value else "nothing"
    if isinstance(value, dict):
        return ", ".join(f"{_plain(amount)} {key}" for key, amount in value.items())
    if isinstance(value, Condition):
        return "the sixth Condition" if value is Condition.SIXTH else value.title()
    if isinstance(value, str) and (condition := Condition.__members__.get(value.upper())):
        return _plain(condition)
    return "a Condition" if value == ANY_CONDITION else amount_text(str(value))


def _all(values: object) -> str:
    return listed(map(_plain, values)) if isinstance(values, tuple) and values else _plain(values)


def _phrase(phrases: Phrases, key: str, value: Any) -> str:
    """A key with no phrase of its own reads as it is written."""
    phrase = phrases.get(key, f"{key.replace('_', ' ')} {{}}")
    if isinstance(phrase, tuple):
        return phrase[0] if value else phrase[1]
    return phrase.format(_plain(value)) if isinstance(phrase, str) else phrase(value)


def weapon_text(weapon: Weapon) -> str:
    damage = f"{weapon.damage or 0} damage{' with ADV' if weapon.paired else ''}"
    return f"{damage} ({', '.join(weapon.tags)})" if weapon.tags else damage


def _bands(bands: Iterable[Band]) -> str:
    return listed([BAND_NAMES[band] for band in bands], "or")


def _bounds(word: str) -> Callable[[dict[str, str]], str]:
    return lambda bounds: ", ".join(f"{_plain(a)} is {word} {b}" for a, b in bounds.items())


_WHEN: Phrases = {
    "time": "by {}",
    "outdoors": ("outdoors", "indoors"),
    "fight": ("in a fight", "outside a fight"),
    "active": "while {}",
    "locked": ("with a lock", "with no lock"),
    "bloodied": ("while Bloodied", "while not Bloodied"),
    "has": "with {}",
    "had": "if you already had {}",
    "picked": "with {}",
    "at_least": lambda bounds: f"while {_bounds('at least')(bounds)}",
    "at_most": lambda bounds: f"while {_bounds('at most')(bounds)}",
    "move": "on {}",
    "stat": "rolling {}",
    "band": lambda bands: f"on a {_bands(bands)}",
    "aided": ("with Aid", "with no Aid"),
    "using": lambda labels: f"after a yes to “{'”, “'.join(labels)}”",
    "weapon": "fighting with {}",
    "tag": "with a {} weapon",
    "foe": lambda state: "against a foe" if state == "any" else f"against a {state} foe",
    "piercing": ("if it pierces", "if it does not pierce"),
    "maximum": ("at maximum damage", "below maximum damage"),
    "marked": "if it is {}",
    "target": lambda whom: f"aimed at {'you' if whom == 'self' else 'your partner'}",
    "unless": lambda when: f"not {when_text(when, ' and ')}",
    "either": lambda whens: " or ".join(when_text(when, " and ") for when in whens),
}


def when_text(when: When, joint: str = ", ") -> str:
    return joint.join(_phrase(_WHEN, key, value) for key, value in when.given.items())


def _limited(text: str, when: When, *more: str) -> str:
    limits = ", ".join(filter(None, [when_text(when), *more]))
    return f"{text} ({limits})" if limits else text


def _edge(noun: str) -> Callable[[int], str]:
    return lambda sources: f"{'ADV' if sources > 0 else 'DIS'} on {noun}"


_MODIFIER: Phrases = {
    "ignore": lambda c: f"no penalty from {'Conditions' if c == 'all' else _plain(c)}",
    "adv": lambda n: "ADV" if n == 1 else f"{n} sources of ADV",
    "dis": lambda n: "DIS" if n == 1 else f"{n} sources of DIS",
    "bonus": lambda amount: f"{_plus(amount)} to the total",
    "dice": "roll {}",
    "stat": "may roll +{}",
    "lift": lambda bands: f"a {_bands(bands)} counts as one band higher",
    "mag": lambda n: f"{signed(n)} mag",
    "picks": lambda n: f"{signed(n)} to the number of picks",
    "question": "one more question: “{}”",
    "note": "“{}”",
    "damage": lambda amount: f"{_plus(amount)} damage",
    "damage_adv": _edge("damage"),
    "damage_step": lambda n: f"{signed(n)} to the damage die's size",
    "piercing": "piercing damage",
    "deal": "deal {}imum damage",
    "tags": lambda tags: f"counts as {_all(tags)}",
    "weapon": weapon_text,
    "armor": lambda amount: f"{_plus(amount)} Armor",
    "no_armor": "worn armor gives nothing",
    "taken": lambda amount: f"{_plus(amount)} damage taken",
    "taken_adv": _edge("the foe's damage"),
    "take": "take {}imum damage",
    "halve": "half damage taken",
    "healing": "{} healing",
    "unpierced": "your Armor cannot be pierced",
    "stats": lambda stats: ", ".join(f"{s} counts as {_plus(n)}" for s, n in stats.items()),
    "aloof": "a Bond with you takes Depth 4",
    "more": lambda more: ", ".join(f"{_plus(n)} {name}" for name, n in more.items()),
}


def effect_text(modifier: Modifier) -> str:
    """What it does, without when."""
    given = {key: value for key, value in modifier.given.items() if key not in ("when", "ask")}
    return ", ".join(_phrase(_MODIFIER, key, value) for key, value in given.items())


def modifier_text(modifier: Modifier, *limits: str) -> str:
    what = effect_text(modifier)
    asked = f"asks “{modifier.ask}”" if modifier.ask else ""
    return _limited(what or "nothing more", modifier.when, asked, *limits)


_UNTIL: dict[Clock, str] = {
    "roll": "on the next roll",
    "damage": "on the next damage dealt",
    "hit": "on the next hit taken",
    "heal": "on the next healing",
    "scene": "for this scene",
    "fight": "for this fight",
    "camp": "until camp",
    "session": "for this session",
    "downtime": "until Downtime",
    "never": "until removed",
}


def boost_text(modifier: Modifier, until: Clock) -> str:
    """Such as "ADV on the next roll"."""
    limits = [*modifier.when.move, *modifier.when.stat, *filter(None, [modifier.ask])]
    only = f" ({', '.join(limits)})" if limits else ""
    text = f"{effect_text(modifier.but(note=''))} {_UNTIL[until]}{only}".strip()
    return f"{text}. {modifier.note.removesuffix('.')}" if modifier.note else text


def _boost(lasting: Any) -> str:
    until = f"until {clock_text(lasting.until)}"
    if not lasting.modifier.given:
        return f"{lasting.name or 'it'} lasts {until}"
    return modifier_text(lasting.modifier, until, "for the party" if lasting.shared else "")


def picking_text(picking: Picking) -> str:
    who = "the GM picks" if picking.by == "gm" else "pick"
    ways = " / ".join(way_text(way) for way in picking.of)
    then = f"; then {steps_text(picking.then)}" if picking.then else ""
    return f"{who} {amount_text(picking.count)} of: {ways}{then}"


_BLOWS = {"deal": "deal your damage", "take": "take the foe's damage", "both": "both deal damage"}
_SHARES = {"full": "all your", "half": "half your max", "half_lost": "half your lost"}
_SOFTEN = {
    "all": "ignore the hit",
    "half": "halve the hit",
    "half dealt": "halve the hit before Armor",
    "take over": "take the hit instead",
}
_STEP: Phrases = {
    **{verb: lambda v, verb=verb: f"{verb} {_all(v)}" for verb in ("mark", "clear", "lose")},
    "unlock": lambda c: "clear a lock" if c == ANY_CONDITION else f"clear the lock on {_plain(c)}",
    "add": "gain {}",
    "spend": lambda amounts: f"spend {_plain(amounts)}".replace("1 uses", "a use"),
    "set": lambda amounts: ", ".join(f"set {name} to {_plain(n)}" for name, n in amounts.items()),
    "hp": "{} HP",
    "xp": "{} XP",
    "treasure": "{} Treasure",
    "heal": lambda n: f"regain {_SHARES.get(n) or amount_text(n)} HP",
    "harm": "{} damage",
    "pierce": "{} piercing damage",
    "revive": "get up with {} HP and no lock",
    "fate": "become {}",
    "calm": "clear one of their Conditions",
    "defeat": "defeat them outright",
    "max_hp": lambda amount: f"{_plus(amount)} max HP",
    "soften": lambda how: _SOFTEN.get(fold(str(how)), f"take {how} off the hit"),
    "adv": "ADV on the next roll",
    "boost": _boost,
    "opening": "ADV for whoever first acts on it",
    "this": modifier_text,
    "reroll": lambda n: "reroll the lowest die" if n == 1 else "reroll both dice",
    "swap": "swap a die with {}",
    "blows": _BLOWS.__getitem__,
    "spell": "the mag's damage or healing, if any",
    "pick": picking_text,
    "depth": "{} Depth",
    "their_depth": "{} of their Depth with you",
    "comfort": "{} of Comfort's picks",
    "choose": "pick {} anew",
    "keep": lambda lists: ", ".join(f"{name} becomes {_all(v)}" for name, v in lists.items()),
    "grant": lambda names: f"gain {_all(names)}",
    "use": "spend a use of {}",
    "restock": lambda item: f"regain a use of {'an item' if item == 'any' else item}",
    "summon": lambda npc: f"summon {npc.name} ({npc.hp} HP, {npc.damage or 0} damage)",
    "level_up": "level up",
    "reveal": "reveal a Struggle",
    "threat": "a Threat advances",
    "ritual": "the GM sets requirements",
}
_WHOM = {
    "party": "everyone",
    "them": "the other PC",
    "partner": "your partner",
    "ally": "an ally",
    "any pc": "any PC",
    "foe": "a foe",
    "several": "whomever you pick",
}


def steps_text(groups: Iterable[StepGroup]) -> str:
    def parts() -> Iterator[str]:
        for group in groups:
            steps = [_phrase(_STEP, key, value) for step in group.steps for key, value in step]
            whom = "" if group.who == "self" else f"for {_WHOM.get(group.who, group.who)}"
            yield _limited(", ".join(steps), group.when, whom)

    return ", ".join(parts())


def terms_of(way: Alternative) -> list[str]:
    cost, gain = steps_text(way.cost), steps_text(way.gain)
    return list(filter(None, [cost and f"cost: {cost}", gain]))


def way_text(way: Alternative) -> str:
    """A pick's name mostly says what it does, so only its limits and its cost are added."""
    cost = steps_text(way.cost)
    return _limited(way.name, way.when, cost and f"cost: {cost}")


_MOMENTS = {
    "any": "from the sheet",
    "roll": "before the dice",
    "dice": "after the dice",
    "pick": "as a pick",
    "damage": "before damage is rolled",
    "hit": "on taking a hit",
    "mark": "in place of a mark",
    "aid": "as the cost of Aid",
    "helpless": "on Facing Death",
    "gained": "on gaining this",
    "lost": "on losing this",
    "rolled": "after a roll",
    "marked": "after a mark",
    "limit": "at the limit",
    "track": "when its track moves",
    "depth": "on gaining Depth",
    "comfort": "on giving comfort",
    "dealt": "after dealing damage",
    "damaged": "after taking damage",
    "bloodied": "on becoming Bloodied",
    "death": "on death",
    "level": "on a new level",
    "fight": "as a fight starts",
    "downtime": "in Downtime",
}
_WHOSE = {"self": "", "ally": "an ally's", "any pc": "anyone's", "partner": "your partner's"}


def action_text(action: Action) -> str:
    moments = listed([_MOMENTS.get(moment, f"at {moment}") for moment in action.at], "or")
    whose = _WHOSE[action.whose] and f" ({_WHOSE[action.whose]})"
    limit = ""
    if action.limit:
        clock, times = action.limit
        limit = "once" if times == "1" else f"{amount_text(times)} times"
        limit += "" if clock == "never" else f" per {clock}"
    timing = ", ".join(filter(None, [moments + whose, when_text(action.when), limit]))
    return " → ".join([timing, *terms_of(action)])


def gear_facts(entry: Entry, uses: str | None = None) -> list[str]:
    """`uses` are those left, if it is not a new one."""
    facts = [weapon_text(entry.weapon)] if entry.weapon else []
    if entry.armor:
        needs = f", needs STR {signed(entry.strength)}" if entry.strength else ""
        facts.append(f"Armor {entry.armor}{needs}")
    if uses := entry.uses if uses is None else uses:
        facts.append("1 use" if uses == "1" else f"{uses} uses")
    return facts


def capitalized(text: str) -> str:
    """Dice keep their small d."""
    return text if re.match(r"d\d", text) else text[:1].upper() + text[1:]


def gear_hint(entry: Entry, uses: str | None = None) -> str:
    """An item in one line, for a list to pick from."""
    price = "" if entry.wealth is None else f"price {TIERS[entry.wealth]}"
    return " · ".join(filter(None, [*gear_facts(entry, uses), price, entry.text]))
