"""`subgoal check` and `subgoal worksheet`."""

import json
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from solver.commands.shared import (
    AssistantOption,
    AssistantUrlOption,
    CautionOption,
    ColumnOption,
    DeviceOption,
    JsonOption,
    ModelOption,
    problems_in,
    with_progress,
)
from solver.limits import UserError
from solver.pipeline import Solver
from solver.saving import save
from solver.story.script import Language

if TYPE_CHECKING:
    from solver.teaching.lesson import Lesson


def check(
    text: Annotated[str, typer.Argument(help="The problem, in Chinese or English.")],
    work: Annotated[str, typer.Option(help="The working. Line breaks or semicolons divide its steps.")],
    model: ModelOption = None,
    as_json: JsonOption = False,
    caution: CautionOption = "standard",
    device: DeviceOption = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Mark a student's working: right, on_track, wrong or cannot_judge."""
    from solver.teaching.checking.check import check_work

    marked = check_work(
        Solver.load(model, device, assistant, assistant_url).solve(text, caution=caution), work
    )
    if as_json:
        record = json.dumps(marked.to_dict(), ensure_ascii=False)
        sys.stdout.buffer.write(record.encode(errors="backslashreplace") + b"\n")
    else:
        print(f"{marked.verdict}: {marked.message}")


def worksheet(
    file: Annotated[Path | None, typer.Argument(help="A lesson, or a file of problems as for batch.")] = None,
    out: Annotated[Path, typer.Option(help="A .docx or .html file.")] = Path("worksheet.docx"),
    topic: Annotated[
        str | None, typer.Option(help="Without a file: such as money, fractions or motion.")
    ] = None,
    grade: Annotated[int | None, typer.Option(min=1, max=8, help="Without a file: the school year.")] = None,
    count: Annotated[int, typer.Option(min=1, max=30, help="Without a file: how many problems.")] = 8,
    lang: Annotated[Language | None, typer.Option(help="Default: the problems' language, or en.")] = None,
    versions: Annotated[int, typer.Option(min=1, max=4, help="2 gives versions A and B.")] = 2,
    title: Annotated[str | None, typer.Option(help="Default: the lesson's.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same sheet.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace an existing --out.")] = False,
    column: ColumnOption = None,
    model: ModelOption = None,
    device: DeviceOption = None,
    assistant: AssistantOption = None,
    assistant_url: AssistantUrlOption = None,
) -> None:
    """Write a worksheet with a worked key: your problems with new numbers, or ours by topic and grade."""
    from solver.teaching.sheets.formats import SHEET_WRITERS
    from solver.teaching.worksheet import from_problems, from_topic, remarks

    write = SHEET_WRITERS.get(out.suffix.lower().removeprefix("."))
    if write is None:
        raise UserError("--out must end in .docx or .html.")
    if bool(file) == bool(topic or grade):
        raise UserError("Give either a file of problems, or --topic, --grade or both.")
    if out.exists() and file and file.exists() and out.samefile(file):
        raise UserError("--out is the input file, which is never overwritten. Choose another name.")
    if out.exists() and not force:
        raise UserError(f"{out} exists. Choose another --out, or add --force to replace it.")
    solver, seed = (
        Solver.load(model, device, assistant, assistant_url),
        secrets.randbits(32) if seed is None else seed,
    )
    if file:
        lesson = _lesson(file, column, solver)
        lang = lang or next((p.solution.lang for p in lesson.problems if p.solution.lang), "en")
        sheet = from_problems(lesson.problems, title or lesson.title, lang, versions, seed)
    else:
        sheet = from_topic(
            solver.with_assistant(None), topic, grade, count, title or "", lang or "en", versions, seed
        )
    for remark in remarks(sheet, "en"):
        print(remark, file=sys.stderr)
    if not sheet.versions:
        raise UserError("No problem has a solution that is sure enough for a key, so nothing was written.")
    save(out, write(sheet))
    print(f"Wrote {out}, with its key.")


def _lesson(file: Path, column: str | None, solver: Solver) -> "Lesson":
    from solver.files.results import solve_rows
    from solver.teaching.lesson import Lesson, LessonProblem
    from solver.teaching.lesson_file import SUFFIX, read_lesson

    if file.suffix.lower() == SUFFIX:
        return read_lesson(file.read_bytes())
    rows, total = problems_in(file, column)
    return Lesson("", tuple(map(LessonProblem.of, with_progress(solve_rows(solver, rows), "Solving", total))))
