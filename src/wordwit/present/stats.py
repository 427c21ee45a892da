"""What every front end says about statistics."""

from dataclasses import asdict

from wordwit.games.registry import is_hangman
from wordwit.play.stats import Statistics, Trend
from wordwit.present.i18n import _
from wordwit.present.records import Record

MOST_SCORES = 30


def histogram_title(game: str) -> str:
    return _("Games won, by misses") if is_hangman(game) else _("Games won, by guesses")


def imported_line(new: int, known: int) -> str:
    return _("Games imported: {new}. Already here: {known}.").format(new=new, known=known)


def trend_lines(statistics: Statistics) -> list[str]:
    skill, luck = statistics.skill, statistics.luck
    if not (skill.scores and luck.scores):
        return []
    means = _("Games reviewed: {games}. Mean skill {skill}, mean luck {luck}.")
    lines = [means.format(games=len(skill.scores), skill=skill.mean, luck=luck.mean)]
    if skill.change is not None and luck.change is not None:
        lately = _("The latest against the earlier ones: skill {skill:+}, luck {luck:+}.")
        lines.append(lately.format(skill=skill.change, luck=luck.change))
    return lines


def statistics_record(statistics: Statistics) -> Record:
    rows = [
        {"game": game, "level": level, **asdict(tally)}
        for (game, level), tally in statistics.rows.items()
    ]
    trends = {"skill": statistics.skill, "luck": statistics.luck}
    scores = {name: _trend_record(trend) for name, trend in trends.items()}
    return {**asdict(statistics.total), "rows": rows, **scores}


def _trend_record(trend: Trend) -> Record | None:
    if not trend.scores:
        return None
    latest = trend.scores[-MOST_SCORES:]
    return {
        "games": len(trend.scores),
        "mean": trend.mean,
        "change": trend.change,
        "latest": latest,
    }
