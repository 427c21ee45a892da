import inspect

import pytest

import wordwit

FAMILY = wordwit.load_dictionary(answers=["bills", "fills", "hills", "mills"], guesses=["bumph"])

# Programs depend on all of this. Add to it freely; never remove or reorder anything.
PARAMETERS = {
    "score": "guess secret scoring",
    "load_dictionary": "game lang length words answers guesses",
    "Board": "rows",
    "Game": "dictionary level secret seed scoring tries boards variant",
    "Game.guess": "self word",
    "Solver": "dictionary strategy opener rule scoring tries lies boards absurd hedge",
    "Solver.suggest": "self rows",
    "Solver.solve": "self secret",
    "Solver.evaluate": "self secrets sample seed",
    "Solver.review": "self guesses secret",
    "Solver.prove": "self rows tree",
}


def test_the_public_names():
    errors = {"WordwitError", "BadInput", "Contradiction", "NoStrategy"}
    assert set(dir(wordwit)) == {name.partition(".")[0] for name in PARAMETERS} | errors
    assert all(issubclass(getattr(wordwit, name), wordwit.WordwitError) for name in errors)
    for name, parameters in PARAMETERS.items():
        found = wordwit
        for part in name.split("."):
            found = getattr(found, part)
        assert list(inspect.signature(found).parameters) == parameters.split()


def test_the_public_attributes():
    solver = wordwit.Solver(FAMILY)
    review, suggestion = solver.review("bumph", "hills"), solver.suggest()
    attributes = [
        (FAMILY, "answers guesses length"),
        (wordwit.Game(FAMILY), "board state secret"),
        (solver.solve("hills")[0], "guess marks"),
        (
            suggestion,
            "guess remaining candidates boards widened proven ranking best_candidate solved",
        ),
        (suggestion.ranking[0], "guess score"),
        (solver.evaluate(), "opener games total mean histogram lost unknown"),
        (review, "secret turns solver"),
        (review.turns[0], "guess marks before after best expected best_expected skill luck proven"),
        (solver.prove(), "guess total mean proven tree"),
    ]
    for value, names in attributes:
        assert set(names.split()) <= set(dir(value))


def test_a_game():
    game = wordwit.Game(FAMILY, secret="HILLS", level="hard")
    assert (game.guess("bills"), game.state, game.secret) == ("BGGGG", "playing", None)
    with pytest.raises(wordwit.BadInput, match="Place 2 is known to be I") as caught:
        game.guess("bumph")
    assert caught.value.code == "changes-green"
    game.guess("hills")
    assert (game.state, game.secret) == ("won", "hills")
    assert game._repr_html_().count("<span") == 10


def test_a_board_shows_text_as_text():
    assert "<i" not in wordwit.Board([("<i", "BB")])._repr_html_().lower()


def test_a_strategy_of_ones_own():
    def last(candidates, rows):
        return candidates[-1]

    solver = wordwit.Solver(FAMILY, strategy=last)
    assert [row.guess for row in solver.solve("fills")] == ["mills", "hills", "fills"]
    assert solver.evaluate().total == 10
    assert solver.suggest(("mills", "bgggg"), "hills:bgggg").guess == "fills"


def test_a_strategy_that_never_finishes_is_stopped():
    with pytest.raises(wordwit.BadInput, match="reveal nothing"):
        wordwit.Solver(FAMILY, strategy=lambda candidates, rows: "bills").evaluate()


def test_proofs():
    assert wordwit.Solver(FAMILY).prove(tree=True).tree["hills"] == ("bumph", "hills")
    assert wordwit.Solver(FAMILY, opener="bills").prove().total == 10
    with pytest.raises(wordwit.NoStrategy):
        wordwit.Solver(FAMILY, opener="bills", tries=2).prove()


@pytest.mark.parametrize(
    "call",
    [
        lambda: wordwit.score("ab", "abc"),
        lambda: wordwit.load_dictionary(lang="de"),
        lambda: wordwit.Game(level="impossible"),
        lambda: wordwit.Solver(strategy="luck"),
        lambda: wordwit.Solver(FAMILY).evaluate(sample=0),
        lambda: wordwit.Solver(FAMILY, boards=2).solve("hills"),
    ],
)
def test_bad_input_has_a_sentence(call):
    with pytest.raises(wordwit.BadInput, match=r"\.$"):
        call()
