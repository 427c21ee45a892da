"""What people call the columns of a table, and how a heading looks."""

import re

from wordwit.words.alphabets import normalize
from wordwit.words.reading.entries import unwrapped


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What people call the column that holds the words, the surest names first.
WORD_COLUMNS = (
    names(
        "word words wordlist headword lemma equation equations phrase phrases слово слова лемма"
        " уравнение уравнения фраза дума думи лема mot wort palabra parola"
    ),
    names(
        "answer answers solution solutions secret term terms entry entries guess guesses"
        " ответ ответы термин отговор отговори"
    ),
    names("name names text value item items token название имя текст име"),
)
OTHER_COLUMNS = names(
    "id no number index rank count freq frequency weight score length date day level difficulty"
    " category theme topic type kind tag tags pos language lang source note notes comment comments"
    " hint clue meaning definition description translation example"
    " номер ранг частота количество вес длина дата день уровень сложность категория тема тип язык"
    " источник примечание комментарий подсказка значение определение описание перевод пример"
    " честота брой тегло дължина ден ниво трудност вид език източник бележка коментар подсказване"
    " превод"
)
COLUMNS = OTHER_COLUMNS.union(*WORD_COLUMNS)
_TOTALS = names("total totals sum итого всего общо")


def name_parts(text: str) -> set[str]:
    """The words in a name such as word_id, wordId or Word (en)."""
    return set(re.findall(r"[^\W\d_]+", normalize(re.sub("(?<=[a-z])(?=[A-Z])", " ", text))))


def is_named(text: str, known: frozenset[str]) -> bool:
    return not known.isdisjoint(name_parts(text))


def is_name(cell: str, known: frozenset[str]) -> bool:
    return len(cell.split()) <= 3 and is_named(cell, known)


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
