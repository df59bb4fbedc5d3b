"""Each cue, word and verb of the lexicon does its job."""

import re

import pytest

from solver.languages.en.verbs import tenses
from solver.meaning.interpret import interpreter
from solver.reading.reader import read_problem
from solver.story.lexicon import Cue, Word, lexicon, verbs

# An example for each language that has a wording, the Chinese one first.
CUES = {
    "asks_for_the_list": "求它的…。|find its …",
    "as_decimal": "化成小数|as a decimal", "as_fraction": "用分数表示|as an improper fraction", "as_mixed_number": "化成带分数|to a mixed number",
    "alike": "照这样计算|at the same speed", "pronoun": "他|she",
    "refers_back": "小红呢|how many hours is that",
    "actual": "实际每天修", "again": "又做了5朵|made 5 more", "all_three": "甲、乙、丙的比是|find all three angles", "average": "平均每人|the average",
    "bank_terms": "税后利息", "both_sides": "路的两旁|on both sides", "bound": "至少要几条船|at most", "buying": "买|bought",
    "circle": "圆柱|a circular pond", "clock_time": "几点到达|at what time", "coins": "3 dimes", "cone": "圆锥|a cone",
    "counts_coins": "how many nickels", "cutting": "锯成5段|is cut into", "difference": "甲比乙多几个|more than bob", "discount": "打几折",
    "earning": "收入|earns", "estimate": "估算一下|about how many", "fixed_gap": "每隔5米", "floors": "五楼|the fifth floor",
    "fraction": "几分之几|what fraction", "heads": "8个头|8 heads", "legs": "26只脚|26 legs", "liquid": "2 pints", "making": "修",
    "money": "一共多少元|how much did he pay", "must_suffice": "至少需要多少铁皮", "ones_place": "个位上的数", "ordinal": "第几天|on which day",
    "original_number": "原来的两位数是多少", "percent": "百分之几|what percent", "positive": "正整数|two positive numbers",
    "rate_or_shape": "每袋|per bag", "ratio": "几比几|what is the ratio", "round_trip": "往返一次|there and back",
    "scale_drawing": "比例尺|on a map", "signed": "气温|the temperature", "solid": "长方体|its volume", "spacing": "相邻两棵|5 m apart",
    "tens_place": "十位上的数", "total": "一共|in all", "triangle": "三角形|a triangular flag", "wheels": "26个轮子|26 wheels",
    "when": "什么时候到|when will he arrive", "whole_number": "最多能装|full boxes",
    "at_least": "至少|at least", "at_most": "最多|at most", "by_equation": "列方程解答|write an equation",
    "lower_price": "尽快减少库存", "price": "应定价多少", "price_cut": "应降价多少", "longer_side": "较长的边|its length",
    "shorter_side": "它的宽|its width", "lower_limit": "不得低于|no less than $", "upper_limit": "不超过|at most ",
    "wall": "米的墙| m wall",
    "trapezoid": "梯形|a trapezium",
    "cheaper": "哪家便宜|is cheaper", "indirect": "谁剩得多|who has more left", "larger": "谁的多|who has more",
    "simplest": "化简比|simplest form", "smaller": "谁的少|who has fewer",
    "discounted": "打八折|10% off",
    "change": "增产两成|the percent increase", "how_many_times": "是它的几倍|how many times as tall",
    "second_number": "第二个数|a second number",
    "interest": "年利率|simple interest", "left": "还剩多少|how many are left", "proportion": "影长|its shadow", "sphere": "a golf ball",
    "perimeter": "周长|its perimeter", "square": "正方形|a square rug",
    "all_cells": "占全班的|the average", "other_cells": "其余的|the rest", "complementary": "互余|complementary angles",
    "supplementary": "互补|supplementary angles",
    "part_of_all": "出勤率|what percent are girls", "new_faces": "锯成3段，表面积增加", "roughly": "大约有40人|about 40", "monthly_rate": "月利率|2% a month", "yearly_rate": "年利率|5% per year",
    "route": "走完全程", "speed": "平均速度|the speed", "cube": "正方体|a cube", "frame": "围成一圈|is bent into", "rectangle": "长方形|a rectangular rug",
    "job": "完成任务", "meeting": "相向而行|toward each other",
    "builds_on": "还剩|is left", "chance": "概率|the probability",
    "continues": "又买了|he then buys", "drawing": "请画出来|draw a square", "even": "偶数|an even number", "factor": "6的因数|a factor of 6",
    "figure": "如图|the figure below", "if_not": "如果不够|if not", "if_so": "如果够|if so", "less_than": "小于5|less than 5",
    "margin": "快多少|how much faster", "mean": "平均|the mean", "median": "中位数|the median", "mode": "众数|the mode",
    "more_than": "大于5|more than 5", "multiple": "3的倍数|a multiple of 3", "next_day": "第二天|the next morning",
    "next_one": "下一个数|the next term", "next_term": "找规律|the pattern", "numbered": "哪一页|on which page", "odd": "奇数|an odd number",
    "other_question": "怎样分|where is he", "person": "名同学| pupils", "prime": "质数|a prime", "proof": "求证|prove that",
    "recipient": "给了他|gives him", "qualified": "去掉最高分|without the lowest", "range": "极差|the range", "several_draws": "不放回|without replacement",
    "further_work": "它的平方|its square", "highest": "最高|highest", "lowest": "最低|lowest", "later_term": "第10项|the 10th term",
    "negation": "不能|is not", "rest_of_a_list": "其余|the other", "trimming": "去掉一个最高分|the lowest mark is dropped",
    "ratio_value": "求比值",
    "sum": "一共|in all", "supposes": "如果|suppose", "why": "为什么|explain why",
}  # fmt: skip
WORDS = {
    "pattern_talk": "规律|sequence",
    "listed_measure": "表面积|surface area", "next_measure": "、|, and its ",
    "and": "和|and", "answer": "答|answer", "before_a_number": "重",
    "classifier": "个", "compound_link": "零| and ", "equals": "等于|equals", "find": "求|find ",
    "link": "为|be", "marks": "共5分|5 marks", "mixed_link": "又", "of": "的| of ", "one": "an", "or_through": "至| by", "ordinal": "第",
    "after_a_side": "8 feet by ", "thick": " deep",
    "over": "分之", "percent": "per cent", "remainder": "余|r", "result": "的结果是|equals", "scale": "万", "value": "的值",
    "what": "多少|what", "when": "时", "while": "且| and ", "title": "mrs",
    "day_or_month": "tuesday", "to": "比|to", "before_a_label": "负|room",
    "or": "还是|or", "part": "问题|Part ", "per": "每|per ",
    "keep_pi": "结果保留π|in terms of pi", "no_part_after": "班", "no_part_before": "六|part ",
}  # fmt: skip


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_heard_in_its_examples_and_not_in_a_plain_story(cue):
    examples = CUES[cue.name.lower()].split("|")
    assert len(examples) == sum(cue.name.lower() in lexicon(lang)["cues"] for lang in ("zh", "en"))
    assert all(map(cue.is_in, examples))
    assert not cue.is_in("小明有5个苹果") and not cue.is_in("tom has 5 apples")


