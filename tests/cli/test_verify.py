import subprocess
import sys

import pytest

TREE = "".join(f"bumph {word}\n" for word in ("bills", "fills", "hills", "mills"))


@pytest.fixture
def tree(tmp_path):
    path = tmp_path / "tree.txt"
    path.write_text(TREE, "utf-16")
    return path


@pytest.mark.parametrize("rows", [[], ["bills:BGGGG"]])
@pytest.mark.parametrize("rule", ["any", "hard"])
def test_a_proofs_tree_costs_what_was_proven(wordwit, family, tree, rule, rows):
    options = [*rows, *family, "--rule", rule, "--json"]
    (proof,) = wordwit("prove", "--tree", tree, *options).objects
    (found,) = wordwit("verify", tree, *options).objects
    assert (found["games"], found["total"]) == (proof["remaining"], proof["total"])


def test_a_sound_tree(wordwit, family, tree):
    figures = {"games": 4, "total": 8, "mean": 2.0, "worst": 2, "histogram": {"2": 4}}
    assert wordwit("verify", tree, *family, "--json").objects == [figures]
    assert "it wins all 4 games" in wordwit("verify", tree, *family).stdout


def test_a_faulty_tree_is_status_1(wordwit, family, tree):
    result = wordwit("verify", tree, *family, "--tries", 1, "--json")
    message = "Line 1: BILLS is guess 2, but the limit is 1."
    assert result.objects == [{"error": {"code": "bad-tree", "message": message, "line": 1}}]
    plain = wordwit("verify", tree, *family, "--tries", 1)
    assert (result.exit_code, plain.exit_code, plain.stdout.strip()) == (1, 1, message)


def test_bad_input_is_no_verdict_on_a_tree(wordwit, family, tree):
    missing = wordwit("verify", "no-such.tree")
    assert (missing.exit_code, missing.stderr) == (2, "There is no file no-such.tree.\n")
    word_list = wordwit("verify", family[1], *family)
    assert (word_list.exit_code, "answers.txt is not a strategy" in word_list.stderr) == (2, True)
    assert wordwit("verify", tree, "bills:GGGGG", *family).exit_code == 2


def test_the_command_loads_nothing_of_the_search(family, tree):
    command = [sys.executable, "-X", "importtime", "-m", "wordwit", "verify", tree, *family]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "wordwit.advice.trees" in imported
    assert "numpy" not in imported
