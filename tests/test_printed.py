import io
import subprocess
import sys
from pathlib import Path

import pytest
from paper import column, line, pdf, photo
from PIL import Image

from solver import UserError
from solver.files.printed.problems import printed_rows
from solver.files.reader import read_rows
from solver.files.results import solve_rows

SHEET = column(
    [
        "Name: ______",
        "1. Ann has 24 pens and gives [3/8] of them away.",
        "How many does she give away?",
        "2. 2[1/2] × 4 =",
        "3. 5[^2] + 1.05 =",
        "4. [x+1/12] = 3",
    ]
)
TYPED = [
    "1.Annhas24pensandgives3/8ofthemaway.Howmanydoesshegiveaway?",
    "2.21/2×4=",
    "3.5^2+1.05=",
    "4.(x+1)/12=3",
]
MAKERS = {"pdf": pdf, "photo": photo}


def rows_of(content, skipped=None):
    return printed_rows(content, "a", [] if skipped is None else skipped)


def packed(rows):
    return [row.text.replace(" ", "") for row in rows]


def scan(operators):
    file = io.BytesIO()
    Image.open(io.BytesIO(photo(operators))).save(file, "PDF")
    return file.getvalue()


@pytest.mark.parametrize(
    "make", [pdf, photo, lambda sheet: photo(sheet, 96, "WEBP"), lambda sheet: photo(sheet, 175, "PNG"), scan]
)
def test_fractions_and_powers_are_rebuilt(solver, make):
    skipped = []
    rows = rows_of(make(SHEET), skipped)
    assert packed(rows) == TYPED
    assert [text[:5] for text in skipped] == ["Name:"]
    assert [s.answers[0].value for s in solve_rows(solver, rows[1:])] == ["10", "521/20", "35"]


@pytest.mark.parametrize("kind", MAKERS)
def test_columns_are_read_one_after_the_other(kind):
    left = column(
        ["1. A box holds 12 eggs. How", "many do 7 boxes hold?", "2. A bus has 40 seats, and"], y=230
    )
    right = column(["15 are taken. How many", "seats are free?", "3. What is 20% of 350?"], 240, 230)
    rows = rows_of(
        MAKERS[kind](line("Solve each problem, and show your work in the space.", 60, 265) + right + left)
    )
    assert [row.text for row in rows] == [
        "1. A box holds 12 eggs. How many do 7 boxes hold?",
        "2. A bus has 40 seats, and 15 are taken. How many seats are free?",
        "3. What is 20% of 350?",
    ]


@pytest.mark.parametrize("kind", MAKERS)
def test_a_figure_holds_back_its_problem_alone(solver, kind):
    triangle = "200 200 m 260 200 l 230 255 l s "
    rows = rows_of(MAKERS[kind](line("1. 25 × 4 =", 30, 260) + triangle + line("2. 36 + 17 =", 30, 170)))
    found = [(s.status, s.reason and s.reason.code) for s in solve_rows(solver, rows)]
    assert found == [("unsure", "unread_ink"), ("answered", None)]


@pytest.mark.parametrize("kind", MAKERS)
def test_sums_set_in_columns(kind):
    sums = [(30, "25", "+ 17"), (150, "84", "- 39")]
    sheet = "".join(line(a, x + 10, 260) + line(b, x, 245) + f"{x} 240 26 0.8 re f " for x, a, b in sums)
    assert packed(rows_of(MAKERS[kind](sheet))) == ["25+17", "84-39"]


def test_a_close_up_of_one_line_with_slanted_fractions():
    [row] = rows_of(photo(line("A rope is 2½ m long. How long are 14 ropes?", 30, 260)))
    assert row.text == "A rope is 2 1/2 m long. How long are 14 ropes?"


def test_a_system_and_a_figure_with_its_lengths():
    system = line("1. Solve:", 30, 260) + line("x + y = 10", 90, 268) + line("x - y = 2", 90, 252)
    figure = line("2. Find the area.", 30, 210) + "40 140 80 50 re s " + line("5 cm", 125, 160)
    rows = rows_of(pdf(system + figure))
    assert list(zip(packed(rows), (row.doubt for row in rows), strict=True)) == [
        ("1.Solve:x+y=10;x-y=2", None),
        ("2.Findthearea.", "unread_ink"),
    ]


def test_a_blotted_number_is_doubted():
    blot = "0.2 g 86 258 8 8 re f 0 g "
    first, second = rows_of(photo(column(["1. Add 4738 and 25 together.", "2. What is 20% of 350?"]) + blot))
    assert first.doubt and first.doubtful
    assert not second.doubt


def test_what_a_pdf_does_not_show_is_not_read():
    struck, white = "43 263.5 15 0.6 re f ", "1 g " + line("99", 120, 260) + "0 g "
    assert packed(rows_of(pdf(line("1. 30 46 + 1 =", 30, 260) + struck + white))) == ["1.46+1="]


def test_a_phones_heic_file():
    assert packed(read_rows(Path(__file__).with_name("problem.heic"))) == ["2.21/2×4="]


def blank(size, mode="1"):
    file = io.BytesIO()
    Image.new(mode, size, "white").save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pdf(SHEET, pages=31), "limit is 30"),
        (lambda: blank((9000, 8000)), "64 million pixels"),
        (lambda: blank((300, 200), "RGBA"), "Handwriting is not read"),
        (lambda: blank((1, 1)), "No printed text"),
        (lambda: photo(SHEET)[:3000], "as a picture"),
        (lambda: b"%PDF-1.4 broken", "as pdf"),
        (lambda: b"plain text", "no PDF, JPEG"),
    ],
)
def test_a_file_that_cannot_be_read_names_the_cause(make, cause):
    with pytest.raises(UserError, match=cause):
        rows_of(make())


def test_typed_problems_do_not_load_the_readers_of_pictures():
    check = (
        "import sys, solver.cli, solver.files.reader, solver.ui.camera; solver.Solver.load().solve('1+1');"
        "sys.exit(bool({'cv2', 'onnxruntime', 'pypdfium2', 'pi_heif'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
