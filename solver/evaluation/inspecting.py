"""Ask a live model about one problem: force a node, and see which words its tree depends on."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from solver.algebra.outcome import Outcome
from solver.explain.tokens import describe_token
from solver.explain.tracing import build_trace
from solver.explain.word_spans import split_words
from solver.explain.written_plan import WrittenPlan
from solver.limits import UserError
from solver.models.grammar import MAX_NODES, NONE, Cursor, arity
from solver.pipeline import Solver
from solver.solution import Token, Trace
from solver.workup import Request


@dataclass(frozen=True)
class Forced:
    formula: str
    answers: tuple[str, ...]
    probability: float
    trace: Trace


class Inspection:
    """Of one node of the tree that `solver` chooses for the text."""

    def __init__(self, solver: Solver, text: str, node: int) -> None:
        proposal = solver.work_up([Request(text)])[0].proposal
        if proposal is None:
            raise UserError("No model wrote a tree for this text.")
        self._problem, self._model, self._node = proposal.posed.problem, proposal.model, node
        self._grammar = self._model.network.grammar
        self._tokens = self._model.tokens(self._problem)
        self._words = split_words(self._problem, self._tokens)
        assert proposal.chosen.hypothesis
        self._hypothesis = proposal.chosen.hypothesis
        if node >= len(self._hypothesis.choices):
            raise UserError(f"The tree has only {len(self._hypothesis.choices)} nodes.")

    def options(self) -> dict[int, Token]:
        """Every token that may stand at the node, likeliest first."""
        scores, cursor = self._hypothesis.choices[self._node].log_probabilities, Cursor()
        for token in self._hypothesis.tokens[: self._node]:
            cursor = cursor.after(token)
        room = MAX_NODES - self._node - len(cursor.open)
        possible = [
            t for t, score in enumerate(scores) if score > -math.inf and t != NONE and arity(t) <= room
        ]
        return {
            token: describe_token(self._problem, self._grammar, token, scores[token])
            for token in sorted(possible, key=lambda token: -scores[token])
        }

    def force(self, token: int) -> Forced | None:
        """The likeliest tree that begins as the chosen one, and has `token` at the node."""
        prefix = [*self._hypothesis.tokens[: self._node], token]
        attempts = self._model.attempts(self._problem, prefix) if token in self.options() else []
        if not attempts:
            return None
        best = attempts[0]
        working = WrittenPlan(
            self._problem, best.plan, best.result if isinstance(best.result, Outcome) else None
        )
        trace = build_trace(self._problem, self._model.network, best)
        return Forced(working.formula(), tuple(a.text for a in working.answers()), best.probability, trace)

    def occlusion(self) -> list[float]:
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
        return [whole[self._node] - without[self._node] for without in others]
