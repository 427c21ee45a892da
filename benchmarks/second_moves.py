"""The CPU time of second moves in a running session: `python benchmarks/second_moves.py GAME`.

It uses only the public API, so that speed.py can run it on an older checkout too.
"""

import statistics
import sys
import time
from random import Random

import wordwit

GAMES = 100


def main() -> None:
    dictionary = wordwit.load_dictionary(sys.argv[1])
    solver = wordwit.Solver(dictionary)
    opener, secrets = solver.suggest().guess, Random(0).sample(dictionary.answers, GAMES)
    replies = [wordwit.score(opener, secret) for secret in secrets]
    seconds = {}
    # The first round loads whatever the solver needs.
    for marks in (*replies[:10], *dict.fromkeys(replies)):
        started = time.process_time()
        solver.suggest((opener, marks))
        seconds[marks] = time.process_time() - started
    ms = sorted(1000 * seconds[marks] for marks in replies)
    usual, slow = statistics.median(ms), ms[GAMES * 95 // 100]
    print(f"median {usual:.0f} ms, 95% {slow:.0f} ms, worst {ms[-1]:.0f} ms")


if __name__ == "__main__":
    main()
