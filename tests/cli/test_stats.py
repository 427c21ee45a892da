import json

import pytest

KEYS = ("played", "won", "streak", "best_streak", "histogram")


@pytest.fixture
def history(wordwit):
    wordwit("play", "--seed", 1, input="crane\ncrumb\n")
    wordwit("play", "--seed", 1, "--lang", "ru", "--level", "hard", input="/giveup\n")
    wordwit("play", "--seed", 1, input="crumb\n")


def figures(wordwit, *options):
    record = wordwit(*options, "--json").objects[0]
    return [record[key] for key in KEYS]


def test_nothing_played(wordwit):
    assert figures(wordwit, "stats") == [0, 0, 0, 0, {}]
    assert "No games" in wordwit("stats").stdout


def test_everything_counts_unless_an_option_is_typed(wordwit, history):
    assert figures(wordwit, "stats") == [3, 2, 1, 1, {"1": 1, "2": 1}]
    assert figures(wordwit, "stats", "--lang", "en") == [2, 2, 2, 2, {"1": 1, "2": 1}]
    assert figures(wordwit, "--lang", "ru", "stats") == [1, 0, 0, 0, {}]
    assert figures(wordwit, "stats", "--game", "hangman")[0] == 0
    rows = wordwit("stats", "--json").objects[0]["rows"]
    assert [(row["level"], row["played"]) for row in rows] == [("normal", 2), ("hard", 1)]


@pytest.mark.parametrize("columns", [40, 100])
def test_each_level_is_shown_in_any_window(wordwit, history, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    output = wordwit("stats").stdout
    assert all(name in output for name in ("Words, normal", "Words, hard", "All games", "█"))
    assert "…" not in output


def test_importing_twice_changes_nothing(wordwit, history, tmp_path, monkeypatch):
    export = tmp_path / "games.json"
    export.write_text("an older export")
    before = figures(wordwit, "stats", "--export", export)
    assert figures(wordwit, "stats", "--import", export) == before
    monkeypatch.setenv("WORDWIT_HOME", str(tmp_path / "elsewhere"))
    assert "imported: 3" in wordwit("stats", "--import", export).stderr
    assert figures(wordwit, "stats", "--import", export) == before


def test_an_export_can_go_through_a_pipe(wordwit, history):
    export = wordwit("stats", "--export", "-", "--json").objects[0]
    assert export == json.loads(wordwit("stats", "--export", "-").stdout)
    assert "Already here: 3" in wordwit("stats", "--import", "-", input=json.dumps(export)).stderr


def test_one_bad_game_keeps_all_out(wordwit, history, tmp_path, monkeypatch):
    export = wordwit("stats", "--export", "-", "--json").objects[0]
    del export["games"][2]["moves"]
    monkeypatch.setenv("WORDWIT_HOME", str(tmp_path / "elsewhere"))
    result = wordwit("stats", "--import", "-", input=json.dumps(export))
    assert result.exit_code == 2
    assert "game 3, “moves”" in result.stderr
    assert figures(wordwit, "stats")[0] == 0


def test_files_that_cannot_be_used(wordwit, history, home):
    for option, path, code in [
        ("--import", home / "missing.json", "file-error"),
        ("--import", home / "games.sqlite3", "bad-import"),
        ("--export", home, "file-error"),
        ("--export", home / "games.sqlite3", "bad-export"),
    ]:
        assert wordwit("stats", option, path, "--json").objects[0]["error"]["code"] == code
    assert figures(wordwit, "stats")[0] == 3
