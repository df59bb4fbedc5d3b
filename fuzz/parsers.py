"""Coverage-guided fuzzing: python fuzz/parsers.py TARGET -max_total_time=600 -timeout=10

Needs `pip install atheris`. The targets are story, formula, work and files. An input that takes more than
`BUDGET` seconds of processor time counts as a crash.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["solver"]):
    from solver import Solver
    from solver.files.reader import read_rows
    from solver.limits import Refusal, UserError
    from solver.reading.calculation import read_calculation
    from solver.reading.question_parts import question_parts
    from solver.reading.reader import read_problem
    from solver.teaching.checking.check import check_work
    from solver.teaching.recalculation import with_equation

# Random bytes would seldom spell a numeral or a header, so the upper byte values stand for such pieces.
STORY = (
    "一|二|两|三|五|十|百|千|万|亿|零|半|点|分之|又|折|成|元|角|分|小时|米|个|打|多少|几|各|和|求|下午|第|班|负|，|。|？|½|²|４|①"
    "|\\frac{|}{|one |two |twenty |hundred |million |half |thirds |quarter |and |a |dozen |point |percent"
    "| pm| hours | minutes |how many |what |twice |negative "
)
FORMULA = "x|y|z|w|xy|=|;|+|-|*|/|^2|^3|^|(|)|√|π|%|1|2|9|0|99999999|0.001|1/3|gcd(|mod(|ceil(|,|÷|x^2|y^2"
FORMULA += "|√2|√3|√5|√7|∛|abs(|□|……|:|42|15|\n"
BUDGET = 2.0
SOLVER = Solver.load()
MARKED = with_equation(SOLVER.solve("Sam had 42 marbles and lost 15. How many are left?"), "42-15")
FILES = (
    'text|id|题目|answer|,|;|\t|\n|"|{"text":|}|[|]|null|1. |(1)|例2'
    "|小明有5个苹果，还剩多少个？|Tom has 5 cats. How many?"
)


def spelled(data: bytes, pieces: str) -> str:
    table = pieces.split("|")
    return "".join(chr(byte) if byte < 128 else table[byte % len(table)] for byte in data)


def story(data: bytes) -> None:
    text = spelled(data, STORY)
    with suppress(Refusal):
        problem = read_problem(text)
        assert all(q.text and text[q.start : q.end] == q.text for q in problem.quantities)
        question_parts(problem, 2)


def formula(data: bytes) -> None:
    text = spelled(data, FORMULA)
    with suppress(Refusal):
        if read_calculation(text):
            SOLVER.solve(text).to_json()


def work(data: bytes) -> None:
    check_work(MARKED, spelled(data, FORMULA))


def files(data: bytes) -> None:
    suffixes = ("txt", "csv", "tsv", "json", "jsonl", "xlsx", "docx")
    with tempfile.TemporaryDirectory() as folder, suppress(UserError):
        path = Path(folder, f"input.{suffixes[sum(data[:1]) % len(suffixes)]}")
        path.write_bytes(data[1:] if sum(data[:1]) > 200 else spelled(data[1:], FILES).encode())
        list(read_rows(path))


TARGETS: dict[str, Callable[[bytes], None]] = {
    "story": story,
    "formula": formula,
    "work": work,
    "files": files,
}

if __name__ == "__main__":
    target = TARGETS[sys.argv.pop(1)]

    def within_budget(data: bytes) -> None:
        started = time.process_time()
        target(data)
        assert time.process_time() - started < BUDGET

    SOLVER.solve("x^2 = 2")  # importing SymPy is no input's fault
    atheris.Setup(sys.argv, within_budget)
    atheris.Fuzz()
