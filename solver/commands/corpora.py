"""`subgoal data` and `subgoal data fetch`."""

import json
import sys
from typing import Annotated

import typer

from solver.commands.shared import DataOption, JsonOption, with_progress
from solver.limits import UserError

data_commands = typer.Typer(rich_markup_mode=None)


@data_commands.command()
def fetch(
    name: Annotated[str, typer.Argument(help="A corpus, or all.")],
    data: DataOption = None,
    mirror: Annotated[str | None, typer.Option(help="An address to use instead of GitHub's.")] = None,
) -> None:
    """Download a corpus from its public source. Exits 1 if a file of it cannot be had."""
    from solver.corpora.catalogue import data_folder
    from solver.files.fetching import HOST, fetch_file, sources

    known, folder, faults = sources(), data_folder(data), 0
    if name not in (*known, "all"):
        raise UserError(f"Unknown corpus {name!r}. Choose all or one of: {', '.join(known)}.")
    for corpus, source in known.items() if name == "all" else [(name, known[name])]:
        print(f"{corpus}: {source.credit}. Licence: {source.licence}.", flush=True)
        for split in (*source.files, *source.unavailable):
            target = folder / corpus / f"{split}.jsonl.gz"
            try:
                if target.is_file():
                    print(f"  {target} is already there.")
                elif split in source.unavailable:
                    raise UserError(f"{corpus}/{target.name} cannot be fetched: {source.unavailable[split]}.")
                else:
                    count, is_ours = fetch_file(source.files[split], target, mirror or HOST)
                    remark = "" if is_ours else " They are not just those that our figures rest on."
                    print(f"  {target}: {count:,} problems.{remark}")
            except UserError as error:
                is_optional = split in source.files and source.files[split].optional
                faults += not is_optional
                print(f"  {error}{' Training does without this file.' * is_optional}", file=sys.stderr)
    if faults:
        raise UserError(f"{faults} of the files could not be had.")


@data_commands.callback(invoke_without_command=True)
def describe(context: typer.Context, data: DataOption = None, as_json: JsonOption = False) -> None:
    """Show how much of each corpus our expression language can write, and why not the rest."""
    if context.invoked_subcommand:
        return
    from fractions import Fraction

    from solver.corpora.catalogue import CORPORA, SPLITS, data_folder, load_split
    from solver.corpora.overlap import installed
    from solver.evaluation.expressibility import EXPRESSIBLE, expressibility
    from solver.training.recipe import load_recipe

    folder = data_folder(data)
    present = [name for name in CORPORA if (folder / name).is_dir()]
    if not present:
        raise UserError(f"{folder} holds none of the corpora: {', '.join(CORPORA)}.")
    for name in present:
        splits = [split for split in SPLITS if name in installed(folder, CORPORA[name].lang, split)]
        examples = [example for split in splits for example in load_split(folder, name, split)]
        constants = [Fraction(constant) for constant in load_recipe(CORPORA[name].lang).constants]
        causes = expressibility(with_progress(examples, name, len(examples)), constants)
        share = causes.pop(EXPRESSIBLE, 0) / max(1, len(examples))
        if as_json:
            print(json.dumps({"corpus": name, "n": len(examples), "expressible": share, "causes": causes}))
        else:
            rest = "; ".join(f"{count} {cause}" for cause, count in causes.most_common())
            print(f"{name:12}{len(examples):7,}{share:8.1%}  {rest}", flush=True)
