from fractions import Fraction

import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.reading.reader import read_problem
from solver.story.problem import Kind


def values(text):
    return [str(quantity.value) for quantity in read_problem(text).quantities]


CHINESE = [
    ("建于1875年，到2025年", "1875 2025"), ("从6月13号到25号", "13 25"), ("从6月3号到8号", "3 8"),
    ("存5000元半年期", "5000 1/2"), ("比是2:13，450克盐水", "2 13 450"),
    ("比是1:200。4千克药", "1 200 4"),
    ("用去0.666666666667", "2/3"), ("重8.33333333333千克", "25/3"), ("长0.123456789012米", "30864197253/250000000000"),
    ("有４５个", "45"), ("有1,200个", "1200"), ("有１，２００个", "1200"), ("重.5千克", "1/2"), ("重3．5千克", "7/2"),
    ("每支3。5元", "7/2"), ("长3½米", "7/2"), ("长2 1/2米", "5/2"), ("长1(1/2)米", "3/2"), ("长1又1/2米", "3/2"),
    ("用去\\frac{3}{4}", "3/4"), ("用去$\\dfrac{3}{4}$", "3/4"), ("用去(3/4)", "3/4"), ("降价12 %", "3/25"),
    ("气温是-5℃", "-5"), ("位于海拔-35米处", "-35"), ("从-3升到5", "-3 5"),
    ("比-3大", "-3"), ("气温是零下5度", "-5"), ("气温是−5℃", "-5"), ("比是3:4", "3 4"), ("比是3∶20", "3 20"),
    ("演讲比赛下午2:30开始", "29/2"), ("活动10点半结束", "21/2"), ("有1升200毫升", "6/5"),
    ("上午8:30出发", "17/2"), ("下午3点半出发", "31/2"), ("上午八点二十分出发", "25/3"), ("有1.2万人", "12000"),
    ("有1.2万人，共多少万人", "6/5"), ("有3千人", "3000"), ("长3千米", "3"), ("花了3元5角", "7/2"),
    ("花了3元5角2分", "88/25"), ("花了三块五。", "7/2"), ("用了2小时15分", "9/4"), ("高1米20厘米", "6/5"),
    ("用了2小时15分，是多少分钟", "135"), ("买了两个", "2"), ("走了半小时", "1/2"), ("吃了一半", "1/2"),
    ("走了两个半小时", "5/2"), ("走了一个半小时", "3/2"), ("存了一年半", "3/2"), ("有一百零五人", "105"),
    ("有两百人", "200"), ("有三百五十人", "350"), ("有一万两千人", "12000"), ("有两万人", "20000"),
    ("重三点五千克", "7/2"), ("用去三分之二", "2/3"), ("用去百分之二十", "1/5"), ("长二又三分之一米", "7/3"),
    ("打八五折", "17/20"), ("打8.5折", "17/20"), ("打七折", "7/10"), ("增产三成", "3/10"), ("增产二成五", "1/4"),
    ("是它的三倍", "3"), ("比它多一个", "1"), ("有兩百隻雞", "200"), ("每本¥8", "8"), ("买了一打铅笔", "12"),
    ("3. 有5个", "5"), ("3、有5个", "5"), ("例1 有5个", "5"), ("例1：12个苹果", "12"), ("(5分)有6个", "6"),
    ("有6个。（5分）", "6"), ("五(1)班有40人", "40"), ("3年级2班有40人", "40"), ("一共有5个", "5"),
    ("一辆汽车行了5千米", "5"), ("第1天看了5页", "5"), ("三角形的底是5米", "5"), ("圆的半径是5米", "5"),
    ("有5个。(1)吃了多少？(2)剩多少？", "5"), ("买了两三个，每个5元", "5"), ("有十几个人，每人5元", "5"),
    ("有20多个人，每人5元", "5"), ("比20多5", "20 5"), ("星期三看了5页", "5"), ("一个数的3倍-5是7", "3 5 7"),
    ("买5本《十万个为什么》和《365夜》", "5"), ("四角各剪去4厘米", "4"), ("一本四角钱", "4"),
    ("存期两年", "2"), ("借期三年半", "7/2"), ("最初三年", "3"), ("周五看了6页", "6"),
    ("有1万2千棵", "12000"), ("有3万5000棵", "35000"), ("一千克5元", "1 5"), ("从二楼到八楼", "2 8"),
    ("2024年3月5日存了50元", "50"), ("从2020年到2024年", "2020 2024"), ("有 1 2 0 页", "120"),
    ("有12\n0个", "120"), ("长12 500米", "12500"), ("买了苹果.5天吃完", "5"),
    ("1 共 有 5 千 克 ， 打 0.8 折 出售 ， 求 100 分率 ．", "5 4/5"),
]  # fmt: skip
ENGLISH = [
    ("is 4 yards 2 feet", "14/3"), ("has 6 gallons 3 quarts", "27/4"), ("is 4 cm 5 mm", "9/2"),
    ("has two halves of 40 minutes", "2 40"), ("has four quarters of 12 minutes", "4 12"),
    ("covers 12 m2 at $5 per m2", "12 5"), ("holds 4m3", "4"), ("is 3 kilograms (kg) 200 grams (g)", "16/5"),
    ("is 9 square meters (m2)", "9"),
    ("has 1,200 cars", "1200"), ("has .5 kg", "1/2"), ("has 3½ cups", "7/2"), ("has ¾ of it", "3/4"),
    ("has 2 1/2 cups", "5/2"), ("has 2 and 1/2 cups", "5/2"), ("has 2\\frac{1}{2} cups", "5/2"),
    ("is 12 % off", "3/25"), ("is twelve percent off", "3/25"), ("it is -4 degrees", "-4"),
    ("it is negative four", "-4"), ("it is 4 degrees below zero", "-4"), ("the ratio is 3:10", "3 10"),
    ("leaves at 8:30", "17/2"), ("leaves at 2:15 p.m.", "57/4"), ("takes 2 hours 15 minutes", "9/4"),
    ("takes 2 hours and 15 minutes", "9/4"), ("is 5 feet 6 inches tall", "11/2"), ("costs $3.50 and $2.25", "7/2 9/4"),
    ("has three hundred and six cats", "306"), ("has two million three thousand cats", "2003000"),
    ("has twenty-five cats", "25"), ("has a hundred cats", "100"), ("has 1.5 million cats", "1500000"),
    ("has a dozen eggs", "12"), ("has two dozen eggs", "24"), ("has half a dozen eggs", "6"),
    ("has 3 dozen eggs at $2 per dozen", "3 2"), ("has twice as many", "2"), ("has half as many", "1/2"),
    ("ate two thirds of it", "2/3"), ("ate two-thirds of it", "2/3"), ("ate a quarter of it", "1/4"),
    ("asked 48. A quarter drink tea", "48 1/4"), ("asked 48, and a third walk", "48 1/3"), ("ran 4. A third walk takes 9", "4 9"),
    ("has 2. A third plant towers 9", "2 9"), ("met 5, a third grade class", "5"), ("has 4 dimes. A quarter fell out", "4"),
    ("has 3 quarters and 2 dimes", "3 2"), ("has three quarters and a dime", "3"), ("has a quarter and 2 dimes", "2"),
    ("ran two and a half miles", "5/2"), ("ran for an hour and a half", "3/2"), ("ate one apple", "1"),
    ("Q14) has 5 cats", "5"), ("3. has 5 cats", "5"), ("Problem 3: has 5 cats", "5"), ("has 5 cats (2 marks)", "5"),
    ("the red one has 5 cats", "5"), ("each one has 5 cats", "5"), ("a third number is 5", "5"),
    ("the 3rd grade class in room 12 has 5 cats", "5"), ("has 5 m² of it", "5"), ("has a few dozen and 5 cats", "5"),
    ("starts at ten to 9", "53/6"), ("ends at twenty-five past six in the evening", "221/12"),
    ("it is 12 minutes to one", "64/5"), ("leaves at quarter to 3", "11/4"), ("has five to ten apples", "5 10"),
    ("sells at five to ten dollars each", "5 10"), ("comes 20 minutes after 3 friends", "20 3"),
    ("starts at half past ten", "21/2"), ("is 4'6\" tall", "9/2"), ("has 1.5 x 10^3 cats", "1500"), ("earns $5k", "5000"),
    ("weighs 2,5 kg", "5/2"), ("in 2019, he had 5 cats", "5"), ("has \x1b[32m5\x1b[0m cats", "5"),
    ("has 2.6666666666666665 pies", "8/3"), ("has 1\u202f200 cars", "1200"), ("has 4\u200b5 cats", "45"),
]  # fmt: skip
SPOKEN_AND_SHORTENED = [
    ("存款叁仟陆佰元", "3600"), ("付了壹佰贰拾圆", "120"), ("收了伍元", "5"), ("队伍有8人", "8"), ("小明拾到5元", "5"),
    ("一本两块八毛钱，买5本", "14/5 5"), ("每支八毛钱", "8"), ("花了两块八毛五。", "57/20"), ("苹果两块五一斤，", "5/2 1"),
    ("身高一米八，", "9/5"), ("身高1米75，", "7/4"), ("身高一米零五。", "21/20"), ("每米8元，5米3根", "8 5 3"), ("有存款3w元", "30000"),
    ("重二斤四两，", "12/5"), ("一支笔八毛五，", "17/2"), ("花了两块零五分", "41/20"), ("有廿五人", "25"), ("It is €1,50 each", "3/2"),
    ("a dozen and a half eggs", "18"), ("Half a million people", "500000"), ("2 lakh people", "200000"), ("It is ₹ 8,74,300", "874300"),
    ("It has 3k views", "3000"), ("He earns 45k a year", "45000"), ("It cost $2.5M", "2500000"), ("a 3m rope", "3"), ("She runs a 5k", "5"),
    ("seven thousand, two hundred people", "7200"), ("one million, two hundred thousand, fifty people", "1200050"),
    ("a thousand, three of them red", "1000 3"), ("3/1,000 of them", "3/1000"), ("In the 2022-23 season it won 18", "18"),
    ("一本书有 $ 1 8 0 $ 页", "180"), ("It is $ 5 and $ 6 .", "5 6"), ("有$$12$$个", "12"), ("It is **27** cm", "27"),
    ("8时40分开始，10时15分结束", "26/3 41/4"), ("会议9:05开", "109/12"), ("一个半径是5米的半圆", "5"), ("its 8:15 departure", "33/4"), ("He drives the route 8 times", "8"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CHINESE + ENGLISH + SPOKEN_AND_SHORTENED)
def test_values(text, expected):
    assert values(text) == expected.split()


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("每小时行60千米，行了3小时，载5人", ["千米", "小时", "人"]),
        ("速度是60km/h，重5kg", ["千米/小时", "千克"]),
        ("She has $5, 3 red apples and 4 more pears", ["dollars", "red apples", "pears"]),
        ("It goes 60 miles per hour for half an hour", ["miles per hour", "hour"]),
    ],
)
def test_units(text, units):
    assert [quantity.unit for quantity in read_problem(text).quantities] == units


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("面积是24厘米²，长6厘米", [("24", "平方厘米"), ("6", "厘米")]),
        ("增加了24分米2，", [("24", "平方分米")]),
        ("体积是24米3，底面积6米2。", [("24", "立方米"), ("6", "平方米")]),
        ("身高1米3，", [("13/10", "米")]),
        ("做了350个．5月份做了3个", [("350", "个"), ("3", "个")]),
        ("三年(5)班有40人", [("40", "人")]),
    ],
)
def test_a_digit_that_belongs_to_a_word_is_no_quantity(text, read):
    assert [(str(q.value), q.unit) for q in read_problem(text).quantities] == read


