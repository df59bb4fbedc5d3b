"""Whole stories in worksheet style, several to each structure.

A row holds the unit, the names of the sub-goals, the story and its questions.
"""

# A row of a table is one story and cannot wrap.
# ruff: noqa: E501

from fractions import Fraction

from solver.corpora.generated.story import Story
from solver.corpora.generated.zh.draft import Draft, require
from solver.corpora.generated.zh.vocabulary import ADULT

_QUOTIENT_AND_REMAINDER = """
根 个 有{t}根小棒，每{k}根摆一个图形 [可以|能]摆几个 还剩几根
个 串 [公园里|节日到了，]要挂{t}个灯笼，每{k}个穿成一串 可以穿成几串 还[剩|多]几个
人 组 [全班|二年级一班]{t}名同学做游戏，每{k}人[一组|分成一组] 可以分成几组 还[多|剩]几人
颗 只 小猴摘了{t}颗枣，分给小伙伴，每只小猴分{k}颗 可以分给几只小猴 还剩几颗
米 根 一根绳子长{t}米，每{k}米剪一段做长绳 [可以|最多能]做几根长绳 还剩几米
本 人 老师拿来{t}本练习本，每人发{k}本 [可以|够]发给几人 还剩几本
个 辆 车间里有{t}个轮子，每辆玩具车要装{k}个 [最多|]能装几辆 [还剩|会多出]几个轮子
元 张 儿童票每张{k}元，{P}有{t}元 最多可以买几张 还剩几元
枝 个 花店有{t}枝康乃馨，每个花瓶插{k}枝 可以插满几个花瓶 还剩几枝
块 盘 妈妈烤了{t}块饼干，每盘摆{k}块 能摆满几盘 [还剩|还多]几块
棵 行 园林工人运来{t}棵树苗，每行栽{k}棵 可以栽满几行 还剩几棵
个 瓶 超市搞活动，{k}个空瓶可以换一瓶饮料，{P}攒了{t}个空瓶 这些空瓶一次最多能换几瓶饮料 还剩几个空瓶
张 页 {P}有{t}张邮票，集邮册每页放{k}张 可以放满几页 还剩几张
千克 天 饲养场有{t}千克饲料，每天要用{k}千克 够用几个整天 还剩几千克
朵 份 老师规定{k}朵小红花换一份礼物，{P}得了{t}朵 可以换几份礼物 还剩几朵
"""
_ROUNDED = """
ceil 个 {who}要把{t}千克香油分装到玻璃瓶里，每个瓶子最多可盛{k}千克 需要准备[几|多少]个瓶子
ceil 个 果农要将{t}千克葡萄装箱运走，每个纸箱最多装{k}千克 [至少|]需要[几|多少]个纸箱
ceil 次 一辆卡车的载重量是{k}吨，仓库里有{t}吨货物 [几|多少]次才能全部运完
ceil 桶 粉刷教室要用{t}升涂料，商店只按整桶卖，每桶{k}升 [至少|]要买多少桶
ceil 卷 布置会场需要{t}米彩带，每卷彩带长{k}米 [至少|]要买多少卷才够
ceil 个 有{t}升果汁，要倒进容量是{k}升的壶里 至少要多少个壶才能装下
ceil 袋 给草坪施肥需要{t}千克肥料，每袋肥料{k}千克，不拆零卖 应该买多少袋
ceil 趟 {who}要把{t}千克土豆搬回家，每趟最多搬{k}千克 至少要搬多少趟
floor 个 {who}用一根{t}米长的红丝带包装礼盒，每个礼盒要用{k}米 这根丝带可以包装[几|多少]个礼盒
floor 套 服装厂有{t}米布，做一套校服用布{k}米 这些布[最多|]可以做多少套校服
floor 本 一本笔记本{k}元，{P}的钱包里有{t}元 [最多|]能买[几|多少]本
floor 个 蛋糕房做一个蛋糕要{k}千克奶油，现有奶油{t}千克 [最多|]能做多少个
floor 段 一根{t}米长的木料，要锯成{k}米长的小段 最多能得到多少段
floor 瓶 有{t}升蜂蜜，每瓶装{k}升 能装满多少瓶
floor 块 做一块桌布要{k}平方米布料，{who}有{t}平方米布料 够做多少块
"""
_PRODUCT_THEN_CHANGE = """
+ 人 坐车的人数 总人数 同学们去秋游，坐满了{n}辆车，每辆坐{k}人，还有{e}人没上车 已经上车的有多少人 一共有多少人去秋游
+ 页 已看的页数 全书的页数 {P}看一本书，每天看{k}页，看了{n}天后还剩{e}页 已经看了多少页 这本书一共有多少页
+ 个 分掉的桃 原有的桃 猴妈妈把桃分给{n}只小猴，每只分{k}个，还剩{e}个 分掉了多少个桃 原来有多少个桃
+ 元 门票的钱 一共花的钱 {P}一行{n}人去游乐园，门票每张{k}元，停车另花{e}元 买门票花了多少元 一共花了多少元
+ 棵 已栽的树苗 树苗的总数 同学们栽了{n}行树，每行{k}棵，还有{e}棵树苗没栽 已经栽了多少棵 一共有多少棵树苗
+ 支 整盒的彩笔 彩笔的总数 老师有{n}盒彩笔，每盒{k}支，另外还有{e}支散装的 盒子里共有多少支 老师一共有多少支彩笔
+ 米 剪下的长度 原来的长度 一根绳子剪下{n}段，每段{k}米，还剩{e}米 剪下了多少米 这根绳子原来长多少米
- 元 总价 带的钱 {P}想买{n}本书，每本{k}元，可是还差{e}元 这些书一共多少元 {P}带了多少元
- 个 座位总数 空座位 小礼堂有{n}排座位，每排{k}个，来了{e}名观众，每人坐一个 一共有多少个座位 还空着多少个座位
- 瓶 饮料的总数 剩下的饮料 运动会上买来{n}箱饮料，每箱{k}瓶，同学们喝了{e}瓶 一共买来多少瓶 还剩多少瓶
- 颗 需要的糖 现有的糖 老师给{n}个小朋友分糖，每人分{k}颗就少{e}颗 这样分需要多少颗糖 老师有多少颗糖
- 人 总人数 女生人数 班里有{n}个小组，每组{k}人，其中男生{e}人 全班有多少人 女生有多少人
- 个 包子总数 剩下的包子 早餐店蒸了{n}笼包子，每笼{k}个，卖了{e}个 一共蒸了多少个 还有多少个没卖
"""
_CHANGE_THEN_SHARE = """
- 页 页 剩下的页数 每天看的页数 一本书{t}页，{P}已经看了{e}页，剩下的要{n}天看完 还剩多少页没看 剩下的平均每天看多少页
- 个 盘 剩下的橘子 盘数 妈妈买了{t}个橘子，吃了{e}个，剩下的每{n}个放一盘 还剩多少个橘子 剩下的可以放多少盘
- 元 支 剩下的钱 能买的支数 {P}有{t}元，买书用去{e}元，剩下的钱正好买了{n}元一支的笔 买书后还剩多少元 买了多少支笔
- 个 次 还要烤的面包 还要烤的次数 面包师要烤{t}个面包，已经烤了{e}个，每次能烤{n}个 还有多少个没烤 剩下的还要烤多少次
- 棵 棵 剩下的树苗 每班的棵数 学校运来{t}棵树苗，老师栽了{e}棵，其余的平均分给{n}个班 分给各班的共有多少棵 每个班分到多少棵
- 千克 天 剩下的大米 能吃的天数 食堂有{t}千克大米，已经吃了{e}千克，以后每天吃{n}千克 还剩多少千克 剩下的还能吃多少天
+ 人 组 总人数 组数 班里有男生{t}人，女生{e}人，每{n}人分成一组 全班有多少人 可以分成多少组
+ 个 个 萝卜总数 每筐的个数 白兔拔了{t}个萝卜，灰兔拔了{e}个，平均装在{n}个筐里 一共拔了多少个 每筐装多少个
+ 本 本 图书总数 每层的本数 图书角原有{t}本书，又买来{e}本，平均放在{n}层书架上 现在一共有多少本书 每层放多少本
+ 元 元 总费用 每人付的钱 {n}个同学一起出游，车费共{t}元，午餐共{e}元，费用大家平摊 一共花了多少元 每人应付多少元
+ 朵 束 花的总数 束数 花店上午进了{t}朵花，下午进了{e}朵，每{n}朵扎一束 一天共进了多少朵 能扎多少束
"""
_REGROUPED = """
人 行 总人数 同学们做操，每行站{k}人，正好站{n}行 一共有多少人 如果每行站{j}人，可以站多少行
页 天 总页数 {P}读一本书，每天读{k}页，{n}天读完 这本书有多少页 如果每天读{j}页，多少天可以读完
元 个 总钱数 {who}带的钱正好能买{n}个{k}元的碗 一共带了多少元 用这些钱买{j}元一个的盘子，可以买多少个
千克 千克 总质量 一批苹果，每箱装{k}千克，正好装{n}箱 这批苹果有多少千克 如果只用{j}个箱子装完，平均每箱装多少千克
吨 天 煤的总量 一堆煤，计划每天烧{k}吨，可以烧{n}天 这堆煤有多少吨 如果每天烧{j}吨，可以烧多少天
米 米 总长度 工程队修路，每天修{k}米，{n}天修完 这条路长多少米 如果要{j}天修完，每天要修多少米
"""
_ONE_STEP = """
+ 个 原有的数量 {P}吃了{a}个饺子，盘子里还剩{b}个 盘子里原来有多少个饺子
+ 本 借出的总数 图书室上午借出{a}本书，下午借出{b}本 这一天图书室的书少了多少本
+ 米 剪去的总长 一根绳子，第一次剪去{a}米，第二次剪去{b}米 绳子比原来短了多少米
+ 元 原有的钱 {P}买文具用去{a}元，还剩{b}元 {P}原来有多少钱
+ 元 玩具的价钱 {P}有{a}元，买一个玩具还差{b}元 这个玩具多少元
+ 岁 以后的年龄 {P}的表哥今年{a}岁 {b}年后表哥多少岁
+ 只 飞走的总数 树上有一群鸟，先飞走{a}只，又飞走{b}只 两次一共飞走多少只
+ 下 跳的次数 {P}跳绳跳了{a}下，再跳{b}下就和{Q}同样多 {Q}跳了多少下
+ 人 总人数 教室里走了{a}人，还留下{b}人 教室里原来有多少人
+ 张 原有的卡片 {P}送给{Q}{b}张卡片后，自己还有{a}张 {P}原来有多少张
+ 厘米 现在的高度 一棵小苗上周高{a}厘米，这周长高了{b}厘米 现在高多少厘米
+ 个 需要的杯子 桌上已经摆了{a}个杯子，还缺{b}个 一共需要多少个杯子
- 把 还差的椅子 有{a}人来开会，每人一把椅子，已经搬来{b}把 还要再搬多少把
- 元 便宜的钱 一个书包原价{a}元，现价{b}元 [便宜了|降价]多少元
- 人 没到的人数 班里共有{a}人，已经到了{b}人 还有多少人没到
- 下 还要拍的次数 {P}拍球拍了{a}下，{Q}拍了{b}下 {Q}再拍多少下就和{P}同样多
- 个 原有的数量 篮子里又放进{b}个鸡蛋后，一共有{a}个 篮子里原来有多少个
- 元 花掉的钱 {P}付给售货员{a}元，找回{b}元 {P}花了多少元
- 只 藏起来的小鸡 鸡妈妈有{a}只小鸡，草地上只看到{b}只，其余的藏了起来 藏起来的有多少只
- 度 用电量 {P}家上月底电表读数是{b}度，本月底是{a}度 本月用电多少度
- 千克 油的质量 一桶油连桶重{a}千克，空桶重{b}千克 油重多少千克
- 个 多做的数量 {who}计划做{b}个零件，实际做了{a}个 实际比计划多做多少个
- 分 下半场的得分 篮球赛中，红队全场得了{a}分，上半场得了{b}分 下半场得了多少分
- 张 多出的票 老师买了{a}张票，发给{b}名同学，每人一张 还多出多少张
"""
_PRODUCTS = """
条 腿的总数 一只螃蟹有8条腿 {n}只螃蟹有多少条腿 8
条 腿的总数 池塘边有{n}只青蛙 它们一共有多少条腿 4
根 筷子的根数 {n}个人一起吃饭，每人一双筷子 一共需要多少根筷子 2
个 轮子的总数 广场上停着{n}辆三轮车 一共有多少个轮子 3
天 总天数 离放假还有{n}个星期 还有多少天放假 7
根 小棒的根数 {P}用小棒摆{n}个独立的正方形，每条边用一根 一共要用多少根小棒 4
只 耳朵的总数 草地上有{n}只兔子 一共有多少只耳朵 2
只 手套的只数 妈妈买了{n}副手套 一共有多少只 2
个 月数 {P}学钢琴已经整整{n}年了 一共学了多少个月 12
"""


