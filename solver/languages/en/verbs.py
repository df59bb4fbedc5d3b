"""The verbs of English word problems: their forms, and whether each adds or takes away."""

import re

from solver.story.lexicon import VerbClass, lexicon, verbs

_IRREGULAR_PRESENT = {"have": "has", "be": "is"}
_SIGNS: dict[VerbClass, int] = {"gains": 1, "losses": -1, "work": 0, "states": 0}  # the later class decides


def third_person(verb: str) -> str:
    spelled = re.sub("(?<=[^aeiou])y$", "ie", verb)
    return _IRREGULAR_PRESENT.get(verb) or spelled + ("es" if re.search("(?:[sxo]|[cs]h)$", verb) else "s")


def past(verb: str) -> str:
    return str(lexicon("en")["past"].get(verb) or verb.removesuffix("e") + "ed")


def tenses(entry: str) -> tuple[str, str]:
    """Return a verb of the lexicon in the present and the past: "gives away" and "gave away"."""
    verb, space, rest = entry.partition(" ")
    return third_person(verb) + space + rest, past(verb) + space + rest


def _forms(entry: str) -> set[str]:
    plurals = [entry.replace("be", be, 1) for be in ("are", "were") if entry.split()[0] == "be"]
    return {*tenses(entry), *(plurals or [entry])}


_SIGN = {form: sign for kind, sign in _SIGNS.items() for verb in verbs("en", kind) for form in _forms(verb)}
_GAINING = {form for verb in verbs("en", "gains") for form in _forms(verb)}
BASE_FORMS = sorted({verb.split()[0] for kind in _SIGNS for verb in verbs("en", kind)} - {"be"})
STATIVE = {form for verb in ("be", *verbs("en", "states")) for form in _forms(verb)}
ANY_FORM = "|".join(sorted({form.split()[0] for form in (*_SIGN, *STATIVE)}, key=lambda f: (-len(f), f)))


def sign_of(verb: str, rest: str) -> int:
    """Return 1 for a gain and -1 for a loss. `rest` follows the verb, and may complete it: "gets rid of"."""
    words = [verb, *rest.split()[:2]]
    phrase = next(filter(_SIGN.__contains__, (" ".join(words[:count]) for count in (3, 2))), None)
    if phrase is None and re.match(r" (?:off|away|out)\b", rest):
        return -1
    return _SIGN.get(phrase or verb, 0)


def may_gain(verb: str) -> bool:
    return verb in _GAINING
