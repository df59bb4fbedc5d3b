"""What a working ends on: the answers that it reaches, and any other value that it offers."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction

from solver.limits import Refusal
from solver.reading.reader import read_problem
from solver.teaching.checking.amounts import Amount
from solver.teaching.checking.key import Key
from solver.teaching.checking.matching import Match, match
from solver.teaching.checking.picks import find_pick
from solver.teaching.checking.vocabulary import content_words, says
from solver.teaching.checking.working import Claim, Working

_MOST_OF_THE_QUESTION = 0.6
_HALF_OF_THE_QUESTION = 0.5


@dataclass
class Ending:
    reached: dict[int, tuple[Claim, Match]] = field(default_factory=dict)  # by answer, its last claim
    offered: Claim | None = None  # a closing value that is no answer
    is_stated: bool = False  # it is put forward as the answer, and is not just where the working stops
    is_hedged: bool = False  # it stands beside the right answers
    is_misplaced: bool = False  # it answers the question, while the right value is said of something else
    denied: Claim | None = None
    wrong_pick: int | None = None  # the line of a wrong yes, no, party or option
    unclear_pick: int | None = None  # the line of a letter that may be a wrong option


def find_ending(key: Key, working: Working) -> Ending:
    claims = _with_spelled_numbers(key, working)
    rests = [replace(c, amount=Amount(c.amount.remainder)) for c in claims if c.amount.remainder is not None]
    claims = sorted(
        [*claims, *(rest for rest in rests if _matches(key, rest))], key=lambda claim: claim.order
    )
    ending, closing = Ending(), _closing([claim for claim in claims if not claim.denied], working)
    for claim in claims:
        matches = _matches(key, claim)
        is_a_given = claim.source == "sentence" and claim.amount.value in key.givens
        if claim.denied:
            ending.denied = claim if Match.RIGHT in matches.values() else ending.denied
        elif claim in closing or not is_a_given:
            for index, how in matches.items():
                _reach(ending, index, claim, how, claim in closing)
    others = [claim for claim in closing if not _matches(key, claim)]
    if others:
        _weigh_others(key, working, ending, closing, others)
    _add_picks(key, working, ending)
    return ending


def _add_picks(key: Key, working: Working, ending: Ending) -> None:
    if all(wanted.is_a_pick for index, wanted in enumerate(key.wanted) if index not in ending.reached):
        ending.is_stated = ending.is_stated and not any(wanted.is_a_pick for wanted in key.wanted)
    for index, wanted in enumerate(key.wanted):
        pick = find_pick(key, wanted, working.lines, working.typed) if wanted.choice else None
        if pick and pick.is_right:
            ending.reached.setdefault(index, (Claim(pick.line, Amount(wanted.value), "pick"), Match.RIGHT))
        elif pick and pick.is_right is None:
            ending.unclear_pick = pick.line
        elif pick:
            ending.wrong_pick = pick.line


def _matches(key: Key, claim: Claim) -> dict[int, Match]:
    found = {
        index: match(key, wanted, claim.amount)
        for index, wanted in enumerate(key.wanted)
        if not wanted.is_a_pick and not (claim.letter and wanted.letter and claim.letter != wanted.letter)
    }
    # 6 × 5 = 30 is on the way to 29.94, as 1000 kg is to 1 tonne.
    if claim.source == "result" and not claim.marked:
        on_the_way = (Match.OTHER_UNIT, *[Match.NEAR] * (not claim.amount.places))
        found = {index: how for index, how in found.items() if how not in on_the_way}
    best = max(found.values(), default=Match.NONE)
    return {index: how for index, how in found.items() if how == best and how}


def _reach(ending: Ending, index: int, claim: Claim, how: Match, is_closing: bool) -> None:
    if how != Match.RIGHT and not is_closing:
        return
    earlier, was = ending.reached.get(index, (claim, how))
    if how in (Match.NEAR, Match.OTHER_UNIT) and was == Match.RIGHT:
        return  # the answer, and then the same again in other words
    ending.reached[index] = replace(claim, name=claim.name or earlier.name), how
    if ending.denied and ending.denied.amount.value == claim.amount.value:
        ending.denied = None


def _with_spelled_numbers(key: Key, working: Working) -> list[Claim]:
    """Return the claims, and any answer that the last line spells out, as "twenty-seven" or 3万."""
    claims = [claim for claim in working.claims if not claim.aside or claim.marked]
    number = working.last_line
    line = working.lines[number - 1] if number else ""
    own = [claim for claim in working.claims if claim.line == number]
    if any(_matches(key, claim) for claim in own) or says("denial", line) or (own and own[-1].aside):
        return claims
    try:
        values = [quantity.value for quantity in read_problem(line.rpartition("=")[2]).quantities]
    except Refusal:
        return claims
    spelled = [value for value in values if all(value != claim.amount.value for claim in own)]
    answers = [value for value in spelled if any(value == wanted.value for wanted in key.wanted)]
    if answers and (own or len(values) <= len(key.wanted)):
        model = own[-1] if own else Claim(number, Amount(Fraction(0)), "sentence")
        rest = [c for c in claims if c.line != number or c.amount.value in values]
        return rest + [replace(model, amount=Amount(value), order=len(claims)) for value in answers]
    return claims


def _closing(claims: list[Claim], working: Working) -> list[Claim]:
    """Return what is marked as the answer; else what follows the last calculation; else its result."""
    last_result = max((i for i, claim in enumerate(claims) if claim.source == "result"), default=-1)
    last_line = max((each.line for each in working.calculations if not each.aside), default=0)
    last_line = max([last_line, *(each.line for each in working.stated)])
    after = [claim for claim in claims[last_result + 1 :] if claim.line >= last_line]
    result = [claim for claim in claims[last_result:][:1] if claim.line >= last_line and last_result >= 0]
    marked = [c for i, c in enumerate(claims) if c.marked and (c.source != "result" or i == last_result)]
    if marked:
        return marked + [claim for claim in after if not claim.marked and claim.order > marked[-1].order]
    return (
        [*result, *after] if result and all(claim.line == last_line for claim in after) else after or result
    )


def _echo(key: Key, claim: Claim) -> float:
    """Return the share of a question's words that the claim repeats."""
    return max(len(claim.words & each.question) / max(1, len(each.question)) for each in key.wanted)


