"""The checkpoint folder: config.json, vocab.txt and int8 safetensors shards. No pickle, no network."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from safetensors.torch import save as serialise
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from solver.limits import UserError
from solver.models.config import FORMAT_VERSION, ModelConfig
from solver.models.grammar import FIRST_COMPARISON, FIRST_UNKNOWN
from solver.models.int8 import to_int8
from solver.models.network import Network
from solver.models.system import find_system
from solver.saving import save

_SHARD_BYTES = 45_000_000
_DAMAGE = (OSError, KeyError, ValueError, TypeError, AttributeError, RuntimeError, SafetensorError)
_SCALE = ".scale"
_SMALL = 50_000  # matrices below this size cost little in full precision


def save_checkpoint(network: Network, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shards: list[dict[str, Tensor]] = [{}]
    for name, weight in network.state_dict().items():
        stored = _quantised(name, weight.detach().cpu().contiguous())
        if sum(tensor.nbytes for tensor in (*shards[-1].values(), *stored.values())) > _SHARD_BYTES:
            shards.append({})
        shards[-1] |= stored
    paths = [folder / f"weights-{number}.safetensors" for number in range(1, len(shards) + 1)]
    for shard, path in zip(shards, paths, strict=True):
        save(path, serialise(shard))
    for stale in set(folder.glob("weights-*.safetensors")) - set(paths):
        stale.unlink()
    save(folder / "vocab.txt", "\n".join(network.tokenizer.vocabulary))
    save(folder / "config.json", network.config.model_dump_json(indent=2) + "\n")


def _quantised(name: str, weight: Tensor) -> dict[str, Tensor]:
    if weight.dim() != 2 or weight.numel() < _SMALL:
        return {name: weight}
    return dict(zip((name, name + _SCALE), to_int8(weight), strict=True))


class _WithoutInitialising(TorchFunctionMode):
    """Drawing random weights would take longer than reading the real ones."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return None if getattr(func, "__module__", "") == "torch.nn.init" else func(*args, **kwargs or {})


def with_comparison_rows(stored: Tensor, wanted: Tensor) -> Tensor:
    """Format 2 has no comparisons among its symbols, so each table by symbol gains empty rows for them."""
    missing = FIRST_UNKNOWN - FIRST_COMPARISON
    if not stored.dim() or len(stored) + missing != len(wanted):
        return stored
    rows = stored.new_zeros(missing, *stored.shape[1:])
    return torch.cat([stored[:FIRST_COMPARISON], rows, stored[FIRST_COMPARISON:]])


def _fill(network: Network, stored: dict[str, Tensor], as_stored: Iterable[nn.Module]) -> None:
    """The modules within `as_stored` keep an int8 `weight`, and gain its `scale`."""
    kept = {module for part in as_stored for module in part.modules()}
    for name in [name.removesuffix(_SCALE) for name in stored if name.endswith(_SCALE)]:
        module, scale = network.get_submodule(name.rpartition(".")[0]), stored.pop(name + _SCALE)
        if module in kept:
            module.requires_grad_(False).register_buffer("scale", scale.clone(), persistent=False)
        else:
            stored[name] = stored[name].float().mul_(scale)
    wanted = network.state_dict()
    weights = {name: with_comparison_rows(weight, wanted[name]) for name, weight in stored.items()}
    network.load_state_dict(weights, assign=True)


def load_checkpoint(
    folder: Path,
    device: torch.device,
    as_stored: Callable[[Network], Iterable[nn.Module]] = lambda network: (),
    **changes: Any,
) -> Network:
    """`changes` replace settings of the stored configuration. `as_stored` picks the parts that will be
    compiled, whose weights it would be a waste to widen.
    """
    try:
        settings = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        if settings.get("format", 0) > FORMAT_VERSION:
            raise UserError(
                f"The checkpoint {folder} has format {settings['format']}: upgrade Subgoal to open it."
            )
        if settings.get("format") == 2:
            settings["format"] = FORMAT_VERSION
        vocabulary = (folder / "vocab.txt").read_text(encoding="utf-8").split("\n")
        config = ModelConfig.model_validate(settings | changes)
        system = find_system(config.system)
        options = system.settled(system.former(config.options) | config.options)
        with _WithoutInitialising():
            network = Network(config.model_copy(update={"options": options}), vocabulary)
        shards = map(load_file, folder.glob("weights-*.safetensors"))
        stored = {name: weight.clone() for shard in shards for name, weight in shard.items()}
        _fill(network, stored, as_stored(network))
    except _DAMAGE as error:
        raise UserError(f"{folder} is not a whole checkpoint: {str(error).splitlines()[0]}") from error
    return network.to(device).eval()
