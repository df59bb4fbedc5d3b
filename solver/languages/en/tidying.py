"""Bring an English text to the one spelling that the rest of the reader expects."""

from solver.languages.en.units import MEASURE
from solver.languages.patterns import long_decimals
from solver.story.spans import MappedText, Rule, rule

BROKEN_NUMBERS: tuple[Rule, ...] = (
    rule(r"(?<![\d.])(?<!\d )\d{1,3}(?: \d{3})* 000(?![\d/-])", lambda m: m[0].replace(" ", ",")),
    rule(r"(?<=[a-z])-\n\s*(?=[a-z])(?!(?:one|two|three|four|five|six|seven|eight|nine|third|half))", ""),
)
TITLES: tuple[Rule, ...] = (
    rule(r"^(?:question|problem|q) ?: ?", ""),
    rule(
        r"^(?:q|question|problem|exercise|example|ex|no|task|item|#)\.? ?#?\d{1,3}[a-z]?(?: ?[).:-] ?| )", ""
    ),
)
PUNCTUATION: tuple[Rule, ...] = (rule("!", "."), rule("，", ","))
_SPELLINGS = (
    rule(r"_{2,}(?= [a-z]+s\b)", "how many"),
    rule(r"_{2,}|(?<=[a-z] )\( ?\)(?=[ .]*$| [a-z]{2})", "what"),
    rule(r"(?<![\d.$£€])([01]?\d|2[0-3])\.([0-5]\d)(?= ?[ap]\.?m\b)", r"\1:\2"),
    rule(rf"(?<![\d,])(\d+),(?=\d\d? ?(?:{MEASURE})\b)", r"\1."),  # a decimal comma: 2,5 kg
    rule(r"(?<=€)(\d+),(?=\d\d?(?![\d,]))", r"\1."),
    rule(r"(?<![a-z])([kcm]?m|ft|yd)([23])\b(?! ?[-+*/=])", r"\1^\2"),  # pasting loses a raised digit
    rule(rf"\b((?=[a-z]{{4}})(?:{MEASURE})) \((?:[kcm]?[mgl]|ft|yd)(?:\^[23])?\)", r"\1"),  # 3 grams (g)
    rule(r"\bhalf a (?=million|thousand|billion)", "0.5 "),
    rule(r"(?<=\d) ?¢", " cents"),
    rule(r"(?<=\d)c\b(?=.*\$)|(?<=\d\d)c\b(?= (?:each|for|per|an?|tax|change))", " cents"),
    rule(r"(?<=\d)'(?= ?\d+(?:\"|''))", " feet "),
    rule(r"(?<=feet \d)\"|(?<=feet \d\d)\"", " inches"),
    rule(r"(?<=/\d)(?:th|rd)s?\b|(?<=/\d\d)ths?\b", ""),
    rule(r"\b(?:1st|2nd|3rd)\b", lambda m: {"1": "first", "2": "second", "3": "third"}[m[0][0]]),
    rule(r"\bwhat'?s\b", "what is"),
    rule(
        r"\bwhich (?:of (?:these|the following)|(?:\w+ )?(?:expression|calculation|number sentence))s? "
        r"(?:is|gives|shows|represents|(?:can|could) be used to find)(?= (?:the|how) (?!\w+est\b|best"
        r"|most|least))",
        "find",
    ),
    rule(
        r"(?:(?:give|write) (?:your|the) (?:answer|time) |,? )?(?:in|using|on) (?:the )?(?:24"
        r"|12)[ -]hour (?:clock|time|format)\.?",
        "",
    ),
    rule("。", "."),
)


_TOKENISED = (
    long_decimals(" "),
    rule("-lrb- ?", "("),
    rule(" ?-rrb-", ")"),
    rule("''", '"'),
    rule("ã ?—", "*"),
    rule("ã ?·", "÷"),
    rule(r"â ?€ ?tm ?", "'"),
    rule(r"â ?€ ?\S?", " "),
    rule(r" (?=n't|'s\b)", ""),
    rule(r"(?<=\brs) ?\. ?", " "),
    rule(r"(?<=\d) / (?=\d)", "/"),
)


def restore(text: MappedText) -> MappedText:
    return text.apply(_TOKENISED)


def respell(text: MappedText) -> MappedText:
    return text.apply(_SPELLINGS)
