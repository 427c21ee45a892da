"""Dictionaries, where a line is a word and then something about it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from wordwit.words.reading.entries import EQUATIONS, Kind
from wordwit.words.reading.lines import bare
from wordwit.words.reading.plain import plain_cells
from wordwit.words.reading.source import LINE_SAMPLE, Source

_AFFIXED = re.compile(r"[^\W\d_][^\s/,;]*/[^\s/]+(\s|$)")
_FLAGS_OR_FIELDS = re.compile(r"/|\t| \w\w:")
_GLOSS = re.compile(r":\s|:(?=\d)|\s[-–—=]\s")


def headword_cells(head: list[str], rest: Iterable[str], source: Source) -> Iterator[str] | None:
    """The words of a Hunspell .dic or of a glossary, or None if the lines are neither."""
    if source.kind is EQUATIONS:
        return None
    sample = [bare(line[:LINE_SAMPLE]) for line in head if line]
    if _is_hunspell(sample):
        lines = chain(head[1:] if sample[0].isdigit() else head, rest)
        return filter(None, (_before(_FLAGS_OR_FIELDS, bare(line)) for line in lines))
    if _is_glossary(sample, source.kind):
        words = [_before(_GLOSS, bare(line)) for line in head]
        return plain_cells(words, (_before(_GLOSS, bare(line)) for line in rest), source)
    return None


def _before(pattern: re.Pattern[str], line: str) -> str:
    return pattern.split(line, maxsplit=1)[0]


def _is_hunspell(lines: list[str]) -> bool:
    """A .dic starts with its count of words, and follows a word with a slash and its flags."""
    affixed = sum(bool(_AFFIXED.match(line)) for line in lines)
    if not lines[0].isdigit():
        return 2 * affixed > len(lines)
    return affixed > 0 or not any(re.search(r"[\s,;]", line) for line in lines)


def _is_glossary(lines: list[str], kind: Kind) -> bool:
    """Lines such as `crane: a tall bird` and `crane: 12`, but not `birds: crane, robin`."""
    pairs = [parts for parts in (_GLOSS.split(line, maxsplit=1) for line in lines) if parts[1:]]
    glossed = sum(
        bool(kind.clean(word)) and not _is_word_list(gloss, kind) for word, gloss in pairs
    )
    return glossed > max(1, len(lines) / 2)


def _is_word_list(text: str, kind: Kind) -> bool:
    words = [
        kind.clean(piece) for piece in re.split("[,;]" if "," in text else "[ ;]", text.strip())
    ]
    if len(words) < 2 or not all(words):
        return False
    return "," in text or len({len(word or "") for word in words}) == 1 < len(words) - 1
