"""Give an upload to a reader that needs a path."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from solver.limits import WordedError


@contextmanager
def as_file(name: str, content: bytes) -> Iterator[Path]:
    """The user's name for the file appears in errors, and never on the disk."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload").with_suffix(Path(name).suffix)
        path.write_bytes(content)
        try:
            yield path
        except WordedError as error:
            error.details["name"] = name
            raise
