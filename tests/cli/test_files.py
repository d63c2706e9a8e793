"""The readers of logs, labels and home files: however a file is saved, and past their limits."""

import gzip
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travel_patterns.cli import text_file
from travel_patterns.cli.errors import FileError
from travel_patterns.cli.home_file import read_home_file
from travel_patterns.cli.logs.label_file import read_label_file
from travel_patterns.cli.logs.labels import Span
from travel_patterns.cli.logs.log import Log

START = datetime(2025, 10, 24, 22, tzinfo=UTC)
SENSORS = ("binary_sensor.bed_motion", "binary_sensor.hall_motion", "binary_sensor.loo_motion")
HISTORY_HEADER = ("entity_id", "state", "last_changed")
ROW = "2025-01-06 10:00:00 M1 ON\n"
HOME = """\
time_zone: Europe/Berlin
away: {from: 2026-03-01, until: 2026-03-14}
sensors:
  M1:
    room: front hall
"""


@pytest.fixture
def save(tmp_path):
    def write(content, name="log"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def small_parts(monkeypatch):
    """Make the ends of the parts that are read at once fall all over a small file."""
    monkeypatch.setattr(text_file, "_CHARACTERS_AT_ONCE", 150)


@st.composite
def changes(draw, gaps):
    """Rows of (time, sensor, state), in which each sensor goes on and off by turns."""
    steps = draw(st.lists(st.tuples(gaps, st.sampled_from(SENSORS)), min_size=2, max_size=25))
    is_on, rows = dict.fromkeys(SENSORS, False), []
    for seconds, (_, sensor) in zip(accumulate(gap for gap, _ in steps), steps, strict=True):
        is_on[sensor] = not is_on[sensor]
        rows.append((START + timedelta(seconds=seconds), sensor, "on" if is_on[sensor] else "off"))
    return rows


@st.composite
def spreadsheets(draw):
    """A function that saves a table, with times in its cells, in one of many ways."""
    separator = draw(st.sampled_from([",", ";", "\t", "|", "; "]))
    quote, ending = draw(st.sampled_from(["", '"'])), draw(st.sampled_from(["\n", "\r\n", "\r"]))
    day = draw(st.sampled_from(["%F", "%d.%m.%Y", "%m/%d/%Y", "%d/%m/%Y", "%d %b %Y", "%Y/%m/%d"]))
    clock = draw(st.sampled_from(["%T", "%T.000", "%I:%M:%S %p", "%H.%M.%S"]))
    case, order = draw(st.sampled_from([str, str.upper])), draw(st.permutations(range(4)))
    opening = draw(st.sampled_from(["", "\ufeff", "Mum's flat, 2025\n\n"]))
    onward, gap = (
        draw(st.sampled_from([1, -1])),
        draw(st.sampled_from(["", "\n", separator + "\n"])),
    )
    note = draw(st.sampled_from(["", "ok", '"two\nlines"']))

    def line(cells, extra):
        texts = [each if isinstance(each, str) else f"{each:{day} {clock}}" for each in cells]
        texts = [*(quote + case(text) + quote for text in texts), extra]
        return separator.join(texts[index] for index in order) + "\n"

    def text_of(header, rows):
        body = gap.join(line(row, note) for row in rows[::onward])
        return (opening + line(header, "note") + body).replace("\n", ending)

    return text_of


def as_csv(header, rows):
    return "".join(",".join(map(str, row)) + "\n" for row in [header, *rows])


def download(rows, start, end):
    """What the History page gives: by entity, its state at the start and then its changes."""
    found = []
    for sensor in SENSORS:
        own = [(state, time) for time, each, state in rows if each == sensor]
        before = ["off", *(state for state, time in own if time <= start)]
        found += [(sensor, before[-1], start)]
        found += [(sensor, state, time) for state, time in own if start < time <= end]
    return found


def summary(log):
    """Sensors that change at one moment have no order."""
    readings = sorted(((r.time, r.sensor.lower(), r.is_on) for r in log), key=lambda r: r[:2])
    return readings, log.row_times.tolist(), len(log), log.start, log.end


@settings(max_examples=60)
@given(changes(st.integers(1, 4000)), spreadsheets(), st.data())
def test_downloads_that_overlap_and_were_saved_again(save, small_parts, rows, text_of, data):
    end = rows[-1][0]
    cuts = st.integers(0, (end - START) // timedelta(seconds=1))
    second, first = sorted(START + timedelta(seconds=data.draw(cuts)) for _ in range(2))
    others = [("sensor.heat", "21.5", end + timedelta(hours=1)), ("light.hall", "on", end)]
    parts = [download(rows, START, first), download(rows, second, end) + others]
    joined = "".join(text_of(HISTORY_HEADER, part) for part in data.draw(st.permutations(parts)))
    expected = summary(Log(save(as_csv(HISTORY_HEADER, download(rows, START, end)))))
    assert summary(Log(save(joined))) == expected


@settings(max_examples=60)
@given(changes(st.integers(0, 300)), st.data())
def test_casas_logs_that_overlap_in_whole_seconds(save, small_parts, rows, data):
    lines = [f"{time:%F %T} {sensor} {state}\n" for time, sensor, state in rows]
    second, first = sorted(data.draw(st.integers(0, len(lines))) for _ in range(2))
    joined = "".join(lines[:first] + lines[second:])
    assert summary(Log(save(joined))) == summary(Log(save("".join(lines))))


@settings(max_examples=40)
@given(
    st.sampled_from(["Europe/Berlin", "America/Havana", "Australia/Lord_Howe", "Asia/Kathmandu"]),
    st.sampled_from(["03-09", "03-30", "04-05", "10-04", "10-26", "11-02"]),
    st.integers(120, 900),
)
def test_wall_clock_times_become_the_moments_that_were_logged(save, zone, day, gap):
    first = int(datetime.fromisoformat(f"2025-{day}T00:00Z").timestamp())
    times = list(range(first, first + 20 * 3600, gap))
    log = "".join(f"{datetime.fromtimestamp(each, ZoneInfo(zone)):%F %T} M1 ON\n" for each in times)
    assert Log(save(log), save(f"time_zone: {zone}", "home")).row_times.tolist() == times


@settings(max_examples=40)
@given(changes(st.integers(1, 4000)), spreadsheets())
def test_labels_that_were_saved_again_and_joined(save, small_parts, rows, text_of):
    spans = [(time, time + timedelta(minutes=5), state) for time, _, state in rows]
    text = text_of(("start", "end", "activity"), spans) * 2
    expected = [Span(start.timestamp(), end.timestamp(), label) for start, end, label in spans]
    assert read_label_file(save(text), UTC) == expected


def test_a_movement_at_the_very_start_of_another_download_counts(save):
    moment = START + timedelta(minutes=1)
    rows = [(moment, SENSORS[0], "on")]
    later, earlier = (as_csv(HISTORY_HEADER, download(rows, at, moment)) for at in (moment, START))
    assert summary(Log(save(later + earlier))) == summary(Log(save(earlier)))


def test_a_pipe_loses_no_rows_to_the_search_for_the_order_of_dates(tmp_path, save):
    log = "".join(f"24/10/2025 {START + timedelta(seconds=n):%T} M1 ON\n" for n in range(7000))
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as writer:
        writer.submit(pipe.write_text, log)
        assert summary(Log(pipe)) == summary(Log(save(log)))


def test_tabs_part_names_that_have_spaces(save):
    log = "2025-01-06\t10:00:00\tHall\tON\n2025-01-06\t10:00:01\tLiving room\tON\n"
    assert list(Log(save(log)).home.sensors) == ["Hall", "Living room"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n", "\r\n"),
        ("time_zone", "\ufeffTime zone"),
        ("time_zone", "timezone"),
        ("  ", "\t"),
        (" ", "\xa0"),
        ("2026-03-01, until: 2026-03-14", "1.3.2026, until: 14 March 2026"),
        ("2026-03-01, until: 2026-03-14", "3/1/2026, until: 3/14/2026"),
    ],
)
def test_a_home_file_as_people_type_it(save, old, new):
    assert read_home_file(save(HOME.replace(old, new))) == read_home_file(save(HOME))


def many_sensors(count):
    return "".join(ROW.replace("M1", f"M{number}") for number in range(count))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("log", lambda: ROW * 3000 + "x" * 99_999, "line 3001: .* has over 10,000 characters"),
        ("log.gz", lambda: gzip.compress((ROW + " " * 9000 + "\n").encode() * 2000), "200 times"),
        ("log", lambda: "title\n" * 51 + ROW, "line 1: is not a sensor log"),
        ("log", lambda: ROW + ROW.replace("2025", "2125"), "2125-01-06, and a log may span 20"),
        ("log", lambda: many_sensors(1001), "a home may have 1,000 at most"),
        ("log", lambda: many_sensors(10_001), "a log may have 10,000 sensors at most"),
        ("log", lambda: "".join(f"{ROW[:-1]} note {n}\n" for n in range(2002)), "can't be labels"),
    ],
    ids=["line", "bomb", "title", "span", "home", "sensors", "labels"],
)
def test_a_log_past_a_limit(save, name, content, cause):
    with pytest.raises(FileError, match=cause):
        Log(save(content(), name), with_labels=True)


def test_too_many_lines(save):
    with pytest.raises(FileError, match="may have 1,000,000 lines"):
        read_label_file(save("start,end,activity" + "\n" * 1_000_001), UTC)


def test_aliases_in_a_home_file_are_not_expanded(save):
    doubling = "".join(f"  r{n + 1}: &a{n + 1} {{a: *a{n}, b: *a{n}}}\n" for n in range(60))
    with pytest.raises(FileError, match="line 3: rooms > r1: a name is expected"):
        read_home_file(save("rooms:\n  r0: &a0 hall\n" + doubling))
