import os
import subprocess
import sys

import pytest

from wordwit.cli.main import COMMANDS

WORDWIT = [sys.executable, "-m", "wordwit"]


def process(*arguments, input=b"", **environment):
    return subprocess.run(
        [*WORDWIT, *arguments], input=input, capture_output=True, env=os.environ | environment
    )


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_every_help_has_an_example_and_is_translated(wordwit, command):
    assert (
        f"  wordwit {' '.join(command)}"
        in wordwit(*command, "--help").stdout.partition("Examples:")[2]
    )
    assert "Примеры:" in wordwit(*command, "--lang", "ru", "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("play --level nope", "bad-usage"),
        ("nope", "bad-usage"),
        ("play --length 3", "bad-length"),
        ("play --tries -1", "bad-tries"),
        ("play --secret zzzzz", "bad-guess"),
        ("play --variant absurd --secret crane", "bad-combination"),
        ("play --boards 2 --secret crane,crane", "bad-secret"),
        ("suggest crane", "bad-row"),
        ("suggest --lies 1 --boards 2", "bad-combination"),
        ("suggest --opener zzzzz", "bad-guess"),
        ("review", "no-guesses"),
        ("review --paste no-such-file", "file-error"),
        ("openers --game hangman", "bad-combination"),
    ],
)
def test_bad_input_is_status_2_with_a_message(wordwit, arguments, code):
    result = wordwit(*arguments.split(), "--json")
    (error,) = (each["error"] for each in result.objects)
    assert (result.exit_code, error["code"]) == (2, code)
    plain = wordwit(*arguments.split())
    assert (plain.exit_code, plain.stdout, plain.stderr.strip()) == (2, "", error["message"])


@pytest.mark.parametrize(
    ("locale", "options", "letter", "greeting"),
    [
        ("bg_BG.UTF-8", [], "ъ", "Познайте"),
        ("ru_RU.UTF-8", ["--ui-lang", "en"], "ы", "Guess"),
        ("de_DE.UTF-8", [], "w", "Guess"),
        ("uk:ru:en", [], "ы", "Угадайте"),
        ("uk:en_GB:ru", [], "w", "Guess"),
        ("C", ["--lang", "ru"], "ы", "Угадайте"),
    ],
)
def test_languages(wordwit, monkeypatch, locale, options, letter, greeting):
    monkeypatch.setenv("LANGUAGE" if ":" in locale else "LANG", locale)
    assert letter in wordwit(*options, "words", "answers").stdout
    assert greeting in wordwit("play", *options).stdout


def test_without_a_terminal_there_is_help_in_place_of_the_menu(wordwit):
    assert "Commands:" in wordwit().stdout


@pytest.mark.parametrize("command", ["play", "play --game nerdle --length 6", "hangman"])
def test_a_game_starts_without_the_engine(command):
    imported = process(*command.split(), PYTHONPROFILEIMPORTTIME="1").stderr.decode()
    assert "wordwit.cli.terminal" in imported
    assert "numpy" not in imported
    assert "numba" not in imported


@pytest.mark.parametrize("command", ["words guesses --length 8", "play"])
def test_a_closed_pipe_ends_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run(
        [*WORDWIT, *command.split()], input=b"", stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(os.name == "nt", reason="sends a Unix signal")
def test_ctrl_c_at_the_prompt():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*WORDWIT, "play", "--json"], **pipes) as game:
        game.stdin.write(b"x\n")
        game.stdin.flush()
        game.stdout.readline()
        game.send_signal(2)
        assert game.wait() == 130
        assert b"Traceback" not in game.stderr.read()


def test_ctrl_c_while_the_program_loads(tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt")
    result = process("play", PYTHONPATH=str(tmp_path))
    assert (result.returncode, result.stderr) == (130, b"")


def raising(error):
    def fail():
        raise error

    return fail


@pytest.mark.parametrize(
    ("fail", "message"),
    [
        (raising(MemoryError()), "not enough memory"),
        (raising(OSError("Something odd.")), "reported an error: Something odd.\n"),
    ],
)
def test_a_failure_of_the_system_names_its_cause(wordwit, monkeypatch, fail, message):
    monkeypatch.setattr("wordwit.play.setup.WordChoice.dictionary", lambda self: fail())
    result = wordwit("words", "answers")
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_missing_choice_is_told_on_one_line(wordwit):
    assert "answers, guesses, familiar, theme, source. For help" in wordwit("words").stderr
