import json
import subprocess
import sys
from pathlib import Path

import pytest

from solver.models.system import system_names


def subgoal(*arguments):
    command = [sys.executable, "-m", "solver", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)


def test_solve_exits_zero_whatever_the_status():
    answered, refused = subgoal("solve", "-5 + 3 × 4"), subgoal("solve", "hello", "--json")
    assert (answered.returncode, refused.returncode) == (0, 0)
    assert answered.stdout.endswith("Answer: 7\n")
    assert json.loads(refused.stdout)["reason"]["code"] == "no_numbers"


def test_batch_gives_one_line_for_each_row(tmp_path):
    (tmp_path / "in.jsonl").write_text('{"id": "a", "text": "6*7"}\n[\n{"text": "\\ud800"}\n')
    lines = [json.loads(line) for line in subgoal("batch", tmp_path / "in.jsonl").stdout.splitlines()]
    assert [(line["id"], line["status"]) for line in lines] == [
        ("a", "answered"),
        ("2", "refused"),
        ("3", "refused"),
    ]


def test_evaluate_reads_a_file_with_answers(tmp_path):
    (tmp_path / "in.csv").write_text("question,answer\n1/2+1/4,75%\n6*7,41\n")
    assert json.loads(subgoal("evaluate", tmp_path / "in.csv", "--json").stdout)["accuracy"] == 0.5


def test_check_gives_a_verdict():
    marked = json.loads(
        subgoal("check", "每盒有6支笔，4盒一共有多少支？", "--work", "6+4=10", "--json").stdout
    )
    assert (marked["schema"], marked["verdict"], marked["code"], marked["line"]) == (
        1,
        "wrong",
        "operation",
        1,
    )


def test_a_worksheet_from_a_lesson(tmp_path):
    result = subgoal(
        "worksheet", Path(__file__).parent / "stored/version-1.lesson", "--out", tmp_path / "a.html"
    )
    assert result.returncode == 0 and "No. 4" in result.stderr
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "the books" in page and "✎" not in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["batch", "{folder}/missing.csv"], "no file"),
        (["batch", "{folder}/in.csv", "--out", "{folder}/./in.csv"], "never overwritten"),
        (["batch", "{folder}/in.csv", "--out", "{folder}/no/out.csv"], "a folder that exists"),
        (["worksheet", "--topic", "nonesuch", "--out", "{folder}/a.docx"], "Unknown topic"),
        (["worksheet", "{folder}/in.csv", "--out", "{folder}/in.csv"], ".docx or .html"),
        (["solve", "1+1", "--model", "nonesuch"], "No model"),
        (["evaluate", "math23k", "--data", "{folder}"], "missing"),
    ],
)
def test_a_bad_call_gets_one_clear_line(tmp_path, arguments, cause):
    (tmp_path / "in.csv").write_text("text\n1+1\n")
    result = subgoal(*(argument.format(folder=tmp_path) for argument in arguments))
    assert result.returncode == 1 and cause in result.stderr and result.stderr.count("\n") == 1
    assert (tmp_path / "in.csv").read_text() == "text\n1+1\n"


def test_models_lists_every_system_with_its_card():
    listed = json.loads(subgoal("models", "--json").stdout)
    assert {each["system"] for each in listed} == set(system_names())
    assert all("## Training" in each["card"] for each in listed)
