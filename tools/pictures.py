"""Draw the manual's pictures of the terminal: `python tools/pictures.py [LANG...]`.

Each pane is a real run of `wordwit` on a pseudo-terminal, which needs Linux or a Mac. A run that
is too long for its pane shows its command and its last lines.
"""

import io
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pexpect
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from wordwit.games.tiles.scoring import score

ROOT = Path(__file__).resolve().parent.parent
WORDWIT = (sys.executable, "-m", "wordwit")
COLUMNS, ROWS = 52, 15
# In the units of Rich's drawing: a pane of that many cells, with its frame and a gap.
WIDTH, HEIGHT = 668, 430
ABREAST = 2
PROMPT = re.compile(r"(?:^|\n)> $")
CYRILLIC_COLOURS = str.maketrans("GYB", "зжс")
SHARED_GRID = re.compile(r"\n+wordwit .*", re.S)

# Rich's own template would fetch a font from the web.
PANE = """<style>
.{unique_id}-matrix {{ font: {char_height}px Menlo, Consolas, "DejaVu Sans Mono", monospace }}
.{unique_id}-title {{ font: bold 18px sans-serif }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</g>"""


class Scene(NamedTuple):
    title: str
    command: str
    typed: str = ""  # lines, with spaces between them
    secret: str = ""  # for the assistant: the colours of its first guess against this are typed


EASY, EXPERT = "play --level easy --length 6", "play --level expert"
ELIMINATE, COVER = "assist --strategy eliminate", "assist --game nerdle --strategy cover"
HANGMAN = "hangman --theme animals"
EQUATION = "96/8-5=7"

SCENES = {
    "en": [
        Scene("Easy: it warns you", f"{EASY} --seed 3", "planet silent"),
        Scene("Expert: one reply may be a lie", f"{EXPERT} --seed 2", "crane moist plank blank"),
        Scene("Only words that could win", ELIMINATE, secret="shame"),
        Scene("Every symbol first", COVER, secret=EQUATION),
        Scene("Hangman", f"{HANGMAN} --seed 1", "a o e s u r"),
        Scene("Where the words come from", "words source"),
    ],
    "ru": [
        Scene("Лёгкий уровень предупреждает", f"{EASY} --seed 1", "дорога корова"),
        Scene("Эксперт: цвета могут солгать", f"{EXPERT} --seed 3", "сетка мороз казна"),
        Scene("Только подходящие слова", ELIMINATE, secret="сокол"),
        Scene("Сначала все символы", COVER, secret=EQUATION),
        Scene("Виселица", f"{HANGMAN} --seed 1", "е о а р и л"),
        Scene("Откуда взяты слова", "words source"),
    ],
    "bg": [
        Scene("Лесното ниво предупреждава", f"{EASY} --seed 4", "машина тишина"),
        Scene("Експерт: цветовете може да лъжат", f"{EXPERT} --seed 3", "книга метър корем"),
        Scene("Само възможни думи", ELIMINATE, secret="книга"),
        Scene("Първо всички знаци", COVER, secret=EQUATION),
        Scene("Бесеница", f"{HANGMAN} --seed 1", "а и е л м к"),
        Scene("Откъде са думите", "words source"),
    ],
}


def first_reply(scene: Scene, environment: dict[str, str]) -> str:
    command = [*WORDWIT, *scene.command.split(), "--json"]
    advice = subprocess.run(command, input=b"", capture_output=True, env=environment, check=True)
    marks = score(json.loads(advice.stdout)["guess"], scene.secret)
    return marks if environment["LANGUAGE"] == "en" else marks.translate(CYRILLIC_COLOURS)


def record(scene: Scene, lang: str) -> str:
    """What the terminal shows, up to the prompt at which there is nothing more to type."""
    with TemporaryDirectory() as home:
        settings = {"LANGUAGE": lang, "TERM": "xterm", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
        settings |= {"WORDWIT_HOME": home}
        unwanted = ("NO_COLOR", "COLUMNS", "WORDWIT_COLOUR_BLIND")
        environment = {name: value for name, value in os.environ.items() if name not in unwanted}
        environment |= settings
        lines = [first_reply(scene, environment)] if scene.secret else scene.typed.split()
        # Standard error has only what passes: progress bars, and the note of a first compile.
        command = f"exec {shlex.join(WORDWIT)} {scene.command} 2>/dev/null"
        with pexpect.spawn(
            "sh",
            ["-c", command],
            env=environment,
            encoding="utf-8",
            dimensions=(ROWS, COLUMNS),
            timeout=300,
        ) as run:
            run.logfile_read = shown = io.StringIO()
            for typed in lines:
                run.expect(PROMPT)
                run.sendline(typed)
            run.expect([PROMPT, pexpect.EOF])
    screen = shown.getvalue().replace("\r", "").replace(f"{ROOT}{os.sep}", "")
    return SHARED_GRID.sub("", PROMPT.sub("", screen)).strip()


def pane(scene: Scene, lang: str, name: str) -> str:
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    head = Text.assemble(("$ ", "dim"), (f"./run {scene.command}", "bold cyan"))
    lines = list(head.wrap(console, COLUMNS))
    body = list(Text.from_ansi(record(scene, lang)).wrap(console, COLUMNS))
    if len(lines) + len(body) > ROWS:
        body = [Text("…", "dim"), *body[len(lines) + 1 - ROWS :]]
    for line in [*lines, *body, *[Text()] * ROWS][:ROWS]:
        console.print(line)
    return console.export_svg(title=scene.title, theme=MONOKAI, code_format=PANE, unique_id=name)


def picture(lang: str) -> str:
    panes = []
    for number, scene in enumerate(SCENES[lang]):
        row, column = divmod(number, ABREAST)
        place = f"translate({column * WIDTH}, {row * HEIGHT})"
        panes.append(f'<g transform="{place}">\n{pane(scene, lang, f"p{number}")}\n</g>\n')
    box = f"0 0 {ABREAST * WIDTH} {(row + 1) * HEIGHT}"
    drawing = f'<svg viewBox="{box}" xmlns="http://www.w3.org/2000/svg">\n{"".join(panes)}</svg>'
    return "".join(f"{line.strip()}\n" for line in drawing.splitlines() if line.strip())


def main(languages: list[str]) -> None:
    if unknown := set(languages) - set(SCENES):
        sys.exit(f"No picture for {', '.join(sorted(unknown))}. There are {', '.join(SCENES)}.")
    for lang in languages or SCENES:
        path = ROOT / "docs" / "images" / f"terminal.{lang}.svg"
        path.write_text(picture(lang), "utf-8")
        print(path.relative_to(ROOT))


if __name__ == "__main__":
    main(sys.argv[1:])
