"""Lists in Markdown and in Excel's workbooks."""

import io
import re
import warnings
from itertools import takewhile
from typing import TYPE_CHECKING

from wordwit.errors import BadInput
from wordwit.words.reading.entries import Request, check_count
from wordwit.words.reading.files import check_size
from wordwit.words.reading.tables import Table

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_TEXTS = ("text", "code_inline", "softbreak", "hardbreak")
_MARKDOWN = re.compile(r"^(?:[-*+] |\d+\. )?\*\*\w|^\|? ?:?---+:? ?\|", re.MULTILINE)


def is_markdown(text: str, suffix: str) -> bool:
    return suffix in ("md", "markdown") or bool(_MARKDOWN.search(text[:10_000]))


def markdown_list(text: str, request: Request) -> str:
    """The items, tables and code of a document, as plain lines. Without any, its paragraphs."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    check_count(text.count("\n"))
    text = re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.DOTALL)  # front matter
    text = re.sub(r"^(.+)\n\n?: +", r"- \1: ", text, flags=re.MULTILINE)  # a term and its meaning
    listed: list[str] = []
    prose: list[str] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(text)).walk():
        if node.type == "tr":
            cells = list(map(_plain, node.children))
            is_title = len(cells) == 1 and node.children[0].type == "th"
            (prose if is_title else listed).append("\t".join(cells))
        elif node.type in ("fence", "code_block"):
            listed.append(node.content)
        elif node.type == "paragraph":
            in_item = node.parent is not None and node.parent.type == "list_item"
            heads_a_list = node.next_sibling is not None and node.next_sibling.type.endswith("list")
            (listed if in_item and not heads_a_list else prose).append(_plain(node))
    if listed and prose:
        request.tell("list-skipped:prose", count=len(prose), example=prose[0])
    return "\n".join(listed or prose)


def _plain(node: "SyntaxTreeNode") -> str:
    texts = (part for part in node.walk() if part.type in _TEXTS)
    return "".join(part.content if "break" not in part.type else "\n" for part in texts)


def workbook_tables(data: bytes) -> list[Table]:
    """A table for each sheet in view. Bold rows at the top are its headings."""
    from zipfile import ZipFile

    from openpyxl import load_workbook

    tables = []
    try:
        check_size(sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()))
        with warnings.catch_warnings(action="ignore"):  # of styles and drawings that it drops
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs write wrong ones
                rows, bold = [], []
                for cells in sheet.iter_rows():
                    rows.append(["" if cell.value is None else str(cell.value) for cell in cells])
                    if fonts := [cell.font for cell in cells if cell.value is not None]:
                        bold.append(all(font.b for font in fonts))
                if bold and sheet.sheet_state == "visible":
                    headings = 0 if all(bold) else len(list(takewhile(bool, bold)))
                    tables.append(Table(rows, sheet.title, headings or None))
    except BadInput:
        raise
    except Exception:  # openpyxl lets out whatever its parsers raise
        raise BadInput("bad-list:binary") from None
    return tables
