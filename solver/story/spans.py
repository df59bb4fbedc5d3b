"""Text that remembers, through every edit, where each character was typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Span = tuple[int, int]


@dataclass(frozen=True)
class MappedText:
    text: str
    origins: tuple[Span, ...]

    @classmethod
    def typed(cls, text: str) -> MappedText:
        return cls(text, tuple((i, i + 1) for i in range(len(text))))

    def origin(self, start: int, end: int) -> Span:
        """The typed span behind `text[start:end]`; an empty range has an empty origin."""
        if start < end:
            return self.origins[start][0], self.origins[end - 1][1]
        point = self.origins[start - 1][1] if start else 0
        return point, point

    def replace(self, edits: Iterable[tuple[int, int, str]]) -> MappedText:
        """Apply edits that are in order and do not overlap."""
        parts: list[str] = []
        origins: list[Span] = []
        done = 0
        for start, end, new in edits:
            if new == self.text[start:end]:
                continue
            parts += self.text[done:start], new
            origins += self.origins[done:start]
            origins += [self.origin(start, end)] * len(new)
            done = end
        if not parts:
            return self
        return MappedText("".join(parts) + self.text[done:], (*origins, *self.origins[done:]))

    def then(self, more: MappedText | str) -> MappedText:
        """Return the text with more after it. Words that nobody typed have an empty origin."""
        if isinstance(more, str):
            more = MappedText(more, (self.origin(len(self.text), len(self.text)),) * len(more))
        return MappedText(self.text + more.text, self.origins + more.origins)

    def piece(self, start: int, end: int | None = None) -> MappedText:
        return MappedText(self.text[start:end], self.origins[start:end])

    def sub(self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]) -> MappedText:
        if not pattern.search(self.text):  # as for most rules on most texts
            return self
        return self.replace(
            (m.start(), m.end(), new(m) if callable(new) else m.expand(new) if "\\" in new else new)
            for m in pattern.finditer(self.text)
        )

    def apply(self, rules: Iterable[Rule]) -> MappedText:
        for pattern, new in rules:
            self = self.sub(pattern, new)
        return self


Rule = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]


def rule(pattern: str, new: str | Callable[[re.Match[str]], str]) -> Rule:
    return re.compile(pattern), new
