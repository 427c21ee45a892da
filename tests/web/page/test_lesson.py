from playwright.sync_api import expect


def test_a_teacher_sets_a_lesson_and_a_pupil_plays_it(visit, play):
    page = visit(width=320)
    page.locator(".toolbar .summary").click()
    page.get_by_role("radio", name="For a class").check()
    page.get_by_role("button", name="Set a lesson").click()
    page.get_by_label("Title").fill("<i>Week</i> 3")
    page.get_by_label("A word on each line").fill("cat: <b>purrs</b>\nPriya")
    page.get_by_role("button", name="Make a link").click()
    expect(page.locator(".listed li")).to_have_text(["cat <b>purrs</b>", "priya"])
    expect(page.locator(".listed li").first).to_have_css("display", "list-item")
    expect(page.locator(".qr")).to_be_visible()
    page.get_by_role("link", name="Try it").click()
    expect(page.locator(".heading")).to_have_text("<i>Week</i> 3Word 1 of 2")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".bubble")).to_have_text("Hint: <b>purrs</b>")
    play(page, "cat")
    expect(page.get_by_role("button", name="Next word")).to_be_visible()
    page.reload()
    expect(page.locator(".heading small")).to_have_text("Word 2 of 2")
    play(page, "priya")
    page.get_by_role("button", name="See the summary").click()
    results = ["cat found in 1 guess (hinted)", "priya found in 1 guess"]
    expect(page.locator(".listed li")).to_have_text(results)
