"""The public corpora and their splits, read from `<data>/<set>/<file>.jsonl.gz`."""

from __future__ import annotations

import gzip
import json
import math
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Any, Literal

from solver.corpora.example import Example
from solver.corpora.named_unknowns import asked_unknowns
from solver.limits import UserError
from solver.story.script import Language

Split = Literal["train", "dev", "test"]
SPLITS: tuple[Split, ...] = ("train", "dev", "test")
Row = dict[str, Any]
Files = Callable[[str], list[Row]]
Selection = Callable[[Files], list[Row]]


class MissingFile(UserError):
    pass


def _nothing(read: Files) -> list[Row]:
    return []


@dataclass(frozen=True)
class Corpus:
    lang: Language
    train: Selection = _nothing
    dev: Selection = _nothing
    test: Selection = _nothing
    lists_unknowns: bool = False
    unfamiliar: bool = False  # never trained on
    loose: bool = False  # its answers are often rounded, and several come in any order


def _files(*names: str, rows: slice = slice(None)) -> Selection:
    return lambda read: [row for name in names for row in read(name)][rows]


def _with_own_training(selection: Selection) -> Selection:
    """The published training split is added where it could be fetched."""

    def select(read: Files) -> list[Row]:
        rows = selection(read)
        with suppress(MissingFile):
            rows += read("train")
        return rows

    return select


def _standard(lang: Language, test: str = "test", lists_unknowns: bool = False) -> Corpus:
    return Corpus(lang, _files("train"), _files("valid"), _files(test), lists_unknowns)


def _folded(lang: Language, key: str, dev_rows: int, lists_unknowns: bool) -> Corpus:
    def dev(read: Files) -> list[Row]:
        return [row for row in read("all") if row.get(key) == 1][:dev_rows]

    def train(read: Files) -> list[Row]:
        held = {row["id"] for row in dev(read)}
        return [row for row in read("all") if row.get(key) != 0 and row["id"] not in held]

    return Corpus(lang, train, dev, lambda read: [r for r in read("all") if r.get(key) == 0], lists_unknowns)


def _mathqa_development(read: Files) -> list[Row]:
    """A third of the formulas in `valid` miss their own correct option. Like `test_tan`, leave those out."""

    def agrees(row: Row) -> bool:
        option = re.search(
            row["correct"] + r" \) [^\d-]*(-?[\d,]*\.?\d+)(?: ?[/:] ?([1-9]\d*))?", row["options"]
        )
        value = float(option[1].replace(",", "")) / int(option[2] or 1) if option else math.nan
        return math.isclose(value, float(row["answers"][0]), rel_tol=0.01)

    return [row for row in read("valid") if "options" in row and agrees(row)]


def _where(keep: Callable[[Row], object], selection: Selection) -> Selection:
    return lambda read: list(filter(keep, selection(read)))


def _alternating(lang: Language, loose: bool = False) -> Corpus:
    dev, test = (_files("test", rows=slice(first, None, 2)) for first in (0, 1))
    return Corpus(lang, dev=dev, test=test, unfamiliar=True, loose=loose)


def _named_systems(file: str) -> Selection:
    """MaKE lists both unknowns whatever is asked, so a row is kept only if its question can be told."""

    def select(read: Files) -> list[Row]:
        rows = []
        for row in read(file):
            if not row.get("numbers_differ") and (asked := asked_unknowns(row["text"], row["names"])):
                rows.append(row | {key: [row[key][i] for i in asked] for key in ("answers", "unknowns")})
        return rows

    return select


def _unanswerable(pairs: slice) -> Selection:
    return lambda read: [row for row in read("all") if not row["answerable"]][pairs]


