"""Classic set pieces of the equation chapters."""

# A row of a table is one story and cannot wrap.
# ruff: noqa: E501

from fractions import Fraction

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, require
from solver.corpora.generated.zh.numerals import percent, share
from solver.corpora.generated.zh.quantities import draw_world

# unit, the larger thing, the smaller thing, their sum, the multiple, the difference, a question on `@`, on both
_PAIRS = """
元 桌子 椅子 一张桌子和一把椅子共#元 桌子的[价钱|单价]是椅子的#倍 一张桌子比一把椅子贵#元 @的单价是多少元 桌子和椅子的单价各是多少元
元 上衣 裤子 一套衣服#元 上衣的价钱是裤子的#倍 裤子比上衣便宜#元 @多少元 上衣和裤子各多少元
人 男生 女生 [参加夏令营的学生|科技小组|全年级]共有#人 男生人数是女生的#倍 女生比男生少#人 @有多少人 男、女生各有多少人
公顷 水面 陆地 一个公园的水面和陆地共占地#公顷 水面面积是陆地的#倍 水面比陆地多#公顷 @面积是多少公顷 水面和陆地各有多少公顷
米 较长的一段 较短的一段 一根长#米的绳子剪成两段 长的一段是短的一段的#倍 两段绳子相差#米 @长多少米 较长的和较短的一段各长多少米
- 甲数 乙数 甲、乙两数的和是# 甲数是乙数的#倍 甲数比乙数大# @是多少 甲、乙两数各是多少
- 较大的数 较小的数 两个数的和[是|为]# 较大的数[是较小数的#倍|除以较小的数，商是#] 两个数的差是# 其中@是多少 较大的数和较小的数分别是多少
吨 甲仓 乙仓 [甲、乙两仓|甲、乙两个粮仓]共存粮#吨 甲仓存粮是乙仓的#倍 乙仓比甲仓少存粮#吨 @存粮多少吨 两仓各存粮多少吨
个 师傅 徒弟 师徒两人共加工零件#个 师傅加工的个数是徒弟的#倍 师傅比徒弟多加工#个 @加工了多少个 师徒两人各加工多少个
本 上层 下层 一个书架上、下两层共有#本书 上层的本数是下层的#倍 上层比下层多放#本书 @有多少本书 上、下两层各有多少本
千克 大筐 小筐 大小两筐梨共重#千克 大筐的质量是小筐的#倍 小筐比大筐轻#千克 @重多少千克 大筐和小筐各重多少千克
台 下半年 上半年 某商场全年卖出空调#台 下半年的销量是上半年的#倍 下半年比上半年多卖#台空调 @卖出多少台 下半年和上半年各卖出多少台
分 上半场 下半场 篮球队全场得了#分 上半场得分是下半场的#倍 下半场比上半场少得#分 @得了多少分 上半场和下半场各得多少分
"""


def named_pairs(d: Draft) -> Story:
    unit, _, _, total, multiple, gap, single, both = d.cast("u A B total multiple gap single both", _PAIRS)
    y, times = d.between(6, 90), d.between(2, 5)
    kind = d.rng.choice(("和差", "和倍", "和倍", "差倍"))
    x = y * times if "倍" in kind else y + d.between(2, y)
    d.let(u=unit.strip("-"), s=x + y, k=times, g=x - y)
    d.hide("x", x, "{A}")
    d.hide("y", y, "{B}")
    if "和" in kind:
        d.fact(total.replace("#", "{s}"), "x y +两者的总和 s")
    if "差" in kind:
        d.fact(gap.replace("#", "{g}"), "x y -相差的数量 g")
    if "倍" in kind:
        d.fact(multiple.replace("#", "{k}"), "x y k *{B}的几倍")
    d.several_rate = 0
    d.ask(single.replace("@", "{A}"), "x")
    d.ask(single.replace("@", "{B}"), "y")
    d.ask(both, "x y")
    return d.tell()


