from dataclasses import replace

import pytest

from wordwit.errors import BadInput
from wordwit.play.saves import Saves


def test_a_game_comes_back_as_it_was_saved(saves, record):
    saved = saves.save(record("crane", "кошка", counted=False, daily="2026-03-08 en 5 1"))
    assert saves.get(saved.id) == saved
    assert saves.get("unknown") is None


def test_a_game_that_goes_two_ways_is_kept_twice(saves, record):
    begun = saves.save(record("crane"))
    here = saves.save(replace(record("crane", "moist"), id=begun.id))
    there = saves.save(replace(record("crane", "bulky"), id=begun.id))
    assert here.id == begun.id != there.id
    assert saves.unfinished() == [there, here]


def test_a_finished_game_is_never_rewritten(saves, record):
    lost = saves.save(record("crane", state="lost"))
    assert saves.save(lost) == lost
    saves.save(replace(record("crane", "moist"), id=lost.id))
    assert saves.get(lost.id) == lost


def test_a_begun_game_is_resumed_before_a_later_empty_one(saves, record):
    begun, empty = saves.save(record("crane")), saves.save(record())
    saves.save(replace(record("moist"), kind="other"))
    assert saves.unfinished("kind") == [begun, empty]


def test_a_second_go_at_a_daily_puzzle_is_practice(saves, record):
    first = saves.save(record("crane", state="lost", daily="monday"))
    saves.save(record("moist", state="won", daily="monday"))
    assert (saves.finished(), saves.daily("monday")) == ([first], first)


def test_an_imported_result_of_a_daily_puzzle_counts_beside_ones_own(saves, record):
    earlier = record("crane", state="lost", daily="monday")
    own = saves.save(record("moist", state="won", daily="monday"))
    assert saves.add_finished([earlier]) == 1
    assert (saves.finished(), saves.daily("monday")) == ([earlier, own], own)


def test_an_import_replaces_only_an_earlier_state_of_the_same_game(saves, record):
    same, other = saves.save(record("crane")), saves.save(record("moist"))
    ends = [record("crane", "bulky", state="won", id=each.id) for each in (same, other)]
    assert [saves.add_finished(ends) for _ in range(2)] == [2, 0]
    assert (saves.unfinished(), len(saves.finished())) == ([other], 2)


def test_a_game_that_ended_two_ways_is_merged_once_in_each_direction(saves, record, tmp_path):
    elsewhere = Saves(print, tmp_path / "elsewhere")
    saves.save(record("crane", state="won", id="one"))
    elsewhere.save(record("moist", state="lost", id="one"))
    pairs = [(saves, elsewhere), (elsewhere, saves)] * 2
    assert [to.add_finished(source.finished()) for to, source in pairs] == [1, 1, 0, 0]


def test_the_list_of_a_finished_game_is_kept(saves, record):
    saves.save(record(state="won", lists="first"), [["crane"]])
    saves.save(record(lists="second"), [["moist"]])
    assert saves.lists("first") == [["crane"]]


def test_a_shelved_game_stays_as_it_was_but_is_not_offered(saves, record):
    game = saves.save(record("crane", daily="monday"))
    with pytest.raises(BadInput):
        saves.shelve(game)
    assert replace(saves.get(game.id), kind=game.kind) == game
    assert (saves.unfinished(), saves.daily("monday")) == ([], None)
