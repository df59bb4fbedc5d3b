"""Count how often an assistant is right where the gate holds back."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from solver.assistant.faults import NO_REPLY, Finding
from solver.assistant.trust import Tally, Trust
from solver.corpora.example import Example
from solver.evaluation.scoring import plan_is_right
from solver.explain.wording import say
from solver.limits import UserError
from solver.pipeline import Solver, chunks
from solver.resources import ASSETS
from solver.workup import Request

HELD_OUT = ASSETS / "assistant" / "problems.tsv"
_AT_ONCE = 32


def measure_trust(solver: Solver, examples: Iterable[Example]) -> dict[str, Trust]:
    """Return the counts by checkpoint. The strict bar holds more back, and so gives more to count."""
    tallies: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
    outcomes: Counter[str] = Counter()
    for chunk in chunks((example for example in examples if example.gold()), _AT_ONCE):
        workups = solver.work_up([Request(example.text, caution="strict") for example in chunk])
        for example, workup in zip(chunk, workups, strict=True):
            if not (proposal := workup.proposal) or not (advice := proposal.advice):
                continue
            outcomes[advice.outcome] += 1
            for name, verdict in (("first_guesses", advice.first), (advice.outcome, advice.verdict)):
                if verdict and advice.outcome not in NO_REPLY:
                    right = plan_is_right(example, proposal.posed, verdict.reading.lead.plan)
                    tallies[proposal.model.name][name] += Tally(right=int(right), wrong=int(not right))
        _require_replies(solver, outcomes)
    if not tallies:
        raise UserError("The gate held back none of these problems, so the assistant was not measured.")
    return {checkpoint: Trust.model_validate(counts) for checkpoint, counts in tallies.items()}


def report_on(trust: Trust) -> list[str]:
    def row(name: str, tally: Tally, worth: str = "") -> str:
        return f"{name:36}{tally.right:4} right of {tally.right + tally.wrong:<4}{worth}".rstrip()

    def chance(finding: Finding) -> str:
        confidence = trust.confidence(finding, 0)
        return f"confidence {confidence:.0%}" if confidence > 0.5 else "only a suggestion"

    return [
        row("the decoder's first guess", trust.first_guesses),
        row("the assistant agrees with it", trust.agrees, f"odds × {trust.odds_of_agreement:.1f}"),
        row("it takes another of the readings", trust.other_reading, chance("other_reading")),
        row("it writes its own plan", trust.own_plan, chance("own_plan")),
    ]


def _require_replies(solver: Solver, outcomes: Counter[str]) -> None:
    if solver.assistant and 2 * sum(outcomes[cause] for cause in NO_REPLY) > outcomes.total():
        cause = max(NO_REPLY, key=outcomes.__getitem__)
        message = say("en", f"assistant.{cause}", model=solver.assistant.recipient.model)
        raise UserError(f"{message} Nothing was stored.")
