"""The options with which `prove` and `evaluate` write a strategy to a file."""

from pathlib import Path
from typing import get_args

from wordwit.advice.trees import TreeFormat
from wordwit.cli.base import one_of, option, together
from wordwit.cli.options import FILE, given
from wordwit.errors import BadInput, Setting, clash
from wordwit.present.i18n import later

tree_options = together(
    option(
        "--tree",
        type=FILE,
        metavar="FILE",
        help=later("Write the strategy here: for each secret, a line of the guesses that find it."),
    ),
    option(
        "--tree-format",
        type=one_of(*get_args(TreeFormat)),
        default="plain",
        help=later("With selby, the strategy is written as Alex Selby's solver writes it."),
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
