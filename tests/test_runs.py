import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from solver.checkpoints import model_hash
from solver.corpora.exercises import exercises
from solver.corpora.overlap import wording_key
from solver.evaluation import running
from solver.evaluation.comparing import compare, mcnemar
from solver.evaluation.export import export
from solver.evaluation.lab import Lab
from solver.evaluation.probes import PROBES, probe
from solver.evaluation.run_file import find_run, newest_pair, read_run, runs_folder
from solver.evaluation.scoring import scores, wilson_interval
from solver.evaluation.sources import from_rows, load_problems
from solver.evaluation.tags import Remarks
from solver.files.rows import Row
from solver.limits import UserError

STORED = Path(__file__).parent / "stored"
ROWS = [("1+1", ["2"]), ("1+2", ["4"]), ("=hello\ud800", ["1"]), ("x+y=3; x-y=1", ["1", "2"])]
PROBLEMS = from_rows(
    "mine", [Row(str(i), text, tuple(gold), lists_unknowns=True) for i, (text, gold) in enumerate(ROWS)]
)


def test_scores_count_every_problem_and_the_file_holds_them():
    run, path = running.evaluate(PROBLEMS, Lab())
    found = scores(run.records)
    assert (found["accuracy"], found["precision"], found["coverage"]) == (2 / 4, 2 / 3, 3 / 4)
    assert wilson_interval(50, 100) == (0.4038, 0.5962)
    assert read_run(path) == run and running.evaluate(PROBLEMS, Lab())[1] != path


def test_a_stopped_run_goes_on_where_it_was(home):
    def stop_after_two(examples, done):
        yield from examples[:2]
        with pytest.raises(UserError, match="under way"):
            running.evaluate(PROBLEMS, Lab())
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        running.evaluate(PROBLEMS, Lab(), progress=stop_after_two)
    with next(home.glob("runs/*.partial")).open("a") as file:
        file.write('{"example": {"corp')
    resumed = []
    run, _ = running.evaluate(
        PROBLEMS, Lab(), progress=lambda examples, done: resumed.append(done) or examples
    )
    assert resumed == [2] and [record.example for record in run.records] == PROBLEMS.examples


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: content[:-40], "cut short: it holds 3 of 4"),
        (lambda content: content.replace(b'"right": true', b'"right": []', 1), "damaged in line"),
        (lambda content: content.replace(b'"version": 1', b'"version": 2'), "format version 2"),
        (lambda content: b"", "not a Subgoal evaluation run"),
    ],
)
def test_a_bad_run_file_names_its_fault(tmp_path, damage, cause):
    (tmp_path / "a.run").write_bytes(damage((STORED / "version-1.run").read_bytes()))
    with pytest.raises(UserError, match=cause):
        read_run(tmp_path / "a.run")


def test_version_1_files_open_whole(home):
    run = read_run(STORED / "version-1.run")
    assert [(record.right, record.gold.formula) for record in run.records] == [
        (True, "96 − 58"), (True, "14 + 37"), (True, "45 + 18"), (False, "24 × 7"),
    ]  # fmt: skip
    (home / "tags.sqlite").write_bytes((STORED / "version-1.sqlite").read_bytes())
    assert (Remarks().on("1+2", "tag"), Remarks().on("1+2", "note")) == (["标注有误"], ["see page 4"])


def test_the_bundled_run_is_that_of_the_bundled_weights(solver):
    run, problems = read_run(find_run("sample")), load_problems("sample")
    assert (run.header.model_hash, run.header.data_hash) == (model_hash(None), problems.hash)
    trained_on = {wording_key(exercise.text) for lang in ("zh", "en") for exercise in exercises(lang)}
    assert not trained_on & {wording_key(example.text) for example in problems.examples}
    sure = [record for record in run.records if record.answered][::4]
    solutions = solver.solve_many(record.example.text for record in sure)
    assert [tuple(answer.text for answer in s.answers) for s in solutions] == [
        record.answers for record in sure
    ]


def test_two_runs_are_paired():
    first = read_run(STORED / "version-1.run")
    second = replace(first, records=tuple(replace(r, right=i != 0) for i, r in enumerate(first.records)))
    overall, slices = compare(first, second)
    assert (overall.fixed, overall.broken, overall.difference) == ([3], [0], 0)
    assert overall.interval == pytest.approx((-0.5658, 0.5658), abs=1e-4)
    assert sum(pair.n for pair in slices["topic"].values()) == 4
    assert (mcnemar(0, 0), mcnemar(9, 1)) == (1, 22 / 1024)
    with pytest.raises(UserError, match="different problems"):
        compare(first, read_run(find_run("sample")))


def test_the_newest_pair_skips_runs_with_no_partner():
    runs_folder().mkdir(parents=True, exist_ok=True)
    (runs_folder() / "alone.run").write_bytes((STORED / "version-1.run").read_bytes())
    (runs_folder() / "damaged.run").write_text("{")
    assert newest_pair() == ("sample-earlier-weights", "sample")


def test_tags_from_several_tabs_are_all_kept_and_exported():
    records, text = running.evaluate(PROBLEMS, Lab())[0].records, ROWS[2][0]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda tag: Remarks().add(text, "tag", tag), "abcdefgh"))
    Remarks().remove(text, "tag", "c")
    Remarks().add(text, "note", "=1+1")
    assert sorted(json.loads(export(records, "json", Remarks()))[2]["tags"]) == list("abdefgh")
    row = list(csv.DictReader(io.StringIO(export(records, "csv", Remarks()).decode("utf-8-sig"))))[2]
    assert (row["text"][:3], row["notes"], row["cause"]) == ("'=h", "'=1+1", "reading")


def test_probes_change_what_they_say(solver):
    text = "Tom has 15 pens. Ben has 6 pens. How many more pens does Tom have than Ben?"
    changed = {result.probe: result.changed for result in probe(solver, [text, "hello"])}
    assert tuple(changed) == PROBES and "Tom" not in changed["names"][:3]
    assert changed["order"].startswith("Ben has 6 pens. Tom has 15 pens. How")
    assert (
        changed["irrelevant"].endswith(text) and changed["no_question"] == "Tom has 15 pens. Ben has 6 pens. "
    )


def test_a_model_that_ignores_the_text_fails_the_probes(solver, monkeypatch):
    text = "Tom has 15 pens. Ben has 6 pens. How many more pens does Tom have than Ben?"
    fixed = replace(solver.solve(text), status="answered")
    monkeypatch.setattr(solver, "solve", lambda text: fixed)
    assert [result.probe for result in probe(solver, [text]) if not result.held] == ["numbers", "no_question"]
