"""`wordwit lesson`."""

from dataclasses import replace
from pathlib import Path

import click

from wordwit.app.lessons import SetLesson, set_lesson
from wordwit.cli.base import option, subcommand
from wordwit.cli.options import FILE, common_options, given
from wordwit.cli.qr import qr_lines
from wordwit.cli.terminal import Terminal, can_show
from wordwit.present.i18n import _, language, later
from wordwit.present.lessons import lesson_record, no_qr_line, qr_code


@subcommand(
    "lesson",
    later("Make one link of your words and their hints, for pupils to play in turn."),
    'lesson week-3.txt --title "Week 3" --url https://example.org/wordwit/',
    "lesson animals.xlsx --game hangman --tries 8 --no-hints",
)
@click.argument("file", type=FILE)
@option("--title", metavar="TEXT", help=later("The name that pupils see."))
@option("--hints/--no-hints", default=True, help=later("Whether pupils may ask for hints."))
@option("--url", metavar="ADDRESS", help=later("The address of the site that pupils open."))
@common_options(SetLesson)
def command(terminal: Terminal, request: SetLesson, file: Path) -> None:
    request = request if "lang" in given() else replace(request, lang=language())
    lesson, link = set_lesson(request, file)
    terminal.emit(**lesson_record(lesson, link))
    for number, (word, hint) in enumerate(zip(lesson.words, lesson.hints, strict=True), 1):
        terminal.show(f"{number:3}. {word}{': ' if hint else ''}{hint}")
    terminal.show("", _("The link for your pupils:"), style="bold")
    terminal.show_unbroken(link)
    terminal.show(_("In the terminal, they give it to “wordwit play --lesson”."))
    if "url" not in given():
        terminal.show(_("In a browser it needs “wordwit serve”. For a site, add --url."))
    elif not (code := qr_code(link)):
        terminal.show(no_qr_line())
    elif code.symbol_size()[0] > terminal.out.width:
        wider = _("For its QR code, run this again in a window {columns} columns wide.")
        terminal.show(wider.format(columns=code.symbol_size()[0]))
    elif can_show("▀▄█"):
        terminal.show_all(qr_lines(code))
