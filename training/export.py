"""Writes the trained network as ONNX, once PyTorch, onnxruntime and the engine agree on it."""

import copy
import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper

from travel_patterns.engine.travel.architecture import CHECKSUM_KEY, OPERATIONS
from travel_patterns.engine.travel.image import IMAGE_SIZE, Rows, draw_images
from travel_patterns.engine.travel.model_file import ModelError, read_layers
from travel_patterns.engine.travel.network import Network, softmax
from travel_patterns.engine.travel.rule import PATTERNS

from .model import DCNN

_INPUT, _OUTPUT = "image", "probabilities"
_OPSET, _IR_VERSION = 17, 8
_TOLERANCE = 1e-3  # of a probability; float32 sums in another order differ by far less


def export(model: DCNN, path: Path, command: str, check_on: Sequence[Rows]) -> float:
    """Write the model, and return the largest difference between the three runtimes."""
    model = copy.deepcopy(model).cpu()
    unchecked = path.with_name(path.name + ".part")
    try:
        unchecked.write_bytes(_to_onnx(model, command).SerializeToString())
        difference = _largest_difference(model, unchecked, check_on)
        if not difference <= _TOLERANCE:
            raise ModelError(
                path,
                f"not written, as PyTorch, onnxruntime and the engine differ by {difference:.2g}",
            )
        unchecked.replace(path)
    finally:
        unchecked.unlink(missing_ok=True)
    return difference


def _to_onnx(model: DCNN, command: str) -> onnx.ModelProto:
    """Build the graph directly: that of PyTorch's exporter changes from release to release."""
    layers = iter(model.layers)
    nodes, tensors = [], []
    flowing = _INPUT
    for number, operation in enumerate(OPERATIONS, 1):
        name = _OUTPUT if number == len(OPERATIONS) else f"{operation.name.lower()}_{number}"
        parameters = [
            numpy_helper.from_array(parameter.detach().contiguous().numpy(), f"{name}.{role}")
            for role, parameter in (
                next(layers).named_parameters() if operation.parameter_shapes else ()
            )
        ]
        node = helper.make_node(operation.name, [flowing, *[p.name for p in parameters]], [name])
        node.attribute.extend(helper.make_attribute(*item) for item in operation.attributes.items())
        nodes.append(node)
        tensors += parameters
        flowing = name
    graph = helper.make_graph(
        nodes,
        "travel_patterns",
        [
            helper.make_tensor_value_info(
                _INPUT, TensorProto.FLOAT, ["N", 1, IMAGE_SIZE, IMAGE_SIZE]
            )
        ],
        [helper.make_tensor_value_info(_OUTPUT, TensorProto.FLOAT, ["N", len(PATTERNS)])],
        tensors,
    )
    exported = helper.make_model(
        graph,
        opset_imports=[helper.make_opsetid("", _OPSET)],
        ir_version=_IR_VERSION,
        producer_name="travel-patterns",
    )
    checksum = hashlib.sha256(graph.SerializeToString()).hexdigest()
    helper.set_model_props(
        exported, {"patterns": ",".join(PATTERNS), "command": command, CHECKSUM_KEY: checksum}
    )
    onnx.checker.check_model(exported, full_check=True)
    return exported


def _largest_difference(model: DCNN, path: Path, paths: Sequence[Rows]) -> float:
    images = draw_images(paths)
    with torch.no_grad():
        by_pytorch = model(torch.from_numpy(images)).scores.softmax(1).numpy()
    session = onnxruntime.InferenceSession(path, providers=["CPUExecutionProvider"])
    by_onnxruntime = session.run([_OUTPUT], {_INPUT: images})[0]
    network = Network(read_layers(path))
    by_engine = softmax(np.array([network.scores(rows) for rows in paths]))
    return float(np.ptp([by_pytorch, by_onnxruntime, by_engine], axis=0).max())
