import pytest

from wordwit.advice import book
from wordwit.advice.evaluation import evaluate
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Odds, Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.registry import GAMES, tile_rules
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.proof.proving import prove
from wordwit.words.languages import LANGUAGES


@pytest.mark.parametrize(
    ("game", "lang"), [*(("wordle", lang) for lang in LANGUAGES), ("nerdle", "en")]
)
def test_every_bundled_list_has_a_current_entry(game, lang):
    for length in tile_rules(game).lengths(lang):
        words = load_dictionary(game, lang, length)
        for vocabulary, named in (("all", words.guesses), ("familiar", words.familiar)):
            if named:
                entry = book.entry(Puzzle(words, vocabulary=vocabulary))
                assert entry, "a list has changed: run tools/book.py"
                assert len(entry.cover) == 2
                assert {*entry.cover, *entry.totals} <= set(named)


@pytest.mark.parametrize("rule", ["hard", "ultra"])
def test_the_opener_for_a_strict_rule_loses_no_game(rule):
    puzzle = Puzzle(load_dictionary(lang="ru"), Mode.named(rule=rule), "familiar")
    assert book.entry(puzzle).totals
    assert evaluate(puzzle, Plan(hedge=False)).lost == 0


def test_an_entry_is_what_a_proof_finds_and_what_play_achieves():
    puzzle = Puzzle(load_dictionary("nerdle", length=6))
    opening = suggest(puzzle, Plan())
    assert opening.proven
    assert opening.ranking[0].score == prove(puzzle).mean == evaluate(puzzle, Plan()).mean


def test_the_books_ranking_for_eliminate_is_the_computed_one():
    puzzle = Puzzle(load_dictionary("nerdle", length=6))
    booked, computed = (suggest(puzzle, Plan("eliminate", top=top)).ranking for top in (5, 6))
    assert booked == computed[:5]


def test_the_book_serves_only_the_puzzle_that_it_was_made_for():
    bundled = load_dictionary("nerdle", length=5)
    others = [
        Puzzle(bundled, Mode.named(rule="hard")),
        Puzzle(bundled, Mode.named(tries=4)),
        Puzzle(bundled, Mode.named(scoring="simple")),
        Puzzle(bundled, odds=Odds(past=frozenset(["1+1=2"]))),
        Puzzle(Dictionary.of(bundled.answers[1:], rules=GAMES["nerdle"])),
    ]
    assert [Position.of(puzzle).booked for puzzle in others] == [None] * 5
    assert Position.of(Puzzle(bundled), refused=["1+1=2"]).booked is None