@pytest.mark.parametrize("word", Word)
def test_a_word_matches_its_examples(word):
    examples = WORDS[word.name.lower()].split("|")
    assert len(examples) == sum(word.name.lower() in lexicon(lang)["words"] for lang in ("zh", "en"))
    assert all(re.fullmatch(f"{word}", example) for example in examples)


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_lexicon_has_no_entry_that_nothing_reads(lang):
    assert lexicon(lang)["cues"].keys() <= {cue.name.lower() for cue in Cue}
    assert lexicon(lang)["words"].keys() <= {word.name.lower() for word in Word}


def events(lang, verb):
    if lang == "zh":
        return [f"小明有20米彩带，{verb}5米，现在有几米？"]
    return [f"Tom has 20 cards. He {form} 5 cards. How many cards has he now?" for form in tenses(verb)]


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize(("kind", "sign"), [("gains", 1), ("losses", -1), ("work", 0), ("states", 0)])
def test_every_verb_has_its_sign(lang, kind, sign):
    def read(story):
        fact = interpreter(read_problem(story)).facts[1]
        return int(fact.may_gain or fact.sign) if sign > 0 else fact.sign

    assert [story for verb in verbs(lang, kind) for story in events(lang, verb) if read(story) != sign] == []


@pytest.mark.parametrize("story", ["花坛里有红花5朵", "银行有5个窗口", "小明的得分是5分", "交通队有5人"])
def test_a_noun_is_no_event(story):
    assert interpreter(read_problem(story)).facts[0].sign == 0
