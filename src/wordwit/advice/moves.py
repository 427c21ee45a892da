"""From a puzzle and a plan to the next move, for every mode."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any

from wordwit.advice.position import Position
from wordwit.advice.puzzle import MEAN, OwnStrategy, Plan, Puzzle, StrategyName
from wordwit.advice.results import Choice
from wordwit.advice.situation import Situation, Strategy
from wordwit.advice.strategies import strategies_for
from wordwit.advice.strategies.fixed import fixed_opener, given
from wordwit.advice.variants import boards, dodger, liars
from wordwit.errors import BadInput, Notice, Setting, clash
from wordwit.games.tiles.guesses import meaning_fault, rule_objections, shape_faults
from wordwit.games.tiles.scoring import Row
from wordwit.words.alphabets import shout


def situation_of(
    puzzle: Puzzle, rows: Iterable[Row] = (), refused: Iterable[str] = ()
) -> Situation:
    if puzzle.mode.boards > 1:
        return boards.Boards.of(puzzle, rows, refused)
    origin = Position.of(puzzle, (), refused)
    start: Situation = liars.LyingPosition.at(origin) if puzzle.mode.lies else origin
    return reduce(type(start).after, rows, start)


def strategy_of(situation: Situation, plan: Plan) -> Strategy[Any]:
    """The moves of a user's own strategy are scored as probes."""
    mode, name = situation.puzzle.mode, "probe" if callable(plan.strategy) else plan.strategy
    known: Mapping[StrategyName, Strategy[Any]]
    if mode.twist and plan.goal != MEAN:
        raise clash(mode.twist, Setting("goal", str(plan.goal)))
    if mode.host == "dodger":
        known = dodger.STRATEGIES
    elif isinstance(situation, Position):
        known = strategies_for(situation, plan.goal.after(len(situation.rows)), plan.hedge)
    else:
        known = liars.STRATEGIES if mode.lies else boards.STRATEGIES
    if mode.twist and name not in known:
        raise clash(mode.twist, Setting("strategy", name))
    return known[name]


def choose(situation: Situation, plan: Plan) -> Choice:
    strategy = strategy_of(situation, plan)
    if opener := fixed_opener(situation, plan.openers):
        return given(situation, opener, strategy.score)
    if callable(plan.strategy):
        return given(situation, _own_guess(situation, plan.strategy), strategy.score)
    return strategy.move(situation, plan)


def _own_guess(situation: Situation, strategy: OwnStrategy) -> str:
    """Held to the game's rules, so that its results compare with a proof's."""
    candidates = sorted({word for board in situation.boards for word in board})
    text = str(strategy(candidates, list(situation.rows)))
    guess = situation.puzzle.dictionary.clean(text)
    if fault := _fault(situation, guess):
        played = " ".join(f"{guess}:{marks}" for guess, marks in situation.rows)
        key = "bad-guess:strategy" if played else "bad-guess:opening-strategy"
        raise BadInput(key, text=text, rows=played, fault=fault)
    return guess


def _fault(situation: Situation, guess: str) -> Notice | None:
    words, mode = situation.puzzle.dictionary, situation.puzzle.mode
    for fault in shape_faults(guess, words):
        return fault
    if unknown := words.rules.fault(guess) if mode.any_word else meaning_fault(guess, words):
        return unknown
    return None if situation.allows(guess) else objection(situation, guess)


def objection(situation: Situation, guess: str) -> Notice:
    """Why the situation does not allow a guess."""
    mode = situation.puzzle.mode
    objections = rule_objections(guess, situation.rows, mode.rule, mode.scoring)
    key = "not-in-dictionary:answers" if mode.rule == "answers" else "bad-guess:ruled-out"
    return next(iter(objections), Notice(key, word=shout(guess)))
