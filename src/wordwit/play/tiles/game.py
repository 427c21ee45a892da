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
from wordwit.play.game import Move, State, fair_choice, new_seed
from wordwit.words.alphabets import shout


@dataclass(frozen=True)
class View:
    """What a front end may show. `secrets` is empty until the game is over."""

    dictionary: Dictionary
    mode: Mode
    rows: tuple[Row, ...]
    state: State
    secrets: tuple[str, ...]
    # Once the game is over: each turn whose colours were false, from 1, with the true ones.
    truths: dict[int, Row]

    @property
    def boards(self) -> list[list[Row]]:
        return on_boards(self.rows, self.mode.boards)

    @property
    def tries_left(self) -> int | None:
        return self.mode.limit - len(self.rows) if self.mode.limit else None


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
        # The rows for the hosts and the solver. Only those of format 1 may differ from the shown.
        self.evidence = list(rows)
        self.gave_up = gave_up
        self._hosts = hosts_for(mode, dictionary.answers, secrets, seed, dictionary.retired)
        self._warned_of: str | None = None

    @property
    def state(self) -> State:
        if all(solved_boards(self.rows, self.mode.boards)):
            return "won"
        return "lost" if self.gave_up or 0 < self.mode.limit <= len(self.rows) else "playing"

    @property
    def moves(self) -> Sequence[Row]:
        return self.rows

    def view(self) -> View:
        state = self.state
        secrets = () if state == "playing" else self._revealed()
        truths = self._truths() if secrets and self.mode.lies else {}
        return View(self.dictionary, self.mode, tuple(self.rows), state, secrets, truths)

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
        self.evidence.append(Row(guess, marks))
        return Move(guess, marks)

    play_word = play  # here every guess is one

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

    def _truths(self) -> dict[int, Row]:
        secret, scoring, rows = self.secrets[0], self.mode.scoring, self.evidence
        guesses = {turn: rows[turn - 1].guess for turn in false_turns(rows, secret, scoring)}
        return {turn: Row(guess, score(guess, secret, scoring)) for turn, guess in guesses.items()}

    def _revealed(self) -> tuple[str, ...]:
        if self.secrets:
            return self.secrets
        if self.state == "won":
            return (self.rows[-1].guess,)
        left = self._hosts[0].secrets(self.evidence)
        return (fair_choice(Random(self.seed), left, self.dictionary.retired),)


def new_game(puzzle: Puzzle, secrets: Sequence[str] = (), seed: int | None = None) -> Game:
    """A game with the typed secrets, or else with ones that the seed picks."""
    dictionary, mode = puzzle.dictionary, puzzle.mode
    seed = new_seed() if seed is None else seed
    if not secrets:
        return Game(dictionary, mode, _secrets_of(seed, puzzle), seed)
    if not mode.secrets:
        raise clash(Setting("variant", mode.variant), Setting("secret"))
    secrets = [checked(each, dictionary, listed=not mode.any_word) for each in secrets]
    if not len(secrets) == len(set(secrets)) == mode.boards:
        raise BadInput("bad-secret", boards=mode.boards)
    return Game(dictionary, mode, secrets, seed)


def _secrets_of(seed: int, puzzle: Puzzle) -> list[str]:
    dice, words = Random(seed), puzzle.dictionary
    secrets = dice.sample(words.answers, puzzle.mode.secrets)
    for board, word in enumerate(secrets):
        if word in words.retired:
            secrets[board] = fair_choice(dice, words.answers, words.retired.union(secrets))
    return secrets
