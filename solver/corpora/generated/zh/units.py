"""Stories in which a unit must be converted on the way to the answer."""

from fractions import Fraction

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft
from solver.corpora.generated.zh.vocabulary import CHEAP_GOODS

# large unit, small unit, factor, measure word, one portion, the whole stock, verb
_PORTIONS = """
千克 克 1000 袋 每袋[装|重]# 有#[盐|糖果|茶叶|瓜子] 装
吨 千克 1000 袋 每袋[装|重]# 仓库里有#[大米|水泥|化肥] 装
升 毫升 1000 杯 每杯倒# 一壶[果汁|豆浆|牛奶]有# 倒；米 厘米 100 段 每段长# 一根[绳子|彩带|铁丝]长# 剪
米 分米 10 段 每段长# 一根[木料|钢管]长# 锯；千米 米 1000 圈 跑道一圈长# {P}要跑# 跑
分米 厘米 10 段 每段长# 一张纸条长# 剪
升 毫升 1000 瓶 每瓶装# 有#[消毒液|酱油|洗手液] 装；吨 千克 1000 车 每车运# 工地上有#[沙子|石子] 运
厘米 毫米 10 本 每本练习本厚# 书架的空位宽# 放
公顷 平方米 10000 块 每块# 一片试验田有# 分
"""


def portions(d: Draft) -> Story:
    _, _, factor, _, each, stock, _ = d.cast("big u factor c each stock v", _PORTIONS)
    size = int(factor) * Fraction(d.rng.choice((2, 4, 5, 10, 20, 25, 30, 40, 50, 75)), 100)
    count = d.between(1, 12) * d.rng.choice((1, 2, 4, 5))
    d.let(k=size, n=count, t=size * count / int(factor), m=d.between(2, max(2, count - 1)))
    d.define(whole=f"t {factor} *换算后的总量")
    d.require_whole("k")
    form = d.between(0, 3)
    if form == 0:
        d.fact(each.replace("#", "{k}{u}"))
        d.fact("[一共|正好]{v}了{n}{c}")
        d.ask("一共是多少{u}？[合|是]多少{big}", f"k n *总量 k n *总量 {factor} /换算后的总量:{{big}}")
        d.ask("[一共|总共|合起来]是多少{big}", f"k n *总量 {factor} /换算后的总量:{{big}}")
        d.several_rate = 0
        return d.tell(stock.replace("#", "若干{big}"))
    d.fact(stock.replace("#", "{t}{big}"))
    if form == 1:
        d.fact("正好{v}了{n}{c}，每{c}都一样")
        d.ask(each.replace("#", "多少{u}"), "whole n /每{c}的量")
    else:
        d.fact(each.replace("#", "{k}{u}"))
        d.ask("[一共|][可以|能]{v}多少{c}", "whole k /{c}数:{c}")
        d.ask("{v}了{m}{c}后，还剩多少{u}", "whole k m *用去的量 -剩下的量")
    return d.tell()


