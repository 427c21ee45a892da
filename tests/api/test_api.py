import re

import pytest

import wordwit
from wordwit.watch import jobs_allowed

FAMILY = wordwit.load_dictionary(answers=["bills", "fills", "hills", "mills"], guesses=["bumph"])


def test_every_type_that_is_returned_is_exported():
    solver, game, hangman = wordwit.Solver(FAMILY), wordwit.Game(FAMILY), wordwit.Hangman("food")
    review = solver.review("bills", "bills", "hills")
    returned = [
        *(FAMILY, game.board, game.hint(), hangman.board, hangman.hint()),
        *(solver.suggest().ranking[0], solver.solve("hills")[0], solver.evaluate(), solver.prove()),
        *(review, review.turns[0], review.turns[1].wasted[0]),
        wordwit.verify(solver.evaluate().results, FAMILY),
    ]
    for each in returned:
        assert getattr(wordwit, type(each).__name__) is type(each)
    assert all(getattr(wordwit, name) for name in dir(wordwit))
    assert re.fullmatch(r"\d+\.\d+\.\d+", wordwit.__version__)


@pytest.mark.parametrize(
    "mode",
    [{"level": "hard"}, {"rule": "answers"}, {"lies": 1}, {"variant": "absurd"}, {"boards": 2}],
)
def test_a_game_and_a_solver_take_the_same_words_and_fit_each_other(mode):
    game, solver = wordwit.Game(FAMILY, seed=3, **mode), wordwit.Solver(FAMILY, **mode)
    tries = game.tries_left
    while game.state == "playing":
        assert solver.suggest(game.board).guess == game.hint().guess
        game.guess(game.hint().guess)
    assert game.state == "won"
    assert game.tries_left == (tries and tries - len(game.board))


def test_hangman_is_played_and_solved():
    game, solver = wordwit.Hangman("food", seed=1), wordwit.HangmanSolver("food")
    assert not game.guess("q")
    with pytest.raises(wordwit.BadInput, match="already tried"):
        game.guess("q")
    while game.state == "playing":
        assert solver.suggest(game.board) == game.hint()
        game.guess(game.hint().guess)
    assert solver.solve(game.secret).pattern == game.board.pattern == game.secret
    assert game.tries_left == 6 - len(game.board.misses)
    assert wordwit.Hangman(challenge=game.challenge).board.pattern == "_" * len(game.secret)
    with pytest.raises(wordwit.BadInput, match="challenge="):
        wordwit.Game(challenge=game.challenge)


def test_messages_name_keywords():
    with pytest.raises(wordwit.BadInput, match="boards=2 and level='hard' cannot"):
        wordwit.Game(boards=2, level="hard")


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
        lambda: wordwit.Solver(FAMILY, absurd=True).solve("hills"),
        lambda: wordwit.Solver(FAMILY, boards=2).rank_openers(),
        lambda: wordwit.Solver(FAMILY).rank_openers(4),
        lambda: wordwit.Solver(FAMILY).rank_openers(top=0),
        lambda: wordwit.Solver(FAMILY, jobs=0),
        lambda: wordwit.split("ab", ["abc"]),
        lambda: wordwit.reply_table(["ab"], ["abc"]),
        lambda: wordwit.reply_table(["a" * 21], ["b" * 21]),
    ],
)
def test_bad_input_has_a_sentence(call):
    with pytest.raises(wordwit.BadInput, match=r"\.$"):
        call()


@pytest.mark.parametrize(
    ("mode", "second", "why"),
    [
        ({"rule": "hard"}, "bumph", "Place 2 is known to be I"),
        ({"rule": "ultra"}, "bills", "B, in place 1, is known to be absent"),
        ({"rule": "answers"}, "pills", "not on the list of possible secrets"),
        ({"rule": "hard", "absurd": True}, "bumph", "Place 2 is known to be I"),
        ({}, "fhmzz", "not in the dictionary"),
        ({"boards": 2}, "fhmzz", "not in the dictionary"),
        ({"lies": 1}, "fhmzz", "not in the dictionary"),
        ({"any_word": True}, "fhm", "needs 5 letters"),
    ],
)
def test_a_strategy_of_ones_own_cannot_cheat(mode, second, why):
    words = wordwit.load_dictionary(answers=FAMILY.answers, guesses=["bumph", "pills"])
    solver = wordwit.Solver(words, strategy=lambda words, rows: second if rows else "bills", **mode)
    with pytest.raises(wordwit.BadInput, match=f"After bills:.* played “{second}”.*{why}"):
        solver.evaluate()


@pytest.mark.parametrize("mode", [{}, {"boards": 2}])
def test_a_strategy_may_play_any_word_where_the_game_allows_it(mode):
    def strategy(words, rows):
        return next(word for word in ["bfhmz", *words] if word not in dict(rows))

    solver = wordwit.Solver(FAMILY, strategy=strategy, any_word=True, **mode)
    assert solver.suggest().guess == "bfhmz"
    assert solver.evaluate(sample=4).mean == 1 + mode.get("boards", 1)


