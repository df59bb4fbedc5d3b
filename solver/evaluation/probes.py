"""Change a problem in a way whose effect is known, and see whether the model follows. No label is needed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from solver.pipeline import Solver
from solver.reading.reader import read_problem
from solver.solution import Solution
from solver.teaching.variants import variants

PROBES = ("numbers", "names", "order", "irrelevant", "no_question")
_NAMES = (
    "Tom Sam Ben Dan Tim Jack John Mike Paul Fred Peter James Jason Keith Frank Adam Jake Luke Leo Max Omar",
    "Ann Mia Sara Mary Joan Emily Sally Nancy Amy Lucy Anna Emma Lily Maya Jessica Melanie Rachel Zoe Nina",
    "小明 小红 小华 小丽 小刚 小芳 小军 小强 小英 小东 小亮 小兰 小林 小玲",
    "王师傅 李师傅 张师傅 王老师 李老师 张老师 王叔叔 李叔叔 张叔叔 王大爷 李大爷 李阿姨 张阿姨",
)
_ASIDES = {
    "zh": ("那天的气温是{}度。", "隔壁的图书馆已经开了{}年。", "路边的一棵古树已有{}年的历史。"),
    "en": ("It was {} degrees outside. ", "The library next door has been open for {} years. "),
}
# A clause with one of these leans on its place in the story.
_IN_SEQUENCE = re.compile(
    r"[他她它这其又再还也就先后剩余则那如若且但第]|照|现在|结果|已经|每|^[比是占共一用]"
    r"|\b(?:he|she|they|it|his|her|their|them|then|later|now|after|also|rest|each|if|but|another|other)\b",
    re.I,
)


@dataclass(frozen=True)
class Probed:
    probe: str
    original: str
    changed: str
    before: str
    after: str
    held: bool


def _with_other_names(text: str, rng: Random) -> str:
    for names in map(str.split, _NAMES):
        pattern = re.compile(f"(?<![A-Za-z])(?:{'|'.join(names)})(?![A-Za-z])")
        turned = dict(
            zip(names, names[(shift := rng.randrange(1, len(names))) :] + names[:shift], strict=True)
        )
        text = pattern.sub(lambda found: turned[found[0]], text)  # noqa: B023 (used at once)
    return text


def _reordered(story: str, lang: str) -> str:
    """Two neighbouring facts change places."""
    parts = re.split(r"([，,。．；;](?!\d))" if lang == "zh" else r"((?<!Mr)(?<!Mrs)(?<!Ms) ?\. )", story)
    for at in range(0, len(parts) - 2, 2):
        first, second = parts[at], parts[at + 2]
        if all(re.search(r"\d", clause) and not _IN_SEQUENCE.search(clause) for clause in (first, second)):
            return "".join([*parts[:at], second, parts[at + 1], first, *parts[at + 3 :]])
    return story


def _changes(solution: Solution, rng: Random) -> Iterator[tuple[str, str, Callable[[Solution], bool]]]:
    """Each probe that fits, with its text and its test."""

    def gives(expected: Solution) -> Callable[[Solution], bool]:
        return lambda found: [a.value for a in found.answers] == [a.value for a in expected.answers]

    text, problem = solution.text, read_problem(solution.text)
    if variant := next(variants(solution, rng), None):
        yield "numbers", variant.text, gives(variant)
    yield "names", _with_other_names(text, rng), gives(solution)
    if not problem.questions:
        return
    cut = problem.questions[0].start
    story, question = text[:cut], text[cut:]
    yield "order", _reordered(story, problem.lang) + question, gives(solution)
    number = rng.choice([n for n in range(13, 60) if all(n != q.value for q in problem.quantities)])
    yield "irrelevant", rng.choice(_ASIDES[problem.lang]).format(number) + text, gives(solution)
    if re.search(r"\d", story):
        yield "no_question", story, lambda found: found.status != "answered"


def _formula(solution: Solution) -> str:
    return "; ".join(solution.equations) or solution.status


def probe(solver: Solver, texts: Iterable[str]) -> Iterator[Probed]:
    """Only where the model wrote a solvable equation, sure of it or not."""
    for text in texts:
        solution = solver.solve(text)
        for name, changed, holds in _changes(solution, Random(ascii(text))) if solution.gate else ():
            if changed != text:
                found = solver.solve(changed)
                yield Probed(name, text, changed, _formula(solution), _formula(found), holds(found))


def probe_counts(results: list[Probed]) -> dict[str, tuple[int, int]]:
    """How many held, of how many."""
    held = {name: [result.held for result in results if result.probe == name] for name in PROBES}
    return {name: (sum(marks), len(marks)) for name, marks in held.items()}
