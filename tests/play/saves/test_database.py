import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from wordwit.errors import BadInput
from wordwit.play.dealing import deal, open_match
from wordwit.play.match import Deal
from wordwit.play.saves import Saves, connections, recovery, schema
from wordwit.play.setup import WordChoice

PLAYER = """
import contextlib, sys
from wordwit.play.saves import Saved, Saves
saves = Saves(sys.exit)
print("ready", flush=True)
with saves.kept_open() if input() == "server" else contextlib.nullcontext():
    for _ in range(15):
        saves.save(Saved("wordle", "en", 5, "normal", "kind", {}, state="won"))
"""
SERVER = """
import sys
from wordwit.play.saves import Saved, Saves
saves = Saves(sys.exit)
with saves.kept_open():
    saves.save(Saved("wordle", "en", 5, "normal", "kind", {}, id="move"))
    print("saved", flush=True)
    input()
"""
# Its cache is too small for the transaction, so the file itself is already half rewritten.
WRITER = """
import sys
from wordwit.play.saves import Saves
def work(connection):
    connection.execute("PRAGMA cache_size = 1")
    connection.execute("UPDATE games SET state = 'lost', setup = hex(zeroblob(50000))")
    print("writing", flush=True)
    input()
Saves(sys.exit)._database.run(work, "write")
"""


def started(script):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = subprocess.Popen([sys.executable, "-c", script], text=True, **pipes)
    assert process.stdout.readline()
    return process


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def codes(notices):
    return [notice.code for notice in notices]


def test_version_1_is_still_read(version_1, wordwit, notices):
    stats = wordwit("stats", "--json").objects[0]
    assert (stats["played"], stats["won"], stats["streak"]) == (6, 3, 2)
    own_list = open_match(version_1, version_1.unfinished()[0].id, WordChoice()).game
    assert own_list.dictionary.answers == ("вилка", "кошка", "ложка", "мышка")
    assert own_list.play("ложка").reply == "GGGGG"
    assert "You won in 2 guesses" in wordwit("play", "--level", "expert", input="crumb\n").stdout
    assert "JULEP" in wordwit("play", "--daily", "2026-03-08").stdout
    assert not notices


def test_a_later_step_migrates_an_old_file(version_1, monkeypatch):
    before = version_1.finished()
    step = ("ALTER TABLE games ADD COLUMN hints INTEGER", "UPDATE games SET hints = 0")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    assert version_1.finished() == before
    assert run_sql(version_1.path, "SELECT DISTINCT hints FROM games") == [(0,)]
    assert run_sql(version_1.path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_migration_that_fails_changes_nothing(version_1, monkeypatch):
    before = version_1.path.read_bytes()
    step = ("DELETE FROM games", "not a statement")
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    with pytest.raises(BadInput):
        version_1.finished(lasting=True)
    assert version_1.path.read_bytes() == before


def test_a_newer_file_is_left_alone(version_1, notices, record):
    run_sql(version_1.path, "PRAGMA user_version = 999")
    before = version_1.path.read_bytes()
    with version_1.kept_open():
        saved = version_1.save(record("crane"))
    assert version_1.unfinished() == [saved]
    assert [notice.details["problem"].code for notice in notices] == ["saves-newer"]
    with pytest.raises(BadInput, match="saves-newer"):
        version_1.add_finished([record(state="won")])
    assert version_1.path.read_bytes() == before


def test_each_damaged_file_is_set_aside_whole(saves, notices, record):
    contents = [b"not a database" * 100, b"\x00\xff" * 5000]
    for content in contents:
        saves.path.write_bytes(content)
        saved = saves.save(record("crane"))
        assert Saves(notices.append).unfinished() == [saved]
    assert codes(notices) == ["saves-damaged"] * 2
    assert [notice.details["path"].read_bytes() for notice in notices] == contents


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        ("UPDATE games SET moves = '[[' WHERE rowid = 1", 5),
        ("UPDATE games SET level = CAST(x'ff' AS TEXT) WHERE rowid = 1", 5),
        ("UPDATE games SET state = 'wom' WHERE rowid = 1", 5),
        ("DROP TABLE lists", 6),
        ("ALTER TABLE games RENAME COLUMN moves TO mxves", 6),
        ("PRAGMA user_version = 0", 6),
    ],
)
def test_the_sound_games_of_a_damaged_file_are_recovered(version_1, notices, damage, left):
    run_sql(version_1.path, damage)
    assert len(version_1.finished()) == left
    assert codes(notices) == ["saves-damaged"]


def test_a_game_that_makes_no_sense_is_put_aside(version_1, wordwit):
    run_sql(version_1.path, "UPDATE games SET setup = replace(setup, 'expert', 'exxert')")
    assert "has been put aside" in wordwit("play", "--level", "expert").stderr
    assert "8 tries left" in wordwit("play", "--level", "expert").stdout
    assert len(version_1.finished()) == 6


