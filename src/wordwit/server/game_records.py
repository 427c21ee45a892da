"""All that the page may know of a game. It is made from the game's view, which hides the secret."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordwit.games.tiles.clues import known_letters
from wordwit.games.tiles.rules import WORDLE, TileRules
from wordwit.games.tiles.scoring import GREEN, GREY
from wordwit.play.daily import date_in
from wordwit.play.game import Move
from wordwit.play.hangman.game import View as HangmanView
from wordwit.play.hangman.match import HangmanMatch
from wordwit.play.match import Match
from wordwit.play.saves import Saved
from wordwit.play.tiles.match import TileMatch
from wordwit.present import hangman, tile_game
from wordwit.present.advice import hint_lines
from wordwit.present.gallows import parts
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
    }


def game_record(match: Match[Any]) -> Record:
    view, voice = match.game.view(), tile_game if isinstance(match, TileMatch) else hangman
    record: Record = {"opening": voice.opening_lines(view), "remarks": [*map(say, match.remarks)]}
    record |= summary(match.saved)
    record |= _tiles(match) if isinstance(match, TileMatch) else _hangman(view)
    if record["ending"]:
        record["ending"] |= {
            "messages": voice.closing_lines(view),
            "share": voice.share_text(view, match.day),
            "share_colour_blind": voice.share_text(view, match.day, colour_blind=True),
            "challenge": match.challenge,
        }
    return record


def move_record(match: Match[Any], move: Move) -> Record:
    record: Record = {"guess": move.guess, "accepted": move.accepted}
    if isinstance(match, HangmanMatch):
        return record | {"result": hangman.result_of(move), "messages": [*map(say, move.notices)]}
    messages = [
        tile_game.refusal_heading(match.game.view(), move),
        *tile_game.refusal_lines(move),
        tile_game.insisting_line() if move.may_insist else None,
    ]
    warnings = {"warnings": move.codes, "may_insist": move.may_insist}
    return record | warnings | {"messages": [*filter(None, messages)]}


def hint_record(match: Match[Any]) -> Record:
    advice = match.hint()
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
        "parts": parts(len(view.misses)),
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
