import pytest

from wordwit.cli.histogram import histogram
from wordwit.cli.tiles import Tiles
from wordwit.games.registry import GAMES
from wordwit.games.tiles.scoring import Row
from wordwit.present.keyboards import keyboards_for
from wordwit.words.languages import LANGUAGES


@pytest.mark.parametrize(
    ("layout", "alphabet"),
    [
        ("qwerty", LANGUAGES["en"].alphabet),
        ("jcuken", LANGUAGES["ru"].alphabet),
        ("phonetic", LANGUAGES["bg"].alphabet),
        ("bds", LANGUAGES["bg"].alphabet),
        ("nerdle", GAMES["nerdle"].symbols),
    ],
)
def test_a_keyboard_has_each_letter_once(layout, alphabet):
    assert sorted("".join(keyboards_for(alphabet)[layout])) == sorted(alphabet)


def test_the_marks_differ_without_colour():
    assert Tiles(80).row(Row("abc", "GYB")).plain == "[A] (B)  C "


def test_the_colour_blind_palette_changes_green_and_yellow():
    changed = [
        mark
        for mark in "GYB"
        if Tiles(80).tile("a", mark).style != Tiles(80, True).tile("a", mark).style
    ]
    assert changed == ["G", "Y"]


def test_everything_fits_forty_columns():
    tiles, row = Tiles(40), Row("абвгдежзийк", "GYBGYBGYBGY")
    lines = [
        *tiles.boards([[row]] * 8),
        *tiles.boards([[Row("crane", "GYBBB")]] * 4),
        *tiles.keyboard(LANGUAGES["ru"].alphabet, [row]),
        *histogram({1: 1, 3: 12345, 12: 4}, 40, 6),
    ]
    assert max(line.cell_len for line in lines) <= 40
