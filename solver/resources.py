"""Where the app, its assets and the default checkpoints are: in a checkout, or inside an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
ASSETS = ROOT / "assets"
CHECKPOINTS = ROOT / "checkpoints"
