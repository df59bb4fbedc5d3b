"""What an assistant does to coverage and precision, on 100 test problems each of SVAMP, ew10k and openstax.

    python benchmarks/assistant.py HuggingFaceTB/SmolLM2-1.7B-Instruct --data DIR

It scores the decoder alone, then with the assistant unmeasured, and then after calibrating it on our own
held-out problems. Your stored measurements are neither read nor changed.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from solver import Solver
from solver.assistant.asking import Assistant
from solver.assistant.faults import Fault
from solver.corpora.catalogue import data_folder
from solver.corpora.example import Example
from solver.corpora.overlap import clean_split
from solver.evaluation.assistant_trials import HELD_OUT, measure_trust, report_on
from solver.evaluation.scoring import is_right, wilson_interval
from solver.evaluation.sources import load_problems
from solver.story.problem import Problem
from solver.story.script import language_of

CORPORA = ("svamp", "ew10k", "openstax")


class AskedOnce(Assistant):
    def __init__(self, model: str, url: str, device: str | None) -> None:
        super().__init__(model, url, device)
        self._replies: dict[str, str | Fault] = {}

    def ask(self, problems: Sequence[Problem]) -> list[str | Fault]:
        new = [problem for problem in problems if problem.text not in self._replies]
        self._replies.update(zip((problem.text for problem in new), super().ask(new), strict=True))
        return [self._replies[problem.text] for problem in problems]


def share(hits: int, total: int) -> str:
    low, high = wilson_interval(hits, total)
    return f"{hits / max(total, 1):.1%} ({hits} of {total}; {low:.1%} to {high:.1%})"


def score(name: str, solver: Solver, examples: list[Example]) -> None:
    started = time.perf_counter()
    solutions = solver.solve_many(example.text for example in examples)
    marks = list(map(is_right, examples, solutions))
    answered = [right for right, each in zip(marks, solutions, strict=True) if each.status == "answered"]
    print(f"{name}, in {time.perf_counter() - started:.0f} s")
    print("  coverage ", share(len(answered), len(examples)))
    print("  precision", share(sum(answered), len(answered)))
    print("  accuracy ", share(sum(marks), len(examples)))
    if outcomes := Counter(each.assistant.outcome for each in solutions if each.assistant):
        print("  outcomes ", dict(outcomes.most_common()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("assistant")
    parser.add_argument("--url", default="", help="An OpenAI-compatible server.")
    parser.add_argument("--data", type=Path, help="The corpus folder. Default: $SUBGOAL_DATA.")
    parser.add_argument("--device")
    parser.add_argument("--each", type=int, default=100, help="How many problems of each corpus.")
    arguments = parser.parse_args()
    folder = data_folder(arguments.data)
    examples = [
        e for name in CORPORA for e in Random(0).sample(clean_split(folder, name, "test"), arguments.each)
    ]
    held_out = [e for e in load_problems(str(HELD_OUT)).examples if language_of(e.text) == "en"]
    assistant = AskedOnce(arguments.assistant, arguments.url, arguments.device)
    alone = Solver.load(device=arguments.device, assistant="")
    helped = alone.with_assistant(assistant)
    with TemporaryDirectory() as home:
        os.environ["SUBGOAL_HOME"] = home
        score("The decoder alone", alone, examples)
        score("With the assistant, unmeasured", helped, examples)
        for checkpoint, trust in measure_trust(helped, held_out).items():
            trust.save(assistant, checkpoint)
            print("Calibration", *report_on(trust), sep="\n  ")
        score("With the assistant, measured", helped, examples)


if __name__ == "__main__":
    main()
