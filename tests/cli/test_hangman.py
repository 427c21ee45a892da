import re
import subprocess
import sys

import pytest

from wordwit.words.themes import bundled_theme


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


def words_shown(result):
    return re.findall("The word was “(.*)”", result.stdout)


@pytest.fixture
def theme(tmp_path):
    path = tmp_path / "theme.txt"
    path.write_bytes("Иван-чай\r\n".encode("utf-16"))
    return path


def test_json_has_an_object_for_each_line(wordwit):
    typed = lines(*"zZs7", "", "/help", *"word", "y")
    objects = wordwit("hangman", "--secret", "sword", "--json", input=typed).objects
    keys = ("result", "masked", "tries_left", "state")
    assert [tuple(each[key] for key in keys) for each in objects[:4]] == [
        ("miss", "_ _ _ _ _", 5, "playing"),
        ("repeat", "_ _ _ _ _", 5, "playing"),
        ("hit", "s _ _ _ _", 5, "playing"),
        ("invalid", "s _ _ _ _", 5, "playing"),
    ]
    assert [each.get("secret") for each in objects] == [None] * 9 + ["sword"]
    assert objects[-1]["state"] == "won"


def test_a_lost_game_in_russian(wordwit):
    result = wordwit("hangman", "--lang", "ru", "--secret", "кот", input=lines("q", *"абвгде"))
    assert result.exit_code == 0
    for part in (
        "У вас есть 6 попыток, чтобы угадать слово из 3 букв.\n",
        "\n_ _ _\n",
        "раскладку",
        "Названные буквы: а б в г д\nОсталась 1 попытка.",
        "  |   O\n  |  /|\\\n  |  / \\\n",
        "Вы проиграли.\nБыло загадано слово «кот».",
        "Сыграем ещё?",
    ):
        assert part in result.stdout


@pytest.mark.parametrize("choice", ["2", "Professions"])
def test_the_menu_takes_a_number_or_a_name(wordwit, choice):
    result = wordwit("hangman", input=lines("9", choice, "/giveup", "t", "3", "/giveup"))
    assert " 1. Animals\n 2. Professions\n 3. Food\nThere is no such theme." in result.stdout
    first, second = words_shown(result)
    assert first in bundled_theme("professions", "en").words
    assert second in bundled_theme("food", "en").words


@pytest.mark.parametrize("typed", ["", "/quit\n1\n", "1\na\n", "1\n/quit\n/giveup\n"])
def test_leaving_is_clean_and_spoils_nothing(wordwit, typed):
    result = wordwit("hangman", input=typed)
    assert (result.exit_code, words_shown(result)) == (0, [])


@pytest.mark.parametrize("options", [[], ["--evil"], ["--length", 4]])
def test_a_script_never_meets_the_menu_and_a_seed_repeats_its_game(wordwit, options):
    runs = [wordwit("hangman", "--json", "--seed", 5, *options, input="e\n/giveup\n") for _ in "ab"]
    assert runs[0].objects == runs[1].objects
    assert runs[0].objects[0]["result"] in ("hit", "miss")


@pytest.mark.parametrize("options", [[], ["--seed", 1], ["--evil"]])
def test_no_word_repeats_until_the_theme_is_used_up(wordwit, options):
    result = wordwit("hangman", "--theme", "food", *options, input=lines("e", "/giveup", "y") * 15)
    assert sorted(words_shown(result)) == sorted(bundled_theme("food", "en").words)


def test_words_do_not_repeat_from_one_run_to_the_next(wordwit):
    runs = [wordwit("hangman", "--theme", "food", input="/giveup\n") for _ in range(15)]
    assert len({words_shown(run)[0] for run in runs}) == 15


def test_a_users_theme_resumes_after_its_file_is_gone(wordwit, theme):
    assert "_ _ а _ - _ а _" in wordwit("hangman", "--theme", theme, input="а\n").stdout
    theme.unlink()
    assert "Letters tried: а" in wordwit("hangman", "--theme", theme).stdout
    (move,) = wordwit("hangman", "--resume", "--json", input="и\n").objects
    assert move["masked"] == "и _ а _ - _ а _"


