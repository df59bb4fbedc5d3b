"""Speed, meeting, chasing, shared work and intervals."""

from fractions import Fraction

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, require

# two travellers, distance unit, time unit, verb, lowest and highest speed
_TRAVELLERS = """
甲车 乙车 千米 小时 行 40 100；客车 货车 千米 小时 行驶 45 95；快车 慢车 千米 小时 行 60 140
{P} {Q} 米 分钟 走 45 90
哥哥 弟弟 米 分钟 跑 120 260；甲船 乙船 千米 小时 航行 15 40；甲 乙 千米 小时 骑行 10 20
轿车 卡车 千米 小时 行 50 110
"""


def _travellers(d: Draft) -> tuple[int, int]:
    *_, low, high = d.cast("A B u h v low high", _TRAVELLERS)
    slow = d.between(int(low), int(high) - 2)
    fast = d.between(slow + 2, int(high))
    d.let(a=fast, b=slow, w="{u}/" + ("时" if d.word("h") == "小时" else "分"))
    if d.chance(0.65):
        d.let(lead="每{h}{v}", tail="{u}")
    else:
        d.let(lead="的速度[是|为]", tail="{w}")
    return fast, slow


def journeys(d: Draft) -> Story:
    fast, slow = _travellers(d)
    time, form = d.between(2, 9), d.between(0, 3)
    d.let(t=time, s=fast * time, n=d.between(2, 12), r=d.between(10, 200))
    if form == 0:
        d.fact("{A}{t}{h}{v}了{s}{u}")
        d.define(speed="s t /速度:{w}")
        d.ask("平均每{h}{v}多少{u}", "speed")
        d.ask("照这样的速度，{n}{h}[能|可以]{v}多少{u}", "speed n *路程")
    elif form == 1:
        require(fast * time * 2 % slow == 0)
        d.fact("{A}从甲地到乙地，去时每{h}{v}{a}{u}，用了{t}{h}，[原路返回时|返回时]每{h}{v}{b}{u}")
        d.define(way="a t *两地的距离")
        d.ask("两地相距多少{u}", "way")
        d.ask("返回[用了|需要]多少{h}", "way b /返回的时间:{h}")
    elif form == 2:
        d.fact("{A}从甲地去乙地，每{h}{v}{a}{u}，{v}了{t}{h}后[离乙地还有|还剩]{r}{u}")
        d.ask("已经{v}了多少{u}", "a t *已经{v}的路程")
        d.ask("[两地相距|全程是]多少{u}", "a t *已经{v}的路程 r +全程")
    else:
        d.let(s=fast * (time + d.between(1, 6)))
        d.fact("两地相距{s}{u}，{A}{lead}{a}{tail}，已经{v}了{t}{h}")
        d.define(left="s a t *已经{v}的路程 -剩下的路程")
        d.ask("[离终点还有|还剩]多少{u}", "left")
        d.ask("还要多少{h}才能到达", "left a /还要的时间:{h}")
    d.aside("{B}{lead}{zz}{tail}" if form != 1 else "这条路上有{z}座桥")
    return d.tell()


def meeting(d: Draft) -> Story:
    fast, slow = _travellers(d)
    time, form, gap = d.between(2, 9), d.between(0, 6), d.between(10, 90)
    d.let(t=time, s=(fast + slow) * time, g=gap, e=d.between(1, 3))
    d.define(both="a b +速度和:{w}")
    start = "{A}和{B}[同时从两地|分别从两地同时][出发，相向而行|相对出发|相向而行]"
    speeds = "<{A}{lead}{a}{tail};{B}{lead}{b}{tail}>"
    if form == 0:
        d.fact(f"{start}，{speeds}，[经过{{t}}{{h}}|{{t}}{{h}}后]相遇")
        d.ask("[两地相距|两地间的路程是]多少{u}", "both t *两地的距离")
        d.ask("相遇时{A}比{B}多{v}了多少{u}", "a b -速度差:{w} t *路程差")
    elif form == 1:
        d.fact(f"两地相距{{s}}{{u}}，{start}，{speeds}")
        d.define(time="s both /相遇时间:{h}")
        d.ask("[经过多少{h}|出发后多少{h}]相遇", "time")
        d.ask("相遇时{B}{v}了多少{u}", "b time *{B}的路程")
    elif form == 2:
        d.fact(f"两地相距{{s}}{{u}}，{start}，{{t}}{{h}}后相遇，[已知|]{{A}}{{lead}}{{a}}{{tail}}")
        d.ask("{B}每{h}{v}多少{u}", "s t /速度和:{w} a -{B}的速度:{w}")
    elif form == 3:
        d.fact(f"{start}，{speeds}，{{t}}{{h}}后[还没相遇，|还]相距{{g}}{{u}}")
        d.ask("两地相距多少{u}", "both t *一共{v}的路程 g +两地的距离")
    elif form == 4:
        d.let(s=(fast + slow) * time + fast * d.number("e"))
        d.fact(f"两地相距{{s}}{{u}}，{{A}}和{{B}}从两地相向而行，{speeds}，{{A}}先出发{{e}}{{h}}")
        d.ask("{B}出发后多少{h}相遇", "s a e *先{v}的路程 -剩下的路程 both /相遇时间:{h}")
    else:
        d.let(g=fast - slow)
        d.hide("x", fast, "{A}的速度", "{w}")
        d.hide("y", slow, "{B}的速度", "{w}")
        d.fact(f"两地相距{{s}}{{u}}，{start}，{{t}}{{h}}后相遇", "x y +速度和:{w} t *路程和 s")
        d.fact("[已知|][{A}每{h}比{B}多|{B}每{h}比{A}少]{v}{g}{u}", "x y -速度差:{w} g")
        d.several_rate = 0
        d.ask("{A}每{h}{v}多少{u}", "x")
        d.ask("[{B}每{h}{v}多少{u}|求{B}的速度]", "y")
        d.ask("[{A}和{B}每{h}各{v}多少{u}|求{A}和{B}的速度]", "x y")
    return d.tell()


