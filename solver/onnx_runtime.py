"""The one way to ONNX Runtime, which by default reports its use over the network."""

import os
from functools import cache
from typing import Any


@cache
def runtime() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # it is read on import
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime
