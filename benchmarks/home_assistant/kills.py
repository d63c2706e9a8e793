"""Kills Home Assistant at random moments, and checks that nothing is lost or doubled."""

import signal
import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from shutil import copytree
from tempfile import TemporaryDirectory

from travel_patterns.engine.records import ALERT_TYPES

from . import scenes
from .instance import processes, run, run_apart
from .scenes import ALERTS, LAST, NOON, Death, Entry

_KILLS_IN_A_SCENE = 2
_WRITTEN_WITHIN = 61  # seconds


def main() -> None:
    """Print what went wrong, if anything, and the counts."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, counts = Random(arguments.seed), Counter[str]()
    processes(*scenes.PRELOADED)
    with TemporaryDirectory() as folder:
        run_apart(scenes.set_up, NOON - 60, fresh := Path(folder, "fresh"))
        while counts["kills"] < arguments.kills:
            alert = ALERTS[counts["incidents"] % len(ALERTS)]
            counts["incidents"] += 1
            scene = copytree(fresh, Path(folder, str(counts["incidents"])), symlinks=True)
            for wrong in _play(scene, alert, rng, counts):
                counts["wrongs"] += 1
                print(f"Incident {counts['incidents']}, {alert}: {wrong}", flush=True)
    print(", ".join(f"{name}: {count}" for name, count in counts.items()))
    sys.exit(counts["wrongs"] > 0)


def _play(folder: Path, alert: str, rng: Random, counts: Counter[str]) -> list[str]:
    now, wrongs, snapshots = NOON - 10, [], []
    for life in range(_KILLS_IN_A_SCENE + 1):
        death = _any_death(rng, alert) if life < _KILLS_IN_A_SCENE else None
        known = len(scenes.journal_of(folder)) if life else 0
        work = (scenes.live, now, folder, alert, now, max(LAST, now + 300), death)
        process = processes().Process(target=run, args=work)
        process.start()
        process.join()
        if process.exitcode == 0:
            break
        if process.exitcode != -signal.SIGALRM:
            return [f"Home Assistant ended with {process.exitcode}"]
        counts["kills"] += 1
        entries = scenes.journal_of(folder)[known:]
        snapshots.append(scenes.stored_in(folder))
        wrongs += _unwritten(entries, snapshots[-1][0])
        now = int(entries[-1]["at"]) + rng.randrange(15, 120)
    (records, readings), journal = scenes.stored_in(folder), scenes.journal_of(folder)
    if any(a != records[: len(a)] or b != readings[: len(b)] for a, b in snapshots):
        wrongs.append("committed rows were lost")
    if (raised := [each["type"] for each in records if each["type"] in ALERT_TYPES]) != [alert]:
        wrongs.append(f"the stored alerts are {raised}")
    counts["bus events of alerts"] += sum(entry["kind"] == alert for entry in journal)
    return wrongs + scenes.wrongs_in_messages(journal)


def _any_death(rng: Random, alert: str) -> Death:
    """Half of them come within the milliseconds in which an alert is stored and sent."""
    return rng.choice(
        [
            Death("start", rng.uniform(0.001, 0.8)),
            Death(rng.randrange(2, 300), rng.uniform(1e-6, 0.005)),
            Death(alert, 10 ** rng.uniform(-4.5, -2)),
            Death(rng.choice(["message", "alert_cleared"]), 10 ** rng.uniform(-4.5, -2)),
        ]
    )


def _unwritten(entries: list[Entry], stored: list[Entry]) -> list[str]:
    times = {(record["type"], record["time"]) for record in stored}
    return [
        f"{entry['kind']} was not written within a minute"
        for entry in entries
        if "record" in entry
        and entry["at"] < entries[-1]["at"] - _WRITTEN_WITHIN
        and (entry["kind"], entry["record"]["time"]) not in times
    ]


if __name__ == "__main__":
    main()
