"""Hangman behind the API."""

from typing import Self

from wordwit.errors import BadInput
from wordwit.games.tiles import GREEN, GREY
from wordwit.present import hangman as narration
from wordwit.present.gallows import parts
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.session.hangman import Game, hint, new_game
from wordwit.session.saves import Saved
from wordwit.session.saves import hangman as saving
from wordwit.web.site import Site
from wordwit.web.tables import NewGame, keys_record, summary
from wordwit.words.themes import bundled_theme


class HangmanTable:
    def __init__(self, site: Site, game: Game, saved: Saved) -> None:
        self.game, self.slot = game, saving.slot_for(site.saves, saved, game)

    @classmethod
    def of(cls, site: Site, saved: Saved) -> Self:
        return cls(site, saving.restore(site.saves, saved), saved)

    @classmethod
    def deal(cls, site: Site, asked: NewGame) -> Self:
        if asked.daily is not None:
            raise BadInput("bad-combination", first="daily", second="hangman")
        theme = bundled_theme(asked.theme, asked.lang)
        if asked.length is not None:
            theme = theme.of_length(asked.length)
        kind = saving.hangman_kind(asked.theme, asked.lang, asked.length, asked.evil)
        if asked.resume and (found := site.saves.unfinished(kind)):
            return cls.of(site, found[0])
        game = new_game(theme, evil=asked.evil, played=saving.secrets_played(site.saves, kind))
        return cls(site, game, saving.new_record(game, kind))

    def play(self, guess: str, insist: bool) -> Record:
        move = self.game.play(guess)
        return {
            "guess": move.letter,
            "accepted": move.accepted,
            "result": move.result,
            "messages": [say(move.notice)],
        }

    def give_up(self) -> None:
        self.game.give_up()

    def hint(self) -> Record:
        if self.game.state != "playing":
            raise BadInput("game-over")
        advice = hint(self.game.view())
        lines = narration.advice_lines(advice)
        return {"guess": advice.guess, "remaining": advice.remaining, "messages": lines}

    def record(self) -> Record:
        view = self.game.view()
        ending = view.secret and {
            "secrets": [view.secret],
            "messages": narration.closing_lines(view),
        }
        return {
            **summary(self.slot.saved),
            **keys_record(view.alphabet, "hangman"),
            "settings": {"theme": view.theme.name, "evil": view.evil},
            "pattern": view.pattern,
            "letters": {each: GREY if each in view.misses else GREEN for each in view.letters},
            "parts": parts(len(view.misses)),
            "opening": narration.opening_lines(view),
            "status": narration.tries_line(view.tries_left),
            "ending": ending,
        }
