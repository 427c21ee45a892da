"""The Hangman solver against the baseline: `python benchmarks/hangman.py [LANG...]`.

It plays every bundled answer and prints Markdown tables. It fails unless the solver loses fewer
games at lengths 4 and 5, and no more at any other. Then it plays words that are in no list.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable
from random import Random

from wordwit.advice.hangman import suggest
from wordwit.advice.hangman.evaluation import evaluate
from wordwit.advice.hangman.spelling import likeliest_letter
from wordwit.games.hangman.rules import BLANK, TRIES, HangmanBoard, board_of
from wordwit.words.bundled import bundled_everyday
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import DICTIONARY, bundled_theme

MUST_BE_BETTER = (4, 5)
UNLISTED_GAMES = 300


def compare(lang: str, length: int) -> bool:
    """Print a row, and tell whether the solver met its target."""
    theme = bundled_theme(DICTIONARY, lang).of_length(length)
    started = time.process_time()
    first = suggest(HangmanBoard(BLANK * length), theme)
    seconds = time.process_time() - started
    result = evaluate(theme).overall
    ours, theirs = result.solver, result.baseline
    print(
        f"| {lang} | {length} | {ours.games:,} | {ours.lost} | {theirs.lost} "
        f"| {ours.mean:.3f} | {theirs.mean:.3f} | {first.guess} | {seconds:.2f} |",
        flush=True,
    )
    return ours.lost < theirs.lost if length in MUST_BE_BETTER else ours.lost <= theirs.lost


def wins(secret: str, alphabet: str, choose: Callable[[HangmanBoard, str], str]) -> bool:
    tried = ""
    while not (board := board_of(secret, tried)).solved and len(board.misses) < TRIES:
        tried += choose(board, "".join(letter for letter in alphabet if letter not in tried))
    return board.solved


def unlisted(lang: str) -> None:
    """The everyday words are not among the answers, from which alone the statistics come."""
    corpus = bundled_theme(DICTIONARY, lang).words
    counts = Counter(letter for word in corpus for letter in set(word))
    everyday = [
        word for length in LANGUAGES[lang].lengths for word in bundled_everyday(lang, length)
    ]
    secrets = Random(0).sample(everyday, UNLISTED_GAMES)
    won = [
        sum(wins(secret, LANGUAGES[lang].alphabet, choose) for secret in secrets)
        for choose in (
            lambda board, untried: likeliest_letter(board, corpus, untried),
            lambda board, untried: max(untried, key=counts.__getitem__),
        )
    ]
    print(f"| {lang} | {len(secrets)} | {won[0]} | {won[1]} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANG", default=LANGUAGES)
    languages = parser.parse_args().languages
    if unknown := set(languages) - set(LANGUAGES):
        parser.error(f"no such language: {', '.join(sorted(unknown))}")
    print("| Words | Letters | Games | Lost | Baseline | Misses | Baseline | Opener | Seconds |")
    print("|---|--:|--:|--:|--:|--:|--:|---|--:|")
    met = [compare(lang, length) for lang in languages for length in LANGUAGES[lang].lengths]
    print("\n| Words | Games | Won by letter statistics | Won by the commonest letters |")
    print("|---|--:|--:|--:|")
    for lang in languages:
        unlisted(lang)
    if not all(met):
        sys.exit("The solver fell short of its target at some length.")


if __name__ == "__main__":
    main()
