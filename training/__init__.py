"""Makes the travel pattern model: generated walks, PyTorch training and ONNX export."""
