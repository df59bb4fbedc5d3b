"""Install what Subgoal needs into .venv, then open the app or run the tests."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
TESTED_TORCH = "torch==2.13.0"  # it has no wheel for the newest Pythons


def pip_install(*arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", "pip", "install", *arguments], cwd=ROOT)


def install(target: str, stamp: Path) -> None:
    """Once for each state of the dependency lists, so that later starts need no network."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    if stamp.is_file() and stamp.read_bytes() == wanted:
        return
    print(
        f"Downloading PyTorch and Subgoal's other libraries into {ENVIRONMENT}. That is several hundred MB,"
        " and on Linux several GB, since PyTorch comes with CUDA there. Ctrl-C stops it.",
        flush=True,
    )
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    if pip_install(TESTED_TORCH):
        print(f"{TESTED_TORCH} could not be installed, so pip will choose a later release.", flush=True)
    if pip_install("--editable", target):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_bytes(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script may be started by any Python)
        sys.exit("Subgoal needs Python 3.11 or later.")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["app", "test"])
    parser.add_argument("options", nargs=argparse.REMAINDER, help="passed to `subgoal app` or to pytest")
    arguments = parser.parse_args()
    install(
        "." if arguments.command == "app" else ".[dev]", ENVIRONMENT / f"installed-for-{arguments.command}"
    )
    if arguments.command == "app":
        return subprocess.call([PYTHON, "-m", "solver", "app", *arguments.options], cwd=ROOT)
    if not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"])
    return subprocess.call([PYTHON, "-m", "pytest", *arguments.options], cwd=ROOT)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
