"""The public CASAS logs are not part of the project, so these run only where they are at hand."""

import os
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from tests.helpers import ROOT

DATA = Path(os.environ.get("CASAS_LOGS", ROOT.parent / "shared" / "data"))
pytestmark = pytest.mark.skipif(
    not DATA.is_dir(), reason="set CASAS_LOGS to the CASAS logs' folder"
)


@pytest.fixture
def episodes(command):
    def run(name, *options):
        log, home = next((DATA / name).glob("events.*")), DATA / name / "home.yaml"
        return command("replay", log, "--home", home, "--json", *options).of_type("episode")

    return run


def test_home2_by_the_papers_method(episodes):
    counts = Counter(record["rule_pattern"] for record in episodes("home2", "--paper"))
    assert counts == {"direct": 1654, "pacing": 229, "lapping": 284, "random": 2626}


@pytest.mark.parametrize("name", ["home2", "twor2009"])
def test_balanced_accuracy(episodes, name):
    records = episodes(name, "--paper")
    recalls = [
        fmean(r["pattern"] == pattern for r in records if r["rule_pattern"] == pattern)
        for pattern in ("direct", "pacing", "lapping", "random")
    ]
    assert fmean(recalls) >= 0.99


def test_most_walks_of_an_ordinary_resident_are_direct_by_room(episodes):
    assert fmean(record["pattern"] == "direct" for record in episodes("home2")) >= 0.7


def test_an_ordinary_resident_raises_at_most_one_alert_a_week(command):
    log, home = DATA / "home2" / "events.txt.gz", DATA / "home2" / "home.yaml"
    assert len(command("replay", log, "--home", home, "--json").of_type("wandering_started")) <= 12


def test_log_with_tabs_and_days_out_of_order(episodes):
    times = [record["time"] for record in episodes("adlnormal", "--paper")]
    assert len(times) > 100
    assert times == sorted(times)
