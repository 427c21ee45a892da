"""The routes of the statistics."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from wordwit.app.history import CountGames, count_games, export_games, import_games, read_export
from wordwit.app.routes.replies import Reply, Search, Sequel
from wordwit.play.saves import Saved, Saves
from wordwit.present.names import level_name
from wordwit.present.records import Record
from wordwit.present.stats import imported_line, statistics_record, trend_lines

if TYPE_CHECKING:
    from wordwit.app.routes.router import App


def count(app: App, request: CountGames) -> Record:
    found = count_games(app.saves, request)
    record: Record = statistics_record(found) | {"trends": trend_lines(found)}
    for row in record["rows"]:
        row["level_title"] = level_name(row["level"])
    return record


def export(app: App) -> Reply:
    download = {"Content-Disposition": 'attachment; filename="wordwit-statistics.json"'}
    return Reply(200, export_games(app.saves).encode(), download)


def take_import(app: App, upload: bytes) -> Search:
    """Checking thousands of games is as much work as a search."""
    return Search(partial(_read, upload))


def _read(upload: bytes) -> Sequel:
    return Sequel(partial(_add, read_export(upload)))


def _add(games: list[Saved], saves: Saves) -> Record:
    imported = import_games(saves, games)
    return {"imported": imported.new, "message": imported_line(*imported)}
