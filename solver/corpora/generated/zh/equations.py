"""One unknown that occurs more than once, and simple quadratics."""

from fractions import Fraction

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, require
from solver.corpora.generated.zh.numerals import discount, fraction, percent, share
from solver.corpora.generated.zh.quantities import draw_world
from solver.corpora.generated.zh.vocabulary import BIG_GOODS, SHOP


def transfers(d: Draft) -> Story:
    times, after, moved = d.between(2, 4), d.between(6, 60), d.between(2, 25)
    d.cast(
        "A B u v",
        "甲队 乙队 人 调；甲仓库 乙仓库 吨粮食 运；第一车间 第二车间 人 调；甲书架 乙书架 本书 搬；"
        "甲工地 乙工地 人 调；甲池 乙池 吨水 抽；甲车队 乙车队 辆车 调",
    )
    d.let(things="{u}", u=d.word("u")[0], k=times)
    d.fact("[{A}有{a}{things}，{B}有{b}{things}|{A}和{B}原来分别有{a}{things}和{b}{things}]")
    goal = "[才能使|可以使|就能让]{A}的数量[是|恰好是]{B}的{k}倍"
    form = d.between(0, 2)
    if form == 0:
        d.let(a=after * times - moved, b=after + moved)
        d.hide("x", moved, "{v}动的数量")
        d.fact("", "a x +{A}现有的 b x -{B}剩下的 k *{B}剩下的几倍")
        d.ask("[应|要|]从{B}{v}多少{things}到{A}，" + goal, "x")
    elif form == 1:
        other = d.between(2, 20)
        d.let(a=after * times - moved, b=after - other, n=moved + other)
        d.hide("x", moved, "{v}往{A}的数量")
        d.hide("y", other, "{v}往{B}的数量")
        d.fact("现在[另外|从别处]{v}来{n}{things}分给两处", "x y +{v}来的总数 n")
        d.fact("[使|结果]{A}的数量是{B}的{k}倍", "a x +{A}现有的 b y +{B}现有的 k *{B}现有的几倍")
        d.several_rate = 0
        d.ask("{v}往{A}多少{things}", "x")
        d.ask("{v}往{B}多少{things}", "y")
        d.ask("{v}往{A}、{B}各多少{things}", "x y")
    else:
        days, p, q = d.between(3, 15), d.between(5, 20), d.between(2, 12)
        require(p > q)
        is_growing = d.chance(0.5)
        d.let(a=after + p * days, b=after + q * days * (-1 if is_growing else 1), p=p, q=q)
        d.let(way="入" if is_growing else "出", op="+" if is_growing else "-")
        d.hide("x", days, "经过的天数", "天")
        d.fact(
            "{A}每天{v}出{p}{u}，{B}每天{v}{way}{q}{u}",
            "a p x *{A}的变化量 -{A}现有的 b q x *{B}的变化量 {op}{B}现有的",
        )
        d.ask("[经过|]多少天后两处的数量[相等|一样多]", "x")
    return d.tell()


def consecutive(d: Draft) -> Story:
    kind, step = d.cast("kind step", "自然数 1；整数 1；偶数 2；奇数 2")
    first, gap = d.between(3, 60), int(step)
    require(gap == 1 or first % 2 == (kind == "奇数"))
    d.let(u="")
    d.hide("x", first, "最小的数")
    d.define(second=f"x {gap} +第二个数", third=f"x {2 * gap} +第三个数")
    d.several_rate = 0
    if d.chance(0.6):
        d.let(s=3 * first + 3 * gap)
        d.fact(
            "[已知|]三个连续[的|]{kind}[的和是|之和为|，它们的和等于]{s}",
            "x second +前两个数的和 third +三个数的和 s",
        )
        d.ask("[其中|]最小的[数|一个]是多少", "x")
        d.ask("[其中|]最大的[数|一个]是多少", "third")
        d.ask("[这三个数[分别|各]是多少|求这三个数]", "x second third")
    else:
        is_product = first < 25
        d.let(s=first * (first + gap) if is_product else 2 * first + gap)
        d.let(
            result="积" if is_product else "和",
            op="*" if is_product else "+",
            kind=kind.replace("整", "正整"),
        )
        d.fact(
            "两个[连续|相邻的]{kind}的{result}[是|为]{s}" + "，且都是正数" * (is_product and gap == 2),
            "x second {op}两数的{result} s",
        )
        d.ask("较小的数是多少", "x")
        d.ask("较大的数是多少", "second")
        d.ask("[求这两个数|这两个数分别是多少]", "x second")
    return d.tell()


