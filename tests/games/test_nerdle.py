import hashlib
import runpy
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordwit.games.tiles.equations import equation_fault, is_rearrangement, tidy
from wordwit.present.sentences import say
from wordwit.words.bundled import bundled_equations

generate = runpy.run_path(Path(__file__).parents[2] / "tools" / "equations.py")["generate"]


@pytest.mark.parametrize(
    ("length", "count", "digest"),
    [
        (5, 127, "7ae12a0de09997bf41ae1e81067b7411de7500f3bbbb22b6906ca5923699f07f"),
        (6, 206, "47dff957f569383a4b0eeae00c8dca03ec203cddb173cf614fb43d67adf1d1f6"),
        (7, 6661, "d82721174e9ff00f575fa233d5f46e47298c99fead9c309f22cca84cbc2f4519"),
        (8, 17723, "8789ee0df862795147e194266c27e031c4cee76896a15a90286a489633ac6672"),
    ],
)
def test_the_answers_are_the_published_ones(length, count, digest):
    answers = bundled_equations(length)
    assert answers == generate(length)
    assert len(answers) == count
    assert hashlib.sha256("".join(f"{each}\n" for each in answers).encode()).hexdigest() == digest
    assert not any(map(equation_fault, answers[::7]))


@pytest.mark.parametrize(
    "guess", ["01*001=1", "-5-6=-11", "1/2*10=5", "1-2+10=9", "2*-3=-6", "0/5+0=+0", "1/3*3=1"]
)
def test_legal_guesses(guess):
    assert equation_fault(guess) is None


@pytest.mark.parametrize(
    ("guess", "reason"),
    [
        ("12+35=48", "12+35 equals 47, not 48."),
        ("10/4+0=2", "10/4+0, is not a whole number."),
        ("10/3=333", "10/3, is not a whole number."),
        ("12/0+1=1", "division by zero"),
        ("12+35+47", "no equals sign"),
        ("1+1=2=02", "more than one equals sign"),
        ("47=12+35", "right side"),
        ("2**3=008", "**"),
        ("10//5=02", "number is missing"),
        ("12+35+=4", "number is missing"),
        ("=1234567", "number is missing"),
        ("1234567=", "number is missing"),
    ],
)
def test_a_refusal_names_the_cause(guess, reason):
    fault = equation_fault(guess)
    assert fault.code == "bad-equation"
    assert reason in say(fault)


def test_typed_forms():
    assert tidy("8 × 2 ÷ 4 − 1 X 3 = 1") == "8*2/4-1*3=1"


@given(st.text("0123456789+-*/=", max_size=15))
def test_any_string_of_symbols_is_true_or_refused_with_a_sentence(text):
    fault = equation_fault(text)
    assert text.count("=") == 1 if fault is None else say(fault).endswith(".")


@given(*[st.integers(1, 99)] * 4)
def test_precedence_and_exact_division(a, b, c, d):
    value = a - Fraction(b, c) * d
    fault = equation_fault(f"{a}-{b}/{c}*{d}=1000")
    assert fault.details.get("value") == (str(value) if value.denominator == 1 else None)


@pytest.mark.parametrize(
    ("guess", "secret", "same"),
    [
        ("20+10=30", "10+20=30", True),
        ("9-5+13=17", "13+9-5=17", True),
        ("3*8/2=12", "8/2*3=12", True),
        ("4+2*3=10", "3*2+4=10", True),
        ("9-2-3=4", "9-3-2=4", True),
        ("12+35=47", "15+32=47", False),
        ("8/4/2=1", "8/2/4=1", True),
        ("2+2*3=8", "2*2+3=8", False),
        ("3*4-2=10", "4*3-2=01", False),
        ("4-2/2=3", "4/2-2=3", False),
    ],
)
def test_rearrangements(guess, secret, same):
    assert is_rearrangement(guess, secret) == same
