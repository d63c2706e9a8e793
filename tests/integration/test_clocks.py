"""The clock is set, summer time comes and goes, and Home Assistant is down."""

import pytest
from homeassistant.util import dt as dt_util

from .conftest import STATUS, WANDERING
from .test_care import NOW, begin, potter, set_ceilings

HOUR, DAY = 3600, 86_400
SEEN = "sensor.flat_last_seen"


@pytest.mark.parametrize("seconds", [2 * HOUR, -2 * HOUR, 900 * DAY, -900 * DAY])
async def test_a_clock_that_is_set_neither_raises_nor_hides_stillness(anna, flat, seconds):
    await set_ceilings(flat, inactivity=20)
    await potter(flat)
    await flat.wait_minutes(8)
    flat.set_clock(seconds)
    await flat.wait_minutes(10)
    assert anna.messages == []
    await flat.wait_minutes(4)
    assert (anna.titles[0], flat.types) == ("Flat: No movement", ["inactivity"])


@pytest.mark.parametrize("seconds", [3 * DAY, -3 * DAY])
async def test_an_open_alert_outlasts_a_clock_that_is_set(anna, equipped, seconds):
    flat = equipped
    await flat.wait_minutes(await begin(flat, "inactivity") + 1)
    flat.set_clock(seconds)
    await flat.wait_minutes(3)
    assert (flat.state(NOW), flat.state(STATUS)) == ("needs_attention", "ringing")
    await potter(flat)
    assert (flat.types, anna.titles[-1]) == (
        ["inactivity", "alert_cleared"],
        "Flat: No movement (over)",
    )


async def test_a_bout_ends_after_the_clock_was_set_back(anna, flat):
    await flat.wander()
    flat.set_clock(-DAY)
    await flat.rest()
    assert (flat.types.count("wandering_started"), flat.state(WANDERING)) == (1, "off")


@pytest.mark.parametrize("behind", [8 * HOUR, 3 * DAY, 4000 * DAY])
async def test_a_boot_without_a_clock_after_a_power_cut(anna, flat, behind):
    await flat.walk("AB")
    await flat.wait_minutes(6)
    seen = dt_util.parse_datetime(flat.state(SEEN))
    await flat.kill()
    await flat.wait(8 * HOUR)
    flat.set_clock(-behind)
    await flat.start()
    await flat.wait_minutes(2)
    flat.set_clock(behind)
    await flat.wait_minutes(2)
    assert 0 <= (seen - dt_util.parse_datetime(flat.state(SEEN))).total_seconds() < 600
    assert (flat.state(NOW), anna.messages) == ("resting", [])
    assert flat.counts[0] == 1


async def test_a_clock_that_was_far_ahead_has_erased_little(flat):
    for _ in range(10):
        await flat.steps("A")
        await flat.wait(DAY)
    for seconds in (900 * DAY, -900 * DAY):
        flat.set_clock(seconds)
        await flat.wait_minutes(3)
    assert flat.query("SELECT count(*) FROM readings WHERE is_on")[0][0] >= 8


@pytest.mark.parametrize(("day", "hours"), [("2031-03-30", 23), ("2031-10-26", 25)])
async def test_both_changes_of_summer_time(hass, furnished, cara, day, hours):
    flat, midnight = furnished, dt_util.start_of_local_day(dt_util.parse_date(day))
    flat.freezer.move_to(midnight)
    await flat.start()
    for _ in range(2 * hours - 1):
        await flat.steps("CB")
        await flat.wait(20)
        await flat.wait(1776)
    assert (flat.counts[0], flat.of("daily_figures")) == (2 * hours - 1, [])
    await flat.wait(1800)
    await flat.wait(60)
    assert (flat.counts[0], [each["date"] for each in flat.of("daily_figures")]) == (0, [day])
    assert cara.titles.count("Flat: Morning summary") == 1
    assert flat.types == []


@pytest.mark.parametrize("how", ["stop", "kill"])
async def test_a_day_of_downtime_is_neither_stillness_nor_life(anna, flat, how):
    await set_ceilings(flat, inactivity=60)
    await potter(flat)
    await flat.wait(60)
    await getattr(flat, how)()
    await flat.wait(DAY)
    await flat.start()
    await flat.wait_minutes(50, step=5)
    assert (flat.state(NOW), anna.messages) == ("resting", [])
    assert flat.state(SEEN).startswith("2031-01-15T11:0")
    assert [day["is_whole"] for day in flat.of("daily_figures")] == [False]
    await flat.wait_minutes(11)
    assert flat.types == ["inactivity"]


async def test_an_unanswered_alert_rings_again_after_a_day_of_downtime(anna, equipped):
    flat = equipped
    await flat.wait_minutes(await begin(flat, "long_bathroom_stay") + 1)
    await flat.kill()
    await flat.wait(DAY)
    await flat.start()
    assert (anna.rings, len({each["data"]["tag"] for each in anna.messages})) == (2, 1)
    assert "15 Jan" in anna.last_text
