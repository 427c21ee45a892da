"""Bulgarian, from bgOffice. Any form is a guess; answers are nouns and adjectives."""

import re
from collections import Counter
from pathlib import Path

import hunspell
from selection import Selection
from wordfreq import get_frequency_dict

ALL_FORMS = Path("/usr/share/dict/bulgarian")
WORD = re.compile("[а-ъьюя]{4,11}")
NOUN_AND_ADJECTIVE_FLAGS = set("ABCDEFGHIJKLMNO")


def select() -> Selection:
    seen = get_frequency_dict("bg").keys()  # it holds only words used once in a million or more
    guesses = set(filter(WORD.fullmatch, ALL_FORMS.read_text(encoding="utf-8").split()))
    nominals, others = {}, {}
    for word, flags in hunspell.entries("bg_BG"):
        if nominal_flags := flags & NOUN_AND_ADJECTIVE_FLAGS:
            nominals[word] = hunspell.forms("bg_BG", word, nominal_flags) & seen
        if other_flags := flags - NOUN_AND_ADJECTIVE_FLAGS:
            others[word] = hunspell.forms("bg_BG", word, other_flags) & seen
    owners = Counter(f for forms in (*nominals.values(), *others.values()) for f in forms)
    names = {word.lower() for word, _ in hunspell.entries("bg_BG") if word.istitle()}

    def is_answer(word: str) -> bool:
        # A form that another word shares is no evidence: the noun чета is rarer than the verb.
        own = {form for form in nominals[word] if owners[form] == 1 and form not in names}
        return word in own or len(own) > 1 or (bool(own) and word in nominals[word])

    familiar_verbs = {word for word, forms in others.items() if forms}
    return Selection(
        answers=set(filter(is_answer, nominals.keys() & guesses)),
        everyday=guesses & {*nominals, *familiar_verbs, *seen},
        guesses=guesses,
    )
