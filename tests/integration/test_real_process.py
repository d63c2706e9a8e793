"""A few of the benchmarks' kills and faults, in real processes with real files."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("command", "said"),
    [("kills --kills 4", "kills: 4"), ("faults full-disk", "full-disk: one alert")],
)
def test_no_alert_is_lost_or_doubled(command, said):
    name, *options = command.split()
    done = subprocess.run(
        [sys.executable, "-m", f"benchmarks.home_assistant.{name}", *options],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, said in done.stdout) == (0, True), done.stdout + done.stderr
