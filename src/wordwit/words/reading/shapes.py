"""Recognising the shape of a text by its content, whatever its file is called."""

import re
from collections.abc import Iterable

from wordwit.errors import BadInput
from wordwit.words.reading.delimited import table_cells
from wordwit.words.reading.files import check_count
from wordwit.words.reading.headwords import headword_cells
from wordwit.words.reading.json_lists import json_cells
from wordwit.words.reading.lines import uncommented, with_plain_ends, without_fences
from wordwit.words.reading.plain import plain_cells
from wordwit.words.reading.source import SAMPLE_CHARACTERS, SAMPLE_LINES, Source

_MARKUP = re.compile(r"\s*<[?!a-zA-Z][^>]*>\s*<")


def cells(text: str, source: Source) -> Iterable[str]:
    """The pieces of the text that should each hold one entry."""
    if _MARKUP.match(text):
        raise BadInput("bad-list:markup")
    text = without_fences(with_plain_ends(text))
    if (found := json_cells(text, source)) is not None:
        return found
    check_count(text.count("\n"))
    rest = uncommented(text)
    head = _first_lines(rest)
    if not head:
        return ()
    return (
        headword_cells(head, rest, source)
        or table_cells(head, rest, source)
        or plain_cells(head, rest, source)
    )


def _first_lines(lines: Iterable[str]) -> list[str]:
    """A sample of the filled lines, with one empty line for each gap between them."""
    head: list[str] = []
    size = 0
    for line in lines:
        size += len(line)
        if line or (head and head[-1]):
            head.append(line)
        if len(head) == SAMPLE_LINES or size > SAMPLE_CHARACTERS:
            break
    return head
