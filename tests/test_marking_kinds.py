"""Marking the answers that are more than one number: choices, limits, parts, ratios, times and multiples of π."""

import pytest
from conftest import taught, without_a_model

from solver.explain.joined_parts import joined
from solver.reading.parts import split_parts
from solver.reading.reader import read_problem
from solver.teaching.checking.check import check_work
from solver.teaching.checking.part_labels import meant_for
from solver.teaching.hints import try_value

LAWN = "一块长方形草坪长8米，宽5米，它的周长和面积各是多少？"
RUG = "A rectangular rug is 8 m long and 5 m wide. Find its perimeter and area."


def in_parts(text, *formulas):
    parts = split_parts(text)
    solved = [taught(part.told.text, formula) for part, formula in zip(parts, formulas, strict=True)]
    return joined(read_problem(text), parts, solved)


GYMS = taught(
    "Gym A charges $25 a month. Gym B charges a $40 fee plus $18 a month. Which gym is cheaper for 8 months?",
    "min(25*8, 40+18*8)",
)
SHOPS = taught("A店4支笔20元，B店5支笔35元。哪个店更便宜？", "min(20/4, 35/5)")
PACKS = taught(
    "A pack of 6 pens costs $4.20. A pack of 10 pens costs $6.50. Which is the better buy?",
    "min(4.2/6, 6.5/10)",
)
SWEETS = taught(
    "Tom has 3 bags of 8 sweets. Sue has 4 bags of 5 sweets. Who has more sweets?", "max(3*8, 4*5)"
)
WALK = taught("小军4分钟走了280米，小芳6分钟走了390米。谁走得快？每分钟快多少米？", "max(280/4, 390/6)")
MIXED = taught("小军有20本书，小芳比小明少3本，小明有18本。小军和小芳谁的书多？", "max(20, 18-3)")
SHORT = taught("一本书13元，买4本，带50元够吗？如果不够，还差多少元？", "atmost(13*4, 50)")
ROLLS = in_parts(
    "A baker makes 6 trays of 12 rolls. a) How many rolls does she make? b) She sells 45 rolls. How many are left?",
    "6*12",
    "6*12-45",
)
CHALK = in_parts(
    "学校买来8箱粉笔，每箱25盒。(1)一共买来多少盒？(2)用去60盒后，还剩多少盒？", "8*25", "8*25-60"
)
CHOIR = taught("合唱队有40人，其中男生16人。男生与女生人数的最简整数比是多少？", "16/(40-16)")
CLASS = taught("A class has 12 boys and 18 girls. What is the ratio of boys to girls?", "12/18")
TAXI = taught(
    "A taxi charges $4 plus $3 per mile. Lena can spend at most $30. How many whole miles can she ride?",
    "floor((30-4)/3)",
)
LESSON = taught("一节课8:35开始，上40分钟，几时几分下课？", "8:35+40/60")
TIN = taught("一个圆柱的底面半径是3厘米，高是10厘米，它的体积是多少立方厘米？（结果保留π）", "π*3^2*10")
DISC = taught("A circle has a radius of 7 cm. Find its area in terms of π.", "π*7^2")
PENS = taught("A pen costs $3. How much do 4 pens cost? A. $7 B. $12 C. $1 D. $34", "3*4")
ROPE = taught("一根绳子长48米，平均剪成6段，每段长多少米？（ ）A.6米 B.8米 C.42米 D.54米", "48/6")
TOWNS = taught(
    "A car goes from town A to town B in 3 hours at 60 km per hour. How far is it?\nA) 20 km\nB) 63 km\nC) 180 km",
    "60*3",
)
TICKETS = taught("Leo has $30. He wants 4 tickets at $8 each. Does he have enough money?", "atmost(4*8, 30)")
AFFORD = taught(f"{TICKETS.text} A. Yes B. No", "atmost(4*8, 30)")
LORRY = taught("一辆卡车限载3000千克，要运6箱货物，每箱450千克。能一次运完吗？", "atmost(6*450, 3000)")
LIFT = taught(
    "A lift can carry at most 500 kg. Each crate weighs 60 kg. What is the greatest number of crates it can carry?",
    "floor(500/60)",
)
OIL = taught("有75千克油，每个桶最多装8千克，至少需要几个桶？", "ceil(75/8)")
PATTERN = without_a_model("找规律填数：3，7，11，15，（ ），（ ）")
SOLUTION_SET = without_a_model("Solve 2x + 1 > 7. A. x > 3 B. x < 3 C. x > 4")
FRUIT = taught(
    "Day | Apples | Pears\nMonday | 24 | 15\nTuesday | 31 | 18\nWednesday | 27 | 22\n"
    "How many more apples than pears were sold on Tuesday?",
    "31-18",
)
TRAIN = taught(
    "A train leaves at 10:45 am. The journey takes 95 minutes. What time does it arrive?", "10:45+95/60"
)
NIGHT_BUS = taught(
    "A bus leaves at 11:20 pm and drives for 55 minutes. What time does it arrive?", "23:20+55/60"
)
FILM = taught("A film starts at 7:30 and lasts 50 minutes. What time does it end?", "7:30+50/60")


