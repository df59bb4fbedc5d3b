import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from solver.checkpoints import model_hash
from solver.corpora.exercises import exercises
from solver.corpora.overlap import wording_key
from solver.evaluation import running
from solver.evaluation.comparing import compare, mcnemar
from solver.evaluation.export import export
from solver.evaluation.filters import filtered, is_filter
from solver.evaluation.lab import Lab
from solver.evaluation.probes import PROBES, probe
from solver.evaluation.run_file import find_run, newest_pair, read_run, runs_folder
from solver.evaluation.scoring import scores, wilson_interval
from solver.evaluation.sources import from_rows, load_problems
from solver.evaluation.tags import WRONG_LABEL, Remarks
from solver.files.rows import Row
from solver.limits import UserError
from solver.ui.workbench import names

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
        (lambda content: content.replace(b'"version": 1', b'"version": 3'), "format version 3"),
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


def with_marks(run, marks):
    return replace(run, records=tuple(replace(run.records[0], right=bool(mark)) for mark in marks))


def test_an_interval_excludes_zero_just_when_the_test_does():
    run = read_run(STORED / "version-1.run")
    for fixed, broken, same in product(range(12), range(5), (1, 30)):
        first, second = ([a] * fixed + [1 - a] * broken + [1] * same for a in (0, 1))
        overall, _ = compare(with_marks(run, first), with_marks(run, second))
        low, high = overall.interval
        assert (low > 0 or high < 0) == (overall.p_value < 0.05) and low <= overall.difference <= high


def test_slices_are_the_same_whichever_run_comes_first():
    full = read_run(STORED / "version-1.run")
    bare = replace(full, records=tuple(replace(r, operators=None, seen=True) for r in full.records))
    there, back = (
        {name: {value: pair.n for value, pair in pairs.items()} for name, pairs in compare(*runs)[1].items()}
        for runs in ((full, bare), (bare, full))
    )
    assert there == back and there["operators"] == {"1": 4}


def test_a_version_1_run_gets_the_slices_that_its_model_withheld(tmp_path):
    content = (STORED / "version-1.run").read_bytes().replace(b'"operators": 1', b'"operators": null')
    (tmp_path / "weak.run").write_bytes(content)
    assert [record.operators for record in read_run(tmp_path / "weak.run").records] == [1] * 4


def test_the_export_of_a_comparison_holds_both_runs():
    first = read_run(STORED / "version-1.run")
    second = replace(
        first, name="b", records=tuple(replace(r, right=True, answers=("168",)) for r in first.records)
    )
    (row,) = json.loads(export([first, second], [3], "json", Remarks()))
    assert [
        (row[f"{side}_run"], row[f"{side}_right"], row[f"{side}_answers"]) for side in ("first", "second")
    ] == [
        ("version-1", False, ["1512 cars"]),
        ("b", True, ["168"]),
    ]


def test_a_blank_gold_answer_is_neither_right_nor_wrong():
    rows = [Row("1", "1+1", ("2",)), Row("2", "2+2"), Row("3", "2+3", ("?",)), Row("4", "2+4", ("n/a",))]
    run, _ = running.evaluate(from_rows("gaps", rows), Lab())
    found = scores(run.records)
    assert (found["n"], found["without_answer"], found["precision"], found["causes"]) == (1, 3, 1, {})
    assert compare(run, run)[0].n == 1


def test_the_offered_tag_is_one_tag_in_both_languages():
    for problem, tag in (("a", "标准答案有误"), ("b", WRONG_LABEL), ("b", "标准答案有误")):
        Remarks().add(problem, "tag", tag)
    assert Remarks().tags() == Remarks().on("a", "tag") == Remarks().on("b", "tag") == [WRONG_LABEL]
    Remarks().remove("b", "tag", WRONG_LABEL)
    assert Remarks().on("b", "tag") == []


@pytest.mark.parametrize(
    ("text", "indices"),
    [
        ("cause:ranking", [3]),
        ("unused:0", [1, 2]),
        ("token:quantity", [3]),
        ("confused:quantity:÷", [3]),
        ("equation:1", []),
        ("passing:0.6187", [0, 2]),
        ("let_through:0.200", [3]),
        ("held_back:0.600", [1]),
        ("bin:6", [0, 2]),
        ("wrong:6", []),
    ],
)
def test_a_filter(text, indices):
    assert is_filter(text) and not is_filter(text + "x")
    assert filtered([read_run(STORED / "version-1.run").records], [text]) == indices


def test_a_reason_is_shown_in_words(monkeypatch):
    monkeypatch.setattr(names, "interface_language", lambda: "en")
    stored = read_run(STORED / "version-1.run").records[0]
    assert names.reason_of(stored).startswith("The calculation does not use ….")
    (record,) = running.evaluate(from_rows("date", [Row("1", "2024/3/15", ("1",))]), Lab())[0].records
    assert names.reason_of(record).startswith("“2024/3/15” looks like a date.")


def test_the_newest_pair_skips_runs_with_no_partner():
    runs_folder().mkdir(parents=True, exist_ok=True)
    (runs_folder() / "alone.run").write_bytes((STORED / "version-1.run").read_bytes())
    (runs_folder() / "damaged.run").write_text("{")
    assert newest_pair() == ("sample-earlier-weights", "sample")


def test_tags_from_several_tabs_are_all_kept_and_exported():
    runs, text = running.evaluate(PROBLEMS, Lab())[:1], ROWS[2][0]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda tag: Remarks().add(text, "tag", tag), "abcdefgh"))
    Remarks().remove(text, "tag", "c")
    Remarks().add(text, "note", "=1+1")
    assert sorted(json.loads(export(runs, [2], "json", Remarks()))[0]["tags"]) == list("abdefgh")
    row = list(csv.DictReader(io.StringIO(export(runs, [1, 2], "csv", Remarks()).decode("utf-8-sig"))))[1]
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