def seats_and_people(d: Draft) -> Story:
    d.cast(
        "opening it c v",
        "某校组织学生春游 客车 辆 坐；学校给住校生分配宿舍 宿舍 间 住；同学们去划船 船 条 坐；"
        "学生到礼堂听报告 长椅 条 坐；旅行团去餐厅就餐 桌子 张 坐",
    )
    size = d.between(30, 50, 5) if d.word("it") == "客车" else d.between(3, 8)
    larger, count, spare = size + d.between(1, size // 3), d.between(4, 25), d.between(1, 3)
    is_spare = d.chance(0.6)
    total = larger * (count - spare) if is_spare else larger * count - spare * 2
    d.let(u="人", a=size, b=larger, r=total - size * count, e=spare if is_spare else spare * 2)
    require(d.number("r") < 40)
    d.hide("x", count, "{it}的数量", "{c}")
    d.hide("y", total, "总人数")
    d.fact("[如果|若]每{c}{it}{v}{a}人，[则|就|]有{r}人{v}不下", "x a *{v}下的人数 r +总人数 y")
    if is_spare:
        d.fact(
            "[如果|若]每{c}{v}{b}人，[则空出{e}{c}，其余正好{v}满|正好多出{e}{c}{it}]",
            "x e -用到的{it}:{c} b *总人数 y",
        )
    else:
        d.fact("[如果|若]每{c}{v}{b}人，[则|还]空{e}个位置", "x b *位置的总数:个 e -总人数 y")
    d.several_rate = 0
    d.ask("有多少{c}{it}", "x")
    d.ask("[一共|]有多少人", "y")
    d.ask("有多少{c}{it}[？|，]多少人", "x y")
    d.ask("求总人数和{it}的数量", "y x")
    return d.tell("{opening}")


def banknotes(d: Draft) -> Story:
    a, b = d.rng.sample((2, 5, 10, 20, 50, 100), 2)
    x, y = d.between(3, 30), d.between(3, 30)
    d.let(u="张", a=a, b=b, n=x + y, t=a * x + b * y, it="[人民币|纸币|代金券]")
    d.hide("x", x, "第一种面值的张数")
    d.hide("y", y, "第二种面值的张数")
    d.fact("[{P}有|钱包里有|收银台里有][面值|]{a}元和{b}元的{it}共{n}张", "x y +总张数 n")
    d.fact("[合计|总面值是|一共是]{t}元", "x a *第一种的金额:元 y b *第二种的金额:元 +总金额:元 t")
    d.several_rate = 0
    d.ask("其中{a}元的有多少张", "x")
    d.ask("{b}元的{it}有多少张", "y")
    d.ask("两种{it}各有多少张", "x y")
    return d.tell()


def two_changes(d: Draft) -> Story:
    x, y = d.between(2, 30) * 20, d.between(2, 30) * 20
    first, second, sign = percent(d.between(5, 30, 5)), percent(d.between(5, 30, 5)), d.rng.choice((1, -1))
    d.cast(
        "A B u old new up down",
        """甲商品 乙商品 元 原来的单价之和是 调价后单价之和是 提价 降价
        男生 女生 人 去年共有 今年共有 增加 减少
        甲车间 乙车间 台 上月共生产机器 本月共生产 增产 减产；小麦 玉米 吨 去年共收获 今年共收获 增产 减产""",
    )
    d.let(f=first, g=second, s=x + y, t=x * (1 + first.value) + y * (1 + sign * second.value))
    d.let(way="{up}" if sign > 0 else "{down}", op="+" if sign > 0 else "-")
    d.hide("x", x, "{A}原来的量")
    d.hide("y", y, "{B}原来的量")
    d.fact("{A}和{B}{old}{s}{u}", "x y +原来的总量 s")
    d.fact(
        "后来{A}{up}{f}，{B}{way}{g}，{new}{t}{u}",
        "x 1 f +{A}变化后的比率: *{A}现在的量 y 1 g {op}{B}变化后的比率: *{B}现在的量 +现在的总量 t",
    )
    d.several_rate = 0
    d.ask("{A}原来是多少{u}", "x")
    d.ask("{B}原来是多少{u}", "y")
    d.ask("{A}和{B}原来各是多少{u}", "x y")
    return d.tell()


def exchanges(d: Draft) -> Story:
    world = draw_world(d)
    require(world.move)
    after, times, moved, form = d.between(8, 80), d.between(2, 4), d.between(2, 20), d.between(0, 3)
    d.let(k=times, e=moved)
    first, second = world.of("A"), world.of("B")
    if form == 0:
        x, y = after * times + moved, after - moved
        d.let(s=x + y)
        d.fact(world.together("AB", "{s}"), "x y +两者的总和 s")
        d.fact(
            world.gives("A", "B", "{e}") + f"后，{first}是{{B}}的{{k}}倍",
            "x e -{A}剩下的 y e +{B}现有的 k *{B}现有的几倍",
        )
    elif form == 1:
        x, y = after * times + moved, after + d.between(2, 30)
        d.let(s=x + y, g=y - after)
        d.fact(world.together("AB", "{s}"), "x y +两者的总和 s")
        d.fact(
            f"如果{first}减少{{e}}{{u}}，{second}减少{{g}}{{u}}，那么{first}是{{B}}的{{k}}倍",
            "x e -{A}剩下的 y g -{B}剩下的 k *{B}剩下的几倍",
        )
    elif form == 2:
        x, y = after * times, after
        d.let(e=x - y + moved, g=moved)
        d.fact(f"{first}是{{B}}的{{k}}倍", "x y k *{B}的几倍")
        d.fact(
            f"如果{first}增加{{g}}{{u}}，{second}增加{{e}}{{u}}，两者就[相等|同样多]",
            "x g +{A}现有的 y e +{B}现有的",
        )
    else:
        part = share(d)
        x = part.value.denominator * d.between(3, 25)
        y = int(x * (1 - 2 * part.value))
        d.let(f=part, s=x + y)
        d.fact(world.together("AB", "{s}"), "x y +两者的总和 s")
        d.define(moved="x f *移动的数量")
        d.fact(f"如果把{first}的{{f}}给{{B}}，两者就[相等|同样多]", "x moved -{A}剩下的 y moved +{B}现有的")
    d.hide("x", x, "{A}原有的数量")
    d.hide("y", y, "{B}原有的数量")
    d.several_rate = 0
    d.ask("原来" + world.has("A", "多少"), "x")
    d.ask("原来" + world.has("B", "多少"), "y")
    d.ask("{A}[和|、]{B}原来各有多少{u}", "x y")
    return d.tell()


def two_legs(d: Draft) -> Story:
    d.cast(
        "opening A B v u h",
        """{P}从家去学校，先步行再跑步 步行 跑步 前进 米 分钟
        一辆汽车先走普通公路，再走高速公路 走普通公路 走高速公路 行驶 千米 小时
        一段河道由甲、乙两队先后接力整治 甲队 乙队 整治 米 天
        一批零件先由徒弟做，再由师傅做 徒弟 师傅 做 个 小时""",
    )
    x, y, a = d.between(2, 12), d.between(2, 12), d.between(40, 80, 5)
    b = a + d.between(10, 50, 5)
    d.let(a=a, b=b, n=x + y, s=a * x + b * y)
    d.hide("x", x, "{A}的时间", "{h}")
    d.hide("y", y, "{B}的时间", "{h}")
    d.define(first="x a *{A}完成的量", second="y b *{B}完成的量")
    d.fact("{A}每{h}{v}{a}{u}，{B}每{h}{v}{b}{u}")
    d.fact("[前后|一共]用了{n}{h}", "x y +总时间:{h} n")
    d.fact("[总共|一共]{v}了{s}{u}", "first second +总量 s")
    d.several_rate = 0
    d.ask("{A}用了多少{h}", "x")
    d.ask("{B}用了多少{h}", "y")
    d.ask("{A}和{B}各用了多少{h}", "x y")
    d.ask("{B}{v}了多少{u}", "second")
    return d.tell("{opening}", shuffle=True)


def early_or_late(d: Draft) -> Story:
    slow, late, early = d.between(40, 70, 5), d.between(2, 8), d.between(2, 8)
    fast = slow + d.between(10, 30, 5)
    time = Fraction(slow * late + fast * early, fast - slow)
    require(time.denominator == 1 and time < 50)
    d.let(u="米", a=slow, b=fast, p=late, q=early, place="[学校|车站|少年宫|电影院]")
    d.hide("x", time, "准时到达所用的时间", "分钟")
    d.define(way="a x p +走得慢时的时间:分钟 *路程")
    d.fact("{P}从家去{place}，如果每分钟走{a}米，[就要|会]迟到{p}分钟")
    d.fact("如果每分钟走{b}米，[就能|可以]提前{q}分钟到", "way b x q -走得快时的时间:分钟 *路程")
    d.ask("出发时离规定的时间还有多少分钟", "x")
    d.ask("{P}家[到|离]{place}有多少米", "way")
    return d.tell()


PLOTS = {
    named_pairs: 26,
    seats_and_people: 8,
    banknotes: 5,
    two_changes: 5,
    exchanges: 12,
    two_legs: 6,
    early_or_late: 3,
}
