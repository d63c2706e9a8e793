"""The status, the facts of the day, and the five alerts, from the sensors to the contacts."""

import threading
from random import Random
from unittest.mock import patch

import pytest
from homeassistant.exceptions import ServiceValidationError

from custom_components.travel_patterns.engine.core import Engine
from custom_components.travel_patterns.engine.records import ALERT_TYPES

from .conftest import ALERT, STATUS, WANDERING

NOW = "sensor.flat_status"
AWAY, UNTIL = "switch.flat_away", "date.flat_away_until"
CEILINGS = {"inactivity": 20, "long_bathroom_stay": 10, "long_outing": 15}


async def set_ceilings(flat, **minutes):
    options = flat.hass.config_entries.options
    form = await options.async_init(flat.entry.entry_id)
    await options.async_configure(form["flow_id"], {"ceilings": minutes})
    await flat.settle()


async def use_door(flat):
    await flat.steps("B")
    await flat.steps("X")


async def potter(flat):
    for room in "BCBD":
        await flat.wait(30)
        await flat.steps(room)


async def begin(flat, alert):
    """Do what leads to an alert, and return the minutes after which it is due."""
    await set_ceilings(flat, **CEILINGS)
    if alert == "night_exit":
        await flat.call("time.set_value", "time.flat_night_starts", time="11:00")
    await potter(flat)
    match alert:
        case "long_bathroom_stay":
            await flat.steps("BT")
        case "long_outing" | "night_exit":
            await use_door(flat)
        case "cannot_see":
            await flat.set("ABCDT", "unavailable")
    return (CEILINGS | {"night_exit": 3, "cannot_see": 10})[alert]


@pytest.mark.parametrize("how", ["restart", "kill"])
@pytest.mark.parametrize(
    ("alert", "title"),
    [
        ("inactivity", "No movement"),
        ("night_exit", "Door opened at night"),
        ("long_bathroom_stay", "Long stay in the bathroom"),
        ("long_outing", "Long outing"),
        ("cannot_see", "Can't see"),
    ],
)
async def test_each_alert_comes_once_whatever_restarts(anna, equipped, alert, title, how):
    flat, title = equipped, f"Flat: {title}"

    async def interrupt():
        if how == "kill":
            await flat.kill()
            await flat.start()
        else:
            await flat.restart()

    due = await begin(flat, alert)
    if alert != "cannot_see":  # A start gives the sensors their ten minutes again.
        await flat.wait_minutes(2)
        await interrupt()
        due -= 2
    await flat.wait_minutes(due - 1)
    assert anna.messages == []
    await flat.wait_minutes(1)
    await flat.wait(1)
    assert (anna.titles, anna.rings) == ([title], 1)
    assert flat.attributes(ALERT)["reason"] in anna.last_text
    await interrupt()
    await flat.wait(3)
    assert flat.state(NOW) == ("cannot_see" if alert == "cannot_see" else "needs_attention")
    await anna.press("Acknowledge")
    await interrupt()
    await flat.wait_minutes(2)
    await flat.set("ABCDT", "off")
    await potter(flat)
    assert anna.titles == [title, f"{title} (acknowledged)", f"{title} (over)"]
    assert flat.types == [alert, "alert_acknowledged", "alert_cleared"]
    assert (flat.state(NOW), flat.state(STATUS)) == ("active", "none")


@pytest.mark.parametrize("seed", range(4))
async def test_whatever_happens_each_incident_is_told_once_and_ended_once(anna, equipped, seed):
    flat, rng = equipped, Random(seed)
    await flat.call("time.set_value", "time.flat_night_starts", time="14:00")
    await flat.wait_minutes(await begin(flat, "long_bathroom_stay") + 1)

    async def kill():
        await flat.kill()
        await flat.wait(rng.choice([5, 200, 3000]))
        await flat.start()

    happenings = [
        lambda: flat.steps(rng.choice(["BC", "BT", "BX", "A"])),
        lambda: flat.wait_minutes(rng.choice([4, 12, 24]), step=4),
        lambda: flat.set("ABCDT", rng.choice(["unavailable", "off", "off"])),
        kill,
        flat.restart,
        lambda: flat.call(rng.choice(["switch.turn_on", *["switch.turn_off"] * 3]), AWAY),
    ]
    for _ in range(50):
        await rng.choices(happenings, [5, 6, 2, 2, 1, 1])[0]()
    await flat.call("switch.turn_on", AWAY)
    await flat.wait(5)
    raised = [(r["type"], r["start"]) for r in flat.records if r["type"] in ALERT_TYPES]
    cleared = [(r["alert"], r["start"]) for r in flat.of("alert_cleared")]
    rung = {each["data"]["tag"] for each in anna.messages if "push" in each["data"]}
    assert sorted(raised) == sorted(cleared)
    assert len(rung) == len(raised) > 0
    assert not flat.entry.runtime_data.has_failed


