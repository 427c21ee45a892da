"""The page that `--tree-format html` writes, opened from its file."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from wordwit.games.mode import Mode
from wordwit.games.tiles.scoring import Row
from wordwit.present.i18n import speaking
from wordwit.present.tree_page import tree_page

TREE = {
    "bills": ("bills",),
    "fills": ("bills", "fills"),
    "hills": ("bills", "fills", "hills"),
    "bumph": ("bills", "bumph"),
}


@pytest.fixture
def opened(browser, tmp_path):
    """The test fails on a script error, or on a request for anything but the file."""
    page, faults, path = (
        browser.new_page(viewport={"width": 320, "height": 640}),
        [],
        tmp_path / "t.html",
    )
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url == path.as_uri() or faults.append(request.url))

    def open_page(html=None):
        if html:
            path.write_text(html, "utf-8")
        page.goto(path.as_uri())
        return page

    open_page.path = path
    yield open_page
    page.close()
    assert faults == []


def tap(page, digits):
    for place, digit in enumerate(digits):
        for _ in range(int(digit)):
            page.locator("#board button").nth(place).click()


def test_the_colours_lead_to_the_next_word_and_back(opened):
    page = opened(tree_page(TREE, Mode(), [Row("crane", "BBBBB")]))
    expect(page.locator("#status")).to_be_empty()
    tap(page, "00001")
    expect(page.locator("#status")).to_have_text("No secret of this strategy gives these colours.")
    expect(page.locator("#next")).to_be_disabled()
    tap(page, "02221")
    expect(page.locator("#status")).to_have_text("Possibilities left: 2")
    assert Axe().run(page).violations_count == 0
    page.get_by_role("button", name="Next: FILLS").click()
    tap(page, "02222")
    page.get_by_role("button", name="Next: HILLS").click()
    expect(page.locator("#status")).to_have_text("The secret is HILLS.")
    expect(page.locator("#board .row")).to_have_text(["CRANE", "BILLS", "FILLS", "HILLS"])
    page.get_by_role("button", name="Undo").click()
    tap(page, "20000")
    expect(page.locator("#status")).to_have_text("Solved!")
    page.get_by_role("button", name="Start again").click()
    expect(page.locator("#board .row")).to_have_text(["CRANE", "BILLS"])


def test_any_secret_can_be_found_as_it_is_typed(opened):
    with speaking("ru"):
        page = opened(tree_page({"ёлка": ("река", "ёлка"), "река": ("река",)}, Mode()))
    page.get_by_label("Найти ответ").fill(" Елк")
    expect(page.locator("#found .row")).to_have_text(["РЕКА", "ЁЛКА"])
    page.get_by_label("Найти ответ").fill("<b>")
    expect(page.locator("#found")).to_have_text("В этой стратегии такого ответа нет.")


def test_words_stay_text(opened):
    opener, other = "</script><b>$a", "<!--<script>&&"
    page = opened(tree_page({opener: (opener,), other: (opener, other)}, Mode()))
    expect(page.locator("#board .row")).to_have_text(opener.upper())
    expect(page.locator("#sheet li")).to_contain_text(other.upper())
    assert page.locator("b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(("length", "is_cut"), [(5, False), (9, True)])
def test_the_sheet_is_one_page(wordwit, opened, length, is_cut):
    options = ["--length", length, "--strategy", "eliminate", "--tree-format", "html"]
    wordwit("evaluate", *options, "--sample", 700, "--tree", opened.path)
    page = opened()
    assert ("commonest" in page.inner_text("#sheet")) == is_cut
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
