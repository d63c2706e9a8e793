"""The paper's network as an ONNX graph: what training writes, and all that the engine accepts."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from .image import IMAGE_SIZE
from .rule import PATTERNS

KERNEL = 5
PADDING = KERNEL // 2
CHANNELS = (1, 32, 128, 256)
POOLED_SIZE = IMAGE_SIZE >> (len(CHANNELS) - 1)
UNITS = (CHANNELS[-1] * POOLED_SIZE**2, 128, 64, len(PATTERNS))

CHECKSUM_KEY = "graph_sha256"  # in the file's metadata: ONNX can't tell a damaged weight


class Operation(NamedTuple):
    """One node of the graph. Each takes the output of the one before."""

    name: str
    attributes: Mapping[str, int | list[int]]
    parameter_shapes: tuple[tuple[int, ...], ...] = ()  # of the weights and the biases


def _convolution(inputs: int, outputs: int) -> list[Operation]:
    return [
        Operation(
            "Conv",
            {"kernel_shape": [KERNEL, KERNEL], "pads": [PADDING] * 4},
            ((outputs, inputs, KERNEL, KERNEL), (outputs,)),
        ),
        Operation("Relu", {}),
        Operation("MaxPool", {"kernel_shape": [2, 2], "strides": [2, 2]}),
    ]


def _dense(inputs: int, outputs: int) -> list[Operation]:
    return [
        Operation("Gemm", {"transB": 1}, ((outputs, inputs), (outputs,))),
        Operation("Relu", {}),
    ]


OPERATIONS = (
    *[step for sizes in pairwise(CHANNELS) for step in _convolution(*sizes)],
    Operation("Flatten", {}),
    *[step for sizes in pairwise(UNITS) for step in _dense(*sizes)][:-1],
    Operation("Softmax", {}),
)
