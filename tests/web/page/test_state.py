"""The page owns its state: what it shows is true, whatever the player or the network does."""

import pytest
from playwright.sync_api import expect

CRUMB = "#/play/BBB7-Y38M-X6PW"
PHONE = 390
expect.set_options(timeout=15_000)


def give_up(page):
    page.get_by_role("button", name="Give up").click()
    page.locator("dialog .primary").click()
    expect(page.locator(".ending")).to_be_focused()


def test_every_option_is_in_view_and_obeyed_or_refused(visit, choose):
    page = visit(width=PHONE)
    summary = page.locator(".toolbar .summary")
    give_up(page)
    expect(page.locator(".ending h2")).to_contain_text("gave up")
    choose(page, "Easy")
    expect(summary).to_have_text("Free play English · 5 letters · Easy")
    choose(page, "Today's")
    expect(page.locator(".bubble")).to_contain_text("already")

    summary.click()
    page.get_by_role("radio", name="Absurd").check()
    expect(page.locator("dialog")).to_contain_text("“Absurd” has no daily puzzle.")
    tries, fold = page.get_by_label("Tries"), page.get_by_text("More options")
    fold.click()
    tries.fill("-3")
    fold.click()
    page.locator("dialog .primary").click()
    expect(tries).to_be_focused()
    tries.fill("3")
    choose(page)
    expect(summary).to_contain_text("Easy · Absurd · 3 tries")

    summary.click()
    expect(tries).to_be_visible()
    page.get_by_role("radio", name="4 boards").check()
    expect(tries).to_have_value("")
    tries.fill("3")
    assert "cannot be won" in tries.evaluate("input => input.validationMessage")
    tries.fill("4")
    choose(page)
    page.get_by_role("button", name="Today's puzzle").click()
    expect(summary).to_contain_text("Daily puzzle")
    expect(summary.locator("small")).to_have_text("English · 5 letters · 4 boards")


@pytest.mark.served
def test_each_tab_keeps_its_game_and_another_device_is_offered_them(visit, play):
    first = visit()
    first.keyboard.type("xylyl\nmo")
    expect(first.locator(".draft")).to_have_text("MO")
    second = visit(CRUMB, beside=first)
    play(second, "crane")
    expect(second.locator(".remark")).to_have_text("5 tries left.")
    first.reload()
    expect(first.locator(".row:not(.spare)")).to_have_text(["XYLYL", "MO"])

    phone = visit(width=PHONE)
    phone.get_by_role("button", name="unfinished game").click()
    phone.get_by_role("button", name="Words · Challenge").click()
    expect(phone.locator(".row").first).to_have_text("CRANE")


def test_an_unfinished_game_comes_back_with_a_word_and_its_letters(visit, choose):
    page = visit()
    choose(page, "Free play")
    page.keyboard.type("xylyl\nmo")
    expect(page.locator(".draft")).to_have_text("MO")
    choose(page)
    expect(page.locator(".bubble")).to_contain_text("You have already begun this game.")
    page.get_by_role("button", name="Start a new one").click()
    expect(page.locator(".row:not(.spare)")).to_have_text([""])
    page.get_by_role("button", name="1 unfinished game").click()
    page.get_by_role("button", name="Words · Free play").click()
    expect(page.locator(".row:not(.spare)")).to_have_text(["XYLYL", "MO"])


@pytest.mark.served
def test_a_second_device_does_not_change_the_level_of_a_daily_puzzle(visit, choose, play):
    first = visit()
    choose(first, "Hard")
    second = visit(width=PHONE)
    play(first, "xylyl")
    expect(first.locator(".remark")).to_have_text("5 tries left.")
    expect(first.locator(".summary")).to_contain_text("Hard")
    play(second, "crane")
    expect(second.locator(".row").first).to_have_text("XYLYL")
    expect(second.locator(".summary")).to_contain_text("Hard")


