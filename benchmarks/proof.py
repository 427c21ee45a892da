"""The exact search, beside alex1770/wordle if its binary is given.

    python benchmarks/proof.py ANSWERS GUESSES [--peer PATH] [--sample N] [PART...]

ANSWERS and GUESSES are the classic lists. Every search starts from an empty memo, and there is no
checkpoint to read. The compile cache is warmed first.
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
from processes import WORDWIT, Cost, measure

from wordwit.advice.index import index_of
from wordwit.games.loading import load_dictionary
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.proof.exact import Search

OPENERS = ("salet", "reast", "crate", "trace")
TRIES = 6
RUNS = 3
# The peer's total where no strategy fits the tries.
PEER_NEVER = 10**9


def words(options: argparse.Namespace) -> Dictionary:
    return load_dictionary(answers=options.answers, guesses=options.guesses)


def run_prove(options: argparse.Namespace, *arguments: object) -> Cost:
    lists = ["--answers", options.answers, "--guesses", options.guesses]
    return measure([*WORDWIT, "prove", "--json", *lists, *arguments])


def run_peer(options: argparse.Namespace, *arguments: object) -> tuple[float, int | None]:
    """Its own figure for CPU seconds, which leaves out its table of replies, and its total."""
    lists = ["-h", options.answers, "-a", options.guesses]
    output = measure([options.peer.absolute(), *lists, *arguments]).output
    (seconds,) = re.findall(r"Time taken = ([\d.]+)", output)
    (total,) = map(int, re.findall(r"Best first guess score = (\d+)", output))
    return float(seconds), total if total < PEER_NEVER else None


def search_opener(dictionary: Dictionary, opener: str, rule: str) -> tuple[float, int | None, int]:
    """CPU seconds without the table of replies, as for the peer; then the total and the nodes."""
    index = index_of(dictionary, "standard")
    search = Search(index.lexicon, index.answers, index.guesses, rule=rule)
    _ = search.root
    started = time.thread_time()
    result = search.cost(dictionary.guesses.index(opener), TRIES)
    return time.thread_time() - started, result.total, search.nodes


def four_openers(options: argparse.Namespace, rule: str) -> None:
    dictionary, ours, theirs = words(options), 0.0, 0.0
    for opener in OPENERS:
        runs = [search_opener(dictionary, opener, rule) for _ in range(RUNS)]
        seconds, total, nodes = statistics.median_low(runs)
        ours += seconds
        print(f"{opener}, rule {rule}: total {total}, {nodes} nodes, {seconds:.3f} CPU s", end="")
        if options.peer:
            seconds, agreed = run_peer(options, "-w", opener, *(["-H"] if rule == "hard" else []))
            assert agreed == total, f"the peer's total is {agreed}"
            theirs += seconds
            print(f"; peer {seconds:.2f}", end="")
        print(flush=True)
    compare(f"Four openers, rule {rule}", ours, theirs)


def all_openers(options: argparse.Namespace) -> None:
    """The peer is told the best total, and has only to show that its sample does not beat it."""
    cost = run_prove(options, "--jobs", 1)
    print(f"{cost.output.strip()}, {cost.megabytes:.0f} MB", flush=True)
    theirs = 0.0
    if options.peer:
        guesses = words(options).guesses
        sample = Path(os.environ["WORDWIT_HOME"], "sample.txt")
        sample.write_text(
            "".join(f"{word}\n" for word in Random(1).sample(guesses, options.sample))
        )
        seconds, _ = run_peer(options, "-t", sample, "-b", json.loads(cost.output)["total"])
        print(f"The peer took {seconds:.1f} CPU s for {options.sample} random openers.")
        theirs = seconds * len(guesses) / options.sample
    compare("All openers, whole process", cost.cpu, theirs)


def threads(options: argparse.Namespace) -> None:
    """This one is in wall time, so it wants an idle machine."""
    one, two = (run_prove(options, "--jobs", jobs).wall for jobs in (1, 2))
    print(f"All openers: {one:.1f} s on one thread, {two:.1f} s on two; {one / two:.2f} times")


def compare(work: str, ours: float, theirs: float) -> None:
    peer = f"; peer {theirs:.1f}, {theirs / ours:.0f} times as much" if theirs else ""
    print(f"{work}: {ours:.2f} CPU s{peer}", flush=True)


PARTS = {
    "all": all_openers,
    "threads": threads,
    "openers": lambda options: four_openers(options, "any"),
    "hard": lambda options: four_openers(options, "hard"),
}


def main() -> None:
    parser = parser_for(__doc__, PARTS)
    parser.add_argument("--peer", type=Path, help="the binary of alex1770/wordle")
    parser.add_argument("--sample", type=int, default=100, help="openers to time the peer on")
    options = parser.parse_intermixed_args()
    with TemporaryDirectory() as home:
        os.environ["WORDWIT_HOME"] = home
        run_prove(options, "--opener", "salet", "--rule", "hard")
        for name in options.parts or PARTS:
            PARTS[name](options)


if __name__ == "__main__":
    main()
