"""Choose a saved run or a model, or start a run."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import cast

import streamlit as st

from solver.corpora.catalogue import CORPORA, Split
from solver.corpora.example import Example
from solver.evaluation.lab import Lab
from solver.evaluation.run_file import Run, read_run, runs_folder, saved_runs
from solver.evaluation.running import evaluate
from solver.evaluation.sources import SAMPLE, from_rows, load_problems
from solver.files.reader import SUFFIXES
from solver.ui.assistant import show_recipient
from solver.ui.drafts import uploaded_draft
from solver.ui.errors import errors_shown
from solver.ui.labs import assistant_recipient, lab_for, model_names
from solver.ui.markup import banner, note
from solver.ui.session import tell
from solver.ui.visitor import is_at_the_machine, own_shelf
from solver.ui.workbench.address import AFRESH, Address

_DEFAULT, _UPLOAD = "default", "file"


def corpus_folder() -> Path | None:
    return Path(folder) if (folder := os.environ.get("SUBGOAL_DATA")) else None


@st.cache_resource(show_spinner=False, max_entries=4)
def _read(path: Path, changed: int) -> Run:
    return read_run(path)


def pick_lab(label: str, key: str) -> Callable[[], Lab]:
    """Return how to get the chosen model, with the assistant if that is ticked. Getting it may fail."""
    model = pick_model(label, key)
    assisted = bool(assistant_recipient()) and st.checkbox(tell("assistant.with"), key=f"assisted-{key}")
    show_recipient()
    return partial(lab_for, model, assisted)


def pick_model(label: str, key: str, start: int = 0) -> str | None:
    names = [_DEFAULT, *model_names()]
    local = is_at_the_machine()
    hint = tell("bench.model_help") if local else None
    chosen = st.selectbox(label, names, start, key=key, accept_new_options=local, help=hint)
    if not local and chosen not in names:
        return None  # the widget passes on whatever a browser sends
    return None if chosen == _DEFAULT else chosen


def pick_run(address: Address, name: str, label: str, start: str = "") -> Run:
    saved = saved_runs(own_shelf())
    paths = {path.stem: path for path in reversed(saved)}
    names, wanted = list(dict.fromkeys(path.stem for path in saved)), address.text(name)
    chosen = wanted if wanted in names else start or names[0]
    address.pin(name, chosen)
    st.selectbox(label, names, **address.bound(name, chosen, **AFRESH))
    if wanted and wanted != chosen:
        banner("unsure", tell("bench.no_such_run", wanted=wanted, shown=chosen))
    return _read(paths[chosen], paths[chosen].stat().st_mtime_ns)


def _with_bar(examples: list[Example], done: int) -> Iterator[Example]:
    bar, total = st.progress(0.0), done + len(examples)
    for count, example in enumerate(examples, start=done):
        bar.progress(count / total, tell("set.progress", done=count, total=total))
        yield example


def show_starting(address: Address) -> None:
    data = corpus_folder()
    corpora = [name for name in CORPORA if data and (data / name).is_dir()]
    with st.container(horizontal=True):
        source = st.selectbox(tell("bench.source"), [_UPLOAD, SAMPLE, *corpora], key="source")
        split = st.selectbox(
            tell("bench.split"), ["dev", "test"], key="split", disabled=source not in corpora
        )
        lab = pick_lab(tell("bench.model"), "run-model")
    upload = st.file_uploader(tell("bench.upload"), SUFFIXES, key="run-file") if source == _UPLOAD else None
    if is_at_the_machine():
        note("bench.start_help", folder=runs_folder())
    else:
        note("bench.guest_help")
    with errors_shown():
        rows = uploaded_draft("run", upload).rows if upload else []
        if st.button(tell("bench.start"), "start", type="primary", disabled=source == _UPLOAD and not upload):
            problems = (
                from_rows(upload.name, rows) if upload else load_problems(source, cast("Split", split), data)
            )
            run, _ = evaluate(problems, lab(), progress=_with_bar, shelf=own_shelf())
            address.go(run=run.name, search=None, tag=None, **AFRESH)
            st.session_state.started = st.session_state.get("started", 0) + 1
            st.rerun()
