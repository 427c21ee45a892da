"""The options with which `prove` and `evaluate` write a strategy to a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from wordwit.advice.trees import Tree, TreeFormat, tree_text
from wordwit.cli.base import one_of, option, together
from wordwit.cli.options import FILE, given
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.mode import Mode
from wordwit.games.tiles.scoring import Row
from wordwit.present.i18n import later
from wordwit.present.tree_page import tree_page

tree_options = together(
    option(
        "--tree",
        type=FILE,
        metavar="FILE",
        help=later("Write the strategy to this file."),
    ),
    option(
        "--tree-format",
        type=one_of(*get_args(TreeFormat)),
        default="plain",
        help=later(
            "A line of guesses for each secret, Alex Selby's format, nested JSON, "
            "or a page to play along with and to print. Default: plain."
        ),
    ),
)


def check_tree(tree: Path | None, request: object) -> None:
    """Whether it can be written, before work that may be long. The file is left as it is."""
    if tree is None:
        if "tree_format" in given():
            needed = Setting("tree")
            raise BadInput("bad-combination:needs", option=Setting("tree_format"), needed=needed)
        return
    if not tree.exists():
        tree.touch()
        tree.resolve().unlink()
        return
    for name, path in vars(request).items():
        if isinstance(path, Path) and path.exists() and tree.samefile(path):
            raise clash(Setting("tree", tree), Setting(name, path))
    if not tree.is_fifo():  # opening a pipe would end its reader
        tree.open("a").close()


def write_tree(
    path: Path, tree: Tree, tree_format: TreeFormat, mode: Mode, rows: Sequence[Row] = ()
) -> None:
    if tree_format == "html":
        text = tree_page(tree, mode, rows)
    else:
        text = tree_text(tree, tree_format, mode.scoring, rows)
    path.write_text(text, "utf-8", newline="\n")
