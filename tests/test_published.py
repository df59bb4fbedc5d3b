"""The corpora's published formats, filled with our own problems, and fetching from a local server."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from typer.testing import CliRunner

from solver.cli import cli
from solver.corpora.catalogue import CORPORA, load_split
from solver.files import fetching
from solver.files.reader import read_rows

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
def fetch(tmp_path, monkeypatch):
    expected = [{"text": "Add 2 and 3.", "equations": ["X=2+3"], "answers": ["5"]}] * 5
    file = fetching.CorpusFile(paths=("a.json",), checksum=fetching.checksum(expected), folds=5)
    known = {
        "alg514": fetching.Source(credit="Its authors", licence="MIT", files={"all": file}),
        "mawps": fetching.Source(
            credit="Its authors", licence="none stated", unavailable={"all": "see elsewhere"}
        ),
    }
    monkeypatch.setattr(fetching, "sources", lambda: known)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        mirror = f"http://127.0.0.1:{server.server_port}"
        yield lambda name: CliRunner().invoke(
            cli, ["data", "fetch", name, "--data", str(tmp_path), "--mirror", mirror]
        )
        server.shutdown()


def test_a_fetched_corpus_can_be_split(tmp_path, fetch):
    (tmp_path / "a.json").write_text(json.dumps([SUM] * 5))
    result = fetch("alg514")
    assert result.exit_code == 0 and "Licence: MIT" in result.stdout
    assert [example.id for example in load_split(tmp_path, "alg514", "train")] == ["4-2", "4-3", "4-4", "4-5"]


def test_what_cannot_be_had_is_named(tmp_path, fetch):
    assert "404" in fetch("alg514").stderr
    (tmp_path / "a.json").write_text(json.dumps([SUM] * 4))
    result = fetch("all")
    assert (
        "checksum" in result.stderr and "mawps/all.jsonl.gz cannot be fetched: see elsewhere" in result.stderr
    )
    assert result.exit_code == 1 and not (tmp_path / "alg514").exists()
