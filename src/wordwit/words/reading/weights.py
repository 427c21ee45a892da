"""The numbers beside words, however a country or a program writes them."""

import math
import re

from wordwit.errors import BadInput
from wordwit.words.reading.entries import Item, Request

_GAPS = {"", "-", "–", "—", "?", "n/a", "#n/a", "na", "nan", "null", "none"}
_DIGIT_GAPS = re.compile(r"[\s_'’%]")


def is_gap(cell: str) -> bool:
    return cell.strip().lower() in _GAPS


def weights_from(entries: list[Item], request: Request) -> dict[str, float]:
    """The counts of `The` and `the` add up. A word without a number is left out."""
    numbers = [(word, cell.strip()) for word, cell in entries if not is_gap(cell)]
    if not numbers:
        raise BadInput("bad-list:no-weight", word=entries[0][0])
    spelling = _number_spelling([_DIGIT_GAPS.sub("", text) for _, text in numbers])
    weights: dict[str, float] = {}
    for word, text in numbers:
        try:
            weight = float(_DIGIT_GAPS.sub("", text).translate(spelling))
        except ValueError:
            weight = math.nan
        weights[word] = weights.get(word, 0) + weight
        if weight < 0 or not math.isfinite(weights[word]):
            raise BadInput("bad-list:weight", word=word, text=text)
    if not any(weights.values()):
        raise BadInput("bad-list:zero-weights")
    if gaps := [word for word in dict(entries) if word not in weights]:
        request.tell("list-skipped:no-weight", count=len(gaps), example=gaps[0])
    return weights


def _number_spelling(numbers: list[str]) -> dict[int, str]:
    """1,300 is a count, unless some number can only be read with a decimal comma."""
    commas, dots = (
        all(re.fullmatch(rf"[1-9]\d?\d?(\{mark}\d{{3}})+(\D\d+)?", n) for n in numbers if mark in n)
        for mark in ",."
    )
    if commas and not (dots and any(re.search(r"\..*[.,]", number) for number in numbers)):
        return {ord(","): ""}
    return {ord(","): ".", ord("."): "" if dots else "."}
