"""travel-patterns report."""

import csv
import re
from dataclasses import replace
from datetime import UTC, datetime
from html.parser import HTMLParser
from string import Formatter

import pytest

from travel_patterns.cli.main import main
from travel_patterns.engine.languages import CODES
from travel_patterns.engine.report.words import TEXTS
from travel_patterns.simulation.household import Household
from travel_patterns.simulation.laying import Onset

HOSTILE = "</style><img src=x onerror=alert(1)>"
GAP = ("2026-01-08", "2026-01-09")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)
        self.text = " ".join(self.texts)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self.texts.append(data)


def rows_of(text, separator=","):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(text[1:].splitlines(), delimiter=separator))


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    """Monday 5 to Sunday 11 January, with nothing on two days, and bouts on the last."""
    folder = tmp_path_factory.mktemp("log")
    household = replace(Household.generate(1, 5, 7), has_door_sensors=True)
    household = household.with_bouts(1, Onset.REST, household.day_starts()[6])
    lines = ["entity_id,state,last_changed"]
    for time, sensor, is_on in household.readings("hue"):
        when = datetime.fromtimestamp(time, UTC).isoformat(timespec="milliseconds")
        if not when.startswith(GAP) or not is_on:
            lines.append(
                f"binary_sensor.{sensor.replace(' ', '_')},{'on' if is_on else 'off'},{when}"
            )
    (folder / "mum.csv").write_text("\n".join(lines))
    sensors = [f"  binary_sensor.{room}: {{room: {room}}}" for room in household.plan]
    sensors[0] = f"  binary_sensor.living: {{room: '{HOSTILE}'}}"
    (folder / "home.yaml").write_text("\n".join(["time_zone: UTC", "sensors:", *sensors]))
    return folder / "mum.csv", "--home", folder / "home.yaml"


@pytest.fixture(scope="module")
def whole(log):
    html, table = log[0].with_name("whole.html"), log[0].with_name("whole.csv")
    assert (
        main(list(map(str, ["report", *log, "--html", html, "--csv", table, "--name", HOSTILE])))
        == 0
    )
    return html.read_text(), rows_of(table.read_text())


def test_the_figures_are_those_of_replay_and_gaps_are_empty(command, log, whole):
    replayed, (html, rows) = command("replay", *log, "--json"), whole
    days = {day["date"]: day for day in replayed.of_type("daily_figures")}
    assert [row["Date"] for row in rows] == [f"2026-01-{day:02}" for day in range(5, 12)]
    for row in rows:
        day = days.get(row["Date"], {})
        expected = str(day["figures"]["active_minutes"]) if day.get("is_whole") else ""
        assert row["Time in movement (min)"] == expected
        if row["Date"] in GAP:
            assert (row["Data"], row["Bouts of wandering"]) == ("No data", "")
            assert not any(list(row.values())[8:])
    complete = sum(day["is_whole"] for day in days.values())
    assert f"Of 7 days, {complete} ha" in Page(html).text
    assert complete
    bouts = [bout["start"][11:16] for bout in replayed.of_type("wandering_ended")]
    assert bouts
    assert " ".join(row["Starts of the bouts"] for row in rows).split() == bouts
    assert all(start in Page(html).text for start in bouts)


def test_the_page_stands_alone_and_names_stay_text(whole):
    page = Page(whole[0])
    assert HOSTILE in page.text
    assert {tag for tag, _ in page.tags}.isdisjoint({"img", "script", "link", "a", "iframe"})
    assert not re.search(r"https?:|url\((?!#)|@import|\bnan\b|\bNone\b(?! in)", whole[0])
    charts = [attrs for tag, attrs in page.tags if tag == "svg" and "aria-hidden" not in attrs]
    assert len(charts) >= 8
    assert all(chart["role"] == "img" and chart["aria-label"] for chart in charts)


def test_a_period_in_german_with_default_files(command, log, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = command("report", *log, "--days", 2, "--to", "2026-01-07", "--language", "de-AT")
    name = "Bewegungsbericht_mum_2026-01-06_2026-01-07"
    assert outcome.out == f"Wrote {name}.html\nWrote {name}.csv\n"
    assert '<html lang="de">' in (tmp_path / f"{name}.html").read_text()
    rows = rows_of((tmp_path / f"{name}.csv").read_text(), ";")
    assert [row["Datum"] for row in rows] == ["2026-01-06", "2026-01-07"]
    assert re.fullmatch(r"\d+(,\d)?", rows[0]["Wege: direkt (%)"])


def test_a_period_without_data_says_nothing_else(command, log, tmp_path):
    command("report", *log, "--from", GAP[0], "--to", GAP[1], "--html", tmp_path / "gap.html")
    text = Page((tmp_path / "gap.html").read_text()).text
    assert "There is no data for this period" in text
    assert "No bout" not in text
    assert [file.name for file in tmp_path.iterdir()] == ["gap.html"]


def test_a_log_of_one_row(command, tmp_path):
    (tmp_path / "log.txt").write_text("2026-01-05 10:00:00 M001 ON\n")
    assert command("report", tmp_path / "log.txt", "--csv", tmp_path / "out.csv").status == 0
    assert [row["Date"] for row in rows_of((tmp_path / "out.csv").read_text())] == ["2026-01-05"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--from", "2026-01-07", "--to", "2026-01-06"), "--from 2026-01-07 is after --to"),
        (("--from", "2027-01-01"), "runs from 2026-01-05 to 2026-01-11"),
        (("--to", "0001-01-02", "--days", 30), "none of it is in the period"),
        (("--csv", "mum.csv"), "is what the report is made from"),
        (("--html", "a", "--csv", "./a"), "the same file"),
        (("--html", "missing/a.html"), "can't be written"),
    ],
)
def test_mistakes(command, log, monkeypatch, options, cause):
    monkeypatch.chdir(log[0].parent)
    before = log[0].read_bytes()
    outcome = command("report", *log, *options)
    assert outcome.status == 1
    assert cause in outcome.err.splitlines()[-1]
    assert log[0].read_bytes() == before


@pytest.mark.parametrize("options", [("--from", "5.1.2026"), ("--language", "it"), ("--days", 0)])
def test_bad_options(command, log, options):
    with pytest.raises(SystemExit):
        command("report", *log, *options)


@pytest.mark.parametrize("code", CODES)
def test_each_language_has_all_texts_and_none_names_a_disease(code):
    def fields(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    assert {k: fields(v) for k, v in TEXTS[code].items()} == {
        k: fields(v) for k, v in TEXTS["en"].items()
    }
    assert not re.search("d[eé]men[tczs]|alzheimer", str(TEXTS[code]), re.IGNORECASE)