async def test_a_kill_does_not_forget_hours_of_stillness(anna, equipped):
    flat = equipped
    await set_ceilings(flat, inactivity=120)
    await potter(flat)
    await flat.wait_minutes(110, step=2)
    await flat.kill()
    await flat.start()
    await flat.wait_minutes(11)
    assert anna.titles == ["Flat: No movement"]


async def test_an_outing_shows_and_a_parcel_does_not(equipped):
    flat = equipped
    await use_door(flat)
    await potter(flat)
    assert flat.state("sensor.flat_left_home") == "unknown"
    await use_door(flat)
    await flat.wait_minutes(30)
    assert flat.state(NOW) == "out"
    assert 19 <= float(flat.state("sensor.flat_time_out_today")) <= 30
    await flat.steps("X")
    await potter(flat)
    await flat.restart()
    assert flat.state("sensor.flat_left_home").startswith("2031-01-15T11:02:")
    assert flat.state("sensor.flat_came_home").startswith("2031-01-15T11:32:")
    assert flat.attributes("event.flat_daily_life")["event_type"] == "came_home"
    assert (flat.state(NOW), flat.state("sensor.flat_time_out_today")) == ("active", "30")


async def test_a_night_shows_and_its_figures_are_kept(equipped):
    flat = equipped
    await flat.call("switch.turn_on", AWAY)
    await flat.wait(10.5 * 3600)
    await flat.call("switch.turn_off", AWAY)
    await potter(flat)
    await flat.steps("BA")
    await flat.wait_minutes(240, step=20)
    assert flat.state(NOW) == "asleep"
    await flat.steps("ABT")
    await flat.wait(120)
    await flat.steps("TBA")
    await flat.wait_minutes(300, step=20)
    await flat.steps("A")
    for room in "BCCCCCCCCC":
        await flat.wait(240)
        await flat.steps(room)
    assert flat.state("sensor.flat_went_to_bed").startswith("2031-01-15T21:32:")
    assert flat.state("sensor.flat_got_up").startswith("2031-01-16T06:")
    assert (flat.state("sensor.flat_night_trips"), flat.types) == ("1", [])
    days = [each["date"] for each in flat.of("daily_figures")]
    with patch.object(Engine, "restore_care", autospec=True) as restore:
        await flat.restart()
    assert [day["date"] for day in restore.call_args.args[3]] == days == ["2031-01-15"]


async def test_what_the_sensors_cannot_show_is_said_and_unavailable(hass, flat):
    form = await flat.entry.start_reconfigure_flow(hass)
    answers = {"name": "Flat", **flat.entry.data}
    while form["step_id"] != "signals":
        form, answers = await hass.config_entries.flow.async_configure(form["flow_id"], answers), {}
    sentences = flat.attributes("sensor.flat_sensor_check")["signals"]
    possible, others = form["description_placeholders"]["signals"].split("Not possible")
    assert ("no movement" in possible, "exit door" in possible) == (True, False)
    assert next(each for each in sentences if "exit door" in each) in others
    shown = [flat.state(f"sensor.flat_{name}") for name in ("left_home", "night_trips", "got_up")]
    assert shown == ["unavailable", "unavailable", "unknown"]


async def test_last_seen_lags_five_minutes_at_most_and_is_kept(flat):
    await flat.steps("A")
    await flat.wait(28)
    await flat.steps("C")
    await flat.wait_minutes(5)
    for _ in range(2):
        assert flat.state("sensor.flat_last_seen").startswith("2031-01-15T11:00:3")
        assert flat.state("sensor.flat_last_seen_in") == "Kitchen"
        await flat.restart()


