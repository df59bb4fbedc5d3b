"""Judge a label by its neighbours: "2.3个" is item 2 between a 1. and a 3., and else a decimal."""

from __future__ import annotations

from solver.files.lines import Label, Line

PART_STYLES = ("brackets", "circle", "letter")
_LONG_RUN = 3


class LabelRuns:
    def __init__(self, lines: list[Line]) -> None:
        self._later: dict[Line, Line] = {}  # the next line whose label has the same style
        self._later_sure: dict[Line, Label] = {}  # the next such label that is not weak
        self._next_sure: dict[Line, Label] = {}  # the next label of any style that opens a problem for sure
        later: dict[str, Line] = {}
        sure: dict[str, Label] = {}
        upcoming = None
        for line in reversed(lines):
            if line.is_section:
                later = {}  # a run that could be decimals proves nothing beyond its section
            if upcoming:
                self._next_sure[line] = upcoming
            if label := line.label:
                if label.style in later:
                    self._later[line] = later[label.style]
                if label.style in sure:
                    self._later_sure[line] = sure[label.style]
                later[label.style] = line
                if not label.weak:
                    sure[label.style] = label
                    upcoming = upcoming if label.style in PART_STYLES else label
        self.doubtful: set[Line] = set()  # numbered in order, though each could begin with a decimal

    def _run_from(self, line: Line) -> list[Line]:
        """Return the lines that count up from this one, as far as the first sure label."""
        run = [line]
        while (last := run[-1].label) and last.weak and (later := self._later.get(run[-1])):
            if not later.label or later.label.number != last.number + 1:
                break
            run.append(later)
        return run

    def begins(self, line: Line) -> bool:
        """Return whether a weak label begins a list."""
        run = self._run_from(line)
        first, last = line.label, run[-1].label
        assert first and last
        if first.number == 0:
            return False
        if not last.weak or (first.style != "dot" and first.number == 1 and len(run) > 1):
            return True
        if first.number == 1 and len(run) >= _LONG_RUN:
            self.doubtful.update(run)
        return line in self.doubtful

    def continues(self, line: Line, top: Label, after_whole: bool, after_sentence: bool) -> bool:
        """Return whether a label in the style of `top` opens the next problem."""
        label, later = line.label, self._later_sure.get(line)
        assert label
        rivalled = later is not None and later.number == label.number
        if label.number == top.number + 1:
            leads_on = later is not None and later.number == label.number + 1
            return (after_whole and not (label.weak and rivalled)) or (
                not rivalled and (after_sentence or leads_on or not label.weak)
            )
        if label.weak:
            return after_whole and label.number == 1 and self.begins(line)
        resumes = later is not None and later.number == top.number + 1
        leads_on = later is not None and later.number == label.number + 1
        return after_whole or label.style == "word" or (leads_on and not resumes)

    def vouches(self, line: Line, top: Label | None) -> bool:
        """Return whether the next label follows `top`, so that no problem can lie between them."""
        later = self._next_sure.get(line)
        return top is not None and later is not None and later.number == top.number + 1
