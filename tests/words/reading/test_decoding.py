import codecs
import gzip
import random

import pytest

from wordwit.words.bundled import bundled_answers

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1251", "koi8-r"])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_cyrillic_in_every_encoding(read, encoding, case):
    text = case("ферма\r\nактёр\r\nмайка\r\n")
    assert read(text.encode(encoding)).entries == ("ферма", "актер", "майка")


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
    (notice,) = read("ферма\nмарка".encode("koi8-r")).notices
    assert notice.details["encoding"] == "KOI8-R"


def test_cyrillic_that_starts_far_into_the_file(read):
    text = "# a long preamble\n" * 5000 + "ферма\nмарка\nкошка"
    assert read(text.encode("koi8-r")).entries == ("ферма", "марка", "кошка")


@pytest.mark.parametrize("encoding", ["cp866", "iso8859-5"])
def test_other_cyrillic_encodings_are_refused(refusal, encoding):
    text = "\n".join(bundled_answers("ru", 5)[::50])
    assert refusal(text.encode(encoding)).key == "bad-list:encoding"


@pytest.mark.parametrize(
    "content",
    [
        "ферма\nмарка\nкошка".encode()[:-1],
        "ферма\nмарка\n".encode() + "кошка".encode("cp1251"),
        "ферма\nмарка\nкошка".encode("utf-16")[:-1],
    ],
)
def test_damage_is_found_by_line(refusal, content):
    error = refusal(content)
    assert (error.key, error.details["line"]) == ("bad-list:damaged", 3)


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(b"crane\nslate\n", mtime=0),
        b"PK\x03\x04\x14\x00\x06\x00\x08\x00[Content_Types].xml",
        b"%PDF-1.7\ncrane",
        b"{\\rtf1\\ansi crane}",
        random.Random(1).randbytes(4000),
    ],
    ids=["gzip", "xlsx", "pdf", "rtf", "noise"],
)
def test_other_formats_are_refused(refusal, content):
    assert refusal(content).key == "bad-list:binary"
