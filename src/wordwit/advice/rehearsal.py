"""Advice on small made-up lists, whose only use is to have its kernels compiled.

A kernel's types depend on the length of the words and not on the words, so any list will do.
The two parts need different kernels first, so that two processes seldom wait for each other.
"""

from dataclasses import replace
from random import Random

from wordwit.advice.appraisal import Appraisal
from wordwit.advice.evaluation import evaluate
from wordwit.advice.lookahead import Lookahead
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.engine.splits import MANY_SECRETS
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Row

FEW_SECRETS = 40


def search(length: int, mode: Mode) -> None:
    position = Position.of(Puzzle(_made_up(length, FEW_SECRETS), Mode(rule=mode.rule)))
    Appraisal(position).best_value()
    # The search of a large position outgrows its first memo.
    suggest(Puzzle(_made_up(length, 8 * MANY_SECRETS), Mode(rule=mode.rule)), Plan())


def others(length: int, mode: Mode) -> None:
    few = Puzzle(_made_up(length, FEW_SECRETS))
    suggest(few, Plan("eliminate"), [Row("z" * length, "B" * length)])
    ahead = Lookahead.for_winning(Position.of(few))
    ahead.cheapest_first(ahead.shortlist())
    many = Puzzle(_made_up(length, 2 * MANY_SECRETS))
    suggest(many, Plan("eliminate"))
    suggest(many, Plan("probe"))
    if mode.twist:
        evaluate(replace(few, mode=mode), Plan(), sample=3)


def _made_up(length: int, count: int) -> Dictionary:
    random = Random(0)
    return Dictionary.of("".join(random.choices("abcdefghijklm", k=length)) for _ in range(count))
