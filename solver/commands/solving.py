"""`subgoal solve` and `subgoal batch`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from solver.commands.shared import (
    AssistantOption,
    AssistantUrlOption,
    CautionOption,
    ColumnOption,
    DeviceOption,
    JsonOption,
    ModelOption,
    TraceOption,
    problems_in,
    with_progress,
)
from solver.limits import UserError
from solver.pipeline import Solver


def solve(
    text: Annotated[str, typer.Argument(help="The problem, in Chinese or English.")],
    model: ModelOption = None,
    as_json: JsonOption = False,
    trace: TraceOption = False,
    guess: Annotated[bool, typer.Option("--guess", help="Show the best guess even when unsure.")] = False,
    caution: CautionOption = "standard",
    device: DeviceOption = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Solve one problem."""
    from solver.explain.summary import answer_line, status_sentence
    from solver.explain.wording import say
    from solver.files.results import write_json_lines
    from solver.teaching.beats import beats

    solution = Solver.load(model, device, assistant, assistant_url).solve(text, trace=trace, caution=caution)
    if as_json:
        write_json_lines([solution], sys.stdout.buffer)
        return
    lang = solution.lang or "en"
    print(f"{say(lang, f'status.{solution.status}')}: {status_sentence(solution, lang)}")
    if solution.status == "unsure" and not guess:
        print(say(lang, "status.ask_for_guess"))
        return
    if solution.explanation is None:
        print(*solution.equations, sep="\n", end="\n" * bool(solution.equations))
        return
    for beat in beats(solution)[:-1]:
        print(beat.title, *(f"    {line}" for line in beat.lines), sep="\n")
    heading = say(lang, "status.guess" if solution.reason else "status.answer")
    print(f"{heading}: {answer_line(solution, lang)}")
    if solution.assistant and (suggestion := solution.assistant.suggestion):
        formulas = "; ".join(suggestion.equations)
        print(f"{say(lang, 'assistant.its_reading')}: {formulas} → {answer_line(suggestion, lang)}")
    if solution.reason and solution.gate and (rival := solution.gate.rival):
        print(f"{say(lang, 'status.rival')}: {rival.formula} → {'; '.join(a.text for a in rival.answers)}")


def batch(
    file: Annotated[Path, typer.Argument(help="A Word file, a PDF, a photo, a table, text or JSON.")],
    model: ModelOption = None,
    out: Annotated[
        Path | None, typer.Option(help="Save as .jsonl, .csv or .xlsx instead of printing.")
    ] = None,
    column: ColumnOption = None,
    trace: TraceOption = False,
    caution: CautionOption = "standard",
    device: DeviceOption = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Solve every problem in a file: one JSON line for each row, in order. A work column is marked."""
    from solver.files.batch_output import save_batch
    from solver.files.results import WRITERS
    from solver.teaching.checking.rows import solve_and_mark

    write = WRITERS.get(out.suffix.lower().removeprefix(".") if out else "jsonl")
    if write is None:
        raise UserError(f"--out must end in one of: {', '.join(f'.{suffix}' for suffix in WRITERS)}.")
    if out and out.exists() and file.exists() and out.samefile(file):
        raise UserError("--out is the input file, which is never overwritten. Choose another name.")
    if out and (out.is_dir() or not out.parent.is_dir()):
        raise UserError(f"--out must name a file in a folder that exists, and {out} does not.")
    solver = Solver.load(model, device, assistant, assistant_url)
    rows, total = problems_in(file, column)
    solutions = with_progress(solve_and_mark(solver, rows, trace, caution), "Solving", total)
    if out is None:
        write(solutions, sys.stdout.buffer)
        return
    save_batch(solutions, out)
