"""A pupil's way through a lesson. Each word is a saved game that does not count."""

from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from wordwit.errors import BadInput, Notice
from wordwit.games.hangman.rules import BLANK
from wordwit.games.mode import Mode
from wordwit.games.registry import is_hangman
from wordwit.games.tiles.clues import Clues
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.hangman.game import Game as Hangman
from wordwit.play.hangman.match import HangmanMatch
from wordwit.play.lessons.lesson import Lesson
from wordwit.play.match import Deal, Match
from wordwit.play.saves import Saved, Saves, kind_of
from wordwit.play.saves.record import Notes
from wordwit.play.tiles.game import Game as TileGame
from wordwit.play.tiles.match import TileMatch
from wordwit.words.alphabets import fold, normalize, shout
from wordwit.words.themes import OWN, Theme


@dataclass(frozen=True)
class Progress:
    """`results` are the finished words of this round. `match` is None once all are played."""

    lesson: Lesson
    results: list[Saved]
    match: Match[Any] | None

    @classmethod
    def of(cls, saves: Saves, lesson: Lesson, again: bool = False) -> Self:
        """With `again`, a finished lesson begins another round, as for the next pupil."""
        kind, size = kind_of("lesson", lesson.code), len(lesson.words)
        # Two windows may each have played a word. The first to finish stands.
        finished = {saved.notes["lesson"]: saved for saved in reversed(saves.results(kind))}
        turn = next(each for each in count() if each not in finished)
        waiting = [saved for saved in saves.unfinished(kind) if saved.notes["lesson"] == turn]
        if turn and not (turn % size or waiting or again):
            return cls(lesson, [finished[each] for each in range(turn - size, turn)], None)
        results = [finished[each] for each in range(turn - turn % size, turn)]
        family: type[Match[Any]] = HangmanMatch if is_hangman(lesson.game) else TileMatch
        if waiting:
            return cls(lesson, results, family.resume(saves, Deal(), waiting[0]))
        notes = Notes(lesson=turn)
        if lesson.allows_hints:
            notes["clue"] = lesson.hints[turn % size]
        game = _game(lesson, lesson.words[turn % size])
        match = family.begin(saves, Deal(), game, kind=kind, counted=False, notes=notes)
        match.save()
        return cls(lesson, results, match)


def _game(lesson: Lesson, word: str) -> Hangman | TileGame:
    """Pupils may not know our lists, nor our lists the teacher's words, so any letters will do."""
    if is_hangman(lesson.game):
        return Hangman(Theme(OWN, lesson.lang, lesson.words), word, tries=lesson.tries)
    alike = [normalize(each) for each in lesson.words if len(each) == len(word)]
    mode = Mode(tries=lesson.tries, any_word=True)
    return TileGame(Dictionary.of(alike, lang=lesson.lang), mode, [normalize(word)], seed=0)


def lesson_hint(match: Match[Any]) -> Notice:
    """The teacher's own, or else the first letter that is missing. The solver would tell all."""
    game, clue = match.game, match.saved.notes.get("clue")
    if clue is None:
        raise BadInput("no-hints")
    if clue:
        return Notice("lesson-hint", text=clue)
    if isinstance(game, Hangman):
        place, word = game.board.pattern.index(BLANK), fold(game.secret, game.alphabet)
    else:
        word, greens = game.secrets[0], Clues(game.rows, game.mode.scoring).greens
        place = next((at for at in range(len(word)) if at not in greens), 0)
    return Notice("lesson-hint:letter", place=place + 1, letter=shout(word[place]))
