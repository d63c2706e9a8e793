import gzip
import re
from contextlib import redirect_stdout
from datetime import datetime
from io import BytesIO, TextIOWrapper

import pytest
from hypothesis import given
from hypothesis import strategies as st

CASAS = """\
2010-11-24 05:40:27.500000 M003 ON Bed_to_toilet begin
2010-11-24 05:40:29.000000 M005 ON
2010-11-24 05:40:30.000000 T001 21.5
2010-11-24 05:40:31.000000 M003 OFF
2010-11-24 05:40:32.000000 D001 OPEN
2010-11-24 05:40:33.000000 M004 ON
2010-11-24 05:40:34.000000 M003 ON
"""
HOME = """\
time_zone: Europe/Berlin
rooms:
  bedroom: bedroom
  hall:
sensors:
  M003: {room: bedroom, x: 1, y: 2.5}
  M004: {room: loo}
  M005: {room: hall}
  D001: {room: hall, kind: exit}
"""
HISTORY = """\
entity_id,state,last_changed
binary_sensor.bed_motion,on,2026-03-01T08:00:00.000Z
binary_sensor.bed_motion,off,2026-03-01T08:00:30.000Z
binary_sensor.bed_motion,on,2026-03-01T09:00:00.250Z
binary_sensor.bed_motion,unavailable,2026-03-01T10:00:00.000Z
binary_sensor.bed_motion,on,2026-03-01T10:00:05.000Z
binary_sensor.front_door,off,2026-03-01T08:00:00.000Z
binary_sensor.front_door,on,2026-03-01T09:00:01.000Z
binary_sensor.hall_occupancy,on,2026-03-01T08:00:00.000Z
binary_sensor.hall_occupancy,off,2026-03-01T08:00:40.000Z
binary_sensor.hall_occupancy,on,2026-03-01T09:00:03.000Z
binary_sensor.hall_occupancy,unknown,2026-03-01T10:00:00.000Z
binary_sensor.hall_occupancy,on,2026-03-01T10:00:06.000Z
climate.hall,heat,2026-03-01T08:00:00.000Z,20.5,heating
light.hall,off,2026-03-01T08:00:00.000Z
light.hall,on,2026-03-01T09:00:02.000Z
"""


def lines(text):
    return text.splitlines(keepends=True)


def test_record(replay):
    (record,) = replay(CASAS, home=HOME).of_type("episode")
    assert record.pop("confidence") > 0.9
    assert record == {
        "type": "episode",
        "time": "2010-11-24T05:40:46.000000+01:00",
        "start": "2010-11-24T05:40:27.500000+01:00",
        "end": "2010-11-24T05:40:34.000000+01:00",
        "path": ["bedroom", "hall", "loo", "bedroom"],
        "pattern": "random",
        "rule_pattern": "random",
    }


def test_care_in_records_and_in_the_summary(command, replay, tmp_path):
    log = "".join(
        f"2026-03-0{day} {clock}:0{second} {sensor} {value}\n"
        for day, clock, sensor, values in (
            (1, "10:00", "M003", ("ON", "OFF")),
            (1, "21:30", "D001", ("OPEN", "CLOSE")),
            (3, "10:00", "M003", ("ON", "OFF")),
        )
        for second, value in enumerate(values)
    )
    home = "sensors:\n M003: {room: Küche}\n D001: {room: Flur, kind: exit}\n"

    def alerts(more):
        records = replay(log, home=home + more).records
        return [(r["type"], r["time"][8:16]) for r in records if "reason" in r]

    assert alerts("") == [("inactivity", "01T13:00")]
    assert alerts("away: {from: 2026-03-01, until: 2026-03-03}") == []
    assert alerts("Night: 21.00 - 7:00\nPet: Yes\nceilings: {inactivity: 30}") == [
        ("inactivity", "01T10:30"),
        ("night_exit", "01T21:30"),
    ]
    summary = command("replay", tmp_path / "log.txt", "--home", tmp_path / "home.yaml").out
    assert "Other alerts: 2\n2026-03-01 10:30  inactivity: No more movement than a pet" in summary
    assert "Status at the end: needs attention" in summary


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("pet: cat", "pet: 'cat' is neither yes nor no"),
        ("night: late", "is not like 23:00-06:00"),
        ("night: 24:00-0:00", "another time than it begins"),
        ("away: {from: 2026-03-02}", "away > until: is missing"),
        ("away: {from: 2026-03-02, until: 2026-03-01}", "ends before it begins"),
        ("away: {from: 2026-03-02, until: 9999-12-31}", "is not a date like"),
        ("away: {from: 01/03/2026, until: 02/03/2026}", "could be day first or month first"),
        ("ceilings: {inactivity: 2}", "from 15 to 1440 minutes"),
        ("ceilings: {inactivty: 20}", "unknown key"),
    ],
)
def test_a_wrong_setting_is_named(replay, setting, cause):
    assert cause in replay(CASAS, home=f"time_zone: UTC\n{setting}").error


