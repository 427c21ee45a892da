"""What the charts of the terminal and of notebooks share."""

from wordwit.advice.results import Evaluation
from wordwit.present.advice import percent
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
    summary = summary.format(total=result.total, mean=result.mean, lost=result.lost)
    if result.weighted_mean is not None:
        summary += " " + weighted_mean_line(result.weighted_mean)
    return heading.format(games=result.games, opener=shout(result.opener)), summary


def weighted_mean_line(mean: float) -> str:
    return _("Mean, with each secret counted by how likely it is: {mean:.4f}.").format(mean=mean)


def shares_won(result: Evaluation) -> tuple[str, dict[int, str]]:
    """A column for its histogram: the heading, and the text beside each bar."""
    return _("Won by then"), {turn: percent(share, 1) for turn, share in result.won_by.items()}
