"""The `subgoal` command."""

import atexit
import gc
import io
import signal
import sys

import typer

from solver.commands import corpora, measuring, serving, solving, teaching, timing, training
from solver.limits import UserError

cli = typer.Typer(
    help="Solve Chinese and English math word problems, and show how.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
# A problem may start with a minus sign.
cli.command(context_settings={"ignore_unknown_options": True})(solving.solve)
cli.command(context_settings={"ignore_unknown_options": True})(teaching.check)
for command in (
    solving.batch,
    teaching.worksheet,
    serving.app,
    serving.serve,
    measuring.evaluate,
    measuring.compare,
    measuring.probe,
    timing.bench,
    training.models,
    training.pretrain,
    training.train,
    training.average,
    training.calibrate,
):
    cli.command()(command)
cli.add_typer(corpora.data_commands, name="data")


def main() -> None:
    # Torch makes very many lasting objects. Collecting among them slows the start and the exit.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a stopped run saves its work
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a code page lacks − and ², so a file or pipe gets UTF-8
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        cli()
    except UserError as error:
        sys.exit(f"subgoal: {error}")
    except OSError as error:
        sys.exit(f"subgoal: {error.filename or 'error'}: {error.strerror}.")
