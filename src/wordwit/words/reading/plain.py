"""Lists without columns: an entry to a line, or many with commas or spaces between them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from wordwit.errors import Notice
from wordwit.words.reading.entries import Kind
from wordwit.words.reading.files import check_count
from wordwit.words.reading.lines import bare
from wordwit.words.reading.source import LINE_SAMPLE, Source
from wordwit.words.reading.titles import FirstLine

_SEPARATORS = ",;\t|"
_PIECE = re.compile(f"[^{_SEPARATORS}]+")
_TOKEN = re.compile(r"\S+")
_LABEL = re.compile(r"[^\W\d][\w ]{0,60}:\s")
_MOST_TITLE_LINES = 4


@dataclass(frozen=True)
class Layout:
    """What separates the entries on a line."""

    kind: Kind
    commas: bool
    spaces: bool
    usual_length: int

    def cells(self, line: str) -> Iterator[str]:
        if len(line) > LINE_SAMPLE:
            check_count(max(map(line.count, _SEPARATORS + " ")))
        line = bare(line)
        if self.commas and (label := _LABEL.match(line)):
            line = line[label.end() :]
        for piece in _pieces(line) if self.commas else filter(None, [line.strip(_SEPARATORS)]):
            if self._is_several(piece):
                yield from (token[0] for token in _TOKEN.finditer(piece))
            else:
                yield piece

    def _is_several(self, piece: str) -> bool:
        """Among single words, `ice cream` is a phrase to skip, but `crane slate` is two words."""
        if self.kind.has_spaces or piece.isalpha() or self.kind.clean(piece):
            return False
        if self.spaces:
            return True
        words = (self.kind.clean(token[0]) for token in _TOKEN.finditer(piece))
        return all(word and len(word) == self.usual_length for word in words)


def plain_cells(head: list[str], rest: Iterable[str], source: Source) -> Iterator[str]:
    """The cells of the first lines, which show the layout, and of the rest."""
    head = _below_titles(head, source)
    layout = _layout(head, source.kind)
    for line in chain(head, rest):
        if line.isalpha():
            yield line
        elif line:
            yield from layout.cells(line)


def _pieces(line: str) -> Iterator[str]:
    return filter(None, (piece[0].strip() for piece in _PIECE.finditer(line)))


def _layout(lines: list[str], kind: Kind) -> Layout:
    lines = [bare(line[:LINE_SAMPLE]) for line in lines if line]
    pieces = [piece for line in lines for piece in _pieces(line)]
    tokens = [piece.split() for piece in pieces]
    if kind.has_spaces:
        # A comma may belong to a phrase: easy come, easy go.
        mostly_words = 2 * sum(len(each) == 1 for each in tokens) > len(pieces)
        commas = len(pieces) >= 1.5 * len(lines) and (mostly_words or len(pieces) > 2 * len(lines))
        return Layout(kind, commas, spaces=False, usual_length=0)
    several = [len(each) for each in tokens if len(each) > 1]
    long_runs = sum(count for count in several if count > 2)
    spaces = 2 * len(several) > len(pieces) or 2 * long_runs > sum(map(len, tokens))
    lengths = Counter(len(word) for word in map(kind.clean, pieces) if word)
    return Layout(kind, True, spaces, max(lengths, key=lengths.__getitem__, default=0))


def _below_titles(lines: list[str], source: Source) -> list[str]:
    for _ in range(_MOST_TITLE_LINES):
        filled = [place for place, line in enumerate(lines) if line]
        if not filled:
            break
        first, below = lines[filled[0]], lines[filled[0] + 1 :]
        # One gap sets a title apart, but not if the whole list is spaced out so.
        gaps = [later - earlier > 1 for earlier, later in pairwise(filled[:3])]
        set_apart = gaps in ([True], [True, False])
        layout = _layout(below, source.kind)
        own = list(layout.cells(first[:LINE_SAMPLE]))
        rest = [cell for line in below for cell in layout.cells(line[:LINE_SAMPLE])]
        first_line = FirstLine(first, own, rest, set_apart, source)
        if not own or not first_line.is_heading():
            if first_line.is_doubtful():
                source.notices.append(Notice("list-read:first-line", text=first.strip()))
            break
        source.skip_heading(first)
        lines = below
    return lines
