"""Swap a network's heaviest parts for their compiled forms. It can then solve on a CPU, but not train."""

from torch import nn

from solver.models.compiled.layers import CompiledLayers
from solver.models.compiled.updates import CompiledUpdate
from solver.models.decoders.goal_tree import Update
from solver.models.encoders.bert import Layers


def compile_for_cpu(module: nn.Module) -> None:
    for name, part in list(module.named_children()):
        if isinstance(part, Update):
            module.add_module(name, CompiledUpdate(part))
        elif isinstance(part, Layers) and isinstance(
            part.layer[0].get_submodule("intermediate.activation"), nn.GELU
        ):
            module.add_module(name, CompiledLayers(list(part.layer)))
        else:
            compile_for_cpu(part)
