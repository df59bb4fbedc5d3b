"""What a problem asks for, where its corpus names each unknown in the story's words."""

import re
from collections.abc import Sequence

_AFTER_LAST_NUMBER = re.compile(r"\d\D*?[，,。．.；;](\D*)$")
_EACH = re.compile("各|分别")


def asked_unknowns(text: str, names: Sequence[str]) -> list[int]:
    """Return the indices of the names that are asked for, in the question's order.

    "问男生女生各有多少人" with the names 女生 and 男生 gives [1, 0]. The list is empty where the words
    do not settle it.
    """
    ending = _AFTER_LAST_NUMBER.search(text)
    if not ending or any(
        names[i] in names[j] for i in range(len(names)) for j in range(len(names)) if i != j
    ):
        return []
    question = ending[1]
    named = [index for index, name in enumerate(names) if name in question]
    if len(named) == len(names) or (named and not _EACH.search(question) and question.count("多少") == 1):
        return sorted(named, key=lambda index: question.index(names[index]))
    if not named and _EACH.search(question) and all(name in text for name in names):
        return sorted(range(len(names)), key=lambda index: text.index(names[index]))
    return []
