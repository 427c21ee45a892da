"""What makes a set of games a strategy: each is legal, each secret has one, and none peeks."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from wordwit.advice.trees.parsing import WrittenGame
from wordwit.errors import BadInput, BadTree, Notice
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import meaning_fault, rule_objections, shape_faults
from wordwit.games.tiles.scoring import Row, agreeing, is_win, score
from wordwit.words.alphabets import shout

Rows = tuple[Row, ...]


class Verified(NamedTuple):
    """The figures of a sound strategy. `histogram` maps guesses to games."""

    games: int
    total: int
    mean: float
    worst: int
    histogram: dict[int, int]


def verify(
    games: Iterable[WrittenGame], dictionary: Dictionary, mode: Mode, rows: Sequence[Row] = ()
) -> Verified:
    """Raises BadTree at the first fault. `rows` came before the tree, and are not counted."""
    replay = _Replay(dictionary, mode, tuple(rows))
    played = [replay.check(game) for game in games]
    if not played:
        raise BadTree("bad-tree:empty")
    if missing := sorted(replay.secrets - replay.lines.keys()):
        shared = _shared_rows(played)
        if len(played) > 1 and not agreeing(missing, shared, mode.scoring):
            raise BadTree(
                "bad-tree:position", secret=shout(missing[0]), rows=" ".join(map(str, shared))
            )
        raise BadTree("bad-tree:missing", count=len(missing), secret=shout(missing[0]))
    lengths = [len(game) - len(rows) for game in played]
    total, histogram = sum(lengths), dict(sorted(Counter(lengths).items()))
    return Verified(len(lengths), total, total / len(lengths), max(lengths), histogram)


def _shared_rows(games: Sequence[Rows]) -> list[Row]:
    """The rows that all these games begin with."""
    turns = zip(*games, strict=False)
    return [rows[0] for rows in takewhile(lambda rows: len(set(rows)) == 1, turns)]


class _Replay:
    """Plays the games one by one, and remembers what each did."""

    def __init__(self, dictionary: Dictionary, mode: Mode, start: Rows) -> None:
        self.dictionary, self.mode, self.start = dictionary, mode, start
        # As in `prove`: where no answer fits the rows, any guess that does may be the secret.
        self.secrets = set(
            agreeing(dictionary.answers, start, mode.scoring)
            or agreeing(dictionary.guesses, start, mode.scoring)
        )
        if not self.secrets or (start and start[-1].won):
            raise BadInput("bad-row:no-tree")
        self.lines: dict[str, int | None] = {}  # of each secret
        self.moves: dict[Rows, tuple[str, int | None]] = {}  # the guess after these rows; its line

    def check(self, game: WrittenGame) -> Rows:
        guesses, marks = self._from_the_start(game)
        secret = guesses[-1]
        if marks and not is_win(marks[-1]):
            raise game.fault("unfinished", word=shout(secret))
        if secret not in self.secrets:
            raise game.fault("not-a-secret", word=shout(secret))
        rows = tuple(Row(guess, score(guess, secret, self.mode.scoring)) for guess in guesses)
        for row, shown in zip(rows, marks, strict=False):
            if shown != row.marks:
                names = {"word": shout(row.guess), "secret": shout(secret)}
                raise game.fault("colours", marks=row.marks, shown=shown, **names)
        # A nested tree whose colours are right can neither repeat a secret nor peek.
        if secret in self.lines:
            raise game.fault("repeated", secret=shout(secret), other=self.lines[secret])
        self.lines[secret] = game.line
        for turn in range(len(self.start), len(rows)):
            self._check_move(rows[:turn], rows[turn].guess, game)
        return rows

    def _from_the_start(self, game: WrittenGame) -> tuple[list[str], list[str]]:
        """The whole game's guesses, and any marks. A tree may spell out the given rows, or not."""
        guesses, marks = [self.dictionary.clean(text) for text in game.guesses], game.marks
        given = [row.guess for row in self.start]
        if guesses[: len(given)] == given and len(guesses) > len(given):
            guesses = guesses[len(given) :]
        elif marks and game.line:  # Selby's format numbers its guesses from the first
            raise game.fault("other-rows")
        elif marks:
            marks = [row.marks for row in self.start] + marks
        for guess in guesses:
            if fault := self._no_guess(guess):
                raise game.fault("not-a-guess", text=guess, fault=fault)
        return given + guesses, marks

    def _no_guess(self, guess: str) -> Notice | None:
        if guess in self.dictionary:
            return None
        if self.dictionary.rules.listed_only:
            return Notice("bad-tree:lists")
        misshapen = next(shape_faults(guess, self.dictionary), None)
        return misshapen or meaning_fault(guess, self.dictionary)

    def _check_move(self, rows: Rows, guess: str, game: WrittenGame) -> None:
        word, turn, rule = shout(guess), len(rows) + 1, self.mode.rule
        if rows and rows[-1].won:
            raise game.fault("after-win", secret=shout(rows[-1].guess))
        if rows in self.moves:
            usual, other = self.moves[rows]
            if guess != usual:
                raise game.fault("peek", turn=turn, word=word, other=other, usual=shout(usual))
            return  # it was found legal there
        self.moves[rows] = guess, game.line
        if 0 < self.mode.limit < turn:
            raise game.fault("tries", word=word, turn=turn, tries=self.mode.limit)
        faults = rule_objections(guess, rows, rule, self.mode.scoring)
        if rule == "answers" and guess not in self.secrets:
            faults.append(Notice("not-in-dictionary:answers", word=word))
        if faults:
            raise game.fault("rule", word=word, rule=rule, fault=faults[0])
