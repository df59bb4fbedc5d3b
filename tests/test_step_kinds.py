"""Each kind of step is recognised in a story that has it."""

import pytest
from conftest import taught

from solver.meaning.interpret import interpreter
from solver.meaning.step_kinds import StepKind
from solver.resources import wording
from solver.teaching.recalculation import restore

ROWS = """
total | There are 3 red pens and 5 blue pens. How many pens in all? | 3+5
rest | 全班共有30人，其中男生12人，女生有多少人？ | 30-12
gain | Tom has 8 cards. He is given 3 cards. How many now? | 8+3
loss | 小明有8个气球，丢了3个，还有几个？ | 8-3
undo | Tom ate 3 apples. Now he has 5 apples. How many did he have at first? | 5+3
difference | Ann has 8 pens. Bob has 5 pens. How many more does Ann have? | 8-5
larger | Bob has 5 pens. Ann has 3 more pens than Bob. How many has Ann? | 5+3
smaller | 小红有8支笔，小明比小红少3支，小明有几支？ | 8-3
twice_a_side | 甲乙两数的和是50，甲比乙多10，甲的2倍是多少？ | 50+10
price | Each pen costs $3. Tom buys 4 pens. How much does he pay? | 3*4
unit_price | 买4支笔用了12元，每支多少元？ | 12/4
quantity | 每支笔3元，12元能买几支？ | 12/3
distance | 汽车每小时行60千米，3小时行多少千米？ | 60*3
speed | A car drives 120 km in 3 hours. What is its speed? | 120/3
time | 全程120千米，汽车每小时行60千米，要几小时？ | 120/60
work | 小明每天看15页，4天看多少页？ | 15*4
work_rate | 一项工程，甲单独做要6天，甲每天完成几分之几？ | 1/6
work_time | 一项工程，甲单独做要6天，乙单独做要3天，合做要几天？ | 1/(1/6+1/3)
groups | Each box has 6 eggs. There are 4 boxes. How many eggs? | 6*4
each | 24个鸡蛋平均装在4盒里，每盒几个？ | 24/4
groups_count | 有24个鸡蛋，每盒装6个，能装几盒？ | 24/6
times | 小红有5支笔，小明的是小红的3倍，小明有几支？ | 5*3
base_of_times | 小明有15支笔，是小红的3倍，小红有几支？ | 15/3
share_of | A class has 40 pupils. 25% of the pupils are girls. How many girls? | 40*25%
base_of_share | 女生有10人，占全班的25%，全班有多少人？ | 10/25%
what_share | 女生有10人，男生有40人，女生是男生的几分之几？ | 10/40
changed_share | 今年比去年多20%，今年是去年的百分之几？ | 1+20%
more_times | 甲是乙的3倍，甲比乙多几倍？ | 3-1
both_shares | 甲是乙的3倍，甲乙的和是乙的几倍？ | 1+3
rest_share | 一桶油用去2/5，还剩几分之几？ | 1-2/5
interest | 存入1000元，年利率是5%，存3年，利息是多少元？ | 1000*5%*3
convert | 一根绳子长3米，合多少厘米？ | 3*100
intervals | 路边有9棵树，相邻两棵之间放一盆花，要几盆？ | 9-1
trees | 一条路长40米，每隔5米栽一棵树，两端都栽，要栽几棵？ | 40/5+1
ring_area | 圆环的外圆半径是5米，内圆半径是3米，面积是多少？ | 3.14*(5^2-3^2)
round_up | 有50人，每条船坐6人，至少要几条船？ | ceil(50/6)
round_down | 有50元，每本书6元，最多买几本？ | floor(50/6)
remainder | 有50个苹果，每盘放6个，还剩几个？ | mod(50,6)
gcd | Ribbons of 12 cm and 18 cm are cut into equal pieces. How long can a piece be? | gcd(12,18)
lcm | Buses leave every 4 minutes and every 6 minutes. When do they next leave together? | lcm(4,6)
rectangle_area | A rug is 5 m long and 3 m wide. What is its area? | 5*3
rectangle_perimeter | 长方形长5米，宽3米，周长是多少米？ | (5+3)*2
square_area | 正方形边长6米，面积是多少？ | 6*6
square_perimeter | A square has a side of 6 m. What is its perimeter? | 6*4
parallelogram_area | 平行四边形的底是6米，高是4米，面积是多少？ | 6*4
triangle_area | A triangle has a base of 6 m and a height of 4 m. What is its area? | 6*4/2
trapezoid_area | 梯形的上底是3米，下底是5米，高是4米，面积是多少？ | (3+5)*4/2
circle_area | 圆的半径是3米，面积是多少？ | 3.14*3^2
circumference | A circle has a diameter of 6 m. What is its circumference? | 3.14*6
diameter | 圆的半径是3米，直径是多少？ | 3*2
box_volume | 长方体长5米，宽3米，高4米，体积是多少？ | 5*4*3
box_edges | 长方体长5米，宽3米，高4米，一组长宽高的和是多少？ | 5+3+4
cube_volume | 正方体的棱长是5米，体积是多少？ | 5^3
cube_surface | 正方体的棱长是5米，表面积是多少？ | 5*5*6
volume | 圆柱的底面积是12平方米，高是5米，体积是多少？ | 12*5
cone_volume | 圆锥的底面积是12平方米，高是5米，体积是多少？ | 12*5/3
sphere_volume | A ball has a radius of 5 cm. Find its volume. | 4/3*3.14*5^3
sphere_surface | A ball has a radius of 5 cm. Find its surface area. | 4*3.14*5^2
proportion | A pole's shadow is 50 feet. An 8 foot sign has a shadow of 10 feet. How tall is the pole? | 50*8/10
pythagoras | The legs are 3 cm and 4 cm. Find the square of the hypotenuse. | 3^2+4^2
root | The legs are 3 cm and 4 cm. Find the hypotenuse. | sqrt(3^2+4^2)
lateral | 圆柱的底面周长是12米，高是5米，侧面积是多少？ | 12*5
cuts | 把一根木头锯成5段，要锯几次？ | 5-1
flights | 小明家住5楼，他要爬几层？ | 5-1
scale | 在比例尺是1:5000的图上量得3厘米，实际是多少厘米？ | 3/(1/5000)
compare | 每本书8元，买6本，带50元够吗？ | atmost(8*6, 50)
median | The scores are 3, 8 and 4. What is the median? | median(3, 8, 4)
mode | The scores are 3, 8 and 3. What is the mode? | mode(3, 8, 3)
range | The scores are 3, 8 and 4. What is the range? | range(3, 8, 4)
mean | The scores are 3, 8 and 4. What is the mean? | mean(3, 8, 4)
count | Of 3, 8 and 4, how many are even? | count(8, 4)
chance | One of 3, 8 and 4 is drawn. What is the chance that it is even? | count(8, 4)/count(3, 8, 4)
later | A film starts at 8:00 and lasts 3 hours. At what time does it end? | 8+3
earlier | A film ends at 8:00 after 3 hours. At what time did it start? | 8-3
elapsed | A film runs from 5:00 to 8:00. How long is it? | 8-5
"""
EXAMPLES = {kind: row for kind, *row in (line.split(" | ") for line in ROWS.strip().splitlines())}


@pytest.mark.parametrize("kind", StepKind)
def test_the_last_step_is_of_its_kind(kind):
    problem, plan = restore(taught(*EXAMPLES[kind]))
    assert interpreter(problem)(plan.asked[0]).why == kind


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_kinds_are_those_with_a_reason(lang):
    assert wording(lang)["why"].keys() == set(StepKind)
