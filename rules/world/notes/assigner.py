"""Gives each node to its steading: as tags if that is plainly meant, or else as a note."""

import re
from collections.abc import Container
from itertools import pairwise

from rules.names import fold
from rules.state.steading import MAX_STEADINGS, Rank
from rules.world.notation import DESCRIBED, LISTS
from rules.world.notes.builder import Builder
from rules.world.notes.evidence import is_part_of, steading_names
from rules.world.notes.nodes import Node
from rules.world.notes.phrases import (
    HIDDEN,
    NoteText,
    Phrase,
    WrittenTag,
    is_known,
    opens_with_secret_tag,
    read_phrases,
)
from rules.world.notes.remarks import Remarks, cite, too_long
from rules.world.notes.rows import BOLD, PLAIN, STRUCK
from rules.world.notes.words import is_private, is_sentence, only_hides, roles_of, says_hidden

_NO_STEADING = "A steading needs a name, and a size or a rank."
_SUBJECTS = re.compile(r"[,;:]| (?:and|is|are) ", re.IGNORECASE)


class Assigner:
    def __init__(
        self, remarks: Remarks, known: Container[str], only: Builder | None = None
    ) -> None:
        """With `only`, all the nodes are that steading's tags."""
        self.remarks, self.known, self.owner, self.only = remarks, known, only, only
        self.builders: list[Builder] = []
        self.unclear_depth = 0.0
        """The depth of a row that was not understood. What is under it may be another place."""
        self.secrets: list[tuple[int, str, Builder | None]] = []
        """Each remark that hides a place: its line, its text, and the steading it stands in."""

    def read(self, nodes: list[Node]) -> None:
        names = {} if self.only else dict(steading_names(nodes, self.known))
        for above, node in pairwise(nodes[:1] + nodes):
            self.owner = None if self.owner and self.owner.top.ends_at(node) else self.owner
            self.unclear_depth = self.unclear_depth if node.depth > self.unclear_depth else 0
            owner, ranks = self.owner, names.get(node)
            if ranks is not None and not (owner and is_part_of(owner, node, ranks, self.known)):
                self._start(node)
            elif node.text and self.owner:
                self._continue(node, self.owner, above)
            elif node.text:
                self._skip(node)
            elif node.gap and any(text.startswith(STRUCK) for text in node.comments):
                self.unclear_depth = BOLD  # It may have been a name.
            if node.text or not node.label:
                self._comments(node)
        by_key = {builder.key: builder for builder in self.builders}
        for line, text, owner in self.secrets:
            named = [by_key[key] for key in map(fold, _SUBJECTS.split(text)) if key in by_key]
            for builder in named or filter(None, [owner]):
                self._hide(builder, line, cite(text))

    def _start(self, node: Node) -> None:
        self.owner, self.unclear_depth = (builder := Builder(node.name, node, self.remarks)), 0
        if len(self.builders) == 2 * MAX_STEADINGS:
            raise too_long(node.line)
        self.builders.append(builder)
        if not (node.plainly_named or builder.key in self.known):
            self.remarks.assume(node.line, f"Took {cite(builder.name)} as the name of a steading.")
            self._list_own_tags(node.line, node.after_name)
        self._add(builder, node.line, node.after_name)
        if node.private:
            self._hide(builder, node.line, "its spoiler or private block")
        elif node.hidden_label:
            self._hide(builder, node.hidden_label.line, cite(node.hidden_label.title))

    def _continue(self, node: Node, owner: Builder, above: Node) -> None:
        line, text, top = node.line, node.text, owner.top
        if top.is_private_below(node) or node.label == "Notes" or node.has_secret_tags:
            # A label such as "Secrets" says nothing worth keeping, but "Foggy (hidden)" does.
            if not (node.label and only_hides(node.title)) or opens_with_secret_tag(text):
                owner.phrases.append((line, NoteText(text)))
        elif fold(node.name) == owner.key and not top.one_line:
            self._add(owner, line, node.after_name)
        elif node.label:
            return
        elif not any(map(is_known, node.phrases[:1])) and opens_with_secret_tag(text):
            owner.phrases.append((line, NoteText(text)))
        elif not (phrases := self._tags(node, top, above)):
            if top.one_line:
                self.remarks.reject(line, f"Did not understand {cite(text)}.")
            self._add(owner, line, [NoteText(text)])
            ends = top.one_line or (node.gap and (node.is_title or top.depth > BOLD))
            self.unclear_depth = self.unclear_depth or (
                min(node.depth, BOLD) if ends else node.depth
            )
        elif not self.unclear_depth or phrases == [HIDDEN] or self._resumes(node, owner):
            self._add(owner, line, phrases)
        else:
            advice = f"If it is about {cite(owner.name)}, put it next to the ranks."
            self._add(owner, line, [NoteText(text, advice)])

    def _tags(self, node: Node, top: Node, above: Node) -> list[Phrase]:
        label = node.section.label if node.section and top.stands_over(node.section) else ""
        bullet = node.depth > PLAIN
        if label in LISTS + DESCRIBED and not any(map(is_known, node.phrases[:1])):
            return read_phrases(f"{label}: {node.text}") if bullet else []
        if (label == "Tags" and bullet) or (self.only and node.depth > BOLD):
            return node.phrases
        listed = above.is_tags and above.depth == node.depth and not is_sentence(node.text, 2)
        phrases = node.phrases if node.is_tags or (bullet and listed) else []
        self._list_own_tags(node.line, phrases)
        return phrases

    def _list_own_tags(self, line: int, phrases: list[Phrase]) -> None:
        if own := [str(p) for p in phrases if isinstance(p, WrittenTag) and not is_known(p)]:
            self.remarks.assume(line, f"Took {cite(', '.join(own))} for your own tags.")

    def _resumes(self, node: Node, owner: Builder) -> bool:
        """After what was not understood, a steading resumes only at ranks that it still lacks."""
        ranks = {each for each in node.phrases if isinstance(each, Rank)} - owner.ranks
        if owner.top.one_line or not ranks or owner.has_scale_of(ranks):
            return False
        self.remarks.assume(node.line, f"Took {cite(node.text)} to be about {cite(owner.name)}.")
        self.unclear_depth = self.unclear_depth if self.unclear_depth < BOLD else 0
        return True

    def _skip(self, node: Node) -> None:
        line, text = node.line, node.text
        if not node.labelled and (node.is_title or node.label or roles_of(text)[0] == "Places"):
            self.remarks.assume(line, f"Skipped {cite(text)} as a title.")
        else:
            self.remarks.reject(line, f"Did not understand {cite(text)}. {_NO_STEADING}")
        self.secrets += [(line, text, None)] if is_private(text) else []

    def _comments(self, node: Node) -> None:
        """They are notes, unless all that they say is that the place is hidden."""
        about_tags = node.has_secret_tags and self.owner and node is not self.owner.top
        for text in filter(None, [*node.comments, node.note]):
            if only_hides(text) and not about_tags:
                self.secrets.append((node.line, text, self.owner))
            elif self.owner:
                self.owner.phrases.append((node.line, NoteText(text, exact=text is node.note)))
            else:
                self.remarks.assume(node.line, f"Left out the comment {cite(text)}.")

    def _add(self, builder: Builder, line: int, phrases: list[Phrase]) -> None:
        builder.ranks |= {phrase for phrase in phrases if isinstance(phrase, Rank)}
        for phrase in phrases:
            if isinstance(phrase, WrittenTag) and phrase.kind == "Hidden" and phrase.detail:
                self.secrets.append((line, phrase.detail, builder))  # "Hidden: Pit, Lair"
                phrase = NoteText(str(phrase))
            elif (
                isinstance(phrase, NoteText) and says_hidden(phrase.text) and not phrase.secret_tag
            ):
                self.secrets.append((line, phrase.text, builder))
            builder.phrases.append((line, phrase))

    def _hide(self, builder: Builder, line: int, because: str) -> None:
        builder.phrases.append((line, HIDDEN))
        self.remarks.assume(line, f"Took {because} to mean that {cite(builder.name)} is Hidden.")
