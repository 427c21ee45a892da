import pytest

from wordwit.words.reading import ListText, read_weights

WEIGHTS = {"crane": 1300, "slate": 0.5, "about": 0}


@pytest.mark.parametrize(
    "text",
    [
        "crane 1300\nslate 0.5\nabout 0",
        "CRANE\t1,300\nSlate\t.5\nabout\t0",
        "crane;1 300\nslate;0,5\nabout;0",
        "crane;1.300\nslate;0,5\nabout;0",
        "crane: 1.3e3\nslate: 5e-1\nabout: 0",
        "crane 1300, slate 0.5, about 0",
        "  1300 crane\n   0.5 slate\n     0 about",
        "1,crane,1300\n2,slate,0.5\n3,about,0",
        "rank,word,length,freq\n1,crane,5,1300\n5,slate,5,0.5\n9,about,5,0",
        "Crane 1000\nslate 0.5\ncrane 300\nabout 0",
        '{"crane": 1300, "slate": 0.5, "about": 0}',
        "FREQ = {'crane': 1_300, 'slate': 5e-1, 'about': 0}",
        '[["crane", 1300], ["slate", 0.5], ["about", 0]]',
        '[{"word": "crane", "p": 1300}, {"word": "slate", "p": 0.5}, {"word": "about", "p": 0}]',
    ],
)
def test_every_form_gives_the_same_weights(read, text):
    assert read(text, reader=read_weights).weights == WEIGHTS


def test_weights_may_be_a_mapping_or_a_text():
    assert read_weights({"CRANE": 1300, "slate": 0.5, "about": 0}).weights == WEIGHTS
    assert read_weights(ListText("актёр 2")).weights == {"актер": 2}


FREQUENCIES = """Word\tFREQcount\tCDcount\tPerMillion\tLogFreq
crane\t310\t120\t6.1\t2.49
shame\t2100\t1400\t41.6\t3.32
"""


def test_the_first_numbers_beside_the_words_are_taken_and_named(read):
    reading = read(FREQUENCIES, reader=read_weights)
    assert reading.weights == {"crane": 310, "shame": 2100}
    assert reading.notices[-1].details["name"] == "FREQcount"


@pytest.mark.parametrize("columns", [["permillion"], ["4"], ["Word", "PerMillion"]])
def test_the_column_names_the_numbers(read, columns):
    reading = read(FREQUENCIES, reader=read_weights, columns=columns)
    assert reading.weights == {"crane": 6.1, "shame": 41.6}


def test_the_column_of_the_weights_leaves_the_other_lists_of_a_command_alone(read):
    for text in (FREQUENCIES, "crane\nshame"):
        assert read(text, columns=["PerMillion"]).entries == ("crane", "shame")


def test_a_word_without_a_number_is_left_out(read):
    reading = read("word,weight\ncrane,3\nmoist,\nshame,n/a\nslate,1", reader=read_weights)
    assert reading.weights == {"crane": 3, "slate": 1}
    assert (reading.notices[-1].key, reading.notices[-1].details["count"]) == (
        "list-skipped:no-weight",
        2,
    )


def test_the_word_word_may_have_a_weight(read):
    assert read('{"word": 2, "game": 1}', reader=read_weights).weights == {"word": 2, "game": 1}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("crane\nslate", "no-weight"),
        ("crane -3.2\nslate -4.5", "weight"),
        ("crane,3\nslate,many\nabout,1", "weight"),
        ('{"crane": Infinity, "slate": 1}', "weight"),
        ('{"crane": true, "slate": 1}', "weight"),
        ("crane 1e999\nslate 1", "weight"),
        ("crane 0\nslate 0", "zero-weights"),
        ("crane,30,7\nslate,2,90", "weight-columns"),
    ],
)
def test_a_refusal_names_its_cause(refusal, text, key):
    assert refusal(text, reader=read_weights).key == f"bad-list:{key}"


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("shame 5000\nshade 1", True),
        ("word,count\nshame,2\nshade,1", True),
        ('{"shame": 0.9, "shade": 0.1}', True),
        ("shame\nshade", False),
        ("7,shame\n8,shade", False),
        ("id,word\n7,shame\n19,shade", False),
        ("2024-01-05,shame\n2024-03-01,shade", False),
    ],
)
def test_an_ordinary_list_says_that_its_frequencies_are_not_used(read, text, told):
    assert ("list-read:frequencies" in [notice.key for notice in read(text).notices]) == told
