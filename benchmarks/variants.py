"""The solvers of the variants against the real hosts.

    python benchmarks/variants.py ANSWERS GUESSES [PART...]

ANSWERS and GUESSES are the classic lists. Every run uses the default seed.
"""

import argparse
import json
import statistics
import time
from collections import Counter

from parts import parser_for
from processes import WORDWIT, measure

from wordwit.advice.evaluation import trials_for
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.scoring import Row

VARIANTS = {
    "--lies 1": {"lies": 1},
    "--variant fib": {"lies": "every-row"},
    "--boards 2": {"boards": 2},
    "--boards 4": {"boards": 4},
    "--boards 8": {"boards": 8},
    "--variant absurd": {"absurd": True},
}
BUNDLED = ("--lang en", "--lang ru", "--lang bg", "--game nerdle")
# Short words split least, and the other two have most answers and most guesses.
DEMANDING = (("wordle", "en", 5), ("wordle", "en", 4), ("nerdle", "en", 8), ("wordle", "bg", 11))


def evaluate(name: str, lists: list[object], games: int) -> None:
    for variant in VARIANTS:
        options = [*lists, *variant.split(), "--json"]
        cost = measure([*WORDWIT, "evaluate", *options, "--sample", games])
        result = json.loads(cost.output)
        lengths = list(map(int, Counter(result["histogram"]).elements()))
        error = statistics.pstdev(lengths) / len(lengths) ** 0.5
        print(
            f"{name:<14}{variant:<17}{result['opener']:<9}{len(lengths):6} games, "
            f"mean {result['mean']:7.4f} ± {error:.4f}, longest {max(lengths):2}, "
            f"lost {result['lost']:2}, {cost.cpu:6.1f} CPU s, {cost.megabytes:4.0f} MB",
            flush=True,
        )


def classic(options: argparse.Namespace) -> None:
    evaluate("classic", ["--answers", options.answers, "--guesses", options.guesses], 500)


def bundled(options: argparse.Namespace) -> None:
    for lists in BUNDLED:
        evaluate(lists, [*lists.split()], 100)


def suggestion_times(puzzle: Puzzle, games: int) -> list[float]:
    """The CPU seconds of each suggestion in some games."""
    times = []
    for _, hosts in trials_for(puzzle, puzzle.dictionary.answers, games, seed=0):
        rows: list[Row] = []
        while True:
            started = time.process_time()
            suggestion = suggest(puzzle, Plan(), rows)
            if suggestion.solved:
                break
            times.append(time.process_time() - started)
            marks = "/".join(host.reply(suggestion.guess, rows) for host in hosts)
            rows.append(Row(suggestion.guess, marks))
    return times


def suggestions(options: argparse.Namespace) -> None:
    for game, lang, length in DEMANDING:
        for variant, settings in VARIANTS.items():
            puzzle = Puzzle(load_dictionary(game, lang, length), Mode.named(**settings))
            times = suggestion_times(puzzle, 3)
            print(
                f"{game} {lang} {length:<3}{variant:<17}median {statistics.median(times):.3f}, "
                f"slowest {max(times):.2f} CPU s",
                flush=True,
            )


PARTS = {part.__name__: part for part in (classic, bundled, suggestions)}


def main() -> None:
    parser = parser_for(__doc__, PARTS)
    options = parser.parse_args()
    for name in options.parts or PARTS:
        PARTS[name](options)


if __name__ == "__main__":
    main()
