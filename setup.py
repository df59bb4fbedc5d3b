"""Put the app, its assets and the default checkpoints inside the wheel. The rest is in pyproject.toml."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

BUNDLED = ("pages", "assets", ".streamlit", "checkpoints/default-zh", "checkpoints/default-en")


class BuildWithApp(build_py):
    def run(self) -> None:
        super().run()
        if self.editable_mode:
            return
        target = Path(self.build_lib, "solver", "bundled")
        shutil.rmtree(target, ignore_errors=True)
        for folder in BUNDLED:
            shutil.copytree(folder, target / folder, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy("app.py", target)


setup(cmdclass={"build_py": BuildWithApp})
