"""The manual's examples run, and print what it says that they do.

A `pycon` block is a doctest. In a `console` block each `$ wordwit ...` line is run; the lines that
start with `> ` are typed into it, and every other line, but for `...`, must be in its output.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def transcripts():
    for page in PAGES:
        for block in blocks(page, "console"):
            for transcript in re.split(r"^\$ ", block, flags=re.M)[1:]:
                command, *lines = transcript.splitlines()
                yield pytest.param(command, lines, id=f"{page.name}: {command}")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "pycon")], ids=lambda page: page.name
)
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.DocTestRunner(optionflags=flags).run(examples).failed == 0


@pytest.mark.parametrize(("command", "lines"), list(transcripts()))
def test_terminal_examples(wordwit, command, lines):
    program, *arguments = shlex.split(command)
    assert program in ("wordwit", "./run")
    typed = "".join(f"{line[2:]}\n" for line in lines if line.startswith("> "))
    output = " ".join(wordwit(*arguments, input=typed).output.split())
    for line in lines:
        if not line.startswith("> "):
            for part in line.split("..."):
                assert " ".join(part.split()) in output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
