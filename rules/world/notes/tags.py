"""What is in a tag's brackets: goods, partners, rations and strengths."""

import re
from collections.abc import Iterator, Mapping
from itertools import product

from rules.names import fold
from rules.state.steading import MAX_RATIONS, Defenses
from rules.world.notation import GOODS, JOINTS, LISTS, PREPOSITION, REASON, WORDS
from rules.world.notes.phrases import OPENER, NoteText, WrittenTag
from rules.world.notes.punctuation import is_quoted, partition, split, unquote
from rules.world.notes.words import is_sentence

Fields = dict[str, str | int]
"""Those of a `Tag`, not yet checked for length."""

_EXAMPLES = {"Distance": "Torsea: 2", "Besieged": "orcs: garrison", **dict.fromkeys(GOODS, "iron")}
_COMMA = re.compile(r"[,;](?: (?:and|&) )?", re.IGNORECASE)
_AND = re.compile(r" (?:and|&) | ?/ ?", re.IGNORECASE)
_RATIONS = re.compile(r"([0-9]{1,9})(?: ?rations?)?", re.IGNORECASE)


def read_tags(written: WrittenTag, names: Mapping[str, str]) -> Iterator[Fields | NoteText]:
    """`names` has each steading's own spelling, by its key."""
    kind, detail, bare = written
    if kind not in LISTS:
        remark = bare and is_sentence(detail, 8) and not is_quoted(detail)
        yield {"kind": kind, "text": "" if remark else unquote(detail)}
        yield from [NoteText(str(written))] if remark else []
        return
    advice = f"Write it like {kind} ({_EXAMPLES.get(kind, 'Torsea')})."
    items = [detail] if fold(detail) in names else split(detail, _COMMA) or [""]
    for at, item in enumerate(items):
        subject = partition(item, OPENER)[0]
        if bare and is_sentence(subject, 6) and not is_quoted(subject) and fold(item) not in names:
            yield NoteText(f"{kind}: {', '.join(items[at:])}", advice)
            return
        found = _item(kind, item, names)
        yield next(found, NoteText(f"{kind} ({item})" if item else kind, advice))
        yield from found


def _item(kind: str, item: str, names: Mapping[str, str]) -> Iterator[Fields | NoteText]:
    """Nothing, unless it is plainly goods or places."""
    tag: Fields = {"kind": kind}
    subject, _, remark = (item, "", "") if fold(item) in names else partition(item, OPENER)
    good, origin = (subject, "") if kind in (*GOODS, "Besieged") else ("", subject)
    if kind in JOINTS:
        good, _, origin = partition(subject, re.compile(f" {JOINTS[kind]} ", re.IGNORECASE))
    if kind != "Craft" and fold(origin) not in names:
        origin = re.sub(f"(?i)^{PREPOSITION}", "", origin)
    goods = split(good, _AND) if kind in GOODS else [good]
    parts = [origin] if fold(origin) in names else split(origin, _AND)
    # "Need (iron, since the flood)", "Trade (Ash for ale)" and "Besieged (orcs, guard)".
    vague = [p for p in parts if re.search(f"(?i)(^| ){REASON}", p) and not is_quoted(p)]
    if re.match(f"(?i){REASON}|{PREPOSITION}", good) or (
        kind == "Besieged" and fold(good) in WORDS
    ):
        return
    if kind != "Craft" and any(fold(part) not in names for part in vague):
        return
    if kind == "Distance":
        if not (found := _RATIONS.fullmatch(remark.rstrip(")"))) or int(found[1]) > MAX_RATIONS:
            return
        tag["rations"] = int(found[1])
    elif kind == "Besieged" and isinstance(
        strength := WORDS.get(fold(remark.rstrip(")"))), Defenses
    ):
        tag["strength"] = strength
    elif remark:
        yield NoteText(item)
    for text, place in product(map(unquote, goods), map(unquote, parts or [""])):
        link = {"source": place} if kind == "Craft" else {"place": names.get(fold(place), place)}
        yield from [tag | {"text": text} | link] if text or place else []
