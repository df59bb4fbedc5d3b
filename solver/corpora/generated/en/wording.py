"""Turns wordings into English.

`[this|that]` picks one; `{slot}` is a word, a stock phrase or a number; `{he}`, `{him}` and `{his}` refer to
person `{A}`. Numbers are written `{a}`, `${a}` (money), `{a}%`, `{a/}` (a fraction) or `{a*}` ("twice").
Wordings are bare clauses, so that they can be joined by "and" and "if" as well as by full stops.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from fractions import Fraction
from random import Random

from solver.corpora.generated.en.vocabulary import PHRASES

_ALTERNATIVES = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{(\w+)\}")
NUMBER_SLOT = re.compile(r"(\$?)\{(\w+)([/*]?)\}(%?)")
_SMALL = re.findall(
    r"\w+",
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty",
)
_TENS = {2: "twenty", 3: "thirty", 4: "forty", 5: "fifty", 6: "sixty", 7: "seventy", 8: "eighty", 9: "ninety"}
_PARTS = {3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
_BACK_REFERENCE = re.compile(r"\b(that|them|its|then|rest|other|second one)\b")
_PRONOUNS = ("he", "him", "his")
_LEADING_LINK = re.compile(r"^(then|later|next|after that|afterwards|finally|but|so far),? ")


def choose_alternatives(wording: str, random: Random) -> str:
    count = 1
    while count:
        wording, count = _ALTERNATIVES.subn(lambda found: random.choice(found[1].split("|")), wording)
    return wording


def fill_words(wording: str, words: Mapping[str, str], random: Random) -> str:
    """Settle everything except numbers and pronouns."""

    def fill(found: re.Match[str]) -> str:
        slot = found[1]
        if slot in PHRASES:
            return fill_words(PHRASES[slot], words, random)
        return found[0] if slot in _PRONOUNS else words.get(slot, found[0])

    return _SLOT.sub(fill, choose_alternatives(wording, random)).strip()


def fill_pronouns(text: str, words: Mapping[str, str], random: Random) -> str:
    """Use a pronoun only where it can mean nobody else, and otherwise the name."""
    name = words["A"]
    while found := re.search(r"\{(he|him|his)\}", text):
        before, slot = text[: found.start()], found[1]
        position = before.rfind(name)
        is_clear = position >= 0 and all(before.rfind(words[other]) < position for other in "BC")
        if slot == "his":
            word = words[slot] if position >= 0 else f"{name}'s"
        else:
            is_same_sentence = "." not in before[position:]
            word = words[slot] if is_clear and (is_same_sentence or random.random() < 0.75) else name
        text = before + word + text[found.end() :]
    return text


def fill_numbers(text: str, values: Mapping[str, Fraction], random: Random) -> str:
    spelling_rate = random.choice((0, 0, 0, 0, 0, 0, 0.3, 0.8))
    money = random.choice(("${}", "${}", "${}", "${}", "{} dollars"))
    percent = random.choice(("%", "%", "%", "%", " percent"))

    def write(found: re.Match[str]) -> str:
        value, spelled = values[found[2]], random.random() < spelling_rate
        if found[1]:
            amount = _digits(value, random) if value.denominator == 1 else f"{float(value):.2f}"
            return ("${}" if value <= 1 else money).format(amount)
        if found[4]:
            return _digits(value * 100, random) + percent
        if found[3] == "/":
            return _fraction(value, spelled or random.random() < 0.15)
        if found[3] == "*":
            if value == 2 and random.random() < 0.85:
                return "twice"
            return f"{_spell(int(value)) if random.random() < 0.5 else value} times"
        is_in_ratio = ":" in text[max(found.start() - 1, 0) : found.end() + 1]
        if spelled and value.denominator == 1 and value < 100 and not is_in_ratio:
            return _spell(int(value))
        return _digits(value, random)

    return NUMBER_SLOT.sub(write, text)


def _digits(value: Fraction, random: Random) -> str:
    if value.denominator > 1:
        return str(float(value))
    return f"{int(value):,}" if random.random() < 0.5 else str(value)


def _spell(value: int) -> str:
    if value < len(_SMALL):
        return _SMALL[value]
    tens, ones = divmod(value, 10)
    return _TENS[tens] + (f"-{_SMALL[ones]}" if ones else "")


def _fraction(value: Fraction, spelled: bool) -> str:
    whole, part = divmod(value, 1)
    if whole:
        return f"{whole} {part}" if part else str(whole)
    if spelled and value.denominator == 2:
        return "half"
    if spelled and value.denominator in _PARTS:
        return f"{_SMALL[value.numerator]} {_PARTS[value.denominator]}{'s' if value.numerator > 1 else ''}"
    return str(value)


def compose(facts: list[str], questions: list[str], random: Random) -> str:
    """Join clauses into sentences, with the question last or ahead of its conditions."""
    facts = list(facts)
    question, *later_questions = (_vary_question(question, random) for question in questions)
    style = random.random()
    count = min(len(facts), random.choice((1, 1, 2, 3)))
    conditions = [_LEADING_LINK.sub("", fact) for fact in facts[len(facts) - count :]]
    is_clumsy = re.search(r"\. |\b(if|when)\b", " ".join([*conditions, question])) or (
        count > 1 and re.search(r",| and ", " ".join(conditions))
    )
    if style < 0.4 and facts and not is_clumsy:
        leads = style < 0.14 and not later_questions and not _BACK_REFERENCE.search(question)
        del facts[-count:]
        condition = " and ".join(filter(None, (", ".join(conditions[:-1]), conditions[-1])))
        question = f"{question} if {condition}" if leads else f"if {condition}, {question}"
    sentences: list[str] = []
    for fact in facts:
        if sentences and random.random() < 0.2 and not re.search(r"\. | and |,|\bbut ", sentences[-1] + fact):
            sentences[-1] += f"{random.choice((' and', ' and', ', and'))} {fact}"
        else:
            sentences.append(fact)
    asked = [
        text + ("." if re.search(r"(^|, |\. )(find|calculate|work out|determine) ", text) else "?")
        for text in (question, *later_questions)
    ]
    return " ".join([*(f"{sentence}." for sentence in sentences), *asked])


def _vary_question(question: str, random: Random) -> str:
    if random.random() < 0.25:
        command = random.choice(("find", "find", "find", "calculate", "work out", "determine"))
        return re.sub(r"^what (is|was|are) (?=the |\{his\} )", f"{command} ", question)
    return question


def polish(text: str) -> str:
    text = re.sub(r" +([,.?])", r"\1", re.sub(r" +", " ", text))
    text = re.sub(r"\ba (?=[aeioAEIO]|um|hour|8|1[18]\b)(?!one)", "an ", text)
    return re.sub(r"(^|[.?] )([a-z])", lambda found: found[1] + found[2].upper(), text)
