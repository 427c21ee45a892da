"""Finding a shared result's guesses among the other words of its text: those that fit the grid."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordwit.games.tiles.consistency import could_agree
from wordwit.games.tiles.rows import on_boards
from wordwit.games.tiles.rules import TileRules
from wordwit.games.tiles.scoring import Row, is_win, score
from wordwit.words.alphabets import is_letter

# Links, tags, the numbers of a list, and a bot's scores such as `Skill 91/99`.
_NOISE = re.compile(
    r"https?://\S+|(?<![\w.-])[\w-]++(?:\.[a-z]{2,}+)++\b\S*|[#@]\w+|^\d+[.)] "
    r"|^[^\W\d]++:? \d+(?:/\d+)?$"
)
_SPOILER = re.compile(r">!|!<|\|\||\[/?spoiler\]")
_HIDDEN = re.compile(r">![^<>]*!<|\|\|[^|]*\|\||\[spoiler\][^\[]*\[/")
# What joins the words of a list in a sentence.
_JOINT = re.compile(r"(?i)(?:[\s,;>→➡/–—-]|\b(?:and|then|и|потом|затем|после)\b)*+")
_MOST_MENTIONS = 200

Guesses = list[str | None]


class Mention(NamedTuple):
    """A word of the right length. It is `set_off` by capitals, a spoiler or a line of its own.

    Words with only a comma or `and` between them have the same `run`.
    """

    word: str
    set_off: bool
    run: int


def mentions_in(line: str, rules: TileRules, length: int) -> list[Mention]:
    line = _NOISE.sub(" ", line)
    hidden = [span.span() for span in _HIDDEN.finditer(line)]
    line = _SPOILER.sub(lambda mark: " " * len(mark[0]), line)
    if rules.symbols:
        symbols = f"[{re.escape(rules.symbols)}×x÷−]+"
        spelled = re.findall(symbols, line.replace(" ", "") if " = " in line else line)
        sized = [word for word in map(rules.clean, spelled) if len(word) == length]
        return [Mention(word, True, 0) for word in sized if not rules.fault(word)]
    spaced = "".join(char if is_letter(char) or char in "'’" else " " for char in line)
    found = [(rules.clean(token[0]), token) for token in re.finditer(r"\S+", spaced)]
    listed_from = line.rfind(":")
    listed = [token[0] for _, token in found if token.start() > listed_from]
    shapes = {(len(rules.clean(word)), word.isupper()) for word in listed}
    is_list = len(shapes) == 1 and not re.search("[!?]", line)
    mentions: list[Mention] = []
    end = None
    for word, token in found:
        if len(word) == length and all(map(is_letter, word)) and len(mentions) < _MOST_MENTIONS:
            set_off = (
                (is_list and token.start() > listed_from)
                or (token[0].isupper() and not line.isupper())
                or any(start < token.start() < stop for start, stop in hidden)
            )
            joint = "" if end is None else line[end : token.start()]
            joined = joint.strip() and _JOINT.fullmatch(joint)
            mentions.append(Mention(word, set_off, mentions[-1].run if joined else token.start()))
            end = token.end()
    return mentions


def guesses_among(
    marks: list[str], beside: Sequence[str], around: Sequence[str], rules: TileRules
) -> Guesses:
    """`beside` has the text on each row's own line, and `around` the other lines."""
    length = len(marks[0].partition("/")[0])
    by_row = [mentions_in(text, rules, length) for text in beside]
    lines = [mentions_in(line, rules, length) for line in around]
    if 2 * sum(map(bool, by_row)) >= len(marks):
        return _beside_rows(marks, by_row)
    lines = [line for line in lines if line][:_MOST_MENTIONS]
    mentions = [mention for line in lines for mention in line][:_MOST_MENTIONS]
    set_off = [mention.word for mention in mentions if mention.set_off]
    runs = [[m.word for m in line if m.run == run] for line in lines for run in _runs(line)]
    size, won = len(marks), is_win(marks[-1].replace("/", ""))
    choices = [
        *_named_secret(marks, set_off),
        *_windows(marks, set_off, size),
        *_named_secret(marks, [mention.word for mention in mentions]),
        *(each for run in runs if len(run) > 1 for each in _windows(marks, run, size)),
        # With a word for each row and no more, a misfit is a wrong colour or a lie, which is news.
        *([set_off] if len(set_off) == size else ()),
        *(_windows(marks, set_off, size - 1) if won else ()),
        *(each for run in runs if won and len(run) > 2 for each in _windows(marks, run, size - 1)),
        set_off if won and len(set_off) == size - 1 > 1 else [],
    ]
    chosen = choices[0]
    if not chosen and by_row:
        return _beside_rows(marks, [[m for m in row if m.set_off] for row in by_row])
    return [*chosen, *[None] * (size - len(chosen))]


def _runs(line: list[Mention]) -> list[int]:
    return list(dict.fromkeys(mention.run for mention in line))


def _beside_rows(marks: list[str], by_row: list[list[Mention]]) -> Guesses:
    """A row's word may have a remark next to it."""
    rows = [[m.word for m in sorted(row, key=lambda m: not m.set_off)] for row in by_row]
    secret = rows[-1][0] if rows[-1] and is_win(marks[-1]) else None
    return [
        max(words, key=lambda word: bool(secret and score(word, secret) == reply), default=None)
        for words, reply in zip(rows, marks, strict=True)
    ]


def _named_secret(marks: list[str], words: list[str]) -> Iterator[list[str]]:
    """The words that give these replies, if one of them is the secret, wherever it is named."""
    for secret in dict.fromkeys(reversed(words)) if len(marks) > 1 else ():
        chosen: list[str] = []
        left = list(dict.fromkeys(words))
        for reply in marks:
            word = next((word for word in left if score(word, secret) == reply), None)
            if word is None:
                break
            chosen.append(word)
            place = left.index(word)
            left = left[place + 1 :] + left[:place]  # the next guess most likely follows
        else:
            yield chosen


def _windows(marks: list[str], words: list[str], size: int) -> Iterator[list[str]]:
    """Each stretch of this many words that some secret could have given the first replies."""
    for start in range(min(len(words) - size + 1, 20) if size else 0):
        chosen = words[start : start + size]
        boards = on_boards([*map(Row, chosen, marks)], marks[0].count("/") + 1)
        # A letter that no word has stands for all the rest of the alphabet.
        if all(could_agree(rows, "standard", "".join(chosen) + "?") for rows in boards):
            yield chosen
