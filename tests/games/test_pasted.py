from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordwit.errors import BadInput
from wordwit.games.tiles.pasted import read_pasted

MARKS = ["BBGBG", "YBBYB", "GGGGG"]
WORDS = ["crane", "moist", "shame"]
GRID = "⬛⬛🟩⬛🟩\n🟨⬛⬛🟨⬛\n🟩🟩🟩🟩🟩"


def with_words(form):
    return "\n".join(
        form.format(*pair) for pair in zip(GRID.split(), map(str.upper, WORDS), strict=True)
    )


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 1,234 3/6\n\n{GRID}",
        f"wordle 1.234 3/6\r\n\r\n{GRID}\r\nhttps://example.org/games/share #wordle",
        f"Wordle 1 234 3/6 {GRID}".replace("\n", " "),
        f"🟩🟩 Wordle 1,234 3/6\n{GRID}\n\nTough one today, phew!",
        GRID.replace("⬛", "⬜\ufe0f"),
        GRID.replace("🟩", "🟧").replace("🟨", "🟦"),
        "\n".join(" ".join(row) for row in GRID.split()),
        "\n".join(f"> {row}" for row in GRID.split()),
        GRID.replace("⬛", ":black_large_square:")
        .replace("🟩", ":large_green_square:")
        .replace("🟨", ":yellow_square:"),
        "wordwit en 3/6\n\n" + "\n".join(MARKS),
    ],
)
def test_grids(text):
    pasted = read_pasted(text)
    assert (pasted.marks, pasted.guesses) == (MARKS, [None] * 3)
    assert (pasted.game, pasted.hard) == ("wordle", False)


@pytest.mark.parametrize(
    "text",
    [
        with_words("{} {}"),
        with_words("{}{}"),
        with_words("{} >!{}!<"),
        with_words("{} ||{}|| (12 left)"),
        with_words("{1} {0}"),
        with_words("{} {}").replace("\n", " "),
        f"{GRID}\n\ncrane\nmoist\nshame",
        f"{GRID}\nMy words: CRANE, MOIST, SHAME\nGreat game today, folks",
        f"{GRID}\n>!crane!< → >!moist!< → >!shame!<",
        f"{GRID}\n1. crane\n2. moist\n3. shame",
        with_words("{} lucky {}"),
        with_words("{} {}, which I never doubt").lower(),
        f"{GRID}\n\nWordleBot\nSkill 91/99\nLuck 38/99\n\nCRANE\nMOIST\nSHAME",
        f"CRANE MOIST SHAME\n{GRID}",
        f"crane\nmoist\nshame\n\n{GRID}\nTough",
        f"{GRID}\nI began with crane, tried moist after a while, and today it was shame. Phew!",
        f"Shame? Again?\n{GRID}\nMy first was crane and my other guess was moist",
        f"{GRID}\nCRANE - awful start\nMOIST (11 words left)\nSHAME, thank goodness",
    ],
)
def test_guesses_beside_or_below(text):
    assert read_pasted(f"Wordle 1,234 3/6\n{text}").guesses == WORDS


@pytest.mark.parametrize(
    "chatter",
    [
        "WordleBot\nSkill 91/99\nLuck 38/99",
        "Whoah!",
        "Skill: 91\nLuck: 38",
        "Great start, awful finish",
        "That's it, I can't even",
        "#games games.example.org/daily @alice",
    ],
)
def test_chatter_is_no_guess(chatter):
    assert read_pasted(f"Wordle 9 2/6\n⬛⬛🟩⬛🟩\n🟩🟩🟩🟩🟩\n{chatter}").guesses == [None, None]


@pytest.mark.parametrize(
    "chatter", ["Stuck after crane and moist, any ideas?", "CRANE, MOIST. The word was SHAME"]
)
def test_the_guesses_of_a_game_that_was_not_won(chatter):
    assert read_pasted(f"⬛⬛🟩⬛🟩\n🟨⬛⬛🟨⬛\n{chatter}").guesses == WORDS[:2]


def test_listed_words_that_do_not_fit_are_kept_so_that_the_row_can_be_named():
    assert read_pasted(f"{GRID}\nCRANE MOULD SHAME").guesses == ["crane", "mould", "shame"]


def test_gaps_after_every_row_and_another_games_grid_make_no_boards():
    text = GRID.replace("\n", "\n\n") + "\n\nConnections\n🟩🟩🟩🟩\n🟨🟨🟨🟨"
    assert read_pasted(text).marks == MARKS


@pytest.mark.parametrize("flood", [">!", "\n\n🟩🟩🟩"])
def test_a_flood_of_marks_is_crossed_once(flood):
    assert read_pasted(f"{GRID}\n" + flood * 19_000).marks == MARKS


def test_a_winning_row_without_its_word_takes_the_secret():
    pasted = read_pasted(f"{GRID}\ncrane moist")
    assert pasted.with_secret("shame") == WORDS
    assert read_pasted(GRID, typed=WORDS[:2]).with_secret("shame") == WORDS


