"""How the default advice fares: `python benchmarks/advice.py ANSWERS GUESSES [PART...]`.

ANSWERS and GUESSES are the classic lists. These are the figures of docs/assistant.md and of the
rankings in docs/strategies.md. Nothing here is timed.
"""

from argparse import Namespace
from datetime import datetime
from pathlib import Path
from random import Random
from statistics import fmean

from parts import parser_for

import wordwit
from wordwit.advice.appraisal import Appraisal
from wordwit.advice.index import REPEATS
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.results import RANKED, Evaluation
from wordwit.games.tiles.scoring import Row
from wordwit.proof.proving import prove
from wordwit.words.languages import LANGUAGES

PAST = 1650
OBSCURE_SAMPLE = 300
POSITIONS = 60
YEAR = 2026


def show(name: str, result: Evaluation) -> None:
    figures = f"{result.games} games, {result.total}, mean {result.mean:.4f}, {result.lost} lost"
    print(f"{name}: {figures}, {result.unknown} unknown", flush=True)


def part_of(result: Evaluation, secrets) -> Evaluation:
    games = [(word, result.results[word]) for word in secrets if word in result.results]
    return Evaluation.of(result.opener, games, result.limit, len(secrets) - len(games))


def vocabulary(options: Namespace) -> None:
    """What familiar words cost, and what the hedge saves, on our five-letter lists."""
    for lang in LANGUAGES:
        words = wordwit.load_dictionary(lang=lang)
        obscure = sorted(set(words.guesses) - {*words.answers, *words.everyday})
        trials = {"answers": words.answers, "everyday": words.everyday}
        trials["obscure"] = Random(0).sample(obscure, OBSCURE_SAMPLE)
        if lang == "en":
            trials["classic"] = options.classic.answers
        secrets = sorted({word for each in trials.values() for word in each if word in words})
        for plan in ({}, {"vocabulary": "all"}, {"hedge": False}):
            result = wordwit.Solver(words, **plan).evaluate(secrets)
            for name, some in trials.items():
                show(f"{lang}, {name}, {plan or 'default'}", part_of(result, some))


def four_letters(options: Namespace) -> None:
    """Their families are the largest, so this is where everyday words are lost."""
    for lang in LANGUAGES:
        words = wordwit.load_dictionary(lang=lang, length=4)
        result = wordwit.Solver(words).evaluate([*words.answers, *words.everyday])
        for name in ("answers", "everyday"):
            show(f"{lang}, {name}", part_of(result, getattr(words, name)))


def past(options: Namespace) -> None:
    """Every classic answer is played once, and counts by its chance of being the next secret."""
    answers = options.classic.answers
    used = set(Random(0).sample(answers, PAST))
    for name, words in (("classic", options.classic), ("our", wordwit.load_dictionary())):
        means = []
        for known in (None, used):
            result = wordwit.Solver(words, past=known).evaluate(answers)
            fresh, repeated = part_of(result, set(answers) - used), part_of(result, used)
            means.append((1 - REPEATS) * fresh.mean + REPEATS * repeated.mean)
            figures = f"from {result.opener}, mean {means[-1]:.4f}, {result.lost} lost"
            print(f"{name} lists, {'with' if known else 'no'} past: {figures}", flush=True)
        print(f"{name} lists: saved {means[0] - means[1]:.4f}")


def real(options: Namespace) -> None:
    """A year's puzzles of the New York Times. The past is that of New Year's Day."""
    if not (options.history and options.accepted):
        print("real: needs --history and --accepted")
        return
    lines = [line.split() for line in options.history.read_text("utf-8").lower().splitlines()]
    years = [
        (line[0], datetime.strptime(line[2].rstrip("@"), "%m/%d/%y").year)
        for line in lines
        if line and line[0] != "#"
    ]
    words = wordwit.load_dictionary()
    secrets = [word for word, year in years if year == YEAR]
    before = [word for word, year in years if year < YEAR and word in words]
    accepted, familiar = set(options.accepted.read_text("utf-8").split()), set(words.familiar)
    plans = {"all": {"vocabulary": "all"}, "default": {}, "past": {"past": before}}
    for name, plan in plans.items():
        result = wordwit.Solver(words, **plan).evaluate(secrets)
        show(name, result)
        for fault, good in (("unfamiliar", familiar), ("refused", accepted)):
            misses = [set(guesses[:-1]) - good for guesses in result.results.values()]
            named = " ".join(sorted(set().union(*misses))[:20])
            print(f"  {sum(map(bool, misses))} games with a miss that is {fault}: {named}")


def rankings(options: Namespace) -> None:
    """How often the best guesses that are listed at the second turn have the proven best scores."""
    puzzle, dice = Puzzle(wordwit.load_dictionary(), vocabulary="familiar"), Random(0)
    gaps = []
    for _ in range(POSITIONS):
        guess, secret = dice.sample(puzzle.dictionary.answers, 2)
        rows = [Row(guess, wordwit.score(guess, secret))]
        position = Position.of(puzzle, rows)
        nameable = set(position.index.words(position.nameable))
        proven = prove(puzzle, rows, top=2 * RANKED, jobs=1).ranking
        totals = [each.total for each in proven if each.guess in nameable]
        listed = zip(Appraisal(position).ranking(), totals, strict=False)
        gaps.append([each.mean - total / len(position.secrets) for each, total in listed])
    first, every = (sum(max(each[:few]) < 1e-9 for each in gaps) for few in (1, RANKED))
    worst, usual = max(map(max, gaps)), fmean(map(fmean, gaps))
    print(f"of {POSITIONS}: the first is best in {first}, and all in {every}")
    print(f"guesses over the best for that place: {usual:.4f} on average, {worst:.4f} at worst")


PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (vocabulary, four_letters, past, real, rankings)
}


def main() -> None:
    parser = parser_for(__doc__, PARTS)
    parser.add_argument("--history", type=Path, help="puzzles, as lines of WORD NUMBER MM/DD/YY")
    parser.add_argument("--accepted", type=Path, help="the guesses that the real game accepts")
    options = parser.parse_args()
    options.classic = wordwit.load_dictionary(answers=options.answers, guesses=options.guesses)
    for name in options.parts or PARTS:
        PARTS[name](options)


if __name__ == "__main__":
    main()
