"""Two unknown things tied by two facts."""

from fractions import Fraction

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, Written, require
from solver.corpora.generated.zh.numerals import percent, price
from solver.corpora.generated.zh.quantities import World, draw_world
from solver.corpora.generated.zh.vocabulary import ADULT, CHEAP_GOODS, DEAR_GOODS


def _ask_pair(d: Draft, first: str, second: str, both: str = "", swapped: str = "") -> None:
    d.several_rate = 0.12
    d.ask(first, "x")
    d.ask(second, "y")
    if both:
        d.ask(both, "x y")
        d.ask(*((swapped, "y x") if swapped and d.chance(0.5) else (both, "x y")))


def _ask_counts(d: Draft) -> None:
    _ask_pair(
        d,
        "[{A}有多少{u}|求{A}的数量|其中{A}有多少{u}]",
        "[{B}有多少{u}|求{B}的数量|其中{B}有多少{u}]",
        "[{A}[和|、|与]{B}[各|分别]有多少{u}|求{A}和{B}各有多少{u}]",
        "{B}[和|、]{A}各[有|]多少{u}",
    )


def _state_difference(d: Draft, world: World, x: int, y: int) -> None:
    d.let(gap=x - y)
    form = d.between(0, 5)
    if form == 0 and world.move:
        d.let(moved=Fraction(x - y, 2))
        require((x - y) % 2 == 0)
        text = (
            f"[如果|若]{world.gives('A', 'B', '{moved}')}，[两边就一样多|{{A}}和{{B}}就同样多|则两者正好相等]"
        )
        d.fact(text, "x moved -{A}剩下的 y moved +{B}现有的")
    elif form < 4:
        d.fact(world.exceeds("A", "B", "{gap}"), "x y -相差的数量 gap")
    else:
        d.fact(world.exceeds("B", "A", "{gap}", is_more=False), "x y -相差的数量 gap")


def _state_multiple(d: Draft, world: World) -> tuple[int, int]:
    """State how A scales with B, and return amounts that fit."""
    y, times, extra = d.between(4, d.rng.choice((20, 60, 150))), d.between(2, 6), d.between(2, 25)
    d.let(k=times, e=extra)
    first, second, form = world.of("A"), world.of("B"), d.between(0, 9)
    if form < 4:
        d.fact(f"{first}[是|正好是|是|相当于|恰好是][{second}|{{B}}]的{{k}}倍", "x y k *{B}的几倍")
        return y * times, y
    if form < 7:
        sign = d.rng.choice((1, -1))
        d.let(side="[多|还多]" if sign > 0 else "少", op="+" if sign > 0 else "-")
        d.fact(f"{first}比{{B}}的{{k}}倍{{side}}{{e}}{{u}}", "x y k *{B}的几倍 e {op}{A}的数量")
        return y * times + sign * extra, y
    if form == 7 and world.move:
        text = f"[如果|若]{world.gives('B', 'A', '{e}')}，[那么|则|]{first}就是{{B}}的{{k}}倍"
        d.fact(text, "x e +{A}现有的 y e -{B}剩下的 k *{B}剩下的几倍")
        return y * times - extra, y + extra
    ratio = Fraction(d.between(1, times - 1), times)
    is_half = ratio == Fraction(1, 2) and d.chance(0.7)
    is_percent = 100 % ratio.denominator == 0 and d.chance(0.5)
    d.let(f=Written("一半" if is_half else f"{ratio * 100}%" if is_percent else str(ratio), ratio))
    d.fact(f"{second}[是|只有|相当于]{{A}}的{{f}}", "y x f *{B}的数量")
    return y * ratio.denominator, y * ratio.numerator


