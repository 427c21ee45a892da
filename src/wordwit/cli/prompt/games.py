"""One game after another at the prompt."""

from dataclasses import replace
from typing import Any

from wordwit.app.playing import Deal, deal
from wordwit.cli.prompt.hangman import HangmanPrompt, with_theme
from wordwit.cli.prompt.tiles import TilePrompt
from wordwit.cli.prompt.turns import GamePrompt
from wordwit.cli.terminal import Terminal
from wordwit.games.registry import is_hangman
from wordwit.play.hangman.match import HangmanMatch
from wordwit.play.match import Match
from wordwit.play.saves import Saves
from wordwit.play.tiles.match import TileMatch

_PROMPTS: dict[type, type[GamePrompt[Any]]] = {TileMatch: TilePrompt, HangmanMatch: HangmanPrompt}


def play_games(terminal: Terminal, request: Deal) -> None:
    saves = Saves(terminal.note)
    # A script counts on an empty board unless it asks otherwise.
    request = replace(request, resume=request.latest or not terminal.as_json)
    chosen = with_theme(terminal, saves, request) if is_hangman(request.game) else request
    match: Match[Any] | None = deal(saves, chosen) if chosen else None
    while match:
        prompt = prompt_for(match, terminal)
        match = prompt.next_game() if prompt.play() and not terminal.as_json else None


def prompt_for(match: Match[Any], terminal: Terminal) -> GamePrompt[Any]:
    return _PROMPTS[type(match)](match, terminal)
