"""The routes that help with a game played elsewhere."""

from dataclasses import dataclass, field, replace

from starlette.responses import Response

from wordwit.advice.puzzle import Plan, Puzzle, StrategyName, Vocabulary
from wordwit.advice.results import RANKED, Suggestion
from wordwit.errors import BadInput, Contradiction, Notice, Setting, clash
from wordwit.games.hangman.rules import TRIES
from wordwit.games.hangman.typed import read_board
from wordwit.games.loading import Report
from wordwit.games.mode import Lies, Mode
from wordwit.games.registry import is_hangman
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.known import pattern_length, read_known
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.slips import corrected
from wordwit.play.advising import advised
from wordwit.play.assistant import Assistant
from wordwit.play.pasting import take_paste
from wordwit.present import advice as advice_text
from wordwit.present import hangman as hangman_text
from wordwit.present.i18n import _
from wordwit.present.records import Record, contradiction_record, letter_record, suggestion_record
from wordwit.present.sentences import say
from wordwit.server.bodies import Weights, Words, as_text
from wordwit.server.failures import failure
from wordwit.server.fields import CommonFields
from wordwit.server.routing import route
from wordwit.server.site import Site
from wordwit.words.themes import DICTIONARY, THEMES

MOST_RANKED = 50  # each costs a search
HANGMAN_FIELDS = ("game", "lang", "length", "tries", "theme", "pattern", "misses", "absent")


@dataclass(frozen=True)
class Asked(CommonFields):
    """The puzzle that a request is about, and what the player knows of it.

    `rows` are always in the standard colours. `colours` are those of typed text and of messages.
    """

    rule: Rule = "any"
    lies: Lies = 0
    boards: int = 1
    absurd: bool = False
    rows: list[str] = field(default_factory=list)
    pattern: str = ""
    present: str = ""
    absent: str = ""
    refused: list[str] = field(default_factory=list)
    colours: Colours = "standard"

    def mode(self) -> Mode:
        names = ("scoring", "tries", "rule", "lies", "boards", "absurd")
        return Mode.named(**{name: getattr(self, name) for name in names})

    def puzzle(self, site: Site) -> Puzzle:
        return Puzzle(site.words(self).dictionary(pattern_length(self.pattern)), self.mode())

    def assistant(self, puzzle: Puzzle, report: Report, plan: Plan | None = None) -> Assistant:
        known = read_known(puzzle.dictionary, self.pattern, self.present, self.absent)
        assistant = Assistant(puzzle, plan, known=known, refused=self.refused, report=report)
        assistant.add(*self.rows)
        assistant.colours = self.colours
        return assistant


@dataclass(frozen=True)
class Position(Asked):
    strategy: StrategyName = "optimal"
    vocabulary: Vocabulary | None = None
    weights: Weights | None = None
    past: Words | None = None
    top: int = RANKED
    misses: str = ""
    theme: str = DICTIONARY


@dataclass(frozen=True)
class Typed(Asked):
    text: str = ""


@dataclass(frozen=True)
class Past(CommonFields):
    past: Words = field(default_factory=list)


def suggest(site: Site, body: Position) -> Record | Response:
    if is_hangman(body.game):
        return _letter(site, body)
    if body.misses:
        raise clash(Setting("misses"), Setting("game", body.game))
    if body.top > MOST_RANKED:
        raise BadInput("bad-request", field="top")
    notices: list[Notice] = []
    past = as_text(body.past)
    puzzle = advised(body.puzzle(site), body.vocabulary, body.weights, past, notices.append)
    assistant = body.assistant(puzzle, notices.append, Plan(body.strategy, top=body.top))
    try:
        advice = assistant.advice()
    except Contradiction as error:
        record = contradiction_record(error, puzzle.dictionary.length)
        lines = advice_text.contradiction_lines(error, puzzle.dictionary.length)
        corrections = _corrections(assistant)
        # Repairs have always had their sentences here. They come last among the corrections.
        for repair, each in zip(reversed(record["repairs"]), reversed(corrections), strict=False):
            repair["messages"] = each["messages"]
        return failure(error, **record, messages=lines, corrections=corrections)
    messages = _messages(advice, assistant) | {"notices": list(map(say, notices))}
    return suggestion_record(advice, assistant.tries_left) | {"messages": messages}


