"""Marking students' working. The solutions come from given formulas, so no model is involved."""

from dataclasses import replace
from fractions import Fraction

import pytest
from conftest import taught
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.resources import wording
from solver.solution import Answer, Candidate, GateReport
from solver.teaching.checking.check import check_work
from solver.teaching.checking.findings import CODES

SHOP = taught("小明买了5个苹果，每个苹果2元，他还买了3个橙子，每个橙子4元，一共花了多少钱？", "5*2+3*4")
CHANGE = taught("Ann has $50. She buys 3 pens and 4 rulers at $6 each. How much is left?", "50-(3+4)*6")
BUSES = taught("40个同学去划船，每条船坐6人，至少要租几条船？", "ceil(40/6)")
SALE = taught("A coat costs $80 and is 25% off. What is the sale price?", "80*(1-25%)")
RATE = taught("种了60棵树，成活了45棵，成活率是多少？", "45/60")
FARM = taught("鸡兔同笼，共有30个头，88只脚。鸡和兔各有多少只？", "x+y=30; 2x+4y=88; x; y")
TOWER = taught(
    "A tower is 468 m high, which is 3 m more than 31 times the height of a house. How high is the house?",
    "(468-3)/31",
)
SQUARE = taught("Tom has 4 bags and loses 2 bags. How many are left?", "4-2")
ROPE = taught("一根绳子长3米，剪去40厘米，还剩多少厘米？", "3*100-40")
CRAYONS = taught("There are 12 crayons in a tub. How many crayons are in 3 tubs?", "12*3")
STICKERS = taught(
    "Mia has 46 stickers and gives 19 to her brother. How many stickers does she have left?", "46-19"
)
SWEETS = taught("24 sweets are put into bags of 6. How many bags are filled?", "24/6")
SAVINGS = taught(
    "Ravi and Lena saved $300 altogether. Ravi saved 4 times as much as Lena. How much did Lena save?",
    "300/(4+1)",
)
FENCE = taught("一块长方形菜地长5米，宽3米，四周围上篱笆，篱笆长多少米？", "(5+3)*2")
LAWN = taught("A lawn is 9 m long and 7 m wide. What is its area?", "9*7")
FLAG = taught("三角形小旗的底是18厘米，高是10厘米，做4面要用多少平方厘米的布？", "18*10/2*4")
POND = taught("A round pond has a diameter of 10 m. What is its area?", "3.14*(10/2)^2")
BOOK = taught("一本书120页，第一天看了1/3，第二天看了余下的1/4，还剩多少页？", "120*(1-1/3)*(1-1/4)")
RISE = taught("A club grew from 40 members to 50 members. What was the percent increase?", "(50-40)/40")
TREES = taught("一条路长100米，每隔5米栽一棵树，两端都栽，一共栽多少棵？", "100/5+1")
PENCE = taught("Pens cost 33p each. How much do 7 pens cost?", "33*7")
BILL = taught("Eight friends share a bill of $7 equally. How much does each pay?", "7/8")
SCHOOL = taught("小红7时35分从家出发，8时10分到校，路上用了多少分钟？", "(49/6-91/12)*60")
FILM = taught("A film starts at 7:30 pm and lasts 50 minutes. What time does it end?", "19.5+50/60")
SPEED = taught("A truck travels 165 miles in 3 hours. What is its average speed?", "165/3")
GOALS = taught(
    "Pia and Dev scored 53 goals between them. Dev scored 11 fewer than Pia. How many did each score?",
    "x+y=53; x-y=11; x; y",
)
SHARES = taught("把140棵树苗按3∶4分给五年级和六年级，两个年级各分多少棵？", "140*3/(3+4); 140*4/(3+4)")
TICKETS = taught(
    "Adult tickets cost $8 and child tickets cost $5. 20 tickets were sold for $124. How many of each kind were sold?",
    "x+y=20; 8x+5y=124; x; y",
)
ENOUGH = taught(
    "Ann has $20. A book costs $8 and a pen costs $7. Does she have enough money for both?", "atmost(8+7,20)"
)
SHORT = taught("小明带了50元，买3本书，每本18元，钱够吗？", "atmost(3*18,50)")
WHO = taught("Tom has 3 bags of 8 sweets. Sue has 20 sweets. Who has more sweets?", "max(3*8,20)")
CHEAPER = taught("甲店每支笔6元，乙店5支笔35元。哪个店更便宜？", "min(6,35/5)")
OPTIONS = taught("A pen costs $3. How much do 4 pens cost? A. $7 B. $12 C. $1 D. $34", "3*4")
TWO = taught("A pen costs $3 and a book $8. How much do 4 pens cost? How much do 2 books cost?", "3*4; 8*2")
WHOLE_BOOK = taught(
    "一本书有150页，第一天看了全书的1/5，第二天看了全书的1/3。还剩多少页？", "150*(1-1/5-1/3)"
)
SAIL = taught("A triangular sail has a base of 24 cm and a height of 15 cm. What is its area?", "24*15/2")
GIRLS = taught("A school has 420 pupils. 3/7 of them are boys. How many girls are there?", "420*(1-3/7)")
FRUIT = taught("Lee buys 3 kg of pears at $3.20 a kilo. How much does she spend?", "3*3.2")
MINUTES = taught(
    "A film starts at 2:45 pm and ends at 4:20 pm. How many minutes long is it?", "(16:20-14:45)*60"
)
JOB = taught("一项工程，甲单独做要8天，乙单独做要12天，两人合做几天完成？", "1/(1/8+1/12)")
GARDEN = taught(
    "A garden is 3 m longer than it is wide, and its area is 40 square metres. How wide is it?",
    "x*(x+3)=40; x",
)


