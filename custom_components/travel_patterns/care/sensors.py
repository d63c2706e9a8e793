"""The sensors that answer "is she all right?": the status, the last movement, and the day."""

from datetime import datetime
from typing import Any, ClassVar

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import MAX_LENGTH_STATE_STATE, EntityCategory, UnitOfTime
from homeassistant.util import dt as dt_util

from ..engine.records import CameHome, GotUp, LeftHome, Status, WentToBed
from ..engine.units import MINUTE
from ..entity import PlainSensor, TravelPatternsEntity
from ..monitor import Change, HomeMonitor
from ..rooms import async_room_name

_SEEN_LAG = 5 * MINUTE
# The signal that each needs of the home's sensors.
_TIMES = {
    GotUp.type: "sleep",
    WentToBed.type: "sleep",
    LeftHome.type: "outings",
    CameHome.type: "outings",
}


def care_sensors(monitor: HomeMonitor) -> list[SensorEntity]:
    """Return a home's sensors."""
    return [
        StatusSensor(monitor, "status"),
        LastSeenSensor(monitor, "last_seen"),
        LastSeenInSensor(monitor, "last_seen_in"),
        *(TimeSensor(monitor, key, signal) for key, signal in _TIMES.items()),
        TimeOutSensor(monitor, "out_minutes", "outings"),
        FigureSensor(monitor, "night_trips", "night_trips"),
        SensorProblemsSensor(monitor, "sensor_problems"),
    ]


class StatusSensor(TravelPatternsEntity, SensorEntity):
    """Always available, so that an automation sees it go to "can't see"."""

    _attr_device_class = SensorDeviceClass.ENUM
    _attr_options = [status.value for status in Status]  # noqa: RUF012
    _shows = (Change.STATUS,)

    @property
    def native_value(self) -> str:
        """The status."""
        return self.monitor.status.value


class LastSeenSensor(TravelPatternsEntity, SensorEntity):
    """The time of the last movement, which may lag five minutes."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP
    _shows = (Change.STATUS,)
    _shows_later, _lag, _lags_after = (Change.LAST_SEEN,), _SEEN_LAG, 0

    @property
    def native_value(self) -> datetime | None:
        """The time."""
        seen = self.monitor.care.seen
        return dt_util.utc_from_timestamp(seen[0]) if seen else None


class LastSeenInSensor(TravelPatternsEntity, SensorEntity):
    """The room of that movement. Unlike the current room, it is kept over an outage."""

    _shows = (Change.STATUS, Change.LAYOUT)
    _shows_later, _lag, _lags_after = (Change.LAST_SEEN,), _SEEN_LAG, 0

    @property
    def native_value(self) -> str | None:
        """The room's name."""
        seen = self.monitor.care.seen
        return async_room_name(self.hass, seen[1])[:MAX_LENGTH_STATE_STATE] if seen else None

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The room's lasting id."""
        seen = self.monitor.care.seen
        return {"room_id": seen[1] if seen else None}


class FactSensor(PlainSensor):
    """Something that only some homes' sensors can show."""

    _shows: ClassVar[tuple[Change, ...]] = (Change.FACTS, Change.LAYOUT)

    def __init__(self, monitor: HomeMonitor, key: str, signal: str) -> None:
        super().__init__(monitor, key)
        self._key, self._signal = key, signal

    @property
    def available(self) -> bool:
        """Whether this home's sensors allow it."""
        return self._signal in self.monitor.signals


class TimeSensor(FactSensor):
    """When something last happened."""

    _attr_device_class = SensorDeviceClass.TIMESTAMP

    @property
    def native_value(self) -> datetime | None:
        """The time."""
        moment = self.monitor.care.latest.get(self._key)
        return dt_util.utc_from_timestamp(moment) if moment else None


class FigureSensor(FactSensor):
    """One of today's figures."""

    @property
    def native_value(self) -> float | None:
        """The figure, if it is known."""
        return self.monitor.care.figures.get(self._key)


class TimeOutSensor(FigureSensor):
    """The time spent out since midnight, including an outing that is going on."""

    _attr_device_class = SensorDeviceClass.DURATION
    _attr_native_unit_of_measurement = UnitOfTime.MINUTES
    _attr_suggested_display_precision = 0
    _shows = (Change.STATUS, Change.DAY, Change.LAYOUT)
    _shows_later, _lag = (Change.FACTS,), 30 * MINUTE


class SensorProblemsSensor(TravelPatternsEntity, SensorEntity):
    """How many sensors need looking at."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _unrecorded_attributes = frozenset({"problems"})
    _shows = (Change.HEALTH,)

    @property
    def native_value(self) -> int:
        """The count."""
        return len({sensor for sensor, _ in self.monitor.health.problems})

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """A sentence for each problem."""
        return {"problems": list(self.monitor.health.sentences)}
