"""The checkpoints that can be asked for by name."""

from __future__ import annotations

import json
from dataclasses import dataclass

from solver.checkpoints import checkpoint_names, find_checkpoint
from solver.resources import CHECKPOINTS


@dataclass(frozen=True)
class Shelved:
    name: str
    system: str
    lang: str
    megabytes: float
    summary: str
    needs: str | None  # how to install what is missing
    card: str


def shelf() -> list[Shelved]:
    names = sorted(checkpoint_names(), key=lambda name: not name.startswith("default-"))
    return [_shelved(name) for name in names]


def _shelved(name: str) -> Shelved:
    from solver.models.system import find_system  # torch takes seconds to import

    folder = find_checkpoint(CHECKPOINTS / name)
    config, card = json.loads((folder / "config.json").read_bytes()), folder / "README.md"
    system_name = config["system"]
    system = find_system(system_name)
    return Shelved(
        name,
        system_name,
        config["lang"],
        round(sum(path.stat().st_size for path in folder.iterdir()) / 1e6, 1),
        system.summary,
        system.lacks(config["lang"]),
        card.read_text(encoding="utf-8") if card.is_file() else "",
    )
