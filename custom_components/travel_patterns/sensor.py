"""The last walk, the current room, today's totals, the alert's status and the sensor check."""

from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity, SensorStateClass
from homeassistant.const import MAX_LENGTH_STATE_STATE, EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .activities.entities import CurrentActivitySensor
from .alerting.incident import OPEN_STAGES
from .care.sensors import care_sensors
from .engine.sensing.report import Sight
from .engine.travel.rule import PATTERNS, Pattern
from .engine.units import MINUTE
from .entity import PlainSensor, TravelPatternsEntity
from .monitor import Change, HomeMonitor, TravelPatternsConfigEntry
from .rooms import async_advice, async_room_name, async_signals
from .walking.details import UNRECORDED_DETAILS, async_walk_details

PARALLEL_UPDATES = 0

_NO_ALERT = "none"


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: TravelPatternsConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a home's sensors."""
    monitor = entry.runtime_data
    async_add_entities(
        [
            *care_sensors(monitor),
            LastPatternSensor(monitor, "last_pattern"),
            CurrentRoomSensor(monitor, "current_room"),
            CurrentActivitySensor(monitor),
            *[CountSensor(monitor, pattern) for pattern in PATTERNS],
            WanderingTodaySensor(monitor, "wandering_today"),
            AlertStatusSensor(monitor, "alert_status"),
            SensorCheckSensor(monitor, "sensor_check"),
        ]
    )


class LastPatternSensor(TravelPatternsEntity, SensorEntity):
    """The pattern of the last walk."""

    _attr_device_class = SensorDeviceClass.ENUM
    _attr_options = [pattern.value for pattern in PATTERNS]  # noqa: RUF012
    _unrecorded_attributes = UNRECORDED_DETAILS
    _shows = (Change.LAYOUT, Change.FAILURE)
    _shows_later, _lag = (Change.WALK,), 5 * MINUTE

    @property
    def _is_news(self) -> bool:
        """Only the details of another walk of the same pattern may wait."""
        return not self.hass.states.is_state(self.entity_id, str(self.native_value))

    @property
    def available(self) -> bool:
        """An older walk must not pass for the last one."""
        return not self.monitor.may_have_lost_walk

    @property
    def native_value(self) -> str | None:
        """The network's answer."""
        episode = self.monitor.tally.last_episode
        return episode["pattern"] if episode else None

    @property
    def extra_state_attributes(self) -> dict[str, Any] | None:
        """The walk's path, confidence and times."""
        episode = self.monitor.tally.last_episode
        return async_walk_details(self.hass, episode) if episode else None


class CurrentRoomSensor(TravelPatternsEntity, SensorEntity):
    """The room of the last movement, for as long as it can be seen."""

    _shows = (Change.SIGHT,)
    _shows_later, _lag = (Change.ROOM,), MINUTE

    @property
    def available(self) -> bool:
        """Whether any room can be seen."""
        return bool(self.monitor.whereabouts.watched_rooms)

    @property
    def native_value(self) -> str | None:
        """The room's name."""
        room = self.monitor.whereabouts.last_room
        return room and async_room_name(self.hass, room)[:MAX_LENGTH_STATE_STATE]

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The room's lasting id, and the sensors past which someone could have gone unseen."""
        whereabouts = self.monitor.whereabouts
        return {
            "room_id": whereabouts.last_room,
            "unavailable_sensors": sorted(whereabouts.blind_sensors),
        }


class TodaySensor(PlainSensor):
    """A total since midnight."""

    _attr_state_class = SensorStateClass.TOTAL

    @property
    def last_reset(self) -> datetime:
        """The start of the day that is being counted."""
        return self.monitor.tally.since


class CountSensor(TodaySensor):
    """The walks of one pattern."""

    _shows = (Change.DAY,)
    _shows_later, _lag = (Change.WALK,), 15 * MINUTE

    def __init__(self, monitor: HomeMonitor, pattern: Pattern) -> None:
        super().__init__(monitor, f"{pattern}_today")
        self._pattern = pattern

    @property
    def native_value(self) -> int:
        """The count."""
        return self.monitor.tally.counts[self._pattern]


class WanderingTodaySensor(TodaySensor):
    """The time spent in bouts, including one that is going on."""

    _attr_device_class = SensorDeviceClass.DURATION
    _attr_native_unit_of_measurement = UnitOfTime.MINUTES
    _attr_suggested_display_precision = 0
    _shows = (Change.WANDERING, Change.DAY)

    @property
    def native_value(self) -> int:
        """Whole minutes, so that the state seldom changes."""
        tally, bout = self.monitor.tally, self.monitor.wandering.bout
        going_on = tally.seconds_today(bout.start, bout.last_seen) if bout else 0
        return round((tally.wandering_seconds + going_on) / 60)


class AlertStatusSensor(TravelPatternsEntity, SensorEntity):
    """Whether an alert is open, and whether someone has answered it."""

    _attr_device_class = SensorDeviceClass.ENUM
    _attr_options = [_NO_ALERT, *(stage.value for stage in OPEN_STAGES)]  # noqa: RUF012
    _shows = (Change.ALERTS,)

    @property
    def native_value(self) -> str:
        """The stage of the open incident that most needs attention."""
        stages = {incident.stage for incident in self.monitor.alerts.open.values()}
        return next((stage.value for stage in OPEN_STAGES if stage in stages), _NO_ALERT)


class SensorCheckSensor(TravelPatternsEntity, SensorEntity):
    """What the home's sensors can show, and what would help."""

    _attr_device_class = SensorDeviceClass.ENUM
    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_options = [level.value for level in Sight]  # noqa: RUF012
    _unrecorded_attributes = frozenset({"advice", "signals"})
    _shows = (Change.REPORT, Change.LAYOUT)

    @property
    def native_value(self) -> str:
        """The level."""
        return self.monitor.report.level.value

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The advice, and what it rests on."""
        report = self.monitor.report
        return {
            "advice": list(async_advice(self.hass, report)),
            "signals": list(async_signals(self.hass, self.monitor.home)),
            "days_learned": round(report.days_learned, 1),
            "episode_gap": round(report.episode_gap, 1),
        }
