"""Saved games, in one SQLite file that the terminal and the browser share.

`record` says what is kept of any game, `store` reads and writes it, and `database` copes with
whatever state the file is in. docs/saved-games.md describes the formats, which never change.
"""

from wordwit.play.saves.record import Saved, kind_of, lists_key
from wordwit.play.saves.store import Saves

__all__ = ["Saved", "Saves", "kind_of", "lists_key"]
