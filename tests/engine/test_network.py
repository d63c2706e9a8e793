from random import Random

import numpy as np
import onnxruntime
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from benchmarks.unseen_plan import unseen_walks
from tests.helpers import LABELLED_PATHS, paths
from tests.models import always_pacing, edited_model, last_biases, scaled_scores
from travel_patterns.engine.travel.accuracy import Accuracy
from travel_patterns.engine.travel.classifier import Classifier
from travel_patterns.engine.travel.image import draw_images, number_rows
from travel_patterns.engine.travel.model_file import SHIPPED_MODEL, ModelError, read_layers
from travel_patterns.engine.travel.network import Network
from travel_patterns.engine.travel.rule import PATTERNS

MODEL_BYTES = SHIPPED_MODEL.read_bytes()
FORTY = "".join(chr(ord("0") + number) for number in range(40))


def on_one_thread(model):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)


@pytest.fixture(scope="module")
def reference():
    return on_one_thread(SHIPPED_MODEL)


def test_image_has_a_pixel_a_step_in_rows_by_first_appearance():
    (image,) = draw_images([number_rows(["hall", "bed", "hall", "loo"])])
    assert image.shape == (1, 32, 32)
    assert np.argwhere(image[0]).tolist() == [[0, 0], [0, 2], [1, 1], [2, 3]]


@pytest.mark.parametrize(("path", "pattern"), LABELLED_PATHS)
def test_shipped_model_knows_the_examples(classifier, path, pattern):
    verdict = classifier.classify(path)
    assert verdict.pattern == pattern
    assert verdict.confidence > 0.9


@given(paths() | paths(FORTY))
@example(FORTY[:32])
@example(FORTY[:31] + "0")
def test_agrees_with_onnxruntime(classifier, reference, path):
    (expected,) = reference.run(None, {"image": draw_images([number_rows(path)])})[0]
    verdict = classifier.classify(path)
    assert verdict.pattern == PATTERNS[expected.argmax()]
    assert verdict.confidence == pytest.approx(expected.max(), abs=2e-4)


def test_agrees_with_onnxruntime_for_every_size_of_corner(tmp_path):
    # The shipped model is so sure that its probabilities would hide an error in the scores.
    (model := tmp_path / "unsure.onnx").write_bytes(edited_model(scaled_scores(0.02)))
    session, network = on_one_thread(model), Network(read_layers(model))
    for steps in range(1, 33):
        for locations in range(1, steps + 1):
            rows = tuple(step % locations for step in range(steps))
            (expected,) = session.run(None, {"image": draw_images([rows])})[0]
            assert network.probabilities(rows) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        (FORTY, "direct"),
        (FORTY + FORTY[-2], "random"),
        ("ab" * 200, "pacing"),
        ("abcd" * 30, "lapping"),
        ("ababab" + FORTY, "pacing"),
        (FORTY[:29] + "abcba" + FORTY[29:], "lapping"),
        ("abcba" + "xy" * 20, "pacing"),
        ("xyxyxy" + "abc" * 15, "lapping"),
    ],
)
def test_paths_longer_than_the_image(classifier, path, pattern):
    assert classifier.classify(path).pattern == pattern


def test_accuracy_in_an_unseen_plan_of_40_sensors(classifier):
    accuracy = Accuracy.measure(classifier, unseen_walks(2000, 3, 32))
    assert min(accuracy.paths[pattern] for pattern in PATTERNS) > 100
    assert accuracy.balanced >= 0.99


def test_pattern_is_the_networks_own_answer(replay, tmp_path, monkeypatch):
    (model := tmp_path / "biased.onnx").write_bytes(edited_model(always_pacing))
    monkeypatch.setattr("travel_patterns.engine.travel.vetting._LEAST_ACCURACY", 0)
    log = "2024-01-01 10:00:00 M1 ON\n2024-01-01 10:00:01 M2 ON\n"
    (record,) = replay(log, "--model", model).of_type("episode")
    assert (record["pattern"], record["rule_pattern"]) == ("pacing", "direct")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "file is empty"),
        (MODEL_BYTES[:3_000_000], "cut short"),
        (MODEL_BYTES[:3_000_000] + b"\0\0\0\0" + MODEL_BYTES[3_000_004:], "checksum"),
        (b"version https://git-lfs.github.com/spec/v1\n", "not an ONNX file"),
        (bytes(6_000_000), "not an ONNX file"),
        (bytes(17 << 20), "over 16 MB"),
        (b"\x3a" + b"\x80" * 8 + b"\x10", "cut short"),
        (b"\x08\x01" * 100, "100 fields or more"),
        (edited_model(always_pacing), "on short paths is 25%, and 80% is needed"),
    ],
    ids=["empty", "cut", "weight", "pointer", "zeros", "huge", "lying", "fields", "unlearned"],
)
def test_damaged_model(replay, tmp_path, content, cause):
    (tmp_path / "bad.onnx").write_bytes(content)
    error = replay("", "--model", tmp_path / "bad.onnx").error
    assert "bad.onnx" in error
    assert cause in error


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda graph: graph.node.pop(), "15 operations, not 16"),
        (lambda graph: setattr(graph.node[1], "op_type", "Tanh"), "'Tanh', not 'Relu'"),
        (lambda graph: graph.node[0].attribute.pop(), "other inputs or settings"),
        (lambda graph: graph.node[2].input.__setitem__(0, "image"), "other inputs or settings"),
        (last_biases([0, 0, 0]), r"weights of shape \(4,\)"),
        (last_biases([0, 0, 0, np.nan]), "not numbers"),
        (scaled_scores(1e37), "far too large"),
    ],
)
def test_unknown_graph(tmp_path, edit, cause):
    (tmp_path / "other.onnx").write_bytes(edited_model(edit))
    with pytest.raises(ModelError, match=cause):
        Classifier.load(tmp_path / "other.onnx")


@given(st.integers(0, 2**32))
def test_any_damage_is_refused_or_harmless(classifier, tmp_path, seed):
    rng, damaged = Random(seed), bytearray(MODEL_BYTES)
    # The graph's description is at the file's two ends.
    damaged[rng.choice([rng.randrange(-400, 1500), rng.randrange(len(damaged))])] ^= 1 << seed % 8
    (tmp_path / "flipped.onnx").write_bytes(damaged)
    try:
        loaded = Classifier.load(tmp_path / "flipped.onnx")
    except ModelError:
        return
    assert loaded.classify("ABCAB") == classifier.classify("ABCAB")
