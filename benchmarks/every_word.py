"""What it costs to rule out openers when every word may be the secret.

    python benchmarks/every_word.py WORDS TOTAL [--minutes N]

Openers are taken in a seeded random order, on one thread, until the CPU time is up. Each is shown
to need more than TOTAL guesses in all, or else its exact total is printed.
"""

import argparse
import statistics
import threading
import time
from pathlib import Path
from random import Random

from wordwit.advice.index import index_of
from wordwit.games.loading import load_dictionary
from wordwit.proof.exact import Batch, Examiner, Leaders, Search

TRIES = 6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", type=Path)
    parser.add_argument("total", type=int)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    index = index_of(load_dictionary(answers=options.words, guesses=options.words), "standard")
    search = Search(index.lexicon, index.answers, index.guesses)
    examiner = Examiner(search, TRIES, threading.Event(), jobs=1)
    leaders = Leaders()
    leaders.add(len(index.guesses), options.total)  # after every word, so a tie earns a place
    openers, costs = Random(1).sample(index.guesses.tolist(), len(index.guesses)), []
    started = time.process_time()
    for guess, total in examiner.examine(Batch((), openers), leaders):
        costs.append(time.process_time() - started - sum(costs))
        print(f"{index.word(guess)}: {total or 'ruled out'}, {costs[-1]:.2f} CPU s", flush=True)
        if sum(costs) > 60 * options.minutes:
            break
    hours = statistics.mean(costs) * len(openers) / 3600
    error = statistics.stdev(costs) / len(costs) ** 0.5 * len(openers) / 3600
    print(f"{len(costs)} openers in {sum(costs):.0f} CPU s; median {statistics.median(costs):.2f}")
    print(f"All {len(openers)}: about {hours:.1f} CPU hours, with a standard error of {error:.1f}")


if __name__ == "__main__":
    main()
