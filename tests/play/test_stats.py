from wordwit.play.saves import Saved
from wordwit.play.stats import Tally, statistics


def game(turns, name="wordle", level="normal", lang="en", length=5, **fields):
    """Won in so many turns, or with 0 lost."""
    state = "won" if turns else "lost"
    return Saved(name, lang, length, level, "", {}, (("a", "miss"),) * turns, state, **fields)


def test_no_games():
    assert statistics([]).total == Tally(0, 0, 0, 0, {})


def test_a_lost_game_ends_the_streak():
    games = [game(turns) for turns in (3, 4, 3, 0, 2)]
    assert statistics(games).total == Tally(5, 4, 1, 3, {2: 1, 3: 2, 4: 1})
    assert statistics(games[:4]).total.streak == 0


def test_each_game_and_level_has_a_streak_of_its_own():
    found = statistics([game(2, "nerdle"), game(3, level="hard"), game(0), game(4, level="hard")])
    streaks = [(row, tally.streak) for row, tally in found.rows.items()]
    assert streaks == [
        (("wordle", "normal"), 0),
        (("wordle", "hard"), 2),
        (("nerdle", "normal"), 1),
    ]
    assert found.total.streak == 1


def test_narrowing():
    games = [game(1), game(2, lang="ru"), game(3, lang="ru", length=6), game(4, "nerdle")]
    assert statistics(games, lang="ru").total.histogram == {2: 1, 3: 1}
    assert statistics(games, "wordle", length=5).total.histogram == {1: 1, 2: 1}
    assert statistics(games, "nerdle", "bg").total.histogram == {4: 1}


def test_hangman_is_measured_in_misses_and_apart():
    perfect = Saved("hangman", "en", 2, "normal", "", {}, (("o", "hit"), ("x", "hit")), "won")
    games = [game(3), perfect, game(2, "hangman")]
    assert statistics(games).total == Tally(3, 3, 3, 3, {3: 1})
    assert statistics(games, "hangman").total.histogram == {0: 1, 2: 1}
