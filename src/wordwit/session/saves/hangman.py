"""Hangman as a saved game."""

from collections.abc import Sequence
from dataclasses import replace

from wordwit.session.hangman import Game
from wordwit.session.saves.record import Saved, kind_of, lists_key
from wordwit.session.saves.store import Saves, Slot
from wordwit.words.themes import DICTIONARY, OWN, THEMES, Theme, bundled_theme, count_letters


def hangman_kind(
    theme: str, lang: str, length: int | None, evil: bool, origin: Sequence[object] = ()
) -> str:
    """`theme` is a name, or the full path of a user's file. `length` is None for any."""
    return kind_of("hangman", theme, lang, length, evil, *origin)


def new_record(game: Game, kind: str, counted: bool = True) -> Saved:
    theme = game.theme
    return Saved(
        "hangman",
        theme.lang,
        count_letters(game.secret),
        level="evil" if game.evil else "normal",
        kind=kind,
        setup={"theme": theme.name, "secret": game.secret, "seed": game.seed},
        counted=counted,
        lists=lists_key([theme.words]) if theme.name == OWN else None,
    )


def updated(saved: Saved, game: Game) -> Saved:
    """The secret is written anew, since the evil host changes it."""
    misses = game.board.misses
    moves = tuple((letter, "miss" if letter in misses else "hit") for letter in game.letters)
    setup = saved.setup | {"secret": game.secret}
    return replace(saved, setup=setup, moves=moves, state=game.state)


def slot_for(saves: Saves, saved: Saved, game: Game) -> Slot:
    lists = [game.theme.words] if saved.lists else []
    return Slot(saves, saved, lambda earlier: updated(earlier, game), lists)


def restore(saves: Saves, saved: Saved) -> Game:
    if not is_sound(saved):
        saves.shelve(saved)
    if saved.lists is None:
        return _game(saved, bundled_theme(saved.setup["theme"], saved.lang))
    words = next(iter(saves.lists(saved.lists)), [saved.setup["secret"]])
    return _game(saved, Theme(OWN, saved.lang, tuple(words)))


def secrets_played(saves: Saves, kind: str) -> list[str]:
    """Oldest first, as `new_game` wants them to avoid repeats."""
    return [str(saved.setup.get("secret")) for saved in saves.finished(kind)]


def is_sound(saved: Saved) -> bool:
    """Whether a record is a game that could have been played."""
    setup = saved.setup
    themes = (OWN,) if saved.lists else (*THEMES, DICTIONARY)
    if not (setup.get("theme") in themes and type(setup.get("seed")) is int):
        return False
    secret = setup.get("secret")
    if not (isinstance(secret, str) and secret.isprintable() and saved.level in ("normal", "evil")):
        return False
    try:
        game = _game(saved, Theme(OWN, saved.lang, (secret,)))
        return updated(saved, game) == saved
    except (ValueError, LookupError):
        return False


def _game(saved: Saved, theme: Theme) -> Game:
    letters = "".join(letter for letter, _ in saved.moves)
    secret, seed = saved.setup["secret"], saved.setup["seed"]
    return Game(theme, secret, seed, letters, saved.level == "evil", saved.state == "lost")
