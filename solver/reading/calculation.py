"""Recognise a bare calculation, equation or system, which needs no model."""

import re
from fractions import Fraction

from solver.algebra.parser import Formulas, NotAFormula, parse
from solver.limits import Refusal
from solver.reading.characters import plain_characters
from solver.reading.published import spell_mixed_numbers
from solver.reading.reader import normalise, read_problem

_LEAD = re.compile(
    r"^(?:请|用?(?:简便|脱式|竖式|递等式)(?:方法)?|计算|口算|算一算|求解"
    r"|解(?:下列)?(?:方程组?|比例)?|已知|求[a-z]的值|求"
    r"|please|what is|how much is"
    r"|calculate|compute|evaluate|simplify|work out|find [a-z](?: and [a-z])?(?: if| when)?\b|the value of|if"
    r"|solve(?: the (?:equations?|system))?(?: for [a-z](?: and [a-z])?\b)?|[:,，。= ]|\.(?!\d))+"
)
_TAIL = re.compile(
    r"(?:[,，.。;] ?(?:求|则|那么|(?:what is|find|solve for) )[a-z](?:(?:[,、和]| and )[a-z])*(?:的值)?=?)?"
    r"(?:的?(?:结果|值|得数)?(?:是|等于|得|=) ?(?:多少|几|what|\( ?\))?|equals?(?: what)?)?[ ?.。]*$"
)
_SEPARATOR = re.compile(r"[;，、\n]|,(?![^(]*\))| and |且")
_WORDS = re.compile(r"gcd|lcm|sqrt|ceil|floor|mod|pi|xy")
_FORMULA = re.compile(r"(?:[-\d +*/÷^().,:%=\[\]{}√π]|[a-z](?![a-z\d]))+")


def read_calculation(text: str) -> Formulas | None:
    """None if the text has a story. Raises `Refusal` past a limit."""
    if "=" in text or "＝" in text:  # a line break separates equations, but only wraps a story
        lines = [line for line in text.splitlines() if line.strip()]
        if sum("=" in plain_characters(line).text for line in lines) > 1:
            text = ";".join(lines)
    body = _LEAD.sub("", normalise(text)[0].text.replace(":;", ":"))
    tail = _TAIL.search(body)
    body = re.sub(r"(?<=\d),(?=\d{3}(?![\d.]*[a-z]|\d))", "", body[: tail.start()] if tail else body)
    lines = [line.strip() for line in _SEPARATOR.split(body.removeprefix("{") if "}" not in body else body)]
    lines = [explicit(line) for line in lines if line]
    if not lines or not all(_FORMULA.fullmatch(_WORDS.sub("π", line)) for line in lines):
        return None
    if not all(re.search(r"[-+*/÷^=√(]", line.lstrip("-")) for line in lines):
        return None
    try:
        formulas = parse(*lines)
    except NotAFormula:
        return None
    if formulas.equations and (formulas.expressions or not formulas.names):
        return None
    return None if formulas.expressions and formulas.names else formulas


def read_number(text: str) -> Fraction:
    """One number in any form that a story may use."""
    quantities = read_problem(text).quantities
    if len(quantities) != 1 or quantities[0].text != text.strip():
        raise Refusal("no_numbers")
    return quantities[0].value


def explicit(line: str) -> str:
    line = re.sub(r"(?<=[\d)]) ?[x·] ?(?=[\d(])", "*", line) if "=" not in line else line.replace("·", "*")
    if "÷" in line:  # beside ÷, a slash is a fraction bar: 6 ÷ 2/3 is 9
        line = re.sub(r"(?<![\d./^])(?:\d+ )?\d+/\d+(?![\d./])", r"(\g<0>)", spell_mixed_numbers(line))
    return spell_mixed_numbers(line)
