"""The verbs of Chinese word problems as patterns, and whether each adds or takes away."""

from solver.story.lexicon import VerbClass, verbs

# These are parts of nouns too: 银行, 运费, 一种, 得分, 一来.
_GUARDED = {
    "行": "(?<![银自人平进举发])行",
    "运": "运(?![动河费])",
    "种": "(?<![一这某品])种",
    "得了": "(?<![取获赢])得(?=了)",
    "掉了": "(?<![用吃喝卖花剪截锯倒烧扣扔输退去])掉(?=了)",
}


def _stems(kind: VerbClass) -> set[str]:
    return {verb.removesuffix("了") for verb in verbs("zh", kind)}


def _pattern(kind: VerbClass) -> str:
    """One character is a verb only before 了 if it is listed so: 花了5元 spends, and 花5朵 does not."""
    spelled = (
        _GUARDED.get(verb) or (f"{verb[0]}(?=了)" if verb[1:] == "了" else verb.removesuffix("了"))
        for verb in sorted(verbs("zh", kind), key=lambda verb: -len(verb.removesuffix("了")))
        if kind == "work" or verb.removesuffix("了") not in _stems("work")
    )
    return "|".join(spelled)


GAINS, LOSSES, WORK, STATES = _pattern("gains"), _pattern("losses"), _pattern("work"), _pattern("states")
_GAINING = _stems("gains")
_SIGNS = dict.fromkeys(_GAINING, 1) | dict.fromkeys(_stems("losses"), -1) | dict.fromkeys(_stems("work"), 0)


def sign_of(verb: str) -> int:
    return _SIGNS.get(verb, 0)


def may_gain(verb: str) -> bool:
    return verb in _GAINING
