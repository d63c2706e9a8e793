"""Reads sensors' past from Home Assistant's recorder."""

from bisect import bisect_right
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, cast

from homeassistant.components.recorder import history
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.const import COMPRESSED_STATE_LAST_UPDATED, COMPRESSED_STATE_STATE
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util

from ..engine.readings import Reading
from ..states import power_unit, read

_TIME = attrgetter("time")


async def async_read_recorded(
    hass: HomeAssistant, since: float, until: Mapping[str, float]
) -> list[Reading]:
    """Return in order each sensor's readings before its own time, if there is a recorder."""
    if "recorder" not in hass.config.components:
        return []
    recorder = get_instance(hass)
    if not await recorder.async_db_ready:
        return []
    return await recorder.async_add_executor_job(_read, hass, since, until)


def _read(hass: HomeAssistant, since: float, until: Mapping[str, float]) -> list[Reading]:
    readings = sorted(
        (each for sensor in until for each in _read_sensor(hass, sensor, since, until[sensor])),
        key=_TIME,
    )
    readings += [
        Reading(stop, sensor, None)
        for stop in _stops(hass, readings)
        for sensor in until
        if stop < until[sensor]
    ]
    was_on: dict[str, bool | None] = {}
    changes = []
    for reading in sorted(readings, key=_TIME):
        if reading.is_on is not was_on.get(reading.sensor):
            was_on[reading.sensor] = reading.is_on
            changes.append(reading)
    return changes


def _read_sensor(hass: HomeAssistant, sensor: str, since: float, until: float) -> list[Reading]:
    states = history.get_significant_states(
        hass,
        dt_util.utc_from_timestamp(since),
        dt_util.utc_from_timestamp(until),
        [sensor],
        include_start_time_state=False,
        no_attributes=True,
        compressed_state_format=True,
    )
    unit = power_unit(hass.states.get(sensor))
    return [
        Reading(row[COMPRESSED_STATE_LAST_UPDATED], sensor, read(row[COMPRESSED_STATE_STATE], unit))
        for row in cast("list[dict[str, Any]]", states.get(sensor, []))
    ]


def _stops(hass: HomeAssistant, readings: list[Reading]) -> list[float]:
    """Return when Home Assistant stopped, which leaves no trace in a sensor's own history."""
    with session_scope(hass=hass, read_only=True) as session:
        runs = session.query(RecorderRuns.end, RecorderRuns.closed_incorrect).all()
    stops = []
    for end, was_killed in runs:
        stop = end.replace(tzinfo=dt_util.UTC).timestamp() if end else 0
        if before := bisect_right(readings, stop, key=_TIME):
            # A run that was killed is given the start of the next one as its end.
            stops.append(readings[before - 1].time if was_killed else stop)
    return stops
