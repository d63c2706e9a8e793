"""travel-patterns activities."""

import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from sklearn.metrics import normalized_mutual_info_score

from travel_patterns.cli import extras
from travel_patterns.cli.activities.scores import Exam
from travel_patterns.cli.errors import FileError
from travel_patterns.cli.logs.label_file import read_label_file
from travel_patterns.cli.logs.log import Log

from .test_real_logs import DATA

HOME = """
sensors:
  M1: {room: kitchen}
  M2: {room: bathroom}
  M3: {room: lounge}
  TAP: {room: bathroom, kind: object}
"""
TASKS = {"Cook": "M1", "Wash": "M2", "Read": "M3"}


def days_of_tasks():
    """Rows of (time, sensor, value, mark), and the tasks' (start, end, name)."""
    rng, rows, spans = Random(0), [], []
    for day in range(6):
        for hour, (task, sensor) in enumerate(TASKS.items()):
            time = start = datetime(2024, 3, 13 + day, 9 + 2 * hour)
            for step in range(12):
                time += timedelta(seconds=rng.randint(4, 12)) * bool(step)
                rows.append([time, sensor, "ON", "" if step else f"{task} begin"])
                if task == "Wash" and step % 4 == 1:
                    rows.append([time + timedelta(seconds=1), "TAP", "0.31", ""])
                rows.append([time := time + timedelta(seconds=2), sensor, "OFF", ""])
            rows[-1][3] = f"{task} end"
            spans.append((start, time, task))
    return rows, spans


ROWS, SPANS = days_of_tasks()
LABEL_FILE = "start,end,activity\n" + "".join(f"{a},{b},{name}\n" for a, b, name in SPANS)
EXPECTED = [
    (start.replace(tzinfo=UTC).timestamp(), end.replace(tzinfo=UTC).timestamp(), name.lower())
    for start, end, name in SPANS
]


def as_text(rows, *, marks=True):
    return "".join(f"{t} {s} {v} {mark if marks else ''}\n" for t, s, v, mark in rows)


@pytest.fixture
def activities(command, tmp_path):
    def run(log, *options):
        (tmp_path / "log.txt").write_text(log)
        (tmp_path / "home.yaml").write_text(HOME)
        arguments = (tmp_path / "log.txt", "--home", tmp_path / "home.yaml", *options)
        return command("activities", *arguments)

    return run


@pytest.fixture
def without_extras(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)


def row_of(name, text):
    return [float(n) for n in re.search(rf"^{name} +(.*)", text, re.MULTILINE)[1].split()]


def test_records_cover_the_whole_log_and_dont_overlap(activities):
    records = activities(as_text(ROWS), "--json").records
    assert {tuple(record) for record in records} == {
        ("type", "time", "start", "end", "activity", "name")
    }
    assert [record["name"].split(",")[0] for record in records] == [
        "Kitchen",
        "Bathroom",
        "Lounge",
    ] * 6
    assert len({record["activity"] for record in records}) == 3
    assert all(one["end"] < other["start"] for one, other in pairwise(records))
    assert records[-1]["end"].startswith(ROWS[-1][0].isoformat())


def test_learning_sees_no_label_and_nothing_of_the_last_third(activities):
    def found(log):
        return activities(log).out.split("Activities:")[1].split("\n\n")[0]

    cut = len(ROWS) * 2 // 3
    changed = [[time, sensor.replace("M3", "M1"), *rest] for time, sensor, *rest in ROWS[cut:]]
    plain = as_text(ROWS, marks=False)
    assert found(plain) == found(as_text(ROWS[:cut] + changed, marks=False))
    assert activities(plain, "--json").out == activities(as_text(ROWS), "--json").out
    assert "--labels" in activities(plain).out


def test_it_scores_beside_k_means_and_em_and_draws(activities, tmp_path):
    outcome = activities(as_text(ROWS), "--draw", tmp_path / "flock.png")
    assert "Labelled events: 150. Labels: 3." in outcome.out
    for method in ("Flocking, in spans", "k-means, count given", "EM, count given"):
        assert row_of(method, outcome.out)[1:] == [3, 1, 1, 1]
    for method in ("k-means, not given", "EM, not given", " +0", " +600"):
        assert 0 < row_of(method, outcome.out)[-3] <= 1
    with Image.open(tmp_path / "flock.png") as picture:
        assert len(picture.getcolors(100_000)) > 100
    assert "exists already" in activities("", "--draw", tmp_path / "flock.png").error
    assert "ends in .png" in activities("", "--draw", tmp_path / "flock.doc").error


def test_without_the_extra_it_says_what_to_install(activities, tmp_path, without_extras):
    (labels := tmp_path / "labels.csv").write_text(LABEL_FILE)
    outcome = activities(as_text(ROWS, marks=False), "--labels", labels, "--runs", 2)
    assert row_of("Flocking, in spans", outcome.out)[1:] == [3, 1, 1, 1]
    assert "mean of 2 runs" in outcome.out
    assert "k-means and EM needs scikit-learn" in outcome.err.splitlines()[-1]
    assert "needs" in activities(as_text(ROWS), "--draw", tmp_path / "flock.png").error


