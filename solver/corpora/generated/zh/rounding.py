"""Division that does not come out even, common factors and common multiples."""

from fractions import Fraction
from math import gcd, lcm

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, require
from solver.corpora.generated.zh.vocabulary import ADULT, BELONGINGS, CHEAP_GOODS, DEAR_GOODS, PACKED


def _uneven(d: Draft, size: int) -> int:
    d.let(k=size)
    return size * d.between(2, d.rng.choice((9, 9, 30))) + d.between(1, size - 1)


def _offer_division(d: Draft, *, up: str = "", down: str = "", left: str = "", fill: str = "") -> None:
    """Offer questions on `total` in groups of `k`; slot `c` is the group and `u` the unit."""
    d.define(
        exact="total k /按除法算出的{c}数:",
        whole="exact floor完整的{c}数:{c}",
        rest="total k mod剩余的数量",
    )
    d.several_rate = 0.1
    if down:
        d.ask(down, "whole")
    if down and left:
        d.ask(f"{down}[？|，]{left}", "whole rest")
    if up:
        d.ask(up, "exact ceil至少需要的{c}数:{c}")
    if fill and d.chance(0.3):
        d.ask(fill, "k rest -还差的数量")


def packing(d: Draft) -> Story:
    _, _, container = d.cast("it u c", PACKED)
    d.let(who=ADULT, cu="只" if container in "碗筐桶" else "个")
    d.let(box=container + ("子" if container in "盒袋箱盘篮罐" else ""))
    total = _uneven(d, d.rng.choice((3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 20, 24, 25)))
    part, form = d.between(2, total - 2), d.between(0, 7)
    if form == 0:
        d.let(a=part, b=total - part)
        stock = "[上午运来{a}{u}{it}，下午运来{b}{u}|原有{a}{u}{it}，又送来{b}{u}]"
        d.define(total="a b +{it}的总数")
    elif form == 1:
        d.let(a=total + part, b=part)
        stock = "{who}[有|准备了|买来]{a}{u}{it}，[卖掉|送给邻居|留下|先拿出]{b}{u}后，[剩下的|其余的]装起来"
        d.define(total="a b -要装的{it}")
    elif form == 2:
        d.let(a=d.between(3, 12), b=d.between(10, 40))
        stock = "[仓库里|店里]有{a}[批|堆]{it}，各有{b}{u}，现在[重新分装|要全部包装]"
        d.define(total="a b *{it}的总数")
    else:
        d.let(a=total)
        stock = "[{who}[买来|有|准备了]|[商店|超市][运来|新进了|有]|[一共|现|]有]{a}{u}{it}"
        d.define(total="a")
    size = "[每{c}[装|放|能装]{k}{u}|[每|]{k}{u}[装|装成]一{c}|每{cu}{box}[最多|只]能装{k}{u}]"
    d.fact(f"<{stock};{size}>" if form > 2 and d.chance(0.4) else f"{stock}，{size}")
    d.aside("每{cu}{box}[售价|要]{z}元", "有{z}人参加包装", "包装用了{zz}分钟")
    _offer_division(
        d,
        up="[[至少|最少][需要|要准备|要用]多少{cu}{box}|[全部装完|要把这些{it}都装下]，[至少|][需要|要]多少{cu}{box}|[至少|]要多少{cu}{box}才能[装完|全部装下]]",
        down="[最多|][可以|能]装满多少{c}",
        left="[还剩|还余|剩下|还多出]多少{u}",
        fill="[至少|]再添多少{u}就[能|可以]再装满一{c}",
    )
    if d.chance(0.4):
        d.ask("[装满若干{c}后，还剩多少{u}|尽量装满后，剩下多少{u}{it}|最后没装满的那一{c}有多少{u}]", "rest")
    if d.chance(0.15):
        d.let(p=d.between(6, 45))
        d.ask("只有装满的才出售，每{c}卖{p}元，最多能卖多少元", "whole p *卖得的钱:元")
    return d.tell()


