"""Reading a shared result: its grid, and the game, language and boards that it shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from wordwit.errors import BadInput
from wordwit.games.mode import BOARDS, Variant
from wordwit.games.registry import GAMES
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.pasted_guesses import guesses_among, mentions_in
from wordwit.games.tiles.rows import SQUARES, Colours, read_marks, with_squares
from wordwit.games.tiles.rules import WORDLE, TileRules
from wordwit.games.tiles.scoring import GREEN, YELLOW, is_win
from wordwit.words.alphabets import normalize
from wordwit.words.bundled import bundled_guesses
from wordwit.words.languages import LANGUAGES, Language

LONGEST_PASTE = 100_000

_MOST_ROWS = 100
_SQUARE = f"[{''.join(SQUARES.values())}]"
_TILES = re.compile(f"({_SQUARE}(?: {_SQUARE}(?!{_SQUARE}))+|{_SQUARE}{{2,}})")
# How `play` prints its grid where the terminal has no emoji.
_PLAIN_TILES = re.compile(r"^([GYBgyb]{2,15})(?= |$)")
# 4/6, with a star in hard mode. Dordle has 4&6/7.
_TALLY = re.compile(
    r"(?<![\d/=*+-])(?P<score>\d\d?|[xXхХ])/(?:\d\d?|-)(?P<star>\\?\*)?(?![\d/=*+-])"
)
# A chat's date looks like a score.
_CHAT_STAMP = re.compile(r"^\[?(?:\d\d?/\d\d?,? \d\d?:\d\d|\d\d?:\d\d[^\]/]*\d\d?/\d\d?\])")
_FIBBLE = re.compile(r"\bfibble\b|\bwordwit\b.* fib\b")
# These games put two boards abreast, which no longer shows once a site has joined the lines.
_ABREAST = re.compile(r"\b(d|qu|oct|sedec)ordle\b")
_KEYCAP = re.compile("\\d\u20e3")
_FLAG_LETTERS = {ord("🇦") + place: ord("a") + place for place in range(26)}

Board = list[str]  # its rows of marks


@dataclass(frozen=True)
class Pasted:
    """`guesses` has None for each row whose word was not given."""

    marks: list[str]
    guesses: list[str | None]
    game: str
    lang: str
    hard: bool
    variant: Variant | None

    @property
    def length(self) -> int:
        return len(self.marks[0].partition("/")[0])

    @property
    def boards(self) -> int:
        return self.marks[0].count("/") + 1

    def rule_for(self, asked: Rule) -> Rule:
        return "hard" if self.hard and asked == "any" else asked

    def with_secret(self, secret: str | None) -> list[str | None]:
        """The guesses, given that a winning one is the secret."""
        won = self.boards == 1 and is_win(self.marks[-1])
        return [*self.guesses[:-1], self.guesses[-1] or (secret if won else None)]


def read_pasted(
    text: str,
    colours: Colours = "standard",
    *,
    typed: Sequence[str] = (),
    game: str = WORDLE.name,
    lang: str = "en",
    boards: int = 1,
) -> Pasted:
    """`typed` are guesses given apart from the text. `game` and `lang` settle what it leaves open.

    Any number of `boards` but one must be that of the text.
    """
    if len(text) > LONGEST_PASTE:
        raise BadInput("bad-paste:too-long", most=LONGEST_PASTE)
    lines = [with_squares(line.replace("\ufe0f", "")).strip() for line in text.splitlines()]
    lines = [_CHAT_STAMP.sub("", line) for line in lines]
    tiles = _TILES if any(map(_TILES.search, lines)) else _PLAIN_TILES
    grid = _grid_lines(lines, tiles)
    if not grid:
        has_scores = len(_KEYCAP.findall("".join(lines))) > 1
        raise BadInput("bad-paste:only-scores" if has_scores else "bad-paste:no-grid")
    parts = {number: tiles.split(lines[number]) for number in grid}
    # Another game's squares say nothing about this one.
    text = "\n".join(line for n, line in enumerate(lines) if n in parts or not _TILES.match(line))
    title = normalize(" ".join([*lines[: grid[0]], parts[grid[0]][0]]))
    tallies = list(_TALLY.finditer(title))
    has = {name for name, squares in SQUARES.items() if any(each in text for each in squares)}
    if "green" not in has and (re.search("5 ?букв", title) or has == {"yellow", "white", "grey"}):
        colours = "5bukv"
    runs = {n: [read_marks(run, colours) for run in each[1::2]] for n, each in parts.items()}
    marks = _joined(_boards(runs, abreast=bool(_ABREAST.search(title))), boards)
    # Some games make blue the right place, which shows in the row that won.
    if set(marks[-1]) == {YELLOW} and any(each["score"] == str(len(marks)) for each in tallies):
        marks = [row.translate(str.maketrans(GREEN + YELLOW, YELLOW + GREEN)) for row in marks]

    length = len(marks[0].partition("/")[0])
    rules = _game(game, title, "\n".join([*typed, text]), typed, length)
    if typed:
        guesses = _padded([rules.clean(guess) for guess in typed], marks)
    else:
        around = [line for number, line in enumerate(lines) if number not in parts]
        beside = _beside(list(parts.values()))
        if len(beside) != len(marks) or "/" in marks[0]:
            around, beside = [*around, *beside], []
        guesses = guesses_among(marks, beside, around, rules)
    if rules.has_language:
        lang = _language(lang, [*filter(None, guesses)], normalize(text))
    hard = any(tally["star"] for tally in tallies)
    return Pasted(marks, guesses, rules.name, lang, hard, "fib" if _FIBBLE.search(title) else None)


def is_heading(line: str) -> bool:
    """Whether a shared result may begin with this line."""
    return bool(_TALLY.search(line) or _ABREAST.search(normalize(line)))


def _grid_lines(lines: list[str], tiles: re.Pattern[str]) -> list[int]:
    """The numbers of the lines with rows. Chatter may hold squares too, or another game's grid."""
    grid: list[int] = []
    width, is_scored, new_score = 0, False, False
    for number, line in enumerate(lines):
        found = tiles.search(line)
        # A header may be decorated with a square or two, but a flattened grid follows its header.
        if not found or (not grid and _TALLY.search(line, found.end()) and len(found[0]) < 4):
            new_score = new_score or bool(_TALLY.search(line))
            continue
        new_score = new_score or bool(_TALLY.search(line[: found.start()]))
        size = len(found[0].replace(" ", ""))
        if grid and size != width and number > grid[-1] + 1:
            if is_scored or not new_score:  # of two games' grids, ours is the first with a score
                continue
            grid = []
        if not grid:
            width, is_scored = size, new_score
        elif new_score:
            raise BadInput("bad-paste:several")
        grid.append(number)
        new_score = False
    return grid


