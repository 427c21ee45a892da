"""Russian, from OpenCorpora. As in other Russian word games, every word is a nominative noun."""

import re
from collections.abc import Iterator, Set

import hunspell
from pymorphy3 import MorphAnalyzer
from pymorphy3.analyzer import Parse
from selection import Selection
from wordfreq import get_frequency_dict

WORD = re.compile("[а-яё]{4,11}")
NOT_WORDS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
MARKED_STYLES = {"Slng", "Arch", "Infr", "Litr"}
HUNSPELL_NOUN_FLAGS = set("FGHIJKNO")
# Uses in a million words, of all the forms together, and of the nominative alone.
ANSWER_USES, ANSWER_NOMINATIVE_USES, EVERYDAY_USES = 0.9, 0.15, 0.03
# A form speaks for a noun only if it mostly means that noun: перед is a preposition.
OWN_SHARE = 0.6

morph = MorphAnalyzer()


def folded(word: str) -> str:
    return word.replace("ё", "е")


def is_lemma(tags: Set[str], is_first_form: bool) -> bool:
    """A nominative singular, or a nominative plural that heads its entry: ножницы."""
    return "nomn" in tags and (is_first_form or "sing" in tags)


def nouns() -> Iterator[tuple[str, set[str]]]:
    """Common nouns in their dictionary form, with their grammatical tags."""
    dictionary = morph.dictionary
    for word, (paradigm, form) in dictionary.words.iteritems():
        tags = dictionary.build_tag_info(paradigm, form).grammemes
        if (
            "NOUN" in tags
            and is_lemma(tags, form == 0)
            and not tags & NOT_WORDS
            and WORD.fullmatch(word)
        ):
            yield word, tags


def uses(form: str) -> float:
    """How often the form is seen in a million words, with ё or without."""
    frequencies: dict[str, float] = get_frequency_dict("ru")
    return 1e6 * sum(frequencies.get(spelling, 0) for spelling in {form, folded(form)})


def is_common_noun(parse: Parse) -> bool:
    return "NOUN" in parse.tag and not parse.tag.grammemes & NOT_WORDS


def own_uses(noun: str) -> float:
    """The uses of all the forms that are more likely this noun than anything else."""
    parses = filter(is_common_noun, morph.parse(noun))
    readings = [p for p in parses if is_lemma(p.tag.grammemes, p.word == p.normal_form)]
    lemmas = {reading.normal_form for reading in readings}  # счастье is filed under счастие
    forms = {form.word for reading in readings for form in reading.lexeme}

    def share(form: str) -> float:
        as_nouns = filter(is_common_noun, morph.parse(form))
        return sum(parse.score for parse in as_nouns if parse.normal_form in lemmas)

    return sum(uses(form) for form in sorted(forms) if uses(form) and share(form) >= OWN_SHARE)


def is_adjective(noun: str) -> bool:
    """Рабочий and новое: grammar lets almost any adjective serve as a noun."""
    has_ending = noun.endswith(("ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ие"))
    declines_so = (f.word.endswith(("ыми", "ими")) for f in morph.parse(noun)[0].lexeme)
    return has_ending and any(declines_so)


def is_rarer_spelling(noun: str) -> bool:
    """Желанье beside желание, and счастие beside счастье."""
    twins = (noun[:-2] + ending for ending in ("ье", "ие"))
    return noun.endswith(("ье", "ие")) and max(map(uses, twins)) > uses(noun)


def is_answer(noun: str, tags: set[str]) -> bool:
    return (
        not tags & MARKED_STYLES
        and uses(noun) >= ANSWER_NOMINATIVE_USES
        and not is_adjective(noun)
        and not is_rarer_spelling(noun)
        and own_uses(noun) >= ANSWER_USES
    )


def select() -> Selection:
    spelled = {word: flags for word, flags in hunspell.entries("ru_RU") if WORD.fullmatch(word)}
    lower_case = set(map(folded, spelled))
    known = list(nouns())
    checked = [(noun, tags) for noun, tags in known if folded(noun) in lower_case]
    only_in_hunspell = {
        word
        for word, flags in spelled.items()
        if flags & HUNSPELL_NOUN_FLAGS and not morph.word_is_known(word)
    }
    guesses = {noun for noun, _ in known} | only_in_hunspell
    return Selection(
        answers={folded(noun) for noun, tags in checked if is_answer(noun, tags)},
        everyday={folded(noun) for noun in guesses if uses(noun) >= EVERYDAY_USES},
        guesses=set(map(folded, guesses)),
    )
