"""Telling a list's title from its first word, which can look just the same."""

from dataclasses import dataclass
from functools import cached_property
from statistics import mode

from wordwit.words.alphabets import normalize
from wordwit.words.reading.entries import EQUATIONS
from wordwit.words.reading.source import Source
from wordwit.words.reading.vocabulary import (
    OTHER_COLUMNS,
    WORD_COLUMNS,
    is_named,
    names,
    stands_out,
)

_TITLE_WORDS = WORD_COLUMNS[0] | names(
    "list theme dictionary vocabulary answers guesses wordle список словарь слов тема списък речник"
)
_ONE_COLUMN_NAMES = _TITLE_WORDS.union(*WORD_COLUMNS)
_LABELS = OTHER_COLUMNS | names("title name list author название автор заглавие")
# So many sorted words are no accident, and one that breaks their order is not among them.
_SORTED_RUN = 6


@dataclass(frozen=True)
class FirstLine:
    """The first line of a list without columns, with the signs that it is a heading.

    No one sign is enough to drop a line that would make a good entry.
    """

    text: str
    cells: list[str]
    cells_below: list[str]
    is_set_apart: bool
    source: Source

    def is_heading(self) -> bool:
        if self.cells_below and self._is_label():
            return True
        if not self._below:  # an export with no rows
            return self.source.is_named_as_table and normalize(self.text) in WORD_COLUMNS[0]
        if not self._own:
            return len(self.cells[0].split()) > 1
        if self.source.kind is EQUATIONS:
            return False
        if len(self.cells) > 1:
            return self._is_title_of_several_words()
        if self._own[0] in _ONE_COLUMN_NAMES:
            return self._is_name_of_the_column()
        if self.source.kind.has_spaces:
            return self._is_title_of_a_theme()
        return self._is_title_of_one_word()

    def is_doubtful(self) -> bool:
        """Whether a line that is kept might yet be a heading."""
        if len(self._own) != 1 or not self._below:
            return False
        return self._stands_out() or self._own[0] in WORD_COLUMNS[0]

    @cached_property
    def _own(self) -> list[str]:
        return list(filter(None, map(self.source.kind.clean, self.cells)))

    @cached_property
    def _below(self) -> list[str]:
        return list(filter(None, map(self.source.kind.clean, self.cells_below)))

    def _is_label(self) -> bool:
        label, colon, value = self.text.partition(":")
        is_field = len(self.cells) == 1 and normalize(label) in _LABELS
        return bool(colon) and (is_field or not value.strip())

    def _is_title_of_several_words(self) -> bool:
        odd = self._has_odd_length() or len(self._own) < len(self.cells)
        named = is_named(self.text, _TITLE_WORDS)
        if len(self.cells) > 2 and not (odd or named):
            return False
        return odd + named + self._stands_out() + self.is_set_apart > 1

    def _is_name_of_the_column(self) -> bool:
        usual_length = mode(map(len, self._below))
        return (
            len(self._own[0]) != usual_length
            or self._stands_out()
            or self.is_set_apart
            or self.source.is_named_as_table
            or self._breaks_the_order()
        )

    def _is_title_of_a_theme(self) -> bool:
        words = len(self._own[0].split())
        named = words > 1 and is_named(self.text, _TITLE_WORDS)
        wordy = words > 1 + max(len(entry.split()) for entry in self._below)
        odd = named or wordy or self._breaks_the_order() or self._names_the_file()
        return odd + self._stands_out() + self.is_set_apart > 1

    def _is_title_of_one_word(self) -> bool:
        odd = (len(self._below) > 1 and self._has_odd_length()) or self._names_the_file()
        apart = self.is_set_apart or (self.source.is_named_as_table and self._has_odd_length())
        return odd + self._stands_out() + apart > 1

    def _stands_out(self) -> bool:
        return stands_out(self.cells[0], self.cells_below)

    def _has_odd_length(self) -> bool:
        lengths = set(map(len, self._below))
        return len(lengths) == 1 and any(len(word) not in lengths for word in self._own)

    def _breaks_the_order(self) -> bool:
        below = self._below
        return len(below) >= _SORTED_RUN and below == sorted(below) and self._own[0] > below[0]

    def _names_the_file(self) -> bool:
        return self._own[0] == normalize(self.source.path.stem).replace("_", " ")
