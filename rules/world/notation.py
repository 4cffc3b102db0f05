"""The book's notation, one steading to a line: its words, and how it is written.

Text that the reader in `notes` could take for something else goes in double quotes.
"""

import re
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from rules.names import fold, nearest
from rules.state.steading import Defenses, Population, Prosperity, Rank, Size, Steading, Tag

SCALES: tuple[type[Rank], ...] = (Size, Prosperity, Population, Defenses)

GOODS = ("Resource", "Need", "Craft", "Exotic", "Lost")
LINKS = ("Trade", "Oath", "Enmity", "Blocked", "Attacking")
LISTS = (*GOODS, *LINKS, "Distance", "Besieged")
DESCRIBED = ("Guild", "Religion", "History", "Personage", "Blight", "Power")
FLAGS = ("Safe", "Market", "Arcane", "Divine", "Dwarven", "Elven", "Lawless")
KINDS = (*LISTS, *DESCRIBED, *FLAGS, "Hidden")
"""Hidden is written like a tag, and kept as a field."""
JOINTS = {"Need": "from", "Craft": "from", "Lost": "to"}

_PRIVATE = (
    *("secrets", "spoiler", "spoilers", "twist", "plot hook", "plot hooks", "gm", "dm"),
    *(
        f"{whose} {what}"
        for whose in ("gm", "dm", "gm's", "dm's", "private", "secret", "hidden")
        for what in ("note", "notes", "info", "secret", "secrets")
    ),
)
"""Labels of what is for the GM alone, however much it reads like tags."""

Meaning = Rank | type[Rank] | str
"""A rank, the label of a scale, a kind of tag, or the label "Name", "Tags" or "Notes"."""

_ALSO_WRITTEN: dict[Meaning, str] = {
    Size: "size, type",
    Prosperity: "prosperity, wealth, economy",
    Population: "population, pop",
    Defenses: "defenses, defences, defense, defence",
    Size.GHOST_TOWN: "ghost-town",
    Prosperity.DIRT: "dirt poor",
    Defenses.NONE: "no defenses, no defences",
    Defenses.GUARD: "guards",
    "Enmity": "enmities, enemy, enemies",
    "History": "histories",
    "Dwarven": "dwarves",
    "Elven": "elves",
    "Hidden": "secret, private, undiscovered, gm only, dm only, keep secret, keep hidden",
    "Name": "name, steading, title, aliases",
    "Tags": "tags, tag, other tags, other, ranks, stats, status",
    "Notes": ", ".join(["notes, note, description, rumours, rumors, hooks", *_PRIVATE]),
}
WORDS: dict[str, Meaning] = {
    **{rank.value: rank for scale in SCALES for rank in scale},
    **{kind.lower() + plural: kind for kind in KINDS for plural in ("", "s")},
    **{word: meaning for meaning, words in _ALSO_WRITTEN.items() for word in words.split(", ")},
}
_FILLERS = ("a", "an", "and", "&", "with")
YES = ("yes", "y", "true", "x", "✓", "✔", "✅")
NO = ("no", "n", "false", "none", "none yet", "nothing", "nobody", "n/a", "-", "–", "—")

# Anything longer is prose, unless it is quoted.
MAX_NAME_WORDS = 7
MAX_TAG_WORDS = 4

SECRECY = re.compile(
    r"""(?:^|[,;:(.#–—-]\ ?|\bis\ |'s\ |\bkeep\ (?:it|this)\ )(?:(?:an?|still|kept|top|very)\ )?
        (?:hidden|secret|undiscovered|unrevealed)
        (?:\ (?:place|steading|location|settlement|village|town|keep|city|citie|one)s?\b
          |\ (?:from|until|for\ now)\b|\ ?(?:$|[,;:().!]))
      | \b[gd]m(?:'s)?[ -](?:eyes\ )?only\b
      | \b(?:unknown|not\ (?:yet\ )?known)\ to\ (?:the\ )?(?:players|party|pcs)\b
      | \b(?:players|party|pcs)\ (?:do|does|must)(?:n't|\ not)\ (?:yet\ )?know
        (?:\ (?:about|of))?(?:\ (?:this|it|yet)\b|\W?$)
      | \bnot\ yet\ (?:discovered|revealed)\b
      | ^(?:known|discovered|revealed|visible|visibility|public)(?:\ to\ [a-z ]++)?\??:
        \ ?(?:no|false|private|[gd]m)\b""",
    re.VERBOSE,
)
"""Folded text that says a place is secret, and not merely that it has a secret door."""

_SECRET_MARK = re.compile(
    r"""(?:top\ |keep\ )?(?:secret|hidden)|private|undiscovered|spoiler
      | [gd]m(?:'s)?(?:[ -](?:eyes\ only|only|secret|note|info))?""",
    re.VERBOSE,
)

PREPOSITION = r"(?:(?:fealty|loyalty|allegiance|sworn) )?(?:to|with|against|towards?|from) "
"""What comes before the place in "Oath (to Torsea)"."""
REASON = r"(?:for|via|since|ever since|because|which|who|whose|but|though|until|mostly|mainly) "
"""How a remark begins in "Trade (Torsea for fish)" and "Need (iron, since the flood)"."""

RANK_RUN = rf" (?=(?:{'|'.join(Size)}) (?:{'|'.join(Prosperity)})\b)"
"""Where the name ends in "Pit village poor steady"."""

