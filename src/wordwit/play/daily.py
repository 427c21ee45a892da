"""The daily puzzle: the same secret for everyone on a calendar date."""

import hashlib
import re
from collections.abc import Iterable, Set
from datetime import date, datetime, time, timedelta, timezone

from wordwit.errors import BadInput

_EARLIEST_ZONE = timezone(timedelta(hours=14))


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


def series_in(name: str) -> str:
    """What the puzzle of this name shares with those of all other days."""
    return name.partition(" ")[2]


def until_tomorrow() -> timedelta:
    now = datetime.now().astimezone()
    return datetime.combine(now.date() + timedelta(days=1), time()).astimezone() - now


def has_begun_somewhere(day: date) -> bool:
    return day <= datetime.now(_EARLIEST_ZONE).date()


def daily_secrets(
    day: date, series: str, words: Iterable[str], retired: Set[str], count: int = 1
) -> list[str]:
    """The days walk round one fixed shuffle, so a word returns only after all the others.

    The day of a retired word borrows from the far side of the round, which is years away.
    """
    # A hash, unlike `random`, is promised to give the same order in every version of Python.
    order = sorted(words, key=lambda word: hashlib.sha256(f"{series} {word}".encode()).digest())
    first = day.toordinal() * count
    places = [place % len(order) for place in range(first, first + count)]
    secrets = [order[place] for place in places]
    for board, place in enumerate(places):
        if secrets[board] in retired:
            far = (place + len(order) // 2) % len(order)
            spare = (word for word in order[far:] + order[:far] if word not in retired)
            secrets[board] = next(word for word in spare if word not in secrets)
    return secrets
