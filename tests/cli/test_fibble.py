"""Fibble lies in every row, so five greens need not be the win."""

import pytest

from wordwit import BadInput, Solver


def test_the_player_says_that_the_game_went_on(wordwit):
    played = "shame:GGGGG\n/continue\n"
    result = wordwit("assist", "--variant", "fib", "--json", input=played)
    *_, won, went_on = result.objects
    assert (won["solved"], went_on["solved"]) == (True, False)
    assert {"shade", "shape"} <= set(went_on["candidates"])
    assert "shame" not in went_on["candidates"]


@pytest.mark.parametrize("rows", [["shame:GGGGG?"], [("shame", "GGGGG"), "moist:BBBBB"]])
def test_a_mark_or_a_later_row_says_so_too(rows):
    advice = Solver(variant="fib").suggest(*rows)
    assert not advice.solved
    assert "shame" not in advice.candidates


@pytest.mark.parametrize("rows", [["shame:GGGGG?"], ["shame:GGGGG", "moist:BBBYB"]])
def test_an_honest_game_does_not_go_on(rows):
    with pytest.raises(BadInput):
        Solver().suggest(*rows)


def test_a_pasted_result_is_read_as_fibble(wordwit, tmp_path):
    paste = tmp_path / "paste.txt"
    paste.write_text("Fibble 412 X/9\n\n🟩🟩🟩🟩🟩 SHAME\n⬛⬛🟩⬛⬛ CRANE\n", "utf-8")
    result = wordwit("assist", "--paste", paste, "--json", input="")
    assert "shade" in result.objects[0]["candidates"]
    assert "Fibble" in wordwit("review", "--paste", paste).stderr
