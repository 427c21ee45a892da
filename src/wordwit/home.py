"""Where wordwit keeps its files. Neither folder need exist or be writable."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """Saved games and statistics: what cannot be made again."""
    return _chosen_home() or platformdirs.user_data_path("wordwit", appauthor=False)


def cache_folder() -> Path:
    """What can be made again."""
    home = _chosen_home()
    return home / "cache" if home else platformdirs.user_cache_path("wordwit", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("WORDWIT_HOME")
    return Path(home).expanduser() if home else None
