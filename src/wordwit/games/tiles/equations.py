"""Nerdle's test for a legal guess, and its rule on rearrangements."""

import re
from fractions import Fraction

from wordwit.errors import Notice
from wordwit.words.alphabets import OPERATOR_SPELLINGS

OPERATORS = "+-*/"

_NUMBER = re.compile(r"[+-]*[0-9]+")
_STEP = re.compile(r"([-+*/])([+-]*)([0-9]+)")


def tidy(text: str) -> str:
    """An equation as people type it, in the game's own symbols."""
    return "".join(text.lower().split()).translate(OPERATOR_SPELLINGS)


def equation_fault(equation: str) -> Notice | None:
    """Why a string of digits, operators and equals signs is not a true equation."""
    if "=" not in equation:
        return Notice("bad-equation:no-equals")
    left, _, right = equation.partition("=")
    if "=" in right:
        return Notice("bad-equation:two-equals")
    if "**" in equation:
        return Notice("bad-equation:power")
    if not all(_is_expression(side) for side in (left, right)):
        return Notice("bad-equation:missing-number")
    if not _NUMBER.fullmatch(right):
        return Notice("bad-equation:right-side")
    try:
        value = _value(left)
    except ZeroDivisionError:
        return Notice("bad-equation:zero-division")
    if value.denominator != 1:
        return Notice("bad-equation:fraction", left=left)
    if value != _value(right):
        return Notice("bad-equation:false", left=left, value=str(value), right=right)
    return None


def _is_expression(side: str) -> bool:
    return not _STEP.sub("", "+" + side)


def _value(expression: str) -> Fraction:
    terms: list[Fraction] = []
    for operator, signs, digits in _STEP.findall("+" + expression):
        number = Fraction(-int(digits) if signs.count("-") % 2 else int(digits))
        if operator == "*":
            terms[-1] *= number
        elif operator == "/":
            terms[-1] /= number
        else:
            terms.append(number if operator == "+" else -number)
    return sum(terms, Fraction())


def is_rearrangement(guess: str, secret: str) -> bool:
    """Whether they differ only in the order of their terms, and of the factors in a term."""
    return sorted(guess) == sorted(secret) and _unordered(guess) == _unordered(secret)


def _unordered(equation: str) -> tuple[list[tuple[str, list[str]]], str]:
    left, _, right = equation.partition("=")
    terms = re.findall(r"([+-])([^+-]*)", "+" + left)
    factors = [(sign, sorted(re.findall(r"[*/][0-9]*", "*" + term))) for sign, term in terms]
    return sorted(factors), right
