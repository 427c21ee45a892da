"""A game of Hangman in progress: its theme, its secret and its letters. All else is derived."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordwit.errors import BadInput, Notice, Setting, clash
from wordwit.games.hangman.rules import (
    BLANK,
    TRIES,
    HangmanBoard,
    board_of,
    evil_group,
    letter_fault,
    mask,
)
from wordwit.play.game import Move, State, fair_choice, new_seed
from wordwit.words.alphabets import fold, normalize, spell
from wordwit.words.themes import Theme, alphabet_of, count_letters


@dataclass(frozen=True)
class View:
    """What a front end may show. `secret` is None until the game is over."""

    theme: Theme
    evil: bool
    alphabet: str
    # As spelled, with an underscore for each hidden letter.
    pattern: str
    letters: str
    misses: str
    state: State
    secret: str | None

    @property
    def masked(self) -> str:
        return " ".join(self.pattern)

    @property
    def length(self) -> int:
        """In letters: spaces and hyphens do not count."""
        return self.pattern.count(BLANK) + count_letters(self.pattern)

    @property
    def tries_left(self) -> int:
        return TRIES - len(self.misses)


class Game:
    """The evil host's `secret` is just one word that agrees with all its replies so far.

    It swaps the word at every letter, so the secret and the letters are the whole state of
    either kind of game. `pool` is what it may swap to: by default, the whole theme. In `free` play,
    which no seed was given for, it leaves out unfair words and those of earlier games.
    """

    def __init__(
        self,
        theme: Theme,
        secret: str,
        seed: int = 0,
        letters: str = "",
        evil: bool = False,
        gave_up: bool = False,
        pool: Sequence[str] | None = None,
        free: bool = False,
    ) -> None:
        self.theme = theme
        self.secret = secret
        self.seed = seed
        self.letters = letters
        self.evil = evil
        self.gave_up = gave_up
        self.free = free
        self._pool = theme.words if pool is None else pool
        # A practice secret need not be spelled in the theme's alphabet.
        spelled = BLANK not in mask(secret, theme.alphabet, theme.alphabet)
        self.alphabet = theme.alphabet if spelled else alphabet_of(secret, theme.lang)

    @property
    def clue(self) -> str | None:
        """The theme's own hint. The evil host has no word to describe."""
        return None if self.evil else self.theme.hints.get(self.secret)

    @property
    def board(self) -> HangmanBoard:
        return board_of(self.secret, self.letters, self.alphabet)

    @property
    def state(self) -> State:
        board = self.board
        if board.solved:
            return "won"
        return "lost" if self.gave_up or len(board.misses) >= TRIES else "playing"

    @property
    def moves(self) -> Sequence[tuple[str, str]]:
        misses = self.board.misses
        return [(letter, "miss" if letter in misses else "hit") for letter in self.letters]

    def view(self) -> View:
        pattern, state = mask(self.secret, self.letters, self.alphabet), self.state
        secret = None if state == "playing" else self.secret
        misses = self.board.misses
        return View(
            self.theme, self.evil, self.alphabet, pattern, self.letters, misses, state, secret
        )

    def clean(self, text: str) -> str:
        return fold(normalize(text, self.alphabet), self.alphabet)

    def play(self, text: str, insist: bool = False) -> Move:
        letter = self.clean(text)
        if fault := letter_fault(letter, self.alphabet):
            return Move(letter, None, (fault,))
        reply = None if letter in self.letters else self._reply(letter)
        # Whoever typed ё is told about ё.
        typed = spell(text, self.alphabet)
        shown = typed if len(typed) == 1 else letter
        return Move(letter, reply, (Notice(f"letter:{reply or 'repeat'}", letter=shown),))

    def give_up(self) -> None:
        self.gave_up = self.gave_up or self.state == "playing"

    def _reply(self, letter: str) -> str:
        if self.evil:
            possible = sorted({self.secret, *self.board.fitting(self._pool, self.alphabet)})
            group, retired = evil_group(possible, letter, self.alphabet), self.theme.retired
            if retired.issuperset(group):
                fair = [word for word in possible if word not in retired]
                group = evil_group(fair or possible, letter, self.alphabet)
            self.secret = fair_choice(Random(self.seed), group, retired)
        self.letters += letter
        return "hit" if letter in fold(self.secret, self.alphabet) else "miss"


def new_game(
    theme: Theme,
    *,
    evil: bool = False,
    secret: str | None = None,
    seed: int | None = None,
    played: Sequence[str] = (),
) -> Game:
    """A game with the typed secret, or else with a word that the seed picks.

    `played` holds the secrets of earlier games in order: none returns until the theme is used up.
    """
    free, seed = seed is None, new_seed() if seed is None else seed
    if secret is not None:
        if evil:
            raise clash(Setting("evil", True), Setting("secret"))
        return Game(theme, spelled_secret(secret, theme.alphabet), seed)
    pool = unplayed(theme.fair_words if free else theme.words, played)
    secret = fair_choice(Random(seed), pool, theme.retired)
    return Game(theme, secret, seed, evil=evil, pool=pool, free=free)


def spelled_secret(text: str, alphabet: str = "") -> str:
    """A typed secret, spelled as a theme's entries are."""
    from wordwit.words.reading.entries import LONGEST_PHRASE, PHRASES

    secret = PHRASES.clean(spell(text, alphabet))
    if secret is None:
        raise BadInput("bad-secret:not-a-word", text=text)
    if len(secret) > LONGEST_PHRASE:
        raise BadInput("bad-secret:too-long", most=LONGEST_PHRASE)
    return secret


def unplayed(words: Sequence[str], played: Sequence[str]) -> list[str]:
    """The words that are left in this round of the theme. No word comes twice running."""
    left = set(words)
    for word in played:
        left.discard(word)
        left = left or set(words)
    left = left - set(played[-1:]) or left
    return [word for word in words if word in left]
