"""Write a file so that neither a failure nor a full disk can cost the one that it replaces."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def beside(path: Path, suffix: str | None = None) -> Path:
    """Return an unused name in the same folder, such as answers.partial-3f9a1c.csv for answers.csv."""
    return path.with_name(
        f"{path.stem}.partial-{secrets.token_hex(3)}{path.suffix if suffix is None else suffix}"
    )


def move_over(source: Path, target: Path) -> None:
    """Replace `target` in one step, keeping its permissions."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    if target.exists():
        shutil.copymode(target, source)
    source.replace(target)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `path` only if the block ends well."""
    target = path.resolve()
    draft = beside(target, ".tmp")
    try:
        yield draft
        move_over(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def save(path: Path, content: bytes | str) -> None:
    """Text is saved as UTF-8 with the same line ends on every system."""
    with replacing(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