def sum_difference_multiple(d: Draft) -> Story:
    world, kind = draw_world(d), d.rng.choice(("和差", "和倍", "和倍", "差倍"))
    if kind == "和差":
        y = d.between(6, d.rng.choice((40, 200)))
        x = y + d.between(2, y)
    else:
        x, y = _state_multiple(d, world)
    require(x > y)
    d.hide("x", x, world.of("A"))
    d.hide("y", y, world.of("B"))
    if "差" in kind:
        _state_difference(d, world, x, y)
    if "和" in kind:
        d.let(s=x + y)
        d.fact(world.together("AB", "{s}"), "x y +两者的总和 s")
    both = world.state.replace("#", "多少").replace("@", "{A}[和|、]{B}[各|分别]").replace("|的价格是", "|是")
    swapped = both.replace("{A}[和|、]{B}", "{B}和{A}")
    _ask_pair(d, world.has("A", "多少"), world.has("B", "多少"), both, swapped)
    if kind == "差倍" and d.chance(0.5):
        d.ask(world.together("AB", "多少"), "x y +两者的总和")
    if kind == "和倍" and d.chance(0.4):
        d.ask(world.exceeds("A", "B", "多少"), "x y -相差的数量")
    if d.chance(0.4):
        d.aside(world.has("C", "{zz}"))
    return d.tell(world.opening, shuffle=True)


def heads_and_legs(d: Draft) -> Story:
    _, _, _, first, second, _, part, *_ = d.cast(
        "place A B la lb u part pu",
        """笼子里 鸡 兔 2 4 只 脚 只；笼子里 兔 鸡 4 2 只 腿 条；院子里 鸡 兔子 2 4 只 腿 条
        池塘边 龟 鹤 4 2 只 腿 条
        农场里 鸭 羊 2 4 只 脚 只；车棚里 自行车 三轮车 2 3 辆 轮子 个；停车场里 小汽车 三轮车 4 3 辆 轮子 个
        停车场里 摩托车 小轿车 2 4 辆 车轮 个；动物园里 鸵鸟 长颈鹿 2 4 只 腿 条
        标本盒里 蜘蛛 蜻蜓 8 6 只 腿 条
        纸上 三角形 正方形 3 4 个 角 个；院子里 鹅 狗 2 4 只 脚 只；河边 青蛙 鸭子 4 2 只 腿 条""",
    )
    x, y = d.between(3, 40), d.between(3, 40)
    d.hide("x", x, "{A}的数量")
    d.hide("y", y, "{B}的数量")
    d.let(n=x + y, gap=abs(x - y), total=x * int(first) + y * int(second))
    d.define(
        legs=f"x {first} *{{A}}的{part}数:{{pu}} y {second} *{{B}}的{part}数:{{pu}} +{part}的总数:{{pu}}"
    )
    heads = "|[从上面数|数一数，|][有|共有]{n}个头|头[共|]有{n}个" if part in "脚腿" else ""
    if d.chance(0.8):
        d.fact(f"[[它们|]一共有{{n}}{{u}}|{{A}}和{{B}}共{{n}}{{u}}{heads}]", "x y +总数 n")
    else:
        d.fact(
            "{A}比{B}" + ("多" if x > y else "少") + "{gap}{u}",
            ("x y" if x > y else "y x") + " -相差的数量 gap",
        )
    d.fact(
        "[[共|一共|总共]有{total}{pu}{part}|{part}[共|一共]有{total}{pu}|数{part}有{total}{pu}]", "legs total"
    )
    _ask_counts(d)
    opening = "{place}有[一些|若干|]{A}和{B}"
    if first == "8":
        opening += "，蜘蛛有8条腿，蜻蜓有6条腿"
    elif "笼" in d.word("place"):
        opening = f"[{opening}|{{A}}{{B}}同笼|{{A}}和{{B}}关在同一个笼子里]"
    return d.tell(opening, shuffle=d.chance(0.4))


