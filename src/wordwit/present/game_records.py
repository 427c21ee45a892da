"""Games and moves as JSON. They are made from a game's view, which hides the secret."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordwit.errors import Notice
from wordwit.games.tiles.clues import known_letters
from wordwit.games.tiles.rules import WORDLE, TileRules
from wordwit.games.tiles.scoring import GREEN, GREY
from wordwit.play.daily import date_in
from wordwit.play.game import Move
from wordwit.play.hangman.game import View as HangmanView
from wordwit.play.match import Match
from wordwit.play.saves import Saved
from wordwit.play.tiles.game import View as TileView
from wordwit.play.tiles.match import TileMatch
from wordwit.present import hangman, tile_game
from wordwit.present.gallows import parts
from wordwit.present.i18n import _
from wordwit.present.keyboards import keyboards_for
from wordwit.present.names import level_name
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.words.alphabets import fold, forms_of, shout, spell

# Characters that people type for another: the rules say which, and the page is told.
_STAND_INS = "ѐѝ×xх÷−–—"


def summary(saved: Saved) -> Record:
    return {
        "id": saved.id,
        "game": saved.game,
        "lang": saved.lang,
        "length": saved.length,
        "level": saved.level,
        "level_title": level_name(saved.level),
        "state": saved.state,
        "turns": len(saved.moves),
        "daily": date_in(saved.daily) or None,
        "counted": saved.counted,
        "hinted": "hinted" in saved.notes,
        "in_lesson": "lesson" in saved.notes,
    }


def game_record(match: Match[Any]) -> Record:
    view, voice = match.game.view(), tile_game if isinstance(match, TileMatch) else hangman
    record: Record = {"opening": voice.opening_lines(view), "remarks": [*map(say, match.remarks)]}
    record |= summary(match.saved)
    record |= _tiles(match) if isinstance(match, TileMatch) else _hangman(view)
    if record["ending"]:
        record["ending"] |= {
            "messages": voice.closing_lines(view),
            "share": None if match.in_lesson else share_text(match),
            "share_colour_blind": share_text(match, colour_blind=True),
            "challenge": match.challenge,
        }
    return record


def share_text(match: Match[Any], colour_blind: bool = False, emoji: bool = True) -> str:
    voice = tile_game if isinstance(match, TileMatch) else hangman
    text: str = voice.share_text(match.game.view(), match.day, colour_blind, emoji)
    return text.replace("\n", hint_remark(match.saved) + "\n", 1)


def hint_remark(saved: Saved) -> str:
    """To put after a result."""
    return " " + _("(hinted)") if "hinted" in saved.notes else ""


def words_left_line(counts: list[int]) -> str:
    return _("Possible secrets left: {counts}.").format(counts=" + ".join(map(str, counts)))


def move_record(match: Match[Any], move: Move) -> Record:
    """What came of a line, and how the game stands. A command is a line that was not accepted."""
    view, messages = match.game.view(), [*map(say, move.notices)]
    record = {"guess": move.guess, "accepted": move.accepted, "messages": messages}
    record |= _tile_move(view, move) if isinstance(match, TileMatch) else _letter_move(view, move)
    return record | ({} if view.state == "playing" else {"challenge": match.challenge})


def move_lines(match: Match[Any], move: Move) -> list[str]:
    """All that the page says of a move."""
    if not isinstance(match, TileMatch):
        return [*map(say, move.notices)]
    heading = tile_game.refusal_heading(match.game.view(), move)
    insisting = tile_game.insisting_line() if move.may_insist else None
    return [*filter(None, [heading, *tile_game.refusal_lines(move), insisting])]


def _tile_move(view: TileView, move: Move) -> Record:
    several = view.mode.boards > 1
    record: Record = {"warnings": move.codes, "may_insist": move.may_insist, "state": view.state}
    if move.reply is not None:
        record = {"marks": move.reply.split("/") if several else move.reply} | record
    if view.secrets:
        record["secret"] = view.secrets if several else view.secrets[0]
        if view.mode.host == "liar":
            record["lie_turn"] = next(iter(view.truths), None)
    return record


def _letter_move(view: HangmanView, move: Move) -> Record:
    record = {
        "result": hangman.result_of(move),
        "masked": view.masked,
        "tries_left": view.tries_left,
        "state": view.state,
        "letters": list(view.letters),
        "theme": view.theme.name,
    }
    if move.notices:
        record["message"] = say(move.notices[0])
    return record | ({} if view.secret is None else {"secret": view.secret})


def hint_record(match: Match[Any], advice: Any) -> Record:
    from wordwit.present.advice import hint_lines

    if isinstance(advice, Notice):
        return {"guess": None, "remaining": None, "messages": [say(advice)]}
    lines = hint_lines(advice) if isinstance(match, TileMatch) else hangman.advice_lines(advice)
    record = {"guess": advice.guess, "remaining": advice.remaining, "messages": lines}
    return record | ({"clue": advice.clue} if getattr(advice, "clue", None) else {})


def _tiles(match: TileMatch) -> Record:
    view = match.game.view()
    boards = [
        {
            "rows": [row._asdict() for row in rows],
            "solved": bool(rows) and rows[-1].won,
            "letters": known_letters(rows),
        }
        for rows in view.boards
    ]
    truths = {turn: row.marks for turn, row in view.truths.items()}
    ending = {"secrets": view.secrets, "truths": truths, "reviewable": match.reviewable}
    return {
        **_keys(view.dictionary.alphabet, view.dictionary.rules),
        "settings": view.mode.settings,
        "usual_tries": replace(view.mode, tries=None).limit,
        "boards": boards,
        "status": tile_game.tries_line(view),
        "ending": ending if view.secrets else None,
    }


def _hangman(view: HangmanView) -> Record:
    return {
        **_keys(view.alphabet, WORDLE),
        "settings": {"theme": view.theme.name, "evil": view.evil},
        "pattern": view.pattern,
        "letters": {each: GREY if each in view.misses else GREEN for each in view.letters},
        "wrong_words": [guess for guess in view.misses if len(guess) > 1],
        "parts": parts(view.drawn),
        "status": hangman.tries_line(view.tries_left),
        "ending": view.secret and {"secrets": [view.secret]},
    }


@lru_cache
def _keys(alphabet: str, rules: TileRules) -> Record:
    """`keys` maps each character that can be typed to the letter that it stands for."""
    typed = alphabet + shout(alphabet, alphabet) + forms_of(alphabet) + _STAND_INS
    meanings = {char: fold(rules.clean(spell(char, alphabet)), alphabet) for char in typed}
    return {
        "keyboards": keyboards_for(alphabet),
        "keys": {char: letter for char, letter in meanings.items() if letter in {*alphabet}},
    }
