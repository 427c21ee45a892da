"""The Assistant tab: it asks before it complains, loses nothing, and shows what is in force."""

import re

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=15_000)

GRID = "Wordle 1,234 4/6*\n\n⬛⬛🟩⬛🟩\n⬛⬛🟩⬛🟩\n🟩🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add(page, *rows):
    for row in rows:
        count = page.locator(".entries li").count()
        page.get_by_label("Your guess").fill(row)
        page.keyboard.press("Enter")
        expect(page.locator(".entries li")).to_have_count(count + 1)


def answer(page):
    return page.locator(".answer:not([aria-busy])")


def rows(page):
    return page.locator(".entries .row")


def paste(page, text):
    press(page, "Paste a result")
    page.locator("textarea").fill(text)
    press(page, "Read it")


@pytest.mark.served
def test_the_last_word_is_asked_about_and_kept_as_a_past_answer(visit, tmp_path):
    page = visit("#/assist", width=390)
    add(page, "crump:gggg-")
    press(page, "I played it")
    expect(answer(page)).to_contain_text("What colours did CRUMB get?")
    expect(page.locator(".problem")).to_have_count(0)
    press(page, "It won")
    press(page, "Add to past answers")
    expect(page.locator(".summary")).to_contain_text("1 past answer")

    page = visit("#/assist", beside=page)
    page.locator(".summary").click()
    press(page, "1 past answer")
    expect(page.locator("textarea")).to_have_value("crumb")
    page.locator("textarea").fill("crumb\nSHAME, shade, qqqqq")
    (tmp_path / "past.txt").write_text(
        "2026-01-01 sugar\n2026-01-02 xxxxx\n2026-01-03 crumb\n", "utf-16"
    )
    page.locator("[type=file]").set_input_files(tmp_path / "past.txt")
    expect(page.get_by_text("1 answer added.")).to_be_in_viewport()
    expect(page.get_by_role("dialog", name="Past answers")).to_contain_text("xxxxx")
    page.mouse.click(5, 5)  # outside the dialog
    with page.expect_request("**/api/suggest*") as sent:
        press(page, "Save")
    assert sorted(sent.value.post_data_json["past"]) == ["crumb", "shade", "shame", "sugar"]
    expect(page.locator("#toast :popover-open")).to_contain_text("qqqqq")


def test_a_pasted_grid_keeps_every_typed_word_and_shows_its_rule(visit):
    page = visit("#/assist", width=390)
    paste(page, GRID)
    expect(answer(page)).to_contain_text("1, 2, 3, 4")
    expect(page.locator(".summary")).to_contain_text("Hard")
    for number, word in enumerate(["crane", "blaze", "shad", "shame"], 1):
        page.get_by_role("textbox", name=f"Guess of row {number}").fill(word)
    page.reload()
    page.get_by_role("button", name="Save").last.click()
    expect(page.get_by_role("alert")).to_contain_text("Row 3:")
    expect(rows(page)).to_have_text(["CRANE", "BLAZE", "", "SHAME"])
    page.keyboard.type("e\n")
    expect(answer(page)).to_contain_text("Solved!")
    answer(page).get_by_role("button", name="Start over").click()
    expect(page.locator(".summary")).not_to_contain_text("Hard")


def test_nothing_is_lost_to_a_refusal_a_new_start_or_another_game(visit, choose):
    page = visit("#/assist")
    add(page, "crane:bbgbg")
    advised = answer(page).locator(".verdict h2").filter(has_text="Play").inner_text()
    press(page, "My game refuses it")
    expect(answer(page).locator(".verdict h2")).not_to_have_text(advised)
    press(page, "Start over")
    page.reload()
    press(page, "Undo")
    press(page, "Undo")
    expect(answer(page).locator(".verdict h2")).to_have_text(advised)

    page.get_by_label("Your guess").fill("moi")
    choose(page, "Русский")
    expect(page.get_by_role("link", name="Помощник")).to_be_visible()
    expect(rows(page)).to_have_count(0)
    choose(page, "English")
    expect(rows(page)).to_have_text(["CRANE"])
    expect(page.get_by_label("Your guess")).to_have_value("moi")


def test_each_tab_keeps_its_puzzle_and_pasted_colours_keep_its_words(visit):
    first = visit("#/assist")
    add(first, "crane")
    second = visit("#/assist", beside=first)
    add(second, "moist")
    for page, words in ((first, ["CRANE"]), (second, ["CRANE", "MOIST"])):
        page.reload()
        expect(rows(page)).to_have_text(words)

    paste(second, "🟩🟩⬛⬛⬛\n🟨⬛⬛⬛⬛")
    expect(second.locator(".entries [data-mark=G]")).to_have_text(["C", "R"])
    expect(rows(second)).to_have_text(["CRANE", "MOIST"])


def test_letters_without_rows_count_in_the_review(visit):
    page = visit("#/assist")
    page.get_by_text("Or just give the letters").click()
    page.get_by_label("Place 1").press_sequentially("cru")
    page.get_by_label("Present letters").fill("b")
    page.get_by_label("Absent letters").fill("st")
    expect(answer(page).locator(".words").first).to_have_text(re.compile(r"^crumb\b"))
    press(page, "I played it")
    press(page, "It won")
    press(page, "Review")
    expect(page.locator(".turns")).to_contain_text("It was the only possibility")


