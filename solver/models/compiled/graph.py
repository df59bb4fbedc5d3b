"""Write down a graph of ONNX operators, and open it as a session."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from typing import Any

import numpy as np
from platformdirs import user_cache_path
from torch import Tensor

from solver.onnx_runtime import runtime
from solver.saving import save

_CONTRIBUTED = {"DynamicQuantizeMatMul", "FusedMatMul", "Gelu", "SkipLayerNormalization"}
_MICROSOFT = "com.microsoft"


class Graph:
    """Values are known by name. Its one input, `ROWS`, is a matrix of any height."""

    ROWS = "rows"

    def __init__(self, width: int) -> None:
        self._width = width
        self._nodes: list[tuple[str, tuple[str, ...], list[str], dict[str, Any]]] = []
        self._weights: dict[str, np.ndarray] = {}

    def constant(self, *numbers: int) -> str:
        return self.add("Constant", value_ints=list(numbers))

    def weight(self, tensor: Tensor) -> str:
        name = f"weight{len(self._weights)}"
        self._weights[name] = tensor.detach().contiguous().numpy()
        return name

    def add(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self.add_with_outputs(1, operator, *inputs, **attributes)[0]

    def add_with_outputs(self, count: int, operator: str, *inputs: str, **attributes: Any) -> list[str]:
        outputs = [f"value{len(self._nodes)}_{place}" for place in range(count)]
        self._nodes.append((operator, inputs, outputs, attributes))
        return outputs

    def open(self, outputs: list[str], threads: int) -> Session:
        return Session(self._outline(outputs), self._weights, threads)

    def _outline(self, outputs: list[str]) -> bytes:
        """Return the graph without its weights. It is cached, since importing `onnx` takes most of a
        second.
        """
        shapes = [(name, weight.dtype.str, weight.shape) for name, weight in self._weights.items()]
        key = hashlib.sha256(repr((self._width, self._nodes, shapes, outputs)).encode()).hexdigest()
        path = user_cache_path("subgoal") / "graphs" / f"{key[:32]}.onnx"
        with suppress(OSError):
            return path.read_bytes()
        outline = self._serialised(outputs)
        with suppress(OSError):  # a read-only home only costs the import
            path.parent.mkdir(parents=True, exist_ok=True)
            save(path, outline)
        return outline

    def _serialised(self, outputs: list[str]) -> bytes:
        from onnx import TensorProto, helper

        nodes = [
            helper.make_node(
                operator, inputs, own, domain=_MICROSOFT * (operator in _CONTRIBUTED), **settings
            )
            for operator, inputs, own, settings in self._nodes
        ]
        weights = [
            TensorProto(
                name=name,
                data_type=helper.np_dtype_to_tensor_dtype(weight.dtype),
                dims=weight.shape,
                data_location=TensorProto.EXTERNAL,
                external_data=[{"key": "location", "value": name}],
            )
            for name, weight in self._weights.items()
        ]
        rows = helper.make_tensor_value_info(self.ROWS, TensorProto.FLOAT, [None, self._width])
        results = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)]
        graph = helper.make_graph(nodes, "subgoal", [rows], results, weights)
        return helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString()


class Session:
    def __init__(self, outline: bytes, weights: dict[str, np.ndarray], threads: int) -> None:
        onnxruntime = runtime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads, 3
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # both grow with each new length
        options.add_session_config_entry("session.force_spinning_stop", "1")  # torch needs the cores next
        options.add_session_config_entry("session.x64quantprecision", "1")  # else AVX2's int8 sums saturate
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(weight) for weight in weights.values()]
        options.add_external_initializers(list(weights), values)
        self._session = onnxruntime.InferenceSession(outline, options, providers=["CPUExecutionProvider"])
        self._outputs = [output.name for output in self._session.get_outputs()]
        self._borrowed = values  # the session may go on reading them

    def run(self, rows: np.ndarray, outputs: slice = slice(1)) -> list[np.ndarray]:
        return self._session.run(self._outputs[outputs], {Graph.ROWS: rows})
