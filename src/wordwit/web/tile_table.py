"""Wordle and Nerdle behind the API."""

from dataclasses import asdict
from typing import Self

from wordwit.errors import BadInput
from wordwit.games.clues import known_letters
from wordwit.games.tiles import score
from wordwit.present import counsel, narration
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.present.share import share_grid
from wordwit.session.challenge import challenge_code, challenge_game
from wordwit.session.daily import date_in, read_date
from wordwit.session.game import Game, View, new_game
from wordwit.session.help import can_review, hint
from wordwit.session.saves import Saved
from wordwit.session.saves.deals import challenge_deal, daily_deal
from wordwit.session.saves.tiles import new_record, restore, slot_for, tile_kind
from wordwit.session.settings import Settings
from wordwit.web.site import Site
from wordwit.web.tables import NewGame, keys_record, summary
from wordwit.words.dictionary import GameName


class TileTable:
    def __init__(self, site: Site, game: Game, saved: Saved) -> None:
        self.game, self.slot = game, slot_for(site.saves, saved, game)

    @classmethod
    def of(cls, site: Site, saved: Saved) -> Self:
        return cls(site, restore(site.saves, saved, site.own), saved)

    @classmethod
    def deal(cls, site: Site, asked: NewGame) -> Self:
        if asked.challenge is not None:
            game = challenge_game(asked.challenge, asked.lang)
            return cls(site, *challenge_deal(site.saves, game))
        settings = Settings(**{name: getattr(asked, name) for name in vars(Settings())})
        name: GameName = "nerdle" if asked.game == "nerdle" else "wordle"
        dictionary = site.dictionary(name, asked.lang, asked.length)
        if asked.daily is not None:
            return cls(site, *daily_deal(site.saves, read_date(asked.daily), dictionary, settings))
        origin = () if dictionary.bundled else site.own_paths
        kind = tile_kind(name, dictionary.lang, dictionary.length, settings, origin)
        if asked.resume and (found := site.saves.unfinished(kind)):
            return cls.of(site, found[0])
        game = new_game(dictionary, settings)
        return cls(site, game, new_record(game, kind))

    def play(self, guess: str, insist: bool) -> Record:
        move = self.game.play(guess)
        if move.may_insist and insist:
            move = self.game.play(guess)
        messages = [
            narration.refusal_heading(self.game.view(), move),
            *map(say, move.warnings),
            narration.insisting_line() if move.may_insist else None,
        ]
        return {
            "guess": move.guess,
            "accepted": move.accepted,
            "warnings": move.codes,
            "may_insist": move.may_insist,
            "messages": list(filter(None, messages)),
        }

    def give_up(self) -> None:
        self.game.give_up()

    def hint(self) -> Record:
        if self.game.state != "playing":
            raise BadInput("game-over")
        advice = hint(self.game.view())
        lines = [counsel.remaining_line(advice.remaining), counsel.move_line(advice)]
        return {"guess": advice.guess, "remaining": advice.remaining, "messages": lines}

    def record(self) -> Record:
        view = self.game.view()
        boards = [
            {
                "rows": [row._asdict() for row in rows],
                "solved": bool(rows) and rows[-1].won,
                "letters": known_letters(rows),
            }
            for rows in view.boards
        ]
        return {
            **summary(self.slot.saved),
            **keys_record(view.dictionary.alphabet, view.dictionary.game),
            "settings": asdict(view.settings) | {"tries": view.settings.limit},
            "boards": boards,
            "opening": narration.opening_lines(view),
            "status": narration.tries_line(view),
            "ending": None if view.state == "playing" else self._ending(view),
        }

    def _ending(self, view: View) -> Record:
        day, scoring = date_in(self.slot.saved.daily), view.settings.scoring
        return {
            "secrets": view.secrets,
            "messages": narration.closing_lines(view),
            "truths": {
                turn: score(view.rows[turn - 1].guess, view.secrets[0], scoring)
                for turn in view.false_turns
            },
            "share": share_grid(view, label=day),
            "share_colour_blind": share_grid(view, colour_blind=True, label=day),
            "challenge": challenge_code(self.game),
            "reviewable": can_review(view),
        }
