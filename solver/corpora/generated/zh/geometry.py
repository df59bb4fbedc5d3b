"""Perimeter, area, volume and angles."""

from fractions import Fraction

from solver.algebra.expression import PI
from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, require


def rectangles(d: Draft) -> Story:
    d.cast(
        "it u",
        "菜地 米；花圃 米；场地 米；草坪 米；桌布 分米；玻璃 分米；卡纸 厘米；木板 厘米；果园 米；"
        "广告牌 分米",
    )
    width, times, form = d.between(3, 30), d.between(2, 4), d.between(0, 6)
    length = width * times if form == 2 else width + d.between(2, 25)
    d.let(
        a=length,
        b=width,
        k=times,
        g=length - width,
        s=length * width,
        c=2 * (length + width),
        p=d.between(2, 15),
    )
    if form == 6:
        d.let(c=4 * width)
        is_side_given = d.chance(0.5)
        d.fact("一块正方形{it}的" + ("边长是{b}{u}" if is_side_given else "周长是{c}{u}"))
        d.define(side="b" if is_side_given else "c 4 /边长")
        d.ask(*(("它的周长是多少{u}", "b 4 *周长") if is_side_given else ("它的边长是多少{u}", "side")))
        d.ask("[它的|]面积是多少平方{u}", "side side *面积:平方{u}")
        return d.tell()
    clause, long, wide = (
        ("<长{a}{u};宽{b}{u}>", "a", "b"),
        ("长[是|为]{a}{u}，宽[是|为]{b}{u}", "a", "b"),
        ("宽{b}{u}，长是宽的{k}倍", "b k *长", "b"),
        ("长{a}{u}，[宽比长[少|短]|比宽多]{g}{u}", "a", "a g -宽"),
        ("面积是{s}平方{u}，宽是{b}{u}", "s b /长", "b"),
        ("周长是{c}{u}，长是{a}{u}", "a", "c 2 /长与宽的和 a -宽"),
    )[form]
    d.fact("一块长方形{it}，" + clause)
    d.define(long=long, wide=wide, area="long wide *面积:平方{u}", rim="long wide +长与宽的和 2 *周长")
    if form > 1:
        d.ask(*(("长是多少{u}", "long") if long != "a" else ("宽是多少{u}", "wide")))
    if form != 5:
        d.ask("[它的周长是|绕它的边一圈是|四周围上一圈边条，边条长]多少{u}", "rim")
    if form != 4:
        d.ask("[它的面积是|{it}的面积有]多少平方{u}", "area")
    if form < 2 and d.word("it") in ("菜地", "花圃", "果园"):
        d.ask("每平方米施肥{p}克，一共需要多少克肥料", "area p *肥料的质量:克")
        d.ask("如果一条长边靠墙，其余三边围篱笆，篱笆长多少米", "b 2 *两条宽 a +篱笆的长")
    return d.tell()


