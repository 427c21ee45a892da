import pytest

from wordwit.words.alphabets import ALPHABETS
from wordwit.words.bundled import LENGTHS, bundled_answers, bundled_everyday, bundled_guesses


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("lang", ALPHABETS)
def test_lists_are_sorted_spelled_and_nested(lang, length):
    lists = [load(lang, length) for load in (bundled_answers, bundled_everyday, bundled_guesses)]
    answers, everyday, guesses = map(set, lists)
    assert all(list(words) == sorted(set(words)) for words in lists)
    assert set(map(len, guesses)) == {length}
    assert set("".join(guesses)) <= set(ALPHABETS[lang])
    assert len(answers) > 400
    assert answers <= guesses
    assert everyday <= guesses - answers


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "house crane saute melee admin news morning"),
        ("ru", "ферма марка догма актер пекарь счастье ножницы"),
        ("bg", "ферма марка майка време място мляко догма пекар жена червен"),
    ],
)
def test_everyday_words_are_answers(lang, words):
    assert [word for word in words.split() if word not in bundled_answers(lang, len(word))] == []


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "books asked walking happier peter whore"),
        ("ru", "перед стать волга пепси говно желанье"),
        ("bg", "книги жената аллах негър"),
    ],
)
def test_inflections_names_and_rude_words_are_only_guesses(lang, words):
    for word in words.split():
        assert word in bundled_guesses(lang, len(word))
        assert word not in bundled_answers(lang, len(word))


def test_english_covers_the_classic_answers(classic):
    secrets = set(classic.dictionary.answers)
    assert len(secrets - set(bundled_guesses("en", 5))) <= 4
    assert len(secrets & set(bundled_answers("en", 5))) > 0.93 * len(secrets)
