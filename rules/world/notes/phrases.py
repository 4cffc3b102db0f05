"""What one row says: ranks, tags, and text for the note."""

import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from rules.names import fold, listed
from rules.state.steading import Defenses, Rank, Size
from rules.world import notation
from rules.world.notation import (
    DESCRIBED,
    KINDS,
    LISTS,
    NO,
    SCALES,
    WORDS,
    YES,
    has_secret_mark,
    is_secret_mark,
    meanings_of,
)
from rules.world.notes.punctuation import DASH, QUOTED, cut, is_quoted, partition, split, unquote
from rules.world.notes.words import is_private, label_of, roles_of, says_hidden


class RankStep(NamedTuple):
    """`+Defenses` or `-Population`."""

    scale: type[Rank]
    by: int

    def __str__(self) -> str:
        return ("+" if self.by > 0 else "-") + self.scale.__name__


class WrittenTag(NamedTuple):
    """A tag as written, which may list several goods or partners."""

    kind: str
    detail: str = ""
    bare: bool = False
    """Without brackets, the detail may as well be a remark."""

    def __str__(self) -> str:
        form = "{}: {}" if self.bare else "{} ({})"
        return form.format(self.kind, self.detail) if self.detail else self.kind


class NoteText(NamedTuple):
    """Text for the private note. With advice, it was meant as a rank or a tag."""

    text: str
    advice: str = ""
    stray: bool = False
    """Whether it stands where a tag would, which suggests that the row is prose."""
    exact: bool = False
    """Whether it was written as a note, so that the GM need not be told."""
    secret_tag: bool = False
    """Whether it is a tag with a mark such as "(GM only)", which is not about the whole place."""


Phrase = Rank | RankStep | WrittenTag | NoteText
HIDDEN = WrittenTag("Hidden")

_RANKS = "|".join(rank.split()[0] for scale in SCALES for rank in scale)
BREAK = re.compile(
    r"""[;|•·] | ,(?!\d\d\d) | \ /\ | (?<=\))\ ?(?::|[–—]|--?\ |(?=[\w"#(])) | \ (?=\#[^\W\d])
      | (?<!\b[smfp]t)(?<!\b[dm]r)(?<!\bmrs)(?<!\b\w)[.!?]\ (?!\d) | \.$
      | \ (?=(?:size|prosperity|population|defen[cs]es?)\ ?:\ ?(?:{_RANKS}))""",
    re.IGNORECASE | re.VERBOSE,
)
OPENER = re.compile(rf"[(:=]|{DASH}")
_COLON = re.compile(":")
_AND = re.compile(r"(?:^| )(?:and|&) ", re.IGNORECASE)
_SPOKEN = re.compile(r"(?i)^(oaths?|trades?|enmity|besieged|needs) (?:to |with |by |(?<=needs ))")
_STEP = re.compile(r"([-−+])1? ?(\w+)")
_IN_LIST = (",", ";", "/", "|", "•", "·", "")


class _Piece:
    """The text between two commas or the like: a head, then perhaps a bracket, colon or dash."""

    def __init__(self, text: str, end: str, level: int = 0) -> None:
        self.text, self.end, self.level = text, end, level
        text = _SPOKEN.sub(r"\1: ", text[lead.end() :] if (lead := _AND.match(text)) else text)
        self.head, self.opener, detail = partition(text, OPENER)
        self.bare = self.opener not in ("", "(")
        self.detail = detail if self.bare else detail.removesuffix(")").strip()
        if self.bare and detail[:1] + detail[-1:] == "()":
            self.detail = detail[1:-1]  # "tags: [a, b]"
        self.meanings: tuple[notation.Meaning | RankStep, ...] = meanings_of(self.head)
        step = _STEP.fullmatch(self.head)
        if step and isinstance(scale := WORDS.get(fold(step[2])), type):
            self.meanings = (RankStep(scale, 1 if step[1] == "+" else -1),)

    @property
    def kind(self) -> str:
        """Of the tag that it would be, the book's or the GM's own. Empty if it would be none."""
        if self.meanings:
            return str(last) if (last := self.meanings[-1]) in KINDS and last != "Hidden" else ""
        short = len(self.head.split()) <= notation.MAX_TAG_WORDS or is_quoted(self.head)
        return self.head if short and not (self.bare or label_of(self.head)) else ""

    def inner(self) -> list["_Piece"]:
        """The pieces of its detail. The limit keeps a long chain of labels from being slow."""
        cuttings = [*cut(unquote(self.detail), BREAK)] if self.level < 5 else []
        return [_Piece(text, end or self.end, self.level + 1) for text, end in cuttings if text]