def seating(d: Draft) -> Story:
    d.cast(
        "trip seat c verb get",
        """去划船 船 条 坐 租；去春游 面包车 辆 坐 租；去野营 帐篷 顶 住 搭；去聚餐 桌子 张 坐 安排
        坐缆车上山 缆车 辆 坐 安排；去研学 客房 间 住 订；看演出 长椅 条 坐 准备；去漂流 皮筏 只 坐 租
        去动物园 观光车 辆 坐 租；做实验 实验桌 张 坐 准备；去参观博物馆 车 辆 坐 派；过河 竹筏 只 坐 准备""",
    )
    total, teachers = _uneven(d, d.between(3, 9)), d.between(2, 6)
    d.let(u="人")
    if d.chance(0.4):
        d.let(a=total - teachers, b=teachers)
        d.fact(
            "[{b}名老师带[着|领]{a}名[同学|学生]|{a}名学生和{b}位[家长|老师]一起|{a}个小朋友和{b}个大人]{trip}"
        )
        d.define(total="a b +总人数")
    else:
        d.let(a=total)
        d.fact(
            "[[有|]{a}[名同学|个小朋友|名游客|人]{trip}|[同学们|旅行团|夏令营的营员]{trip}，[一共|共]有{a}人]"
        )
        d.define(total="a")
    d.fact("每{c}{seat}[最多{verb}|限{verb}|能{verb}|只能{verb}|可以{verb}]{k}人")
    d.aside("他们带了{zz}瓶水", "路上用了{zz}分钟", "活动共{z}小时")
    _offer_division(
        d,
        up="[[他们|][至少|最少][要|需要]{get}多少{c}{seat}|{get}多少{c}{seat}才够|要让每个人都{verb}下，需要多少{c}{seat}]",
        down="[可以|能]{verb}满多少{c}" if d.chance(0.4) else "",
        left="还[剩|多]多少人",
    )
    if d.word("get") in "租订" and d.chance(0.4):
        d.let(p=d.between(20, 90, 5))
        d.ask("每{c}{seat}收费{p}元，至少要[付|花]多少元", "exact ceil至少需要的{c}数:{c} p *总费用:元")
    return d.tell()


def making(d: Draft) -> Story:
    _, unit, *_ = d.cast(
        "stuff u verb it c",
        """布 米 做 衣服 件；彩带 米 包装 礼盒 个；面粉 千克 做 蛋糕 个；铁丝 分米 做 衣架 个
        绳子 米 剪 跳绳 根
        玫瑰 枝 扎 花束 个；珠子 颗 穿 手链 条；纸 张 订 本子 本；扣子 颗 钉 大衣 件；山楂 个 穿 糖葫芦 串
        小棒 根 摆 图案 个；钢材 千克 造 零件 个；木板 块 做 书架 个；红绳 米 编 中国结 个
        积分 分 换 奖品 份""",
    )
    total = _uneven(d, d.between(3, 9))
    d.let(total=total, who=f"[{ADULT}|{{P}}|手工小组]")
    if unit in ("米", "千克") and d.chance(0.7):
        d.let(total=Fraction(d.between(80, 600, 5), 10), k=Fraction(d.between(4, 28), 10))
    d.fact(
        "<[{who}|现在|一共]有{total}{u}{stuff};[{verb}一{c}{it}|每{verb}一{c}{it}|每{c}{it}][要用|需要|用]{k}{u}[{stuff}|]>"
    )
    d.aside("{who}打算用{z}天完成", "每{c}{it}价值{zz}元")
    _offer_division(
        d,
        down="[最多[可以|能]|这些{stuff}[最多|][够|能|可以]]{verb}多少{c}[{it}|这样的{it}]",
        left="还[剩|余下]多少{u}[{stuff}|]",
        fill="要想再多{verb}一{c}，至少还[差|需要]多少{u}",
    )
    return d.tell()


def spending(d: Draft) -> Story:
    d.cast("it c", CHEAP_GOODS)
    d.cast("other m", DEAR_GOODS)
    d.let(u="元", a=d.rng.choice((20, 30, 50, 100, d.between(15, 99))), b=d.between(11, 45))
    d.let(k=d.between(3, 9) if d.chance(0.6) else Fraction(d.between(12, 88), 10))
    cost = "[每{c}{it}|一{c}{it}|{it}每{c}][|售价|卖]{k}元"
    if d.chance(0.35):
        d.fact("{P}[带了|有]{a}元，[先|]买一{m}{other}[花了|用去]{b}元，[剩下|余下]的钱买{it}，" + cost)
        d.define(total="a b -剩下的钱")
    else:
        d.fact(f"<{{P}}[带了|有|攒了]{{a}}元[钱|];{cost}>")
        d.aside("一{m}{other}{b}元", "{other}每{m}{b}元")
        d.define(total="a")
    _offer_division(d, down="[{P}|这些钱|]最多[能|可以|够]买多少{c}{it}", left="[还剩|还能剩下]多少[元|钱]")
    d.ask("{P}[能|可以]买多少{c}{it}", "whole")
    return d.tell()


