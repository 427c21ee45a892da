"""Every registered game, in every mode, played at random through the saved games."""

from random import Random

import pytest

from wordwit.errors import BadInput
from wordwit.games.mode import LEVELS
from wordwit.games.registry import GAMES, is_hangman
from wordwit.games.tiles.pasted import read_pasted
from wordwit.games.tiles.scoring import agreeing
from wordwit.play.dealing import deal, is_sound, open_match
from wordwit.play.match import Deal
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.present.tile_game import share_text

MODES = [
    *({"level": level} for level in LEVELS),
    {"variant": "absurd"},
    {"variant": "absurd", "level": "ultra", "scoring": "simple"},
    {"variant": "fib", "scoring": "simple"},
    {"level": "hard", "scoring": "simple"},
    {"boards": 4},
]


def requests():
    for name, rules in GAMES.items():
        if is_hangman(name):
            ways = [{"theme": "food"}, {"theme": "dictionary"}, {"evil": True}]
            length = None
        else:
            ways = MODES
            length = rules.lengths("ru")[1]
        for number, way in enumerate(ways):
            request = Deal(game=name, lang="ru", length=length, seed=7, **way)
            yield pytest.param(request, id=f"{name}-{number}")


def some_move(match, dice):
    view = match.game.view()
    if is_hangman(match.saved.game):
        return dice.choice([letter for letter in view.alphabet if letter not in view.letters])
    rows = next(board for board in view.boards if not (board and board[-1].won))
    answers = view.dictionary.answers
    return dice.choice(agreeing(answers, rows, view.mode.scoring) or answers)


def revealed(match):
    view = match.game.view()
    return view.secret if is_hangman(match.saved.game) else view.secrets


@pytest.mark.parametrize("asked", list(requests()))
def test_a_game_is_played_saved_resumed_and_shared(asked):
    saves, dice = Saves(pytest.fail), Random(7)
    match = deal(saves, asked)
    match.save()
    friend = deal(None, Deal(lang="ru", challenge=match.challenge))
    while match.game.state == "playing":
        assert not revealed(match)
        assert not match.play("?").accepted
        guess, turn = some_move(match, dice), len(match.game.moves)
        resumed = open_match(saves, match.saved.id, WordChoice())
        assert resumed.game.moves == match.game.moves
        move = match.play(guess.upper())
        assert move.accepted
        assert resumed.game.play(guess).reply == friend.play(guess).reply == move.reply
        assert match.play(guess, turn=turn).reply == move.reply  # a retry counts once
        assert not match.play("?", turn=turn).accepted
        assert len(match.game.moves) == turn + 1
        assert is_sound(saves.get(match.saved.id))
    assert revealed(match)
    assert saves.finished() == [match.saved]
    for ask in (match.hint, lambda: match.play(guess)):
        with pytest.raises(BadInput, match="game-over"):
            ask()
    again = match.again()
    assert (again.saved.kind, again.game.moves) == (match.saved.kind, [])
    if not is_hangman(match.saved.game):
        check_grid(match.game.view())


def check_grid(view):
    for emoji in (True, False):
        grid = share_text(view, emoji=emoji)
        pasted = read_pasted(grid, boards=view.mode.boards)
        first_board = [row.split("/")[0] for row in pasted.marks[: len(view.boards[0])]]
        assert first_board == [row.marks for row in view.boards[0]]
        assert pasted.hard == (view.mode.rule != "any")
        assert not any(row.guess in grid for row in view.rows)