@pytest.mark.parametrize(
    ("solution", "working", "code"),
    [
        (SHOP, "5×2+3×4", "right"),
        (SHOP, "３×４＝１２（元）\n2×5=10(元)\n12+10=22（元）\n答：一共花了22元。", "right"),
        (SHOP, "① 苹果：5个×2元=10元，橙子：3x4=12元；10+12=22", "right"),
        (SHOP, "5×2+3×4\n=10+12\n=22", "right"),
        (SHOP, "5*2=10 3*4=12 10+12=22", "right"),
        (SHOP, "5×2=10+12=22", "right"),
        (SHOP, "22元", "right"),
        (SHOP, "x = 5*2 + 3*4 = 22", "right"),
        (SHOP, "5×2=10", "on_track"),
        (SHOP, "12", "missed_step"),
        (SHOP, "5×2=10\n答：10元", "missed_step"),
        (SHOP, "5×2=10\n3×4=14\n10+14=24", "slip"),
        (SHOP, "5×2−3×4", "operation"),
        (SHOP, "5+2=7\n3×4=12\n7+12=19", "operation"),
        (SHOP, "5×2+3", "unfollowed"),
        (SHOP, "23−1=22", "answer_only"),
        (SHOP, "5×4+2", "answer_only"),
        (SHOP, "5×2+3×4=22\n22×2=44\n答：44元", "extra_step"),
        (SHOP, "21", "value"),
        (SHOP, "不会做", "empty"),
        (SHOP, "5×(2+", "unreadable"),
        (SHOP, "5÷0", "unreadable"),
        (SHOP, "9^9^9^9", "limit"),
        (SHOP, "1+" * 300 + "1", "limit"),
        (CHANGE, "50 - 3x6 - 4x6", "right"),
        (
            CHANGE,
            "cost of 3 pens = 3 × $6 = $18\n4 rulers x $6 = $24\n$50 - $18 - $24 = $8\nShe has $8 left.",
            "right",
        ),
        (CHANGE, "3 plus 4 equals 7, 7 times 6 = 42, then 50 minus 42 = 8", "right"),
        (CHANGE, "50-(3+4)*6=8; 8+42=50", "right"),
        (CHANGE, "50 - 4×6 = 26", "on_track"),
        (CHANGE, "50-3+4*6", "brackets"),
        (CHANGE, "(3+4)*6-50", "swapped"),
        (CHANGE, "50-(3+4)*4", "number"),
        (CHANGE, "__import__('os').system('echo 1')", "not_the_end"),
        (BUSES, "40÷6=6（条）……4（人）\n6+1=7（条）", "right"),
        (BUSES, "40÷6≈7", "right"),
        (BUSES, "40/6 = 6 r 4", "on_track"),
        (BUSES, "40÷6=6……4\n答：6条", "remainder"),
        (BUSES, "40÷6=6……2", "slip"),
        (SALE, "80 × 0.75", "right"),
        (SALE, "25% of 80 = 20\n80 - 20 = 60", "right"),
        (SALE, "80 ÷ 4 × 3 = 60", "right"),
        (SALE, "80 × 25% = 20", "on_track"),
        (SALE, "80 - 25 = 55", "share_as_amount"),
        (RATE, "3/4", "right"),
        (RATE, "0.75", "right"),
        (RATE, "45÷60×100%=75%", "right"),
        (RATE, "45/60*100 = 75%", "right"),
        (RATE, "60÷45", "swapped"),
        (FARM, "解：设鸡有x只，兔有y只。\nx+y=30\n2x+4y=88\n2y=28\ny=14\nx=30-14=16", "right"),
        (FARM, "设兔有a只\n4a+2(30-a)=88", "set_up"),
        (FARM, "4a+2(30-a)=88\n2a=28\na=14", "some_answers"),
        (FARM, "30×2=60\n88-60=28\n28÷(4-2)=14\n30-14=16", "right"),
        (FARM, "30×2=60", "on_track"),
        (FARM, "x+y=30\n2x+4y=80", "equation"),
        (FARM, "4x+2(30-x)=88\n2x=148", "solving"),
        (TOWER, "31h + 3 = 468\n31h = 465\nh = 15 m", "right"),
        (TOWER, "31x - 3 = 468", "equation"),
        (TOWER, "468 m - 3 m = 465 m\n465 m / 31 = 15 m", "right"),
        (SQUARE, "4÷2", "answer_only"),
        (ROPE, "3米=300厘米\n300-40=260（厘米）", "right"),
        (ROPE, "3-0.4=2.6米=260厘米", "right"),
        (ROPE, "40-3", "unfollowed"),
        (JOB, "1÷(1/8+1/12)=4.8（天）", "right"),
        (JOB, "8×12÷(8+12)", "right"),
        (JOB, "1/8+1/12=5/24", "on_track"),
        (GARDEN, "w(w+3)=40\nw²+3w-40=0\nw=5 or w=-8", "choose_root"),
        (GARDEN, "w(w+3)=40\n(w+8)(w-5)=0\nw = 5 or w = -8 (rejected)\nThe width is 5 m.", "right"),
        (GARDEN, "x(x+3)=40\nx₁=5，x₂=-8（舍去）", "right"),
        # School methods.
        (CRAYONS, "12+12+12=36", "right"),
        (CRAYONS, "3×10=30\n3×2=6\n30+6=36", "right"),
        (CRAYONS, "12 + 12 = 24\n24 + 12 = 36 crayons", "right"),
        (CRAYONS, "12, 24, 36", "right"),
        (CRAYONS, "3 lots of 12 is 36", "right"),
        (CRAYONS, "1 tub = 12\n3 tubs = 36", "right"),
        (CRAYONS, "  12\nx  3\n----\n  36", "right"),
        (CRAYONS, "12\nx 3\n---\n6\n30\n---\n36", "right"),
        (CRAYONS, "1 tub - 12 crayons\n3 tubs - 36 crayons", "right"),
        (CRAYONS, "3 × 10 = 30", "on_track"),
        (CRAYONS, "2 tubs have 24 crayons", "not_the_end"),
        (STICKERS, "19 + 27 = 46", "right"),
        (STICKERS, "46 - 20 = 26\n26 + 1 = 27", "right"),
        (STICKERS, "46 - 10 = 36, 36 - 6 = 30, 30 - 3 = 27", "right"),
        (STICKERS, "19 + 1 = 20\n20 + 26 = 46\n1 + 26 = 27", "right"),
        (STICKERS, "19 + □ = 46\n□ = 27", "right"),
        (STICKERS, "46 - 20 = 26", "on_track"),
        (STICKERS, "46 - 19 = 37, no wait, 46 - 19 = 27", "right"),
        (STICKERS, "Estimate: 50 - 20 = 30\n46 - 19 = 27", "right"),
        (STICKERS, "46 - 19 = 27 - she gave 19 away", "right"),
        (STICKERS, "She has 27 left (46 - 19 = 27).", "right"),
        (STICKERS, "She has twenty-seven stickers left.", "right"),
        (STICKERS, "Final answer: **27**", "right"),
        (SWEETS, "24-6=18\n18-6=12\n12-6=6\n6-6=0\n4 bags", "right"),
        (SWEETS, "24-6=18\n18-6=12", "on_track"),
        (SWEETS, "6 × 3 = 18\n6 × 1 = 6\n18 + 6 = 24\n3 + 1 = 4 bags", "right"),
        (LAWN, "9 + 7 = 16\nArea = 16 m²", "operation"),
        (STICKERS, "46 - 19 = 27\nShe has 19 stickers left.", "value"),
        (STICKERS, "had - 46\nleft - 27", "right"),
        (FARM, "x + y = 30 (1)\n2x + 4y = 88 (2)\n(2) - 2 × (1): 2y = 28\ny = 14\nx = 16", "right"),
        (FARM, "x+y=30①\n2x+4y=88②\n②-①×2得2y=28\n系数化为1，得y=14\n代入①得x=16", "right"),
        (ROPE, "3+40=43\n43-40=3", "unfollowed"),
        (ROPE, "3米-40厘米=2.6米", "on_track"),
        (POND, "3.14 × 10 = 31.4 m²", "perimeter_for_area"),
        (SWEETS, "24-6=18", "unfollowed"),
        (SWEETS, "6 × 4 = 24 so 4 bags", "right"),
        (BUSES, "5×6=30，不够\n6×6=36，不够\n7×6=42，够了\n答：至少要租7条船。", "right"),
        (SALE, "10% = 8\n20% = 16\n5% = 4\n25% = 20\n80 - 20 = $60", "right"),
        (SALE, "10% = 8", "on_track"),
        (SALE, "100% - 25% = 75%\n75% of $80 = $60", "right"),
        (SALE, "$80 - 25% = $60", "right"),
        (SALE, "1/4 of 80 is 20, so it costs $60", "right"),
        (SAVINGS, "5 units = 300\n1 unit = 60", "right"),
        (SAVINGS, "5 units → $300\n1 unit → $300 ÷ 5 = $60", "right"),
        (SAVINGS, "4 units + 1 unit = 300", "on_track"),
        (SAVINGS, "L + 4L = 300\n5L = 300\nL = 60", "right"),
        (FENCE, "C=(a+b)×2\n=(5+3)×2\n=16（米）", "right"),
        (FENCE, "5+5+3+3=16（米）", "right"),
        (LAWN, "A = l x w\nA = 9 x 7\nA = 63 m²", "right"),
        (LAWN, "9m × 7m = 63m2", "right"),
        (POND, "r = 10 ÷ 2 = 5\nA = πr² = π × 5² = 78.54 m²", "right"),
        (POND, "25π", "right"),
        (PENCE, "7 × 33p = £2.31", "right"),
        (BILL, "$0.88", "right"),
        (BILL, "7 ÷ 8 = 0.875\nabout 88 cents each", "right"),
        (SCHOOL, "8时10分−7时35分=35分", "right"),
        (SCHOOL, "7:35到8:00是25分钟\n25+10=35（分钟）", "right"),
        (FILM, "7:30 + 30 min = 8:00\n8:00 + 20 min = 8:20\nIt ends at 8:20 pm", "right"),
        (FARM, "假设全是兔：30×4=120（只）", "on_track"),
        (
            FARM,
            "鸡15只，兔15只：15×2+15×4=90，多了\n鸡16只，兔14只：16×2+14×4=88\n答：鸡16只，兔14只。",
            "right",
        ),
        (FARM, "答：鸡和兔分别有16只和14只。", "right"),
        (GOALS, "53 - 11 = 42\n42 ÷ 2 = 21\nDev 21, Pia 32", "right"),
        (SHARES, "140÷7=20\n答：六年级80棵，五年级60棵。", "right"),
        (
            TICKETS,
            "a + c = 20\n8a + 5c = 124\n3a = 24\na = 8, c = 12\n8 adult tickets and 12 child tickets",
            "right",
        ),
        (ROPE, "3米-40厘米=2米60厘米\n答：还剩260厘米。", "right"),
        (SHOP, "1.5×2=10\n2.3×4=12\n3.10+12=22", "right"),
        # The stated answer: its value, its party and its unit.
        (STICKERS, "The answer is not 27", "denied"),
        (STICKERS, "27 or 28", "several_values"),
        (STICKERS, "She has 19 stickers left, after giving away 27.", "party"),
        (STICKERS, "46 - 19 = 27\nShe has 72 stickers left.", "value"),
        (STICKERS, "46 - 18 = 28\nAnswer: 28", "number"),
        (FARM, "30×2=60\n88-60=28\n28÷2=14\n30-14=16\n答：鸡有14只，兔有16只。", "party"),
        (FARM, "答：鸡14只兔16只", "party"),
        (FARM, "答：鸡和兔分别有14只和16只。", "party"),
        (GOALS, "Dev scored 32 and Pia scored 21.", "party"),
        (SHARES, "答：五年级80棵，六年级60棵。", "party"),
        (TICKETS, "12 adult tickets and 8 child tickets", "party"),
        (SAVINGS, "300 ÷ 5 = 60\nRavi saved $60.", "party"),
        (SAVINGS, "4 units = 300\n1 unit = 75\nLena saved $75", "astray"),
        (FENCE, "(5+3)×2=16（平方米）", "unit"),
        (LAWN, "9 × 7 = 63\nThe area is 63 m.", "unit"),
        (PENCE, "33 × 7 = 231\n£231", "unit"),
        (SPEED, "165 ÷ 3 = 55 miles per minute", "unit"),
        (SPEED, "165 ÷ 3 = 55 mph", "right"),
        (ROPE, "答：还剩2.6米。", "other_unit"),
        (ROPE, "3米=30厘米", "slip"),
        (BILL, "$0.87", "nearly"),
        (SHOP, "5+2=7\n3+4=7\n7+7=14\n答：14元", "not_right"),
        (GIRLS, "There are 180 girls and 240 boys.", "party"),
        (GIRLS, "There are 240 girls and 180 boys.", "right"),
        (GIRLS, "420 ÷ 7 = 60", "on_track"),
        (FRUIT, "3 × 3,20 = 9,60", "right"),
        (MINUTES, "4.20 - 2.45 = 1h 35\n95 minutes", "right"),
        (MINUTES, "2:45 to 3:00 = 15 min\n3:00 to 4:20 = 80 min\n95 minutes", "right"),
        (TWO, "(1) $12\n(2) $16", "right"),
        (TWO, "(1) $16\n(2) $12", "whose"),
        # Answers that are a choice.
        (ENOUGH, "8 + 7 = 15\n15 < 20, so yes", "right"),
        (ENOUGH, "20 - 8 = 12\n12 - 7 = 5\nYes, she has $5 left.", "right"),
        (ENOUGH, "She has enough money.", "right"),
        (ENOUGH, "8 + 7 = 15", "on_track"),
        (ENOUGH, "8 + 7 = 15\nNo she does not", "choice"),
        (ENOUGH, "8 × 7 = 56\nNo", "operation"),
        (ENOUGH, "8 + 7 = 15\nShe is broke", "not_the_end"),
        (SHORT, "3×18=54（元）\n54>50\n答：不够，还差4元。", "right"),
        (SHORT, "3×18=54（元）\n答：钱够。", "choice"),
        (SHORT, "3×18=44（元）\n答：够。", "slip"),
        (WHO, "3 × 8 = 24\n24 > 20\nTom has more than Sue.", "right"),
        (WHO, "3 × 8 = 24\nSue has more sweets.", "choice"),
        (WHO, "3 × 8 = 24\nSue has fewer.", "not_the_end"),
        (CHEAPER, "35÷5=7（元）\n答：甲店比乙店便宜。", "right"),
        (CHEAPER, "35÷5=7（元）\n答：乙店更便宜。", "choice"),
        (OPTIONS, "B", "right"),
        (OPTIONS, "3 × 4 = 12", "right"),
        (OPTIONS, "3 × 4 = 12\nThe answer is D", "option"),
        # Misconceptions.
        (FENCE, "5×3=15（米）", "area_for_perimeter"),
        (LAWN, "9 + 7 + 9 + 7 = 32\n32 m²", "perimeter_for_area"),
        (POND, "3.14 × 10 × 10 = 314 m²", "diameter_for_radius"),
        (BOOK, "120×1/3=40\n120×1/4=30\n120-40-30=50\n答：还剩50页。", "share_of_whole"),
        (WHOLE_BOOK, "150÷5=30\n150÷3=50\n30+50=80", "on_track"),
        (SAIL, "24 × 15 = 360\n360 ÷ 2 = 180\nThe area is 180 square metres", "unit"),
        (RISE, "50 - 40 = 10\n10 ÷ 50 = 20%", "wrong_whole"),
        (TREES, "100÷5=20\n答：一共栽20棵。", "off_by_one"),
        (FLAG, "18×10=180\n180×4=720\n答：要用720平方厘米。", "missed_step"),
        (FLAG, "18×10=180\n180×4=720（平方厘米）", "unfollowed"),
    ],
)
def test_working_is_marked(solution, working, code):
    check = check_work(solution, working)
    assert check.code == code
    if check.verdict == "wrong":
        assert all(
            answer.value not in check.message.replace(str(check.line), "") for answer in solution.answers
        )