def polygons(d: Draft) -> Story:
    d.cast("it u", "菜地 米；麦田 米；草坪 米；铁皮 分米；纸板 厘米；花圃 米")
    a, h = d.between(4, 40), d.between(2, 15) * 2
    d.let(a=a, b=a + d.between(2, 20), h=h, p=d.between(2, 30), s=a * h // 2)
    if d.chance(0.2):
        d.fact("一块三角形{it}的面积是{s}平方{u}，底是{a}{u}")
        d.ask("高是多少{u}", "s 2 *面积的两倍:平方{u} a /高")
        return d.tell()
    clause, area = d.rng.choice(
        (
            ("三角形{it}，<底是{a}{u};高是{h}{u}>", "a h *底乘高:平方{u} 2 /面积:平方{u}"),
            ("平行四边形{it}，<底长{a}{u};高{h}{u}>", "a h *面积:平方{u}"),
            (
                "梯形{it}，上底{a}{u}，下底{b}{u}，高{h}{u}",
                "a b +上下底的和 h *两底和乘高:平方{u} 2 /面积:平方{u}",
            ),
        )
    )
    d.fact("[有|]一块" + clause)
    d.ask("[它的面积是多少平方{u}|求它的面积]", area)
    d.ask("如果每平方{u}的费用是{p}元，这块{it}的费用一共是多少元", area + " p *总费用:元")
    return d.tell()


def circles(d: Draft) -> Story:
    d.cast("it u", "花坛 米；喷水池 米；草坪 米；桌面 分米；镜子 厘米；铁片 厘米；舞台 米")
    radius, form = d.between(2, 20), d.between(0, 2)
    d.let(r=radius, w=2 * radius, c=2 * PI * radius, e=d.between(1, 3))
    d.fact("一个圆形{it}的" + ("半径是{r}{u}", "直径是{w}{u}", "周长是{c}{u}")[form])
    d.define(radius=("r", "w 2 /半径", "c 3.14 /直径 2 /半径")[form], square="radius 2 ^半径的平方:平方{u}")
    if form == 2:
        d.ask("它的半径是多少{u}", "radius")
    else:
        d.ask("[它的周长是|绕它一圈是]多少{u}", "3.14 w *周长" if form else "3.14 r 2 *直径 *周长")
    d.ask("[它的|]面积是多少平方{u}", "3.14 square *面积:平方{u}")
    if d.word("u") == "米" and form < 2:
        ring = "3.14 radius e +外圆半径 2 ^外圆半径的平方:平方米 square -平方差:平方米 *小路的面积:平方米"
        d.ask("在它周围[修|铺]一条宽{e}米的小路，小路的面积是多少平方米", ring)
    return d.tell()


def solids(d: Draft) -> Story:
    d.let(u="[厘米|分米|米]", a=d.between(6, 20), b=d.between(2, 9), h=d.between(2, 15), p=d.between(2, 9))
    form = d.between(0, 4)
    d.define(
        base="a b *底面积:平方{u}",
        walls="a h *前面的面积:平方{u} b h *侧面的面积:平方{u} +相邻两面的和:平方{u}",
    )
    if form == 0:
        d.fact("一个长方体[|木块|箱子|模型]，长{a}{u}，宽{b}{u}，高{h}{u}")
        d.ask("它的棱长总和是多少{u}", "a b +长与宽的和 h +长宽高的和 4 *棱长总和")
        d.ask("它的表面积是多少平方{u}", "base walls +三个面的和:平方{u} 2 *表面积:平方{u}")
        d.ask("[它的|]体积是多少立方{u}", "base h *体积:立方{u}")
    elif form == 1:
        d.let(u="分米")
        d.fact("一个无盖的长方体[鱼缸|水箱|水槽]，长{a}分米，宽{b}分米，高{h}分米")
        d.ask("做它至少需要多少平方分米的材料", "base walls 2 *四周的面积:平方分米 +材料的面积:平方分米")
        d.ask("它最多能装多少升水", "base h *容积:升")
    elif form == 2:
        d.fact("一个正方体[|木块|礼盒|石块]的棱长是{b}{u}")
        d.ask("它的表面积是多少平方{u}", "b b *一个面的面积:平方{u} 6 *表面积:平方{u}")
        d.ask("[它的|]体积是多少立方{u}", "b b *一个面的面积:平方{u} b *体积:立方{u}")
    else:
        is_diameter = d.chance(0.4)
        d.let(w=d.number("b") * 2)
        d.define(
            disc="3.14 " + ("w 2 /半径" if is_diameter else "b") + " 2 ^半径的平方:平方{u} *底面积:平方{u}"
        )
        size = "底面直径是{w}{u}" if is_diameter else "底面半径是{b}{u}"
        d.fact(("一个圆柱" if form == 3 else "一个圆锥") + f"[|形模型|形物体]，<{size};高是{{h}}{{u}}>")
        if form == 3:
            rim = "3.14 w" if is_diameter else "3.14 b 2 *直径"
            d.ask("它的侧面积是多少平方{u}", rim + " *底面周长 h *侧面积:平方{u}")
        d.define(volume="disc h *圆柱的体积:立方{u}" + " 3 /圆锥的体积:立方{u}" * (form == 4))
        d.ask("它的底面积是多少平方{u}", "disc")
        d.ask("[它的|]体积是多少立方{u}", "volume")
    return d.tell()


def angles(d: Draft) -> Story:
    a, form, times = d.between(15, 85), d.between(0, 6), d.between(2, 8)
    d.let(u="度", a=a, b=d.between(20, 90), deg="[度|°]", n=d.between(5, 12), k=times)
    if form == 0:
        d.fact(
            "[一个三角形的两个内角分别是{a}{deg}和{b}{deg}|三角形中，一个角是{a}{deg}，另一个角是{b}{deg}]"
        )
        d.ask("第三个角是多少度", "180 a -另两个角的和 b -第三个角")
    elif form == 1:
        d.fact("[一个|在]直角三角形中，一个锐角是{a}{deg}")
        d.ask("另一个锐角是多少度", "90 a -另一个锐角")
    elif form == 2:
        d.fact("一个等腰三角形[|风筝|的小旗]的顶角是{a}{deg}")
        d.ask("它的一个底角是多少度", "180 a -两个底角的和 2 /底角")
    elif form == 3:
        d.fact("一个等腰三角形[|风筝|的屋架]的一个底角是{a}{deg}")
        d.ask("[它的|]顶角是多少度", "180 a 2 *两个底角的和 -顶角")
    elif form == 4:
        d.fact("[已知|]一个角[是|等于]{a}{deg}")
        d.ask("它的余角是多少度", "90 a -余角")
        d.ask("它的补角是多少度", "180 a -补角")
    elif form == 5:
        d.fact("一个多边形有{n}条边")
        d.ask("它的内角和是多少度", "n 2 -分成的三角形数:个 180 *内角和")
    else:
        d.cast("kind whole", "余角 90；补角 180")
        size = Fraction(int(d.word("whole")), times + 1)
        require(size.denominator == 1)
        d.hide("x", size, "这个角")
        d.fact("一个角的{kind}是它的{k}倍", "{whole} x -{kind} x k *这个角的几倍")
        d.ask("[这个角是多少度|求这个角的度数]", "x")
    return d.tell()


PLOTS = {rectangles: 14, polygons: 6, circles: 7, solids: 9, angles: 7}
