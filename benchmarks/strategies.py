"""The figures of docs/strategies.md: `python benchmarks/strategies.py ANSWERS GUESSES [PART...]`.

ANSWERS and GUESSES are the classic lists. Nothing here is timed.
"""

from collections import Counter
from pathlib import Path

from matplotlib.figure import Figure
from parts import parser_for

import wordwit
from wordwit.advice.openings import OpeningFinder
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.splitters import best_splitters
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.equations import OPERATORS
from wordwit.games.tiles.scoring import Row

CHART = Path(__file__).parent.parent / "docs" / "images" / "strategies.png"
PLANS = {
    "optimal from salet": {"opener": "salet"},
    "probe from salet": {"strategy": "probe", "opener": "salet"},
    "entropy from salet": {"strategy": "entropy", "opener": "salet"},
    "optimal, hard, from salet": {"rule": "hard", "opener": "salet"},
    "optimal, ultra, from salet": {"rule": "ultra", "opener": "salet"},
    "minimax from salet": {"strategy": "minimax", "opener": "salet"},
    "optimal, answers, from plate": {"rule": "answers", "opener": "plate"},
    "cover (parse, clint)": {"strategy": "cover"},
    "eliminate": {"strategy": "eliminate"},
    "cover from query, mango": {"strategy": "cover", "opener": "query,mango"},
}
NERDLE_SHORTLIST = 20


def strategies(classic: Dictionary) -> None:
    """Print each plan's results, and draw the chart."""
    shares = {}
    for name, plan in PLANS.items():
        result = wordwit.Solver(classic, **plan).evaluate()
        games = Counter(result.histogram)
        bands = [games[1] + games[2], games[3], games[4], games[5], games[6], result.lost]
        shares[f"{name}: {result.mean:.3f}"] = [100 * band / result.games for band in bands]
        early = sum(bands[:3]) / result.games
        print(f"{name}: {result.total}, {result.mean:.4f}, {early:.1%} in four, {result.lost} lost")

    figure = Figure(figsize=(8, 4.2), layout="constrained")
    axes, left = figure.subplots(), [0.0] * len(shares)
    colours = ["#08519c", "#4292c6", "#c6dbef", "#fdd0a2", "#f16913", "#000000"]
    labels = ["1 or 2 guesses", "3", "4", "5", "6", "lost"]
    for label, colour, band in zip(
        labels, colours, zip(*shares.values(), strict=True), strict=True
    ):
        axes.barh(list(shares), band, left=left, color=colour, label=label)
        left = [start + share for start, share in zip(left, band, strict=True)]
    axes.set(xlim=(0, 100), xlabel="% of the 2,315 classic games")
    axes.invert_yaxis()
    figure.legend(loc="outside upper right", ncols=len(labels), frameon=False)
    CHART.parent.mkdir(exist_ok=True)
    figure.savefig(CHART, dpi=110)


def ceiling(classic: Dictionary) -> None:
    """The most games that any play after a pair can win by the fourth guess: one for each group."""
    start = Position.of(Puzzle(classic))
    for pair in (("query", "mango"), ("parse", "clint")):
        games = {
            tuple(Row(word, wordwit.score(word, secret)) for word in pair)
            for secret in classic.answers
        }
        won = sum(best_splitters(start.after(a).after(b), 1)[1][0] for a, b in games)
        print(f"{', '.join(pair)}: at most {won}, {won / len(classic.answers):.1%}, in four")


def nerdle(classic: Dictionary) -> None:
    """The exact total of the most promising openers with one operator, and with two."""
    words = wordwit.load_dictionary("nerdle")
    start = Position.of(Puzzle(words))
    for count in (1, 2):
        kind = [each for each in words.answers if sum(map(each.count, OPERATORS)) == count]
        openings = OpeningFinder(start, start.index.numbers(kind)).best(1, NERDLE_SHORTLIST, 0)
        openers = [start.index.word(number) for (number,) in openings]
        proofs = [wordwit.Solver(words, opener=opener).prove() for opener in openers]
        best = min(proofs, key=lambda proof: proof.total)
        print(f"{count} operator(s): {best.guess}, {best.total}, {best.mean:.4f}", flush=True)
    proof = wordwit.Solver(words, opener="12+35=47").prove()
    print(f"12+35=47: {proof.total}, {proof.mean:.4f}")
    result = wordwit.Solver(words, strategy="cover").evaluate()
    print(f"cover from {result.opener}: {result.total}, {result.mean:.4f}, {result.lost} lost")


PARTS = {part.__name__: part for part in (strategies, ceiling, nerdle)}


def main() -> None:
    parser = parser_for(__doc__, PARTS)
    options = parser.parse_args()
    classic = wordwit.load_dictionary(answers=options.answers, guesses=options.guesses)
    for name in options.parts or PARTS:
        PARTS[name](classic)


if __name__ == "__main__":
    main()
