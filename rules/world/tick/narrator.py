"""Puts a tick's happenings into words. The same tick is always told in the same words."""

from collections import Counter
from collections.abc import Iterator, Mapping

from rules.names import digest, fold, listed
from rules.state.steading import Steading, Tag, World
from rules.world.news import MAX_LISTED, RANK_FIELDS, force, some, tag_changes
from rules.world.tick import stories
from rules.world.tick.stories import Wordings

Field = str | list[str]


class Narrator:
    def __init__(self, world: World) -> None:
        self._world = world
        ranks = [getattr(s, scale) for s in world.values() for scale in RANK_FIELDS]
        self._first = int(digest("".join(ranks)), 16)
        self._uses: Counter[Wordings] = Counter()

    def say(self, wordings: Wordings, **fields: Field) -> str:
        """The wordings take turns, so that a report repeats itself as little as it can."""
        self._uses[wordings] += 1
        wording = wordings[(self._first + self._uses[wordings]) % len(wordings)]
        return wording.format_map(
            {key: self._list(f) if isinstance(f, list) else f for key, f in fields.items()}
        )

    def _list(self, words: list[str]) -> str:
        """It stops after one hidden name, or players would read "an unknown place" twice."""
        hidden = dict.fromkeys(w for w in words if (s := self._world.get(fold(w))) and s.hidden)
        known = list(dict.fromkeys(word for word in words if word not in hidden))
        return some([*known, *hidden], min(MAX_LISTED, len(known) + 1))

    def story(self, wordings: Wordings, was: Steading, now: Steading, **fields: Field) -> str:
        """A sentence about a cause, with what it did to the steading."""
        wanted = any("{so}" in wording or "{outcome}" in wording for wording in wordings)
        clauses = list(self._outcome(was, now))[:MAX_LISTED] if wanted else []
        if not clauses:
            plain = tuple(wording for wording in wordings if "{outcome}" not in wording)
            return self.say(plain or stories.CHANGED, s=now.name, so="", **fields)
        outcome = listed(clauses)
        so = f", and {outcome}" if len(clauses) == 1 else f". It {outcome}"
        return self.say(wordings, s=now.name, outcome=outcome, so=so, **fields)

    def _outcome(self, was: Steading, now: Steading) -> Iterator[str]:
        lost, gained = tag_changes(was, now)
        # A siege that only changes in strength has not been lifted.
        kept = {tag.key for tag in gained}
        if now.ghost is not was.ghost:
            yield self.say(stories.FALLS["size"] if now.ghost else stories.RESETTLED, rank=now.size)
        yield from self._about(gained, stories.GAINS)
        yield from self._about([tag for tag in lost if tag.key not in kept], stories.LOSSES)
        for scale in RANK_FIELDS:
            old, new = getattr(was, scale), getattr(now, scale)
            if old is not new and not (was.ghost or now.ghost):
                turn = stories.RISES if new.number > old.number else stories.FALLS
                yield self.say(turn[scale], rank=new)

    def _about(self, tags: list[Tag], clauses: Mapping[str, str]) -> Iterator[str]:
        for kind, clause in clauses.items():
            if things := [_thing(tag) for tag in tags if tag.kind == kind]:
                if "{things}" not in clause:
                    yield clause
                elif any(things):
                    yield self.say((clause,), things=list(filter(None, things)))


def _thing(tag: Tag) -> str:
    return force(tag) if tag.kind == "Besieged" else tag.text or tag.place