def two_rates(d: Draft) -> Story:
    _, _, _, _, rate, total, _, low, high = d.cast(
        "opening A B u rate sum w low high",
        """同学们去划船，租了两种船 大船 小船 条 每条@坐#人 [正好坐满|恰好能坐]#人 人 3 9
        剧场售出两种票 成人票 儿童票 张 @每张#元 [票款共|一共收入]#元 元 10 80
        {P}买了两种邮票 纪念邮票 普通邮票 枚 @每枚#元 [一共花了|共付]#元 元 2 12
        学校安排学生住宿 大房间 小房间 间 每间@住#人 正好住满#人 人 2 10
        车队运送一批货物 大卡车 小卡车 辆 每辆@装#吨 一次正好运了#吨 吨 2 15
        同学们去植树 男生 女生 人 @每人栽#棵 [一共|共]栽了#棵树 棵 2 7
        工人把油分装在两种桶里 大桶 小桶 个 每个@装#千克 一共装了#千克 千克 2 20
        班级购买奖品 钢笔 圆珠笔 支 @的单价是#元 [共用去|总共花了]#元 元 2 18
        旅行团购买车票 一等座票 二等座票 张 每张@#元 车票共花了#元 元 40 120
        面包店包装点心 大盒 小盒 个 每个@装#块 共装了#块点心 块 4 16
        {P}参加数学竞赛，答对了两类题 应用题 填空题 道 每道@#分 共得#分 分 2 10
        小松鼠连续采了几天松果 晴天 雨天 天 @每天采#个 一共采了#个 个 8 24
        体育老师去买球 篮球 排球 个 每个@#元 一共付了#元 元 25 95
        餐厅里坐满了客人 圆桌 方桌 张 每张@坐#人 共有#位客人 人 4 12""",
    )
    x, y, b = d.between(2, 30), d.between(2, 30), d.between(int(low), int(high) - 1)
    a = d.between(b + 1, int(high))
    d.hide("x", x, "{A}的数量")
    d.hide("y", y, "{B}的数量")
    d.let(a=a, b=b, n=x + y, t=a * x + b * y, gap=abs(x - y))
    d.fact("，".join(rate.replace("@", who).replace("#", n) for who, n in (("{A}", "{a}"), ("{B}", "{b}"))))
    if d.chance(0.8):
        d.fact("{A}和{B}[共|一共有|总共]{n}{u}", "x y +总数 n")
    else:
        d.fact(
            "{A}比{B}" + ("多" if x > y else "少") + "{gap}{u}",
            ("x y" if x > y else "y x") + " -相差的数量 gap",
        )
    d.fact(total.replace("#", "{t}"), "x a *{A}的合计:{w} y b *{B}的合计:{w} +总量:{w} t")
    _ask_counts(d)
    return d.tell("{opening}", shuffle=d.chance(0.6))


def scoring(d: Draft) -> Story:
    x, y, gain, loss = d.between(6, 22), d.between(2, 8), d.between(3, 10), d.between(1, 5)
    d.let(a=gain, b=loss, n=x + y)
    form = d.between(0, 3)
    if form < 2:
        d.cast(
            "A B u event",
            "答对 答错 道 知识竞赛；做对 做错 道 数学竞赛；投中 投失 次 投篮游戏；射中 射偏 次 射箭游戏",
        )
        d.let(t=gain * x - loss * y)
        d.fact("{P}参加{event}，[规定|]{A}一{u}[得|加]{a}分，{B}一{u}[扣|倒扣]{b}分")
        d.fact("{P}[一共|总共]完成了{n}{u}", "x y +总数 n")
        d.fact("[最后|结果|共]得了{t}分", "x a *得到的分:分 y b *扣掉的分:分 -总分:分 t")
    elif form == 2:
        d.cast("A B u", "胜 负 场；胜 平 场")
        gain = d.between(2, 3)
        d.let(
            a=gain,
            b=1,
            t=gain * x + y,
            all="[全部分出了胜负|没有平局]" if d.word("B") == "负" else "保持不败",
        )
        d.fact("联赛中，{A}一场[得|积]{a}分，{B}一场得{b}分")
        d.fact("[某队|阳光队|校队][赛了|参加比赛]{n}场，{all}", "x y +总场数 n")
        d.fact("共[得|积]{t}分", "x a *胜场的积分:分 y b *其余场的积分:分 +总积分:分 t")
    else:
        x, loss = x * 10, loss * 10
        d.cast("A B u it", "完好送达 损坏 个 花瓶；完好送达 打碎 块 玻璃；完好送达 损坏 件 瓷器")
        d.let(b=loss, n=x + y, t=gain * x - loss * y)
        d.fact("搬运工人要运{n}{u}{it}", "x y +总数 n")
        d.fact("{A}一{u}得运费{a}元，{B}一{u}不但没有运费，还要赔{b}元")
        d.fact("最后得到{t}元", "x a *应得的运费:元 y b *赔偿的钱:元 -实得的钱:元 t")
    d.hide("x", x, "{A}的数量")
    d.hide("y", y, "{B}的数量")
    _ask_pair(d, "{A}了多少{u}", "{B}了多少{u}", "{A}、{B}各多少{u}")
    return d.tell()


