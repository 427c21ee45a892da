"""Every view, for people who cannot tell colours apart, use a screen reader, or hold a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe

CRUMB = "#/play/BBB7-Y38M-X6PW"
FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
SHAPE = """tile => [getComputedStyle(tile).borderRadius === "50%",
                    getComputedStyle(tile, "::after").borderStyle].join()"""


def findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    found = [(each["id"], each["nodes"][0]["html"]) for each in violations]
    return found if page.evaluate(FITS) else [*found, "wider than the window"]


def dialog_findings(page, opener):
    page.locator(opener).click()
    found = findings(page)
    page.keyboard.press("Escape")
    return found


def begun(visit, width, **options):
    """A game with every kind of tile, and a refusal."""
    page = visit(CRUMB, width, **options)
    page.keyboard.type("carom\nqq\n")
    page.wait_for_selector(".refusal")
    return page


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_high_contrast(visit, scheme):
    page = begun(visit, 360, color_scheme=scheme, contrast="more")
    assert page.locator("html[data-contrast]").count() == 1
    assert findings(page) == []


@pytest.mark.parametrize(("width", "scheme", "lang"), [(360, "light", "ru"), (1100, "dark", "bg")])
def test_axe_finds_nothing_in_any_view(visit, width, scheme, lang):
    page = begun(visit, width, color_scheme=scheme, locale=lang)
    found = findings(page)
    for opener in (".summary", ".extras button >> nth=0", ".extras button >> nth=1"):
        found += dialog_findings(page, opener)
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("crumb\n")
    page.wait_for_selector(".ending")
    for click, wait_for in [
        (".ending a", ".turns"),
        ("nav a >> nth=2", "form"),
        ("nav a >> nth=3", ".histogram"),
        ("nav a >> nth=1", ".words button"),
        (".verdict .primary", ".entries"),
        ("nav a >> nth=0", ".ending"),
        (".tabs input >> nth=2", ".gallows"),
    ]:
        page.locator(click).dispatch_event("click")
        page.wait_for_selector(wait_for)
        page.wait_for_selector(".waiting", state="detached")
        found += findings(page)
    assert found == []


def test_marks_differ_in_shape_and_motion_can_be_turned_off(visit):
    page = visit(CRUMB, reduced_motion="no-preference")
    page.keyboard.type("carom\n")
    tiles = page.locator(".row[data-fresh] .tile")
    animation = "tile => getComputedStyle(tile).animationName"
    assert tiles.first.evaluate(animation) == "stamp"
    page.emulate_media(reduced_motion="reduce")
    assert tiles.first.evaluate(animation) == "none"
    assert len({tiles.nth(place).evaluate(SHAPE) for place in range(3)}) == 3
