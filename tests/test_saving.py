"""No stop, failure or full disk costs a file that was there, or rows that were finished."""

import csv
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import openpyxl
import pytest
from test_cli import subgoal
from test_runs import PROBLEMS

from solver.evaluation import running
from solver.evaluation.lab import Lab
from solver.evaluation.run_file import read_run
from solver.files.batch_output import save_batch
from solver.files.results import cells
from solver.limits import UserError
from solver.saving import save

SUFFIXES = ["jsonl", "csv", "xlsx"]


@contextmanager
def full_disk(size):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def stopping(solver, stop):
    yield from solver.solve_many(["6*7", "8*9"])
    raise stop


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_model_that_fails_to_load_leaves_the_old_file(tmp_path, suffix):
    (tmp_path / "model").mkdir()
    (tmp_path / "model/config.json").write_text("{")
    (tmp_path / "in.txt").write_text("Ann has 5 pens and buys 3. How many has she now?")
    (out := tmp_path / f"out.{suffix}").write_text("old")
    result = subgoal("batch", tmp_path / "in.txt", "--out", out, "--model", tmp_path / "model")
    assert result.returncode == 1 and out.read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} == {"model", "in.txt", out.name}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_stopped_batch_keeps_the_old_file_and_its_own_rows(solver, tmp_path, suffix, capsys):
    (out := tmp_path / f"out.{suffix}").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        save_batch(stopping(solver, KeyboardInterrupt), out)
    (rows,) = set(tmp_path.iterdir()) - {out}
    assert out.read_text() == "old" and "72" in rows.read_text() and str(rows) in capsys.readouterr().err


def test_a_stopped_batch_fills_a_new_workbook(solver, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        save_batch(stopping(solver, KeyboardInterrupt), tmp_path / "out.xlsx")
    assert [row[3] for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active.values] == [
        "answer",
        "42",
        "72",
    ]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_whole_batch_replaces_the_file_and_leaves_nothing_else(solver, tmp_path, suffix):
    (out := tmp_path / f"out.{suffix}").write_text("old")
    out.chmod(0o600)
    mode = out.stat().st_mode
    save_batch(solver.solve_many(["6*7"]), out)
    assert list(tmp_path.iterdir()) == [out] and out.stat().st_size > 50 and out.stat().st_mode == mode


def test_a_killed_workbook_has_its_rows_on_disk(tmp_path):
    script = (
        "import os, pathlib, solver; from solver.files.batch_output import save_batch\n"
        "def rows(): yield solver.Solver.load().solve('6*7'); os._exit(9)\n"
        "save_batch(rows(), pathlib.Path('out.xlsx'))"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=False).returncode == 9
    (rows,) = tmp_path.iterdir()
    assert [row["answer"] for row in csv.DictReader(rows.read_text("utf-8-sig").splitlines())] == ["42"]


def test_a_full_disk_leaves_the_old_file(tmp_path):
    (out := tmp_path / "sheet.docx").write_text("old")
    with full_disk(100):
        save(out, b"x" * 1000)
    assert list(tmp_path.iterdir()) == [out] and out.read_text() == "old"


def test_resuming_on_a_full_disk_loses_no_record(home):
    def stop_after_three(examples, done):
        yield from examples[:3]
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        running.evaluate(PROBLEMS, Lab(), progress=stop_after_three)
    partial = next(home.glob("runs/*.partial"))
    saved = partial.read_bytes()
    with full_disk(500):
        running.evaluate(PROBLEMS, Lab())
    assert partial.read_bytes() == saved


def test_of_two_runs_to_one_file_the_second_says_so_and_is_kept(tmp_path):
    def overtaken(examples, done):
        running.evaluate(PROBLEMS, Lab(), "strict", tmp_path / "a.run")
        return examples

    with pytest.raises(UserError, match="written meanwhile"):
        running.evaluate(PROBLEMS, Lab(), out=tmp_path / "a.run", progress=overtaken)
    assert read_run(tmp_path / "a.run").header.caution == "strict"
    left = []
    running.evaluate(
        PROBLEMS, Lab(), out=tmp_path / "b.run", progress=lambda rest, done: left.extend(rest) or rest
    )
    assert left == [] and len(read_run(tmp_path / "b.run").records) == 4


def test_a_table_says_which_answer_is_whose(solver):
    story, system, roots = solver.solve_many(
        ["鸡兔同笼，共有30个头，88只脚。鸡和兔各有多少只？", "x+y=3; x-y=1", "x^2=4"]
    )
    assert "鸡: 16只; 兔: 14只" in cells(story)
    assert (cells(system)[3], cells(roots)[3]) == ("x = 2; y = 1", "x = -2 or x = 2")


def test_redirected_output_keeps_its_signs_under_a_code_page():
    command = [sys.executable, "-m", "solver", "solve", "计算 9-2^2"]
    settings = {**os.environ, "PYTHONIOENCODING": "gbk"}
    result = subprocess.run(
        command, capture_output=True, env=settings, cwd=Path(__file__).parents[1], check=True
    )
    assert "9 − 2²" in result.stdout.decode()
