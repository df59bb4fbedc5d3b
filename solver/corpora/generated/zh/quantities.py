"""Worlds of two or three comparable quantities, and the ways to speak of them."""

from dataclasses import dataclass

from solver.corpora.generated.zh.draft import Draft
from solver.corpora.generated.zh.vocabulary import ACHIEVEMENTS, BELONGINGS, DEAR_GOODS

# opening, three kinds, measure word
_KINDS = """
果园里种着果树 桃树 梨树 苹果树 棵；农场里养了一些家禽 鸡 鸭 鹅 只；图书角有很多书 故事书 科技书 漫画书 本
学校买来一批球 足球 篮球 排球 个；花坛里的花开了 月季 菊花 牡丹 朵；停车场里停着一些车 小汽车 客车 货车 辆
学校开设了社团 合唱队 舞蹈队 书法组 人；草地上有一群羊 山羊 绵羊 黑羊 只；池塘里养着鱼 鲤鱼 草鱼 鲫鱼 条
联欢会上挂满了气球 红气球 黄气球 蓝气球 个；水果店运来水果 苹果 香蕉 橘子 千克
动物园里真热闹 猴子 孔雀 梅花鹿 只
操场上插着彩旗 红旗 黄旗 绿旗 面；食堂买来蔬菜 白菜 萝卜 土豆 千克；湖面上有许多鸟 白天鹅 黑天鹅 野鸭 只
同学们在上体育课 跳绳的 跑步的 踢球的 人；公园里新栽了树 柳树 松树 杨树 棵；商场新进一批家电 彩电 冰箱 空调 台
"""
# three holders, thing, measure word, how an amount leaves one for another
_HOLDERS = """
甲仓库 乙仓库 丙仓库 粮食 吨 运；上层书架 下层书架 中层书架 书 本 拿；甲桶 乙桶 丙桶 油 千克 倒
甲车间 乙车间 丙车间 工人 名 调；甲筐 乙筐 丙筐 苹果 千克 取；大鱼缸 小鱼缸 圆鱼缸 金鱼 条 捞
甲队 乙队 丙队 队员 名 调；红盒子 蓝盒子 白盒子 棋子 枚 拿；东院 西院 南院 花 盆 搬；甲站 乙站 丙站 汽车 辆 调
"""


@dataclass(frozen=True)
class World:
    """Templates in which `@` is a member's name and `#` an amount. Members are slots A, B and C."""

    opening: str
    state: str
    noun: str
    total: str
    more: str = "多"
    less: str = "少"
    move: str = ""  # `@` gives `#` to `&`

    def has(self, member: str, amount: str) -> str:
        return self.state.replace("@", f"{{{member}}}").replace("#", amount)

    def of(self, member: str) -> str:
        return self.noun.replace("@", f"{{{member}}}")

    def together(self, members: str, amount: str) -> str:
        names = [f"{{{member}}}" for member in members]
        return self.total.replace("@", "、".join(names[:-1]) + "和" + names[-1]).replace("#", amount)

    def gives(self, giver: str, taker: str, amount: str) -> str:
        return self.move.replace("@", f"{{{giver}}}").replace("&", f"{{{taker}}}").replace("#", amount)

    def exceeds(self, member: str, other: str, amount: str, *, is_more: bool = True) -> str:
        return f"{{{member}}}比{{{other}}}{self.more if is_more else self.less}{amount}{{u}}"


def draw_world(d: Draft) -> World:
    form = d.between(0, 10)
    if form < 4:
        d.cast("A B C", "{P} {Q} {R}；" * 5 + "哥哥 弟弟 妹妹；姐姐 妹妹 弟弟；甲 乙 丙")
    if form < 2:
        d.cast("it u", BELONGINGS + "零花钱 元")
        return World("", "@有#{u}{it}", "@的{it}", "@[一共|共]有#{u}{it}", move="@[给|送给]&#{u}")
    if form < 4:
        if d.chance(0.4):
            d.cast("A B C", "甲班 乙班 丙班；四年级 五年级 六年级；男生 女生 老师；红队 蓝队 黄队")
        d.cast("v it u", ACHIEVEMENTS)
        opening = "[|||星期天，|在这次活动中，|上个星期，]"
        return World(
            opening,
            "@{v}了#{u}{it}",
            "@{v}的{it}",
            "@[一共|共]{v}了#{u}{it}",
            "多[{v}了|{v}]",
            "少[{v}了|{v}]",
        )
    if form < 7:
        d.cast("opening A B C u", _KINDS)
        d.let(count="[质量|重量]" if d.word("u") == "千克" else "[{u}数|数量]")
        noun = "@{count}" if d.word("A").endswith("的") else "@的{count}"
        return World("[{opening}|{opening}。|]", "@有#{u}", noun, "@[一共|共|总共]有#{u}")
    if form < 9:
        d.cast("A B C it u v", _HOLDERS)
        return World("", "@有{it}#{u}", "@的{it}", "@[一共|共]有{it}#{u}", move="从@{v}[出|]#{u}[到|给]&")
    if form == 9:
        goods = d.rng.sample(DEAR_GOODS.replace("\n", "；").strip("；").split("；"), 3)
        d.let(
            u="元",
            **{slot: "一" + row.split()[1] + row.split()[0] for slot, row in zip("ABC", goods, strict=True)},
        )
        return World("", "@[|售价|卖|的价格是]#元", "@的[价钱|价格]", "[买|]@[一共|共][要|]#元", "贵", "便宜")
    d.cast(
        "A B C measure more less u",
        """红绳 蓝绳 黄绳 长度 长 短 厘米；甲水渠 乙水渠 丙水渠 长度 长 短 米；小牛 小羊 小猪 体重 重 轻 千克
        红彩带 绿彩带 黄彩带 长度 长 短 分米；甲箱 乙箱 丙箱 质量 重 轻 千克""",
    )
    return World("", "@{more}#{u}", "@的{measure}", "@[一共|共]{more}#{u}", "{more}", "{less}")
