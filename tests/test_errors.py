"""An error that a teacher or a pupil can meet is told in the page's language."""

import ast
import re
from pathlib import Path

import pytest

import solver
from solver.explain.summary import status_sentence
from solver.files.reader import read_rows
from solver.files.results import solve_rows
from solver.files.uploads import as_file
from solver.limits import BackendError, UserError
from solver.resources import wording

PACKAGE = Path(solver.__file__).parent


def calls(name, *folders):
    for path in (path for folder in folders for path in sorted((PACKAGE / folder).rglob("*.py"))):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name:
                yield path.name, node


def test_each_error_has_both_wordings_and_the_values_that_they_name():
    raised = [
        (call.args[0].value, {keyword.arg: 1 for keyword in call.keywords})
        for _, call in calls("WordedError", ".")
    ]
    for lang in ("en", "zh"):
        assert wording(lang)["error"].keys() == {"of_set_up", *(code for code, _ in raised)}
    for code, details in raised:
        english, chinese = (wording(lang)["error"][code].format(**details) for lang in ("en", "zh"))
        assert english.isascii() or "“" in english
        assert not re.search("[a-z]{2,} [a-z]{2,}", chinese), code


def test_only_commands_meet_the_unworded_errors_of_files_and_lessons():
    places = {name for name, _ in calls("UserError", "ui", "files", "teaching")}
    assert places == {"fetching.py", "reader.py", "worksheet.py"}  # a corpus, a missing path, --topic


@pytest.mark.parametrize(
    ("name", "content", "english", "chinese"),
    [
        (
            "第三课.docx",
            b"plain",
            "第三课.docx cannot be read as docx: File is not a zip",
            "第三课.docx 不是 docx",
        ),
        ("a.json", b'[\n"one",\n{', "The file is not valid JSON: Expecting", "请检查第 3 行"),
        ("scan.pdf", b"%PDF-1.4", "scan.pdf cannot be read as pdf", "scan.pdf 不是 pdf"),
    ],
)
def test_a_bad_upload_is_named_as_its_owner_named_it(name, content, english, chinese):
    with pytest.raises(UserError) as caught, as_file(name, content) as path:
        list(read_rows(path))
    assert english in str(caught.value)
    assert chinese in caught.value.told("zh")


def test_a_bad_row_is_explained_in_either_language(solver):
    with as_file("a.jsonl", b"{broken") as path:
        (solution,) = solve_rows(solver, read_rows(path))
    assert solution.reason.message == "Row 1 cannot be read: it is not valid JSON."
    assert status_sentence(solution, "zh") == "第 1 行无法读取：它不是有效的 JSON。"


def test_faults_of_the_set_up_are_passed_to_whoever_runs_the_app():
    assert UserError("No model 'x'.").told("en") == "No model 'x'."
    assert UserError("No model 'x'.").told("zh").endswith("管理员：No model 'x'.")
    assert BackendError("busy").told("zh").startswith("解题服务器正忙")
