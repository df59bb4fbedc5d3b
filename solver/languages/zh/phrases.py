"""Check a phrase that a pattern has cut from a story against the story's words, before it is shown."""

from __future__ import annotations

import re

from solver.languages.zh.segments import Segment, joined, segments, words_of
from solver.languages.zh.units import UNIT
from solver.languages.zh.verbs import LOSSES

_NEEDS_A_NOUN = "个件名位只条辆台头匹"  # 4个 says nothing of what is counted
_COUNT = re.compile(
    rf"(?P<amount>[前后另]?[\d.．/一二两三四五六七八九十百千万半]*(?P<unit>{UNIT}))(?P<noun>.*)"
)
_ENDS_IN_A_NAME = re.compile("[小阿老].$")  # the dictionary lacks 小猛, and reads 小红花了 as a flower
_OF_ACTIONS = "次趟回"  # these count no thing
_QUALIFIES = ("a", "b")  # the tags of 大 and 女


def whole_words(phrase: str, story: str) -> list[Segment]:
    """Return the phrase's words. A noun that it cuts is completed, and any other cut word is left out."""
    words = words_of(phrase, story)
    before, _, after = joined(words).partition(phrase)
    kept = words[-1].text.removesuffix(after)
    if after and (_ENDS_IN_A_NAME.search(phrase) or (len(phrase) < 3 and len(after) == 1)):
        words[-1] = words[-1]._replace(text=kept, tag="nr")
    elif after and not (words[-1].is_a_noun and (len(kept) > 1 or len(after) > 1)):
        words = words[:-1]
    if before and words:  # the pattern has left out an opening such as 其中
        words[0] = words[0]._replace(text=words[0].text[len(before) :])
    return words


def has_a_verb(phrase: str) -> bool:
    """单买 and 坐飞机 may be listed as nouns, so the characters at the ends count too."""
    if re.search(LOSSES, phrase):
        return True
    return any(
        word.is_a_verb and word.text not in "有是"
        for word in (*segments(phrase), *segments(phrase[0]), *segments(phrase[-1]))
    )


def without_predicate(words: list[Segment]) -> list[Segment]:
    """四年级参加 is 四年级, but 参加跳绳 is an activity and stays."""
    if not words or words[0].is_a_verb:
        return words
    while len(joined(words[:-1])) > 1 and _is_a_predicate(words[-1]):
        words = words[:-1]
    return words


def _is_a_predicate(word: Segment) -> bool:
    """One character that is listed as a verb is as often a noun, as 管 and 堆 are."""
    return len(word.text) > 1 and (word.is_a_verb or word.only_links)


def with_its_noun(count: str, story: str) -> str:
    """Return 4名老师 for 4名, and 8人 for 8人工作."""
    found = _COUNT.fullmatch(count)
    if found is None:
        return count
    amount, noun = found["amount"], found["noun"]
    if noun and _is_a_thing(noun, story):
        return count
    return amount + _noun_after(amount, found["unit"], story)


def one_of_them(per: str, story: str) -> str:
    """Return the words that follow 每: 个年级 for 个年, 只箱子 for 只, and 次 for 次卡车."""
    words = words_of(f"每{per}", story)
    if not words[-1].is_a_verb and not words[-1].text.startswith("每") and len(per) > 1:
        per += joined(words).partition(f"每{per}")[2]
    found = _COUNT.fullmatch(per)
    if found is None or found["noun"].startswith("每"):
        return per
    if found["noun"]:
        is_told = per in story or found["unit"] not in _OF_ACTIONS
        return per if is_told and _is_a_thing(found["noun"], story) else found["amount"]
    nouns = set(_nouns_after(rf"[每\d]{per}", story)) - {""}
    return per + (_noun_after(f"每{per}", per, story) if len(nouns) == 1 else "")


def _is_a_thing(noun: str, story: str) -> bool:
    last = words_of(noun, story)[-1]
    is_whole = noun.endswith(last.text) or last.text.endswith(noun)
    is_grammar = last.only_links or last.tag == "r" or last.text.startswith("一")
    return is_whole and not last.is_a_verb and not is_grammar


def _noun_after(amount: str, unit: str, story: str) -> str:
    """Return the noun that follows a bare classifier, if it is the same wherever the amount is told."""
    nouns = set(_nouns_after(rf"(?<!\d)(?<!\d[.．]){re.escape(amount)}", story))
    return nouns.pop() if len(nouns) == 1 and unit in _NEEDS_A_NOUN else ""


def _nouns_after(pattern: str, story: str) -> list[str]:
    return list(map(_opening_noun, re.findall(rf"{pattern}(?=(\w{{0,8}}))", story.replace(" ", ""))))


def _opening_noun(text: str) -> str:
    words = list(segments(text))
    length = 2 if words and words[0].tag in _QUALIFIES else 1
    noun, following = words[:length], words[length : length + 1]
    goes_on = any(word.is_a_noun and len(word.text) == 1 for word in following)  # 毛绒 before 兔
    is_a_noun = len(joined(noun)) > 1 and noun[-1].tag in ("n", "nr")
    return joined(noun) if is_a_noun and not goes_on else ""
