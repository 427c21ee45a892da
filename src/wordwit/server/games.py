"""The routes that play games. Each loads its game and saves it again: the server holds none."""

from dataclasses import dataclass, replace
from threading import Lock
from typing import Any

from wordwit.advice.puzzle import Vocabulary
from wordwit.errors import BadInput
from wordwit.games.mode import Level, Mode, Variant
from wordwit.games.registry import GAMES
from wordwit.play.dealing import deal
from wordwit.play.match import Match, Request
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.server.fields import CommonFields
from wordwit.server.game_records import game_record, hint_record, move_record, summary
from wordwit.server.routing import route
from wordwit.server.site import Site
from wordwit.words.languages import language_spelling
from wordwit.words.themes import DICTIONARY, THEMES

# Moves in one game take turns. Games share a few locks, so that none need be made or freed.
_LOCKS = [Lock() for _ in range(64)]
MOST_UNFINISHED = 20


@dataclass(frozen=True)
class NewGame(CommonFields):
    level: Level = "normal"
    variant: Variant | None = None
    boards: int = 1
    any_word: bool = False
    commutative: bool = True
    theme: str | None = None
    evil: bool = False
    daily: str | None = None
    challenge: str | None = None
    resume: bool = False

    def request(self, site: Site) -> Request:
        if self.challenge is not None:  # it overrides the rest
            return Request(site.words(self), challenge=self.challenge, resume="alike")
        return Request(
            site.words(self),
            Mode.named(**{name: getattr(self, name) for name in Mode().settings}),
            theme=self.theme or (THEMES[0] if self.daily is None else DICTIONARY),
            evil=self.evil,
            daily=self.daily,
            resume="alike" if self.resume or self.daily is not None else "never",
        )


@dataclass(frozen=True)
class OwnSecret(NewGame):
    secret: str = ""


@dataclass(frozen=True)
class Guess:
    guess: str
    insist: bool = False
    turn: int | None = None


@dataclass(frozen=True)
class Hint:
    vocabulary: Vocabulary | None = None


def begin(site: Site, body: NewGame) -> Record:
    match = replace(deal(site.saves, body.request(site)), held=False)
    if not match.saved.moves:
        match.save()  # the next request will look for it
    return _record(site, match)


def make_challenge(site: Site, body: OwnSecret) -> Record:
    """Nothing is saved: the game is for somebody else."""
    if language := language_spelling(filter(str.isalpha, body.secret.lower()), body.lang):
        body = replace(body, lang=language.code)
    secrets = tuple(body.secret.split(",", body.boards - 1))
    request = replace(body.request(site), secrets=secrets, theme=body.theme)
    if code := deal(None, request).challenge:
        return {"challenge": code}
    raise BadInput("no-challenge")


def show(site: Site, id: str) -> Record:
    return _record(site, site.match(id))


def unfinished(site: Site) -> Record:
    begun = [saved for saved in site.saves.unfinished() if saved.moves and saved.game in GAMES]
    latest = begun[:MOST_UNFINISHED]
    return {"games": [summary(saved) | {"changed": saved.changed} for saved in latest]}


def guess(site: Site, id: str, body: Guess) -> Record:
    with _LOCKS[hash(id) % len(_LOCKS)]:
        match = site.match(id)
        move = match.play(body.guess, body.insist, body.turn)
    return _record(site, match) | {"move": move_record(match, move)}


def give_up(site: Site, id: str) -> Record:
    with _LOCKS[hash(id) % len(_LOCKS)]:
        match = site.match(id)
        match.give_up()
    return _record(site, match)


def hint(site: Site, id: str, query: Hint) -> Record:
    match = site.match(id)
    match.request = replace(match.request, vocabulary=query.vocabulary)
    return hint_record(match)


def _record(site: Site, match: Match[Any]) -> Record:
    return game_record(match) | {"notices": [say(notice) for notice in site.notices]}


ROUTES = [
    route("POST", "/api/games", begin),
    route("POST", "/api/challenges", make_challenge),
    route("GET", "/api/unfinished", unfinished),
    route("GET", "/api/games/{id}", show),
    route("POST", "/api/games/{id}/guesses", guess),
    route("POST", "/api/games/{id}/give-up", give_up),
    route("GET", "/api/games/{id}/hint", hint, solves=True),
]
