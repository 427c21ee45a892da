"""What `suggest` and `assist` say about clues, slips, other games' colours and tries."""

import re

import pytest

from wordwit.games.loading import load_dictionary


@pytest.fixture
def suggest(wordwit):
    def run(*arguments):
        return wordwit("suggest", "--strategy", "eliminate", *arguments, "--json").objects[0]

    return run


@pytest.mark.parametrize(
    "mode", [(), ("--strategy", "optimal"), ("--variant", "absurd"), ("--lies", 1)]
)
def test_clues_without_rows(suggest, mode):
    advice = suggest("--pattern", "_o__y", "--present", "l", "--absent", "fh", *mode)
    answers = load_dictionary().answers
    fitting = [word for word in answers if re.fullmatch("(?=.*l)(?!.*[fh]).o..y", word)]
    assert advice["candidates"] == fitting
    assert advice["guess"] != suggest(*mode)["guess"]


def test_the_hard_rule_counts_clues_without_rows(suggest, family):
    clues = (*family, "--pattern", "_ills", "--strategy", "probe")
    assert suggest(*clues)["guess"] == "bumph"
    assert suggest(*clues, "--rule", "hard")["guess"] == "bills"


@pytest.mark.parametrize(
    ("clues", "code"),
    [
        (("--pattern", "_1___"), "bad-clues"),
        (("--present", "l", "--absent", "l"), "bad-clues"),
        (("--pattern", "zz___"), "contradiction"),
        (("--absent", "f", "fills:ggggg"), "contradiction"),
    ],
)
def test_clues_that_cannot_be(suggest, family, clues, code):
    assert suggest(*family, *clues)["error"]["code"] == code


def test_the_colours_are_doubted_before_a_rarer_word_is_named(wordwit, suggest):
    rows = ("crane:BYBBB", "moist:BBBGB")
    advice = suggest(*rows)
    assert advice["widened"]
    assert advice["repairs"][0].keys() >= {"row", "tile", "mark", "remaining"}
    text = wordwit("suggest", *rows).stdout
    assert text.index("check the colours") < text.index("Row ") < text.index("If the colours are")
    assert "proven" not in text


def test_a_yellow_on_the_wrong_copy_of_a_letter(wordwit, suggest):
    rows = ("salet:BBYYY", "title:BYYYG")
    (rewrite,) = suggest(*rows)["error"]["rewrites"]
    assert (rewrite["row"], rewrite["marks"]) == (2, "YYBYG")
    after = wordwit("assist", "--strategy", "eliminate", *rows, "--json", input="1\n").objects[1]
    assert "elite" in after["candidates"]


def test_white_beside_grey_points_to_the_game_that_has_both(wordwit, suggest):
    result = wordwit("suggest", "--lang", "ru", "коран:сбсжс")
    assert (result.exit_code, "--colours 5bukv" in result.stderr) == (2, True)
    theirs = suggest("--lang", "ru", "--colours", "5bukv", "коран:сбсжс")
    assert theirs == suggest("--lang", "ru", "коран:BYBGB")


def test_help_and_corrections_use_the_game_s_own_colours(wordwit, family):
    options = (*family, "--colours", "5bukv", "bills:byyyb")
    text = wordwit("assist", *options, input="/help\n").stdout
    assert "W is white" in text
    assert "Row 1, tile 5: make it yellow." in text
    assert "green" not in text


def test_the_last_try_and_none_left(wordwit, family):
    options = (*family, "--tries", 2, "bills:bgggg")
    assert "This is your last try." in wordwit("suggest", *options).stdout
    assert "Your tries are used up." in wordwit("suggest", *options, "fills:bgggg").stdout


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (("trace:BYBBY", "rinds:YGBBB", "favel:GBBGB"), "better if the secret is a rarer word"),
        (("--no-hedge", "flash:BBGGG", "--rule", "hard", "--tries", 4), None),
        (("--no-hedge", "catch:BGGGG"), "not among the possibilities"),
    ],
)
def test_advice_that_cannot_win_at_once_is_explained(wordwit, rows, why):
    advice, text = wordwit("suggest", *rows, "--json").objects[0], wordwit("suggest", *rows).stdout
    assert (advice["guess"] in advice["candidates"]) == (why is None)
    assert why in text if why else "not among" not in text


def test_the_colours_are_not_doubted_again_without_a_correction(wordwit):
    rows = ("trace:BBBBY", "lined:BGBGG", "biped:BGBGG")
    text = wordwit("assist", "--strategy", "eliminate", *rows, input="musky:BBYBB\n").stdout
    assert text.count("check the colours") == 1
    assert "sided sized" in text


