import json
import re
import time
from datetime import timedelta
from typing import get_args

import pytest
from homeassistant.components.recorder.statistics import statistics_during_period
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
    do_adhoc_statistics,
)

from custom_components.travel_patterns import logbook
from custom_components.travel_patterns.engine.records import (
    AwayEnded,
    Ending,
    Phrase,
    Record,
    Return,
    Status,
)

from .conftest import ALERT, WALK


async def test_logbook(recorder_mock, hass, flat, hass_client, token):
    assert await async_setup_component(hass, "logbook", {})
    await flat.walk("ABC")
    await flat.walk("AB" * 6)
    await async_wait_recording_done(hass)
    response = await (await hass_client(token)).get("/api/logbook", params={"entity": WALK})
    assert [f"{e['name']} {e['message']}" for e in await response.json() if "message" in e] == [
        "Flat Bedroom → Hall → Kitchen (direct, 4 s)",
        "Flat " + " → ".join(["Bedroom", "Hall"] * 4) + " and 4 more (pacing, 22 s)",
    ]


async def test_logbook_tells_the_story_of_an_alert(
    recorder_mock, hass, anna, flat, hass_client, token
):
    assert await async_setup_component(hass, "logbook", {})
    await flat.wander()
    await anna.press("Acknowledge")
    await flat.rest()
    await async_wait_recording_done(hass)
    response = await (await hass_client(token)).get("/api/logbook", params={"entity": ALERT})
    raised, acknowledged, ended, over = [
        e["message"] for e in await response.json() if "message" in e
    ]
    assert raised == f"Alert “Wandering”: {flat.records[0]['reason']}"
    assert acknowledged == "Alert “Wandering” acknowledged by Anna"
    assert re.fullmatch(r"Wandering ended after \d+ min \((Bedroom, Hall|Hall, Bedroom)\)", ended)
    assert over == "Alert “Wandering” is over"


@pytest.mark.parametrize("kind", get_args(Record.__value__))
async def test_the_logbook_words_every_type_of_record(hass, flat, kind):
    now, describers = time.time(), []
    values = {
        **dict.fromkeys(("time", "start", "end", "confidence", "usual", "now"), now),
        **dict.fromkeys(("path", "rooms"), ("hall",)),
        **dict.fromkeys(("pattern", "rule_pattern"), "direct"),
        "reason": Phrase("engine_failed", {}),
        "alert": "inactivity",
        "status": Status.OUT,
        "how": Return.DATE if kind is AwayEnded else Ending.UNSEEN,
        "figures": {},
        "date": "2031-01-14",
    }
    record = kind(*(values.get(field, "text") for field in kind.__match_args__))
    flat.entry.runtime_data.async_publish(record)
    logbook.async_describe_events(hass, lambda *registered: describers.append(registered[-1]))
    event = next(each for each in reversed(flat.all_events) if each.data["type"] == kind.type)
    assert re.fullmatch(r"[^_{}]{8,}", describers[0](event)["message"])
    await flat.settle()


async def test_statistics_add_up_across_midnight(recorder_mock, hass, furnished):
    furnished.freezer.move_to("2031-01-15 23:55:00+01:00")
    start = dt_util.utcnow()
    await furnished.start()
    for walks in (2, 3):
        await furnished.wait(1)
        for _ in range(walks):
            await furnished.walk("AB")
        await furnished.wait(299 - 15 * walks)
    await async_wait_recording_done(hass)
    for minutes in (0, 5):
        do_adhoc_statistics(hass, start=start + timedelta(minutes=minutes))
    await async_wait_recording_done(hass)
    entity = "sensor.flat_direct_walks_today"
    rows = await recorder_mock.async_add_executor_job(
        statistics_during_period, hass, start, None, {entity}, "5minute", None, {"sum"}
    )
    assert [row["sum"] for row in rows[entity]] == [2, 5]


async def test_diagnostics_hold_no_names_or_times(hass, anna, flat, hass_client, token):
    await flat.wander()
    await flat.wait(13)
    await flat.walk("ABA")
    await flat.set("D", "unavailable")
    found = await get_diagnostics_for_config_entry(hass, lambda: hass_client(token), flat.entry)
    assert found["last_walk"]["shape"] == [0, 1, 0]
    assert [sensor["available"] for sensor in found["sensors"]] == [True, True, True, False]
    assert found["open_alerts"] == {"wandering_started": "ringing"}
    assert found["contacts"] == [
        {
            "kind": "phone",
            "turn": "first",
            "declined": [],
            "morning_summary": False,
            "working": True,
        }
    ]
    assert not re.search(
        r"(?i)anna|flat|pir|bedroom|hall|kitchen|living|2031|\d:\d|\d{9}", json.dumps(found)
    )
