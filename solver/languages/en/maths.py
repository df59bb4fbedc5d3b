"""The English words around typed maths, and the instructions that are no part of a story."""

import re

from solver.languages.patterns import LETTERS, PI_VALUE

LEAD_IN = (
    r"please|what is|what's|how much is|calculate|compute|evaluate|simplify|work out|the value of|if"
    rf"|find (?:the value of )?{LETTERS}(?: if| when)?|(?:find|fill in) the (?:missing number|blanks?)|find"
    rf"|solve(?: the(?: following)?(?: equations?| inequalit(?:y|ies)| system(?: of equations)?|"
    rf" proportion)?)?"
    rf"(?: for {LETTERS})?"
)
SOLVES = r"solve|(?:find|what is) (?:the value of )?[a-z]\b"
SCALED_NUMBER = r"(?<![\d.,])\d[\d.,]* (?:hundred|thousand|million|billion)"
SHARE_OF = r"(?<=%) of |(?:(?<=/\d)|(?<=/\d\d)) of "
SHARE_OF_AMOUNT = r"[\d.]+% of [\d.]+"
_PI = r"(?:π|\bpi\b)"
STATED_PI = (
    r"(?:\b(?:use|using|take|taking|let|assume|where|with) )?(?:"
    rf"(?<![\da-z])(?:the value of )?{_PI} ?(?:[=≈]|as|to be|be|is|equals?)"
    rf"(?: about| approximately)? ?{PI_VALUE}"
    rf"|(?<![\d./]){PI_VALUE} (?:for|as)(?: the value of| an approximation (?:of|for))? {_PI})"
)
ROUNDING = re.compile(
    r"(?:(?:round(?:ed|ing)?(?: off)?|give|express|write)(?: (?:your|the) (?:final )?answers?)? )?"
    r"(?:correct )?to (?:(?P<places>one|two|three|four|[1-4]) (?:decimal places?|d\.?p\b\.?)"
    r"|the nearest (?P<word>whole(?: number)?|integer|tenth|hundredth|thousandth|cent|penny|dollar"
    r"|percent)(?: of an? \w+)?)(?: if necessary)?"
)
ROUNDING_A_NUMBER = re.compile(
    r"(?:round(?: off)?|what is|write) [$£€]?-?[\d.,/]+(?: [a-z]+)??(?P<instruction> (?:rounded |correct )?"
    r"to (?:(?P<places>one|two|three|four|[1-4]) (?:decimal places?|d\.?p)"
    r"|the nearest (?P<word>whole(?: number)?|integer|(?:ten|hundred|thousand)(?:th)?"
    r"|(?:ten|hundred) thousand|million|10{1,3}|cent|penny|dollar)))\W*"
)
STATES_A_FACT = re.compile(r"\d (?:is |was )?$")
PLACES = {
    "whole": 0, "whole number": 0, "integer": 0, "dollar": 0, "percent": 0, "one": 1, "tenth": 1, "two": 2,
    "hundredth": 2, "cent": 2, "penny": 2, "three": 3, "thousandth": 3, "four": 4,
    "ten": -1, "10": -1, "hundred": -2, "100": -2, "thousand": -3, "1000": -3, "ten thousand": -4,
    "hundred thousand": -5, "million": -6,
}  # fmt: skip