@pytest.mark.parametrize(
    ("solution", "working", "code"),
    [
        (GYMS, "Gym A is cheaper", "choice"),
        (GYMS, "A", "choice"),
        (GYMS, "B", "right"),
        (GYMS, "Gym B is cheaper than Gym A", "right"),
        (GYMS, "Gym A: 25*8=200\nGym B: 40+18*8=184\nAnswer: Gym B", "right"),
        (GYMS, "Gym A: 25*8=200", "on_track"),
        (GYMS, "Gym B\n40+18*8=184\nGym A\n25*8=200", "on_track"),
        (GYMS, "Gym A costs more", "not_the_end"),
        (GYMS, "It is a cheaper gym", "not_the_end"),
        (SHOPS, "答：B店更便宜。", "choice"),
        (SHOPS, "20÷4=5\n35÷5=7\n选A店", "right"),
        (PACKS, "4.20/6=0.70\n6.50/10=0.65\nthe pack of 10", "right"),
        (PACKS, "The pack of 6 is the better buy", "choice"),
        (PACKS, "pack of 6: 4.20/6=0.70", "on_track"),
        (SWEETS, "Tom: 3×8=24\nSue: 4×5=20", "on_track"),
        (SWEETS, "Tom: 3×8=24\nSue: 4×5=20\nTom", "right"),
        (SWEETS, "Sue, because 4×5=20", "choice"),
        (MIXED, "小芳比小军少", "not_the_end"),
        (WALK, "280÷4=70\n390÷6=65\n70-65=5\n答：小军走得快，每分钟快5米。", "right"),
        (WALK, "小军比小芳快5米", "right"),
        (WALK, "小军走得快", "some_answers"),
        (WALK, "答：小军快，快45米", "value"),
        (WALK, "答：小芳快，快5米", "choice"),
        (SHORT, "13×4=52\n52-50=2\n答：不够，还差2元。", "right"),
        (SHORT, "答：不够，还差12元。", "value"),
        (SHORT, "13×4=52\n52<50\n答：不够，还差2元。", "sign"),
        (SHORT, "13×4=52>50\n52-50=2\n答：不够，还差2元。", "right"),
        (SWEETS, "24 < 20? No\nTom", "right"),
        (SWEETS, "4×5=20 < 3×8=24\nTom", "right"),
        (LESSON, "8时35分+40分=8时75分=9时15分", "right"),
        (LESSON, "8:35+40分=8:75", "sixty_minutes"),
        (DISC, "A = πr² = π(7)² = 49π cm²", "right"),
        (ROLLS, "a) 72 b) 27", "right"),
        (ROLLS, "a) 27 b) 72", "party"),
        (ROLLS, "b) 27\na) 72", "right"),
        (ROLLS, "a) 6x12=72\nb) 72 rolls\n72-45=27", "right"),
        (CHALK, "(2)140 (1)200", "right"),
        (CHALK, "（1）140盒（2）200盒", "party"),
        (CHALK, "(1)25×(6 + 2)=200（盒）\n(2)200-60=140（盒）", "right"),
        (CHOIR, "40-16=24\n16:24=2:3", "right"),
        (CHOIR, "2比3", "right"),
        (CHOIR, "16:24", "simplify"),
        (CHOIR, "16:40=2:5", "not_the_end"),
        (CLASS, "2 to 3", "right"),
        (CLASS, "12:18", "right"),
        (TAXI, "30/3=10 miles", "not_the_end"),
        (TAXI, "30-4=26", "on_track"),
        (TIN, "π×3²×10=90π（立方厘米）", "right"),
        (TIN, "π×3²=9π（平方厘米）\n9π×10=90π（立方厘米）", "right"),
        (TIN, "V=πr²h=π×3²×10=90π", "right"),
        (TIN, "90π", "right"),
        (TIN, "答：90π平方厘米", "unit"),
        (TIN, "3.14×3²×10=282.6（立方厘米）", "keep_pi"),
        (TIN, "π×3²×10=60π（立方厘米）", "slip"),
        (DISC, "π x 7^2 = 49π square cm", "right"),
        (DISC, "49pi cm2", "right"),
        (DISC, "7 x 7 = 49\nThe area is 49π cm²", "right"),
        (PENS, "D) 12", "option"),
        (PENS, "(d) 12", "option"),
        (PENS, "D) 3x4=12", "option"),
        (PENS, "3x4=12 so its D", "option"),
        (PENS, "Answer: D $12", "option"),
        (PENS, "4 x 3 = 12 (D)", "option"),
        (PENS, "D is correct because 3x4=12", "option"),
        (PENS, "3x4=12\nE", "option"),
        (PENS, "B) 7", "value"),
        (PENS, "b) $12", "right"),
        (PENS, "A is wrong because you dont add. 4x3=12. B", "right"),
        (PENS, "3x4=12\nI think it's B not D", "right"),
        (PENS, "3x4=12\nA. no\nB. yes\nC. no\nD. no", "right"),
        (PENS, "c = 3 x 4\nc = 12", "right"),
        (PENS, "3x4=12 so a $12 cost", "right"),
        (PENS, "3x4=12\nB or D", "which_option"),
        (PENS, "a) 3 x 4 = 12", "which_option"),
        (PENS, "A: 12", "which_option"),
        (PENS, "D=12", "which_option"),
        (ROPE, "48÷6=8（米），故选C。", "option"),
        (ROPE, "48÷6=8（米）所以选择C", "option"),
        (ROPE, "C、8米", "option"),
        (ROPE, "48÷6=8，排除A、C、D，选B", "right"),
        (TOWNS, "A to B: 60x3=180\nC", "right"),
        (TOWNS, "60x3=180 km from A to B", "right"),
        (TOWNS, "B) 180", "option"),
        (AFFORD, "4x8=32\nB. No", "right"),
        (AFFORD, "4x8=32\nA", "option"),
        (AFFORD, "4x8=32\nB. Yes", "not_the_end"),
        (SOLUTION_SET, "2x > 6\nx > 3\nA", "right"),
        (SOLUTION_SET, "2x > 6\nx > 3\nB", "which_option"),
        (TICKETS, "8+8+8+8=32\nHe doesnt have enough", "right"),
        (TICKETS, "4x8=32 he hasn't got enough", "right"),
        (TICKETS, "4x8=32\nHe has enough money", "choice"),
        (TICKETS, "He needs 2 more to have enough", "not_the_end"),
        (TICKETS, "Enough money?\n4x8=32", "on_track"),
        (LORRY, "450×6=2700\n不超重能运完", "not_the_end"),
        (LORRY, "450×6=2700\n看能不能运完", "not_the_end"),
        (LORRY, "450×6=2700\n不可能运完", "choice"),
        (SHORT, "13×4=52\n答：还差2元才够。", "some_answers"),
        (LIFT, "500/60=8.33 round up to 9 crates", "remainder"),
        (LIFT, "500/60=8.33 so 9 crates", "remainder"),
        (LIFT, "500/60=8.33 round down to 8", "right"),
        (LIFT, "500/60=8.33 so 20 crates", "not_the_end"),
        (LIFT, "60x ≤ 500\nx ≤ 8.33\nat most 8", "right"),
        (LIFT, "at least 8 crates", "which_limit"),
        (LIFT, "x ≥ 8", "which_limit"),
        (LIFT, "fewer than 8 crates", "which_limit"),
        (OIL, "75÷8≈9（个）", "not_the_end"),
        (OIL, "75÷8=9……3", "on_track"),
        (OIL, "答：最多需要10个桶。", "which_limit"),
        (OIL, "每桶最多装8千克，需要10个", "right"),
        (CLASS, "girls to boys is 2:3", "whose"),
        (CLASS, "boys to girls is 2:3", "right"),
        (PATTERN, "19，23", "right"),
        (PATTERN, "23，19", "whose"),
        (FRUIT, "31-22=9 more apples", "number"),
        (FRUIT, "On Tuesday 13 more apples than pears", "right"),
        (FRUIT, "13 fewer pears than apples", "right"),
        (FRUIT, "13 more pears than apples", "whose"),
        (FRUIT, "31-18=13 on Monday", "whose"),
        (TRAIN, "12.20pm", "right"),
        (TRAIN, "1220", "right"),
        (TRAIN, "上午12:20", "right"),
        (TRAIN, "12:20 am", "value"),
        (TRAIN, "0:20", "value"),
        (NIGHT_BUS, "12:15 am", "right"),
        (NIGHT_BUS, "00:15", "right"),
        (NIGHT_BUS, "12:15 at night", "right"),
        (NIGHT_BUS, "12:15 pm", "value"),
        (FILM, "8:20 pm", "right"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_working_is_marked(solution, working, code):
    assert check_work(solution, working).code == code


@pytest.mark.parametrize(
    ("text", "working", "verdict"),
    [
        (LAWN, "周长：(8+5)×2=26（米）\n面积：8×5=40（平方米）\n答：周长是26米，面积是40平方米。", "right"),
        (LAWN, "面积=8×5=40平方米\n周长=(8+5)×2=26米", "right"),
        (LAWN, "(8+5)×2=26\n8×5=40", "right"),
        (LAWN, "周长=(长+宽)×2=(8+5)×2=26米\n面积=长×宽=8×5=40平方米", "right"),
        (LAWN, "周长是40，面积是26", "wrong"),
        (LAWN, "周长：(8+5)×2=26", "on_track"),
        (RUG, "Perimeter = 2 x (8 + 5) = 26 m\nArea = 8 x 5 = 40 m²", "right"),
        (RUG, "P = 26 m, A = 40 m²", "right"),
        (RUG, "The area is 40 square meters and the perimeter is 26 meters.", "right"),
        (RUG, "perimeter: 40\narea: 26", "wrong"),
    ],
)
def test_measures_that_one_question_lists_are_marked_by_their_names(text, working, verdict):
    assert check_work(in_parts(text, "(8+5)*2", "8*5"), working).verdict == verdict


def test_work_on_every_part_is_not_marked_against_the_open_one():
    first = CHALK.parts[0]
    assert meant_for(CHALK, first, "(1)8×25=200") is first
    assert meant_for(CHALK, first, "(1)8×25=200\n(2)200-60=140\n答：还剩140盒") is CHALK


@pytest.mark.parametrize(
    ("solution", "beat", "typed", "outcome"),
    [
        (SHORT, 1, "不够", "right"),
        (SHORT, 1, "够", "not_yet"),
        (SHORT, 1, "52", "no_choice"),
        (SWEETS, 2, "Tom", "right"),
        (TIN, 0, "9π", "right"),
        (CHOIR, 1, "2:3", "right"),
        (LESSON, 0, "9:15", "right"),
    ],
)
def test_a_hint_takes_its_kind_of_answer(solution, beat, typed, outcome):
    assert try_value(solution, beat, typed).outcome == outcome


@pytest.mark.parametrize(
    ("end", "work", "verdict"),
    [
        ("13:10", "3 h 25 min", "right"),
        ("13:10", "205 minutes", "right"),
        ("13:10", "3 hours and 25 minutes", "right"),
        ("13:10", "3 h 35 min", "wrong"),
        ("10:20", "35 min", "right"),
        ("10:20", "35", "right"),
        ("10:20", "7/12 hour", "right"),
        ("10:20", "35 hours", "wrong"),
    ],
)
def test_a_duration_may_be_given_in_any_units(end, work, verdict):
    ride = taught(f"A train leaves at 9:45 and arrives at {end}. How long is the journey?", f"{end}-9:45")
    assert check_work(ride, work).verdict == verdict


def test_fen_is_minutes_where_a_time_is_asked():
    assert (
        check_work(taught("一节课9:15开始，9:50结束，上了多长时间？", "9:50-9:15"), "35分").verdict == "right"
    )


PLANK = "A plank is 8 feet long. Dad cuts off 30 inches. How long is the plank now?", "8*12-30"
SPEED = "A car goes 150 miles in 2 hours 30 minutes. What is its average speed?", "150/2.5"
RUNS = "Ben ran 2 1/2 miles and then 1 3/4 miles. How many miles did he run in all?", "(2+1/2)+(1+3/4)"
PRACTICE = "Sam practised for 45 minutes and finished at 5:20 pm. What time did he start?", "17:20-45/60"


@pytest.mark.parametrize(
    ("problem", "work", "verdict"),
    [
        (PLANK, "5 ft 6 in", "right"),
        (PLANK, "66 feet", "wrong"),
        (SPEED, "1 mile per minute", "right"),
        (SPEED, "60 miles per minute", "wrong"),
        (("Mia has 3 quarters and 4 dimes. How much money is that?", "3*0.25+4*0.1"), "115 cents", "right"),
        (RUNS, "2 2/4 + 1 3/4 = 3 5/4 = 4 1/4", "right"),
        (RUNS, "2 2/4 + 1 3/4 = 3 6/4 = 4 1/2", "wrong"),
        (PRACTICE, "5:20 - 20 = 5:00\n5:00 - 25 = 4:35", "right"),
        (PRACTICE, "5:20 - 45 = 4:45", "wrong"),
    ],
)
def test_measures_are_marked_as_pupils_write_them(problem, work, verdict):
    assert check_work(taught(*problem), work).verdict == verdict
