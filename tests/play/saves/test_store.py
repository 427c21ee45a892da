from dataclasses import replace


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
