import codecs
import gzip
import random

import pytest

from wordwit.words.bundled import bundled_answers
from wordwit.words.reading import decoded

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
RUSSIAN = bundled_answers("ru", 5)[::100]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "koi8-r"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_cyrillic_in_every_encoding(read, encoding, case):
    text = case("\r\n".join(RUSSIAN))
    assert read(text.encode(encoding)).entries == RUSSIAN


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_latin_in_every_encoding(read, encoding):
    assert read("“crane”\ncafé\nÉTÉ".encode(encoding)).entries == ("crane", "café", "été")


def test_big_endian_with_its_mark(read):
    assert read(codecs.BOM_UTF16_BE + "ферма".encode("utf-16-be")).entries == ("ферма",)


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r"])
@pytest.mark.parametrize("lang", ["ru", "bg"])
def test_short_upper_case_lists(read, encoding, lang):
    chance = random.Random(1)
    for _ in range(50):
        words = tuple(chance.sample(bundled_answers(lang, 5), 3))
        assert read("\n".join(words).upper().encode(encoding)).entries == words


def test_a_guessed_encoding_is_named(read):
    (notice,) = read("\n".join(RUSSIAN).encode("koi8-r")).notices
    assert notice.details["encoding"] == "KOI8-R"


def test_utf_8_is_never_taken_for_something_else():
    text = "\r\n".join(["ÉTÉ", "DÉJÀ", "CRÉÉE", "ÉLÈVE", "HÔTEL", "RÉPÉTÉ"] * 20)
    assert decoded(text.encode()) == text


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(RUSSIAN).encode()[:-1],
        "\n".join(RUSSIAN).encode() + "\nкошка".encode("cp1251"),
        "\n".join(RUSSIAN).encode("cp866"),
        random.Random(1).randbytes(4000),
    ],
    ids=["cut short", "mixed", "DOS", "noise"],
)
def test_damage_and_other_encodings_are_refused(refusal, content):
    assert refusal(content).key == "bad-list:encoding"


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(b"crane\nslate\n", mtime=0),
        b"PK\x03\x04\x14\x00\x06\x00\x08\x00[Content_Types].xml",
        b"%PDF-1.7\ncrane",
        b"{\\rtf1\\ansi crane}",
    ],
    ids=["gzip", "zip", "pdf", "rtf"],
)
def test_other_formats_are_refused(refusal, content):
    assert refusal(content).key == "bad-list:binary"