def test_a_vague_amount_is_reported():
    assert read_problem("买了两三个苹果，每个5元").vague == ("两三个",)


@given(st.integers(3, 99_999_999))
def test_any_chinese_numeral(number):
    assert values(f"仓库里存着{cn2an.an2cn(number)}个零件") == [str(number)]


@given(st.decimals(0, 10**9, places=2), st.sampled_from(["{}", "{:,}"]), st.booleans())
def test_any_decimal_in_any_dress(number, form, wide):
    digits = form.format(number)
    if wide:
        digits = "".join(chr(ord(c) + 0xFEE0) for c in digits)
    (quantity,) = read_problem(f"  He walked {digits} miles.").quantities
    assert (quantity.value, quantity.text, quantity.unit) == (Fraction(number), digits, "miles")


@pytest.mark.parametrize(
    ("text", "ranges"),
    [
        ("A box holds 10–12 apples.", ["10–12"]), ("She reads 20-25 pages a day.", ["20-25"]), ("It takes 3 to 4 hours.", ["3 to 4"]),
        ("They cost $5-$8 each.", ["$5-$8"]), ("每箱装10~12个苹果", ["10~12"]), ("每箱有10到12个", ["10到12"]), ("每箱10—12个", ["10—12"]),
        ("She read pages 10-12 today.", []), ("He gave 3 to 5 friends.", []), ("It is 2-1/2 feet long.", []), ("They won 5-3 today.", []),
        ("人数在40~50人之间", []), ("从1到5楼要20秒", []), ("看了第10-12页", []),
    ],
)  # fmt: skip
def test_a_range_is_no_exact_amount(text, ranges):
    assert list(read_problem(text).vague) == ranges


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("一个圆的半径是10厘米，它的面积是多少平方厘米？（π取3）", "300"),
        ("一个圆的直径是20米，它的周长是多少米？(圆周率取3.1)", "62"),
        ("A circle has a radius of 7 cm. Find its area. Use 22/7 for π.", "154"),
        ("Take pi = 3.142. A circle has a diameter of 10 m. What is its circumference?", "1571/50"),
    ],
)
def test_a_stated_pi_is_used(solver, text, value):
    assert [answer.value for answer in solver.solve(text).answers] == [value]


