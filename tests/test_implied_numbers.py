import pytest

from solver.corpora.exercises import plan_of
from solver.meaning.known_values import implied_and_unused
from solver.reading.reader import read_problem

WEEKDAYS = "Jen saves $6 every weekday. How much does she save in 4 weeks?"
FARES = "成人票10元，儿童票半价，4个大人和3个孩子一共要多少元？"


@pytest.mark.parametrize(
    ("text", "formula", "words"),
    [
        (WEEKDAYS, "6*4", "every weekday"),
        (WEEKDAYS, "6*5*4", ""),
        ("Jen saves $6 every weekday. This week she missed 2 days of 7. How much did she miss?", "6*2", ""),
        ("小明每个工作日存6元，4周存多少元？", "6*4", "每个工作日"),
        (FARES, "10*(4+3)", "半价"),
        (FARES, "10*4+10/2*3", ""),
        ("帽子每顶30元，甲店第二顶半价，乙店打八折。在乙店买4顶要多少元？", "30*4*0.8", ""),
        (
            "A ticket is $10. Children go half price. What do 4 adults and 3 children pay?",
            "10*(4+3)",
            "half price",
        ),
    ],
)
def test_a_word_that_stands_for_a_number_must_be_used(text, formula, words):
    problem = read_problem(text)
    assert implied_and_unused(problem, plan_of(formula, problem, [2, 5])) == words