def chasing(d: Draft) -> Story:
    fast, slow = _travellers(d)
    time, form = d.between(2, 20), d.between(0, 3)
    d.let(s=(fast - slow) * time, e=Fraction((fast - slow) * time, slow), t=time)
    d.define(closing="a b -速度差:{w}")
    speeds = "<{A}{lead}{a}{tail};{B}{lead}{b}{tail}>"
    if form == 0:
        d.fact("{B}在{A}前面{s}{u}处，两者同时同向出发，" + speeds)
        d.define(time="s closing /追及时间:{h}")
    elif form == 1:
        require(d.number("e").denominator == 1 and d.number("e") < 9)
        d.fact("{B}先出发{e}{h}，{A}才从同一地点沿同一条路去追，" + speeds)
        d.define(time="b e *先{v}的路程 closing /追及时间:{h}")
    elif form == 2:
        d.fact("{A}和{B}同时从同一地点出发，" + speeds)
        d.ask("如果同向而行，{t}{h}后相距多少{u}", "closing t *同向时的距离")
        d.ask("如果背向而行，{t}{h}后相距多少{u}", "a b +速度和:{w} t *背向时的距离")
        return d.tell()
    else:
        require(d.word("u") == "米" and d.number("s") >= 150)
        d.fact("环形跑道一圈长{s}米，{A}和{B}同时从同一地点同向出发，" + speeds)
        d.ask("多少{h}后{A}第一次追上{B}", "s closing /追及时间:{h}")
        return d.tell()
    d.ask("{A}[出发后|经过]多少{h}[能|可以|]追上{B}", "time")
    d.ask("追上时{A}{v}了多少{u}", "a time *{A}的路程")
    return d.tell()


def trains(d: Draft) -> Story:
    speed, time, length = d.between(12, 40), d.between(20, 90), d.between(10, 40) * 10
    d.let(u="米", it="[大桥|隧道]", v=speed, t=time, a=length, b=speed * time - length)
    if d.chance(0.5):
        d.fact("一列火车长{a}米，以每秒{v}米的速度通过一座长{b}米的{it}")
        d.ask("[完全通过|从车头进入到车尾离开]需要多少秒", "a b +行驶的路程 v /时间:秒")
    else:
        d.fact("一列长{a}米的火车每秒行{v}米，完全通过一座{it}用了{t}秒")
        d.ask("这座{it}长多少米", "v t *行驶的路程 a -{it}的长度")
    return d.tell()


