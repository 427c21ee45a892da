"""What every front end says about the daily puzzle."""

from datetime import timedelta

from wordwit.games.registry import GAMES, is_hangman
from wordwit.play.saves import Saved
from wordwit.play.streaks import Calendar
from wordwit.present.hangman import theme_title
from wordwit.present.i18n import _, ngettext
from wordwit.present.names import game_name, level_name
from wordwit.present.records import Record
from wordwit.words.languages import LANGUAGES


def calendar_record(calendar: Calendar) -> Record:
    days = {day.isoformat(): result for day, result in sorted(calendar.days.items())}
    return {"days": days, "day_streak": calendar.streak, "best_day_streak": calendar.best_streak}


def streak_line(calendar: Calendar) -> str:
    line = ngettext(
        "Streak: {days} day. Best: {best}.", "Streak: {days} days. Best: {best}.", calendar.streak
    )
    return line.format(days=calendar.streak, best=calendar.best_streak)


def next_puzzle_line(wait: timedelta) -> str:
    hours, minutes = divmod(-(-wait // timedelta(minutes=1)), 60)
    return _("The next puzzle is in {hours} h {minutes} min.").format(hours=hours, minutes=minutes)


def puzzle_title(saved: Saved) -> str:
    """Such as "Words, English, 5"."""
    parts = [game_name(saved.game)]
    if GAMES[saved.game].has_language:
        parts.append(LANGUAGES[saved.lang].name)
    if is_hangman(saved.game):
        return ", ".join([*parts, theme_title(saved.setup["theme"])])
    several = [level_name(saved.level)] if saved.setup.get("boards", 1) > 1 else []
    return ", ".join([*parts, _("length {length}").format(length=saved.length), *several])