def warm(site: Site) -> None:
    """Asks what the page will ask first, so that the kernels for it are ready."""
    for rows in ([], ["crane:BBYBY"], ["crane:BBYBY", "sleet:BYYBB"]):
        suggest(site, Position(rows=rows))


def row(site: Site, body: Typed) -> Record | Response:
    """A typed guess as a row. Without colours, it gets those that the earlier rows foretell."""
    notices: list[Notice] = []
    assistant = body.assistant(body.puzzle(site), notices.append)
    try:
        assistant.add(body.text if ":" in body.text else assistant.foretold(body.text))
    except BadInput as error:
        if error.key != "bad-marks:white":
            raise
        return failure(error, colours="5bukv")
    record: Record = assistant.rows[-1]._asdict()
    return record | ({"notices": list(map(say, notices))} if notices else {})


def paste(site: Site, body: Typed) -> Record:
    words = replace(site.words(body), length=None)
    puzzle, pasted = take_paste(body.text, words, replace(body, boards=1).mode(), body.colours)
    rows = zip(pasted.guesses, pasted.marks, strict=True)
    return {
        "game": puzzle.dictionary.game,
        "lang": puzzle.dictionary.lang,
        "length": pasted.length,
        "boards": pasted.boards,
        "hard": pasted.hard,
        "rows": [{"guess": guess, "marks": marks} for guess, marks in rows],
    }


def past(site: Site, body: Past) -> Record:
    """The words in a list of past answers, however it is laid out."""
    notices: list[Notice] = []
    puzzle = Puzzle(site.words(body).dictionary())
    words = advised(puzzle, past=as_text(body.past), report=notices.append).odds.past
    return {"words": sorted(words), "notices": list(map(say, notices))}


def _messages(advice: Suggestion, assistant: Assistant) -> Record:
    return {
        "move": advice_text.move_line(advice, assistant.tries_left, assistant.doubtful),
        "proof": advice_text.proof_line(advice),
        "tries": advice_text.tries_line(advice, assistant.tries_left),
        "remaining": [advice_text.remaining_line(len(words)) for words in advice.boards],
        "past": advice_text.past_line(advice, assistant.puzzle.odds.past),
        "check": advice_text.check_line() if assistant.doubtful else None,
        "corrections": _corrections(assistant),
        "widened": advice_text.widened_line() if advice.widened else None,
        "measure": _(advice_text.MEASURES[advice.measure]),
        "scores": [advice_text.score_text(ranked.score) for ranked in advice.ranking],
        "reason": advice_text.reason_line(advice),
        "best_candidate": advice_text.best_candidate_line(advice),
    }


def _corrections(assistant: Assistant) -> list[Record]:
    """Each with its row as it would then be, on every board."""
    boards = assistant.puzzle.mode.boards
    return [
        {
            "row": each.row,
            "board": each.board,
            **corrected(assistant.rows, each)[each.row - 1]._asdict(),
            "messages": advice_text.correction_lines(each, assistant.colours, boards),
        }
        for each in assistant.corrections
    ]


def _letter(site: Site, body: Position) -> Record:
    from wordwit.advice.hangman import suggest as suggest_letter

    usual = Position()
    for name, value in vars(body).items():
        if name not in HANGMAN_FIELDS and value != getattr(usual, name):
            raise BadInput("bad-option:hangman", option=Setting(name))
    if body.theme not in (*THEMES, DICTIONARY):
        raise BadInput("bad-request", field="theme")
    theme, tries = site.words(body).theme(body.theme), TRIES if body.tries is None else body.tries
    board = read_board(body.pattern, body.misses + body.absent, body.length, theme.alphabet)
    advice = suggest_letter(board, theme, tries=tries)
    *lines, move = hangman_text.advice_lines(advice)
    used_up = None if advice.tries_left != 0 or advice.solved else _("Your tries are used up.")
    return letter_record(advice) | {
        "pattern": board.pattern,
        "misses": board.misses,
        "messages": {"move": move, "remaining": lines, "tries": used_up},
    }


ROUTES = [
    route("POST", "/api/suggest", suggest, solves=True),
    route("POST", "/api/row", row),
    route("POST", "/api/paste", paste),
    route("POST", "/api/past", past),
]