def shared_work(d: Draft) -> Story:
    d.cast(
        "it A B v h",
        "一项工程 甲队 乙队 做 天；一条水渠 甲队 乙队 挖 天；一批零件 师傅 徒弟 加工 小时；"
        "一份稿件 {P} {Q} 录入 小时；一批货物 大车 小车 运 小时；一面墙 甲 乙 粉刷 小时",
    )
    a, b = d.rng.sample((4, 6, 8, 9, 10, 12, 15, 18, 20, 24, 30, 36, 40, 60), 2)
    d.allows_fractions = d.chance(0.3)
    d.let(u="", a=a, b=b, n=d.between(2, 6), t=Fraction(a * b, a + b))
    d.define(first="1 a /{A}的效率", second="1 b /{B}的效率", both="first second +效率和")
    if d.chance(0.2):
        d.require_whole("t")
        d.fact("<{A}和{B}合作{t}{h}可以完成;{A}单独{v}要{a}{h}>")
        d.ask("{B}单独{v}[要|需要]多少{h}", "1 1 t /效率和 first -{B}的效率 /{B}的时间:{h}")
        return d.tell("{it}")
    d.fact("{A}单独{v}[要|需要]{a}{h}[完成|]，{B}单独{v}[要|需要]{b}{h}")
    form = d.between(0, 2)
    if form == 0:
        d.fact("{A}先单独{v}了{n}{h}")
        d.define(left="1 first n *已完成的部分 -剩下的部分")
        d.ask("剩下的如果由{B}单独{v}，还要多少{h}", "left second /{B}还要的时间:{h}")
        d.ask("剩下的如果合作完成，还要多少{h}", "left both /合作的时间:{h}")
    else:
        d.ask("[如果|]{A}和{B}合作，多少{h}[可以|能]完成", "1 both /合作的时间:{h}")
        if d.allows_fractions:
            d.ask("合作{n}{h}后，还剩几分之几没完成", "1 both n *已完成的部分 -剩下的部分")
    return d.tell("{it}")


def planting(d: Draft) -> Story:
    d.cast("v it u", "栽 [树|柳树|杨树] 棵；插 彩旗 面；安装 路灯 盏；摆 花 盆；立 电线杆 根；放 垃圾桶 个")
    gaps, step, is_double = d.between(5, 60), d.between(2, 12), d.chance(0.25)
    ends, change = d.rng.choice(
        (("两端都{v}", 1), ("从头到尾都要{v}", 1), ("两端都不{v}", -1), ("只有一端{v}", 0), ("", 0))
    )
    d.let(
        s=gaps * step,
        k=step,
        n=gaps + change,
        road="[小路|公路|跑道|街道|河堤]",
        op="+" if change > 0 else "-",
        undo="-" if change > 0 else "+",
    )
    spacing = "[每隔{k}米{v}一{u}|相邻两{u}相距{k}米]"
    if ends and d.chance(0.3):
        d.fact(f"在一条{{road}}的一边{{v}}了{{n}}{{u}}{{it}}，<{spacing};{ends}>")
        d.ask("这条{road}[长|全长]多少米", ("n 1 {undo}间隔数:个" if change else "n") + " k *全长:米")
        return d.tell()
    if ends:
        side = "[两边|两旁]" if is_double else "[一边|一侧|一旁]"
        d.fact(f"在一条[长|全长]{{s}}米的{{road}}{side}{{v}}{{it}}，{spacing}[，{ends}|（{ends}）]")
    else:
        d.fact("一个圆形[池塘|花坛|广场]的周长是{s}米，沿它的四周{v}{it}，" + spacing)
    formula = (
        "s k /间隔数:个" + " 1 {op}一边的{it}" * abs(change) + " 2 *两边的{it}" * (is_double and bool(ends))
    )
    d.ask("[一共|][要|需要]{v}多少{u}", formula)
    return d.tell()


def intervals(d: Draft) -> Story:
    first, each = d.between(3, 7), d.between(2, 9)
    d.cast(
        "known unit_rate wanted u",
        """把一根[木头|钢管|木料]锯成#段用了&分钟 锯木头时每锯一次要&分钟，把一根木头 锯成#段需要多少分钟 分钟
        {P}从1楼走到#楼用了&秒 {P}每上一层楼要&秒， 从1楼走到#楼需要多少秒 秒
        {P}从1楼到#楼要走&级台阶 一幢楼每两层之间有&级台阶， 从1楼到#楼要走多少级台阶 级
        时钟敲#下用了&秒 时钟每两下之间间隔&秒， 敲#下需要多少秒 秒""",
    )
    each += 8 * ("楼" in d.word("known"))
    d.let(a=first, b=first + d.between(1, 6), k=each, t=each * (first - 1))
    wanted = d.word("wanted").replace("#", "{b}")
    if d.chance(0.6):
        d.fact(d.word("known").replace("#", "{a}").replace("&", "{t}"))
        d.ask("照这样计算，" + wanted, "t a 1 -已知的间隔数:个 /每个间隔的量 b 1 -所求的间隔数:个 *总量")
    else:
        rate, _, subject = d.word("unit_rate").replace("&", "{k}").partition("，")
        d.fact(rate)
        d.ask(subject + wanted, "k b 1 -间隔数:个 *总量")
    return d.tell()


PLOTS = {journeys: 10, meeting: 16, chasing: 9, trains: 3, shared_work: 9, planting: 9, intervals: 6}