def read_phrases(text: str) -> list[Phrase]:
    phrases: list[Phrase] = []
    head, parts = partition(text, OPENER)[0], split(text, _COLON)
    if label_of(head) == "Section" and len(parts) > 1 and not meanings_of(head):
        # "Trouble: Took in strays: +Population" ends in tags, which "Trouble: Rats" does not.
        tags = [] if is_private(text) else read_phrases(parts.pop())
        return [NoteText(": ".join(parts)), *tags] if are_tags(tags) else [NoteText(text)]
    pieces, in_list = _pieces(text), True
    while pieces:
        piece = pieces.popleft()
        # What opens a row may be a name, as in "Pit (hidden)".
        is_name = not (phrases or piece.level) and piece.kind not in (*KINDS, "")
        secret = [] if is_name else _take_secret_tag(piece, pieces, phrases)
        phrases += secret or _take(piece, pieces, in_list)
        in_list = piece.end in _IN_LIST or piece.level < (pieces[0].level if pieces else 0)
    return phrases


def opens_with_secret_tag(text: str) -> bool:
    """For a row that is known to name no steading, such as "Foggy (hidden)"."""
    pieces = _pieces(text)
    return bool(pieces and _take_secret_tag(pieces.popleft(), pieces, []))


def _pieces(text: str) -> deque[_Piece]:
    return deque(_Piece(*cutting) for cutting in cut(text, BREAK) if cutting[0])


def is_known(phrase: Phrase) -> bool:
    """Whether it is a word of the game, even misspelt, which prose and titles seldom are."""
    if isinstance(phrase, WrittenTag):
        return phrase.kind in KINDS
    return not isinstance(phrase, NoteText) or bool(phrase.advice) or phrase.secret_tag


def ranks_in(phrases: list[Phrase]) -> list[Rank]:
    """Alone, "none" is as likely to be the answer to some other question."""
    ranks = [phrase for phrase in phrases if isinstance(phrase, Rank)]
    return [] if ranks == [Defenses.NONE] else ranks


def are_tags(phrases: list[Phrase]) -> bool:
    """False for prose, where any words of the game are a coincidence."""
    if not phrases or (isinstance(phrases[0], NoteText) and phrases[0].stray):
        return False
    noise = sum(isinstance(each, NoteText) and each.stray for each in phrases)
    noise += sum(isinstance(each, WrittenTag) and each.kind.count(" ") > 1 for each in phrases)
    return isinstance(phrases[0], Size) or sum(map(is_known, phrases)) > min(noise, 2)


def _take_secret_tag(piece: _Piece, rest: deque[_Piece], before: list[Phrase]) -> list[Phrase]:
    """A tag with a mark of secrecy on it, as note text. Nothing if the piece is no such tag."""
    # With no comma between them, a mark and a tag belong together. Plain "Hidden" is a tag itself.
    after = rest[0] if rest and piece.end in ("", ":", "-", "--", "–", "—") else None
    if after and not piece.head and is_secret_mark(piece.text) and after.kind in KINDS:
        piece.end = rest.popleft().end
        return [NoteText(f"{piece.text} {after.text}", secret_tag=True)]
    if not piece.kind or piece.text.startswith("#"):
        return []
    if after and is_secret_mark(after.text) and (piece.end or fold(after.text) != "hidden"):
        text, mark = " ".join(filter(None, [piece.text, piece.end, after.text])), after.text
        piece.end = rest.popleft().end
    elif has_secret_mark(piece.kind, re.sub(QUOTED, '""', piece.detail)):
        text, mark = piece.text, "" if piece.kind in LISTS + DESCRIBED else piece.detail
    elif "Hidden" in piece.meanings:  # "Secret Blight (rats)"
        text, mark = piece.text, ""
    else:
        return []
    # At the end of a steading's line, "(hidden)" may as well be about the place. So it hides both.
    hides = mark and not rest and ranks_in(before) and "GM" not in roles_of(mark)
    return [NoteText(text, secret_tag=True), *([HIDDEN] if hides else [])]


