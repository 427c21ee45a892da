"""Puzzles that have a name, and so may have been begun before: daily ones and challenges."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from wordwit.session.challenge import challenge_code
from wordwit.session.daily import daily_game, daily_name
from wordwit.session.game import Game
from wordwit.session.saves.record import Saved, kind_of
from wordwit.session.saves.store import Saves
from wordwit.session.saves.tiles import new_record, restore
from wordwit.session.settings import Settings
from wordwit.words.dictionary import Dictionary


class Deal(NamedTuple):
    game: Game
    saved: Saved


def daily_deal(
    saves: Saves, day: date, dictionary: Dictionary, settings: Settings, afresh: bool = False
) -> Deal:
    """The first guess fixes the settings: after it, the same game is given at any level."""
    game = daily_game(day, dictionary, settings)
    name = daily_name(day, dictionary, settings.boards)
    new = new_record(game, kind_of(name), daily=name)
    earlier = None if afresh else saves.daily(name)
    if earlier and (earlier.moves or earlier.state != "playing"):
        return Deal(restore(saves, earlier, dictionary), earlier)
    return Deal(game, replace(new, id=earlier.id) if earlier else new)


def challenge_deal(saves: Saves, game: Game, afresh: bool = False) -> Deal:
    """It is practice, like any game whose secret somebody already knows."""
    kind = kind_of(challenge_code(game))
    if not afresh and (found := saves.unfinished(kind)):
        return Deal(restore(saves, found[0]), found[0])
    return Deal(game, new_record(game, kind, counted=False))
