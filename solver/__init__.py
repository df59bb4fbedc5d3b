"""Subgoal: an explainable solver for Chinese and English math word problems.

Only the names in `__all__` are public. Every submodule is internal.
"""

from solver.limits import UserError
from solver.pipeline import Solver
from solver.solution import Solution

__all__ = ["Solution", "Solver", "UserError"]
