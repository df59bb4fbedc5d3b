"""That the benchmark runs and that the quick paths stay light. No time is asserted."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from solver.cli import cli
from solver.evaluation import speed
from solver.evaluation.sources import load_problems
from solver.models.checkpoint import save_checkpoint


def test_a_batch_gives_the_solutions_of_single_solves(solver):
    texts = [example.text for example in load_problems("sample").examples[::3]] + ["", "3 × 4", "hello"]
    for text, batched in zip(texts, solver.solve_many(texts), strict=True):
        single = solver.solve(text)
        assert (batched.text, batched.status, batched.steps, batched.answers) == (
            text,
            single.status,
            single.steps,
            single.answers,
        )
        assert batched.confidence == pytest.approx(single.confidence, abs=2e-4)


@pytest.mark.parametrize(
    ("code", "heavy"),
    [
        ("import solver.cli", {"torch", "sympy", "numpy", "streamlit"}),
        (
            "import solver; solver.Solver.load().solve('Tom has 5 pens and buys 3. How many now?')",
            {"transformers", "jieba"},
        ),
    ],
)
def test_a_start_imports_only_what_it_needs(code, heavy):
    listing = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    assert "solver" in listing.split() and not heavy & set(listing.split())


def test_bench_relates_its_figures_to_the_baseline(tiny_network, tmp_path, monkeypatch):
    monkeypatch.setattr(speed, "_STARTS", 1)
    save_checkpoint(tiny_network, tmp_path)
    (tmp_path / "two.txt").write_text("1. Tom has 5 apples and buys 7. How many now?\n2. 3 + 4\n")
    arguments = ["bench", str(tmp_path / "two.txt"), "--model", str(tmp_path), "--solves", "3", "--json"]
    figures = json.loads(CliRunner().invoke(cli, arguments, catch_exceptions=False).stdout)
    assert figures["problems"] == 1
    assert figures["warm_to_baseline"] == pytest.approx(
        figures["warm_median_ms"] / figures["baseline_ms"], abs=0.01
    )
