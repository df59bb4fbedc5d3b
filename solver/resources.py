"""Where the app, its assets and the default checkpoints are: in a checkout, or inside an installed wheel."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
CHECKPOINTS = ROOT / "checkpoints"


def home() -> Path:
    """Where the user's evaluation runs and tags are kept."""
    return Path(os.environ.get("SUBGOAL_HOME") or user_data_path("subgoal", appauthor=False))
