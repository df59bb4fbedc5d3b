"""Units: their table, bare conversions, stories in mixed units, and answers of the wrong kind."""

from fractions import Fraction

import pytest
import sympy
from conftest import taught
from sympy.physics import units as reference

from solver.meaning.dimensions import adds_unlike_things, finds_another_dimension
from solver.reading.like_units import in_like_units
from solver.reading.reader import read_problem
from solver.story.problem import SLOT
from solver.teaching.recalculation import restore
from solver.units.table import all_units, unit_named

r = reference
SIZES = {
    "mm": r.mm, "cm": r.cm, "dm": r.dm, "m": r.m, "km": r.km, "hectares": r.hectare, "亩": r.hectare / 15, "ml": r.ml, "l": r.liter,
    "inches": r.inch, "feet": r.foot, "yards": r.yard, "miles": r.mile, "acres": r.mile**2 / 640, "square feet": r.foot**2, "立方分米": r.liter,
    "mg": r.mg, "g": r.g, "斤": r.kg / 2, "kg": r.kg, "吨": r.tonne, "oz": r.pound / 16, "lbs": r.pound, "short tons": 2000 * r.pound,
    "secs": r.second, "mins": r.minute, "hours": r.hour, "days": r.day, "weeks": 7 * r.day,
}  # fmt: skip
RATIOS = [
    ("gallons", "quarts", 4), ("quarts", "pints", 2), ("pints", "cups", 2), ("cups", "fluid ounces", 8), ("cups", "tbsp", 16), ("tbsp", "tsp", 3),
    ("years", "months", 12), ("decades", "years", 10), ("centuries", "years", 100), ("元", "角", 10), ("角", "分钱", 10), ("$", "cents", 100),
    ("$", "pennies", 100), ("$", "nickels", 20), ("$", "dimes", 10), ("$", "quarters", 4), ("£", "pence", 100), ("₹", "paise", 100), ("€", "euros", 1),
]  # fmt: skip


@pytest.mark.parametrize("name", SIZES)
def test_sizes_are_sympys(name):
    size = r.convert_to(SIZES[name], [r.m, r.kg, r.second]).as_coeff_Mul()[0]
    assert unit_named(name).size == Fraction(str(sympy.Rational(size)))


@pytest.mark.parametrize(("large", "small", "ratio"), RATIOS)
def test_ratios(large, small, ratio):
    assert unit_named(large).size / unit_named(small).size == ratio


def test_every_named_unit_has_a_row():
    tested = set(map(unit_named, [*SIZES, *(name for row in RATIOS for name in row[:2])]))
    assert {
        unit for unit in all_units() if not unit.names[0].startswith(("平方", "立方", "square", "cubic"))
    } <= tested


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("3米5厘米 = ( )厘米", ["305厘米"]), ("305厘米=（ ）米（ ）厘米", ["3米", "5厘米"]), ("2.5时=( )分", ["150分"]), ("3元5角=( )元", ["3.5元"]),
        ("0.4公顷=____平方米", ["4000平方米"]), ("750毫升是多少立方分米？", ["0.75立方分米"]), ("3米+50厘米=( )米", ["3.5米"]), ("2年=( )个月", ["24个月"]),
        ("5m-1m20cm=( )cm", ["380 cm"]), ("3斤等于多少克", ["1500克"]), ("Convert 7 tons to pounds", ["14000 pounds"]), ("3 km = ___ m", ["3000 m"]),
        ("How many inches are in 5 feet?", ["60 inches"]), ("How many ounces are in a gallon?", ["128 fluid ounces"]), ("2 days in hours", ["48 hours"]),
        ("Convert 135 minutes to hours and minutes.", ["2 hours", "15 minutes"]), ("Convert 3 inches to centimeters.", ["7.62 centimeters"]),
        ("A calf weighs 88 ounces. Convert its weight to pounds.", ["5.5 pounds"]), ("Convert 5 feet 6 inches to inches.", ["66 inches"]),
        ("Convert 100 minutes to hours. Round to the nearest tenth.", ["1.7 hours"]), ("£2.50 in pence", ["250 pence"]),
    ],
)  # fmt: skip
def test_a_bare_conversion_needs_no_model(solver, text, answers):
    solution = solver.solve(text)
    assert (solution.status, solution.model, [a.text for a in solution.answers]) == (
        "answered",
        None,
        answers,
    )


