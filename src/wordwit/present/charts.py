"""What the charts of the terminal and of notebooks share."""

from wordwit.advice.results import Evaluation
from wordwit.present.i18n import _, ngettext
from wordwit.words.alphabets import shout

# A chart that would be longer leaves out its empty bars.
MOST_BARS = 40


def evaluation_lines(result: Evaluation) -> tuple[str, str]:
    """What stands above its histogram, and what below."""
    heading = ngettext(
        "{games} game, opening with {opener}", "{games} games, opening with {opener}", result.games
    )
    summary = _("Guesses in all: {total}. Mean: {mean:.4f}. Games lost: {lost}.")
    return (
        heading.format(games=result.games, opener=shout(result.opener)),
        summary.format(total=result.total, mean=result.mean, lost=result.lost),
    )
