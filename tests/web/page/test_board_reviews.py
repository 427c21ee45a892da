from playwright.sync_api import expect

DORDLE = "Daily Dordle 1 2&X/7\n🟩⬜🟩⬜🟩 ⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜"


def test_a_typed_game_on_several_boards_fits_a_phone(visit):
    page = visit("#/review", width=320)
    page.get_by_label("Guesses, in order").fill("slate round shame crowd tight vivid")
    page.get_by_label("or one for each board").fill("shame crowd, tight vivid")
    page.get_by_role("button", name="Review it").click()
    expect(page.locator(".outcome")).to_have_text("You won in 6 guesses.", timeout=60_000)
    expect(page.locator(".turns li").first.locator(".row")).to_have_count(4)
    expect(page.locator(".turns li").last.locator(".row")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_pasted_result_asks_for_the_secret_of_the_lost_board(visit):
    page = visit("#/review", width=320)
    page.get_by_label("The shared result").fill(DORDLE)
    page.get_by_label("Guess of row 1").fill("slate")
    page.get_by_label("Guess of row 2").fill("shame")
    page.get_by_label("The secrets of the boards that you lost").fill("crowd")
    page.get_by_role("button", name="Review it").click()
    expect(page.locator(".outcome")).to_contain_text("were SHAME, CROWD.", timeout=60_000)