def test_paper_and_gap(replay):
    assert replay(CASAS, "--paper", home=HOME).paths == [["M003", "M005", "M004", "M003"]]
    short = replay(CASAS, "--gap", 2, home=HOME)  # The hall's sensor stays on.
    assert short.paths == [["bedroom", "hall"], ["hall", "loo", "bedroom"]]


def test_says_what_it_assumed_and_skipped(replay):
    outcome = replay(CASAS + "2010-11-24 05:40:35 L001 ON\n2010-11-24 05:40:36 M004 ONF\n")
    assert outcome.paths == [["M003", "M005", "M004", "M003"]]
    assert "UTC" in outcome.err
    assert "each in its own room: M003, M004, M005" in outcome.err
    assert "skipped: 3 (D001, L001, T001)" in outcome.err
    assert "neither on nor off: 1" in outcome.err


def test_every_casas_on_is_a_signal_even_after_a_lost_off(replay):
    log = "".join(f"2010-11-24 05:40:0{i} M{i % 2} ON\n" for i in range(6))
    assert replay(log).paths == [["M0", "M1"] * 3]


def test_summary(command, tmp_path):
    (tmp_path / "log").write_text(CASAS)
    summary = command("replay", tmp_path / "log").out
    assert re.search(r"^random +1 +100.0% +1$", summary, re.MULTILINE)
    (tmp_path / "log").write_text(lines(CASAS)[0])
    assert "Walks: none" in command("replay", tmp_path / "log").out


def test_history_first_rows_and_restarts_are_not_movement(replay):
    (record,) = replay(HISTORY, home="time_zone: Europe/Berlin").of_type("episode")
    assert record["path"] == ["binary_sensor.bed_motion", "binary_sensor.hall_occupancy"]
    assert record["start"] == "2026-03-01T10:00:00.250000+01:00"


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(" ", "\t", 3).replace("M005 ", "M005\t\t"),
        lambda text: text.replace(" ", ","),
        lambda text: text.replace(" ", "; "),
        lambda text: text.lower(),
        lambda text: "Aruba, November\n\n" + text + "\n  \n",
        lambda text: "Date Time Sensor Status\n" + text,
        lambda text: "".join(lines(text)[::-1]),
        lambda text: "".join(lines(text)[:5] + lines(text)[1:]),
        lambda text: text.replace("2010-11-24", "24.11.2010"),
        lambda text: text.replace("2010-11-24", "11/24/2010"),
        lambda text: text.replace("2010-11-24", "24/11/2010"),
        lambda text: text.replace("2010-11-24", "2010/11/24"),
        lambda text: text.replace("2010-11-24", "24-Nov-2010"),
        lambda text: text.replace(" 05:", " 5:").replace(".000000", ""),
        lambda text: text.replace("2010-11-24", "24 Nov 2010"),
        lambda text: re.sub(r"(\.\d{6}) ", r"\1 AM ", text),
        lambda text: re.sub(r" 05:40:(\d\d)\.", r" 5.40.\1,", text).replace(" ", ";"),
        lambda text: re.sub(r"(?<!-24) ", ",", text),
        lambda text: "Timestamp,Sensor,State\n" + re.sub(r"(?<!-24) ", ",", text),
        lambda text: "".join("," + line.replace(" ", ",") for line in lines(text)),
        lambda text: re.sub(r"\S+", r'"\g<0>"', text),
        lambda text: text.replace(" ", ",").replace("Bed_to_toilet,", '"Bed to\ntoilet",'),
        lambda text: text.replace(" ", ",").replace("Bed_", '"Bed_'),
        lambda text: ("\ufeffAruba, November\n" + text) * 2,
    ],
)
def test_casas_as_people_save_it(replay, resave):
    assert replay(resave(CASAS), home=HOME).records == replay(CASAS, home=HOME).records != []


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace(",", ";"),
        lambda text: "sep=,\n" + text + ",,\n",
        lambda text: text.replace("entity_id,state,last_changed", "Entity ID,State,Last Changed"),
        lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text),
        lambda text: re.sub(r"(?m)^([^,]*),([^,]*),([^,\n]*).*", r"\3,x,\1,\2", text),
        lambda text: text + text,
        lambda text: text + "\ufeff" + text,
        lambda text: "".join(lines(text)[:1] + lines(text)[:0:-1]),
        lambda text: text.replace("Z", "").replace("T", " "),
        lambda text: text.replace("2026-03-01T", "1 March 2026 ").replace("Z", " AM"),
    ],
)
def test_history_as_people_save_it(replay, resave):
    home = "time_zone: Europe/Berlin"
    assert replay(resave(HISTORY), home=home).records == replay(HISTORY, home=home).records != []