@pytest.mark.parametrize("header", ["Wordle 1,234 3/6*", "wordle 1.234 X/6*"])
def test_the_star_is_hard_mode(header):
    assert read_pasted(f"{header}\n{GRID}").hard


def test_nerdle():
    pasted = read_pasted("nerdlegame 1764 2/6\n\n🟪⬛🟩🟩🟩🟩 ||24/6=4||\n🟩🟩🟩🟩🟩🟩")
    assert (pasted.game, pasted.marks) == ("nerdle", ["YBGGGG", "GGGGGG"])
    assert pasted.guesses == ["24/6=4", None]


def test_five_letters():
    pasted = read_pasted("5 букв\n⬜⬜⬜⬜⬛ колос\n🟨🟨🟨🟨🟨 ОКОЛО", "5bukv")
    assert (pasted.marks, pasted.guesses) == (["YYYYB", "GGGGG"], ["колос", "около"])


def test_boards_stand_one_below_another():
    pasted = read_pasted(f"🟩🟩🟩🟩🟩\n\n{GRID}", boards=2)
    assert pasted.marks == [f"GGGGG/{marks}" for marks in MARKS]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("hello", "no-grid"),
        (GRID + "🟩", "uneven"),
        ("🟩" * 200_000, "too-long"),
        (f"Wordle 8 3/6\n{GRID}\n\nWordle 9 3/6\n{GRID}", "several"),
        ("Daily Octordle #900\n8️⃣4️⃣\n5️⃣🟥\n7️⃣🔟\n6️⃣🕚\nScore: 65", "only-scores"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals(text, key):
    with pytest.raises(BadInput) as caught:
        read_pasted(text)
    assert caught.value.key == f"bad-paste:{key}"


@given(st.text() | st.text("🟩🟨⬛🟪 \n|>!ab1/6*=+", max_size=40), st.sampled_from([1, 2]))
def test_any_text_is_a_grid_or_refused(text, boards):
    with suppress(BadInput):
        pasted = read_pasted(text, boards=boards)
        assert len(pasted.guesses) == len(pasted.marks) > 0
        assert {len(marks) for row in pasted.marks for marks in row.split("/")} == {pasted.length}


def test_the_grid_with_a_score_is_taken_after_another_games():
    pasted = read_pasted(f"Connections\n🟨🟨🟨🟨\n🟪🟪🟪🟪\n\nToday 3/6\n\n{GRID}")
    assert (pasted.game, pasted.marks) == ("wordle", MARKS)


def test_equations_may_be_spaced():
    pasted = read_pasted("nerdle 2/6\n🟪⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩🟩\n24 / 6 = 4\n54 / 6 = 9")
    assert pasted.guesses == ["24/6=4", "54/6=9"]


@pytest.mark.parametrize(
    ("heading", "asked", "lang"),
    [
        ("Слово дня 212", "en", "ru"),
        ("Дума на деня 212", "bg", "bg"),
        ("БГ Wordle 212", "ru", "bg"),
        ("[09:14] Иван: Wordle 1,402", "en", "en"),
    ],
)
def test_without_guesses_the_heading_tells_the_language(heading, asked, lang):
    assert read_pasted(f"{heading} 3/6\n{GRID}", lang=asked).lang == lang


def test_blue_is_the_right_place_if_it_won():
    grid = "🟧⬜⬜🟧⬜\n⬜⬜🟦⬜🟦\n🟦🟦🟦🟦🟦\n\nmoist crane shame"
    pasted = read_pasted(f"Wordle English #412 3/6\n\n{grid}")
    assert pasted.marks == ["YBBYB", "BBGBG", "GGGGG"]
    assert pasted.guesses == ["moist", "crane", "shame"]
    assert read_pasted(f"Wordle English #412 X/3\n\n{grid}").marks[-1] == "YYYYY"


def test_yellow_is_the_right_place_beside_both_white_and_black():
    assert read_pasted("2/6\n⬜⬛⬛🟨⬛\n🟨🟨🟨🟨🟨").marks == ["YBBGB", "GGGGG"]


@pytest.mark.parametrize("hard", [True, False])
@pytest.mark.parametrize(
    "form",
    [
        "[29/12 09:14] Me: {}",
        "[09:14, 3/12] Me: {}",
        "29/12, 09:14 - Me: {}\n29/12, 09:15 - Me:",
        "Me, 29/12\n{}",
        "{} on 29/12",
    ],
)
def test_a_date_is_no_score(form, hard):
    pasted = read_pasted(form.format("Wordle 1,234 3/6" + "*" * hard) + f"\n\n{GRID}")
    assert (pasted.marks, pasted.hard) == (MARKS, hard)


@pytest.mark.parametrize(
    ("title", "variant"),
    [("Fibble 412 3/9", "fib"), ("wordwit en fib 3/9", "fib"), ("No fib! Wordle 12 3/6", None)],
)
def test_fibble_is_told_by_its_title(title, variant):
    assert read_pasted(f"{title}\n\n{GRID}").variant == variant
