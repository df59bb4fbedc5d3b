"""Typed maths is read as a school reads it, and held back where it has two readings."""

import pytest
from conftest import taught

from solver.teaching.checking.check import check_work

PRIMES = [n for n in range(2, 114) if all(n % divisor for divisor in range(2, n))]
SOLVED = [
    ("gcd(12,18,120)", "6"), ("gcd(24,360)", "24"), ("lcm(1,000, 250)", "1000"), ("gcd(12，18)", "6"), ("sqrt(1,600)", "40"),
    ("1,200 × 3", "3600"), ("0,125×8", "1"), ("2,5 × 4", "10"), ("x+y=10,2x-y=2", "4 6"), ("x+y=10,200x+y=209", "1 9"),
    ("2:3:5 = 4:6:x", "10"), ("x:y:z=2:3:5; x+y+z=20", "4 6 10"), ("3:4=x:8", "6"), ("1/2:1/4=x:3", "6"), ("12:30=2:x", "5"),
    ("12 : 4 × 3", "9"), ("24 : 2 : 3", "4"), ("x : 4 × 3 = 9", "12"), ("3/4:1/2", "3/2"),
    ("18.84÷2π", "3"), ("12÷3x=2", "2"), ("解方程：4.8÷3x=0.8", "2"), ("1/3x+2=6", "12"), ("-1/2x=4", "-8"), ("1/2(x+3)=5", "7"),
    ("3/4 / 1/2", "3/2"), ("6 / 2/3", "9"), ("2 1/2 ÷ 1 1/4", "2"), ("1 1/2 / 3/4", "2"), ("8/2/2", "2"), (r"\frac{1}{2}/\frac{1}{4}", "2"),
    ("(3) -5+8", "3"), ("（3）-5+8", "3"), ("(2) (3+4)×5", "35"), ("(3)+(-5)", "-2"), ("(3)(-5)", "-15"), ("3. 5+8", "13"), ("- 5 + 8", "3"),
    ("0.3̇×3", "1"), ("x + 0.1̇ = 1", "8/9"), ("0.1̇42857̇×7", "1"), ("0.16̇×6", "1"), ("0.333... × 3", "1"), ("0.8333……×6", "5"),
    ("x = 0.666... + 1", "5/3"), (r"0.\overline{12}×33", "4"), ("0.(3)×3", "1"),
    ("17÷5=?……?", "3 2"), ("17÷5=□……□", "3 2"), ("23 ÷ 4 = _ R _", "5 3"), ("（ ）÷4=5……3", "23"), ("23÷( )=5……3", "4"), ("17÷5=3余( )", "2"),
    ("3 x (4 + 5)", "27"), ("3x4=", "12"), ("3 x 4 + x = 20", "8"), ("Solve 3x(4+5)=27", "1"), ("3x(x+1)=6", "-2 1"),
    ("3+4\n5+6", "7 11"), ("3+4\n-5+6", "7 1"), ("25×4=\n30×2=", "100 60"), ("12 +\n8", "20"), ("345\n+ 27", "372"), ("345\n- 27", "318"),
    ("1. 3+4\n2. 5×6", "7 30"), ("2024 - 3 - 15", "2006"), ("2024-3-15=", "2006"), ("100-20-30", "50"),
    ("□×4=28", "7"), ("( )+7=15", "8"), ("__ + 7 = 15", "8"), ("7 + ? = 15", "8"), ("15 = 7 + ?", "8"), ("12 x ? = 36", "3"), ("□ x 4 = 28", "7"),
    ("3/4 = ?/8", "6"), ("3÷4=( )/8=( )%", "6 75"), ("△+△+○=16，△+○=10", "6 4"), ("3+4=( )", "7"),
    ("2π×7 (π=22/7)", "44"), ("18÷2π（π取3）", "3"), ("60÷20% of 50", "6"), ("12÷1/3 of 6", "6"), ("30÷20的50%", "3"), ("2又1/3×3", "7"),
    ("2x+3=11, find 3x", "12"), ("当x=3时，求2x+1的值", "7"), ("x+y=5,x-y=1,求xy", "6"), ("2x=8, 3x=?", "12"), ("求比值 0.5:1/4", "2"),
    ("5—3=", "2"), ("1.5e-3×2", "3/1000"), ("3‰×2000", "6"), ("1 000+2 000", "3000"), ("3+4=  5+6=", "7 11"), ("∛-8", "-2"),
    ("（341+□）*7=2821，□=．", "62"), ("已知○+△=12，△-○=6，△=多少", "3 9"), ("0.42\nx6.8", "357/125"), ("What is 5 + 3?", "8"),
    ("|-7| + 2", "9"), ("2|x - 1| + 3 = 11", "-3 5"), ("|3-8|×|-2|", "10"), ("||x|-2|=1", "-3 -1 1 3"), ("|x|=2x-3", "3"), ("-|-4|", "-4"),
    ("20% of 50", "10"), ("What is 3/4 of 12?", "9"), ("50的20%是多少？", "10"), ("6万÷2万", "3"), ("3万5千+2千", "37000"),
    ("6 thousand / 2 thousand", "3"), ("3 million ÷ 6 thousand", "500"),
    (r"\sqrt{16}", "4"), (r"\sqrt[3]{27}", "3"), ("∛64", "4"), ("∛(-8)", "-2"), (r"\frac{\sqrt{16}}{2^{2}}", "1"), ("5×10⁻²=", "1/20"),
    (r"$ 2 1 4 \times 3 = $", "642"), ("**3x + 4 = 19**", "5"), ("2**3**2", "512"), ("2×π×3（π取3）", "18"),
    ("第 3 题：求解方程 4x−3=21", "6"), ("第 3 題：求解方程式 4x−3=21", "6"), ("解方程式 4x−3=21", "6"), ("Solve the following equation: 2x = 8", "4"),
    ("2x+1=7，求x的值", "3"), ("If 2x = 8, what is x?", "4"), ("{ x+y=10 ; 2x−y=2", "4 6"), ("1/(√2+1) - √2", "-1"),
]  # fmt: skip
HELD_BACK = [
    ("6÷2(1+2)", "two_formulas"), ("12/3x=2", "two_formulas"), ("3x(4+5)=27", "two_formulas"), ("3+4,5+6", "two_formulas"),
    ("(3) - (-5)", "two_formulas"), ("- (3+4)×2", "two_formulas"), ("12÷3(x+1)=2", "two_formulas"),
    ("gcd(24, 36,120)", "two_formulas"), ("6×10^8÷3×10^5", "two_formulas"),
    ("3:45 + 1:30", "clock_or_ratio"), ("10:15-8:30=", "clock_or_ratio"),
    ("2024-03-15", "date"), ("2024/3/15", "date"), ("3/15/2024", "date"), ("2024-03-15 - 2024-03-01 =", "date"),
    ("3 x (4 + 5) = 27", "true_statement"), ("3+4=8", "false_statement"), ("( )÷4=5……7", "no_such_remainder"), ("( )÷( )=5……3", "underdetermined"),
    ("1□+5=18", "unreadable_formula"), ("3○4=7", "unreadable_formula"), ("2:3:5", "unreadable_formula"), ("3+4 5+6", "unreadable_formula"),
    ("3.14159…×2", "unreadable_formula"), ("(3+4×2", "unreadable_formula"), ("2:3:5=4:7:x", "no_solution"), ("|x|=-1", "no_solution"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), SOLVED)
