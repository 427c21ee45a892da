"""The notebook repeats the game on purpose, so it is played here beside the package's own."""

import ast
import io
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from wordwit.games.hangman.rules import TRIES
from wordwit.play.hangman.game import new_game
from wordwit.present import hangman
from wordwit.present.gallows import gallows
from wordwit.present.i18n import speaking
from wordwit.present.sentences import say
from wordwit.words.themes import THEMES, bundled_theme

ROOT = Path(__file__).parents[2]
PATH = ROOT / "notebooks" / "hangman.ipynb"
ALL_CELLS = nbformat.read(PATH, 4).cells
CELLS = [cell.source for cell in ALL_CELLS if cell.cell_type == "code"]
MENU = ("Выберите тему:", " 1. Животные", " 2. Профессии", " 3. Еда")
BAD_INPUT = ["", "да", "7", "q"]


@pytest.fixture
def notebook(monkeypatch):
    """The notebook's names, without the last cell, which plays."""
    monkeypatch.chdir(PATH.parent)
    names = {}
    exec("\n".join(CELLS[:-1]), names)
    return names


def run_all(folder, cells, answers):
    """What a real kernel prints when its requests for input get these answers, and no more."""
    answers, printed = list(answers), []
    manager, client = start_new_kernel(cwd=str(folder))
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
            lines += [*map(say, game.play(line).notices), *board(game.view())]
        return "\n".join(lines + hangman.closing_lines(game.view()))


def squeezed(text):
    return "\n".join(line.rstrip() for line in text.splitlines() if line.strip())


def test_a_copied_folder_plays_a_win_bad_input_another_theme_and_a_loss(tmp_path):
    folder = shutil.copytree(PATH.parent, tmp_path / "handed in")
    first, second, third = bundled_theme("food", "ru").words[:3]
    animal = bundled_theme("animals", "ru").words[0]
    win = [*BAD_INPUT, "я", "Я", *dict.fromkeys(first.upper())]
    loss = "ъыьэюя"
    typed = ["9", "еда", *win, "может", "Да", *loss, "Тема", "1", *loss, "т", "3", *loss, "нет"]
    unshuffled = "import random; random.sample = lambda words, count: list(words)"
    printed = run_all(folder, [unshuffled, *CELLS], typed)
    again = "Сыграем ещё? Введите «да», «нет» или «тема» (сменить тему)."
    assert squeezed(printed).splitlines() == [
        *(*MENU, "Такой темы нет. Введите её номер или название.", "Тема: Еда."),
        *transcript(first, win).splitlines(),
        *(again, again),
        *transcript(second, loss).splitlines(),
        *(again, *MENU, "Тема: Животные."),
        *transcript(animal, loss).splitlines(),
        *(again, *MENU, "Тема: Еда."),
        *transcript(third, loss).splitlines(),
        again,
    ]
    assert printed.index("Вы победили!") < printed.index("Вы проиграли.")


def test_the_sample_game_is_what_the_code_prints(notebook):
    (cell,) = (cell.source for cell in ALL_CELLS if "```text" in cell.source)
    sample = cell.split("```")[1].splitlines()[1:]
    secret = next(line for line in sample if line.startswith("Было загадано")).split("«")[1][:-2]
    screen = io.StringIO()

    def type_from_sample(prompt):
        typed = sample[screen.getvalue().count("\n")].removeprefix(prompt)
        print(prompt + typed)
        return typed

    notebook["input"] = type_from_sample
    notebook["deal_words"] = lambda words: (word for word in words if word == secret)
    with redirect_stdout(screen):
        notebook["play"]()
    assert [line.rstrip() for line in screen.getvalue().splitlines()] == sample


def test_the_theme_files_are_the_packages(notebook):
    for name in notebook["THEMES"].values():
        packaged = files("wordwit.words") / "data" / "ru" / "themes" / name
        assert (PATH.parent / name).read_bytes() == packaged.read_bytes()


def test_a_missing_theme_file_is_named(notebook, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    exec(CELLS[-1], notebook)
    assert capsys.readouterr().out == "Нет файла animals.txt. Положите его рядом с блокнотом.\n"


@pytest.mark.parametrize(("secret", "typed"), [("режиссёр", "Ёержис"), ("иван-чай", "-йиванч")])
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
