"""Where the app, its assets and the default checkpoints are: in a checkout, or inside an installed wheel."""

import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
CHECKPOINTS = ROOT / "checkpoints"


@cache
def wording(lang: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "wording" / f"{lang}.toml").read_text(encoding="utf-8"))


def home() -> Path:
    """Where the user's evaluation runs and tags are kept."""
    return Path(os.environ.get("SUBGOAL_HOME") or user_data_path("subgoal", appauthor=False))
