"""Draw the page's pictures with Chromium: `python tools/page/pictures.py icons|manual`.

`icons` makes the home screen's icons from icon.svg, and `manual` the screenshots in the manual.
"""

import argparse
import base64
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright
from serving import CHALLENGE, served

ROOT = Path(__file__).absolute().parents[2]
STATIC = ROOT / "src" / "wordwit" / "page"
PHONE = {"width": 390, "height": 720}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PATIENCE_MS = 60_000


def icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        # A phone may crop an icon to a circle of 80% of its width, in which this square fits.
        style = "margin: 22vw; line-height: 0; background: #f7f3ea"
        page.set_content(f'<body style="{style}">{(STATIC / "icon.svg").read_text()}')
        page.screenshot(path=STATIC / f"icon-{size}.png")


def manual(browser: Browser) -> None:
    with served() as url:
        shots = [base64.b64encode(page.screenshot()).decode() for page in scenes(browser, url)]
    images = "".join(f'<img width="390" src="data:image/png;base64,{shot}">' for shot in shots)
    page = browser.new_page(viewport={"width": 1640, "height": 752}, device_scale_factor=1.2)
    style = "display: flex; gap: 16px; margin: 16px; background: #cfc8ea"
    page.set_content(f'<body style="{style}">{images}')
    page.screenshot(path=ROOT / "docs" / "images" / "app.png")


def scenes(browser: Browser, url: str) -> Iterator[Page]:
    def visit(place: str, lang: str, scheme: str) -> Page:
        look = {"color_scheme": scheme, "reduced_motion": "reduce", "device_scale_factor": 1.2}
        page = browser.new_page(viewport=PHONE, locale=lang, **look)
        page.set_default_timeout(PATIENCE_MS)
        page.goto(f"{url}#/{place}")
        return page

    page = visit(f"play/{CHALLENGE}", "en", "light")
    page.wait_for_selector(".keys")
    page.keyboard.type("slate\ncarom\ncr")
    page.wait_for_selector(".draft:has-text('CR')")
    yield page
    page.keyboard.type("umb\n")
    page.wait_for_selector(".ending")

    page = visit("play", "bg", "dark")
    page.locator(".tabs input").last.click()
    page.wait_for_selector(".gallows")
    for letter in "аеокн":
        page.locator(f'.key[data-key="{letter}"]').click()
    page.wait_for_selector('.key[data-key="н"][data-mark]')
    yield page

    page = visit("assist", "en", "light")
    for number, row in enumerate(("crane:BBYBY", "sleet:BYYBB"), 1):
        page.get_by_label("Your guess").fill(row)
        page.keyboard.press("Enter")
        page.wait_for_selector(f".entries li:nth-child({number})")
    page.wait_for_selector(".answer:not([aria-busy]) .words")
    page.get_by_label("Your guess").blur()
    yield page

    page = visit("review", "ru", "dark")
    page.locator("form .field input").first.fill("норка повар мотор топор")
    page.keyboard.press("Enter")
    page.wait_for_selector(".turns")
    yield page


def main() -> None:
    jobs = {"icons": icons, "manual": manual}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    job = jobs[parser.parse_args().job]
    names = (os.environ.get("WORDWIT_CHROMIUM", ""), "chromium-headless-shell", "chromium")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        job(playwright.chromium.launch(executable_path=path, args=QUIET))


if __name__ == "__main__":
    main()