def _own_words(key: Key, claim: Claim) -> frozenset[str]:
    return claim.words.difference(*(each.question | each.thing for each in key.wanted))


def _weigh_others(
    key: Key, working: Working, ending: Ending, closing: list[Claim], others: list[Claim]
) -> None:
    givens = key.givens
    right = [claim for claim in closing if claim not in others]
    offered = max(
        others,
        key=lambda c: (c.amount.value not in givens, c.marked, c.source == "result", _echo(key, c), c.order),
    )
    results = {value for each in working.calculations for value in (each.value, each.remainder)}

    def is_known(claim: Claim) -> bool:
        return claim.amount.value in givens | results or bool(key.reference.goals_worth(claim.amount.value))

    is_a_list = len(closing) > len(key.wanted) + 1 and not any(claim.marked for claim in closing)
    if len({i for claim in right for i in _matches(key, claim)}) == len(key.wanted):
        best = max(others, key=lambda claim: _echo(key, claim))
        is_given_away = all(_echo(key, c) == 0 and _own_words(key, c) for c in right) and not _own_words(
            key, best
        )
        if len(key.wanted) == 1 and is_given_away and _echo(key, best) >= _MOST_OF_THE_QUESTION:
            ending.offered, ending.is_stated, ending.is_misplaced = best, True, True
        elif not (is_a_list and closing[-1] in right):
            beside = [claim for claim in others if claim.line >= right[-1].line]
            beside = [c for c in beside if c.letter or not right[-1].letter]  # "divide by 2, so x = 11"
            is_open = (is_a_list and not right[-1].words) or says("either", working.lines[right[-1].line - 1])
            strays = [claim for claim in beside if is_open or not is_known(claim)]
            ending.offered, ending.is_hedged = (strays[0], True) if strays else (None, False)
        return
    is_given = offered.amount.value in givens
    if right and (is_given or (is_known(offered) and len(closing) < len(key.wanted) and not offered.marked)):
        return
    ending.offered = offered
    if offered.marked or (offered.source == "letter" and offered.letter in key.setting.story_letters):
        ending.is_stated = True
    elif offered.source == "letter":
        is_alone = len(working.claims) <= len(key.wanted) and not working.calculations
        is_the_asked = _echo(key, offered) >= _MOST_OF_THE_QUESTION and not _own_words(key, offered)
        is_the_asked = is_the_asked and not key.reference.goals_worth(offered.amount.value)
        ending.is_stated = is_the_asked or (is_alone and not working.equalities)
    elif offered.source == "sentence" and not is_a_list:
        ending.is_stated = _reads_as_the_answer(key, working, offered, others)
        may_be_meant = _echo(key, offered) > 0 or not _own_words(key, offered) or not is_known(offered)
        ending.is_hedged = may_be_meant and not ending.is_stated and len(ending.reached) == len(key.wanted)
    if ending.is_stated:
        ending.reached = {
            i: each for i, each in ending.reached.items() if each[0] in right or len(key.wanted) > 1
        }


def _reads_as_the_answer(key: Key, working: Working, offered: Claim, others: list[Claim]) -> bool:
    """Return whether a closing sentence without the word "answer" is still meant as one."""
    line, givens = working.lines[offered.line - 1], key.givens
    in_question = {
        q.value for q in key.problem.quantities for a in key.problem.questions if a.start <= q.start < a.end
    }
    beside = {c.amount.value for c in working.claims if c.line == offered.line and c.source == "sentence"}
    beside -= {offered.amount.value, *in_question, *(wanted.value for wanted in key.wanted)}
    is_one_of_several = len(key.wanted) == 1 and (beside or len({c.line for c in others}) > 1)
    calculates = any(offered.line == each.line for each in working.calculations)
    restates = offered.amount.value in givens and len(working.claims) > 1 and not working.calculations
    if is_one_of_several or restates or says("unfinished", line) or calculates:
        return False
    own, echo = _own_words(key, offered), _echo(key, offered)
    if key.reference.goals_worth(offered.amount.value) or offered.amount.value in givens:
        return not own and (echo == 0 or echo >= _MOST_OF_THE_QUESTION)
    return not own or (own <= content_words(key.setting.story) and echo >= _HALF_OF_THE_QUESTION)
