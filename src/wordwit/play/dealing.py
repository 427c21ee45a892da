"""From a request to a match: an unfinished game if one is wanted and found, or else a new one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordwit.errors import BadInput, Notice, Setting, clash
from wordwit.games.registry import GAMES, is_hangman
from wordwit.play.challenge import challenge_game
from wordwit.play.daily import read_date
from wordwit.play.hangman.match import HangmanMatch
from wordwit.play.match import Deal, Match
from wordwit.play.saves import Saved, Saves, kind_of
from wordwit.play.setup import LISTS, WordChoice
from wordwit.play.tiles.game import Game as TileGame
from wordwit.play.tiles.match import TileMatch

_SECRET_SETTINGS = {"secrets", "secret", "seed"}


def deal(saves: Saves | None, request: Deal) -> Match[Any]:
    """A new game is saved with its first move."""
    _require_one_secret(request)
    if request.challenge is not None:
        return _challenge(saves, request, request.challenge)
    family = _family(request.game)
    family.check(saves, request)
    if request.daily is not None:
        return _daily(saves, request, request.daily)
    if saves and (found := unfinished(saves, request)):
        return family.resume(saves, request, found)
    game, kind = family.new_game(saves, request), family.kind(request)
    match = family.begin(saves, request, game, kind=kind, counted=request.secret is None)
    if request.latest:
        match.remarks.append(Notice("nothing-to-resume"))
    return match


def open_match(saves: Saves, id: str, at_hand: WordChoice) -> Match[Any]:
    """A saved game, for one move or one look."""
    saved = saves.get(id)
    if saved is None or saved.game not in GAMES:
        raise BadInput("not-found:game")
    if saved.daily and not _is_begun(saved):
        # An empty board at another level must not be a second go at the same puzzle.
        rival = saves.daily(saved.daily)
        saved = rival if rival and _is_begun(rival) else saved
    match = _family(saved.game).resume(saves, _deal_on(at_hand), saved)
    match.held = False
    return match


@lru_cache(maxsize=1)  # a server has the same words at hand for every move
def _deal_on(words: WordChoice) -> Deal:
    return Deal(**vars(words))


def is_offered(saved: Saved) -> bool:
    """Whether an unfinished game can be taken up alone. A lesson's word opens by its link."""
    return saved.game in GAMES and "lesson" not in saved.notes


def is_sound(saved: Saved) -> bool:
    return saved.game in GAMES and _family(saved.game).is_sound(saved)


def unfinished(saves: Saves, request: Deal) -> Saved | None:
    """The game that the request would go on with."""
    family = _family(request.game)
    if request.latest:
        return _latest(saves, request)
    if not request.resume or request.secret is not None or request.seed is not None:
        return None
    return next(iter(saves.unfinished(family.kind(request))), None)


def _is_begun(saved: Saved) -> bool:
    return bool(saved.moves) or saved.state != "playing"


def _family(game: str) -> type[Match[Any]]:
    return HangmanMatch if is_hangman(game) else TileMatch


def _require_one_secret(request: Deal) -> None:
    """A seed may go with a secret, since it also fixes a host's lies."""
    sources = {
        "daily": request.daily,
        "challenge": request.challenge,
        "secret": request.secret,
        "seed": request.seed,
    }
    named = [Setting(name) for name, value in sources.items() if value is not None]
    if len(named) > 1 and named[0].name != "secret":
        raise clash(*named[:2])


def _latest(saves: Saves, request: Deal) -> Saved | None:
    """Of the games that fit the settings given, the very one that is named, or else the latest."""
    family = _family(request.game)
    games = [each for each in saves.unfinished() if is_offered(each)]
    games = [each for each in games if _family(each.game) is family]
    asked = family.settings_asked(request)
    named = {name: asked.pop(name) for name in asked.keys() & _SECRET_SETTINGS}
    wanted = {name: asked[name] for name in asked.keys() & {*request.given, "own"}}
    # The path of a list tells more than its language and length, which need not have been named.
    kinds = {family.kind(replace(request, secret=secret)) for secret in (None, "any")}
    same_list = [each for each in games if each.kind in kinds] if "own" in wanted else []
    games = same_list or _fitting(games, wanted)
    return next(iter(_fitting(games, named) or games), None)


def _fitting(games: Iterable[Saved], wanted: dict[str, Any]) -> list[Saved]:
    return [saved for saved in games if not _differences(saved, wanted)]


def _differences(saved: Saved, wanted: dict[str, Any]) -> list[str]:
    return [name for name, value in wanted.items() if saved.settings.get(name) != value]


def _daily(saves: Saves | None, request: Deal, day: str) -> Match[Any]:
    """The first guess fixes the settings: after it, the same game is given at any level."""
    family = _family(request.game)
    game, name = family.daily_game(request, read_date(day))
    match = family.begin(saves, request, game, kind=kind_of(name), daily=name)
    if saves is None or not request.resume:
        return match
    earlier = saves.daily(name)
    if earlier and earlier.state != "playing":
        return replace(family.resume(saves, request, earlier), remarks=[Notice("daily-finished")])
    if earlier and earlier.moves:
        fixed = [
            Setting(name, earlier.setup.get(name))
            for name in _differences(earlier, match.saved.setup)
            if name not in _SECRET_SETTINGS
        ]
        remarks = [Notice("daily-begun", settings=fixed)] if fixed else []
        return replace(family.resume(saves, request, earlier), remarks=remarks)
    # Another device may be showing an empty board at another level, which must stay as it is.
    for waiting in saves.unfinished(match.saved.kind):
        if waiting.setup == match.saved.setup:
            return replace(match, saved=waiting)
    return match


def _challenge(saves: Saves | None, request: Deal, code: str) -> Match[Any]:
    """It is practice, like any game whose secret somebody already knows."""
    game = challenge_game(code, request.lang)
    family: type[Match[Any]] = TileMatch if isinstance(game, TileGame) else HangmanMatch
    match = family.begin(saves, request, game, counted=False)
    match.saved = replace(match.saved, kind=kind_of(match.challenge))
    # A code fixes the whole puzzle, so a setting may repeat it but not change it.
    asked = _family(request.game).settings_asked(request)
    given = request.given
    if given & {"rule", "lies", "absurd"}:  # other names for these
        given |= {"level", "variant"}
    changed = _differences(match.saved, {name: asked[name] for name in asked if name in given})
    own = [*filter(request.changed.__contains__, LISTS), "dictionary"] if request.origin else []
    for name in [*own, *changed]:
        if name != "lang" or GAMES[match.saved.game].has_language:
            raise clash(Setting("challenge"), Setting(name))
    if saves and request.resume and (found := saves.unfinished(match.saved.kind)):
        return family.resume(saves, request, found[0])
    return match
