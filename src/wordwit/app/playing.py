"""Playing a game of ours."""

from dataclasses import dataclass, replace
from typing import Any

from wordwit.advice.puzzle import Vocabulary
from wordwit.errors import BadInput, Setting
from wordwit.games.registry import is_hangman
from wordwit.play.dealing import deal, open_match, unfinished
from wordwit.play.game import Move
from wordwit.play.match import Deal, Match
from wordwit.words.languages import language_spelling

__all__ = [
    "Deal",
    "Guess",
    "Hint",
    "deal",
    "for_hint",
    "make_challenge",
    "move",
    "open_match",
    "unfinished",
]


@dataclass(frozen=True)
class Guess:
    guess: str
    insist: bool = False  # despite the easy level's warning
    turn: int | None = None  # the moves seen so far, so that a retry counts once
    word: bool = False  # in Hangman, a guess at the whole word


@dataclass(frozen=True)
class Hint:
    vocabulary: Vocabulary | None = None  # by default, that of the deal


def move(match: Match[Any], request: Guess) -> Move:
    return match.play(request.guess, request.insist, request.turn, request.word)


def for_hint(match: Match[Any], request: Hint) -> Match[Any]:
    """The match apart from its saves, so that its `hint` can be worked out anywhere."""
    if request.vocabulary and is_hangman(match.saved.game):
        raise BadInput("bad-option:hangman", option=Setting("vocabulary"))
    asked = replace(match.request, vocabulary=request.vocabulary or match.request.vocabulary)
    return replace(match, saves=None, request=asked)


def make_challenge(request: Deal) -> str:
    """The code of a game with the player's own secret. Nothing is saved: it is for a friend."""
    secret = request.secret or ""
    language = language_spelling(filter(str.isalpha, secret.lower()), request.lang)
    request = replace(request, secret=secret, lang=language.code if language else request.lang)
    if code := deal(None, request).challenge:
        return code
    raise BadInput("no-challenge")