def mixed_units(d: Draft) -> Story:
    _, _, factor, first, second, _ = d.cast(
        "big u factor first second question",
        """米 厘米 100 一根[绳子|彩带|毛线]长# [剪去|用去]# 还剩；千米 米 1000 {P}家离学校# 已经走了# 还要走
        吨 千克 1000 [食堂|粮店]运来#大米 [用去|运走]# 还剩；千克 克 1000 一袋[面粉|白糖]重# 做点心用了# 还剩
        升 毫升 1000 一瓶[果汁|可乐]有# {P}喝了# 还剩；元 角 10 {P}有#钱 买橡皮用去# 还剩
        米 分米 10 一块布长# 裁下# 还剩
        小时 分钟 60 一场[电影|演出]长# 已经过了# 还剩；分钟 秒 60 比赛限时# 已经用了# 还剩
        平方米 平方分米 100 一块木板的面积是# 锯掉# 还剩""",
    )
    large = d.between(1, 3 if factor == "60" else 9)
    d.let(
        a=large,
        b=d.between(1, large * 10 - 1) * max(1, int(factor) // 20),
        c=d.between(1, 9) * max(1, int(factor) // 20),
    )
    d.fact(first.replace("#", "{a}{big}"))
    d.fact(second.replace("#", "{b}{u}"))
    d.define(left=f"a {factor} *换算后的总量 b -剩下的量")
    if d.chance(0.25):
        d.fact("[接着|后来]又" + second.removeprefix("已经").replace("#", "{c}{u}"))
        d.define(left=f"a {factor} *换算后的总量 b -第一次剩下的量 c -剩下的量")
    elif factor != "60" and d.chance(0.3):
        d.ask("{question}多少{big}", f"a b {factor} /换算后用去的量:{{big}} -剩下的量:{{big}}")
        return d.tell()
    d.ask("{question}多少{u}", "left")
    return d.tell()


def calendar_rates(d: Draft) -> Story:
    _, _, _, factor, _, _ = d.cast(
        "small big u factor who v",
        """分钟 小时 米 60 {P} 走；分钟 小时 个 60 一台机器 生产零件；天 星期 页 7 {P} 看书
        月 年 元 12 {P}家 交水费
        小时 天 千克 24 一个漏水的水龙头 漏水；秒 分钟 米 60 一列火车 行驶；月 年 度 12 {P}家 用电
        天 星期 千克 7 一头大象 吃草
        分钟 小时 个 60 打字员 打字；月 季度 台 3 某工厂 生产机床""",
    )
    rate, count = d.between(5, 90), d.between(2, 6)
    d.let(r=rate, n=count, t=rate * int(factor), ge="个" if d.word("big") in ("星期", "季度") else "")
    if d.chance(0.65):
        d.fact("{who}[平均|]每{small}{v}{r}{u}")
        d.ask("[照这样计算，|]一{ge}{big}{v}多少{u}", f"r {factor} *每{{big}}的量")
        d.ask("[照这样计算，|]{n}{ge}{big}[一共|]{v}多少{u}", f"r n {factor} *换算后的时间:{{small}} *总量")
    else:
        d.fact("{who}一{ge}{big}[一共|]{v}{t}{u}")
        d.ask("平均每{small}{v}多少{u}", f"t {factor} /每{{small}}的量")
    return d.tell()


def priced_by_weight(d: Draft) -> Story:
    d.let(
        u="元",
        it="[草莓|牛肉|茶叶|樱桃|核桃|大虾|香菇|巧克力]",
        p=d.between(6, 48) * 2,
        g=d.between(150, 950, 50),
    )
    form = d.between(0, 3)
    if form == 0:
        d.cast("it m", CHEAP_GOODS)
        d.let(p=d.between(4, 9), n=d.between(3, 30))
        d.fact("<每{m}{it}{p}角;{P}买了{n}{m}{it}>")
        d.ask("一共[要付|花了]多少元", "p n *总价:角 10 /换算后的总价")
    elif form == 1:
        d.let(
            crop="[小麦|水稻|玉米|大豆]",
            a=d.between(100, 600, 50),
            b=d.between(40, 300, 20),
            y=d.between(4, 9),
        )
        d.fact("一块长方形{crop}地，长{a}米，宽{b}米")
        d.define(area="a b *面积:平方米 10000 /换算后的面积:公顷")
        d.ask("这块地[的面积是|有]多少公顷", "area")
        d.ask("每公顷收{crop}{y}吨，一共可以收多少吨", "area y *总产量:吨")
    else:
        d.fact("<[每千克{it}|{it}每千克]{p}元;[妈妈|{P}|奶奶]买了{g}克{it}>")
        d.define(cost="g 1000 /换算后的质量:千克 p *总价")
        d.let(t=100)
        d.ask("[应付|要花|一共用去]多少元", "cost")
        d.ask("付{t}元，应找回多少元", "t cost -找回的钱")
    return d.tell()


PLOTS = {portions: 20, mixed_units: 14, calendar_rates: 9, priced_by_weight: 8}
