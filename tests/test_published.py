"""The corpora's published formats, filled with our own problems, and fetching from a local server."""

import gzip
import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from solver.cli import cli
from solver.corpora.catalogue import CORPORA, load_split
from solver.corpora.overlap import clean_split
from solver.evaluation.homework import HOMEWORK
from solver.files import fetching
from solver.files.reader import read_rows
from solver.training.recipe import load_recipe, recipe_names

SUM = {"iIndex": 4, "sQuestion": " Add 2 and 3. ", "lEquations": ["X=2+3"], "lSolutions": [5]}


@pytest.mark.parametrize(
    ("record", "equations"),
    [
        (SUM, ("X=2+3",)),
        ({"original": {**SUM, "Template": []}, "text": "masked", "answer": [[5]]}, ("X=2+3",)),
        (
            {"ID": "c-1", "Body": "Add 2", "Question": "and 3.", "Equation": "( 2 + 3 )", "Answer": 5},
            ("( 2 + 3 )",),
        ),
        ({"question": "Add 2 and 3.", "answer": "So <<2+3=5>>5.\n#### 5"}, ("2+3=5",)),
        ({"id": "1", "original_text": "Add 2 and 3.", "equation": "x=2+3", "ans": "5"}, ("x=2+3",)),
        (
            {"original_text": "Add 2 3", "raw_text": "Add 2 and 3.", "equation": "x = y ; y = 5", "ans": [5]},
            ("x = y", "y = 5"),
        ),
    ],
)
def test_a_published_record(tmp_path, record, equations):
    (tmp_path / "a.json").write_text(json.dumps(record, indent=1) * 2)
    assert [(r.text, r.equations, r.answers) for r in read_rows(tmp_path / "a.json")] == [
        ("Add 2 and 3.", equations, ("5",))
    ] * 2


def test_every_corpus_has_its_source():
    assert set(fetching.sources()) == set(CORPORA)


@pytest.fixture
def five_sums(monkeypatch):
    expected = [{"text": "Add 2 and 3.", "equations": ["X=2+3"], "answers": ["5"]}] * 5
    file = fetching.CorpusFile(paths=("a.json",), checksum=fetching.checksum(expected), folds=5)
    known = {
        "alg514": fetching.Source(credit="Its authors", licence="MIT", files={"all": file}),
        "mawps": fetching.Source(
            credit="Its authors", licence="none stated", unavailable={"all": "see elsewhere"}
        ),
    }
    monkeypatch.setattr(fetching, "sources", lambda: known)


@pytest.fixture
def fetch(tmp_path):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        mirror = f"http://127.0.0.1:{server.server_port}"
        yield lambda name: CliRunner().invoke(
            cli, ["data", "fetch", name, "--data", str(tmp_path), "--mirror", mirror]
        )
        server.shutdown()


def test_a_fetched_corpus_can_be_split(tmp_path, five_sums, fetch):
    (tmp_path / "a.json").write_text(json.dumps([SUM] * 5))
    result = fetch("alg514")
    assert result.exit_code == 0 and "Licence: MIT" in result.stdout
    assert [example.id for example in load_split(tmp_path, "alg514", "train")] == ["4-2", "4-3", "4-4", "4-5"]


def test_what_cannot_be_had_is_named(tmp_path, five_sums, fetch):
    assert "404" in fetch("alg514").stderr
    (tmp_path / "a.json").write_text(json.dumps([SUM] * 4))
    result = fetch("all")
    assert (
        "checksum" in result.stderr and "mawps/all.jsonl.gz cannot be fetched: see elsewhere" in result.stderr
    )
    assert result.exit_code == 1 and not (tmp_path / "alg514").exists()


def publish(folder, path, content):
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")


def source_of(name, file):
    return fetching.sources()[name].files[file]


def sums(*numbers):
    return [{"original_text": f"Add {n} and 1.", "equation": f"x={n}+1", "ans": str(n + 1)} for n in numbers]


def texts(folder, name, split):
    return [example.text for example in clean_split(folder, name, split)]


def test_math23k_trains_without_its_development_problems(tmp_path, fetch):
    train = source_of("math23k", "train")
    publish(tmp_path, train.paths[0], "\n".join(map(json.dumps, sums(1, 2, 3))))
    publish(tmp_path, train.without[0], sums(7))
    assert "held-out problems cannot be found" in fetch("math23k").stderr
    publish(tmp_path, train.without[0], sums(2))
    assert "2 problems. They are not just those" in fetch("math23k").stdout
    assert texts(tmp_path, "math23k", "train") == ["Add 1 and 1.", "Add 3 and 1."]