def number_riddles(d: Draft) -> Story:
    x, a, b, e, form = d.between(2, 60), d.between(3, 9), d.between(2, 8), d.between(2, 40), d.between(0, 3)
    require(a > b)
    d.let(u="", a=a, b=b, e=e, it="[一个数|某数]")
    d.hide("x", x, "这个数")
    if form == 0:
        d.let(g=(a - b) * x)
        d.fact("{it}的{a}倍比它的{b}倍[多|大]{g}", "x a *较大的倍数 x b *较小的倍数 -两者的差 g")
    elif form == 1:
        d.let(g=(a - b) * x - e)
        d.fact(
            "{it}的{a}倍减去{e}，[等于|正好是]它的{b}倍加上{g}",
            "x a *较大的倍数 e -所得的差 x b *较小的倍数 g +所得的和",
        )
    elif form == 2:
        d.let(g=(a + 1) * x)
        d.fact("{it}[与它的{a}倍的和是|加上它的{a}倍得]{g}", "x x a *它的几倍 +两者的和 g")
    else:
        first, second = fraction(d), share(d)
        require((x * (first.value - second.value)).denominator == 1)
        d.let(f=first, h=second, g=x * (first.value - second.value))
        d.fact("{it}的{f}比它的{h}[多|大]{g}", "x f *较大的部分 x h *较小的部分 -两者的差 g")
    d.ask("[求这个数|这个数是多少]", "x")
    return d.tell()


def profit(d: Draft) -> Story:
    d.cast("it m", BIG_GOODS)
    cost, markup, cut = d.between(4, 60) * 10, percent(d.between(20, 80, 10)), discount(d)
    tag = cost * (1 + markup.value)
    d.let(u="元", r=markup, f=cut, g=tag * cut.value - cost, c=cost, shop=SHOP)
    form = d.between(0, 3)
    if form < 2:
        d.hide("x", cost, "{it}的进价")
        d.define(tag="x 1 r +标价是进价的几倍: *标价", sale="tag f *售价")
        d.fact("{shop}[将|把]一{m}{it}按[进价|成本价]提高{r}[后|]标价，[又以{f}卖出|再打{f}销售]")
        d.fact("[结果|每{m}|]仍[获利|赚了|盈利]{g}元", "sale x -利润 g")
        d.ask("这{m}{it}的[进价|成本]是多少元", "x")
        if d.chance(0.4):
            d.ask("它的标价是多少元", "tag")
    elif form == 2:
        deeper = discount(d)
        d.let(h=deeper, g=tag * cut.value - cost, loss=cost - tag * deeper.value)
        d.hide("x", tag, "{it}的标价")
        d.hide("y", cost, "{it}的进价")
        d.fact("一{m}{it}如果按标价的{f}出售，[可赚|将盈利]{g}元", "x f *第一种售价 y -利润 g")
        d.fact("如果按标价的{h}出售，[就要亏|将亏损]{loss}元", "y x h *第二种售价 -亏损 loss")
        d.several_rate = 0
        d.ask("这{m}{it}的标价是多少元", "x")
        d.ask("这{m}{it}的进价是多少元", "y")
        d.ask("它的标价和进价各是多少元", "x y")
    else:
        d.let(t=tag / cut.value)
        require((tag / cut.value).denominator == 1)
        if d.chance(0.5):
            d.fact("一{m}{it}的进价是{c}元，按标价打{f}出售，[仍可获利|利润率为]{r}")
            d.ask("标价是多少元", "c 1 r +售价是进价的几倍: *售价 f /标价")
        else:
            d.fact("一{m}{it}标价{t}元，打{f}出售，[仍可获利|利润率为]{r}")
            d.ask("[进价|成本]是多少元", "t f *售价 1 r +售价是进价的几倍: /进价")
    return d.tell()


