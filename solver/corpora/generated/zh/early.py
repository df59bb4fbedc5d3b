"""Grades 1 to 3: small story worlds in which the question decides the tree."""

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, require
from solver.corpora.generated.zh.numerals import price
from solver.corpora.generated.zh.quantities import World, draw_world
from solver.corpora.generated.zh.vocabulary import (
    ACHIEVEMENTS,
    ADULT,
    BELONGINGS,
    CHEAP_GOODS,
    DEAR_GOODS,
    PACKED,
    SHOP,
)

# holder, thing, measure word, gaining verb, losing verb, another thing
_CHANGES = """
树上 小鸟 只 飞来 飞走 松鼠；公交车上 乘客 名 上来 下去 司机；停车场 汽车 辆 开来 开走 摩托车
池塘里 鸭子 只 游来 游走 青蛙
图书角 故事书 本 买来 借走 字典；商店 西瓜 个 运来 卖出 菠萝；草地上 兔子 只 跑来 跑走 山羊
盘子里 草莓 个 放进 吃掉 橘子
操场上 同学 名 跑来 离开 老师；仓库里 大米 袋 运进 运走 面粉；花丛中 蝴蝶 只 飞来 飞走 蜜蜂
食堂 面粉 千克 买来 用去 大米
书架上 图书 本 放上 拿走 相册；鱼缸里 金鱼 条 放进 捞出 泥鳅；花店 玫瑰 枝 新进 卖掉 百合
码头 小船 条 划来 划走 快艇
体育室 篮球 个 添置 借出 足球；冰箱里 鸡蛋 个 放入 用掉 番茄；面包房 面包 个 烤好 卖出 蛋糕
存钱罐里 硬币 枚 投入 取出 纽扣
"""


def _size(d: Draft) -> int:
    return d.rng.choice((10, 20, 20, 50, 100, 100, 500))


def change(d: Draft) -> Story:
    if d.chance(0.6):
        d.cast("who it u gain lose other", _CHANGES)
    else:
        d.cast("it u", BELONGINGS)
        d.let(who="{P}", gain="[买|得到|收到|赢得]", lose="[丢|借出|送出|送走|捐出]", other="")
    size = _size(d)
    signs: tuple[int, ...] = d.rng.choice(
        ((1,), (1,), (-1,), (-1,), (-1,), (-1, 1), (-1, 1), (1, -1), (-1, -1), (1, 1))
    )
    start, amounts = d.between(3, size), [d.between(2, size) for _ in signs]
    end = start + sum(sign * amount for sign, amount in zip(signs, amounts, strict=True))
    require(end > 0 and start + signs[0] * amounts[0] > 0)
    d.let(s=start, e=end, a=amounts[0], b=amounts[-1])
    first, second = (
        d.cast("t1 t2", "先 又；上午 下午；第一次 第二次；先 后来") if len(signs) == 2 else ("", "")
    )
    hidden = d.rng.choice(("e", "e", "s", "b" if second else "a"))
    verbs = ["{gain}" if sign > 0 else "{lose}" for sign in signs]
    d.fact("{who}[原来|原先|]有{s}{u}{it}" if hidden != "s" else "{who}[原来|]有一些{it}")
    for slot, verb, when in zip("ab", verbs, (first or "[后来|||今天]", second), strict=False):
        d.fact(f"{when}{verb}[了|]" + ("[一些|若干{u}]" if slot == hidden else f"{{{slot}}}{{u}}"))
    now = "[还剩|还有|剩下|现在还有]" if max(signs) < 0 else "[现在有|这时有|现在一共有]"
    if hidden != "e":
        d.fact(now + "{e}{u}")
    if d.word("other") not in ("", "司机"):
        d.aside("{who}还有{z}{u}{other}", "[另有|旁边有]{other}{zz}{u}")
    else:
        d.aside("{R}今年{z}岁", "{R}有{zz}{u}{it}" if not d.word("other") else "车已经开了{zz}分钟")
    forward, backward = (["+" if sign * way > 0 else "-" for sign in signs] for way in (1, -1))
    d.define(middle=f"s a {forward[0]}第一次变化后的{{it}}")
    if hidden == "e":
        formula = f"middle b {forward[1]}现在的{{it}}" if second else f"s a {forward[0]}现在的{{it}}"
        if second and signs[0] == signs[1]:
            d.ask(f"[两次|]一共{verbs[0]}[了|]多少{{u}}", "a b +两次的合计")
            if d.chance(0.4):
                d.ask("现在比原来" + ("多" if signs[0] > 0 else "少") + "了多少{u}", "a b +两次的合计")
        elif second and d.chance(0.4):
            order = "a b" if amounts[0] > amounts[1] else "b a"
            d.ask("现在比原来" + ("多" if end > start else "少") + "多少{u}", order + " -变化的数量")
        d.ask(f"[{{who}}|]{now}多少{{u}}[{{it}}|]", formula)
    elif hidden == "s":
        undone = f"e b {backward[1]}第二次变化前的{{it}}" if second else "e"
        d.ask("[{who}|][原来|原先|一开始|最初]有多少{u}{it}", f"{undone} a {backward[0]}原来的{{it}}")
    else:
        before = "middle" if second else "s"
        order = f"e {before}" if signs[-1] > 0 else f"{before} e"
        d.ask(f"{second}{verbs[-1]}了多少{{u}}[{{it}}|]", order + " -变化的数量")
    return d.tell()