def test_an_evil_game_resumes_as_it_would_have_gone_on(wordwit):
    start = ("hangman", "--evil", "--seed", 3, "--json")
    whole = wordwit(*start, input=lines(*"eaio", "/giveup")).objects
    wordwit(*start, input=lines(*"ea"))
    resumed = wordwit("hangman", "--resume", "--json", input=lines(*"io", "/giveup")).objects
    assert resumed == whole[2:]


def test_a_script_resumes_only_when_it_asks(wordwit):
    wordwit("hangman", "--theme", "food", input="q\n")
    (move,) = wordwit("hangman", "--theme", "food", "--json", input="j\n").objects
    assert move["letters"] == ["j"]


def test_resuming_nothing_says_so_and_begins_a_game(wordwit):
    result = wordwit("hangman", "--resume", "--theme", "food")
    assert result.stderr
    assert "6 tries left." in result.stdout


def test_games_count_in_the_statistics_but_practice_does_not(wordwit, theme):
    wordwit("hangman", "--secret", "ab", input=lines(*"ab"))
    wordwit("hangman", "--theme", theme, "--seed", 1, input=lines(*"юиванчй"))
    wordwit("hangman", "--theme", "food", input="e\n/giveup\n")
    (stats,) = wordwit("stats", "--game", "hangman", "--json").objects
    assert (stats["played"], stats["won"]) == (2, 1)


def test_a_hint_costs_nothing_and_names_no_word(wordwit, theme):
    (move,) = wordwit("hangman", "--theme", theme, "--json", input="/hint\n").objects
    assert (move["hint"], move["tries_left"], move["letters"]) == ("и", 6, [])
    assert "иван" not in wordwit("hangman", "--theme", theme, input="/hint\n").stdout


def test_a_users_answers_replace_the_dictionary(wordwit, tmp_path):
    (tmp_path / "list.txt").write_text("cat, horse, ox")
    options = ("--words", tmp_path / "list.txt", "--length", 5)
    assert words_shown(wordwit("hangman", *options, input="/giveup\n")) == ["horse"]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--theme fod", "animals, professions, food, dictionary"),
        ("--theme absent.txt", "no file absent.txt"),
        ("--theme food --length 4", "length 4"),
        ("--theme food --words any.txt", "--words and --theme"),
        ("--evil --secret cat", "--evil and --secret"),
        ("--secret c@t", "c@t"),
        ("--secret cat --length 4", "3 letters"),
        ("--tries 8", "always has 6 tries"),
        ("--game nerdle", "--game nerdle"),
        ("--scoring simple", "--scoring"),
        ("--guesses any.txt", "--guesses"),
    ],
)
def test_bad_options_are_named(wordwit, options, named):
    result = wordwit("hangman", *options.split())
    assert result.exit_code == 2
    assert named in result.stderr


def test_a_game_needs_no_numpy():
    command = [sys.executable, "-X", "importtime", "-m", "wordwit", "hangman", "--evil"]
    result = subprocess.run(command, input="e\n/giveup\n", capture_output=True, text=True)
    assert "The word was" in result.stdout
    assert "wordwit.play.hangman" in result.stderr
    assert "numpy" not in result.stderr


def test_the_whole_word_wins_and_a_wrong_one_costs_a_try(wordwit):
    lines = "banana\n/word\n/word кошка\n/word cabana\n/word CABANA\na\n/word Ba-nana\n"
    turns = wordwit("hangman", "--secret", "banana", "--json", input=lines).objects
    assert [(turn["result"], turn["tries_left"]) for turn in turns] == [
        *[("invalid", 6)] * 3,
        *(("miss", 5), ("repeat", 5), ("hit", 5), ("hit", 5)),
    ]
    assert (turns[-1]["state"], turns[-1]["masked"]) == ("won", "b a n a n a")


def test_wrong_words_are_saved_counted_and_left_out_of_hints(wordwit, tmp_path):
    (theme := tmp_path / "pets.txt").write_text("cat\ndog\n")
    options = ["hangman", "--theme", theme, "--evil", "--json"]
    assert wordwit(*options, input="/word cat\n").objects[0]["result"] == "miss"
    hint, last = wordwit(*options, "--resume", input="/hint\n/word dog\n").objects
    assert (hint["hint"] in "dog", last["state"]) == (True, "won")
    assert wordwit("stats", "--json").objects[0]["histogram"] == {"1": 1}
