import re

from playwright.sync_api import expect

HOSTILE = '<img src="/x.png"> **Tom** $a$ "}->{ \\frac ![i](/y.png) <b>has</b> $3.50 and $2.25. How much money does he have?'


def settle(page):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def tap(page, name):
    settle(page)
    label = re.compile(rf"^{re.escape(name)}")
    page.get_by_role("button", name=label).or_(page.get_by_role("radio", name=label)).first.click()


def upload(field, name, content):
    """A file's name shows before the server has it, so a click must wait for more than that."""
    page = field.page
    with page.expect_response(re.compile("/upload_file/")):
        field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})
    expect(page.get_by_test_id("stFileChipIconSpinner")).to_have_count(0)
    settle(page)


def open_lesson(page, content):
    tap(page, "Open lesson")
    chooser = page.get_by_test_id("stPopoverBody")
    upload(chooser.locator("input[type=file]"), "a.lesson", content)
    expect(chooser).to_have_count(0)  # it closes once the file is read; a click before that would be lost


def download(page, name):
    with page.expect_download() as saving:
        tap(page, name)
    return saving.value.path().read_bytes()