CORPORA = {
    "math23k": _standard("zh"),
    "unbiasedmwp": _standard("zh"),
    "ape210k": Corpus(
        "zh",
        _with_own_training(_files("test", "valid", rows=slice(1000, None))),
        test=_files("test", rows=slice(1000)),
    ),
    "cm17k": Corpus(
        "zh",
        _with_own_training(_files("valid")),
        _files("test", rows=slice(500)),
        _files("test", rows=slice(500, None)),
        True,
    ),
    "hmwp": _folded("zh", "fold", 300, lists_unknowns=True),
    "intermwp": Corpus("zh", _files("valid", "test")),
    "mgsm_zh": Corpus("zh", test=_files("test"), unfamiliar=True),
    "ccf2020": Corpus(
        "zh",
        dev=_files("train", rows=slice(2000)),
        test=_files("train", rows=slice(-2000, None)),
        unfamiliar=True,
    ),
    "make_lmwp": Corpus("zh", _named_systems("train"), _named_systems("valid"), _named_systems("test")),
    "gsm8k_zh": Corpus("zh", _files("train")),
    "weak12k": Corpus("zh", dev=_files("valid"), test=_files("test"), unfamiliar=True),
    "mawps": _folded("en", "single_fold", 150, lists_unknowns=False),
    "addsub": Corpus(
        "en",
        lambda read: [row for i, row in enumerate(read("all")) if i % 5],
        test=_files("all", rows=slice(None, None, 5)),
    ),
    "alg514": _folded("en", "fold", 0, lists_unknowns=True),
    "draw1k": _standard("en", lists_unknowns=True),
    "mathqa": Corpus("en", _files("train"), _mathqa_development, _files("test_tan")),
    "gsm8k": Corpus("en", _files("train"), test=_files("test")),
    "mgsm_en": Corpus("en", test=_files("test")),
    "dolphin_l": Corpus("en", _files("all"), lists_unknowns=True),
    "dolphin1878": Corpus("en", _files("valid", "test"), lists_unknowns=True),
    "dolphin18k": Corpus("en", _files("dev", "filtered"), lists_unknowns=True),
    "svamp": Corpus(
        "en",
        dev=_files("test", rows=slice(500)),
        test=_files("test", rows=slice(-500, None)),
        unfamiliar=True,
    ),
    "gsm8k_aug": Corpus("en", _files("train")),
    "tinygsm": Corpus("en", _files("train")),
    "umwp": Corpus("en", _unanswerable(slice(1200)), _unanswerable(slice(1200, None))),
    "ew10k": _alternating("en"),
    "dmath": _alternating("en", loose=True),
    "openstax": Corpus(
        "en",
        dev=_where(itemgetter("answers"), _files("valid")),
        test=_where(itemgetter("answers"), _files("test")),
        unfamiliar=True,
        loose=True,
    ),
}


def data_folder(given: Path | None) -> Path:
    folder = given or os.environ.get("SUBGOAL_DATA")
    if not folder:
        raise UserError("No corpus folder is set: pass --data DIR or set SUBGOAL_DATA.")
    return Path(folder)


def load_split(data: Path, name: str, split: Split) -> list[Example]:
    if name not in CORPORA:
        raise UserError(f"Unknown corpus {name!r}. Known corpora: {', '.join(CORPORA)}.")

    def read(file: str) -> list[Row]:
        path = data / name / f"{file}.jsonl.gz"
        if not path.is_file():
            raise MissingFile(f"The corpus file {path} is missing. See: subgoal data fetch {name}")
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    return [_example(name, row) for row in getattr(CORPORA[name], split)(read)]


def _example(name: str, row: Row) -> Example:
    answers = row["answers"]
    if name == "dolphin18k":  # one raw string, such as "{8; 20}" or "11; 13 or -13; -11"
        answers = [part for raw in answers for part in re.split("[;|]", raw.split(" or ")[0].strip("{} "))]
    asked = row.get("unknowns", ()) if name in ("dolphin1878", "make_lmwp") else ()
    return Example(
        name, row["id"], row["text"], tuple(row["equations"]), tuple(answers), tuple(asked),
        CORPORA[name].lists_unknowns, CORPORA[name].loose, row.get("answerable", True),
    )  # fmt: skip
