from base64 import b64decode

import cv2
import numpy
from playwright.sync_api import expect
from test_readings import BOOKS, unsure

from solver.teaching.lesson import Lesson, LessonProblem
from solver.teaching.lesson_file import write_lesson

from .driving import open_lesson, settle, tap
from .test_student import mark

ROAD = "一条路长200米，已经修了120米，还剩多少米没修？"


def test_a_picked_reading_reaches_a_pupil_by_qr_code(visit, address):
    guesses = (
        unsure(BOOKS, "50+4*7", "50-4*7", "50-7"),
        unsure(ROAD, "200+120", "200-120"),
        unsure(ROAD, "200-120", threshold=0.1),
    )
    teacher = visit("/teacher", "en-US", 1280, 800)
    content = write_lesson(Lesson("<b>Week 3", tuple(map(LessonProblem.of, guesses))))
    open_lesson(teacher, content)
    expect(teacher.locator(".reading")).to_have_count(3)
    settle(teacher)
    teacher.get_by_role("button", name="This one is right").nth(1).click()
    expect(teacher.locator(".row.confirmed")).to_have_count(1)
    tap(teacher, "Hand out")
    expect(teacher.locator(".verdict").first).to_contain_text("Prepare: 2.")
    picture = b64decode(teacher.locator("img.qr").get_attribute("src").partition(",")[2])
    link = cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imdecode(numpy.frombuffer(picture, "uint8"), 0))[0]
    expect(teacher.get_by_test_id("stCode")).to_have_text(link)

    pupil = visit(link.removeprefix(address)[:-9], "en-US", 360, 740)
    expect(pupil.locator(".verdict")).to_contain_text("cut short")
    pupil.goto(link)
    expect(pupil.locator(".story")).to_have_text(BOOKS)
    expect(pupil.locator(".st-key-class-lesson")).to_contain_text("<b>Week 3")
    tap(pupil, "Check my work")
    mark(pupil, "50 - 4×7 = 22", "right")
    tap(pupil, "3")
    expect(pupil.locator(".story")).to_have_text(ROAD)
    settle(pupil)
    pupil.reload()
    expect(pupil.locator(".story")).to_have_text(ROAD)
    tap(pupil, "1")
    expect(pupil.locator(".verdict.right")).to_be_visible()
    assert "lesson" not in pupil.url
