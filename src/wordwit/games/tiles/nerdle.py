"""Nerdle: Wordle with equations."""

from collections.abc import Sequence

from wordwit.errors import Notice
from wordwit.games.tiles.equations import OPERATORS, equation_fault, is_rearrangement, tidy
from wordwit.games.tiles.rules import TileRules, Words
from wordwit.words.bundled import bundled_equations


class Nerdle(TileRules):
    name = "nerdle"
    usual_length = 8
    symbols = "0123456789+-*/="
    scarce = OPERATORS
    keyboard = ("1234567890", "+-*/=")
    elsewhere = "🟪"
    listed_only = False
    rearranges = True

    def lengths(self, lang: str) -> Sequence[int]:
        return range(5, 9)

    def lists(self, lang: str, length: int) -> tuple[Words, Words]:
        answers = bundled_equations(length)
        return answers, answers

    def clean(self, text: str) -> str:
        return tidy(super().clean(text))

    def fault(self, guess: str) -> Notice | None:
        return equation_fault(guess)

    def wins(self, guess: str, secret: str) -> bool:
        return is_rearrangement(guess, secret)
