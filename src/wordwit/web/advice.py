"""The routes that help with a game played elsewhere."""

from dataclasses import dataclass, field

from starlette.responses import Response

from wordwit.advice.puzzle import Plan, Puzzle, StrategyName
from wordwit.errors import BadInput, Contradiction
from wordwit.games.clues import Clues, Rule
from wordwit.games.guesses import checked
from wordwit.games.marks import Colours, on_boards, read_row, read_rows, solved_boards
from wordwit.games.pasted import read_pasted
from wordwit.games.tiles import GREEN, GREY, YELLOW, Scoring
from wordwit.games.variants import Lies
from wordwit.present import counsel
from wordwit.present.i18n import _
from wordwit.present.records import Record, contradiction_record, suggestion_record
from wordwit.web.failures import failure
from wordwit.web.routing import route
from wordwit.web.site import Site
from wordwit.web.tables import Lang
from wordwit.words.dictionary import GameName


@dataclass(frozen=True)
class Asked:
    """The puzzle that a request is about."""

    game: GameName = "wordle"
    lang: Lang = "en"
    length: int | None = None
    scoring: Scoring = "standard"
    rule: Rule = "any"
    tries: int | None = None
    lies: Lies = 0
    boards: int = 1
    absurd: bool = False

    def puzzle(self, site: Site) -> Puzzle:
        dictionary = site.dictionary(self.game, self.lang, self.length)
        return Puzzle(
            dictionary, self.scoring, self.rule, self.tries, self.lies, self.boards, self.absurd
        )


@dataclass(frozen=True)
class Position(Asked):
    rows: list[str] = field(default_factory=list)
    strategy: StrategyName = "optimal"
    refused: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Typed(Asked):
    text: str = ""
    rows: list[str] = field(default_factory=list)
    colours: Colours = "standard"


def suggest(site: Site, body: Position) -> Record | Response:
    from wordwit.advice.assistant import suggest

    puzzle = body.puzzle(site)
    rows = read_rows(body.rows, puzzle.dictionary, puzzle.boards)
    refused = [checked(word, puzzle.dictionary) for word in body.refused]
    try:
        advice = suggest(puzzle, Plan(body.strategy), rows, refused)
    except Contradiction as error:
        return _contradiction(error, puzzle.dictionary.length)
    return suggestion_record(advice) | {
        "messages": {
            "move": counsel.move_line(advice),
            "remaining": [counsel.remaining_line(len(words)) for words in advice.boards],
            "widened": counsel.widened_line() if advice.widened else None,
            "measure": _(counsel.MEASURES[advice.measure]),
            "scores": [counsel.score_text(ranked.score) for ranked in advice.ranking],
            "best_candidate": counsel.best_candidate_line(advice),
        }
    }


def warm(site: Site) -> None:
    """Asks what the page will ask first, so that the kernels for it are ready."""
    for rows in ([], ["crane:BBYBY"], ["crane:BBYBY", "sleet:BYYBB"]):
        suggest(site, Position(rows=rows))


def row(site: Site, body: Typed) -> Record:
    """A typed guess as a row. Without colours, it gets those that the earlier rows foretell."""
    puzzle = body.puzzle(site)
    rows = read_rows(body.rows, puzzle.dictionary, puzzle.boards)
    solved = solved_boards(rows, puzzle.boards)
    if all(solved):
        raise BadInput("bad-row:after-win", text=body.text)
    if ":" in body.text:
        return read_row(body.text, puzzle.dictionary, solved, body.colours)._asdict()
    guess = checked(body.text, puzzle.dictionary)
    marks = [
        GREEN * len(guess) if done else _foretold(guess, Clues(board, puzzle.scoring))
        for board, done in zip(on_boards(rows, puzzle.boards), solved, strict=True)
    ]
    return {"guess": guess, "marks": "/".join(marks)}


def paste(site: Site, body: Typed) -> Record:
    pasted = read_pasted(body.text, body.colours, body.boards)
    game = pasted.game_for(body.game)
    site.dictionary(game, body.lang, pasted.length)  # refuses a length that we lack
    rows = zip(pasted.guesses, pasted.marks, strict=True)
    return {
        "game": game,
        "length": pasted.length,
        "hard": pasted.hard,
        "rows": [{"guess": guess, "marks": marks} for guess, marks in rows],
    }


def _contradiction(error: Contradiction, length: int) -> Response:
    record = contradiction_record(error, length)
    for fields, repair in zip(record["repairs"], error.details["repairs"], strict=True):
        fields["messages"] = [counsel.repair_line(repair), counsel.remaining_line(repair.remaining)]
    return failure(error, **record, messages=counsel.contradiction_lines(error, length))


def _foretold(guess: str, clues: Clues) -> str:
    marks = [GREEN if clues.greens.get(at) == letter else GREY for at, letter in enumerate(guess)]
    for letter, least in clues.at_least.items():
        places = [at for at, each in enumerate(guess) if each == letter]
        unmarked = [at for at in places if marks[at] == GREY]
        for at in unmarked[: max(0, least - len(places) + len(unmarked))]:
            marks[at] = YELLOW
    return "".join(marks)


ROUTES = [
    route("POST", "/api/suggest", suggest, solves=True),
    route("POST", "/api/row", row),
    route("POST", "/api/paste", paste),
]
