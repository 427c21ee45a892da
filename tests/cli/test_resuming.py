"""Which game `play` gives: a new one, a saved one, the day's or a friend's."""

import subprocess
import sys
from datetime import date

import pytest

from wordwit.play import daily

GOING_ON = "Going on with your unfinished game"


@pytest.fixture
def begun(wordwit):
    """An unfinished game whose secret is crumb."""
    wordwit("play", "--seed", 1, input="crane\n")


def played(wordwit):
    return wordwit("stats", "--json").objects[0]["played"]


def test_a_plain_play_picks_up_its_own_kind(wordwit, begun):
    for other in (["--level", "hard"], ["--length", 6], ["--lang", "ru"], ["--daily"]):
        assert GOING_ON not in wordwit("play", *other, "--ui-lang", "en").stdout
    output = wordwit("play", "--length", 5, "--tries", 6, input="crumb\n").stdout
    assert GOING_ON in output
    assert "You won in 2 guesses" in output
    assert GOING_ON not in wordwit("play").stdout


@pytest.mark.parametrize("options", [["--seed", 1], ["--secret", "crumb"]])
def test_a_seed_or_a_secret_starts_afresh_unless_asked(wordwit, begun, options):
    assert "You won in 1 guess" in wordwit("play", *options, input="crumb\n").stdout
    assert "You won in 2" in wordwit("play", *options, "--resume", input="crumb\n").stdout


def test_json_starts_afresh_unless_asked(wordwit, begun):
    wordwit("play", "--json", input="/giveup\n")
    assert wordwit("play", "--json", "--resume", input="crumb\n").objects[0]["state"] == "won"
    assert wordwit("stats", "--json").objects[0]["histogram"] == {"2": 1}


def test_resume_takes_the_latest_game_that_fits_the_options_typed(wordwit, begun):
    wordwit("play", "--game", "nerdle", "--secret", "4*7=28", input="9+3=12\n")
    assert "equation of 6" in wordwit("play", "--resume").stdout
    assert "[C] [R]" in wordwit("play", "--resume", "--length", 5).stdout
    assert "[C] [R]" in wordwit("--game", "wordle", "play", "--resume").stdout
    assert "no unfinished game" in wordwit("play", "--resume", "--level", "hard").stderr


def test_practice_is_neither_counted_nor_picked_up(wordwit):
    wordwit("play", "--secret", "crumb", input="crane\n")
    assert GOING_ON not in wordwit("play").stdout
    assert "You won in 2" in wordwit("play", "--resume", input="crumb\n").stdout
    assert played(wordwit) == 0
    wordwit("play", "--seed", 1, input="crumb\n")
    assert played(wordwit) == 1


@pytest.mark.parametrize("fate", ["changed", "gone"])
@pytest.mark.parametrize("how", ["--words", "--resume"])
def test_a_game_outlives_its_list(wordwit, tmp_path, fate, how):
    words = tmp_path / "words.txt"
    words.write_text("кошка\nмышка\nложка\nвилка\n", "utf-8")
    wordwit("play", "--words", words, "--seed", 5, input="кошка\n")
    words.write_text("cat\ndog\n") if fate == "changed" else words.unlink()
    options = [how, words] if how == "--words" else [how]
    assert "You won in 3 guesses" in wordwit("play", *options, input="вилка\nложка\n").stdout


def test_a_daily_puzzle_is_resumed_then_shown_and_counts_once(wordwit):
    puzzle = ("play", "--daily", "2026-01-01")
    wordwit(*puzzle, input="crane\n")
    assert "You won in 2" in wordwit(*puzzle, "--level", "hard", input="shone\n").stdout
    again = wordwit(*puzzle).stdout
    assert "already played" in again
    assert "wordwit en 2026-01-01 2/6" in again
    assert wordwit(*puzzle, "--json", "--resume").objects[0]["secret"] == "shone"
    assert wordwit(*puzzle, "--json", input="shone\n").objects[0]["accepted"]
    assert wordwit("stats", "--json").objects[0]["histogram"] == {"2": 1}


def test_a_daily_game_keeps_its_secret_across_midnight(wordwit, monkeypatch):
    class Calendar(date):
        now = date(2026, 1, 1)
        today = classmethod(lambda cls: cls.now)

    monkeypatch.setattr(daily, "date", Calendar)
    wordwit("play", "--daily", input="crane\n")
    Calendar.now = date(2026, 1, 2)
    assert GOING_ON not in wordwit("play", "--daily").stdout
    assert "You won in 2" in wordwit("play", "--resume", input="shone\n").stdout


def test_a_challenge_is_the_same_puzzle_and_is_practice(wordwit):
    mine = wordwit("play", "--seed", 4, "--level", "expert", "--json", input="crane\n/giveup\n")
    assert "challenge" not in mine.objects[0]
    code = mine.objects[1]["challenge"]
    theirs = wordwit("play", "--challenge", code, "--json", input="crane\n/giveup\n")
    assert theirs.objects == mine.objects
    assert played(wordwit) == 1
    wordwit("play", "--challenge", code, input="crane\n")
    output = wordwit("play", "--challenge", code.lower(), input="/giveup\n").stdout
    assert GOING_ON in output
    assert f"wordwit play --challenge {code}" in output


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["--daily", "soon"], "bad-date"),
        (["--daily", "--seed", 1], "bad-combination"),
        (["--daily", "--secret", "crumb"], "bad-combination"),
        (["--challenge", "BBB7-Y38M-X6PX"], "bad-challenge"),
        (["--challenge", "BBB7-Y38M-X6PW", "--level", "hard"], "bad-combination"),
        (["--challenge", "BBB7-Y38M-X6PW", "--words", "words.txt"], "bad-combination"),
    ],
)
def test_refusals(wordwit, options, code):
    result = wordwit("play", *options, "--json")
    assert (result.exit_code, result.objects[0]["error"]["code"]) == (2, code)


def test_a_move_is_saved_before_its_reply_is_shown(wordwit):
    command = [sys.executable, "-m", "wordwit", "play", "--seed", "1", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"crane\n")
        process.stdin.flush()
        assert b"GGBBB" in process.stdout.readline()
        process.kill()
    assert "You won in 2" in wordwit("play", input="crumb\n").stdout
