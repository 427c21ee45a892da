"""The engine and the assistant, beside doddle 1.6.0 if its command is given.

    python benchmarks/engine.py ANSWERS GUESSES [--doddle PATH] [PART...]

ANSWERS and GUESSES are the classic lists, which are also doddle's own. No opening book applies to
them. The compile cache is warmed first.
"""

import argparse
import json
import os
import re
import statistics
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from parts import parser_for
from processes import WORDWIT, Cost, measure, median_of

import wordwit

RUNS = 5


def show(work: str, cost: Cost, result: str = "") -> None:
    figures = f"{cost.cpu:8.2f} CPU s {cost.wall:8.2f} s {cost.megabytes:6.0f} MB"
    print(f"{work:<46}{figures}  {result}", flush=True)


def totals(cost: Cost) -> str:
    result = json.loads(cost.output)
    return f"total {result['total']}, lost {result['lost']}"


def classic(options: argparse.Namespace) -> list[object]:
    return ["--answers", options.answers, "--guesses", options.guesses, "--json"]


def games(options: argparse.Namespace) -> None:
    for strategy in ("probe", "optimal"):
        playing = ["evaluate", "--opener", "salet", "--strategy", strategy]
        cost = median_of(RUNS, [*WORDWIT, *playing, *classic(options)])
        show(f"All games from salet, {strategy}", cost, totals(cost))
    if options.doddle:
        cost = measure([options.doddle, "benchmark", "--guess", "salet", "--solver", "entropy"])
        total = re.search(r"Guesses:\s*([\d,]+)", cost.output)
        show("All games from salet, doddle", cost, f"total {total and total[1]}")


def first_suggestion(options: argparse.Namespace) -> None:
    """After salet with five greys, which leaves most words."""
    for strategy in ("probe", "optimal"):
        asking = ["suggest", "salet:BBBBB", "--strategy", strategy]
        cost = median_of(RUNS, [*WORDWIT, *asking, *classic(options)])
        show(f"First suggestion, {strategy}", cost, json.loads(cost.output)["guess"])
    if options.doddle:
        solving = [options.doddle, "solve", "--guess", "salet", "--solver", "entropy"]
        cost = median_of(RUNS, solving, "00000\n22222\n")
        show("First suggestion, doddle", cost, " ".join(re.findall(r"\b[A-Z]{5}\b", cost.output)))


def later_suggestions(options: argparse.Namespace) -> None:
    """Every suggestion after the opener, in 100 seeded games."""
    words = wordwit.load_dictionary(answers=options.answers, guesses=options.guesses)
    trials = [
        (f"classic, {name}", words, name, "salet") for name in ("eliminate", "probe", "optimal")
    ]
    trials.append(("English, default", wordwit.load_dictionary(), "optimal", "trace"))
    trials.append(("Nerdle, default", wordwit.load_dictionary("nerdle"), "optimal", "54-36=18"))
    for name, dictionary, strategy, opener in trials:
        solver, seconds = wordwit.Solver(dictionary, strategy=strategy), []
        for secret in Random(0).sample(dictionary.answers, 101):
            guess, rows = opener, []
            while guess != secret:
                rows.append((guess, wordwit.score(guess, secret)))
                started = time.perf_counter()
                guess = solver.suggest(*rows).guess
                seconds.append(time.perf_counter() - started)
        ms = sorted(1000 * each for each in seconds[3:])  # the first ones load the engine
        figures = f"median {statistics.median(ms):.1f} ms, 95% {ms[len(ms) * 95 // 100]:.0f} ms"
        print(f"{'Later suggestions, ' + name:<46}{figures}, worst {ms[-1]:.0f} ms", flush=True)


def start(options: argparse.Namespace) -> None:
    """The whole process, with input that ends at the first prompt."""
    for game in (
        "play",
        "play --lang bg --length 10",
        "play --game nerdle",
        "hangman --theme food",
    ):
        show(f"Start of {game}", median_of(RUNS, [*WORDWIT, *game.split()]))
    with TemporaryDirectory() as home:
        cost = measure(["env", f"WORDWIT_HOME={home}", *WORDWIT, "play", "--game", "nerdle"])
    show("Start of play --game nerdle, the first time", cost)


def large_list(options: argparse.Namespace) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "words.txt"
        words = wordwit.load_dictionary(lang="bg", length=9).guesses[:130_000]
        path.write_text("\n".join(words), "utf-8")
        cost = measure([*WORDWIT, "suggest", "--strategy", "eliminate", "--words", path, "--json"])
    show("eliminate on 130,000 words of nine letters", cost, json.loads(cost.output)["guess"])


def nerdle(options: argparse.Namespace) -> None:
    cost = measure([*WORDWIT, "evaluate", "--game", "nerdle", "--opener", "54-36=18", "--json"])
    show("All Nerdle games from 54-36=18", cost, totals(cost))


def review(options: argparse.Namespace) -> None:
    game = ["review", "audio", "crane", "blame", "shame"]
    show("Review of four guesses, classic", median_of(RUNS, [*WORDWIT, *game, *classic(options)]))
    show("Review of four guesses, English", median_of(RUNS, [*WORDWIT, *game]))


# A child's peak memory starts from this process's, so the part that runs in it comes last.
PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (first_suggestion, start, review, nerdle, large_list, games, later_suggestions)
}


def main() -> None:
    parser = parser_for(__doc__, PARTS)
    parser.add_argument("--doddle", type=Path, help="the doddle command, installed elsewhere")
    options = parser.parse_intermixed_args()
    with TemporaryDirectory() as home:
        os.environ["WORDWIT_HOME"] = home
        for name in options.parts or PARTS:
            PARTS[name](options)


if __name__ == "__main__":
    main()
