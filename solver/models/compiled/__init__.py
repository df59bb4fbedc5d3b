"""Parts of a trained network as ONNX Runtime graphs, which solve faster on a CPU."""
