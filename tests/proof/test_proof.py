import random
from collections import defaultdict
from dataclasses import replace

import pytest

from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput, Contradiction, NoStrategy, hearing
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import Row, agreeing, score
from wordwit.proof import checkpoint, prover
from wordwit.proof.proving import ProofInterrupted, prove
from wordwit.watch import Stopped, Watch, watching

RULES = ("any", "hard", "ultra", "answers")


def replay(proof, puzzle, rows=()):
    """Check in plain Python that the tree is one legal strategy with the total that it claims."""
    words, scoring = puzzle.dictionary, puzzle.mode.scoring
    assert list(proof.tree) == agreeing(words.answers, rows, scoring)
    moves = defaultdict(set)
    for secret, game in proof.tree.items():
        assert (game[0], game.index(secret)) == (proof.guess, len(game) - 1)
        assert len(rows) + len(game) <= (puzzle.mode.limit or 99)
        seen = tuple(rows)
        for guess in game:
            moves[seen].add(guess)
            seen += (Row(guess, score(guess, secret, scoring)),)
    for seen, (guess,) in moves.items():
        assert guess in words
        assert puzzle.mode.rule != "answers" or guess in proof.tree
        assert not rule_objections(guess, seen, puzzle.mode.rule, scoring)
    assert sum(map(len, proof.tree.values())) == proof.total


def sample(lang="en", length=4, answers=200, guesses=250):
    words, chance = load_dictionary("wordle", lang, length), random.Random(1)
    chosen = chance.sample(words.answers, answers), chance.sample(words.guesses, guesses)
    return Dictionary.of(*chosen, lang=lang)


@pytest.fixture
def stubborn(monkeypatch):
    """Leaves the quick search no work, so that even small lists go to the survey."""
    monkeypatch.setattr(prover, "QUICK_WORK", 0)


def interrupted(puzzle, after, **options):
    def progress(task, done, total):
        if done >= after:
            raise KeyboardInterrupt

    with watching(Watch(progress)), pytest.raises(ProofInterrupted) as caught:
        prove(puzzle, resume=True, **options)
    return caught.value.best


def resumed(puzzle, **options):
    """The proof, its notices, and how many guesses were done with at its first report."""
    notices, reports = [], []
    with watching(Watch(lambda task, done, total: reports.append(done))), hearing(notices.append):
        proof = prove(puzzle, resume=True, **options)
    return proof, [notice.code for notice in notices], reports[0]


def saved(home):
    return list(home.glob("cache/proofs/*"))


@pytest.mark.parametrize("scoring", ["standard", "simple"])
@pytest.mark.parametrize("rule", RULES)
def test_trees_replay_and_a_survey_agrees_with_a_single_search(rule, scoring, monkeypatch):
    puzzle = Puzzle(sample(), Mode.named(scoring=scoring, rule=rule, tries=0))
    best = prove(puzzle, tree=True)
    replay(best, puzzle)
    monkeypatch.setattr(prover, "QUICK_WORK", 0)
    assert prove(puzzle, jobs=2).total == best.total
    fixed = prove(puzzle, opener=best.guess, tree=True, jobs=2)
    replay(fixed, puzzle)
    assert (fixed.total, fixed.proven) == (best.total, True)


@pytest.mark.parametrize("rule", ["any", "hard"])
def test_the_top_guesses_have_their_own_exact_totals(rule):
    puzzle = Puzzle(sample(answers=40, guesses=30), Mode.named(rule=rule, tries=0))
    each = sorted((prove(puzzle, opener=word).total, word) for word in puzzle.dictionary.guesses)
    for top in (1, 12, 999):
        proof = prove(puzzle, top=top, tree=True)
        assert [(ranked.total, ranked.guess) for ranked in proof.ranking] == each[:top]
        replay(proof, puzzle)


def test_a_familiar_proof_plays_only_familiar_words_and_the_secrets():
    words, rows = load_dictionary("wordle", "en"), [Row("crane", "BYBBB")]
    puzzle = Puzzle(words, vocabulary="familiar")
    proof = prove(puzzle, rows, tree=True)
    replay(proof, puzzle, rows)
    assert {guess for game in proof.tree.values() for guess in game} <= {
        *words.familiar,
        *proof.tree,
    }
    assert proof.total >= prove(Puzzle(words), rows).total


@pytest.mark.parametrize("rule", RULES)
def test_a_position_given_as_rows(rule):
    puzzle, rows = (
        Puzzle(load_dictionary("wordle", "ru"), Mode.named(rule=rule)),
        [Row("коран", "BYBBB")],
    )
    replay(prove(puzzle, rows, tree=True), puzzle, rows)


def test_the_classic_tree_under_the_hard_rule(classic):
    puzzle = Puzzle(classic.dictionary, Mode.named(rule="hard"))
    proof = prove(puzzle, opener="SALET", tree=True)
    assert (proof.guess, proof.total, proof.proven) == ("salet", 8122, True)
    replay(proof, puzzle)


def test_the_best_classic_opener_among_answers(classic):
    proof = prove(Puzzle(classic.dictionary, Mode.named(rule="answers")))
    assert (proof.guess, proof.total, proof.proven) == ("plate", 8227, True)


@pytest.mark.parametrize(
    ("length", "opener", "total"), [(6, (), 544), (8, "54-36=18", 53512), (8, "12+35=47", 53823)]
)
def test_published_nerdle_totals(length, opener, total):
    assert prove(Puzzle(load_dictionary("nerdle", length=length)), opener=opener).total == total