def test_past_answers_are_named_and_no_probe_follows_a_likely_win(wordwit, tmp_path):
    past = tmp_path / "past.txt"
    past.write_text("shade shale shape share shave")
    arguments = ("suggest", "--no-hedge", "--past", past, "shake:GGGBG")
    assert "less likely: shade, shale, shape, share, shave." in wordwit(*arguments).stdout
    weights = tmp_path / "weights.txt"
    weights.write_text("shame 5000\nshade 1")
    (advice,) = wordwit("suggest", "--weights", weights, "shake:GGGBG", "--json").objects
    assert advice["guess"] == "shame"
    assert {each["guess"] for each in advice["ranking"]} <= set(advice["candidates"])


@pytest.mark.parametrize(("options", "end"), [((), "Угадано!"), (("--ui-lang", "en"), "Solved!")])
def test_messages_follow_the_language_of_a_paste(wordwit, options, end):
    shared = "🟨🟨⬜🟨⬜ океан\n🟩🟩🟩🟩🟩 кошка"
    assert wordwit("assist", *options, "--paste", "-", input=shared).stdout.endswith(f"{end}\n")


def test_a_word_that_only_ties_with_the_advice_is_not_set_against_it(wordwit):
    said = wordwit("suggest", "--lang", "ru", "--ui-lang", "en", "коран:BYBGB").stdout
    assert "Play ОТВАЛ." in said
    assert "rules out" not in said


def test_a_guess_in_another_language_points_to_the_option(wordwit):
    assert "Check --lang" in wordwit("suggest", "коран:BYBGB").output


def test_frequencies_are_said_to_be_unused_only_without_weights(wordwit, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("shame 5000\nshade 1")
    assert "are not used" in wordwit("suggest", "--words", words).stderr
    weighted = wordwit("suggest", "--words", words, "--weights", words)
    assert ("Play SHAME." in weighted.stdout, weighted.stderr) == (True, "")


def test_a_rare_word_is_not_named_beside_a_likelier_one(wordwit):
    said = wordwit("suggest", "audio:YBBBB", "pelts:GBGBG").stdout
    assert "play PALMS" in said
    assert "PALAS" not in said


def test_plain_advice_has_chances_and_no_scores_until_they_are_asked_for(wordwit):
    rows = ("trace:BYBBY", "rinds:YGBBB", "favel:GBBGB")
    said = wordwit("suggest", *rows).stdout
    assert "fiber fixer (48% each)\nRarer words that fit: fifer firer (2% each)" in said
    assert "Best guesses" not in said
    assert "Best guesses" in wordwit("suggest", *rows, "--top", 5).stdout
    assert len(wordwit("suggest", "--json").objects[0]["chances"]) == 500


def test_a_guess_of_ones_own_is_valued_by_option_and_at_the_prompt(wordwit, family):
    options = (*family, "--no-hedge", "--json")
    (asked,) = wordwit("suggest", *options, "--guess", "fills").objects
    first, second = wordwit("assist", *options, input="/what FILLS\n").objects
    assert (second, "chosen" in first) == (asked, False)
    assert list(asked["chosen"]) == ["guess", "score", "groups", "largest", "chance", "risk"]
    assert asked["chosen"]["score"] > asked["ranking"][0]["score"]
    assert wordwit("suggest", "--boards", 2, "--guess", "crane").exit_code == 2


def test_a_goal_is_played_for_until_its_guess_has_gone_by(wordwit, family):
    options = (*family, "--goal", "within:1")
    assert "the chance to win by guess 1 is" in wordwit("suggest", *options).stdout
    assert "guesses on average" in wordwit("suggest", *options, "bills:bgggg").stdout
    assert wordwit("evaluate", *options, "--json").objects[0]["histogram"]["1"] == 1
    assert "within:4" in wordwit("suggest", "--goal", "soon").stderr


def test_an_unlisted_guess_gets_a_note_and_the_advice(wordwit):
    result = wordwit("suggest", "crnae:BBBYG", "moist:BBBBB")
    assert ("CRNAE is in none of our lists" in result.stderr, result.exit_code) == (True, 0)


def test_a_hint_allows_for_any_secret_that_a_person_chose(wordwit):
    said = wordwit("play", "--secret", "maria", input="mania\n/hint\n").output
    assert "may have chosen a rarer one" in said
    said = wordwit("play", "--secret", "priyz", "--any-word", input="priya\n/hint\n").output
    assert ("there is no hint" in said, "colours" in said) == (True, False)
