"""The demo's flat: a user, five rooms with a sensor each, and Travel Patterns set up on them."""

import asyncio
from itertools import cycle
from pathlib import Path

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components.binary_sensor import DATA_COMPONENT, BinarySensorEntity
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.components.zeroconf import async_get_async_zeroconf
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

_ROOMS = {"B": "Bedroom", "H": "Hall", "K": "Kitchen", "L": "Living room", "T": "Bathroom"}
# Each room opens off the hall, and the kitchen off the living room. Each walk joins the next.
_WALKS = ("BHK", "KLKLKLK", "KHLKHLK", "KHTHL", "LHB", "BHBHBH", "HKLHKL", "LHTHB")
_SECONDS_IN_A_ROOM = 1.2
_EPISODE_GAP = 4  # seconds; shorter than the default, so that nobody has to wait


class MotionSensor(BinarySensorEntity):
    """A sensor that clears as soon as the resident has passed."""

    _attr_device_class = BinarySensorDeviceClass.MOTION
    _attr_is_on = False
    _attr_should_poll = False

    def __init__(self, room: str) -> None:
        self._attr_name = f"{room} motion"
        self._attr_unique_id = room

    async def async_see_passage(self) -> None:
        """Be on while the resident crosses the room."""
        self._attr_is_on = True
        self.async_write_ha_state()
        await asyncio.sleep(_SECONDS_IN_A_ROOM)
        self._attr_is_on = False
        self.async_write_ha_state()


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Furnish the flat, and let the resident loose once Home Assistant has started."""
    await hass.auth.async_create_user("Demo", group_ids=[GROUP_ID_ADMIN])
    sensors = {letter: MotionSensor(room) for letter, room in _ROOMS.items()}
    await hass.data[DATA_COMPONENT].async_add_entities(sensors.values())
    for letter, sensor in sensors.items():
        area = ar.async_get(hass).async_get_or_create(_ROOMS[letter])
        er.async_get(hass).async_update_entity(sensor.entity_id, area_id=area.id)

    async def async_begin(hass: HomeAssistant) -> None:
        # The name resolver listens for multicast DNS on all interfaces, even with no discovery.
        await async_get_async_zeroconf(hass).ha_async_close()
        await _async_add_home(hass, [sensor.entity_id for sensor in sensors.values()])
        hass.async_create_background_task(_async_walk(sensors), "simulated resident")
        await hass.async_add_executor_job(Path(hass.config.path("ready")).touch)

    async_at_started(hass, async_begin)
    return True


async def _async_add_home(hass: HomeAssistant, sensors: list[str]) -> None:
    """Fill in the same forms as an owner would."""
    entries = hass.config_entries
    form = await entries.flow.async_init("travel_patterns", context={"source": "user"})
    added = await entries.flow.async_configure(
        form["flow_id"], {"name": "Demo flat", "motion_sensors": sensors}
    )
    options = await entries.options.async_init(added["result"].entry_id)
    await entries.options.async_configure(options["flow_id"], {"episode_gap": _EPISODE_GAP})


async def _async_walk(sensors: dict[str, MotionSensor]) -> None:
    for walk in cycle(_WALKS):
        await asyncio.sleep(_EPISODE_GAP)
        for letter in walk:
            await sensors[letter].async_see_passage()
