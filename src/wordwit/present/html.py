"""Boards and charts for notebooks. Styles are inline, since viewers strip style sheets."""

from collections.abc import Sequence
from html import escape

from wordwit.advice.results import Evaluation
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW, Row
from wordwit.present.charts import MOST_BARS, evaluation_lines, shares_won
from wordwit.words.alphabets import shout

_TILE = (
    "display:inline-block;width:2em;line-height:2em;margin:2px;text-align:center;"
    "font:bold 1.1em/2em sans-serif;"
)
# The shapes differ as well as the colours.
_LOOKS = {
    GREEN: "background:#1f7a45;color:#fff;border-radius:4px",
    YELLOW: "background:#f2c230;color:#000;border-radius:50%",
    GREY: "background:#dcdcdc;color:#555;border-radius:4px;font-weight:normal",
}
_BAR = "display:inline-block;height:1em;min-width:1px;vertical-align:middle;"


def boards_html(boards: Sequence[Sequence[Row]]) -> str:
    letters = "".join(row.guess for board in boards for row in board)
    drawn = ("".join(_row(row, letters) for row in board) for board in boards)
    columns = "".join(f"<div>{board}</div>" for board in drawn)
    return f'<div style="display:flex;flex-wrap:wrap;gap:1.5em">{columns}</div>'


def _row(row: Row, alphabet: str) -> str:
    tiles = (
        f'<span style="{_TILE}{_LOOKS[mark]}">{escape(shout(letter, alphabet))}</span>'
        for letter, mark in zip(*row, strict=True)
    )
    return f'<div role="img" aria-label="{escape(str(row))}">{"".join(tiles)}</div>'


def histogram_html(result: Evaluation) -> str:
    """A bar for each number of guesses. Those over the limit are red, and marked with `!`."""
    most, (column, shares) = max(result.histogram.values()), shares_won(result)
    bars = f'<div style="text-align:right">{escape(column)}</div>'
    for guesses in range(1, max(result.histogram) + 1):
        games, late = result.histogram.get(guesses, 0), 0 < result.limit < guesses
        if not games and max(result.histogram) > MOST_BARS:
            continue
        look = f"width:{60 * games / most:.2f}%;background:{'#c62828' if late else '#1f7a45'}"
        bar = f'<span style="{_BAR}{look}"></span> ' if games else ""
        label = f'<b style="display:inline-block;width:2.5em">{guesses}{"!" * late} </b>'
        won = f'<span style="float:right">{escape(shares.get(guesses, ""))}</span>'
        bars += f"<div>{label}{bar}{games} ({games / result.games:.1%}) {won}</div>"
    heading, summary = map(escape, evaluation_lines(result))
    return f'<div style="max-width:40em;line-height:1.6"><b>{heading}</b>{bars}{summary}</div>'
