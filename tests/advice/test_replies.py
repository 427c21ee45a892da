from random import Random

import numpy as np
import pytest

from wordwit.advice.replies import Lexicon, decode, encode
from wordwit.games.tiles.scoring import score


def random_words(length, count, alphabet="абвг"):
    """Few letters, so that most words repeat some."""
    dice = Random(length)
    return ["".join(dice.choices(alphabet, k=length)) for _ in range(count)]


def numbers(count):
    return np.arange(count, dtype=np.int32)


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("length", range(2, 16))
def test_tables_and_replies_agree_with_the_plain_scorer(length, scoring):
    words = random_words(length, 300)
    lexicon = Lexicon(words, simple=scoring == "simple")
    table = lexicon.table(numbers(3), numbers(len(words)))
    for secret, replies in zip(words, table, strict=False):
        assert replies.tolist() == [encode(score(guess, secret, scoring)) for guess in words]
    for guess in (words[0], words[1], "я" + words[2][1:]):
        replies = lexicon.replies(guess, numbers(len(words))).tolist()
        assert [decode(reply, length) for reply in replies] == [
            score(guess, secret, scoring) for secret in words
        ]


def test_a_table_in_pieces_is_the_whole_table():
    lexicon, words = Lexicon(random_words(5, 900)), numbers(900)
    table = lexicon.table(words, words)
    assert (lexicon.measured(words, words, lambda piece: piece) == table).all()
    assert (table[:, 899] == lexicon.replies(random_words(5, 900)[899], words)).all()


def test_an_alphabet_of_more_than_a_byte():
    words = [chr(0x4E00 + number) + chr(0x4E00 + number // 2) for number in range(600)]
    replies = Lexicon(words).replies(words[257], numbers(600)).tolist()
    assert replies == [encode(score(words[257], secret)) for secret in words]
