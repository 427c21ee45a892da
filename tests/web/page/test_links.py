"""What leaves the page: links, copies, and the icon on a home screen."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from wordwit.play.saves import Saves
from wordwit.server.addresses import Url
from wordwit.server.limits import Limits
from wordwit.server.public import Public
from wordwit.server.service import Service

CRUMB = "#/play/BBB7-Y38M-X6PW"
WIDTH_OF_IMAGE = """async (src) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image.width;
}"""
CLIPBOARD = ["clipboard-read", "clipboard-write"]
expect.set_options(timeout=15_000)


def copied(page):
    return page.evaluate("navigator.clipboard.readText()")


def test_a_copied_challenge_opens_the_same_game(visit, choose, play, secrets):
    page = visit(permissions=CLIPBOARD)
    choose(page, "Free play", "6", "Hard")
    (secret,) = secrets()
    play(page, secret)
    page.get_by_role("button", name="Challenge a friend").click()
    expect(page.locator("#toast")).to_contain_text("only on this computer")

    friend = visit(copied(page))
    expect(friend.locator(".summary")).to_have_text("Challenge English · 6 letters · Hard")
    play(friend, secret)
    expect(friend.locator(".ending")).to_contain_text("You won in 1")


def test_a_secret_of_ones_own_goes_through_the_share_sheet(visit, play):
    page = visit(width=390)
    page.evaluate("() => { navigator.share = async (content) => (window.shared = content); }")

    def link_to(secret, *offers):
        page.get_by_label("The secret").fill(secret)
        for name in ("Make a link", *offers, "Share the link"):
            page.get_by_role("button", name=name).click()
        expect(page.locator("dialog")).to_have_count(0)
        return page.evaluate("shared.url")

    def open_form():
        page.locator(".summary").click()
        page.get_by_role("radio", name="For a friend").check()

    open_form()
    page.get_by_label("The secret").fill("a2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    tiles = link_to("Priya", "accept any letters")
    page.get_by_role("radio", name="Hangman").check()
    expect(page.locator(".gallows")).to_be_visible()
    expect(page.locator(".summary")).to_contain_text("Daily puzzle")
    open_form()
    hangman = link_to("ice cream")
    open_form()
    phrase = link_to("Съешь еще этих мягких французских булок")

    page.goto(tiles)
    expect(page.locator(".summary")).to_contain_text("Any letters")
    play(page, "priya")
    expect(page.locator(".ending")).to_have_attribute("data-state", "won")
    page.goto(hangman)
    expect(page.locator(".slot")).to_have_count(8)
    page.keyboard.type("iceram")
    expect(page.locator(".ending")).to_have_attribute("data-state", "won")
    page.goto(phrase)
    expect(page.locator(".slot")).to_have_count(34)
    expect(page.locator(".summary")).to_contain_text("Challenge Русский")  # still in English
    expect(page.locator(".slot").last).to_be_in_viewport(ratio=0.99)
    page.goto(tiles)
    expect(page.locator(".ending")).to_contain_text("You won in 1")


def test_over_plain_http_it_copies_or_shows_the_text(visit, play):
    reader = visit("#/stats", permissions=CLIPBOARD)
    page = visit(CRUMB, beside=reader, insecure=True)
    assert not page.evaluate("isSecureContext")
    play(page, "crumb")
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#toast")).to_have_text("The result is copied.")
    expect(page.get_by_role("button", name="Share")).to_be_focused()
    reader.bring_to_front()
    assert copied(reader).startswith("wordwit en 1/6")

    page.bring_to_front()
    page.evaluate("document.execCommand = () => false")
    page.get_by_role("button", name="Challenge a friend").click()
    expect(page.locator("dialog textarea")).to_have_value(urljoin(page.url, CRUMB))
    expect(page.locator("#toast")).not_to_contain_text("link")


def test_a_device_switches_back_to_the_games_that_it_did_not_add(visit, server, play):
    server.use(Service(public=Public(Saves(print), Limits())))
    link = visit().request.post(server.url + "api/visitor/link").json()["link"]
    phone = visit("", 390)
    play(phone, "xylyl")
    expect(phone.locator(".remark")).to_have_text("5 tries left.")
    phone.goto(link)
    phone.get_by_text("Add the games played on this device").click()
    phone.get_by_role("button", name="Use them here").click()
    phone.get_by_role("button", name="Switch to this device's other games").click()
    expect(phone.locator("#toast")).to_contain_text("other games")
    phone.get_by_role("link", name="Play").click()
    expect(phone.locator(".row").first).to_have_text("XYLYL")


def test_a_visitor_takes_their_games_to_another_device_and_deletes_them(visit, server, play):
    """All under a path prefix, and on a page that a phone can install."""
    url = server.url + "games/wordwit/"
    server.use(Service(public=Public(Saves(print), Limits()), url=Url.read(url)))
    page = visit(url, permissions=CLIPBOARD)
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert {address.startswith(url) for address in fetched} == {True}
    browser = page.context.new_cdp_session(page)
    found = browser.send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], url)
    icons = [icon["url"] for icon in found["manifest"]["icons"]]
    assert [page.evaluate(WIDTH_OF_IMAGE, icon) for icon in icons] == [192, 512]

    play(page, "xylyl")
    expect(page.locator(".remark")).to_have_text("5 tries left.")
    page.get_by_role("link", name="Statistics").click()
    page.get_by_role("button", name="Play on another device").click()
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator("#toast")).to_contain_text("copied")

    phone = visit(copied(page), 390)
    assert phone.url == url + "#/stats"
    phone.get_by_role("button", name="Use them here").click()
    phone.get_by_role("link", name="Play").click()
    expect(phone.locator(".row").first).to_have_text("XYLYL")

    installed = visit(url + "#/stats", 390)
    installed.get_by_role("button", name="I have a private link").click()
    installed.get_by_label("Your private link").fill(f"My games: {copied(page)}.")
    installed.get_by_role("button", name="Use them here").click()
    installed.get_by_role("link", name="Play").click()
    expect(installed.locator(".row").first).to_have_text("XYLYL")

    phone.get_by_role("button", name="Give up").click()
    phone.locator("dialog .primary").click()
    phone.wait_for_selector(".ending")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert "xylyl" in download.value.path().read_text()

    page.get_by_role("button", name="Delete my games").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("dialog")).to_have_count(0)
    play(installed, "crane")
    expect(installed.locator(".remark")).to_contain_text("has been deleted")
    expect(installed.locator(".row:not(.spare)")).to_have_text(["CRANE"])
    expect(installed.locator(".draft")).to_have_text("CRANE")
    phone.reload()
    expect(phone.locator(".remark")).to_have_text("Guess the word of 5 letters.")
