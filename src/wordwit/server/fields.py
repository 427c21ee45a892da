"""The fields that several requests share."""

from dataclasses import dataclass
from typing import Annotated

from wordwit.games.registry import GAMES
from wordwit.games.tiles.scoring import Scoring
from wordwit.play.word_choice import WordChoice
from wordwit.words.languages import LANGUAGES

GameName = Annotated[str, GAMES.__contains__]
Lang = Annotated[str, LANGUAGES.__contains__]


@dataclass(frozen=True)
class CommonFields:
    game: GameName = WordChoice.game
    lang: Lang = "en"
    length: int | None = None
    scoring: Scoring = "standard"
    tries: int | None = None