def _relate(d: Draft, world: World, new: str, old: str, base: int) -> int:
    """State `new` against `old` in either direction, and define it."""
    gap, times, form = d.between(2, max(3, base * 2 // 3)), d.between(2, 6), d.between(0, 12)
    g, k, name = f"g{new}", f"k{new}", world.of(new)
    d.let(**{g: gap, k: times})
    sign = d.rng.choice((1, -1))
    same, opposite, side = ("+", "-", "多") if sign > 0 else ("-", "+", "少")
    if form < 3:
        d.fact(world.exceeds(new, old, f"{{{g}}}", is_more=sign > 0))
        formula, value = f"v{old} {g} {same}{name}", base + sign * gap
    elif form < 6:
        d.fact(world.exceeds(old, new, f"{{{g}}}", is_more=sign > 0))
        formula, value = f"v{old} {g} {opposite}{name}", base - sign * gap
    elif form < 8:
        d.fact(f"{name}[是|正好是][{{{old}}}|{world.of(old)}]的{{{k}}}倍")
        formula, value = f"v{old} {k} *{name}", base * times
    elif form < 10:
        d.fact(f"{world.of(old)}是{{{new}}}的{{{k}}}倍")
        require(base % times == 0)
        formula, value = f"v{old} {k} /{name}", base // times
    elif form == 10:
        d.fact(f"{name}比{{{old}}}的{{{k}}}倍{side}{{{g}}}{{u}}")
        formula, value = f"v{old} {k} *{{{old}}}的几倍 {g} {same}{name}", base * times + sign * gap
    elif form == 11:
        d.fact(f"{world.of(old)}比{{{new}}}的{{{k}}}倍{side}{{{g}}}{{u}}")
        require((base - sign * gap) % times == 0)
        formula, value = f"v{old} {g} {opposite}{{{new}}}的几倍 {k} /{name}", (base - sign * gap) // times
    else:
        d.let(**{g: base + gap * 2})
        d.fact(world.together(old + new, f"{{{g}}}"))
        formula, value = f"{g} v{old} -{name}", gap * 2
    d.define(**{f"v{new}": formula})
    require(value > 1)
    return value


def compare(d: Draft) -> Story:
    world = draw_world(d)
    known, second, third = d.rng.sample("ABC", 3)
    base = d.between(2, _size(d) // 4 + 1) * d.rng.choice((1, 2, 3, 4, 6))
    d.let(**{f"v{known}": base})
    d.fact(world.has(known, f"{{v{known}}}"))
    value = _relate(d, world, second, known, base)
    d.ask(world.has(second, "多少"), f"v{second}")
    if d.chance(0.3):
        _relate(d, world, third, *d.rng.choice(((known, base), (second, value))))
        d.ask(world.has(third, "多少"), f"v{third}")
        if d.chance(0.5):
            d.ask(world.together("ABC", "多少"), "vA vB +前两者的和 vC +三者的总和")
    else:
        d.aside(world.has(third, "{zz}"), world.exceeds(third, known, "{z}"))
        if not d.has_said("共") and d.chance(0.7):
            d.ask(world.together(known + second, "多少"), f"v{known} v{second} +两者的总和")
        if not d.has_said("比") and d.chance(0.6):
            large, small = (known, second) if base > value else (second, known)
            texts = world.exceeds(large, small, "多少"), world.exceeds(small, large, "多少", is_more=False)
            d.ask(d.rng.choice(texts), f"v{large} v{small} -相差的数量")
    return d.tell(world.opening, shuffle=d.chance(0.3))


def combine(d: Draft) -> Story:
    world, members = draw_world(d), "ABC"[: d.rng.choice((2, 2, 3))]
    amounts = {member: d.between(2, _size(d)) for member in members}
    large, small = d.rng.sample(members, 2)
    if d.chance(0.35):
        amounts[large] = amounts[small] * d.between(2, 9)
    require(amounts[large] > amounts[small])
    for member, amount in amounts.items():
        d.let(**{f"v{member}": amount})
        d.fact(world.has(member, f"{{v{member}}}"))
    gap = f"v{large} v{small} -相差的数量"
    pair = sorted(d.rng.sample(members, 2))
    questions = [
        (world.together("".join(pair), "多少"), f"v{pair[0]} v{pair[1]} +两者的总和"),
        (world.exceeds(large, small, "多少"), gap),
        (world.exceeds(small, large, "多少", is_more=False), gap),
        (f"{world.of(large)}[和|与]{world.of(small)}相差多少{{u}}", gap),
    ]
    if len(members) == 3:
        questions.append((world.together("ABC", "多少"), "vA vB +前两者的和 vC +三者的总和"))
    elif d.chance(0.5):
        questions.append(("[一共|合起来|总共]是多少{u}", "vA vB +两者的总和"))
    if amounts[large] % amounts[small] == 0:
        questions += [(f"{world.of(large)}是{{{small}}}的[几|多少]倍", f"v{large} v{small} /倍数:倍")] * 3
    if world.more.startswith("多"):
        questions.append((f"{world.of(small)}再[增加|添]多少{{u}}就和{{{large}}}[同样|一样]多", gap))
    if world.move and (amounts[large] - amounts[small]) % 2 == 0:
        text = world.gives(large, small, "多少") + "，两边就[同样|一样]多"
        questions += [(text, gap + " 2 /要移动的数量")] * 2
    for text, formula in d.rng.sample(questions, 4):
        d.ask(text, formula)
    return d.tell(world.opening, shuffle=True)


def part_and_whole(d: Draft) -> Story:
    _, whole, done, rest = d.cast(
        "u whole done rest",
        """页 一本[故事书|漫画书|童话书]有# {P}[已经|]看了# 还[剩|有]#没看
        道 {P}要做#口算题 已经做了# 还要做#
        米 [工人|修路队]要修#长的路 已经修了# 还[剩|有]#没修；人 二年级有# 其中男生有# 女生有#
        棵 同学们计划栽#树 已经栽好# 还要栽#；张 电影院有#票 已经卖出# 还剩#；个 妈妈包了#饺子 煮了# 还有#没煮
        只 农场有白兔和灰兔共# 其中白兔有# 灰兔有#；千米 从家到景区全程# 汽车已经行了# 还要行#才能到达
        盆 花园里有#花 {P}浇了# 还有#没浇；块 一幅拼图有# {P}拼好了# 还差#才能拼完
        厘米 一根彩带长# 剪去# 还剩#""",
    )
    a, b = d.between(2, _size(d)), d.between(2, _size(d))
    d.let(t=a + b, a=a, b=b, n=d.between(2, 9))
    form = d.between(0, 3)
    if form == 0 and "其中" not in done:
        d.fact(whole.replace("#", "若干{u}"))
        d.fact(done.replace("#", "{a}{u}"))
        d.fact(rest.replace("#", "{b}{u}"))
        d.ask("[原来|][一共|总共][有|是]多少{u}", "a b +总数")
        return d.tell()
    d.fact(whole.replace("#", "{t}{u}"))
    if form == 1:
        d.fact(("" if "其中" in done else "[现在|过了一段时间，]") + rest.replace("#", "{b}{u}"))
        d.ask(done.replace("#", "多少{u}"), "t b -所求的部分")
    else:
        d.fact(done.replace("#", "{a}{u}"))
        d.ask(rest.replace("#", "多少{u}"), "t a -其余的部分")
    return d.tell()


def equal_groups(d: Draft) -> Story:
    d.cast("it u c", PACKED)
    groups, size = d.between(2, d.rng.choice((9, 9, 25))), d.between(2, d.rng.choice((9, 9, 40)))
    d.let(who=f"[{ADULT}|妈妈|{{P}}|{SHOP}]", n=groups, k=size, t=groups * size)
    d.let(a=d.between(1, groups * size - 1), m=d.between(2, 9), p=d.between(2, 30), j=d.between(2, 12))
    form = d.between(0, 3)
    if form < 2:
        d.fact("{who}[买了|有|买来|准备了][{n}{c}{it}|{it}{n}{c}]，每{c}[有|装|都是|]{k}{u}")
        d.define(all="n k *{it}的总数")
        d.ask("[一共|总共|共]有多少{u}[{it}|]", "all")
        followers = (
            ("[用掉|送出|卖出]{a}{u}后，还剩多少{u}", "all a -剩下的{it}"),
            ("如果在原来的基础上[再添上|增加]{a}{u}，[一共|现在]有多少{u}", "all a +现在的{it}"),
            ("如果把全部{it}平均分给{m}个[小组|班]，每个分到多少{u}", "all m /每份的{it}"),
            ("如果全部改成每{c}装{j}{u}，可以装多少{c}", "all j /改装后的{c}数:{c}"),
            ("每{c}{p}元，全部{it}一共多少元", "n p *总价:元")
            if d.chance(0.5)
            else ("每{u}{p}元，一{c}{it}多少元", "k p *一{c}的价钱:元"),
            ("如果从原来的{it}中拿走{m}{c}，还剩多少{u}", "n m -剩下的{c}数:{c} k *剩下的{it}"),
            (
                "其中{m}{c}有多少{u}" if d.number("m") < groups else "{m}{c}这样的{it}有多少{u}",
                "m k *这几{c}的{it}",
            ),
        )
        for text, formula in d.rng.sample(followers, 2):
            d.ask(text, formula)
    elif form == 2:
        d.fact("[{who}[有|买来]{t}{u}{it}，|把{t}{u}{it}]平均[装成|分成|分装成]{n}{c}")
        d.ask("[平均|]每{c}[有|装]多少{u}", "t n /每{c}的{it}")
        if d.chance(0.5):
            d.ask("[照这样装，|这样的]{m}{c}有多少{u}", "t n /每{c}的{it} m *这几{c}的{it}")
    else:
        d.fact("<[{who}|一共]有{t}{u}{it};[每{k}{u}装一{c}|每{c}[装|放]{k}{u}]>")
        d.ask("[可以|能|一共能]装多少{c}", "t k /{c}数:{c}")
        if d.chance(0.5):
            d.ask("每{c}卖{p}元，一共[能|可以]卖多少元", "t k /{c}数:{c} p *总价:元")
            d.ask("已经装了{m}{c}，还要装多少{c}", "t k /{c}数:{c} m -还要装的{c}数:{c}")
    d.aside("另外还有{z}个空箱子", "搬运用了{zz}分钟", "有{z}个人来帮忙")
    return d.tell()


def rows(d: Draft) -> Story:
    d.cast(
        "place A B u c",
        "果园里 桃树 梨树 棵 行；操场上 男生 女生 名 排；菜地里 白菜 萝卜 棵 行；"
        "礼堂里 红椅子 蓝椅子 把 排；书架上 童话书 科普书 本 层；广场上 菊花 月季 盆 行",
    )
    a, b, m, n = d.between(2, 9), d.between(3, 25), d.between(2, 9), d.between(3, 25)
    d.let(a=a, b=b, m=m, n=n, t=m * n)
    d.fact("有{a}{c}{A}，每{c}{b}{u}")
    d.define(first="a b *{A}的数量", second="m n *{B}的数量")
    d.ask("{A}[一共|]有多少{u}", "first")
    if d.chance(0.5):
        d.fact("[还有|有]{m}{c}{B}，每{c}{n}{u}")
        d.ask("{B}有多少{u}", "second")
    else:
        d.fact("[还有{t}{u}{B}|{B}有{t}{u}]")
        d.define(second="t")
    d.ask("{A}和{B}[一共|共]有多少{u}", "first second +总数")
    order = "first second" if a * b > m * n else "second first"
    d.ask("{A}比{B}" + ("多" if a * b > m * n else "少") + "多少{u}", order + " -相差的数量")
    return d.tell("{place}[整整齐齐|]排着{A}和{B}")


def queue(d: Draft) -> Story:
    d.cast(
        "opening front back",
        "同学们排队[做操|买票|上车|打饭] 前 后；小朋友们站成一[排|行] 左 右；"
        "同学们排成一列去[参观|春游] 前 后",
    )
    a, b, form = d.between(2, 20), d.between(2, 20), d.between(0, 5)
    d.let(u="人", a=a, b=b, t=a + b)
    total = "[这一队|这队|队伍里|]一共有多少[人|个小朋友]"
    if form == 0:
        d.fact("{P}的{front}[面|边]有{a}人，{back}[面|边]有{b}人")
        d.ask(total, "a b +其他的人数 1 +总人数")
        d.ask("从{front}往{back}数，{P}排第几", "a 1 +{P}的位置:")
    elif form == 1:
        d.fact("<从{front}[往{back}|]数{P}[排|是]第{a};从{back}[往{front}|]数{P}[排|是]第{b}>")
        d.ask(total, "a b +两次数的人数 1 -总人数")
    elif form == 2:
        d.fact("从{front}数{P}排第{a}，{P}的{back}面[还|]有{b}人")
        d.ask(total, "a b +总人数")
    elif form == 3:
        d.fact("{P}排第{a}，{Q}排第{t}")
        d.ask("{P}和{Q}[之间|中间]有多少人", "t a -位置的差 1 -中间的人数")
    elif form == 4:
        d.fact("一共有{t}人，从{front}数{P}排第{a}")
        d.define(behind="t a -{P}{back}面的人数")
        d.ask("{P}的{back}面有多少人", "behind")
        d.ask("从{back}数{P}排第几", "behind 1 +{P}的位置:")
    else:
        d.fact("<一共有{t}人;{P}的{front}面有{a}人>")
        d.ask("{P}的{back}面有多少人", "t a -除去{front}面的人数 1 -{back}面的人数")
    return d.tell("{opening}")


def shopping(d: Draft) -> Story:
    d.cast("A m", CHEAP_GOODS)
    d.cast("B n", DEAR_GOODS)
    a, b, count, other = price(d, 2, 9), price(d, 11, 60), d.between(2, 9), d.between(2, 4)
    d.let(u="元", a=a, b=b, k=count, j=other, who=f"[{{P}}|{{P}}|妈妈|{ADULT}]")
    note = next(note for note in (20, 50, 100, 200) if note > a * count + b)
    d.let(t=note, back=note - a * count - b, spent=a * count + b, small=note - a * count)
    d.define(cost="a k *{A}的总价", both="cost b +一共花的钱")
    first, second = "[每{m}{A}|一{m}{A}|{A}每{m}]{a}元", "[每{n}{B}|一{n}{B}|{B}的单价是]{b}元"
    form = d.between(0, 6)
    if form < 2:
        d.fact(f"[{SHOP}里，|]<{first};{second}>")
        for text, formula in (
            ("买{k}{m}{A}[要|需要|应付]多少[元|钱]", "cost"),
            ("买{j}{n}{B}要[花|付]多少[元|钱]", "b j *{B}的总价"),
            ("[一{n}{B}比一{m}{A}贵|一{m}{A}比一{n}{B}便宜]多少[元|钱]", "b a -单价的差"),
            ("买一{m}{A}和一{n}{B}[一共|共]要多少元", "a b +单价的和"),
            ("{who}买{k}{m}{A}和一{n}{B}，一共要付多少[元|钱]", "both"),
            ("{who}用{t}元买一{n}{B}，应找回多少[元|钱]", "t b -找回的钱"),
        ):
            d.ask(text, formula)
    elif form < 4:
        d.fact("{who}买了{k}{m}{A}，每{m}{a}元")
        paid = "cost"
        if d.chance(0.5):
            d.fact("[又|还]买了一{n}{B}，[花了|用去]{b}元")
            paid = "both"
        d.fact("[付给售货员|付了|给了收银员]{t}元")
        d.aside("店里还有{zz}{m}{A}", "排队等了{z}分钟")
        d.ask("[一共|][花了|用去|应付]多少[元|钱]", paid)
        d.ask("[应|应该|可以]找回多少[元|钱]", f"t {paid} -找回的钱")
    elif form == 4:
        d.fact("{who}[带|拿]了{t}元，买了{k}{m}{A}[后|]，[找回|还剩]{small}元")
        d.aside(second)
        d.ask("买{A}[花|用]了多少元", "t small -{A}的总价")
        d.ask("[每{m}{A}|{A}的单价是]多少[元|钱]", "t small -{A}的总价 k /{A}的单价")
    elif form == 5:
        d.fact("{who}买了一{n}{B}和{k}{m}{A}，[一共|共][花了|用去]{spent}元")
        if d.chance(0.5):
            d.fact(first)
            d.ask("一{n}{B}多少[元|钱]", "spent cost -{B}的单价")
        else:
            d.fact(second)
            d.ask("每{m}{A}多少[元|钱]", "spent b -{A}的总价 k /{A}的单价")
    else:
        d.let(has=d.between(3, int(b) - 1))
        d.fact(f"{second}，{{P}}[只有|带了|攒了]{{has}}元")
        d.aside(first)
        d.ask("{P}想买一{n}{B}，还[差|缺|要攒]多少[元|钱]", "b has -还差的钱")
        d.ask("要买{j}{n}{B}，还差多少元", "b j *{B}的总价 has -还差的钱")
    return d.tell()


def daily_work(d: Draft) -> Story:
    d.cast("v it u", ACHIEVEMENTS)
    rate, days, more = d.between(3, 30), d.between(2, 9), d.between(2, 12)
    d.let(
        c="[天|天|周]",
        r=rate,
        n=days,
        m=more,
        t=rate * days,
        goal=rate * (days + more),
        who="[{P}|{P}|兴趣小组]",
    )
    if d.chance(0.5):
        d.fact("{who}{n}{c}{v}了{t}{u}{it}")
        d.define(pace="t n /每{c}{v}的{it}")
        d.ask("平均每{c}{v}多少{u}", "pace")
        d.ask("照这样[计算|的速度]，{m}{c}[能|可以]{v}多少{u}", "pace m *能{v}的{it}")
        d.ask("照这样计算，{v}{goal}{u}[需要|要用]多少{c}", "goal pace /需要的时间:{c}")
    else:
        d.fact(
            "{who}[计划|要|打算]{v}{goal}{u}{it}，[每{c}{v}{r}{u}，已经{v}了{n}{c}|已经{v}了{n}{c}，平均每{c}{v}{r}{u}]"
        )
        d.define(done="r n *已经{v}的{it}", left="goal done -剩下的{it}")
        d.ask("已经{v}了多少{u}", "done")
        d.ask("还[剩|有]多少{u}没{v}", "left")
        d.ask(
            *d.rng.choice(
                (
                    ("剩下的要{m}{c}{v}完，平均每{c}{v}多少{u}", "left m /以后每{c}{v}的{it}"),
                    ("照这样的速度，还要多少{c}才能完成", "left r /还要的时间:{c}"),
                )
            )
        )
    d.aside("{Q}每{c}{v}{zz}{u}", "{Q}一共{v}了{zz}{u}")
    return d.tell()


PLOTS = {
    change: 55,
    compare: 75,
    combine: 45,
    part_and_whole: 18,
    equal_groups: 35,
    rows: 12,
    queue: 12,
    shopping: 38,
    daily_work: 15,
}
