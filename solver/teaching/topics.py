"""Whether a question practises a topic. An exercise is filed by its story, whose questions may stray."""

from __future__ import annotations

import re

from solver.algebra.expression import Operation, Operator, Plan, has_unknown
from solver.story.problem import Form, Kind, Problem
from solver.teaching.ties import numbers_of

_SUMS = {Operator.ADD, Operator.SUBTRACT}
_PRODUCTS = {Operator.MULTIPLY, Operator.DIVIDE}
_ROUNDING = {Operator.ROUND_UP, Operator.ROUND_DOWN, Operator.REMAINDER}
_CONVERSIONS = (3, 4, 7, 10, 12, 16, 24, 36, 60, 100, 1000, 3600, 5280, 10_000, 1_000_000)
# Words of the question, or units of the numbers that it uses.
_IN_QUESTION = {
    "money": r"[元角钱]|价|dollar|cent|pence|euro|rupee|cost|price|pa(?:y|id)|owe|money",
    "time": r"[时分秒天周月年点]|星期|hour|minute|second|day|week|month|year|time|clock",
    "geometry": r"面积|周长|[体容]积|[半直]径|[平立]方|[边棱]长|[长宽高深]是?多少|角|篱笆"
    r"|area|perimeter|volume|radius|diameter|circumference|square|cubic|angle|side|width|wide|length|height"
    r"|base|fenc|around",
}
_IN_STORY = {
    "compare": r"比|倍|[多少]几|相差|同样多|\bthan\b|times|twice|differen",
    "ratio": r"\d ?: ?\d|比[例是为]|照这样|同样的|\bratio|scale|for every|same rate|proportion",
    "averages": r"平均(?!分[给成])|average|\bmean\b",
    "motion": r"速度|每(?:小时|分钟?|秒)|[/每]时|speed|mph|km/h"
    r"|(?:per|an|a|each|every) (?:hour|minute|second)",
    "work": r"合[作做修]|单独|独做|工程|完成|加工|[水油]管|together|alone|job|pipe|work",
}


def is_about(topic: str, problem: Problem, plan: Plan) -> bool:
    operations = [node for node in plan.nodes() if isinstance(node, Operation)]
    operators, forms = {node.operator for node in operations}, {q.form for q in problem.questions}
    used = [problem.quantities[index] for index in plan.quantities()]
    kinds = {quantity.kind for quantity in used}
    if topic in _IN_QUESTION:
        words = [q.normal for q in problem.questions] + [q.unit for q in used] * (topic == "money")
        if topic == "time" and is_about("money", problem, plan):
            return False
        return bool(re.search(_IN_QUESTION[topic], " ".join(words)))
    if topic in _IN_STORY:
        only_sums = topic != "compare" and operators <= _SUMS
        return not only_sums and bool(re.search(_IN_STORY[topic], problem.normal))
    return {
        "change": operators <= _SUMS and not plan.equations,
        "groups": bool(operators & _PRODUCTS) and not plan.equations,
        "remainders": bool(operators & _ROUNDING),
        "units": any(n.quantity is None and n.value in _CONVERSIONS for n in numbers_of(plan)),
        "fractions": Kind.FRACTION in kinds or Form.FRACTION in forms or any("/" in q.text for q in used),
        "percent": bool(kinds & {Kind.PERCENT, Kind.DISCOUNT} or forms & {Form.PERCENT, Form.DISCOUNT}),
        "factors": bool(operators & {Operator.GCD, Operator.LCM}),
        "puzzles": len(operations) > 1,
        "equations": bool(plan.equations),
        "systems": len(plan.equations) > 1,
        "quadratics": any(
            (node.operator == Operator.POWER and has_unknown(node))
            or (node.operator == Operator.MULTIPLY and all(map(has_unknown, node.operands)))
            for node in operations
        ),
    }[topic]