@pytest.mark.parametrize("text", ["3米=( )千克", "Convert 2 months to days.", "5平方米=( )米"])
def test_what_has_no_conversion_is_refused(solver, text):
    assert solver.solve(text).reason.code == "unlike_units"


@pytest.mark.parametrize(
    ("text", "posed"),
    [
        ("A tree is 3 meters tall. A bush is 85 cm tall. How much taller is it?", "a tree is 300 cm tall. a bush is 85 cm tall. how much taller is it"),
        ("It has 3 tons of sand and 2 tons of clay. How many pounds?", "it has 3 tons of sand and 2 tons of clay. how many tons"),
        ("每小时行60千米，行了30分钟，行了多少千米？", "每小时行60千米，行了1/2小时，行了多少千米"),
        ("A pen is $2 and a clip 35 cents. How many cents in all?", "a pen is 200 cents and a clip 35 cents. how many cents in all"),
        ("长2米，宽50厘米，面积是多少平方米？", "长2米，宽1/2米，面积是多少平方米"),
    ],
)  # fmt: skip
def test_a_story_is_posed_in_like_units(text, posed):
    problem = in_like_units(read_problem(text)).problem
    assert problem.masked.text.replace(SLOT, "{}").format(*(q.value for q in problem.quantities)) == posed


@pytest.mark.parametrize(
    "text",
    [
        "There are 16 ounces in a pound. How many ounces do 3 pounds weigh?",
        "A rug is 3 by 4 feet, and a tile is 6 inches wide. How many tiles fit?",
        "She works 5 days a week for 3 weeks. How many days does she work?",
        "He has 4 dimes and 3 nickels. How many coins does he have?",
        "A yard has hens and goats, with 50 heads and 136 feet. How many hens are there?",
        "Mae has $200 at 12% a year. How much does she have after 2 quarters?",
        "Each cup holds 2 pints. How many are filled by 3 gallons?",
        "A pen is £2.50 and a parcel weighs 6 ounces. How many pounds do 3 pens cost?",
    ],
)
def test_a_story_that_rewriting_could_change_is_left_alone(text):
    problem = read_problem(text)
    assert in_like_units(problem).problem is problem


@pytest.mark.parametrize(
    ("text", "answer", "conversion"),
    [
        ("A tree is 3 meters tall. A bush is 85 centimeters tall. How much taller is the tree than the bush?", "215 centimeters", "3 × 100 = 300"),
        ("A truck carries 3 tons of sand and 2 tons of gravel. How many pounds does it carry?", "10000 pounds", "5 × 2000 = 10000"),
        ("小明8:10从家出发，8:18到达学校，一共走了480米。他平均每分钟走多少米？", "60米", "÷ 60"),
    ],
)  # fmt: skip
def test_the_algebra_converts_in_a_step_of_its_own(solver, text, answer, conversion):
    solution = solver.solve(text)
    assert solution.answers[0].text == answer and any(conversion in step.text for step in solution.steps)


def test_pounds_after_their_sign_are_money():
    assert taught("A pen costs £2.50. How much do 3 pens cost?", "2.5*3").answers[0].text == "£7.50"


@pytest.mark.parametrize(
    ("question", "formula", "unlike", "other"),
    [
        ("How many kilograms is that?", "12+5", True, False), ("How many hours does it take?", "12*3", False, True),
        ("How many kilograms do they weigh?", "12*3", False, False), ("How many kilograms is a meter?", "12/5", False, False),
    ],
)  # fmt: skip
def test_dimensions(question, formula, unlike, other):
    problem, plan = restore(
        taught(f"A pipe weighs 12 kilograms and is 5 meters long. There are 3 pipes. {question}", formula)
    )
    assert (adds_unlike_things(problem, plan), finds_another_dimension(problem, plan)) == (unlike, other)


@pytest.mark.parametrize(("formula", "other"), [("7*5*3", True), ("(7+5)*2*3", False), ("7*3*3", False)])
def test_three_lengths_multiplied_are_no_area(formula, other):
    story = "A room is 7 m long, 5 m wide and 3 m high. How many square metres of wall are painted?"
    assert finds_another_dimension(*restore(taught(story, formula))) == other


@pytest.mark.parametrize(
    "text",
    [
        "A rope is 3 meters long. It is folded in the middle. How many centimeters is that?",
        "Tom walks 2 km to school and back. How many meters is that?",
        "一根绳子长3米，剪去一些，合多少厘米？",
    ],
)
def test_an_amount_that_the_story_goes_on_to_change_is_no_bare_conversion(solver, text):
    assert solver.solve(text).model
