"""A class's sheet, its marks, and the work column of a batch."""

import csv
import io
import json
from dataclasses import replace
from datetime import datetime

import openpyxl
import pytest
from conftest import taught

from solver.files.batch_output import save_batch
from solver.files.reader import read_rows, read_tables
from solver.limits import UserError
from solver.solution import GateReport
from solver.teaching.checking.rows import solve_and_mark
from solver.teaching.classwork.grid import mark_problem
from solver.teaching.classwork.sheet import ClassSheet, Pupil, read_sheet
from solver.teaching.classwork.workbook import blank_sheet, marks_workbook
from solver.teaching.lesson import LessonProblem

FENCE = taught("一块长方形菜地长5米，宽3米，四周围上篱笆，篱笆长多少米？", "(5+3)*2")
STICKERS = taught("Mia has 46 stickers and gives 19 away. How many are left?", "46-19")
TEXTS = [FENCE.text, STICKERS.text]
WORK = [("Ann", {0: "5+3=8\n8×2=16", 1: "27"}), ("Bo", {1: "46-19=37"})]


def sheet_of(*workings):
    return ClassSheet([Pupil(f"p{number}", {0: work}) for number, work in enumerate(workings)], {0})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'Class 4B,1,2\nAnn,"5+3=8\n8×2=16",27\nBo,,46-19=37\n'.encode("utf-8-sig")),
        ("a.csv", 'Week 3;;\n;;\nPupil;Q2;Q1\r\nAnn;27;"5+3=8\n8×2=16"\r\nBo;46-19=37\r\n'.encode()),
        ("a.csv", '学号,姓名,第1题,第２题\n1,Ann,"5+3=8\n8×2=16",27\n2,Bo,,46-19=37\n'.encode("gb18030")),
        ("a.txt", '\tProblem 1\tProblem 2\nAnn\t"5+3=8\n8×2=16"\t27\nBo\t\t46-19=37\n'.encode("utf-16")),
        (
            "a.csv",
            f'Timestamp,Your name,1. {TEXTS[0]},{TEXTS[1]}\n9:00,Ann,"5+3=8\n8×2=16",27\n9:01,Bo,,46-19=37'.encode(),
        ),
        ("a.csv", f'Student,Problem,Work\nAnn,1,"5+3=8\n8×2=16"\n,{TEXTS[1]},27\nBo,Q2,46-19=37\n'.encode()),
    ],
    ids=["plain", "titled", "chinese", "unicode text", "form", "long"],
)
def test_a_sheet_is_read_as_teachers_save_it(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    sheet = read_sheet(read_tables(tmp_path / name), TEXTS)
    assert [(pupil.name, pupil.work) for pupil in sheet.pupils] == WORK


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([["Ann", "16", "27"]], "No header"),
        ([["Name", "1", "2"]], "no pupil"),
        ([["Name", "1", "3"], ["Ann", "16", "27"]], "has only 2"),
        ([["Name", "1", "Q1"], ["Ann", "16", "27"]], "Two columns"),
        ([["Name", "Problem", "Work"], ["Ann", "the fence", "16"]], "the fence"),
        ([["Name", "1"], *[["Ann", "16"]] * 501], "up to 500"),
    ],
)
def test_a_sheet_that_cannot_be_marked_names_the_cause(rows, cause):
    with pytest.raises(UserError, match=cause):
        read_sheet([rows], TEXTS)


def test_the_blank_sheet_is_read_back_and_a_date_is_set_apart(tmp_path):
    workbook = openpyxl.load_workbook(io.BytesIO(blank_sheet(2, "zh")))
    for column, value in enumerate(["=Ann", datetime(2026, 3, 4), 27], start=1):
        workbook.active.cell(2, column, value)
    workbook.save(tmp_path / "class.xlsx")
    sheet = read_sheet(read_tables(tmp_path / "class.xlsx"), TEXTS)
    columns = [
        mark_problem(sheet, i, LessonProblem(solution)) for i, solution in enumerate((FENCE, STICKERS))
    ]
    assert [column.cells[0].finding.code for column in columns] == ["date", "right"]
    marks = openpyxl.load_workbook(io.BytesIO(marks_workbook(sheet, columns, "en")))
    assert [cell.value for cell in marks["Marks"][2]] == ["=Ann", "?", "✓", 1]
    assert marks["Marks"]["A2"].data_type == "s"
    assert [row[:2] for row in marks["For you to judge"].values][1:] == [("=Ann", 1)]


def test_mistakes_are_gathered_by_their_answer_and_shown_by_a_working():
    column = mark_problem(sheet_of("15", "5×3=15（米）", "15米", "8", "16", "5+3=9"), 0, LessonProblem(FENCE))
    first, *others = column.mistakes()
    assert (first.value, len(first.workings), first.example.finding.code) == (15, 3, "area_for_perimeter")
    assert [len(mistake.workings) for mistake in others] == [1, 1]


def test_the_class_is_evidence_on_a_key_that_nobody_has_vouched_for():
    read = replace(STICKERS, gate=GateReport(0.7, {}, ()), confidence=0.8)

    def last_verdict(problem, *workings):
        return mark_problem(sheet_of(*workings), 0, problem).verdict(len(workings) - 1)

    assert last_verdict(LessonProblem(read), "27", "30") == "cannot_judge"
    assert last_verdict(LessonProblem(read), "27", "27", "27", "30") == "wrong"
    assert last_verdict(LessonProblem(replace(read, confidence=0.99)), "30", "30", "30") == "cannot_judge"
    assert last_verdict(LessonProblem(replace(read, status="unsure")), "27") == "cannot_judge"
    assert (
        last_verdict(LessonProblem(replace(read, status="unsure"), confirmed=True), "30", "30", "30")
        == "wrong"
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'text,Work\n2x+3=11,"2x=8\nx=4"\n2x+3=11,x=7\n2x+3=11,\n'),
        (
            "a.jsonl",
            "\n".join(json.dumps({"text": "2x+3=11", "work": w}) for w in (["2x=8", "x=4"], 7, None)),
        ),
    ],
)
def test_a_batch_marks_its_work_column(solver, tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    marked = list(solve_and_mark(solver, read_rows(tmp_path / name), False, "standard"))
    checks = [json.loads(solution.to_json())["check"] for solution in marked]
    assert [(c["schema"], c["verdict"], c["line"]) for c in checks] == [
        (1, "right", None),
        (1, "wrong", 1),
        (1, "cannot_judge", None),
    ]
    save_batch(marked, tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert [row["verdict"] for row in csv.DictReader(file)] == ["right", "wrong", "cannot_judge"]


def test_a_batch_without_work_has_no_check(solver, tmp_path):
    (tmp_path / "a.csv").write_text("text\n2x+3=11\n")
    (solution,) = solve_and_mark(solver, read_rows(tmp_path / "a.csv"), False, "standard")
    assert "check" not in solution.to_dict()
