"""The Hangman solver. It sees only the board, so it serves games played anywhere."""

from wordwit.advice.hangman.next_letter import LetterSuggestion, suggest

__all__ = ["LetterSuggestion", "suggest"]
