"""The search for Hangman's best letter. docs/hangman.md explains the method."""

from wordwit.engine.hangman.search import SMALL, Result, best_letter

__all__ = ["SMALL", "Result", "best_letter"]
