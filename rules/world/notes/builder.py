"""All that the notes say about one steading, and the steading that this makes."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import Any

from pydantic import ValidationError

from rules.core import MAX_NAME
from rules.names import fold, listed, tidy
from rules.state.steading import (
    DEFAULT_RANKS,
    MAX_LINE,
    MAX_NOTE,
    MAX_TAG_TEXT,
    MAX_TAGS,
    Rank,
    Size,
    Steading,
    Tag,
)
from rules.world.notation import SCALES, quote, write_line, write_tag
from rules.world.notes.nodes import Node
from rules.world.notes.phrases import HIDDEN, NoteText, Phrase, RankStep, WrittenTag
from rules.world.notes.remarks import Remarks, cite
from rules.world.notes.tags import Fields, read_tags
from rules.world.notes.words import only_hides

_measures = attrgetter("strength", "rations")


class Conflict(Exception):
    """One steading cannot be read as it is written. Its arguments are a line and a reason."""


class Builder:
    def __init__(self, name: str, top: Node, remarks: Remarks) -> None:
        self.name, self.key, self.top, self.remarks = name, fold(name), top, remarks
        self.phrases: list[tuple[int, Phrase]] = []
        self.ranks: set[Rank] = set()
        self._notes: list[str] = []

    def __str__(self) -> str:
        """As one line of the notation, so that the GM can mend it apart from its table or page."""
        tags = "; ".join(str(each) for _, each in self.phrases if not isinstance(each, NoteText))
        notes = [tidy(each.text) for _, each in self.phrases if isinstance(each, NoteText)]
        return " // ".join([f"{quote(self.name)}: {tags}", *notes])

    def has_scale_of(self, ranks: set[Rank]) -> bool:
        return bool({*map(type, ranks)} & {*map(type, self.ranks)})

    def steading(self, names: Mapping[str, str], old: Steading | None) -> Steading:
        # Ticks can take a steading past the limits, and its own notes must still read back.
        most, ranks = max(MAX_TAGS, len(old.tags) if old else 0), self._ranks(old)
        tags: dict[tuple[str, ...], Tag] = {}
        try:
            for count, (line, fields) in enumerate(self._tags(names)):
                tag = Tag.model_validate(fields)
                if fold(tag.place) == self.key:
                    self._keep(line, NoteText(write_tag(tag), "A steading cannot name itself."))
                elif _measures(tags.setdefault(tag.key, tag)) != _measures(tag):
                    raise Conflict(line, f"It has two of {tag.kind} {cite(tag.place or tag.text)}.")
                if len(tags) > most or count > 2 * most:
                    raise Conflict(line, f"It has more than {MAX_TAGS} tags. Remove some.")
            line, hidden = self.top.line, any(each == HIDDEN for _, each in self.phrases)
            steading = Steading(name=self.name, tags=tuple(tags.values()), hidden=hidden, **ranks)
        except ValidationError:
            reason = f"A name has at most {MAX_NAME} characters, and a tag {MAX_TAG_TEXT}."
            raise Conflict(line, reason) from None
        if len(write_line(steading)) > max(MAX_LINE, len(write_line(old)) if old else 0):
            raise Conflict(line, f"It takes over {MAX_LINE:,} characters to write. Shorten it.")
        # The notation writes a line break as " // ", so an empty line leaves two side by side.
        note = f" {' // '.join(self._notes)} ".replace(" // ", " \n ").replace(" // ", " \n ")
        note = "\n".join(map(tidy, note.splitlines())).strip()
        # By itself, such a remark would read back as the mark of a hidden place.
        note = f"Note:\n{note}" if only_hides(note) else note
        if end := tidy(note[MAX_NOTE:]):
            self.remarks.reject(line, f"The note is full. Left out {cite(end)} and all after it.")
        return steading.but(note=note[:MAX_NOTE].strip())

    def _ranks(self, old: Steading | None) -> dict[str, Any]:
        """Each rank, by the name of its field."""
        name, given = cite(self.name), dict[type[Rank], Rank]()
        for line, rank in self.phrases:
            if isinstance(rank, Rank) and (first := given.setdefault(type(rank), rank)) != rank:
                raise Conflict(line, f"It is both {first.title()} and {rank.title()}. Keep one.")
        fields, size = {s: s.__name__.lower() for s in SCALES}, Size(given.get(Size, Size.TOWN))
        usual = [getattr(old, f) for f in fields.values()] if old else [size, *DEFAULT_RANKS[size]]
        if missing := {type(rank): rank for rank in usual if type(rank) not in given}:
            lacks = listed((fields[scale] for scale in missing), "or")
            took = f"{'Kept' if old else 'Assumed'} {listed(map(str.title, missing.values()))}"
            self.remarks.assume(self.top.line, f"{name} gives no {lacks}. {took}.")
        given |= missing
        for line, step in self.phrases:
            if isinstance(step, RankStep):
                moved = given[step.scale] = given[step.scale].step(step.by)
                self.remarks.assume(line, f"Took {step} to make {name} {moved.title()}.")
        return {fields[scale]: rank for scale, rank in given.items()}

    def _tags(self, names: Mapping[str, str]) -> Iterator[tuple[int, Fields]]:
        for line, phrase in self.phrases:
            for each in read_tags(phrase, names) if isinstance(phrase, WrittenTag) else [phrase]:
                if isinstance(each, NoteText):
                    self._keep(line, each)
                elif isinstance(each, dict) and phrase != HIDDEN:
                    yield line, each

    def _keep(self, line: int, note: NoteText) -> None:
        self._notes.append(note.text)
        if note.advice:
            self.remarks.reject(line, f"Did not understand {cite(note.text)}. {note.advice}")
        elif not note.exact:
            self.remarks.assume(line, f"Kept {cite(note.text)} in the note on {cite(self.name)}.")
