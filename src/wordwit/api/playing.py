"""Words, boards and games."""

from collections.abc import Iterable
from typing import get_args

from wordwit.api.boundary import public, several
from wordwit.errors import BadInput, require_choice
from wordwit.games import dictionaries, tiles
from wordwit.games.dictionaries import WordList
from wordwit.games.marks import on_boards
from wordwit.games.tiles import Row, Scoring
from wordwit.games.variants import Variant
from wordwit.present.html import boards_html
from wordwit.session.game import State, new_game
from wordwit.session.settings import Level, Settings
from wordwit.words.alphabets import LANGUAGES, normalize
from wordwit.words.dictionary import Dictionary, GameName


@public
def load_dictionary(
    game: GameName = "wordle",
    *,
    lang: str = "en",
    length: int | None = None,
    words: WordList | None = None,
    answers: WordList | None = None,
    guesses: WordList | None = None,
) -> Dictionary:
    """A bundled dictionary, or one from your own lists. A list is a path, or the words."""
    require_choice("game", game, get_args(GameName))
    require_choice("lang", lang, LANGUAGES)
    return dictionaries.load_dictionary(
        game, lang, length, words=words, answers=answers, guesses=guesses
    )


@public
def score(guess: str, secret: str, scoring: Scoring = "standard") -> str:
    """The marks that a guess gets: G for green, Y for yellow and B for grey."""
    require_choice("scoring", scoring, get_args(Scoring))
    guess, secret = normalize(guess), normalize(secret)
    if len(guess) != len(secret):
        raise BadInput("wrong-length", length=len(secret), found=len(guess))
    return tiles.score(guess, secret, scoring)


class Board(tuple[Row, ...]):
    """Rows, each a pair of a guess and its marks. A notebook shows them as tiles."""

    def __new__(cls, rows: Iterable[tuple[str, str]] = ()) -> "Board":
        return super().__new__(cls, (Row(*row) for row in rows))

    def __repr__(self) -> str:
        return f"Board({[tuple(row) for row in self]})"

    def _repr_html_(self) -> str:
        return boards_html(on_boards(self, self[0].marks.count("/") + 1 if self else 1))


class Game:
    """A game of Wordle or Nerdle. It is not saved, and not counted in the statistics."""

    @public
    def __init__(
        self,
        dictionary: Dictionary | None = None,
        *,
        level: Level = "normal",
        secret: str | Iterable[str] | None = None,
        seed: int | None = None,
        scoring: Scoring = "standard",
        tries: int | None = None,
        boards: int = 1,
        variant: Variant | None = None,
    ) -> None:
        settings = Settings(level, scoring, tries, boards=boards, variant=variant)
        self._game = new_game(dictionary or load_dictionary(), settings, several(secret), seed)

    @public
    def guess(self, word: str) -> str:
        """Play a word and return its marks. One that is refused raises BadInput, and is free."""
        move = self._game.play(word)
        if move.marks is None:
            raise BadInput(move.warnings[0].key, **move.warnings[0].details)
        return move.marks

    @property
    def board(self) -> Board:
        return Board(self._game.rows)

    @property
    def state(self) -> State:
        return self._game.state

    @property
    def secret(self) -> str | None:
        """None until the game is over. The secrets of several boards are joined by commas."""
        return ",".join(self._game.view().secrets) or None

    def __repr__(self) -> str:
        return f"<Game {self.state}: {self.board!r}>"

    def _repr_html_(self) -> str:
        return self.board._repr_html_()