def test_chances_a_guess_of_ones_own_a_goal_and_a_strategy(visit, choose):
    page = visit("#/assist", width=320)
    add(page, "crane:BBGBG", "slate:GBGBG")
    likely, rarer = answer(page).locator("h2 + .words"), answer(page).locator("details .words")
    expect(likely).to_contain_text(re.compile(r"shape \d+%"))
    expect(rarer).to_contain_text("swage <1%")
    expect(page.locator(".ranked")).to_have_count(0)

    page.get_by_text("What if I play").click()
    page.get_by_label("Another guess").fill("xylyl")
    page.keyboard.press("Enter")
    expect(page.locator(".compared")).to_contain_text("With XYLYL")
    expect(page.locator(".compared p")).to_have_count(3)

    page.locator(".summary").click()
    page.get_by_text("More options").click()
    choose(page, "In time")
    expect(page.locator(".summary")).to_contain_text("Win by guess 3")
    expect(answer(page)).to_contain_text("the chance to win by guess 3")
    expect(page.locator(".compared")).to_be_empty()
    choose(page, "Eliminate")
    expect(page.locator(".summary")).to_have_text("Words English · 5 letters · Eliminate")
    expect(page.locator(".ranked")).to_have_count(5)


def test_a_pasted_fibble_may_go_on_after_a_row_that_is_all_green(visit):
    page = visit("#/assist")
    paste(page, "Fibble 123 X/9\n\n🟩🟩🟩🟩🟩 crump")
    expect(page.locator(".summary")).to_contain_text("Fib")
    press(page, "The game went on")
    expect(answer(page).locator(".words")).to_contain_text("crumb")
    press(page, "Undo")
    add(page, "crumb:GGGGG")
    expect(rows(page).last).to_be_visible()
    expect(answer(page)).to_contain_text("Solved!")


def test_a_slip_is_doubted_and_corrected(visit):
    page = visit("#/assist")
    add(page, "crane:BYBBB", "moist:BBBGB")
    expect(answer(page).locator(".card").first).to_contain_text("check the colours")
    page.locator(".repair").first.click()
    expect(answer(page).locator(".verdict h2")).to_contain_text("Play")
    expect(page.locator(".doubt")).to_have_count(0)


def test_a_correction_is_shown_as_tiles_and_not_as_a_code(visit):
    page = visit("#/assist", width=390)
    add(page, "salet:BBYYY", "title:BYYYG")
    expect(page.locator(".repair [data-mark=Y]")).to_have_text(["T", "I", "L"])
    expect(answer(page)).not_to_contain_text(re.compile("[BYG]{5}"))
    page.locator(".repair").click()
    expect(answer(page)).to_contain_text("Play ELITE")


def test_the_end_of_the_tries_is_announced(visit):
    page = visit("#/assist", width=390)
    add(page, *(f"{first}ight:BGGGG" for first in "flmnr"))
    expect(answer(page)).to_contain_text("This is your last try.")
    add(page, "sight:BGGGG")
    expect(answer(page)).to_contain_text("Your tries are used up.")


def test_white_beside_grey_offers_the_game_that_has_both(visit):
    page = visit("#/assist")
    page.get_by_label("Your guess").fill("crane:bwbyb")
    page.keyboard.press("Enter")
    press(page, "I am playing «5 букв»")
    expect(page.locator(".entries [data-mark=Y]")).to_have_text("R")
    expect(page.locator(".entries [data-mark=G]")).to_have_text("N")
    expect(page.locator(".summary")).to_contain_text("5 букв")


def test_advice_that_failed_or_was_stopped_can_be_asked_for_again(visit):
    page, held = visit("#/assist"), []
    expect(answer(page)).to_contain_text("Play")
    page.route("**/api/suggest*", lambda route: held.append(route), times=1)
    with page.expect_event("requestfailed"):
        add(page, "crump:ggggb")
        press(page, "Stop")
    expect(page.locator(".verdict")).to_be_hidden()
    page.route("**/api/suggest*", lambda route: route.abort(), times=1)
    press(page, "Try again")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    expect(page.locator(".verdict")).to_have_count(0)
    press(page, "Try again")
    expect(answer(page)).to_contain_text("Play CRUMB")


def test_hangman_is_solved_by_taps(visit, choose):
    page, secret = visit("#/assist", width=390), "giraffe"
    choose(page, "Hangman", "Animals")
    press(page, str(len(secret)))
    for _ in range(12):
        title = answer(page).locator("h2").filter(has_not_text="How long").inner_text()
        if "complete" in title:
            break
        places = [at for at, letter in enumerate(secret, 1) if f"“{letter}”" in title]
        for place in places:
            press(page, f"Place {place}")
        press(page, "Done" if places else "It is not in the word")
    expect(page.get_by_label("The word so far")).to_have_value(secret)

    answer(page).get_by_role("button", name="Start over").click()
    page.get_by_label("The word so far").fill("gira__e _ebra")
    expect(answer(page).locator(".words")).to_contain_text(["giraffe", "zebra"])
    expect(page.locator(".slots .row")).to_have_count(2)
