"""The strings, arrays and records of a program, as JSON would give them. Pygments finds them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from wordwit.errors import BadInput

_DEEPEST = 50
_STRING = re.compile(r"""\w*("{3}|'{3}|["'`])(.*)\1""", re.DOTALL)
_UNQUOTED = re.compile(r"%[wW]\W(.*)\W", re.DOTALL)  # Ruby's lists
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")
_CODE = re.compile(r"-?\d[\w.]*(?:(?<=[eE])[-+]\d+)?|\w+|=>|<-|:=|[:=,;\n\[\](){}]")
_SPLIT = re.compile(r"(?:\s*+\.\w+\(\))*?\s*+\.[sS]plit\w*\([^()\n]*\)")
_MAKES_A_LIST = re.compile(r"(?i)c|.*(list|array|set|of|vec|seq|tuple)")


@dataclass
class _Brackets:
    """What stands between a pair of brackets, so far. `key` names the value that comes next."""

    is_call: bool = False
    items: list[tuple[str, Any]] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    key: str = ""

    def add(self, value: Any) -> None:
        if value or value == "":  # not the brackets of a type: String[]
            self.items.append((self.key, value))
            self.key = ""

    def value(self) -> Any:
        """The strings of a call are its arguments, and no list."""
        named = dict(self.items)
        if not self.is_call and "" not in named and len(named) == len(self.items):
            return named
        if not self.is_call and list(named) == [""]:
            return [item for _, item in self.items]
        nested = [(key, item) for key, item in self.items if not isinstance(item, str)]
        return [{key: item} if key else item for key, item in nested]


def literals(text: str, suffix: str | None, is_data: bool) -> Any:
    """`suffix` tells the language, if a file's name does. `is_data` is for what is nearly JSON."""
    stack, last = [_Brackets(is_call=True)], ""
    for token, end in _tokens(text, suffix):
        inside = stack[-1]
        if isinstance(token, list):  # a string, or the words of one
            inside.add(_pieces(token, text, end) or token[0])
        elif token in "[({":
            if len(stack) == _DEEPEST:
                break
            is_attached = re.match(r"\w|>\(", text[end - 2 : end]) and not _MAKES_A_LIST.fullmatch(
                last
            )
            stack.append(_Brackets(is_call=token != "{" and bool(is_attached or last == "import")))
        elif token in "])}" and len(stack) > 1:
            value = stack.pop().value() or (inside.names if is_data and len(stack) == 1 else None)
            stack[-1].add(_pieces(value, text, end) or value)
        elif token in (":", "=", "=>", "<-", ":="):
            if not last.isidentifier() and inside.items and isinstance(inside.items[-1][1], str):
                inside.key = inside.items.pop()[1]
            elif inside.names and (token == ":" or not inside.key):  # in `a: B = c`, B is a type
                inside.key = inside.names[-1]
        elif token in ",;" or (token == "\n" and last == ":" and len(stack) == 1):
            inside.key = ""
        elif token.isidentifier():
            inside.names.append(token)
        elif token[-1].isalnum():
            inside.add(token)
        last = token if isinstance(token, str) else ""
    if len(stack) > 1:
        raise BadInput("bad-list:json", line=text.count("\n", 0, end) + 1)
    return stack[0].value()


def _tokens(text: str, suffix: str | None) -> Iterator[tuple[str | list[str], int]]:
    """Each name, number, bracket or string outside the comments, and where it ends."""
    from pygments.lexers import get_lexer_for_filename
    from pygments.token import Comment, String

    suffix = suffix or ("js" if re.search(r"//|/\*|`", text) else "py")
    lexed = get_lexer_for_filename(f"list.{suffix}").get_tokens_unprocessed(text + "\n")
    for family, run in groupby(lexed, lambda token: {String, Comment} & {*token[1].split()}):
        starts, _, parts = zip(*run, strict=True)
        source, start = "".join(parts), starts[0]
        if not family:
            yield from ((found[0], start + found.end()) for found in _CODE.finditer(source))
        elif Comment in family:
            continue
        elif quoted := _STRING.fullmatch(source):
            yield [_ESCAPE.sub(_unescaped, quoted[2])], start + len(source)
        elif unquoted := _UNQUOTED.fullmatch(source):
            yield unquoted[1].split(), start + len(source)


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else {"n": "\n", "t": " "}.get(escape[2], escape[2])


def _pieces(strings: Any, text: str, end: int) -> list[str]:
    """The list that these strings stand for, if they are split or have a word to a line."""
    if not isinstance(strings, list) or not all(isinstance(each, str) for each in strings):
        return []
    joined = "\n".join(strings)  # Python joins strings that stand side by side
    if call := _SPLIT.match(text, end):
        by_lines = r"\n" if re.search(r"lines|\\n", call[0]) else r"\s"
        return re.split(r"[,;|\n]" if re.search("[,;|]", call[0]) else by_lines, joined)
    lines = joined.strip().split("\n")
    return lines if len(lines) > 1 and lines == joined.split() else []
