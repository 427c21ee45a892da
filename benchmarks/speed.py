"""The speed and memory of advice, beside an older checkout and doddle 1.6.0 if they are given.

    python benchmarks/speed.py ANSWERS GUESSES [--older CHECKOUT] [--doddle PATH] [PART...]

ANSWERS and GUESSES are the classic lists, which are also doddle's own. No opening book applies to
them. Both checkouts run on this Python. The wall times want an idle machine.
"""

import json
import os
import re
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from parts import parser_for
from processes import WORDWIT, Cost, measure, median_of

import wordwit

HERE = Path(__file__).absolute().parent


def show(work: str, cost: Cost, result: str = "") -> None:
    figures = f"{cost.cpu:8.2f} CPU s {cost.wall:8.2f} s {cost.megabytes:6.0f} MB"
    print(f"{work:<60}{figures}  {result}", flush=True)


def checkouts(options: Namespace, caches: str | None = None) -> Iterator[tuple[str, list[str]]]:
    """Each one's name, and the start of a command that runs it with caches of its own."""
    for name, checkout in (("ours", HERE.parent), ("older", options.older)):
        if checkout:
            home = Path(caches or options.caches) / name
            homes = [f"{variable}={home}" for variable in ("WORDWIT_HOME", "NUMBA_CACHE_DIR")]
            yield name, ["env", f"PYTHONPATH={checkout.absolute() / 'src'}", *homes]


def compare(options: Namespace, work: str, *arguments: object, keys: str = "") -> None:
    """A whole command with warm caches. `keys` are the parts of its JSON to show."""
    for name, environment in checkouts(options):
        command = [*environment, *WORDWIT, *arguments, *(["--json"] if keys else [])]
        cost = median_of(options.runs, command)
        result = json.loads(cost.output) if keys else {}
        show(f"{work}, {name}", cost, ", ".join(f"{key} {result[key]}" for key in keys.split()))


def classic(options: Namespace) -> list[object]:
    return ["--answers", options.answers, "--guesses", options.guesses]


def cold(options: Namespace) -> None:
    """The first advice after installing."""
    with TemporaryDirectory() as empty:
        for name, environment in checkouts(options, empty):
            cost = measure([*environment, *WORDWIT, "suggest", "crane:BYBBB", "--json"])
            show(f"suggest crane:BYBBB, cold, {name}", cost, json.loads(cost.output)["guess"])


def suggestion(options: Namespace) -> None:
    """After salet with five greys, which leaves most words."""
    compare(options, "After salet:BBBBB", "suggest", "salet:BBBBB", *classic(options), keys="guess")
    if options.doddle:
        solving = [options.doddle, "solve", "--guess", "salet", "--solver", "entropy"]
        show("After salet:BBBBB, doddle", median_of(options.runs, solving, "00000\n22222\n"))


def second_moves(options: Namespace) -> None:
    for game in ("wordle", "nerdle"):
        for name, environment in checkouts(options):
            cost = measure([*environment, sys.executable, HERE / "second_moves.py", game])
            print(f"Second moves, {game}, {name}: {cost.output}", end="", flush=True)


def games(options: Namespace) -> None:
    playing = ["evaluate", "--opener", "salet", *classic(options)]
    compare(options, "All games from salet", *playing, keys="total lost")
    compare(options, "The same by probe", *playing, "--strategy", "probe", keys="total lost")
    if options.doddle:
        cost = measure([options.doddle, "benchmark", "--guess", "salet", "--solver", "entropy"])
        total = re.search(r"Guesses:\s*([\d,]+)", cost.output)
        show("All games from salet, doddle", cost, f"total {total and total[1]}")


def nerdle(options: Namespace) -> None:
    compare(options, "All Nerdle games", "evaluate", "--game", "nerdle", keys="total lost")


def review(options: Namespace) -> None:
    game = ["review", "audio", "crane", "blame", "shame"]
    compare(options, "Review of four guesses, classic", *game, *classic(options), keys="skill")
    compare(options, "Review of four guesses, English", *game, keys="skill")


def memory(options: Namespace) -> None:
    """The largest tables that the bundled lists lead to."""
    largest = ["suggest", "--lang", "bg", "--length", 10, "--vocabulary", "all"]
    compare(options, "Largest list, second move", *largest, "щщщщщщщщщщ:BBBBBBBBBB", keys="guess")
    compare(options, "Largest list, opener in five tries", *largest, "--tries", 5, keys="guess")
    nerdle = ["suggest", "--game", "nerdle", "11+11=22:BBBBBGBB"]
    compare(options, "Nerdle, after a poor guess", *nerdle, keys="guess")


def start(options: Namespace) -> None:
    """The whole process, with input that ends at the first prompt."""
    for game in ("play", "play --lang bg --length 10", "play --game nerdle"):
        compare(options, f"Start of {game}", *game.split())


def large_list(options: Namespace) -> None:
    path = Path(options.caches) / "words.txt"
    words = wordwit.load_dictionary(lang="bg", length=9).guesses[:130_000]
    path.write_text("\n".join(words), "utf-8")
    cost = measure([*WORDWIT, "suggest", "--strategy", "eliminate", "--words", path, "--json"])
    show("eliminate on 130,000 words of nine letters", cost, json.loads(cost.output)["guess"])


PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (cold, suggestion, second_moves, games, nerdle, review, memory, start, large_list)
}


def main() -> None:
    parser = parser_for(__doc__, PARTS)
    parser.add_argument("--older", type=Path, help="an older checkout, which is only read")
    parser.add_argument("--doddle", type=Path, help="the doddle command, installed elsewhere")
    parser.add_argument("--runs", type=int, default=3, help="how many to take the median of")
    options = parser.parse_intermixed_args()
    with TemporaryDirectory() as options.caches:
        os.environ.update(PYTHONPYCACHEPREFIX=options.caches, WORDWIT_NO_BACKGROUND="1")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        # An installer compiles the bytecode, so that is no part of any wait.
        for _, environment in checkouts(options):
            warming = [*environment, *WORDWIT, "suggest", "--strategy", "eliminate"]
            subprocess.run(warming, check=True, stdout=subprocess.DEVNULL)
        for name in options.parts or PARTS:
            PARTS[name](options)


if __name__ == "__main__":
    main()
