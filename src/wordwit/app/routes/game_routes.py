"""The routes that play games. Each loads its game and saves it again: none is held in memory."""

from __future__ import annotations

from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, Any

from wordwit.app import playing
from wordwit.app.history import calendar_of
from wordwit.app.playing import (
    Deal,
    Guess,
    Hint,
    deal,
    for_hint,
    is_word,
    make_challenge,
    move,
    open_challenge,
    words_left,
)
from wordwit.app.routes.game_search import search_about
from wordwit.app.routes.replies import Reply, Search, failure
from wordwit.errors import BadInput
from wordwit.games.registry import is_hangman
from wordwit.play.daily import has_begun_somewhere, read_date
from wordwit.play.dealing import is_offered
from wordwit.play.match import Match
from wordwit.present.daily import calendar_record
from wordwit.present.game_records import (
    game_record,
    hint_record,
    move_lines,
    move_record,
    summary,
    words_left_line,
)
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.words.themes import THEMES

if TYPE_CHECKING:
    from wordwit.app.routes.router import App

# Moves in one game take turns. Games share a few locks, so that none need be made or freed.
_LOCKS = [Lock() for _ in range(64)]
MOST_UNFINISHED = 20


def begin(app: App, request: Deal) -> Record:
    match = replace(_dealt(app, request), held=False)
    if not match.saved.moves:
        match.save()  # the next request will look for it
    return _record(app, match)


def _dealt(app: App, request: Deal) -> Match[Any]:
    if request.vocabulary:  # it is not saved, so each hint names its own
        raise BadInput("bad-request:unknown", field="vocabulary")
    if request.challenge is not None:  # it overrides the rest
        return open_challenge(app.saves, request)
    if request.daily is not None:
        if app.public and not has_begun_somewhere(read_date(request.daily)):
            raise BadInput("bad-date:future")
        request = replace(request, resume=True)
    elif is_hangman(request.game) and request.secret is None:
        request = replace(request, theme=request.theme or THEMES[0])
    return deal(app.saves, request)


def challenge(app: App, request: Deal) -> Record | Reply:
    try:
        return {"challenge": make_challenge(request)}
    except BadInput as error:
        fault = error.details.get("fault")
        if fault and fault.code == "not-in-dictionary":
            return failure(error, any_word=True)
        raise


def show(app: App, id: str) -> Record:
    return _record(app, app.match(id))


def unfinished(app: App) -> Record:
    begun = [saved for saved in app.saves.unfinished() if saved.moves and is_offered(saved)]
    latest = begun[:MOST_UNFINISHED]
    return {"games": [summary(saved) | {"changed": saved.changed} for saved in latest]}


def guess(app: App, id: str, request: Guess) -> Record:
    with _LOCKS[hash(id) % len(_LOCKS)]:
        match = app.match(id)
        made = move(match, request)
    record = move_record(match, made) | {"messages": move_lines(match, made)}
    return _record(app, match) | {"move": record}


def give_up(app: App, id: str) -> Record:
    with _LOCKS[hash(id) % len(_LOCKS)]:
        match = app.match(id)
        match.give_up()
    return _record(app, match)


def check(app: App, id: str, request: Guess) -> Record:
    return {"known": is_word(app.match(id), request.guess)}


def hint(app: App, id: str, request: Hint) -> Search:
    return search_about(for_hint(app.match(id), request), _hint)


def count(app: App, id: str) -> Search:
    return search_about(for_hint(app.match(id), Hint()), _count)


def calendar(app: App, request: Deal) -> Record:
    """`daily` is the player's today."""
    today = request.daily or "today"
    puzzle = deal(None, replace(request, daily=today)).saved.daily or ""
    return calendar_record(calendar_of(app.saves, puzzle, today))


def _hint(match: Match[Any]) -> Record:
    return hint_record(match, playing.hint(match))


def _count(match: Match[Any]) -> Record:
    counts = words_left(match)
    return {"remaining": counts, "message": words_left_line(counts)}


def _record(app: App, match: Match[Any]) -> Record:
    return game_record(match) | {"notices": [say(notice) for notice in app.notices]}