def _take(piece: _Piece, rest: deque[_Piece], in_list: bool) -> Iterator[Phrase]:
    """The phrases of one piece. It may take more from `rest`, or put its inner pieces there."""
    *before, meaning = piece.meanings or (None,)
    label, answer = label_of(piece.head) if piece.bare else "", fold(piece.detail)
    inner = piece.inner() if label == "Tags" or meaning not in (None, *LISTS, *DESCRIBED) else []
    yield from (word for word in before if isinstance(word, Rank))
    yield from (WrittenTag(str(word)) for word in before if word in KINDS and word not in LISTS)
    if piece.opener == "(" and not piece.text.endswith(")"):
        yield NoteText(piece.text, "Close its bracket." if meaning else "", stray=True)
    elif (meaning in KINDS or label == "Tags") and answer in YES + NO:
        yield from [WrittenTag(str(meaning))] if answer in YES and meaning in KINDS else []
    elif label == "Notes" and answer and fold(piece.head) != "hidden":
        yield NoteText(_with_rest(piece, piece.text, rest))
    elif inner and (label == "Tags" or any(type(m) is meaning for m in inner[0].meanings)):
        rest.extendleft(reversed(inner))
    elif isinstance(meaning, type):
        advice = _did_you_mean(piece.detail) or f"{meaning.__name__} is {listed(meaning, 'or')}."
        yield from (
            [NoteText(_with_rest(piece, piece.text, rest, to_tag=True), advice)] if answer else []
        )
    elif meaning in (*LISTS, *DESCRIBED, "Hidden") and piece.bare and answer:
        yield WrittenTag(
            str(meaning), _with_rest(piece, piece.detail, rest, to_tag=True), bare=True
        )
    elif meaning in KINDS and not (piece.bare and answer):
        yield WrittenTag(str(meaning), piece.detail)
    elif isinstance(meaning, Rank | RankStep) or meaning in (*KINDS, "Tags"):
        if meaning != "Tags":
            yield meaning if isinstance(meaning, Rank | RankStep) else WrittenTag(str(meaning))
        # There is more to read in "Town (Poor, Safe)", but only a remark in "Watch (two men)".
        if inner and all(each.meanings for each in inner[:2]):
            rest.extendleft(reversed(inner))
        elif answer and not (isinstance(meaning, Rank) and answer == str(meaning.number)):
            text = piece.detail if meaning == "Tags" else piece.text
            yield NoteText(_with_rest(piece, text, rest) if piece.bare else text)
    else:
        yield from _unknown(piece, rest, in_list)


def _did_you_mean(word: str) -> str:
    guess = notation.near_miss(word)
    word = guess.__name__ if isinstance(guess, type) else str(guess).title()
    return "" if guess in (None, "Name", "Tags", "Notes") else f"Did you mean {word}?"


def _unknown(piece: _Piece, rest: deque[_Piece], in_list: bool) -> Iterator[Phrase]:
    head, halves, labels = piece.head, _AND.split(piece.head), piece.bare or piece.end == ":"
    short = len(head.split()) <= notation.MAX_TAG_WORDS and any(map(str.isalnum, head))
    if is_quoted(head) and unquote(head) and not labels:
        kind = next((kind for kind in KINDS if fold(kind) == fold(unquote(head))), unquote(head))
        yield WrittenTag(kind, piece.detail)
    elif short and len(halves) > 1 and any(map(meanings_of, halves)) and not piece.opener:
        rest.extendleft(_Piece(half, ",") for half in reversed(halves))
    elif short and in_list and (guess := _did_you_mean(head)):
        text = _with_rest(piece, piece.text, rest, to_tag=True) if labels else piece.text
        yield NoteText(text, f"{guess} A tag of your own goes in double quotes.")
        yield from [HIDDEN] if notation.near_miss(head) == "Hidden" else []
    elif in_list and short and not (labels or piece.meanings or says_hidden(head)):
        yield WrittenTag(head.lstrip("# "), piece.detail)
    else:
        # A label may be "The truth", so no tags count after one that is not ours.
        yield NoteText(_with_rest(piece, piece.text, rest, in_list and not labels), stray=in_list)


def _with_rest(piece: _Piece, text: str, rest: deque[_Piece], to_tag: bool = False) -> str:
    """Takes the rest of the row, or only of the sentence up to the next tag or label."""
    while rest:
        if to_tag and (piece.end not in ",/" or rest[0].meanings or rest[0].opener == ":"):
            break
        text += f"{' /' if piece.end == '/' else piece.end} {rest[0].text}"
        piece.end = rest.popleft().end
    return text
