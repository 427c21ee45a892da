"""Drafting, the aids, and what brings a player back."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from wordwit.app.playing import Deal, Guess, deal, move


def draft(page):
    return expect(page.locator(".draft .tile"))


def test_a_draft_has_blanks_and_any_tile_can_be_changed(visit):
    page = visit()
    page.keyboard.type("c a_e\n")
    draft(page).to_have_text(list("C_A_E"))
    expect(page.locator(".bubble")).to_have_text("Fill the blank tiles first.")
    page.keyboard.type("rq")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Mark a row that is no word").check()
    page.get_by_role("switch", name="Count the words left").check()
    expect(page.get_by_role("switch", name="Count the words left")).to_be_checked()
    page.reload()
    expect(page.locator(".draft[data-unknown]")).to_be_visible()
    draft(page).to_have_text(list("CRAQE"))
    page.locator(".draft .tile").nth(3).click()
    page.keyboard.type("n")
    draft(page).to_have_text(list("CRANE"))
    expect(page.locator(".draft[data-unknown]")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".status .count, .ending")).to_contain_text(re.compile("secrets left|won"))


@pytest.mark.served
def test_the_calendar_shows_the_streak_and_opens_a_day(visit, service, play, secrets):
    yesterday = str(date.today() - timedelta(days=1))
    match = deal(service.saves, Deal(daily=yesterday))
    move(match, Guess(match.game.secrets[0], today=yesterday))
    page = visit()
    play(page, *secrets())
    expect(page.locator(".ending")).to_contain_text("next in")
    page.get_by_role("button", name="2 days in a row").click()
    expect(page.locator(".days [aria-current]")).to_have_attribute("data-mark", "G")
    for _ in range(2):
        page.get_by_role("button", name="Earlier").click()
    day = page.locator(".days button").first
    opened = day.get_attribute("data-key")
    day.click()
    expect(page.locator(".draft")).to_be_visible()
    assert service.saves.unfinished()[0].daily.startswith(opened)


def test_hangman_takes_the_whole_word_and_the_plain_game_is_one_switch(visit, secrets):
    page = visit()
    page.locator(".toolbar .summary").click()
    page.get_by_role("switch", name="The plain game").check()
    page.locator("dialog .primary").click()
    expect(page.locator(".toolbar .summary")).to_contain_text("Simple colouring")
    page.get_by_role("radio", name="Hangman").check()
    for word in ("wrong", None):
        page.get_by_role("button", name="Guess the whole word").click()
        page.get_by_label("The word", exact=True).fill(word or secrets()[0])
        page.keyboard.press("Enter")
        expected = "5 tries left. Wrong words: wrong." if word else "You won!"
        expect(page.locator(".status" if word else ".ending h2")).to_have_text(expected)
