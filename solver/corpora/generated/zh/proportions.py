"""Fractions, percentages, discounts, interest, ratios, scales and averages."""

from fractions import Fraction
from math import gcd

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, Written, require
from solver.corpora.generated.zh.numerals import discount, percent, share, tenths
from solver.corpora.generated.zh.quantities import draw_world
from solver.corpora.generated.zh.vocabulary import ACHIEVEMENTS, ADULT, BIG_GOODS, DEAR_GOODS, SHOP

# the whole, its unit, verb, what the whole is called, two occasions
_WHOLES = """
一本[故事书|科普书|小说] 页 看 全书 第一天 第二天；一条[公路|水渠|步道] 米 修 全长 第一周 第二周
一堆[煤|沙子] 吨 运 总量 上午 下午
一批[零件|玩具] 个 加工 总数 第一天 第二天；一桶[油|涂料] 千克 用 总量 第一次 第二次
一根[绳子|电线] 米 剪 全长 第一次 第二次
一批[苹果|西瓜|大米] 千克 卖 总量 上午 下午；一份稿件 页 打 全部稿件 上午 下午
一块地 公顷 耕 总面积 昨天 今天；一笔零花钱 元 花 总数 上周 本周
"""


def shares_of_a_whole(d: Draft) -> Story:
    d.cast("it u v all t1 t2", _WHOLES)
    first, second = share(d), share(d)
    if d.chance(0.08):
        first = Written("一半", Fraction(1, 2))
    total = first.value.denominator * second.value.denominator * d.between(1, 15)
    require(20 <= total <= 1500)
    used, form = total * first.value, d.between(0, 3)
    later = (
        total * second.value,
        (total - used) * second.value,
        Fraction(d.between(2, total // 2)),
        Fraction(0),
    )[form]
    d.let(t=total, f=first, g=second, b=later, left=total - used - later, both=used + later)
    require(total > used + later)
    is_forward = d.chance(0.55)
    if is_forward:
        d.fact("{it}[共|有|一共]{t}{u}")
    d.fact(("" if is_forward else "{it}，") + ("已经" if form == 3 else "{t1}") + "{v}了[{all}的|它的]{f}")
    d.fact(("{t2}{v}了{all}的{g}", "{t2}{v}了[余下|剩下]的{g}", "{t2}[又|]{v}了{b}{u}", "")[form])
    if is_forward:
        d.define(one="t f *先{v}的", rest="t one -第一次后剩下的")
        d.define(two=("t g *{t2}{v}的", "rest g *{t2}{v}的", "b", "")[form])
        d.ask(("已经" if form == 3 else "{t1}") + "{v}了多少{u}", "one")
        if form < 2:
            d.ask("{t2}{v}了多少{u}", "two")
        if form < 3:
            d.ask("[两次|]一共{v}了多少{u}", "one two +一共{v}的")
        if form < 3 and d.chance(0.4):
            side, order = ("多", "one two") if used > later else ("少", "two one")
            d.ask(f"{{t1}}比{{t2}}{side}{{v}}多少{{u}}", order + " -相差的数量")
        d.ask("还[剩|有]多少{u}[没{v}|]", "rest" if form == 3 else "rest two -最后剩下的")
        return d.tell()
    d.define(rest="1 f -剩下的分率:")
    if form == 0 and d.chance(0.5):
        d.fact("两次[一共|共]{v}了{both}{u}")
        d.define(whole="both f g +两次的分率和: /总量")
    else:
        d.fact("[这时|]还[剩|剩下]{left}{u}")
        d.define(
            whole=(
                "left rest g -最后剩下的分率: /总量",
                "left 1 g -第二次剩下的分率: /第一次后剩下的 rest /总量",
                "left b +第一次后剩下的 rest /总量",
                "left rest /总量",
            )[form]
        )
    d.ask("[原来|{all}]一共[有|是]多少{u}", "whole")
    if d.chance(0.4):
        d.ask(("已经" if form == 3 else "{t1}") + "{v}了多少{u}", "whole f *先{v}的")
    return d.tell()


def relative_shares(d: Draft) -> Story:
    world, part, sign = draw_world(d), share(d), d.rng.choice((0, 1, -1))
    base = part.value.denominator * d.between(2, 30)
    other = base * (1 + sign * part.value if sign else part.value)
    d.let(f=part, a=other, b=base, op="+" if sign > 0 else "-")
    first, second = world.of("A"), world.of("B")
    if d.chance(0.25):
        d.allows_fractions = True
        require(other != base)
        d.let(what="[几分之几|百分之几]")
        d.fact(world.has("A", "{a}"))
        d.fact(world.has("B", "{b}"))
        gap, side, reverse = ("a b", "多", "少") if other > base else ("b a", "少", "多")
        d.ask(first + "是{B}的{what}", "a b /所占的比率:")
        d.ask(f"{first}比{{B}}{side}{{what}}", gap + " -相差的数量 b /相差的比率:")
        d.ask(f"{second}比{{A}}{reverse}{{what}}", gap + " -相差的数量 a /相差的比率:")
        d.ask(first + "占两者总和的{what}", "a a b +两者的总和 /所占的比率:")
        return d.tell(world.opening, shuffle=True)
    d.define(rate="1 f {op}{A}相当于{B}的比率:" if sign else "f")
    known, sought = d.rng.sample("AB", 2)
    d.fact(world.has(known, f"{{{known.lower()}}}"))
    d.fact(f"{first}比{{B}}{'多' if sign > 0 else '少'}{{f}}" if sign else first + "[是|相当于]{B}的{f}")
    d.define(sought=f"b rate *{first}" if known == "B" else f"a rate /{second}")
    d.aside(world.has("C", "{zz}"))
    d.ask(world.has(sought, "多少"), "sought")
    if d.chance(0.5):
        d.ask(world.together("AB", "多少"), f"{known.lower()} sought +两者的总和")
    return d.tell(world.opening, shuffle=True)


def rates(d: Draft) -> Story:
    d.cast(
        "whole good bad rate u",
        """[林场|学校]栽了#棵树苗 成活 死亡 成活率 棵；质检员抽查了#件产品 合格 不合格 合格率 件
        六年级今天应到#人 出勤 请假 出勤率 人
        用#粒种子做发芽试验 发芽 没发芽 发芽率 粒；{P}投篮#次 投中 没投中 命中率 次
        {P}做了#道题 做对 做错 正确率 道""",
    )
    total, points = d.rng.choice((20, 25, 40, 50, 80, 120, 150, 200, 250, 300, 400, 500)), d.between(70, 98)
    d.let(
        t=total, r=percent(points), a=Fraction(total * points, 100), b=Fraction(total * (100 - points), 100)
    )
    d.require_whole("a")
    form = d.between(0, 3)
    d.fact(d.word("whole").replace("#", "若干" if form == 3 else "{t}"))
    if form == 2:
        d.fact("{rate}[是|为|达到]{r}")
        d.ask("{good}的有多少{u}", "t r *{good}的数量")
        d.ask("{bad}的有多少{u}", "t 1 r -{bad}的比率: *{bad}的数量")
        return d.tell()
    d.fact(("{good}的有{a}{u}", "[其中|结果]有{b}{u}{bad}", "", "<{good}{a}{u};{bad}{b}{u}>")[form])
    formula = ("a t", "t b -{good}的数量 t", "", "a a b +总数")[form]
    d.ask("[{rate}是多少|求{rate}|{rate}是百分之几]", formula + " /{rate}:")
    return d.tell()


def discounts(d: Draft) -> Story:
    d.cast("it m", d.rng.choice((BIG_GOODS, DEAR_GOODS)))
    cut, tag = discount(d), d.between(4, 60) * 10
    d.let(
        u="元",
        f=cut,
        a=tag,
        b=tag * cut.value,
        g=tag * (1 - cut.value),
        n=d.between(2, 8),
        e=d.between(5, 20),
    )
    sale, form = "[现在|][打{f}[出售|销售]|按{f}优惠]", d.between(0, 4)
    if form < 3:
        d.fact("一{m}{it}[原价|标价|定价]{a}元，" + sale)
        d.define(now="a f *现价")
        d.aside("店里还剩{zz}{m}", "活动持续{z}天")
        d.ask("[现价是|现在每{m}卖|买一{m}要付]多少元", "now")
        d.ask("每{m}比原来便宜[了|]多少元", "a 1 f -便宜的比率: *便宜的钱")
        d.ask(
            *d.rng.choice(
                (
                    ("打折后买{n}{m}要多少元", "now n *总价"),
                    ("会员在折后再减{e}元，会员买一{m}要多少元", "now e -会员价"),
                )
            )
        )
    elif form == 3:
        d.fact("一{m}{it}打{f}后[售价是|只要|卖]{b}元")
        d.ask("原价是多少元", "b f /原价")
        d.ask("比原价便宜了多少元", "b f /原价 b -便宜的钱")
    else:
        d.fact("一{m}{it}" + sale + "，[比原来便宜了|{P}少花了]{g}元")
        d.define(tag="g 1 f -便宜的比率: /原价")
        d.ask("[这{m}{it}的|]原价是多少元", "tag")
        d.ask("现价是多少元", "tag g -现价")
    return d.tell(f"[||{SHOP}[搞促销|举行店庆活动]|节日期间]")


def growth(d: Draft) -> Story:
    d.cast(
        "who it u old new",
        "某农场 [小麦|水稻|玉米]产量 吨 去年 今年；某景区 游客量 人 上周 本周；"
        "某工厂 用电量 度 上月 本月；某书店 营业额 元 昨天 今天；果园 [苹果|柑橘]产量 千克 去年 今年",
    )
    part, sign = tenths(d) if d.chance(0.5) else percent(d.between(5, 40)), d.rng.choice((1, 1, -1))
    base = d.between(2, 60) * 100
    d.let(
        f=part,
        a=base,
        b=base * (1 + sign * part.value),
        op="+" if sign > 0 else "-",
        way="[增加|增长|提高]" if sign > 0 else "[减少|下降]",
    )
    d.define(rate="1 f {op}{new}是{old}的比率:")
    if d.chance(0.55):
        d.fact("{who}{old}的{it}是{a}{u}，{new}比{old}{way}[了|]{f}")
        d.ask("{new}比{old}{way}了多少{u}", "a f *{way}的量")
        d.ask("{new}的{it}是多少{u}", "a rate *{new}的{it}")
    else:
        d.fact("{who}{new}的{it}是{b}{u}，比{old}{way}[了|]{f}")
        d.ask("{old}的{it}是多少{u}", "b rate /{old}的{it}")
    return d.tell()


def interest(d: Draft) -> Story:
    d.let(
        u="元",
        who=f"[{ADULT}|妈妈|爸爸]",
        a=d.between(2, 60) * 500,
        n=d.between(2, 5),
        r=percent(Fraction(d.between(150, 425, 25), 100)),
    )
    if d.chance(0.25):
        d.let(a=d.between(55, 80) * 100, b=5000, r=percent(3))
        d.fact("{who}的月工资是{a}元，超过{b}元的部分[要|需]按{r}的税率缴纳个人所得税")
        d.define(tax="a b -应纳税的部分 r *税款")
        d.ask("每月应缴税多少元", "tax")
        d.ask("税后[实际得到|收入是]多少元", "a tax -税后收入")
        return d.tell()
    d.fact("{who}[把|将]{a}元[存入银行|存进银行|购买国债]，<[定期|期限是]{n}年;年利率[是|为]{r}>")
    d.define(gain="a r *每年的利息 n *利息")
    d.ask("到期[时|后][可得|能得到]利息多少元", "gain")
    d.ask("到期[时|后][一共能取回|可得本金和利息共|连本带息有]多少元", "a gain +本息和")
    return d.tell()


def ratios(d: Draft) -> Story:
    world, members = draw_world(d), "ABC"[: d.rng.choice((2, 2, 3))]
    parts, size = d.rng.sample(range(1, 10), len(members)), d.between(2, 40)
    require(gcd(*parts) == 1)
    d.let(**{f"r{member}": part for member, part in zip(members, parts, strict=True)})
    d.let(t=sum(parts) * size, a=parts[0] * size, g=(parts[0] - parts[1]) * size)
    names = "、".join(world.of(member) for member in members[:-1]) + "[与|和]" + world.of(members[-1])
    d.fact(names + "[的比是|之比为]" + ":".join(f"{{r{member}}}" for member in members))
    d.define(parts="rA rB +总份数:份" if len(members) == 2 else "rA rB +前两者的份数:份 rC +总份数:份")
    form = d.between(0, 3)
    if form < 2:
        d.fact(world.together(members, "{t}"))
        d.define(one="t parts /每份的数量")
    elif form == 2:
        d.fact(world.exceeds("A", "B", "{g}"))
        d.define(one="g rA rB -相差的份数:份 /每份的数量")
    else:
        d.fact(world.has("A", "{a}"))
        d.define(one="a rA /每份的数量")
    sought = members[form == 3 :]
    formulas = [f"one r{member} *{world.of(member)}" for member in sought]
    d.several_rate = 0
    for member, formula in zip(sought, formulas, strict=True):
        d.ask(world.has(member, "多少"), formula)
    if len(sought) > 1:
        d.ask("、".join(world.of(member) for member in sought) + "[各|分别]是多少{u}", " ".join(formulas))
    if form > 1:
        d.ask(world.together(members, "多少"), "one parts *总和")
    return d.tell(world.opening, shuffle=True)


def recipes(d: Draft) -> Story:
    d.cast(
        "it A B u",
        "糖水 糖 水 克；消毒液 原液 水 毫升；蜂蜜水 蜂蜜 水 毫升；砂浆 水泥 黄沙 千克；"
        "奶茶 红茶 牛奶 毫升；合金 锌 铜 克；什锦糖 奶糖 水果糖 千克",
    )
    a, b, size = d.between(1, 4), d.between(5, 19), d.between(2, 30) * 5
    require(gcd(a, b) == 1)
    d.let(a=a, b=b, t=(a + b) * size, h=a * size)
    d.fact("[一种{it}是把{A}和{B}按{a}:{b}的比配成的|配制{it}时，{A}与{B}的比是{a}:{b}]")
    d.several_rate = 0
    if d.chance(0.65):
        d.fact("要配制{t}{u}这种{it}，")
        d.define(
            parts="a b +总份数:份",
            first="t a parts /{A}所占的比率: *{A}的量",
            second="t b parts /{B}所占的比率: *{B}的量",
        )
        d.ask("需要{A}多少{u}", "first")
        d.ask("需要{B}多少{u}", "second")
        d.ask("需要{A}和{B}各多少{u}", "first second")
        d.ask("{B}和{A}各[要|需]多少{u}", "second first")
    else:
        d.fact("现有{A}{h}{u}")
        d.ask("需要[加|配]{B}多少{u}", "h a /每份的量 b *{B}的量")
        d.ask("[可以|能]配成{it}多少{u}", "h a /每份的量 a b +总份数:份 *{it}的量")
    return d.tell()


def scales(d: Draft) -> Story:
    is_map, drawn = d.chance(0.7), Fraction(d.between(4, 40), 2)
    scale, factor = (
        (d.between(1, 12) * 500000, 100000) if is_map else (d.rng.choice((200, 500, 2000, 5000)), 100)
    )
    d.let(k=scale, a=drawn, b=drawn * scale / factor, u="千米" if is_map else "米", v=d.between(40, 100, 10))
    d.let(
        it="[甲、乙两地的距离|两座城市之间的距离|一条铁路的长度]"
        if is_map
        else "[教学楼的长|操场的宽|一段围墙的长]"
    )
    d.fact("在[一幅|]比例尺[是|为]1:{k}的" + ("地图上，" if is_map else "平面图上，"))
    if d.chance(0.6):
        d.fact("量得{it}是{a}厘米")
        d.define(real=f"a k *实际的厘米数:厘米 {factor} /实际长度")
        d.ask("实际[是|有]多少{u}", "real")
        if is_map and d.chance(0.4):
            d.ask("一辆车每小时行{v}千米，行完全程要多少小时", "real v /时间:小时")
    else:
        d.fact("要画出{it}，已知实际是{b}{u}")
        d.ask("[应画|图上是]多少厘米", f"b {factor} *实际的厘米数:厘米 k /图上距离:厘米")
    return d.tell()


def averages(d: Draft) -> Story:
    form = d.between(0, 3)
    if form < 2:
        d.cast("v it u", ACHIEVEMENTS)
        slots = "abce"[: d.between(3, 4)]
        d.let(n=len(slots), **{slot: d.between(8, 60) for slot in slots})
        d.fact("{n}个小组{v}{it}，分别{v}了" + "、".join(f"{{{slot}}}{{u}}" for slot in slots))
        d.define(total=" ".join(["a", *(f"{slot} +前{i}组的和" for i, slot in enumerate(slots[1:], 2))]))
        if d.chance(0.4):
            d.ask("一共{v}了多少{u}", "total")
        d.ask("平均每[个小|]组{v}[了|]多少{u}", "total n /平均数")
    elif form == 2:
        d.let(u="分", a=d.between(80, 95), b=d.between(80, 96), n=d.between(2, 5))
        require(d.number("b") * (d.number("n") + 1) - d.number("a") * d.number("n") <= 100)
        d.fact(
            "{P}前{n}次[数学|英语|口算]测验的平均[成绩|分]是{a}分，[再考一次后，平均分变成了{b}分|加上最后一次，平均成绩是{b}分]"
        )
        d.ask("最后一次[考|得]了多少分", "b n 1 +总次数:次 *现在的总分 a n *原来的总分 -最后一次的分数")
    else:
        d.cast("v it u", ACHIEVEMENTS)
        d.cast("A B", "男生 女生；甲组 乙组；红队 蓝队")
        d.let(m=d.between(2, 20), n=d.between(2, 20), a=d.between(5, 40), b=d.between(5, 40))
        d.fact("{A}有{m}人，平均每人{v}{a}{u}{it}，{B}有{n}人，平均每人{v}{b}{u}")
        d.define(total="m a *{A}的合计 n b *{B}的合计 +总数")
        d.ask("他们一共{v}了多少{u}", "total")
        d.ask("[合在一起|全体同学]平均每人{v}多少{u}", "total m n +总人数:人 /平均数")
        require(
            (d.number("m") * d.number("a") + d.number("n") * d.number("b")) % (d.number("m") + d.number("n"))
            == 0
        )
    return d.tell()


PLOTS = {
    shares_of_a_whole: 24,
    relative_shares: 20,
    rates: 6,
    discounts: 13,
    growth: 7,
    interest: 6,
    ratios: 16,
    recipes: 6,
    scales: 5,
    averages: 9,
}
