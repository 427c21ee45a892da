"""Finding the saved game that `play` should go on with, or else beginning one."""

from dataclasses import dataclass
from datetime import date

from wordwit.cli.options import Common
from wordwit.cli.resuming import fitting, list_paths, typed
from wordwit.errors import BadInput, Notice
from wordwit.games.dictionaries import USUAL_LENGTH
from wordwit.games.guesses import clean
from wordwit.session.challenge import challenge_game
from wordwit.session.game import Game, new_game
from wordwit.session.saves import Saved, Saves
from wordwit.session.saves.deals import Deal, challenge_deal, daily_deal
from wordwit.session.saves.tiles import new_record, restore, tile_kind
from wordwit.session.settings import Settings


@dataclass(frozen=True)
class Dealer:
    common: Common
    settings: Settings
    saves: Saves
    resume: bool

    def usual(self, secrets: list[str], seed: int | None) -> Deal:
        """A saved game is looked for before any list is read: its file may be gone."""
        common, kind = self.common, self._kind(practice=bool(secrets))
        if self.resume:
            found = self._resumable(secrets, seed)
        else:
            plain = not (secrets or seed is not None or common.as_json)
            found = self.saves.unfinished(kind) if plain else []
        if found:
            return self._restored(found[0])
        dictionary = common.dictionary(
            len(clean(secrets[0], common.tile_game)) if secrets else None
        )
        game = new_game(dictionary, self.settings, secrets, seed)
        if self.resume:
            common.terminal.note(Notice("nothing-to-resume"))
        return Deal(game, new_record(game, kind, counted=not secrets))

    def daily(self, day: date) -> Deal:
        return daily_deal(self.saves, day, self.common.dictionary(), self.settings, self._afresh)

    def challenge(self, code: str) -> Deal:
        game = challenge_game(code, self.common.lang)
        self._refuse_changes(game)
        return challenge_deal(self.saves, game, self._afresh)

    def another(self, last: Deal, seeded: bool) -> Deal:
        """A game like the last, with a secret of its own."""
        dictionary, settings = last.game.dictionary, last.game.settings
        game = new_game(dictionary, settings, seed=last.game.seed + 1 if seeded else None)
        if dictionary.bundled:
            kind = tile_kind(dictionary.game, dictionary.lang, dictionary.length, settings)
        else:
            kind = self._kind() if list_paths(self.common) else last.saved.kind
        return Deal(game, new_record(game, kind))

    @property
    def _afresh(self) -> bool:
        """A script counts on an empty board unless it asks otherwise."""
        return self.common.as_json and not self.resume

    def _kind(self, practice: bool = False) -> str:
        common, paths = self.common, list_paths(self.common)
        game = common.tile_game
        length = common.length if paths or common.length is not None else USUAL_LENGTH[game]
        origin = [*paths, "practice"] if practice else paths
        return tile_kind(game, common.lang, length, self.settings, origin)

    def _resumable(self, secrets: list[str], seed: int | None) -> list[Saved]:
        """The games that fit the options typed, latest first, or that very game if it is named."""
        common = self.common
        games = [saved for saved in self.saves.unfinished() if saved.game != "hangman"]
        if list_paths(common):
            kinds = (self._kind(), self._kind(practice=True))
            own = [saved for saved in games if saved.kind in kinds]
            games = own or fitting([saved for saved in games if saved.lists], self._typed())
        else:
            games = fitting(games, self._typed())
        named = {"secrets": [clean(each, common.tile_game) for each in secrets]} if secrets else {}
        return fitting(games, named | typed(seed=seed)) or games

    def _typed(self) -> dict[str, object]:
        common = self.common
        lang = {} if common.game == "nerdle" else {"lang": common.lang}
        return typed(game=common.tile_game, length=common.length, **lang, **vars(self.settings))

    def _refuse_changes(self, game: Game) -> None:
        """A code fixes the whole puzzle, so an option may repeat it but not change it."""
        common, saved = self.common, new_record(game, "")
        lists = typed(words=common.words, answers=common.answers, guesses=common.guesses)
        changed = [
            name for name, value in self._typed().items() if not fitting([saved], {name: value})
        ]
        for name in [*lists, *changed]:
            if not (name == "lang" and saved.game == "nerdle"):
                option = "--" + name.replace("_", "-")
                raise BadInput("bad-combination", first="--challenge", second=option)

    def _restored(self, saved: Saved) -> Deal:
        return Deal(restore(self.saves, saved), saved)