def test_the_first_wrong_line_is_named():
    check = check_work(SHOP, "5×2=10\n\n3+4=7\n10+7=18")
    assert (check.verdict, check.code, check.line) == ("wrong", "operation", 3)


@pytest.mark.parametrize(
    ("working", "code", "line"),
    [
        ("21", "unsure", None),
        ("5×2=10\n3×4=12\n10+12=22", "unsure", None),
        ("5×2=10\n3×4=14", "slip", 2),
        ("2x+3=11\n2x=14", "solving", 2),
        ("3份=12\n10%=8", "unsure", None),
    ],
)
def test_an_unsure_solver_marks_only_slips(working, code, line):
    check = check_work(replace(SHOP, status="unsure"), working)
    assert (check.code, check.line) == (code, line)


def test_a_slip_is_blamed_on_its_own_line_and_not_on_one_we_cannot_follow():
    assert check_work(CRAYONS, "6×3=18\n7×9=63\n63-45=18\n18+18=38").line == 4


def test_a_wrong_method_is_blamed_before_a_later_slip():
    assert check_work(SHOP, "5+2=7\n3×4=12\n7+12=20").line == 1


def test_a_running_chain_is_right_and_gets_a_remark():
    assert "equals sign" in check_work(SHOP, "5×2=10+12=22", "en").message
    assert "equals sign" not in check_work(SHOP, "5×2+12=10+12=22", "en").message