def _boards(runs: dict[int, list[str]], abreast: bool) -> list[Board]:
    """Boards stand abreast, or one below another with a gap between, or both."""
    rows = list(runs.values())
    for number, marks in enumerate((marks for row in rows for marks in row), 1):
        if len(marks) != len(rows[0][0]):
            raise BadInput("bad-paste:uneven", row=number, found=len(marks), length=len(rows[0][0]))
        if number > 8 * _MOST_ROWS:
            raise BadInput("bad-paste:too-long", most=LONGEST_PASTE)
    if len(rows) == 1 or len(set(map(len, rows))) > 1:  # some line ends were lost
        flat = [marks for row in rows for marks in row]
        size = 2 if abreast and len(flat) % 2 == 0 else 1
        runs = {start // size: flat[start : start + size] for start in range(0, len(flat), size)}
    # A mail program may put a gap after every row.
    is_spaced = not any(number + 1 in runs for number in runs)
    boards: list[Board] = []
    band: list[Board] = []
    for number, row in runs.items():
        solved = all(any(map(is_win, board)) for board in band)
        is_padding = not "".join(row).strip("B")
        has_gap = number - 1 not in runs and not is_spaced
        if not band or has_gap or (solved and (abreast or is_spaced) and not is_padding):
            band = [[] for _ in row]
            boards += band
        for board, marks in zip(band, row, strict=True):
            # Rows of black squares pad a solved board.
            if not any(map(is_win, board)) or marks.strip("B"):
                board.append(marks)
    return boards


def _joined(boards: list[Board], expected: int) -> list[str]:
    if expected not in (1, len(boards)):
        raise BadInput("bad-paste:boards", boards=expected, found=len(boards))
    if len(boards) not in BOARDS:
        raise BadInput("bad-paste:several")
    return ["/".join(row) for row in zip_longest(*boards, fillvalue=GREEN * len(boards[0][0]))]


def _beside(lines: list[list[str]]) -> list[str]:
    """The text next to each run of tiles. What comes before the first is its own, or a title."""
    texts = []
    for before, *rest in lines:
        first, *others = rest[1::2]
        texts += [first if _TALLY.search(before) else f"{before} {first}", *others]
    return texts


def _padded(typed: list[str], marks: list[str]) -> list[str | None]:
    """People often keep the winning word to themselves."""
    if len(typed) == len(marks) - 1 and is_win(marks[-1]):
        return [*typed, None]
    if len(typed) != len(marks):
        raise BadInput("bad-paste:guesses", rows=len(marks), found=len(typed))
    return [*typed]


def _game(asked: str, title: str, text: str, typed: Sequence[str], length: int) -> TileRules:
    """The game with the best evidence: its guesses, its own square, or its name."""

    def evidence(rules: TileRules) -> tuple[bool, ...]:
        # Chatter has words of any length, but no true equations.
        guesses = mentions_in(" ".join(typed) if rules.has_language else text, rules, length)
        return (
            bool(guesses),
            rules.elsewhere in text and rules.elsewhere != WORDLE.elsewhere,
            rules.name in title,
            rules.name in text.lower(),
            any(length in rules.lengths(lang) for lang in LANGUAGES),
            rules.elsewhere in text and length == rules.usual_length,
            rules.name == asked,
        )

    return max((rules for rules in GAMES.values() if isinstance(rules, TileRules)), key=evidence)


def _language(asked: str, guesses: list[str], text: str) -> str:
    """One that spells the guesses: that which the text names, or else which knows most of them."""
    flags = [flag.translate(_FLAG_LETTERS) for flag in re.findall("[🇦-🇿]{2}", text)]
    # The game's name is what precedes the score, but for a chat's date and sender.
    headings = (
        line[: tally.start()] for line in text.splitlines() if (tally := _TALLY.search(line))
    )
    heading = {char for char in next(headings, "").rpartition(":")[2] if not char.isascii()}
    codes = re.findall(r"(?:\(|wordwit |wordle[- ])([a-z]{2})\b", text) + flags
    spelling = [each for each in LANGUAGES.values() if set("".join(guesses)) <= set(each.alphabet)]

    def evidence(language: Language) -> tuple[int, ...]:
        named = language.code in codes or any(name in text for name in language.game_names)
        sized = [word for word in guesses if len(spelling) > 1 and len(word) in language.lengths]
        known = sum(word in bundled_guesses(language.code, len(word)) for word in sized)
        return named, known, not heading.isdisjoint(language.alphabet), language.code == asked

    return max(spelling, key=evidence).code if spelling else asked