def test_on_a_bad_connection_a_move_counts_once_and_the_view_stays_true(visit, play):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page, held = visit(CRUMB), []
    retry = page.get_by_role("button", name="Try again")
    page.route("**/guesses?*", lambda route: held.append(route), times=1)
    play(page, "crane")
    expect(page.locator(".waiting")).to_have_css("opacity", "1")
    lose_the_reply(held[0])
    retry.click()
    expect(page.locator(".remark")).to_have_text("5 tries left.")

    page.route("**/guesses?*", lose_the_reply, times=1)
    play(page, "moist")
    expect(retry).to_be_visible()
    page.reload()
    expect(page.locator(".row:not(.spare)")).to_have_text(["CRANE", "MOIST", ""])

    page.route("**/guesses?*", lose_the_reply, times=1)
    play(page, "plumb")
    expect(retry).to_be_visible()
    for _ in "plumb":
        page.keyboard.press("Backspace")
    play(page, "thumb")
    expect(page.locator(".row:not(.spare)")).to_have_text(["CRANE", "MOIST", "PLUMB", "THUMB"])
    expect(page.locator(".draft")).to_have_text("THUMB")
    expect(page.locator(".refusal")).to_contain_text("Another guess got there first")

    page.route("**/guesses?*", lambda route: held.append(route))
    with page.expect_request("**/guesses?*"):
        page.keyboard.type("\n" * 5)
    held[1].abort("timedout")
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    assert len(held) == 2

    page.route("**/api/games?*", lambda route: route.abort(), times=1)
    page.get_by_role("radio", name="Hangman").click()
    expect(retry).to_be_visible()
    expect(page.get_by_role("radio", name="Words")).to_be_checked()
    retry.click()
    expect(page.locator(".gallows")).to_be_visible()

    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_text("Games won, by misses")).to_be_visible()
    page.route("**/api/stats?*", lambda route: route.fulfill(status=502, body="<html>"), times=1)
    page.get_by_role("radio", name="Words").click()
    expect(retry).to_be_visible()
    expect(page.get_by_role("radio", name="Hangman")).to_be_checked()
    tally = {"played": 200, "won": 199, "streak": 0, "best_streak": 0, "histogram": {}, "rows": []}
    page.route("**/api/stats?*", lambda route: route.fulfill(json=tally))
    retry.click()
    expect(page.get_by_role("radio", name="Words")).to_be_checked()
    expect(page.locator(".figures dd").nth(1)).to_have_text("99%")


def test_a_second_tap_is_ignored(visit, choose, tap_again):
    page = visit(width=PHONE)
    choose(page, "Free play", "Easy")
    for key in "qqqq":
        page.locator(f'.key[data-key="{key}"]').click()
    tap_again(page)  # but a letter may be doubled
    for _ in range(2):  # and the next game has forgotten the warning
        page.locator(".key.enter").click()
        expect(page.locator(".refusal")).to_contain_text("same guess again")
        tap_again(page)
        give_up(page)
        expect(page.locator(".row:not(.spare)")).to_have_count(0)
        page.locator(".ending .primary").click()
        expect(page.locator(".draft")).to_have_text("")
        tap_again(page)
        page.keyboard.type("qqqqq")
        expect(page.locator(".draft")).to_have_text("QQQQQ")


def test_a_second_tap_does_not_skip_the_result(visit, client, tap_again):
    page = visit(CRUMB, PHONE)
    page.keyboard.type("crumb\n")
    page.locator(".ending a").hover()
    code = client.post("/api/challenges", json={"secret": "thumb"}).json()["challenge"]
    page.goto(f"{page.url}/{code}")
    page.wait_for_selector(".keys")
    page.keyboard.type("thumb")
    page.mouse.down()  # a key lies there now, and it is as if it had made the winning move
    page.mouse.up()
    page.keyboard.press("Enter")
    expect(page.locator(".ending a:hover")).to_be_visible()
    tap_again(page)
    assert page.evaluate("location.hash") == "#/play"


