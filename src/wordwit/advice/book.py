"""Opening moves for the bundled lists, worked out ahead of time by tools/book.py.

An entry is keyed by everything that it depends on, so an outdated one is simply never found.
"""

import hashlib
import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from wordwit.advice.puzzle import EVEN, Puzzle

PATH = Path(__file__).with_name("book.json")


class Entry(NamedTuple):
    name: str
    proven: bool  # that no opener is better than the first of the totals
    totals: dict[str, int]  # the best openers, and their guesses over all the answers
    eliminated: dict[str, int]  # the ranking of `eliminate`
    cover: list[str]


@lru_cache(maxsize=8)
def key(puzzle: Puzzle) -> str:
    dictionary, mode = puzzle.dictionary, puzzle.mode
    named = "all"
    if puzzle.vocabulary == "familiar":
        named = hashlib.sha256(" ".join(dictionary.familiar).encode()).hexdigest()[:8]
    return f"{dictionary.fingerprint} {named} {mode.scoring} {mode.rule} {mode.limit}"


@cache
def entries() -> dict[str, Entry]:
    return {key: Entry(**each) for key, each in json.loads(PATH.read_text("utf-8")).items()}


def entry(puzzle: Puzzle) -> Entry | None:
    plain = puzzle.odds == EVEN and not puzzle.known and not puzzle.mode.twist
    if plain and puzzle.dictionary.bundled:
        return entries().get(key(puzzle))
    return None
