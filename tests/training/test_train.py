import re
import sys
from collections import Counter
from random import Random

import onnx
import pytest

from travel_patterns.engine.travel.model_file import SHIPPED_MODEL
from travel_patterns.engine.travel.network import Network
from travel_patterns.engine.travel.rule import PATTERNS, rule_pattern
from travel_patterns.training.examples import fresh_examples, near_miss

from .logs import log_of, walks

SHORT = ("--steps", 4, "--batch-size", 24)


@pytest.fixture
def train(command, tmp_path, monkeypatch):
    pytest.importorskip("torch", reason="run scripts/setup --training")
    monkeypatch.setattr("travel_patterns.cli.train._TEST_PLANS", 3)
    return lambda name, *options: command("train", "--output", tmp_path / name, *options)


def test_examples_are_valid_paths_of_every_pattern():
    rng = Random(1)
    examples = fresh_examples(rng, 2000)
    assert min(Counter(e.matches.pattern for e in examples)[p] for p in PATTERNS) > 40
    neighbours = [near_miss(rng, example.rows) for example in examples]
    for rows, matches in examples + neighbours:
        assert 1 <= len(rows) <= 32
        assert all(rows[step - 1] != rows[step] for step in range(1, len(rows)))
        assert matches.pattern == rule_pattern(rows)
    crossings = Counter(
        (a.matches.pattern, b.matches.pattern) for a, b in zip(examples, neighbours, strict=True)
    )
    for pattern in ("direct", "pacing", "lapping"):
        assert min(crossings[pattern, "random"], crossings["random", pattern]) > 5


def test_learns_and_exports_a_model_that_replay_takes(train, replay, tmp_path):
    outcome = train("model.onnx", "--steps", 80, "--batch-size", 48)
    assert "PyTorch, onnxruntime and the engine agree" in outcome.out
    assert "Step 80 of 80" in outcome.err
    assert float(outcome.out.split("this model")[1].split("%")[0]) > 55  # Chance is 25.
    assert [file.name for file in tmp_path.iterdir()] == ["model.onnx"]
    log = "2024-01-01 10:00:00 M1 ON\n2024-01-01 10:00:01 M2 ON\n"
    assert replay(log, "--model", tmp_path / "model.onnx").paths == [["M1", "M2"]]


@pytest.mark.parametrize("bfloat16", [False, True])
def test_a_resumed_run_equals_an_unbroken_one(train, tmp_path, monkeypatch, bfloat16):
    from travel_patterns.training.trainer import Trainer

    if not bfloat16:
        monkeypatch.setattr("torch.cpu.get_capabilities", dict)
    monkeypatch.setattr("travel_patterns.training.trainer._ROUND_STEPS", 2)
    rounds = Trainer.rounds

    def interrupted(trainer):
        yield next(rounds(trainer))
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "rounds", interrupted)
        patch.setattr("travel_patterns.cli.train._SECONDS_BETWEEN_CHECKPOINTS", 0)
        assert train("broken", *SHORT).status == 130
    assert "add --resume" in train("broken", *SHORT).error
    assert "--seed 0 --steps 4" in train("broken", *SHORT, "--resume", "--seed", 1).error
    assert "from step 2" in train("broken", *SHORT, "--resume").out
    train("whole", *SHORT)
    train("other", *SHORT, "--seed", 1)
    broken, whole, other = (
        onnx.load(tmp_path / name).graph for name in ("broken", "whole", "other")
    )
    assert (broken == whole, whole == other) == (True, False)


def test_fine_tunes_on_a_log(train, replay, tmp_path):
    log = log_of(walks([20, 20, 20, 20]))
    (tmp_path / "log.txt").write_text(log)
    outcome = train("tuned.onnx", tmp_path / "log.txt", "--fine-tune", *SHORT)
    assert "The logs give 12 shapes of path" in outcome.out
    generated, _, own, _ = map(float, re.findall(r"([\d.]+)%", outcome.out))
    assert (generated > 90, own) == (True, 100)
    tuned = onnx.load(tmp_path / "tuned.onnx")
    assert tuned.graph != onnx.load(SHIPPED_MODEL).graph
    assert "log.txt" not in str(tuned.metadata_props)
    episodes = replay(log, "--paper", "--model", tmp_path / "tuned.onnx").records
    assert all(episode["pattern"] == episode["rule_pattern"] for episode in episodes)


def test_learns_from_the_logs_that_it_is_given(train, tmp_path):
    for name, last in (("one", 6), ("other", 7)):
        (tmp_path / name).write_text(log_of([range(1, last), *walks([15, 15, 15, 15])] * 2))
        outcome = train(f"{name}.onnx", tmp_path / name, tmp_path / name, *SHORT)
    assert "It will be refused, as the model has learned too little" in outcome.err
    assert onnx.load(tmp_path / "one.onnx").graph != onnx.load(tmp_path / "other.onnx").graph


def test_mistakes_with_logs(train, tmp_path):
    (log := tmp_path / "log.txt").write_text(log_of(walks([3, 3, 3, 3])))
    assert "--fine-tune needs a log" in train("model", "--fine-tune").error
    assert "once for each log" in train("model", log, "--home", "a", "--home", "b").error
    assert "--output must be another file" in train("log.txt", log).error
    assert "50 walks, and these have 12" in train("model", log).err


def test_keeps_the_old_model_if_the_runtimes_disagree(train, tmp_path, monkeypatch):
    scores = Network.scores
    monkeypatch.setattr(Network, "scores", lambda self, rows: scores(self, rows)[::-1])
    (tmp_path / "model").write_text("old")
    outcome = train("model", *SHORT)
    assert outcome.status == 1
    assert "not written, as PyTorch, onnxruntime and the engine differ" in outcome.err
    assert (tmp_path / "model").read_text() == "old"


def test_mistakes(train, tmp_path):
    assert "no run to resume" in train("model", "--resume").error
    assert "can't be written" in train("nowhere/model").error
    for junk in (b"", b"junk", b"PK\x03\x04junk"):
        (tmp_path / "model.checkpoint").write_bytes(junk)
        assert "is damaged" in train("model", "--resume").error


def test_says_what_to_install(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert "training needs torch" in command("train").error


def test_shipped_model_is_the_papers_network():
    weights = [list(t.dims) for t in onnx.load(SHIPPED_MODEL).graph.initializer if len(t.dims) > 1]
    assert weights == [
        *[[32, 1, 5, 5], [128, 32, 5, 5], [256, 128, 5, 5]],
        *[[128, 4096], [64, 128], [4, 64]],
    ]
