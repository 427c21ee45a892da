"""Playing a game of ours."""

import re
from dataclasses import dataclass, replace
from typing import Any

from wordwit.advice.puzzle import Vocabulary
from wordwit.errors import BadInput, Notice, Setting
from wordwit.games.registry import GAMES, is_hangman, is_tile_game
from wordwit.games.tiles.guesses import meaning_fault, shape_faults
from wordwit.games.tiles.rows import solved_boards
from wordwit.play.daily import read_date
from wordwit.play.dealing import deal, open_match, unfinished
from wordwit.play.game import Move
from wordwit.play.lessons.progress import lesson_hint
from wordwit.play.match import Deal, Match
from wordwit.play.saves import Saves
from wordwit.play.saves.record import Notes
from wordwit.play.tiles.match import TileMatch
from wordwit.words.alphabets import normalize
from wordwit.words.bundled import bundled_guesses
from wordwit.words.languages import LANGUAGES, Language

__all__ = [
    "Deal",
    "Guess",
    "Hint",
    "deal",
    "for_hint",
    "hint",
    "is_word",
    "make_challenge",
    "move",
    "open_challenge",
    "open_match",
    "unfinished",
    "words_left",
]

HINTED = Notes(hinted=True)


@dataclass(frozen=True)
class Guess:
    guess: str
    insist: bool = False  # despite the easy level's warning
    turn: int | None = None  # the moves seen so far, so that a retry counts once
    word: bool = False  # in Hangman, a guess at the whole word
    today: str = "today"  # the player's date: a daily puzzle won on its day adds to the streak


@dataclass(frozen=True)
class Hint:
    vocabulary: Vocabulary | None = None  # by default, that of the deal


def move(match: Match[Any], request: Guess) -> Move:
    return match.play(
        request.guess, request.insist, request.turn, request.word, read_date(request.today)
    )


def hint(match: Match[Any]) -> Any:
    """The solver's move, which marks the game: a `Suggestion`, or a `LetterSuggestion`.

    In a lesson it is a `Notice` instead.
    """
    match.require_playing()
    advice = lesson_hint(match) if match.in_lesson else match.hint()
    match.note(HINTED)
    return advice


def words_left(match: Match[Any]) -> list[int]:
    """How many secrets fit each open board. It marks the game as a hint does."""
    match.require_playing()
    if match.in_lesson:
        raise BadInput("no-hints:count")
    if isinstance(match, TileMatch):
        from wordwit.advice.moves import situation_of

        boards = situation_of(match.puzzle, match.game.evidence).boards
        solved = solved_boards(match.game.rows, len(boards))
        counts = [len(words) for words, done in zip(boards, solved, strict=True) if not done]
    else:
        fitting = match.game.board.fitting(match.game.theme.words, match.game.alphabet)
        counts = [len(fitting) or match.hint().remaining]  # a friend's word need not be the theme's
    match.note(HINTED)
    return counts


def is_word(match: Match[Any], text: str) -> bool:
    """Whether a tile game knows this guess, whatever its level would say to it."""
    if not isinstance(match, TileMatch):
        raise BadInput("bad-combination:not-tiles", games=[*filter(is_tile_game, GAMES)])
    words = match.game.dictionary
    guess = words.clean(text)
    if any(shape_faults(guess, words)):
        return False
    exempt = match.game.mode.any_word or guess in match.game.secrets
    return exempt or not meaning_fault(guess, words)


def for_hint(match: Match[Any], request: Hint) -> Match[Any]:
    """The match apart from its saves, so that its `hint` can be worked out anywhere."""
    if request.vocabulary and is_hangman(match.saved.game):
        raise BadInput("bad-option:hangman", option=Setting("vocabulary"))
    asked = replace(match.request, vocabulary=request.vocabulary or match.request.vocabulary)
    return replace(match, saves=None, request=asked)


def make_challenge(request: Deal) -> str:
    """The code of a game with the player's own secret. Nothing is saved: it is for a friend."""
    secret = request.secret or ""
    request = replace(request, secret=secret, lang=_language_of(secret, request.lang))
    if code := deal(None, request).challenge:
        return code
    raise BadInput("no-challenge")


def open_challenge(saves: Saves, request: Deal) -> Match[Any]:
    """The puzzle of a friend's code. With `resume`, one that has been played gives its result."""
    match = deal(saves, Deal(lang=request.lang, challenge=request.challenge, resume=True))
    if request.resume and not match.saved.moves and (played := saves.results(match.saved.kind)):
        match = type(match).resume(saves, match.request, played[0])
        match.remarks.append(Notice("challenge-finished"))
    return match


def _language_of(secret: str, chosen: str) -> str:
    """The chosen one if it has the letters, or else the only one with them that knows a word."""
    words = re.findall(r"[^\W\d_]+", normalize(secret))
    spelling = [each for each in LANGUAGES.values() if set("".join(words)) <= set(each.alphabet)]
    if not spelling or LANGUAGES[chosen] in spelling:
        return chosen
    likely = [each for each in spelling if any(_knows(each, word) for word in words)] or spelling
    if len(likely) > 1:
        raise BadInput("bad-secret:language", languages=[each.name for each in likely])
    return likely[0].code


def _knows(language: Language, word: str) -> bool:
    return len(word) in language.lengths and word in bundled_guesses(language.code, len(word))