def test_planting_a_share_of_a_field_counts_no_kinds():
    units = [quantity.unit for quantity in read_problem("一块地的2/9种丝瓜，另有3种花").quantities]
    assert units == ["", "种"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("梨树有80棵，桃树是梨树的0.8，桃树有多少棵？", Kind.FRACTION),
        ("去年产油菜20吨，今年比去年增产0.25，今年产多少吨？", Kind.FRACTION),
        ("存入2000元，年利率是0.0225，一年的利息是多少元？", Kind.PERCENT),
        ("去年产油菜20吨，今年比去年增产0.25吨，今年产多少吨？", Kind.NUMBER),
        ("小明身高1.4米，比小红高0.1，小红身高多少米？", Kind.NUMBER),
        ("铅笔每支2元，橡皮比铅笔便宜0.5，橡皮多少元？", Kind.NUMBER),
        ("小明跑100米用了15秒，小刚比他少用0.5，小刚用了多少秒？", Kind.NUMBER),
        ("一个数比80多0.6，这个数是多少？", Kind.NUMBER),
    ],
)
def test_a_bare_decimal_is_a_share_unless_its_unit_may_be_left_out(text, kind):
    assert [quantity.kind for quantity in read_problem(text).quantities if quantity.value < 1] == [kind]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("A slab is 18 feet by 10 feet and 4 inches thick. Find its volume.", 3),
        ("A pool is 8 m x 5 m and 90 cm deep. Find its volume.", 3),
        ("A door is 3 feet wide by 6 feet and 8 inches high. Find its area.", 2),
        ("Tom is 5 feet and 4 inches tall. How many inches is that?", 1),
    ],
)
def test_a_third_dimension_is_not_joined_to_the_second(text, count):
    assert len(read_problem(text).quantities) == count


@pytest.mark.parametrize("price", ["Rs 80 a metre", "Rs. 80 per metre", "Rs80 a metre", "₹80 a metre"])
def test_rupees_are_read_however_they_are_written(price):
    assert read_problem(f"Cloth costs {price}. Find the cost of 5 metres.").quantities[0].unit == "rupees"
