"""No language's words are on the solve path outside `solver/languages` and `assets`."""

import ast
import re
from pathlib import Path

import pytest

import solver

PACKAGE = Path(solver.__file__).parent
SOLVE_PATH = ["algebra", "units", "story", "reading", "meaning", "gate", "explain"]
FILES = [path for name in SOLVE_PATH for path in (PACKAGE / name).rglob("*.py")]
FILES += [PACKAGE / "intake.py", PACKAGE / "stages.py", PACKAGE / "workup.py", PACKAGE / "loaded_model.py"]
NOTATION = "gcd lcm sqrt ceil floor mod abs frac dot dots overline bar times cdot square box left right text mathrm div"
TAKE_A_PATTERN = {
    "compile",
    "search",
    "match",
    "fullmatch",
    "sub",
    "subn",
    "split",
    "findall",
    "finditer",
    "rule",
}


def strings(node):
    return [n.value for n in ast.walk(node) if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def faults(source):
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""  # a docstring may give examples
    yield from (text for text in strings(tree) if re.search("[\u4e01-\u9ffe]", text))
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare) and {"zh", "en"} & set(strings(node)):
            yield ast.unparse(node)
        called = getattr(node, "func", None)
        if getattr(called, "attr", getattr(called, "id", "")) in TAKE_A_PATTERN and node.args:
            if isinstance(node.args[0], (ast.Subscript, ast.Call)):
                continue  # the key of a pattern that lives elsewhere
            pattern = re.sub(r"\\x..|\\.|<\w+>|\[[^\]]*\]", " ", " ".join(strings(node.args[0])))
            yield from set(re.findall("[a-z]{3,}", pattern)) - set(NOTATION.split())


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_no_words_outside_their_home(path):
    assert list(faults(path.read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize("source", ['unit == "元"', 'lang == "en"', r're.search(r"\bboth sides", story)'])
def test_words_would_be_noticed(source):
    assert list(faults(source))


def test_the_gate_matches_no_text():
    sources = [path.read_text(encoding="utf-8") for path in (PACKAGE / "gate").rglob("*.py")]
    assert not [source for source in sources if re.search("^import re$", source, re.MULTILINE)]