_MARKUP = r"""["“”*`\\()\[\]<>|~\ufeff\u200b]|%%|//|'{3}|(?<![^\W_])_|_(?![^\W_])|^\W*$"""
_PUNCTUATION = rf"{_MARKUP}|[,;:•·–—=]|--|(?<!\S)-|-(?!\S)"
_UNSAFE_TEXT = re.compile(_MARKUP)
_UNSAFE_ITEM = re.compile(rf"{_PUNCTUATION}|[&/]|(?<!\S)and(?!\S)", re.IGNORECASE)
_UNSAFE_GOOD = re.compile(rf"{_UNSAFE_ITEM.pattern}|^{PREPOSITION}|^{REASON}", re.IGNORECASE)
_UNSAFE_PLACE = re.compile(rf"{_UNSAFE_GOOD.pattern}| {REASON}", re.IGNORECASE)
_UNSAFE_NAME = re.compile(
    rf"{_PUNCTUATION}|{RANK_RUN}| / |^[^\w@']|^\d+\.|#|[.!?]$|(?<!\b[SMF]t)[.!?] ", re.IGNORECASE
)
_UNSAFE_KIND = re.compile(rf"{_UNSAFE_ITEM.pattern}|[.!?#]", re.IGNORECASE)


@lru_cache(maxsize=1024)
def meanings_of(text: str) -> tuple[Meaning, ...]:
    """Each word's meaning in "a poor village", or nothing unless they all have one."""
    words = deque(fold(text).removeprefix("#").split())
    meanings = []
    while words:
        word = words.popleft()
        if words and f"{word} {words[0]}" in WORDS:
            word += f" {words.popleft()}"
        if word in WORDS:
            meanings.append(WORDS[word])
        elif word not in _FILLERS:
            return ()
    return tuple(meanings)


@lru_cache(maxsize=1024)
def near_miss(word: str) -> Meaning | None:
    """What an unknown word was probably meant to be."""
    return WORDS.get(nearest(word, WORDS, cutoff=80) or "")


def is_secret_mark(text: str) -> bool:
    """Whether all that it says is that something is secret, as "(GM only)" does."""
    text = fold(text).strip("#(). ")
    about_players = re.search(r"\b(?:players|party|pcs)\b", text) and SECRECY.search(text)
    return bool(about_players or _SECRET_MARK.fullmatch(text))


def has_secret_mark(kind: str, detail: str) -> bool:
    """True of "Blight (rats, GM only)" and "Foggy (hidden)", but "Guild (secret)" is a guild."""
    if kind in LISTS + DESCRIBED and fold(detail) in ("secret", "hidden", "private"):
        return False
    return any(map(is_secret_mark, re.split(r"[,;:()–—]| --? ", detail)))


def write_notes(steadings: Iterable[Steading]) -> str:
    return "".join(f"{write_line(steading)}\n" for steading in steadings)


def write_line(steading: Steading) -> str:
    """All of a steading, with the GM's note. Players get `write_profile`."""
    name = steading.name
    unsafe = _UNSAFE_NAME.search(name) or len(name.split()) > MAX_NAME_WORDS or meanings_of(name)
    line = f"{quote(name) if unsafe else name}: {write_profile(steading)}"
    return " // ".join([line, *steading.note.splitlines()])


def write_profile(steading: Steading) -> str:
    """Size, ranks and tags."""
    ranks = (steading.prosperity, steading.population, steading.defenses)
    tags = write_tags(steading.tags) + (["Hidden"] if steading.hidden else [])
    return ", ".join([steading.size, *(rank.title() for rank in ranks), *tags])


def write_tags(tags: Iterable[Tag]) -> list[str]:
    """Only neighbours are gathered, so that the tags keep their order."""
    written = []
    for kind, run in groupby(tags, lambda tag: tag.kind):
        if kind in LISTS:
            written.append(f"{kind} ({', '.join(map(_detail, run))})")
        else:
            written.extend(map(write_tag, run))
    return written


def write_tag(tag: Tag) -> str:
    detail = _detail(tag)
    return f"{_kind(tag.kind)} ({detail})" if detail else _kind(tag.kind)


def _kind(kind: str) -> str:
    if kind in KINDS:
        return kind
    words = fold(kind).split()
    unsafe = (
        _UNSAFE_KIND.search(kind)
        or not 0 < len(words) <= MAX_TAG_WORDS
        or WORDS.get(words[0]) in LISTS
        or meanings_of(kind)
        or SECRECY.search(fold(kind))
        or is_secret_mark(kind)
        or near_miss(kind)
    )
    return quote(kind) if unsafe else kind


def _detail(tag: Tag) -> str:
    if tag.kind not in LISTS:
        marked = has_secret_mark(tag.kind, tag.text)
        return quote(tag.text) if marked else _guarded(tag.text, _UNSAFE_TEXT)
    joint = JOINTS.get(tag.kind, "")
    parts = []
    for part in filter(None, (tag.text, tag.place, tag.source)):
        unsafe = joint in part.lower().split() or (tag.kind == "Besieged" and fold(part) in WORDS)
        pattern = _UNSAFE_PLACE if part == tag.place else _UNSAFE_GOOD
        parts.append(quote(part) if unsafe or is_secret_mark(part) else _guarded(part, pattern))
    measure = tag.strength or tag.rations
    return f" {joint} ".join(parts) + ("" if measure is None else f": {measure}")


def _guarded(text: str, unsafe: re.Pattern[str]) -> str:
    return quote(text) if text and (unsafe.search(text) or fold(text) in YES + NO) else text


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
