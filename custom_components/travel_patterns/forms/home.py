"""The forms that describe a home: its sensors, and what its rooms are used for."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

import probatio
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.components.sensor.const import SensorDeviceClass
from homeassistant.const import ATTR_DEVICE_CLASS, CONF_NAME, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import selector

from ..const import CONF_EXIT_DOORS, CONF_MOTION_SENSORS, CONF_OBJECT_SENSORS, CONF_PET, DOMAIN
from ..engine.care.signals import describe_signals, signals_allowed
from ..engine.home import Home, RoomRole
from ..rooms import async_room_name, async_word
from ..states import power_unit
from ..texts import as_markdown_list, async_text

_MOTION_CLASSES = {
    BinarySensorDeviceClass.MOTION,
    BinarySensorDeviceClass.OCCUPANCY,
    BinarySensorDeviceClass.PRESENCE,
    None,
}
_DOOR_CLASSES = {
    BinarySensorDeviceClass.DOOR,
    BinarySensorDeviceClass.GARAGE_DOOR,
    BinarySensorDeviceClass.OPENING,
    BinarySensorDeviceClass.WINDOW,
    None,
}
# A bed mat may be of any class, so only those that no person operates are left out.
_OBJECT_CLASSES = {*BinarySensorDeviceClass, None} - {
    BinarySensorDeviceClass.BATTERY,
    BinarySensorDeviceClass.CONNECTIVITY,
    BinarySensorDeviceClass.PROBLEM,
    BinarySensorDeviceClass.TAMPER,
    BinarySensorDeviceClass.UPDATE,
}
_OBJECTS = [
    selector.EntityWithDeviceFilterSelectorConfig(
        domain=[Platform.BINARY_SENSOR, Platform.SWITCH, Platform.LIGHT]
    ),
    selector.EntityWithDeviceFilterSelectorConfig(
        domain=Platform.SENSOR, device_class=SensorDeviceClass.POWER
    ),
]


@callback
def async_first_form(hass: HomeAssistant, data: Mapping[str, Any]) -> probatio.Schema:
    """Ask for all that a home needs."""
    hidden = _async_hidden(hass, _MOTION_CLASSES, data.get(CONF_MOTION_SENSORS, ()))
    return probatio.Schema(
        {
            probatio.Required(CONF_NAME): selector.TextSelector(),
            probatio.Required(CONF_MOTION_SENSORS): _binary_sensor_picker(hidden),
        }
    )


@callback
def async_more_sensors_form(
    hass: HomeAssistant, data: Mapping[str, Any], *, has_pet: bool
) -> probatio.Schema:
    """Ask for the sensors that a home can do without, and for a pet."""
    motion = data[CONF_MOTION_SENSORS]
    doors, objects = (
        [sensor for sensor in data.get(key, ()) if sensor not in motion]
        for key in (CONF_EXIT_DOORS, CONF_OBJECT_SENSORS)
    )
    return probatio.Schema(
        {
            probatio.Optional(CONF_EXIT_DOORS, default=doors): _binary_sensor_picker(
                motion + _async_hidden(hass, _DOOR_CLASSES, doors)
            ),
            probatio.Optional(CONF_OBJECT_SENSORS, default=objects): selector.EntitySelector(
                selector.EntitySelectorConfig(
                    filter=_OBJECTS,
                    exclude_entities=motion + _async_hidden(hass, _OBJECT_CLASSES, objects),
                    multiple=True,
                )
            ),
            probatio.Optional(CONF_PET, default=has_pet): selector.BooleanSelector(),
        }
    )


@callback
def async_check_more_sensors(hass: HomeAssistant, answers: Mapping[str, Any]) -> dict[str, str]:
    """Return the form's errors."""
    objects = answers[CONF_OBJECT_SENSORS]
    if not set(objects).isdisjoint(answers[CONF_EXIT_DOORS]):
        return {CONF_OBJECT_SENSORS: "door_and_object"}
    for state in map(hass.states.get, objects):
        if state and state.domain == Platform.SENSOR and not power_unit(state):
            return {CONF_OBJECT_SENSORS: "not_power"}
    return {}


@callback
def async_room_fields(hass: HomeAssistant, home: Home) -> dict[str, str]:
    """Return each room by its field. A field that has no translation is labelled by its key."""
    names = {room: async_room_name(hass, room) for room in home.locating_sensors().values()}
    uses = Counter(names.values())
    return {name if uses[name] == 1 else f"{name} ({room})": room for room, name in names.items()}


@callback
def async_rooms_form(hass: HomeAssistant, home: Home) -> probatio.Schema:
    """Ask for each room's role."""
    picker = selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=[role.value for role in RoomRole],
            translation_key="role",
            mode=selector.SelectSelectorMode.DROPDOWN,
        )
    )
    return probatio.Schema(
        {
            probatio.Required(field, default=home.role_of(room).value): picker
            for field, room in async_room_fields(hass, home).items()
        }
    )


@callback
def async_signals_checklist(hass: HomeAssistant, home: Home) -> str:
    """Return as Markdown what a home's sensors allow, and what each of the rest lacks."""
    lacks = signals_allowed(home)
    lacking = {lack.key for lack in lacks.values() if lack}
    parts = {
        "possible": [async_text(hass, f"signal_{key}") for key in lacks if not lacks[key]],
        "not_possible": [async_word(hass, p) for p in describe_signals(home) if p.key in lacking],
    }
    return "\n\n".join(
        f"**{async_text(hass, heading)}**\n{as_markdown_list(lines)}"
        for heading, lines in parts.items()
        if lines
    )


def _binary_sensor_picker(hidden: list[str]) -> selector.EntitySelector:
    return selector.EntitySelector(
        selector.EntitySelectorConfig(
            domain=Platform.BINARY_SENSOR, exclude_entities=hidden, multiple=True
        )
    )


@callback
def _async_hidden(
    hass: HomeAssistant, offered: Collection[str | None], chosen: Collection[str]
) -> list[str]:
    """List what to leave out, since a filter can't ask for "no class", or for "not ours"."""
    return [
        state.entity_id
        for state in hass.states.async_all(Platform.BINARY_SENSOR)
        if state.attributes.get(ATTR_DEVICE_CLASS) not in offered and state.entity_id not in chosen
    ] + [
        entity.entity_id
        for entity in er.async_get(hass).entities.values()
        if entity.platform == DOMAIN
    ]
