"""What people call the columns of a table and the arrays of a program."""

import re

from wordwit.words.alphabets import normalize


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


ENTRIES = _names(
    "word words wordlist headword lemma equation equations phrase phrases слово слова лемма"
    " уравнение уравнения фраза дума думи лема mot wort palabra parola"
)
SECRETS = _names(
    "answer answers solution solutions secret secrets target targets ответ ответы отговор отговори"
)
TERMS = (SECRETS - {"target"}) | _names("term terms entry entries guess guesses термин")
VALUES = _names("name names text value item items token название имя текст име")
GUESSES = _names("guess guesses valid allowed accepted acceptable legal dictionary herrings")
UNWANTED = _names("banned blocked blacklist blocklist bad stop excluded invalid hints clues notes")
HINTS = _names(
    "hint hints clue clues meaning definition description подсказка значение определение описание"
    " подсказване"
)
WEIGHTS = _names(
    "count freq frequency weight probability prob score ipm частота количество вес честота брой"
    " тегло"
)
OTHERS = HINTS | _names(
    "id key no number index rank length date day week puzzle level difficulty category theme topic"
    " type kind tag tags pos language lang source note notes comment comments translation example"
    " номер ранг длина дата день уровень сложность категория тема тип язык источник примечание"
    " комментарий перевод пример дължина ден ниво трудност вид език източник бележка коментар"
    " превод"
)
COLUMNS = ENTRIES | TERMS | VALUES | WEIGHTS | OTHERS
TITLES = (ENTRIES | TERMS) | _names(
    "list theme dictionary vocabulary spelling wordle список словарь слов тема списък речник"
)
TOTALS = _names("Total TOTAL Totals Sum Итого ИТОГО Всего Общо")
# What heads a part of a list.
SECTION = re.compile(
    r"(?i)[^:]+:|(title|theme|name|author|тема|название|автор|заглавие): .*|\d+ класс?"
    r"|(week|unit|lesson|level|list|set|day|part|chapter|group|year|grade"
    r"|неделя|урок|уровень|часть|седмица|ниво) \d+\b[^,]*"
)


def are_columns(cells: list[str]) -> bool:
    return sum(is_named(cell, COLUMNS) for cell in cells) >= 2


def is_named(text: str, known: frozenset[str]) -> bool:
    """Whether a known word is part of a short name such as word_id, wordId or Word (en)."""
    parts = re.findall(r"[^\W\d_]+", normalize(re.sub("(?<=[a-z])(?=[A-Z])", " ", text)))
    return len(text.split()) <= 4 and not known.isdisjoint(parts)