def test_a_nerdle_opener_need_not_be_an_answer():
    proof = prove(Puzzle(load_dictionary("nerdle", length=6)), opener="01+2=3")
    assert proof.proven
    assert proof.total > 544


FAMILY = Dictionary.of(["bills", "fills", "hills", "mills"], ["bumph"])


@pytest.mark.parametrize(
    ("options", "rows", "opener"),
    [
        ({"tries": 1}, [], ()),
        ({"tries": 1}, [], "bumph"),
        ({"tries": 2}, [], "bills"),
        ({"tries": 3, "rule": "answers"}, [], ()),
        ({"tries": 3, "rule": "hard"}, [Row("bills", "BGGGG")], ()),
        ({"tries": 1}, [Row("bumph", "GBBBB")], ()),
    ],
)
def test_says_when_no_strategy_fits(options, rows, opener):
    with pytest.raises(NoStrategy):
        prove(Puzzle(FAMILY, Mode.named(**options)), rows, opener)


def test_the_last_try_may_win():
    puzzle, rows = Puzzle(FAMILY, Mode.named(tries=2)), [Row("bumph", "GBBBB")]
    assert prove(puzzle).total == 8
    assert prove(puzzle, rows, "bills", tree=True).tree == {"bills": ("bills",)}


def test_widens_when_no_answer_fits():
    proof = prove(Puzzle(FAMILY), [Row("bills", "GBBBB")])
    assert (proof.guess, proof.total, proof.widened) == ("bumph", 1, True)


@pytest.mark.parametrize(
    ("code", "puzzle", "options"),
    [
        ("bad-guess", {}, {"opener": "crane"}),
        ("forbidden-opener", {"rule": "answers"}, {"opener": "bumph"}),
        ("nothing-to-prove", {}, {"rows": [Row("bills", "GGGGG")]}),
        ("bad-jobs", {}, {"jobs": 0}),
        ("bad-top", {}, {"top": 0}),
        ("bad-combination", {}, {"top": 2, "opener": "bills"}),
        ("too-large", {}, {"memory": 10}),
        ("bad-combination", {"lies": 1}, {}),
        ("contradiction", {}, {"rows": [Row("bills", "YYYYY")]}),
    ],
)
def test_refusals(code, puzzle, options):
    with pytest.raises((BadInput, Contradiction)) as caught:
        prove(Puzzle(FAMILY, Mode.named(**puzzle)), **options)
    assert caught.value.code == code


@pytest.mark.usefixtures("stubborn")
class TestInterrupting:
    @pytest.mark.parametrize("fixed", [False, True])
    def test_resumes_and_then_leaves_nothing(self, home, fixed):
        puzzle = Puzzle(sample(), Mode.named(tries=0))
        opener = puzzle.dictionary.guesses[0] if fixed else ()
        whole = prove(puzzle, opener=opener)
        so_far = interrupted(puzzle, 100, opener=opener)
        assert not so_far.proven
        assert so_far.mean >= whole.mean >= so_far.bound > 2
        proof, notices, first = resumed(puzzle, opener=opener)
        assert replace(proof, nodes=whole.nodes) == whole
        assert (notices, first, saved(home)) == (["proof-resumed"], 101, [])

    def test_a_ranking_resumes(self):
        puzzle = Puzzle(sample(), Mode.named(tries=0))
        whole = prove(puzzle, top=20)
        interrupted(puzzle, 30, top=20)
        proof, _, first = resumed(puzzle, top=20)
        assert (proof.ranking, first) == (whole.ranking, 31)

    @pytest.mark.parametrize(
        "change",
        [
            {"mode": Mode.named(tries=9)},
            {"mode": Mode.named(tries=0, rule="hard")},
            {"mode": Mode.named(tries=0, scoring="simple")},
            {"dictionary": sample(guesses=9)},
        ],
    )
    def test_other_inputs_start_afresh(self, home, change):
        puzzle = Puzzle(sample(), Mode.named(tries=0))
        interrupted(puzzle, 100)
        assert resumed(replace(puzzle, **change))[1:] == ([], 1)
        assert len(saved(home)) == 1

    @pytest.mark.parametrize(
        "damage", [lambda data: data[:-9], lambda data: data.replace(b", 1", b", 2"), bytes.upper]
    )
    def test_a_damaged_checkpoint_is_ignored(self, home, damage):
        puzzle = Puzzle(sample(), Mode.named(tries=0))
        interrupted(puzzle, 100)
        (path,) = saved(home)
        path.write_bytes(damage(path.read_bytes()))
        assert resumed(puzzle)[1:] == ([], 1)

    def test_saves_while_it_runs(self, home, monkeypatch):
        monkeypatch.setattr(checkpoint, "SECONDS_BETWEEN_SAVES", 0)
        files = []
        with watching(Watch(lambda *_: files.append(len(saved(home))))):
            prove(Puzzle(sample(), Mode.named(tries=0)), resume=True)
        assert files[-1] == 1

    def test_a_home_that_cannot_be_written_does_not_matter(self, home):
        home.write_text("a file, not a folder")
        notices = []
        with hearing(notices.append):
            assert not interrupted(Puzzle(sample(), Mode.named(tries=0)), 5).proven
        assert notices == []

    def test_obeys_the_callers_stop_but_never_sets_it(self):
        with watching(watcher := Watch()):
            prove(Puzzle(FAMILY))
            assert not watcher.stop.is_set()
            watcher.stop.set()
            with pytest.raises(Stopped):
                prove(Puzzle(FAMILY))
