"""Finding the saved game that `hangman` should go on with, or else beginning one."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordwit.cli.hangman_options import all_answers, answer_list
from wordwit.cli.options import Common
from wordwit.cli.resuming import fitting, typed
from wordwit.session.hangman import Game, new_game
from wordwit.session.saves import Saved, Saves
from wordwit.session.saves.hangman import hangman_kind, new_record, restore, secrets_played
from wordwit.words.themes import DICTIONARY, OWN, Theme, bundled_theme, own_theme

# The name of a bundled theme, or a user's file.
Source = str | Path


class Deal(NamedTuple):
    game: Game
    saved: Saved


@dataclass
class Dealer:
    common: Common
    saves: Saves
    evil: bool
    seed: int | None
    # The games of this run. With a seed they are all that counts, whatever was played before.
    _dealt: list[Game] = field(default_factory=list)

    def latest(self, source: Source | None, secret: str | None) -> Deal | None:
        """The latest unfinished game that fits the options typed."""
        common = self.common
        games = [saved for saved in self.saves.unfinished() if saved.game == "hangman"]
        level = {"level": "evil"} if self.evil else {}
        games = fitting(games, typed(lang=common.lang, length=common.length) | level)
        if source is not None:
            kinds = (self._kind(source), self._kind(source, practice=True))
            name = OWN if self._file(source) else source
            games = [each for each in games if each.kind in kinds] or fitting(
                games, {"theme": name}
            )
        games = fitting(games, typed(secret=secret, seed=self.seed)) or games
        return self._restored(games[0]) if games else None

    def practice(self, source: Source, secret: str) -> Deal:
        game = new_game(self._theme(source), evil=self.evil, secret=secret, seed=self.seed)
        return Deal(game, new_record(game, self._kind(source, practice=True), counted=False))

    def usual(self, source: Source) -> Deal:
        """A saved game is looked for before any list is read: its file may be gone."""
        kind = self._kind(source)
        plain = self.seed is None and not self.common.as_json
        if plain and (found := self.saves.unfinished(kind)):
            return self._restored(found[0])
        theme, length = self._theme(source), self.common.length
        return self._new(theme if length is None else theme.of_length(length), kind, self.evil)

    def another(self, last: Deal) -> Deal:
        """A game like the last, with a word of its own."""
        game, kind = last.game, last.saved.kind
        theme, length = game.theme, self.common.length
        if length is not None and last.saved.counted:
            theme = theme.of_length(length)
        if theme.name != OWN:
            kind = hangman_kind(theme.name, theme.lang, length, game.evil)
        return self._new(theme, kind, game.evil)

    def _new(self, theme: Theme, kind: str, evil: bool) -> Deal:
        if self.seed is None:
            game = new_game(theme, evil=evil, played=secrets_played(self.saves, kind))
        else:
            played = [game.secret for game in self._dealt]
            game = new_game(theme, evil=evil, seed=self.seed + len(played), played=played)
        self._dealt.append(game)
        return Deal(game, new_record(game, kind))

    def _theme(self, source: Source) -> Theme:
        common = self.common
        if isinstance(source, Path):
            return own_theme(source, common.lang, common.terminal.note)
        return all_answers(common) if source == DICTIONARY else bundled_theme(source, common.lang)

    def _file(self, source: Source) -> Path | None:
        return source if isinstance(source, Path) else answer_list(self.common)

    def _kind(self, source: Source, practice: bool = False) -> str:
        common, file = self.common, self._file(source)
        theme = str(file.resolve() if file else source)
        return hangman_kind(theme, common.lang, common.length, self.evil, ["practice"] * practice)

    def _restored(self, saved: Saved) -> Deal:
        return Deal(restore(self.saves, saved), saved)
