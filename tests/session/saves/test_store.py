from dataclasses import replace

from wordwit.games.dictionaries import bundled_dictionary
from wordwit.games.tiles import Row
from wordwit.session import hangman
from wordwit.session.game import new_game
from wordwit.session.saves import hangman as hangman_saves
from wordwit.session.saves import tiles
from wordwit.session.settings import Settings
from wordwit.words.dictionary import Dictionary
from wordwit.words.themes import OWN, Theme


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


def test_stored_replies_outlast_a_change_of_host(saves):
    game = new_game(bundled_dictionary("wordle", "en", 5), Settings(), ["shame"])
    saved = replace(tiles.new_record(game, "kind"), moves=(("crane", "YYYYY"),))
    assert tiles.restore(saves, saves.save(saved)).rows == [Row("crane", "YYYYY")]


def test_a_liar_resumes_as_it_would_have_gone_on(saves):
    dictionary = bundled_dictionary("wordle", "en", 5)
    for seed in range(5):
        game = new_game(dictionary, Settings("expert"), seed=seed)
        slot = tiles.slot_for(saves, tiles.new_record(game, "kind"), game)
        game.play("crane")
        slot.keep()
        resumed = tiles.restore(saves, saves.get(slot.saved.id))
        assert resumed.play("moist") == game.play("moist")


def test_evil_hangman_resumes_on_its_own_theme(saves):
    game = hangman.new_game(Theme(OWN, "en", ("cat", "dog", "fog", "hog")), evil=True, seed=1)
    slot = hangman_saves.slot_for(saves, hangman_saves.new_record(game, "kind"), game)
    game.play("a")
    slot.keep()
    resumed = hangman_saves.restore(saves, saves.get(slot.saved.id))
    assert [resumed.play(each) for each in "dof"] == [game.play(each) for each in "dof"]
    assert resumed.view() == game.view()


def test_a_list_is_dropped_only_when_no_unfinished_game_needs_it(saves):
    def keep(word, finish):
        game = new_game(Dictionary.of([word], ["zzz"]), Settings())
        game.play(word if finish else "zzz")
        slot = tiles.slot_for(saves, tiles.new_record(game, "kind"), game)
        slot.keep()
        return slot.saved

    unfinished, finished, _ = keep("cat", False), keep("dog", True), keep("hen", False)
    assert saves.lists(unfinished.lists) == [["cat"], ["cat", "zzz"]]
    assert saves.lists(finished.lists) == []
    assert tiles.restore(saves, finished).view().secrets == ("dog",)
