"""A tile game in progress: its mode, its secrets and its rows. All else is derived."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput, Notice, Setting, clash
from wordwit.games.mode import Mode
from wordwit.games.tiles.clues import Clues
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked, meaning_fault, rule_objections, shape_faults
from wordwit.games.tiles.hosts import Host, false_turns, hosts_for
from wordwit.games.tiles.rows import on_boards, solved_boards
from wordwit.games.tiles.scoring import GREEN, Row, score
from wordwit.play.game import Move, State, new_seed
from wordwit.play.tiles.old_letters import recoloured
from wordwit.words.alphabets import shout
from wordwit.words.bundled import bundled_retired


@dataclass(frozen=True)
class View:
    """What a front end may show. `secrets` is empty until the game is over."""

    dictionary: Dictionary
    mode: Mode
    rows: tuple[Row, ...]
    state: State
    secrets: tuple[str, ...]

    @property
    def boards(self) -> list[list[Row]]:
        return on_boards(self.rows, self.mode.boards)

    @property
    def tries_left(self) -> int | None:
        return self.mode.limit - len(self.rows) if self.mode.limit else None

    @property
    def truths(self) -> dict[int, Row]:
        """Once the game is over: each turn whose colours were false, from 1, with the true ones."""
        if not (self.secrets and self.mode.lies):
            return {}
        secret, scoring = self.secrets[0], self.mode.scoring
        rows = recoloured(self.rows, self.dictionary, self.mode, self.secrets)
        guesses = {turn: rows[turn - 1].guess for turn in false_turns(rows, secret, scoring)}
        return {turn: Row(guess, score(guess, secret, scoring)) for turn, guess in guesses.items()}


class Game:
    """With several boards, the marks of a row are those of each board, joined by `/`."""

    def __init__(
        self,
        dictionary: Dictionary,
        mode: Mode,
        secrets: Sequence[str],
        seed: int,
        rows: Sequence[Row] = (),
        gave_up: bool = False,
    ) -> None:
        self.dictionary = dictionary
        self.mode = mode
        self.secrets = tuple(secrets)
        self.seed = seed
        self.rows = list(rows)
        self.gave_up = gave_up
        self._hosts = hosts_for(mode, dictionary.answers, secrets, seed)
        self._warned_of: str | None = None

    @property
    def state(self) -> State:
        if all(solved_boards(self.rows, self.mode.boards)):
            return "won"
        return "lost" if self.gave_up or 0 < self.mode.limit <= len(self.rows) else "playing"

    @property
    def moves(self) -> Sequence[Row]:
        return self.rows

    @property
    def evidence(self) -> list[Row]:
        """The rows, for the hosts and the solver."""
        return recoloured(self.rows, self.dictionary, self.mode, self.secrets)

    def view(self) -> View:
        secrets = () if self.state == "playing" else self._revealed()
        return View(self.dictionary, self.mode, tuple(self.rows), self.state, secrets)

    def clean(self, text: str) -> str:
        return self.dictionary.clean(text)

    def play(self, text: str, insist: bool = False) -> Move:
        guess = self.clean(text)
        insist, self._warned_of = insist or guess == self._warned_of, None
        if faults := tuple(shape_faults(guess, self.dictionary)):
            return Move(guess, None, faults)
        objections = tuple(self._objections(guess))
        if objections and not (self.mode.warns and insist):
            self._warned_of = guess
            return Move(guess, None, objections, may_insist=self.mode.warns)
        marks = "/".join(self._reply(host, guess) for host in self._hosts)
        self.rows.append(Row(guess, marks))
        return Move(guess, marks)

    def give_up(self) -> None:
        self.gave_up = self.gave_up or self.state == "playing"

    def _objections(self, guess: str) -> list[Notice]:
        mode, exempt = self.mode, guess in self.secrets  # a secret need not be on the list
        if not (exempt or mode.any_word) and (fault := meaning_fault(guess, self.dictionary)):
            faults = [fault]
        elif not exempt and mode.rule == "answers" and guess not in self.dictionary.answers:
            faults = [Notice("not-in-dictionary:answers", word=shout(guess))]
        else:
            faults = []
        if mode.warns:
            return faults + Clues(self.rows, mode.scoring).easy_objections(guess)
        return faults + rule_objections(guess, self.rows, mode.rule, mode.scoring)

    def _reply(self, host: Host, guess: str) -> str:
        rules, rows = self.dictionary.rules, self.evidence
        rearranging = rules.rearranges and self.mode.commutative
        if rearranging and all(rules.wins(guess, each) for each in host.secrets(rows)):
            return GREEN * len(guess)
        return host.reply(guess, rows)

    def _revealed(self) -> tuple[str, ...]:
        if self.secrets:
            return self.secrets
        if self.state == "won":
            return (self.rows[-1].guess,)
        return (Random(self.seed).choice(self._hosts[0].secrets(self.evidence)),)


def new_game(puzzle: Puzzle, secrets: Sequence[str] = (), seed: int | None = None) -> Game:
    """A game with the typed secrets, or else with ones that the seed picks."""
    dictionary, mode = puzzle.dictionary, puzzle.mode
    seed = _fair_seed(puzzle) if seed is None else seed
    if not secrets:
        return Game(dictionary, mode, _secrets_of(seed, puzzle), seed)
    if not mode.secrets:
        raise clash(Setting("variant", mode.variant), Setting("secret"))
    secrets = [checked(each, dictionary, listed=not mode.any_word) for each in secrets]
    if not len(secrets) == len(set(secrets)) == mode.boards:
        raise BadInput("bad-secret", boards=mode.boards)
    return Game(dictionary, mode, secrets, seed)


def _secrets_of(seed: int, puzzle: Puzzle) -> list[str]:
    return Random(seed).sample(puzzle.dictionary.answers, puzzle.mode.secrets)


def _fair_seed(puzzle: Puzzle) -> int:
    """The secrets of a seed never change, so free play passes over the seeds of unfair ones."""
    retired = bundled_retired(puzzle.dictionary.lang) if puzzle.dictionary.bundled else frozenset()
    return next(
        seed for seed in iter(new_seed, None) if retired.isdisjoint(_secrets_of(seed, puzzle))
    )
