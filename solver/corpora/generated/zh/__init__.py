"""Model-written Chinese word problems for grades 1 to 8."""

from solver.corpora.generated.story import Writer
from solver.corpora.generated.zh import (
    early,
    equations,
    geometry,
    motion,
    proportions,
    puzzles,
    rounding,
    scenes,
    systems,
    units,
)
from solver.corpora.generated.zh.draft import writer

WRITERS: dict[str, tuple[Writer, int]] = {
    plot.__name__: (writer(plot), weight)
    for family in (early, equations, geometry, motion, proportions, puzzles, rounding, scenes, systems, units)
    for plot, weight in family.PLOTS.items()
}
