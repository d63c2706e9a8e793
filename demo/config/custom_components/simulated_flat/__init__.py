"""The demo's flat: a user, six sensors, a stand-in phone, and Travel Patterns set up on them.

It takes turns with `demo/server.py`, through files: it reads the rooms from `flat.json`, tells the
sensors' ids in `sensors.json`, waits for `future.json`, adds the home, and writes `ready`.
"""

import asyncio
import time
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
from homeassistant.helpers.json import save_json
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.json import load_json

_HOME = "Simulated flat"
_MESSAGES_SHOWN = 3


class StandInSensor(BinarySensorEntity):
    """A sensor that is told its state."""

    _attr_is_on: bool | None = False
    _attr_should_poll = False

    def __init__(self, entity_id: str, name: str, room: str, kind: BinarySensorDeviceClass) -> None:
        self.entity_id = self._attr_unique_id = entity_id
        self._attr_name = name
        self._attr_device_class = kind
        self.room = room

    @callback
    def async_set(self, is_on: bool | None) -> None:
        """Go on or off."""
        self._attr_is_on = is_on
        self.async_write_ha_state()


class StandInPhone(NotifyEntity):
    """A contact whose latest messages a dashboard shows."""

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
    sensors = await _async_add_sensors(hass, await _async_receive(hass, "flat.json"))
    await hass.data[NOTIFY_COMPONENT].async_add_entities([phone := StandInPhone()])

    async def async_begin(hass: HomeAssistant) -> None:
        # The name resolver listens for multicast DNS on all interfaces, even with no discovery.
        await async_get_async_zeroconf(hass).ha_async_close()
        entities = er.async_get(hass).entities
        await _async_send(hass, "sensors.json", {key: entities[key].id for key in sensors})
        future = await _async_receive(hass, "future.json")
        await _async_add_home(hass, list(sensors), entities[phone.entity_id].id, future["history"])
        hass.async_create_background_task(_async_live(sensors, future["readings"]), "resident")
        await _async_send(hass, "ready", {})

    async_at_started(hass, async_begin)
    return True


async def _async_send(hass: HomeAssistant, name: str, content: dict[str, str]) -> None:
    await hass.async_add_executor_job(save_json, hass.config.path(name), content)


async def _async_receive(hass: HomeAssistant, name: str) -> Any:  # noqa: ANN401
    file = Path(hass.config.path(name))
    while not (content := await hass.async_add_executor_job(load_json, file)):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    return content


async def _async_add_sensors(hass: HomeAssistant, flat: dict[str, Any]) -> dict[str, StandInSensor]:
    """Return them by entity id, with the door last."""
    areas, sensors = ar.async_get(hass), []
    for entity_id, (room, name) in flat["motion"].items():
        areas.async_update(areas.async_create(room).id, name=name)  # The first name makes the id.
        kind = BinarySensorDeviceClass.MOTION
        sensors.append(StandInSensor(entity_id, f"{name} motion", room, kind))
    sensors.append(StandInSensor(flat["door"], "Front door", "hall", BinarySensorDeviceClass.DOOR))
    await hass.data[DATA_COMPONENT].async_add_entities(sensors)
    for sensor in sensors:
        er.async_get(hass).async_update_entity(sensor.entity_id, area_id=sensor.room)
    return {sensor.entity_id: sensor for sensor in sensors}


async def _async_add_home(
    hass: HomeAssistant, sensors: list[str], phone: str, history: str
) -> None:
    """Fill in the same forms as an owner would who takes back the history of a removed home."""
    flows = hass.config_entries.flow
    form = await flows.async_init("travel_patterns", context={"source": "user"})
    *motion, door = sensors
    answers: dict[str, dict[str, Any]] = {
        "user": {"name": _HOME, "motion_sensors": motion},
        "history": {"history": history},
        "more_sensors": {"exit_doors": [door]},
        "contacts": {
            "first_contacts": [f"entity:{phone}"],
            "second_contacts": ["action:persistent_notification"],
        },
    }
    while "result" not in form:
        form = await flows.async_configure(form["flow_id"], answers.get(form["step_id"], {}))


async def _async_live(
    sensors: dict[str, StandInSensor], readings: list[tuple[float, str, bool]]
) -> None:
    for moment, sensor, is_on in readings:
        await asyncio.sleep(moment - time.time())
        sensors[sensor].async_set(is_on)