def test_the_start_of_a_second_download_is_not_movement(replay):
    later = "".join(line for line in lines(HISTORY) if "08:00:00" in line).replace("03-01", "03-09")
    earlier = "".join(line for line in lines(HISTORY) if "T10" not in line)
    earlier += "".join(
        line.replace("T08:00:", "T09:30:") for line in lines(HISTORY) if ",off" in line
    )
    joined = replay(earlier + lines(HISTORY)[0] + later)
    assert joined.of_type("episode") == replay(HISTORY).of_type("episode")


def test_paper_needs_motion_sensors(replay):
    outcome = replay(CASAS, "--paper", home="sensors: {M003: {room: a, kind: area}}")
    assert outcome.status == 1
    assert "--paper needs sensors of kind motion" in outcome.err


def test_gzip(replay):
    packed = gzip.compress(CASAS.encode())
    assert replay(packed, name="log.txt.gz").records == replay(CASAS).records != []
    assert "can't be unpacked" in replay(packed[:-20], name="log.txt.gz").error
    assert "end its name in .gz" in replay(packed).error


def test_a_later_date_settles_day_and_month(replay):
    log = CASAS.replace("2010-11-24", "02/11/2010") + "13/11/2010 05:40:27 M003 OFF\n"
    assert replay(log).of_type("episode")[0]["start"].startswith("2010-11-02")


def walks_at(day, *clocks):
    return "".join(
        f"{day} {clock}:0{step} M{walk}{step} ON\n"
        for walk, clock in enumerate(clocks)
        for step in range(2)
    )


def test_repeated_hour(replay):
    log = walks_at("2025-10-26", "01:50", "02:10", "02:50", "02:10", "02:55", "03:05")
    records = replay(log, home="time_zone: Europe/Berlin").of_type("episode")
    assert [record["start"][11:16] + record["start"][-6:-3] for record in records] == [
        *["01:50+02", "02:10+02", "02:50+02"],
        *["02:10+01", "02:55+01", "03:05+01"],
    ]


def test_stated_offsets_outrank_the_logs_order(replay):
    log = "2025-10-26 02:10:00+01:00 M1 ON\n2025-10-26 02:10:01+02:00 M3 ON\n"
    log += "2025-10-26 02:10:02+02:00 M3 OFF\n2025-10-26 01:10:03Z M2 ON\n"
    (record,) = replay(log, home="time_zone: Europe/Berlin").of_type("episode")
    assert (record["path"], record["start"]) == (["M1", "M2"], "2025-10-26T02:10:00.000000+01:00")


def test_rows_out_of_order_on_an_ordinary_sunday_are_sorted(replay):
    starts = [
        r["start"][11:16]
        for r in replay(walks_at("2024-06-02", "02:30", "02:10", "02:50")).of_type("episode")
    ]
    assert starts == ["02:10", "02:30", "02:50"]


