"""A text's lines, without the comments and bullets around their words."""

import re
from collections.abc import Iterator

_OTHER_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_LINE = re.compile("^.*$", re.MULTILINE)
# A header may start with a column named #, and a row with an empty cell and its semicolon.
_COMMENT = re.compile(r"""\s*("?#(?!"?[,;\t]\S)|//|--\s|;+\s[^;]*$|/\*.*\*/\s*$|"?sep=."?$)""")
_TRAILING_COMMENT = re.compile(r"\s(#|//)")
_BULLET = re.compile(r"\s*([-*•–—]\s+|\d+[.)](\s+|(?=[^\W\d])))")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_EMPTY_ROW = re.compile(r'(?:[\s,;]|"")*+')
_RULE = re.compile(r"[-=*_~+|:\s]{3,}")


def with_plain_ends(text: str) -> str:
    for end in _OTHER_ENDS:
        text = text.replace(end, "\n")
    return text


def without_fences(text: str) -> str:
    """Without the ``` lines around a list that was copied from a chat."""
    return _FENCE.sub("", text) if "```" in text else text


def uncommented(text: str) -> Iterator[str]:
    """The lines, one at a time. A blank line, an empty row or a rule comes as an empty string."""
    for match in _LINE.finditer(text):
        line = match[0]
        if line[:1].isalpha() and not line.startswith("sep="):
            yield line
        elif _EMPTY_ROW.fullmatch(line) or _RULE.fullmatch(line):
            yield ""
        elif not _COMMENT.match(line):
            yield line


def bare(text: str) -> str:
    """A line or a cell without its bullet or number, and without a comment at its end."""
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    if comment := _TRAILING_COMMENT.search(text):
        text = text[: comment.start()]
    return text.strip()
