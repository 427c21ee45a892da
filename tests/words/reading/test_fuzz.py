import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from wordwit.errors import BadInput
from wordwit.words.alphabets import is_letter, normalize
from wordwit.words.bundled import bundled_answers
from wordwit.words.reading import read_theme
from wordwit.words.reading.names import COLUMNS

many = settings(max_examples=150)


@st.composite
def word_lists(draw):
    """Words of one language and length. One that names a column may rightly be taken as such."""
    known = bundled_answers(draw(st.sampled_from(["en", "ru", "bg"])), draw(st.integers(4, 7)))
    words = st.sampled_from(known).filter(lambda word: word not in COLUMNS)
    return draw(st.lists(words, min_size=6, max_size=12, unique=True))


def table(header, row):
    return lambda words: "\n".join([*header, *(row.format(w, n) for n, w in enumerate(words))])


def wrapped(separator, width):
    def shape(words):
        starts = range(0, len(words), width)
        return "\n".join(separator.join(words[start : start + width]) for start in starts)

    return shape


SHAPES = st.one_of(
    st.builds(wrapped, st.sampled_from([",", ", ", ";", "; ", " ", "\t"]), st.integers(1, 12)),
    st.sampled_from(
        [
            lambda words: json.dumps(words, indent=1),
            lambda words: json.dumps([{"n": 1, "word": w} for w in words], ensure_ascii=False),
            table(["My list of words", ""], '"{0}"'),
            table(["word,count"], "{0},{1}"),
            table(["id;note;word"], '{1};"a; b";{0}'),
            table(["rank\tword\tpos"], "{1}\t{0}\tnoun"),
            table([], "{0} {1}"),
            table(["12"], "{0}/AB"),
        ]
    ),
)


@many
@given(
    words=word_lists(),
    shape=SHAPES,
    case=st.sampled_from([str.lower, str.upper, str.title]),
    comment=st.sampled_from(["", "# mine, all; mine\n", "\n\n"]),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_the_same_words_however_saved(read, words, shape, case, comment, end, encoding):
    text = comment + shape(list(map(case, words))) + "\n"
    assert read(text.replace("\n", end).encode(encoding)).entries == tuple(words)


FRAGMENTS = [
    *'\n\n\n\n,,;\t ""\'[]{}:#/|-=.<>\\\0\u0301\u200b\x1b1ё',
    *["crane", "Slate", "word", "count", "слово", "ФЕРМА", "1+2=3", "null", "sep=", " - ", '"a":'],
]
JSON = st.recursive(
    st.sampled_from([None, True, 1.5, "", "crane", "word", "\ud800"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["word", "a", ""]), inner),
    max_leaves=8,
)
JUNK = st.one_of(
    st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join),
    JSON.map(json.dumps),
    st.text(),
    st.binary(),
)


@many
@given(JUNK)
def test_anything_gives_words_or_a_refusal(read, content):
    with suppress(BadInput):
        words = read(content).entries
        assert len(set(words)) == len(words) > 0
        assert all(2 <= len(word) <= 15 and all(map(is_letter, word)) for word in words)
        assert all(word == normalize(word) for word in words)


@many
@given(JUNK)
def test_anything_gives_equations_or_a_refusal(read, content):
    with suppress(BadInput):
        assert set("".join(read(content, equations=True).entries)) <= set("0123456789+-*/=")


@many
@given(JUNK)
def test_anything_gives_a_printable_theme_or_a_refusal(read, content):
    with suppress(BadInput):
        for entry in read(content, reader=read_theme).entries:
            assert entry.isprintable()
            assert entry == " ".join(entry.lower().split())