def two_purchases(d: Draft) -> Story:
    d.cast("A m", DEAR_GOODS)
    d.cast("B n", d.rng.choice((CHEAP_GOODS, DEAR_GOODS)))
    x, y = price(d, 12, 80), price(d, 2, 30)
    a, b, c, e = (d.between(1, 9) for _ in range(4))
    form = d.between(0, 5)
    if form == 4:
        x = y * c
    require(x > y and d.word("A") != d.word("B"))
    d.let(u="元", a=a, b=b, c=c, e=e, s=a * x + b * y, t=c * x + e * y, gap=x - y, who=ADULT)
    d.hide("x", x, "{A}的单价")
    d.hide("y", y, "{B}的单价")
    d.let(paid="[，共花了|，一共用去|共需|，付了|，总价是]")
    d.fact(
        "[{P}买了|{who}买|学校购买|买]{a}{m}{A}和{b}{n}{B}{paid}{s}元",
        "x a *{A}的总价 y b *{B}的总价 +合计 s",
    )
    if form < 3:
        text = (
            "[{Q}买同样的|如果买|买同样的|另一次买了][{c}{m}{A}和{e}{n}{B}|{A}{c}{m}、{B}{e}{n}]{paid}{t}元"
        )
        d.fact(text, "x c *另一次{A}的总价 y e *另一次{B}的总价 +另一次的合计 t")
    elif form == 4:
        require(c > 1)
        d.fact("[{A}的单价是{B}的{c}倍|一{m}{A}的钱正好能买{c}{n}{B}]", "x y c *{B}单价的几倍")
    else:
        d.fact("[已知|][每{m}{A}比每{n}{B}贵|{B}的单价比{A}[便宜|少]]{gap}元", "x y -单价的差 gap")
    _ask_pair(
        d,
        "[每{m}{A}|一{m}{A}|{A}的单价是]多少元",
        "[每{n}{B}|{B}每{n}|{B}的单价是]多少元",
        "[{A}和{B}的单价[各|分别]是多少元|求{A}和{B}的单价]",
        "每{n}{B}和每{m}{A}各多少元",
    )
    if d.chance(0.4):
        d.let(g=d.between(2, 12), h=d.between(2, 12))
        d.ask("买{g}{m}{A}和{h}{n}{B}[需要|要付]多少元", "x g *要买的{A}总价 y h *要买的{B}总价 +应付的钱")
        d.ask("买一{m}{A}和一{n}{B}共要多少元", "x y +单价的和")
    return d.tell()


def two_loads(d: Draft) -> Story:
    d.cast(
        "A B m verb u",
        """大货车 小货车 辆 运货 吨；大客车 小客车 辆 载客 人；大盒 小盒 个 装糖 块；大桶 小桶 个 装水 升
        大型收割机 小型收割机 台 收割小麦 公顷；熟练工 新工人 名 加工零件 个
        大牛 小牛 头 吃草 千克""",
    )
    y = d.between(2, 20)
    x = y + d.between(2, 15)
    a, b, c, e = (d.between(2, 9) for _ in range(4))
    d.let(a=a, b=b, c=c, e=e, s=a * x + b * y, t=c * x + e * y)
    d.hide("x", x, "每{m}{A}的量")
    d.hide("y", y, "每{m}{B}的量")
    d.fact("[已知|]{a}{m}{A}[和|与]{b}{m}{B}[共|可以|一共]{verb}{s}{u}", "x a *{A}的量 y b *{B}的量 +合计 s")
    d.fact(
        "{c}{m}{A}[和|与]{e}{m}{B}[共|可以]{verb}{t}{u}",
        "x c *另一组{A}的量 y e *另一组{B}的量 +另一组合计 t",
    )
    _ask_pair(d, "每{m}{A}{verb}多少{u}", "每{m}{B}{verb}多少{u}", "每{m}{A}和每{m}{B}[各|分别]{verb}多少{u}")
    return d.tell()


