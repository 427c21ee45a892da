"""Playing in a real browser."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from wordwit.server.service import Service

CRUMB = "#/play/BBB7-Y38M-X6PW"
expect.set_options(timeout=15_000)


def tap(page, *keys):
    for key in keys:
        page.locator(f'.key[data-key="{key}"]').click()


def test_a_word_game_survives_a_reload_and_a_restart(visit, server, play):
    page = visit(CRUMB, permissions=["clipboard-read", "clipboard-write"])
    play(page, "qqqqq")
    expect(page.locator(".refusal")).to_have_text("QQQQQ is not in the dictionary.")
    for _ in range(5):
        page.keyboard.press("Backspace")
    play(page, "crane", "MOIST")  # without waiting for the first reply
    expect(page.get_by_role("log")).to_contain_text("MOIST: M elsewhere, O absent")
    expect(page.get_by_role("button", name="C right place")).to_be_visible()

    server.stop()
    play(page, "crumb")
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    server.start(Service(), server.port)
    page.reload()
    expect(page.locator(".remark")).to_have_text("4 tries left.")
    page.keyboard.press("Enter")  # what was typed is still there
    expect(page.get_by_role("heading", name="You won in 3 guesses!")).to_be_visible()
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#toast")).to_contain_text("copied")
    assert page.evaluate("navigator.clipboard.readText()").startswith("wordwit en 3/6")


def test_nerdle_on_two_boards_by_tapping(visit, secrets, choose):
    page = visit(width=360)
    page.get_by_role("radio", name="Equations").check()
    expect(page.locator(".summary")).to_contain_text("8 symbols")
    choose(page, "Free play", "5", "2 boards")
    first, second = secrets()
    tap(page, *"1+1=3", "Enter")
    expect(page.locator(".refusal")).to_have_text("1+1 equals 2, not 3.")
    tap(page, *["Backspace"] * 5, *first, "Enter")
    if sorted(first) != sorted(second):  # or else it may be a rearrangement, which wins too
        expect(page.locator(".board[data-solved]")).to_have_count(1)
    page.keyboard.type(second + "\n")
    expect(page.locator(".ending")).to_contain_text("Won 1 of 1")


def test_hangman_won_and_lost_in_bulgarian(visit, secrets):
    page = visit(locale="bg")
    page.get_by_role("radio", name="Бесеница").check()
    expect(page.locator(".gallows")).to_be_visible()
    tap(page, *dict.fromkeys(filter(str.isalpha, secrets()[0])))
    expect(page.locator(".ending")).to_have_attribute("data-state", "won")

    page.locator(".ending .primary").click()
    expect(page.locator(".keys")).to_be_visible()
    secret = secrets()[0]
    page.keyboard.press("q")
    expect(page.locator(".refusal")).to_contain_text("клавиатурната подредба")
    tap(page, *[letter for letter in "ьюйщшцчхфжъзгбдм" if letter not in secret][:6])
    expect(page.locator(".gallows .part")).to_have_count(6)
    expect(page.locator(".phrase")).to_have_text(secret.upper().replace(" ", ""))

    page.get_by_role("button", name="Настройки").click()
    redrawn = page.locator("dialog").element_handle()
    page.get_by_role("radio", name="БДС").click()
    redrawn.wait_for_element_state("hidden")
    expect(page.locator("dialog .keyboard :checked")).to_be_focused()
    page.keyboard.press("Escape")
    page.locator(".ending .primary").click()
    expect(page.locator(".key-row").first).to_have_text("УЕИШЩКСДЗЦ")


def test_keys_count_by_character_and_not_by_place(visit, choose):
    page = visit()
    page.locator("body").dispatch_event("keydown", {"key": "y", "code": "KeyZ"})
    expect(page.locator(".draft")).to_have_text("Y")
    choose(page, "Русский")
    expect(page.locator(".remark")).to_contain_text("из 5 букв")
    for key in ("Ё", "й"):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": "KeyQ"})
    expect(page.locator(".draft")).to_have_text("ЕЙ")


def test_the_daily_puzzle_follows_the_local_date_and_outlasts_midnight(visit, play):
    zone = "Pacific/Kiritimati"  # where it is still the day before in UTC until two o'clock
    page = visit("#/stats", timezone_id=zone)
    page.clock.set_fixed_time(datetime(2026, 1, 1, 9, tzinfo=ZoneInfo(zone)))
    page.get_by_role("link", name="Play").click()
    expect(page.locator(".summary")).to_contain_text("Jan 1")
    play(page, "crane")
    expect(page.locator(".remark")).to_have_text("5 tries left.")

    page.clock.set_fixed_time(datetime(2026, 1, 2, 0, 5, tzinfo=ZoneInfo(zone)))
    page.reload()
    expect(page.locator(".remark")).to_have_text("5 tries left.")
    play(page, "shone")
    expect(page.locator(".ending")).to_contain_text("You won in 2")
    page.reload()
    expect(page.locator(".ending .primary")).to_have_text("Today's puzzle")

    page.clock.set_fixed_time(datetime(2026, 1, 2, 8, tzinfo=ZoneInfo(zone)))
    page.locator("body").dispatch_event("visibilitychange")
    expect(page.locator(".summary")).to_contain_text("Jan 2")


def test_a_whole_game_without_a_pointer(visit, secrets, play):
    def reach(selector):
        for _ in range(60):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    page = visit()
    reach(".summary")
    page.keyboard.press("Enter")
    reach('[data-key="Level normal"]')
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.locator(".remark")).to_contain_text("Easy level")
    play(page, "qqqqq")
    expect(page.locator(".refusal")).to_contain_text("same guess again")
    page.keyboard.press("Enter")
    expect(page.locator(".remark")).to_have_text("5 tries left.")
    secret = secrets()[0]
    reach('[title="Give up"]')
    page.keyboard.press("Enter")
    reach("dialog .primary")
    page.keyboard.press("Enter")
    expect(page.locator(".ending")).to_contain_text(secret.upper())


@pytest.mark.served
def test_statistics_are_shown_exported_and_imported(visit, wordwit, tmp_path):
    wordwit("play", "--seed", 1, input="crane\ncrumb\n")
    wordwit("play", "--seed", 1, "--level", "hard", input="/giveup\n")
    page = visit("#/stats")
    expect(page.locator(".figures dd")).to_have_text(["2", "50%", "0", "1"])
    expect(page.locator(".histogram dd")).to_have_text(["0", "1", "0", "0", "0", "0"])
    page.get_by_role("button", name="Normal").click()
    expect(page.locator(".figures dd")).to_have_text(["1", "100%", "1", "1"])
    page.route("**/export?*", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    with page.expect_download() as download:
        page.get_by_role("button", name="Try again").click()
    export = download.value.path().read_text()
    (tmp_path / "more.json").write_text(re.sub('"id": "', '"id": "other', export, count=1))
    page.locator("[type=file]").set_input_files(tmp_path / "more.json")
    expect(page.locator(".transfer")).to_contain_text("Games imported: 1. Already here: 1.")
    expect(page.locator(".figures dd").first).to_have_text("2")
    page.set_viewport_size({"width": 390, "height": 720})
    (tmp_path / "more.json").write_text("not an export")
    page.locator("[type=file]").set_input_files(tmp_path / "more.json")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
