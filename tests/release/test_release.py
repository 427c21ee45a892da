"""Whatever a release offered or stored goes on working. surface.py recorded the files here."""

import json
import runpy
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

HERE = Path(__file__).parent
surface = SimpleNamespace(**runpy.run_path(HERE / "surface.py"))
VERSIONS = [path.stem.removeprefix("promises-") for path in sorted(HERE.glob("promises-*.json"))]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("family.txt").write_text("\n".join(surface.FAMILY))


@pytest.fixture(params=VERSIONS)
def stored(request, home):
    """Puts a release's saved games in place, and gives them with its export."""
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite3")) as saves:
        saves.executescript((HERE / f"saves-{request.param}.sql").read_text("utf-8"))
        saves.row_factory = sqlite3.Row
        games = [dict(row) for row in saves.execute("SELECT * FROM games ORDER BY changed")]
    return [
        game for game in games if not game.get("visitor")
    ], HERE / f"export-{request.param}.json"


@pytest.mark.parametrize("promise", surface.PROMISES, ids=lambda promise: promise.__name__)
def test_promises_are_kept(promise):
    today = set(promise())
    for version in VERSIONS:
        promised = json.loads((HERE / f"promises-{version}.json").read_text("utf-8"))
        assert sorted(set(promised[promise.__name__]) - today) == []


def test_unfinished_games_go_on_under_the_command_that_began_them(stored, home):
    games, _ = stored
    for line, game in reversed([*zip(surface.GAMES, games, strict=True)]):
        if game["state"] == "playing":
            last = surface.run(f"{line} --resume", surface.GIVE_UP)[-1]
            assert last["state"] == "lost"
            with closing(sqlite3.connect(home / "games.sqlite3")) as saves:
                query = "SELECT state, moves, setup FROM games WHERE id = ?"
                state, moves, setup = saves.execute(query, [game["id"]]).fetchone()
            assert (state, moves) == ("lost", game["moves"]), line
            assert json.loads(setup) == json.loads(game["setup"])


def test_saved_games_export_as_they_did(stored):
    _, export = stored
    assert surface.run("stats --export -") == [json.loads(export.read_text())]


@pytest.mark.parametrize("stored", VERSIONS[1:], indirect=True)
def test_a_visitor_finds_their_games_by_cookie_and_by_link(stored):
    keys = json.loads(Path(str(stored[1]).replace("export-", "visitor-")).read_text())
    known, new = surface.browser(public=True), surface.browser(public=True)
    known.cookies.update(keys["cookies"])
    new.post("/api/visitor/join", json={"key": keys["key"]})
    for device in (known, new):
        assert device.get("/api/stats").json()["played"] == 1
        assert [game["turns"] for game in device.get("/api/unfinished").json()["games"]] == [2]


@pytest.mark.parametrize("version", VERSIONS)
def test_an_export_is_imported_whole(version):
    export = json.loads((HERE / f"export-{version}.json").read_text())
    Path("export.json").write_text(json.dumps(export))
    assert surface.run("stats --import export.json")[0]["played"] == len(export["games"]) > 0
    assert surface.run("stats --export -")[0]["games"] == export["games"]
