"""The automatic numbers and bullets that Word keeps out of the text."""

from __future__ import annotations

import re
from collections import defaultdict
from typing import Any

from docx.oxml.ns import qn


def value(element: Any, path: str) -> str | None:
    """Return the w:val of the element at a path such as "numPr/numId", which is "true" for a bare switch."""
    found = None if element is None else element.find("/".join(qn(f"w:{tag}") for tag in path.split("/")))
    return None if found is None else str(found.get(qn("w:val"), "true"))


def _written(number: int, form: str) -> str:
    if form.startswith(("chinese", "japanese", "taiwanese")) and 1 <= number <= 10:
        return "一二三四五六七八九十"[number - 1]
    if form.startswith("decimalEnclosedCircle") and 1 <= number <= 20:
        return chr(ord("①") + number - 1)
    if form.endswith("Letter") and 1 <= number <= 8:
        return chr(ord("a" if form == "lowerLetter" else "A") + number - 1)
    return str(number)


class Numbering:
    def __init__(self, definitions: Any) -> None:
        self._lists = {each.get(qn("w:numId")): each for each in definitions.findall(qn("w:num"))}
        self._kinds = {
            each.get(qn("w:abstractNumId")): each for each in definitions.findall(qn("w:abstractNum"))
        }
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)  # by kind of list, then by level
        self._begun: set[tuple[str, int]] = set()

    def next_label(self, name: str, level: int) -> str:
        """Count one more item of a list, and return its label."""
        instance = self._lists.get(name)
        kind = value(instance, "abstractNumId")
        override, form = (
            _at_level(instance, "lvlOverride", level),
            _at_level(self._kinds.get(kind), "lvl", level),
        )
        if value(form, "numFmt") in ("bullet", "none"):
            return "• " * (value(form, "numFmt") == "bullet")
        counts, restart = self._counts[kind], value(override, "startOverride")
        if restart and (name, level) not in self._begun:
            counts[level] = int(restart)
        else:
            counts[level] = counts.get(level, int(value(form, "start") or 1) - 1) + 1
        self._begun.add((name, level))
        for deeper in [each for each in counts if each > level]:
            del counts[deeper]
        number, template = (
            _written(counts[level], value(form, "numFmt") or ""),
            value(form, "lvlText") or "%1.",
        )
        if template.count("%") > 1:  # 2.1 would be read as a decimal
            return f"({number}) "
        return re.sub(r"%\d", number, template + "." * (template[-1].isdecimal() and number.isascii())) + " "


def _at_level(parent: Any, tag: str, level: int) -> Any:
    return None if parent is None else parent.find(f"{qn(f'w:{tag}')}[@{qn('w:ilvl')}='{level}']")
