"""The first page in each language names the core features, and its picture shows them."""

import importlib.util
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parent.parent
PAGES = {"en": "README.md", "ru": "docs/quick-start.ru.md", "bg": "docs/quick-start.bg.md"}
CORE = (
    "play --length 6",
    "play --level easy",
    "play --level expert",
    "assist --strategy eliminate",
    "assist --strategy cover",
    "assist --game nerdle --strategy cover",
    "words source",
    "hangman",
)


@pytest.fixture(scope="module")
def pictures():
    pytest.importorskip("pty", reason="the pictures are drawn on a pseudo-terminal")
    spec = importlib.util.spec_from_file_location("pictures", ROOT / "tools" / "pictures.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.parametrize("lang", PAGES)
def test_each_core_feature_has_a_command_that_works(wordwit, lang):
    page = (ROOT / PAGES[lang]).read_text("utf-8")
    commands = re.findall(r"^\| `\./run ([^`]+)`", page, re.M)
    listed = {command.removesuffix(f" --lang {lang}") for command in commands}
    assert set(CORE) <= {each.replace("--preset plain", "--strategy eliminate") for each in listed}
    assert "`python3 tools/open_notebook.py`" in page
    assert f"images/terminal.{lang}.svg" in page
    for command in commands:
        # Asking for help has the options checked, and neither starts a server nor compiles.
        quick = command.startswith(("play", "hangman", "words"))
        assert wordwit(*command.split(), *([] if quick else ["--help"])).exit_code == 0


@pytest.mark.parametrize("lang", PAGES)
def test_the_games_pictured_show_a_warning_and_a_lie(wordwit, pictures, lang):
    def last_move(scene):
        lines = "\n".join(scene.typed.split())
        return wordwit(*scene.command.split(), "--lang", lang, "--json", input=lines).objects[-1]

    easy, expert, *_others = pictures.SCENES[lang]
    assert "uses-grey" in last_move(easy)["warnings"]
    assert last_move(expert)["lie_turn"]


def test_a_pane_is_a_real_run_with_no_path_of_this_machine(pictures):
    drawn = pictures.pane(pictures.Scene("Words", "words source"), "en", "p")
    texts = ElementTree.fromstring(f"<svg>{drawn}</svg>").iter("text")
    shown = " ".join(text.text for text in texts)
    assert "SCOWL" in shown
    assert "SOURCE.md" in shown
    assert str(ROOT) not in shown
