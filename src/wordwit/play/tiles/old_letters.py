"""Games of format 1, in which Greek's stressed vowels and Hebrew's final forms were letters.

Their replies are shown and stored as they were. But hosts and the solver colour by today's
letters, and would take those replies for lies or contradictions.
"""

from collections.abc import Sequence

from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.hosts import false_turns
from wordwit.games.tiles.scoring import Row, Scoring, agreeing, score

_JOINED = frozenset("αεηιουωכמנפצ")  # the letters that have gained forms
_PRIVATE_USE = 0xE000  # characters that are no form of another


def recoloured(
    rows: Sequence[Row], dictionary: Dictionary, mode: Mode, secrets: Sequence[str]
) -> list[Row]:
    """The rows as they would be coloured today. Those of today's games come back unchanged."""
    scoring = mode.scoring
    # A fib cannot be told from an old reply.
    if mode.host == "fibber" or _JOINED.isdisjoint(dictionary.alphabet):
        return list(rows)
    if mode.host == "liar" and len(false_turns(rows, secrets[0], scoring)) <= 1:
        return list(rows)
    if secrets:
        return _against(secrets, rows, scoring)
    if agreeing(dictionary.answers, rows, scoring):
        return list(rows)
    readings = ((word, _against([word], rows, scoring)) for word in dictionary.answers)
    return next((new for word, new in readings if agreeing([word], new, scoring)), list(rows))


def _against(secrets: Sequence[str], rows: Sequence[Row], scoring: Scoring) -> list[Row]:
    def today(guess: str, secret: str, marks: str) -> str:
        apart = {ord(char): _PRIVATE_USE + place for place, char in enumerate(guess + secret)}
        was_true = marks == score(guess.translate(apart), secret.translate(apart), scoring)
        return score(guess, secret, scoring) if was_true else marks

    return [
        Row(guess, "/".join(map(today, [guess] * len(secrets), secrets, marks.split("/"))))
        for guess, marks in rows
    ]
