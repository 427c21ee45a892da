"""Telling a title or a column's name from a first word, which can look just the same."""

import re
from collections import Counter
from itertools import pairwise

from wordwit.errors import Notice
from wordwit.words.alphabets import normalize
from wordwit.words.reading.entries import EQUATIONS, unwrapped
from wordwit.words.reading.source import Source


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What people call the column that holds the words, the surest names first.
WORD_COLUMNS = (
    _names(
        "word words wordlist headword lemma equation equations phrase phrases слово слова лемма"
        " уравнение уравнения фраза дума думи лема mot wort palabra parola"
    ),
    _names(
        "answer answers solution solutions secret term terms entry entries guess guesses"
        " ответ ответы термин отговор отговори"
    ),
    _names("name names text value item items token название имя текст име"),
)
OTHER_COLUMNS = _names(
    "id no number index rank count freq frequency weight score length date day level difficulty"
    " category theme topic type kind tag tags pos language lang source note notes comment comments"
    " hint clue meaning definition description translation example"
    " номер ранг частота количество вес длина дата день уровень сложность категория тема тип язык"
    " источник примечание комментарий подсказка значение определение описание перевод пример"
    " честота брой тегло дължина ден ниво трудност вид език източник бележка коментар подсказване"
    " превод"
)
COLUMNS = OTHER_COLUMNS.union(*WORD_COLUMNS)
_TITLE_WORDS = WORD_COLUMNS[0] | _names(
    "list theme dictionary vocabulary answers guesses wordle список словарь слов тема списък речник"
)
_ONE_COLUMN_NAMES = _TITLE_WORDS.union(*WORD_COLUMNS)
_LABELS = OTHER_COLUMNS | _names("title name list author название автор заглавие")
_TOTALS = _names("total totals sum итого всего общо")
# So many sorted words are no accident, and one that breaks their order is not among them.
_SORTED_RUN = 6


def name_parts(text: str) -> set[str]:
    """The words in a name such as word_id, wordId or Word (en)."""
    return set(re.findall(r"[^\W\d_]+", normalize(re.sub("(?<=[a-z])(?=[A-Z])", " ", text))))


def is_named(text: str, names: frozenset[str]) -> bool:
    return not names.isdisjoint(name_parts(text))


def name_rank(name: str) -> tuple[bool, ...]:
    """Least for the name that most surely marks the words: word, then Word (en), then answer."""
    exact = normalize(name)
    return tuple(
        fails for known in WORD_COLUMNS for fails in (exact not in known, not is_named(name, known))
    )


def stands_out(cell: str, others: list[str]) -> bool:
    """Whether it has capitals where none of the others do."""
    cell, others = unwrapped(cell), [unwrapped(other) for other in others]
    if cell.isupper() and not any(other.isupper() for other in others):
        return True
    return cell[:1].isupper() and not any(other[:1].isupper() for other in others)


def is_total(cell: str, others: list[str]) -> bool:
    return normalize(cell).rstrip(":") in _TOTALS and stands_out(cell, others)


def is_title(line: str, own: list[str], rest: list[str], set_apart: bool, source: Source) -> bool:
    """Whether a list's first line is a heading. `own` are its cells, and `rest` those below.

    No single sign is enough to drop a line that would make a good entry.
    """
    label, colon, value = line.partition(":")
    if colon and (not value.strip() or (len(own) == 1 and normalize(label) in _LABELS)):
        return True
    words = [word for word in map(source.kind.clean, rest) if word]
    mine = [word for word in map(source.kind.clean, own) if word]
    if not words:
        return False
    if not mine:
        return len(own[0].split()) > 1
    styled = stands_out(own[0], rest)
    if source.kind is EQUATIONS:
        return False
    if len(own) > 1:
        signs = (styled, set_apart, is_named(line, _TITLE_WORDS), _other_lengths(mine, words))
        return sum(signs) > 1 or (len(mine) < len(own) and (styled or set_apart))
    if _is_lone_heading(mine[0], words, styled, set_apart, source):
        return True
    if styled or mine[0] in WORD_COLUMNS[0]:
        source.notices.append(Notice("list-read:first-line", text=line.strip()))
    return False


def _other_lengths(mine: list[str], words: list[str]) -> bool:
    lengths = set(map(len, words))
    return len(lengths) == 1 and any(len(word) not in lengths for word in mine)


def _is_lone_heading(
    first: str, words: list[str], styled: bool, set_apart: bool, source: Source
) -> bool:
    is_table = source.path.suffix.lower() in (".csv", ".tsv")
    unsorted = len(words) >= _SORTED_RUN and _is_sorted(words) and not _is_sorted([first, *words])
    if first in _ONE_COLUMN_NAMES:
        usual_length = Counter(map(len, words)).most_common(1)[0][0]
        return styled or set_apart or is_table or unsorted or len(first) != usual_length
    names_the_file = first == normalize(source.path.stem).replace("_", " ")
    if source.kind.has_spaces:
        titled = " " in first and is_named(first, _TITLE_WORDS)
        wordy = len(first.split()) > 1 + max(len(word.split()) for word in words)
        odd = titled or wordy
        return (titled and set_apart) or (styled and (odd or set_apart or unsorted or names_the_file))
    odd = _other_lengths([first], words) and len(words) > 1
    return (styled and (odd or set_apart or names_the_file)) or (odd and (set_apart or is_table))


def _is_sorted(words: list[str]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(words))
