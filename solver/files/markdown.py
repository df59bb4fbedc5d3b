"""The paragraphs and tables of a Markdown file. A full parser would take the stars of 2*3*4 for emphasis."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from solver.files.documents import Table
from solver.files.notation import power
from solver.story.script import GAP

_UNSEEN = re.compile(
    r"\A---\n(?:[\w-]+:.*\n|[ -].*\n)+?---\n|<!--(?s:.){0,5000}?-->"
)  # front matter, comments
_MARKUP = (
    (r"^\s*(?:```|~~~).*|^\s*(?:> ?)+|~~[^~]*~~|`|\\$|(?<=^[-*+] )\[[ x]\] ", ""),
    (r"!\[[^\[\]]*\]\([^()]*\)|<img\b[^<>]*>", GAP),
    (r"\[([^\[\]]+)\]\((?:https?:|#)[^()]*\)", r"\1"),
    (r"(?<![\w)*])(\*\*|__)(?=[^\s_*])([^*_]+)(?<=\S)\1(?![*_])", r"\2"),
    (r"(?<![^\s(])([*_])(?=[^\s_*])([^*_]+)(?<=\S)\1(?![\w(])", r"\2"),
    (r"<br ?/?>", "\n"),
    (r"</?(?:b|i|u|em|strong|p|div|span|center)>", ""),
    (r"\\([._*#])", r"\1"),
)


def _plain(line: str) -> str:
    for pattern, replacement in _MARKUP:
        line = re.sub(pattern, replacement, line)
    return html.unescape(re.sub(r"<sup>([^<>]*)</sup>", lambda raised: power(raised[1]), line))


def markdown_blocks(lines: Iterable[str]) -> Iterator[str | Table]:
    for has_bars, group in groupby(_UNSEEN.sub("", "".join(lines)).splitlines(), lambda line: "|" in line):
        rows = list(group)
        if has_bars and len(rows) > 1 and re.fullmatch(r"[\s|:]*-[-\s|:]*", rows[1]):
            cells = (re.split(r"(?<!\\)\|", row.strip().strip("|")) for row in [rows[0], *rows[2:]])
            yield [[_plain(cell.strip().replace("\\|", "|")) for cell in row] for row in cells]
        else:
            yield from map(_plain, rows)
