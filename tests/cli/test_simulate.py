import json
from datetime import datetime, timedelta

import pytest

SMALL = ("--days", 3, "--quiet-days", 1, "--rooms", 4)


def truth(folder):
    return [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]


def replay(command, folder, *options):
    return command("replay", folder / "log.csv", "--home", folder / "home.yaml", *options)


def test_replay_finds_the_bouts_of_the_truth(command, tmp_path):
    assert (
        command("simulate", tmp_path, "--days", 9, "--quiet-days", 7, "--sensors", "Hue").status
        == 0
    )
    alerts = replay(command, tmp_path, "--json").of_type("wandering_started")
    assert len(truth(tmp_path)) >= 3
    for bout in truth(tmp_path):
        start, end = (datetime.fromisoformat(bout[key]) for key in ("start", "end"))
        assert timedelta(minutes=5) <= end - start <= timedelta(minutes=20)
        (alert,) = (
            alert
            for alert in alerts
            if start < datetime.fromisoformat(alert["time"]) < end + timedelta(minutes=1)
        )
        assert set(alert["rooms"][:2]) <= set(bout["rooms"])
        assert alert["rooms"][0] in alert["reason"]
    summary = replay(command, tmp_path).out
    assert f"Wandering alerts: {len(alerts)}" in summary
    assert "These sensors show wandering" in summary


def test_the_seed_decides_everything(command, tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        command("simulate", tmp_path / name, *SMALL, "--seed", seed, "--add", "pet", "ghosts")
    a, b, c = ((tmp_path / name / "log.csv").read_text() for name in "abc")
    assert a == b != c


@pytest.mark.parametrize("onset", ["rest", "activity"])
def test_bouts_are_laid_into_a_given_log(command, tmp_path, onset):
    given, laid = tmp_path / "given", tmp_path / "laid"
    command("simulate", given, *SMALL, "--bouts", "none", "--sensors", "fast")
    assert truth(given) == []
    home = given / "home.yaml"
    home.write_text(
        home.read_text().replace("kitchen:", "'=küche':").replace("m: kitchen", "m: =küche")
    )
    options = ("--log", given / "log.csv", "--home", home, "--quiet-days", 1, "--bouts", onset)
    assert command("simulate", laid, *options, "--sensors", "aqara").status == 0
    assert len(truth(laid)) >= 3
    assert "=" not in (laid / "log.csv").read_text()
    assert "=küche" in {room for path in replay(command, laid, "--json").paths for room in path}
    assert "90 s" in replay(command, laid).out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--days", 3), "lower --quiet-days"),
        (("--home", "home.yaml"), "add --log"),
        (("--log", "log.csv", "--rooms", 5), "--rooms is for a generated home"),
        (("--log", "missing.csv"), "missing.csv"),
    ],
)
def test_mistakes(command, tmp_path, options, cause):
    assert cause in command("simulate", tmp_path / "out", *options).error
    assert not (tmp_path / "out").exists()


def test_a_log_without_two_rooms_of_motion(command, tmp_path):
    (tmp_path / "log").write_text("2025-01-06 10:00:00 M1 OFF\n2025-01-06 10:00:05 M2 OFF\n")
    outcome = command("simulate", tmp_path / "out", "--log", tmp_path / "log")
    assert outcome.status == 1
    assert "fewer than two rooms" in outcome.err


def test_nothing_is_overwritten(command, tmp_path):
    (tmp_path / "home.yaml").write_text("mine")
    assert "exists already" in command("simulate", tmp_path, *SMALL).error
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
