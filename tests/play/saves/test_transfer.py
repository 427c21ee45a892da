import io
import json
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from wordwit.errors import BadInput
from wordwit.play import transfer
from wordwit.play.dealing import open_match
from wordwit.play.saves.record import new_id
from wordwit.play.setup import WordChoice
from wordwit.present.game_records import game_record
from wordwit.present.sentences import say

EXPORT = Path(__file__).with_name("version-1.json").read_text("ascii")
ODD_VALUES = [None, True, -1, 0, 10**30, 1.5, "", "_", "nerdle", "ru", [], [[]], ["?????"], {}]


def changed(number, **fields):
    export = json.loads(EXPORT)
    export["games"][number - 1].update(fields)
    return json.dumps(export).encode()


def test_version_1_is_imported_and_exported_unchanged(saves):
    assert saves.add_finished(transfer.imported(EXPORT.encode())) == 6
    assert transfer.exported(saves.finished()) == EXPORT


def test_games_that_are_already_here_are_skipped(version_1):
    before = version_1.finished()
    assert version_1.add_finished(transfer.imported(EXPORT.encode())) == 0
    assert version_1.finished() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_an_export_survives_an_editor_or_a_shell(encoding):
    text = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert transfer.imported(text.encode(encoding)) == transfer.imported(EXPORT.encode())


def test_times_in_any_zone_are_put_in_order():
    game = transfer.imported(changed(1, finished="2026-01-01T03:00:00+05:00"))[0]
    assert game.changed == "2025-12-31T22:00:00.000000+00:00"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "is empty"),
        (EXPORT[:900].encode(), "not valid JSON at line 4"),
        (b"\x89PNG\r\n\x1a\n", "not a file of exported"),
        (b"[" * 100_000, "not a file of exported"),
        (b'{"played": 3, "won": 2}', "not a file of exported"),
        (EXPORT.replace('"version": 1', '"version": 2').encode(), "newer version"),
        (changed(2, state="playing"), "game 2, “state”"),
        (changed(2, finished="2026-01-01T10:00"), "game 2, “finished”"),
        (changed(3, length=True), "game 3, “length”"),
        (changed(1, level="\x1b[2J"), "game 1, “level”"),
        (changed(1, moves=[["\ud800", "GGGGG"]]), "game 1, “moves”"),
        (changed(2, state="won"), "of game 2 do not agree"),
        (changed(1, moves=[["crumb", "GGG"]]), "of game 1 do not agree"),
        (EXPORT.replace('["julep"]', '["\\u001b[2Jx"]').encode(), "of game 2 do not agree"),
        (changed(4, state="won"), "of game 4 do not agree"),
        (Path(__file__).with_name("nerdle-of-letters.json").read_bytes(), "of game 1 do not"),
        (EXPORT.replace('["julep"]', '["j\\u2f2flep"]').encode(), "of game 2 do not agree"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(BadInput) as refusal:
        transfer.imported(content)
    assert cause in say(refusal.value)


def test_a_huge_file_is_refused_without_being_read(monkeypatch):
    monkeypatch.setattr(transfer, "MOST_BYTES", 1_000_000)
    junk = io.BytesIO(b"[]," * 2_000_000)
    with pytest.raises(BadInput) as refusal:
        transfer.imported(junk)
    assert ("larger than 1 MB" in say(refusal.value), junk.tell()) == (True, 1_000_001)


def test_the_keys_of_an_export_come_in_any_order():
    text = json.dumps(json.loads(EXPORT) | {"note": [1]}, sort_keys=True)
    assert transfer.imported(text.encode()) == transfer.imported(EXPORT.encode())


def test_a_game_is_taken_with_its_replies_and_whatever_the_lists_now_hold(saves):
    moves = [["qqqqq", "YYYYY"], ["crumb", "GGGGG"]]
    saves.add_finished(transfer.imported(changed(1, moves=moves)))
    game = open_match(saves, saves.finished()[0].id, WordChoice()).game
    assert [list(row) for row in game.rows] == moves


def test_a_game_of_any_length_that_was_saved_can_be_imported():
    setup = {"theme": "own", "secret": "я" * 10_001, "seed": 3}
    content = changed(4, length=10_001, setup=setup, lists="a", moves=[["я", "hit"]], state="won")
    games = transfer.imported(content)
    assert transfer.imported(transfer.exported(games).encode()) == games


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_an_export_keeps_the_mode_and_the_link_of_the_one_before(version_1, tmp_path, mode):
    earlier, link = tmp_path / "earlier.json", tmp_path / "link.json"
    earlier.touch()
    earlier.chmod(mode)
    link.symlink_to(earlier)
    transfer.export_file(version_1.finished(), link)
    assert (earlier.read_text(), earlier.stat().st_mode & 0o777) == (EXPORT, mode)


@pytest.mark.parametrize("game", json.loads(EXPORT)["games"][1:5], ids=lambda game: game["game"])
def test_whatever_is_accepted_can_be_shown(saves, game):
    variants = [game | {key: value} for key in game for value in ODD_VALUES]
    setups = [game["setup"] | {key: value} for key in game["setup"] for value in ODD_VALUES]
    accepted = []
    for variant in variants + [game | {"setup": setup} for setup in setups]:
        with suppress(BadInput):
            export = {"format": transfer.FORMAT, "version": 1, "games": [variant]}
            accepted += transfer.imported(json.dumps(export).encode())
    assert saves.add_finished(replace(saved, id=new_id()) for saved in accepted) > 5
    for saved in saves.finished():
        record = game_record(open_match(saves, saved.id, WordChoice()))
        assert (record["state"], record["turns"]) == (saved.state, len(saved.moves))