def test_values(solver, text, expected):
    solution = solver.solve(text)
    assert (solution.status, solution.model) == ("answered", None), solution.reason
    assert " ".join(answer.value for answer in solution.answers) == expected
    again = solver.solve(solution.read_as.replace("⌊", "floor(").replace("⌋", ")"))
    assert " ".join(answer.value for answer in again.answers) == expected


@pytest.mark.parametrize(("text", "code"), HELD_BACK)
def test_what_is_held_back_names_its_cause(solver, text, code):
    solution = solver.solve(text)
    assert (solution.status, solution.reason and solution.reason.code) == ("refused", code)


def test_both_readings_are_shown(solver):
    details = solver.solve("6÷2(1+2)").reason.details
    assert details == {"first": "6 ÷ 2 × (1 + 2)", "second": "6 ÷ (2 × (1 + 2))"}


@pytest.mark.parametrize(
    ("text", "formula"),
    [("12÷3x=2", "12 ÷ (3x) = 2"), ("□×4=28", "x × 4 = 28"), (r"\sqrt{16}+|-2|", "√16 + |-2|")],
)
def test_the_formula_is_shown_as_it_was_read(solver, text, formula):
    assert solver.solve(text).read_as == formula


def test_an_instruction_to_round_is_followed(solver):
    assert solver.solve("10÷3（保留两位小数）").answers[0].text == "3.33"


def test_a_tiny_surd_is_not_zero(solver):
    (answer,) = solver.solve("√2×10^-34").answers
    assert float(answer.value) == pytest.approx(2**0.5 * 1e-34, rel=1e-12, abs=0)
    assert "√2" in solver.solve("1+√2×10^-34").answers[0].text


def test_deeply_nested_surds_are_refused(solver):
    text = "√2"
    for prime in PRIMES[1:29]:
        text = f"√{prime}({text}+π)"
    assert solver.solve(text).reason.code == "too_many_roots"


@pytest.mark.parametrize(
    ("count", "working", "cause"),
    [
        (2, "+".join(f"√{prime}*42" for prime in PRIMES), "roots"),
        (28, "\n".join(["+".join(["41*43*47"] * 20)] * 11), "more calculation"),
    ],
    ids=["surds", "readings"],
)
def test_working_that_would_take_long_is_not_judged(count, working, cause):
    numbers = PRIMES[-count:]
    solution = taught(
        f"There are {', '.join(f'{n} cats' for n in numbers)}. How many?", "+".join(map(str, numbers))
    )
    check = check_work(solution, working)
    assert check.verdict == "cannot_judge" and cause in check.message
