"""Whole proofs on the lists of alex1770/wordle, beside that program and an earlier wordwit.

    python benchmarks/workloads.py PEER [--release FOLDER] [PART...]

PEER is a checkout of alex1770/wordle in which `make` has been run. FOLDER is a checkout of wordwit.
Figures are CPU seconds for the whole process on one thread. Totals for the peer's lists are checked
against its own. The compile caches are warmed first, and there is no checkpoint to read.
"""

import argparse
import json
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from processes import WORDWIT, Cost, measure

from wordwit.advice.replies import Lexicon
from wordwit.proof.exact import Search


class Lists(NamedTuple):
    """The peer's names for them."""

    answers: str
    guesses: str

    def paths(self, peer: Path) -> tuple[Path, Path]:
        return peer / f"wordlist_{self.answers}", peer / f"wordlist_{self.guesses}"


CLASSIC = Lists("orig_hidden", "orig_all")
LATER = Lists("nyt20230701_hidden", "nyt20220830_all")
EVERY_WORD = Lists("nyt20220215_all", "nyt20220215_all")
POPULAR = ("slate", "adieu", "audio", "crane")
SAMPLE = 8
PEER_NEVER = 10**9
MOST_SECONDS = 60  # to find that an opener has no strategy, which can take many minutes


def published(options: argparse.Namespace, name: str) -> dict[str, int]:
    lines = (options.peer / name).read_text().splitlines()
    return {words[0]: int(words[-1]) for words in map(str.split, lines)}


def list_options(options: argparse.Namespace, lists: Lists) -> list[object]:
    answers, guesses = lists.paths(options.peer)
    return ["--answers", answers, "--guesses", guesses]


def prove_command(release: Path | None = None) -> list[object]:
    source = ["env", f"PYTHONPATH={release / 'src'}"] if release else []
    return [*source, *WORDWIT, "prove", "--json", "--jobs", 1]


def run_prove(*arguments: object, release: Path | None = None) -> tuple[Cost, dict[str, Any]]:
    cost = measure([*prove_command(release), *arguments])
    return cost, json.loads(cost.output)


def beside_release(options: argparse.Namespace, total: int, *arguments: object) -> str:
    ours, proof = run_prove(*arguments)
    assert (proof["total"], proof["proven"]) == (total, True), proof
    line = f"{proof['guess']} {total}, {ours.cpu:.1f} CPU s, {ours.megabytes:.0f} MB"
    if options.release:
        theirs, proof = run_prove(*arguments, release=options.release)
        assert proof["total"] == total, proof
        line += f"; release {theirs.cpu:.1f}, {theirs.cpu / ours.cpu:.2f} times as much"
    return line


def whole(lists: Lists, total: int, *arguments: str) -> Callable[[argparse.Namespace], str]:
    return lambda options: beside_release(options, total, *list_options(options, lists), *arguments)


def lost(options: argparse.Namespace) -> str:
    """Openers that have no strategy under the hard rule: popular ones, and random answers."""
    answers, guesses = LATER.paths(options.peer)
    totals = published(options, "results_hard_nyt20230701")
    hopeless = [word for word in answers.read_text().split() if totals[word] == PEER_NEVER]
    peer = [options.peer.absolute() / "wordle", "-h", answers, "-a", guesses, "-H", "-w"]
    wordwit = [*prove_command(), *list_options(options, LATER), "--rule", "hard", "--opener"]
    ratios = []
    for opener in (*POPULAR, *Random(1).sample(hopeless, SAMPLE)):
        ours = seconds_to_say("no-strategy", [*wordwit, opener])
        theirs = seconds_to_say(f"score = {PEER_NEVER}", [*peer, opener])
        ratios.append(theirs / ours)
        print(f"{opener}: {ours:.2f} CPU s; peer {theirs:.2f}", flush=True)
    return f"the peer takes {statistics.median(ratios):.1f} times as much in the median"


def seconds_to_say(answer: str, command: list[object]) -> float:
    """A run that is cut off counts as the time that it had."""
    cost = measure(["sh", "-c", f'ulimit -t {MOST_SECONDS}; exec "$@"', "sh", *command])
    assert answer in cost.output or cost.cpu > MOST_SECONDS - 1, cost.output
    return cost.cpu


def top(options: argparse.Namespace) -> str:
    totals = published(options, "normal.top105.proven")
    cost, proof = run_prove(*list_options(options, CLASSIC), "--top", len(totals))
    assert {row["guess"]: row["total"] for row in proof["ranking"]} == totals, proof
    return f"the best {len(totals)} are as published, {cost.cpu:.1f} CPU s"


def family(_: argparse.Namespace) -> str:
    """Only the search is timed, in its second run."""
    lexicon = Lexicon([letter + "ight" for letter in ascii_lowercase])
    words = np.arange(len(lexicon), dtype=np.int32)
    Search(lexicon, words, words).best(0)
    started = time.process_time()
    found = Search(lexicon, words, words).best(0)
    assert found[1:] == (351, True), found
    return f"{found.total}, {time.process_time() - started:.4f} CPU s"


PARTS = {
    "lost": lost,
    "family": family,
    "classic": whole(CLASSIC, 7920),
    "later": whole(LATER, 11219),
    "lants": whole(EVERY_WORD, 52777, "--opener", "lants"),
    "hard": whole(LATER, 11627, "--rule", "hard"),
    "four": lambda options: beside_release(options, 6963, "--length", 4, "--top", 5),
    "top": top,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("peer", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--release", type=Path, help="a checkout of an earlier wordwit")
    options = parser.parse_intermixed_args()
    with TemporaryDirectory() as home:
        os.environ["WORDWIT_HOME"] = home
        warming = [*list_options(options, CLASSIC), "--opener", "salet"]
        for release in {None, options.release}:
            for rule in ("any", "hard"):
                run_prove(*warming, "--rule", rule, release=release)
        for name in options.parts or PARTS:
            print(f"{name}: {PARTS[name](options)}", flush=True)


if __name__ == "__main__":
    main()
