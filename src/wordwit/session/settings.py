"""How a tile game is played, and which ways of playing go together."""

from dataclasses import dataclass
from typing import Literal, get_args

from wordwit.errors import BadInput, require_choice
from wordwit.games.clues import Rule
from wordwit.games.tiles import Scoring
from wordwit.games.variants import BOARDS, Lies, Variant, usual_tries

Level = Literal["easy", "normal", "hard", "ultra", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True)
class Settings:
    """`tries` is None for the usual number and 0 for no limit."""

    level: Level = "normal"
    scoring: Scoring = "standard"
    tries: int | None = None
    any_word: bool = False
    boards: int = 1
    variant: Variant | None = None
    commutative: bool = True

    def __post_init__(self) -> None:
        require_choice("level", self.level, LEVELS)
        require_choice("scoring", self.scoring, get_args(Scoring))
        require_choice("boards", self.boards, BOARDS)
        if self.variant is not None:
            require_choice("variant", self.variant, get_args(Variant))
        if self.tries is not None and self.tries < 0:
            raise BadInput("bad-tries", tries=self.tries)
        level, boards = f"--level {self.level}", f"--boards {self.boards}"
        variant = f"--variant {self.variant}"
        # Levels hold a guess to the clues of one honest board, and the expert needs a secret.
        if self.boards > 1 and self.level != "normal":
            raise BadInput("bad-combination", first=boards, second=level)
        if self.boards > 1 and self.variant:
            raise BadInput("bad-combination", first=boards, second=variant)
        if self.level != "normal" and (self.variant == "fib" or (self.variant and self.lies)):
            raise BadInput("bad-combination", first=variant, second=level)

    @property
    def rule(self) -> Rule:
        return self.level if self.level in ("hard", "ultra") else "any"

    @property
    def lies(self) -> Lies:
        if self.variant == "fib":
            return "every-row"
        return 1 if self.level == "expert" else 0

    @property
    def limit(self) -> int:
        """The number of tries; 0 is unlimited."""
        if self.tries is not None:
            return self.tries
        return usual_tries(self.boards, self.lies, self.variant == "absurd")
