"""The daily puzzle: the same secret for everyone on a calendar date."""

import hashlib
import re
from datetime import date, timedelta

from wordwit.errors import BadInput
from wordwit.session.game import Game
from wordwit.session.settings import Settings
from wordwit.words.dictionary import Dictionary


def read_date(text: str) -> date:
    """Today is the local date. Only dates are counted, never hours, so clock changes are moot."""
    text = text.strip().lower()
    if text in ("today", "yesterday"):
        return date.today() - timedelta(days=text == "yesterday")
    try:
        if found := re.fullmatch(r"(\d{4})[-./](\d\d?)[-./](\d\d?)", text):
            return date(*map(int, found.groups()))
    except ValueError:
        pass
    raise BadInput("bad-date", text=text)


def daily_name(day: date, dictionary: Dictionary, boards: int = 1) -> str:
    """Tells one puzzle from every other. The level is no part of it: the secret is the same."""
    own = [] if dictionary.bundled else [dictionary.fingerprint]
    return " ".join([day.isoformat(), _series(dictionary, boards), *own])


def date_in(name: str | None) -> str:
    """The date of the puzzle of this name, or nothing for a game that is not a daily one."""
    return (name or "").partition(" ")[0]


def daily_secrets(day: date, dictionary: Dictionary, boards: int = 1) -> list[str]:
    """The days walk round one fixed shuffle, so a word returns only after all the others."""
    series = _series(dictionary, boards)
    # A hash, unlike `random`, is promised to give the same order in every version of Python.
    order = sorted(
        dictionary.answers, key=lambda word: hashlib.sha256(f"{series} {word}".encode()).digest()
    )
    first = day.toordinal() * boards
    return [order[place % len(order)] for place in range(first, first + boards)]


def daily_game(day: date, dictionary: Dictionary, settings: Settings) -> Game:
    if settings.variant == "absurd":
        raise BadInput("bad-combination", first="--daily", second="--variant absurd")
    if len(dictionary.answers) < settings.boards:
        raise BadInput("too-few-answers", boards=settings.boards)
    secrets = daily_secrets(day, dictionary, settings.boards)
    return Game(dictionary, settings, secrets, seed=day.toordinal())


def _series(dictionary: Dictionary, boards: int) -> str:
    words = "nerdle" if dictionary.game == "nerdle" else dictionary.lang
    return f"{words} {dictionary.length} {boards}"