def test_a_file_cut_short_gives_up_its_first_games(saves, notices, record):
    saves.add_finished(record(*["crane"] * 6, state="lost") for _ in range(300))
    content = saves.path.read_bytes()
    saves.path.write_bytes(content[: len(content) // 2])
    assert 50 < len(saves.finished()) < 300
    assert codes(notices) == ["saves-damaged"]


def test_a_read_only_file_is_still_read_and_played_on(version_1, notices, record, monkeypatch):
    # Permissions would not stop root, so SQLite is told instead.
    connect, before = connections.connect, version_1.path.read_bytes()

    def read_only(name, uri=False):
        ours = name == version_1.path
        return connect(f"{name.as_uri()}?mode=ro", uri=True) if ours else connect(name, uri)

    monkeypatch.setattr(recovery, "connect", read_only)
    version_1.save(record(state="won"))
    version_1.save(record(state="won"))
    assert len(version_1.finished()) == 8
    assert len(version_1.finished(lasting=True)) == 6
    assert codes(notices) == ["not-saved"]
    assert version_1.path.read_bytes() == before


def test_a_folder_that_cannot_be_made_still_lets_people_play(home, wordwit):
    home.write_text("a file is in the way")
    result = wordwit("play", "--seed", 1, "--json", input="crane\ncrumb\n")
    assert (result.exit_code, result.objects[-1]["state"]) == (0, "won")
    assert result.stderr.count("games will not be kept") == 1


def test_a_move_that_meets_a_lock_is_saved_with_the_next(saves, notices, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0.01)
    match = deal(saves, Deal(secret="shame"))
    match.save()
    with closing(sqlite3.connect(saves.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        match.play("crane")
    match.play("moist")
    assert codes(notices) == ["saves-busy"]
    assert len(Saves(notices.append).get(match.saved.id).moves) == 2


def test_processes_that_start_together_lose_nothing(saves, notices):
    players = [started(PLAYER) for _ in range(3)]
    for player, role in zip(players, ["server", "prompt", "prompt"], strict=True):
        print(role, file=player.stdin, flush=True)
    for player in players:
        player.communicate(timeout=60)
    assert [player.returncode for player in players] == [0, 0, 0]
    assert (len(saves.finished()), notices) == (45, [])


def test_a_process_killed_in_mid_write_loses_nothing(version_1, notices):
    games, content = version_1.finished(), version_1.path.read_bytes()
    with started(WRITER) as writer:
        writer.kill()
    assert version_1.path.read_bytes() != content
    assert (version_1.finished(), notices) == (games, [])


def test_a_killed_server_loses_no_move(saves, notices):
    with started(SERVER) as server:
        server.kill()
    assert (saves.get("move").state, notices) == ("playing", [])


def test_a_server_shares_the_file_and_leaves_it_single(saves, notices, record, home):
    with saves.kept_open():
        ours, theirs = saves.save(record("crane")), Saves(notices.append).save(record("moist"))
        assert saves.unfinished() == [theirs, ours]
        assert run_sql(saves.path, "PRAGMA journal_mode") == [("wal",)]
    assert run_sql(saves.path, "PRAGMA journal_mode") == [("delete",)]
    assert ([file for file in home.iterdir() if file.stat().st_size], notices) == ([saves.path], [])


def test_a_server_can_do_without_the_log(saves, record):
    with saves.kept_open(log=False):
        saves.save(record("crane"))
        assert run_sql(saves.path, "PRAGMA journal_mode") == [("delete",)]


def test_the_manuals_backup_ends_while_games_are_saved(saves, record, tmp_path, notices):
    saves.add_finished(record("crane", state="lost") for _ in range(300))
    with saves.kept_open(), closing(sqlite3.connect(saves.path)) as other:
        saves.save(record("moist"))
        other.set_progress_handler(lambda: saves.save(record("bulky")) is None, 200)
        other.execute("VACUUM INTO ?", (str(tmp_path / "copy"),))
    copy = Saves(notices.append, tmp_path / "copy")
    assert len(saves.unfinished()) > len(copy.unfinished()) + 5
    assert (len(copy.finished()), notices) == (300, [])


def test_only_the_name_of_a_file_is_given_by_position(saves, record, monkeypatch):
    # As Python 3.15 has it.
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda name, /, **options: connect(name, **options))
    assert saves.get(saves.save(record("crane")).id)


def test_a_second_go_at_a_daily_puzzle_in_an_old_file_still_does_not_count(version_1):
    copied = "game, lang, length, level, kind, setup, moves, state, counted, daily, lists"
    again = f"SELECT 'again', {copied}, '2027' FROM games WHERE daily LIKE '2026-03-08%'"
    run_sql(version_1.path, f"INSERT INTO games {again}")
    assert (len(version_1.finished()), version_1.get("again").counted) == (6, False)


def test_syncs_are_full(saves):
    assert saves._database.run(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)


def test_junk_in_the_lock_file_does_no_harm(version_1, notices, home):
    (home / "games.sqlite3.lock").write_text("junk" * 100)
    run_sql(version_1.path, "DROP TABLE lists")
    assert (len(version_1.finished()), codes(notices)) == (6, ["saves-damaged"])


def test_damage_is_left_to_the_server_that_has_the_file_open(saves, notices, record, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0.01)
    with saves.kept_open():
        sound, spoilt = saves.save(record("crane")), saves.save(record("moist"))
        run_sql(saves.path, f"UPDATE games SET moves = '' WHERE id = '{spoilt.id}'")
        with pytest.raises(BadInput, match="saves-busy"):
            Saves(notices.append).unfinished()
        assert saves.unfinished() == [sound]
        later = saves.save(record("bulky"))
        assert Saves(notices.append).unfinished() == [later, sound]
    assert codes(notices) == ["saves-damaged"]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be removed")
def test_a_server_follows_when_its_folder_is_removed(saves, notices, record, home):
    with saves.kept_open():
        saves.save(record("crane"))
        shutil.rmtree(home)
        later = saves.save(record("bulky"))
    assert (saves.unfinished(), notices) == ([later], [])
