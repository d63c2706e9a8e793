"""One home at run time: joins its sensors to the engine, and the engine to entities and the bus."""

import logging
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, EVENT_HOMEASSISTANT_STOP, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_utc_time_change

from .const import DOMAIN, EVENT_RECORD, WALK_ENTITY_KEY
from .engine.core import Engine
from .engine.home import Home
from .engine.records import Record
from .engine.travel.classifier import Classifier
from .one_room_repair import async_check_rooms, async_clear_repair
from .runner import EngineRunner
from .source import SensorSource, async_describe_home
from .tally import Tally

_LOGGER = logging.getLogger(__name__)

type TravelPatternsConfigEntry = ConfigEntry[HomeMonitor]


class Change(Enum):
    """What an entity can listen for, so that a sensor's change writes as few states as it can."""

    WALK = auto()
    SIGHT = auto()  # the room, or what can be seen
    LAYOUT = auto()
    DAY = auto()
    FAILURE = auto()


class HomeMonitor:
    """Watches one home."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, classifier: Classifier, tally: Tally
    ) -> None:
        self._hass = hass
        self.entry = entry
        self.tally = tally
        self.home = async_describe_home(hass, entry)
        engine = Engine(self.home, classifier)
        self.whereabouts = engine.whereabouts
        self._runner = EngineRunner(hass, entry, engine, self._async_progressed, self._async_failed)
        self._source = SensorSource(
            hass, entry, self._runner.async_submit, self._async_home_changed
        )
        self._listeners: defaultdict[Change, set[Callable[[], None]]] = defaultdict(set)
        self._sight: object = None
        self.has_failed = False  # on the last walk
        self.device = dr.async_get(hass).async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={(DOMAIN, entry.entry_id)},
            name=entry.title,
            manufacturer="Travel Patterns",
            entry_type=dr.DeviceEntryType.SERVICE,
        )

    def unique_id(self, key: str) -> str:
        """Return the unique id of one of the home's entities."""
        return f"{self.entry.entry_id}_{key}"

    @callback
    def async_start(self) -> None:
        """Begin to watch."""
        hass, entry = self._hass, self.entry
        self._source.async_start()
        entry.async_on_unload(self._source.async_stop)
        entry.async_on_unload(lambda: async_clear_repair(hass, entry))
        entry.async_on_unload(hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.async_stop))
        # Midnight falls on a quarter of an hour in every zone, also after the zone has changed.
        entry.async_on_unload(
            async_track_utc_time_change(hass, self._async_check_day, minute="/15", second=0)
        )

    async def async_stop(self, _event: Event | None = None) -> None:
        """Publish a walk that is under way, and save."""
        self._source.async_stop()
        await self._runner.async_stop()
        await self.tally.async_save()

    @callback
    def async_listen(self, change: Change, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` on each such change, until the returned function is called."""
        self._listeners[change].add(listener)
        return lambda: self._listeners[change].discard(listener)

    @callback
    def _async_notify(self, change: Change) -> None:
        for listener in list(self._listeners[change]):
            listener()

    @callback
    def _async_check_day(self, _now: datetime) -> None:
        if self.tally.async_turn_day():
            self._async_notify(Change.DAY)

    @callback
    def _async_home_changed(self, home: Home) -> None:
        self.home = home
        self._sight = None
        self._runner.async_submit(home)
        async_check_rooms(self._hass, self.entry, home)
        self._async_notify(Change.LAYOUT)

    @callback
    def _async_progressed(self, records: list[Record]) -> None:
        for record in records:
            self._async_publish(record)
        sight = self.whereabouts.last_room, len(self.whereabouts.blind_sensors)
        if sight != self._sight:
            self._sight = sight
            self._async_notify(Change.SIGHT)

    @callback
    def _async_failed(self, error: Exception) -> None:
        if not self.has_failed:
            _LOGGER.error("A walk could not be classified", exc_info=error)
        self.has_failed = True
        self._async_notify(Change.FAILURE)

    @callback
    def _async_publish(self, record: Record) -> None:
        self.has_failed = False
        published = record.as_json(self.home.time_zone)
        self.tally.async_add(published)
        self._async_notify(Change.WALK)
        # The recorder's exclusions and the logbook's filters find an event by its entity.
        entity_id = er.async_get(self._hass).async_get_entity_id(
            Platform.EVENT, DOMAIN, self.unique_id(WALK_ENTITY_KEY)
        )
        self._hass.bus.async_fire(
            EVENT_RECORD, {**published, ATTR_DEVICE_ID: self.device.id, ATTR_ENTITY_ID: entity_id}
        )
