import json

import pytest

from wordwit.advice.trees import tree_text
from wordwit.errors import BadInput
from wordwit.games.tiles.scoring import Row

TREE = {
    "bills": ("bills",),
    "fills": ("bills", "fills"),
    "hills": ("bills", "fills", "hills"),
    "bumph": ("bills", "bumph"),
}


def test_plain_is_a_line_of_guesses_for_each_secret():
    assert tree_text(TREE) == "bills\nbills fills\nbills fills hills\nbills bumph\n"


def test_selby_goes_by_reply_and_leaves_blank_what_it_has_said():
    assert tree_text(TREE, "selby").splitlines() == [
        "bills BGGGG1 fills BGGGG2 hills GGGGG3",
        "                   GGGGG2",
        "      GBBBB1 bumph GGGGG2",
        "      GGGGG1",
    ]


def test_selby_starts_from_the_first_row_and_keeps_to_the_scoring():
    text = tree_text({"bills": ("bills",)}, "selby", "simple", [Row("sassy", "YBYYB")])
    assert text == "sassy YBYYB1 bills GGGGG2\n"
    assert "YBYYB1" in tree_text({"bills": ("sassy", "bills")}, "selby", "simple")


def test_json_goes_from_colours_to_the_next_step():
    after_bills = {"guess": "fills", "map": {"02222": "hills", "22222": "fills"}}
    assert json.loads(tree_text(TREE, "json", rows=[Row("crane", "BBBBB")])) == {
        "rows": ["crane:BBBBB"],
        "guess": "bills",
        "map": {"02222": after_bills, "20000": "bumph", "22222": "bills"},
    }


def test_an_unknown_format_is_refused():
    with pytest.raises(BadInput):
        tree_text(TREE, "yaml")