def test_work_that_reaches_a_rival_reading_is_not_judged():
    gate = GateReport(0.7, {}, ())
    rival = Candidate("46 + 19", 0.1, (Answer("65", "65"),), None, False)
    read = replace(STICKERS, gate=gate, confidence=0.85, candidates=(rival,))
    assert check_work(read, "46 + 19 = 65\nAnswer: 65").code == "rival"
    assert check_work(read, "46 + 19 = 55\nAnswer: 55").code == "slip"
    assert check_work(read, "Answer: 66").code == "value"
    assert check_work(replace(read, confidence=0.75), "Answer: 66").code == "rival"
    assert check_work(STICKERS, "46 + 19 = 65\nAnswer: 65").code == "operation"


def test_work_with_a_number_that_the_solver_passed_over_is_not_judged():
    missed = taught("I think of a number, halve it and subtract 9. I get 14. What was my number?", "14+9")
    read = replace(missed, gate=GateReport(0.7, {}, ()))
    assert check_work(read, "14 + 9 = 23\n23 × 2 = 46\nAnswer: 46").code == "other_numbers"


@pytest.mark.parametrize(
    ("text", "working", "verdict"),
    [
        ("x^2 = 49", "x = ±7", "right"),
        ("x^2 = 49", "x = 7", "on_track"),
        ("x^2 - 5x + 6 = 0", "(x-2)(x-3) = 0\nx - 2 = 0 or x - 3 = 0\nx = 2 or x = 3", "right"),
        ("x^2 - 5x + 6 = 0", "a = 1, b = -5, c = 6\n25 - 24 = 1\nx = (5 ± 1)/2\nx = 3, x = 2", "right"),
        ("x^2 - 5x + 6 = 0", "x = 2 or x = -3", "wrong"),
        ("x^2 = 2", "x = ±√2", "right"),
        ("x + y = 10; x - y = 2", "x = 4, y = 6", "wrong"),
        ("x + y = 10; x - y = 2", "2x = 12\nx = 6\ny = 10 - 6 = 4", "right"),
        ("3x + 5 = 20", "3x = 25", "wrong"),
        ("3x + 5 = 20", "3x + 5 - 5 = 20 - 5\n3x = 15", "on_track"),
        ("3x + 5 = 20", "3x=15\nx=5\n检验：左边=3×5+5=20=右边", "right"),
        ("3x + 5 = 20", "no solution", "wrong"),
        ("x^2/(x-2) = 4/(x-2)", "x^2 = 4\nx = 2 or x = -2\nx = -2", "right"),
        ("x + 1 = x + 2", "1 = 2\n无解", "right"),
        ("x + 1 = x + 2", "x = 1", "wrong"),
        ("2(x+1) = 2x + 2", "any number", "right"),
        ("5 - 2x > 1", "-2x > -4\nx < 2", "right"),
        ("5 - 2x > 1", "移项，得-2x>-4", "on_track"),
        ("5 - 2x > 1", "-2x > -4\nx > 2", "wrong"),
        ("Find the mean of 3, 9, 6.", "3 + 9 + 6 = 18\n18 ÷ 3 = 6", "right"),
        ("Find the median of 3, 9, 4, 7, 12.", "3, 4, 7, 9, 12\nThe median is 7", "right"),
        ("Find the median of 3, 9, 4, 7, 12.", "The median is 4", "wrong"),
        ("Find the median of 3, 9, 4, 7, 12.", "3, 4, 7, 9, 12", "cannot_judge"),
        ("2/3 ÷ 4/5", "2/3 / 4/5 = 2/3 * 5/4 = 5/6", "right"),
        ("x^2 + 2x - 15 = 0", "(x+1)^2=16\nx+1=±4\nx1=3, x2=-5", "right"),
        ("23 ÷ 4", "5 R 3", "right"),
        ("23 ÷ 4", "5 R 2", "wrong"),
        ("5 ÷ 6", "5÷6=0.833……", "right"),
        ("1/2 + 1/3", "3/6 + 2/6 = 5/6", "right"),
        ("1/2 + 1/3", "1/2 + 1/3 = 2/5", "wrong"),
        ("25 × 36", "25×36\n=25×4×9\n=100×9\n=900", "right"),
    ],
)
def test_typed_maths_is_marked(solver, text, working, verdict):
    assert check_work(solver.solve(text), working).verdict == verdict


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_finding_has_a_message(lang):
    codes = [code for each in CODES.values() for code in each]
    assert {*codes, "runs_on"} == wording(lang)["check"].keys()


