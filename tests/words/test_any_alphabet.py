"""Lists in other alphabets, and themes with hints, as players meet them."""

import json
from dataclasses import replace

import pytest

import wordwit as api
from wordwit.cli.tiles import Tiles
from wordwit.games.mode import Mode
from wordwit.play.dealing import deal, open_match
from wordwit.play.match import Deal
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.play.tiles.game import Game
from wordwit.play.tiles.old_letters import recoloured
from wordwit.present.game_records import game_record, hint_record

TURKISH = ["hızır", "kadın", "incir"]
GREEK = ["λόγος", "σκύλα", "κήπος"]
HEBREW = ["שלומי", "שולחן", "נחמדה"]
HINTS = "otter:Swims in rivers\nzebra:Has stripes\n"


@pytest.fixture
def listed(tmp_path):
    def write(words):
        path = tmp_path / "list.txt"
        path.write_text(words if isinstance(words, str) else "\n".join(words), "utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("words", "spelled"),
    [
        ("KADIN İNCİR BALIK", "balık incir kadın"),
        ("PILOT İZMIR MOIST PRINT WHILE", "izmir moist pilot print while"),
        ("хліба коатi місто", "коаті місто хліба"),
        ("λόγος ΚΉΠΟΣ λογος", "κήπος λόγος"),
    ],
)
def test_a_list_is_spelled_by_its_own_alphabet(wordwit, listed, words, spelled):
    printed = wordwit("words", "answers", "--words", listed(words.split())).stdout
    assert printed.split() == spelled.split()
    assert api.load_dictionary(words=words.split()).answers == tuple(spelled.split())


@pytest.mark.parametrize(
    ("words", "typed", "secret"),
    [
        (TURKISH, "KADIN", "kadın"),
        (TURKISH, "İNCİR", "incir"),
        (GREEK, "ΛΟΓΟΣ", "λόγος"),
        (GREEK, "λογοσ", "λόγος"),
        (HEBREW, "שולחנ", "שולחן"),
        (["коаті", "місто"], "коатi", "коаті"),
        (["école", "élève"], "ECOLE", "école"),
    ],
)
def test_a_typed_guess_is_the_listed_word(wordwit, listed, words, typed, secret):
    options = "--words", listed(words), "--secret", secret, "--json"
    (move,) = wordwit("play", *options, input=typed).objects
    assert (move["guess"], move["state"], move["secret"]) == (secret, "won", secret)


@pytest.mark.parametrize(
    ("words", "typed"), [(["niño"], "nino"), (["góra", "łoże"], "gora"), (["côte", "coté"], "cote")]
)
def test_another_letter_or_a_choice_of_words_is_not_guessed_at(words, typed):
    assert api.load_dictionary(words=words).clean(typed) == typed


def test_a_final_form_is_the_same_letter():
    assert api.score("שולחן", "נחמדה") == "BBBYY"
    assert api.score("σκύλα", "λόγος") == "YBBYB"


def test_the_solver_and_the_hard_rule_agree_with_the_score(wordwit, listed):
    options = "--words", listed(HEBREW), "--rule", "hard", "--json"
    assert wordwit("suggest", "שולחן:BBBYY", *options).objects[0]["guess"] == "נחמדה"
    options = "--words", listed(HEBREW), "--level", "hard", "--secret", "נחמדה", "--json"
    assert wordwit("play", *options, input="שולחן\nנחמדה").objects[-1]["state"] == "won"


def test_weights_may_lack_the_accents_of_the_list(wordwit, listed, tmp_path):
    (tmp_path / "weights.txt").write_text("ΛΟΓΟΣ 100\nσκυλα 1", "utf-8")
    options = "--words", listed(GREEK), "--weights", tmp_path / "weights.txt", "--json"
    assert wordwit("suggest", *options).objects[0]["guess"] == "λόγος"


def test_tiles_and_keys_tell_dotted_from_dotless(wordwit, listed):
    words = listed(TURKISH)
    shown = wordwit("play", "--words", words, "--secret", "incir", input="incir").stdout
    assert "[İ] [N] [C] [İ] [R]" in shown
    assert "Play İNCİR" in wordwit("suggest", "--words", words, "KADIN:BBBBY").stdout
    assert Tiles(80).tile("i", "G").plain == "[I]"
    keys = game_record(deal(Saves(print), Deal(words=words)))["keys"]
    assert (keys["I"], keys["İ"]) == ("ı", "i")