def finishing(d: Draft) -> Story:
    d.cast(
        "whole_job pace u c verb",
        """一本书有#页 {P}每天[最多|]看#页 页 天 看完；工地上有#吨沙子 卡车每次最多运#吨 吨 次 运完
        有#人在等电梯 电梯每次限乘#人 人 次 送完；{P}要做#道题 每天做#道 道 天 做完
        有#张照片 相册每页能插#张 张 页 插完；仓库有#箱货物 小推车一趟能运#箱 箱 趟 运完
        河边有#名游客 渡船每趟最多载客#人 人 趟 送完；要打印#个名字 每行能排#个 个 行 排完
        有#盆花要搬走 {P}每次能搬#盆 盆 次 搬完；果园收了#吨水果 每辆车限载#吨 吨 辆 运完""",
    )
    d.let(total=_uneven(d, d.between(3, 18)))
    d.fact(d.word("whole_job").replace("#", "{total}"))
    d.fact(d.word("pace").replace("#", "{k}"))
    _offer_division(
        d, up="[[至少|最少][要|需要]多少{c}[才能|才可以]{verb}|全部{verb}[至少|][需要|要]多少{c}]"
    )
    if d.chance(0.4):
        d.ask("{verb}至少要多少{c}？最后一{c}是多少{u}", "exact ceil至少需要的{c}数:{c} rest")
    return d.tell()


def sharing(d: Draft) -> Story:
    d.cast("it u", BELONGINGS)
    d.cast("to each", "个小朋友 人；名同学 人；个小组 组；个班 班；个好朋友 人")
    d.let(total=_uneven(d, d.between(3, 9)))
    d.define(rest="total k mod剩下的{it}", each_gets="total k /平均数: floor每{each}分到的{it}")
    d.several_rate = 0
    d.ask("每{each}[最多|][分到|分得|能分]多少{u}[？|，]还[剩|余]多少{u}", "each_gets rest")
    d.ask("每{each}最多[能|可以]分[到|得]多少{u}", "each_gets")
    d.ask("[尽量多分，|分到不能再分时，]还剩多少{u}", "rest")
    if d.chance(0.4):
        d.ask("至少再[添|拿来]多少{u}才能正好分完", "k rest -还差的{it}")
        d.ask("至少[拿走|去掉]多少{u}就能正好分完", "rest")
    return d.tell("[把{total}{u}{it}|[老师|{P}]有{total}{u}{it}，|{total}{u}{it}，]平均分给{k}{to}")


def weeks(d: Draft) -> Story:
    d.let(n=d.between(15, 100), u="天")
    d.ask("[是|合|相当于]多少个星期[零|余|还多]多少天", "n 7 /星期数: floor整星期数:个 n 7 mod多出的天数")
    d.ask("其中最多有多少个完整的星期", "n 7 /星期数: floor整星期数:个")
    return d.tell("[今年的假期|一次远航|一项工程的工期|游泳训练营|一次科学考察][一共有|共|历时]{n}天")


def common_factor(d: Draft) -> Story:
    factor, first, second = d.between(2, 16), d.between(2, 9), d.between(2, 9)
    require(gcd(first, second) == 1)
    d.let(a=factor * first, b=factor * second)
    form = d.between(0, 4)
    if form == 0:
        d.let(it="[绳子|铁丝|彩带|木条|钢管|电线|竹竿]", u="[厘米|分米|米]")
        d.fact("[有两根{it}，[分别长|长度分别是]{a}{u}和{b}{u}|一根{it}长{a}{u}，另一根长{b}{u}]")
        d.fact("[要把它们|现在要][截|剪|分]成[同样长|长度相等]的小段，[且没有剩余|不能有剩余|不许浪费]")
        d.define(g="a b gcd每段最长的长度")
        d.ask("每[小|]段最长[是|可以是|]多少{u}", "g")
        d.ask("[一共|][至少|最少][可以|能]分成多少段", "a b +总长度 g /段数:段")
    elif form == 1:
        require(first > second)
        d.cast(
            "it verb piece u",
            "一张长方形纸 剪 小正方形 厘米；一块长方形木板 锯 正方形木块 厘米；"
            "一块长方形布 裁 正方形手帕 分米；一块长方形地 划分 正方形小块 米；"
            "一间储藏室的地面 铺 正方形方格 分米",
        )
        d.fact(
            "{it}[，|]长{a}{u}[，|、]宽{b}{u}，[要|现在]把它{verb}成[同样大小|大小相同|边长相等]的{piece}，[没有剩余|正好分完]"
        )
        d.define(g="a b gcd最大的边长")
        d.ask("{piece}的边长[最大|最长]是多少{u}", "g")
        d.ask("[至少|最少][可以|能]{verb}成多少块", "a g /沿长的块数:块 b g /沿宽的块数:块 *总块数:块")
    elif form == 2:
        d.cast("A B", "男生 女生；五年级学生 六年级学生；合唱队员 舞蹈队员；甲班同学 乙班同学")
        d.let(u="人", c="[排|组|队]")
        d.fact(
            "[参加活动的|操场上的|]<{A}有{a}人;{B}有{b}人>，{A}和{B}分别[编|分]{c}，[要使|要求]每{c}人数[相同|相等]且没有剩余"
        )
        d.define(g="a b gcd每{c}最多的人数")
        d.ask("每{c}最多[有|可以有|]多少人", "g")
        d.ask("每{c}人数最多时，{A}和{B}[各|分别]有多少{c}", "a g /{A}的{c}数:{c} b g /{B}的{c}数:{c}")
    else:
        d.cast(
            "A B u c",
            "红花 黄花 朵 束；苹果 梨 个 袋；铅笔 圆珠笔 支 份；奶糖 水果糖 颗 包；玫瑰 百合 枝 束；"
            "练习本 图画本 本 份；肉粽 枣粽 个 盒；面包 蛋糕 个 份",
        )
        d.fact(
            "[有|{P}买来|老师准备了]{a}{u}{A}和{b}{u}{B}，[要|打算][搭配|分]成[完全相同|一模一样]的若干{c}，[正好分完|都没有剩余|全部用完]"
        )
        d.define(g="a b gcd最多的{c}数:{c}")
        d.ask("最多[能|可以][分|配]成多少{c}", "g")
        d.ask("{c}数最多时，每{c}[中|里]{A}和{B}各有多少{u}", "a g /每{c}的{A} b g /每{c}的{B}")
        d.ask("最多能分成多少{c}？这时每{c}有多少{u}{B}", "g b g /每{c}的{B}")
    return d.tell()