async def test_a_failure_that_lasts_alerts_once_and_never_reads_as_fine(anna, flat):
    await potter(flat)
    with patch.object(Engine, "feed", side_effect=ValueError):
        await flat.steps("A")
        assert (flat.state(NOW), anna.messages) == ("cannot_see", [])
        await flat.wait_minutes(11)
        assert anna.titles == ["Flat: Can't see"]
        await anna.press("Acknowledge")
        await flat.restart()
        await flat.wait_minutes(15)
        assert (flat.state(NOW), flat.state(STATUS)) == ("cannot_see", "acknowledged")
    await flat.restart()
    for _ in range(6):
        await potter(flat)
    assert flat.types == ["cannot_see", "alert_acknowledged", "alert_cleared"]
    assert (flat.state(NOW), anna.titles[-1]) == ("active", "Flat: Can't see (over)")


async def test_a_single_failure_wakes_nobody(anna, flat):
    with patch.object(Engine, "feed", side_effect=ValueError):
        await flat.set("A", "on")
    for _ in range(6):
        await potter(flat)
    assert (flat.state(NOW), anna.messages) == ("active", [])


async def test_an_engine_that_hangs_cannot_see(anna, flat):
    release, flat.waits_for_background = threading.Event(), False
    await potter(flat)
    monitor = flat.entry.runtime_data
    monitor.runner.async_submit_work(lambda: release.wait(60) and None)
    flat.settle = flat.yield_briefly
    await flat.wait_minutes(17)
    assert (flat.state(NOW), flat.types) == ("cannot_see", ["cannot_see"])
    release.set()
    await flat.hass.async_block_till_done(wait_background_tasks=True)


async def test_an_alert_that_the_engine_has_lost_is_not_left_open(anna, equipped):
    flat = equipped
    await flat.wait_minutes(await begin(flat, "inactivity") + 1)
    with patch.object(Engine, "restore_care", side_effect=KeyError):
        await flat.restart()
    await flat.wait(60)
    assert anna.titles[-1] == "Flat: No movement (lost sight)"


async def test_away_closes_alerts_tells_everyone_and_ends_on_its_date(anna, ben, equipped):
    flat = equipped
    await flat.wait_minutes(await begin(flat, "inactivity") + 1)
    await flat.call("date.set_value", UNTIL, date="2031-01-17")
    await flat.wait(1)
    assert sorted(ben.titles) == ["Flat: Away", "Flat: No movement (away)"]
    assert any("Fri 17 Jan 2031, 18:00" in each["message"] for each in ben.messages)
    await flat.kill()
    await flat.start()
    await flat.wait_minutes(53 * 60, step=60)
    shown = [flat.state(each) for each in (NOW, AWAY, UNTIL, WANDERING)]
    assert (shown, len(ben.messages)) == (["away", "on", "2031-01-17", "unknown"], 2)
    await flat.wait_minutes(40)
    assert (ben.titles[2:], ben.rings) == (["Flat: Watched again"], 0)
    assert (flat.state(AWAY), flat.state(UNTIL)) == ("off", "unknown")


async def test_away_ends_when_the_resident_is_back(anna, equipped):
    flat = equipped
    await flat.call("switch.turn_on", AWAY)
    await use_door(flat)
    await flat.wait_minutes(20 * 60, step=60)
    await flat.steps("X")
    for _ in range(22):
        await flat.steps("BC")
        await flat.wait(600)
    assert (anna.titles, flat.state(AWAY)) == (["Flat: Away", "Flat: Watched again"], "off")
    assert "seems to be back" in anna.last_text


@pytest.mark.parametrize("date", ["2031-01-14", "2032-01-15"])
async def test_away_needs_a_date_that_can_be_meant(flat, date):
    with pytest.raises(ServiceValidationError, match="at most 180 days"):
        await flat.call("date.set_value", UNTIL, date=date)


async def test_with_a_pet_the_door_alone_alerts_at_night(anna, equipped):
    flat = equipped
    await flat.call("switch.turn_on", "switch.flat_pet")
    await begin(flat, "night_exit")
    assert anna.titles == ["Flat: Door opened at night"]