def test_walk_across_a_change_of_clocks(replay):
    log = "2025-03-30 01:59:58 M1 ON\n2025-03-30 03:00:01 M2 ON\n"
    log += "2025-10-26 02:59:58 M1 ON\n2025-10-26 02:00:01 M2 ON\n"
    records = replay(log, home="time_zone: Europe/Berlin").of_type("episode")
    spans = [[datetime.fromisoformat(r[key]) for key in ("start", "end")] for r in records]
    assert [(end - start).total_seconds() for start, end in spans] == [3, 3]


@pytest.mark.parametrize("home", ["time_zone: Europe/Berlin", None])
@pytest.mark.parametrize(
    ("day", "clocks"),
    [
        ("2025-03-30", ["01:50", "02:10", "02:50", "03:10", "03:50", "07:00"]),
        ("2025-10-26", ["01:50", "02:10", "02:50", "02:10", "03:05", "07:00"]),
    ],
)
def test_changes_of_clocks_keep_the_logs_order(replay, day, clocks, home):
    outcome = replay(walks_at(day, *clocks), home=home)
    assert outcome.paths == [[f"M{walk}0", f"M{walk}1"] for walk in range(6)]
    assert outcome.records[-1]["start"][11:16] == "07:00"


@pytest.mark.parametrize(
    ("log", "message"),
    [
        ("", "log.txt: the log is empty"),
        ("\n \n", "log.txt: the log is empty"),
        ("entity_id,state,last_changed\n", "has a header but no readings"),
        ("name,price\nbread,2\n", "log.txt, line 1: is not a sensor log"),
        ("x" * 20_000, "line 1: is not a sensor log: this line has over 10,000"),
        (b"\x89PNG\r\n", "is not UTF-8 text"),
        ("2024-01-01 10:00:00 INFO started\n", "(INFO) looks like a motion sensor"),
        (CASAS + "2010-11-24 05:4", "line 8: expected a time, a sensor and its state"),
        (CASAS + "2010-11-24 25:00:00 M003 ON", "line 8: '2010-11-24 25:00:00' is not a date"),
        (CASAS + "2010-13-02 05:00:00 M003 ON", "line 8: '2010-13-02 05:00:00' is not a date"),
        (CASAS + "0010-11-24 05:00:00 M003 ON", "line 8: '0010-11-24 05:00:00' is not in a year"),
        (CASAS.replace("2010-11-24", "02/11/2010"), "line 1: the date '02/11/2010' could be day"),
        (CASAS.replace("2010-11-24", "24.11.10"), "needs a year of four digits"),
        (re.sub(r":\d\d\.\d+", "", HISTORY), "line 2: '2026-03-01T08:00Z' has no seconds"),
        (HISTORY.replace("2026-03-01T", "Sun 01/03/2026 "), "could be day first or month first"),
        (HISTORY.replace("2026-03-01T", "01 03 2026 "), "could be day first or month first"),
        (CASAS + "2010-11-24 05:41:00+01:00 M003 ON", "some of its times have an offset"),
        (CASAS + "2010-11-24 5:41:00+99:00 M003 ON", "line 8: "),
        (CASAS.replace(" 05:", " "), "line 1: '2010-11-24 40:27.500000' has lost its hour"),
        (HISTORY.replace("2026-03-01T08:00:30.000Z", "46082.3337"), "line 3: '46082.3337' is not"),
        (HISTORY.encode("utf-16"), "is not UTF-8 text: save it as UTF-8"),
        (CASAS.replace("2010-11-24", "24/11/2010") + "11/25/2010 5:00:00 M1 ON", "another order"),
        (HISTORY.replace("Z", " CET"), "line 2: 'CET' in a time is not clear"),
    ],
)
def test_bad_log(replay, log, message):
    assert message in replay(log).error


def test_a_log_in_which_nothing_could_be_seen_is_not_a_quiet_one(replay):
    log = re.sub(",(on|off),", ",unavailable,", HISTORY)
    home = "sensors: {binary_sensor.bed_motion: {room: bed}}"
    assert "has no on or off from the motion sensors" in replay(log, home=home).error