def ages(d: Draft) -> Story:
    d.cast("A B", "爸爸 儿子；妈妈 女儿；爸爸 {P}；妈妈 {P}；老师 学生；叔叔 {P}；父亲 女儿；姑姑 侄子")
    child, times, years = d.between(4, 18), d.between(2, 7), d.between(2, 10)
    shift = d.rng.choice((0, years, -years))
    x, y = child * times - shift, child - shift
    require(22 <= x - y <= 40 and y > 1)
    d.let(u="岁", k=times, t=years, s=x + y, gap=x - y, a=x, b=y)
    if shift and d.chance(0.35):
        d.let(when="后" if shift > 0 else "前", op="+" if shift > 0 else "-")
        d.hide("x", years, "相隔的年数", "年")
        d.fact("今年<{A}{a}岁;{B}{b}岁>", "a x {op}{A}那时的年龄 b x {op}{B}那时的年龄 k *{B}年龄的几倍")
        d.ask("[多少|几]年{when}，{A}的年龄[是|正好是]{B}的{k}倍", "x")
        return d.tell()
    d.hide("x", x, "{A}今年的年龄")
    d.hide("y", y, "{B}今年的年龄")
    if shift and x % y == 0:
        d.let(j=x // y)
        d.fact("今年{A}的年龄是{B}的{j}倍", "x y j *{B}今年年龄的几倍")
    elif d.chance(0.5):
        d.fact("[今年{A}和{B}的年龄[和|之和]是|{A}和{B}今年一共]{s}岁", "x y +年龄和 s")
    else:
        d.fact("[{A}比{B}大|{B}比{A}小|{A}和{B}相差]{gap}岁", "x y -年龄差 gap")
    if shift:
        d.let(when="后" if shift > 0 else "前", op="+" if shift > 0 else "-")
        d.fact(
            "{t}年{when}{A}的年龄是{B}的{k}倍",
            "x t {op}{A}那时的年龄 y t {op}{B}那时的年龄 k *{B}那时年龄的几倍",
        )
    else:
        d.fact("今年{A}的[年龄|岁数][是|恰好是]{B}的{k}倍", "x y k *{B}年龄的几倍")
    _ask_pair(
        d, "{A}今年多少岁", "[{B}今年|今年{B}]多少岁", "{A}和{B}今年各[是|]多少岁", "今年{B}和{A}分别多少岁"
    )
    return d.tell(shuffle=True)


def surplus_and_shortage(d: Draft) -> Story:
    d.cast(
        "opening group m it u each",
        """老师给小朋友分糖果 小朋友 个 糖果 颗 每人分；把一些图书分给学生 学生 名 图书 本 每人[分|发]
        同学们去植树 同学 名 树苗 棵 每人栽；饲养员给猴子分桃 猴子 只 桃 个 每只猴子分
        幼儿园分饼干 小朋友 个 饼干 块 每人给
        学校给各班分跳绳 班级 个 跳绳 根 每班分；{P}把苹果装进盘子 盘子 个 苹果 个 每盘放
        美术课上发彩纸 学生 名 彩纸 张 每人发
        几个人合买一件礼物 合买者 名 礼物的钱 元 每人出；花店用鲜花插瓶 花瓶 个 鲜花 枝 每瓶插""",
    )
    count, low = d.between(5, 45), d.between(2, 9)
    high = low + d.between(1, 3)
    total = d.rng.choice(
        (low * count, high * count, *(d.between(low * count - 9, high * count + 9) for _ in range(6)))
    )
    is_payment = d.word("u") == "元"
    d.hide("x", count, "{group}的数量", "{m}")
    d.hide("y", total, "{it}的总数")
    for slot, size in (("a", low), ("b", high)):
        rest = total - size * count
        require(abs(rest) < 45)
        d.let(**{slot: size, f"{slot}r": abs(rest)})
        outcome = "[还剩|多出|则多|就剩余]" if (rest > 0) != is_payment else "[还缺|则少|还差|就缺少]"
        outcome = f"{outcome}{{{slot}r}}{{u}}" if rest else "[正好|刚好|恰好]不多不少"
        adjust = f"{slot}r {'+' if rest > 0 else '-'}{{it}}的总数" if rest else ""
        d.fact(f"[如果|若|]{{each}}{{{slot}}}{{u}}，{outcome}", f"x {slot} *按这种方案的合计 {adjust} y")
    things = "这件礼物多少元" if is_payment else "[一共|共]有多少{u}{it}"
    _ask_pair(
        d, "[一共|]有多少{m}{group}", things, "有多少{m}{group}？" + things, things + "？有多少{m}{group}"
    )
    return d.tell("{opening}", shuffle=d.chance(0.3))


def matching_parts(d: Draft) -> Story:
    d.cast(
        "A B",
        "螺栓 螺母；桌面 桌腿；镜架 镜片；盒身 盒底；茶壶 茶杯；大齿轮 小齿轮；车架 车轮；甲零件 乙零件",
    )
    times = {"桌面": 4, "茶壶": 6, "大齿轮": 3, "甲零件": d.between(2, 5)}.get(d.word("A"), 2)
    x, y, scale = d.between(4, 40), d.between(4, 50), Fraction(d.between(1, 10), d.between(1, 4))
    require(y * scale <= x * scale * times < 200)
    require((y * scale).denominator == (x * scale * times).denominator == 1)
    d.let(u="名", n=x + y, k=times, a=y * scale, b=x * scale * times)
    d.hide("x", x, "生产{A}的工人数")
    d.hide("y", y, "生产{B}的工人数")
    d.fact("[某车间|工厂|加工小组][有|共有]{n}名工人", "x y +工人总数 n")
    d.fact("每人每天[可以|能|平均][生产|加工]{a}个{A}或{b}个{B}")
    d.fact(
        "[一个{A}[要配|需要配]{k}个{B}|一个{A}与{k}个{B}配成一套]，[为了使|要使]每天的产品[刚好|正好]配套，",
        "x a *{A}的产量:个 k *需要的{B}:个 y b *{B}的产量:个",
    )
    _ask_pair(
        d,
        "应[安排|分配]多少名工人生产{A}",
        "应[安排|分配]多少名工人生产{B}",
        "[应安排|]生产{A}和{B}的工人各多少名",
    )
    return d.tell()


def currents(d: Draft) -> Story:
    _, _, _, _, medium = d.cast(
        "it along against calm medium",
        "一艘轮船 顺水 逆水 船在静水中 水流；一条小船 顺流 逆流 船在静水中 水流；"
        "一架飞机 顺风 逆风 飞机在无风时 风",
    )
    scale = 20 if medium == "风" else 1
    x, y, a, b = (
        d.between(12, 40) * scale,
        d.between(2, 6) * (scale // 2 or 1),
        d.between(2, 8),
        d.between(2, 9),
    )
    d.let(u="千米/时", a=a, b=b, s=(x + y) * a, t=(x - y) * b, w=y)
    d.hide("x", x, "{calm}的速度")
    if d.chance(0.35):
        require(b > a)
        d.hide("x", Fraction(y * (a + b), b - a), "{calm}的速度")
        require(10 * scale <= Fraction(y * (a + b), b - a) <= 50 * scale)
        d.define(way="x w +{along}速度 a *{along}的路程:千米")
        d.fact(
            "{it}从甲地到乙地{along}而行用了{a}小时，[返回时|从乙地回甲地]{against}用了{b}小时",
            "way x w -{against}速度 b *{against}的路程:千米",
        )
        d.fact("[已知|]{medium}的速度是[每小时{w}千米|{w}千米/时]")
        d.ask("[求{calm}的速度|{calm}每小时行多少千米]", "x")
        d.ask("[两地相距多少千米|求两地之间的距离]", "way")
        return d.tell()
    d.hide("y", y, "{medium}的速度")
    d.fact("{along}[航行{s}千米用了{a}小时|{a}小时航行{s}千米]", "x y +{along}速度 a *{along}的路程:千米 s")
    d.fact(
        "{against}[航行{t}千米用了{b}小时|{b}小时航行{t}千米]", "x y -{against}速度 b *{against}的路程:千米 t"
    )
    _ask_pair(
        d,
        "{calm}的速度是每小时多少千米",
        "[求{medium}的速度|{medium}的速度是每小时多少千米]",
        "求{calm}的速度和{medium}的速度",
        "{medium}的速度和{calm}的速度各是多少",
    )
    return d.tell("{it}[匀速航行|在两地间航行]", shuffle=True)


def mixtures(d: Draft) -> Story:
    x, y = d.between(1, 12) * 10, d.between(1, 12) * 10
    low = d.between(5, 30, 5)
    high = low + d.between(5, 40, 5)
    mean = Fraction(low * x + high * y, x + y)
    require(mean.denominator <= 2)
    if d.chance(0.6):
        d.let(it="[盐水|糖水|酒精溶液|药水]", u="[克|千克]", a=percent(low), b=percent(high), c=percent(mean))
        d.let(A="甲种{it}", B="乙种{it}", rate="浓度", w="", part="溶质", pu="{u}")
    else:
        d.let(it="[糖果|茶叶|坚果|咖啡豆]", u="千克", a=low, b=high, c=mean)
        d.let(A="甲种{it}", B="乙种{it}", rate="单价", w="元/千克", part="总价", pu="元")
    d.let(n=x + y)
    d.hide("x", x, "{A}的质量")
    d.hide("y", y, "{B}的质量")
    d.fact("{A}的{rate}[是|为]{a}{w}，{B}的{rate}[是|为]{b}{w}")
    d.fact("[现在要|要|准备]用它们[混合|配制]成{n}{u}{it}", "x y +总质量 n")
    d.fact(
        "使混合后的{rate}[为|恰好是]{c}{w}",
        "x a *甲的{part}:{pu} y b *乙的{part}:{pu} +合计:{pu} n c *混合后的{part}:{pu}",
    )
    _ask_pair(d, "需要{A}多少{u}", "{B}[要|应]取多少{u}", "[甲、乙两种{it}|{A}和{B}]各[需|取]多少{u}")
    return d.tell()


def digits(d: Draft) -> Story:
    x, y = d.between(1, 9), d.between(1, 9)
    require(x != y)
    d.let(u="", s=x + y, gap=9 * abs(x - y), side="大" if y > x else "小", both=11 * (x + y), e=abs(x - y))
    d.hide("x", x, "十位数字")
    d.hide("y", y, "个位数字")
    d.define(old="x 10 *十位表示的数 y +原来的两位数", new="y 10 *新十位表示的数 x +新的两位数")
    swap = "[把|如果把|将][十位数字与个位数字|两个数位上的数字][对调|交换位置]，[得到的新数|所得的两位数]"
    if y % x == 0 and x > 1:
        d.let(k=y // x)
        d.fact("个位数字是十位数字的{k}倍", "y x k *十位数字的几倍")
    elif d.chance(0.3):
        d.fact("个位数字比十位数字{side}{e}", ("y x" if y > x else "x y") + " -数字之差 e")
        d.fact(swap + "与原数的和是{both}", "new old +两数之和 both")
        d.ask("[求原来的两位数|原来的两位数是多少]", "old")
        return d.tell("[有|]一个两位数")
    else:
        d.fact("[十位数字与个位数字|两个数位上的数字][的和是|之和为]{s}", "x y +数字之和 s")
    d.fact(swap + "比原数{side}{gap}", ("new old" if y > x else "old new") + " -两数之差 gap")
    d.ask("[求原来的两位数|原来的两位数是多少|原数是多少]", "old")
    d.ask("[原数的十位数字和个位数字各是多少]", "x y")
    return d.tell("[有|]一个两位数")


PLOTS = {
    sum_difference_multiple: 70,
    heads_and_legs: 22,
    two_rates: 28,
    scoring: 10,
    two_purchases: 26,
    two_loads: 9,
    ages: 16,
    surplus_and_shortage: 18,
    matching_parts: 7,
    currents: 10,
    mixtures: 7,
    digits: 5,
}
