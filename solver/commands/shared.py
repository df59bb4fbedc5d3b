"""Options and progress that several commands share."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from solver.limits import UserError
from solver.solution import Caution

if TYPE_CHECKING:
    from solver.files.rows import Row

Item = TypeVar("Item")
_SKIPPED_SHOWN = 100

ModelOption = Annotated[str | None, typer.Option(help="A checkpoint's name or folder. Default: by language.")]
DeviceOption = Annotated[str | None, typer.Option(help="cuda, mps or cpu. Default: cuda if it works.")]
AssistantOption = Annotated[
    str | None,
    typer.Option(help="A language model to ask when unsure. Default: $SUBGOAL_ASSISTANT, or none."),
]
AssistantUrlOption = Annotated[
    str | None,
    typer.Option(help="Its OpenAI-compatible server. Default: $SUBGOAL_ASSISTANT_URL, or it runs here."),
]
ThreadsOption = Annotated[int | None, typer.Option(min=1, help="CPU threads. Default: all.")]
DataOption = Annotated[Path | None, typer.Option(help="The corpus folder. Default: $SUBGOAL_DATA.")]
ColumnOption = Annotated[str | None, typer.Option(help="The name or number of the column with the problems.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
CautionOption = Annotated[Caution, typer.Option(help="How sure the model must be to answer.")]
TraceOption = Annotated[bool, typer.Option("--trace", help="Add the decoder's trace to the JSON.")]


def problems_in(file: Path, column: str | None) -> tuple[Iterable["Row"], int]:
    """Return a file's rows and their count, and say what was skipped. A bad file is found at once."""
    from solver.files.reader import STREAMED, read_rows

    skipped: list[str] = []
    rows: Iterable[Row] = read_rows(file, column, skipped)
    if file.suffix.lower().removeprefix(".") in STREAMED:
        total, rows = sum(1 for _ in rows), read_rows(file, column)
    else:
        total = len(rows := list(rows))
    for text in skipped[:_SKIPPED_SHOWN]:
        print("Skipped:", "".join(c if c.isprintable() else " " for c in text[:100]), file=sys.stderr)
    if len(skipped) > _SKIPPED_SHOWN:
        print(f"Skipped: {len(skipped) - _SKIPPED_SHOWN:,} more lines.", file=sys.stderr)
    if not total:
        raise UserError(f"{file.name} holds no problems.")
    return rows, total


def with_progress(items: Iterable[Item], description: str, total: int | None = None) -> Iterable[Item]:
    """The bar goes to standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    hidden = not console.is_terminal
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=hidden
    ) as progress:
        yield from progress.track(items, total, description=description)
