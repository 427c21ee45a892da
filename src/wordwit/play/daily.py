"""The daily puzzle: the same secret for everyone on a calendar date."""

import hashlib
import re
from collections.abc import Iterable
from datetime import date, timedelta

from wordwit.errors import BadInput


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


def daily_name(day: date, series: str, lists: str | None) -> str:
    """Tells one puzzle from every other. `lists` is the key of a user's own words."""
    return " ".join(filter(None, [day.isoformat(), series, lists]))


def date_in(name: str | None) -> str:
    """The date of the puzzle of this name, or nothing for a game that is not a daily one."""
    return (name or "").partition(" ")[0]


def daily_secrets(day: date, series: str, words: Iterable[str], count: int = 1) -> list[str]:
    """The days walk round one fixed shuffle, so a word returns only after all the others."""
    # A hash, unlike `random`, is promised to give the same order in every version of Python.
    order = sorted(words, key=lambda word: hashlib.sha256(f"{series} {word}".encode()).digest())
    first = day.toordinal() * count
    return [order[place % len(order)] for place in range(first, first + count)]
