import json
import os
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import settings

from wordwit.games.tiles.dictionary import Dictionary
from wordwit.present.i18n import speaking

ROOT = Path(__file__).parent.parent
CLASSIC = Path(os.environ.get("WORDWIT_CLASSIC", ROOT.parent / "shared" / "reference"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# A shell's background jobs ignore Ctrl-C, and so would the programs that these tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own saved games, and starts in English."""
    monkeypatch.setenv("WORDWIT_HOME", str(tmp_path / "home"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    with speaking("en"):
        yield tmp_path / "home"


@pytest.fixture(scope="session")
def classic():
    """The original Wordle lists: `.dictionary`, and the `.options` that select them."""
    answers, guesses = CLASSIC / "classic-answers.txt", CLASSIC / "classic-guesses.txt"
    if not (answers.exists() and guesses.exists()):
        pytest.skip("the classic lists cannot be shipped; set WORDWIT_CLASSIC to their folder")
    return SimpleNamespace(
        dictionary=Dictionary.of(answers.read_text().split(), guesses.read_text().split()),
        options=["--answers", str(answers), "--guesses", str(guesses)],
    )


@pytest.fixture
def wordwit():
    """Run a command in this process. The result's `.objects` are its lines of JSON."""
    from wordwit.cli.main import wordwit as command

    def run(*arguments, input=""):
        arguments = [str(argument) for argument in arguments]
        result = CliRunner().invoke(command, arguments, input=input, catch_exceptions=False)
        if "--json" in arguments:
            result.objects = [json.loads(line) for line in result.stdout.splitlines()]
        return result

    return run