def test_a_second_tap_plays_no_letter_in_the_next_hangman_game(visit, tap_again):
    page = visit(width=PHONE)
    page.get_by_role("radio", name="Hangman").check()
    expect(page.locator(".gallows")).to_be_visible()
    key = page.locator('.key[data-key="x"]').bounding_box()
    give_up(page)
    again = page.locator(".ending .primary").bounding_box()
    page.mouse.click(key["x"] + key["width"] / 2, max(key["y"], again["y"]) + 3)
    expect(page.locator(".key:hover")).to_be_visible()
    tap_again(page)
    page.keyboard.press("q")
    expect(page.locator('.key[data-key="q"][data-mark]')).to_be_visible()
    expect(page.locator(".key[data-mark]")).to_have_count(1)


def test_an_easy_warning_tells_of_a_changed_green_once_and_hides_no_key(visit, client, play):
    asked = {"level": "easy", "secret": "crumb"}
    page = visit("#/play/" + client.post("/api/challenges", json=asked).json()["challenge"], PHONE)
    play(page, "chief", "moult")
    expect(page.locator(".refusal p").first).to_have_text("Place 1 is known to be C, not M.")
    expect(page.locator(".refusal p")).to_have_count(2)  # the other says how to insist

    page.set_viewport_size({"width": 320, "height": 568})
    for _ in "moult":
        page.keyboard.press("Backspace")
    play(page, "fifie")
    expect(page.locator(".refusal")).to_contain_text("in place 5")
    for part in (".draft", ".refusal p >> nth=0", ".refusal p >> nth=-1", ".key.enter"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_phone_shows_the_typed_row_and_each_newest_reply(visit, play, choose):
    page = visit(width=PHONE)
    choose(page, "Free play", "4 boards")
    play(page, *["xylyl"] * 7, "qqqqq")
    expect(page.locator(".refusal")).to_be_visible()
    rows = page.locator(".board > :is(:nth-child(7), .draft)").all()
    assert len(rows) == 8
    for row in rows:
        expect(row).to_be_in_viewport(ratio=0.99)
    warning, stage = (page.locator(part).bounding_box() for part in (".refusal", ".stage"))
    assert warning["y"] >= stage["y"] + stage["height"]


def test_a_lie_is_shown_in_tiles(visit, client):
    asked = {"variant": "fib", "tries": 1, "secret": "crumb"}
    page = visit("#/play/" + client.post("/api/challenges", json=asked).json()["challenge"])
    page.keyboard.type("carom\n")
    expect(page.locator(".ending h2")).to_have_text("You lost.")
    truth = "C right place, A absent, R elsewhere, O absent, M elsewhere"
    expect(page.locator(".ending").get_by_role("img", name=truth)).to_be_visible()

    page.set_viewport_size({"width": 375, "height": 553})
    code = client.post("/api/challenges", json=asked | {"tries": 9}).json()["challenge"]
    page.goto(f"{page.url}/{code}")
    page.wait_for_selector(".keys")
    page.keyboard.type("carom\n" * 9)
    expect(page.locator(".tile .tile")).to_have_count(9)
    for badge in page.locator(".tile .tile").all():
        expect(badge).to_be_in_viewport(ratio=0.99)
        assert badge.bounding_box()["height"] >= 12


def test_messages_follow_the_words_until_the_player_chooses(visit, choose):
    page = visit()
    choose(page, "Русский")
    expect(page.locator("#toast")).to_contain_text("в настройках")
    page.get_by_role("button", name="Настройки").click()
    page.get_by_role("radio", name="English").click()
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog", state="detached")
    choose(page, "Български")
    expect(page.locator(".summary")).to_contain_text("Български · 5 letters")


def test_a_dialog_gives_back_the_focus_and_obeys_back(visit):
    page = visit(CRUMB)
    help_button, dialog = page.get_by_role("button", name="How to play"), page.locator("dialog")
    page.keyboard.type("crane")
    help_button.click()
    page.keyboard.press("Escape")
    expect(dialog).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".remark")).to_have_text("5 tries left.")

    page.get_by_role("link", name="Statistics").click()
    help_button.press("Enter")
    page.go_back()
    expect(dialog).to_have_count(0)
    expect(help_button).to_be_focused()
    expect(page.locator(".histogram")).to_be_visible()
    help_button.press("Enter")
    page.keyboard.press("Escape")
    page.go_back()  # a closed dialog costs no extra press
    expect(page.locator(".keys")).to_be_visible()
