"""A strategy written out, and checking anyone's. It knows the rules, and none of the search."""

from wordwit.advice.trees.checking import Verified, verify
from wordwit.advice.trees.parsing import games_in_file, games_in_text, games_of
from wordwit.advice.trees.writing import Tree, TreeFormat, nested, tree_text

__all__ = [
    "Tree",
    "TreeFormat",
    "Verified",
    "games_in_file",
    "games_in_text",
    "games_of",
    "nested",
    "tree_text",
    "verify",
]
