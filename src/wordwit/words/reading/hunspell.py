"""A Hunspell .dic: the headwords that are words by themselves, by the .aff beside it."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from wordwit.errors import BadInput
from wordwit.words.reading.entries import Request, check_count
from wordwit.words.reading.files import read_bytes
from wordwit.words.reading.tables import Table

_COUNT = re.compile(r"(?:\s++|#.*+)*+\d+[ \t]*\n")
_AFFIXED = re.compile(r"^[^\W\d_][^\s/,;:]*+/[^\s/]++(?:\s|$)", re.MULTILINE)
# A line that starts with a tab is a comment. Fields such as po:noun may follow the flags.
_ENTRY = re.compile(r"^ *+([^\s/#][^\t\n/]*?)(?:/(\S*+).*|\t.*| \w\w:.*)?$", re.MULTILINE)
# One that adds just what it strips.
_EMPTY_AFFIX = re.compile(r"^[SP]FX +(\S+) +(\S+) +\2(?:/(\S+))?\s", re.MULTILINE)
# Capitals mark names in English (21% of headwords) and Polish (15%), but nouns in German.
_MOST_NAMES = 0.4


@dataclass(frozen=True)
class Affixes:
    encoding: str = "utf-8"
    options: dict[str, str] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)
    empty: dict[str, set[str]] = field(default_factory=dict)  # and the flags that each passes on

    def is_word(self, written: str, *, affixed: bool = False) -> bool:
        """A stem that needs an affix is a word if an empty one will do."""
        pattern = {"long": "..", "num": r"\d+"}.get(self.options.get("FLAG", ""), ".")
        flags = re.findall(pattern, self.aliases.get(written, written))
        if any(self.options.get(name) in flags for name in ("ONLYINCOMPOUND", "FORBIDDENWORD")):
            return False
        passed_on = (each for flag in flags if not affixed for each in self.empty.get(flag, ()))
        needs_affix = self.options.get("NEEDAFFIX", self.options.get("PSEUDOROOT")) in flags
        return not needs_affix or any(self.is_word(each, affixed=True) for each in passed_on)


def affixes_beside(path: Path) -> Affixes | None:
    if path.suffix.lower() != ".dic" or not path.with_suffix(".aff").is_file():
        return None
    data = read_bytes(path.with_suffix(".aff"))
    declared = re.search(rb"(?:^|\xbf)SET\s+(?:microsoft-)?([-\w]+)", data, re.MULTILINE)
    encoding = declared[1].decode() if declared else "ISO8859-1"
    try:
        text = data.decode(encoding, "replace")
    except LookupError:
        raise BadInput("bad-list:encoding") from None
    pairs = re.findall(r"^([A-Z]+)[ \t]+(\S+)", text, re.MULTILINE)
    aliases = [flags for name, flags in pairs if name == "AF"]  # the first gives their number
    affixes = Affixes(encoding, dict(pairs), {str(at): flags for at, flags in enumerate(aliases)})
    for flag, _, passed_on in _EMPTY_AFFIX.findall(text):
        affixes.empty.setdefault(flag, set()).add(passed_on)
    return affixes


def is_dictionary(text: str) -> bool:
    """A .dic starts with its count of words, and follows a word with a slash and its flags."""
    head = text[:5000]
    affixed = len(_AFFIXED.findall(head))
    return affixed > 0 if _COUNT.match(head) else 2 * affixed > head.strip().count("\n") + 1


def table(text: str, affixes: Affixes, request: Request) -> Table:
    check_count(text.count("\n"))
    words: list[str] = []
    stems: list[str] = []
    is_word = cache(affixes.is_word)
    for entry in _ENTRY.finditer(text):
        if not entry[1].strip().isdigit():
            (words if is_word(entry[2] or "") else stems).append(entry[1])
    if stems:
        request.tell("list-skipped:stems", count=len(stems), example=stems[0])
    names = [word for word in words if word[0].isupper()]
    if len(names) > _MOST_NAMES * len(words):
        request.tell("list-read:capitals")
    elif names:
        request.tell("list-skipped:names", count=len(names), example=names[len(names) // 2])
        words = [word for word in words if not word[0].isupper()]
    return Table([[word] for word in words], headings=0)
