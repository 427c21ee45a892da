"""A strategy as one page that needs nothing else: to play along with, to search and to print."""

import json
from collections import Counter
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from wordwit.advice.trees import Tree, nested
from wordwit.advice.trees.writing import AS_DIGITS
from wordwit.games.mode import Mode
from wordwit.games.tiles.scoring import MARKS, Row, score
from wordwit.present.i18n import _, language
from wordwit.present.names import mark_meanings
from wordwit.words.alphabets import shout

# The room for the sheet's entries in points, on both A4 and Letter, and the type sizes to try.
SHEET_WIDTH, SHEET_HEIGHT = 520, 620
TYPE_SIZES = (13, 12, 11, 10, 9, 8, 7, 6)


def tree_page(tree: Tree, mode: Mode, rows: Sequence[Row] = ()) -> str:
    """`rows` were played before the tree."""
    words = {guess for game in tree.values() for guess in game} | {row.guess for row in rows}
    alphabet = "".join({letter for word in words for letter in word})
    opener, lengths = next(iter(tree.values()))[0], [len(game) for game in tree.values()]
    meanings = [mark_meanings(mode.scoring)[mark] for mark in MARKS]
    data = {
        "tree": nested(tree, mode.scoring),
        "rows": [(row.guess, row.marks.translate(AS_DIGITS)) for row in rows],
        "capitals": {letter: shout(letter, alphabet) for letter in sorted(alphabet)},
        "meanings": meanings,
        "says": {
            "next": _("Next: {word}"),
            "left": _("Possibilities left: {count}"),
            "known": _("The secret is {word}."),
            "won": _("Solved!"),
            "unfit": _("No secret of this strategy gives these colours."),
            "unknown": _("This strategy has no such secret."),
            "more": _("And {count} more."),
        },
    }
    figures = _("Secrets: {secrets}. Guesses on average: {mean:.2f}. Longest game: {worst}.")
    texts = {
        "lang": language(),
        "title": _("A strategy that opens with {word}").format(word=shout(opener, alphabet)),
        "figures": figures.format(
            secrets=len(tree), mean=sum(lengths) / len(tree), worst=max(lengths)
        ),
        "play": _("Play along"),
        "how": _("Play this word, then tap its tiles until they have the colours that you got."),
        "undo": _("Undo"),
        "again": _("Start again"),
        "find": _("Find a secret"),
        "sheet": _("What to play after {word}").format(word=shout(opener, alphabet)),
        "print": _("Print this sheet"),
    }
    folder = files(__name__)
    return Template(folder.joinpath("page.html").read_text("utf-8")).substitute(
        {name: escape(text) for name, text in texts.items()},
        length=len(opener),
        legend="".join(
            f'<li><i class="mark{digit}"></i> {escape(meanings[digit])}</li>' for digit in (2, 1, 0)
        ),
        entries=_sheet(tree, mode, alphabet),
        style=folder.joinpath("page.css").read_text("utf-8"),
        script=folder.joinpath("page.js").read_text("utf-8"),
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _sheet(tree: Tree, mode: Mode, alphabet: str) -> str:
    """The second guess for each reply to the first: or for the commonest, if they fill a page."""
    opener = next(iter(tree.values()))[0]
    replies = [
        (score(opener, secret, mode.scoring).translate(AS_DIGITS), game[1])
        for secret, game in tree.items()
        if len(game) > 1
    ]
    counts = Counter(replies)
    for size in TYPE_SIZES:
        # In ems, as the style sheet has them: a tile and a letter for each place, and a gap.
        columns = max(1, int(SHEET_WIDTH / (size * (2.1 * len(opener) + 1.5))))
        room = columns * int(SHEET_HEIGHT / (size * 1.5))
        if len(counts) <= room:
            break
    entries = "".join(
        f"<li>{_tiles(shout(opener, alphabet), digits, mode)} {escape(shout(word, alphabet))}</li>"
        for (digits, word), _count in sorted(counts.most_common(room))
    )
    listed = f'<ol style="--type:{size}pt;--columns:{columns}">{entries}</ol>'
    if len(counts) <= room:
        return listed
    note = _("These are the {shown} commonest of {count} replies.")
    return listed + f"<p>{escape(note.format(shown=room, count=len(counts)))}</p>"


def _tiles(word: str, digits: str, mode: Mode) -> str:
    meanings = mark_meanings(mode.scoring)
    label = "; ".join(meanings[MARKS[int(digit)]] for digit in digits)
    tiles = "".join(
        f'<i class="mark{digit}">{escape(letter)}</i>'
        for letter, digit in zip(word, digits, strict=True)
    )
    return f'<span role="img" aria-label="{escape(label)}">{tiles}</span>'