def test_mawps_gets_its_folds_from_other_files(tmp_path, fetch):
    file = source_of("mawps", "all")
    records = [SUM | {"iIndex": n, "sQuestion": f"Add {n}."} for n in range(5)]
    for number in range(5):
        publish(tmp_path, file.paths[number], [{"original": records[number]}] * 2)
        publish(tmp_path, file.joined.paths[number], [records[4 - number] | {"text": "masked"}])
    assert fetch("mawps").exit_code == 0
    assert [texts(tmp_path, "mawps", split) for split in ("test", "dev")] == [["Add 4."] * 2, ["Add 3."] * 2]


def test_mathqa_is_usable_without_its_test_file(tmp_path, fetch):
    valid = source_of("mathqa", "valid")
    options = [{"Problem": f"Add {n} and 1.", "options": "a ) 2 , b ) 3", "correct": "a"} for n in (1, 2)]
    publish(tmp_path, valid.paths[0], sums(1, 2, 3))
    publish(tmp_path, valid.joined.paths[0], options)
    publish(tmp_path, source_of("dolphin_l", "all").paths[0], [SUM | {"sQuestion": "Halve the number 8."}])
    assert (fetch("mathqa").exit_code, fetch("dolphin_l").exit_code) == (1, 0)
    assert texts(tmp_path, "mathqa", "dev") == ["Add 1 and 1."]
    assert texts(tmp_path, "dolphin_l", "train") == ["Halve the number 8."]


def test_a_published_training_split_is_used_where_it_can_be_had(tmp_path, fetch):
    (tmp_path / "cm17k").mkdir()
    for name in ("valid", "test"):
        (tmp_path / "cm17k" / f"{name}.jsonl.gz").write_bytes(gzip.compress(b""))
    result = fetch("cm17k")
    assert (
        result.exit_code == 0
        and "does without" in result.stderr
        and not load_split(tmp_path, "cm17k", "train")
    )
    publish(tmp_path, source_of("cm17k", "train").paths[0], sums(1, 2))
    assert fetch("cm17k").exit_code == 0 and len(load_split(tmp_path, "cm17k", "train")) == 2


UNANSWERABLE = {"question": "Add some.", "answer": None, "answerable": False, "source": "GSM8K"}
STEPS = {"question": "Add 2 and 3.", "steps": ["<<2+3=5>>"], "answer": "5"}
KEYED = {"7": {"question_ko": "2+3", "question_en": "Add 2 and 3.", "answer_en": "5"}}


@pytest.mark.parametrize(
    ("name", "file", "split", "content", "expected"),
    [
        ("ccf2020", "train", "dev", '0,"Add 2, 3.",5\n', ("Add 2, 3.", (), ("5",), True)),
        ("mgsm_en", "test", "test", '"Add" 2 and 3.\t5\n', ('"Add" 2 and 3.', (), ("5",), True)),
        ("gsm8k_aug", "train", "train", [STEPS], ("Add 2 and 3.", ("2+3=5",), ("5",), True)),
        ("dmath", "test", "dev", KEYED, ("Add 2 and 3.", (), ("5",), True)),
        (
            "umwp",
            "all",
            "train",
            [UNANSWERABLE, UNANSWERABLE | {"source": "SVAMP"}],
            ("Add some.", (), (), False),
        ),
    ],
)
def test_a_layout_of_its_own(tmp_path, fetch, name, file, split, content, expected):
    path = source_of(name, file).paths[0]
    publish(tmp_path, path, [{"body": "Another layout."}])
    assert "Nothing was saved" in fetch(name).stderr and not (tmp_path / name).exists()
    publish(tmp_path, path, content)
    assert fetch(name).exit_code == 0
    assert [(e.text, e.equations, e.answers, e.answerable) for e in load_split(tmp_path, name, split)] == [
        expected
    ]


@pytest.mark.parametrize("name", recipe_names())
def test_the_published_and_the_fetched_recipes_need_only_what_can_be_fetched(name):
    recipe, sources = load_recipe(name), fetching.sources()
    needed = [(corpus, "train") for corpus in {*recipe.corpora, *recipe.pretraining.corpora} - {"all"}]
    lacking = set()
    for corpus, split in [*needed, *((corpus, "dev") for corpus in recipe.development if corpus != HOMEWORK)]:
        files = []
        getattr(CORPORA[corpus], split)(lambda file, files=files: files.append(file) or [])
        lacking |= {(corpus, file) for file in files if file not in sources[corpus].files}
    assert not lacking or (recipe.system == "subgoal" and not name.endswith("-fetched"))
