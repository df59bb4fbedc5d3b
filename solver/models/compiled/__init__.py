"""A trained encoder as an ONNX Runtime graph, which solves faster on a CPU."""