def common_multiple(d: Draft) -> Story:
    sizes = d.rng.sample((3, 4, 5, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20), 3)
    require(max(sizes[:2]) < lcm(*sizes) <= 240)
    d.let(a=sizes[0], b=sizes[1], c=sizes[2], r=d.between(1, min(sizes) - 1))
    is_triple, form = d.chance(0.2), d.between(0, 5)
    d.define(m="a b lcm前两个数的最小公倍数 c lcm最小公倍数" if is_triple else "a b lcm最小公倍数")
    if form < 3:
        d.cast(
            "A B C act u together",
            """{P} {Q} {R} 去一次图书馆 天 去图书馆；甲路车 乙路车 丙路车 发一次车 分钟 发车
            红灯 黄灯 绿灯 闪一次 秒 闪亮
            月季 君子兰 吊兰 浇一次水 天 浇水；{P} {Q} {R} 去一次游泳馆 天 去游泳
            爸爸 妈妈 叔叔 休息一次 天 休息
            甲船 乙船 丙船 出一次海 天 出海；大喷泉 小喷泉 音乐喷泉 喷一次水 分钟 喷水
            {P} {Q} {R} 值一次日 天 值日""",
        )
        d.fact("{A}每{a}{u}{act}，{B}每{b}{u}{act}" + "，{C}每{c}{u}{act}" * is_triple)
        d.fact("[某次同时{together}后，|这一次正好同时{together}]")
        d.ask(
            "[[至少|最少][再过|经过]多少{u}[又|会再次|才能再]同时{together}|下一次同时{together}是多少{u}以后]",
            "m",
        )
    elif form < 5:
        d.cast(
            "it u g",
            "一些糖果 颗 份；一筐苹果 个 堆；参加跳绳比赛的同学 人 组；一盒棋子 枚 堆；做操的学生 人 排；"
            "一批图书 本 包；一篮鸡蛋 个 盒；合唱队的队员 人 行",
        )
        ending, formula = d.rng.choice(
            (
                ("正好分完", "m"),
                ("没有剩余", "m"),
                ("[多|剩]{r}{u}", "m r +总数"),
                ("[少|差]{r}{u}", "m r -总数"),
            )
        )
        ways = "每{g}{a}{u}[或|或者]每{g}{b}{u}" + "或每{g}{c}{u}" * is_triple
        d.fact(f"{{it}}，[按|无论按]{ways}来分，都{ending}")
        d.ask("[至少|最少][有|一共有]多少{u}", formula)
    else:
        require(sizes[0] > sizes[1] and not is_triple)
        d.let(it="[地砖|纸片|瓷砖|木板|卡片]", u="[厘米|分米]")
        d.fact("用长{a}{u}、宽{b}{u}的长方形{it}[拼|铺]成一个正方形")
        d.ask("[这个|]正方形的边长[最小|至少]是多少{u}", "m")
        d.ask("[至少|最少][需要|要用]多少块{it}", "m a /每行的块数:块 m b /行数:行 *总块数:块")
    return d.tell()


PLOTS = {
    packing: 30,
    seating: 18,
    making: 18,
    spending: 12,
    finishing: 12,
    sharing: 12,
    weeks: 2,
    common_factor: 20,
    common_multiple: 20,
}
