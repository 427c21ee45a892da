"""Work out what the opening book lacks: `python tools/book.py [--unproven] [NAME...]`.

A name is a language or a game, a length, a vocabulary and perhaps a rule: `en-5-familiar`,
`nerdle-8-all`, `ru-5-familiar-hard`. With none it does them all. To work an entry out again,
delete its line.
"""

import argparse
import json
from dataclasses import replace
from typing import get_args

from wordwit.advice import book
from wordwit.advice.openings import OpeningFinder
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Puzzle, Vocabulary
from wordwit.advice.results import RANKED
from wordwit.advice.strategies.cover import covering_pair
from wordwit.advice.strategies.greedy import eliminate
from wordwit.games.loading import bundled_dictionary
from wordwit.games.mode import Mode
from wordwit.games.registry import GAMES
from wordwit.games.tiles.rules import TileRules
from wordwit.proof.exact import DEFAULT_MEMORY, WORK_PER_SECOND
from wordwit.proof.parts import Part
from wordwit.proof.proving import prove
from wordwit.words.languages import LANGUAGES

SHORTLIST = 12
# Families of words trap a player who must use the clues, and the best opener that escapes them all
# takes longer to find than advice may. So the usual game has entries under these rules too.
STRICT_RULES = ("hard", "ultra")


def puzzles() -> dict[str, Puzzle]:
    dictionaries = {
        f"{rules.words_name(lang)}-{length}": bundled_dictionary(rules, lang, length)
        for rules in GAMES.values()
        if isinstance(rules, TileRules)
        for lang in (LANGUAGES if rules.has_language else ["en"])
        for length in rules.lengths(lang)
    }
    plain = {
        f"{name}-{vocabulary}": Puzzle(dictionary, vocabulary=vocabulary)
        for name, dictionary in dictionaries.items()
        for vocabulary in get_args(Vocabulary)
        if vocabulary == "all" or dictionary.familiar
    }
    return plain | {
        f"{name}-{rule}": replace(puzzle, mode=Mode.named(rule=rule))
        for name, puzzle in plain.items()
        if name.endswith("-5-familiar")
        for rule in STRICT_RULES
    }


def drafted(name: str, puzzle: Puzzle) -> book.Entry:
    """An entry with the best openers that a few seconds find. It has none if all may lose."""
    start, tries = Position.of(puzzle), puzzle.mode.limit
    search, totals = Part(start, start).search(DEFAULT_MEMORY), {}
    best = search.best(tries, work=3 * WORK_PER_SECOND)
    if best.total:
        shortlist = OpeningFinder(start, start.nameable).best(size=1, count=SHORTLIST, starts=0)
        rivals = (search.cost(guess, tries, work=WORK_PER_SECOND // 5) for (guess,) in shortlist)
        found = (each for each in (*rivals, best) if each.total and each.guess in start.nameable)
        totals = {start.index.word(each.guess): each.total for each in found}
    # No rule restricts an opener, so the entry without one serves for the rest.
    if plain := book.entry(replace(puzzle, mode=Mode())):
        return plain._replace(name=name, proven=False, totals=_best(totals))
    eliminated = dict(eliminate(start).rank())
    return book.Entry(name, False, _best(totals), eliminated, list(covering_pair(puzzle)))


def proven(entry: book.Entry, puzzle: Puzzle) -> book.Entry:
    """The entry with the best openers of all, less any that is no word to open with."""
    start, proof = Position.of(puzzle), prove(puzzle, top=RANKED)
    nameable = set(start.index.words(start.nameable))
    named = {each.guess: each.total for each in proof.ranking if each.guess in nameable}
    totals = entry.totals | named
    return entry._replace(proven=min(totals.values()) == proof.total, totals=_best(totals))


def _best(totals: dict[str, int]) -> dict[str, int]:
    return dict(sorted(totals.items(), key=lambda item: (item[1], item[0]))[:RANKED])


def write(entry: book.Entry, known: dict[str, Puzzle]) -> None:
    """Put the entry in the book, and drop any whose lists have changed."""
    print(entry, flush=True)
    entries = json.loads(book.PATH.read_text("utf-8"))
    entries[book.key(known[entry.name])] = entry._asdict()
    keys = [key for key in map(book.key, known.values()) if key in entries]
    lines = (f'"{key}": {json.dumps(entries[key], ensure_ascii=False)}' for key in keys)
    book.PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unproven", action="store_true", help="skip the proofs, which are slow")
    parser.add_argument("names", nargs="*", metavar="NAME")
    options, known = parser.parse_args(), puzzles()
    for name in options.names or known:
        if (entry := book.entry(known[name])) is None:
            write(entry := drafted(name, known[name]), known)
        if not (entry.proven or options.unproven or known[name].mode.rule in STRICT_RULES):
            write(proven(entry, known[name]), known)


if __name__ == "__main__":
    main()
