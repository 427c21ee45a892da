"""The assistant, the hint and the review in a real browser."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=15_000)


def add(page, word):
    rows = page.locator(".entries li").count()
    page.get_by_label("Your guess").fill(word)
    page.keyboard.press("Enter")
    expect(page.locator(".entries li")).to_have_count(rows + 1)


def tap(page, row, *tiles):
    for tile in tiles:
        page.get_by_role("button", name=f"Row {row}, tile {tile}").click()


def answer(page):
    """The advice, once the solver has given it."""
    page.wait_for_selector(".answer:not([aria-busy])")
    return page.locator(".answer")


def test_the_assistant_from_a_first_row_to_a_review(visit, choose):
    page = visit("#/assist")
    add(page, "crane")
    tap(page, 1, 1, 1, 2, 2)
    expect(answer(page).locator("h2 + .words")).to_contain_text("crumb")

    add(page, "moist")
    tap(page, 2, 1)
    add(page, "crumb")
    tap(page, 3, 3, 3, 4, 5)  # the last is left yellow by mistake
    expect(answer(page)).to_contain_text("contradict")
    page.get_by_role("button", name="Row 3, tile 5: make it green.").click()
    expect(answer(page)).to_contain_text("Solved!")

    page.get_by_role("button", name="Change the guess of row 2").click()
    page.get_by_role("textbox", name="Guess of row 2").fill("mopsy")
    page.keyboard.press("Enter")
    expect(page.locator(".entries .row").nth(1)).to_have_text("MOPSY")
    page.locator(".summary").click()
    page.get_by_role("radio", name="Possible answers").check()
    expect(page.locator("dialog")).to_contain_text("an answer that still fits")
    choose(page)
    page.reload()
    answer(page).get_by_role("button", name="Review").click()
    page.wait_for_selector(".turns")
    expect(page.locator(".turns .row")).to_have_text(["CRANE", "MOPSY", "CRUMB"])


def test_a_pasted_result_asks_for_its_missing_guess(visit):
    page = visit("#/assist")
    page.get_by_role("button", name="Paste a result").click()
    page.locator("textarea").fill("Wordle 1,234 X/6\n\n🟩🟩⬛⬛⬛ crane\n🟨⬛⬛⬛⬛")
    page.get_by_role("button", name="Read it").click()
    page.get_by_role("textbox", name="Guess of row 2").fill("moist")
    page.keyboard.press("Enter")
    expect(page.locator(".entries .row").nth(1)).to_have_text("MOIST")
    expect(answer(page).locator("h2 + .words")).to_contain_text("crumb")
    page.get_by_role("button", name="I played it").click()
    expect(page.locator(".entries li")).to_have_count(3)

    markup = "<img src=x>"
    page.get_by_label("Your guess").fill(markup)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(markup)


def test_a_hint_and_the_review_of_a_game(visit):
    page = visit("#/play/BBB7-Y38M-X6PW")
    page.keyboard.type("crump\n")
    expect(page.locator(".remark")).to_have_text("5 tries left.")
    page.keyboard.type("th")
    page.get_by_role("button", name="Hint").click()
    page.wait_for_selector(".bubble.advice")
    expect(page.locator(".draft")).to_have_text("TH")
    page.get_by_role("button", name="Type it in").click()
    page.keyboard.press("Enter")
    page.locator(".ending").get_by_role("link", name="Review").click()
    page.wait_for_selector(".turns")
    expect(page.locator(".chart").first).to_have_accessible_name("2,551 → 1 → 1")
    expect(page.locator(".chart rect")).to_have_count(2)
    expect(page.locator(".outcome")).to_have_text("You won in 2 guesses.")
    expect(page.locator(".turns li").first).to_contain_text("Left: CRUMB")
    expect(page.locator(".turns li").last).to_contain_text("It was the only possibility")


def test_a_review_form_has_one_error_at_a_time_and_back_finds_each_as_it_was(visit):
    page = visit("#/review")
    guesses, alert = page.get_by_label("Guesses, in order"), page.get_by_role("alert")

    def review(text):
        guesses.fill(text)
        guesses.press("Enter")

    review("crane, cat")
    expect(alert).to_contain_text("needs 5 letters")
    expect(guesses).to_have_value("crane cat")
    page.get_by_label("The shared result").fill("no grid")
    expect(alert).not_to_contain_text("needs 5 letters")
    guesses.press("Enter")
    expect(page.locator(".view > :first-child")).to_contain_text("A game from elsewhere")
    expect(alert).to_have_count(1)
    page.get_by_label("The shared result").fill("")
    expect(alert).to_have_count(0)

    review("crump crumb")
    page.get_by_role("link", name="Review another game").click()
    page.get_by_role("radio", name="Equations").check()
    review("1 + 2 = 3  4 + 5 = 9")
    expect(page.locator(".turns .row")).to_have_text(["1+2=3", "4+5=9"])
    page.go_back()
    expect(guesses).to_have_value("1+2=3 4+5=9")
    page.go_back()
    expect(page.locator(".turns .row")).to_have_text(["CRUMP", "CRUMB"])
    page.go_back()
    expect(guesses).to_have_value("crump crumb")


def test_a_shared_grid_asks_for_its_words_and_leaves_nothing_behind(visit):
    page = visit("#/review")
    page.get_by_label("The shared result").fill("Wordle 1,234 X/6*\n\n🟩🟩⬛⬛⬛\n🟩🟩🟩🟩⬛")
    expect(page.locator("form")).to_contain_text("played in hard mode")
    expect(page.get_by_role("radio", name="Hard")).to_be_checked()
    page.get_by_label("Guess of row 1").fill("crane")
    page.reload()
    page.get_by_label("Guess of row 2").fill("crump")
    page.get_by_label("What was the secret?").fill("crumb")
    page.keyboard.press("Enter")
    expect(page.locator(".outcome")).to_contain_text("You gave up after 2 guesses.")
    expect(page.locator("main")).to_contain_text("Judged in hard mode")

    page.get_by_role("link", name="Review another game").click()
    expect(page.get_by_label("The shared result")).to_have_value("")
    page.get_by_label("Guesses, in order").fill("crane moist crumb")
    page.keyboard.press("Enter")
    expect(page.locator(".outcome")).to_have_text("You won in 3 guesses.")
    expect(page.locator("main")).not_to_contain_text("Judged in hard mode")


def test_a_review_loses_no_words_and_speaks_their_language(visit):
    page = visit("#/review")
    paste, first = page.get_by_label("The shared result"), page.get_by_label("Guess of row 1")
    paste.fill("🟨🟨⬛⬛⬛")
    first.fill("other")
    paste.fill("⬛🟩🟨⬛⬛")
    expect(page.get_by_role("img", name="absent, right place")).to_be_visible()
    expect(first).to_have_value("other")
    first.fill("норка")
    paste.fill("⬛🟩🟨⬛⬛\n🟩🟩🟩🟩🟩")
    page.get_by_label("Guess of row 2").fill("мотор")
    page.get_by_role("radio", name="Русский").click()
    expect(page.locator("#toast")).to_contain_text("в настройках")
    words = page.locator(".pasted input")
    expect(words.first).to_have_accessible_name(re.compile("[а-я]"))

    page.route("**/api/review?*", lambda route: route.abort(), times=1)
    words.last.press("Enter")
    page.locator(".failure button").click()
    expect(page.locator(".turns .row")).to_have_text(["НОРКА", "МОТОР"])

    page.locator(".actions a").click()
    page.locator('[data-key="guesses"]').fill("повар")
    page.go_back()
    page.wait_for_selector(".turns")
    page.go_forward()
    expect(page.locator('[data-key="guesses"]')).to_have_value("повар")
