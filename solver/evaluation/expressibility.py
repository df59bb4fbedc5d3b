"""How much of a corpus can be written in our language, starting from its raw text."""

from collections import Counter
from collections.abc import Collection, Iterable
from fractions import Fraction

from solver.corpora.alignment import Unlabelled
from solver.corpora.example import Example
from solver.corpora.labels import label
from solver.limits import Refusal
from solver.models.grammar import MAX_NODES
from solver.reading.reader import read_problem

EXPRESSIBLE = "expressible"


def expressibility(examples: Iterable[Example], constants: Collection[Fraction]) -> Counter[str]:
    """Counts of `EXPRESSIBLE` and of each cause of the rest."""
    causes: Counter[str] = Counter()
    for example in examples:
        try:
            plan = label(example, read_problem(example.text), constants)
            size = len(list(plan.nodes())) + 2 * len(plan.equations) + len(plan.asked)
            causes[EXPRESSIBLE if size <= MAX_NODES else "the tree is too large"] += 1
        except Refusal as refusal:
            causes[f"the text is refused ({refusal.code})"] += 1
        except Unlabelled as cause:
            causes[str(cause)] += 1
    return causes
