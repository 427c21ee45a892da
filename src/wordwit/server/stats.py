"""The routes of the statistics."""

from dataclasses import dataclass

from starlette.responses import Response

from wordwit.play import transfer
from wordwit.play.stats import statistics
from wordwit.present.names import level_name
from wordwit.present.records import Record
from wordwit.present.stats import imported_line, statistics_record
from wordwit.server.fields import GameName, Lang
from wordwit.server.routing import route
from wordwit.server.site import Site


@dataclass(frozen=True)
class Narrowing:
    game: GameName | None = None
    lang: Lang | None = None
    length: int | None = None


def stats(site: Site, query: Narrowing) -> Record:
    record = statistics_record(statistics(site.saves.finished(), **vars(query)))
    for row in record["rows"]:
        row["level_title"] = level_name(row["level"])
    return record


def export(site: Site) -> Response:
    return Response(
        transfer.exported(site.saves.finished(lasting=True)),
        headers={"Content-Disposition": 'attachment; filename="wordwit-statistics.json"'},
        media_type="application/json",
    )


def take_import(site: Site, upload: bytes) -> Record:
    games = transfer.imported(upload)
    new = site.saves.add_finished(games)
    return {"imported": new, "message": imported_line(new, len(games) - new)}


ROUTES = [
    route("GET", "/api/stats", stats),
    route("GET", "/api/stats/export", export),
    # Replaying thousands of games is as much work as a search.
    route("POST", "/api/stats/import", take_import, solves=True),
]
