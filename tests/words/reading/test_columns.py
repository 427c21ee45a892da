"""Choosing a column, and keeping headings out of the secrets."""

import io
import subprocess
import sys

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from wordwit.present.sentences import say
from wordwit.words.reading import read_theme, read_words

HEADED = "Fruit,Country,Animal\nmango,spain,otter\npeach,chile,zebra\nlemon,japan,camel\nmelon,,\n"
ANIMALS = ("otter", "zebra", "camel")


@pytest.mark.parametrize("reader", [read_words, read_theme])
@pytest.mark.parametrize("case", [str, str.lower, str.title, str.upper])
def test_columns_in_doubt_are_shown(read, refusal, reader, case):
    sentence = say(refusal(case(HEADED), "list.csv", reader=reader)).lower()
    assert "fruit (1), country (2), animal (3)" in sentence
    assert read(case(HEADED), "list.csv", reader=reader, columns=["Animal"]).entries == ANIMALS


@pytest.mark.parametrize("text", [HEADED, HEADED.title()])
def test_columns_by_number_and_several_at_once(read, text):
    entries = read(text, reader=read_theme, columns=["3", "fruit"]).entries
    assert entries == ("mango", "peach", "lemon", "melon", *ANIMALS)


def test_a_column_without_a_header_keeps_its_first_word(read):
    assert read("cat,chat\nhorse,cheval", columns=["2"]).entries == ("chat", "cheval")


@pytest.mark.parametrize("column", ["Animals", "4", "0"])
def test_a_column_that_is_not_there(refusal, column):
    assert refusal(HEADED, columns=[column]).key == "bad-list:no-column"


def test_an_array_is_chosen_by_its_name(read):
    assert read('{"easy": ["otter"], "hard": ["rhythm"]}', columns=["hard"]).entries == ("rhythm",)


@pytest.mark.parametrize("reader", [read_words, read_theme])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.md",
            "# Term\n\nAt home.\n\n## One\n\nShort ones\n\n- otter\n- zebra\n\nLong\n\n- camel",
        ),
        ("a.md", "---\ntitle: Zoo\n---\n- Wet\n  - [otter](a.html)\n- Dry\n  - *zebra*\n  - camel"),
        ("a.md", "| Animal |\n|---|\n| Otter |\n| Zebra |\n| Camel |"),
        ("a.md", "# Zoo\n\notter\nzebra\n\n## Later\n\ncamel"),
        ("a.txt", "Rivers\n- otter\n- zebra\nDry places\n- camel"),
        ("a.txt", "Week 1\notter\nzebra\n\nWeek 2: dry places\ncamel"),
        ("a.txt", "Week 1: otter, zebra\nWeek 2: camel, otter"),
        ("a.txt", "Day 1: otter\nDay 2: zebra\nDay 3: camel"),
        ("a.txt", "Rivers\notter\nzebra\n\nDeserts\ncamel"),
        ("a.txt", "otter 310\nzebra 95\ncamel 2100"),
        ("a.txt", "My words\n\notter\t310\nzebra\t95\ncamel\t7"),
        ("a.txt", "1 otter\n2 zebra\n3 camel"),
        ("beasts.txt", "Beasts\notter\nzebra\ncamel"),
        ("a.csv", "Word\notter*\nzebra\ncamel*\n\n* also a colour"),
        ("a.csv", "Otter,Swims in rivers\nZebra,has stripes\nCamel,crosses deserts"),
    ],
)
def test_no_heading_or_note_becomes_a_secret(read, reader, name, text):
    assert read(text, name, reader=reader).entries == ANIMALS


def test_a_glossary_in_markdown(read):
    text = "# Glossary\n\n**otter**\n: swims in rivers\n\n- **camel** - crosses deserts\n"
    hints = read(text, "a.md", reader=read_theme).hints
    assert hints == {"otter": "swims in rivers", "camel": "crosses deserts"}


@pytest.mark.parametrize(
    "text",
    [
        "route 66\nhtml5\napollo 11\notter",
        "12 angry men\n28 days",
        "route 66\napollo 11\narea 51\ncatch 22",
    ],
)
def test_a_theme_may_have_digits(read, text):
    assert read(text, reader=read_theme).entries == tuple(text.split("\n"))


def workbook(bold_rows=0, **sheets):
    book, file = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for row in list(sheet.rows)[:bold_rows]:
            for cell in row:
                cell.font = Font(bold=True)
    book.save(file)
    return file.getvalue()


def test_a_workbook_is_read_as_its_csv(read, refusal):
    content = workbook(Zoo=[line.split(",") for line in HEADED.split()])
    assert refusal(content, "a.xlsx").key == "bad-list:columns"
    assert read(content, "a.xlsx", columns=["Animal"]).entries == ANIMALS


def test_a_bold_row_heads_a_table_that_starts_anywhere(read):
    rows = [[], [None, "Beast"], *([None, word.title()] for word in ANIMALS)]
    assert read(workbook(2, Zoo=rows), "a.xlsx", reader=read_theme).entries == ANIMALS


def test_sheets_are_merged_unless_one_is_named(read):
    content = workbook(Wet=[["otter"]], Dry=[["zebra"], ["camel"]], Notes=[["homework"]])
    assert read(content, "a.xlsx").entries == ANIMALS
    assert read(content, "a.xlsx", columns=["dry"]).entries == ANIMALS[1:]


def test_typed_lines_need_no_library():
    program = (
        "import sys; from wordwit.words.reading import ListText, read_theme\n"
        "read_theme(ListText('# Zoo\\n- otter: swims\\n- zebra: has stripes'))\n"
        "print({'openpyxl', 'pygments', 'markdown_it', 'charset_normalizer'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