def equal_plans(d: Draft) -> Story:
    x, a, form = d.between(4, 40), d.between(3, 30), d.between(0, 3)
    b = a + d.between(1, 10)
    d.let(a=a, b=b, e=d.between(1, 6))
    if form == 0:
        d.cast("place c", "游泳馆 次；健身房 次；滑冰场 次；自习室 天；停车场 天")
        d.let(u="元", fee=(b - a) * x)
        d.hide("x", x, "{c}数", "{c}")
        d.fact(
            "某{place}有两种收费方式：<办会员卡需{fee}元，之后每{c}收{a}元;不办卡每{c}收{b}元>",
            "fee a x *按{c}付的钱 +办卡的总费用 b x *不办卡的总费用",
        )
        d.ask("[消费|]多少{c}时，两种方式的费用[相同|一样多]", "x")
    elif form == 1:
        start = d.between(20, 200, 10)
        d.let(u="元", c="[个月|周]", s=start + (b - a) * x, t=start)
        d.hide("x", x, "经过的时间", "{c}")
        d.fact(
            "<{P}已有存款{s}元，以后每{c}存{a}元;{Q}已有{t}元，以后每{c}存{b}元>",
            "s a x *{P}新存的钱 +{P}的存款 t b x *{Q}新存的钱 +{Q}的存款",
        )
        d.ask("多少{c}后两人的存款[相等|一样多]", "x")
    else:
        d.cast(
            "who v it u",
            "某工厂 生产 一批零件 个；修路队 修 一条公路 米；{P} 看 一本书 页；服装厂 加工 一批校服 套；"
            "农场 收割 一片麦田 公顷",
        )
        days = Fraction(b * d.number("e"), b - a)
        require(days.denominator == 1 and days < 60)
        d.hide("x", days, "计划的天数", "天")
        d.fact(
            "{who}{v}{it}，[原计划|计划]每天{v}{a}{u}，实际每天{v}{b}{u}，[结果|这样]提前{e}天完成",
            "a x *计划的总量 b x e -实际的天数:天 *实际的总量",
        )
        d.ask("原计划[用|需要]多少天", "x")
        d.ask("一共[要|]{v}多少{u}", "a x *计划的总量")
    return d.tell()


def three_shares(d: Draft) -> Story:
    world, base, times, gap = draw_world(d), d.between(5, 70), d.between(2, 4), d.between(2, 15)
    d.let(k=times, g=gap)
    d.hide("x", base, world.of("B"))
    d.fact(world.of("A") + "是{B}的{k}倍")
    if d.chance(0.5):
        d.fact(world.exceeds("C", "B", "{g}"))
        third, formula = base + gap, "x g +"
    elif d.chance(0.5):
        d.fact(world.exceeds("C", "A", "{g}", is_more=False))
        third, formula = base * times - gap, "first g -"
    else:
        d.let(g=d.between(2, 5))
        d.fact(world.of("C") + "是{B}的{g}倍")
        third, formula = base * int(d.number("g")), "x g *"
    d.let(s=base * (times + 1) + third)
    d.define(first="x k *" + world.of("A"), third=formula + world.of("C"))
    d.fact(world.together("ABC", "{s}"), "first x +前两者的和 third +三者的总和 s")
    d.several_rate = 0
    for member, term in zip("ABC", ("first", "x", "third"), strict=True):
        d.ask(world.has(member, "多少"), term)
    d.ask("{A}、{B}、{C}[各|分别]是多少{u}", "first x third")
    return d.tell(world.opening, shuffle=True)


def rectangle_sides(d: Draft) -> Story:
    d.cast(
        "it u",
        "长方形菜地 米；长方形花坛 米；矩形场地 米；长方形照片 厘米；长方形铁片 厘米；长方形桌面 分米；"
        "矩形草坪 米",
    )
    y, times = d.between(3, 30), d.between(2, 4)
    relation, measure = d.rng.choice(
        (("gap", "area"), ("gap", "rim"), ("times", "rim"), ("times", "area"), ("gap", "area"))
    )
    x = y * times if relation == "times" else y + d.between(2, 12)
    d.let(k=times, g=x - y, s=x * y, c=2 * (x + y))
    d.hide("x", x, "长")
    d.hide("y", y, "宽")
    d.define(area="x y *面积:平方{u}", rim="x y +长与宽的和 2 *周长")
    d.fact(
        *(
            ("长是宽的{k}倍", "x y k *宽的几倍")
            if relation == "times"
            else ("[长比宽[多|长]|宽比长[少|短]]{g}{u}", "x y -长与宽的差 g")
        )
    )
    d.fact(*(("面积[是|为]{s}平方{u}", "area s") if measure == "area" else ("周长[是|为]{c}{u}", "rim c")))
    d.several_rate = 0.1
    d.ask("[它的|]长是多少{u}", "x")
    d.ask("[它的|]宽是多少{u}", "y")
    d.ask("[长和宽[各|分别]是多少{u}|求它的长和宽]", "x y")
    d.ask(
        *(
            ("它的周长是多少{u}", "rim")
            if measure == "area"
            else ("[它的面积是多少平方{u}|求它的面积]", "area")
        )
    )
    return d.tell("[有|]一[块|个]{it}", shuffle=True)


