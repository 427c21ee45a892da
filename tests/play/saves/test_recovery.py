"""Damaged files, and work on the file that is cut short."""

import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import Barrier

import pytest

from wordwit.errors import BadInput
from wordwit.play import transfer
from wordwit.play.saves import Saves, connections, recovery
from wordwit.play.saves.visitors import Visitors, VisitorSaves

HERE = Path(__file__).parent
DAMAGED = (HERE / "damaged.sqlite3").read_bytes()  # 300 games, with one page zeroed
EXPORT = (HERE / "version-1.json").read_text("ascii")
MISHAPS = ["kill", "fail", "ctrl-c", "kill-page", "fail-page"]

forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="the mishaps are those of POSIX")


def spoil(path, at, content=b"\0"):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(content)
    return path.read_bytes()


def after_mishaps(home, job, mishap):
    """The saved games after each try, as the next run finds them, with its notices."""
    subprocess.run(
        [sys.executable, HERE / "mishaps.py", home, job, mishap],
        check=True,
        env=os.environ | {"TMPDIR": str(home.parent)},
    )
    folders = list(home.parent.glob("try-*"))
    assert len(folders) > 1
    for folder in folders:
        notices = []
        yield Saves(notices.append, folder / "games.sqlite3"), notices


def is_sound(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@forks
@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_next_run_finishes_a_recovery(version_1, home, mishap):
    original = spoil(version_1.path, 0)
    for saves, notices in after_mishaps(home, "read", mishap):
        assert transfer.exported(saves.finished()) == EXPORT
        assert len(saves.unfinished()) == 2
        names = sorted(file.name for file in saves.path.parent.iterdir())
        assert names == ["games.sqlite3", "games.sqlite3.damaged-1", "games.sqlite3.lock"]
        aside = saves.path.with_name(names[1])
        assert aside.read_bytes() == original
        assert [notice.details for notice in notices] in ([], [{"path": aside, "count": 8}])


@forks
@pytest.mark.parametrize("mishap", MISHAPS)
def test_the_next_run_finishes_a_migration(version_1, home, mishap):
    for saves, notices in after_mishaps(home, "read", mishap):
        assert transfer.exported(saves.finished()) == EXPORT
        assert (len(saves.unfinished()), notices, is_sound(saves.path)) == (2, [], True)


@forks
@pytest.mark.parametrize("mishap", MISHAPS)
def test_an_import_adds_all_or_nothing(saves, record, home, mishap):
    earlier, counts = saves.save(record(state="won")), set()
    for after, notices in after_mishaps(home, "import", mishap):
        counts.add(len(after.finished()))
        assert (after.get(earlier.id), notices, is_sound(after.path)) == (earlier, [], True)
    assert counts == {1, 7}


@forks
@pytest.mark.parametrize("mishap", ["kill", "fail-page"])
def test_an_earlier_export_is_replaced_whole_or_not_at_all(saves, home, mishap):
    (home / "export.json").write_text("earlier")
    tries = after_mishaps(home, "export", mishap)
    assert {after.path.with_name("export.json").read_text() for after, _ in tries} == {
        "earlier",
        EXPORT,
    }


def test_many_at_once_recover_a_file_once(saves, notices, home):
    # SQLite's locks hold between connections as they do between processes.
    saves.path.write_bytes(DAMAGED)
    together = Barrier(6)

    def count(_):
        together.wait()
        return len(Saves(notices.append).finished())

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(count, range(6))) == [287] * 6
    assert [notice.details["path"].read_bytes() for notice in notices] == [DAMAGED]


def test_no_file_is_replaced_under_a_transaction(version_1, notices, monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE", 0.01)
    original = spoil(version_1.path, 0)
    with connections.locked(version_1.path), pytest.raises(BadInput, match="busy"):
        version_1.finished()
    assert (version_1.path.read_bytes(), notices) == (original, [])


def test_no_zeroed_byte_of_the_header_loses_a_game(version_1, notices):
    sound = version_1.path.read_bytes()
    for at in (at for at in range(108) if sound[at]):
        version_1.path.write_bytes(sound)
        spoil(version_1.path, at)
        assert transfer.exported(version_1.finished()) == EXPORT
    assert {notice.code for notice in notices} == {"saves-damaged"}


def test_rows_outlive_the_schema_and_the_root_of_their_table(saves):
    saves.path.write_bytes(bytes(8192) + DAMAGED[8192:])
    assert len(saves.finished()) == 287


def test_games_stay_in_view_while_there_is_no_room_to_recover(saves, notices, monkeypatch):
    def full(*paths):
        raise OSError(28, "No space left on device")

    saves.path.write_bytes(DAMAGED)
    monkeypatch.setattr(shutil, "copymode", full)
    assert len(saves.finished()) == 287
    assert ([each.code for each in notices], saves.path.read_bytes()) == (["not-saved"], DAMAGED)


def test_what_is_only_in_the_log_is_recovered(saves, record, tmp_path, notices):
    copy = tmp_path / "copy"
    with saves.kept_open():
        begun = saves.save(record("crane"))
        moved = saves.save(replace(record("crane", "moist"), id=begun.id))
        for part in ("", "-wal"):
            shutil.copy(f"{saves.path}{part}", f"{copy}{part}")
    aside = recovery.recover(copy).details["path"]
    assert Saves(notices.append, copy).unfinished() == [moved]
    assert Path(f"{aside}-wal").exists()


def test_visitors_keep_their_own_games_and_the_deleted_stay_deleted(saves, record):
    visitors = Visitors(saves)
    (kept, cookie), (gone, _) = visitors.admit(), visitors.admit()
    ours, theirs = (VisitorSaves(saves, each, 999, lambda: None) for each in (kept, gone))
    game = ours.save(record("crane"))
    theirs.add_finished(record("moist", state="lost") for _ in range(300))
    theirs.erase()
    assert b"moist" not in spoil(saves.path, 0)
    assert (ours.unfinished(), theirs.finished(), saves.unfinished()) == ([game], [], [])
    assert visitors.holder(cookie, "cookie") == kept


def test_a_list_of_many_pages_is_recovered_with_its_game(saves, record):
    dice = Random(1)
    lists = [[dice.randbytes(8).hex() for _ in range(3000)]]
    game = saves.save(record("crane", lists="key"), lists)
    spoil(saves.path, 0, bytes(4096))
    assert (saves.unfinished(), saves.lists("key")) == ([game], lists)


def test_a_game_whose_list_is_lost_is_kept_but_not_offered(saves, record):
    game = saves.save(record("crane", lists="lost"))
    spoil(saves.path, 0)
    assert (saves.unfinished(), saves.get(game.id).moves) == ([], game.moves)


def test_no_damage_ends_in_a_traceback_or_harms_the_original(saves, notices, home):
    dice = Random(0)
    for _ in range(10):
        content = bytearray(DAMAGED[:40_000])
        for _ in range(200):
            content[dice.randrange(100, len(content))] = dice.randrange(256)
        saves.path.write_bytes(content)
        assert saves.finished()
        assert notices.pop().details["path"].read_bytes() == content
