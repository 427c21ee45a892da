"""The notebook repeats the game on purpose, so it is played here beside the package's own."""

import ast
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from wordwit.games.hangman import TRIES
from wordwit.present import hangman
from wordwit.present.gallows import gallows
from wordwit.present.i18n import speaking
from wordwit.present.sentences import say
from wordwit.session.hangman import new_game
from wordwit.words.themes import THEMES, bundled_theme

ROOT = Path(__file__).parents[2]
PATH = ROOT / "notebooks" / "hangman.ipynb"
CELLS = [cell.source for cell in nbformat.read(PATH, 4).cells if cell.cell_type == "code"]
BAD_INPUT = ["", "да", "7", "q"]


@pytest.fixture
def notebook(monkeypatch):
    """The notebook's names, without the last cell, which plays."""
    monkeypatch.chdir(PATH.parent)
    names = {}
    exec("\n".join(CELLS[:-1]), names)
    return names


def run_all(cells, answers):
    """What a real kernel prints when its requests for input get these answers, and no more."""
    answers, printed = list(answers), []
    manager, client = start_new_kernel(cwd=str(PATH.parent))
    try:
        for cell in cells:
            reply = client.execute_interactive(
                cell,
                allow_stdin=True,
                timeout=60,
                stdin_hook=lambda request: client.input(answers.pop(0)),
                output_hook=lambda message: printed.append(message["content"].get("text", "")),
            )
            assert reply["content"]["status"] == "ok", reply["content"]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert answers == []
    return "".join(printed)


def board(view):
    lines = [gallows(len(view.misses)), view.masked]
    lines += [hangman.tried_line(view.letters)] if view.letters else []
    return lines + ([hangman.tries_line(view.tries_left)] if view.state == "playing" else [])


def transcript(secret, typed):
    """What the package says in the same game."""
    game = new_game(bundled_theme("food", "ru"), secret=secret)
    with speaking("ru"):
        lines = [*hangman.opening_lines(game.view()), *board(game.view())]
        for line in typed:
            lines += [say(game.play(line).notice), *board(game.view())]
        return "\n".join(lines + hangman.closing_lines(game.view()))


def squeezed(text):
    return "\n".join(line.rstrip() for line in text.splitlines() if line.strip())


def test_run_all_plays_a_win_bad_input_a_replay_and_a_loss():
    first, second = bundled_theme("food", "ru").words[:2]
    win = [*BAD_INPUT, "я", "Я", *dict.fromkeys(first.upper())]
    loss = [second[0], *"ъыьэюя"]
    unshuffled = "import random; random.sample = lambda words, count: list(words)"
    printed = run_all([unshuffled, *CELLS], ["9", "еда", *win, "может", "Да", *loss, "нет"])
    again = "Сыграем ещё? Введите «да» или «нет»."
    assert squeezed(printed).splitlines() == [
        *("Выберите тему:", " 1. Животные", " 2. Профессии", " 3. Еда"),
        *("Такой темы нет. Введите её номер или название.", "Тема: Еда."),
        *transcript(first, win).splitlines(),
        *(again, again),
        *transcript(second, loss).splitlines(),
        again,
    ]
    assert printed.index("Вы победили!") < printed.index("Вы проиграли.")


@pytest.mark.parametrize(
    ("secret", "typed"), [("режиссёр", "Ёержис"), ("иван-чай", "-йиванч"), ("ёж ёж", " еж")]
)
def test_spelling_agrees_with_the_package(notebook, capsys, secret, typed):
    answers = iter(typed)
    notebook["input"] = lambda prompt: next(answers)
    notebook["play_round"](secret)
    assert squeezed(capsys.readouterr().out) == transcript(secret, typed)


def test_numbers_and_themes_agree_with_the_package(notebook):
    assert notebook["TRIES"] == len(notebook["PARTS"]) == TRIES
    with speaking("ru"):
        for number in range(126):
            assert notebook["tries_line"](number) == hangman.tries_line(number)
            assert notebook["task_line"](number) == hangman.task_line(number)
        assert {title: tuple(notebook["load_words"](title)) for title in notebook["THEMES"]} == {
            hangman.theme_title(name): bundled_theme(name, "ru").words for name in THEMES
        }


def test_no_word_returns_until_the_theme_is_used_up(notebook):
    deck = notebook["deal_words"](["а", "б", "в"])
    rounds = [[next(deck) for _ in range(3)] for _ in range(100)]
    assert all(sorted(each) == ["а", "б", "в"] for each in rounds)
    assert all(one[-1] != other[0] for one, other in pairwise(rounds))


def test_a_student_can_read_it():
    nodes = list(ast.walk(ast.parse("\n".join(CELLS))))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert imported <= sys.stdlib_module_names
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        assert ast.get_docstring(function), function.name
        assert function.end_lineno - function.lineno < 15, function.name
    pep8 = [sys.executable, "-m", "ruff", "check", "--no-cache", "--line-length", "79", PATH]
    assert subprocess.run(pep8).returncode == 0


def test_the_opener_refuses_an_unknown_name_before_installing_anything():
    command = [sys.executable, ROOT / "tools" / "open_notebook.py", "hangmen"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2
    assert "hangman" in result.stderr
