"""A tile game in progress: its settings, its secrets and its rows. All else is derived."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Literal

from wordwit.errors import BadInput, Notice
from wordwit.games.clues import Clues
from wordwit.games.equations import is_rearrangement
from wordwit.games.guesses import checked, clean, meaning_fault, rule_objections, shape_faults
from wordwit.games.hosts import Dodger, Fibber, Honest, Host, Liar, false_turns
from wordwit.games.marks import on_boards, solved_boards
from wordwit.games.tiles import GREEN, Row
from wordwit.session.settings import Settings
from wordwit.words.dictionary import Dictionary

State = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Move:
    """What came of one line. `marks` is None if it was not played, and `warnings` say why."""

    guess: str
    marks: str | None
    warnings: tuple[Notice, ...] = ()
    # The easy level only warns: the same guess again will be played.
    may_insist: bool = False

    @property
    def accepted(self) -> bool:
        return self.marks is not None

    @property
    def codes(self) -> list[str]:
        """The public code of each kind of warning, once."""
        return list(dict.fromkeys(warning.code for warning in self.warnings))


@dataclass(frozen=True)
class View:
    """What a front end may show. `secrets` and `false_turns` are empty until the game is over."""

    dictionary: Dictionary
    settings: Settings
    rows: tuple[Row, ...]
    state: State
    secrets: tuple[str, ...]
    false_turns: tuple[int, ...]

    @property
    def boards(self) -> list[list[Row]]:
        return on_boards(self.rows, self.settings.boards)

    @property
    def tries_left(self) -> int | None:
        return self.settings.limit - len(self.rows) if self.settings.limit else None


class Game:
    """With several boards, the marks of a row are those of each board, joined by `/`."""

    def __init__(
        self,
        dictionary: Dictionary,
        settings: Settings,
        secrets: Sequence[str],
        seed: int,
        rows: Sequence[Row] = (),
        gave_up: bool = False,
    ) -> None:
        self.dictionary = dictionary
        self.settings = settings
        self.secrets = tuple(secrets)
        self.seed = seed
        self.rows = list(rows)
        self.gave_up = gave_up
        self._hosts = hosts_for(dictionary, settings, secrets, seed)
        self._warned_of: str | None = None

    @property
    def state(self) -> State:
        if all(solved_boards(self.rows, self.settings.boards)):
            return "won"
        return "lost" if self.gave_up or 0 < self.settings.limit <= len(self.rows) else "playing"

    def view(self) -> View:
        secrets = () if self.state == "playing" else self._revealed()
        lies = secrets and self.settings.lies
        turns = false_turns(self.rows, secrets[0], self.settings.scoring) if lies else []
        return View(
            self.dictionary, self.settings, tuple(self.rows), self.state, secrets, tuple(turns)
        )

    def play(self, text: str) -> Move:
        if self.state != "playing":
            raise BadInput("game-over")
        guess = clean(text, self.dictionary.game)
        insisted, self._warned_of = guess == self._warned_of, None
        if faults := tuple(shape_faults(guess, self.dictionary)):
            return Move(guess, None, faults)
        warnings = tuple(self._objections(guess))
        if warnings and not insisted:
            easy = self.settings.level == "easy"
            self._warned_of = guess if easy else None
            return Move(guess, None, warnings, may_insist=easy)
        marks = "/".join(self._reply(host, guess) for host in self._hosts)
        self.rows.append(Row(guess, marks))
        return Move(guess, marks)

    def give_up(self) -> None:
        self.gave_up = self.gave_up or self.state == "playing"

    def _objections(self, guess: str) -> list[Notice]:
        settings = self.settings
        # A resumed game's secret may since have left the list.
        exempt = settings.any_word or guess in self.secrets
        fault = None if exempt else meaning_fault(guess, self.dictionary)
        if settings.level == "easy":
            ignored = Clues(self.rows, settings.scoring).easy_objections(guess)
        else:
            ignored = rule_objections(guess, self.rows, settings.rule, settings.scoring)
        return [fault, *ignored] if fault else ignored

    def _reply(self, host: Host, guess: str) -> str:
        rearranging = self.dictionary.game == "nerdle" and self.settings.commutative
        if rearranging and all(is_rearrangement(guess, each) for each in host.secrets(self.rows)):
            return GREEN * len(guess)
        return host.reply(guess, self.rows)

    def _revealed(self) -> tuple[str, ...]:
        if self.secrets:
            return self.secrets
        if self.state == "won":
            return (self.rows[-1].guess,)
        return (Random(self.seed).choice(self._hosts[0].secrets(self.rows)),)


def new_game(
    dictionary: Dictionary,
    settings: Settings,
    secrets: Sequence[str] = (),
    seed: int | None = None,
) -> Game:
    """A game with the typed secrets, or else with ones that the seed picks."""
    seed = SystemRandom().getrandbits(48) if seed is None else seed
    if settings.variant == "absurd":
        if secrets:
            raise BadInput("bad-combination", first="--variant absurd", second="--secret")
    elif secrets:
        secrets = [checked(each, dictionary, listed=not settings.any_word) for each in secrets]
        if not len(secrets) == len(set(secrets)) == settings.boards:
            raise BadInput("bad-secret", boards=settings.boards)
    elif len(dictionary.answers) < settings.boards:
        raise BadInput("too-few-answers", boards=settings.boards)
    else:
        secrets = Random(seed).sample(dictionary.answers, settings.boards)
    return Game(dictionary, settings, secrets, seed)


def hosts_for(
    dictionary: Dictionary, settings: Settings, secrets: Sequence[str], seed: int
) -> list[Host]:
    scoring = settings.scoring
    if settings.variant == "absurd":
        return [Dodger(dictionary.answers, scoring)]
    if settings.variant == "fib":
        return [Fibber(secrets[0], scoring, seed)]
    if settings.level == "expert":
        return [Liar(secrets[0], scoring, dictionary.answers, seed)]
    return [Honest(secret, scoring) for secret in secrets]
