"""Ask a live model about one problem: force a node, and see which words its tree depends on."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from solver.algebra.outcome import Outcome
from solver.explain.tokens import describe_token
from solver.explain.tracing import build_trace
from solver.explain.words import split_words
from solver.explain.working import Working
from solver.models.grammar import MAX_NODES, NONE, Cursor, arity
from solver.pipeline import Solver
from solver.reading.reader import read_problem
from solver.solution import Solution, Token, Trace


@dataclass(frozen=True)
class Forced:
    formula: str
    answers: tuple[str, ...]
    probability: float
    trace: Trace


class Inspection:
    """Of the tree in `solution`, which a model of `solver` chose."""

    def __init__(self, solver: Solver, solution: Solution) -> None:
        self._problem = read_problem(solution.text)
        self._model = solver._model(self._problem.lang)
        self._grammar = self._model.network.grammar
        self._tokens = self._model.network.tokenizer(self._problem)
        self._words = split_words(self._problem, self._tokens)
        chosen = [candidate.chosen for candidate in solution.candidates].index(True)
        self._hypothesis = self._model.attempts(self._problem)[0][chosen].hypothesis

    def options(self, node: int) -> dict[int, Token]:
        """Every token that may stand at the node, likeliest first."""
        scores, cursor = self._hypothesis.choices[node].log_probabilities, Cursor()
        for token in self._hypothesis.tokens[:node]:
            cursor = cursor.after(token)
        room = MAX_NODES - node - len(cursor.open)
        possible = [
            t for t, score in enumerate(scores) if score > -math.inf and t != NONE and arity(t) <= room
        ]
        return {
            token: describe_token(self._problem, self._grammar, token, scores[token])
            for token in sorted(possible, key=lambda token: -scores[token])
        }

    def force(self, node: int, token: int) -> Forced | None:
        """The likeliest tree that begins as the chosen one, and has `token` at `node`."""
        attempts = self._model.attempts(self._problem, [*self._hypothesis.tokens[:node], token])[0]
        if not attempts:
            return None
        best = attempts[0]
        working = Working(self._problem, best.plan, best.result if isinstance(best.result, Outcome) else None)
        trace = build_trace(self._problem, self._grammar, best, self._words)
        return Forced(working.formula(), tuple(a.text for a in working.answers()), best.probability, trace)

    def occlusion(self, node: int) -> list[float]:
        """By word: how far the probability of the node's token falls when the word is blanked.

        A quantity's slot stays, since the tree points at it.
        """
        tokens, blank = self._tokens, self._model.network.tokenizer.unknown_id
        blanked = [
            replace(
                tokens,
                ids=[
                    blank if owner == word and place not in tokens.slots else piece
                    for place, (piece, owner) in enumerate(zip(tokens.ids, self._words.of_token, strict=True))
                ],
            )
            for word in range(len(self._words.spans))
        ]
        whole, *others = self._model.token_probabilities([tokens, *blanked], self._hypothesis.tokens)
        return [whole[node] - without[node] for without in others]