def test_starting_imports_neither_extra():
    code = "import sys, travel_patterns.cli.main; print({'sklearn', 'matplotlib'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("", "no readings"),
        ("entity_id,state,last_changed\n", "no readings"),
        (as_text(ROWS[:1]), "too little movement"),
        (as_text(ROWS[:40]), "too little movement"),
        (as_text([t, "M1", v, ""] for t, s, v, _ in ROWS if s != "TAP"), "one sensor"),
    ],
    ids=["empty", "header", "one row", "a few rows", "one sensor"],
)
def test_too_little_gets_a_plain_answer(activities, log, cause):
    outcome, as_json = activities(log), activities(log, "--json")
    assert (outcome.status, as_json.records) == (0, [])
    assert outcome.out.startswith("No activities were found")
    assert cause in outcome.out
    assert cause in as_json.err


def test_any_value_of_a_casas_object_is_one_use(tmp_path):
    rows = ["00 M1 ON", "01 TAP 0.3", "02 M1 0.3", "05 TAP ABSENT"]
    (tmp_path / "log").write_text("".join(f"1970-01-01 00:00:{row}\n" for row in rows))
    (tmp_path / "home").write_text(HOME)
    readings = list(Log(tmp_path / "log", tmp_path / "home"))
    tap = [(time, is_on) for time, sensor, is_on in readings if sensor == "TAP"]
    assert tap == [(1, False), (1, True), (1, False), (5, True), (5, False)]
    assert 2 not in [reading.time for reading in readings]


def on_each_row(time):
    return next(name for start, end, name in SPANS if start <= time <= end)


@pytest.mark.parametrize(
    "log",
    [
        as_text(ROWS),
        as_text(ROWS[::-1]).upper().replace(" ", "\t"),
        "".join(f"{t:%F,%T},{s},{v},{re.sub(' (.*)', r'="\1"', m)}\n" for t, s, v, m in ROWS),
        "".join(f"{t:%F,%T},{s},{v},{on_each_row(t)}\n" for t, s, v, _ in ROWS),
        "Activity;Date;Time;Sensor;Value;Note\n"
        + "".join(f"{m};{t:%F;%T};{s};{v};x\n" for t, s, v, m in ROWS),
    ],
    ids=["marks", "newest first", "newer marks", "each row", "header"],
)
def test_labels_in_the_log(tmp_path, log):
    (tmp_path / "log").write_text(log)
    spans = Log(tmp_path / "log", with_labels=True).labels
    assert [span for span in spans if span.start < span.end] == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        LABEL_FILE,
        "\ufeffMum's diary\n\n" + LABEL_FILE.upper().replace(",", "; ") + ";;\n",
        "Label\tStart time\tEnd time\n"
        + "".join(f'"{n}"\t{a:%d/%m/%Y %H:%M}\t{b:%d/%m/%Y %T}\n' for a, b, n in SPANS),
    ],
    ids=["clean", "title", "spreadsheet"],
)
def test_labels_in_a_file(tmp_path, text):
    (tmp_path / "labels").write_text(text)
    assert read_label_file(tmp_path / "labels", UTC) == EXPECTED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("when,what\n", "expected the columns start, end and activity"),
        ("start,end,activity\n", "no labels"),
        (LABEL_FILE + "2024-03-20 10:00,soon,Tea\n", "line 20: 'soon' is not a date"),
        (LABEL_FILE + "2024-03-20 10:00,2024-03-20 09:00,Tea\n", "line 20: the end .* is before"),
        (LABEL_FILE + "2024-03-20 10:00,Tea\n", "line 20: expected a start"),
        ("start,end,activity\n01/02/2024 10:00,01/02/2024 11:00,Tea\n", "day first or month"),
    ],
    ids=range(6),
)
def test_mistakes_in_a_file_of_labels(tmp_path, text, cause):
    (tmp_path / "labels").write_text(text)
    with pytest.raises(FileError, match=cause):
        read_label_file(tmp_path / "labels", UTC)


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(1, 4), st.integers(0, 5)), min_size=1, max_size=40))
def test_nmi_agrees_with_scikit_learn(pairs):
    labels, clusters = np.array(pairs).T
    nmi = Exam(np.arange(len(pairs)), labels).score(clusters).nmi
    assert nmi == pytest.approx(normalized_mutual_info_score(labels, clusters), abs=1e-9)


def test_purity_weighs_events_and_success_weighs_clusters():
    exam = Exam(np.arange(6.0), np.array([1, 1, 1, 2, 2, 2]))
    score = exam.score_spans([(0, 3, "a")])  # The last two are in no span.
    assert (score.purity, score.success) == pytest.approx((5 / 6, (3 / 4 + 1) / 2))


@pytest.mark.skipif(not DATA.is_dir(), reason="set CASAS_LOGS to the CASAS logs' folder")
@pytest.mark.parametrize(
    ("name", "most", "purity", "nmi"), [("adlnormal", 7, 0.85, 0.65), ("home2", 20, 0.82, 0.70)]
)
def test_real_logs(command, without_extras, name, most, purity, nmi):
    folder = DATA / name
    labels = [each for file in folder.glob("activities.csv") for each in ("--labels", file)]
    log = next(folder.glob("events.*"))
    outcome = command("activities", log, "--home", folder / "home.yaml", *labels)
    found = row_of("Flocking, in spans", outcome.out)
    assert (found[1] <= most, found[2] >= purity, found[3] >= nmi) == (True, True, True), found