def quotient_and_remainder(d: Draft) -> Story:
    size = d.between(3, 9)
    d.let(k=size, t=size * d.between(2, d.rng.choice((9, 15))) + d.between(1, size - 1))
    d.cast("u c story whole rest", _QUOTIENT_AND_REMAINDER)
    if d.chance(0.5):
        d.let(whole=d.word("whole").replace("几", "多少"), rest=d.word("rest").replace("几", "多少"))
    d.define(groups="t k /按除法算出的份数: floor完整的份数:{c}", left="t k mod剩余的数量")
    d.several_rate = 0
    d.ask("{whole}", "groups")
    d.ask("{whole}？{rest}", "groups left")
    d.ask("{whole}，{rest}", "groups left")
    return d.tell("{story}")


def rounded_measures(d: Draft) -> Story:
    size = Fraction(d.between(4, 45), 10) if d.chance(0.55) else Fraction(d.between(3, 16))
    total = Fraction(d.between(50, 900), 10) if size.denominator > 1 and d.chance(0.5) else d.between(10, 150)
    require(2 < total / size < 50)
    d.let(t=total, k=size, who=ADULT)
    way, *_ = d.cast("way u story question", _ROUNDED)
    d.ask(
        "{question}",
        "t k /按除法算出的数量: {way}" + ("至少需要的数量" if way == "ceil" else "最多得到的数量"),
    )
    return d.tell("{story}")