def quadratics(d: Draft) -> Story:
    form = d.between(0, 5)
    if form < 3:
        rate, start = Fraction(d.rng.choice((5, 10, 10, 20, 20, 25, 30, 40, 50)), 100), d.between(1, 40) * 100
        if form == 0:
            d.let(it="[某种药品|某商品|一款手机|一种电器]", a=start, b=start * (1 - rate) ** 2)
            d.hide("x", rate, "每次降价的百分率", "")
            d.fact(
                "{it}[原价|原来售价为]{a}元，[经过|连续]两次降价后[售价为|降到]{b}元，两次降价的百分率相同",
                "a 1 x -每次降价后的比例: 2 ^两次降价后的比例: *现价:元 b",
            )
            d.ask("[求每次降价的百分率|每次降价百分之几]", "x")
        else:
            d.cast(
                "it u",
                "某工厂的产量 吨；某村的人均收入 元；某市的绿地面积 公顷；某校图书馆的藏书 册；"
                "某品牌汽车的销量 辆；某果园的产量 千克",
            )
            d.let(a=start, b=start * (1 + rate) ** 2)
            d.require_whole("b")
            d.hide("x", rate, "年平均增长率", "")
            d.fact(
                "{it}[前年是{a}{u}，今年[达到|增加到]{b}{u}|两年内从{a}{u}增长到{b}{u}]",
                "a 1 x +每年是上年的几倍: 2 ^两年后是原来的几倍: *两年后的数量 b",
            )
            d.ask("[求[这两年的|]年平均增长率|平均每年增长百分之几|年平均增长率是多少]", "x")
    elif form == 3:
        count = d.between(5, 30)
        d.cast(
            "text u halved",
            "聚会上每两人握一次手，共握手#次 人 是；比赛中每两支球队赛一场，共赛了#场 支球队 是；"
            "小组里每人给其他每人送一张贺卡，共送出#张 人 否",
        )
        is_halved = d.word("halved") == "是"
        d.let(n=count * (count - 1) // (1 + is_halved))
        d.hide("x", count, "参加的数量", d.word("u")[0])
        d.fact(
            d.word("text").replace("#", "{n}"),
            "x x 1 -其他成员的数量: *两两搭配的次数: " + "2 /去掉重复后的次数: " * is_halved + "n",
        )
        d.ask("[一共|共]有多少{u}", "x")
    elif form == 4:
        side, more = d.between(3, 25), d.between(2, 8)
        d.let(u="[米|厘米]", e=more, s=(side + more) ** 2 - side**2)
        d.hide("x", side, "原来的边长")
        d.define(old="x 2 ^原来的面积:平方{u}")
        d.fact(
            "一个正方形的边长增加{e}{u}，面积就增加{s}平方{u}",
            "x e +新的边长 2 ^新的面积:平方{u} old -增加的面积:平方{u} s",
        )
        d.ask("原来的边长是多少{u}", "x")
        d.ask("原来的面积是多少平方{u}", "old")
    else:
        count = d.between(4, 15)
        d.let(u="人", n=(1 + count) ** 2)
        d.hide("x", count, "每轮每人传给的人数")
        d.fact("有一人患了流感，经过两轮传染后共有{n}人患了流感", "1 x +一轮后的人数 2 ^两轮后的人数 n")
        d.ask("每轮传染中平均一个人传染了多少人", "x")
    return d.tell()


PLOTS = {
    transfers: 12,
    consecutive: 8,
    number_riddles: 8,
    profit: 12,
    equal_plans: 10,
    three_shares: 10,
    rectangle_sides: 12,
    quadratics: 10,
}
