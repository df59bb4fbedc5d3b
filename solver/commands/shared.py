"""Options and progress that several commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from solver.solution import Caution

Item = TypeVar("Item")

ModelOption = Annotated[str | None, typer.Option(help="A checkpoint's name or folder. Default: by language.")]
DeviceOption = Annotated[str | None, typer.Option(help="cuda, mps or cpu. Default: cuda if it works.")]
ThreadsOption = Annotated[int | None, typer.Option(min=1, help="CPU threads. Default: all.")]
DataOption = Annotated[Path | None, typer.Option(help="The corpus folder. Default: $SUBGOAL_DATA.")]
ColumnOption = Annotated[str | None, typer.Option(help="The name or number of the column with the problems.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
CautionOption = Annotated[Caution, typer.Option(help="How sure the model must be to answer.")]
TraceOption = Annotated[bool, typer.Option("--trace", help="Add the decoder's trace to the JSON.")]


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