def _offer_steps(d: Draft, first: str, second: str) -> None:
    """The first step is asked less often than the second, which needs every number."""
    if d.chance(0.65):
        d.ask("{q1}", first)
    d.ask("{q2}", f"{first} {second}")
    d.several_rate = 0.55


def product_then_change(d: Draft) -> Story:
    count, size = d.between(3, 9), d.between(3, d.rng.choice((9, 30)))
    d.let(n=count, k=size, e=d.between(2, d.rng.choice((size, count * size * 2 // 3))))
    d.cast("op u g1 g2 story q1 q2", _PRODUCT_THEN_CHANGE)
    _offer_steps(d, "n k *{g1}", "e {op}{g2}")
    return d.tell("{story}")


def change_then_share(d: Draft) -> Story:
    d.let(n=d.between(3, 9), e=d.between(5, 40), t=d.between(12, 99))
    operator, *_ = d.cast("op u c g1 g2 story q1 q2", _CHANGE_THEN_SHARE)
    require((d.number("t") + d.number("e") * (1 if operator == "+" else -1)) % d.number("n") == 0)
    _offer_steps(d, "t e {op}{g1}", "n /{g2}:{c}")
    return d.tell("{story}")


def regrouping(d: Draft) -> Story:
    size, count, other = d.between(3, 30), d.between(3, 18), d.between(3, 24)
    require(size * count % other == 0 and other not in (size, count))
    d.let(k=size, n=count, j=other, who=ADULT)
    d.cast("u c g1 story q1 q2", _REGROUPED)
    _offer_steps(d, "k n *{g1}", "j /重新分配的结果:{c}")
    return d.tell("{story}")


def one_step(d: Draft) -> Story:
    larger = d.between(5, d.rng.choice((10, 20, 50)))
    d.let(a=larger, b=d.between(2, larger - 1), who=ADULT)
    d.cast("op u goal story question", _ONE_STEP)
    d.ask("{question}", "a b {op}{goal}")
    return d.tell("{story}")


def hidden_factors(d: Draft) -> Story:
    d.let(n=d.between(3, 12))
    d.cast("u goal story question factor", _PRODUCTS)
    d.ask("{question}", "n {factor} *{goal}")
    return d.tell("{story}")


def group_outings(d: Draft) -> Story:
    d.let(
        u="元",
        place="[动物园|科技馆|海洋馆|植物园|游乐场|水上乐园]",
        a=d.between(4, 16) * 5,
        m=d.between(2, 6),
        n=d.between(2, 40),
    )
    d.fact("{place}的成人票每张{a}元")
    if d.chance(0.3):
        d.fact("儿童票的价钱是成人票的一半")
        d.define(child="a 0.5 *儿童票的单价")
    else:
        d.let(b=d.between(5, int(d.number("a")) - 3))
        d.fact("儿童票每张{b}元")
        d.define(child="b")
    d.fact("[{m}位老师带{n}个小朋友|{n}名儿童和{m}名成人][去玩|去参观|买票入园]")
    d.define(adults="a m *成人票的总价", children="child n *儿童票的总价", all="adults children +门票的总价")
    d.let(t=d.between(2, 15) * 100)
    d.aside("停车费每小时{z}元", "园内有{zz}个景点")
    d.ask("买成人票要多少元", "adults")
    d.ask("买儿童票[要花|共需]多少元", "children")
    d.ask("买门票一共[要|需要]多少元", "all")
    d.ask("付{t}元买全部门票，应找回多少元", "t all -找回的钱")
    return d.tell()


PLOTS = {
    quotient_and_remainder: 20,
    rounded_measures: 22,
    product_then_change: 16,
    change_then_share: 14,
    regrouping: 7,
    one_step: 22,
    hidden_factors: 5,
    group_outings: 8,
}
