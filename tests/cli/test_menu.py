import pytest

from wordwit.cli.prompt.menu import ENTRIES, SECTIONS
from wordwit.cli.terminal import Terminal
from wordwit.words.languages import LANGUAGES

NUMBERS = {entry.command: number for number, entry in enumerate(ENTRIES, 1)}
LANGUAGE, LENGTH, LEVEL, STRATEGY = range(len(ENTRIES) + 1, len(ENTRIES) + 5)


@pytest.fixture
def menu(wordwit, monkeypatch):
    monkeypatch.setattr(Terminal, "interactive", True)
    return lambda *lines, options=(): wordwit(*options, input="".join(f"{x}\n" for x in lines))


def test_the_settings_reach_the_game_and_its_command_is_shown(menu):
    shown = menu(LEVEL, 1, LENGTH, 6, LANGUAGE, 2, NUMBERS["play"]).stdout
    assert "Уровень: Лёгкий" in shown
    assert "$ wordwit play --lang ru --length 6 --level easy\n" in shown
    assert "Угадайте слово из 6 букв" in shown


def test_a_setting_goes_only_where_it_applies(menu):
    options = ["--length", 11, "--colour-blind", "--tries", 0]
    shown = menu(LEVEL, "expert", NUMBERS["play --game nerdle"], options=options).stdout
    assert "$ wordwit play --game nerdle --level expert --tries 0 --colour-blind\n" in shown
    assert "equation of 8 symbols" in shown


def test_english_can_be_chosen_on_a_russian_system(menu, monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert "$ wordwit play --lang en\n\nGuess the word" in menu(LANGUAGE, 1, 1).stdout


def test_a_wrong_answer_is_asked_again_and_changes_nothing(menu):
    shown = menu(0, "x", LENGTH, 3, "", LEVEL, 9, "q", 1).stdout
    assert shown.count("How many letters, from 4 to 11?") == 2
    assert "$ wordwit play\n" in shown


@pytest.mark.parametrize("lines", [[], ["Q"], ["й"], [LEVEL]])
def test_leaving(menu, lines):
    result = menu(*lines)
    assert (result.exit_code, "$ wordwit" in result.stdout) == (0, False)


def test_the_menu_goes_on_after_a_brief_command(menu):
    shown = menu(NUMBERS["words source"], NUMBERS["hangman"]).stdout
    assert "SCOWL" in shown
    assert "$ wordwit hangman" in shown


def test_the_strategy_reaches_the_assistant(menu):
    assert (
        "$ wordwit assist --strategy cover\n" in menu(STRATEGY, "cover", NUMBERS["assist"]).stdout
    )


def test_a_look_up_is_spared_the_options_that_it_would_refuse(menu):
    assert "$ wordwit stats\n" in menu(NUMBERS["stats"], options=["--tries", 8]).stdout


def test_a_review_asks_for_the_game_until_it_has_one(menu):
    shown = menu(NUMBERS["review"], "crane mo", "", "crane moist", "shame").stdout
    assert "“mo” cannot be used" in shown
    assert "SHAME" in shown


@pytest.mark.parametrize("command", NUMBERS)
def test_every_entry_takes_every_setting(menu, monkeypatch, command):
    started = []
    monkeypatch.setattr("click.Command.invoke", starting(started))
    result = menu(LEVEL, 5, LENGTH, 7, LANGUAGE, 3, NUMBERS[command])
    assert (result.exit_code, started) == (0, [(command.split()[0], "bg")])


def starting(started):
    """Runs the menu, but only notes the command that it starts."""

    def invoke(command, context):
        if context.parent:
            return started.append((command.name, context.params["lang"]))
        return context.invoke(command.callback, **context.params)

    return invoke


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("columns", [40, 80])
def test_each_entry_has_one_line(menu, monkeypatch, lang, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("LANG", lang)
    lines = menu().stdout.splitlines()
    listing = lines[: STRATEGY + len(SECTIONS) + 1]
    assert listing[-1].split()[0] == str(STRATEGY)
    assert max(map(len, listing)) <= columns
    assert any("--preset plain" in line for line in listing) == (columns == 80)
