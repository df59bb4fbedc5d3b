"""Find a checkpoint by its name or folder, and tell it from others by its hash."""

import hashlib
import os
from pathlib import Path

from solver.limits import UserError
from solver.resources import CHECKPOINTS


def checkpoint_names() -> list[str]:
    return sorted(path.parent.name for path in CHECKPOINTS.glob("*/config.json"))


def find_checkpoint(model: str | os.PathLike[str]) -> Path:
    for folder in (Path(model), CHECKPOINTS / model):
        if (folder / "config.json").is_file():
            return folder
    names = ", ".join(checkpoint_names())
    raise UserError(f"No model {str(model)!r}. Give a checkpoint folder or one of: {names}.")


def model_hash(model: str | None) -> str:
    """Of the files that decide a checkpoint's answers, so its card may change."""
    digest = hashlib.sha256()
    for name in [model] if model else sorted(CHECKPOINTS.glob("default-*")):
        for path in sorted(find_checkpoint(name).iterdir()):
            if path.suffix == ".safetensors":
                digest.update(path.read_bytes())
            elif path.name in ("calibration.json", "config.json", "vocab.txt"):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))  # as Git may check them out
    return digest.hexdigest()