def test_words_are_split_by_a_guess():
    assert wordwit.split("BILLS", FAMILY.answers) == {
        "GGGGG": ["bills"],
        "BGGGG": ["fills", "hills", "mills"],
    }
    assert wordwit.split("bills", []) == {}


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("length", [5, 8])
def test_a_reply_table_holds_the_marks_in_base_three(scoring, length):
    words = wordwit.load_dictionary(lang="ru", length=length).answers
    guesses, secrets = words[:400:20], words[100:400:20]
    digits = str.maketrans("BYG", "012")
    assert wordwit.reply_table(guesses, secrets, scoring).tolist() == [
        [int(wordwit.score(guess, each, scoring)[::-1].translate(digits), 3) for each in secrets]
        for guess in guesses
    ]
    assert wordwit.reply_table(guesses, []).shape == (20, 0)
    assert wordwit.reply_table([], []).shape == (0, 0)


def test_openers_are_ranked_for_the_solvers_strategy():
    best, *others = wordwit.Solver(FAMILY).rank_openers(top=3)
    assert (best.guesses, best.score, len(others)) == (("bumph",), 2, 2)
    assert (type(best), type(best.evaluation)) == (wordwit.Opening, wordwit.Evaluation)
    naive = wordwit.Solver(FAMILY, strategy=lambda words, rows: words[0]).rank_openers()
    assert naive[-1].score == 2.5


def test_an_evaluation_has_each_game_and_a_chart():
    result = wordwit.Solver(FAMILY, strategy="eliminate", tries=3).evaluate()
    assert result.results["hills"] == ("bills", "fills", "hills")
    assert wordwit.verify(result.results, FAMILY).total == result.total
    text = re.sub("<.*?>", "", result._repr_html_())
    assert "3  1 (25.0%) 75.0%4!  1 (25.0%) G" in text


def test_every_game_is_kept_when_a_secret_is_played_again():
    result = wordwit.Solver(FAMILY, lies=1).evaluate(["hills"], sample=3)
    assert list(result.results) == ["hills", "hills#2", "hills#3"]


@pytest.mark.parametrize(
    ("mode", "secret"),
    [({"lies": 1}, "hills"), ({"variant": "fib"}, "hills"), ({"boards": 2}, "hills,mills")],
)
def test_solve_plays_the_game_that_the_same_seed_deals(mode, secret):
    board = wordwit.Solver(FAMILY, **mode).solve(secret, seed=5)
    game = wordwit.Game(FAMILY, secret=secret, seed=5, **mode)
    for row in board:
        game.guess(row.guess)
    assert (game.state, game.board) == ("won", board)


def test_the_dodger_is_solved_without_a_secret():
    assert len(wordwit.Solver(FAMILY, absurd=True).solve()) == 2


def test_jobs_is_the_number_of_threads_of_a_proof(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "wordwit.proof.proving.prove", lambda *_, **__: asked.append(jobs_allowed())
    )
    wordwit.Solver(FAMILY, jobs=3).prove()
    assert asked == [3]


def test_suggest_takes_clues_and_other_colours_and_offers_corrections():
    solver = wordwit.Solver(strategy="eliminate")
    advice = solver.suggest(pattern="_o__a", present="l", absent="ste")
    assert advice.candidates == ["koala", "polka", "voila"]
    assert solver.suggest("crane:bwbyb", colours="5bukv") == solver.suggest("crane:BYBGB")
    assert solver.suggest("crane:BYBBB", "moist:BBBGB").repairs[0][:3] == (2, 4, "Y")


def test_a_proof_plays_all_the_openers_that_are_still_due():
    solver = wordwit.Solver(FAMILY, opener=["bills", "fills"])
    assert solver.prove(tree=True).tree["hills"][:2] == ("bills", "fills")
    assert solver.prove("bills:BGGGG").guesses == ("fills",)
    assert wordwit.Solver(FAMILY, opener="bumph,bills").prove("bumph:BBBBY").guess == "hills"


def test_a_proof_goes_by_the_weights_and_a_ranking_of_openers_refuses_them():
    weights = {"bills": 100, "fills": 1, "hills": 1, "mills": 1}
    solver = wordwit.Solver(FAMILY, weights=weights, jobs=2)
    proof = solver.prove()
    assert (proof.guess, proof.mean, proof.proven) == ("bills", pytest.approx(109 / 103), True)
    with pytest.raises(wordwit.BadInput, match="weights"):
        solver.rank_openers()


def test_evaluations_and_rankings_are_records_of_plain_values():
    solver = wordwit.Solver(FAMILY, strategy="eliminate", tries=2)
    assert solver.evaluate().records()[1:3] == [
        {"secret": "fills", "turns": 2, "won": True, "guesses": "bills fills"},
        {"secret": "hills", "turns": 3, "won": False, "guesses": "bills fills hills"},
    ]
    assert solver.rank_openers()[0][:5] == (("bumph",), 2, 8, 2, 0)
    assert wordwit.Solver(FAMILY).prove(top=2).ranking[1][:3] == (("bills",), 10, 2.5)
