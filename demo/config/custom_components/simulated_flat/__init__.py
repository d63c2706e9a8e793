"""The demo's flat: a user, six sensors, a stand-in phone, and Travel Patterns set up on them."""

import asyncio
from pathlib import Path
from typing import Any

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components.binary_sensor import DATA_COMPONENT, BinarySensorEntity
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.components.notify import NotifyEntity
from homeassistant.components.notify.const import DATA_COMPONENT as NOTIFY_COMPONENT
from homeassistant.components.zeroconf import async_get_async_zeroconf
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from custom_components.travel_patterns.engine.readings import Reading

from .resident import BATHROOM_MINUTES, DOOR, HURRIED_GAP, ROOMS, hurried_walks, rounds

_MESSAGES_SHOWN = 3


class StandInSensor(BinarySensorEntity):
    """A sensor that is told its state."""

    _attr_is_on: bool | None = False
    _attr_should_poll = False

    def __init__(self, name: str, room: str, kind: BinarySensorDeviceClass) -> None:
        self._attr_name = self._attr_unique_id = name
        self._attr_device_class = kind
        self.room = room

    @callback
    def async_set(self, is_on: bool | None) -> None:
        """Go on or off."""
        self._attr_is_on = is_on
        self.async_write_ha_state()


class StandInPhone(NotifyEntity):
    """A contact whose latest messages the dashboard shows."""

    _attr_name = _attr_unique_id = "Stand-in phone"

    def __init__(self) -> None:
        self._attr_extra_state_attributes = {"messages": []}

    async def async_send_message(self, message: str, title: str | None = None) -> None:  # noqa: ARG002
        """Keep a message, which starts with its title."""
        earlier = self._attr_extra_state_attributes["messages"]
        self._attr_extra_state_attributes = {"messages": [message, *earlier][:_MESSAGES_SHOWN]}


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Furnish the flat, and let the resident loose once Home Assistant has started."""
    await hass.auth.async_create_user("Demo", group_ids=[GROUP_ID_ADMIN])
    sensors = {
        letter: StandInSensor(f"{room} motion", room, BinarySensorDeviceClass.MOTION)
        for letter, room in ROOMS.items()
    }
    sensors[DOOR] = StandInSensor("Front door", ROOMS["H"], BinarySensorDeviceClass.DOOR)
    await hass.data[DATA_COMPONENT].async_add_entities(sensors.values())
    for sensor in sensors.values():
        area = ar.async_get(hass).async_get_or_create(sensor.room)
        er.async_get(hass).async_update_entity(sensor.entity_id, area_id=area.id)
    await hass.data[NOTIFY_COMPONENT].async_add_entities([phone := StandInPhone()])

    async def async_begin(hass: HomeAssistant) -> None:
        # The name resolver listens for multicast DNS on all interfaces, even with no discovery.
        await async_get_async_zeroconf(hass).ha_async_close()
        *motion, door = (sensor.entity_id for sensor in sensors.values())
        entry_id = await _async_add_home(hass, motion, door, phone.entity_id)
        hass.async_create_background_task(_async_live(hass, entry_id, sensors), "resident")
        await hass.async_add_executor_job(Path(hass.config.path("ready")).touch)

    async_at_started(hass, async_begin)
    return True


async def _async_add_home(hass: HomeAssistant, sensors: list[str], door: str, phone: str) -> str:
    """Fill in the same forms as an owner would, and return the entry's id."""
    flows = hass.config_entries.flow
    form = await flows.async_init("travel_patterns", context={"source": "user"})
    contacts = {
        "first_contacts": [f"entity:{er.async_get(hass).entities[phone].id}"],
        "second_contacts": ["action:persistent_notification"],
    }
    answers: dict[str, dict[str, Any]] = {
        "user": {"name": "Demo flat", "motion_sensors": sensors},
        "more_sensors": {"exit_doors": [door]},
        "contacts": contacts,
    }
    while "result" not in form:
        form = await flows.async_configure(form["flow_id"], answers.get(form["step_id"], {}))
    return form["result"].entry_id


async def _async_set_options(hass: HomeAssistant, entry_id: str, **options: object) -> None:
    form = await hass.config_entries.options.async_init(entry_id)
    await hass.config_entries.options.async_configure(form["flow_id"], options)


async def _async_live(
    hass: HomeAssistant, entry_id: str, sensors: dict[str, StandInSensor]
) -> None:
    async def async_play(readings: list[Reading]) -> None:
        start = hass.loop.time()
        for moment, room, is_on in readings:
            await asyncio.sleep(start + moment - hass.loop.time())
            sensors[room].async_set(is_on)

    await _async_set_options(hass, entry_id, episode_gap=HURRIED_GAP)
    await async_play(hurried_walks())
    await _async_set_options(hass, entry_id, ceilings={"long_bathroom_stay": BATHROOM_MINUTES})
    for readings in rounds():
        await async_play(readings)
