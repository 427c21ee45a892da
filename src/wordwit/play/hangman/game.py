"""A game of Hangman in progress: its theme, its secret and its guesses. All else is derived."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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
    spelling,
    word_fault,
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
    moves: tuple[tuple[str, str], ...]  # each letter or whole word, with "hit" or "miss"
    state: State
    secret: str | None
    tries: int

    @property
    def letters(self) -> str:
        return "".join(guess for guess, _ in self.moves if len(guess) == 1)

    @property
    def misses(self) -> list[str]:
        """The wrong letters and words."""
        return [guess for guess, reply in self.moves if reply == "miss"]

    @property
    def masked(self) -> str:
        return " ".join(self.pattern)

    @property
    def length(self) -> int:
        """In letters: spaces and hyphens do not count."""
        return self.pattern.count(BLANK) + count_letters(self.pattern)

    @property
    def tries_left(self) -> int:
        return self.tries - len(self.misses)

    @property
    def drawn(self) -> int:
        """How many parts the man has. Whatever the tries, the last comes with the last miss."""
        return len(self.misses) * TRIES // self.tries


class Game:
    """The evil host's `secret` is just one word that agrees with all its replies so far.

    It swaps the word at every guess, so the secret and the guesses are the whole state of
    either kind of game. `pool` is what it may swap to: by default, the whole theme. In `free` play,
    which no seed was given for, it leaves out unfair words and those of earlier games.
    """

    def __init__(
        self,
        theme: Theme,
        secret: str,
        seed: int = 0,
        guesses: Sequence[str] = (),
        evil: bool = False,
        gave_up: bool = False,
        pool: Sequence[str] | None = None,
        free: bool = False,
        tries: int = TRIES,
    ) -> None:
        self.theme = theme
        self.secret = secret
        self.seed = seed
        self.guesses = list(guesses)  # letters, and whole words
        self.evil = evil
        self.gave_up = gave_up
        self.free = free
        self.tries = tries  # only a lesson has another number
        self._pool = theme.words if pool is None else pool
        # A practice secret need not be spelled in the theme's alphabet.
        spelled = BLANK not in mask(secret, theme.alphabet, theme.alphabet)
        self.alphabet = theme.alphabet if spelled else alphabet_of(secret, theme.lang)

    @property
    def clue(self) -> str | None:
        """The theme's own hint. The evil host has no word to describe."""
        return None if self.evil else self.theme.hints.get(self.secret)

    @property
    def letters(self) -> str:
        return "".join(guess for guess in self.guesses if len(guess) == 1)

    @property
    def board(self) -> HangmanBoard:
        words = {spelling(guess) for guess in self.guesses if len(guess) > 1}
        board = board_of(self.secret, self.letters, self.alphabet)
        if spelling(self.secret, self.alphabet) in words:
            board = replace(board, pattern=fold(self.secret, self.alphabet))
        return replace(board, wrong_words=frozenset(words - {spelling(board.pattern)}))

    @property
    def state(self) -> State:
        board = self.board
        if board.solved:
            return "won"
        misses = len(board.misses) + len(board.wrong_words)
        return "lost" if self.gave_up or misses >= self.tries else "playing"

    @property
    def moves(self) -> Sequence[tuple[str, str]]:
        return [(guess, self._reply(guess)) for guess in self.guesses]

    def view(self) -> View:
        pattern, state = mask(self.secret, self.board.tried, self.alphabet), self.state
        secret = None if state == "playing" else self.secret
        return View(
            self.theme,
            self.evil,
            self.alphabet,
            pattern,
            tuple(self.moves),
            state,
            secret,
            self.tries,
        )

    def clean(self, text: str) -> str:
        return " ".join(fold(normalize(text, self.alphabet), self.alphabet).split())

    def play(self, text: str, insist: bool = False) -> Move:
        letter = self.clean(text)
        if fault := letter_fault(letter, self.alphabet):
            return Move(letter, None, (fault,))
        reply = None if letter in self.guesses else self._take(letter)
        # Whoever typed ё is told about ё.
        typed = spell(text, self.alphabet)
        shown = typed if len(typed) == 1 else letter
        return Move(letter, reply, (Notice(f"letter:{reply or 'repeat'}", letter=shown),))

    def play_word(self, text: str, insist: bool = False) -> Move:
        """It is asked for outright, so that a slip of several letters still costs nothing."""
        word = self.clean(text)
        if fault := word_fault(word, self.alphabet):
            return Move(word, None, (fault,))
        reply = None if spelling(word) in self.board.wrong_words else self._take(word)
        return Move(word, reply, (Notice(f"word:{reply or 'repeat'}", word=word),))

    def give_up(self) -> None:
        self.gave_up = self.gave_up or self.state == "playing"

    def _take(self, guess: str) -> str:
        if self.evil:
            self.secret = self._swapped(guess)
        self.guesses.append(guess)
        return self._reply(guess)

    def _reply(self, guess: str) -> str:
        letters = spelling(self.secret, self.alphabet)
        right = guess in letters if len(guess) == 1 else spelling(guess) == letters
        return "hit" if right else "miss"

    def _swapped(self, guess: str) -> str:
        """The evil host's word once it has heard this guess."""

        def kept(words: list[str]) -> list[str]:
            if len(guess) == 1:
                return evil_group(words, guess, self.alphabet)
            others = [word for word in words if spelling(word, self.alphabet) != spelling(guess)]
            return others or words

        possible = sorted({self.secret, *self.board.fitting(self._pool, self.alphabet)})
        group, retired = kept(possible), self.theme.retired
        if retired.issuperset(group):
            group = kept([word for word in possible if word not in retired] or possible)
        return fair_choice(Random(self.seed), group, retired)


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
