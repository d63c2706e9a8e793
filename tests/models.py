import hashlib

import numpy as np
import onnx
from onnx import numpy_helper

from travel_patterns.engine.travel.model_file import SHIPPED_MODEL


def edited_model(edit):
    model = onnx.load(SHIPPED_MODEL)
    edit(model.graph)
    checksum = hashlib.sha256(model.graph.SerializeToString()).hexdigest()
    onnx.helper.set_model_props(model, {"graph_sha256": checksum})
    return model.SerializeToString()


def last_biases(values):
    return lambda graph: _fill(graph.initializer[-1], values)


def scaled_scores(factor):
    def edit(graph):
        for tensor in graph.initializer[-2:]:
            _fill(tensor, numpy_helper.to_array(tensor) * factor)

    return edit


always_pacing = last_biases([0, 1e4, 0, 0])


def _fill(tensor, values):
    tensor.CopyFrom(numpy_helper.from_array(np.float32(values), tensor.name))