@pytest.mark.parametrize(
    ("theme", "letter", "masked"),
    [
        ("áfrica do sul", "a", "á____a __ ___"),
        ("áfrica do sul", "Á", "á____a __ ___"),
        ("mañana", "n", "____n_"),
        ("бийся", "и", "_и___"),
        ("żółto", "o", "____o"),
        ("țărână", "a", "______"),
        ("příliš", "i", "____i_"),
        ("λόγος", "ο", "_ό_ο_"),
        ("ılık iş", "I", "ı_ı_ __"),
    ],
)
def test_a_letter_opens_with_its_accents(wordwit, listed, theme, letter, masked):
    (move,) = wordwit("hangman", "--theme", listed(theme), "--json", input=letter).objects
    assert move["masked"] == " ".join(masked)


def test_a_game_with_accents_is_saved_and_solved(listed):
    request = Deal(game="hangman", theme=listed("áfrica"), resume=True)
    deal(Saves(print), request).play("a")
    match = deal(Saves(print), request)
    assert (match.game.view().pattern, match.hint().candidates) == ("á____a", ["áfrica"])


@pytest.mark.parametrize("settings", [{}, {"variant": "absurd"}])
def test_a_game_in_which_final_forms_were_letters_keeps_its_replies_and_its_hints(settings):
    saves, words = Saves(pytest.fail), api.Dictionary.of(HEBREW)
    secrets = () if settings else ("נחמדה",)
    match = deal(saves, Deal.of(words, secret=",".join(secrets) or None, **settings))
    match.save()
    saves.save(replace(match.saved, moves=(("שולחן", "BBBYB"),)))
    match = open_match(saves, match.saved.id, WordChoice())
    assert match.hint().candidates == ["נחמדה"]
    match.play("נחמדה")
    assert saves.get(match.saved.id).moves == (("שולחן", "BBBYB"), ("נחמדה", "GGGGG"))
    assert settings or match.review().won


@pytest.mark.parametrize("rows", [["שלומי:GYYBB", "שולחן:BBBYB"], ["שולחן:BBBYB", "שלומי:BBBYB"]])
def test_an_old_reply_is_no_second_lie(rows):
    rows = [api.Row(*row.split(":")) for row in rows]
    game = Game(api.Dictionary.of(HEBREW), Mode.named(level="expert"), ["נחמדה"], 0, rows, True)
    game.evidence = recoloured(rows, game.dictionary, game.mode, game.secrets)
    assert list(game.view().truths) == [1]


def test_a_game_in_which_accents_were_letters_is_kept_as_it_was(wordwit, tmp_path):
    game = {
        "id": "f1ef190e1b909b6851fd3936",
        "game": "hangman",
        "lang": "en",
        "length": 4,
        "level": "normal",
        "state": "won",
        "finished": "2026-01-05T09:00:00+00:00",
        "daily": None,
        "lists": "de815ef735a5b2ad",
        "setup": {"theme": "own", "secret": "café", "seed": 1},
        "moves": [["e", "miss"], ["c", "hit"], ["a", "hit"], ["f", "hit"], ["é", "hit"]],
    }
    export = tmp_path / "export.json"
    export.write_text(json.dumps({"format": "wordwit-statistics", "version": 1, "games": [game]}))
    assert wordwit("stats", "--import", export).exit_code == 0


def test_a_themes_hint_is_the_games_in_every_front_end(wordwit, listed):
    theme = listed(HINTS)
    options = "--theme", theme, "--secret", "otter"
    assert "Hint: Swims in rivers" in wordwit("hangman", *options, input="/hint").stdout
    (line,) = wordwit("hangman", *options, "--json", input="/hint").objects
    assert line["clue"] == "Swims in rivers"
    assert api.Hangman(theme, secret="zebra").hint().clue == "Has stripes"
    assert api.Hangman(theme, evil=True).hint().clue is None


def test_hints_outlast_the_file(listed):
    request = Deal(game="hangman", theme=listed(HINTS), resume=True)
    deal(Saves(print), request).play("e")
    request.theme.unlink()
    first = deal(Saves(print), request)
    clue = hint_record(first, first.hint())["clue"]
    first.give_up()
    assert {clue, first.again().hint().clue} == {"Swims in rivers", "Has stripes"}


def test_a_theme_is_printed_without_its_hints(wordwit, listed):
    assert wordwit("words", "theme", listed(HINTS)).stdout == "otter\nzebra\n"
    assert len(wordwit("words", "theme", "food", "--lang", "bg").stdout.split()) == 15
    assert wordwit("words", "theme").exit_code == wordwit("words", "guesses", "x").exit_code == 2


def test_a_typed_secret_has_a_limit(wordwit):
    assert wordwit("hangman", "--secret", "a" * 101).exit_code == 2
