"""Notice a plan that picks among a table's cells, where the question wants one of its rows or columns."""

from solver.algebra.expression import EXTREMES, Number, Plan, is_one_of, walk
from solver.reading.tables import find_tables
from solver.story.problem import Form, Problem


def picks_among_scattered_cells(problem: Problem, plan: Plan) -> bool:
    """The largest of six cells in three rows and two columns names neither a row nor a column."""
    for asked, question in zip(plan.asked, problem.questions, strict=False):
        nodes = list(walk(asked)) if question.form == Form.WHICH else []
        cells = [node.quantity for node in nodes if isinstance(node, Number) and node.quantity is not None]
        if cells and all(isinstance(node, Number) or is_one_of(node, EXTREMES) for node in nodes):
            starts = {problem.quantities[index].start for index in cells}
            places = [place for table in find_tables(problem.text) for place in table.cells_at(starts)]
            if places and all(1 < len(set(way)) < len(places) for way in zip(*places, strict=True)):
                return True
    return False
