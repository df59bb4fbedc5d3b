"""The text of Word's two kinds of formula: those of the equation editor, and EQ fields."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from docx.oxml.ns import qn

from solver.files.notation import grouped, power, root
from solver.limits import MAX_NESTING
from solver.story.script import GAP

_DOTS_AND_BARS = "\u0307\u0304\u0305˙¯.·•"
_SWITCHES = re.compile(r"\\([a-z])((?: *\\[a-z]{2}(?:\\.| *-?\d+)?)*) *\(", re.I)


def _fraction(top: str, bottom: str) -> str:
    return f"\\frac{{{top.strip()}}}{{{bottom.strip()}}}"


def _repeating(digits: str) -> str:
    return "".join(digit + "\u0307" for digit in digits) if digits.isdecimal() else GAP


def _bracketed(opening: str, inner: str, closing: str) -> str:
    """A lone brace holds a system. Other brackets than the usual ones, such as a floor's, mean more."""
    if opening + closing in ("{", "}", ""):
        return inner
    if opening + closing in ("()", "[]", "{}", "（）") and ";" not in inner:
        return f"({inner})"
    return f"|{inner}|" if opening + closing == "||" and ";" not in inner else GAP


def lowered(base: str, index: str) -> str:
    """Return a subscript with its base. After a digit it would join the number, so it is not read."""
    return base + index if not (base[-1:].isdecimal() and index[:1].isdecimal()) else base + GAP


def editor_text(element: Any, text_of: Callable[[Any], str]) -> str | None:
    """Return the text of a structure of the equation editor, or None if the element is only a container."""
    name = element.tag.rpartition("}")[2]

    def parts(tag: str) -> list[str]:
        return [text_of(part).strip() for part in element.findall(qn(f"m:{tag}"))]

    def part(tag: str) -> str:
        return "".join(parts(tag))

    def setting(tag: str, default: str) -> str:
        found = element.find(f"{qn(f'm:{name}Pr')}/{qn(f'm:{tag}')}")
        return default if found is None else str(found.get(qn("m:val"), ""))

    match name:
        case "f":
            return GAP if setting("type", "") == "noBar" else _fraction(part("num"), part("den"))
        case "rad":
            return root(part("deg"), part("e"))
        case "sSup":
            base = part("e")
            is_one = not re.search(r"\\frac|\^", base) or re.fullmatch(r"\([^()]*\)", base)
            return (base if is_one else grouped(base)) + power(part("sup")) + " " * part("sup").isalnum()
        case "sSub":
            return lowered(part("e"), part("sub"))
        case "d":
            inner = setting("sepChr", "|").join(parts("e"))
            return _bracketed(setting("begChr", "("), inner, setting("endChr", ")"))
        case "eqArr":
            return "; ".join(line.replace("&", "") for line in parts("e"))
        case "m":
            rows = element.findall(qn("m:mr"))
            return "; ".join(map(text_of, rows)) if all(len(row) == 1 for row in rows) else GAP
        case "acc":
            return _repeating(part("e")) if setting("chr", "^") in _DOTS_AND_BARS else GAP
        case "limUpp":
            return _repeating(part("e")) if part("lim") in _DOTS_AND_BARS else GAP
        case "bar":
            return _repeating(part("e"))
        case "borderBox":
            return part("e") or "□"
        case "nary" | "sSubSup" | "sPre" | "limLow" | "groupChr" | "phant":
            return GAP
    return None


def field_text(code: str, depth: int = 0) -> str:
    r"""Return the text of an EQ field's code: `12\f(1,2)` is twelve and a half."""
    text, position = "", 0
    while match := _SWITCHES.search(code, position):
        arguments, end = _arguments(code, match.end())
        if depth > MAX_NESTING or end is None:
            return GAP
        values = [field_text(argument, depth + 1).strip() for argument in arguments]
        text += code[position : match.start()] + _switch_text(match[1].lower(), match[2].lower(), values)
        position = end
    return re.sub(r"\\([,()\\])", r"\1", text + code[position:])


def _arguments(code: str, start: int) -> tuple[list[str], int | None]:
    """Return the arguments of a switch, and where its closing bracket ends."""
    arguments, level = [], 0
    for mark in re.compile(r"\\.|[(),;]").finditer(code, start):
        level += {"(": 1, ")": -1}.get(mark[0], 0)
        if level < 0 or (level == 0 and mark[0] in ",;"):
            arguments.append(code[start : mark.start()])
            start = mark.end()
        if level < 0:
            return arguments, start
    return arguments, None


def _switch_text(switch: str, options: str, values: list[str]) -> str:
    match switch, values:
        case "f", [top, bottom]:
            return _fraction(top, bottom)
        case "r", [*degree, radicand]:
            return root("".join(degree), radicand)
        case "s", [raised] if "up" in options:
            return power(raised)
        case "a", _ if not re.search(r"co ?[2-9]", options):
            return "; ".join(filter(None, values))
        case "b", [inner]:
            sides = dict(re.findall(r"\\([lrb])c\\(.)", options))
            if both := sides.get("b", "" if sides else "("):
                return _bracketed(both, inner, {"(": ")", "[": "]", "{": "}"}.get(both, both))
            return _bracketed(sides.get("l", ""), inner, sides.get("r", "").strip())
        case "o", [digit, mark] if mark in _DOTS_AND_BARS:
            return _repeating(digit)
        case "x", [inner]:
            return _repeating(inner) if "to" in options else inner or "□"
    return GAP
