"""Reads the network's weights from an ONNX file, and refuses any other graph."""

import hashlib
import math
from pathlib import Path

import numpy as np

from .architecture import CHECKSUM_KEY, OPERATIONS
from .network import Array, Layer
from .protobuf import Message, WireError

SHIPPED_MODEL = Path(__file__).with_name("model.onnx")
_LARGEST_FILE_MB = 16
_LARGEST_WEIGHT = 10_000  # Trained ones are about 1, and far larger ones overflow.

# Field numbers, from onnx.proto.
_MODEL_GRAPH, _MODEL_METADATA = 7, 14
_ENTRY_KEY, _ENTRY_VALUE = 1, 2
_GRAPH_NODES, _GRAPH_TENSORS, _GRAPH_INPUTS, _GRAPH_OUTPUTS = 1, 5, 11, 12
_NODE_INPUTS, _NODE_OUTPUT, _NODE_OPERATION, _NODE_ATTRIBUTES = 1, 2, 4, 5
_ATTRIBUTE_NAME, _ATTRIBUTE_INT, _ATTRIBUTE_INTS = 1, 3, 8
_TENSOR_SHAPE, _TENSOR_TYPE, _TENSOR_NAME, _TENSOR_BYTES = 1, 2, 8, 9
_VALUE_NAME = 1
_FLOAT32 = 1


class ModelError(Exception):
    """A model file can't be used. The message names the file and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class _RefusedError(Exception):
    """The cause alone."""


def read_layers(path: Path) -> list[Layer]:
    """Return the weights and biases of each layer, in order."""
    try:
        with path.open("rb") as file:
            return _parse(file.read((_LARGEST_FILE_MB << 20) + 1))
    except OSError as error:
        raise ModelError(path, f"the model can't be read: {error.strerror}") from error
    except WireError as error:
        raise ModelError(path, f"the model is damaged or not an ONNX file: {error}") from error
    except _RefusedError as error:
        raise ModelError(path, f"the model {error}") from error


def _parse(data: bytes) -> list[Layer]:
    if not data:
        raise _RefusedError("file is empty")
    if len(data) > _LARGEST_FILE_MB << 20:
        raise _RefusedError(f"is over {_LARGEST_FILE_MB} MB, too large for the paper's network")
    model = Message(memoryview(data))
    graph = Message(model.blob(_MODEL_GRAPH))
    layers = _layers(graph)
    metadata = {e.text(_ENTRY_KEY): e.text(_ENTRY_VALUE) for e in model.messages(_MODEL_METADATA)}
    if CHECKSUM_KEY not in metadata:
        raise _RefusedError("is damaged, or was not made by 'travel-patterns train': no checksum")
    if metadata[CHECKSUM_KEY] != hashlib.sha256(graph.data).hexdigest():
        raise _RefusedError("is damaged: its weights don't match their checksum")
    extremes = [(array.min(), array.max()) for layer in layers for array in layer]
    if not np.abs(extremes).max() <= _LARGEST_WEIGHT:
        raise _RefusedError("has weights that are not numbers, or far too large")
    return layers


def _layers(graph: Message) -> list[Layer]:
    nodes = graph.messages(_GRAPH_NODES)
    if len(nodes) != len(OPERATIONS):
        raise _foreign(f"it has {len(nodes)} operations, not {len(OPERATIONS)}")
    tensors = {tensor.text(_TENSOR_NAME): tensor for tensor in graph.messages(_GRAPH_TENSORS)}
    flowing = Message(graph.blob(_GRAPH_INPUTS)).text(_VALUE_NAME)
    layers = []
    for number, (node, expected) in enumerate(zip(nodes, OPERATIONS, strict=True), 1):
        if (name := node.text(_NODE_OPERATION)) != expected.name:
            raise _foreign(f"operation {number} is {name[:40]!r}, not {expected.name!r}")
        inputs = node.texts(_NODE_INPUTS)
        if (
            inputs[:1] != [flowing]
            or len(inputs) != 1 + len(expected.parameter_shapes)
            or _attributes(node) != expected.attributes
        ):
            raise _foreign(f"operation {number} ({name}) has other inputs or settings")
        if expected.parameter_shapes:
            parameters = zip(inputs[1:], expected.parameter_shapes, strict=True)
            layers.append(Layer(*[_array(tensors.get(key), shape) for key, shape in parameters]))
        flowing = node.text(_NODE_OUTPUT)
    if flowing != Message(graph.blob(_GRAPH_OUTPUTS)).text(_VALUE_NAME):
        raise _foreign("its output is not that of its last operation")
    return layers


def _attributes(node: Message) -> dict[str, int | list[int]]:
    return {
        attribute.text(_ATTRIBUTE_NAME): attribute.numbers(_ATTRIBUTE_INTS)
        or sum(attribute.numbers(_ATTRIBUTE_INT))
        for attribute in node.messages(_NODE_ATTRIBUTES)
    }


def _array(tensor: Message | None, shape: tuple[int, ...]) -> Array:
    if (
        tensor is None
        or tuple(tensor.numbers(_TENSOR_SHAPE)) != shape
        or tensor.numbers(_TENSOR_TYPE) != [_FLOAT32]
        or len(tensor.blob(_TENSOR_BYTES)) != 4 * math.prod(shape)
    ):
        raise _foreign(f"it lacks float32 weights of shape {shape}")
    return np.frombuffer(tensor.blob(_TENSOR_BYTES), "<f4").reshape(shape)


def _foreign(difference: str) -> _RefusedError:
    return _RefusedError(f"is not the travel pattern network: {difference}")
