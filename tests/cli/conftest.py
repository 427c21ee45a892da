import pytest


@pytest.fixture
def family(tmp_path):
    """Options for a dictionary small enough to reason about: four answers, and one probe."""
    answers, guesses = tmp_path / "answers.txt", tmp_path / "guesses.txt"
    answers.write_text("bills\nfills\nhills\nmills\n")
    guesses.write_text("bumph\n")
    return ["--answers", answers, "--guesses", guesses]