STEPS = st.tuples(st.integers(1, 99), st.sampled_from("+-×÷"), st.integers(1, 99), st.booleans())


@settings(max_examples=150)
@given(
    st.sampled_from([SHOP, CHANGE, BUSES, SALE, CRAYONS, STICKERS, FENCE, TOWER, GARDEN]),
    st.lists(STEPS, max_size=5),
    st.sampled_from(["", "Answer: {}", "答：{}", "{}"]),
)
def test_true_lines_that_end_on_the_right_answer_are_never_wrong(solution, steps, closing):
    answer, last, lines = Fraction(solution.answers[0].value), Fraction(1), []
    for a, sign, b, goes_on in steps:
        first = last if goes_on else Fraction(a)
        last = {"+": first + b, "-": first - b, "×": first * b, "÷": first / b}[sign]
        lines.append(f"({first}) {sign} {b} = {last}")
    lines += [
        f"{last} {'+' if answer >= last else '-'} {abs(answer - last)} = {answer}",
        closing.format(answer),
    ]
    assert check_work(solution, "\n".join(lines)).verdict != "wrong"


@settings(max_examples=25)
@given(st.lists(st.integers(3, 60), min_size=4, max_size=4, unique=True), st.randoms(use_true_random=False))
def test_any_rearranged_method_is_right(numbers, rng):
    a, b, c, d = numbers
    total = (a + b) * c + d + 7
    story = f"A shop has {total} pens. It sells {a} boxes and then {b} boxes of {c} pens each, and loses {d} pens. How many pens are left?"
    solution = taught(story, f"{total}-({a}+{b})*{c}-{d}")
    terms = rng.choice([[f"{c}×({b}+{a})", str(d)], [f"{a}×{c}", f"{c}×{b}", str(d)]])
    rng.shuffle(terms)
    assert check_work(solution, f"{total} − " + " − ".join(terms)).verdict == "right"
    assert check_work(solution, f"{total} − ({' + '.join(terms)})").verdict == "right"
    lines, left = [], Fraction(total)
    for term in terms:
        value = {str(d): d, f"{a}×{c}": a * c, f"{c}×{b}": b * c}.get(term, (a + b) * c)
        lines.append(f"{left} − {term} = {left - value}")
        left -= value
        assert check_work(solution, "\n".join(lines)).verdict == (
            "right" if len(lines) == len(terms) else "on_track"
        )


@settings(max_examples=150)
@given(st.text("0123456789+-×÷=()xy.%/ \n元≈…^,:", max_size=30), st.sampled_from([SHOP, FARM, BUSES]))
def test_no_working_raises(working, solution):
    assert check_work(solution, working).message
