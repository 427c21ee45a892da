import pytest

from wordwit.games.hangman.rules import TRIES
from wordwit.play.hangman.game import new_game
from wordwit.present.gallows import PARTS, gallows
from wordwit.present.hangman import masked_lines, task_line, theme_named, tries_line
from wordwit.present.i18n import speaking
from wordwit.present.sentences import say
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import THEMES, bundled_theme

FOOD = bundled_theme("food", "en")
# Listed, not computed, so that the test does not share a rule with the catalogue.
LIKE_ONE = {1, 21, 31, 41, 51, 61, 71, 81, 91, 101, 121}
LIKE_TWO = {one + more for one in LIKE_ONE for more in (1, 2, 3)}


def test_russian_agrees_with_numbers():
    for n in range(126):
        tries = f"Осталось {n} попытки." if n in LIKE_TWO else f"Осталось {n} попыток."
        letters = "буквы" if n in LIKE_ONE else "букв"
        with speaking("ru"):
            assert tries_line(n) == (f"Осталась {n} попытка." if n in LIKE_ONE else tries)
            assert (
                task_line(n) == f"У вас есть {TRIES} попыток, чтобы угадать слово из {n} {letters}."
            )


@pytest.mark.parametrize(
    ("lang", "task", "one", "many"),
    [
        (
            "en",
            "You have {} tries to guess a word of {} {}.",
            ("{} try left.", "letter"),
            ("{} tries left.", "letters"),
        ),
        (
            "bg",
            "Имате {} опита, за да познаете дума от {} {}.",
            ("Остава {} опит.", "буква"),
            ("Остават {} опита.", "букви"),
        ),
    ],
)
def test_english_and_bulgarian_agree_with_numbers(lang, task, one, many):
    for n in range(126):
        tries, letters = one if n == 1 else many
        with speaking(lang):
            assert (tries_line(n), task_line(n)) == (
                tries.format(n),
                task.format(TRIES, n, letters),
            )


def test_each_miss_draws_exactly_one_more_part():
    strokes = [len("".join(gallows(misses).split())) for misses in range(TRIES + 1)]
    assert strokes == list(range(strokes[0], strokes[0] + TRIES + 1))
    assert len(PARTS) == TRIES


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_messages_differ_in_more_than_the_letter(lang):
    game = new_game(FOOD, secret="sword")
    with speaking(lang):
        said = {say(game.play(line).notices[0]).replace(line, "z") for line in "wxx7ж"}
    assert len(said) == 5


@pytest.mark.parametrize("text", ["3", " 3. ", "FOOD", "еда", "Храна"])
def test_a_theme_goes_by_number_name_or_title(text):
    assert theme_named(text) == "food"


def test_every_theme_goes_by_its_stored_name():
    assert [theme_named(name) for name in (*THEMES, "dictionary")] == [*THEMES, "dictionary"]


def test_a_wide_phrase_breaks_between_its_words():
    view = new_game(FOOD, secret="hot cross bun").view()
    assert masked_lines(view, 80) == [view.masked]
    assert masked_lines(view, 20) == ["_ _ _   _ _ _ _ _", "_ _ _"]