def test_missing_files(command, tmp_path):
    assert "nope: can't be read: No such file" in command("replay", tmp_path / "nope").error
    assert "can't be read: Is a directory" in command("replay", tmp_path).error
    assert "nope: can't be read" in command("replay", "log", "--home", tmp_path / "nope").error
    assert (
        "nope: the model can't be" in command("replay", "log", "--model", tmp_path / "nope").error
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (HOME, "", "home.yaml: the home file is empty"),
        (HOME, "just text", "line 1: expected something like"),
        (HOME, "[" * 5000, "nested too deeply"),
        (HOME, "sensors: {M9: {room: a}}", "has no on or off from the motion sensors of"),
        (HOME, "sensors: [M003]", "line 1: sensors: expected lines like"),
        ("Berlin", "Berln", "line 1: time_zone: 'Europe/Berln' is not a time zone"),
        ("Europe/Berlin", "Europe", "line 1: time_zone: 'Europe' is not a time zone"),
        ("bedroom: bedroom", "bedroom: attic", "line 3: rooms > bedroom: 'attic' is not one of"),
        ("sensors:", "sensor:", "line 5: sensor: unknown key"),
        ("{room: loo}", "{rom: loo}", "line 7: sensors > M004 > rom: unknown key"),
        ("{room: loo}", "{kind: area}", "line 7: sensors > M004 > room: is missing"),
        ("{room: loo}", "loo", "line 7: sensors > M004: expected something like '{room: kitchen}'"),
        ("loo", "null", "line 7: sensors > M004 > room: a name is expected"),
        ("loo", r'"\U00110000"', "is not valid YAML"),
        ("exit", "gate", "line 9: sensors > D001 > kind: 'gate' is not one of"),
        ("2.5", "far", "line 6: sensors > M003 > y: 'far' is not a number"),
        (", y: 2.5", "", "line 6: sensors > M003: x and y must be given together"),
        ("M005", "M004", "line 8: 'M004' is listed twice"),
        ("M005", '" m004"', "line 8: ' m004' is listed twice"),
        ("rooms:", "Time zone: UTC\nrooms:", "line 2: Time zone: is listed twice"),
        ("  M005", " M005", "line 8: is not valid YAML"),
    ],
    ids=lambda value: value[:30],
)
def test_mistaken_home_file(replay, old, new, message):
    assert message in replay(CASAS, home=HOME.replace(old, new)).error


def test_names_in_the_home_file_stay_text_in_any_letter_case(replay):
    home = "Time_Zone: europe/berlin\nSensors:\n m003: {Room: no, Kind: Motion}\n M004: {room: 007}"
    assert replay(CASAS, home=home + "\n M005: {room: No}").paths == [["no", "007", "no"]]


@given(st.sampled_from([CASAS, HISTORY, HOME]), st.data())
def test_any_slip_gives_a_result_or_one_line(replay, text, data):
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 6))
    slipped = (
        text[:at] + data.draw(st.text('09 ,:-/."\n\0{[*&?TZ+é', max_size=4)) + text[at + cut :]
    )
    outcome = replay(CASAS, home=slipped) if text is HOME else replay(slipped)
    if outcome.status:
        assert outcome.error.startswith("travel-patterns: ")
    else:
        assert all({"type", "time"} <= record.keys() for record in outcome.records)


def test_an_on_that_no_off_follows_is_not_hours_of_movement(replay):
    log = "2025-01-06 10:00:00 M1 ON\n2025-01-06 10:00:05 M2 ON\n2025-01-06 12:00:00 M1 ON\n"
    assert {record["type"] for record in replay(log).records} == {"episode", "status"}


def test_output_that_cannot_spell_a_name(command, tmp_path):
    (log := tmp_path / "log").write_text("2025-01-06 10:00:00 Küche ON\n2025-01-07 10:00:00 M2 ON")
    with redirect_stdout(TextIOWrapper(output := BytesIO(), "ascii")):
        assert command("replay", log).status == 0
        assert rb"K\xfcche" in output.getvalue()
