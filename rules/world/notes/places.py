"""Gives each entry to its steading: as tags if that is plainly meant, or else as a note."""

import re
from collections.abc import Container
from itertools import pairwise

from rules.names import fold
from rules.state.steading import MAX_STEADINGS, Rank
from rules.world.notation import DESCRIBED, LISTS
from rules.world.notes.drafts import Draft
from rules.world.notes.entries import Entry
from rules.world.notes.evidence import is_part_of, with_evidence
from rules.world.notes.phrases import (
    HIDDEN,
    Aside,
    Mention,
    Phrase,
    is_known,
    opens_with_secret_tag,
    read_phrases,
)
from rules.world.notes.remarks import Remarks, cite, too_much
from rules.world.notes.rows import BOLD, PLAIN, STRUCK
from rules.world.notes.words import is_private, is_sentence, only_hides, roles_of, says_hidden

_NO_STEADING = "A steading needs a name, and a size or a rank."
_SUBJECTS = re.compile(r"[,;:]| (?:and|is|are) ", re.IGNORECASE)


class Places:
    def __init__(self, remarks: Remarks, known: Container[str], only: Draft | None = None) -> None:
        """With `only`, all the entries are that steading's tags."""
        self.remarks, self.known, self.owner, self.only = remarks, known, only, only
        self.drafts: list[Draft] = []
        self.doubt = 0.0
        """The depth of a row that was not understood. What is under it may be another place."""
        self.secrets: list[tuple[int, str, Draft | None]] = []

    def read(self, entries: list[Entry]) -> None:
        names = {} if self.only else dict(with_evidence(entries, self.known))
        for above, entry in pairwise(entries[:1] + entries):
            self.owner = None if self.owner and self.owner.top.ends_at(entry) else self.owner
            self.doubt = self.doubt if entry.depth > self.doubt else 0
            owner, ranks = self.owner, names.get(entry)
            if ranks is not None and not (owner and is_part_of(owner, entry, ranks, self.known)):
                self._start(entry)
            elif entry.text and self.owner:
                self._continue(entry, self.owner, above)
            elif entry.text:
                self._skip(entry)
            elif entry.gap and any(aside.startswith(STRUCK) for aside in entry.asides):
                self.doubt = BOLD  # It may have been a name.
            if entry.text or not entry.label:
                self._comments(entry)
        by_key = {draft.key: draft for draft in self.drafts}
        for line, text, owner in self.secrets:
            named = [by_key[key] for key in map(fold, _SUBJECTS.split(text)) if key in by_key]
            for draft in named or filter(None, [owner]):
                self._hide(draft, line, cite(text))

    def _start(self, entry: Entry) -> None:
        self.owner, self.doubt = (draft := Draft(entry.name, entry, self.remarks)), 0
        if len(self.drafts) == 2 * MAX_STEADINGS:
            raise too_much(entry.line)
        self.drafts.append(draft)
        if not (entry.surely_named or draft.key in self.known):
            self.remarks.assume(entry.line, f"Took {cite(draft.name)} as the name of a steading.")
            self._list_own_tags(entry.line, entry.said)
        self._add(draft, entry.line, entry.said)
        if entry.private:
            self._hide(draft, entry.line, "its spoiler or private block")
        elif entry.hider:
            self._hide(draft, entry.hider.line, cite(entry.hider.title))

    def _continue(self, entry: Entry, owner: Draft, above: Entry) -> None:
        line, text, top = entry.line, entry.text, owner.top
        if top.conceals(entry) or entry.label == "Notes" or entry.has_secret_tags:
            if not (entry.label and only_hides(entry.title)):
                owner.phrases.append((line, Aside(text)))
        elif fold(entry.name) == owner.key and not top.one_line:
            self._add(owner, line, entry.said)
        elif entry.label:
            return
        elif not any(map(is_known, entry.phrases[:1])) and opens_with_secret_tag(text):
            owner.phrases.append((line, Aside(text)))
        elif not (phrases := self._tags(entry, top, above)):
            if top.one_line:
                self.remarks.miss(line, f"Did not understand {cite(text)}.")
            self._add(owner, line, [Aside(text)])
            ends = top.one_line or (entry.gap and (entry.is_title or top.depth > BOLD))
            self.doubt = self.doubt or (min(entry.depth, BOLD) if ends else entry.depth)
        elif not self.doubt or phrases == [HIDDEN] or self._leads_back(entry, owner):
            self._add(owner, line, phrases)
        else:
            advice = f"If it is about {cite(owner.name)}, put it next to the ranks."
            self._add(owner, line, [Aside(text, advice)])

    def _tags(self, entry: Entry, top: Entry, above: Entry) -> list[Phrase]:
        label = entry.section.label if entry.section and top.holds(entry.section) else ""
        bullet = entry.depth > PLAIN
        if label in LISTS + DESCRIBED and not any(map(is_known, entry.phrases[:1])):
            return read_phrases(f"{label}: {entry.text}") if bullet else []
        if (label == "Tags" and bullet) or (self.only and entry.depth > BOLD):
            return entry.phrases
        listed = above.is_tags and above.depth == entry.depth and not is_sentence(entry.text, 2)
        phrases = entry.phrases if entry.is_tags or (bullet and listed) else []
        self._list_own_tags(entry.line, phrases)
        return phrases

    def _list_own_tags(self, line: int, phrases: list[Phrase]) -> None:
        if own := [str(p) for p in phrases if isinstance(p, Mention) and not is_known(p)]:
            self.remarks.assume(line, f"Took {cite(', '.join(own))} for your own tags.")

    def _leads_back(self, entry: Entry, owner: Draft) -> bool:
        """After what was not understood, only ranks that it still lacks lead back to a steading."""
        ranks = {each for each in entry.phrases if isinstance(each, Rank)} - owner.ranks
        if owner.top.one_line or not ranks or owner.has_scale_of(ranks):
            return False
        self.remarks.assume(entry.line, f"Took {cite(entry.text)} to be about {cite(owner.name)}.")
        self.doubt = self.doubt if self.doubt < BOLD else 0
        return True

    def _skip(self, entry: Entry) -> None:
        line, text = entry.line, entry.text
        if not entry.labelled and (entry.is_title or entry.label or roles_of(text)[0] == "Places"):
            self.remarks.assume(line, f"Skipped {cite(text)} as a title.")
        else:
            self.remarks.miss(line, f"Did not understand {cite(text)}. {_NO_STEADING}")
        self.secrets += [(line, text, None)] if is_private(text) else []

    def _comments(self, entry: Entry) -> None:
        """They are notes, unless all that they say is that the place is hidden."""
        about_tags = entry.has_secret_tags and self.owner and entry is not self.owner.top
        for text in filter(None, [*entry.asides, entry.note]):
            if only_hides(text) and not about_tags:
                self.secrets.append((entry.line, text, self.owner))
            elif self.owner:
                self.owner.phrases.append((entry.line, Aside(text, exact=text is entry.note)))
            else:
                self.remarks.assume(entry.line, f"Left out the comment {cite(text)}.")

    def _add(self, draft: Draft, line: int, phrases: list[Phrase]) -> None:
        draft.ranks |= {phrase for phrase in phrases if isinstance(phrase, Rank)}
        for phrase in phrases:
            if isinstance(phrase, Mention) and phrase.kind == "Hidden" and phrase.detail:
                self.secrets.append((line, phrase.detail, draft))  # "Hidden: Pit, Lair"
                phrase = Aside(str(phrase))
            elif isinstance(phrase, Aside) and says_hidden(phrase.text) and not phrase.secret_tag:
                self.secrets.append((line, phrase.text, draft))
            draft.phrases.append((line, phrase))

    def _hide(self, draft: Draft, line: int, because: str) -> None:
        draft.phrases.append((line, HIDDEN))
        self.remarks.assume(line, f"Took {because} to mean that {cite(draft.name)} is Hidden.")
